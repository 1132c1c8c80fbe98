"""The design's name, whether it is legal, and its live figures."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from catalog.display import either
from ui.window.figure import Figure, Form, form_of
from ui.window.theme import scaled_font
from ui.window.widgets import column, discard, label, on_panel, scrolling, share_undo
from ui.window.working import WorkingPopover
from ui.window.workspace import Workspace
from workbench import edits
from workbench.report import Cause

_LONGEST_NAME = 2**31 - 1  # a line edit would otherwise cut a longer name short


class FiguresPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.figures: dict[str, Figure] = {}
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
        layout = column(body, self.no_rule, spacing=4)
        layout.insertLayout(0, self._grid)
        layout.addStretch()
        outer = column(self, self.name, self._game, margin=8, spacing=0)
        outer.addSpacing(6)
        outer.addWidget(scrolling(body))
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
        forms = {stat.key: form_of(stat) for stat in stats}
        if list(forms.items()) != [(key, figure.form) for key, figure in self.figures.items()]:
            self._arrange(forms)
        for stat in stats:
            self.figures[stat.key].show_stat(stat, self._workspace.display)
        unruled = [stat.label.lower() for stat in report.stats.values() if stat.has_no_rule]
        self.no_rule.setText(f"No rule for {either(unruled)}." if unruled else "")
        self.no_rule.setVisible(bool(unruled))

    def _arrange(self, forms: dict[str, Form]) -> None:
        """Tiles first, two abreast; then gauges; then rows."""
        for figure in self.figures.values():
            self._grid.removeWidget(figure)
            discard(figure)
        for row in range(self._grid.rowCount()):
            self._grid.setRowMinimumHeight(row, 0)
        self.figures = {key: Figure(form) for key, form in forms.items()}
        tiles = [key for key, form in forms.items() if form is Form.TILE]
        others = sorted((key for key in forms if key not in tiles), key=lambda key: forms[key].value)
        for number, key in enumerate(tiles):
            row, is_odd_one = number // 2 * 2, number == len(tiles) - 1 and number % 2 == 0
            self._grid.addWidget(self.figures[key], row, number % 2, 1, 2 if is_odd_one else 1)
            self._grid.setRowMinimumHeight(row + 1, 6)
        for row, key in enumerate(others, len(tiles) + 1):
            self._grid.addWidget(self.figures[key], row, 0, 1, 2)
        before: QWidget = self.name
        for key in (*tiles, *others):
            self.figures[key].clicked.connect(partial(self.explain, key))
            QWidget.setTabOrder(before, self.figures[key])
            before = self.figures[key]

    def explain(self, key: str) -> None:
        WorkingPopover(self._workspace.report.stats[key], self._workspace.display, self.figures[key])

    def _reveal(self, cause: Cause) -> None:
        if cause.kind == "stat" and cause.key in self.figures:
            self.figures[cause.key].setFocus(Qt.FocusReason.OtherFocusReason)
            self.explain(cause.key)
