"""A roster lists the designs of a print job, with totals for each game apart."""

from collections.abc import Sequence
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.blocks import Cell, Table, Titled
from workbench.model.problems import Verdict
from workbench.model.report import Report
from workbench.model.stats import Bound
from workbench.printing.sheet import Sheet


class _Price(NamedTuple):
    """This is a stat without its explanation, which would keep the whole report in memory."""

    label: str
    measure: Measure | None
    at_least: bool


class _Member(NamedTuple):
    name: Titled
    frame: str
    prices: dict[str, _Price]


class Roster:
    def __init__(self, copies: int = 1) -> None:
        self._copies = copies
        self._packs: dict[str, Pack] = {}
        self._members: dict[str, list[_Member]] = {}

    def add(self, report: Report) -> None:
        craft = report.craft
        prices = {
            key: _Price(stat.label, paid.measure, paid.bound is Bound.AT_LEAST)
            for key, stat in report.stats.items()
            if stat.is_price and not stat.has_no_rule and (paid := report.price(key))
        }
        name = Titled(craft.design.title, "" if report.verdict is Verdict.LEGAL else report.verdict.label)
        self._packs.setdefault(craft.pack.game, craft.pack)
        self._members.setdefault(craft.pack.game, []).append(_Member(name, craft.frame.label, prices))

    @property
    def has_members(self) -> bool:
        return bool(self._members)

    def sheet(self) -> Sheet:
        packs, count = self._packs.values(), sum(map(len, self._members.values()))
        subtitle = f"{count:,} design{'s' * (count != 1)}"
        subtitle += f", {self._copies} of each" if self._copies > 1 else ""
        tables = [self._table(pack.name, self._members[pack.game]) for pack in packs]
        return Sheet("Roster", subtitle, tables, [pack.trademark for pack in packs], kind="Roster")

    def _table(self, game: str, members: Sequence[_Member]) -> Table:
        labels = {key: price.label for member in members for key, price in member.prices.items()}
        keys, copies = list(labels), self._copies
        rows: list[list[Cell]] = [
            [name, frame, copies, *(self._total([prices[key]]) if key in prices else "no rule" for key in keys)]
            for name, frame, prices in members
        ]
        totals = [Titled(self._total([member.prices.get(key) for member in members]), "") for key in keys]
        rows.append([Titled("Total", ""), "", Titled(copies * len(members), ""), *totals])
        headings = ["Design", "Frame", "Number", *(labels[key] for key in keys)]
        return Table(game, headings, rows, wide=True)

    def _total(self, prices: Sequence[_Price | None]) -> Text:
        known = [price.measure for price in prices if price and price.measure]
        if not known:
            return "not printed"
        total = Measure(sum(measure.value for measure in known) * self._copies, known[0].unit)
        short = len(known) < len(prices) or any(price and price.at_least for price in prices)
        return phrase("at least {}", total) if short else total
