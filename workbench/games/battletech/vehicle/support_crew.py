"""A support hull's crew follows from its size, its weapons and its equipment. Spare berths take slots."""

from collections import Counter
from math import ceil

from catalog.display import Text, join_text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure
from workbench.games.battletech.arithmetic import total_of
from workbench.games.battletech.options import SizedOptions, UnitOptions
from workbench.games.battletech.vehicle.build import Build
from workbench.model.bill import BillLine
from workbench.model.blocks import counted
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import Explanation, Stat, Step


def crew_stat(build: Build, chassis_tech: str) -> Stat:
    rule = build.craft.constant
    base = int(rule(f"crew_{build.size}").value)
    if build.size == "large":
        base += ceil(build.tons / rule("large_tons_a_crewman").value)
    gunners, why = _small_gunners(build) if build.size == "small" else _gunners(build, chassis_tech)
    operators = {fitted: people for fitted in build.craft.of("equipment") if (people := _operators(fitted))}
    others = base + gunners + sum(operators.values())
    least, each = rule("least_officered"), rule("crew_an_officer")
    officers = ceil(others / each.value) if others >= least.value else 0

    def explain() -> Explanation:
        steps = [Step(f"A {size} hull", base), Step("Gunners", gunners, why)]
        steps += [Step(counted(fitted), people) for fitted, people in operators.items()]
        steps.append(Step("Officers", officers, phrase("one for each {}, from a crew of {}", each.value, least.value)))
        sources: list[Part | Constant] = [least, each, *(fitted.part for fitted in operators)]
        return Explanation("The hull's own crew, gunners, operators and officers.", steps, "Each goes up.", sources)

    size = build.size  # The build holds this stat, so the explanation must not hold the build.
    return Stat("crew", "Crew", others + officers, "", explain)


def _small_gunners(build: Build) -> tuple[int, Text]:
    if not build.fire_control:
        return sum(weapon.count for weapon in build.weapons), "one for each weapon"
    faces = len({build.where[weapon] for weapon in build.weapons})
    if build.fire_control.has("spares-a-gunner"):
        return max(faces - 1, 0), "one fewer than the faces with weapons"
    return faces, "one for each face with weapons"


def _gunners(build: Build, chassis_tech: str) -> tuple[int, Text]:
    figures = build.fire_control.figures if build.fire_control else {}
    each = figures.get(f"gunner_tons_{chassis_tech}") or figures.get("gunner_tons")
    each = each or build.craft.constant("gunner_tons").value
    tons = total_of([weapon for weapon in build.weapons if not weapon.part.has("defensive")], "weight")
    return ceil(tons / each), phrase("{} of weapons, at {} each", Measure(tons, "t"), Measure(each, "t"))


def _operators(fitted: Fitted) -> int:
    figures, options = fitted.part.figures, fitted.options
    if "crew_a_ton" in figures and isinstance(options, SizedOptions):
        return int(figures["crew_a_ton"] * options.weight) * fitted.count
    if "crew" not in figures:
        return 0
    return int(figures["crew"] * (options.units if isinstance(options, UnitOptions) else 1)) * fitted.count


def berth_lines(craft: Craft, crew: int) -> list[BillLine]:
    """Bill the slots of the berths that the crew does not use. The roomiest kind of slot is filled first."""
    berths: Counter[Part] = Counter()
    for fitted in craft.having("berth"):
        if fitted.part.figure("berths_a_slot"):
            berths[fitted.part] += fitted.count
    spare = max(sum(number for part, number in berths.items() if not part.has("passengers-only")) - crew, 0)
    slots, details = 0, []
    for part in sorted(berths, key=lambda part: (-part.amount("berths_a_slot"), part.id)):
        charged = berths[part] if part.has("passengers-only") else min(berths[part], spare)
        spare -= 0 if part.has("passengers-only") else charged
        if charged:
            slots += ceil(charged / part.amount("berths_a_slot"))
            details.append(phrase("{} of {}, at {} a slot", charged, part.label, part.amount("berths_a_slot")))
    cause = Cause("category", "quarters")
    return (
        [BillLine("Passengers' berths", {"slots": slots}, [*berths], join_text(details, "; "), cause)] if slots else []
    )
