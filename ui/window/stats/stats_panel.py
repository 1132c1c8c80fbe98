"""The stats panel shows the design's name, whether it is legal, and its live stats."""

from functools import partial
from itertools import count
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QStackedWidget, QWidget

from catalog.display import join_text, join_words, phrase
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import (
    column,
    delete_widget,
    heading,
    label,
    scrolling,
    share_shortcuts,
    use_base_background,
)
from ui.window.state.workspace import Workspace
from ui.window.stats.budget_row import BudgetRow
from ui.window.stats.explanation import ExplanationPopover
from ui.window.stats.stat_widget import BECOMES, StatStyle, StatWidget, style_of
from workbench.analysis.what_if import new_warnings
from workbench.model import edits
from workbench.model.budget import budgeted_stat
from workbench.model.problems import Cause, Verdict
from workbench.model.report import Report

_LONGEST_NAME = 2**31 - 1  # a line edit would otherwise cut a longer name short
_OTHER_LINES = 9  # the height of the name, the budget and the remarks
_MOST_NEW = 3  # of the stats that only a preview has


class _StatSlot(NamedTuple):
    key: str
    form: StatStyle
    group: str


class StatsPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.widgets: dict[str, StatWidget] = {}
        self.headings: dict[str, QLabel] = {}
        self._report: Report | None = None  # whose stats are laid out
        self._places: list[_StatSlot] = []
        self.name = QLineEdit(placeholderText="Name this design")
        self.name.setObjectName("name")
        self.name.setAccessibleName("Name")
        self.name.setMaxLength(_LONGEST_NAME)
        self.name.setFont(scaled_font(1.35, bold=True))
        self.name.setToolTip("Click to rename")
        share_shortcuts(self.name)
        self._game, self.no_rule = label(quiet=True), label(quiet=True, wrap=True)
        self.preview = label()
        self.preview.setFont(scaled_font(bold=True))
        for line in (self._game, self.preview):
            line.setIndent(4)
            line.setMinimumWidth(1)
        # The two lines take turns in one place, so that a preview moves nothing.
        self._lines = QStackedWidget()
        self._lines.addWidget(self._game)
        self._lines.addWidget(self.preview)
        self.no_rule.setIndent(8)
        self.no_rule.setFont(scaled_font(0.9))
        body, self._grid = QWidget(), QGridLayout()
        self._grid.setHorizontalSpacing(6)
        self._grid.setVerticalSpacing(0)
        layout = column(body, spacing=0)
        layout.insertLayout(0, self._grid)
        layout.addStretch()
        outer = column(self, self.name, self._lines, margin=8, spacing=0)
        outer.addSpacing(4)
        self.budget = BudgetRow(workspace)
        outer.addWidget(self.budget)
        outer.addWidget(scrolling(body), 1)
        outer.addWidget(self.no_rule)
        use_base_background(self)

        self.name.textEdited.connect(self._rename)
        self.budget.gauge.clicked.connect(lambda: self.explain(budgeted_stat(workspace.report).key))
        workspace.changed.connect(self._refresh)
        workspace.preview_changed.connect(self._show_stats)
        workspace.cause_revealed.connect(self._reveal)

    def _rename(self, name: str) -> None:
        self._workspace.edit("rename", edits.replaced(self._workspace.design, name=name), merge_key="name")

    def _refresh(self) -> None:
        report = self._workspace.report
        if self.name.text() != report.design.name:
            self.name.setText(report.design.name)
            self.name.setCursorPosition(0)
        self._game.setText(f"{report.craft.pack.name} · {report.craft.frame.label[:40]}")
        headline = [stat.key for stat in report.headline]
        places = [_StatSlot(s.key, style_of(s, headline), s.group) for s in report.stats.values() if not s.has_no_rule]
        self.budget.show_budget()
        if places != self._places:
            self._arrange(places)
        self._report = report
        self._show_stats(None)

    def _show_stats(self, preview: Report | None) -> None:
        report, display = self._workspace.report, self._workspace.display
        if report is not self._report:
            return  # another panel has heard of an edit first; `_refresh` follows
        would_be = (preview or report).stats
        for key, widget in self.widgets.items():
            widget.show_stat(report.stats[key], would_be.get(key), display)
        self.budget.show_gauge(preview)
        self._lines.setCurrentWidget(self.preview if preview else self._game)
        if preview:
            self._show_verdict(preview)
        unruled = [stat.label.lower() for stat in report.stats.values() if stat.has_no_rule]
        new = [stat for key, stat in would_be.items() if key not in self.widgets and not stat.has_no_rule]
        if new:
            named = join_text([phrase("{} {}", stat.label, stat.text) for stat in new[:_MOST_NEW]], "; ")
            self.no_rule.setText(f"{BECOMES} {display(named)}{'; …' if new[_MOST_NEW:] else ''}")
        else:
            self.no_rule.setText(f"No rule for {join_words(unruled)}." if unruled else "")
        self.no_rule.setVisible(bool(unruled or new))

    def _show_verdict(self, preview: Report) -> None:
        verdict: str = preview.verdict
        if verdict is Verdict.LEGAL and new_warnings(self._workspace.report, preview):
            verdict += ", with a warning"
        self.preview.setText(f"Preview {BECOMES} would be {verdict}")
        palette = QPalette()
        tint = colours().accent if preview.legal else colours().error
        palette.setColor(QPalette.ColorRole.Text, QColor(tint))
        palette.setColor(QPalette.ColorRole.WindowText, QColor(tint))
        self.preview.setPalette(palette)

    def _arrange(self, places: list[_StatSlot]) -> None:
        """Lay out the tiles, two abreast, then the gauges, the rows, and each group under its heading."""
        kept = {place.key: self.widgets[place.key] for place in places if place in self._places}
        for widget in (*self.widgets.values(), *self.headings.values()):
            self._grid.removeWidget(widget)
            if widget not in kept.values():
                delete_widget(widget)
        for row in range(self._grid.rowCount()):
            self._grid.setRowMinimumHeight(row, 0)
        self._places, self.headings = places, {}
        self.widgets = {place.key: kept.get(place.key) or self._widget(place) for place in places}
        tiles = [stat.key for stat in self._workspace.report.headline if stat.key in self.widgets]
        groups = list(dict.fromkeys(["", *(place.group for place in places)]))
        others = [place for place in places if place.form is not StatStyle.TILE]
        others.sort(key=lambda place: (groups.index(place.group), place.form.value))
        for number, key in enumerate(tiles):
            row, is_odd_one = number // 2 * 2, number == len(tiles) - 1 and number % 2 == 0
            self._grid.addWidget(self.widgets[key], row, number % 2, 1, 2 if is_odd_one else 1)
            self._grid.setRowMinimumHeight(row + 1, 6)
        rows = count(len(tiles) + 1)
        for key, _, group in others:
            if group and group not in self.headings:
                title = self.headings[group] = heading(group)
                title.setContentsMargins(8, 3, 0, 0)
                self._grid.addWidget(title, next(rows), 0, 1, 2)
            self._grid.addWidget(self.widgets[key], next(rows), 0, 1, 2)
        # The panel is no taller than the stats need, so that the problems follow them.
        abreast = [self.widgets[key] for key in tiles[::2]]
        stacked = [*abreast, *(self.widgets[place.key] for place in others), *self.headings.values()]
        spare = _OTHER_LINES * self.fontMetrics().height()
        self.setMaximumHeight(sum(each.sizeHint().height() for each in stacked) + spare)

    def _widget(self, place: _StatSlot) -> StatWidget:
        widget = StatWidget(place.form)
        widget.clicked.connect(partial(self.explain, place.key))
        return widget

    def explain(self, key: str) -> None:
        beside = self.widgets.get(key, self.budget)
        ExplanationPopover(self._workspace.report.stats[key], self._workspace.display, beside)

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "stat" and cause.key in self.widgets:
            self.widgets[cause.key].setFocus(Qt.FocusReason.OtherFocusReason)
            self.explain(cause.key)
