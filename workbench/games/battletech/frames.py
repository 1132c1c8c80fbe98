"""What every BattleTech frame shares."""

from abc import abstractmethod
from collections.abc import Callable

from catalog.units import Measure, Real
from workbench.games.battletech.blk import preserved
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.rules import Rules
from workbench.model.stats import COMMON_STATS, Explanation, Missing, Stat, Step, measure_or_blank


class Frame(Rules):
    extra_keys = (preserved.KEY,)

    def evaluate(self, craft: Craft, report: Report) -> None:
        self.work_out(craft, report)
        report.add_no_rule(*(key for key in COMMON_STATS if key not in report.stats))

    @abstractmethod
    def work_out(self, craft: Craft, report: Report) -> None:
        """The bill, the stats that this frame has a rule for, and the problems."""


def make_stat(key: str, label: str, value: Real | None, unit: str, explain: Callable[[], Explanation]) -> Stat:
    """A stat that has a rule, so that a blank means "not printed"."""
    return Stat(key, label, value, unit, explain, Missing.NOT_PRINTED)


def top_speed(craft: Craft, label: str, hexes: Real | None) -> Stat:
    """`label` names the movement that it is worked out from."""

    def explain() -> Explanation:
        steps = [Step(label, measure_or_blank(hexes, "MP")), Step("One MP", Measure(1, "MP").to("km/h"))]
        return Explanation("The hexes covered in a turn, as a speed.", steps, sources=[craft.frame])

    speed = None if hexes is None else Measure(hexes, "MP").to("km/h").value
    return make_stat("top_speed", "Top speed", speed, "km/h", explain)
