"""The window makes and restores backups here, makes the daily one, and offers designs that were rescued as files."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject

from ui.window.controls.widgets import debounce_timer
from ui.window.files.file_actions import FileActions
from ui.window.state.autosaver import Autosaver
from workbench.formats.files import FileError
from workbench.storage.backup import write_backup, write_daily_backup
from workbench.storage.home import rescued_files
from workbench.storage.library.database import LibraryError

_REST_MS = 5_000


class Backups(QObject):
    def __init__(self, autosaver: Autosaver, file_actions: FileActions) -> None:
        super().__init__(autosaver)
        self._autosaver, self._workspace, self._file_actions = autosaver, autosaver.workspace, file_actions
        self.backs_up_on_close = True  # whether closing writes today's backup, if that is missing
        self._thread: Thread | None = None
        self._timer = debounce_timer(self, _REST_MS, self._start_daily)
        self._timer.start()
        autosaver.saved.connect(self._timer.start)

    def ask_backup(self) -> None:
        def write(path: Path) -> None:
            self._autosaver.save()
            with self._autosaver.reporting("No backup was made"):
                write_backup(self._autosaver.library, path)
                return
            raise FileError(path, "the library cannot be read")

        self._file_actions.ask_save("Back up everything", {".zip": "Backup"}, f"Fathom backup {date.today()}", write)

    def ask_restore(self) -> None:
        dialog = self._file_actions.file_dialog("Restore a backup", ["Backups (*.zip *.db)"])
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self._restore(Path(name)))
        dialog.open()

    def _restore(self, path: Path) -> None:
        from workbench.storage.restore import restore

        self._autosaver.save()
        with self._autosaver.reporting("Not restored"):
            try:
                self._workspace.warning_raised.emit(
                    " ".join([f"Restored {path.name}.", *restore(self._autosaver.library, path)])
                )
            except FileError as error:
                self._workspace.warning_raised.emit(f"Not restored. {error}")
        self._workspace.reload_catalog()
        self._autosaver.recovered.emit()
        self._autosaver.saved.emit()

    def _start_daily(self) -> None:
        """Start the daily backup on a thread. SQLite and zlib release the GIL to the window while they work."""
        if not (self._thread and self._thread.is_alive()):
            self._thread = Thread(target=self._write_daily)
            self._thread.start()

    def _write_daily(self) -> None:
        with suppress(FileError, LibraryError):  # saving meets the same fault, and names it
            write_daily_backup(self._autosaver.library)

    def finish(self) -> None:
        self._timer.stop()
        if self._thread:
            self._thread.join()
        if self.backs_up_on_close:
            self._write_daily()

    def offer_rescued(self) -> None:
        if files := rescued_files():
            names = ", ".join(f"“{file.stem}”" for file in files[:5]) + ", …" * (len(files) > 5)
            message = f"Changes that could not be saved to the library were rescued as files: {names}."
            self._workspace.action_offered.emit(message, "&Open them", lambda: self._open_rescued(files))

    def _open_rescued(self, files: list[Path]) -> None:
        """Open the rescued files, and delete each only once its design is in the library."""
        for file in files:
            if not self._file_actions.open_files([file]) and self._autosaver.save():
                with suppress(OSError):
                    file.unlink()
