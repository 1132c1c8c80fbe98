"""A region of a cutaway is shared out by area, so that each thing is seen to fill its true share."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise
from math import cos, inf, pi
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from ui.drawing.glyph import through

_STEPS = 24


class Column(NamedTuple):
    """This is an upright line through a region. What lies within `hidden` of the axis belongs to another."""

    x: float
    top: float
    bottom: float
    hidden: float = 0

    def height_above(self, level: float) -> float:
        _, top, bottom, hidden = self
        if level <= top:
            return 0
        bottom = min(level, bottom)
        return bottom - top - max(min(bottom, hidden) - max(top, -hidden), 0) if hidden else bottom - top

    def between(self, top: float, bottom: float) -> "Column":
        return Column(self.x, min(max(self.top, top), bottom), max(min(self.bottom, bottom), top), self.hidden)


class Region:
    def __init__(self, columns: Sequence[Column]) -> None:
        self.columns = columns
        heights = pairwise((column.x, column.height_above(inf)) for column in columns)
        self._areas = [0.0, *accumulate((x1 - x0) * (h0 + h1) / 2 for (x0, h0), (x1, h1) in heights)]
        self.area = self._areas[-1]

    @classmethod
    def round(
        cls, start: float, end: float, half: Callable[[float], float], hidden: Callable[[float], float] = lambda _: 0
    ) -> "Region":
        """Return what lies within `half` of the axis. The columns are closest at the ends, which bend most."""
        xs = (start + (end - start) * (1 - cos(pi * step / _STEPS)) / 2 for step in range(_STEPS + 1))
        return cls([Column(x, -half(x), half(x), hidden(x)) for x in xs])

    def _column_at(self, area: float) -> tuple[int, Column]:
        index = min(max(bisect_left(self._areas, area), 1), len(self._areas) - 1)
        low, high = self._areas[index - 1 : index + 1]
        along = min(max((area - low) / (high - low), 0), 1) if high > low else 0
        pairs = zip(self.columns[index - 1], self.columns[index], strict=True)
        return index, Column(*(first + (second - first) * along for first, second in pairs))

    def slice(self, start: float, end: float) -> "Region":
        """Return the part between two upright cuts, each given as the area that lies astern of it."""
        (low, first), (high, last) = self._column_at(start), self._column_at(end)
        return Region([first, *self.columns[low:high], last])

    def split(self, upper_area: float) -> tuple["Region", "Region"]:
        """Return the parts above and below a level cut."""
        top = low = min(column.top for column in self.columns)
        bottom = high = max(column.bottom for column in self.columns)
        xs = [column.x for column in self.columns]
        widths = [(after - before) / 2 for before, after in zip([xs[0], *xs], [*xs[1:], xs[-1]], strict=False)]
        for _ in range(8):
            level = (low + high) / 2
            above = sum(width * column.height_above(level) for width, column in zip(widths, self.columns, strict=True))
            low, high = (level, high) if above < upper_area else (low, level)
        return self._between(top, level), self._between(level, bottom)

    def _between(self, top: float, bottom: float) -> "Region":
        return Region([column.between(top, bottom) for column in self.columns])

    def outline(self) -> QPainterPath:
        filled = [index for index, column in enumerate(self.columns) if column.bottom > column.top] or [0]
        columns = self.columns[max(filled[0] - 1, 0) : filled[-1] + 2]
        upper, lower = (
            [QPointF(each.x, each.top) for each in columns],
            [QPointF(each.x, each.bottom) for each in columns],
        )
        path = through(upper + lower[::-1])
        path.closeSubpath()
        return path

    def room(self) -> QRectF:
        """Return a box about the region's middle, which is clear of what hides it."""
        left, middle, right = (self._column_at(self.area * share)[1] for share in (0.06, 0.5, 0.94))
        top, bottom = middle.top, middle.bottom
        if middle.hidden:
            above, below = (top, min(bottom, -middle.hidden)), (max(top, middle.hidden), bottom)
            top, bottom = max(above, below, key=lambda span: span[1] - span[0])
        reach = min(middle.x - left.x, right.x - middle.x)
        return QRectF(middle.x - reach, top, 2 * reach, max(bottom - top, 0))
