"""Seeded payloads with small, odd catalogs, and every legal design around them, found by trying each."""

import random
from dataclasses import replace
from itertools import count, product

from catalog.measures import write_measure
from catalog.overrides import read_row
from catalog.packs import shipped_pack
from tests.designs import design, entry
from workbench.analysis.search_space import Criterion
from workbench.analysis.variants import VariantEvaluator
from workbench.games.traveller.tables import drive_entry
from workbench.model.edits import replaced, set_option
from workbench.model.evaluate import evaluate


def _catalog(dice, payload, kept, odd, extra=()):
    """Only the `kept` rows of their categories. `odd` figures are scaled at random, or left blank."""
    pack = shipped_pack(payload.game)
    cut = {row.category for row in kept} - {"frame"} | ({"frame"} if payload.game == "car-wars" else set())
    rows = [row for row in pack.parts.values() if row in kept or row.category not in cut]
    parts = {}
    for part in [*rows, *(read_row(pack.game, row) for row in extra)]:
        row = part.row()
        for column in odd.get(part.category, ()):
            if column in part.figures and dice.random() < 0.3:
                scaled = part.figures[column] * dice.choice([1, 2, 3, 5, 8]) / 4
                row[column] = None if dice.random() < 0.12 else write_measure(scaled)
        parts[part.id] = pack.read(row)
    return VariantEvaluator(payload, replace(pack, parts=parts))


def _figures(report, armour):
    if report.design.game == "battletech":
        stats = {Criterion.COST: "cost", Criterion.SPEED: "flank", Criterion.POINTS: "battle_value"}
        return {criterion: report.value(key) for criterion, key in stats.items()} | {Criterion.ARMOUR: armour}
    depth = report.value("depth_limit") or 0
    return dict(zip(Criterion, (report.value("cost"), report.value("top_speed"), depth, armour), strict=False))


def _is_known(report):
    """No line but the payload's has a blank, nor has any limit."""
    lines = [line for line in report.bill if not line.fitted or line.fitted.part.category == "plant"]
    gauges = [report.stats[key] for key in ("weight", "spaces") if key in report.stats]
    return (
        all(None not in line.amounts.values() for line in lines)
        and all(gauge.limit is not None for gauge in gauges)
        and not any(report.stats[key].bound for key in ("power",) if key in report.stats)
    )


def _armoured(bare, catalog, faces):
    """Every even thickness, until two running are illegal."""
    illegal = 0
    for points in count():
        report = evaluate(replaced(bare, armour=dict.fromkeys(faces, points)), catalog)
        illegal = 0 if report.legal else illegal + 1
        if illegal == 2:
            return
        if report.legal and _is_known(report):
            yield _figures(report, points)


def car_wars(seed):
    dice, pack = random.Random(seed), shipped_pack("car-wars")
    kind = dice.choice(["sub", "sub", "sled"])
    frames = dice.sample([row for row in pack.rows("frame") if row.text("kind") == kind], 2)
    plants = dice.sample([row for row in pack.rows("plant") if kind == "sub" or row.has("fits-sled")], 3)
    gear = [entry("cargo", weight=dice.randint(0, 200)), entry("speargun"), entry("micro-torpedo")]
    gear += [entry("1-space-turret", "speargun", at="top")] if kind == "sub" else []
    payload = design(
        "car-wars",
        frames[0].id,
        "pilot",
        "propeller",
        *dice.sample(gear, dice.randint(0, 2)),
        options={"armour_type": dice.choice(["metal", "laser-reflective-metal"])},
        rulings={"round_speed": dice.random() < 0.5, "acceleration_5": dice.choice([0.1, 0.25, 0.4])},
    )
    odd = {
        "plant": ("cost", "weight", "spaces", "power"),
        "frame": ("cost", "weight", "spaces"),
        "hull": ("cost_factor", "weight_factor", "chassis_factor"),
        "mod": ("cost_percent", "power_percent"),
    }
    booster = {"id": "superconductors", "name": "Booster", "power_percent": 30, "mod_weight": 90}
    catalog = _catalog(dice, payload, frames + plants, odd, [booster] * (seed % 2))
    mods = [(), ("platinum-catalysts",), ("superconductors",), ("platinum-catalysts", "superconductors")]
    found = []
    for frame, hull, heavy, plant, some in product(frames, pack.rows("hull"), (False, True), plants, mods):
        options = payload.options | {"hull": hull.id, "heavy_chassis": heavy}
        parts = (*payload.parts, entry(plant.id, mods=some))
        bare = replaced(payload, frame=frame.id, options=options, parts=parts)
        found += _armoured(bare, catalog, evaluate(bare, catalog).craft.rules.faces)
    return payload, catalog, found


