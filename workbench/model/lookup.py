"""This module looks a design up in the catalog, and makes the checks that are the same in every game."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import islice
from typing import Any

from pydantic import ValidationError

from catalog.catalog import Catalog
from catalog.display import join_words, phrase
from catalog.overrides import read_row, unknown_keys
from catalog.packs import Pack, games, shipped_pack
from catalog.parts import Part, PartError, read_part, to_id
from catalog.units import Measure
from workbench.model.bill import plain_line
from workbench.model.craft import BuildRules, Craft
from workbench.model.design import Address, Design, Entry
from workbench.model.fitted import Fitted
from workbench.model.options import CatalogRow, Number, Options, defaults_of, options_of
from workbench.model.plugins import rules_of
from workbench.model.problems import Cause
from workbench.model.report import Report

# Looking for near names is slow, and nobody reads past the first few.
_MOST_HINTS = 20
_MOST_REMEMBERED = 500
_sound_options: dict[tuple[type[Options], str], Options] = {}  # those that were read with no problem
_DESIGN_KEYS = (*Design.model_fields, "$schema")
# This key marks a row that stands in, as it was last read, while the user's file of parts cannot be read.
LAST_READ = "last_read"
_UNKNOWN = read_part({"name": "Unknown"}, {}, {})


class DesignError(ValueError):
    """A design or its file cannot be understood. The message gives the place and the cause."""


def check_game(game: str) -> None:
    if game not in games():
        raise DesignError(f"game: “{game[:60]}” is not known; it should be one of {', '.join(games())}")


def pack_of(design: Design, catalog: Catalog) -> Pack:
    """Return the pack of the design's game, with the design's embedded rows laid over the user's."""
    check_game(design.game)
    pack = catalog.pack(design.game)
    return _with_own_rows(pack, json.dumps(design.custom_parts)) if design.custom_parts else pack


def bare_craft(design: Design, catalog: Catalog) -> Craft:
    """Return a craft with the design's pack, frame and rules, and nothing else looked up yet."""
    pack = pack_of(design, catalog)
    frame = pack.find(design.frame)
    if not frame or frame.category != "frame":
        frames = ", ".join(row.id for row in pack.rows("frame"))
        cause = f". {pack.fault}" if pack.fault else f"; those are {frames}"
        raise DesignError(f"frame: “{design.frame[:60]}” is not a {pack.name} frame{cause}")
    rules = rules_of(design.game)
    if frame.text("rules") not in rules:
        raise DesignError(f"frame: the rules of “{frame.name}” should be one of {', '.join(rules)}")
    own = rules[frame.text("rules")]
    return Craft(design, _as_billed(pack, own) if own.bill or own.shown_in else pack, frame, own)


@dataclass(frozen=True, eq=False, kw_only=True)
class _BilledPack(Pack):
    """This pack shows some columns in a frame's own units. Its rows keep the pack's units, as files do."""

    shown_in: Mapping[str, str]

    def unit(self, column: str) -> str:
        return self.shown_in.get(column) or super().unit(column)

    def measure(self, part: Part, column: str) -> Measure | str:
        value = part.figure(column)
        if value is None or column not in self.shown_in:
            return super().measure(part, column)
        return Measure(value, super().unit(column)).to(self.unit(column))


@lru_cache(maxsize=16)
def _as_billed(pack: Pack, rules: BuildRules) -> Pack:
    same: dict[str, Any] = {field.name: getattr(pack, field.name) for field in fields(Pack)}
    same["bill"] = rules.bill or pack.bill
    return _BilledPack(**same, shown_in=rules.shown_in)


@lru_cache(maxsize=16)  # edits seldom change the rows, which are given as JSON so that they can be hashed
def _with_own_rows(pack: Pack, rows: str) -> Pack:
    parts = []
    for number, row in enumerate(json.loads(rows)):
        try:
            parts.append(read_row(pack.game, row))
        except PartError as error:
            raise DesignError(f"custom_parts[{number}].{error.column}: {error.cause}") from None
    return pack.with_parts(parts)


