"""Changes to the user's parts are previewed and saved here, and CSV files are imported and exported."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from catalog.parts import Part
from ui.window.controls.widgets import ask
from ui.window.files.file_actions import FileActions
from ui.window.state.autosaver import Autosaver
from ui.window.state.document import Document
from workbench.formats.files import FileError
from workbench.model.embedded_parts import ids_used
from workbench.storage.library.database import LibraryError
from workbench.storage.own_parts.drafts import swapped
from workbench.storage.own_parts.exporting import export_parts
from workbench.storage.own_parts.importing import read_parts
from workbench.storage.own_parts.spreadsheet import CsvError
from workbench.storage.own_parts.store import Changes, PackError, save_parts
from workbench.storage.part_effects import MOST_SHOWN, Effect, effects, swap_effect


class Users(NamedTuple):
    """These designs use a row: some that are open but not in the library, and the keys of those that are in it."""

    documents: list[Document]
    keys: list[str]


class PartChanges(QObject):
    def __init__(self, page: QWidget, autosaver: Autosaver, file_actions: FileActions) -> None:
        super().__init__(page)
        self._page, self._autosaver, self._workspace, self._file_actions = (
            page,
            autosaver,
            autosaver.workspace,
            file_actions,
        )

    def effects(self, game: str, changes: Changes) -> list[tuple[str, list[str]]]:
        """Return the name of each design that uses these rows, with what the changes would do to it."""
        self._autosaver.save()
        unsaved = [each.report for each in self._workspace.documents if not each.key]
        try:
            found, more = effects(self._autosaver.library, game, changes, unsaved)
        except LibraryError as error:
            return [("The library cannot be read", [str(error)])]
        return self._told(found, more)

    def _told(self, found: Sequence[Effect], more: int) -> list[tuple[str, list[str]]]:
        told = [(name, list(map(self._workspace.display, how))) for name, how in found]
        if more:
            told.append((f"…and {more:,} more", ["The library will list those whose figures change"]))
        return told

    def others_using(self, game: str, row_id: str, present: Document) -> Users:
        self._autosaver.save()
        unsaved = [each for each in self._workspace.documents if not each.key and each is not present]
        keys: list[str] = []
        with suppress(LibraryError):  # saving or browsing names the fault
            keys = [key for key in self._autosaver.library.using(game, [row_id]) if key != present.key]
        return Users([each for each in unsaved if each.design.game == game and row_id in ids_used(each.report)], keys)

    def effects_of_swap(
        self, present: Document, old: str, new: Changes, everywhere: bool
    ) -> list[tuple[str, list[str]]]:
        documents, keys = self.others_using(present.design.game, old, present) if everywhere else Users([], [])
        reports = [each.report for each in (present, *documents)]
        for key in keys[:MOST_SHOWN]:
            with suppress(LibraryError):
                reports.append(self._autosaver.library.load_design(key))
        found = [
            swap_effect(each, old, new, self._workspace.catalog) if new else Effect(each.design.title, [])
            for each in reports
        ]
        return self._told(found, len(keys[MOST_SHOWN:]))

    def swap_in_others(self, game: str, old: str, new: Part, present: Document) -> None:
        (documents, keys), label = self.others_using(game, old, present), f"swap in {new.label}"
        for each in documents:
            self._workspace.edit_document(each, label, swapped(each.report.craft, old, new), each.selection)
        self._autosaver.edit_designs(keys, label, lambda report: swapped(report.craft, old, new))

    def save(self, game: str, changes: Changes, seen: Mapping[str, Part]) -> bool:
        try:
            save_parts(self._workspace.catalog, game, changes, seen)
        except PackError as error:
            self._workspace.warning_raised.emit(f"The parts were not changed. {error}.")
            return False
        self._workspace.reload_catalog()
        return True

    def confirm(self, game: str, changes: Changes, question: Sequence[str], answer: str) -> bool:
        """Ask the question, listing the designs affected, and save if the user agrees. Return whether it saved."""
        seen = self._workspace.catalog.own_parts(game)
        told = [f"{name}: {'; '.join(how)}." for name, how in self.effects(game, changes)]
        lines = [*question, "", *(told or ["None of your designs is affected."])]
        return ask(self._page, "\n".join(lines), answer) == 0 and self.save(game, changes, seen)

    def ask_import(self, game: str) -> None:
        dialog = self._file_actions.file_dialog("Import parts", ["Spreadsheets (*.csv *.tsv *.txt)", "All files (*)"])
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        # The import waits, since a question's event loop would delete the dialog while that is still signalling.
        dialog.fileSelected.connect(lambda name: QTimer.singleShot(0, self, lambda: self.import_file(Path(name), game)))
        dialog.open()

    def import_file(self, path: Path, game: str) -> None:
        pack = self._workspace.catalog.pack(game)
        try:
            changes, summary = read_parts(path, pack)
        except (FileError, CsvError) as error:
            ask(self._page, f"Nothing was imported from {path.name}.\n\n{error}")
            return
        if not changes:
            ask(self._page, "\n".join([f"{path.name} changes nothing.", *summary]))
        elif self.confirm(game, changes, [f"Import {path.name} into {pack.name}?", *summary], "&Import"):
            self._workspace.status_message.emit(summary[0])

    def ask_export(self, game: str) -> None:
        pack = self._workspace.catalog.pack(game)
        self._file_actions.ask_save(
            "Export parts", {".csv": "Spreadsheet"}, f"{pack.name} parts", lambda path: export_parts(pack, path)
        )
