"""The order in which Tab goes round a window.

Qt's own is the order of making, which is wrong wherever controls are built late or built again. This one is
read from the layout when a key asks for it, so no panel has a chain to keep up.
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
    """Says whether it did, which it cannot from a widget that is no stop."""
    stops, focused = list(tab_stops(window)), window.focusWidget()
    if focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def _in_order(parent: QWidget) -> list[QWidget]:
    """As its layout has them; then any others, a column at a time."""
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
