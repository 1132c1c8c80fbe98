"""A breakdown shows where a design's money and weight go. It lists the bill, largest first, as shares of totals."""

from fractions import Fraction
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.units import Measure, Real
from workbench.analysis.comparison import bill_columns, lines_by
from workbench.model.bill import BillLine
from workbench.model.report import Report

_MOST_ROWS = 16


class BreakdownCell(NamedTuple):
    amount: Measure  # of the figures that are printed
    percent: Fraction
    text: Text  # empty if the column does not apply


class BreakdownColumn(NamedTuple):
    label: str
    total: Text
    shares: list[BreakdownCell]


class Breakdown(NamedTuple):
    names: list[str]
    columns: list[BreakdownColumn]  # those with anything to show, each with a share for each name


def breakdown(report: Report) -> Breakdown:
    totals = {key: _share(report, report.bill, key, 0) for key in bill_columns([report])}
    totals = {key: total for key, total in totals.items() if total.amount.value}

    def shares(lines: list[BillLine]) -> list[BreakdownCell]:
        return [_share(report, lines, key, total.amount.value) for key, total in totals.items()]

    groups = [
        (name, lines)
        for name, lines in lines_by(report, lambda line: line.name).items()
        if any(line.amounts.get(key, 0) != 0 for line in lines for key in totals)
    ]
    groups.sort(key=lambda group: -sum(abs(float(share.percent)) for share in shares(group[1])))
    if len(groups) > _MOST_ROWS:
        rest = groups[_MOST_ROWS - 1 :]
        groups[_MOST_ROWS - 1 :] = [(f"{len(rest)} others", [line for _, lines in rest for line in lines])]
    rows, labels = [shares(lines) for _, lines in groups], bill_columns([report])
    columns = [
        BreakdownColumn(labels[key], _total(report, key) or total.text, [row[number] for row in rows])
        for number, (key, total) in enumerate(totals.items())
    ]
    return Breakdown([name for name, _ in groups], columns)


def _total(report: Report, column: str) -> Text | None:
    """Return a column's total from its stat, which the rules may have rounded, or None if that has no value."""
    return report.stats[column].text if report.value(column) is not None else None


def _share(report: Report, lines: list[BillLine], column: str, total: Real) -> BreakdownCell:
    amounts = [line.amounts[column] for line in lines if column in line.amounts]
    known = [amount for amount in amounts if amount is not None]
    amount = Measure(sum(known), report.craft.pack.unit(column))
    text: Text = amount if amounts else ""
    if len(known) < len(amounts):
        text = phrase("at least {}", amount) if amount.value else "not printed"
    return BreakdownCell(amount, 100 * Fraction(amount.value) / Fraction(total) if total else Fraction(0), text)
