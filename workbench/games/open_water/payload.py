"""The payload is what a craft's parts add up to, in the catalog's own units."""

from collections.abc import Iterable
from functools import lru_cache
from math import fsum, inf
from typing import NamedTuple

from catalog.parts import Part
from workbench.games.open_water.options import LEAST_PART
from workbench.model.fitted import Fitted

INSIDE, FLOODED, OUTSIDE = PLACES = ("inside", "flooded", "outside")
_LEAST_SIZE = float(LEAST_PART)


class Payload(NamedTuple):
    cost: float = 0
    mass: float = 0
    inside_volume: float = 0
    flooded_volume: float = 0
    outside_volume: float = 0
    flooded_drag: float = 0
    outside_drag: float = 0
    draw: float = 0
    output: float = 0
    energy: float = 0
    endless_plants: float = 0
    tethers: float = 0
    electric_power: float = 0
    electric_thrust: float = 0  # power × efficiency
    electric_drives: float = 0
    crank_thrust: float = 0
    cranks: float = 0
    dry_people: float = 0
    wet_people: float = 0
    flooded_people: float = 0
    dry_air: float = 0
    # These come from the breathing sets that are rated for the dive's depth.
    set_air: float = 0
    set_gas: float = 0

    def plus(self, other: "Payload", times: float) -> "Payload":
        return Payload(*[own + each * times for own, each in zip(self, other, strict=True)])


class BilledFigures(NamedTuple):
    cost: float
    weight: float
    volume: float


@lru_cache(maxsize=512)  # A fraction is slow to turn into a float.
def billed_figures(part: Part) -> BilledFigures:
    return BilledFigures(*(float(part.amount(column)) for column in BilledFigures._fields))


def size_of(fitted: Fitted) -> float:
    key = fitted.options.size_key
    return max(float(getattr(fitted.options, key)), _LEAST_SIZE) if key else 1


def place_of(fitted: Fitted) -> str:
    """A part that has no place on this frame counts as outside."""
    return fitted.at if fitted.at in PLACES else OUTSIDE


def rating(part: Part) -> float:
    return inf if (depth := part.figure("rated_depth")) is None else float(depth)


def thrust_of(part: Part) -> float:
    return float(part.amount("power") * part.amount("efficiency"))


@lru_cache(maxsize=512)
def one_of(part: Part, place: str, dive_depth: float) -> tuple[Payload, Payload]:
    """Return what one part adds whatever its size, and what each unit of its size adds."""

    def figure(column: str) -> float:
        return float(part.amount(column))

    electric, crank = part.has("electric"), part.has("muscle") and part.has("crank")
    wet, usable = part.has("person") and part.has("wet"), part.has("breathing") and rating(part) >= dive_depth
    fixed = Payload(
        flooded_drag=figure("drag_area") * (place == FLOODED),
        outside_drag=figure("drag_area") * (place == OUTSIDE),
        draw=figure("draw"),
        endless_plants=part.has("endless"),
        tethers=part.has("tether"),
        electric_drives=electric,
        cranks=crank,
        dry_people=part.has("person") and not wet,
        wet_people=wet,
        flooded_people=wet and place == FLOODED,
        set_gas=figure("gas") * usable,
    )
    sized = Payload(
        cost=figure("cost"),
        mass=figure("weight"),
        inside_volume=figure("volume") * (place == INSIDE),
        flooded_volume=figure("volume") * (place == FLOODED),
        outside_volume=figure("volume") * (place == OUTSIDE),
        output=figure("output"),
        energy=figure("energy"),
        electric_power=figure("power") * electric,
        electric_thrust=thrust_of(part) * electric,
        crank_thrust=thrust_of(part) * crank,
        dry_air=figure("person_hours") * (place == INSIDE),
        set_air=figure("person_hours") * usable,
    )
    return fixed, sized


@lru_cache(maxsize=1024)
def _payload_of(part: Part, place: str, dive_depth: float, count: int, size: float) -> Payload:
    fixed, sized = one_of(part, place, dive_depth)
    return Payload().plus(fixed, count).plus(sized, count * size)


def payload_of(parts: Iterable[Fitted], dive_depth: float) -> Payload:
    each = (_payload_of(one.part, place_of(one), dive_depth, one.count, size_of(one)) for one in parts)
    # An exact sum keeps the order of the parts from changing the last digit.
    return Payload(*map(fsum, zip(*each, strict=True)))
