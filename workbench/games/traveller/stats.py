"""Every stat of a submersible or a dive sled is added here, in the order shown."""

from collections.abc import Callable
from math import ceil, floor

from catalog.display import phrase, with_sign
from catalog.units import Measure, Real, round_half_up
from workbench.games.traveller import motion
from workbench.games.traveller.arithmetic import product
from workbench.games.traveller.bill import bay_spaces
from workbench.games.traveller.life_support import air_stat, people_stat
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import figure, label_of, rows_of
from workbench.games.traveller.weapons import torpedo_damage_stat
from workbench.model.craft import Craft
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Missing, Stat, Step, measure_or_blank


def add_stats(craft: Craft, report: Report) -> None:
    _round_cost(report.add_total("cost", "Cost"))
    speed = report.add(motion.top_speed(craft))
    depth = report.add(motion.depth_limit(craft))
    reach = report.add(motion.range_at(craft, speed))
    spaces = report.add_total("spaces", "Spaces", limit=figure(craft, "chassis", "spaces"))
    report.add(_weapon_points(craft))
    report.add(_cargo(spaces))
    report.add(motion.share_of(craft, depth, "crush_depth", "Crush depth"))
    report.add(people_stat(craft))
    report.add(air_stat(craft))
    if craft.of("weapon"):
        report.add(torpedo_damage_stat(craft))
    report.add(_agility(craft))
    report.add(_armour(craft))
    report.add(_toughness(craft, "hull", floor, "down"))
    report.add(_toughness(craft, "structure", ceil, "up"))
    report.add(motion.share_of(craft, speed, "surface_speed", "Surface speed"))
    report.add(motion.share_of(craft, speed, "cruising_speed", "Cruising speed"))
    report.add(motion.share_of(craft, reach, "cruising_range", "Cruising range"))
    report.add_no_rule("drag")


def _round_cost(cost: Stat) -> None:
    exact = cost.value or 0
    cost.value = round_half_up(exact)
    formula = "The sum of these lines of the bill, rounded once."
    rounding = phrase("{} to the nearest credit.", Measure(exact, "Cr")) if exact != cost.value else ""
    cost.amend(lambda plain: plain._replace(formula=formula, rounding=rounding))


def _cargo(spaces: Stat) -> Stat:
    def explain() -> Explanation:
        steps = [Step("The chassis holds", measure_or_blank(spaces.limit, "spaces")), Step("Used", spaces.text)]
        return Explanation("The spaces that nothing else takes.", steps, sources=spaces.explain().sources)

    left = None if spaces.limit is None else max(spaces.limit - (spaces.value or 0), 0)
    bound = Bound.AT_MOST if spaces.bound and left else None
    return Stat("cargo", "Cargo", left, "spaces", explain, Missing.NOT_PRINTED, bound=bound)


def _weapon_points(craft: Craft) -> Stat:
    room, tons = bay_spaces(craft), BuildOptions.of(craft).tons
    bay, hull = craft.constant("bay_size"), craft.constant("weapon_tons")
    used = None if room is None else -(-room // bay.value)
    most = max(1, tons // hull.value)

    def explain() -> Explanation:
        return Explanation(
            phrase(
                "A torpedo bay takes one for each {} begun. A hull has one for each full {}, one at least.",
                bay.measure,
                hull.measure,
            ),
            [
                Step("Torpedo bay", measure_or_blank(room, "spaces")),
                Step(phrase("A hull of {} has", Measure(tons, "tons")), most),
            ],
            sources=[bay, hull],
        )

    return Stat("weapon_points", "Weapon points", used, "", explain, Missing.NOT_PRINTED, limit=most)


def _agility(craft: Craft) -> Stat:
    rows = [craft.frame, *rows_of(craft, "chassis", "controls")]
    modifiers = [row.figure("agility") for row in rows]

    def explain() -> Explanation:
        steps = [
            Step(row.label, "not printed" if modifier is None else with_sign(modifier))
            for row, modifier in zip(rows, modifiers, strict=True)
        ]
        return Explanation("The sum of the modifiers for the frame, its size and its controls.", steps, sources=rows)

    known = "chassis" in craft.rows and None not in modifiers
    total = sum(modifier or 0 for modifier in modifiers) if known else None
    return Stat("agility", "Agility", total, "DM", explain, Missing.NOT_PRINTED)


def _armour(craft: Craft) -> Stat:
    points, steps = figure(craft, "armour_type", "points"), BuildOptions.of(craft).armour_steps

    def explain() -> Explanation:
        inputs = [Step(label_of(craft, "armour_type"), measure_or_blank(points, "points")), Step("Steps", steps)]
        return Explanation("The type's points × (1 + the steps).", inputs, sources=rows_of(craft, "armour_type"))

    return Stat("armour", "Armour", product(points, 1 + steps), "points", explain, Missing.NOT_PRINTED)


def _toughness(craft: Craft, key: str, rounded: Callable[[Real], int], way: str) -> Stat:
    tons, each = BuildOptions.of(craft).tons, craft.constant("hull_tons")
    exact = tons / each.value

    def explain() -> Explanation:
        return Explanation(
            phrase("One point for each {}.", each.measure),
            [Step("Size", Measure(tons, "tons"))],
            phrase("{}, rounded {}.", exact, way) if exact % 1 else "",
            [each],
        )

    return Stat(key, key.capitalize(), rounded(exact), "points", explain)
