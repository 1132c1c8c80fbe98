"""The bill has the price, weight and spaces of the frame, the armour and each part."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Measure, Real, at_rate, round_half_up
from workbench.games.car_wars.options import CraftOptions, PartOptions, cargo_weight, chosen_spaces
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import measure_or_blank, times


def bill(craft: Craft) -> list[BillLine]:
    lines = [*_frame_lines(craft), *_armour_lines(craft)]
    for fitted in craft.parts:
        part, mods = fitted.part, tuple(fitted.mods)
        armour_rate = craft.frame.amount("armour_weight") if "weight_in_armour" in part.figures else 0
        item = _item(part, mods, chosen_spaces(fitted), cargo_weight(fitted), armour_rate)
        lines.append(_part_line(fitted, item))
        if fitted.mods:
            lines += [_magazine_line(fitted, mod, item.load) for mod in fitted.mods if mod.has("magazine")]
        if PartOptions.of(fitted).armour:
            lines.append(_component_armour_line(craft, fitted))
    return lines


def mod_total(mods: Sequence[Part], column: str) -> Real:
    return sum(mod.figures[column] for mod in mods if column in mod.figures)


def with_percent(figure: Real, percent: Real) -> Real:
    """Percentages add up, on the bare figure."""
    return at_rate(100 + percent, "%", Measure(figure, ""), "") if percent else figure


def own_spaces(fitted: Fitted) -> Real | None:
    """Return the spaces of one item, less any magazine or armour."""
    chosen = chosen_spaces(fitted)
    return fitted.part.figure("spaces") if chosen is None else chosen


def item_spaces(fitted: Fitted) -> Real:
    """Return the spaces of one item with its mods, less any magazine or armour."""
    mods = [mod.amount("mod_spaces") for mod in fitted.mods if not mod.has("magazine")]
    return sum(mods, own_spaces(fitted) or 0)


def _frame_lines(craft: Craft) -> list[BillLine]:
    frame, hull = craft.frame, craft.rows["hull"]
    price, weight = frame.figure("cost"), frame.figure("weight")
    lines = [BillLine(frame.label, {"cost": price, "weight": weight}, [frame], cause=Cause("frame"))]
    cost_factor, weight_factor = hull.figure("cost_factor"), hull.figure("weight_factor")
    if cost_factor != 1 or weight_factor != 1:
        amounts = {"cost": times(price, _plus(cost_factor, -1)), "weight": times(weight, _plus(weight_factor, -1))}
        detail = phrase(
            "the frame's price ×{}, and its weight ×{}", measure_or_blank(cost_factor), measure_or_blank(weight_factor)
        )
        lines.append(BillLine(f"{hull.label} hull", amounts, [hull], detail, Cause("option", "hull")))
    if CraftOptions.of(craft).heavy_chassis:
        factor = hull.figure("chassis_factor")
        detail = phrase("the frame's table price ×{}", measure_or_blank(factor))
        cause = Cause("option", "heavy_chassis")
        lines.append(BillLine("Heavy chassis", {"cost": times(price, factor)}, [frame, hull], detail, cause))
    return lines


def _armour_lines(craft: Craft) -> list[BillLine]:
    frame, armour, points = craft.frame, craft.rows["armour_type"], sum(craft.armour.values())
    if not points:
        return []
    amounts: dict[str, Real | None] = {}
    rates = []
    for column, unit in (("cost", "$"), ("weight", "lb")):
        rate = times(frame.figure(f"armour_{column}"), armour.figure(f"{column}_factor"))
        total = None if rate is None else at_rate(points, "points", Measure(rate, f"{unit} a point"), unit)
        amounts[column] = None if total is None else round_half_up(total)
        rates.append(measure_or_blank(rate, unit))
    detail = phrase("{} at {} and {} each, rounded once", Measure(points, "points"), *rates)
    return [BillLine(f"{armour.label} armour", amounts, [frame, armour], detail, Cause("option", "armour_type"))]


def _load(part: Part, mods: Sequence[Part]) -> tuple[Real, Real]:
    """Return the price and weight of one full load of shots."""
    price = part.amount("shots") * part.amount("shot_cost")
    if factors := [mod.figures["shot_cost_factor"] for mod in mods if "shot_cost_factor" in mod.figures]:
        # Like percentages, several factors add up on the bare figure.
        factor = 1 + sum(each - 1 for each in factors)
        price *= factor if factor > 0 else 0
    return price, part.amount("shots") * part.amount("shot_weight")


def _plus(figure: Real | None, more: Real | None) -> Real | None:
    return figure + more if more and figure is not None else figure


class _Item(NamedTuple):
    """This is one of a part, loaded and with its mods, less any magazine or armour."""

    price: Real | None
    weight: Real | None
    spaces: Real | None
    load: tuple[Real, Real]
    detail: Text


def _whole(amount: Real | None) -> Real | None:
    """Whole numbers are multiplied and summed far faster as ints than as fractions."""
    return amount if amount is None or amount % 1 else int(amount)


@lru_cache(maxsize=512)  # What-if prices the same parts a hundred times over.
def _item(part: Part, mods: tuple[Part, ...], chosen: Real | None, cargo: Real, armour_rate: Real) -> _Item:
    spaces = part.figure("spaces") if chosen is None else chosen
    figures, load = part.figures, _load(part, mods)
    notes: list[Text] = []
    price: Real | None = figures.get("cost")
    weight: Real | None = figures.get("weight")
    if "sized" in part.traits:
        price, weight = times(price, spaces), times(weight, spaces)
    elif "cargo" in part.traits:
        weight = _plus(weight, cargo)
    if points := figures.get("weight_in_armour"):
        weight = _plus(weight, points * armour_rate)
        notes.append(phrase("weighs as much as {} of armour", Measure(points, "points")))
    if price is not None:
        price = with_percent(price, mod_total(mods, "cost_percent"))
    for mod in mods:
        if not mod.has("magazine"):
            price = _plus(price, mod.figure("mod_cost"))
            weight = _plus(weight, mod.figure("mod_weight"))
            spaces = _plus(spaces, mod.figure("mod_spaces"))
            notes.append(_mod_note(mod))
    if any(load):
        price, weight = _plus(price, load[0]), _plus(weight, load[1])
        notes.append(phrase("loaded for {} and {}", Measure(load[0], "$"), Measure(load[1], "lb")))
    if price is not None and price % 1:
        price = round_half_up(price)
        notes.append("rounded")
    detail = join_text([phrase("{} bare", measure_or_blank(figures.get("cost"), "$")), *notes], "; ") if notes else ""
    return _Item(_whole(price), _whole(weight), _whole(spaces), load, detail)


def _part_line(fitted: Fitted, item: _Item) -> BillLine:
    amounts, detail = {"cost": item.price, "weight": item.weight}, item.detail
    if not fitted.holder or item.spaces is None:
        amounts["spaces"] = item.spaces
    elif item.spaces:
        taken = phrase("{} of the mount", Measure(item.spaces * fitted.entry.count, "spaces"))
        detail = join_text([detail, taken], "; ")
    if fitted.count > 1:
        amounts = {column: times(amount, fitted.count) for column, amount in amounts.items()}
    return BillLine(fitted.part.label, amounts, [fitted.part, *fitted.mods], detail, fitted.cause, fitted)


def _mod_note(mod: Part) -> Text:
    added: list[Text] = [
        phrase("+{}", Measure(mod.figures[column], unit))
        for column, unit in (("cost_percent", "%"), ("mod_cost", "$"), ("mod_weight", "lb"))
        if column in mod.figures
    ]
    if "shot_cost_factor" in mod.figures:
        added.append(phrase("×{} a shot", mod.figures["shot_cost_factor"]))
    return phrase("{} {}", mod.label.lower(), join_text(added))


def magazine_is_in_mount(fitted: Fitted) -> bool:
    """A pod carries its own magazines. Any other mount is fed from the hull."""
    return bool(fitted.holder and fitted.holder.part.has("pod"))


def magazine_spaces(fitted: Fitted) -> Real:
    return sum(mod.amount("mod_spaces") for mod in fitted.mods if mod.has("magazine"))


def _magazine_line(fitted: Fitted, mod: Part, load: tuple[Real, Real]) -> BillLine:
    load_price, load_weight = load
    amounts: dict[str, Real | None] = {
        "cost": round_half_up(mod.amount("mod_cost") + load_price) * fitted.count,
        "weight": (mod.amount("mod_weight") + load_weight) * fitted.count,
    }
    if not magazine_is_in_mount(fitted):
        amounts["spaces"] = mod.amount("mod_spaces") * fitted.count
    detail = phrase("with one more load, at {} and {}", Measure(load_price, "$"), Measure(load_weight, "lb"))
    return BillLine(mod.label, amounts, [mod], detail, fitted.cause)


def armour_spaces(fitted: Fitted) -> int:
    """Component armour takes a space of its own, except on a pod or as a water room's walls."""
    return int(PartOptions.of(fitted).armour > 0 and not fitted.part.has("pod") and not fitted.part.has("water-room"))


def _component_armour_line(craft: Craft, fitted: Fitted) -> BillLine:
    points, is_pod = PartOptions.of(fitted).armour, fitted.part.has("pod")
    price, weight = (craft.constant(f"{'pod' if is_pod else 'component'}_{key}") for key in ("cost", "weight"))
    protected = 1 if is_pod else max(1, ceil(own_spaces(fitted) or 0))
    plates = points * protected * fitted.count
    amounts: dict[str, Real | None] = {
        "cost": at_rate(plates, "points", price.measure, "$"),
        "weight": at_rate(plates, "points", weight.measure, "lb"),
    }
    if armour_spaces(fitted) and not fitted.holder:
        amounts["spaces"] = fitted.count
    around = "" if is_pod else phrase(" around {}", Measure(protected, "spaces"))
    each = phrase("{} and {}", Measure(price.value, "$"), Measure(weight.value, "lb"))
    detail = phrase("{}{}, at {} each", Measure(points, "points"), around, each)
    return BillLine("Pod armour" if is_pod else "Component armour", amounts, [price, weight], detail, fitted.cause)
