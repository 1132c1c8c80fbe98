"""These fields edit a user's own words at each keystroke, and leave Undo to the window."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit

from ui.window.controls.theme import scaled_font
from ui.window.controls.widgets import share_shortcuts


class TextField(QLineEdit):
    def __init__(self, name: str, prompt: str = "") -> None:
        super().__init__(placeholderText=prompt)
        self.setAccessibleName(name)
        share_shortcuts(self)

    def show_text(self, text: str) -> None:
        if text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


def title_field(name: str, size: float) -> TextField:
    field = TextField(name)
    field.setObjectName("name")
    field.setFont(scaled_font(size, bold=True))
    return field


class NotesField(QPlainTextEdit):
    typed = Signal(str)

    def __init__(self, prompt: str) -> None:
        super().__init__(tabChangesFocus=True, undoRedoEnabled=False, placeholderText=prompt)
        self.setAccessibleName("Notes")
        share_shortcuts(self)
        self._shown = ""
        self.textChanged.connect(self._on_typed)

    def show_text(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            self.blockSignals(True)
            self.setPlainText(text)
            self.blockSignals(False)

    def _on_typed(self) -> None:
        # toPlainText would make ordinary spaces of no-break ones.
        raw = self.document().toRawText()
        self._shown = raw.replace("\N{PARAGRAPH SEPARATOR}", "\n").replace("\N{LINE SEPARATOR}", "\n")
        self.typed.emit(self._shown)
