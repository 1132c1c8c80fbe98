"""Line icons are drawn here in the theme's colours."""

from functools import cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ui.window.controls.theme import colours
from workbench.model.problems import Verdict

_RING = "M2.5 10a7.5 7.5 0 1 0 15 0a7.5 7.5 0 1 0-15 0"
_PATHS = {
    "new": "M10 4v12M4 10h12",
    "open": "M3 15.5v-11h5l1.5 2h6v2.5M3 15.5l2.5-6.5h12.5l-2.5 6.5z",
    "undo": "M7.5 4.5l-4 4l4 4M3.5 8.5h9a3.75 3.75 0 0 1 0 7.5h-2",
    "redo": "M12.5 4.5l4 4l-4 4M16.5 8.5h-9a3.75 3.75 0 0 0 0 7.5h2",
    "export": "M10 12.5v-9.5M6.5 6.5l3.5-3.5l3.5 3.5M4 11v5.5h12v-5.5",
    "print": "M6 7v-4h8v4M6 14h-3v-7h14v7h-3M6 11.5h8v5.5h-8z",
    "close": "M6 6l8 8M14 6l-8 8",
    "error": f"{_RING}M7.3 7.3l5.4 5.4M12.7 7.3l-5.4 5.4",
    "warning": "M10 3l8 13.5h-16zM10 8v4M10 14.3v.1",
    "note": f"{_RING}M10 9.5v4M10 6.6v.1",
    "remedy": "M6 4v7h10M12.5 7.5l3.5 3.5l-3.5 3.5",
    "legal": f"{_RING}M6.5 10.3l2.4 2.4l4.6-5.2",
}


def icon(name: str, colour: str = "") -> QIcon:
    return _drawn(name, colour or colours().text)


def verdict_look(verdict: Verdict) -> tuple[str, str]:
    """Return the name of a verdict's icon, and its colour. Only a plainly legal design gets a tick."""
    theme = colours()
    looks = {Verdict.LEGAL: ("legal", theme.good), Verdict.ILLEGAL: ("error", theme.error)}
    return looks.get(verdict, ("warning", theme.warning))


@cache
def _drawn(name: str, colour: str) -> QIcon:
    svg = (
        f'<svg viewBox="0 0 20 20"><path d="{_PATHS[name]}" fill="none" stroke="{colour}"'
        ' stroke-width="1.6" stroke-linecap="round" stroke-linejoin="round"/></svg>'
    )
    picture = QPixmap(64, 64)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return QIcon(picture)