def look_up(design: Design, catalog: Catalog) -> Report:
    """Return a report with the craft resolved and the general problems found, ready for the game's rules."""
    craft = bare_craft(design, catalog)
    report = Report(craft)
    _warn_of_unknown_keys(report, design.model_extra or {}, (*_DESIGN_KEYS, *craft.rules.extra_keys), "")
    _warn_of_unknown_row_keys(report)
    craft.options = _read_options(report, craft.rules.options, design.options, "options", Cause("option"))
    craft.rulings = _read_options(report, craft.rules.rulings, design.rulings, "rulings", Cause("ruling"))
    _find_rows(report)
    _read_armour(report)
    for address, entry in design.entries():
        _fit(report, address, entry)
    return report


def place_of(address: Address) -> str:
    """Return an entry's place in the file, such as `parts[3].holds[0]`."""
    return "parts" + ".holds".join(f"[{index}]" for index in address)


def cause_of(error: Mapping[str, Any]) -> str:
    """Return the message of a pydantic error, without its preamble."""
    return str(error["msg"]).removeprefix("Value error, ")


def _warn_of_unknown_keys(report: Report, given: Iterable[str], known: Iterable[str], place: str) -> None:
    unknown, where = [key for key in given if key not in known], f" in {place}" if place else ""
    for key in unknown[:_MOST_HINTS]:
        nearest = get_close_matches(key[:60], known, 1) if len(report.problems) < _MOST_HINTS else []
        near = "".join(f" Did you mean “{word}”?" for word in nearest)
        report.warn("unknown_key", f"“{key[:60]}”{where} is not known. It is kept, and changes nothing.{near}")
    if more := len(unknown[_MOST_HINTS:]):
        report.warn("unknown_key", f"More keys{where} are not known, and are kept: {more:,} of them.")


def _warn_of_unknown_row_keys(report: Report) -> None:
    if rows := report.design.custom_parts:
        for message in _unknown_row_keys(report.design.game, json.dumps(rows)):
            report.warn("unknown_key", message)


@lru_cache(maxsize=16)
def _unknown_row_keys(game: str, rows: str) -> list[str]:
    messages = (
        f"“{key[:60]}” in custom_parts[{number}] is not known. It is kept, and changes nothing."
        + f" Did you mean “{meant}”?" * bool(meant)
        for number, row in enumerate(json.loads(rows))
        for key, meant in unknown_keys(shipped_pack(game), row).items()
        if key != LAST_READ
    )
    return list(islice(messages, _MOST_HINTS))


def _read_options(report: Report, model: type[Options], given: dict[str, Any], place: str, cause: Cause) -> Options:
    if not given:
        return defaults_of(model)
    # Reading options would be half of an Open Water evaluation, and an edit changes few of them.
    key, problems = (model, repr(given)), len(report.problems)
    if not (options := _sound_options.get(key)):
        options = _validate_options(report, model, given, place, cause)
        if len(report.problems) == problems:
            if len(_sound_options) > _MOST_REMEMBERED:
                _sound_options.clear()
            _sound_options[key] = options
    return options


def _validate_options(report: Report, model: type[Options], given: dict[str, Any], place: str, cause: Cause) -> Options:
    known = options_of(model)
    _warn_of_unknown_keys(report, given, known, place)
    values = {key: value for key, value in given.items() if key in known and value is not None}
    try:
        options = model.model_validate(values)
    except ValidationError as invalid:
        for error in invalid.errors():
            key = str(error["loc"][0])
            report.craft.unreadable.append(f"{place}.{key}: {cause_of(error)}")
            report.forbid(f"{known[key].label} {cause_of(error)}", cause._replace(key=key))
            del values[key]
        options = model.model_validate(values)
    for key in values:
        kind, value = known[key].kind, getattr(options, key)
        if isinstance(kind, Number) and (value < kind.low or (kind.high is not None and value > kind.high)):
            word, limit = ("least", kind.low) if value < kind.low else ("most", kind.high or 0)
            message = phrase(
                "{} is {}; the {} allowed is {}", known[key].label, kind.measure(value), word, kind.measure(limit)
            )
            report.forbid(message, cause._replace(key=key))
    return options


def _unknown(report: Report, name: str, what: str, categories: Iterable[str], cause: Cause) -> None:
    nearest = report.craft.pack.nearest(name, categories) if len(report.problems) < _MOST_HINTS else []
    hint = f" Nearest: {', '.join(nearest)}." if nearest else ""
    report.error("unknown_part", f"“{name[:60]}” is not a known {what}.{hint}", cause)


