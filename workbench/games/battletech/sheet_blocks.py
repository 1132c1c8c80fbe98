"""These blocks are on the sheets of several BattleTech frames."""

from collections.abc import Iterable
from math import floor

from catalog.display import Text, join_text, phrase, with_sign
from catalog.units import Measure, Real
from workbench.games.battletech.ammunition import magazines
from workbench.games.battletech.attacks import Attack
from workbench.games.battletech.options import ClipOptions, RangeRulings, SkillOptions, SuitAmmunitionOptions
from workbench.games.battletech.tables import MODIFIER_FROM, ROLLS, cluster_hits
from workbench.games.battletech.weapons import damage_text, ranges, ranges_text, surface_ranges
from workbench.model.blocks import Boxes, Cell, CrewMember, Table, Titled, Track, counted, crew_table, depth_track
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.options import options_of
from workbench.model.stats import measure_or_blank

_LEVELS_SHOWN = 10
_NONE = "–"


def levels_track(limit: Measure | None = None, caption: Text = "") -> Track:
    """Make a depth track in whole levels. One with a shallow limit goes on past it, shaded."""
    levels = floor(limit.to("levels").value) if limit else 0
    deepest = Measure(_LEVELS_SHOWN, "levels") if levels < _LEVELS_SHOWN else None
    return depth_track(Measure(levels, "levels") if levels else None, deepest, caption)


def skilled_crew(craft: Craft, roles: Iterable[tuple[Text, int, Cell]], wounds: str = "", caption: str = "") -> Table:
    """Give each role its number of lines and its boxes. The whole crew has the unit's skills."""
    skills, known = SkillOptions.of(craft), options_of(craft.rules.options)
    members = [CrewMember(role, (skills.gunnery, skills.driving), boxes, number) for role, number, boxes in roles]
    return crew_table(members, [known[key].label for key in craft.rules.skills], wounds, caption)


def _bands(last_hexes: list[Real | None]) -> list[Text]:
    cells: list[Text] = []
    first: Real = 1
    for last in last_hexes:
        if last is None or last < first:
            cells.append(_NONE)
        else:
            cells.append(last if last == first else phrase("{}–{}", first, last))
        first = max(first, (last or 0) + 1)
    return cells


def _range_cells(craft: Craft, weapon: Fitted) -> list[Text]:
    """Return the three bands under water, and then the ranges on the surface."""
    part, surface = weapon.part, surface_ranges(weapon.part)
    is_dry, under = part.has("surface-only"), ranges(craft, part)
    above: Text = ranges_text(surface) if any(surface) else _NONE
    if "range_class" in part.figures:
        above = phrase("class {}", part.figures["range_class"])
    elif not any(surface) and not part.has("defensive") and (is_dry or part.has("energy")):
        above = measure_or_blank(None)
    return [*(_bands(under) if is_dry or any(under) else [measure_or_blank(None)] * 3), above]


def weapons_table(craft: Craft, attacks: list[Attack], moving: str, *, with_heat: bool = False) -> Table:
    """`moving` says what the attacker's own movement adds to the roll."""
    rows: list[list[Cell]] = []
    for attack in attacks:
        weapon, part = attack.weapon, attack.weapon.part
        trooper = getattr(weapon.options, "trooper", None)
        remarks: list[Text] = [
            phrase("Trooper {} only.", trooper) if trooper else "",
            phrase("Artemis rounds add {} to the cluster roll.", attack.cluster_bonus) if attack.cluster_bonus else "",
            part.effect if part.category != "suit-weapon" else "",
        ]
        rows.append([
            Titled(counted(weapon), join_text(remarks, " ") if any(remarks) else ""),
            weapon.where or _NONE,
            *([part.figure("heat") or _NONE] if with_heat else []),
            with_sign(attack.modifier) if attack.modifier else _NONE,
            damage_text(part),
            part.figure("least_range") or _NONE,
            *_range_cells(craft, weapon),
            Boxes(1, weapon.count),
        ])  # fmt: skip
    headings = [
        "Weapon",
        "Where",
        *["Heat"] * with_heat,
        "To hit",
        "Damage",
        "Minimum",
        "Short",
        "Medium +2",
        "Long +4",
    ]
    is_article = isinstance(craft.rulings, RangeRulings) and craft.rulings.ranges == "article"
    caption = phrase(
        "Bands are under water{}. Roll Gunnery: {}+1 as the target's move reaches {} hexes; "
        "+1 a hex from the minimum inwards.",
        ", by the article's chart" * is_article,
        moving,
        join_text(MODIFIER_FROM),
    )
    return Table("Weapons", [*headings, "Surface", "Out"], rows, caption, wide=True)


def _shots(load: Fitted) -> Real | None:
    if isinstance(load.options, SuitAmmunitionOptions):
        return load.options.shots * load.count
    each = load.part.figure("shots")
    return None if each is None else each * (load.part.figure("weight") or 1) * load.count


def ammunition_table(craft: Craft, caption: str = "") -> Table:
    """Each kind of round has a box for each shot, as has each weapon that holds its own rounds."""
    totals: dict[str, Real | None] = {}
    for load in (load for store in magazines(craft) for load in store.loads):
        shots, before = _shots(load), totals.get(load.label, 0)
        totals[load.label] = None if shots is None or before is None else before + shots
    rows: list[list[Cell]] = [
        [label, measure_or_blank(None) if shots is None else Boxes(floor(shots))] for label, shots in totals.items()
    ]
    rows += [[phrase("{}, {}", counted(tube), tube.where), Boxes(1, tube.count)] for tube in craft.having("one-shot")]
    for arm in craft.of("small-arm"):
        if isinstance(arm.options, ClipOptions):
            shots_each = floor(arm.part.amount("clip_shots") * arm.options.clips)
            rows.append([counted(arm), Boxes(shots_each, arm.count) if shots_each else measure_or_blank(None)])
    return Table("Ammunition", [], rows, caption)


def cluster_table(craft: Craft, sizes: Iterable[int], caption: str = "") -> Table:
    rows: list[list[Cell]] = [
        [Titled(size, ""), *(cluster_hits(craft.pack, size) or [measure_or_blank(None)] * len(ROLLS))]
        for size in sorted(set(sizes))
        if size > 1
    ]
    return Table("Cluster hits (2D6)", ["Salvo", *ROLLS], rows, f"{caption} The table is MegaMek's.".strip())
