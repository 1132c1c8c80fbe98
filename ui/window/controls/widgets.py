"""Several panels use these small widgets and functions."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from html import escape
from typing import Generic, TypeAlias, TypeVar

from PySide6.QtCore import QEvent, QModelIndex, QObject, QPersistentModelIndex, Qt, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QKeySequence, QPalette, QShowEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QScrollArea,
    QTableView,
    QTreeView,
    QVBoxLayout,
    QWidget,
)

from catalog.parts import Origin
from ui.about import NAME
from ui.window.controls.theme import scaled_font

Index: TypeAlias = QModelIndex | QPersistentModelIndex
PageWidget = TypeVar("PageWidget", bound=QWidget)
_MOST_LINES = 10  # of a question; the rest are its details
PAUSE_MS = 100  # Work that can wait does so for this long, which outlasts the gaps in a drag or a held key.
ROOT = QModelIndex()
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter


def label(text: str = "", *, quiet: bool = False, wrap: bool = False) -> QLabel:
    """Return a label whose text is never taken for markup."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if quiet:
        made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return made


def heading(title: str) -> QLabel:
    made = label(title)
    made.setFont(scaled_font(bold=True))
    return made


def labelled(text: str, control: QWidget, *, spread: bool = False) -> QWidget:
    pair, caption = QWidget(), label(text, quiet=not spread, wrap=spread)
    control.setAccessibleName(text)
    row = QHBoxLayout(pair)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(5)
    row.addWidget(caption, int(spread))
    row.addWidget(control)
    return pair


def tooltip(*lines: str) -> str:
    """Return lines as escaped markup for a tooltip. Given plain text, Qt would guess whether it is markup."""
    return "".join(f"<div>{escape(line)}</div>" for line in lines if line)


def without_mnemonic(text: str) -> str:
    return text.replace("&", "&&")


def with_origin_mark(name: str, origins: Iterable[str]) -> str:
    """Return a name, with a small mark if its figures may not match the rulebook."""
    marks = {"*" if origin == Origin.CUSTOM else "†" for origin in origins if Origin(origin).needs_mark}
    return f"{name} {''.join(sorted(marks))}" if marks else name


def use_base_background(widget: QWidget) -> None:
    widget.setBackgroundRole(QPalette.ColorRole.Base)
    widget.setAutoFillBackground(True)


def column(parent: QWidget, *widgets: QWidget, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout(parent)
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for widget in widgets:
        layout.addWidget(widget)
    return layout


def row(*widgets: QWidget | None, spacing: int = 6) -> QWidget:
    """Return a widget that holds these widgets in a row. None adds a stretch."""
    made = QWidget()
    layout = QHBoxLayout(made)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    for widget in widgets:
        if widget:
            layout.addWidget(widget)
        else:
            layout.addStretch(1)
    return made


def search_box(prompt: str) -> QLineEdit:
    box = QLineEdit(placeholderText=prompt, clearButtonEnabled=True)
    box.setObjectName("search")  # where Find goes
    box.setAccessibleName(prompt)
    share_shortcuts(box)
    return box


def button(text: str, run: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.clicked.connect(lambda: run())
    return made


def ask(parent: QWidget | None, question: str, *answers: str) -> int | None:
    """Ask a question, and return the answer's index, or None for Cancel. With no answers, only show the message."""
    way_out = QMessageBox.StandardButton.Cancel if answers else QMessageBox.StandardButton.Ok
    lines = question.splitlines()
    shown = [line[:240] for line in lines[:_MOST_LINES]] + ["…"] * (len(lines) > _MOST_LINES)
    box = QMessageBox(QMessageBox.Icon.NoIcon, NAME, "\n".join(shown), way_out, parent)
    box.setDetailedText(question if shown != lines else "")
    box.setStyleSheet("QLabel#qt_msgbox_label { min-width: 32em }")
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.AcceptRole) for answer in answers]
    box.setDefaultButton(way_out)
    box.exec()
    box.deleteLater()
    return next((number for number, each in enumerate(buttons) if each is box.clickedButton()), None)


def announce(widget: QWidget, message: str) -> None:
    """Have a screen reader say a message, without moving the focus."""
    QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, message))


def name_table(table: QTableView | QTreeView, name: str) -> None:
    table.setAccessibleName(name)
    for header in table.findChildren(QHeaderView):
        header.setAccessibleName(
            f"{'Columns' if header.orientation() is Qt.Orientation.Horizontal else 'Rows'} of {name}"
        )


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(content)
    use_base_background(content)
    return area


def debounce_timer(owner: QObject, milliseconds: int, run: Callable[[], object]) -> QTimer:
    """Return a timer for work that can wait until an edit is on screen. Each start puts the work off again."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(run)
    return timer


@contextmanager
def layout_suspended(layout: QLayout) -> Iterator[None]:
    """Suspend a layout, and lay it out once at the end. Qt would lay the window out for each widget shown."""
    layout.setEnabled(False)
    try:
        yield
    finally:
        layout.setEnabled(True)
        layout.invalidate()
        widget = layout.parentWidget()
        while widget and widget.isVisible() and (outer := widget.layout()):
            outer.activate()  # now, or the window would be painted before the room has changed
            widget = widget.parentWidget()


def delete_widget(widget: QWidget) -> None:
    """Delete a widget in a way that is safe even from inside one of its own signals."""
    widget.blockSignals(True)
    widget.hide()
    widget.deleteLater()


class _ShortcutPasser(QObject):
    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        history = event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
        control = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        return history or (control and event.key() in (Qt.Key.Key_E, Qt.Key.Key_D))


def share_shortcuts(editor: QWidget) -> None:
    """Leave Undo and Redo to the window, and also Export and Duplicate, whose keys X11's editors take."""
    editor.installEventFilter(_ShortcutPasser(editor))


class LazyPage(QWidget, Generic[PageWidget]):
    """A lazy page builds its content, and imports the modules for it, when it is first shown."""

    def __init__(self, factory: Callable[[], PageWidget]) -> None:
        super().__init__()
        self._factory = factory
        self.page: PageWidget | None = None

    def built(self) -> PageWidget:
        if not self.page:
            self.page = self._factory()
            column(self, self.page)
            self.page.show()
        return self.page

    def showEvent(self, event: QShowEvent) -> None:
        self.built()
