"""File actions open, export and print designs, and copy them to the clipboard."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from ui.window.controls.widgets import ask
from ui.window.state.autosaver import Autosaver
from workbench.formats.files import FileError, export_file, export_kinds, file_stem, open_file, readable_endings
from workbench.formats.folder import FolderExporter
from workbench.formats.text import stat_block
from workbench.scenarios.edits import with_keys
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of, evaluate_scenario


class FileActions(QObject):
    def __init__(self, window: QWidget, autosaver: Autosaver, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._settings = window, settings
        self._autosaver, self._workspace = autosaver, autosaver.workspace

    def open_files(self, paths: Iterable[Path]) -> list[FileError]:
        """Import each file into the library. Return the errors, which the user has also been shown."""
        workspace, failures = self._workspace, []
        for path in paths:
            try:
                report = open_file(path, workspace.catalog)
            except FileError as error:
                failures.append(error)
                workspace.warning_raised.emit(f"Not opened. {error}")
                continue
            if isinstance(report, ScenarioReport):
                report = self._linked(report)
            if same := next((each for each in workspace.tabs if each.content == content_of(report)), None):
                workspace.switch_to(same)
            else:
                workspace.open(report)
            self._autosaver.keep(workspace.front)
            for problem in report.problems:
                if problem.code == "figures_changed":
                    workspace.warning_raised.emit(f"{path.name}: {workspace.display(problem.message)}")
        return failures

    def _linked(self, report: ScenarioReport) -> ScenarioReport:
        with self._autosaver.reporting("The scenario's designs were not added to the library"):
            return self._autosaver.library.linked(report)
        return evaluate_scenario(with_keys(report.scenario), self._workspace.catalog)

    def ask_open(self) -> None:
        patterns = " ".join(f"*{ending}" for ending in readable_endings())
        dialog = self.file_dialog("Open designs or scenarios", [f"Designs and scenarios ({patterns})", "All files (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.open_files(map(Path, names)))
        dialog.open()

    def ask_export(self, report: AnyReport) -> None:
        display = self._workspace.display

        def export(path: Path) -> None:
            if differences := export_file(report, path, display):
                self._workspace.warning_raised.emit(f"Saved {path.name}. {' '.join(map(display, differences))}")

        self.ask_save("Export", export_kinds(report), content_of(report).title, export)

    def ask_export_each(self, reports: Callable[[], Iterable[AnyReport]]) -> None:
        def export(path: Path) -> None:
            folder = FolderExporter(path)
            for report in reports():
                folder.write(report)

        self._ask_folder("Choose a folder to export to", lambda path: self._save(path, export))

    def ask_save_elsewhere(self) -> None:
        self._ask_folder("Choose a folder for the unsaved designs", self._autosaver.save_elsewhere)

    def _ask_folder(self, title: str, use: Callable[[Path], object]) -> None:
        dialog = self.file_dialog(title, [])
        dialog.setFileMode(QFileDialog.FileMode.Directory)
        dialog.fileSelected.connect(lambda chosen: use(Path(chosen)))
        dialog.open()

    def ask_pdf(self) -> None:
        self.ask_save("Save sheet", {".pdf": "Record sheet"}, self._workspace.design.title, self._sheet_writer())

    def ask_picture(self) -> None:
        from ui.paper.pictures import PICTURES

        self.ask_save("Save sheet as a picture", PICTURES, self._workspace.design.title, self._sheet_writer())

    def _sheet_writer(self) -> Callable[[Path], None]:
        from ui.paper.pictures import write_file
        from ui.paper.printing import local_paper
        from workbench.printing.job import PrintJob

        report, display = self._workspace.report, self._workspace.display

        def write(path: Path) -> None:
            if warning := write_file(PrintJob().contents([report]), path, display, local_paper()):
                self._workspace.warning_raised.emit(warning)

        return write

    def ask_print(self, side: int | None = None) -> None:
        report = self._workspace.front.report
        self.ask_print_job(1, lambda: [report], side)

    def ask_print_job(self, count: int, reports: Callable[[], Iterable[AnyReport]], side: int | None = None) -> None:
        """Open the print dialog. It calls `reports` afresh for each preview and printing, and reads it lazily."""
        from ui.window.printing.print_dialog import PrintDialog

        PrintDialog(self._window, self._workspace, self.ask_path, count, reports, side).open()

    def show_reference(self) -> None:
        from ui.window.printing.reference_window import ReferenceWindow

        window = self._window.findChild(ReferenceWindow)
        if not window:
            window = ReferenceWindow(self._window, self._workspace, self.ask_path)
        window.show_game(self._workspace.front.content.game)

    def copy_stat_block(self) -> None:
        QApplication.clipboard().setText(stat_block(self._workspace.report, self._workspace.display))
        self._workspace.status_message.emit("The stat block is on the clipboard.")

    def file_dialog(self, title: str, filters: list[str]) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = Path(str(self._settings.value("folder", documents)))
        dialog = QFileDialog(
            QApplication.activeModalWidget() or self._window, title, str(folder if folder.is_dir() else Path.home())
        )
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(filters)
        dialog.filesSelected.connect(lambda names: self._settings.setValue("folder", str(Path(names[0]).parent)))
        return dialog

    def ask_save(self, title: str, kinds: dict[str, str], name: str, write: Callable[[Path], object]) -> None:
        self.ask_path(title, kinds, name, lambda path: self._save(path, write))

    def ask_path(self, title: str, kinds: dict[str, str], name: str, use: Callable[[Path], object]) -> None:
        """Ask for a path to save to, and pass it to `use`. `kinds` maps endings to labels, the usual one first."""
        endings = {f"{label} (*{ending})": ending for ending, label in kinds.items()}
        dialog, usual = self.file_dialog(title, list(endings)), next(iter(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(usual)
        dialog.selectFile(file_stem(name) + usual)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(endings[chosen]))

        def chosen(name: str) -> None:
            path = Path(name)
            if path.suffix.lower() not in kinds:
                # Qt takes what follows any full stop for an ending, as in "Eel Mk. 2".
                path = path.with_name(path.name + endings.get(dialog.selectedNameFilter(), usual))
                if path.exists():
                    # The question waits, since its event loop would delete the dialog while that is signalling.
                    QTimer.singleShot(0, self, lambda: self._ask_to_replace(path, use))
                    return
            use(path)

        dialog.fileSelected.connect(chosen)
        dialog.open()

    def _ask_to_replace(self, path: Path, use: Callable[[Path], object]) -> None:
        parent = QApplication.activeModalWidget() or self._window
        if ask(parent, f"{path.name} is there already.", "&Replace it") == 0:
            use(path)

    def _save(self, path: Path, write: Callable[[Path], object]) -> None:
        try:
            write(path)
        except FileError as error:
            self._workspace.warning_raised.emit(f"Not saved. {error}")
        else:
            self._workspace.status_message.emit(f"Saved {path}")
