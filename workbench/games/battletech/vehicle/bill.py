"""A submarine's bill has its hull, its parts, and whatever those parts make it need."""

from math import ceil, floor
from typing import NamedTuple

from catalog.display import Text, join_text, phrase
from catalog.units import Measure, Real, round_half_up
from workbench.games.battletech.arithmetic import column_total, total_of
from workbench.games.battletech.options import BerthOptions, ClipOptions, DoorOptions, SizedOptions, UnitOptions
from workbench.games.battletech.places import TURRET, is_transporter
from workbench.games.battletech.technology import by_tech_base
from workbench.games.battletech.vehicle.build import Build
from workbench.games.battletech.weapons import is_direct_fire
from workbench.model.bill import BillLine
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.stats import measure_or_blank, times

SIZE_MULTIPLIER = "Size multiplier"


class _Amounts(NamedTuple):
    """These are the weight and the price of one copy of a part."""

    weight: Real | None
    cost: Real | None
    detail: Text = ""


def make_bill(build: Build, uncounted: list[BillLine]) -> list[BillLine]:
    parts = _part_lines(build)
    bill = [*uncounted, *build.hull_lines(), *_turret(build, parts), *_heat_sinks(build)]
    if build.hot and build.is_amplified and build.size != "small":
        powered = total_of(build.hot, "weight")
        bill.append(build.share_line("amplifier", powered, "what it powers", Cause("option", "engine")))
    bill += [*_built_in_case(build), *parts]
    bill += build.closing_lines(bill)
    return [*bill, _size_multiplier(build, column_total(bill, "cost"))]


def _part_lines(build: Build) -> list[BillLine]:
    lines, groups = [], set()
    for fitted in build.craft.parts:
        part, count = fitted.part, fitted.count
        weight, cost, detail = _amounts(build, fitted)
        slots: Real | None = build.slots_of(fitted, weight)
        if (group := build.slot_group(part)) is None:
            slots = times(slots, count)
        elif group in groups:
            slots, detail = 0, join_text([detail, "shares a slot with the rest of its kind"], "; ")
        groups.add(group)
        amounts = {"cost": times(cost, count), "weight": times(weight, count), "slots": slots}
        if isinstance(fitted.options, BerthOptions) and weight is not None:
            amounts["weight"] = weight * count + fitted.options.spare
        lines.append(BillLine(part.label, amounts, [part], detail, fitted.cause, fitted))
    return lines


def _amounts(build: Build, fitted: Fitted) -> _Amounts:
    part, options = fitted.part, fitted.options
    weight, cost, detail = _before_extras(build, fitted)
    extras: list[tuple[Real, Text]] = []
    if weight and (rate := part.figures.get("cost_a_ton")):
        extras.append((floor(weight * rate), phrase("{} a ton", Measure(rate, "C-bills"))))
    if price := part.figures.get("round_cost"):
        extras.append((price, phrase("{} for its one round", Measure(price, "C-bills"))))
    if isinstance(options, DoorOptions) and options.doors:
        door = build.craft.constant("door_price")
        extras.append((door.value * options.doors, phrase("{} for each door", door.measure)))
    if not extras:
        return _Amounts(weight, cost, detail)
    total = None if cost is None else cost + sum(price for price, _ in extras)
    return _Amounts(weight, total, join_text([detail, *(why for _, why in extras)], "; "))


def _before_extras(build: Build, fitted: Fitted) -> _Amounts:
    part, options = fitted.part, fitted.options
    weight, cost = by_tech_base(part, "weight", build.clan), part.figures.get("cost")
    if isinstance(options, SizedOptions):
        chosen = (weight or 0) + options.weight
        return _Amounts(chosen if is_transporter(part) else build.up(chosen), cost)
    if isinstance(options, UnitOptions):
        detail = phrase("{} × {}", options.units, measure_or_blank(weight, "t"))
        total = None if weight is None else weight * options.units + part.amount("base_weight")
        return _Amounts(total, times(cost, options.units), detail)
    if isinstance(options, ClipOptions) and options.clips > 1 and weight is not None and cost is not None:
        more = options.clips - 1
        weight_with_clips = weight + build.up(more * part.amount("clip_weight"))
        return _Amounts(weight_with_clips, cost + more * part.amount("clip_cost"), phrase("with {} clips", more + 1))
    return _by_share(build, fitted) if "weight_share" in part.figures else _Amounts(weight, cost)


