"""These formulas give the cabin's strength, the hull's size and drag, and the trim."""

from functools import lru_cache
from math import log10, pi, sqrt
from typing import NamedTuple

from catalog.parts import Part
from workbench.games.open_water.amounts import Amount, Arithmetic

_MOST_POISSON = 0.5
_LEAST_REYNOLDS = 100_000


class Cabin(NamedTuple):
    volume: Amount
    outer_volume: Amount
    width: Amount
    length: Amount
    mass: Amount
    price: Amount
    collapse: dict[str, Amount]  # the pressure at which each way of failing comes
    crush_depth: Amount
    safe_depth: Amount


def depth_of(si: Arithmetic, pressure: Amount) -> Amount:
    """Solve pressure = gradient × depth + curve × depth² for the depth."""
    linear = pressure / si["pressure_gradient"]
    return linear * (2 / (1 + sqrt(1 + 4 * float(si["pressure_curve"] * linear / si["pressure_gradient"]))))


@lru_cache(maxsize=256)  # most edits, and every what-if, leave the cabin and the hull alone
def cabin_of(si: Arithmetic, material: Part, shape: str, diameter: float, length: float, wall_mm: float) -> Cabin:
    """The `shape` is "sphere", "cylinder" or "suit", which is a jointed cylinder. Sizes are in metres."""
    wall, inner = si.of(wall_mm, "mm"), si.of(diameter / 2, "m")
    straight = si.of(0 if shape == "sphere" else max(length - diameter, 0), "m")
    outer, mean = inner + wall, inner + wall / 2
    volume, outer_volume = (pi * radius**2 * (4 / 3 * radius + straight) for radius in (inner, outer))
    strength, modulus = si.of(material.amount("strength"), "MPa"), si.of(material.amount("modulus"), "GPa")
    poisson, thinness = min(float(material.amount("poisson")), _MOST_POISSON), float(wall / mean)
    ends = "the wall" if shape == "sphere" else "the end wall"
    collapse = {
        f"{ends} gives way": strength * (2 * float(wall * mean / outer**2)),
        f"{ends} buckles": modulus * (1.4 * thinness**2 / sqrt(3 * (1 - poisson**2))),
    }
    if shape != "sphere":
        collapse["the side wall gives way"] = strength * float(wall / outer)
        collapse["the side wall buckles"] = modulus * (15.6 * (thinness / 2) ** 2.5)
    pressure = min(collapse.values())
    mass = (outer_volume - volume) * si.of(material.amount("density"), "kg/m³") * si[f"{shape}_fittings"]
    price = mass * si.of(material.amount("price_a_kg"), "$ a kg")
    return Cabin(
        volume,
        outer_volume,
        2 * outer,
        2 * outer + straight,
        mass,
        price * si["suit_price_factor"] if shape == "suit" else price,
        collapse,
        depth_of(si, pressure),
        depth_of(si, pressure / max(float(material.amount("safety_factor")), 1)),
    )


class Hull(NamedTuple):
    length: Amount
    capacity: Amount
    skin_mass: Amount
    skin_price: Amount
    skin_volume: Amount
    rubbing_area: Amount  # the wetted area, times the frame's clutter
    form_factor: float
    blunt_area: Amount


@lru_cache(maxsize=256)
def hull_of(si: Arithmetic, frame: Part, length_m: float, beam_m: float) -> Hull:
    length, beam = si.of(length_m, "m"), si.of(beam_m, "m")
    section, wetted = pi / 4 * beam**2, si["wetted_share"] * pi * beam * length
    skin = si["skin_mass"] * sqrt(float(beam / si["skin_beam"])) * wetted
    stoutness = float(beam / length)
    capped = min(stoutness, 0.5)
    return Hull(
        length,
        float(frame.amount("fullness")) * section * length,
        skin,
        skin * si["skin_price"],
        skin / si["skin_density"],
        wetted * float(frame.amount("clutter")),
        1 + 1.5 * capped**1.5 + 7 * capped**3,
        section * max(float(frame.amount("bluff")), min(0.35, (stoutness - 0.4) / 2)),
    )


def friction_area(si: Arithmetic, hull: Hull, speed: Amount) -> Amount:
    """Return the drag area of the water rubbing along the hull, by the ITTC 1957 line."""
    reynolds = max(float(speed * hull.length / si["viscosity"]), _LEAST_REYNOLDS)
    return hull.rubbing_area * (0.075 / (log10(reynolds) - 2) ** 2 * hull.form_factor + si["roughness"])


class Trim(NamedTuple):
    foam: Part | None  # None if it is lead
    mass: Amount
    volume: Amount
    price: Amount


def trim_of(si: Arithmetic, excess: Amount, foam: Part | None) -> Trim:
    """A craft whose mass is in `excess` of the water that it displaces gets foam, and any other gets lead."""
    if foam and excess > 0:
        density, price = si.of(foam.amount("density"), "kg/m³"), si.of(foam.amount("price_a_kg"), "$ a kg")
    else:
        foam, density, price = None, si["lead_density"], si["lead_price"]
    volume = abs(excess / (density - si["water_density"]))
    mass = volume * density
    return Trim(foam, mass, volume, mass * price)
