"""These are the tables on which a hit on a submarine is rolled, as MegaMek has them."""

from workbench.games.battletech.vehicle.build import Build
from workbench.model.blocks import Cell, Table, Titled, Track, TrackRow

# C is a roll for a critical hit, and M for motive damage. MegaMek has left at the dagger, which looks like a slip.
_HITS = (
    ("2", "front C", "side C", "rear C"),
    ("3–4", "front M", "side M", "rear M"),
    ("5", "right M†", "front M", "left M"),
    ("6–7", "front", "side", "rear"),
    ("8", "front", "side C", "rear"),
    ("9", "left M", "rear M", "right M"),
)
_LARGE_HITS = (
    ("2", "front C", "side C", "side C", "rear C"),
    ("3", "front right M", "front M", "side M", "rear left M"),
    ("4", "front M", "side M", "side M", "rear M"),
    ("5", "front M", "side", "side", "rear M"),
    ("6–7", "front", "side", "side", "rear"),
    ("8", "front", "side C", "side C", "rear"),
    ("9", "front M", "side M", "side M", "rear M"),
)
_CRITICAL_HITS = (
    ("6", "driver", "cargo", "weapon jams", "stabiliser"),
    ("7", "weapon jams", "weapon jams", "cargo", "turret jams"),
    ("8", "stabiliser", "crew stunned", "stabiliser", "weapon jams"),
    ("9", "sensors", "stabiliser", "weapon out", "turret locks"),
    ("10", "commander", "weapon out", "engine", "weapon out"),
    ("11", "weapon out", "engine", "ammunition", "ammunition"),
    ("12", "crew killed", "fuel tank", "fuel tank", "destroyed"),
)
_MOTIVE_HITS = (
    TrackRow("Mark", ("6–7", "8–9", "10–11", "12+")),
    TrackRow("Driving, once", ("+1", "+2", "+3", "–")),
    TrackRow("Cruise, each time", ("–", "−1", "half, up", "immobile")),
)


def hit_locations(build: Build, is_crowded: bool) -> Table:
    """With no turret, a turret result hits the face that was attacked."""
    is_large = build.size == "large"
    attacked = ["front", *["side"] * (1 + is_large), "rear"]
    last = ["turret"] * len(attacked) if build.has_turret else attacked
    by_roll = [*(_LARGE_HITS if is_large else _HITS), ("10–11", *last), ("12", *(f"{face} C" for face in last))]
    title, caption = "Hit location (2D6)", "C: critical hit. M: motive damage."
    if is_large:
        return Table(title, ["", "From the front", "A front side", "A rear side", "The rear"], by_roll, caption)
    caption += " † Unverified."
    if not is_crowded:
        return Table(title, ["", "From the front", "From a side", "From the rear"], by_roll, caption)
    # In a crowded sheet's small type the rolls can run across a column, which takes half the height.
    rolls, *results = zip(*by_roll, strict=True)
    arcs = zip(("Front", "Side", "Rear"), results, strict=True)
    rows: list[list[Cell]] = [[Titled(arc, ""), *hits] for arc, hits in arcs]
    return Table(title, ["From", *rolls], rows, caption)


def motive_damage() -> Track:
    caption = "+2 from a side, +1 from the rear."
    return Track("Motive damage (2D6)", _MOTIVE_HITS, caption)


def critical_hits(build: Build) -> Table:
    """A fusion engine has no fuel tank, and takes an engine hit in its place."""
    columns, is_fusion = 5 if build.has_turret else 4, build.engine.has("fusion")
    rows = [["engine" if is_fusion and hit == "fuel tank" else hit for hit in row[:columns]] for row in _CRITICAL_HITS]
    effects = [
        "If one cannot apply, take the next; 6 follows 12.",
        "A commander hit, or a second driver hit, stuns for a turn; with both hit, a stun kills.",
        "Ammunition all explodes on that face.",
        "Cargo: a carried unit takes the damage."
        * bool(build.craft.having("bay") or build.craft.having("troop-space")),
        "" if is_fusion else "Fuel tank: the craft is destroyed.",
    ]
    if bar := build.craft.rows.get("bar"):
        eased = ", at −1" * bool(build.craft.having("armoured-chassis"))
        effects.append(f"A hit of more damage than {bar.label} rolls here too{eased}.")
    headings = ["", "Front", "Side", "Rear", "Turret"][:columns]
    return Table("Critical hits (2D6)", headings, rows, " ".join(filter(None, effects)))
