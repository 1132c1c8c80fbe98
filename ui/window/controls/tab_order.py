"""This module sets the order in which Tab goes round a window.

Qt's own order is that of creation, which is wrong wherever controls are built late or built again. This order is read
from the layout at each key press, so no panel has a chain to maintain.
"""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget


def tab_stops(parent: QWidget) -> Iterator[QWidget]:
    for child in _in_order(parent):
        if child.isVisible() and child.isEnabled() and not child.isWindow():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not child.focusProxy():
                yield child
            yield from tab_stops(child)


def step_focus(window: QWidget, *, forward: bool) -> bool:
    """Move the focus to the next or previous tab stop. Return False if the focused widget is not a stop."""
    stops, focused = list(tab_stops(window)), window.focusWidget()
    if focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def _in_order(parent: QWidget) -> list[QWidget]:
    """Return a widget's children in the order of its layout, and then any others, a column at a time."""
    children = parent.findChildren(QWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    placed = sorted(children, key=lambda child: (child.x(), child.y()))
    return list(dict.fromkeys([*_laid_out(parent.layout()), *placed]))


def _laid_out(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is None:
        return
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if widget := item.widget():
            yield widget
        else:
            yield from _laid_out(item.layout())
