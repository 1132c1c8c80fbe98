"""This model shows the bill as a table: what is fitted, where, how many, and what each line costs."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractTableModel, QMimeData, Qt, Signal

from catalog.display import Display
from catalog.units import Real
from ui.window.controls.theme import colours
from ui.window.controls.widgets import LEFT, RIGHT, ROOT, Index, tooltip, with_origin_mark
from ui.window.design import dragging
from ui.window.state.workspace import Workspace
from workbench.model.bill import BillLine
from workbench.model.design import Address
from workbench.model.fitted import Fitted
from workbench.model.options import Number, options_of

NAME, WHERE, COUNT, SIZE, MODS, FIRST_AMOUNT = range(6)
_HEADINGS = ("Fitted", "Where", "Count", "Size", "Mods")
_MENU = "▾"
NO_MODS = f"none {_MENU}"


class Place(NamedTuple):
    label: str
    at: str | None = None
    mount: Address = ()


class BillRow(NamedTuple):
    cells: tuple[str, ...]
    colour: str


def heading(workspace: Workspace, column: str) -> str:
    """Return a bill column's heading, which is its unit if it has one."""
    pack = workspace.craft.pack
    return workspace.display.unit(pack.unit(column)) or pack.columns[column].label


def amount_text(display: Display, cell: Any) -> str:
    return ("?" if cell else "") if isinstance(cell, str) else display.bare(cell)


def size_of(fitted: Fitted) -> tuple[Number, Real] | None:
    """Return the type and the value of the option that sizes a part, if it has one."""
    option = options_of(type(fitted.options)).get(fitted.options.size_key)
    return (option.kind, getattr(fitted.options, option.key)) if option and isinstance(option.kind, Number) else None


