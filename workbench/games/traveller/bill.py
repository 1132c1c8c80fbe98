"""The bill of a submersible or a dive sled: a line for each thing that the options add, then the parts."""

from collections.abc import Iterator
from fractions import Fraction

from catalog.display import say
from catalog.units import Exact, Measure, round_half_up
from workbench.games.traveller.arithmetic import product, share
from workbench.games.traveller.tables import figure, label_of, rows_of
from workbench.model.craft import Craft
from workbench.model.report import Cause, Line, exact_sum, shown

# Far past the legal limit. It keeps a mistyped number from making a depth with a million digits.
MOST_DOUBLINGS = 30
_FUEL_USE_HOURS = Fraction(1, 1000)


def bill(craft: Craft) -> list[Line]:
    fuel = _fuel(craft)
    lines = [*_hull(craft), *_armour(craft), *_machinery(craft), fuel, _controls(craft)]
    lines += [fitted.line("cost", "spaces") for fitted in craft.parts]
    lines += torpedo_bay(craft)
    if craft.options.standard_design:
        lines.append(_discount(craft, [line for line in lines if line is not fuel]))
    return lines


def _option(key: str) -> Cause:
    return Cause("option", key)


def _hull(craft: Craft) -> Iterator[Line]:
    frame, chassis = craft.frame, rows_of(craft, "chassis")
    price, factor = figure(craft, "chassis", "cost"), frame.quick.get("price_factor")
    yield Line(
        f"{frame.label}, {chassis[0].label}" if chassis else frame.label,
        {"cost": product(price, factor)},
        [frame, *chassis],
        say("{} × {}", shown(factor), shown(price, "Cr")),
        _option("tons"),
    )
    if doublings := craft.options.depth_doublings:
        yield Line(
            "Ballast for depth",
            {"cost": product(price, doublings), "spaces": _ballast(craft)},
            chassis,
            say("{} × {}; each doubling takes half of the room left", doublings, shown(price, "Cr")),
            _option("depth_doublings"),
        )
    if not frame.has("open"):
        for fixture in map(craft.constant, ("protection", "life_support")):
            amounts: dict[str, Exact | None] = {"cost": 0, "spaces": fixture.measure.value}
            yield Line(fixture.label, amounts, [fixture], "Part of a closed hull", Cause("frame"))


def _ballast(craft: Craft) -> Exact | None:
    capacity = figure(craft, "chassis", "spaces")
    if capacity is None:
        return None
    taken = 0
    for _ in range(min(craft.options.depth_doublings, MOST_DOUBLINGS)):
        taken += round_half_up(Fraction(capacity - taken, 2))
    return taken


def _armour(craft: Craft) -> Iterator[Line]:
    if not (steps := craft.options.armour_steps):
        return
    portion, least = craft.constant("armour_share"), craft.constant("least_armour")
    room = product(figure(craft, "chassis", "spaces"), share(portion))
    room = None if room is None else max(room, least.value)
    percent, price = figure(craft, "armour_type", "price_share"), figure(craft, "chassis", "cost")
    yield Line(
        f"{label_of(craft, 'armour_type')} armour",
        {"cost": product(price, percent, Fraction(steps, 100)), "spaces": product(room, steps)},
        [*rows_of(craft, "armour_type", "chassis"), portion, least],
        say(
            "{} × {} of {}; {} a step", steps, shown(percent, "%"), shown(price, "Cr"), shown(room, "spaces")
        ),
        _option("armour_steps"),
    )


def _machinery(craft: Craft) -> Iterator[Line]:
    price, room = figure(craft, "plant_code", "plant_price"), figure(craft, "plant_code", "plant_spaces")
    dearer, larger = figure(craft, "plant", "price_factor"), figure(craft, "plant", "space_factor")
    yield Line(
        f"{label_of(craft, 'plant')} plant {label_of(craft, 'plant_code')}",
        {"cost": product(price, dearer), "spaces": product(room, larger)},
        rows_of(craft, "plant", "plant_code"),
        say("{} × {}; {} × {}", shown(price, "Cr"), shown(dearer), shown(room, "spaces"), shown(larger)),
        _option("plant"),
    )
    price, portion = figure(craft, "drive_code", "thrust_price"), craft.constant("drive_share")
    yield Line(
        f"Drive {label_of(craft, 'drive_code')}",
        {"cost": product(price, share(portion)), "spaces": figure(craft, "drive_code", "thrust_spaces")},
        [*rows_of(craft, "drive_code"), portion],
        say("{} of the thrust price, {}", portion.measure, shown(price, "Cr")),
        _option("drive_code"),
    )


def _fuel(craft: Craft) -> Line:
    use, factor = figure(craft, "plant_code", "fuel_use"), figure(craft, "plant", "fuel_factor")
    hours, price = craft.options.fuel_hours, figure(craft, "plant", "fuel_price")
    room = product(use, factor, hours, _FUEL_USE_HOURS)
    return Line(
        "Fuel",
        {"cost": product(room, price), "spaces": room},
        rows_of(craft, "plant", "plant_code"),
        say(
            "{} at {} in {} × {}; {} a space",
            Measure(hours, "hours"),
            shown(use, "spaces"),
            Measure(_FUEL_USE_HOURS.denominator, "hours"),
            shown(factor),
            shown(price, "Cr"),
        ),
        _option("fuel_hours"),
    )


def _controls(craft: Craft) -> Line:
    row = craft.rows["controls"]
    amounts = {column: row.quick.get(column) for column in ("cost", "spaces")}
    return Line(row.label, amounts, [row], cause=_option("controls"))


def bay_spaces(craft: Craft) -> Exact | None:
    sizes = [product(fitted.part.quick.get("spaces"), fitted.count) for fitted in craft.having("needs-bay")]
    return None if None in sizes else exact_sum(size or 0 for size in sizes)


def torpedo_bay(craft: Craft) -> list[Line]:
    """One bay holds every torpedo that needs one. Its line follows the last of them."""
    if not (torpedoes := craft.having("needs-bay")):
        return []
    room, price = bay_spaces(craft), craft.constant("bay_price")
    detail = say("{} of torpedoes × {}", shown(room, "spaces"), price.measure)
    return [Line("Torpedo bay", {"cost": product(room, price.value)}, [price], detail, torpedoes[-1].cause)]


def _discount(craft: Craft, lines: list[Line]) -> Line:
    discount = craft.constant("discount")
    built = (line for line in lines if not (line.fitted and line.fitted.part.category == "weapon"))
    price = exact_sum(line.amounts["cost"] or 0 for line in built)
    detail = say("{} off {}: all but fuel and torpedoes", discount.measure, Measure(price, "Cr"))
    amounts = {"cost": product(price, share(discount), -1)}
    return Line("Standard design", amounts, [discount], detail, _option("standard_design"))
