"""Every design that the library's browser lists: the user's own, and the stock ones."""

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
        """With the stock designs, if they have been worked out."""
        self.designs = []
        with self._autosaver.reporting("The library cannot be read"):
            self.designs = self._autosaver.library.listing()
        self.designs += self._stock_listed

    def add_stock(self) -> None:
        """It loads every game."""
        if not self.stock:
            reports = stock_designs(self._autosaver.workspace.catalog)
            self.stock = {f"{STOCK}{number}": report for number, report in enumerate(reports)}
            self._stock_listed = [DesignSummary(key, **summary(report)) for key, report in self.stock.items()]
            self.designs += self._stock_listed

    def forget_stock(self) -> None:
        self.stock, self._stock_listed = {}, []

    def report_of(self, listed: DesignSummary) -> Report | None:
        """None for one that is damaged, of which the user is told."""
        with self._autosaver.reporting("A design was left out"):
            return self.stock.get(listed.key) or self._autosaver.library.load(listed.key).report
        return None

    def reports_of(self, designs: Sequence[DesignSummary]) -> Iterator[Report]:
        """Each is read only when its turn comes."""
        return filter(None, map(self.report_of, designs))
