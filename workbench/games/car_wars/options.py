"""A Car Wars player chooses these, beside parts and armour."""

from fractions import Fraction
from functools import cache
from typing import Annotated

from pydantic import Field

from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.model.fitted import Fitted
from workbench.model.options import CatalogRow, Number, OneOf, Options, RulingOptions, Switch, WholeNumber

_RATIO = Number(step=Fraction(1, 20))
_RATIO_HELP = "The share of the craft's weight that its power must reach."


class CraftOptions(Options):
    hull: Annotated[str, CatalogRow("hull")] = "normal"
    armour_type: Annotated[str, CatalogRow("armour")] = Field("plastic", title="Armour")
    heavy_chassis: Annotated[bool, Switch()] = Field(False, description="Carries a tenth more, at a price.")


class Rulings(RulingOptions):
    drag_per_pod: Annotated[bool, Switch()] = Field(
        False, title="Every pod and arm drags", description="Otherwise they drag by the pair."
    )
    side_limit: Annotated[bool, Switch()] = Field(
        True, title="Limit weapons on a face", description="To a third of a sub's spaces."
    )
    round_speed: Annotated[bool, Switch()] = Field(True, title="Round speed down to a step")
    acceleration_5: Annotated[Fraction, _RATIO] = Field(
        Fraction(1, 3), title="Power to weight for acceleration 5", description=_RATIO_HELP
    )
    acceleration_10: Annotated[Fraction, _RATIO] = Field(
        Fraction(1, 2), title="Power to weight for acceleration 10", description=_RATIO_HELP
    )
    acceleration_15: Annotated[Fraction, _RATIO] = Field(
        Fraction(1), title="Power to weight for acceleration 15", description=_RATIO_HELP
    )


class PartOptions(Options):
    armour: Annotated[int, WholeNumber("points", high=10)] = Field(0, title="Component armour")


class PodOptions(PartOptions):
    armour: Annotated[int, WholeNumber("points", high=10)] = Field(0, title="Pod armour")


class CargoOptions(PartOptions):
    weight: Annotated[Fraction, Number("lb", step=10)] = Fraction(0)
    spaces: Annotated[Fraction, Number("spaces")] = Fraction(0)


class MagazineOptions(PartOptions):
    spaces: Annotated[int, WholeNumber("spaces", 1, 3)] = 1


class WaterRoomOptions(PartOptions):
    spaces: Annotated[Fraction, Number("spaces", low=1)] = Fraction(1)
    armour: Annotated[int, WholeNumber("points", 1, 10)] = Field(1, title="Wall armour")


class LinkOptions(PartOptions):
    joins: Annotated[str | None, CatalogRow("weapon")] = Field(
        None, description="All the weapons of this kind fire together. Automatic is the most numerous kind."
    )


class ComputerOptions(PartOptions):
    user: Annotated[str | None, OneOf("Pilot", "Gunner")] = Field(
        None, title="Used by", description="Automatic is a gunner, or the pilot if there is none."
    )


_BY_TRAIT: dict[str, type[Options]] = {
    "pod": PodOptions,
    "cargo": CargoOptions,
    "sized": MagazineOptions,
    "water-room": WaterRoomOptions,
    "link": LinkOptions,
    "computer": ComputerOptions,
}


def part_options(part: Part) -> type[Options]:
    return _options_for(part.traits)


@cache
def _options_for(traits: frozenset[str]) -> type[Options]:
    return next((model for trait, model in _BY_TRAIT.items() if trait in traits), PartOptions)


def cargo_weight(fitted: Fitted) -> Real:
    return fitted.options.weight if isinstance(fitted.options, CargoOptions) else 0


def chosen_spaces(fitted: Fitted) -> Real | None:
    options = fitted.options
    return options.spaces if isinstance(options, CargoOptions | MagazineOptions | WaterRoomOptions) else None


def chosen_sizes(fitted: Fitted) -> list[Measure]:
    sizes = Measure(cargo_weight(fitted), "lb"), Measure(chosen_spaces(fitted) or 0, "spaces")
    return [size for size in sizes if size.value]
