"""The problems panel says whether the design is legal, and lists its problems. Choosing one leads to its cause."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QListView, QListWidget, QListWidgetItem, QWidget

from ui.window.controls.icons import icon, verdict_look
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import column, debounce_timer, use_base_background
from ui.window.state.workspace import Workspace
from workbench.model.problems import Severity

_MOST_SHOWN = 100
_MARGIN, _SPACING = 8, 2


class ProblemsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self._badge, self.verdict = QLabel(), QLabel(textFormat=Qt.TextFormat.RichText)
        self.verdict.setFont(scaled_font(1.1, bold=True))
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setFrameShape(QFrame.Shape.NoFrame)
        self.list.setAccessibleName("Problems")
        self.list.setIconSize(QSize(16, 16))
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(1)
        head = QHBoxLayout()
        head.setContentsMargins(3, 0, 0, 0)
        head.addWidget(self._badge)
        head.addWidget(self.verdict, 1)
        column(self, self.list, margin=_MARGIN, spacing=_SPACING).insertLayout(0, head)
        use_base_background(self)

        # A new height repaints the whole column, so it waits until the edit itself is on screen.
        self._resizing = debounce_timer(self, 30, self._fit_height)
        self.list.itemClicked.connect(self._reveal)
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        report, theme = self._workspace.report, colours()
        rows = [(p.severity, self._workspace.display(p.message)) for p in report.problems[:_MOST_SHOWN]]
        if (rows, theme) == self._shown:
            return
        self._shown = (rows, theme)
        tints = {Severity.ERROR: theme.error, Severity.WARNING: theme.warning, Severity.NOTE: theme.quiet}
        self.list.clear()
        for severity, message in rows:
            item = QListWidgetItem(icon(severity, tints[severity]), message, self.list)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{severity}: {message}")
        errors = len(report.errors)
        verdict = report.verdict.label + f": {errors} to mend" * bool(errors)
        badge, tint = verdict_look(report.verdict)
        self.verdict.setText(f"<span style='color:{tint}'>{verdict}</span>")
        self._badge.setPixmap(icon(badge, tint).pixmap(20))
        if self.isVisible():
            self._resizing.start()
        else:
            self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._fit_height()

    def _fit_height(self) -> None:
        """Take no more height than the problems need, and leave the rest to the stats."""
        needed = max(self.verdict.sizeHint().height(), 20) + 2 * _MARGIN + _SPACING + 1
        needed += 2 * self.list.frameWidth()
        if count := self.list.count():
            self.list.doItemsLayout()
            first, last = (self.list.visualItemRect(self.list.item(row)) for row in (0, count - 1))
            needed += last.bottom() - first.top() + 4 * self.list.spacing()
        self.setMaximumHeight(needed)

    def _reveal(self) -> None:
        row = self.list.currentRow()
        if row >= 0 and (cause := self._workspace.report.problems[row].cause):
            self._workspace.reveal(cause)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._reveal()
        else:
            super().keyPressEvent(event)