def battletech(seed):
    dice, pack = random.Random(seed), shipped_pack("battletech")
    light = [row for row in pack.rows("weapon") if 0 < row.amount("weight") <= 5]
    gear = dice.sample(["supercharger", "targeting-computer", "guardian-ecm-suite", "manipulator"], seed % 3)
    weapons = [entry(row.id, at=dice.choice(["front", "turret"])) for row in dice.sample(light, seed % 4)]
    payload = design(
        "battletech",
        "submarine",
        *weapons,
        *gear,
        options={"armour_type": "slab", "tech_base": dice.choice(["clan", "inner-sphere"])},
        rulings={"accounting": dice.choice(["standard", "fractional"])},
    )
    engines = dice.sample([row for row in pack.rows("engine") if not row.has("support-only")], 2)
    payload = set_option(payload, "engine", engines[0].id)
    slab = {"name": "Slab", "category": "armour", "points_a_ton": 0.9, "cost": 9000, "slots": seed % 3}
    table = [
        {"name": f"To {rating}", "category": "rating", "rating": rating, "weight": weight}
        for rating, weight in zip((10, 15, 20), (0.5, 2, 5), strict=True)
    ]
    if seed % 2:
        for row, weight in zip(table, dice.sample([0.5, 1, 3, 9, None], 3), strict=True):
            row["weight"] = weight
    odd = {"engine": ("weight_factor", "price_base", "free_sinks")}
    catalog = _catalog(dice, payload, engines, odd, [slab, *table])
    parts = {key: row for key, row in catalog.design_pack.parts.items() if row.category != "rating" or key[:3] == "to-"}
    catalog.design_pack = replace(catalog.design_pack, parts=parts)
    faces = ["front", "left", "right", "rear", *{weapon.at for weapon in weapons} - {"front"}]
    found = []
    for engine, tons in product(engines, range(1, 52)):
        for cruise in range(1, 52 // tons + 1):
            options = payload.options | {"engine": engine.id, "tonnage": tons, "cruise": cruise}
            found += _armoured(replaced(payload, options=options), catalog, faces)
    return payload, catalog, found


def traveller(seed):
    dice, pack = random.Random(seed), shipped_pack("traveller")
    seat = next(row for row in pack.rows("crew") if row.has("pilot"))
    payload = design(
        "traveller",
        dice.choice(["submersible", "dive-sled"]),
        seat.id,
        *(row.id for row in dice.sample(pack.rows("sensor")[:2] + pack.rows("weapon"), seed % 2)),
        options={
            "tech_level": dice.randint(9, 15),
            "fuel_hours": dice.choice([0, 24, 500]),
            "standard_design": dice.random() < 0.5,
        },
    )
    sizes = dice.sample(pack.rows("chassis")[5:16], 3)
    moving = [row for row in pack.rows("drive") if any(drive_entry(row, size.figures["tons"]) for size in sizes)]
    drives, plants = dice.sample(moving[:10], 4), dice.sample(pack.rows("plant")[:4], 2)
    payload = set_option(payload, "plant", plants[0].id)
    odd = {
        "chassis": ("cost", "spaces"),
        "plant": ("price_factor", "space_factor", "fuel_factor"),
        "drive": ("rank", "plant_price", "plant_spaces", "thrust_price", "fuel_use"),
    }
    catalog = _catalog(dice, payload, sizes + drives + plants, odd)
    keys = ("tons", "plant", "drive_code", "plant_code", "depth_doublings", "armour_steps")
    ids = [[row.id for row in rows] for rows in (plants, drives, drives)]
    found = []
    for chosen in product([size.figures["tons"] for size in sizes], *ids, range(4), range(5)):
        report = catalog.trial(dict(zip(keys, chosen, strict=True)))
        if report.legal and _is_known(report):
            found.append(_figures(report, report.value("armour")))
    return payload, catalog, found


GAMES = {"car-wars": car_wars, "battletech": battletech, "traveller": traveller}
