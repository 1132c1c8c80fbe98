"""The Charts page shows where weight and money go, and whatever the design's game can sweep."""

from collections.abc import Iterator
from time import monotonic

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from ui.window.analysis.chart import Chart
from ui.window.controls.widgets import button, column, label, row, use_base_background
from ui.window.files.file_actions import FileActions
from ui.window.state.workspace import Workspace
from workbench.analysis.breakdown import breakdown
from workbench.analysis.sweeps import sweeps_of
from workbench.model.report import Report

BREAKDOWN = "Where it goes"
_HINT = "Point at the chart, or use the arrow keys, to read its figures."
_SLICE = 0.008  # seconds of work between events
_PAUSE = 30  # ms after an edit, which is painted first


class ChartsPage(QWidget):
    def __init__(self, workspace: Workspace, file_actions: FileActions) -> None:
        super().__init__()
        self._workspace, self._file_actions = workspace, file_actions
        self._wanted = BREAKDOWN  # it outlasts a design that has no such chart
        self._work: Iterator[None] = iter(())
        self._timer = QTimer(self, singleShot=True)
        self.kinds = QTabBar(drawBase=False, expanding=False, usesScrollButtons=False)
        self.kinds.setObjectName("pills")
        self.kinds.setAccessibleName("Chart")
        self.chart, self.readout = Chart(), label(wrap=True)
        self.readout.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 12)
        self.readout.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self.readout.setObjectName("readout")
        self.export = button("Save as PN&G…", self._ask_save)
        layout = column(self, row(self.kinds, None), margin=8, spacing=2)
        layout.addWidget(self.chart, 1)
        self.readout.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        layout.addWidget(row(self.readout, self.export))
        use_base_background(self)

        self.chart.readout_changed.connect(self.readout.setText)
        self.kinds.currentChanged.connect(self._choose)
        self._timer.timeout.connect(self._work_a_while)
        workspace.changed.connect(self._refresh)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh(0)

    def hideEvent(self, event: QHideEvent) -> None:
        self._timer.stop()

    def _choose(self, number: int) -> None:
        self._wanted = self.kinds.tabText(number)
        self._refresh(0)

    def _refresh(self, pause: int = _PAUSE) -> None:
        if self.isVisible():
            self._work = self._draw(self._workspace.report)
            self._timer.start(pause)

    def _work_a_while(self) -> None:
        end = monotonic() + _SLICE
        for _ in self._work:
            if monotonic() > end:
                self._timer.start(0)
                return

    def _draw(self, report: Report) -> Iterator[None]:
        sweeps, display = sweeps_of(report), self._workspace.display
        title = self._offer([BREAKDOWN, *sweeps])
        if title in sweeps:
            sweep, values = sweeps[title](report), []
            for position in sweep.positions:
                yield
                values.append(sweep.values(position))
            self.chart.show_sweep(sweep, values, report, display)
        else:
            self.chart.show_breakdown(breakdown(report), display)
        self.chart.heading.setText(f"{report.design.title[:100]}: {title.lower()}")
        self.chart.setAccessibleName(title)
        drawn = any(plot.isVisibleTo(self) for plot in self.chart.plots)
        self.readout.setText(_HINT)
        self.readout.setVisible(drawn)
        self.export.setEnabled(drawn)

    def _offer(self, titles: list[str]) -> str:
        title = self._wanted if self._wanted in titles else BREAKDOWN
        self.kinds.blockSignals(True)
        if titles != [self.kinds.tabText(number) for number in range(self.kinds.count())]:
            while self.kinds.count():
                self.kinds.removeTab(0)
            for each in titles:
                self.kinds.addTab(each)
        self.kinds.setCurrentIndex(titles.index(title))
        self.kinds.blockSignals(False)
        return title

    def _ask_save(self) -> None:
        name = f"{self._workspace.design.title} - {self.chart.accessibleName()}"
        self._file_actions.ask_save("Save chart", {".png": "Picture"}, name, self.chart.save)
