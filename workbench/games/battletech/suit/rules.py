"""These are the rules of battle armour: what a suit offers, where parts go, and its stats."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from catalog.display import Text
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.battletech.ammunition import check_ammunition, is_fired, kind_of, magazines
from workbench.games.battletech.attacks import Attack, add_mean_damage
from workbench.games.battletech.frames import explained, make_stat, top_speed
from workbench.games.battletech.options import SuitAmmunitionOptions, SuitOptions, SuitPartOptions, SuitStorageOptions
from workbench.games.battletech.places import ARMS, BODY, SUIT_LOCATIONS
from workbench.games.battletech.preserved import warn_of_tags
from workbench.games.battletech.skills import CrewedFrame, add_battle_value
from workbench.games.battletech.suit.battle_value import battle_value
from workbench.games.battletech.suit.build import SuitBuild, slots_of, trooper_of
from workbench.games.battletech.suit.checks import check_suit, most_weapons, slots_key
from workbench.games.battletech.suit.sheet import squad_blocks
from workbench.games.battletech.technology import check_technology, is_available, is_clan, is_foreign
from workbench.games.battletech.weapons import weapon_cells
from workbench.model.blocks import Block, counted
from workbench.model.craft import CatalogCell, Craft
from workbench.model.design import Entry
from workbench.model.fitted import Fitted
from workbench.model.options import Options
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import Explanation, Stat, Step

_DRAWN_HEAVIEST = 2  # A class of this many tons is drawn broadest.
_RIGHT_ARM_FIRST = SUIT_LOCATIONS[::-1]


class BattleArmour(CrewedFrame):
    options = SuitOptions
    categories = ("suit-weapon", "suit-ammunition", "suit-equipment", "small-arm", "equipment")
    headline = ("battle_value", "weight", "umu", "ground", "cost")
    sheet_stats = ("umu", "ground", "weight", "battle_value", "adjusted_battle_value", "cost")
    short_reasons = MappingProxyType({"too_many": "limit", "needs_pair": "pair", "no_mount": "mount"})

    def work_out(self, craft: Craft, report: Report) -> None:
        build, stores = SuitBuild(craft), magazines(craft)
        report.bill += build.bill()
        add_battle_value(report, battle_value(build, stores), uses_driving=False)
        _add_totals(build, report)
        _add_movement(build, report)
        add_mean_damage(report, attacks_of(build), stores)
        check_suit(build, report)
        check_ammunition(report, stores)
        check_technology(report)
        warn_of_tags(report)
        size = min(float(build.weight_class.amount("most_weight")) / _DRAWN_HEAVIEST, 1)
        report.drawing_hints = DrawingHints(round(size, 2))

    def part_options(self, part: Part) -> type[Options]:
        if part.category == "suit-ammunition":
            return SuitAmmunitionOptions
        return SuitStorageOptions if part.has("sized") else SuitPartOptions

    def places(self, part: Part) -> tuple[str, ...]:
        return ARMS if part.has("manipulator") else SUIT_LOCATIONS

    def first_place(self, craft: Craft, part: Part) -> str | None:
        """Choose a location that has room. Rounds go with their launcher, and a small arm with its holder."""
        build, is_gun = SuitBuild(craft), part.category == "suit-weapon" and not part.figure("torpedoes")

        def badness(place: str) -> tuple[bool, bool]:
            here = [fitted for fitted in craft.parts if fitted.at == place]
            slots = 0 if part.category == "small-arm" else part.figures.get("slots", 1)
            is_full = build.slots_in(place) + slots > (build.capacity(place) or 0)
            return is_full or _is_taken(craft, part, place, here), not _belongs_with(craft, part, here)

        return min(_RIGHT_ARM_FIRST if is_gun else self.places(part), key=badness)

    def new_entry(self, craft: Craft, part: Part) -> Entry:
        if part.category == "suit-ammunition":
            return Entry(part=part.id, options={"shots": 2})
        return Entry(part=part.id, options={"weight": 5} if part.has("sized") else {})

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        is_vehicles = part.category in ("equipment", "small-arm") and not part.has("fits-suits")
        return f"{part.label} is not for battle armour" if is_vehicles else None

    def suits(self, craft: Craft, part: Part) -> bool:
        if self.forbids(craft, part) or part.has("armour-slot") or not is_available(craft, part):
            return False
        if part.category == "suit-ammunition":
            is_for_land = kind_of(craft.pack, part).has("surface-only")
            return is_fired(craft, part) and (is_for_land or not part.has("surface-only"))
        return not part.has("surface-only") and not is_foreign(part, is_clan(craft))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return weapon_cells(craft, part)

    def sheet(self, report: Report) -> Sequence[Block]:
        build = SuitBuild(report.craft)
        return squad_blocks(build, attacks_of(build))


def attacks_of(build: SuitBuild) -> list[Attack]:
    weapons = (fitted for fitted in build.craft.parts if fitted.part.category in ("suit-weapon", "small-arm"))
    return [Attack(weapon, troopers=1 if trooper_of(weapon) else build.options.troopers) for weapon in weapons]


def _is_taken(craft: Craft, part: Part, place: str, here: list[Fitted]) -> bool:
    if part.has("manipulator"):
        return any(fitted.part.has("manipulator") for fitted in here)
    weapons = sum(fitted.count for fitted in here if fitted.part.category == "suit-weapon")
    return part.category == "suit-weapon" and weapons >= most_weapons(craft, place)


def _belongs_with(craft: Craft, part: Part, here: list[Fitted]) -> bool:
    if part.category == "suit-ammunition":
        return any(kind_of(craft.pack, fitted.part) is kind_of(craft.pack, part) for fitted in here)
    holders = ("glove",) if part.has("glove-only") else ("glove", "small-arm-mount")
    return part.category == "small-arm" and any(not fitted.part.traits.isdisjoint(holders) for fitted in here)


def _add_totals(build: SuitBuild, report: Report) -> None:
    row, points = build.weight_class, build.options.armour_points
    weight = report.add_total("weight", "Weight", limit=row.figure("most_weight"))
    weight.amend(lambda plain: plain._replace(formula="One suit's weight is the sum of these lines of the bill."))
    report.add_total("cost", "Cost")
    capacities = [build.capacity(place) for place in SUIT_LOCATIONS]
    report.add_total("slots", "Slots", limit=None if None in capacities else sum(filter(None, capacities)))
    for place in (BODY, *ARMS):
        report.add(_slots_in(build, place))
    explain = explained(build.craft, "Your choice, for each suit. Its class sets the limit.", [])
    report.add(Stat("armour", "Armour a suit", points, "points", explain, limit=row.figure("most_armour")))


def _slots_in(build: SuitBuild, place: str) -> Stat:
    def explain() -> Explanation:
        here = [fitted for fitted in build.craft.parts if fitted.at == place and slots_of(fitted)]
        steps = [Step(counted(fitted), Measure(slots_of(fitted), "slots")) for fitted in here]
        formula = "The slots of the parts here, on the trooper with most. The armour's go wherever there is room."
        return Explanation(formula, steps, sources=[build.weight_class, *(fitted.part for fitted in here)])

    return Stat(
        slots_key(place), place.capitalize(), build.slots_in(place), "slots", explain, limit=build.capacity(place)
    )


def _add_movement(build: SuitBuild, report: Report) -> None:
    craft, options = build.craft, build.options
    explain = explained(craft, "Your choice: the movement that the underwater drive gives.", [])
    report.add(make_stat("umu", "Under water", options.umu, "MP", explain))
    inputs = [Step("Your choice", Measure(options.ground, "MP")), Step("Jump booster", int(build.is_boosted))]
    explain = explained(craft, "The suit's own ground MP, and one more with a jump booster.", inputs)
    report.add(make_stat("ground", "Ground", build.ground, "MP", explain)).aside = "jump 1" * build.is_boosted
    report.add(top_speed(craft, "Under water", options.umu))
    report.add(make_stat("troopers", "Troopers", options.troopers, "", explained(craft, "Your choice.", [])))
