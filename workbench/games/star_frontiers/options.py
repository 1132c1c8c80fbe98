"""A Star Frontiers player chooses these, beside gear."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from workbench.model.craft import Craft
from workbench.model.options import CatalogRow, Group, Number, Options, RulingOptions, Switch, WholeNumber

PLAN = "Dive plan"

_Score = Annotated[int, WholeNumber(step=5), Group("Scores")]
_Gravity = Annotated[Fraction, Number(step=Fraction(1, 10)), Field(description="The planet's. Earth's is 1.")]
_Depth = Annotated[Fraction, Number("m", step=10), Group(PLAN)]
_BottomTime = Annotated[
    Fraction, Number("minutes", step=5), Field(title="Time", description="Spent at that depth."), Group(PLAN)
]


class SuitOptions(Options):
    race: Annotated[str, CatalogRow("race")] = "human"
    gravity: _Gravity = Fraction(1)
    strength: _Score = 45
    stamina: _Score = 45
    dexterity: _Score = 45
    reaction_speed: _Score = 45
    logic: _Score = 45
    depth: _Depth = Fraction(0)
    bottom_time: _BottomTime = Fraction(0)
    ascent_rate: Annotated[Fraction, Number("m a turn"), Group(PLAN)] = Field(
        Fraction(5), title="Ascent", description="How fast the diver comes up."
    )


class SubOptions(Options):
    people: Annotated[int, WholeNumber(low=1)] = Field(1, description="The pilot included.")
    cargo: Annotated[Fraction, Number("kg", step=50)] = Field(Fraction(0), description="Besides the parts.")
    rental_days: Annotated[Fraction, Number("days")] = Field(
        Fraction(0), title="Hired for", description="Leave it at 0 for a submarine that is bought."
    )
    gravity: Annotated[_Gravity, Group(PLAN)] = Fraction(1)
    depth: _Depth = Fraction(0)
    bottom_time: _BottomTime = Fraction(0)


def dive_of(craft: Craft) -> SuitOptions | SubOptions:
    assert isinstance(craft.options, SuitOptions | SubOptions)
    return craft.options


class Rulings(RulingOptions):
    grenade_surcharge: Annotated[bool, Switch()] = Field(
        True, title="Underwater grenades cost extra", description="As much as a ranged weapon does."
    )
    gravity_moves_sub_limit: Annotated[bool, Switch()] = Field(
        True, title="Gravity moves the submarine's depth limit", description="As it does a suit's."
    )
