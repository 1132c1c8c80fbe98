"""A diver's stats are load, speed, cells and scores."""

from fractions import Fraction
from functools import partial

from catalog.display import phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.star_frontiers.attacks import add_mean_damage
from workbench.games.star_frontiers.bill import check_load, frame_line, gear_lines
from workbench.games.star_frontiers.deaths import check_deaths
from workbench.games.star_frontiers.depth import add_depth_limit
from workbench.games.star_frontiers.options import SuitOptions
from workbench.games.star_frontiers.plan import add_plan
from workbench.model.craft import Craft
from workbench.model.remedies import keep_one
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, step_of

SCORES = "Diver"
# Each has its stat, its label, the option that it starts from, and what the water takes.
MODIFIED_SCORES = (
    ("underwater_dexterity", "Dexterity under water", "dexterity", "agility_loss"),
    ("underwater_reaction_speed", "Reaction Speed under water", "reaction_speed", "agility_loss"),
    ("punching_strength", "Strength for punching", "strength", "punch_loss"),
)


def evaluate_suit(craft: Craft, report: Report) -> None:
    report.bill += [frame_line(craft, "cost", "weight"), *gear_lines(craft, worn=True)]
    report.add_total("cost", "Cost")
    report.add_total("weight", "Weight", limit=SuitOptions.of(craft).strength * craft.constant("load_a_point").value)
    check_load(report, "that this Strength can carry")
    drive = _add_speed(craft, report)
    add_depth_limit(craft, report, by_gravity=True)
    report.add_no_rule("drag")
    add_plan(craft, report, _add_endurance(craft, report).label)
    _add_breath(craft, report)
    for score in MODIFIED_SCORES:
        _add_score(craft, report, *score)
    _add_to_hit(report, drive)
    add_mean_damage(craft, report)
    check_deaths(report)
    screens = craft.of("screen")
    if (count := sum(screen.count for screen in screens)) > 1:
        report.forbid(phrase("A diver may wear one screen, and this one has {}", count), screens[-1].cause)
        report.offer(partial(keep_one, craft, screens))
    report.drawing_hints = DrawingHints(built_in=("wetsuit", "gill"), variant=craft.rows["race"].text("look"))


def rows_having(craft: Craft, trait: str, column: str) -> list[Part]:
    """Return the fitted rows with the trait, or with the figure that goes with it, each once."""
    rows = {fitted.part for fitted in craft.parts if column in fitted.part.figures or fitted.has(trait)}
    return sorted(rows, key=lambda row: row.id)


def _add_speed(craft: Craft, report: Report) -> Part | None:
    """Add the top speed, and return the gear that gives it."""
    swim, share, load = craft.constant("swim_speed"), craft.constant("laden_share"), report.stats["weight"]
    light_load = (load.limit or 0) * share.value / 100
    laden = (load.value or 0) > light_load
    own = swim.value / 2 if laden else swim.value
    gear = rows_having(craft, "propels", "speed")
    faster = [row for row in gear if row.amount("speed") > own]
    best = max(faster, key=lambda row: (row.amount("speed"), row.amount("to_hit")), default=None)
    bound = None
    if any(row.figure("speed") is None for row in gear):
        bound = Bound.AT_LEAST
    elif load.bound and not (best or laden):
        bound = Bound.AT_MOST

    def explain() -> Explanation:
        slowed = phrase("{} carried; more than {} halves it", load.text, Measure(light_load, "kg"))
        return Explanation(
            "The best of swimming and the gear. A load of over half Strength halves swimming.",
            [
                Step("Swimming", Measure(own, "m a turn"), slowed),
                *(Step(row.label, craft.pack.measure(row, "speed")) for row in gear),
            ],
            sources=[swim, share, *gear],
        )

    speed = best.amount("speed") if best else own
    aside = best.label if best else "halved by the load" if laden else "swimming"
    report.add(Stat("top_speed", "Top speed", speed, "m a turn", explain, bound=bound, aside=aside))
    return best


def cells(craft: Craft) -> list[Part]:
    return [craft.frame, *rows_having(craft, "powered", "cell")]


def _add_endurance(craft: Craft, report: Report) -> Part:
    """Add the endurance, and return the row that has the first cell to run out."""
    rows = cells(craft)
    known = [row for row in rows if row.figure("cell") is not None]
    first = min(known, key=lambda row: row.amount("cell"), default=craft.frame)

    def explain() -> Explanation:
        steps = [Step(row.label, craft.pack.measure(row, "cell")) for row in rows]
        return Explanation("The life of the first cell to run out.", steps, sources=rows)

    stat = Stat("endurance", "Endurance", first.figure("cell"), "hours", explain, Missing.NOT_PRINTED)
    stat.bound = Bound.AT_MOST if known != rows else None
    stat.aside = first.label
    report.add(stat)
    return first


def _add_breath(craft: Craft, report: Report) -> None:
    stamina, rate = SuitOptions.of(craft).stamina, craft.constant("stamina_a_turn")

    def explain() -> Explanation:
        formula = phrase("Stamina ÷ {}. After that, drowning does 2d10 a turn.", rate.measure)
        return Explanation(formula, [Step("Stamina", stamina)], "Rounded down", [rate])

    report.add(Stat("breath", "Breath", stamina // rate.value, "turns", explain, group=SCORES))


def _add_score(craft: Craft, report: Report, key: str, label: str, option: str, lost: str) -> None:
    score, loss, least = getattr(craft.options, option), craft.constant(lost), craft.constant("least_score")

    def explain() -> Explanation:
        formula = phrase("The score − {}, at least {}, and never above the score itself.", loss.value, least.value)
        return Explanation(formula, [Step("On land", score), step_of(loss)], sources=[loss, least])

    value = min(max(score - loss.value, least.value), score)
    report.add(Stat(key, label, value, "", explain, group=SCORES))


def _add_to_hit(report: Report, drive: Part | None) -> None:
    modifier = drive.amount("to_hit") if drive else Fraction(0)

    def explain() -> Explanation:
        return Explanation(
            "What the gear that gives top speed does to the diver's ranged attacks. The sheet has the rest.",
            [Step(drive.label if drive else "Swimming", with_sign(modifier))],
            sources=[drive] if drive else [],
        )

    report.add(Stat("to_hit", "To hit at top speed", modifier, "", explain, group=SCORES))
