"""A build holds what follows from a submarine's options and parts, whether its hull is combat or support."""

from abc import ABC, abstractmethod
from fractions import Fraction
from math import ceil

from catalog.display import Text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real
from workbench.games.battletech.arithmetic import round_up, total_of
from workbench.games.battletech.options import SubmarineOptions
from workbench.games.battletech.places import TURRET, WEAPON_CATEGORIES, hull_faces, hull_size, location
from workbench.games.battletech.technology import by_tech_base, has_clan_armour
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import Stat, Step, measure_or_blank


class Build(ABC):
    """Each kind of hull sets the attributes that have no value here."""

    step: Constant  # Weights go up to a multiple of this.
    surcharge: Constant  # A hull of this tonnage costs twice the sum of its parts.
    engine_weight: Real | None
    supercharger_size: Real | None  # A supercharger's price is multiplied by this.
    most_armour: int
    most_slots: int
    free_sinks = 0
    fire_control: Part | None = None
    fire_control_factor: Real = 1  # This multiplies the Battle Value of weapons and ammunition.
    to_hit = 0  # This is added to every weapon's roll.
    armour_share: Real = 1  # This multiplies the Battle Value of armour.

    def __init__(self, craft: Craft) -> None:
        self.craft, self.options = craft, SubmarineOptions.of(craft)
        self.tons, self.size = self.options.tonnage, hull_size(craft)
        self.clan = self.options.tech_base == "clan"
        self.engine, self.armour = craft.rows["engine"], craft.rows["armour_type"]
        self.flank = ceil(craft.constant("flank_factor").value * self.options.cruise)
        self.structure = ceil(self.tons / craft.constant("tons_a_structure_point").value)
        self.where = {fitted: location(craft, fitted) for fitted in craft.entries.values()}
        # A part that is not known may well belong in the turret.
        self.has_turret = bool(craft.armour.get(TURRET)) or TURRET in self.where.values()
        self.faces = hull_faces(craft)[: None if self.has_turret else -1]
        self.points = sum(craft.armour.get(face, 0) for face in self.faces)
        self.weapons = [fitted for fitted in craft.parts if fitted.part.category in WEAPON_CATEGORIES]
        self.is_amplified = self.engine.has("amplified")
        self.hot = craft.having("energy") + (craft.having("welder") if self.is_amplified else [])
        self.heat = ceil(total_of(self.hot, "heat"))
        self.heat_is_missing = any("heat" not in fitted.part.figures for fitted in self.hot)

    @property
    def fastest(self) -> int:
        """A supercharger raises the movement that counts for Battle Value above the flank."""
        if self.craft.having("supercharger"):
            return ceil(self.craft.constant("supercharged_factor").value * self.options.cruise)
        return self.flank

    @abstractmethod
    def hull_lines(self) -> list[BillLine]:
        """Return the bill's lines for the structure, the engine and the armour."""

    @abstractmethod
    def slots_of(self, fitted: Fitted, weight: Real | None) -> Real:
        """Return the slots that one copy of a part takes, unless it shares them."""

    @abstractmethod
    def slot_group(self, part: Part) -> object:
        """Return the same value for all parts that share one slot, or None if this part has its own."""

    @abstractmethod
    def closing_lines(self, bill: list[BillLine]) -> list[BillLine]:
        """Return the lines that follow from all the others, such as the rounding of the total weight."""

    @abstractmethod
    def crew(self) -> Stat: ...

    @abstractmethod
    def own_stats(self) -> list[Stat]:
        """Return the stats that only this kind of hull has."""

    @abstractmethod
    def limit_step(self, key: str) -> tuple[Step, list[Constant]]:
        """Explain the hull's limit on "slots" or on "armour"."""

    def up(self, tons: Real) -> Real:
        return round_up(tons, self.step)

    def rounded(self, sum_shown: Text) -> Text:
        return phrase("{}, up to a multiple of {}", sum_shown, self.step.measure)

    def armour_figure(self, column: str) -> Fraction | None:
        return by_tech_base(self.armour, column, has_clan_armour(self.craft))

    def armour_by_the_ton(self) -> tuple[Real | None, Text]:
        """Return the armour's weight, and how it is worked out."""
        rate = self.armour_figure("points_a_ton")
        weighed = self.rounded(phrase("{} ÷ {} a ton", Measure(self.points, "points"), measure_or_blank(rate)))
        return (self.up(self.points / rate) if rate else None), weighed

    def share_line(self, key: str, whole: Real, of_what: str, cause: Cause, priced: Real | None = None) -> BillLine:
        """Bill something that weighs a share of something else. Its price may be for a share of `priced`."""
        share, price = self.craft.constant(f"{key}_share"), self.craft.constant(f"{key}_price")
        weight = self.up(whole * share.value)
        paid = weight if priced is None else self.up(priced * share.value)
        weighed = self.rounded(phrase("{} × {} ({})", share.value, Measure(whole, "t"), of_what))
        detail = phrase("{}; {} a ton, for {}", weighed, price.measure, Measure(paid, "t"))
        return BillLine(share.label, {"cost": paid * price.value, "weight": weight}, [share, price], detail, cause)

    def rounding_line(self, total: Real, rounded: Real) -> list[BillLine]:
        if rounded == total:
            return []
        detail = self.rounded(phrase("brings the other lines' {}", Measure(total, "t")))
        return [BillLine("Rounding", {"weight": rounded - total}, [self.step], detail, Cause("stat", "weight"))]
