"""Keeping the open designs in the library, and bringing them back at the next start."""

import uuid

from PySide6.QtCore import QObject, QSettings, QTimer, Signal

from catalog.packs import PackError
from ui.window.document import Document
from ui.window.workspace import Workspace
from workbench.evaluate import evaluate
from workbench.library.store import Library, LibraryError
from workbench.lookup import DesignError

_SAVE_DELAY_MS = 400


class Keeper(QObject):
    saved = Signal()

    def __init__(self, workspace: Workspace, library: Library, settings: QSettings) -> None:
        super().__init__(workspace)
        self.workspace, self.library, self._settings = workspace, library, settings
        self.unsaved: set[Document] = set()
        self._timer = QTimer(self, singleShot=True, interval=_SAVE_DELAY_MS)
        self._timer.timeout.connect(self.save)
        workspace.edited.connect(self.keep)
        workspace.listed.connect(self._save_soon)
        workspace.switched.connect(self._save_soon)

    def keep(self, document: Document) -> None:
        document.key = document.key or uuid.uuid4().hex
        self.unsaved.add(document)
        self._save_soon()

    def _save_soon(self) -> None:
        # Not restarted by later edits, so that steady typing cannot put the save off.
        if not self._timer.isActive():
            self._timer.start()

    def save(self) -> bool:
        """Whether everything is now safe."""
        self._timer.stop()
        changed = list(self.unsaved)
        try:
            for document in changed:
                self.library.save(str(document.key), document.report)
                self.unsaved.remove(document)
        except LibraryError as error:
            self.workspace.warned.emit(f"Your changes are not saved. {error}. Export writes them elsewhere.")
            return False
        self._settings.setValue("open", " ".join(filter(None, (d.key for d in self.workspace.documents))))
        self._settings.setValue("current", self.workspace.current.key or "")
        if changed:
            self.saved.emit()
        return True

    def open(self, key: str) -> None:
        workspace = self.workspace
        if document := next((each for each in workspace.documents if each.key == key), None):
            workspace.switch_to(document)
            return
        try:
            workspace.open(evaluate(self.library.load(key, workspace.catalog), workspace.catalog), key)
        except (LibraryError, DesignError, PackError) as error:
            workspace.warned.emit(f"A design could not be opened. {error}")

    def reopen(self) -> None:
        """What was open last time."""
        current = str(self._settings.value("current", ""))
        for key in str(self._settings.value("open", "")).split():
            self.open(key)
        if any(document.key == current for document in self.workspace.documents):
            self.open(current)
