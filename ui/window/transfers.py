"""Designs going in and out: open, export, print and the clipboard."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, QStandardPaths, Qt
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QWidget

from ui.window.keeper import Keeper
from workbench.formats.files import READABLE, FileError, export_design, export_kinds, file_stem, open_design
from workbench.formats.text import stat_block


class Transfers(QObject):
    def __init__(self, window: QWidget, keeper: Keeper, settings: QSettings) -> None:
        super().__init__(window)
        self._window, self._keeper, self._workspace, self._settings = (
            window,
            keeper,
            keeper.workspace,
            settings,
        )

    def open_files(self, paths: Iterable[Path]) -> list[FileError]:
        """Import each into the library. Returns what went wrong, which the user has also been told."""
        workspace, failures = self._workspace, []
        for path in paths:
            try:
                report = open_design(path, workspace.catalog)
            except FileError as error:
                failures.append(error)
                workspace.warned.emit(f"Not opened. {error}")
                continue
            if same := next((each for each in workspace.documents if each.design == report.design), None):
                workspace.switch_to(same)
            else:
                workspace.open(report)
            self._keeper.keep(workspace.current)
            for problem in report.problems:
                if problem.code == "figures_changed":
                    workspace.warned.emit(f"{path.name}: {workspace.display(problem.message)}")
        return failures

    def ask_open(self) -> None:
        patterns = " ".join(f"*{ending}" for ending in READABLE)
        dialog = self.file_dialog("Open designs", [f"Designs ({patterns})", "All files (*)"])
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: self.open_files(map(Path, names)))
        dialog.open()

    def ask_export(self) -> None:
        report, display = self._workspace.report, self._workspace.display

        def export(path: Path) -> None:
            if differences := export_design(report, path, display):
                self._workspace.warned.emit(f"Saved {path.name}. {' '.join(map(display, differences))}")

        self.ask_save("Export", export_kinds(report), report.design.title, export)

    def ask_pdf(self) -> None:
        from ui.paper.printing import local_paper, write_pdf

        report, display = self._workspace.report, self._workspace.display
        self.ask_save(
            "Save sheet",
            {".pdf": "Record sheet"},
            report.design.title,
            lambda path: write_pdf([report], path, display, local_paper()),
        )

    def ask_print(self) -> None:
        from PySide6.QtPrintSupport import QPrintDialog, QPrinter

        from ui.paper.printing import print_sheets

        report, display = self._workspace.report, self._workspace.display
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_stem(report.design.title))
        dialog = QPrintDialog(printer, self._window)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def finish(agreed: int) -> None:
            try:
                if agreed:
                    print_sheets([report], printer, display)
            except OSError as error:
                self._workspace.warned.emit(f"Not printed: {error}.")

        dialog.finished.connect(finish)
        QDialog.open(dialog)

    def copy_stat_block(self) -> None:
        QApplication.clipboard().setText(stat_block(self._workspace.report, self._workspace.display))
        self._workspace.told.emit("The stat block is on the clipboard.")

    def file_dialog(self, title: str, filters: list[str]) -> QFileDialog:
        documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        folder = Path(str(self._settings.value("folder", documents)))
        dialog = QFileDialog(self._window, title, str(folder if folder.is_dir() else Path.home()))
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setNameFilters(filters)
        dialog.filesSelected.connect(
            lambda names: self._settings.setValue("folder", str(Path(names[0]).parent))
        )
        return dialog

    def ask_save(self, title: str, kinds: dict[str, str], name: str, write: Callable[[Path], object]) -> None:
        """`kinds` maps each ending on offer to its label, the usual one first."""
        endings = {f"{label} (*{ending})": ending for ending, label in kinds.items()}
        dialog, usual = self.file_dialog(title, list(endings)), next(iter(kinds))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(usual)
        dialog.selectFile(file_stem(name) + usual)
        dialog.filterSelected.connect(lambda chosen: dialog.setDefaultSuffix(endings[chosen]))
        dialog.fileSelected.connect(lambda chosen: self._save(Path(chosen), write))
        dialog.open()

    def _save(self, path: Path, write: Callable[[Path], object]) -> None:
        try:
            write(path)
        except FileError as error:
            self._workspace.warned.emit(f"Not saved. {error}")
        else:
            self._workspace.told.emit(f"Saved {path}")
