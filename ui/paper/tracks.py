"""A track is drawn as a run of numbered boxes, which wraps if it is wider than its column."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple

from catalog.display import Display
from catalog.units import Measure
from ui.paper.items import GREY, SHADE, ItemGroup, PageItem, Placed, Rectangle, RuledLine, TextLine
from ui.paper.sections import INSET, Section, captioned
from ui.paper.text import TextStyle, shortened
from workbench.model.blocks import Blank, Track, TrackRow

_BOX_HEIGHT, _NARROWEST_BOX, _WIDEST_BOX, _FIELD_WIDTH = 17, 18, 64, 34
_PADDING, _ABOVE = 4, 2


class _Step(NamedTuple):
    """This is one box, with the values beneath it."""

    lines: Sequence[TextLine]
    width: float
    is_field: bool
    shaded: bool


def track_section(track: Track, width: float, display: Display) -> Section:
    labels = [_label(row, display, width / 3) for row in track.rows]
    if len(labels) == 1 and track.rows[0].label == track.title:
        title, labels = _with_unit(track.rows[0], display), []
    else:
        title = track.title
    left = max((label.width + _PADDING for label in labels), default=0) + INSET
    room = width - left - INSET
    steps = [_step(track, n, display, room) for n in range(len(track.rows[0].values))]
    runs = _runs(steps, room)
    # All runs are stretched alike, so that the boxes of one line match those of the next.
    stretch = min(((room - sum(step.width for step in run)) / len(run) for run in runs), default=0)
    strips = [_strip(labels, run, left, stretch, width) for run in runs]
    return captioned(Section(title, width, [], strips), display(track.caption))


def _with_unit(row: TrackRow, display: Display) -> str:
    unit = next((display.unit(value.unit) for value in row.values if isinstance(value, Measure)), "")
    return f"{display(row.label)}, {unit}" if unit else display(row.label)


def _label(row: TrackRow, display: Display, room: float) -> TextLine:
    return TextLine(shortened(_with_unit(row, display), TextStyle.LABEL, room), TextStyle.LABEL)


def _step(track: Track, position: int, display: Display, room: float) -> _Step:
    lines: list[TextLine] = []
    values = [row.values[position] if position < len(row.values) else "" for row in track.rows]
    for value in values:
        if isinstance(value, Blank):
            lines.append(TextLine(value.hint, TextStyle.FINE, GREY))
        else:
            text = display.bare(value) if isinstance(value, Measure) else display(value)
            line = TextLine(text, TextStyle.SMALL if lines else TextStyle.LABEL)
            lines.append(line._replace(text="…") if line.width + _PADDING > room else line)
    is_field = isinstance(values[0], Blank)
    width = max(line.width for line in lines) + (_FIELD_WIDTH if is_field else _PADDING)
    return _Step(lines, max(width, _NARROWEST_BOX), is_field, position in track.shaded)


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
    placed: list[Placed] = [(INSET, y, label) for y, label in zip(baselines, labels, strict=False)]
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
