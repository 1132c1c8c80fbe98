"""Every BattleTech frame builds on these."""

from abc import abstractmethod
from collections.abc import Callable

from catalog.units import Measure, Real
from workbench.games.battletech import preserved
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.rules import Rules
from workbench.model.stats import COMMON_STATS, Explanation, Missing, Stat, Step, measure_or_blank, step_of

# A published design that breaks the rules may say why under this key of its file.
ERRATUM = "erratum"


class Frame(Rules):
    extra_keys = (preserved.KEY, ERRATUM)

    def evaluate(self, craft: Craft, report: Report) -> None:
        self.work_out(craft, report)
        report.add_no_rule(*(key for key in COMMON_STATS if key not in report.stats))
        erratum = (craft.design.model_extra or {}).get(ERRATUM)
        if erratum and isinstance(erratum, str) and not report.legal:
            report.note(ERRATUM, erratum[:500])

    @abstractmethod
    def work_out(self, craft: Craft, report: Report) -> None:
        """Add the bill, the stats that this frame has a rule for, and the problems."""


def make_stat(key: str, label: str, value: Real | None, unit: str, explain: Callable[[], Explanation]) -> Stat:
    """Make a stat that has a rule, so that a blank means "not printed"."""
    return Stat(key, label, value, unit, explain, Missing.NOT_PRINTED)


def explained(
    craft: Craft, formula: str, inputs: list[Step], *constants: str, rounding: str = ""
) -> Callable[[], Explanation]:
    """Explain a stat that follows from a few inputs and some of the pack's constants."""

    def explain() -> Explanation:
        rules = [craft.constant(key) for key in constants]
        return Explanation(formula, [*inputs, *map(step_of, rules)], rounding, rules)

    return explain


def top_speed(craft: Craft, label: str, hexes: Real | None) -> Stat:
    """Turn the movement that `label` names into a speed."""

    def explain() -> Explanation:
        steps = [Step(label, measure_or_blank(hexes, "MP")), Step("One MP", Measure(1, "MP").to("km/h"))]
        return Explanation("The hexes covered in a turn, as a speed.", steps, sources=[craft.frame])

    speed = None if hexes is None else Measure(hexes, "MP").to("km/h").value
    return make_stat("top_speed", "Top speed", speed, "km/h", explain)
