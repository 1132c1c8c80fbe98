"""A search ranks parts by name first, then by their other spellings and keywords, then by category and effect."""

import re
from collections.abc import Iterable
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA, LCSseq

from catalog.packs import Pack
from catalog.parts import Part, search_key

_WORD = re.compile(r"[^\W\d_]+|\d+")
# Both spellings are brought to one, which need not be either.
_SPELLINGS = (
    ("our", "or"),
    ("iz", "is"),
    ("bre", "ber"),
    ("tre", "ter"),
    ("inium", "inum"),
    ("ence", "ense"),
    ("oeuvre", "euver"),
    ("ll", "l"),
)
_SHORTEST_SLIP, _SHORTEST_PIECE = 4, 3
_MOST_WORDS = 12


class Match(IntEnum):
    """These are the ways in which a typed word can match a part, the best first."""

    WHOLE_NAME = auto()
    NAME = auto()
    WHOLE_KEYWORD = auto()
    KEYWORD = auto()
    INSIDE_NAME = auto()
    ABBREVIATION = auto()
    CATEGORY = auto()
    EFFECT = auto()
    SLIP = auto()


class Ranked(NamedTuple):
    match: Match  # that of the word which matches worst
    part: Part


def _words(text: str) -> list[str]:
    plain = search_key(re.sub(r"[-/,.()_]", " ", text))
    for one, other in _SPELLINGS:
        plain = plain.replace(one, other)
    return _WORD.findall(plain)


def _tails(words: list[str]) -> list[str]:
    """Return the text from each word on, without spaces, so that "spear gun" and "speargun" match each other."""
    return ["".join(words[start:]) for start in range(len(words))]


def _spaced(texts: Iterable[str]) -> str:
    """Put a space around each text, so that one substring test finds whether any begins with, or is, a word."""
    return f" {' '.join(texts)} "


class _Terms(NamedTuple):
    names: set[str]  # whole, without spaces
    name_words: list[str]
    name_tails: str  # This and the other strings but the initials are `_spaced`.
    initials: str
    keywords: set[str]
    keyword_tails: str
    category: str
    effect: str


@lru_cache(maxsize=16)
def _terms_by_id(pack: Pack) -> dict[str, _Terms]:
    return {}


def _terms(pack: Pack, part: Part) -> _Terms:
    known = _terms_by_id(pack)
    if part.id not in known:
        label, name = _words(part.label), _words(part.name)
        keywords = [_words(each) for each in part.text("keywords").split(",")]
        known[part.id] = _Terms(
            {"".join(label), "".join(name)},
            label if label == name else label + name,
            _spaced(_tails(label) + _tails(name)),
            "".join(word if word.isdigit() or len(word) < _SHORTEST_PIECE else word[0] for word in label),
            {"".join(words) for words in keywords},
            _spaced(tail for words in keywords for tail in _tails(words)),
            _spaced(_words(f"{pack.categories[part.category]} {part.category}")),
            _spaced(_words(" ".join([part.effect, *(mod.label for mod in pack.mods(part))]))),
        )
    return known[part.id]


def _is_abbreviation(typed: str, word: str) -> bool:
    """Return whether the typed letters are a word's first and some of its consonants, as "hvy" is of "heavy"."""
    is_bare = typed[0] == word[0] and not set(typed[1:]) & set("aeiou")
    return is_bare and typed.isalpha() and LCSseq.similarity(typed, word) == len(typed)


def _is_slip(typed: str, tail: str) -> bool:
    return any(OSA.distance(typed, tail[: len(typed) + more], score_cutoff=1) <= 1 for more in (0, 1, -1))


def _match(typed: str, terms: _Terms, *, slips: bool) -> Match | None:
    start = f" {typed}"
    if start in terms.name_tails:
        return Match.NAME
    if start in terms.keyword_tails:
        return Match.KEYWORD
    if len(typed) >= _SHORTEST_PIECE and any(typed in name for name in terms.names):
        return Match.INSIDE_NAME
    if typed == terms.initials or any(_is_abbreviation(typed, word) for word in terms.name_words):
        return Match.ABBREVIATION
    if start in terms.category:
        return Match.CATEGORY
    if len(typed) >= _SHORTEST_PIECE and start in terms.effect:
        return Match.EFFECT
    if slips and len(typed) >= _SHORTEST_SLIP and typed.isalpha():
        tails = (terms.name_tails + terms.keyword_tails + terms.category).split()
        return Match.SLIP if any(_is_slip(typed, tail) for tail in tails) else None
    return None


def _rank(words: list[str], terms: _Terms, *, slips: bool) -> tuple[Match, int, int, int, int] | None:
    """Of parts that match equally well, a kind of what was typed comes first: a light torpedo before a torpedo tube."""
    whole, matches = "".join(words), []
    for word in words:
        if not (match := _match(word, terms, slips=slips)):
            # The words may have been parted, or spelt out, where the name runs them together.
            if len(words) == 1 or not (match := _match(whole, terms, slips=slips)):
                return None
            matches = [match] * len(words)
            break
        matches.append(match)
    worst = max(matches)
    if whole in terms.names:
        worst = Match.WHOLE_NAME
    elif whole in terms.keywords:
        worst = min(worst, Match.WHOLE_KEYWORD)
    if worst is Match.SLIP:
        return worst, sum(matches), min(OSA.distance(whole, name) for name in terms.names), 0, 0
    if worst >= Match.CATEGORY:
        return worst, sum(matches), 0, 0, 0
    partial_words = sum(word not in terms.name_words for word in words)
    place = 0 if f" {whole} " in terms.name_tails else 1 if f" {whole}" in _spaced(terms.names) else 2
    return worst, sum(matches), partial_words, place, min(map(len, terms.names))


def search_parts(pack: Pack, parts: Iterable[Part], text: str) -> list[Ranked]:
    """Return the parts that match, the best first. Slips of the keys count only if no name or keyword matches."""
    words, parts = _words(text[:200])[:_MOST_WORDS], list(parts)
    if not words:  # a name may be all signs
        return [Ranked(Match.NAME, part) for part in parts if text.strip().casefold() in part.label.casefold()]
    for slips in (False, True):
        ranks = [(rank, n) for n, part in enumerate(parts) if (rank := _rank(words, _terms(pack, part), slips=slips))]
        if ranks and min(ranks)[0][0] <= Match.INSIDE_NAME:
            break
    return [Ranked(rank[0], parts[number]) for rank, number in sorted(ranks)]
