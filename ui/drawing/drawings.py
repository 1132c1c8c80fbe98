"""A frame's `drawing` column says which drawing its craft gets, for both window and paper."""

from collections.abc import Callable, Iterable

from ui.drawing.canvas import Canvas
from ui.drawing.scene import SchematicScene
from ui.drawing.stable_bounds import keep_bounds
from ui.drawing.view import View
from workbench.model.report import Report

_USUAL_DRAWING = {"sled": "sled", "suit": "diver"}


def _drawing(name: str) -> Callable[[Report], Iterable[View]] | None:
    """Each drawing is imported when it is first needed, since its glyphs take time and memory."""
    match name:
        case "sub":
            from ui.drawing.sub import views
        case "sled":
            from ui.drawing.sled import views
        case "diver":
            from ui.drawing.diver import views
        case "minisub":
            from ui.drawing.minisub import views
        case "submarine":
            from ui.drawing.submarine import views
        case "battle-armour":
            from ui.drawing.battle_armour import views
        case "battlemech":
            from ui.drawing.battlemech import views
        case "platoon":
            from ui.drawing.platoon import views
        case "mammal":
            from ui.drawing.mammal import views
        case "cutaway":
            from ui.drawing.cutaway import views
        case "hard-suit":
            from ui.drawing.hard_suit import views
        case _:
            return None
    return views


def views_of(report: Report) -> Iterable[View]:
    frame = report.craft.frame
    draw = _drawing(frame.text("drawing")) or _drawing(_USUAL_DRAWING.get(frame.text("kind"), "sub"))
    assert draw
    return draw(report)


def drawn_from(report: Report) -> tuple[object, ...]:
    """Return all that a schematic shows of a report. A drawing that reads anything else must add it here."""
    craft = report.craft
    return craft.pack, craft.frame, craft.design.parts, list(craft.armour), report.drawing_hints, report.limiting_faces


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
