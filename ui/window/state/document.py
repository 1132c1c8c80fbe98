"""A document is one open design, with its report, its selection and its undo history."""

from collections.abc import Hashable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from catalog.catalog import Catalog
from workbench.model.design import Address, Design
from workbench.model.embedded_parts import used_rows, with_lost_parts
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.storage.library.store import DesignRef


class Document(QObject):
    edited = Signal()

    def __init__(self, report: Report, catalog: Catalog, ref: DesignRef | None = None) -> None:
        super().__init__()
        self.report, self.catalog = report, catalog
        self.ref = ref  # a stock or new design gets one when it is first edited
        self.new_revision = True  # whether the next save leaves the last one to go back to
        self._used_rows = used_rows(report)  # all that it has used, so that undo outlives a deleted part
        self.selection: Address = ()
        self.history = QUndoStack(self)

    @property
    def design(self) -> Design:
        return self.report.design

    @property
    def key(self) -> str:
        return self.ref.key if self.ref else ""

    def edit(self, label: str, design: Design, selection: Address, merge_key: Hashable) -> None:
        self.history.push(_Snapshot(self, label, design, selection, merge_key))

    def restore(self, design: Design, selection: Address) -> None:
        self.work_out(design)
        self.selection = selection if selection in self.report.craft.entries else ()
        self.edited.emit()

    def work_out(self, design: Design) -> None:
        self.report = evaluate(with_lost_parts(design, self._used_rows, self.catalog), self.catalog)
        self._used_rows |= used_rows(self.report)


class _Snapshot(QUndoCommand):
    """Every edit is a snapshot command. Edits with one `merge_key`, such as keystrokes, undo together."""

    def __init__(self, document: Document, label: str, design: Design, selection: Address, merge_key: Hashable) -> None:
        super().__init__(label)
        self.document, self.merge_key = document, merge_key
        self.before, self.after = (document.design, document.selection), (design, selection)

    def redo(self) -> None:
        self.document.restore(*self.after)

    def undo(self) -> None:
        self.document.restore(*self.before)

    def id(self) -> int:
        return -1 if self.merge_key is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Snapshot) or other.merge_key != self.merge_key:
            return False
        self.after = other.after
        self.setObsolete(self.after[0] == self.before[0])
        return True
