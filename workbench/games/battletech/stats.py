"""Every stat of a submarine, in the order shown."""

from collections.abc import Callable

from catalog.display import phrase
from catalog.units import Measure, round_half_up
from workbench.games.battletech.battle_value import battle_value
from workbench.games.battletech.build import RATING_STEP, Build
from workbench.games.battletech.frames import make_stat, top_speed
from workbench.games.battletech.options import SubmarineOptions
from workbench.games.battletech.weapons import Magazine
from workbench.model.bill import BillLine
from workbench.model.blocks import counted
from workbench.model.problems import Cause
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Stat, Step, measure_or_blank, step_of


def add_stats(build: Build, stores: list[Magazine], report: Report) -> None:
    craft, hull = build.craft, build.hull
    tonnage = Step("Tonnage", Measure(build.tons, "t"))
    cruise = Step("Cruise", Measure(SubmarineOptions.of(craft).cruise, "MP"))

    def explanation(
        formula: str, inputs: list[Step], keys: tuple[str, ...], rounding: str
    ) -> Callable[[], Explanation]:
        def explain() -> Explanation:
            rules = [craft.constant(key) for key in keys]
            return Explanation(formula, [*inputs, *map(step_of, rules)], rounding, rules)

        return explain

    _add_cost(build, report)
    report.add(top_speed(craft, "Flank", hull.flank))
    report.add(battle_value(build, stores))
    report.add(_depth_limit(build))
    _add_weight(build, report)
    _add_slots(build, report)
    report.add(_armour(build))
    explain = explanation("Your choice.", [cruise], (), "")
    report.add(make_stat("cruise", "Cruise", SubmarineOptions.of(craft).cruise, "MP", explain))
    explain = explanation("Cruise × the flank factor.", [cruise], ("flank_factor",), "Up to a whole MP.")
    report.add(make_stat("flank", "Flank", hull.flank, "MP", explain))
    formula, rounding = "Tonnage × cruise − the suspension factor.", f"Up to a multiple of {RATING_STEP}."
    explain = explanation(formula, [tonnage, cruise], ("suspension", "least_rating"), rounding)
    report.add(make_stat("engine_rating", "Engine rating", hull.rating, "", explain))
    report.add(_heat_sinks(build))
    formula = "Tonnage ÷ the tonnage for a point. Each face has this many behind its armour."
    explain = explanation(formula, [tonnage], ("tons_a_structure_point",), "Up.")
    report.add(make_stat("structure", "Structure a face", hull.structure, "points", explain))
    explain = explanation("Tonnage ÷ the tonnage for each of the crew.", [tonnage], ("tons_a_crewman",), "Up.")
    report.add(make_stat("crew", "Crew", hull.crew, "", explain))


def _add_cost(build: Build, report: Report) -> None:
    """The size multiplier is a line of its own, so that the bill adds up to the cost."""
    doubling = build.craft.constant("surcharge_tons")
    parts = sum(line.amounts.get("cost") or 0 for line in report.bill)
    multiplier = 1 + build.tons / doubling.value
    detail = phrase("brings the other lines' {} to × {}, rounded", Measure(parts, "C-bills"), multiplier)
    added = round_half_up(parts * multiplier) - parts
    report.bill.append(BillLine("Size multiplier", {"cost": added}, [doubling], detail, Cause("option", "tonnage")))
    formula = phrase("The sum of the parts × (1 + tonnage ÷ {}).", doubling.value)
    report.add_total("cost", "Cost").amend(
        lambda plain: plain._replace(
            formula=formula,
            steps=sorted(plain.steps, key=lambda step: step.detail == detail),
            rounding="Once, to a whole C-bill.",
        )
    )


def _add_weight(build: Build, report: Report) -> None:
    rounding = phrase("Each weight that a rule gives goes up to a multiple of {}.", build.step.measure)
    report.add_total("weight", "Weight", limit=build.tons).amend(
        lambda plain: plain._replace(rounding=rounding, sources=[*plain.sources, build.step])
    )


def _add_slots(build: Build, report: Report) -> None:
    base, each = build.craft.constant("slots_base"), build.craft.constant("tons_a_slot")
    detail = phrase("{}, and one for each full {}", base.value, each.measure)
    limit = Step("The hull has", Measure(build.hull.slots, "slots"), detail)
    report.add_total("slots", "Slots", limit=build.hull.slots).amend(
        lambda plain: plain._replace(steps=[*plain.steps, limit], sources=[*plain.sources, base, each])
    )


def _armour(build: Build) -> Stat:
    craft, most = build.craft, build.hull.most_armour

    def explain() -> Explanation:
        each, base = craft.constant("armour_a_ton"), craft.constant("armour_base")
        steps = [Step(face.capitalize(), Measure(craft.armour[face], "points")) for face in build.faces]
        detail = phrase("{} × tonnage {} + {}", each.value, build.tons, base.value)
        steps.append(Step("The hull takes", Measure(most, "points"), detail))
        return Explanation("The points on every face.", steps, "The limit goes down to a whole point.", [each, base])

    return Stat("armour", "Armour", build.points, "points", explain, limit=most)


def _depth_limit(build: Build) -> Stat:
    depth = SubmarineOptions.of(build.craft).depth_limit
    formula = (
        "Your own figure, from the Depth limit option. Tactical Operations has crush depths, which are "
        "not in this catalog."
    )
    stat = make_stat("depth_limit", "Depth limit", depth, "m", lambda: Explanation(formula))
    stat.aside = "" if depth is None else Measure(depth, "m").to("levels")
    return stat


def _heat_sinks(build: Build) -> Stat:
    def explain() -> Explanation:
        steps = [
            Step(counted(weapon), measure_or_blank(weapon.part.figure("heat")), "each" if weapon.count > 1 else "")
            for weapon in build.energy
        ]
        steps.append(Step("Free with the engine", build.free_sinks))
        formula = "Enough for all the heat of the lasers and PPCs, and at least the engine's free ones."
        return Explanation(formula, steps, sources=[build.engine, *(weapon.part for weapon in build.energy)])

    bound = Bound.AT_LEAST if build.heat_is_missing else None
    return Stat("heat_sinks", "Heat sinks", max(build.heat, build.free_sinks), "", explain, bound=bound)
