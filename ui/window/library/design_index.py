"""Every design that the library's browser lists: the user's own, and the stock ones."""

from collections.abc import Iterator, Sequence

from ui.window.library.library_model import STOCK
from ui.window.state.autosaver import Keeper
from workbench.model.report import Report
from workbench.storage.library.listing import Listed, summary
from workbench.storage.stock import stock_designs


class Holdings:
    def __init__(self, keeper: Keeper) -> None:
        self._keeper = keeper
        self.designs: list[Listed] = []
        self.stock: dict[str, Report] = {}  # by key
        self._stock_listed: list[Listed] = []

    def read(self) -> None:
        """With the stock designs, if they have been worked out."""
        self.designs = []
        with self._keeper.reporting("The library cannot be read"):
            self.designs = self._keeper.library.listing()
        self.designs += self._stock_listed

    def add_stock(self) -> None:
        """It loads every game."""
        if not self.stock:
            reports = stock_designs(self._keeper.workspace.catalog)
            self.stock = {f"{STOCK}{number}": report for number, report in enumerate(reports)}
            self._stock_listed = [Listed(key, **summary(report)) for key, report in self.stock.items()]
            self.designs += self._stock_listed

    def forget_stock(self) -> None:
        self.stock, self._stock_listed = {}, []

    def report_of(self, listed: Listed) -> Report | None:
        """None for one that is damaged, of which the user is told."""
        with self._keeper.reporting("A design was left out"):
            return self.stock.get(listed.key) or self._keeper.library.load(listed.key).report
        return None

    def reports_of(self, designs: Sequence[Listed]) -> Iterator[Report]:
        """Each is read only when its turn comes."""
        return filter(None, map(self.report_of, designs))
