"""A print job holds what is asked for, and gives the sheets that it comes to, in order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from catalog.catalog import Catalog
from workbench.printing.blank import blank_sheet
from workbench.printing.counters import Counters
from workbench.printing.reference import reference
from workbench.printing.roster import Roster
from workbench.printing.scenario import numbered_units, referees_page, side_roster, unit_sheets
from workbench.printing.sheet import Sheet, record_sheet
from workbench.printing.worksheet import worksheet
from workbench.scenarios.report import AnyReport, ScenarioReport

Printable: TypeAlias = Sheet | Counters


@dataclass(frozen=True)
class PrintJob:
    catalog: Catalog = field(default_factory=Catalog)
    sheets: bool = True
    copies: int = 1  # This is for each record sheet, counter and blank sheet.
    worksheets: bool = False
    roster: bool = False
    counters: bool = False
    blanks: tuple[tuple[str, str], ...] = ()  # Each is a game and a frame.
    references: tuple[str, ...] = ()  # These are games.
    references_used: bool = False  # This adds those of the designs' games.
    side_rosters: bool = True
    side: int | None = None  # Of a scenario, only this side is printed.

    def contents(self, reports: Iterable[AnyReport]) -> Iterator[Printable | None]:
        """Read each report once, and keep none. None follows each design, to mark progress."""
        roster, counters = Roster(self.copies), Counters(self.catalog)
        numbers = range(1, self.copies + 1) if self.copies > 1 else [0]
        games: dict[str, None] = {}
        for report in reports:
            if isinstance(report, ScenarioReport):
                games[report.pack.game] = None
                yield from self._scenario(report, counters)
                yield None
                continue
            games[report.craft.pack.game] = None
            if self.sheets:
                sheet = record_sheet(report)
                yield from (replace(sheet, number=number) for number in numbers)
            if self.worksheets:
                yield worksheet(report)
            if self.roster:
                roster.add(report)
            if self.counters:
                counters.add(report, numbers)
            yield None
        if roster.has_members:
            yield roster.sheet()
        if counters.packs:
            yield counters
        for game, frame in self.blanks:
            sheet = blank_sheet(game, frame, self.catalog)
            yield from (replace(sheet, number=number) for number in numbers)
        for game in dict.fromkeys([*(games if self.references_used else ()), *self.references]):
            yield reference(game, self.catalog)

    def _scenario(self, report: ScenarioReport, counters: Counters) -> Iterator[Sheet]:
        sides = [number for number in range(len(report.sides)) if self.side in (None, number)]
        if self.side_rosters:
            yield from (side_roster(report, number) for number in sides)
        for unit in numbered_units(report):
            if unit.side not in sides:
                continue
            if self.sheets:
                yield from unit_sheets(report, unit)
            if self.worksheets:
                yield worksheet(unit.each.report)
            if self.counters:
                counters.add(unit.each.report, unit.numbers)
        if self.side is None and (self.references_used or report.pack.game in self.references):
            yield referees_page(report)
