"""The menus and the toolbar are declared here as data. `Menus` enables each command when it applies."""

import sys
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QToolBar, QWidget

from ui.window.controls.icons import icon
from ui.window.controls.widgets import debounce_timer, labelled, tooltip, without_mnemonic
from ui.window.files.backups import Backups
from ui.window.shell.commands import Commands
from ui.window.shell.panels import Panels
from ui.window.shell.preferences import Preferences

_Key = QKeySequence.StandardKey
# These act on the design on show, so they are disabled while anything else hides it.
_ON_DESIGN = ("pdf", "picture", "copy", "problems")
_TOOLS = ("new", "open", "undo", "redo", "export", "print")


class Command(NamedTuple):
    name: str  # in `Menus.actions`; a toolbar command has an icon of the same name
    text: str
    run: Callable[[], object]
    keys: QKeySequence.StandardKey | str = ""


def _menus(window: QWidget, panels: Panels, commands: Commands, backups: Backups) -> dict[str, list[Command | None]]:
    workspace, file_actions = panels.workspace, panels.file_actions
    is_mac = sys.platform == "darwin"
    # The key that a Mac calls delete is Backspace, which Qt's standard key leaves out. Its Cmd+H hides the program.
    delete = "Backspace; Del" if is_mac else _Key.Delete
    history = "Ctrl+Shift+H" if is_mac else "Ctrl+H"
    pages = [
        Command(f"page-{number}", panels.pages.tabText(number), partial(panels.show_page, number), f"Ctrl+{number + 1}")
        for number in range(panels.pages.count())
    ]
    return {
        "&File": [
            Command("new", "&New…", commands.ask_new, _Key.New),
            Command("open", "&Open…", file_actions.ask_open, _Key.Open),
            Command("library", "&Library", panels.show_library, "Ctrl+L"),
            Command("own-parts", "O&wn parts", panels.show_own_parts, "Ctrl+Shift+L"),
            None,
            Command("save", "&Save", commands.save_now, _Key.Save),
            Command("export", "&Export…", commands.ask_export, "Ctrl+E"),
            Command("pdf", "Save sheet as P&DF…", file_actions.ask_pdf, "Ctrl+Shift+P"),
            Command("picture", "Save sheet as p&icture…", file_actions.ask_picture),
            Command("print", "&Print…", commands.ask_print, _Key.Print),
            None,
            Command("backup", "&Back up everything…", backups.ask_backup),
            Command("restore", "&Restore a backup…", backups.ask_restore),
            None,
            Command("close", "&Close", lambda: commands.close_design(workspace.front), "Ctrl+W"),
            Command("quit", "&Quit", window.close, "Ctrl+Q"),
        ],
        "&Edit": [
            Command("undo", "&Undo", workspace.undo_group.undo, _Key.Undo),
            Command("redo", "&Redo", workspace.undo_group.redo, _Key.Redo),
            None,
            Command("duplicate", "&Duplicate part", workspace.duplicate_selected, "Ctrl+D"),
            Command("remove", "Re&move part", workspace.remove_selected, delete),
            None,
            Command("copy", "&Copy stat block", file_actions.copy_stat_block, "Ctrl+Shift+C"),
        ],
        "&Design": [
            Command("find", "&Find", panels.focus_search, _Key.Find),
            Command("rename", "&Rename", panels.rename, "Ctrl+R"),
            Command("duplicate-design", "D&uplicate", workspace.duplicate_front, "Ctrl+Shift+D"),
            Command("revisions", "Earlier re&visions", panels.show_revisions, history),
            Command("problems", "Go to &problems", panels.show_problems, "F8"),
        ],
        "&View": [
            *pages,
            None,
            Command("next", "&Next design", partial(panels.tabs.step, 1), _Key.NextChild),
            Command("previous", "&Previous design", partial(panels.tabs.step, -1), _Key.PreviousChild),
            None,
        ],
        "&Help": [
            Command("manual", "&Manual", commands.show_manual),
            Command("reference", "&Rules of play", file_actions.show_reference, "F1"),
            Command("about", "&About", commands.show_about),
        ],
    }


