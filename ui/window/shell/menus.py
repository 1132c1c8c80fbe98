"""The menus and the toolbar, declared as data, and which of their commands are on offer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolBar, QWidget

from ui.window.controls.icons import icon
from ui.window.controls.widgets import labelled, tooltip, without_mnemonic

if TYPE_CHECKING:
    from ui.window.main_window import MainWindow

_Key = QKeySequence.StandardKey
# These act on the design on show, so they rest while the library or the part editor hides it.
_ON_DESIGN = ("pdf", "picture", "copy", "rename", "problems")
_TOOLS = ("new", "open", "undo", "redo", "export", "print")


class Command(NamedTuple):
    name: str  # in `MainWindow.commands`; a toolbar command has an icon of the same name
    text: str
    run: Callable[[], object]
    keys: QKeySequence.StandardKey | str = ""


def _menus(window: MainWindow) -> dict[str, list[Command | None]]:
    workspace, file_actions = window.workspace, window.file_actions
    pages = [
        Command(
            f"page-{number}",
            window.pages.tabText(number),
            partial(window.show_page, number),
            f"Ctrl+{number + 1}",
        )
        for number in range(window.pages.count())
    ]
    return {
        "&File": [
            Command("new", "&New…", window.ask_new, _Key.New),
            Command("open", "&Open…", file_actions.ask_open, _Key.Open),
            Command("library", "&Library", window.show_library, "Ctrl+L"),
            Command("own-parts", "O&wn parts", window.show_own_parts, "Ctrl+Shift+L"),
            None,
            Command("save", "&Save", window.save_now, _Key.Save),
            Command("export", "&Export…", window.ask_export, "Ctrl+E"),
            Command("pdf", "Save sheet as P&DF…", file_actions.ask_pdf, "Ctrl+Shift+P"),
            Command("picture", "Save sheet as p&icture…", file_actions.ask_picture),
            Command("print", "&Print…", window.ask_print, _Key.Print),
            None,
            Command("backup", "&Back up everything…", window.backups.ask_backup),
            Command("restore", "&Restore a backup…", window.backups.ask_restore),
            None,
            Command("close", "&Close design", lambda: window.close_design(workspace.current), "Ctrl+W"),
            Command("quit", "&Quit", window.close, "Ctrl+Q"),
        ],
        "&Edit": [
            Command("undo", "&Undo", workspace.undo_group.undo, _Key.Undo),
            Command("redo", "&Redo", workspace.undo_group.redo, _Key.Redo),
            None,
            Command("duplicate", "&Duplicate part", workspace.duplicate_selected, "Ctrl+D"),
            Command("remove", "Re&move part", workspace.remove_selected, _Key.Delete),
            None,
            Command("copy", "&Copy stat block", file_actions.copy_stat_block, "Ctrl+Shift+C"),
        ],
        "&Design": [
            Command("find", "&Find", window.find_part, _Key.Find),
            Command("rename", "&Rename", window.rename, "Ctrl+R"),
            Command("revisions", "Earlier re&visions", window.show_revisions, "Ctrl+H"),
            Command("problems", "Go to &problems", window.show_problems, "F8"),
        ],
        "&View": [
            *pages,
            None,
            Command("next", "&Next design", partial(window.tabs.step, 1), _Key.NextChild),
            Command("previous", "&Previous design", partial(window.tabs.step, -1), _Key.PreviousChild),
            None,
        ],
        "&Help": [
            Command("reference", "&Rules of play", file_actions.show_reference, "F1"),
            Command("about", "&About", window.show_about),
        ],
    }


def build_menus(window: MainWindow) -> dict[str, QAction]:
    actions, menus = {}, {}
    for title, commands in _menus(window).items():
        menu = menus[title] = window.menuBar().addMenu(title)
        for command in commands:
            if not command:
                menu.addSeparator()
                continue
            action = actions[command.name] = menu.addAction(command.text)
            action.setIconText(command.text.replace("&", "").rstrip("…"))
            action.setIconVisibleInMenu(False)
            action.triggered.connect(lambda _=False, run=command.run: run())
            if isinstance(command.keys, str):
                action.setShortcut(QKeySequence(command.keys))
            else:
                action.setShortcuts(command.keys)
    # On X11 the standard key is spelt with Backtab, and a tab widget would get this one first.
    actions["previous"].setShortcuts([QKeySequence("Ctrl+Shift+Tab"), *actions["previous"].shortcuts()])
    _add_armour_tools(menus["&Design"], window)
    return actions | window.preferences.add_menus(menus["&View"])


def _add_armour_tools(menu: QMenu, window: MainWindow) -> None:
    tools = window.design_page.armour_tools

    def offer() -> None:
        tools.offer()
        for action in tools.commands.values():
            action.setEnabled(action.isEnabled() and window.designing)

    menu.addSeparator()
    menu.addActions(list(tools.commands.values()))
    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(offer)


def enable_commands(window: MainWindow) -> None:
    for name in _ON_DESIGN:
        window.commands[name].setEnabled(window.designing)
    for name in ("export", "print"):
        window.commands[name].setEnabled(window.side_tabs.currentWidget() is not window.own_parts)
    for name in ("duplicate", "remove"):
        window.commands[name].setEnabled(window.designing and window.workspace.selection is not None)


def enable_history(window: MainWindow) -> None:
    group = window.workspace.undo_group
    for name, possible in (("undo", group.canUndo()), ("redo", group.canRedo())):
        window.commands[name].setEnabled(possible and window.designing)


def name_history(window: MainWindow) -> None:
    """Undo and Redo name the step that they would take."""
    group = window.workspace.undo_group
    for name, step in (("undo", group.undoText()), ("redo", group.redoText())):
        window.commands[name].setText(f"&{name.capitalize()} {without_mnemonic(step)}".strip())
        window.commands[name].setToolTip(tooltip(f"{name.capitalize()} {step}"))


def build_toolbar(window: MainWindow) -> QToolBar:
    bar = QToolBar("Tools", movable=False)
    bar.setIconSize(QSize(18, 18))
    bar.setObjectName("tools")
    bar.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    bar.toggleViewAction().setVisible(False)
    tools = [window.commands[name] for name in _TOOLS]
    bar.addActions(tools[:4])
    bar.addWidget(QWidget(minimumWidth=14))
    window.tabs.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    bar.addWidget(window.tabs)
    bar.addWidget(QWidget(minimumWidth=14))
    bar.addWidget(labelled("Units", window.preferences.units))
    bar.addWidget(QWidget(minimumWidth=8))
    bar.addActions(tools[4:])
    return bar


def tint_tools(window: MainWindow) -> None:
    for name in _TOOLS:
        window.commands[name].setIcon(icon(name))
