"""On the Optimise page, the user starts a search, watches the trade-offs come in, and previews or applies one."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QProgressBar, QPushButton, QSizePolicy, QWidget

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from ui.window.analysis.search_form import SearchForm
from ui.window.analysis.search_results import SearchResults
from ui.window.analysis.search_run import SearchRun
from ui.window.controls.widgets import button, column, delete_widget, label, row, use_base_background
from ui.window.state.workspace import Workspace
from workbench.analysis.optimiser import Infeasible, label_of, unavailable_reason, unit_of
from workbench.analysis.search_space import Candidate, Criterion, Limits
from workbench.analysis.trade_offs import plot_criteria
from workbench.analysis.worker import SearchFailed

_ABOUT = (
    "The limits start at this design's own figures and its budget. Change or clear any, then Search.\n\n"
    "The payload, the kind of craft, the armour type and the rulings stay. The hull, plant and armour are "
    "chosen. Nothing changes until you apply a result."
)


class OptimisePage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.run, self.form = SearchRun(workspace, self), SearchForm(workspace)
        self.results = SearchResults(workspace, self.run)
        self.search, self.cancel = button("&Search", self._start), button("&Cancel", self.run.cancel)
        self.search.setDefault(True)
        self.progress = QProgressBar(textVisible=False)
        self.progress.setFixedHeight(4)
        self.progress.setAccessibleName("Progress of the search")
        kept = self.progress.sizePolicy()
        kept.setRetainSizeWhenHidden(True)
        self.progress.setSizePolicy(kept)
        self.status, self.message = label(wrap=True), label(wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.remedies: list[QPushButton] = []
        self._notice = QWidget()
        self._notice_layout = column(self._notice, self.message, margin=30, spacing=10)
        self._notice_layout.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        buttons = QWidget()
        column(buttons, label(), row(self.search, self.cancel), spacing=1).addStretch()
        self.form.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self._top = row(self.form, buttons)
        layout = column(self, self._top, self.progress, self.status, margin=10, spacing=5)
        layout.addWidget(self.results, 1)
        layout.addWidget(self._notice, 1)
        use_base_background(self)

        workspace.changed.connect(self._refresh)
        self.run.progressed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        if plot_criteria(self._workspace.report) and not self.run.running:
            with suppress(OSError):  # a search will say so
                self.run.warm_up()

    def hideEvent(self, event: QHideEvent) -> None:
        if not self.run.running:
            self.run.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entered = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if entered and self.form.isAncestorOf(self.focusWidget()):
            self._start()
        elif event.key() == Qt.Key.Key_Escape and self.run.running:
            self.run.cancel()
        elif event.key() == Qt.Key.Key_Escape:
            self.results.choose(-1)
        else:
            super().keyPressEvent(event)

    def _start(self) -> None:
        self.run.start(self.form.goal.value, self.form.limits)

    def _relax(self, remedy: Limits) -> None:
        self.form.relax(remedy)
        self._start()

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        run, report = self.run, self._workspace.report
        possible = bool(plot_criteria(report))
        if possible:
            self.form.refresh()
        answer = run.answer if possible and run.is_current else None
        running, found = run.running and run.is_current, isinstance(answer, Candidate)
        self._top.setVisible(possible)
        self.cancel.setEnabled(run.running)
        self.progress.setVisible(running)
        self.progress.setValue(round(5 + 95 * run.done))
        self.status.setVisible(found)
        self._notice.setVisible(not found)
        self.results.setVisible(found)
        self._offer_remedies(answer.remedies if isinstance(answer, Infeasible) and run.may_apply else ())
        message: Text = "Searching…" if running else _ABOUT
        if not possible:
            reason = next(filter(None, (unavailable_reason(report, criterion) for criterion in Criterion)))
            message = f"There is nothing to optimise here.\n\n{reason}."
        elif isinstance(answer, Candidate):
            self.results.refresh(answer)
            self.status.setText(self._status())
        elif isinstance(answer, SearchFailed):
            message = phrase("The search stopped: {}.", answer.reason)
        elif answer and run.may_apply:
            message = answer.reason
        self.message.setText(self._workspace.display(message)[:1200])

    def _status(self) -> str:
        run = self.run
        if not run.may_apply:
            return "The design has changed since this search. Search again, or undo, to apply a result."
        count, third = (
            self._workspace.display.number(len(run.front)),
            label_of(self._workspace.report, plot_criteria(self._workspace.report)[2]),
        )
        best = f"★ is the {run.goal}."
        if run.running:
            return f"{best} Looking for trade-offs: {count} so far."
        if run.done < 1:
            return f"{best} Cancelled with {count} trade-offs found, some of which may be beaten."
        return f"{best} Trade-offs between cost, speed and {third}: {count}."

    def _offer_remedies(self, remedies: tuple[Limits, ...]) -> None:
        for old in self.remedies:
            delete_widget(old)
        self.remedies, report = [], self._workspace.report
        for remedy in remedies:
            changes = [
                phrase("{} {}", label_of(report, criterion), Measure(value, unit_of(report, criterion)))
                for criterion, value in remedy.items()
            ]
            text = self._workspace.display(phrase("Search with {}", join_text(changes, " and ")))
            self.remedies.append(button(text, partial(self._relax, remedy)))
            self._notice_layout.addWidget(self.remedies[-1], 0, Qt.AlignmentFlag.AlignHCenter)
