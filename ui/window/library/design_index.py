"""The design index holds every design that the library's browser lists, both the user's and the stock ones."""

from collections.abc import Iterator, Sequence

from ui.window.library.library_model import STOCK
from ui.window.state.autosaver import Autosaver
from workbench.model.report import Report
from workbench.storage.library.listing import DesignSummary, summary
from workbench.storage.stock import stock_designs


class DesignIndex:
    def __init__(self, autosaver: Autosaver) -> None:
        self._autosaver = autosaver
        self.designs: list[DesignSummary] = []
        self.stock: dict[str, Report] = {}  # by key
        self._stock_listed: list[DesignSummary] = []

    def read(self) -> None:
        """Read the library's list again, and add the stock designs if they have been evaluated."""
        self.designs = []
        with self._autosaver.reporting("The library cannot be read"):
            self.designs = self._autosaver.library.listing()
        self.designs += self._stock_listed

    def add_stock(self) -> None:
        """Evaluate and list the stock designs, unless that is done already. This loads every game."""
        if not self.stock:
            reports = stock_designs(self._autosaver.workspace.catalog)
            self.stock = {f"{STOCK}{number}": report for number, report in enumerate(reports)}
            self._stock_listed = [DesignSummary(key, **summary(report)) for key, report in self.stock.items()]
            self.designs += self._stock_listed

    def forget_stock(self) -> None:
        self.stock, self._stock_listed = {}, []

    def report_of(self, listed: DesignSummary) -> Report | None:
        """Return a design's report. If the design is damaged, tell the user and return None."""
        with self._autosaver.reporting("A design was left out"):
            return self.stock.get(listed.key) or self._autosaver.library.load(listed.key).report
        return None

    def reports_of(self, designs: Sequence[DesignSummary]) -> Iterator[Report]:
        """Return an iterator of the designs' reports, which loads each only when its turn comes."""
        return filter(None, map(self.report_of, designs))
