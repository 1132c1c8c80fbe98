"""A track is drawn as a run of numbered boxes, which wraps if it is wider than its column."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest
from math import ceil
from typing import NamedTuple

from catalog.display import Text
from ui.paper.items import GREY, SHADE, ItemGroup, PageItem, Placed, Rectangle, RuledLine, TextLine
from ui.paper.sections import INSET, Section, captioned
from ui.paper.text import TextStyle, shortened
from workbench.model.blocks import Blank, Track

_BOX_HEIGHT, _NARROWEST_BOX, _WIDEST_BOX, _FIELD_WIDTH = 17, 18, 64, 34
_PADDING, _ABOVE = 4, 2


class _Step(NamedTuple):
    """This is one box, with the values beneath it."""

    lines: Sequence[TextLine]
    width: float
    is_field: bool
    shaded: bool


def track_section(track: Track, width: float) -> Section:
    """The track must already be in words."""
    labels = [TextLine(shortened(str(row.label), TextStyle.LABEL, width / 3), TextStyle.LABEL) for row in track.rows]
    left = max((label.width + _PADDING for label in labels if label.text), default=0) + INSET
    room = width - left - INSET
    columns = zip_longest(*(row.values for row in track.rows), fillvalue="")
    steps = [_step(values, position in track.shaded, room) for position, values in enumerate(columns)]
    runs = _runs(steps, room)
    # All runs are stretched alike, so that the boxes of one line match those of the next.
    stretch = min(((room - sum(step.width for step in run)) / len(run) for run in runs), default=0)
    strips = [_strip(labels, run, left, stretch, width) for run in runs]
    return captioned(Section(track.title, width, [], strips), str(track.caption))


@lru_cache(maxsize=1024)
def _step(values: tuple[Text | Blank, ...], shaded: bool, room: float) -> _Step:
    lines: list[TextLine] = []
    for value in values:
        if isinstance(value, Blank):
            lines.append(TextLine(value.hint, TextStyle.FINE, GREY))
        else:
            line = TextLine(str(value), TextStyle.SMALL if lines else TextStyle.LABEL)
            lines.append(line._replace(text="…") if line.width + _PADDING > room else line)
    is_field = isinstance(values[0], Blank)
    width = max(line.width for line in lines) + (_FIELD_WIDTH if is_field else _PADDING)
    return _Step(lines, max(width, _NARROWEST_BOX), is_field, shaded)


def _runs(steps: Sequence[_Step], room: float) -> list[list[_Step]]:
    """Break the steps into as few lines as will do, of about the same length."""
    total = sum(step.width for step in steps)
    share = total / max(ceil(total / room), 1)
    runs: list[list[_Step]] = []
    used = float("inf")
    for step in steps:
        if used >= share or used + step.width > room:
            runs.append([])
            used = 0
        runs[-1].append(step)
        used += step.width
    return runs


def _strip(labels: Sequence[TextLine], steps: Sequence[_Step], left: float, stretch: float, width: float) -> PageItem:
    heights = [_BOX_HEIGHT, *[TextStyle.SMALL.height] * (len(steps[0].lines) - 1)]
    *tops, bottom = accumulate(heights, initial=_ABOVE)
    baselines = [top + (height - TextStyle.SMALL.height) / 2 for top, height in zip(tops, heights, strict=True)]
    placed: list[Placed] = [(INSET, y, label) for y, label in zip(baselines, labels, strict=True) if label.text]
    x = left
    for step in steps:
        box = max(step.width, min(step.width + stretch, _WIDEST_BOX))
        placed.append((x, _ABOVE, Rectangle(box, _BOX_HEIGHT, SHADE if step.shaded else None, 0.7)))
        for y, line in zip(baselines, step.lines, strict=True):
            if line.text:
                placed.append((x + (2 if step.is_field else (box - line.width) / 2), y, line))
        x += box
        if len(heights) > 1:
            placed.append((x, tops[1], RuledLine(0, bottom - tops[1])))
    placed += [(INSET, y, RuledLine(x - INSET)) for y in [*tops, bottom][2:]]
    return ItemGroup(width, bottom + 1, placed)
