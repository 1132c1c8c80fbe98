"""An Anarea player chooses these, beside weapons."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from workbench.model.options import CatalogRow, Group, Number, Options, Percentage, Switch

# The combat divisor divides these scores as it does A. The article gives only their letters.
OTHER_SCORES = ("p", "d", "rd", "b", "s", "t")

_LOAD, _SCORES = Group("Load"), Group("Scores on land")
_Score = Annotated[Fraction | None, Number("%", step=5), _SCORES]


class SwimmerOptions(Options):
    attack: Annotated[Fraction, Number("%", step=5), _SCORES] = Field(Fraction(50), title="A", description="Attack.")
    p: _Score = None
    d: _Score = None
    rd: _Score = Field(None, title="RD")
    b: _Score = None
    s: _Score = None
    t: _Score = None
    land_speed: Annotated[Fraction | None, Number("ft/s")] = Field(
        None, description="Gives the speed of walking on the bottom."
    )
    water_breathing: Annotated[bool, Switch()] = Field(
        False, description="From a spell or an effect. Sea folk have it whether or not this is ticked."
    )
    armour_weight: Annotated[Fraction, Number("weight points", step=50), _LOAD] = Field(
        Fraction(0), title="Armour", description="Its weight as made in steel."
    )
    armour_metal: Annotated[str, CatalogRow("metal"), _LOAD] = Field("steel", title="Metal")
    encumbrance: Annotated[Fraction, Percentage(high=1, step=5), _LOAD] = Field(
        Fraction(1), title="Speed left", description="By encumbrance. With none, it is 100%."
    )


class RangedOptions(Options):
    range: Annotated[Fraction | None, Number("ft", step=10)] = Field(None, title="Range on land")
