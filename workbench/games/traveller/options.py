"""A Traveller player chooses these for a craft, beside its parts."""

from typing import Annotated

from pydantic import Field

from catalog.units import Real
from workbench.model.fitted import Fitted
from workbench.model.options import (
    CatalogRow,
    Group,
    ListedNumber,
    Number,
    OneOf,
    Options,
    RulingOptions,
    Switch,
    WholeNumber,
)

_HULL, _POWER = Group("Hull"), Group("Power")
_Skill = Annotated[int | None, WholeNumber(), Group("Crew's skills")]


class CrewOptions(Options):
    submersible: _Skill = Field(None, description="The pilot's skill, which is taken off shots at the craft.")
    gunnery: _Skill = Field(None, description="The gunner's skill, which is added to the craft's shots.")


class _CraftOptions(Options):
    tons: Annotated[Real, ListedNumber("tons"), _HULL] = Field(5, title="Size")
    tech_level: Annotated[int, WholeNumber(low=6, high=17), _HULL] = Field(
        9, description="Sets the safe depth, and which parts can be had."
    )
    depth_doublings: Annotated[int, WholeNumber(high=3), _HULL] = Field(
        0, description="Each doubles the safe depth, and takes half of the room that is left."
    )
    armour_type: Annotated[str | None, CatalogRow("armour"), _HULL] = Field(
        None, title="Armour", description="Automatic is the best of the tech level."
    )
    armour_steps: Annotated[int, WholeNumber(high=4), _HULL] = Field(
        0, description="Each adds the armour's points again."
    )
    world_size: Annotated[int, WholeNumber(low=1, high=10), _HULL] = Field(
        8, description="The world that it dives on, which changes its safe depth."
    )
    life_support: Annotated[str, OneOf("Basic", "Extended"), _HULL] = Field(
        "basic", description="Extended lasts far longer, and takes more room."
    )
    standard_design: Annotated[bool, Switch(), _HULL] = Field(
        False, description="Built in quantity: a discount on all but fuel and torpedoes."
    )
    drive_code: Annotated[str | None, CatalogRow("drive"), _POWER] = Field(
        None, title="Drive", description="Automatic is the first code that moves this hull."
    )
    plant: Annotated[str, CatalogRow("plant"), _POWER] = "fuel-cell"
    plant_code: Annotated[str | None, CatalogRow("drive"), _POWER] = Field(
        None, description="It must be the drive's code or a later one. Automatic is the drive's."
    )
    fuel_hours: Annotated[Real, Number("hours"), _POWER] = Field(24, title="Fuel")
    controls: Annotated[str, CatalogRow("controls"), _POWER] = "basic"


class BuildOptions(CrewOptions, _CraftOptions):
    """pydantic puts the last base's fields first, so the crew's skills end the form."""


class TorpedoOptions(Options):
    spare: Annotated[bool, Switch()] = Field(False, description="A reload takes its own spaces, and no bay.")


def is_spare(fitted: Fitted) -> bool:
    return isinstance(fitted.options, TorpedoOptions) and fitted.options.spare


class Rulings(RulingOptions):
    large_worlds_dive_deeper: Annotated[bool, Switch()] = Field(
        True, description="As the source words it. Otherwise they allow less depth, as gravity would."
    )
