"""A player chooses these in Open Water, beside the parts."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from catalog.parts import Part
from workbench.model.options import CatalogRow, Group, Number, OneOf, Options, Percentage, RulingOptions, Slider

LEAST_SIZE, LEAST_WALL, LEAST_PART, LEAST_CRUISE = Fraction(1, 10), Fraction(1), Fraction(1, 100), Fraction(1, 20)
_HULL, _CABIN, _ARMOUR = Group("Hull"), Group("Cabin"), Group("Armour")


def _size(slider_from: Fraction | int, slider_to: int) -> Slider:
    return Slider("m", LEAST_SIZE, step=Fraction(1, 10), span=(slider_from, slider_to))


class DiverOptions(Options):
    cruise: Annotated[Fraction, Percentage(low=LEAST_CRUISE, high=1, step=5)] = Field(
        Fraction(1, 2), description="Cruising speed, as a share of top speed. Going slower goes much further."
    )
    dive_depth: Annotated[Fraction, Number("m", high=12_000, step=5)] = Field(
        Fraction(10), description="The depth at which people in the water breathe. Deeper uses their gas sooner."
    )


class BuiltOptions(DiverOptions):
    build: Annotated[str, OneOf("Home-built", "Commercial", "Naval")] = Field(
        "commercial", description="Who builds it. This changes only the cost."
    )


class SledOptions(BuiltOptions):
    length: Annotated[Fraction, _size(Fraction(1, 2), 180), _HULL] = Field(
        Fraction(5), description="A longer hull holds more, and a slim one drags less."
    )
    beam: Annotated[Fraction, _size(Fraction(1, 10), 24), _HULL] = Field(
        Fraction(2), description="The mean of the hull's width and its height."
    )


_Wall = Annotated[
    Fraction,
    Slider("mm", LEAST_WALL, span=(2, 400)),
    _ARMOUR,
    Field(description="The thickness of the cabin's wall. A thicker wall dives deeper."),
]
_Material = Annotated[str, CatalogRow("material"), _ARMOUR, Field(description="What the cabin's wall is made of.")]


class HardSuitOptions(BuiltOptions):
    material: _Material = "aluminium-6061"
    wall: _Wall = Fraction(15)


class SubOptions(SledOptions):
    cabin: Annotated[str, OneOf("Sphere", "Cylinder"), _CABIN] = Field(
        "sphere", title="Shape", description="A sphere dives deepest. A cylinder holds more in a slim hull."
    )
    cabin_diameter: Annotated[Fraction, _size(Fraction(1, 2), 20), _CABIN] = Field(
        Fraction(8, 5), title="Diameter", description="The cabin's, inside its wall."
    )
    cabin_length: Annotated[Fraction, _size(1, 160), _CABIN] = Field(
        Fraction(3), description="A cylinder's, from end to end inside."
    )
    material: _Material = "hy-80-steel"
    wall: _Wall = Fraction(15)


# The size of a hex, and the seconds in a turn, of each scale that has a name.
SCALES = {
    "Car Wars": ("15 ft", 1),
    "BattleTech": ("30 m", 10),
    "Star Frontiers": ("2 m", 6),
    "5 ft and 6 s": ("5 ft", 6),
    "1 yd and 1 s": ("1 yd", 1),
}


class Rulings(RulingOptions):
    scale: Annotated[str, OneOf("None", *SCALES, "Your own")] = Field(
        "none", title="Game scale", description="Speed, depth and range also read in this game's hexes and turns."
    )
    hex: Annotated[Fraction | None, Number("m", low=Fraction(1, 100))] = Field(
        None, title="A hex", description="Leave it blank for the scale's own."
    )
    turn: Annotated[Fraction | None, Number("s", low=Fraction(1, 100))] = Field(
        None, title="A turn", description="Leave it blank for the scale's own."
    )


class PowerSize(Options):
    size_key = "power"
    power: Annotated[Fraction, Number("kW", LEAST_PART, step=Fraction(1, 2))] = Fraction(1)


class EnergySize(Options):
    size_key = "energy"
    energy: Annotated[Fraction, Number("kWh", LEAST_PART)] = Fraction(10)


class HoursSize(Options):
    size_key = "hours"
    hours: Annotated[Fraction, Number("hours", LEAST_PART, step=12)] = Field(Fraction(72), title="Air for one")


class MassSize(Options):
    size_key = "mass"
    mass: Annotated[Fraction, Number("kg", LEAST_PART, step=10)] = Field(Fraction(100), title="Weight")


_SIZES: dict[str, type[Options]] = {each.size_key: each for each in (PowerSize, EnergySize, HoursSize, MassSize)}


def size_options(part: Part) -> type[Options]:
    return _SIZES.get(part.text("sized_by").strip().lower(), Options)
