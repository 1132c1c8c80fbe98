"""A summary is a design's line in the library's list. Summaries are searched, filtered and sorted here."""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial
from operator import attrgetter, itemgetter
from types import NoneType
from typing import Any, NamedTuple

from catalog.display import Display, Text, phrase
from catalog.packs import games, pack_name
from catalog.parts import search_key
from catalog.units import UNITS, Measure, Real, factor
from workbench.model.problems import Verdict
from workbench.model.stats import Bound
from workbench.model.stats_json import stats_json
from workbench.scenarios.report import AnyReport, ScenarioReport, content_of
from workbench.scenarios.totals import PRICES

# A list shows these stats, and compares each in this unit. Money is compared only within a game.
SORT_UNITS = {"cost": None, "top_speed": "km/h", "depth_limit": "m", "drag": "%"}
_LONGEST_EXACT = 14
SCENARIO = "scenario"  # a kind, beside "sub", "sled" and "suit"


class DesignSummary(NamedTuple):
    """A summary holds what a list shows of a design. `tables.StoredDesign` explains its fields."""

    key: str
    saved_at: float = 0
    trashed: bool = False
    tags: str = ""
    altered: bool = False
    fault: str = ""
    name: str = ""
    game: str = ""
    frame: str = ""
    kind: str = ""
    legal: bool = False
    words: str = ""
    cost: float | None = None
    top_speed: float | None = None
    depth_limit: float | None = None
    drag: float | None = None
    shown: str = "{}"
    verdict: str = ""

    @property
    def known_verdict(self) -> Verdict:
        """A row from version 1 says only whether it is legal, until its stats are worked out again."""
        if self.verdict in tuple(Verdict):
            return Verdict(self.verdict)
        return Verdict.LEGAL if self.legal else Verdict.ILLEGAL

    @property
    def game_name(self) -> str:
        return _game_name(self.game)

    @property
    def stats(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self.shown))
        except (TypeError, ValueError):
            return {}

    @property
    def headline(self) -> dict[str, str]:
        """Return the labels of the stats that the design's game leads with, by key."""
        return {
            key: str(stat["label"]) for key, stat in self.stats.items() if isinstance(stat, dict) and "label" in stat
        }


def _game_name(game: str) -> str:
    return pack_name(game) if game in games() else game


# SQLite lets any column hold anything, and has no booleans.
_STORED_AS: dict[object, set[type]] = {
    str: {str},
    bool: {int},
    float: {float, int},
    float | None: {float, int, NoneType},
}
_KINDS = [_STORED_AS[kind] for kind in DesignSummary.__annotations__.values()]


def _are_sound(rows: Sequence[Any]) -> bool:
    return all(
        kinds.issuperset(map(type, column)) for kinds, column in zip(_KINDS, zip(*rows, strict=True), strict=False)
    )


def _damaged(listed: DesignSummary) -> DesignSummary:
    name = str(listed.name)
    fault = f"The list's entry for “{name}” is damaged; opening the design mends it"
    return DesignSummary(str(listed.key), name=name, words=search_words(name, "", "", ""), fault=fault)


def read_listing(rows: Sequence[Any]) -> list[DesignSummary]:
    """Turn database rows into summaries, the most recently saved first. A damaged row is listed by its name."""
    designs = list(map(DesignSummary._make, rows))
    if not _are_sound(designs):
        designs = [each if _are_sound([each]) else _damaged(each) for each in designs]
    return ordered(designs, "saved_at", descending=True)


def _number(stored: Any) -> Real:
    """A short decimal was exact when it was stored, and a long one was not."""
    return stored if isinstance(stored, float) and len(str(stored)) > _LONGEST_EXACT else Fraction(str(stored))


def stored_stat(stats: Any, key: str) -> Text:
    """Return the text of one stat from what `stats_json` gave, or "" if it is missing or damaged."""
    try:
        stat = stats[key]
        if stat["value"] is None:
            return "?" if stat["why"] == "not_printed" else "–"
        sign = "≥ " if Bound.AT_LEAST in stat else "≤ " if Bound.AT_MOST in stat else ""
        measure = Measure(_number(stat["value"]), stat["unit"])
        return phrase("{}{}", sign, measure) if measure.unit in UNITS else ""
    except (KeyError, TypeError, ValueError):
        return ""


