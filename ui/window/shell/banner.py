"""The banner is a strip for messages that must be read. Unlike a dialog, it leaves the window usable."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from ui.window.controls.widgets import announce, button, delete_widget, label

_MOST_SHOWN = 4
_LONGEST = 420


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setAccessibleName("Messages")
        self.setVisible(False)
        self.messages: list[str] = []
        self.buttons: dict[str, QPushButton] = {}  # by their message
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(12, 4, 6, 4)
        self._row.addWidget(self._text, 1)
        self._row.addWidget(button("Dis&miss", self.dismiss))

    def show_message(self, message: str, offer: str = "", run: Callable[[], object] | None = None) -> None:
        """Show a message, with a button `offer` that calls `run`. Withdraw any message whose button reads the same."""
        if message in self.messages:
            return
        for earlier in [each for each, its in self.buttons.items() if its.text() == offer]:
            self.withdraw(earlier)
        self.messages.append(message)
        if run:
            self.buttons[message] = button(offer, partial(self._accept_offer, message, run))
            self._row.insertWidget(1, self.buttons[message])
        self._refresh()
        announce(self, message[:_LONGEST])

    def withdraw(self, message: str) -> None:
        if message in self.buttons:
            delete_widget(self.buttons.pop(message))
        self.messages = [each for each in self.messages if each != message]
        self._refresh()

    def dismiss(self) -> None:
        """Withdraw the messages on show. Any that had to wait come next."""
        for message in self._shown():
            self.withdraw(message)

    def _accept_offer(self, message: str, run: Callable[[], object]) -> None:
        self.withdraw(message)
        run()

    def _shown(self) -> list[str]:
        latest = self.messages[-_MOST_SHOWN:]
        return [each for each in self.messages if each in self.buttons or each in latest]

    def _refresh(self) -> None:
        lines = [each if len(each) <= _LONGEST else f"{each[:_LONGEST]}…" for each in self._shown()]
        if waiting := len(self.messages) - len(lines):
            lines.append(f"…and {waiting} more")
        self._text.setText("\n".join(lines))
        self.setVisible(bool(lines))
