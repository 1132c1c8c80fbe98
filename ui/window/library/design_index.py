"""The design index holds every design that the library's browser lists, both the user's and the stock ones."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from catalog.packs import games, stock_files
from ui.window.library.library_model import STOCK
from ui.window.state.autosaver import Autosaver
from workbench.scenarios.report import AnyReport
from workbench.storage.library.database import LibraryError
from workbench.storage.library.listing import SCENARIO, DesignSummary, summary
from workbench.storage.stock import open_shipped, stock_scenario


class DesignIndex:
    def __init__(self, autosaver: Autosaver) -> None:
        self._autosaver = autosaver
        self._stocked: set[str] = set()  # games
        self.designs: list[DesignSummary] = []
        self.stock: dict[str, AnyReport] = {}  # by key
        self._stock_listed: list[DesignSummary] = []

    def read(self) -> None:
        """Read the library's list again, and add the stock designs if they have been evaluated."""
        self.designs = []
        with self._autosaver.reporting("The library cannot be read"):
            library = self._autosaver.library
            self.designs = library.listing()
            if any(each.kind == SCENARIO for each in self.designs) and (stale := library.stale(SCENARIO)):
                with suppress(LibraryError):  # a library that cannot be written is still listed
                    library.review(stale)
                self.designs = library.listing()
        self.designs += self._stock_listed

    def add_stock(self, only_game: str = "") -> None:
        """Evaluate and list what is stock, unless that is done already. This loads the games' rules."""
        catalog = self._autosaver.workspace.catalog
        for game in (only_game,) if only_game else games():
            if game not in self._stocked:
                self._stocked.add(game)
                designs = (open_shipped(path, catalog) for path in stock_files(game))
                reports: list[AnyReport] = [*designs, stock_scenario(game, catalog)]
                added = {f"{STOCK}{game}/{number}": report for number, report in enumerate(reports)}
                listed = [DesignSummary(key, **summary(report)) for key, report in added.items()]
                self.stock |= added
                self._stock_listed += listed
                self.designs += listed

    def forget_stock(self) -> None:
        self.stock, self._stock_listed, self._stocked = {}, [], set()

    def report_of(self, listed: DesignSummary) -> AnyReport | None:
        """Return a design's report. If the design is damaged, tell the user and return None."""
        with self._autosaver.reporting("A design was left out"):
            return self.stock.get(listed.key) or self._autosaver.library.load(listed.key).report
        return None

    def reports_of(self, designs: Sequence[DesignSummary]) -> Iterator[AnyReport]:
        """Return an iterator of the designs' reports, which loads each only when its turn comes."""
        return filter(None, map(self.report_of, designs))
