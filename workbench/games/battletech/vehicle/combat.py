"""A combat hull has an engine from the table of ratings, and armour that is bought by the ton."""

from bisect import bisect_left
from functools import lru_cache
from math import ceil, floor

from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.parts import Constant, Part
from catalog.units import Measure, Real
from workbench.games.battletech.ammunition import kind_of
from workbench.games.battletech.arithmetic import column_total
from workbench.games.battletech.frames import explained, make_stat
from workbench.games.battletech.options import SubmarineRulings
from workbench.games.battletech.places import is_transporter
from workbench.games.battletech.technology import by_tech_base
from workbench.games.battletech.vehicle.build import Build
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import Stat, Step, measure_or_blank, times

RATING_STEP = 5


@lru_cache(maxsize=8)
def engine_table(pack: Pack) -> tuple[list[Real], list[Part]]:
    """Return the highest rating that each row of the table covers, and the rows, in order."""
    rows = sorted((row for row in pack.rows("rating") if row.figure("rating")), key=lambda row: row.figures["rating"])
    return [row.figures["rating"] for row in rows], rows


def largest_rating(pack: Pack, engine: Part) -> Real:
    small_only = engine.has("no-large-rating")
    rows = (row for row in reversed(engine_table(pack)[1]) if not (small_only and row.has("large")))
    return next((row.figures["rating"] for row in rows), 0)


@lru_cache(maxsize=1024)
def _limits(pack: Pack, tons: int, cruise: int) -> tuple[int, int, int]:
    """Return the engine's rating, the most armour and the most slots."""

    def rule(key: str) -> Real:
        return pack.constants[key].value

    rating = ceil(max(tons * cruise - rule("suspension"), rule("least_rating")) / RATING_STEP) * RATING_STEP
    armour = floor(tons * rule("armour_a_ton") + rule("armour_base"))
    return rating, armour, floor(rule("slots_base") + tons / rule("tons_a_slot"))


class CombatBuild(Build):
    def __init__(self, craft: Craft) -> None:
        super().__init__(craft)
        self.step = craft.constant("kilogram" if SubmarineRulings.on(craft).accounting == "fractional" else "half_ton")
        self.surcharge = craft.constant("surcharge_tons")
        self.rating, self.most_armour, self.most_slots = _limits(craft.pack, self.tons, self.options.cruise)
        self.free_sinks, self.supercharger_size = floor(self.engine.amount("free_sinks")), self.rating
        ratings, rows = engine_table(craft.pack)
        is_made = rows and self.rating <= largest_rating(craft.pack, self.engine)
        self.table_row = rows[bisect_left(ratings, self.rating)] if is_made else None
        self.engine_weight, self._engine_weighed = self._weigh_engine()

    def hull_lines(self) -> list[BillLine]:
        cause = Cause("option", "tonnage")
        shares = (self.share_line(key, self.tons, "the tonnage", cause) for key in ("structure", "controls", "diving"))
        return [self._engine_line(), *shares, *self._armour_lines()]

    def slots_of(self, fitted: Fitted, weight: Real | None) -> Real:
        return fitted.part.figures.get("slots", 1)

    def slot_group(self, part: Part) -> object:
        if part.category == "ammunition":
            return kind_of(self.craft.pack, part)
        if "troop-space" in part.traits:
            return "troops"
        if part.category == "quarters":
            return part
        return "cargo" if "cargo" in part.traits and not is_transporter(part) else None

    def closing_lines(self, bill: list[BillLine]) -> list[BillLine]:
        total = column_total(bill, "weight")
        return self.rounding_line(total, self.up(total))

    def crew(self) -> Stat:
        seats = self.craft.count("crew-seat")
        needed = ceil(self.tons / self.craft.constant("tons_a_crewman").value)
        formula = "Tonnage ÷ the tonnage for each of the crew, and one for each extra seat."
        inputs = [Step("Tonnage", Measure(self.tons, "t")), Step("Extra seats", seats)]
        explain = explained(self.craft, formula, inputs, "tons_a_crewman", rounding="Up.")
        return make_stat("crew", "Crew", needed + seats, "", explain)

    def own_stats(self) -> list[Stat]:
        inputs = [Step("Tonnage", Measure(self.tons, "t")), Step("Cruise", Measure(self.options.cruise, "MP"))]
        formula, rounding = "Tonnage × cruise − the suspension factor.", f"Up to a multiple of {RATING_STEP}."
        explain = explained(self.craft, formula, inputs, "suspension", "least_rating", rounding=rounding)
        return [make_stat("engine_rating", "Engine rating", self.rating, "", explain)]

    def limit_step(self, key: str) -> tuple[Step, list[Constant]]:
        if key == "slots":
            base, each = self.craft.constant("slots_base"), self.craft.constant("tons_a_slot")
            detail = phrase("{}, and one for each full {}", base.value, each.measure)
            return Step("The hull has", Measure(self.most_slots, "slots"), detail), [base, each]
        base, each = self.craft.constant("armour_base"), self.craft.constant("armour_a_ton")
        detail = phrase("{} × tonnage {} + {}", each.value, self.tons, base.value)
        return Step("The hull takes", Measure(self.most_armour, "points"), detail), [base, each]

    def _weigh_engine(self) -> tuple[Real | None, Text]:
        engine = self.engine
        table, factor = self.table_row.figure("weight") if self.table_row else None, engine.figure("weight_factor")
        if table is None or factor is None:
            return None, "the engine table gives no weight"
        weight: Real = self.up(table * factor)
        weighed = self.rounded(phrase("{} from the table × {}", Measure(table, "t"), factor))
        if (least := engine.figure("least_weight")) and weight < least:
            weight, weighed = least, phrase("{}, and at least {}", weighed, Measure(least, "t"))
        if engine.has("shielded"):
            shielding = self.craft.constant("shielding").value
            return self.up(weight * shielding), phrase("{}, then × {} for shielding and up again", weighed, shielding)
        return weight, weighed

    def _engine_line(self) -> BillLine:
        craft, engine, row = self.craft, self.engine, self.table_row
        base, divisor = engine.figure("price_base"), craft.constant("engine_divisor").value
        cost, slots = times(base, self.rating * self.tons / divisor), by_tech_base(engine, "slots", self.clan) or 0
        template = "{} × rating {} × tonnage {} ÷ {}"
        priced = phrase(template, measure_or_blank(base, "C-bills"), self.rating, self.tons, divisor)
        if row and row.has("large"):
            factor = craft.constant("large_engine_price").value
            cost, slots = times(cost, factor), slots + craft.constant("large_engine_slots").value
            priced = phrase("{}, × {} for a large engine", priced, factor)
        amounts = {"cost": cost, "weight": self.engine_weight} | ({"slots": slots} if slots else {})
        detail, sources = phrase("{}; {}", self._engine_weighed, priced), [engine, *([row] if row else [])]
        return BillLine(f"{engine.label} engine", amounts, sources, detail, Cause("option", "engine"))

    def _armour_lines(self) -> list[BillLine]:
        slots = self.armour_figure("slots")
        amounts: dict[str, Real | None] = {"slots": slots} if slots else {}
        detail: Text = "no points yet"
        if self.points:
            (weight, weighed), price = self.armour_by_the_ton(), self.armour.figure("cost")
            amounts |= {"cost": times(weight, price), "weight": weight}
            detail = phrase("{}; {} a ton", weighed, measure_or_blank(price, "C-bills"))
        name, cause = f"{self.armour.label} armour", Cause("option", "armour_type")
        return [BillLine(name, amounts, [self.armour], detail, cause)] if amounts else []
