"""The workspace holds what is open, and every edit goes through it. Panels talk to it, never to each other."""

import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtGui import QUndoGroup

from catalog.catalog import Catalog
from catalog.display import Display, Text, Units, join_text
from catalog.parts import Part
from ui.window.state.document import BaseDocument, Document, ScenarioDocument
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import LARGEST_COUNT, Address, Design
from workbench.model.embedded_parts import without_local_parts
from workbench.model.evaluate import evaluate
from workbench.model.fitted import Fitted
from workbench.model.fitting import fit_beside
from workbench.model.problems import Cause, Problem
from workbench.model.report import Report
from workbench.model.stats_json import changes_since, stats_snapshot
from workbench.scenarios.report import AnyReport, Content, ScenarioReport, content_of, evaluate_any
from workbench.scenarios.scenario import Scenario
from workbench.storage.library.documents import DesignRef
from workbench.storage.stock import FIRST_DESIGN, open_shipped


class Workspace(QObject):
    """A workspace always has a `current` document once the window is up."""

    changed = Signal()  # the current report, or how it is shown
    current_changed = Signal()  # to another document; `changed` follows
    front_changed = Signal()  # another tab is on show
    shown_changed = Signal()  # as `changed`, and also for the scenario on show and its selection
    documents_changed = Signal()  # tabs were opened, closed or put in another order
    edited = Signal(BaseDocument)
    selection_changed = Signal()  # an entry of the design, or none
    part_browsed = Signal(object)  # a Part of the catalog, or None
    preview_changed = Signal(object)  # a Report to show beside the present one, or None; `changed` ends it too
    part_edit_requested = Signal(Part)  # in the part editor
    cause_revealed = Signal(Cause)
    status_message = Signal(str)  # passing news
    warning_raised = Signal(str)  # something that the user must read
    action_offered = Signal(str, str, object)  # the same, with a button's text and what it does
    warning_cleared = Signal(str)  # a warning that no longer holds
    catalog_changed = Signal()  # the user's own parts have changed

    current: Document  # the design that the design panels show, even while a scenario hides them
    front: BaseDocument  # the tab on show

    def __init__(self, catalog: Catalog, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.catalog = catalog
        catalog.warn = self.warning_raised.emit
        self.tabs: list[BaseDocument] = []
        self.library_names: Callable[[str], set[str]] = lambda _: set()  # those that begin with some words
        self.undo_group = QUndoGroup(self)
        self._held: Report | None = None  # the preview to go back to, when a passing one ends
        self._notice = ""
        self.changed.connect(self._clear_held_preview)
        self.changed.connect(self.shown_changed)
        locale = QLocale()
        decimal = "," if locale.decimalPoint() == "," else "."
        group = locale.groupSeparator()
        self.display = Display(decimal=decimal, group=group if group in (",", ".") else "\N{NO-BREAK SPACE}")

    @property
    def documents(self) -> list[Document]:
        return [each for each in self.tabs if isinstance(each, Document)]

    @property
    def scenario(self) -> ScenarioDocument | None:
        """Return the scenario on show, if it is one."""
        return self.front if self.tabs and isinstance(self.front, ScenarioDocument) else None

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

    def open(self, report: AnyReport, ref: DesignRef | None = None) -> BaseDocument:
        if isinstance(report, ScenarioReport) and not self.tabs:
            self._show_no_design()
        document = (
            Document(report, self.catalog, ref)
            if isinstance(report, Report)
            else ScenarioDocument(report, self.catalog, ref)
        )
        document.setParent(self)
        document.edited.connect(lambda: self._on_edited(document))
        self.tabs.append(document)
        self.undo_group.addStack(document.history)
        self.switch_to(document)
        self.documents_changed.emit()
        return document

    def _show_no_design(self) -> None:
        """The design panels always need a design, so they get one with no tab while only scenarios are open."""
        self.current = Document(open_shipped(FIRST_DESIGN, self.catalog), self.catalog)

    def open_as_new(self, report: AnyReport, *, is_stock: bool = False) -> None:
        """Open a starter, or something from stock. Add a number to its name if a tab has the same."""
        content, taken = content_of(report), {each.content.title for each in self.tabs}
        if content.title in taken:
            name = next(name for number in count(2) if (name := f"{content.title} {number}") not in taken)
            report = evaluate_any(edits.replaced(content, name=name), self.catalog)
        self.open(report).stock_name = content.name if is_stock else None

    def duplicate_front(self) -> None:
        content = self.front.content
        self.edited.emit(
            self.open(evaluate_any(edits.replaced(content, name=self._copy_name(content.title)), self.catalog))
        )

    def _copy_name(self, title: str) -> str:
        title = re.sub(r" \(copy( \d+)?\)$", "", title)
        taken = {each.content.title for each in self.tabs} | self.library_names(title)
        names = (f"{title} (copy{f' {number}' * (number > 1)})" for number in count(1))
        return next(name for name in names if name not in taken)

    def edit_document(
        self, document: BaseDocument, label: str, content: Content, selection: Address, merge_key: Hashable = None
    ) -> None:
        """The first edit to something from stock also gives it a name of its own."""
        if content.name == document.content.name == document.stock_name:
            content = edits.replaced(content, name=self._copy_name(content.title))
        document.edit(label, content, selection, merge_key)

    def open_first_design(self) -> None:
        self.open_as_new(open_shipped(FIRST_DESIGN, self.catalog), is_stock=True)

    def close(self, document: BaseDocument) -> None:
        if len(self.tabs) == 1:
            first = open_shipped(FIRST_DESIGN, self.catalog)
            self.open(first).stock_name = first.design.name
        index = self.tabs.index(document)
        self.tabs.remove(document)
        if document is self.front:
            self.switch_to(self.tabs[min(index, len(self.tabs) - 1)])
        if document is self.current:  # it is behind a scenario
            self._show_no_design()
            self.current_changed.emit()
            self.changed.emit()
        self.undo_group.removeStack(document.history)
        document.history.clear()
        document.deleteLater()
        self.documents_changed.emit()

    def switch_to(self, document: BaseDocument) -> None:
        self.front = document
        self.undo_group.setActiveStack(document.history)
        self.clear_notice()
        if isinstance(document, Document):
            self.current = document
            self.current_changed.emit()
        self.front_changed.emit()
        if isinstance(document, Document):
            self.changed.emit()
            self.selection_changed.emit()
        else:
            self.shown_changed.emit()

    def reload_catalog(self) -> None:
        """Take up any change to the user's own parts, and say what it does to the open designs."""
        designs = [without_local_parts(document.design, self.catalog) for document in self.documents]
        if not self.catalog.reload():
            return
        for document, design in zip(self.documents, designs, strict=True):
            before = stats_snapshot(document.report)
            document.work_out(without_local_parts(design, self.catalog))
            self.report_changes(document.report, changes_since(before, document.report))
        for scenario in self.tabs:
            if isinstance(scenario, ScenarioDocument):
                scenario.work_out_afresh()
        self.catalog_changed.emit()
        self.changed.emit()

    def report_changes(self, report: AnyReport, changes: Sequence[Text]) -> None:
        if changes:
            self.warning_raised.emit(
                f"“{content_of(report).title}” has changed. {self.display(join_text(changes, '; '))}."
            )

    def show_notice(self, message: str) -> None:
        """Say why something was refused, or what came with it. This lasts until the next edit or change of tab."""
        self.clear_notice()
        self._notice = message
        self.warning_raised.emit(message)

    def clear_notice(self) -> None:
        if self._notice:
            self.warning_cleared.emit(self._notice)
            self._notice = ""

    def set_units(self, units: Units) -> None:
        self.display = replace(self.display, units=units)
        self.changed.emit()

    def select_in_scenario(self, address: Address) -> None:
        if self.scenario and address != self.scenario.selection:
            self.scenario.select(address)
            self.shown_changed.emit()

    def select(self, address: Address) -> None:
        self.current.selection = address
        self.selection_changed.emit()

    def reveal(self, cause: Cause) -> None:
        if cause.kind == "entry":
            self.select(cause.address)
        if cause.kind == "figures":
            self.part_edit_requested.emit(self.craft.pack.parts[cause.key])
        else:
            self.cause_revealed.emit(cause)

    def edit(self, label: str, design: Design, *, select: Address | None = None, merge_key: Hashable = None) -> None:
        """Make `design` the current design. Consecutive edits with the same `merge_key` are one undo step."""
        self.clear_notice()
        if design != self.design:
            self.edit_document(
                self.current, label, design, self.current.selection if select is None else select, merge_key
            )

    def edit_scenario(
        self, label: str, change: Callable[[Scenario], Scenario | tuple[Scenario, Address]], merge_key: Hashable = None
    ) -> None:
        """Change the scenario on show. `change` may also return what to select."""
        self.clear_notice()
        if not (document := self.scenario):
            return
        try:
            changed = change(document.scenario)
        except edits.EditError as error:
            self.show_notice(str(error))
            return
        scenario, selection = changed if isinstance(changed, tuple) else (changed, document.selection)
        if scenario != document.scenario:
            self.edit_document(document, label, scenario, selection, merge_key)

    def preview(self, edit: Callable[[], Design]) -> None:
        """Show what an edit would do, without making it."""
        try:
            design = edit()
        except edits.EditError:
            design = self.design
        is_same = design == self.design
        self.preview_changed.emit(self._held if is_same else evaluate(design, self.catalog, check_units=False))

    def end_preview(self) -> None:
        self.preview_changed.emit(self._held)

    def hold_preview(self, report: Report | None) -> None:
        """Show a preview that comes back after each passing one, until an edit or None ends it."""
        self._held = report
        self.end_preview()

    def _clear_held_preview(self) -> None:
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
            self.show_notice(str(error))
        else:
            self.edit(label, design, select=address)
            self.selection_changed.emit()

    def set_count(self, fitted: Fitted, count: int) -> None:
        design = edits.set_entry(self.design, fitted.address, count=min(max(count, 1), LARGEST_COUNT))
        self.edit(f"count of {fitted.label}", design, merge_key=("count", fitted.address))

    def set_size(self, fitted: Fitted, size: object) -> None:
        key = fitted.options.size_key
        design = edits.set_entry_option(self.design, fitted.address, key, size)
        self.edit(f"size of {fitted.label}", design, merge_key=(key, fitted.address))

    def apply_remedy(self, problem: Problem) -> None:
        if remedy := problem.remedy and problem.remedy():
            label = self.display(remedy.label)
            self.edit(label[:1].lower() + label[1:], remedy.design, select=())
            self.selection_changed.emit()

    def mods_for(self, fitted: Fitted) -> dict[str, str]:
        """Return the labels of the mods that suit an entry, and of any others on it, so those can come off."""
        pack = self.craft.pack
        others = {name: mod.label if (mod := pack.find(name)) else name for name in fitted.entry.mods}
        return {mod.id: mod.label for mod in pack.mods(fitted.part)} | others

    def set_mod(self, fitted: Fitted, mod: str, count: int) -> None:
        address = fitted.address
        self._place(f"mods of {fitted.label}", lambda: (edits.set_mod(self.design, address, mod, count), address))

    def remove_selected(self) -> None:
        if fitted := self.selection:
            self.edit(f"remove {fitted.label}", edits.remove(self.design, fitted.address))

    def _on_edited(self, document: BaseDocument) -> None:
        if document is self.current:
            self.changed.emit()
        elif document is self.front:
            self.shown_changed.emit()
        self.edited.emit(document)
