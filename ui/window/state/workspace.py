"""The open designs, and the one route that every edit takes. Panels talk to this, never to each other."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtGui import QUndoGroup

from catalog.catalog import Catalog
from catalog.display import Display, Text, Units, joined
from catalog.parts import Part
from ui.window.state.document import Document
from workbench.model import edits
from workbench.model.craft import Craft, Fitted
from workbench.model.design import LARGEST_COUNT, Address, Design
from workbench.model.embedded_parts import without_local_parts
from workbench.model.evaluate import evaluate
from workbench.model.fitting import fit_beside
from workbench.model.report import Cause, Report
from workbench.storage.fingerprint import changes_since, figures_of
from workbench.storage.library.store import Ticket
from workbench.storage.stock import FIRST_DESIGN, open_shipped


class Workspace(QObject):
    """Once the window is up there is always a `current` document."""

    changed = Signal()  # the current report, or how it is shown
    switched = Signal()  # to another document; `changed` follows
    listed = Signal()  # documents were opened, closed or put in another order
    edited = Signal(Document)
    selected = Signal()  # an entry of the design, or none
    browsed = Signal(object)  # a Part of the catalog, or None
    previewed = Signal(object)  # a Report to show beside the present one, or None; `changed` ends it too
    part_wanted = Signal(Part)  # in the part editor
    revealed = Signal(Cause)
    told = Signal(str)  # passing news
    warned = Signal(str)  # something that the user must read
    offered = Signal(str, str, object)  # the same, with a button's text and what it does
    withdrawn = Signal(str)  # a warning that no longer holds
    recatalogued = Signal()  # the user's own parts have changed

    current: Document

    def __init__(self, catalog: Catalog, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.catalog = catalog
        catalog.warn = self.warned.emit
        self.documents: list[Document] = []
        self.undo_group = QUndoGroup(self)
        self._held: Report | None = None  # the preview to go back to, when a passing one ends
        self._complaint = ""
        self.changed.connect(self._let_go)
        locale = QLocale()
        decimal = "," if locale.decimalPoint() == "," else "."
        group = locale.groupSeparator()
        self.display = Display(decimal=decimal, group=group if group in (",", ".") else "\N{NO-BREAK SPACE}")

    @property
    def report(self) -> Report:
        return self.current.report

    @property
    def craft(self) -> Craft:
        return self.current.report.craft

    @property
    def design(self) -> Design:
        return self.current.design

    @property
    def selection(self) -> Fitted | None:
        return self.craft.entries.get(self.current.selection)

    def open(self, report: Report, ticket: Ticket | None = None) -> Document:
        document = Document(report, self.catalog, ticket)
        document.setParent(self)
        document.edited.connect(lambda: self._on_edited(document))
        self.documents.append(document)
        self.undo_group.addStack(document.history)
        self.switch_to(document)
        self.listed.emit()
        return document

    def open_afresh(self, report: Report) -> None:
        """A starter or a stock design, numbered if an open one has its name."""
        title, taken = report.design.title, {each.design.title for each in self.documents}
        if title in taken:
            name = next(name for number in count(2) if (name := f"{title} {number}") not in taken)
            report = evaluate(edits.changed(report.design, name=name), self.catalog)
        self.open(report)

    def open_first_design(self) -> None:
        self.open(open_shipped(FIRST_DESIGN, self.catalog))

    def close(self, document: Document) -> None:
        if len(self.documents) == 1:
            self.open_first_design()
        index = self.documents.index(document)
        self.documents.remove(document)
        if document is self.current:
            self.switch_to(self.documents[min(index, len(self.documents) - 1)])
        self.undo_group.removeStack(document.history)
        document.history.clear()
        document.deleteLater()
        self.listed.emit()

    def switch_to(self, document: Document) -> None:
        self.current = document
        self.undo_group.setActiveStack(document.history)
        self.drop_complaint()
        self.switched.emit()
        self.changed.emit()
        self.selected.emit()

    def reload_catalog(self) -> None:
        """Take up any change to the user's own parts, and say what it does to the open designs."""
        designs = [without_local_parts(document.design, self.catalog) for document in self.documents]
        if not self.catalog.reload():
            return
        for document, design in zip(self.documents, designs, strict=True):
            before = figures_of(document.report)
            document.work_out(without_local_parts(design, self.catalog))
            self.tell_of_changes(document.report, changes_since(before, document.report))
        self.recatalogued.emit()
        self.changed.emit()

    def tell_of_changes(self, report: Report, changes: Sequence[Text]) -> None:
        if changes:
            self.warned.emit(f"“{report.design.title}” has changed. {self.display(joined(changes, '; '))}.")

    def complain(self, message: str) -> None:
        """Why what was just tried was refused. It lasts until the next try, or a change of design."""
        self.drop_complaint()
        self._complaint = message
        self.warned.emit(message)

    def drop_complaint(self) -> None:
        if self._complaint:
            self.withdrawn.emit(self._complaint)
            self._complaint = ""

    def set_units(self, units: Units) -> None:
        self.display = replace(self.display, units=units)
        self.changed.emit()

    def select(self, address: Address) -> None:
        self.current.selection = address
        self.selected.emit()

    def reveal(self, cause: Cause) -> None:
        if cause.kind == "entry":
            self.select(cause.address)
        self.revealed.emit(cause)

    def edit(
        self, label: str, design: Design, *, select: Address | None = None, run: Hashable = None
    ) -> None:
        """Edits that follow one another with the same `run` are one undo step."""
        self.drop_complaint()
        if design != self.design:
            self.current.edit(label, design, self.current.selection if select is None else select, run)

    def preview(self, edit: Callable[[], Design]) -> None:
        """Show what an edit would do, without making it."""
        try:
            design = edit()
        except edits.EditError:
            design = self.design
        self.previewed.emit(self._held if design == self.design else evaluate(design, self.catalog))

    def end_preview(self) -> None:
        self.previewed.emit(self._held)

    def hold_preview(self, report: Report | None) -> None:
        """A preview that comes back after each passing one, until an edit or None ends it."""
        self._held = report
        self.end_preview()

    def _let_go(self) -> None:
        self._held = None

    def preview_part(self, part: Part) -> None:
        self.preview(lambda: fit_beside(self.craft, part, self.current.selection, self.catalog)[0])

    def fit(self, part: Part, at: str | None = None, mount: Address = ()) -> None:
        if at or mount:
            self._place(f"fit {part.label}", lambda: edits.fit(self.craft, part, at, mount))
        else:
            beside = self.current.selection
            self._place(f"fit {part.label}", lambda: fit_beside(self.craft, part, beside, self.catalog))

    def move(self, address: Address, at: str | None = None, mount: Address = ()) -> None:
        label = f"move {self.craft.entries[address].label}"
        self._place(label, lambda: edits.move(self.craft, address, at, mount))

    def duplicate_selected(self) -> None:
        if fitted := self.selection:
            self._place(f"duplicate {fitted.label}", lambda: edits.duplicate(self.design, fitted.address))

    def _place(self, label: str, placing: Callable[[], tuple[Design, Address]]) -> None:
        try:
            design, address = placing()
        except edits.EditError as error:
            self.complain(str(error))
        else:
            self.edit(label, design, select=address)
            self.selected.emit()

    def set_count(self, fitted: Fitted, count: int) -> None:
        design = edits.set_entry(self.design, fitted.address, count=min(max(count, 1), LARGEST_COUNT))
        self.edit(f"count of {fitted.label}", design, run=("count", fitted.address))

    def mods_for(self, fitted: Fitted) -> dict[str, str]:
        """The labels of the mods that suit an entry, and of any others that it has, so those can come off."""
        pack = self.craft.pack
        others = {name: mod.label if (mod := pack.find(name)) else name for name in fitted.entry.mods}
        return {mod.id: mod.label for mod in pack.mods(fitted.part)} | others

    def set_mod(self, fitted: Fitted, mod: str, count: int) -> None:
        address = fitted.address
        self._place(
            f"mods of {fitted.label}", lambda: (edits.set_mod(self.design, address, mod, count), address)
        )

    def remove_selected(self) -> None:
        if fitted := self.selection:
            self.edit(f"remove {fitted.label}", edits.remove(self.design, fitted.address))

    def _on_edited(self, document: Document) -> None:
        if document is self.current:
            self.changed.emit()
        self.edited.emit(document)
