"""Preferences offer, apply and remember the user's units and theme."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from catalog.display import Units
from ui.window.controls.choice import ComboBox
from ui.window.controls.theme import Theme, apply_theme
from ui.window.state.workspace import Workspace


def stored_theme(settings: QSettings) -> Theme:
    stored = str(settings.value("theme", ""))
    return Theme(stored) if stored in tuple(Theme) else Theme.SYSTEM


class Preferences(QObject):
    theme_changed = Signal()

    def __init__(self, workspace: Workspace, settings: QSettings, parent: QObject) -> None:
        super().__init__(parent)
        self._workspace, self._settings = workspace, settings
        self._actions: dict[str, QAction] = {}
        self.units = ComboBox()
        self.units.activated.connect(lambda: self._set_units(self.units.value))
        QApplication.styleHints().colorSchemeChanged.connect(self._apply_theme)

    def add_menus(self, menu: QMenu) -> dict[str, QAction]:
        self._actions |= _one_of(menu.addMenu("&Units"), "units", list(Units), self._set_units)
        self._actions |= _one_of(menu.addMenu("&Theme"), "theme", list(Theme), self._set_theme)
        return self._actions

    def restore(self) -> None:
        """Restore the units, and tick the theme. The window applies the theme before it makes any panel."""
        self._set_units(str(self._settings.value("units", Units.NATIVE)))
        self._actions[f"theme-{stored_theme(self._settings)}"].setChecked(True)

    def _set_theme(self, theme: str) -> None:
        self._settings.setValue("theme", str(theme))
        self._actions[f"theme-{theme}"].setChecked(True)
        self._apply_theme()

    def _apply_theme(self) -> None:
        apply_theme(stored_theme(self._settings))
        self.theme_changed.emit()
        self._workspace.changed.emit()

    def _set_units(self, name: str) -> None:
        units = Units(name) if name in tuple(Units) else Units.NATIVE
        self._settings.setValue("units", units.value)
        self._actions[f"units-{units}"].setChecked(True)
        self.units.offer({each.value: each.capitalize() for each in Units}, units.value)
        if units is not self._workspace.display.units:
            self._workspace.set_units(units)


def _one_of(menu: QMenu, name: str, values: list[str], choose: Callable[[str], None]) -> dict[str, QAction]:
    group, actions = QActionGroup(menu), {}
    for value in values:
        action = actions[f"{name}-{value}"] = group.addAction(menu.addAction(f"&{value.capitalize()}"))
        action.setCheckable(True)
        action.triggered.connect(lambda _=False, chosen=value: choose(chosen))
    return actions
