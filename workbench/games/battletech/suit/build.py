"""A suit's build holds its limits, what each trooper carries, and the squad's bill."""

from collections import Counter

from catalog.display import Text, phrase
from catalog.units import Measure, Real
from workbench.games.battletech.arithmetic import column_total, nearest
from workbench.games.battletech.options import SuitAmmunitionOptions, SuitOptions, SuitPartOptions, SuitStorageOptions
from workbench.games.battletech.places import ARMS, BODY, SUIT_LOCATIONS
from workbench.games.battletech.technology import by_tech_base, has_clan_armour, is_clan
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import measure_or_blank, times


def trooper_of(fitted: Fitted) -> int | None:
    """Return the one trooper who carries a part, or None if they all do."""
    return SuitPartOptions.of(fitted).trooper


def slots_of(fitted: Fitted) -> Real:
    """A small arm is held in a mount or a glove, so it takes no slot of its own."""
    return 0 if fitted.part.category == "small-arm" else fitted.part.figures.get("slots", 1) * fitted.count


class SuitBuild:
    def __init__(self, craft: Craft) -> None:
        self.craft, self.options, self.clan = craft, SuitOptions.of(craft), is_clan(craft)
        self.weight_class, self.armour = craft.rows["weight_class"], craft.rows["armour_type"]
        self.is_boosted = bool(craft.having("jump-booster"))
        self.ground = self.options.ground + self.is_boosted
        # Troopers who carry nothing of their own carry less than any who do, so they need no check.
        singled = {trooper_of(fitted) for fitted in craft.parts} - {None} or {None}
        self.kits = [[f for f in craft.parts if trooper_of(f) in (None, trooper)] for trooper in singled]
        placed = sum(fitted.count for fitted in craft.having("armour-slot"))
        self.armour_slots = int(self.armour.amount("slots"))
        self.loose_armour_slots = self.armour_slots - placed  # It is negative if too many are placed.

    def capacity(self, place: str) -> Real | None:
        return self.weight_class.figure("arm_slots" if place in ARMS else "body_slots")

    def slots_in(self, place: str) -> Real:
        """Return the slots that parts take in a location, on the trooper who has most there."""
        return max(sum(slots_of(fitted) for fitted in kit if fitted.at == place) for kit in self.kits)

    def place_armour(self) -> Counter[str]:
        """Put the armour's loose slots wherever there is room. Any that find none go in the body."""
        placed: Counter[str] = Counter()
        for place in SUIT_LOCATIONS:
            room = int((self.capacity(place) or 0) - self.slots_in(place))
            placed[place] = min(max(room, 0), max(self.loose_armour_slots, 0) - placed.total())
        placed[BODY] += max(self.loose_armour_slots, 0) - placed.total()
        return +placed

    def bill(self) -> list[BillLine]:
        """Weight and slots are those of one suit. The last line brings one suit's price to the squad's."""
        parts = {fitted: self._part_line(fitted) for fitted in self.craft.parts}
        self._count_fullest_kit(parts)
        body = self._body_lines()
        hands = [line for fitted, line in parts.items() if fitted.part.has("manipulator")]
        lines = [*body, *self._training_lines(column_total([*body, *hands], "cost")), *parts.values()]
        weight, kilogram = column_total(lines, "weight"), self.craft.constant("support_step")
        if rounding := nearest(weight, kilogram) - weight:
            cause = Cause("stat", "weight")
            lines.append(BillLine("Rounding", {"weight": rounding}, [kilogram], "to the nearest kilogram", cause))
        if more := self.options.troopers - 1:
            one = column_total(lines, "cost")
            detail = phrase("{} × one suit's {}", more, Measure(one, "C-bills"))
            lines.append(BillLine("The other troopers", {"cost": one * more}, [], detail, Cause("option", "troopers")))
        return lines

    def _body_lines(self) -> list[BillLine]:
        row, options, price = self.weight_class, self.options, self.craft.constant("ground_price")

        def line(name: str, number: int, weight: Real | None, cost: Real | None, key: str) -> BillLine:
            detail = phrase("{} × {} and {}", number, measure_or_blank(weight, "t"), measure_or_blank(cost, "C-bills"))
            amounts = {"cost": times(cost, number), "weight": times(weight, number)}
            sources = [self.armour if key == "armour_type" else row]
            return BillLine(name, amounts, sources, detail, Cause("option", key))

        point = by_tech_base(self.armour, "weight", has_clan_armour(self.craft))
        armour = line(
            f"{self.armour.label} armour", options.armour_points, point, self.armour.figure("cost"), "armour_type"
        )
        if self.loose_armour_slots > 0:
            armour.amounts["slots"] = self.loose_armour_slots
        legs = line(
            "Ground MP beyond the first", options.ground - 1, row.figure("ground_weight"), price.value, "ground"
        )
        return [
            line(f"{row.label} chassis", 1, by_tech_base(row, "weight", self.clan), row.figure("cost"), "weight_class"),
            *([legs] if options.ground > 1 else []),
            line("Underwater drive", options.umu, row.figure("umu_weight"), row.figure("umu_cost"), "umu"),
            armour,
        ]

    def _training_lines(self, body_cost: Real) -> list[BillLine]:
        cause = Cause("option", "tech_base")
        training = self.craft.constant("clan_suit_training" if self.clan else "suit_training")
        lines = [BillLine(training.label, {"cost": training.value}, [training], "for each trooper", cause)]
        if self.clan:
            factor = self.craft.constant("clan_suit_factor")
            template = "brings the {} of the chassis, drives, armour and manipulators to × {}"
            detail = phrase(template, Measure(body_cost, "C-bills"), factor.value)
            lines.insert(0, BillLine("Clan make", {"cost": body_cost * (factor.value - 1)}, [factor], detail, cause))
        return lines

    def _part_line(self, fitted: Fitted) -> BillLine:
        part, options = fitted.part, fitted.options
        weight: Real | None = part.figure("weight")
        cost: Real | None = part.figure("cost")
        detail: Text = ""
        if part.category == "small-arm":
            weight, detail = 0, "weighs nothing in its mount or glove"
        elif isinstance(options, SuitAmmunitionOptions):
            weight, detail = (
                times(weight, options.shots),
                phrase("{} × {}", options.shots, measure_or_blank(weight, "t")),
            )
        elif isinstance(options, SuitStorageOptions):
            weight = (weight or 0) + Measure(options.weight, "kg").to("t").value
        elif part.has("jump-booster"):
            weight, cost = self.weight_class.figure("booster_weight"), self.weight_class.figure("booster_cost")
            detail = f"as for the {self.weight_class.label.lower()}"
        if cost is not None and (price := part.figure("round_cost")):
            cost, detail = cost + price, phrase("with {} for its one round", Measure(price, "C-bills"))
        amounts = {"cost": times(cost, fitted.count), "weight": times(weight, fitted.count), "slots": slots_of(fitted)}
        return BillLine(part.label, amounts, [part], detail, fitted.cause, fitted)

    def _count_fullest_kit(self, lines: dict[Fitted, BillLine]) -> None:
        """Where troopers differ, each column counts only the trooper who has most in it."""
        for column in ("weight", "slots") if len(self.kits) > 1 else ():
            totals = [column_total([lines[fitted] for fitted in kit], column) for kit in self.kits]
            for fitted in lines.keys() - set(self.kits[totals.index(max(totals))]):
                lines[fitted].amounts[column] = 0
                lines[fitted].detail = "another trooper carries more, and is counted in this one's place"
