"""The sonar card: the chance of staying hidden in each band of speed."""

from fractions import Fraction

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure, Real
from workbench.games.car_wars.options import PartOptions
from workbench.model.blocks import Block, Cell, Table
from workbench.model.craft import Craft
from workbench.model.report import Report

# The top of each band, as a share of top speed, and what it adds to the die.
BANDS = ((Fraction(1, 4), -1), (Fraction(1, 2), 0), (Fraction(3, 4), 1), (Fraction(1), 2))
QUIET_PROPELLER, BARE_PODS, PERISCOPE_UP = -2, 1, 1
CHANGES = {"beyond half the detection range": -1, "using sonar": 2, "each breached side": 1, "fired this turn": 1}


def hiding_number(craft: Craft) -> Real:
    """The highest roll that hides the craft at an easy speed, or 0 if sonar always finds it."""
    armour, quiet = craft.rows["armour_type"].amount("hides_on"), craft.having("quiet")
    if not armour and not quiet:
        return 0
    bare_pods = any(pod.part.has("torpedoes-only") or not PartOptions.of(pod).armour for pod in craft.having("pod"))
    if not armour:
        return max(fitted.part.amount("hides_on") for fitted in quiet) - bare_pods * BARE_PODS
    return armour - bare_pods * BARE_PODS - (QUIET_PROPELLER if quiet else 0)


def hidden_on(number: Real) -> int:
    """The faces of the die that hide the craft. A natural 1 always does."""
    return max(1, min(6, int(number)))


def sonar_card(report: Report) -> list[Block]:
    craft = report.craft
    if not craft.rows["armour_type"].figure("hides_on") and not craft.having("quiet"):
        return []
    number, top = hiding_number(craft), report.value("top_speed") or 0
    rows: list[list[Cell]] = []
    for share, modifier in BANDS:
        faces = hidden_on(number - modifier)
        chance = Measure(round(Fraction(100 * faces, 6)), "%")
        hides: Text = number - modifier if number - modifier >= 1 else "natural 1"
        rows.append([phrase("up to {}", Measure(top * share, "mph")), hides, chance])
    changes = [*CHANGES.items(), *([("periscope up", PERISCOPE_UP)] if craft.having("periscope") else [])]
    listed: list[Text] = [phrase("{} {}", name, with_sign(modifier)) for name, modifier in changes]
    caption = phrase("Add to the die: {}. A natural 1 always hides.", join_text(listed))
    return [Table("Sonar card", ["Speed", "Hidden on 1D up to", "Chance"], rows, caption)]
