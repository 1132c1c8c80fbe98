"""Designs for tests: a small builder, and random designs of any game, made from its pack and rules alone."""

import json
import random
from fractions import Fraction
from pathlib import Path

from hypothesis import strategies as st

from catalog.measures import write_measure
from catalog.packs import games, shipped_pack
from workbench.model.design import Design, Entry
from workbench.model.options import CatalogRow, FreeText, ListedNumber, Number, OneOf, Switch, WholeNumber, options_of
from workbench.model.plugins import rules_of


def entry(part, *holds, count=1, at=None, mods=(), **options):
    """`entry("1-space-turret", "speargun", at="top", armour=2)`: what it holds, then its settings."""
    return Entry(part=part, count=count, at=at, mods=mods, options=options, holds=_entries(holds))


def design(game, frame, *parts, **fields):
    """Each part is an id or an `entry`."""
    return Design(game=game, frame=frame, parts=_entries(parts), **fields)


def _entries(parts):
    return tuple(Entry(part=part) if isinstance(part, str) else part for part in parts)


def codes(report, severity="error"):
    return sorted(problem.code for problem in report.problems if problem.severity == severity)


def random_design(game, seed, parts=8):
    """A design of `parts` entries, held ones included. It can always be read, and is seldom legal."""
    return _design(random.Random(seed), game, parts)


def random_odd_design(game, seed, parts=8):
    """Like `random_design`, with custom rows of any traits and blank figures, and parts out of place."""
    return _odd_design(random.Random(seed), game, parts)


def designs(game=None, most_parts=8, odd=False):
    """A Hypothesis strategy for designs of one game, or of any. They shrink to fewer parts."""
    return st.builds(
        random_odd_design if odd else random_design,
        st.just(game) if game else st.sampled_from(games()),
        st.integers(0, 2**32),
        st.integers(0, most_parts),
    )


def _design(dice, game, size, pack=None):
    pack = pack or shipped_pack(game)
    frame = dice.choice(pack.rows("frame"))
    rules = rules_of(game)[frame.text("rules")]
    stock = [part for category in rules.categories for part in pack.rows(category)]
    parts = []
    while stock and size > 0:
        part = dice.choice(stock)
        fits = [other for other in stock if rules.holds(part, other) and not rules.is_mount(other)]
        held = dice.choices(fits, k=min(dice.randint(0, 2), size - 1)) if fits else []
        at = dice.choice(rules.places(part) or [None])
        holds = tuple(_entry(dice, pack, rules, other) for other in held)
        parts.append(_entry(dice, pack, rules, part, at=at, holds=holds))
        size -= 1 + len(held)
    return Design(
        name=dice.choice(["Écume", "Trial 7", "深海", "<b>{0}</b> & =1+1"]),
        game=game,
        frame=frame.id,
        options=_options(dice, pack, rules.options, 0.5),
        rulings=_options(dice, pack, rules.rulings, 0.1),
        armour={face: dice.randint(1, 30) for face in rules.faces if dice.random() < 0.95},
        parts=parts,
    )


def _entry(dice, pack, rules, part, **fields):
    return Entry(
        part=part.id,
        count=1 if rules.is_mount(part) else dice.choice([1, 1, 1, 1, 2, 3]),
        mods=[mod.id for mod in pack.mods(part) if dice.random() < 0.25],
        options=_options(dice, pack, rules.part_options(part), 0.1),
        **fields,
    )


def _options(dice, pack, model, chance):
    chosen = [option for option in options_of(model).values() if dice.random() < chance]
    values = {option.key: _value(dice, pack, option.kind) for option in chosen}
    return {key: value for key, value in values.items() if value is not None}


def _value(dice, pack, kind):
    match kind:
        case Switch():
            return dice.random() < 0.5
        case FreeText():
            return dice.choice(["", "Mk {0}", "(Écume)"])
        case OneOf():
            return dice.choice(list(kind.labels))
        case CatalogRow():
            return dice.choice(pack.rows(kind.category)).id
        case ListedNumber():
            # Its list depends on the craft, so this is often a value that is not on it.
            return dice.choice([None, 0.5, dice.randint(0, 25), dice.randint(0, 25)])
        case Number():
            steps = 20 if kind.high is None else (kind.high - kind.low) // kind.step
            value = Fraction(kind.low + kind.step * dice.randint(0, steps))
            return int(value) if isinstance(kind, WholeNumber) else write_measure(value)
    raise TypeError(f"no random values for {kind}")


def _odd_row(dice, pack, part):
    row = {key: value for key, value in part.row().items() if key not in part.figures or dice.random() < 0.7}
    numeric = [key for key, column in pack.columns.items() if column.unit is not None]
    for key in dice.sample(numeric, dice.randint(0, min(6, len(numeric)))):
        row[key] = dice.choice([0, 0, 1, 2.5, "1/3", 1e-9, 40, 10**9])
    traits = list(pack.traits)
    row["traits"] += dice.sample(traits, dice.randint(0, min(5, len(traits))))
    row["modifies"] += dice.sample(list(pack.categories), dice.randint(0, 1))
    return row


def _odd_design(dice, game, size):
    shipped = shipped_pack(game)
    plain = _design(dice, game, size)
    used = [plain.frame, *(name for _, fitted in plain.entries() for name in (fitted.part, *fitted.mods))]
    used += [value for value in plain.options.values() if value in shipped.parts]
    rows = [_odd_row(dice, shipped, shipped.parts[name]) for name in used if dice.random() < 0.6]
    rules = rules_of(game)[shipped.parts[plain.frame].text("rules")]
    names = [name for name, part in shipped.parts.items() if not rules.is_mount(part)] + ["no such {part}", ""]

    def spoil(fitted):
        fields = {
            "part": dice.choice(names),
            "count": 10_000,
            "at": dice.choice(["{nowhere}", *rules.faces]),
            "mods": tuple(dice.choices(names + used, k=3)),
            "options": {"no such option": [1]},
            "holds": _entries(dice.choices(names, k=2)),
        }
        return fitted.model_copy(update={key: value for key, value in fields.items() if dice.random() < 0.15})

    return plain.model_copy(update={"custom_parts": tuple(rows), "parts": tuple(map(spoil, plain.parts))})


def write_design(name, *parts, **fields):
    """A Car Wars design file in the present folder, as someone would type it."""
    entries = [{"part": part} if isinstance(part, str) else part for part in parts]
    path = Path(f"{name}.json")
    path.write_text(json.dumps({"name": name, "game": "car-wars", "frame": "mini-sub", "parts": entries, **fields}))
    return path
