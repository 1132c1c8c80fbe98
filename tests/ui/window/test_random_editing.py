"""Edits, undoes, saves and loads at random, against a plain list of the designs seen."""

import tempfile
from pathlib import Path

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from PySide6.QtCore import QSettings

from catalog.catalog import Catalog
from catalog.display import Display
from ui.window.state.autosaver import Autosaver
from ui.window.state.workspace import Workspace
from workbench.formats.files import export_file, open_design
from workbench.model import edits
from workbench.model.stats_json import stats_json
from workbench.storage.library.store import Library
from workbench.storage.stock import starters, stock_designs

CATALOG = Catalog()
picks = st.integers(0, 1000)


def pick(choices, number):
    choices = list(choices)
    return choices[number % len(choices)] if choices else None


class Editing(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.start()

    def start(self):
        self.workspace = Workspace(CATALOG)
        self.remembered = QSettings(str(self.folder / "settings.ini"), QSettings.Format.IniFormat)
        self.autosaver = Autosaver(self.workspace, Library(self.folder / "library.db", CATALOG), self.remembered)
        self.workspace.warning_raised.connect(lambda message: self.warnings.append(message))
        self.warnings = []

    def stop(self):
        assert self.autosaver.save()
        self.remembered.sync()
        self.autosaver.library.close()

    def teardown(self):
        if self.workspace.documents:
            self.stop()
        self.scratch.cleanup()

    @initialize(number=picks)
    def open_one(self, number):
        self.autosaver.keep(self.workspace.open(pick(OPENINGS, number)))
        self.seen, self.undone = [self.workspace.design], []

    def record(self):
        if self.workspace.design != self.seen[-1]:
            self.seen.append(self.workspace.design)
            self.undone = []

    def edit(self, design):
        self.workspace.edit("edit", design)
        self.record()

    def entry(self, number):
        return pick(self.workspace.craft.entries.values(), number)

    @rule(number=picks, beside=picks)
    def fit(self, number, beside):
        craft = self.workspace.craft
        if fitted := self.entry(beside):
            self.workspace.select(fitted.address)
        if part := pick((p for p in craft.pack.parts.values() if p.category in craft.rules.categories), number):
            self.workspace.fit(part)
            self.record()

    @rule(number=picks, target_number=picks)
    def move(self, number, target_number):
        craft, fitted = self.workspace.craft, self.entry(number)
        if fitted:
            places = [(face, ()) for face in craft.rules.places(fitted.part)] or [(None, ())]
            places += [(None, m.address) for m in craft.parts if craft.rules.holds(m.part, fitted.part)]
            self.workspace.move(fitted.address, *pick(places, target_number))
            assert sorted(e.part for _, e in self.workspace.design.entries()) == sorted(
                e.part for _, e in craft.design.entries()
            )
            self.record()

    @rule(number=picks, duplicate=st.booleans())
    def remove_or_duplicate(self, number, duplicate):
        if fitted := self.entry(number):
            self.workspace.select(fitted.address)
            self.workspace.duplicate_selected() if duplicate else self.workspace.remove_selected()
            self.record()

    @rule(number=picks, mod_number=picks, count=st.integers(0, 2))
    def modify(self, number, mod_number, count):
        if (fitted := self.entry(number)) and (mod := pick(self.workspace.mods_for(fitted), mod_number)):
            self.workspace.set_mod(fitted, mod, count)
            self.record()

    @rule(number=picks, points=st.integers(0, 99))
    def armour(self, number, points):
        if face := pick(self.workspace.craft.armour, number):
            self.edit(edits.set_armour(self.workspace.design, face, points))

    @rule(number=picks)
    def change_frame(self, number):
        craft = self.workspace.craft
        self.edit(edits.set_frame(craft, pick(craft.pack.rows("frame"), number)))

    @rule(name=st.text(max_size=12), notes=st.text(max_size=30))
    def write(self, name, notes):
        self.edit(edits.replaced(self.workspace.design, name=name, notes=notes))

    @precondition(lambda self: len(self.seen) > 1)
    @rule()
    def undo(self):
        self.workspace.undo_group.undo()
        self.undone.append(self.seen.pop())

    @precondition(lambda self: self.undone)
    @rule()
    def redo(self):
        self.workspace.undo_group.redo()
        self.seen.append(self.undone.pop())

    @rule()
    def restart(self):
        self.stop()
        self.start()
        self.autosaver.open_tabs.reopen()
        self.seen, self.undone = self.seen[-1:], []

    @rule()
    def export_and_open(self):
        export_file(self.workspace.report, self.folder / "design.json", Display())
        opened = open_design(self.folder / "design.json", CATALOG)
        assert opened.design == self.workspace.design
        assert stats_json(opened, Display()) == stats_json(self.workspace.report, Display())

    @invariant()
    def nothing_is_lost(self):
        assert self.workspace.design == self.seen[-1]
        assert not self.warnings


OPENINGS = [*stock_designs(CATALOG), *starters(CATALOG)]


def test_random_editing_loses_nothing(qapp):
    run_state_machine_as_test(Editing, settings=settings(max_examples=30, stateful_step_count=30))
