"""A strip for messages that must be read. Unlike a dialog, it leaves the window usable."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton, QSizePolicy

from ui.window.widgets import label

_MOST_SHOWN = 5


class Banner(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("banner")
        self.setVisible(False)
        self.messages: list[str] = []
        self._text = label(wrap=True)
        self._text.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._text.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        dismiss = QPushButton("Dis&miss")
        dismiss.clicked.connect(self.dismiss)
        row = QHBoxLayout(self)
        row.setContentsMargins(12, 4, 6, 4)
        row.addWidget(self._text, 1)
        row.addWidget(dismiss)

    def say(self, message: str) -> None:
        if message not in self.messages:
            self.messages.append(message)
        earlier = len(self.messages) - _MOST_SHOWN
        self._text.setText(
            "\n".join(self.messages[-_MOST_SHOWN:]) + (f"\n…and {earlier} more" * (earlier > 0))
        )
        self.show()

    def dismiss(self) -> None:
        self.messages.clear()
        self.hide()
