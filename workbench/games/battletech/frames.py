"""What every BattleTech frame shares."""

from abc import abstractmethod
from collections.abc import Callable

from catalog.units import Exact, Measure
from workbench.games.battletech.blk import preserved
from workbench.model.craft import Craft
from workbench.model.report import IN_EVERY_GAME, Missing, Report, Stat, Step, Working, shown
from workbench.model.rules import Rules


class Frame(Rules):
    kept_keys = (preserved.KEY,)

    def evaluate(self, craft: Craft, report: Report) -> None:
        self.work_out(craft, report)
        report.add_no_rule(*(key for key in IN_EVERY_GAME if key not in report.stats))

    @abstractmethod
    def work_out(self, craft: Craft, report: Report) -> None:
        """The bill, the stats that this frame has a rule for, and the problems."""


def figure(
    key: str,
    label: str,
    value: Exact | None,
    unit: str,
    explain: Callable[[], Working],
    headline: bool = False,
) -> Stat:
    """A stat that has a rule, so that a blank means "not printed"."""
    return Stat(key, label, value, unit, explain, Missing.NOT_PRINTED, headline=headline)


def top_speed(craft: Craft, label: str, hexes: Exact | None) -> Stat:
    """`label` names the movement that it is worked out from."""

    def explain() -> Working:
        steps = [Step(label, shown(hexes, "MP")), Step("One MP", Measure(1, "MP").to("km/h"))]
        return Working("The hexes covered in a turn, as a speed.", steps, sources=[craft.frame])

    speed = None if hexes is None else Measure(hexes, "MP").to("km/h").value
    return figure("top_speed", "Top speed", speed, "km/h", explain, headline=True)