def _find_rows(report: Report) -> None:
    craft = report.craft
    for key, option in options_of(craft.rules.options).items():
        name = getattr(craft.options, key)
        if not isinstance(option.kind, CatalogRow) or name is None:
            continue
        row = craft.pack.find(name)
        if not row or row.category != option.kind.category:
            _unknown(report, name, option.label.lower(), [option.kind.category], Cause("option", key))
            row = option.default and craft.pack.parts[option.default]
        if row:
            craft.rows[key] = row


@cache
def game_faces(game: str) -> list[str]:
    return list(dict.fromkeys(face for rules in rules_of(game).values() for face in rules.faces))


def _read_armour(report: Report) -> None:
    craft, given = report.craft, report.design.armour
    known = game_faces(craft.design.game)
    _warn_of_unknown_keys(report, given, known, "armour")
    craft.armour = {face: given.get(face, 0) for face in known if face in craft.rules.faces or given.get(face)}
    for face, points in craft.armour.items():
        if face not in craft.rules.faces:
            message = phrase(
                "The {} has no {} to armour: take off its {}", craft.frame.label, face, Measure(points, "points")
            )
            report.forbid(message, Cause("face", face))


def _fit(report: Report, address: Address, entry: Entry) -> None:
    craft, rules = report.craft, report.craft.rules
    holder = craft.entries[address[:1]] if len(address) > 1 else None
    found = craft.pack.find(entry.part)
    part = found or replace(_UNKNOWN, id=to_id(entry.part), name=entry.part, label=entry.part or "(no name)")
    counted = part.category in rules.categories and (holder is None or holder.counted)
    count = entry.count * (holder.count if holder else 1)
    fitted = Fitted(address, entry, part, counted, count, defaults_of(Options), entry.at, holder=holder)
    craft.entries[address] = fitted
    if entry.model_extra:
        _warn_of_unknown_keys(report, entry.model_extra, Entry.model_fields, place_of(address))
    if holder and (entry.holds or (rules.is_mount(holder.part) and rules.is_mount(part))):
        craft.unreadable.append(f"{place_of(address)}: a mount cannot go inside a mount")
    if not found:
        _unknown(report, entry.part, "part", rules.categories, fitted.cause)
    elif part.category not in rules.categories:
        report.forbid(f"{part.label} cannot be fitted as a part of the {craft.frame.label}", fitted.cause)
    if not counted:
        line = plain_line(fitted)
        line.amounts, line.sources, line.detail = dict.fromkeys(craft.pack.bill), [], "Not counted"
        report.bill.append(line)
        return
    craft.parts.append(fitted)
    fitted.options = defaults_of(model := rules.part_options(part))
    if entry.options:
        place = f"{place_of(address)}.options"
        fitted.options = _read_options(report, model, entry.options, place, fitted.cause)
    if reason := rules.forbids(craft, part):
        report.forbid(reason, fitted.cause)
    _place(report, fitted)
    for name in entry.mods:
        _modify(report, fitted, name, craft.pack.find(name))


def _place(report: Report, fitted: Fitted) -> None:
    rules, part, holder = report.craft.rules, fitted.part, fitted.holder
    if holder:
        fitted.at = None
        holder.holds.append(fitted)
        if not rules.holds(holder.part, part):
            report.forbid(f"{holder.label} cannot hold {part.label}", fitted.cause)
    elif places := rules.places(part):
        fitted.at = fitted.at or places[0]
        if fitted.at not in places:
            report.forbid(f"{part.label} cannot go at “{fitted.at[:40]}”; it goes {join_words(places)}", fitted.cause)


def _mod_categories(pack: Pack, part: Part) -> Iterator[str]:
    yield from dict.fromkeys(mod.category for mod in pack.mods(part))


def _modify(report: Report, fitted: Fitted, name: str, mod: Part | None) -> None:
    pack = report.craft.pack
    if not mod:
        _unknown(report, name, "mod", _mod_categories(pack, fitted.part), fitted.cause)
    elif not mod.goes_on(fitted.part):
        report.forbid(f"{mod.label} is not a mod for {fitted.label}, and is not counted", fitted.cause)
    elif not report.craft.rules.stacks(mod) and mod in fitted.mods:
        report.forbid(f"{fitted.label} can take {mod.label} only once", fitted.cause)
    else:
        fitted.mods.append(mod)