class Menus(QObject):
    def __init__(
        self, window: QMainWindow, panels: Panels, commands: Commands, backups: Backups, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._panels, self._workspace = panels, panels.workspace
        self.actions: dict[str, QAction] = {}
        declared = _menus(window, panels, commands, backups)
        menus = {title: self._fill(window.menuBar().addMenu(title), each) for title, each in declared.items()}
        # The standard key is spelt with Backtab, and a tab widget would get the other spelling first.
        standard = self.actions["previous"].shortcuts()
        with_tab = [keys.toString().replace("Backtab", "Tab") for keys in standard if "Backtab" in keys.toString()]
        self.actions["previous"].setShortcuts([*map(QKeySequence, with_tab), *standard])
        self._add_armour_tools(menus["&Design"])
        self.actions |= preferences.add_menus(menus["&View"])
        window.addToolBar(self._toolbar(preferences))
        self._naming = debounce_timer(self, 50, self._name_history)  # it lays the toolbar out again
        for signal in (self._workspace.changed, self._workspace.selection_changed, panels.turned):
            signal.connect(self._enable)
        for signal in (self._workspace.undo_group.indexChanged, panels.turned):
            signal.connect(self._enable_history)
        preferences.theme_changed.connect(self._tint_tools)
        self._tint_tools()

    def _fill(self, menu: QMenu, commands: list[Command | None]) -> QMenu:
        for command in commands:
            if not command:
                menu.addSeparator()
                continue
            action = self.actions[command.name] = menu.addAction(command.text)
            action.setIconText(command.text.replace("&", "").rstrip("…"))
            action.setIconVisibleInMenu(False)
            action.triggered.connect(lambda _=False, run=command.run: run())
            if isinstance(command.keys, _Key):
                action.setShortcuts(command.keys)
            elif command.keys:
                action.setShortcuts(QKeySequence.listFromString(command.keys))
        return menu

    def _add_armour_tools(self, menu: QMenu) -> None:
        tools = self._panels.design_page.armour_tools

        def offer() -> None:
            tools.offer()
            for action in tools.commands.values():
                action.setEnabled(action.isEnabled() and self._panels.designing)

        menu.addSeparator()
        menu.addActions(list(tools.commands.values()))
        menu.setToolTipsVisible(True)
        menu.aboutToShow.connect(offer)

    def _toolbar(self, preferences: Preferences) -> QToolBar:
        bar, tabs = QToolBar("Tools", movable=False), self._panels.tabs
        bar.setIconSize(QSize(18, 18))
        bar.setObjectName("tools")
        bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        bar.toggleViewAction().setVisible(False)
        tools = [self.actions[name] for name in _TOOLS]
        bar.addActions(tools[:4])
        bar.addWidget(QWidget(minimumWidth=14))
        tabs.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        bar.addWidget(tabs)
        tabs.addActions([self.actions[name] for name in ("duplicate-design", "rename", "export", "print", "close")])
        tab_list = bar.addWidget(tabs.list_button)
        tab_list.setVisible(False)
        # The list waits for the layout that is under way, which it would otherwise start again.
        tabs.overflow_changed.connect(tab_list.setVisible, Qt.ConnectionType.QueuedConnection)
        bar.addWidget(QWidget(minimumWidth=14))
        bar.addWidget(labelled("Units", preferences.units))
        bar.addWidget(QWidget(minimumWidth=8))
        bar.addActions(tools[4:])
        return bar

    def _enable(self) -> None:
        panels = self._panels
        for name in _ON_DESIGN:
            self.actions[name].setEnabled(panels.designing)
        for name in ("rename", "duplicate-design"):
            self.actions[name].setEnabled(panels.showing_tab)
        for number in range(panels.pages.count()):
            self.actions[f"page-{number}"].setEnabled(not self._workspace.scenario)
        for name in ("export", "print"):
            self.actions[name].setEnabled(panels.side_tabs.currentWidget() is not panels.own_parts)
        for name in ("duplicate", "remove"):
            self.actions[name].setEnabled(panels.designing and self._workspace.selection is not None)

    def _enable_history(self) -> None:
        group = self._workspace.undo_group
        for name, possible in (("undo", group.canUndo()), ("redo", group.canRedo())):
            self.actions[name].setEnabled(possible and self._panels.showing_tab)
        self._naming.start()

    def _name_history(self) -> None:
        """Label Undo and Redo with the step that each would take."""
        group = self._workspace.undo_group
        for name, step in (("undo", group.undoText()), ("redo", group.redoText())):
            self.actions[name].setText(f"&{name.capitalize()} {without_mnemonic(step)}".strip())
            self.actions[name].setToolTip(tooltip(f"{name.capitalize()} {step}"))

    def _tint_tools(self) -> None:
        for name in _TOOLS:
            self.actions[name].setIcon(icon(name))
