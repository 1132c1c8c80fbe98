"""The Compare page shows two to six designs, from the tabs or the library, as they stand now."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QSizePolicy, QWidget

from ui.window.analysis.compare_table import CompareTable
from ui.window.controls.choice import ComboBox
from ui.window.controls.flow import FlowLayout
from ui.window.controls.widgets import (
    button,
    column,
    debounce_timer,
    delete_widget,
    label,
    labelled,
    row,
    use_base_background,
    without_mnemonic,
)
from ui.window.library.library_model import STOCK
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import Document
from workbench.analysis.comparison import FEWEST, MOST, bill_columns, compare
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.storage.library.database import LibraryError

_TOO_FEW = (
    "Tick two to six designs to see them side by side.\nOpen another, or select some in the library and choose Compare."
)
_LEGEND = "Against the first:  ▲ more   ▼ less   ≠ different."
_ACROSS_GAMES = "  Speed, depth and weight are converted; money is not."


@dataclass(eq=False)
class _ComparedDesign:
    report: Report
    box: QCheckBox
    key: str = ""  # if it came from the library, and so stays when its tab closes
    document: Document | None = None


class ComparePage(QWidget):
    def __init__(self, autosaver: Autosaver, browse: Callable[[], object]) -> None:
        """Build the page. It calls `browse` to show the library."""
        super().__init__()
        self._autosaver, self._workspace = autosaver, autosaver.workspace
        self._compared: list[_ComparedDesign] = []
        self._library_changed = False
        self._started_from: Document | None = None
        self._timer = debounce_timer(self, 30, self._refresh)  # an edit is painted first
        self.table, self.legend, self.empty = CompareTable(), label(quiet=True), label(_TOO_FEW, quiet=True)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.legend.setMinimumWidth(1)
        self.only_differences, self.bill_column = QCheckBox("&Only differences"), ComboBox()
        self._boxes = QWidget()
        self._flow = FlowLayout(self._boxes)
        self.browse = button("From the &library…", browse)
        self._tools = row(self.legend, None, self.only_differences, labelled("Bill", self.bill_column), spacing=12)
        top = row(self._boxes, self.browse)
        self._boxes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        layout = column(self, top, margin=8, spacing=8)
        layout.addWidget(self.table, 1)
        layout.addWidget(self.empty, 1)
        layout.addWidget(self._tools)
        use_base_background(self)

        workspace = self._workspace
        for signal in (workspace.changed, workspace.edited, workspace.documents_changed):
            signal.connect(self._refresh_soon)
        for signal in (autosaver.saved, workspace.catalog_changed):
            signal.connect(self._note_library_change)
        self.only_differences.toggled.connect(self._refresh)
        self.bill_column.activated.connect(self._refresh)
        self.table.heads.sectionClicked.connect(self._put_first)
        self.table.cellActivated.connect(lambda _, section: self._put_first(section))

    @property
    def boxes(self) -> list[QCheckBox]:
        return [each.box for each in self._compared]

    @property
    def _ticked(self) -> list[_ComparedDesign]:
        return [each for each in self._compared if each.box.isChecked()]

    def take(self, reports: Mapping[str, Report]) -> None:
        """Compare these designs and no others. `reports` is keyed by their keys in the library."""
        for compared in list(self._compared):
            self._drop(compared)
        for key, report in reports.items():
            self._add(report, ticked=True).key = key
        self._started_from = self._workspace.current
        self._follow_tabs()
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        if self._started_from is not self._workspace.current:
            self._follow_tabs()
            self._start_from(self._workspace.current)
        self._refresh()

    def _note_library_change(self) -> None:
        self._library_changed = True
        self._refresh_soon()

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._timer.start()

    def _add(self, report: Report, *, ticked: bool) -> _ComparedDesign:
        self._compared.append(compared := _ComparedDesign(report, QCheckBox()))
        compared.box.setChecked(ticked)
        compared.box.clicked.connect(self._refresh)
        self._flow.addWidget(compared.box)
        return compared

    def _drop(self, compared: _ComparedDesign) -> None:
        self._compared.remove(compared)
        delete_widget(compared.box)

    def _follow_tabs(self) -> None:
        documents = self._workspace.documents
        for compared in list(self._compared):
            if compared.document and compared.document not in documents:
                compared.document, self._library_changed = None, True
                if not compared.key:
                    self._drop(compared)
        for document in documents:
            known = self._compared_for(document)
            compared = known or self._add(document.report, ticked=False)
            compared.document, compared.report = document, document.report
            if compared.key and document.key:
                compared.key = document.key  # an edited stock design is a copy

    def _start_from(self, present: Document) -> None:
        """Compare the present design with the others of its game, unless it is being compared already."""
        self._started_from = present
        is_ticked = any(each.document is present for each in self._ticked) and len(self._ticked) >= FEWEST
        if not is_ticked:
            self._compared.sort(key=lambda each: each.document is not present)
            alike = [each for each in self._compared if each.report.design.game == present.design.game]
            chosen = (alike if len(alike) >= FEWEST else self._compared)[:MOST]
            for each in self._compared:
                each.box.setChecked(each in chosen)

    def _compared_for(self, document: Document) -> _ComparedDesign | None:
        def stands_for(each: _ComparedDesign) -> bool:
            return each.key == document.key if document.key else each.report.design == document.design

        bound = (each for each in self._compared if each.document is document)
        free = (each for each in self._compared if not each.document and stands_for(each))
        return next(bound, None) or next(free, None)

    def _follow_library(self) -> None:
        self._library_changed = False
        for compared in [each for each in self._compared if not each.document]:
            try:
                if compared.key.startswith(STOCK):
                    compared.report = evaluate(compared.report.design, self._workspace.catalog)
                else:
                    compared.report = self._autosaver.library.load_design(compared.key)
            except LibraryError:  # deleted for good
                self._drop(compared)

    def _put_first(self, section: int) -> None:
        if section > 1:
            compared = self._ticked[section - 1]
            self._compared.remove(compared)
            self._compared.insert(0, compared)
            self._refresh()

    def _refresh(self) -> None:
        self._timer.stop()
        if not self.isVisible():
            return
        self._follow_tabs()
        # A selection from the library stays for as long as the page does.
        if self._started_from is not self._workspace.current and not any(each.key for each in self._ticked):
            self._start_from(self._workspace.current)
        if self._library_changed:
            self._follow_library()
        reports = [each.report for each in self._ticked]
        for each in self._compared:
            title = self.fontMetrics().elidedText(each.report.design.title, Qt.TextElideMode.ElideRight, 170)
            each.box.setText(without_mnemonic(title))
            each.box.setEnabled(each.box.isChecked() or len(reports) < MOST)
        enough = len(reports) >= FEWEST
        for widget in (self.table, self._tools):
            widget.setVisible(enough)
        self.empty.setVisible(not enough)
        if enough:
            self._show(reports)

    def _show(self, reports: list[Report]) -> None:
        columns = bill_columns(reports)
        chosen = self.bill_column.value if self.bill_column.count() else None
        self.bill_column.offer(columns, chosen if chosen in columns else next(iter(columns)))
        sections = compare(reports, self.bill_column.value, self._workspace.display)
        if self.only_differences.isChecked():
            sections = {title: [each for each in rows if each.differs] for title, rows in sections.items()}
            sections = {title: rows for title, rows in sections.items() if rows} or {"No differences": []}
        self.table.show_rows(reports, sections, self._workspace.display)
        self.legend.setText(_LEGEND + _ACROSS_GAMES * (len({each.design.game for each in reports}) > 1))
