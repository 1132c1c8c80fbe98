"""A part belongs to the Inner Sphere, the Clans or both, and is introduced in some year."""

from fractions import Fraction
from functools import partial

from catalog.display import join_words, phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.battletech.options import SuitOptions, TechOptions
from workbench.games.battletech.remedies import change_option
from workbench.model.craft import Craft
from workbench.model.problems import Cause
from workbench.model.report import Report

_MOST_NAMED = 3


def is_clan(craft: Craft) -> bool:
    return TechOptions.of(craft).tech_base == "clan"


def has_clan_armour(craft: Craft) -> bool:
    return is_clan(craft) != TechOptions.of(craft).mixed_armour


def base_name(clan: bool) -> str:
    return "Clan" if clan else "Inner Sphere"


def by_tech_base(row: Part, column: str, clan: bool) -> Fraction | None:
    """Return a row's figure for the Clans if it has one, and otherwise its usual figure."""
    figure = row.figures.get(column)
    return row.figures.get(f"clan_{column}", figure) if clan else figure


def is_foreign(part: Part, clan: bool) -> bool:
    """Say whether only the other tech base has this row."""
    return ("inner-sphere-only" if clan else "clan") in part.traits


def is_available(craft: Craft, part: Part) -> bool:
    """Say whether a part exists by the design's year."""
    year = TechOptions.of(craft).year
    return year is None or (by_tech_base(part, "year", is_clan(craft)) or 0) <= year


def foreign_things(craft: Craft) -> dict[str, Cause]:
    """Return the name of everything on the craft that is of the other tech base, with where to change it."""
    clan = is_clan(craft)
    found = {fitted.label: fitted.cause for fitted in craft.having("inner-sphere-only" if clan else "clan")}
    if TechOptions.of(craft).mixed_armour:
        found["the armour"] = Cause("option", "mixed_armour")
    if not clan and isinstance(craft.options, SuitOptions):
        found["the underwater drive"] = Cause("option", "tech_base")
    return found


def tech_base_name(craft: Craft) -> str:
    base = base_name(is_clan(craft))
    return f"Mixed ({base} chassis)" if foreign_things(craft) else base


def check_technology(report: Report) -> None:
    """Report armour that its tech base lacks, mixed technology, and anything from after the design's year."""
    craft = report.craft
    armour, options = craft.rows["armour_type"], TechOptions.of(craft)
    if is_foreign(armour, clan := has_clan_armour(craft)):
        report.forbid(f"{armour.label} armour is {base_name(not clan)} only", Cause("option", "armour_type"))
        label = f"Use {base_name(not clan)} armour"
        report.offer(partial(change_option, craft, label, "mixed_armour", not options.mixed_armour))
    if foreign := foreign_things(craft):
        names = [*foreign][:_MOST_NAMED] + [f"{len(foreign) - _MOST_NAMED} more"] * (len(foreign) > _MOST_NAMED)
        verb = "are" if len(foreign) > 1 else "is"
        message = f"Mixed tech: {join_words(names, 'and')} {verb} {base_name(not is_clan(craft))} technology"
        report.note("mixed_tech", message, next(iter(foreign.values())))
    if options.year is not None:
        _check_year(report, options.year)


def _check_year(report: Report, year: int) -> None:
    craft, clan = report.craft, is_clan(report.craft)

    def check(name: str, introduced: Real | None, cause: Cause) -> None:
        if introduced and introduced > year:
            then = Measure(int(introduced), "year")
            report.warn("anachronism", phrase("{} is from {}, after {}", name, then, Measure(year, "year")), cause)
            report.offer(partial(change_option, craft, phrase("Set the year to {}", then), "year", then.value))

    for fitted in {fitted.part: fitted for fitted in craft.parts}.values():
        check(fitted.label, by_tech_base(fitted.part, "year", clan), fitted.cause)
    armour = craft.rows["armour_type"]
    check(
        f"{armour.label} armour", by_tech_base(armour, "year", has_clan_armour(craft)), Cause("option", "armour_type")
    )
    if isinstance(craft.options, SuitOptions):
        check("The underwater drive", craft.constant("umu_year").value, Cause("option", "year"))
