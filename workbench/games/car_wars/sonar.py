"""The sonar card gives the chance of staying hidden in each band of speed."""

from fractions import Fraction

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure, Real
from workbench.games.car_wars.options import PartOptions
from workbench.model.blocks import Block, Track, TrackRow
from workbench.model.craft import Craft
from workbench.model.report import Report

# Each band has its top, as a share of top speed, and what it adds to the die.
BANDS = ((Fraction(1, 4), -1), (Fraction(1, 2), 0), (Fraction(3, 4), 1), (Fraction(1), 2))
QUIET_PROPELLER, BARE_PODS, PERISCOPE_UP = -2, 1, 1
CHANGES = {"beyond half the detection range": -1, "using sonar": 2, "each breached side": 1, "fired this turn": 1}


def hiding_number(craft: Craft) -> Real:
    """Return the highest roll that hides the craft at an easy speed, or 0 if sonar always finds it."""
    armour, quiet = craft.rows["armour_type"].amount("hides_on"), craft.having("quiet")
    if not armour and not quiet:
        return 0
    bare_pods = any(pod.part.has("torpedoes-only") or not PartOptions.of(pod).armour for pod in craft.having("pod"))
    if not armour:
        return max(fitted.part.amount("hides_on") for fitted in quiet) - bare_pods * BARE_PODS
    return armour - bare_pods * BARE_PODS - (QUIET_PROPELLER if quiet else 0)


def hidden_on(number: Real) -> int:
    """Count the faces of the die that hide the craft. A natural 1 always does."""
    return max(1, min(6, int(number)))


def sonar_card(report: Report) -> list[Block]:
    craft = report.craft
    if not craft.rows["armour_type"].figure("hides_on") and not craft.having("quiet"):
        return []
    number, top = hiding_number(craft), report.value("top_speed") or 0
    step = craft.constant("speed_step").value
    # Speeds go in steps, so a band ends at the last step that is within it.
    speeds = [Measure(top if share == 1 else top * share // step * step, "mph") for share, _ in BANDS]
    numbers = [number - modifier for _, modifier in BANDS]
    rows = [
        TrackRow("Speed up to", speeds),
        TrackRow("Hidden on 1D up to", [each if each >= 1 else "natural 1" for each in numbers]),
        TrackRow("Chance", [Measure(round(Fraction(100 * hidden_on(each), 6)), "%") for each in numbers]),
    ]
    changes = [*CHANGES.items(), *([("periscope up", PERISCOPE_UP)] if craft.having("periscope") else [])]
    listed: list[Text] = [phrase("{} {}", name, with_sign(modifier)) for name, modifier in changes]
    caption = phrase("Add to the die: {}. A natural 1 always hides.", join_text(listed))
    return [Track("Sonar card", rows, caption)]
