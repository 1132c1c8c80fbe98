"""Changes to the user's parts are previewed and saved here, and CSV files are imported and exported."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from catalog.parts import Part
from ui.window.controls.widgets import ask
from ui.window.files.file_actions import FileActions
from ui.window.state.autosaver import Autosaver
from workbench.formats.files import FileError
from workbench.model.report import Report
from workbench.storage.library.database import LibraryError
from workbench.storage.own_parts.exporting import export_parts
from workbench.storage.own_parts.importing import read_parts
from workbench.storage.own_parts.spreadsheet import CsvError
from workbench.storage.own_parts.store import Changes, PackError, save_parts
from workbench.storage.part_effects import effects, swap_effect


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
        told = [(name, list(map(self._workspace.display, how))) for name, how in found]
        if more:
            told.append((f"…and {more:,} more", ["The library will list those whose figures change"]))
        return told

    def effect_of_swap(self, report: Report, old: str, new: Changes) -> tuple[str, list[str]]:
        name, how = swap_effect(report, old, new, self._workspace.catalog)
        return name, list(map(self._workspace.display, how))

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
