"""`Panes` places the main window's panels, and hides some to make way for a side tab or a comparison."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStatusBar, QWidget

from ui.window.controls.widgets import column, label, row, use_base_background
from ui.window.shell.layout import Splitter

_WIDEST_CATALOG, _WIDEST_STATS = 520, 420
_HINT = "  Double-click a part to fit it. Click a figure to see its working."
_LEGEND = "    † stand-in or unverified    * your own    ? not printed  "


class Panes(QWidget):
    def __init__(
        self,
        banner: QWidget,
        side_tabs: QWidget,
        inspector: QWidget,
        pages: QWidget,
        stats: QWidget,
        problems: QWidget,
        scenario: QWidget,
    ) -> None:
        super().__init__()
        down, across = Qt.Orientation.Vertical, Qt.Orientation.Horizontal
        side_tabs.setMinimumHeight(200)  # or the library's needs would bind the catalog too
        self._left = Splitter("left", down, (side_tabs, 62), (inspector, 38))
        self._left.setMinimumWidth(280)
        self._left.setMaximumWidth(_WIDEST_CATALOG)

        right = QWidget(minimumWidth=260, maximumWidth=_WIDEST_STATS)
        # In a tall window the spare room lies below the problems, not between them and the stats.
        rows = column(right, spacing=0)
        rows.addWidget(Splitter("right", down, (stats, 72), (problems, 28)), 1)
        rows.addStretch()
        use_base_background(right)

        layout = column(self, banner)
        self._across = Splitter("across", across, (self._left, 29), (pages, 50), (right, 21))
        layout.addWidget(self._across, 1)
        layout.addWidget(scenario, 1)
        scenario.hide()
        self._scenario = scenario
        layout.setContentsMargins(6, 2, 6, 0)
        self._design_panes = [inspector, pages, right]

    def fill_status_bar(self, bar: QStatusBar, stand_in: QWidget) -> None:
        hint, legend = label(_HINT, quiet=True), label(_LEGEND, quiet=True)
        bar.setSizeGripEnabled(False)
        bar.addWidget(row(hint))  # the bar shows and hides the row, and we the hint
        bar.addPermanentWidget(stand_in)
        bar.addPermanentWidget(legend)
        self._design_panes += [hint, stand_in, legend]

    def show_design_panes(self, shown: bool, is_scenario: bool) -> None:
        """Show or hide the design's panes. Without them, a scenario or the side tabs take the whole window."""
        self._scenario.setVisible(is_scenario)
        self._across.setVisible(not is_scenario)
        self._across.fold_last(False)
        self._left.setMaximumWidth(_WIDEST_CATALOG if shown else self.maximumWidth())
        for pane in self._design_panes:
            pane.setVisible(shown)

    def fold_stats(self, folded: bool) -> None:
        self._across.refresh()
        self._across.fold_last(folded)
