"""The inspector shows one part's figures, effect and source, and its mods and options if it is fitted."""

from functools import partial
from html import escape

from PySide6.QtWidgets import QCheckBox, QFrame, QHBoxLayout, QPushButton, QSpinBox, QTextBrowser, QWidget

from catalog.packs import Pack
from catalog.parts import Origin, Part
from ui.window.controls.flow import FlowLayout
from ui.window.controls.option_form import OptionForm, merge_key_of
from ui.window.controls.previews import PreviewOnHover
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import (
    column,
    debounce_timer,
    delete_widget,
    label,
    labelled,
    layout_suspended,
    share_shortcuts,
    tooltip,
    use_base_background,
    without_mnemonic,
)
from ui.window.design.stand_in import Link
from ui.window.state.workspace import Workspace
from workbench.analysis.row_figures import row_figures
from workbench.model import edits
from workbench.model.design import Address, Design
from workbench.model.fitted import Fitted
from workbench.model.options import Option

_TURN_MS = 50  # longer than a held key takes to repeat


def _figures(part: Part, workspace: Workspace) -> list[tuple[str, str]]:
    figures = row_figures(part, workspace.report, workspace.catalog)
    return [(name, workspace.display(value)) for name, value in figures]


def _description(part: Part, workspace: Workspace, *, fitted: bool) -> str:
    pack = workspace.craft.pack
    # The table has a fitted part's price and weight, so here they make way for the rest.
    last = {pack.columns[key].label for key in pack.bill if fitted}
    quiet = f"color:{colours().quiet}"
    figures = "".join(
        f"<tr><td style='{quiet}'>{escape(name)}</td><td align='right'>{escape(value)}</td></tr>"
        for name, value in sorted(_figures(part, workspace), key=lambda figure: figure[0] in last)
    )
    known_as = f" In the catalog it is the {part.name}." if part.name != part.label else ""
    origin = f"{part.origin.capitalize()}: {part.source or 'your own figures'}. {part.note}{known_as}"
    effect = f"<p style='margin:0 0 4px 0'>{escape(part.effect)}</p>" if part.effect else ""
    return (
        f"{effect}<table width='100%' cellspacing='0'>{figures}</table>"
        f"<p style='margin:4px 0 0 0;{quiet}'><small>{escape(origin)}</small></p>"
    )


def _invitation(part: Part, pack: Pack) -> str:
    if part.origin is Origin.CUSTOM:
        return "Edit these figures"
    doubtful = part.origin.needs_mark or pack.lacks_figures(part)
    return "Enter the figures from my rulebook" if doubtful else "Correct or copy this row"


