"""The price, weight and spaces of the frame, the armour and each part."""

from math import ceil

from catalog.display import Text, joined, say
from catalog.parts import Part
from catalog.units import Exact, Measure, magnitude, quantity, round_half_up
from workbench.craft import Craft, Fitted
from workbench.report import Cause, Line, exact_sum, times


def bill(craft: Craft) -> list[Line]:
    lines = _frame_lines(craft)
    for fitted in craft.parts:
        lines.append(_part_line(craft, fitted))
        lines += [_magazine_line(fitted, mod) for mod in fitted.mods if mod.has("magazine")]
        if fitted.options.armour:
            lines.append(_component_armour_line(craft, fitted))
    return lines


def mod_total(fitted: Fitted, column: str) -> Exact:
    return sum(mod.figures[column] for mod in fitted.mods if column in mod.figures)


def with_percent(figure: Exact, percent: Exact) -> Exact:
    """Percentages add up, on the bare figure."""
    return figure + figure * quantity(percent, "%").m_as("") if percent else figure


def own_spaces(fitted: Fitted) -> Exact | None:
    """The spaces of one item, less any magazine or armour."""
    chosen: Exact | None = getattr(fitted.options, "spaces", None)
    return fitted.part.figure("spaces") if chosen is None else chosen


def hull_spaces(fitted: Fitted, spaces: Exact | None) -> dict[str, Exact | None]:
    """What a mount holds uses the mount's spaces, so the bill shows none for it."""
    return {} if fitted.holder else {"spaces": spaces}


def _frame_lines(craft: Craft) -> list[Line]:
    frame, hull, armour = craft.frame, craft.rows["hull"], craft.rows["armour_type"]
    price, weight = frame.figure("cost"), frame.figure("weight")
    lines = [Line(frame.label, {"cost": price, "weight": weight}, [frame], cause=Cause("frame"))]
    cost_factor, weight_factor = hull.amount("cost_factor"), hull.amount("weight_factor")
    if cost_factor != 1 or weight_factor != 1:
        amounts = {"cost": times(price, cost_factor - 1), "weight": times(weight, weight_factor - 1)}
        detail = say("the frame's price ×{}, and its weight ×{}", cost_factor, weight_factor)
        lines.append(Line(f"{hull.label} hull", amounts, [hull], detail, Cause("option", "hull")))
    if craft.options.heavy_chassis:
        factor = hull.amount("chassis_factor")
        detail = say("the frame's table price ×{}", factor)
        cause = Cause("option", "heavy_chassis")
        lines.append(Line("Heavy chassis", {"cost": times(price, factor)}, [frame, hull], detail, cause))
    if points := sum(craft.armour.values()):
        a_point = Measure(frame.amount("armour_cost") * armour.amount("cost_factor"), "$ a point")
        its_weight = Measure(frame.amount("armour_weight") * armour.amount("weight_factor"), "lb a point")
        plates = quantity(points, "points")
        amounts = {
            "cost": round_half_up(magnitude(plates * a_point.quantity, "$")),
            "weight": round_half_up(magnitude(plates * its_weight.quantity, "lb")),
        }
        detail = say(
            "{} at {} and {} each, rounded once",
            Measure(points, "points"),
            Measure(a_point.value, "$"),
            Measure(its_weight.value, "lb"),
        )
        lines.append(
            Line(f"{armour.label} armour", amounts, [frame, armour], detail, Cause("option", "armour_type"))
        )
    return lines


def _load(fitted: Fitted) -> tuple[Exact, Exact]:
    """The price and weight of one full load of shots."""
    part = fitted.part
    if "shot_cost" not in part.figures and "shot_weight" not in part.figures:
        return 0, 0
    price = part.amount("shots") * part.amount("shot_cost")
    for mod in fitted.mods:
        price *= mod.figures.get("shot_cost_factor", 1)
    return price, part.amount("shots") * part.amount("shot_weight")


def _plus(figure: Exact | None, more: Exact) -> Exact | None:
    return figure + more if more and figure is not None else figure


