"""The print dialog shows a job's options, its preview and its progress."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TypeAlias

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrinterInfo
from PySide6.QtWidgets import QDialog, QHBoxLayout, QProgressBar, QWidget

from ui.paper.missing_glyphs import MissingGlyphs
from ui.paper.pictures import PICTURES, write_picture
from ui.paper.preview import SheetPreview
from ui.paper.printing import Steps, page_size, pdf_steps, print_steps
from ui.window.controls.widgets import ask, button, column, label
from ui.window.printing.print_options import PrintOptions
from ui.window.state.workspace import Workspace
from workbench.formats.files import FileError, file_stem
from workbench.printing.job import Printable
from workbench.scenarios.report import AnyReport, content_of

AskPath: TypeAlias = Callable[[str, dict[str, str], str, Callable[[Path], object]], None]
_PRINT_TO_FILE = "FILE:"  # Windows gives this port's name in place of a path.


class PrintDialog(QDialog):
    def __init__(
        self,
        parent: QWidget,
        workspace: Workspace,
        ask_path: AskPath,
        count: int,
        reports: Callable[[], Iterable[AnyReport]],
        side: int | None = None,
    ) -> None:
        super().__init__(parent)
        self._workspace, self._ask_path, self._count, self._reports = workspace, ask_path, count, reports
        only = next(iter(reports()), None) if count == 1 else None
        self._name = content_of(only).title if only else f"{count:,} designs" if count else "Sheets"
        self.setWindowTitle(f"Print {self._name}" if count else "Print")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._steps: Steps | None = None
        self._printer: QPrinter | None = None
        self._news, self._missing = "", MissingGlyphs()
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._step)

        self.options = PrintOptions(workspace.catalog, count > 0, only, side)
        self.preview = SheetPreview()
        self.preview.fit_page.click()
        self.message = label(wrap=True)
        self.progress = QProgressBar()
        self.progress.hide()
        self.progress.setAccessibleName("Progress of the job")
        self.print_button = button("&Print…", self._ask_printer)
        self.pdf_button = button("Save as P&DF…", self._save_pdf)
        self.picture_button = button("Save as p&icture…", lambda: self._save(PICTURES))
        self.cancel_button = button("Cancel", self.reject)
        self._starters = (self.print_button, self.pdf_button, self.picture_button)
        pane = QWidget()
        controls = column(pane, self.options)
        controls.addStretch(1)
        for widget in (self.message, self.progress, *self._starters, self.cancel_button):
            controls.addWidget(widget)
        pane.setFixedWidth(self.fontMetrics().horizontalAdvance("0") * 34)
        across = QHBoxLayout(self)
        across.setSpacing(12)
        across.addWidget(pane)
        across.addWidget(self.preview, 1)
        self.resize(QSize(960, 860).boundedTo(self.screen().availableSize() - QSize(40, 70)))
        self.print_button.setDefault(True)
        self.print_button.setFocus()
        self.options.changed.connect(self._refresh)
        self._refresh()

    @property
    def busy(self) -> bool:
        return self._steps is not None

    def reject(self) -> None:
        """Cancel the job if one is running, and otherwise close the dialog."""
        if self.busy:
            self._stop("Cancelled." if self._printer else "Cancelled. Nothing was saved.")
        else:
            super().reject()

    def _contents(self) -> Iterator[Printable | None]:
        return self.options.job.contents(self._reports())

    def _refresh(self, sought: Callable[[Printable], bool] | None = None) -> None:
        self.message.clear()
        self._missing = MissingGlyphs()
        self.preview.show_job(self._contents(), self._workspace.display, self.options.chosen_paper, sought)

    def _ask_printer(self) -> None:
        if not QPrinterInfo.availablePrinterNames():
            if ask(self, "No printer is installed. You can save a PDF to print elsewhere.", "Save as P&DF…") == 0:
                self._save_pdf()
            return
        printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        printer.setDocName(file_stem(self._name))
        printer.setPageSize(page_size(self.options.chosen_paper))
        dialog = QPrintDialog(printer, self)
        dialog.setOption(QPrintDialog.PrintDialogOption.PrintPageRange, False)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

        def finish(agreed: int) -> None:
            if not agreed:
                return
            contents, display = self._contents(), self._workspace.display
            if (name := printer.outputFileName()) == _PRINT_TO_FILE:
                self._save_pdf()
            elif name:
                # Left to Qt, a job that was cancelled would leave half a file.
                steps = pdf_steps(contents, Path(name), display, self.options.chosen_paper, self._missing)
                self._start(steps, f"Saved {name}")
            else:
                steps = print_steps(contents, printer, display, self._missing)
                self._start(steps, f"Sent {self._name} to the printer.", printer)

        dialog.finished.connect(finish)
        QDialog.open(dialog)

    def _save_pdf(self) -> None:
        self._save({".pdf": "PDF"})

    def _save(self, kinds: dict[str, str]) -> None:
        self._ask_path("Save sheets", kinds, self._name, lambda path: self._start(self._write(path), f"Saved {path}"))

    def _write(self, path: Path) -> Steps:
        display, paper = self._workspace.display, self.options.chosen_paper
        if path.suffix.lower() in PICTURES:
            write_picture(self._contents(), path, display, paper, self._missing)
        elif path.suffix.lower() == ".pdf":
            yield from pdf_steps(self._contents(), path, display, paper, self._missing)
        else:
            raise FileError(path, f"the name should end in .pdf, {' or '.join(PICTURES)}")

    def _start(self, steps: Steps, message: str, printer: QPrinter | None = None) -> None:
        self._steps, self._news, self._printer = steps, message, printer
        # The last step is for the pages that follow the designs.
        self.progress.setRange(0, self._count + 1)
        self.progress.setValue(0)
        self._show_state("")

    def _step(self) -> None:
        assert self._steps
        try:
            self.progress.setValue(next(self._steps))
        except StopIteration:
            self._steps = None
            self._timer.stop()
            self._workspace.status_message.emit(self._news)
            if self._missing.message:
                self._workspace.warning_raised.emit(self._missing.message)
            self.accept()
        except FileError as error:
            self._stop(f"Not saved. {error}")
        except OSError as error:
            self._stop(f"Not printed: {error}.")
        except Exception:
            self._stop("An unexpected error stopped the job.")
            raise

    def _stop(self, message: str) -> None:
        assert self._steps
        if self._printer and self._printer.printerState() is QPrinter.PrinterState.Active:
            self._printer.abort()
        self._steps.close()
        self._steps = None
        self._show_state(message)

    def _show_state(self, message: str) -> None:
        self.message.setText(message)
        self.progress.setVisible(self.busy)
        for widget in (self.options, *self._starters):
            widget.setEnabled(not self.busy)
        (self.cancel_button if self.busy else self.print_button).setFocus()
        self.preview.set_counting(not self.busy)
        if self.busy:
            self._timer.start()
        else:
            self._timer.stop()
