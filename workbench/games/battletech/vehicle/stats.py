"""This adds every stat of a submarine, in the order shown."""

from catalog.display import phrase
from catalog.units import Measure
from workbench.games.battletech.ammunition import Magazine
from workbench.games.battletech.attacks import add_mean_damage
from workbench.games.battletech.frames import explained, make_stat, top_speed
from workbench.games.battletech.skills import add_battle_value
from workbench.games.battletech.vehicle.aiming import attacks_of
from workbench.games.battletech.vehicle.battle_value import battle_value
from workbench.games.battletech.vehicle.bill import SIZE_MULTIPLIER
from workbench.games.battletech.vehicle.build import Build
from workbench.model.blocks import counted
from workbench.model.report import Report
from workbench.model.stats import Bound, Explanation, Stat, Step, measure_or_blank


def add_stats(build: Build, stores: list[Magazine], report: Report) -> None:
    craft, cruise = build.craft, Step("Cruise", Measure(build.options.cruise, "MP"))
    add_battle_value(report, battle_value(build, stores))
    _add_totals(build, report)
    report.add(_armour(build))
    report.add(make_stat("cruise", "Cruise", build.options.cruise, "MP", explained(craft, "Your choice.", [cruise])))
    explain = explained(craft, "Cruise × the flank factor.", [cruise], "flank_factor", rounding="Up to a whole MP.")
    flank = report.add(make_stat("flank", "Flank", build.flank, "MP", explain))
    if build.fastest != build.flank:
        flank.aside = phrase("{} supercharged", Measure(build.fastest, "MP"))
    add_mean_damage(report, attacks_of(build, stores), stores)
    report.add(top_speed(craft, "Flank", build.flank))
    report.add(_depth_limit(build))
    for stat in (*build.own_stats(), _heat_sinks(build), _structure(build), build.crew()):
        report.add(stat)


def _add_totals(build: Build, report: Report) -> None:
    def explain_cost(plain: Explanation) -> Explanation:
        formula = phrase("The sum of the parts × (1 + tonnage ÷ {}).", build.surcharge.value)
        steps = sorted(plain.steps, key=lambda step: step.label == SIZE_MULTIPLIER)
        return plain._replace(formula=formula, steps=steps, rounding="Once, to a whole C-bill.")

    def explain_weight(plain: Explanation) -> Explanation:
        rounding = phrase("The total goes up to a multiple of {}.", build.step.measure)
        return plain._replace(rounding=rounding, sources=[*plain.sources, build.step])

    def explain_slots(plain: Explanation) -> Explanation:
        limit, rules = build.limit_step("slots")
        return plain._replace(steps=[*plain.steps, limit], sources=[*plain.sources, *rules])

    report.add_total("weight", "Weight", limit=build.tons).amend(explain_weight)
    report.add_total("cost", "Cost").amend(explain_cost)
    report.add_total("slots", "Slots", limit=build.most_slots).amend(explain_slots)


def _armour(build: Build) -> Stat:
    def explain() -> Explanation:
        limit, rules = build.limit_step("armour")
        steps = [Step(face.capitalize(), Measure(build.craft.armour[face], "points")) for face in build.faces]
        return Explanation("The points on every face.", [*steps, limit], "The limit goes down to a whole point.", rules)

    return Stat("armour", "Armour", build.points, "points", explain, limit=build.most_armour)


def _structure(build: Build) -> Stat:
    formula = "Tonnage ÷ the tonnage for a point. Each face has this many behind its armour."
    tonnage = Step("Tonnage", Measure(build.tons, "t"))
    explain = explained(build.craft, formula, [tonnage], "tons_a_structure_point", rounding="Up.")
    return make_stat("structure", "Structure a face", build.structure, "points", explain)


def _depth_limit(build: Build) -> Stat:
    depth = build.options.depth_limit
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
            Step(counted(fitted), measure_or_blank(fitted.part.figure("heat")), "each" if fitted.count > 1 else "")
            for fitted in build.hot
        ]
        steps.append(Step("Free with the engine", build.free_sinks))
        formula = "Enough for all the heat of the energy weapons, and at least the engine's free ones."
        return Explanation(formula, steps, sources=[build.engine, *(fitted.part for fitted in build.hot)])

    bound = Bound.AT_LEAST if build.heat_is_missing else None
    return Stat("heat_sinks", "Heat sinks", max(build.heat, build.free_sinks), "", explain, bound=bound)
