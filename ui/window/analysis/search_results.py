"""The optimiser's results are shown as a plot and a list, with what the chosen one would change, and Apply."""

from html import escape

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHBoxLayout, QTableView, QWidget

from catalog.display import capitalised
from ui.window.analysis.search_run import SearchRun
from ui.window.analysis.trade_off_views import ResultsModel, TradeOffPlot
from ui.window.controls.choice import ComboBox
from ui.window.controls.widgets import button, column, heading, label, labelled, name_table, row, scrolling
from ui.window.state.workspace import Workspace
from workbench.analysis.comparison import what_changes
from workbench.analysis.optimiser import label_of, unavailable_reason, unit_of
from workbench.analysis.search_space import Candidate, Criterion, search_space_of
from workbench.analysis.trade_offs import plot_criteria
from workbench.analysis.what_if import new_warnings
from workbench.model.evaluate import evaluate


class SearchResults(QWidget):
    def __init__(self, workspace: Workspace, run: SearchRun) -> None:
        super().__init__()
        self._workspace, self._run = workspace, run
        self._best: Candidate | None = None
        self._chosen: Candidate | None = None
        self._previewing = False
        self._wanted_up: Criterion | None = None
        self.plot, self.model, self.up, self.readout = (TradeOffPlot(), ResultsModel(), ComboBox(), label(quiet=True))
        self.readout.setMinimumWidth(1)
        self.readout.setTextFormat(Qt.TextFormat.RichText)  # for the colours of the key
        self.list = self._table()
        self.changes, self.apply = label(wrap=True), button("&Apply", self._apply)
        self.changes.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.changes.setMinimumWidth(1)
        side = QWidget()
        column(side, row(heading("What would change"), None, self.apply), scrolling(self.changes), spacing=3)
        lower = QHBoxLayout()
        lower.setSpacing(14)
        lower.addWidget(self.list, 60)
        lower.addWidget(side, 40)
        layout = column(self, spacing=4)
        layout.addWidget(self.plot, 62)
        layout.addWidget(row(self.readout, None, labelled("Plot", self.up)))
        layout.addLayout(lower, 38)

        self.plot.picked.connect(self.choose)
        self.plot.dot_hovered.connect(self._read_out)
        self.up.activated.connect(self._turn_plot)
        self.list.selectionModel().currentRowChanged.connect(self._on_row)
        self.list.clicked.connect(self._on_row)

    def _table(self) -> QTableView:
        table = QTableView(showGrid=False, wordWrap=False)
        name_table(table, "Designs found")
        table.setModel(self.model)
        table.setAlternatingRowColors(True)
        table.setTabKeyNavigation(False)
        table.setFrameShape(QFrame.Shape.NoFrame)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().setResizeContentsPrecision(30)
        table.horizontalHeader().setHighlightSections(False)
        return table

    def refresh(self, best: Candidate) -> None:
        report, scroll = self._workspace.report, self.list.verticalScrollBar()
        others = [found for _, found in sorted(self._run.front.items()) if found.scores != best.scores]
        fresh, self._best = best is not self._best, best
        chosen, scrolled = best if fresh else self._chosen, scroll.value()
        if chosen and chosen is not best and not any(each is chosen for each in others):
            others.append(chosen)  # beaten since, but it must not change under the user's hand
        units = {
            criterion: unit_of(report, criterion)
            for criterion in Criterion
            if not unavailable_reason(report, criterion)
        }
        self.model.show(
            [best, *others], units, {each: label_of(report, each) for each in units}, self._workspace.display
        )
        self.list.resizeColumnsToContents()

        _, speed, third = plot_criteria(report)
        varies = len({each.scores[third] for each in self.model.candidates}) > 1
        usual = third if varies else speed
        up = self._wanted_up if self._wanted_up in (speed, third) else usual
        self.up.offer({criterion: capitalised(label_of(report, criterion)) for criterion in (third, speed)}, up)
        space = search_space_of(report)
        assert space
        present = {criterion: space.read(report, criterion) for criterion in units}
        self.plot.show_results(self.model, present, up, speed if up is third else third)
        self._read_out(-1)
        self.choose(next((number for number, each in enumerate(self.model.candidates) if each is chosen), -1))
        if not fresh:
            scroll.setValue(scrolled)

    def _turn_plot(self) -> None:
        self._wanted_up = self.up.value
        if self._best:
            self.refresh(self._best)

    def choose(self, number: int) -> None:
        """Select the result with this number, or none if it is -1."""
        self.list.setCurrentIndex(self.model.index(number, 0))
        if number < 0:
            self._on_row(QModelIndex())

    def hideEvent(self, event: QHideEvent) -> None:
        self._end_preview()

    def _on_row(self, index: QModelIndex) -> None:
        workspace = self._workspace
        self._chosen = self.model.candidates[index.row()] if index.isValid() else None
        self.plot.circle(index.row())
        said, changes = "Click a dot, or a row, to preview it.", []
        if not self._run.may_apply:
            said = "These results are for the design as it was."
        elif self._chosen:
            report = evaluate(self._run.design_of(self._chosen), workspace.catalog)
            changes = [workspace.display(each) for each in what_changes(workspace.report, report)]
            warnings = [f"⚠ {workspace.display(each)}" for each in new_warnings(workspace.report, report)]
            said = "\n".join(warnings + changes) or "Nothing: this is the present design."
        self.changes.setText(said)
        self.apply.setEnabled(bool(changes))
        if changes:
            self._previewing = True
            workspace.hold_preview(report)
        else:
            self._end_preview()

    def _end_preview(self) -> None:
        if self._previewing:
            self._previewing = False
            self._workspace.hold_preview(None)

    def _read_out(self, number: int) -> None:
        model = self.model
        scores = (f"{model.labels[each]} {model.text(model.candidates[number], each)}" for each in model.units)
        self.readout.setText(escape(" · ".join(scores)) if number >= 0 else self.plot.key)

    def _apply(self) -> None:
        if self._chosen:
            self.list.setFocus()
            self._run.apply(self._chosen)
