"""A print job holds what is asked for, and gives the sheets that it comes to, in order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from catalog.catalog import Catalog
from workbench.model.report import Report
from workbench.printing.blank import blank_sheet
from workbench.printing.counters import Counters
from workbench.printing.reference import reference
from workbench.printing.roster import Roster
from workbench.printing.sheet import Sheet, record_sheet
from workbench.printing.worksheet import worksheet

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

    def contents(self, reports: Iterable[Report]) -> Iterator[Printable | None]:
        """Read each report once, and keep none. None follows each design, to mark progress."""
        roster, counters = Roster(self.copies), Counters(self.catalog)
        numbers = range(1, self.copies + 1) if self.copies > 1 else [0]
        games: dict[str, None] = {}
        for report in reports:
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
        if self.roster and games:
            yield roster.sheet()
        if counters.packs:
            yield counters
        for game, frame in self.blanks:
            sheet = blank_sheet(game, frame, self.catalog)
            yield from (replace(sheet, number=number) for number in numbers)
        for game in dict.fromkeys([*(games if self.references_used else ()), *self.references]):
            yield reference(game, self.catalog)
