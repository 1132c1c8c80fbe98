"""The drawing is told the craft's true sizes, and what share of the cabin and the hull each thing fills."""

from collections import defaultdict

from workbench.games.open_water.payload import FLOODED, INSIDE, OUTSIDE, billed_figures, place_of, size_of
from workbench.games.open_water.vessel import Vessel
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report
from workbench.model.scale_model import Fill, ScaleModel

_AFT_TO_FORE = ("drive", "plant", "cargo", "air", "gear", "crew", "weapon", "sensor")
_NAMES = {"drive": "Drive", "plant": "Plant", "sensor": "Sensors", "weapon": "Weapons"}


def scale_model(craft: Craft, vessel: Vessel, report: Report) -> ScaleModel:
    spec, si, cabin, trim = vessel.spec, vessel.si, vessel.cabin, vessel.trim
    placed: dict[str, dict[str, list[Fitted]]] = defaultdict(lambda: defaultdict(list))
    for fitted in craft.parts:
        placed[place_of(fitted)][fitted.part.category].append(fitted)

    def fills(place: str) -> list[Fill]:
        groups = ((key, placed[place].get(key)) for key in _AFT_TO_FORE)
        return [_fill(_NAMES.get(key, key.capitalize()), parts) for key, parts in groups if parts]

    systems = [Fill("Systems", si.read(vessel.built_in_volume, "m³"))] if cabin else []
    hull_room = si.read(vessel.hull.capacity - vessel.hull.skin_volume, "m³") if vessel.hull else 0
    rider_room = si.read(si["rider_room"], "m³") * spec.payload.flooded_people
    flooded = [fill._replace(volume=fill.volume + rider_room * (fill.name == "Crew")) for fill in fills(FLOODED)]
    return ScaleModel(
        length=spec.length,
        beam=spec.beam,
        cabin_width=si.read(cabin.width, "m") if cabin else 0,
        cabin_length=si.read(cabin.length, "m") if cabin else 0,
        wall=spec.wall / 1000,
        is_clear=bool(spec.material and spec.material.has("clear")),
        cabin_room=float(report.stats["cabin"].limit or 0) if cabin else 0,
        hull_room=hull_room - (si.read(cabin.outer_volume, "m³") if cabin else 0),
        foam=si.read(trim.volume, "m³") if trim and trim.foam else 0,
        ballast=si.read(trim.volume, "m³") if trim and not trim.foam else 0,
        inside=(*systems, *fills(INSIDE)),
        flooded=tuple(flooded),
        outside=tuple(_fill(each.label, [each]) for each in craft.parts if place_of(each) == OUTSIDE),
    )


def _volume(fitted: Fitted) -> float:
    return billed_figures(fitted.part).volume / 1000 * fitted.count * size_of(fitted)


def _fill(name: str, parts: list[Fitted]) -> Fill:
    largest = max(parts, key=lambda each: (each.part.has("person"), _volume(each)))
    look = largest.part.text("look")
    if name == "Crew" and not largest.part.has("person"):
        name = largest.label  # An autopilot is no crew.
    count = sum(each.count for each in parts if each.part.text("look") == look)
    return Fill(name, sum(map(_volume, parts)), look, count, largest.address)
