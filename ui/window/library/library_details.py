"""The details pane shows the picture, name, tags, changes and revisions of what is selected in the library."""

from collections.abc import Sequence
from contextlib import suppress

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QListWidget, QListWidgetItem, QWidget

from catalog.display import join_text
from ui.drawing.canvas import Canvas
from ui.drawing.drawings import build_scene
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import button, column, debounce_timer, heading, label, tooltip
from ui.window.library.library_model import is_stock, when
from ui.window.state.autosaver import Autosaver
from workbench.analysis.revisions import changes_between
from workbench.model.report import Report
from workbench.scenarios.report import AnyReport, content_of
from workbench.storage.library.database import LibraryError
from workbench.storage.library.listing import DesignSummary, price_totals, read_tags, stored_stat

_NUMBER = Qt.ItemDataRole.UserRole
_MOST_DESCRIBED, _MOST_CHANGES = 200, 3


class Picture(QWidget):
    def __init__(self) -> None:
        super().__init__(minimumHeight=120, maximumHeight=120)
        self.report: Report | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours().ink.ground)
            if self.report:
                area = QRectF(self.rect()).adjusted(10, 8, -10, -8)
                build_scene(Canvas(area, colours().ink, thumbnail=True), self.report).paint(painter)


class Details(QWidget):
    def __init__(self, autosaver: Autosaver, actions: QWidget) -> None:
        super().__init__()
        self._autosaver = autosaver
        self._own: list[str] = []  # keys
        self._shared_tags: list[str] = []
        self.picture, self.about = Picture(), label(wrap=True)
        self.about.setMinimumWidth(1)
        self.name = QLineEdit(maxLength=200)
        self.name.setObjectName("name")
        self.name.setAccessibleName("The design's name")
        self.name.setFont(scaled_font(1.2, bold=True))
        self.tags = QLineEdit(placeholderText="Tags, with commas between")
        self.tags.setAccessibleName("Tags")
        self.revisions = QListWidget()
        self.revisions.setAccessibleName("Revisions")
        self.revisions.setWordWrap(True)
        self.revisions.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._described, self._describing = 0, debounce_timer(self, 5, self._describe_next)
        self.revisions.setFrameShape(QFrame.Shape.NoFrame)
        self.revisions.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.go_back = button("&Go back to this revision", self._go_back)
        self._history = QWidget()
        column(self._history, heading("Revisions"), self.revisions, self.go_back, spacing=4)
        layout = column(self, self.picture, self.name, self.about, self.tags, actions, spacing=8)
        layout.addWidget(self._history, 100)
        layout.addStretch(1)

        self.name.editingFinished.connect(self._rename)
        self.tags.editingFinished.connect(self._retag)
        self.revisions.currentRowChanged.connect(self._preview)
        self.revisions.itemActivated.connect(self._go_back)

    def show_designs(self, designs: Sequence[DesignSummary], stock: AnyReport | None) -> None:
        own = [each for each in designs if not is_stock(each)]
        self._own, one = [each.key for each in own], len(designs) == 1
        self.name.setText(designs[0].name if one else f"{len(designs):,} designs" if designs else "")
        self.name.setCursorPosition(0)
        self.name.setReadOnly(not (one and own))
        tags = [set(each.tags.splitlines()) for each in own]
        self._shared_tags = read_tags(set.intersection(*tags)) if tags else []
        self.tags.setText(", ".join(self._shared_tags))
        self.tags.setVisible(bool(own))
        self._history.setVisible(one and bool(own))
        self._show_report(
            stock, ["It is stock. Editing it makes a copy."] if stock else [] if one else self._totals(designs)
        )
        self.revisions.clear()
        if one and own:
            self._list_revisions()

    def _totals(self, designs: Sequence[DesignSummary]) -> list[str]:
        display = self._autosaver.workspace.display
        return [f"{game}: {display(join_text(sums, ' · '))}" for game, sums in price_totals(designs).items() if sums]

    def edit_name(self) -> None:
        self.name.setFocus()
        self.name.selectAll()

    def _list_revisions(self) -> None:
        display = self._autosaver.workspace.display
        with suppress(LibraryError):  # the preview names the fault
            for revision in self._autosaver.library.revisions(self._own[0]):
                stats = [stored_stat(revision.snapshot.get("stats"), key) for key in ("cost", "top_speed")]
                parts = [when(revision.saved_at, exact=True), *(each for each in stats if each != "–")]
                item = QListWidgetItem(display(join_text(parts, "  ·  ")), self.revisions)
                item.setData(_NUMBER, revision.number)
        self._described = 0
        self._describing.start()
        if self.revisions.count():
            self.revisions.setCurrentRow(0)
        else:
            self._preview(0)

    def _describe_next(self) -> None:
        """Add to one more revision what it changed. Each takes an evaluation, so they are done in idle moments."""
        row, library = self._described, self._autosaver.library
        if row + 1 >= min(self.revisions.count(), _MOST_DESCRIBED) or len(self._own) != 1:
            return
        item, earlier = self.revisions.item(row), self.revisions.item(row + 1)
        with suppress(LibraryError):  # the preview names the fault
            reports = (library.load(self._own[0], each.data(_NUMBER)).report for each in (earlier, item))
            changes = [self._autosaver.workspace.display(each) for each in changes_between(*reports)]
            more = "; …" * (len(changes) > _MOST_CHANGES)
            item.setText(f"{item.text()}\n{'; '.join(changes[:_MOST_CHANGES])[:200]}{more}")
            item.setToolTip(tooltip(*changes[:30]))
        self._described += 1
        self._describing.start()

    def _preview(self, row: int) -> None:
        self.go_back.setEnabled(row > 0)
        if row < 0 or len(self._own) != 1:
            return
        try:
            report, _, changes = self._autosaver.library.load(self._own[0], self._number if row else None)
        except LibraryError as error:
            self._show_report(None, [f"{error}."])
            return
        remarks = []
        if row:
            remarks.append(f"Then called “{content_of(report).title}”.")
        elif changes:
            remarks.append(f"Since you last saw it: {self._autosaver.workspace.display(join_text(changes, '; '))}.")
        self._show_report(report, remarks)

    def _show_report(self, report: AnyReport | None, remarks: list[str]) -> None:
        display = self._autosaver.workspace.display
        self.picture.report = report if isinstance(report, Report) else None
        self.picture.setVisible(isinstance(report, Report))
        self.picture.update()
        if report:
            verdict = f"Illegal: {display(report.errors[0].message)}" if report.errors else report.verdict.label
            if isinstance(report, Report):
                about = [f"{report.craft.pack.name} · {report.craft.frame.label} · {verdict}"]
                about += [f"{stat.label}: {display(stat.text)}" for stat in report.headline if not stat.has_no_rule]
            else:
                about = [f"{report.pack.name} · Scenario · {verdict}"]
                about += [f"{side.title}: {display(side.stats['units'].text)} in all" for side in report.sides]
            remarks = [*about, *remarks]
        self.about.setText("\n".join(remark[:400] for remark in remarks))

    @property
    def _number(self) -> int:
        return int(self.revisions.currentItem().data(_NUMBER))

    def _go_back(self) -> None:
        if self.revisions.currentRow() > 0:
            self._autosaver.go_back(self._own[0], self._number)

    def _rename(self) -> None:
        if self.name.isModified() and len(self._own) == 1:
            self.name.setModified(False)
            self._autosaver.rename(self._own[0], self.name.text())

    def _retag(self) -> None:
        """Save the typed tags. With several designs, the field has the tags that they share, and others stay."""
        tags = read_tags(self.tags.text().split(","))
        if self.tags.isModified() and tags != self._shared_tags:
            self.tags.setModified(False)
            with self._autosaver.reporting("Not tagged"):
                self._autosaver.library.retag(self._own, tags, self._shared_tags)
                self._autosaver.saved.emit()
