"""These are the choices that a BattleTech player makes, beside parts and armour.

A form lists the fields of a model's last base class first.
"""

from fractions import Fraction
from typing import Annotated

from pydantic import Field

from catalog.measures import LARGEST
from workbench.model.options import CatalogRow, FreeText, Number, OneOf, Options, RulingOptions, Switch, WholeNumber

_Skill = Annotated[int, WholeNumber(high=8)]
_TechRating = Annotated[str, OneOf(*"ABCDEF")]
_LOWER_IS_BETTER = "Lower is better."
_HALF = Fraction(1, 2)


class SkillOptions(Options):
    gunnery: _Skill = Field(4, description=_LOWER_IS_BETTER)
    driving: _Skill = Field(5, description=_LOWER_IS_BETTER)


class TechOptions(Options):
    tech_base: Annotated[str, OneOf("Inner Sphere", "Clan")] = Field(
        "inner-sphere", description="A part of the other tech base makes the design mixed."
    )
    mixed_armour: Annotated[bool, Switch()] = Field(False, description="The armour is of the other tech base.")
    year: Annotated[int | None, WholeNumber("year", high=9999)] = Field(
        None, description="The catalog shows what exists by this year. A later part gets a warning."
    )
    model: Annotated[str | None, FreeText()] = Field(None, description="MegaMek shows this after the name.")


class _HullOptions(Options):
    tonnage: Annotated[int | Fraction, WholeNumber("t", 1, 300)] = 20
    cruise: Annotated[int, WholeNumber("MP", 1, 1000)] = 4
    engine: Annotated[str, CatalogRow("engine")] = "fusion"
    armour_type: Annotated[str, CatalogRow("armour")] = Field("standard", title="Armour")


class _DivingOptions(Options):
    depth_limit: Annotated[Fraction | None, Number("m", step=6)] = Field(
        None, description="Enter your table's own figure, since these rules print none."
    )
    turret: Annotated[bool, Switch()] = Field(
        False, description="This offers the turret face. It counts, and stays, while it has armour or a part."
    )


class SubmarineOptions(SkillOptions, TechOptions, _DivingOptions, _HullOptions):
    pass


class _SupportHullOptions(_HullOptions):
    bar: Annotated[str, CatalogRow("bar")] = Field(
        "bar-6", title="Barrier", description="A hit that does more damage than the BAR may be critical."
    )
    fuel: Annotated[Fraction, Number("t", high=100_000, step=_HALF)] = Fraction(0)
    chassis_tech: _TechRating = Field("d", description="A higher tech rating is lighter and dearer.")
    engine_tech: _TechRating = Field("d", description="A higher tech rating is lighter.")
    armour_tech: _TechRating = Field("d", description="A higher tech rating is lighter.")


class SupportOptions(SubmarineOptions, _SupportHullOptions):
    tonnage: Annotated[int | Fraction, Number("t", Fraction(1, 10), 100_000, _HALF)] = 50


class _SuitChassisOptions(Options):
    weight_class: Annotated[str, CatalogRow("suit-class")] = Field("medium-suit", title="Class")
    troopers: Annotated[int, WholeNumber(low=1, high=6)] = 4
    ground: Annotated[int, WholeNumber("MP", 1, 99)] = 1
    umu: Annotated[int, WholeNumber("MP", 1, 99)] = Field(
        3, title="Under water", description="This is the movement that the underwater drive, or UMU, gives."
    )
    armour_type: Annotated[str, CatalogRow("suit-armour")] = Field("ba-standard", title="Armour")
    armour_points: Annotated[int, WholeNumber(high=99)] = Field(5, title="Points")


class SuitOptions(SkillOptions, TechOptions, _SuitChassisOptions):
    driving: _Skill = Field(
        5, title="Anti-'Mech", description="A suit with an underwater drive makes no anti-'Mech attacks."
    )


class RangeRulings(RulingOptions):
    ranges: Annotated[str, OneOf("Current", "Article")] = Field(
        "current",
        title="Underwater ranges",
        description="Choose today's ranges, or the article's for the nine weapons in its chart.",
    )


class SubmarineRulings(RangeRulings):
    accounting: Annotated[str, OneOf("Standard", "Fractional")] = Field(
        "standard", description="Standard rounds weights up to the half ton, and fractional to the kilogram."
    )


class SizedOptions(Options):
    size_key = "weight"

    weight: Annotated[Fraction, Number("t", step=_HALF)] = Fraction(0)


class DoorOptions(Options):
    doors: Annotated[int, WholeNumber()] = 0


class CargoBayOptions(DoorOptions, SizedOptions):
    pass


class UnitOptions(Options):
    units: Annotated[Fraction, Number()] = Field(Fraction(1), title="Units carried")


class UnitBayOptions(DoorOptions, UnitOptions):
    pass


class TheatreOptions(UnitOptions):
    units: Annotated[Fraction, WholeNumber(low=1)] = Field(Fraction(1), title="Theatres")


class BerthOptions(Options):
    spare: Annotated[Fraction, Number("t", step=_HALF)] = Field(
        Fraction(0), title="Spare room", description="This adds weight, and houses nobody."
    )


class ClipOptions(Options):
    clips: Annotated[int, WholeNumber(low=1)] = 1


class SuitPartOptions(Options):
    trooper: Annotated[int | None, WholeNumber(low=1, high=6)] = Field(
        None, title="Only on trooper", description="Leave this blank if every trooper carries the part."
    )


class SuitAmmunitionOptions(SuitPartOptions):
    shots: Annotated[int, WholeNumber(low=1, high=4)] = 1


class SuitStorageOptions(SuitPartOptions):
    weight: Annotated[Fraction, Number("kg", step=5)] = Fraction(1)


class DiverOptions(Options):
    swimming: Annotated[int, WholeNumber()] = Field(0, title="Swimming skill")
    body: Annotated[int, WholeNumber(low=1)] = Field(6, title="BODY")


class TypedValueOptions(SkillOptions):
    battle_value: Annotated[int | None, WholeNumber()] = Field(
        None, title="Battle Value", description="Copy it from the unit's own record sheet, for skills of 4 and 5."
    )


class _PlatoonKindOptions(Options):
    land_cost: Annotated[Fraction | None, Number("C-bills", high=LARGEST, step=50_000)] = Field(
        None, description="Enter what the same platoon costs without underwater training."
    )
    weapon: Annotated[str, OneOf("Laser", "SRT")] = "laser"
    quality: Annotated[str, OneOf("Veteran", "Elite")] = "veteran"


class PlatoonOptions(TypedValueOptions, _PlatoonKindOptions):
    driving: _Skill = Field(5, title="Anti-'Mech", description=_LOWER_IS_BETTER)


class MammalOptions(Options):
    animals: Annotated[int, WholeNumber(low=1)] = 1
    months: Annotated[Fraction, Number("months")] = Field(Fraction(0), title="Upkeep for")


class _MechSizeOptions(Options):
    tonnage: Annotated[int, WholeNumber("t", 1)] = 50
    walk: Annotated[int, WholeNumber("MP", 1)] = 4


class MechOptions(TypedValueOptions, _MechSizeOptions):
    driving: _Skill = Field(5, title="Piloting", description=_LOWER_IS_BETTER)
