"""The autosaver keeps the open designs and scenarios in the library."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QDeadlineTimer, QObject, QSettings, Signal

from catalog.packs import stock_files
from ui.tuning import gc_paused
from ui.window.state.document import BaseDocument, Document
from ui.window.state.idle_timer import IdleTimer
from ui.window.state.open_tabs import OpenTabs
from ui.window.state.workspace import Workspace
from workbench.formats.files import FileError
from workbench.formats.folder import FolderExporter
from workbench.model.design import Design
from workbench.model.edits import replaced
from workbench.model.embedded_parts import without_local_parts
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.scenarios.report import Content, ScenarioReport, content_of
from workbench.scenarios.scenario import Unit
from workbench.storage.library.database import DamagedLibrary, LibraryError
from workbench.storage.library.documents import DamagedDesign, DesignRef
from workbench.storage.library.store import Library, SaveConflict, as_copy, new_ref

_REST_MS = 250  # a save waits for so long a rest between edits
_LATEST_MS = 900  # and no longer than this, so that steady typing is saved too
_RETRY_MS = 10_000
_MOST_NAMED = 5


class Autosaver(QObject):
    saved = Signal()  # something in the library has changed
    recovered = Signal()
    folder_requested = Signal()  # for `save_elsewhere`

    def __init__(self, workspace: Workspace, library: Library, settings: QSettings) -> None:
        super().__init__(workspace)
        self.workspace, self.library = workspace, library
        self.unsaved: set[BaseDocument] = set()
        self._written_elsewhere: dict[BaseDocument, Content] = {}
        self._failure = ""
        self.open_tabs = OpenTabs(workspace, settings, self.open)
        self._timer = IdleTimer(self, self.save)
        self._deadline = QDeadlineTimer()
        workspace.library_names = self._names
        workspace.edited.connect(self._note_edit)
        workspace.documents_changed.connect(self._save_soon)
        workspace.selection_changed.connect(self._save_soon)
        workspace.front_changed.connect(self._save_soon)
        workspace.catalog_changed.connect(lambda: self._mark_seen([each.key for each in workspace.documents]))

    def _names(self, beginning: str) -> set[str]:
        with suppress(LibraryError):  # saving names the fault
            return self.library.names(beginning)
        return set()

    def keep(self, document: BaseDocument) -> bool:
        """Save the design now, as a revision that later edits leave alone. Return whether everything is saved."""
        if not document.ref:
            # A file that is opened again maps to the same design in the library as last time.
            with suppress(LibraryError):
                found = self.library.find(document.report)
                document.ref = None if found and self.document(found.key) else found
        self.reload_changed()
        self._note_edit(document)
        saved = self.save()
        document.new_revision |= saved
        return saved

    def reload_changed(self) -> None:
        """Take up what another window has saved, in each design that has no unsaved change here."""
        for document in self.workspace.tabs:
            with suppress(LibraryError):  # saving or browsing names the fault
                if document.ref and document not in self.unsaved and (newer := self.library.newer(document.ref)):
                    document.ref, document.new_revision = newer.ref, True
                    if content_of(newer.report) != document.content:
                        document.edit("change from another window", content_of(newer.report), (), None)
                        self.unsaved.discard(document)
                        self.workspace.status_message.emit(f"“{document.content.title}” was changed in another window.")

    def follow_designs(self) -> None:
        """Bring the scenario on show up to date with its designs, as they are in their tabs or else in the library."""
        if document := self.workspace.scenario:
            designs = {each.key: each.design for each in self.workspace.documents if each.key}
            with suppress(LibraryError):  # saving or browsing names the fault
                designs = self.library.designs(unit.key for _, unit in document.scenario.units()) | designs
            document.follow(designs)
            self.workspace.shown_changed.emit()

    def open_unit(self, unit: Unit) -> None:
        """Open a unit's design. One that is not in the library goes there, under the key that the unit follows."""
        with self.reporting("Not opened"):
            if self.document(unit.key) or self.library.designs([unit.key]):
                self.open(unit.key)
            else:
                catalog = self.workspace.catalog
                report = evaluate(without_local_parts(unit.design, catalog), catalog)
                document = self.workspace.open(report, DesignRef(unit.key))
                stock_names = (json.loads(path.read_bytes())["name"] for path in stock_files(unit.design.game))
                document.stock_name = next((name for name in stock_names if name == unit.design.name), None)
                self.keep(document)

    def _note_edit(self, document: BaseDocument) -> None:
        document.ref = document.ref or new_ref()
        self.unsaved.add(document)
        self._save_soon()

    def _save_soon(self) -> None:
        is_waiting = self._timer.isActive() and self._timer.interval() != _RETRY_MS
        if not is_waiting:
            self._deadline.setRemainingTime(_LATEST_MS)
        if self._deadline.remainingTime() > _REST_MS:
            self._timer.start(_REST_MS)
        elif self._timer.interval():
            # A save that cannot wait for a rest is least in the way straight after an edit. It is put off no further.
            self._timer.start_after_repaint()

    def save(self) -> bool:
        """Save every unsaved design, and return whether everything is now in the library."""
        pending, failure = [each for each in self.workspace.tabs if each in self.unsaved], None
        try:
            for document in pending:
                self._save(document)
        except LibraryError as error:
            failure = error
        if failure:
            self._timer.start(_RETRY_MS)
        else:
            self._timer.stop()
        self.open_tabs.remember()
        self._show_failure(failure)
        if pending and not failure:
            self.saved.emit()
        return not failure

    def _save(self, document: BaseDocument) -> None:
        assert document.ref
        before = document.ref
        try:
            document.ref = self.library.save(document.ref, document.report, new_revision=document.new_revision)
        except SaveConflict:
            title, document.ref = document.content.title, new_ref()
            document.edit("name of the copy", as_copy(document.content), document.selection, None)
            self.workspace.warning_raised.emit(
                f"“{title}” was changed in another window. That stands, and your changes here are kept as"
                f" “{document.content.title}”."
            )
            self._save(document)
        document.new_revision &= document.ref == before
        self.unsaved.discard(document)

    def _show_failure(self, error: LibraryError | None) -> None:
        message = f"Your changes are not saved yet. {error}." if error else ""
        if self._failure and message != self._failure:
            self.workspace.warning_cleared.emit(self._failure)
        self._failure = message
        if error and any(map(self.has_unwritten_changes, self.unsaved)):
            self.workspace.action_offered.emit(message, "Save else&where…", self.folder_requested.emit)
        if isinstance(error, DamagedLibrary):
            self._offer_recovery(error)

    def has_unwritten_changes(self, document: BaseDocument) -> bool:
        return document in self.unsaved and self._written_elsewhere.get(document) != document.content

    def write_files(self, path: Path) -> None:
        """Write each unsaved design into a folder. Raise FileError if that fails."""
        folder = FolderExporter(path)
        for document in self.unsaved:
            folder.write(document.report)
            self._written_elsewhere[document] = document.content

    def save_elsewhere(self, path: Path) -> None:
        """Save the unsaved designs as files in a folder. The library is still retried, in case it recovers."""
        try:
            self.write_files(path)
        except FileError as error:
            self.workspace.action_offered.emit(f"Not saved. {error}.", "Save else&where…", self.folder_requested.emit)
        else:
            self.workspace.warning_cleared.emit(self._failure)
            self.workspace.status_message.emit(f"Saved as files in {path}")

    @contextmanager
    def reporting(self, outcome: str) -> Iterator[None]:
        """Turn the library's errors into a warning that begins with `outcome`."""
        try:
            yield
        except DamagedLibrary as error:
            self._offer_recovery(error)
        except LibraryError as error:
            self.workspace.warning_raised.emit(f"{outcome}. {error}.")

    def _offer_recovery(self, error: DamagedLibrary) -> None:
        message = (
            f"The library cannot be read. {error}. Recovery keeps that file, and saves what it can from it"
            " and from the newest backup."
        )
        self.workspace.action_offered.emit(message, "Re&cover", self._recover)

    def _recover(self) -> None:
        from workbench.storage.recovery import is_damaged, recover

        with self.reporting("The library was not recovered"):
            if is_damaged(self.library):  # another window may have recovered it already
                self.workspace.warning_raised.emit(recover(self.library).summary)
                # What is open here may be newer than what was recovered, which stays as a revision.
                for document in self.workspace.tabs:
                    if document.ref:
                        document.ref, document.new_revision = DesignRef(document.key), True
                        self.unsaved.add(document)
            self.save()
            self.recovered.emit()

    def document(self, key: str) -> BaseDocument | None:
        return next((each for each in self.workspace.tabs if each.key == key), None)

    def open(self, key: str) -> BaseDocument | None:
        if document := self.document(key):
            self.workspace.switch_to(document)
            return document
        with self.reporting("Not opened"), gc_paused():
            report, ref, changes = self.library.load(key)
            document = self.workspace.open(report, ref)
            self.workspace.report_changes(report, changes)
            if not isinstance(report, ScenarioReport):
                self._mark_seen([key])
        return document

    def _mark_seen(self, keys: Sequence[str]) -> None:
        # In a library that cannot be written, the user is only told again next time.
        with suppress(LibraryError):
            if any(keys):
                self.library.review(keys, seen=True)

    def rename(self, key: str, name: str) -> None:
        if document := self.document(key):
            document.edit("name", replaced(document.content, name=name), document.selection, None)
            self.save()
            return
        with self.reporting("Not renamed"):
            self.library.rename(key, name)
            self.saved.emit()

    def edit_designs(self, keys: Iterable[str], label: str, change: Callable[[Report], Design]) -> None:
        """Change designs in the library. In each that is open it is an undo step, and in any other a revision."""
        with self.reporting("Not every design was changed"):
            for key in keys:
                if isinstance(document := self.document(key), Document):
                    self.workspace.edit_document(document, label, change(document.report), document.selection)
                    continue
                with suppress(DamagedDesign):  # the library's list names it
                    report, ref, _ = self.library.load(key)
                    if isinstance(report, Report):
                        self.library.save(ref, evaluate(change(report), self.workspace.catalog), new_revision=True)
            self.saved.emit()

    def go_back(self, key: str, number: int) -> None:
        """Restore an earlier revision. In a design that is open, this is an edit that can be undone."""
        with self.reporting("That revision was not restored"):
            if document := self.document(key):
                self.save()
                design, document.new_revision = content_of(self.library.load(key, number).report), True
                document.edit("going back", replaced(design, name=document.content.name), (), None)
                self.save()
            else:
                self.library.go_back(key, number)
            self.open(key)

    def trash(self, keys: Sequence[str]) -> None:
        with self.reporting("Not deleted"):
            if self.save():
                self.library.set_trashed(keys, True)
                for document in [each for each in self.workspace.tabs if each.key in keys]:
                    self.workspace.close(document)
                self.saved.emit()
                if users := [f"“{each.name[:60]}”" for each in self.library.scenarios_using(keys) if not each.trashed]:
                    named = ", ".join(users[:_MOST_NAMED]) + ", and others" * (len(users) > _MOST_NAMED)
                    self.workspace.warning_raised.emit(
                        f"What you deleted is used by {named}. A scenario keeps its units."
                    )

    def close(self) -> None:
        self._timer.stop()
        self.library.close()