def _part_line(craft: Craft, fitted: Fitted) -> Line:
    part, notes = fitted.part, list[Text]()
    price: Exact | None = part.figure("cost")
    weight: Exact | None = part.figure("weight")
    spaces = own_spaces(fitted)
    if part.has("sized"):
        price, weight = times(price, fitted.options.spaces), times(weight, fitted.options.spaces)
    elif part.has("cargo") and hasattr(fitted.options, "weight"):
        weight = _plus(weight, fitted.options.weight)
    if points := part.figure("weight_in_armour"):
        weight = _plus(weight, points * craft.frame.amount("armour_weight"))
        notes.append(say("weighs as much as {} of armour", Measure(points, "points")))
    if fitted.mods and price is not None:
        price = with_percent(price, mod_total(fitted, "cost_percent"))
    for mod in fitted.mods:
        if not mod.has("magazine"):
            price, weight = _plus(price, mod.amount("mod_cost")), _plus(weight, mod.amount("mod_weight"))
            spaces = _plus(spaces, mod.amount("mod_spaces"))
            notes.append(_mod_note(mod))
    load_price, load_weight = _load(fitted)
    if load_price or load_weight:
        price, weight = _plus(price, load_price), _plus(weight, load_weight)
        notes.append(say("loaded for {} and {}", Measure(load_price, "$"), Measure(load_weight, "lb")))
    if price is not None and price.denominator != 1:
        price = round_half_up(price)
        notes.append("rounded")
    if notes:
        notes.insert(0, say("{} bare", craft.pack.measure(part, "cost")))
    if fitted.holder and spaces:
        notes.append(say("{} of the mount", Measure(spaces * fitted.entry.count, "spaces")))
    line = fitted.line()
    count = fitted.count
    line.amounts = {"cost": times(price, count), "weight": times(weight, count)}
    line.amounts |= hull_spaces(fitted, times(spaces, count))
    line.detail = joined(notes, "; ") if notes else ""
    return line


def _mod_note(mod: Part) -> Text:
    added: list[Text] = [
        say("+{}", Measure(mod.figures[column], unit))
        for column, unit in (("cost_percent", "%"), ("mod_cost", "$"), ("mod_weight", "lb"))
        if column in mod.figures
    ]
    if "shot_cost_factor" in mod.figures:
        added.append(say("×{} a shot", mod.figures["shot_cost_factor"]))
    return say("{} {}", mod.label.lower(), joined(added))


def magazine_is_in_mount(fitted: Fitted) -> bool:
    """A pod carries its own magazines. Any other mount is fed from the hull."""
    return bool(fitted.holder and fitted.holder.part.has("pod"))


def magazine_spaces(fitted: Fitted) -> Exact:
    return exact_sum(mod.amount("mod_spaces") for mod in fitted.mods if mod.has("magazine"))


def _magazine_line(fitted: Fitted, mod: Part) -> Line:
    load_price, load_weight = _load(fitted)
    amounts: dict[str, Exact | None] = {
        "cost": round_half_up(mod.amount("mod_cost") + load_price) * fitted.count,
        "weight": (mod.amount("mod_weight") + load_weight) * fitted.count,
    }
    if not magazine_is_in_mount(fitted):
        amounts["spaces"] = mod.amount("mod_spaces") * fitted.count
    detail = say("with one more load, at {} and {}", Measure(load_price, "$"), Measure(load_weight, "lb"))
    return Line(mod.label, amounts, [mod], detail, fitted.cause)


def armour_spaces(fitted: Fitted) -> int:
    """Component armour takes a space of its own, except on a pod or as a water room's walls."""
    return int(fitted.options.armour > 0 and not fitted.part.has("pod") and not fitted.part.has("water-room"))


def _component_armour_line(craft: Craft, fitted: Fitted) -> Line:
    points, is_pod = fitted.options.armour, fitted.part.has("pod")
    price, weight = (
        craft.constant(f"{'pod' if is_pod else 'component'}_{key}") for key in ("cost", "weight")
    )
    protected = 1 if is_pod else max(1, ceil(own_spaces(fitted) or 0))
    plates = quantity(points * protected * fitted.count, "points")
    amounts: dict[str, Exact | None] = {
        "cost": magnitude(plates * price.measure.quantity, "$"),
        "weight": magnitude(plates * weight.measure.quantity, "lb"),
    }
    if armour_spaces(fitted):
        amounts |= hull_spaces(fitted, fitted.count)
    around = "" if is_pod else say(" around {}", Measure(protected, "spaces"))
    each = say("{} and {}", Measure(price.value, "$"), Measure(weight.value, "lb"))
    detail = say("{}{}, at {} each", Measure(points, "points"), around, each)
    return Line(
        "Pod armour" if is_pod else "Component armour", amounts, [price, weight], detail, fitted.cause
    )