def price_totals(designs: Iterable[DesignSummary]) -> dict[str, list[Text]]:
    """Add up the designs' prices, for each game apart, by the game's name."""
    stats: dict[str, list[dict[str, Any]]] = {}
    for each in designs:
        stats.setdefault(each.game_name, []).append(each.stats)

    def total(key: str, every: list[dict[str, Any]]) -> Text:
        known = [
            stat
            for each in every
            if isinstance(stat := each.get(key), dict) and isinstance(stat.get("value"), int | float)
        ]
        if not known:
            return ""
        summed = known[0] | {"value": sum(_number(stat["value"]) for stat in known)}
        is_short = len(known) < len(every) or any(Bound.AT_LEAST in stat for stat in known)
        return phrase(
            "{} {}", PRICES[key], stored_stat({key: summed | ({Bound.AT_LEAST: True} if is_short else {})}, key)
        )

    return {game: list(filter(None, (total(key, every) for key in PRICES))) for game, every in stats.items()}


def search_words(name: str, frame: str, game: str, tags: str) -> str:
    """Return the text to search and sort by. It starts with the name, padded so that "Sub 9" sorts before "Sub 10"."""
    padded = re.sub(r"\d+", lambda digits: digits[0].rjust(9, "\x01"), search_key(name))
    about = f"{name} {frame} {_game_name(game)} {tags}"
    return f"{padded}\t{search_key(about)} {name.casefold()}"


def summary(report: AnyReport, tags: str = "") -> dict[str, Any]:
    """Return the fields of `DesignSummary` that come from the design or the scenario."""
    content, stats = content_of(report), stats_json(report, Display())
    if isinstance(report, ScenarioReport):
        frame, kind, headline = "Scenario", SCENARIO, [report.stats["cost"]]
    else:
        frame, kind, headline = report.craft.frame.label, report.craft.frame.text("kind"), report.headline
    keys = [key for key in (PRICES if kind == SCENARIO else SORT_UNITS | PRICES) if key in stats]
    shown = {stat.key: stats[stat.key] | {"label": stat.label} for stat in headline}
    return {
        "name": content.title,
        "game": content.game,
        "frame": frame,
        "kind": kind,
        "legal": report.legal,
        "verdict": report.verdict.value,
        "words": search_words(content.title, frame, content.game, tags),
        "shown": json.dumps(shown | {key: stats[key] for key in keys if key not in shown}, separators=(",", ":")),
        **{key: _comparable(report, key, unit) if key in keys else None for key, unit in SORT_UNITS.items()},
    }


def _comparable(report: AnyReport, key: str, unit: str | None) -> float | None:
    stat = report.stats.get(key)
    if not stat or stat.value is None:
        return None
    scale = factor(stat.unit, unit) if unit else 1
    return None if scale is None else float(stat.value * scale)


def read_tags(typed: Iterable[str]) -> list[str]:
    """Return the typed tags in sorted order, without blanks or repeats."""
    tags = (" ".join(tag.split()) for tag in typed)
    return sorted({tag.casefold(): tag for tag in tags if tag}.values(), key=search_key)


def search(designs: Iterable[DesignSummary], text: str) -> list[DesignSummary]:
    """Return the designs with every word of `text` in their name, frame, game or tags, ignoring case and accents."""
    found = list(designs)
    for word in {search_key(word) or word.casefold() for word in text.split()}:
        found = [listed for listed in found if word in listed.words]
    return found


def _stored_value(listed: DesignSummary, key: str) -> float | None:
    stat = listed.stats.get(key)
    value = stat.get("value") if isinstance(stat, dict) else None
    return value if isinstance(value, int | float) else None


def ordered(designs: Iterable[DesignSummary], field: str, descending: bool = False) -> list[DesignSummary]:
    """Sort designs by a field or a headline stat. Those that lack the stat come last, in either direction."""
    is_field = field in DesignSummary._fields
    value: Callable[[DesignSummary], Any] = (
        attrgetter("words" if field == "name" else field) if is_field else partial(_stored_value, key=field)
    )
    if is_field and field not in SORT_UNITS:
        return sorted(designs, key=value, reverse=descending)
    pairs = [(value(each), each) for each in designs]
    known = [
        each
        for _, each in sorted((pair for pair in pairs if pair[0] is not None), key=itemgetter(0), reverse=descending)
    ]
    if field == "cost":
        known.sort(key=attrgetter("game"))
    return known + [each for number, each in pairs if number is None]
