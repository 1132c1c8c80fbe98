"""The design's name, whether it is legal, and its live figures."""

from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QWidget

from catalog.display import either
from ui.window.figure import Figure, Form, form_of
from ui.window.option_form import heading
from ui.window.theme import scaled_font
from ui.window.widgets import column, discard, label, on_panel, scrolling, share_undo
from ui.window.working import WorkingPopover
from ui.window.workspace import Workspace
from workbench import edits
from workbench.report import Cause

_LONGEST_NAME = 2**31 - 1  # a line edit would otherwise cut a longer name short


class _Place(NamedTuple):
    key: str
    form: Form
    group: str


class FiguresPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.figures: dict[str, Figure] = {}
        self.headings: dict[str, QLabel] = {}
        self._places: list[_Place] = []
        self.name = QLineEdit(placeholderText="Name this design")
        self.name.setObjectName("name")
        self.name.setAccessibleName("Name")
        self.name.setMaxLength(_LONGEST_NAME)
        self.name.setFont(scaled_font(1.35, bold=True))
        self.name.setToolTip("Click to rename")
        share_undo(self.name)
        self._game, self.no_rule = label(quiet=True), label(quiet=True, wrap=True)
        self._game.setIndent(4)
        self.no_rule.setIndent(8)
        self.no_rule.setFont(scaled_font(0.9))
        body, self._grid = QWidget(), QGridLayout()
        self._grid.setHorizontalSpacing(6)
        self._grid.setVerticalSpacing(0)
        layout = column(body, spacing=0)
        layout.insertLayout(0, self._grid)
        layout.addStretch()
        outer = column(self, self.name, self._game, margin=8, spacing=0)
        outer.addSpacing(4)
        outer.addWidget(scrolling(body), 1)
        outer.addWidget(self.no_rule)
        on_panel(self)

        self.name.textEdited.connect(self._rename)
        workspace.changed.connect(self._refresh)
        workspace.revealed.connect(self._reveal)

    def _rename(self, name: str) -> None:
        self._workspace.edit("rename", edits.changed(self._workspace.design, name=name), run="name")

    def _refresh(self) -> None:
        report = self._workspace.report
        if self.name.text() != report.design.name:
            self.name.setText(report.design.name)
            self.name.setCursorPosition(0)
        self._game.setText(f"{report.craft.pack.name} · {report.craft.frame.label[:40]}")
        stats = [stat for stat in report.stats.values() if not stat.has_no_rule]
        places = [_Place(stat.key, form_of(stat), stat.group) for stat in stats]
        if places != self._places:
            self._arrange(places)
        for stat in stats:
            self.figures[stat.key].show_stat(stat, self._workspace.display)
        unruled = [stat.label.lower() for stat in report.stats.values() if stat.has_no_rule]
        self.no_rule.setText(f"No rule for {either(unruled)}." if unruled else "")
        self.no_rule.setVisible(bool(unruled))

    def _arrange(self, places: list[_Place]) -> None:
        """Tiles first, two abreast; then gauges; then rows; then each group, under its heading."""
        for widget in (*self.figures.values(), *self.headings.values()):
            self._grid.removeWidget(widget)
            discard(widget)
        for row in range(self._grid.rowCount()):
            self._grid.setRowMinimumHeight(row, 0)
        self._places, self.headings = places, {}
        self.figures = {place.key: Figure(place.form) for place in places}
        tiles = [place.key for place in places if place.form is Form.TILE]
        groups = list(dict.fromkeys(["", *(place.group for place in places)]))
        others = [place for place in places if place.form is not Form.TILE]
        others.sort(key=lambda place: (groups.index(place.group), place.form.value))
        for number, key in enumerate(tiles):
            row, is_odd_one = number // 2 * 2, number == len(tiles) - 1 and number % 2 == 0
            self._grid.addWidget(self.figures[key], row, number % 2, 1, 2 if is_odd_one else 1)
            self._grid.setRowMinimumHeight(row + 1, 6)
        rows = count(len(tiles) + 1)
        for key, _, group in others:
            if group and group not in self.headings:
                title = self.headings[group] = heading(group)
                title.setContentsMargins(8, 3, 0, 0)
                self._grid.addWidget(title, next(rows), 0, 1, 2)
            self._grid.addWidget(self.figures[key], next(rows), 0, 1, 2)
        before: QWidget = self.name
        for key in (*tiles, *(place.key for place in others)):
            self.figures[key].clicked.connect(partial(self.explain, key))
            QWidget.setTabOrder(before, self.figures[key])
            before = self.figures[key]

    def explain(self, key: str) -> None:
        WorkingPopover(self._workspace.report.stats[key], self._workspace.display, self.figures[key])

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "stat" and cause.key in self.figures:
            self.figures[cause.key].setFocus(Qt.FocusReason.OtherFocusReason)
            self.explain(cause.key)
