"""A catalog row's figures are listed here for display."""

from catalog.catalog import Catalog
from catalog.display import Text, phrase
from catalog.packs import Pack, shipped_pack
from catalog.parts import Part
from workbench.model.design import Entry
from workbench.model.evaluate import evaluate
from workbench.model.report import Report


def row_figures(part: Part, report: Report, catalog: Catalog) -> list[tuple[str, Text]]:
    """Return the label and value of each figure. A blank is "not printed" if it applies to the row, or left out."""
    pack = report.craft.pack
    listed = {*part.figures, *part.texts, *_missed_on_the_bill(part, report, catalog)}
    if shipped := shipped_pack(pack.game).parts.get(part.id):
        listed.update(shipped.figures)
    return [
        (column.label, _value(part, pack, key))
        for key, column in pack.columns.items()
        if key in listed and not column.hidden
    ]


def _value(part: Part, pack: Pack, key: str) -> Text:
    value = part.text(key) or pack.measure(part, key)
    return phrase("+{}", value) if pack.columns[key].signed and part.amount(key) > 0 else value


def _missed_on_the_bill(part: Part, report: Report, catalog: Catalog) -> set[str]:
    """Return the bill columns that the part leaves not printed. Only the rules know which blanks they can fill."""
    craft = report.craft
    if part.category in craft.rules.categories and all(fitted.part.id != part.id for fitted in craft.parts):
        report = evaluate(craft.design.model_copy(update={"parts": (Entry(part=part.id),)}), catalog)
    return {
        column
        for line in report.bill
        if line.sources and isinstance(row := line.sources[0], Part) and row.id == part.id
        for column, amount in line.amounts.items()
        if amount is None
    }
