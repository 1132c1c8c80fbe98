"""What a BattleTech player chooses, beside parts and armour."""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from catalog.measures import LARGEST
from workbench.model.options import CatalogRow, Number, OneOf, Options, RulingOptions, Switch, WholeNumber


class SubmarineOptions(Options):
    tonnage: Annotated[int, WholeNumber("t", 1, 300)] = 20
    cruise: Annotated[int, WholeNumber("MP", 1)] = 4
    engine: Annotated[str, CatalogRow("engine")] = "fusion"
    armour_type: Annotated[str, CatalogRow("armour")] = Field("standard", title="Armour")
    tech_base: Annotated[str, OneOf("Inner Sphere", "Clan")] = Field(
        "inner-sphere", description="Some engines and armour have other figures when the Clans build them."
    )
    depth_limit: Annotated[Fraction | None, Number("m", step=6)] = Field(
        None, description="Your table's own figure: these rules print none."
    )
    turret: Annotated[bool, Switch()] = Field(
        False, description="Offers the turret face. It counts, and stays, while it has armour or a weapon."
    )


class RangeRulings(RulingOptions):
    ranges: Annotated[str, OneOf("Current", "Article")] = Field(
        "current",
        title="Underwater ranges",
        description="Today's ranges, or the article's for the nine weapons in its chart.",
    )


class SubmarineRulings(RangeRulings):
    accounting: Annotated[str, OneOf("Standard", "Fractional")] = Field(
        "standard", description="Standard rounds weights up to the half ton, and fractional to the kilogram."
    )


class SizedOptions(Options):
    weight: Annotated[Fraction, Number("t", step=Fraction(1, 2))] = Fraction(0)


class DiverOptions(Options):
    swimming: Annotated[int, WholeNumber()] = Field(0, title="Swimming skill")
    body: Annotated[int, WholeNumber(low=1)] = Field(6, title="BODY")


class PlatoonOptions(Options):
    land_cost: Annotated[Fraction | None, Number("C-bills", high=LARGEST, step=50_000)] = Field(
        None, description="What the same platoon costs without underwater training."
    )
    weapon: Annotated[str, OneOf("Laser", "SRT")] = "laser"
    quality: Annotated[str, OneOf("Veteran", "Elite")] = "veteran"


class MammalOptions(Options):
    animals: Annotated[int, WholeNumber(low=1)] = 1
    months: Annotated[Fraction, Number("months")] = Field(Fraction(0), title="Upkeep for")


class MechOptions(Options):
    tonnage: Annotated[int, WholeNumber("t", 1)] = 50
    walk: Annotated[int, WholeNumber("MP", 1)] = 4