class FittedModel(QAbstractTableModel):
    rows_about_to_be_replaced = Signal()
    rows_replaced = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace = workspace
        self.lines: list[BillLine] = []
        self.rows: list[BillRow] = []
        self._headings: tuple[str, ...] = _HEADINGS
        self._document: object = None
        self._layout: object = None
        self._written: dict[object, tuple[object, BillRow]] = {}  # each row, with what it was written from
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        workspace, report = self._workspace, self._workspace.report
        # What the user has fitted comes first, since the rules' own lines can fill a short table.
        bill = sorted(report.bill, key=lambda line: not line.address)
        rows = self._rows_for(bill)
        headings = (*_HEADINGS, *(heading(workspace, column) for column in report.craft.pack.bill))
        layout = [
            (line.fitted and line.name, line.address, *map(bool, row.cells[:FIRST_AMOUNT]))
            for line, row in zip(bill, rows, strict=True)
        ]
        if (workspace.current, headings) != (self._document, self._headings):
            self.beginResetModel()
            self.lines, self.rows, self._headings, self._document = bill, rows, headings, workspace.current
            self.endResetModel()
        elif layout != self._layout:
            self._replace_rows(bill, rows)
        else:
            self._change_cells(bill, rows)
        self._layout = layout

    def _replace_rows(self, lines: list[BillLine], rows: list[BillRow]) -> None:
        """Unlike a reset, this leaves the headings as they are painted."""
        self.rows_about_to_be_replaced.emit()
        before, after = len(self.rows), len(rows)
        if after > before:
            self.beginInsertRows(ROOT, before, after - 1)
        elif after < before:
            self.beginRemoveRows(ROOT, after, before - 1)
        self.lines, self.rows = lines, rows
        if after > before:
            self.endInsertRows()
        elif after < before:
            self.endRemoveRows()
        if rows:
            self.dataChanged.emit(self.index(0, 0), self.index(after - 1, len(self._headings) - 1))
        self.rows_replaced.emit()

    def _change_cells(self, lines: list[BillLine], rows: list[BillRow]) -> None:
        before, self.lines, self.rows = self.rows, lines, rows
        # Changes are signalled cell by cell, because a view repaints all of itself for a larger range.
        for number, (old, new) in enumerate(zip(before, rows, strict=True)):
            for column, text in enumerate(new.cells if new != old else ()):
                if text != old.cells[column] or new.colour != old.colour:
                    self.dataChanged.emit(self.index(number, column), self.index(number, column))

    def _rows_for(self, bill: list[BillLine]) -> list[BillRow]:
        """An edit changes few lines, and the rest keep their text."""
        report = self._workspace.report
        faulty = {problem.cause for problem in report.errors if problem.cause}
        look = (report.craft.pack, report.craft.rules, self._workspace.display, colours())
        before, self._written, rows = self._written, {}, []
        for line in bill:
            key, is_faulty = (line.name, line.cause), line.cause in faulty
            inputs = (look, line.amounts, line.sources, line.fitted and line.fitted.entry, is_faulty)
            old_inputs, row = before.get(key, (None, None))
            rows.append(row if row and old_inputs == inputs else self._row(line, is_faulty))
            self._written[key] = inputs, rows[-1]
        return rows

    def _row(self, line: BillLine, faulty: bool) -> BillRow:
        report, fitted, theme = self._workspace.report, line.fitted, colours()
        name = "      " * line.depth + with_origin_mark(line.name, line.marks) + ("  ⚠" if faulty else "")
        own = ("", "", "", "")
        if fitted:
            mods = ", ".join(mod.label for mod in fitted.mods)
            mods = mods or ("none" if fitted.entry.mods or report.craft.pack.mods(fitted.part) else "")
            size = self._workspace.display(found[0].measure(found[1])) if (found := size_of(fitted)) else ""
            where = "in mount" if fitted.holder else fitted.at or ""
            own = (where and f"{where} {_MENU}", str(fitted.entry.count), size, mods and f"{mods} {_MENU}")
        display = self._workspace.display
        amounts = (amount_text(display, report.cell(line, column)) for column in report.craft.pack.bill)
        return BillRow((name, *own, *amounts), theme.error if faulty else theme.text if fitted else theme.quiet)

    def row_of(self, address: Address) -> int | None:
        return next((n for n, line in enumerate(self.lines) if line.fitted and line.address == address), None)

    def places(self, fitted: Fitted) -> list[Place]:
        """Return the places that an entry may be moved to."""
        craft = self._workspace.craft
        faces = [Place(face, face) for face in craft.rules.places_on(craft, fitted.part)]
        mounts = [
            Place(f"{mount.at or ''} {mount.label}".strip(), mount=mount.address)
            for mount in craft.parts
            if not mount.holder and craft.rules.holds(mount.part, fitted.part)
        ]
        return [*(faces or [Place("inside")]), *mounts] if faces or mounts or fitted.holder else []

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if orientation is Qt.Orientation.Vertical or section >= len(self._headings):
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return _alignment(section)
        return self._headings[section] if role == Qt.ItemDataRole.DisplayRole else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if not index.isValid():
            return None
        text, line = self.rows[index.row()].cells[index.column()], self.lines[index.row()]
        if role != Qt.ItemDataRole.ToolTipRole:
            return text if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.EditRole) else None
        if index.column() < FIRST_AMOUNT:
            return tooltip(text.strip(f" {_MENU}"), *(f"{mark} figures" for mark in line.marks))
        return tooltip("Not printed" if text == "?" else "", self._workspace.display(line.detail))

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        if not (fitted := self.lines[index.row()].fitted):
            return _PLAIN
        column = index.column()
        editable = (
            column == COUNT
            or (column == WHERE and bool(fitted.at or self.places(fitted)))
            or (column in (SIZE, MODS) and bool(self.rows[index.row()].cells[column]))
        )
        return _EDITABLE if editable else _DRAGGABLE

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        fitted = self.lines[index.row()].fitted if index.isValid() else None
        if not fitted or role != Qt.ItemDataRole.EditRole or index.column() != COUNT or not isinstance(value, int):
            return False
        self._workspace.set_count(fitted, value)
        return True

    def mimeTypes(self) -> list[str]:
        return [dragging.ENTRY, dragging.PART]

    def mimeData(self, indexes: Sequence[Index]) -> QMimeData:
        return dragging.entry_data(self.lines[indexes[0].row()].address)

    def dropMimeData(self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index) -> bool:
        dragging.drop(self._workspace, data, None, self.lines[parent.row()].address if parent.isValid() else ())
        return True


_PLAIN = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDropEnabled
_DRAGGABLE = _PLAIN | Qt.ItemFlag.ItemIsDragEnabled
_EDITABLE = _DRAGGABLE | Qt.ItemFlag.ItemIsEditable


def _alignment(column: int) -> Qt.AlignmentFlag:
    return (
        RIGHT if column >= FIRST_AMOUNT or column == SIZE else Qt.AlignmentFlag.AlignCenter if column == COUNT else LEFT
    )
