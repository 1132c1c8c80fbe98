"""A crew's skills multiply its unit's Battle Value."""

from types import MappingProxyType

from catalog.units import round_half_up
from workbench.games.battletech.frames import Frame, make_stat
from workbench.games.battletech.options import SkillOptions, TypedValueOptions
from workbench.games.battletech.tables import skill_row
from workbench.model.options import options_of
from workbench.model.report import Report
from workbench.model.stats import Explanation, Stat, Step, measure_or_blank


class CrewedFrame(Frame):
    """A frame of this kind has a Battle Value, and a side pays that as adjusted for the crew's skills."""

    skills = ("gunnery", "driving")
    paid_as = MappingProxyType({"battle_value": "adjusted_battle_value"})


def add_battle_value(report: Report, base: Stat, *, uses_driving: bool = True) -> None:
    """Add a Battle Value, and then that value adjusted for skills."""
    craft, options = report.craft, SkillOptions.of(report.craft)
    driving = options.driving if uses_driving else options_of(SkillOptions)["driving"].default
    row = skill_row(craft.pack, options.gunnery)
    factor = row.numbers[driving] if row and driving < len(row.numbers) else None

    def explain() -> Explanation:
        label = options_of(craft.rules.options)["driving"].label
        why = "" if uses_driving else "taken as this for a squad that makes no anti-'Mech attacks"
        steps = [Step(base.label, base.text), Step("Gunnery", options.gunnery), Step(label, driving, why)]
        steps.append(Step("Factor for these skills", measure_or_blank(factor)))
        formula = "The Battle Value × the table's factor for the crew's skills."
        return Explanation(formula, steps, "To a whole number.", [row.part] if row else [])

    value = None if base.value is None or factor is None else round_half_up(base.value * factor)
    adjusted = make_stat("adjusted_battle_value", "Adjusted Battle Value", value, "", explain)
    adjusted.bound, base.is_price = base.bound, True
    report.add(base)
    report.add(adjusted)


def add_typed_battle_value(report: Report) -> None:
    """Add the Battle Value of a unit that is built elsewhere, which the player copies from its own sheet."""
    value = TypedValueOptions.of(report.craft).battle_value
    formula = "Your own figure, from the Battle Value option."
    stat = make_stat("battle_value", "Battle Value", value, "", lambda: Explanation(formula))
    add_battle_value(report, stat)
