"""A worksheet lets a referee audit every choice, each line of the bill, and each stat's explanation."""

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, round_half_up
from workbench.model.bill import BillLine
from workbench.model.blocks import Block, Cell, Notes, Table, Titled
from workbench.model.options import options_of
from workbench.model.report import Report
from workbench.model.stats import Stat
from workbench.printing.sheet import Sheet, setting, small_print, subtitle_of


def worksheet(report: Report) -> Sheet:
    problems: list[Text] = [
        phrase("{}: {}", problem.severity.capitalize(), problem.message) for problem in report.problems
    ]
    explanation = [_explanation(report, stat) for stat in report.stats.values() if not stat.has_no_rule]
    blocks: list[Block] = [
        Notes(report.verdict.label, [_choices(report), *problems], wide=True),
        _bill(report),
        Table("Working", [], explanation, wide=True),
    ]
    footer = ["In the game's own units, since its formulas hold only in those.", *small_print(report)]
    return Sheet(
        report.design.title,
        subtitle_of(report),
        blocks,
        footer,
        kind="Worksheet",
        illegal=not report.legal,
        native=True,
    )


def _choices(report: Report) -> Text:
    craft = report.craft
    chosen: list[Text] = [
        phrase("{}: {}", option.label, craft.rows[key].label if key in craft.rows else setting(option, value))
        for key, option in options_of(craft.rules.options).items()
        if (value := getattr(craft.options, key)) is not None
    ]
    armour = join_text(phrase("{} {}", face, points) for face, points in craft.armour.items())
    return join_text([*chosen, phrase("Armour: {}", armour) if craft.armour else ""], " · ")


def _bill(report: Report) -> Table:
    pack, bill = report.craft.pack, report.bill
    columns = [key for key in pack.bill if any(key in line.amounts for line in bill)]
    rows: list[list[Cell]] = [[_item(line), *(report.cell(line, key) for key in columns)] for line in bill]
    if columns:
        rows.append([Titled("Total", ""), *(Titled(_total(report, key), "") for key in columns)])
    return Table("Bill", ["Item", *(pack.columns[key].label for key in columns)], rows, wide=True)


def _item(line: BillLine) -> Titled:
    where = line.fitted.where if line.fitted else ""
    mods = dict.fromkeys(mod.label for mod in line.fitted.mods) if line.fitted else {}
    detail = join_text([where, *mods, line.detail, *line.marks], "; ")
    return Titled("› " * line.depth + line.counted_name, detail)


def _total(report: Report, column: str) -> Text:
    """Return the column's own sum, since the stat of the same name may have been rounded."""
    return Report(report.craft, report.bill).add_total(column, "").text


def _explanation(report: Report, stat: Stat) -> list[Cell]:
    explanation = stat.explain()
    amounts = [line.amounts[stat.key] or 0 for line in report.bill if stat.key in line.amounts]
    # Its steps would only repeat the bill.
    summed = amounts and stat.value is not None and stat.value in (total := sum(amounts), round_half_up(total))
    steps = join_text(
        (
            phrase("{}: {}{}", step.label, step.value, phrase(" ({})", step.detail) if step.detail else "")
            for step in explanation.steps
        ),
        "; ",
    )
    told = [explanation.formula, phrase("{}.", steps) if explanation.steps else "", explanation.rounding]
    detail = join_text(["The total of the bill.", explanation.rounding] if summed else told, " ")
    room = phrase("The limit is {}: {}.", Measure(stat.limit, stat.unit), stat.room) if stat.limit and stat.room else ""
    return [Titled(stat.label, ""), stat.text, Titled("", join_text([detail, room], " "))]