class Inspector(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._browsed: Part | None = None
        self._mod_controls: dict[str, QCheckBox | QSpinBox] = {}
        self._mod_rows: list[QWidget] = []
        self._described: object = None
        self._subject: tuple[Part, Address] | None = None
        self._turning = debounce_timer(self, _TURN_MS, self._refresh)

        self.title = label()
        self.title.setMinimumWidth(1)
        self.title.setFont(scaled_font(1.1, bold=True))
        self.button = QPushButton()
        self.button.clicked.connect(self._act)
        self.options = OptionForm(workspace, self._with_option)
        self.options.chosen.connect(self._set_option)
        self.description = QTextBrowser()
        self.description.setAccessibleName("The part's figures")
        self.description.setFrameShape(QFrame.Shape.NoFrame)
        self.description.setMinimumHeight(24)
        self.description.document().setDocumentMargin(0)
        self.link = Link()
        self.link.clicked.connect(lambda: workspace.part_edit_requested.emit(self._part))
        self._mods = QWidget()
        self._mod_flow = FlowLayout(self._mods, down=2)
        head = QHBoxLayout()
        head.addWidget(self.title, 1)
        head.addWidget(self.button)
        layout = column(self, self._mods, self.options, self.description, self.link, margin=9, spacing=4)
        layout.insertLayout(0, head)
        layout.setStretchFactor(self.description, 1)
        use_base_background(self)

        workspace.changed.connect(self._follow)
        workspace.current_changed.connect(self._forget)
        workspace.selection_changed.connect(partial(self._browse, None))
        workspace.part_browsed.connect(self._browse)

    @property
    def _fitted(self) -> Fitted | None:
        return None if self._browsed else self._workspace.selection

    @property
    def _part(self) -> Part:
        fitted = self._fitted
        return self._browsed or (fitted.part if fitted else self._workspace.craft.frame)

    @property
    def busy(self) -> bool:
        """Return whether the inspector is still waiting to switch from the previous part."""
        return self._turning.isActive()

    def _in_hand(self) -> tuple[Part, Address]:
        return self._part, self._fitted.address if self._fitted else ()

    def _forget(self) -> None:
        self._browsed = self._subject = None

    def _browse(self, part: Part | None) -> None:
        self._browsed = part
        self._follow()

    def _follow(self) -> None:
        # Turning to another part takes a third of a frame, so the stats and the schematic go first.
        if self._subject in (None, self._in_hand()):
            self._refresh()
        else:
            self._turning.start()

    def _refresh(self) -> None:
        self._turning.stop()
        self._subject = self._in_hand()
        workspace, fitted = self._workspace, self._fitted
        craft = workspace.craft
        part = self._part
        self.title.setText(part.label[:200])
        self.button.setText("Fit" if self._browsed else "Remove")
        self.button.setVisible(part is not craft.frame)
        described = (part, bool(fitted), craft.frame, workspace.display, colours())
        if described != self._described:
            self._described = described
            known = part.id in craft.pack.parts
            unknown = "This part is not in the catalog. It stays in the design, and is not counted."
            self.description.setHtml(_description(part, workspace, fitted=bool(fitted)) if known else unknown)
            self.link.setVisible(known)
            self.link.setText(_invitation(part, craft.pack) if known else "")
        self._show_mods(fitted)
        if fitted and fitted.counted:
            self.options.show_options(fitted.options)
        self.options.setVisible(bool(fitted and fitted.counted and self.options.controls))

    def _show_mods(self, fitted: Fitted | None) -> None:
        mods = self._workspace.mods_for(fitted) if fitted else {}
        if list(mods) != list(self._mod_controls):
            with layout_suspended(self._mod_flow):
                for row in self._mod_rows:
                    self._mod_flow.removeWidget(row)
                    delete_widget(row)
                self._mod_controls = {}
                self._mod_rows = [self._add_mod(mod, name) for mod, name in mods.items()]
        self._mods.setVisible(bool(mods))
        for mod, control in self._mod_controls.items():
            count = fitted.entry.mods.count(mod) if fitted else 0
            control.blockSignals(True)
            if isinstance(control, QSpinBox):
                control.setValue(count)
            else:
                control.setChecked(count > 0)
            control.blockSignals(False)

    def _add_mod(self, mod_id: str, name: str) -> QWidget:
        workspace = self._workspace
        mod = workspace.craft.pack.find(mod_id)
        control: QCheckBox | QSpinBox
        if mod and workspace.craft.rules.stacks(mod):
            control = QSpinBox(maximum=20)
            share_shortcuts(control)
            control.valueChanged.connect(partial(self._set_mod, mod_id))
            row = labelled(name, control)
        else:
            row = control = QCheckBox(without_mnemonic(name))
            control.setAccessibleName(name)
            control.toggled.connect(partial(self._set_mod, mod_id))
        if mod:
            figures = _figures(mod, workspace)
            origin = f"{mod.origin.capitalize()}: {mod.source}"
            row.setToolTip(tooltip(*(f"{what}: {value}" for what, value in figures), mod.effect, origin))
        PreviewOnHover(workspace, partial(self._with_mod, mod_id), row, control)
        self._mod_controls[mod_id] = control
        self._mod_flow.addWidget(row)
        row.show()
        return row

    def _with_mod(self, mod: str) -> Design:
        """Return the design with one more of a mod that stacks, or with any other mod toggled."""
        design, fitted = self._workspace.design, self._fitted
        if not fitted:
            return design
        count = fitted.entry.mods.count(mod)
        stacks = isinstance(self._mod_controls.get(mod), QSpinBox)
        return edits.set_mod(design, fitted.address, mod, count + 1 if stacks else int(not count))

    def _with_option(self, option: Option, value: object) -> Design:
        design, fitted = self._workspace.design, self._fitted
        return edits.set_entry_option(design, fitted.address, option.key, value) if fitted else design

    def _set_mod(self, mod: str, count: int) -> None:
        if (fitted := self._fitted) and not self.busy:
            self._workspace.set_mod(fitted, mod, count)

    def _set_option(self, option: Option, value: object) -> None:
        if (fitted := self._fitted) and not self.busy:
            design = self._with_option(option, value)
            self._workspace.edit(option.label.lower(), design, merge_key=merge_key_of(option, fitted.address))

    def _act(self) -> None:
        if self._browsed:
            self._workspace.fit(self._browsed)
        else:
            self._workspace.remove_selected()
