"""The problems panel says whether the design is legal, and lists its problems with their causes and remedies."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFont, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QListView, QListWidget, QListWidgetItem, QWidget

from ui.window.controls.icons import icon, verdict_look
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import PAUSE_MS, column, debounce_timer, use_base_background
from ui.window.state.workspace import Workspace
from workbench.model.problems import Severity

_MOST_SHOWN, _MOST_REMEDIES = 100, 8
_PROBLEM, _IS_REMEDY = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1
_MARGIN, _SPACING = 8, 2
_MOST_OF_WINDOW = 0.38
_NEW_PROBLEM_MS = 30


def _remedy_item(label: str, problem_number: int) -> QListWidgetItem:
    item, font = QListWidgetItem(icon("remedy", colours().accent), label), QFont()
    font.setUnderline(True)
    item.setFont(font)
    item.setForeground(QColor(colours().accent))
    item.setToolTip("Click to make this change. Undo takes it back.")
    item.setData(Qt.ItemDataRole.AccessibleTextRole, f"remedy: {label}")
    item.setData(_PROBLEM, problem_number)
    item.setData(_IS_REMEDY, True)
    return item


class ProblemsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self._rows: list[QListWidgetItem] = []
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

        # Remedies take time to find, and a new height repaints the column, so both wait until the edit is on screen.
        self._settling = debounce_timer(self, PAUSE_MS, self._show_remedies)
        self.list.itemClicked.connect(self._choose)
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        report, theme = self._workspace.report, colours()
        problems = report.problems[:_MOST_SHOWN]
        # While only their numbers change, the problems keep their rows, and so the remedies do not flicker.
        kinds = [(each.severity, each.code, each.cause) for each in problems], theme
        if is_new := kinds != self._shown:
            self._shown = kinds
            tints = {Severity.ERROR: theme.error, Severity.WARNING: theme.warning, Severity.NOTE: theme.quiet}
            self.list.clear()
            self._rows = [
                QListWidgetItem(icon(each.severity, tints[each.severity]), "", self.list) for each in problems
            ]
        for number, (item, problem) in enumerate(zip(self._rows, problems, strict=True)):
            item.setText(message := self._workspace.display(problem.message))
            item.setData(_PROBLEM, number)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{problem.severity}: {message}")
        errors = len(report.errors)
        verdict = report.verdict.label + f": {errors} to mend" * bool(errors)
        badge, tint = verdict_look(report.verdict)
        if (text := f"<span style='color:{tint}'>{verdict}</span>") != self.verdict.text():
            self.verdict.setText(text)
            self._badge.setPixmap(icon(badge, tint).pixmap(20))
        if self.isVisible():
            self._settling.start(_NEW_PROBLEM_MS if is_new else PAUSE_MS)
        else:
            self._show_remedies()

    def _show_remedies(self) -> None:
        """Put each remedy under the first problem that it mends."""
        workspace, offered = self._workspace, dict[str, int]()
        mendable = [(number, each.remedy) for number, each in enumerate(workspace.report.problems) if each.remedy]
        for number, find in mendable[:_MOST_REMEDIES]:
            if number < _MOST_SHOWN and (remedy := find()):
                offered.setdefault(workspace.display(remedy.label), number)
        shown = [item for item in map(self.list.item, range(self.list.count())) if item.data(_IS_REMEDY)]
        if [(item.text(), item.data(_PROBLEM)) for item in shown] != list(offered.items()):
            for item in shown:
                self.list.takeItem(self.list.row(item))
            for label, number in reversed(offered.items()):
                self.list.insertItem(number + 1, _remedy_item(label, number))
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self.list.doItemsLayout()
            self._fit_height()

    def _fit_height(self) -> None:
        """Take the height that the problems need, within reason, and leave the rest to the stats."""
        needed = max(self.verdict.sizeHint().height(), 20) + 2 * _MARGIN + _SPACING + 1
        needed += 2 * self.list.frameWidth()
        if count := self.list.count():
            # While the list has no room, Qt places the rows as if none wrapped, but their heights are right.
            needed += sum(self.list.visualItemRect(self.list.item(row)).height() for row in range(count))
            needed += 2 * (count + 1) * self.list.spacing() - 1
        self.setMaximumHeight(needed)
        self.setMinimumHeight(min(needed, round(self.window().height() * _MOST_OF_WINDOW)))

    def _choose(self) -> None:
        if not (item := self.list.currentItem()):
            return
        problem = self._workspace.report.problems[item.data(_PROBLEM)]
        if item.data(_IS_REMEDY):
            self._workspace.apply_remedy(problem)
        elif problem.cause:
            self._workspace.reveal(problem.cause)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)
