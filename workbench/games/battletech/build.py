"""A submarine's construction: the figures that follow from its options, and its bill."""

from bisect import bisect_left
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.battletech.options import SizedOptions, SubmarineOptions, SubmarineRulings
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import measure_or_blank, times

TURRET = "turret"
FACES = ("front", "left", "right", "rear", TURRET)
RATING_STEP = 5


class Hull(NamedTuple):
    """All that follows from tonnage and cruise alone."""

    rating: int
    flank: int
    structure: int  # behind each face
    most_armour: int
    slots: int
    crew: int


@lru_cache(maxsize=1024)
def _hull(pack: Pack, tons: int, cruise: int) -> Hull:
    def rule(key: str) -> Fraction:
        return pack.constants[key].value

    rating = max(tons * cruise - rule("suspension"), rule("least_rating"))
    return Hull(
        rating=ceil(rating / RATING_STEP) * RATING_STEP,
        flank=ceil(cruise * rule("flank_factor")),
        structure=ceil(tons / rule("tons_a_structure_point")),
        most_armour=floor(tons * rule("armour_a_ton") + rule("armour_base")),
        slots=floor(rule("slots_base") + tons / rule("tons_a_slot")),
        crew=ceil(tons / rule("tons_a_crewman")),
    )


@lru_cache(maxsize=8)
def engine_table(pack: Pack) -> tuple[list[Real], list[Part]]:
    """The rows in order, and the highest rating that each covers."""
    rows = sorted((row for row in pack.rows("rating") if row.figure("rating")), key=lambda row: row.figures["rating"])
    return [row.figures["rating"] for row in rows], rows


def total_of(parts: list[Fitted], column: str) -> Real:
    """Of the figures that are printed."""
    return sum(fitted.part.amount(column) * fitted.count for fitted in parts)


