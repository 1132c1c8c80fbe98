"""Work that follows an edit must not hold up the edit's repaint."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer


class IdleTimer(QTimer):
    """This single-shot timer can let a repaint go first. Qt may run a timer that is due before a waiting repaint."""

    def __init__(self, owner: QObject, run: Callable[[], object]) -> None:
        super().__init__(owner, singleShot=True)
        self._run, self._repaint_first = run, False
        self.timeout.connect(self._on_timeout)

    def start_after_repaint(self, milliseconds: int = 0) -> None:
        self._repaint_first = True
        self.start(milliseconds)

    def _on_timeout(self) -> None:
        if self._repaint_first:
            self._repaint_first = False
            self.start(0)
        else:
            self._run()
