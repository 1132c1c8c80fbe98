"""A document is one open design or scenario, with its report, its selection and its undo history."""

from collections.abc import Hashable, Mapping
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from catalog.catalog import Catalog
from workbench.model.design import Address, Design
from workbench.model.embedded_parts import used_rows, with_lost_parts, without_local_parts
from workbench.model.evaluate import evaluate
from workbench.model.report import Report
from workbench.scenarios.edits import with_designs
from workbench.scenarios.report import AnyReport, Content, ScenarioReport, content_of, evaluate_scenario
from workbench.scenarios.scenario import Scenario
from workbench.storage.library.documents import DesignRef


class BaseDocument(QObject):
    edited = Signal()

    def __init__(self, report: AnyReport, catalog: Catalog, ref: DesignRef | None = None) -> None:
        super().__init__()
        self.report, self.catalog = report, catalog
        self.ref = ref  # a stock or new one gets this when it is first edited
        self.new_revision = True  # whether the next save leaves the last one to go back to
        self.stock_name: str | None = None  # its name in stock, which an edited copy must not keep
        self.selection: Address = ()
        self.history = QUndoStack(self)

    @property
    def content(self) -> Content:
        return content_of(self.report)

    @property
    def key(self) -> str:
        return self.ref.key if self.ref else ""

    def edit(self, label: str, content: Content, selection: Address, merge_key: Hashable) -> None:
        self.history.push(_Snapshot(self, label, content, selection, merge_key))

    def restore(self, content: Content, selection: Address) -> None:
        self.work_out(content)
        self.select(selection)
        self.edited.emit()

    def work_out(self, content: Any) -> None:
        raise NotImplementedError

    def select(self, address: Address) -> None:
        """Select what is at the address, or nothing if it is gone."""
        raise NotImplementedError


class Document(BaseDocument):
    report: Report

    def __init__(self, report: Report, catalog: Catalog, ref: DesignRef | None = None) -> None:
        super().__init__(report, catalog, ref)
        self._used_rows = used_rows(report)  # all that it has used, so that undo outlives a deleted part

    @property
    def design(self) -> Design:
        return self.report.design

    def work_out(self, design: Design) -> None:
        design = with_lost_parts(design, self._used_rows, self.catalog)
        self.report = evaluate(design, self.catalog, check_units=False)
        self._used_rows |= used_rows(self.report)

    def select(self, address: Address) -> None:
        self.selection = address if address in self.report.craft.entries else ()


class ScenarioDocument(BaseDocument):
    """Its selection is a side's number, and then a unit's if one is selected."""

    report: ScenarioReport

    def __init__(self, report: ScenarioReport, catalog: Catalog, ref: DesignRef | None = None) -> None:
        super().__init__(report, catalog, ref)
        self._designs: dict[str, Design] = {}  # the latest of each, so that undo leaves the designs as they are now
        self.select((0,))

    @property
    def scenario(self) -> Scenario:
        return self.report.scenario

    def work_out(self, scenario: Scenario) -> None:
        self.report = evaluate_scenario(with_designs(scenario, self._designs), self.catalog, self.report)

    def follow(self, designs: Mapping[str, Design]) -> None:
        self._designs |= designs
        self.work_out(self.scenario)

    def work_out_afresh(self) -> None:
        """Take up a change to the catalog. A design embeds any own row of its that has been deleted."""
        for each in self.report.units():
            design = with_lost_parts(each.unit.design, used_rows(each.report), self.catalog)
            self._designs[each.unit.key] = without_local_parts(design, self.catalog)
        self.report = evaluate_scenario(with_designs(self.scenario, self._designs), self.catalog)

    def select(self, address: Address) -> None:
        sides = self.scenario.sides
        side = min(address[0] if address else 0, len(sides) - 1)
        has_unit = side >= 0 and len(address) > 1 and address[1] < len(sides[side].units)
        self.selection = (side, address[1]) if has_unit else (side,) if sides else ()


class _Snapshot(QUndoCommand):
    """Every edit is a snapshot command. Edits with one `merge_key`, such as keystrokes, undo together."""

    def __init__(
        self, document: BaseDocument, label: str, content: Content, selection: Address, merge_key: Hashable
    ) -> None:
        super().__init__(label)
        self.document, self.merge_key = document, merge_key
        self.before, self.after = (document.content, document.selection), (content, selection)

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
        vars(other).clear()  # PySide never frees a merged command, which would keep its designs and its document.
        self.setObsolete(self.after[0] == self.before[0])
        return True
