"""The part editor takes the whole window while it is on show."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QWidget

from catalog.overrides import RowData
from catalog.packs import IN_PLACE_OF, Pack, shipped_pack
from catalog.parts import Origin, Part, PartError
from ui.window.controls.theme import colours, scaled_font
from ui.window.controls.widgets import (
    ask,
    button,
    column,
    debounce_timer,
    heading,
    label,
    row,
    scrolling,
    use_base_background,
    without_mnemonic,
)
from ui.window.files.file_actions import FileActions
from ui.window.own_parts.effects_view import EffectsView
from ui.window.own_parts.part_changes import PartChanges
from ui.window.own_parts.part_form import PartForm
from ui.window.own_parts.part_list import PartList, state_of
from ui.window.state.autosaver import Autosaver
from workbench.model.embedded_parts import without
from workbench.storage.own_parts import drafts
from workbench.storage.own_parts.store import Changes

_PREVIEW_DELAY_MS = 150
_BLANKS = "A blank figure is “not printed”, and makes a total “at least”."
_CORRECTING = "Saving corrects it in all your designs."
_ADVICE = {"yours": "Your own.", "corrected": "You have corrected it; Reset brings back the shipped figures."}


class PartEditor(QWidget):
    form: PartForm

    def __init__(self, autosaver: Autosaver, file_actions: FileActions) -> None:
        super().__init__()
        self._workspace, self._catalog = autosaver.workspace, autosaver.workspace.catalog
        self.changes = PartChanges(self, autosaver, file_actions)
        self._game = self._key = ""  # a new row has no key
        self._seen: Mapping[str, Part] = {}  # the own parts, when this row was taken up
        self._replaces = ""  # the id of the stand-in that this row is to take the place of
        self._is_embedded = self._dirty = self._faulty = False
        self._timer = debounce_timer(self, _PREVIEW_DELAY_MS, self._show_effects)
        self._lay_out()
        self.rows.chosen.connect(self._choose)
        self._workspace.catalog_changed.connect(self._follow)
        self._workspace.changed.connect(self._follow_looks)

    def _lay_out(self) -> None:
        self.rows, self._new = PartList(self._catalog), QPushButton("&New")
        self._new.setMenu(QMenu(self._new))
        self.title, self.about, self.fault = label(), label(quiet=True, wrap=True), label(wrap=True)
        self.title.setFont(scaled_font(1.35, bold=True))
        self.title.setMinimumWidth(1)
        self._area = scrolling(QWidget())
        self.effects, self.swap_all = EffectsView(), QCheckBox()
        self.swap_all.toggled.connect(lambda: self._timer.start())
        self.buttons = {
            "new": self._new,
            "import": button("&Import CSV…", lambda: self.changes.ask_import(self._game)),
            "export": button("E&xport CSV…", lambda: self.changes.ask_export(self._game)),
            "save": button("&Save", self.save),
            "revert": button("&Revert", self._revert),
            "copy": button("&Copy", self._copy),
            "remove": button("", self._remove),
        }
        new, imports, exports, save, revert, copy, remove = self.buttons.values()
        left, middle, right = QWidget(), QWidget(), QWidget()
        column(left, self.rows, row(new, imports, exports))
        column(
            middle, self.title, self.about, self.fault, self._area, row(save, self.swap_all, revert, None, copy, remove)
        )
        column(right, heading(self.effects.accessibleName()), self.effects)
        digit = self.fontMetrics().horizontalAdvance("0")
        left.setFixedWidth(44 * digit)
        right.setFixedWidth(38 * digit)
        middle.setMaximumWidth(170 * digit)
        column(self, row(left, middle, right, spacing=20), margin=8)
        use_base_background(self)

    @property
    def _pack(self) -> Pack:
        return self._catalog.pack(self._game)

    def show_row(self, game: str, key: str) -> None:
        pack = self._catalog.pack(game)
        part = pack.parts.get(key) or next(iter(pack.parts.values()))
        origin = f"{part.origin.capitalize()}: {part.source}. {part.note} {_CORRECTING}"
        about = f"{pack.categories[part.category]}. {_ADVICE.get(state_of(part, game), origin)}"
        blanked = {} if part.origin is Origin.CUSTOM else {"source": "", "note": ""}
        self._load(game, part.id, part.row() | blanked, part.label, about)

    def take_from_design(self, part: Part) -> None:
        """Open a row of the current design, so that the user can enter the figures from their rulebook."""
        if not self.may_leave():
            return
        craft = self._workspace.craft
        game, local = craft.design.game, self._catalog.pack(craft.design.game).parts.get(part.id)
        if not local or local.row() != part.row():
            about = "The design carries these figures with it. Saving adds them to your own parts."
            self._load(game, part.id, part.row(), part.label, about)
            self._is_embedded = True
            self._on_edited()
        elif part.origin is Origin.STAND_IN and part in craft.used_rows():
            about = f"Type your rulebook's name and figures over those of the stand-in. {_BLANKS}"
            draft = drafts.copy_of(part, craft.pack, "rulebook") | {IN_PLACE_OF: part.id}
            self._load(game, "", draft, f"In place of {part.label}", about)
            self._replaces = part.id
            self.buttons["save"].setText("&Save, and swap it in")
            others = self.changes.others_using(game, part.id, self._document)
            count = len(others.documents) + len(others.keys)
            self.swap_all.setText(f"In the other design{f's too ({count:,})' if count > 1 else ' too'}")
            self.swap_all.setChecked(True)
            self.swap_all.setVisible(bool(count))
        else:
            self.show_row(game, part.id)
        self._focus_name()

    def _load(self, game: str, key: str, draft: RowData, title: str, about: str) -> None:
        self._game, self._key, self._seen = game, key, self._catalog.own_parts(game)
        self._replaces, self._is_embedded, self._dirty = "", False, False
        self._document = self._workspace.current
        self.title.setText(title)
        self.about.setText(" ".join(about.split()))
        self.form = PartForm(draft, self._pack, self._workspace.display)
        self.form.edited.connect(self._on_edited)
        self.form.setContentsMargins(0, 6, 8, 0)
        use_base_background(self.form)
        if old := self._area.takeWidget():
            old.setParent(self)
            old.deleteLater()
        self._area.setWidget(self.form)
        self.rows.show_row(game, key)
        self._new.menu().clear()
        for category, name in self._pack.categories.items():
            self._new.menu().addAction(without_mnemonic(name), partial(self._begin, category))
        self.buttons["save"].setText("&Save")
        self.swap_all.hide()
        self.buttons["copy"].setVisible(key in self._pack.parts)
        self.buttons["remove"].setVisible(key in self._seen)
        self.buttons["remove"].setText("Rese&t…" if key in shipped_pack(game).parts else "Dele&te…")
        self._check()
        self.effects.clear()
        self._timer.start()

    def _pending(self) -> Changes:
        """Return the changes that saving the form would make. Raise PartError if the form is not valid."""
        return drafts.changes_for(self.form.row(), self._pack) if self._dirty or not self._key else {}

    def _on_edited(self) -> None:
        self._dirty = True
        self._check()
        self._timer.start()

    def _check(self) -> None:
        fault = at_fault = ""
        try:
            self._pending()
        except PartError as error:
            fault, at_fault = f"{self._subject(error.column)} {error.cause}.", error.column
        self._faulty = bool(fault)
        self.form.mark_fault(at_fault if self._dirty else "")
        self.fault.setText(fault if self._dirty else "")
        self.fault.setStyleSheet(f"color: {colours().error}")
        self.buttons["save"].setEnabled(not fault and (self._dirty or not self._key))
        self.buttons["revert"].setEnabled(self._dirty or not self._key)

    def _subject(self, key: str) -> str:
        """Return the subject of a sentence about a fault in this field."""
        if key in self._pack.columns:
            return self._pack.columns[key].label
        return "It" if key == "modifies" else key.capitalize()

    def _show_effects(self) -> None:
        if not self.isVisible():
            return
        pending = {} if self._faulty else self._pending()
        changes = pending or ({self._key: self._seen.get(self._key)} if self._key else {})
        found = self.changes.effects(self._game, changes)
        if self._replaces:
            found[:0] = self.changes.effects_of_swap(self._document, self._replaces, pending, self.swap_all.isChecked())
        self.effects.show_designs(found, with_changes=bool(pending))

    def save(self) -> bool:
        if not self.buttons["save"].isEnabled():
            return not self._dirty
        pending, replaces, embedded = self._pending(), self._replaces, self._is_embedded
        key = next(iter(pending), self._key)
        if not self.changes.save(self._game, pending, self._seen):
            # Having been told of another window's change, the user may save over it.
            self._workspace.reload_catalog()
            self._seen = self._catalog.own_parts(self._game)
            return False
        workspace, part, document = self._workspace, self._pack.parts[key], self._document
        self.show_row(self._game, key)
        workspace.status_message.emit(f"Saved {part.label}.")
        if replaces and self.swap_all.isChecked():
            self.changes.swap_in_others(self._game, replaces, part, document)
        if (replaces or embedded) and document in workspace.documents:
            workspace.switch_to(document)
            design = without(workspace.design, [key]) if embedded else drafts.swapped(workspace.craft, replaces, part)
            workspace.edit(f"swap in {part.label}", design)
        return True

    def may_leave(self) -> bool:
        """Return whether the form may be left. If it has unsaved changes, ask the user first."""
        if not self._dirty:
            return True
        name = self.form.fields["name"].text()[:80]
        answer = ask(self, f"Your changes to “{name}” are not saved.", "&Save", "&Discard them")
        if answer == 1:
            self._revert()
        return answer == 1 or (answer == 0 and self.save())

    def _choose(self, game: str, key: str) -> None:
        if self.may_leave():
            self.show_row(game, key)
        else:
            self.rows.show_row(self._game, self._key)

    def _revert(self) -> None:
        self.show_row(self._game, self._key or self._replaces)

    def _begin(self, category: str) -> None:
        if self.may_leave():
            title = f"New in {self._pack.categories[category]}"
            self._load(self._game, "", drafts.blank_row(self._game, category), title, _BLANKS)
            self._focus_name()

    def _copy(self) -> None:
        if self.may_leave() and (part := self._pack.parts.get(self._key)):
            draft = drafts.copy_of(part, self._pack)
            self._load(self._game, "", draft, f"A copy of {part.label}", _BLANKS)
            self._focus_name()

    def _focus_name(self) -> None:
        field = self.form.fields["name"]
        field.setFocus()
        field.selectAll()

    def _remove(self) -> None:
        verb = "Reset" if self._key in shipped_pack(self._game).parts else "Delete"
        question = f"{verb} “{self.title.text()}”?"
        if self.changes.confirm(self._game, {self._key: None}, [question], f"&{verb}"):
            self._revert()

    def _follow(self) -> None:
        if self._key and not self._dirty:
            self._revert()
        else:
            self.rows.refresh()
            self._check()

    def _follow_looks(self) -> None:
        """Refresh the editor, in case the units or the theme have changed."""
        if self.isVisible():
            self._follow()
            self._timer.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._timer.start()
        if not self._game:
            self.show_row(self._workspace.design.game, self._workspace.craft.frame.id)
        elif self._key and not self._dirty:
            craft = self._workspace.craft
            if self._document is self._workspace.current:
                self._revert()
            else:
                self.show_row(craft.design.game, craft.frame.id)
