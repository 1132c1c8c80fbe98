"""The bill of a submersible or a dive sled has a line for each thing that the options add, and then the parts."""

from collections.abc import Iterator
from fractions import Fraction

from catalog.display import phrase
from catalog.units import Measure, Real, round_half_up
from workbench.games.traveller.arithmetic import product, share
from workbench.games.traveller.life_support import life_support_lines
from workbench.games.traveller.options import BuildOptions, is_spare
from workbench.games.traveller.tables import figure, label_of, rows_of
from workbench.model.bill import BillLine, plain_line
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import measure_or_blank

# This is far past the legal limit. It keeps a mistyped number from making a depth with a million digits.
MOST_DOUBLINGS = 30
_FUEL_USE_HOURS = Fraction(1, 1000)


def bill(craft: Craft) -> list[BillLine]:
    fuel = _fuel(craft)
    lines = [*_hull(craft), *_armour(craft), *_machinery(craft), fuel, _controls(craft)]
    lines += [plain_line(fitted, "cost", "spaces") for fitted in craft.parts]
    lines += torpedo_bay(craft)
    if BuildOptions.of(craft).standard_design:
        lines.append(_discount(craft, [line for line in lines if line is not fuel]))
    return lines


def _option(key: str) -> Cause:
    return Cause("option", key)


def _hull(craft: Craft) -> Iterator[BillLine]:
    frame, chassis = craft.frame, rows_of(craft, "chassis")
    price, factor = figure(craft, "chassis", "cost"), frame.figure("price_factor")
    yield BillLine(
        f"{frame.label}, {chassis[0].label}" if chassis else frame.label,
        {"cost": product(price, factor)},
        [frame, *chassis],
        phrase("{} × {}", measure_or_blank(factor), measure_or_blank(price, "Cr")),
        _option("tons"),
    )
    if doublings := BuildOptions.of(craft).depth_doublings:
        yield BillLine(
            "Ballast for depth",
            {"cost": product(price, doublings), "spaces": _ballast(craft)},
            chassis,
            phrase("{} × {}; each doubling takes half of the room left", doublings, measure_or_blank(price, "Cr")),
            _option("depth_doublings"),
        )
    if not frame.has("open"):
        fixture = craft.constant("protection")
        amounts: dict[str, Real | None] = {"cost": 0, "spaces": fixture.value}
        yield BillLine(fixture.label, amounts, [fixture], "Part of a closed hull", Cause("frame"))
        yield from life_support_lines(craft)


def _ballast(craft: Craft) -> Real | None:
    capacity = figure(craft, "chassis", "spaces")
    if capacity is None:
        return None
    taken = 0
    for _ in range(min(BuildOptions.of(craft).depth_doublings, MOST_DOUBLINGS)):
        taken += round_half_up(Fraction(capacity - taken) / 2)
    return taken


def _armour(craft: Craft) -> Iterator[BillLine]:
    if not (steps := BuildOptions.of(craft).armour_steps):
        return
    portion, least = craft.constant("armour_share"), craft.constant("least_armour")
    room = product(figure(craft, "chassis", "spaces"), share(portion))
    room = None if room is None else max(room, least.value)
    percent, price = figure(craft, "armour_type", "price_share"), figure(craft, "chassis", "cost")
    yield BillLine(
        f"{label_of(craft, 'armour_type')} armour",
        {"cost": product(price, percent, Fraction(steps, 100)), "spaces": product(room, steps)},
        [*rows_of(craft, "armour_type", "chassis"), portion, least],
        phrase(
            "{} × {} of {}; {} a step",
            steps,
            measure_or_blank(percent, "%"),
            measure_or_blank(price, "Cr"),
            measure_or_blank(room, "spaces"),
        ),
        _option("armour_steps"),
    )


def _machinery(craft: Craft) -> Iterator[BillLine]:
    price, room = figure(craft, "plant_code", "plant_price"), figure(craft, "plant_code", "plant_spaces")
    dearer, larger = figure(craft, "plant", "price_factor"), figure(craft, "plant", "space_factor")
    yield BillLine(
        f"{label_of(craft, 'plant')} plant {label_of(craft, 'plant_code')}",
        {"cost": product(price, dearer), "spaces": product(room, larger)},
        rows_of(craft, "plant", "plant_code"),
        phrase(
            "{} × {}; {} × {}",
            measure_or_blank(price, "Cr"),
            measure_or_blank(dearer),
            measure_or_blank(room, "spaces"),
            measure_or_blank(larger),
        ),
        _option("plant"),
    )
    price, portion = figure(craft, "drive_code", "thrust_price"), craft.constant("drive_share")
    yield BillLine(
        f"Drive {label_of(craft, 'drive_code')}",
        {"cost": product(price, share(portion)), "spaces": figure(craft, "drive_code", "thrust_spaces")},
        [*rows_of(craft, "drive_code"), portion],
        phrase("{} of the thrust price, {}", portion.measure, measure_or_blank(price, "Cr")),
        _option("drive_code"),
    )


def _fuel(craft: Craft) -> BillLine:
    use, factor = figure(craft, "plant_code", "fuel_use"), figure(craft, "plant", "fuel_factor")
    hours, price = BuildOptions.of(craft).fuel_hours, figure(craft, "plant", "fuel_price")
    room = product(use, factor, hours, _FUEL_USE_HOURS)
    return BillLine(
        "Fuel",
        {"cost": product(room, price), "spaces": room},
        rows_of(craft, "plant", "plant_code"),
        phrase(
            "{} at {} in {} × {}; {} a space",
            Measure(hours, "hours"),
            measure_or_blank(use, "spaces"),
            Measure(_FUEL_USE_HOURS.denominator, "hours"),
            measure_or_blank(factor),
            measure_or_blank(price, "Cr"),
        ),
        _option("fuel_hours"),
    )


def _controls(craft: Craft) -> BillLine:
    row = craft.rows["controls"]
    amounts: dict[str, Real | None] = {column: row.figure(column) for column in ("cost", "spaces")}
    return BillLine(row.label, amounts, [row], cause=_option("controls"))


def in_bay(craft: Craft) -> list[Fitted]:
    return [fitted for fitted in craft.having("needs-bay") if not is_spare(fitted)]


def bay_spaces(craft: Craft) -> Real | None:
    sizes = [product(fitted.part.figure("spaces"), fitted.count) for fitted in in_bay(craft)]
    return None if None in sizes else sum(size or 0 for size in sizes)


def torpedo_bay(craft: Craft) -> list[BillLine]:
    """One bay holds every torpedo that needs one. Its line follows the last of them."""
    if not (torpedoes := in_bay(craft)):
        return []
    mixed = len({torpedo.part for torpedo in torpedoes}) > 1
    room, price = bay_spaces(craft), craft.constant("mixed_bay_price" if mixed else "bay_price")
    detail = phrase("{} of {}torpedoes × {}", measure_or_blank(room, "spaces"), "mixed " * mixed, price.measure)
    return [BillLine("Torpedo bay", {"cost": product(room, price.value)}, [price], detail, torpedoes[-1].cause)]


def _discount(craft: Craft, lines: list[BillLine]) -> BillLine:
    discount = craft.constant("discount")
    built = (line for line in lines if not (line.fitted and line.fitted.part.category == "weapon"))
    price = sum(line.amounts["cost"] or 0 for line in built)
    detail = phrase("{} off {}: all but fuel and torpedoes", discount.measure, Measure(price, "Cr"))
    amounts = {"cost": product(price, share(discount), -1)}
    return BillLine("Standard design", amounts, [discount], detail, _option("standard_design"))
