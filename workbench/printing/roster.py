"""The roster of a print job: its designs, with totals for each game apart."""

from collections.abc import Sequence
from typing import NamedTuple

from catalog.display import Text, say
from catalog.packs import Pack
from catalog.units import Measure
from workbench.model.report import Bound, Report, exact_sum
from workbench.printing.sheet import Cell, Sheet, Table, Titled

_TOTALLED = ("cost", "battle_value")


class _Figure(NamedTuple):
    """A stat without its working, which would keep the whole report in memory."""

    label: str
    measure: Measure | None
    at_least: bool


class _Member(NamedTuple):
    name: Titled
    frame: str
    figures: dict[str, _Figure]


class Roster:
    def __init__(self, copies: int = 1) -> None:
        self._copies = copies
        self._packs: dict[str, Pack] = {}
        self._members: dict[str, list[_Member]] = {}

    def add(self, report: Report) -> None:
        craft = report.craft
        figures = {
            key: _Figure(stat.label, stat.measure, stat.bound is Bound.AT_LEAST)
            for key in _TOTALLED
            if (stat := report.stats.get(key)) and not stat.has_no_rule
        }
        name = Titled(craft.design.title, "" if report.legal else "Illegal")
        self._packs.setdefault(craft.pack.game, craft.pack)
        self._members.setdefault(craft.pack.game, []).append(_Member(name, craft.frame.label, figures))

    def sheet(self) -> Sheet:
        packs, count = self._packs.values(), sum(map(len, self._members.values()))
        subtitle = f"{count:,} design{'s' * (count != 1)}"
        subtitle += f", {self._copies} of each" if self._copies > 1 else ""
        tables = [self._table(pack.name, self._members[pack.game]) for pack in packs]
        return Sheet("Roster", subtitle, tables, [pack.trademark for pack in packs], kind="Roster")

    def _table(self, game: str, members: Sequence[_Member]) -> Table:
        labels = {key: figure.label for member in members for key, figure in member.figures.items()}
        keys, copies = [key for key in _TOTALLED if key in labels], self._copies
        rows: list[list[Cell]] = [
            [
                name,
                frame,
                copies,
                *(self._total([figures[key]]) if key in figures else "no rule" for key in keys),
            ]
            for name, frame, figures in members
        ]
        totals = [Titled(self._total([member.figures.get(key) for member in members]), "") for key in keys]
        rows.append([Titled("Total", ""), "", Titled(copies * len(members), ""), *totals])
        headings = ["Design", "Frame", "Number", *(labels[key] for key in keys)]
        return Table(game, headings, rows, wide=True)

    def _total(self, figures: Sequence[_Figure | None]) -> Text:
        known = [figure.measure for figure in figures if figure and figure.measure]
        if not known:
            return "not printed"
        total = Measure(exact_sum(measure.value for measure in known) * self._copies, known[0].unit)
        short = len(known) < len(figures) or any(figure and figure.at_least for figure in figures)
        return say("at least {}", total) if short else total
