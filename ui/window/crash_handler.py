"""The crash handler saves the user's work after an unexpected error in the window, or a signal to stop."""

import signal
import socket
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import TracebackType

from PySide6.QtCore import QObject, QSocketNotifier, QTimer
from PySide6.QtWidgets import QApplication

from ui.cli.common import print_error, signal_exit_status
from ui.window.controls.widgets import ask
from ui.window.main_window import MainWindow
from ui.window.state.autosaver import Autosaver
from workbench.formats.files import FileError
from workbench.storage.home import rescue_folders

_STOPPING = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, name)]


def _log(error: BaseException) -> str:
    from ui.error_log import log_error

    return log_error(error)


def _save(autosaver: Autosaver) -> str:
    """Save the open designs to the library or, failing that, as files. Return a sentence that says which."""
    try:
        if autosaver.save():
            return "Your open designs are saved."
    except Exception as error:
        _log(error)
    try:
        if not any(map(autosaver.has_unwritten_changes, autosaver.unsaved)):
            return "Your open designs are saved."
        for folder in rescue_folders():
            with suppress(FileError):
                autosaver.write_files(folder)
                return f"The library could not be written, so your changes are saved as files in {folder}."
    except Exception as error:
        _log(error)
    return "Your latest changes could not be saved."


class CrashHandler(QObject):
    """This context manager catches every error that escapes from a slot, an event or a timer."""

    def __init__(self, *, with_dialog: bool = True) -> None:
        super().__init__()
        self.window: MainWindow | None = None
        self.faults: set[object] = set()
        self._with_dialog, self._telling = with_dialog, False

    def __enter__(self) -> "CrashHandler":
        self._earlier_hook, sys.excepthook = sys.excepthook, self._catch
        return self

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        sys.excepthook = self._earlier_hook
        # Started from an icon, the program has no terminal in which to say why it never opened.
        if isinstance(error, Exception) and self._with_dialog and not self.window:
            from ui.error_log import log_file

            ask(None, f"An unexpected error stopped the program from starting.\n\nSee {log_file()}")

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        fault = (kind, *[(frame.f_code, line) for frame, line in traceback.walk_tb(trace)][-1:])
        # A painter that the traceback kept alive would crash Qt when the paint event ends.
        traceback.clear_frames(trace)
        if fault in self.faults:
            if self.window:
                self.window.workspace.status_message.emit("The same unexpected error happened again.")
            return
        self.faults.add(fault)
        details = _log(error)
        print_error(f"an unexpected error: {error!r:.200}. {details}")
        if self._with_dialog and not self._telling:
            self._telling = True
            # The dialog waits, since this may be the middle of a paint event or of a save.
            QTimer.singleShot(0, self, lambda: self._tell(details))

    def _tell(self, details: str) -> None:
        saved = _save(self.window.autosaver) if self.window else ""
        message = f"Something went wrong, and the last step may not have finished. {saved} You can carry on."
        ask(QApplication.activeModalWidget() or self.window, f"{message}\n\n{details}")
        self._telling = False


@contextmanager
def saving_on_signals(window: MainWindow) -> Iterator[None]:
    """Save, and then end the event loop, on Ctrl+C, SIGTERM or a closed terminal."""
    # Python's handlers do not run while Qt waits, so the signal's number is sent to wake it.
    heard, sent = socket.socketpair()
    sent.setblocking(False)

    def stop() -> None:
        number = heard.recv(1)[0]
        notifier.setEnabled(False)
        if field := QApplication.focusWidget():
            field.clearFocus()  # which enters what was being typed
        saved = _save(window.autosaver)
        if window.autosaver.unsaved:
            print_error(saved)
        QApplication.exit(signal_exit_status(number))
        window.close()  # after `exit`, so that no question waits for an answer

    notifier = QSocketNotifier(heard.fileno(), QSocketNotifier.Type.Read)
    notifier.activated.connect(stop)
    earlier_socket = signal.set_wakeup_fd(sent.fileno())
    heeded = [number for number in _STOPPING if signal.getsignal(number) is not signal.SIG_IGN]
    earlier = {number: signal.signal(number, lambda *_: None) for number in heeded}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(earlier_socket)
        notifier.setEnabled(False)
        heard.close()
        sent.close()
