"""The rules look up target modifiers, speed factors, skill factors and cluster hits here."""

from bisect import bisect_right
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from catalog.measures import MeasureError, read_measure
from catalog.packs import Pack
from catalog.parts import Part

ROLLS = range(2, 13)
# The target modifier becomes 1, 2 and so on at these numbers of hexes moved.
MODIFIER_FROM = (3, 5, 7, 10, 18, 25)
_DRIVING_SKILLS = 9


class TableRow(NamedTuple):
    part: Part
    numbers: tuple[Fraction, ...]


def target_modifier(hexes: int) -> int:
    return bisect_right(MODIFIER_FROM, hexes)


@lru_cache(maxsize=64)
def speed_factor(mp: int) -> Fraction:
    """The power is whole or irrational, so a float never falls on a tie."""
    return Fraction(round(100 * (1 + (max(mp, 1) - 5) / 10) ** 1.2), 100)


@lru_cache(maxsize=16)
def _table(pack: Pack, category: str, key: str, column: str, length: int) -> dict[int, TableRow]:
    """A user's row whose text is not that many numbers is left out, so its figures are not printed."""
    rows = {}
    for part in pack.rows(category):
        try:
            numbers = tuple(read_measure(word, "") for word in part.text(column).split())
        except MeasureError:
            continue
        if len(numbers) == length and key in part.figures:
            rows[int(part.figures[key])] = TableRow(part, numbers)
    return rows


def skill_row(pack: Pack, gunnery: int) -> TableRow | None:
    """Return the factors on Battle Value for a gunnery skill, one for each driving skill."""
    return _table(pack, "skill", "gunnery", "by_driving", _DRIVING_SKILLS).get(gunnery)


def cluster_row(pack: Pack, size: int) -> TableRow | None:
    """Return how many of a salvo hit, for each roll from 2 to 12."""
    return _table(pack, "cluster", "torpedoes", "by_roll", len(ROLLS)).get(size)


def cluster_hits(pack: Pack, size: int) -> tuple[Fraction, ...] | None:
    """Return the hits for each roll. A salvo that the table lacks counts as two smaller ones."""
    if size <= 1:
        return (Fraction(size),) * len(ROLLS)
    if row := cluster_row(pack, size):
        return row.numbers
    larger, smaller = cluster_row(pack, (size + 1) // 2), cluster_row(pack, size // 2)
    return tuple(map(Fraction.__add__, larger.numbers, smaller.numbers)) if larger and smaller else None