class Build:
    def __init__(self, craft: Craft) -> None:
        self.craft = craft
        self.tons: int = SubmarineOptions.of(craft).tonnage
        self.hull = _hull(craft.pack, self.tons, SubmarineOptions.of(craft).cruise)
        self.engine, self.armour = craft.rows["engine"], craft.rows["armour_type"]
        self.clan: bool = SubmarineOptions.of(craft).tech_base == "clan"
        self.fractional: bool = SubmarineRulings.on(craft).accounting == "fractional"
        self.step = craft.constant("kilogram" if self.fractional else "half_ton")
        self.points = sum(craft.armour.values())
        self.weapons, self.energy = craft.of("weapon"), craft.having("energy")
        self.in_turret = [weapon for weapon in self.weapons if weapon.where == TURRET]
        # A part that is not known may well be a weapon.
        self.has_turret = bool(craft.armour.get(TURRET) or self.in_turret) or any(
            fitted.at == TURRET and not fitted.counted for fitted in craft.entries.values()
        )
        self.faces = FACES if self.has_turret else FACES[:-1]
        self.heat = ceil(total_of(self.energy, "heat"))
        self.heat_is_missing = any("heat" not in weapon.part.figures for weapon in self.energy)
        self.free_sinks = floor(self.engine.amount("free_sinks"))
        ratings, rows = engine_table(craft.pack)
        place = bisect_left(ratings, self.hull.rating)
        self.table_row = rows[place] if place < len(rows) else None

    def up(self, tons: Real) -> Real:
        return ceil(tons / self.step.value) * self.step.value

    def by_tech_base(self, row: Part, column: str) -> Real | None:
        figure = row.figure(column)
        return row.figures.get(f"clan_{column}", figure) if self.clan else figure

    def lines(self) -> list[BillLine]:
        tons, cause = self.tons, Cause("option", "tonnage")
        lines = [
            self._engine(),
            *(self._share(key, tons, "the tonnage", cause) for key in ("structure", "controls", "diving")),
        ]
        if self.points:
            lines.append(self._armour())
        elif slots := self.by_tech_base(self.armour, "slots"):
            lines.append(self._armour_line({"slots": slots}, "no points yet"))
        if self.in_turret:
            carried = total_of(self.in_turret, "weight")
            lines.append(self._share(TURRET, carried, "the weapons in it", Cause("face", TURRET)))
        if self.heat > self.free_sinks:
            lines.append(self._heat_sinks())
        if self.heat_is_missing:
            unknown: dict[str, Real | None] = {"cost": None, "weight": None}
            detail = "an energy weapon's heat is not printed"
            lines.append(BillLine("More heat sinks", unknown, [], detail, Cause("stat", "heat_sinks")))
        if self.energy and self.engine.has("amplified"):
            powered = total_of(self.energy, "weight")
            lines.append(self._share("amplifier", powered, "the energy weapons", Cause("option", "engine")))
        return lines + self._parts()

    def _rounded(self, sum_shown: Text) -> Text:
        return phrase("{}, up to the {}", sum_shown, "kilogram" if self.fractional else "half ton")

    def _share(self, key: str, whole: Real, of_what: str, cause: Cause) -> BillLine:
        """Something that weighs a share of something else, and is priced by the ton."""
        share, price = self.craft.constant(f"{key}_share"), self.craft.constant(f"{key}_price")
        weight = self.up(whole * share.value)
        weighed = self._rounded(phrase("{} × {} ({})", share.value, Measure(whole, "t"), of_what))
        detail = phrase("{}; {} a ton", weighed, price.measure)
        amounts: dict[str, Real | None] = {"cost": weight * price.value, "weight": weight}
        return BillLine(share.label, amounts, [share, price], detail, cause)

    def _engine(self) -> BillLine:
        craft, engine, row, rating = self.craft, self.engine, self.table_row, self.hull.rating
        table, factor = row.figure("weight") if row else None, engine.figure("weight_factor")
        weight = times(table, factor)
        weighed: Text = "the engine table gives no weight"
        if weight is not None:
            weight = self.up(weight)
            weighed = self._rounded(
                phrase("{} from the table × {}", measure_or_blank(table, "t"), measure_or_blank(factor))
            )
            if weight < (least := engine.amount("least_weight")):
                weight, weighed = least, phrase("{}, and at least {}", weighed, Measure(least, "t"))
            if engine.has("shielded"):
                shielding = craft.constant("shielding").value
                weight = self.up(weight * shielding)
                weighed = phrase("{}, then × {} for shielding and up again", weighed, shielding)
        base, divisor = engine.figure("price_base"), craft.constant("engine_divisor").value
        amounts = {"cost": times(base, rating * self.tons / divisor), "weight": weight}
        if slots := self.by_tech_base(engine, "slots"):
            amounts["slots"] = slots
        priced = phrase(
            "{} × rating {} × tonnage {} ÷ {}", measure_or_blank(base, "C-bills"), rating, self.tons, divisor
        )
        sources = [engine, *([row] if row else [])]
        detail = phrase("{}; {}", weighed, priced)
        return BillLine(f"{engine.label} engine", amounts, sources, detail, Cause("option", "engine"))

    def _armour(self) -> BillLine:
        rate, price = self.by_tech_base(self.armour, "points_a_ton"), self.armour.figure("cost")
        weight = self.up(Fraction(self.points) / rate) if rate else None
        amounts = {"cost": times(weight, price), "weight": weight}
        if slots := self.by_tech_base(self.armour, "slots"):
            amounts["slots"] = slots
        weighed = self._rounded(phrase("{} ÷ {} a ton", Measure(self.points, "points"), measure_or_blank(rate)))
        return self._armour_line(amounts, phrase("{}; {} a ton", weighed, measure_or_blank(price, "C-bills")))

    def _armour_line(self, amounts: dict[str, Real | None], detail: Text) -> BillLine:
        name, cause = f"{self.armour.label} armour", Cause("option", "armour_type")
        return BillLine(name, amounts, [self.armour], detail, cause)

    def _heat_sinks(self) -> BillLine:
        weight, price = self.craft.constant("sink_weight"), self.craft.constant("sink_price")
        bought = self.heat - self.free_sinks
        amounts: dict[str, Real | None] = {"cost": bought * price.value, "weight": bought * weight.value}
        template = "{} for the energy weapons' heat, less the engine's {}, at {} and {} each"
        detail = phrase(template, self.heat, self.free_sinks, weight.measure, price.measure)
        return BillLine("Heat sinks", amounts, [weight, price], detail, Cause("stat", "heat_sinks"))

    def _parts(self) -> list[BillLine]:
        lines = []
        slotted: set[Part | str] = set()
        for fitted in self.craft.parts:
            part, count = fitted.part, fitted.count
            weight, slots = part.figure("weight"), part.figures.get("slots", 1)
            if "sized" in part.traits:
                weight = (weight or 0) + SizedOptions.of(fitted).weight
            kind = "cargo" if "cargo" in part.traits else part if part.category == "ammunition" else None
            detail = ""
            if kind is None:
                slots *= count
            elif kind in slotted:
                slots, detail = 0, "shares a slot with the rest of its kind"
            else:
                slotted.add(kind)
            amounts = {"cost": times(part.figure("cost"), count), "weight": times(weight, count), "slots": slots}
            lines.append(BillLine(part.label, amounts, [part], detail, fitted.cause, fitted))
        return lines
