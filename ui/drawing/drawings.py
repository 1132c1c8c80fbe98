"""A frame's `drawing` column says which drawing its craft gets, for both window and paper."""

from collections.abc import Callable, Iterable

from ui.drawing import (
    battle_armour,
    battlemech,
    cutaway,
    diver,
    hard_suit,
    mammal,
    minisub,
    platoon,
    sled,
    sub,
    submarine,
)
from ui.drawing.canvas import Canvas
from ui.drawing.scene import SchematicScene
from ui.drawing.stable_bounds import keep_bounds
from ui.drawing.view import View
from workbench.model.report import Report

_USUAL_DRAWING = {"sled": "sled", "suit": "diver"}


_DRAWINGS: dict[str, Callable[[Report], Iterable[View]]] = {
    "sub": sub.views,
    "sled": sled.views,
    "diver": diver.views,
    "minisub": minisub.views,
    "submarine": submarine.views,
    "battle-armour": battle_armour.views,
    "battlemech": battlemech.views,
    "platoon": platoon.views,
    "mammal": mammal.views,
    "cutaway": cutaway.views,
    "hard-suit": hard_suit.views,
}


def views_of(report: Report) -> Iterable[View]:
    frame = report.craft.frame
    draw = _DRAWINGS.get(frame.text("drawing")) or _DRAWINGS[_USUAL_DRAWING.get(frame.text("kind"), "sub")]
    return draw(report)


def build_scene(canvas: Canvas, report: Report, before: SchematicScene | None = None) -> SchematicScene:
    """Given the scene from `before` an edit, the craft keeps its place and size as far as it can."""
    if canvas.overhead:
        views = [view.bare or view for view in views_of(report)][-1:]
    elif canvas.thumbnail:
        views = [next(view.bare or view for view in views_of(report))]
    else:
        views = list(views_of(report))
    if before:
        keep_bounds(views, report, before)
    return SchematicScene(canvas, report, views, before)
