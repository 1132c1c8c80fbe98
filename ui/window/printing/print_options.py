"""These controls choose what a print job holds."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSpinBox, QWidget

from catalog.catalog import Catalog
from catalog.packs import games, pack_name
from ui.paper.page import MOST_COPIES, Paper
from ui.paper.printing import local_paper
from workbench.printing.counters import Counters, has_counters
from workbench.printing.job import Printable, PrintJob
from workbench.printing.sheet import Sheet
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of

_USED = "used"


def _of_kind(kind: str) -> Callable[[Printable], bool]:
    return lambda item: isinstance(item, Sheet) and item.kind == kind


class PrintOptions(QWidget):
    changed = Signal(object)  # how to tell the pages that the change adds, or None

    def __init__(
        self, catalog: Catalog, has_designs: bool, only: AnyReport | None = None, side: int | None = None
    ) -> None:
        """Build the controls. `only` is the job's one design or scenario, if it has just one."""
        super().__init__()
        self._catalog = catalog
        self.sheets = self._switch("Record &sheets", "One page a design", _of_kind("Record sheet"), True)
        self.worksheets = self._switch(
            "&Worksheets", "The bill and the working, for a referee to audit", _of_kind("Worksheet")
        )
        self.roster = self._switch("&Roster", "Every design, with each game's totals", _of_kind("Roster"))
        with_counters = ", ".join(pack_name(game) for game in games() if has_counters(catalog.pack(game)))
        self.counters = self._switch(
            f"C&ounters ({with_counters})", "True size, with a scale rule", lambda item: isinstance(item, Counters)
        )
        self.copies = QSpinBox(minimum=1, maximum=MOST_COPIES)
        self.copies.valueChanged.connect(lambda: self.changed.emit(None))

        references = {"For the games in this job": _USED} if has_designs else {}
        references |= {pack_name(game): game for game in games()}
        frames = {
            f"{pack_name(game)}: {frame.label}": f"{game}/{frame.id}"
            for game in games()
            for frame in catalog.pack(game).rows("frame")
        }
        self.reference = self._choice({"None": "", **references}, _of_kind("Rules of play"))
        self.blank = self._choice({"None": "", **frames}, lambda item: isinstance(item, Sheet) and item.blank)
        self.paper = self._choice({paper.label: paper.value for paper in Paper}, None)
        self.paper.setCurrentText(local_paper().label)
        titles = [each.title for each in only.sides] if isinstance(only, ScenarioReport) else []
        self.side = self._choice({"Every side": ""}, None)
        self.side.addItems(titles)
        self._is_scenario = isinstance(only, ScenarioReport)
        if self._is_scenario:
            self.side.setCurrentIndex(0 if side is None else side + 1)
            self.roster.setChecked(True)
            self.counters.setChecked(True)
            self.reference.setCurrentIndex(1 if side is None else 0)

        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(8)
        form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapAllRows)
        for switch in (self.sheets, self.worksheets, self.roster, self.counters):
            form.addRow(switch)
            form.setRowVisible(switch, has_designs)
        if only and not has_counters(catalog.pack(content_of(only).game)):
            form.setRowVisible(self.counters, False)
        form.addRow("Sid&e", self.side)
        form.addRow("&Numbered copies", self.copies)
        form.setRowVisible(self.side, self._is_scenario)
        form.setRowVisible(self.copies, not self._is_scenario)
        form.addRow("Re&feree's reference", self.reference)
        form.addRow("&Blank sheet", self.blank)
        form.addRow("P&aper", self.paper)

    @property
    def job(self) -> PrintJob:
        reference, (game, _, frame) = self.reference.currentData(), self.blank.currentData().partition("/")
        return PrintJob(
            self._catalog,
            sheets=self.sheets.isChecked(),
            copies=self.copies.value(),
            worksheets=self.worksheets.isChecked(),
            roster=self.roster.isChecked(),
            counters=self.counters.isChecked(),
            blanks=((game, frame),) if frame else (),
            references=(reference,) if reference in games() else (),
            references_used=reference == _USED,
            side_rosters=self.roster.isChecked() or not self._is_scenario,
            side=self.side.currentIndex() - 1 if self.side.currentIndex() else None,
        )

    @property
    def chosen_paper(self) -> Paper:
        return Paper(self.paper.currentData())

    def _switch(self, text: str, tip: str, adds: Callable[[Printable], bool], on: bool = False) -> QCheckBox:
        switch = QCheckBox(text)
        switch.setToolTip(tip)
        switch.setChecked(on)
        switch.toggled.connect(lambda ticked: self.changed.emit(adds if ticked else None))
        return switch

    def _choice(self, values: dict[str, str], adds: Callable[[Printable], bool] | None) -> QComboBox:
        choice = QComboBox(maxVisibleItems=20, minimumContentsLength=22)
        choice.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for text, value in values.items():
            choice.addItem(text, value)
        choice.currentIndexChanged.connect(lambda: self.changed.emit(adds))
        return choice
