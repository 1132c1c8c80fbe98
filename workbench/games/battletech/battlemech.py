"""A BattleMech has an underwater card here. The 'Mech itself is built elsewhere, so nothing checks that it is legal."""

from collections.abc import Mapping, Sequence
from math import ceil

from catalog.display import phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.battletech.ammunition import check_ammunition, is_fired, magazines
from workbench.games.battletech.attacks import Attack, add_mean_damage
from workbench.games.battletech.frames import make_stat, top_speed
from workbench.games.battletech.mech_sheet import BLOWS, mech_blocks
from workbench.games.battletech.options import MechOptions, RangeRulings
from workbench.games.battletech.skills import CrewedFrame, add_typed_battle_value
from workbench.games.battletech.weapons import weapon_cells
from workbench.model.bill import plain_line
from workbench.model.blocks import Block
from workbench.model.craft import CatalogCell, Craft
from workbench.model.problems import Cause
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Explanation, Stat, Step, step_of

_DRAWN_LARGEST = 100  # A 'Mech of this many tons is drawn broadest.


class BattleMech(CrewedFrame):
    options = MechOptions
    bill = ("cost", "weight")
    rulings = RangeRulings
    headline = ("deep_hexes", "shallow_hexes", "punch", "kick")
    checks_legality = False
    categories = ("weapon", "ammunition")
    sheet_stats = ("shallow_hexes", "deep_hexes", "punch", "kick", "battle_value", "adjusted_battle_value")

    def work_out(self, craft: Craft, report: Report) -> None:
        report.bill += [plain_line(fitted, "cost", "weight") for fitted in craft.parts]
        deep = _hexes(craft, "deep_hexes", "Move at depth 2+", "deep_hex")
        report.add(top_speed(craft, "Hexes a turn at depth 2 or more", deep.value))
        report.add(deep)
        report.add(_hexes(craft, "shallow_hexes", "Move at depth 1", "shallow_hex"))
        for key, label in BLOWS.items():
            report.add(_blow(craft, key, label))
        report.add(_charge(craft))
        add_typed_battle_value(report)
        add_mean_damage(report, [*map(Attack, craft.of("weapon"))], stores := magazines(craft))
        check_ammunition(report, stores)
        if not deep.value:
            needed = craft.constant("deep_hex").measure
            message = phrase(
                "A hex at depth 2 takes {}, and the 'Mech walks {}", needed, Measure(MechOptions.of(craft).walk, "MP")
            )
            report.warn("too_slow", message, Cause("option", "walk"))
        report.drawing_hints = DrawingHints(min(MechOptions.of(craft).tonnage / _DRAWN_LARGEST, 1))

    def suits(self, craft: Craft, part: Part) -> bool:
        return is_fired(craft, part) if part.category == "ammunition" else not part.has("surface-only")

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return weapon_cells(craft, part)

    def sheet(self, report: Report) -> Sequence[Block]:
        return mech_blocks(report)


def _hexes(craft: Craft, key: str, label: str, constant: str) -> Stat:
    walk, each = MechOptions.of(craft).walk, craft.constant(constant)

    def explain() -> Explanation:
        steps = [Step("Walk", Measure(walk, "MP")), step_of(each)]
        return Explanation("Walking MP ÷ what a hex takes.", steps, "Down to whole hexes.", [each])

    return make_stat(key, label, walk // each.value, "hexes", explain)


def _blow(craft: Craft, key: str, label: str) -> Stat:
    tons, rate, step = MechOptions.of(craft).tonnage, craft.constant(key), craft.constant("damage_step")

    def explain() -> Explanation:
        steps = [Step("Tonnage", Measure(tons, "t")), Step(rate.label, rate.value)]
        return Explanation("Tonnage × the damage for a ton.", steps, "Up to a whole point.", [rate, step])

    return make_stat(key, label, ceil(tons * rate.value), "points", explain)


def _charge(craft: Craft) -> Stat:
    tons, rate = MechOptions.of(craft).tonnage, craft.constant("charge")

    def explain() -> Explanation:
        steps = [Step("Tonnage", Measure(tons, "t")), Step(rate.label, rate.value, rate.note)]
        return Explanation("Tonnage × the damage for a ton, for each hex charged.", steps, sources=[rate])

    return make_stat("charge", "Charge, a hex", tons * rate.value, "points", explain)
