"""A support hull is built by tech ratings, with a chassis, an engine and armour that are each a formula."""

from fractions import Fraction
from math import floor, prod

from catalog.display import Text, join_text, phrase
from catalog.parts import Constant, Part
from catalog.units import Measure, Real
from workbench.games.battletech.ammunition import kind_of
from workbench.games.battletech.arithmetic import column_total, nearest
from workbench.games.battletech.frames import make_stat
from workbench.games.battletech.options import SupportOptions
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.vehicle.support_crew import berth_lines, crew_stat
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import Explanation, Stat, Step, measure_or_blank, step_of, times


class SupportBuild(Build):
    def __init__(self, craft: Craft) -> None:
        super().__init__(craft)
        self.support, self.bar, rule = SupportOptions.of(craft), craft.rows["bar"], craft.constant
        self.step = rule("support_step" if self.size == "small" else "half_ton")
        self.surcharge = rule("support_surcharge_tons")
        self.most_armour = floor(rule("support_armour_base").value + rule(f"armour_{self.size}").value * self.tons)
        self.most_slots = floor(rule("slots_base").value + self.tons / rule("support_tons_a_slot").value)
        self.armour_share = self.bar.amount("bar") / rule("full_bar").value
        self.point_weight = self.bar.figure(f"point_weight_{self.support.armour_tech}")  # It is in kg.
        self.engine_factor = self.engine.figure(f"support_factor_{self.support.engine_tech}")
        self.engine_weight, self._engine_weighed = self._weigh_engine()
        self.supercharger_size = self.engine_weight
        controls = (fitted.part for fitted in craft.having("fire-control"))
        self.fire_control = best = max(controls, key=lambda part: part.amount("value_factor"), default=None)
        self.fire_control_factor = best.figures.get("value_factor", 1) if best else rule("no_fire_control").value
        self.to_hit = int(best.amount("to_hit") if best else rule("no_fire_control_to_hit").value)
        self._crew = crew_stat(self, self.support.chassis_tech)

    def hull_lines(self) -> list[BillLine]:
        lines = [self._chassis_line(), self._engine_line(), self._armour_line()]
        factor = self.craft.constant(f"structure_factor_{self.support.chassis_tech}")
        structure = column_total(lines, "cost")
        detail = phrase(
            "brings the chassis, engine and armour's {} to × {}", Measure(structure, "C-bills"), factor.value
        )
        name, cause = f"Chassis tech {self.support.chassis_tech.upper()}", Cause("option", "chassis_tech")
        return [*lines, BillLine(name, {"cost": structure * (factor.value - 1)}, [factor], detail, cause)]

    def slots_of(self, fitted: Fitted, weight: Real | None) -> Real:
        figures = fitted.part.figures
        if "targeting-computer" in fitted.part.traits:
            return weight or 0
        return figures.get("support_slots", figures.get("slots", 1))

    def slot_group(self, part: Part) -> object:
        if part.category == "ammunition":
            return kind_of(self.craft.pack, part)
        return "troops" if "troop-space" in part.traits else None

    def closing_lines(self, bill: list[BillLine]) -> list[BillLine]:
        """The total is rounded before the fuel is added, and again after."""
        fuel, kilogram = self.support.fuel, self.craft.constant("support_step")
        dry = column_total(bill, "weight")
        total = self.up(self.up(nearest(dry, kilogram)) + fuel)
        lines = berth_lines(self.craft, int(self._crew.value or 0))
        if fuel:
            lines.append(BillLine("Fuel", {"weight": fuel}, [], "your choice; it is free", Cause("option", "fuel")))
        return lines + self.rounding_line(dry + fuel, total)

    def crew(self) -> Stat:
        return self._crew

    def own_stats(self) -> list[Stat]:
        return [self._room(), *([self._range()] if self.engine.amount("fuel_share") else [])]

    def limit_step(self, key: str) -> tuple[Step, list[Constant]]:
        if key == "slots":
            base, each = self.craft.constant("slots_base"), self.craft.constant("support_tons_a_slot")
            detail = phrase("{}, and one for each full {}", base.value, each.measure)
            return Step("The hull has", Measure(self.most_slots, "slots"), detail), [base, each]
        base, each = self.craft.constant("support_armour_base"), self.craft.constant(f"armour_{self.size}")
        detail = phrase("{} + {} for each 1,000 tons of a {} hull", base.value, each.value * 1000, self.size)
        return Step("The hull takes", Measure(self.most_armour, "points"), detail), [base, each]

    def _chassis_line(self) -> BillLine:
        """MegaMek prices a large chassis as if it were medium, and rounds the priced weight down."""
        rule, mods = self.craft.constant, [*dict.fromkeys(fitted.part for fitted in self.craft.of("chassis"))]
        share, rating = rule(f"chassis_{self.size}"), rule(f"chassis_factor_{self.support.chassis_tech}")
        weights, prices = ([mod.figures.get(key, 1) for mod in mods] for key in ("weight_factor", "price_factor"))
        bulk, price = prod(weights, start=rating.value * self.tons), rule("chassis_price")
        priced_share = rule("chassis_medium") if self.size == "large" else share
        paid = floor(bulk * priced_share.value / self.step.value) * self.step.value
        amounts: dict[str, Real | None] = {
            "cost": prod(prices, start=paid * price.value),
            "weight": self.up(bulk * share.value),
        }
        weighed = self.rounded(join_text([Measure(self.tons, "t"), share.value, rating.value, *weights], " × "))
        detail = phrase("{}; {}", weighed, join_text([Measure(paid, "t"), price.measure, *prices], " × "))
        name = f"{self.size.capitalize()} chassis"
        return BillLine(name, amounts, [share, rating, price, *mods], detail, Cause("option", "tonnage"))

    def _weigh_engine(self) -> tuple[Real | None, Text]:
        if self.engine_factor is None:
            return None, "it is not made at this tech rating"
        share, idle = self.craft.constant(f"engine_{self.size}").value, self.craft.constant("engine_idle").value
        figures, cruise = self.engine.figures, self.options.cruise
        least = figures.get(f"support_least_{self.support.engine_tech}", figures.get("support_least", 0))
        weight: Real = max(self.tons * share * (idle + cruise**2) * self.engine_factor, least)
        template = "{} × {} × ({} + cruise {}²) × {}{}, to the nearest {}"
        floored = phrase(", and at least {}", Measure(least, "t")) if least else ""
        values = (Measure(self.tons, "t"), Measure(share, "").to("%"), idle, cruise, self.engine_factor, floored)
        weight = nearest(nearest(weight, self.craft.constant("support_step")), self.step)
        return weight, phrase(template, *values, self.step.measure)

    def _engine_line(self) -> BillLine:
        engine, price, factor = (
            self.engine,
            self.craft.constant("support_engine_price"),
            self.engine.figure("price_factor"),
        )
        amounts = {"cost": times(self.engine_weight, times(factor, price.value)), "weight": self.engine_weight}
        detail = phrase("{}; {} a ton × {}", self._engine_weighed, price.measure, measure_or_blank(factor))
        return BillLine(f"{engine.label} engine", amounts, [engine, price], detail, Cause("option", "engine"))

    def _armour_line(self) -> BillLine:
        """Every kind of armour is priced by its BAR."""
        price, points = self.bar.figure("cost"), Measure(self.points, "points")
        if self.armour.has("by-bar"):
            name, slots = f"{self.bar.label} armour", self.bar.figure(f"slots_{self.support.armour_tech}")
            kilograms = times(self.point_weight, self.points)
            weight = None if kilograms is None else self.up(Measure(kilograms, "kg").to("t").value)
            weighed = self.rounded(phrase("{} × {}", points, measure_or_blank(self.point_weight, "kg")))
        else:
            name, slots = f"{self.armour.label} armour", self.armour_figure("support_slots")
            weight, weighed = self.armour_by_the_ton()
        amounts = {"cost": times(price, self.points), "weight": weight} | ({"slots": slots} if slots else {})
        detail = phrase("{}; {} a point", weighed, measure_or_blank(price, "C-bills"))
        return BillLine(name, amounts, [self.bar, self.armour], detail, Cause("option", "armour_type"))

    def _room(self) -> Stat:
        seats, berths = self.craft.count("seat"), self.craft.count("berth")
        steps = [Step("Seats", seats), Step("Berths", berths)]
        formula = "The people who have a seat or a berth, the crew included."
        return Stat("accommodation", "Seats and berths", seats + berths, "", lambda: Explanation(formula, steps))

    def _range(self) -> Stat:
        distance, fuel, engine = self.craft.constant("fuel_distance"), self.support.fuel, self.engine
        burnt = times(self.engine_weight, engine.amount("fuel_share"))

        def explain() -> Explanation:
            steps = [Step("Fuel", Measure(fuel, "t")), step_of(distance)]
            share = phrase("{} of the engine's weight", Measure(engine.amount("fuel_share"), "").to("%"))
            steps.append(Step("Fuel for that distance", measure_or_blank(burnt, "t"), share))
            return Explanation("The fuel carried ÷ the fuel burnt.", steps, "Down.", [engine, distance])

        value = floor(Fraction(fuel / burnt) * distance.value) if burnt else None
        return make_stat("range", "Range", value, "km", explain)