def _by_share(build: Build, fitted: Fitted) -> _Amounts:
    """A targeting computer, a supercharger and fire control each weigh a share of what they serve."""
    part, cost = fitted.part, fitted.part.figure("cost")
    share = part.amount("weight_share")
    if part.has("targeting-computer"):
        tons = total_of([weapon for weapon in build.weapons if is_direct_fire(weapon.part)], "weight")
        detail = phrase("{} × {} of direct-fire weapons, up to a whole ton", share, Measure(tons, "t"))
        return _Amounts(ceil(tons * share), cost, detail)
    if part.has("supercharger"):
        engine, size = build.engine_weight, build.supercharger_size
        weighed = build.rounded(phrase("{} × the engine's {}", share, measure_or_blank(engine, "t")))
        detail = phrase("{}; {} × {}", weighed, measure_or_blank(cost, "C-bills"), measure_or_blank(size))
        return _Amounts(None if engine is None else build.up(engine * share), times(cost, size), detail)
    aimed = [weapon for weapon in build.weapons if weapon.part.traits.isdisjoint(("defensive", "hand-weapon"))]
    tons, prices, price_share = total_of(aimed, "weight"), total_of(build.weapons, "cost"), part.amount("price_share")
    weighed = build.rounded(phrase("{} × {} of weapons", share, Measure(tons, "t")))
    detail = phrase("{}; {} × their {}", weighed, price_share, Measure(prices, "C-bills"))
    return _Amounts(build.up(tons * share), (cost or 0) + floor(prices * price_share), detail)


def _turret(build: Build, parts: list[BillLine]) -> list[BillLine]:
    """All that is in the turret adds to its weight, but only its weapons add to its price."""
    inside = [line for line in parts if line.fitted and build.where[line.fitted] == TURRET]
    if not inside:
        return []
    weapons = column_total([line for line in inside if line.fitted in build.weapons], "weight")
    return [build.share_line(TURRET, column_total(inside, "weight"), "what is in it", Cause("face", TURRET), weapons)]


def _heat_sinks(build: Build) -> list[BillLine]:
    lines, cause = [], Cause("stat", "heat_sinks")
    if (bought := build.heat - build.free_sinks) > 0:
        weight, price = build.craft.constant("sink_weight"), build.craft.constant("sink_price")
        each = 0 if build.size == "small" else weight.value
        template = "{} for the heat, less the engine's {}, at {} and {} each"
        detail = phrase(template, build.heat, build.free_sinks, Measure(each, "t"), price.measure)
        amounts: dict[str, Real | None] = {"cost": bought * price.value, "weight": bought * each}
        lines.append(BillLine("Heat sinks", amounts, [weight, price], detail, cause))
    if build.heat_is_missing:
        detail = phrase("an energy weapon's heat is not printed")
        lines.append(BillLine("More heat sinks", {"cost": None, "weight": None}, [], detail, cause))
    return lines


def _built_in_case(build: Build) -> list[BillLine]:
    """A Clan hull pays for CASE wherever something can explode. All rounds inside weapons count as one place."""
    if not build.clan:
        return []
    craft = build.craft
    rounds = (fitted for fitted in craft.of("ammunition") if not fitted.part.has("inert"))
    places = len({build.where[fitted] for fitted in (*rounds, *craft.having("explosive"))})
    places += bool(craft.having("one-shot") or craft.of("small-arm"))
    if (unprotected := places - craft.count("case")) <= 0:
        return []
    price = craft.constant("case_price")
    detail = phrase("{} for each of {} with something explosive and no CASE of its own", price.measure, unprotected)
    return [
        BillLine("Built-in CASE", {"cost": unprotected * price.value}, [price], detail, Cause("option", "tech_base"))
    ]


def _size_multiplier(build: Build, others: Real) -> BillLine:
    """The multiplier is a line of its own, so that the bill adds up to the cost."""
    multiplier = 1 + build.tons / build.surcharge.value
    percent = Measure(multiplier - 1, "").to("%")
    detail = phrase("adds {} to the other lines' {}, rounded", percent, Measure(others, "C-bills"))
    added = round_half_up(others * multiplier) - others
    return BillLine(SIZE_MULTIPLIER, {"cost": added}, [build.surcharge], detail, Cause("option", "tonnage"))
