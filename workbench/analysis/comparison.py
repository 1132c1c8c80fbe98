"""A comparison aligns the stats, choices and bills of several designs in rows, and sets each against the first."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from catalog.display import Display, Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Measure, factor
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.options import FreeText, Number, Option, Switch, options_of
from workbench.model.report import Report

FEWEST, MOST = 2, 6
# These units measure the same things in every game. Money, spaces and points are each game's own.
_EVERYDAY = ("km/h", "mph", "m", "ft", "kg", "lb", "t", "hours")


class Difference(StrEnum):
    SAME = ""
    MORE = "▲"
    LESS = "▼"
    OTHER = "≠"


class ComparisonCell(NamedTuple):
    text: Text = "–"
    mark: Difference = Difference.SAME
    remark: Text = ""


class ComparisonRow(NamedTuple):
    label: str
    cells: tuple[ComparisonCell, ...]

    @property
    def differs(self) -> bool:
        return any(cell.mark or cell.text != self.cells[0].text for cell in self.cells)


class _Value(NamedTuple):
    """A `_Value` is what one design shows in one row. Any measure is shown after the words."""

    label: str
    words: Text
    measure: Measure | None = None
    remark: Text = ""
    shown: str = ""  # the measure in its row's unit, if that is not its own
    bounded: bool = False  # the measure is "at least" or "at most"


_Values = Mapping[Hashable, _Value]


def bill_columns(reports: Iterable[Report]) -> dict[str, str]:
    """Return the label of each column that any of the bills adds up."""
    packs = [report.craft.pack for report in reports]
    return {key: pack.columns[key].label for pack in packs for key in pack.bill}


def compare(reports: Sequence[Report], column: str, display: Display) -> dict[str, list[ComparisonRow]]:
    """Return the rows of each section that has any. The bills show the amounts of one `column`."""
    readers: dict[str, Callable[[Report], _Values]] = {
        "Figures": _stats,
        "Weapons": _weapons,
        "Build": _choices,
        "Armour": _armour,
        "Bill": lambda report: _bill(report, column),
    }
    sections = {title: _aligned(reports, list(map(read, reports)), display) for title, read in readers.items()}
    for rows in (sections["Weapons"], sections["Build"]):
        rows.sort(key=lambda row: not row.differs)
    figures = sections["Figures"]
    sections["Figures"] = [row for row in figures if row.differs]
    sections["The same in each"] = [row for row in figures if not row.differs]
    return {title: rows for title, rows in sections.items() if rows}


def what_changes(before: Report, after: Report) -> list[Text]:
    """List the choices, parts and armour in which a design differs from another of its game."""
    pair, changes = (before, after), list[Text]()
    for row in _aligned(pair, [_choices(each) for each in pair], Display()):
        if row.differs:
            changes.append(phrase("{}: {} → {}", row.label, *(cell.text for cell in row.cells)))
    old, new = (lines_by(each, lambda line: _name(line) if line.fitted else "") for each in pair)
    changes += [f"Out: {name}" for name in old if name and name not in new]
    changes += [f"In: {name}" for name in new if name and name not in old]
    for name in filter(None, old):
        if name in new and (was_fitted := _fitting(old[name])) != (now_fitted := _fitting(new[name])):
            changes.append(phrase("{}: {} → {}", name, was_fitted, now_fitted))
    if before.craft.armour != after.craft.armour:
        was, now = before.craft.armour, after.craft.armour
        faces = [(face, was.get(face, 0), now.get(face, 0)) for face in was | now]
        changes.append(phrase("Armour: {}", join_text(phrase("{} {} → {}", *f) for f in faces if f[1] != f[2])))
    return changes


def _fitting(lines: Sequence[BillLine]) -> Text:
    """Say how many of a part there are, where, and with what options."""
    said: list[Text] = []
    for fitted in (line.fitted for line in lines if line.fitted):
        options = options_of(type(fitted.options))
        given = ((option, getattr(fitted.options, key)) for key, option in options.items())
        sizes = [option.kind.measure(v) if isinstance(option.kind, Number) else str(v) for option, v in given if v]
        said.append(join_text([f"×{fitted.count}", fitted.where, *sizes], " "))
    return join_text(said)


def _aligned(reports: Sequence[Report], columns: Sequence[_Values], display: Display) -> list[ComparisonRow]:
    keys: list[Hashable] = []
    for items in columns:
        place = len(keys)
        for key in reversed(list(items)):  # a new row goes before the one that follows it in its own design
            if key in keys:
                place = keys.index(key)
            else:
                keys.insert(place, key)
    games = [report.design.game for report in reports]
    if len(set(games)) > 1:  # what the games share comes first
        keys.sort(key=lambda key: sum(key not in items for items in columns))
    return [_row([items.get(key) for items in columns], games, display) for key in keys]


def _row(items: Sequence[_Value | None], games: Sequence[str], display: Display) -> ComparisonRow:
    units = [item.measure.unit for item in items if item and item.measure]
    units.sort(key=lambda unit: unit not in _EVERYDAY)
    items = [item and _converted(item, units, display) for item in items]
    cells = (_cell(item, items[0], game == games[0]) for item, game in zip(items, games, strict=True))
    return ComparisonRow(next(item.label for item in items if item), tuple(cells))


def _converted(item: _Value, units: Sequence[str], display: Display) -> _Value:
    if not item.measure:
        return item
    own = item.measure.unit
    unit = next(unit for unit in units if unit == own or (_is_physical(own) and factor(own, unit)))
    if unit == own:
        return item
    shown = display.measure(item.measure, display.unit(unit))
    remark = f"Converted from {display.native(item.measure)}."
    return item._replace(measure=item.measure.to(unit), remark=remark, shown=shown)


def _is_physical(unit: str) -> bool:
    return any(factor(unit, everyday) for everyday in _EVERYDAY)


def _cell(item: _Value | None, first: _Value | None, same_game: bool) -> ComparisonCell:
    if not item:
        return ComparisonCell("none", Difference.OTHER) if first and same_game else ComparisonCell()
    text = join_text([item.words, item.shown or item.measure or ""], " ")
    if not (first and first.measure and item.measure):
        alike = first and (first.words, first.measure) == (item.words, item.measure)
        return ComparisonCell(
            text, Difference.SAME if alike or not (first or same_game) else Difference.OTHER, item.remark
        )
    value, unit = item.measure
    if unit != first.measure.unit or not (same_game or _is_physical(unit)):
        return ComparisonCell(text, remark="This does not convert between games.")
    if first.bounded or item.bounded:  # either may be the greater
        alike = (first.words, first.measure) == (item.words, item.measure)
        return ComparisonCell(text, Difference.SAME if alike else Difference.OTHER, item.remark)
    if gap := value - first.measure.value:
        mark, word = (Difference.MORE, "more") if gap > 0 else (Difference.LESS, "less")
        return ComparisonCell(
            text, mark, phrase("{} {} than the first. {}", Measure(abs(gap), unit), word, item.remark)
        )
    return ComparisonCell(text, Difference.SAME if item.words == first.words else Difference.OTHER, item.remark)


def _stats(report: Report) -> _Values:
    faults = [problem.message for problem in report.errors]
    items: dict[Hashable, _Value] = {
        "legal": _Value("Legal", report.verdict.answer, remark=join_text(faults[:3], "; "))
    }
    labels = Counter(stat.label for stat in report.stats.values())
    for key in dict.fromkeys([*report.craft.rules.headline, *report.stats]):
        if stat := report.stats.get(key):
            words = (stat.bound or "").replace("_", " ") if stat.measure else stat.text
            # A label may lean on its group's heading, which a comparison does not have.
            is_clear = not stat.group or (labels[stat.label] == 1 and stat.label.lower() not in stat.group.lower())
            label = stat.label if is_clear else f"{stat.group}: {stat.label.lower()}"
            items[key, stat.label] = _Value(label, words, stat.measure, bounded=bool(stat.bound))
    return items


def _weapons(report: Report) -> _Values:
    craft, counts = report.craft, Counter[Part]()
    for fitted in craft.of("weapon"):
        counts[fitted.part] += fitted.count

    def value(part: Part) -> _Value:
        cells = craft.rules.catalog_cells(craft, part).items()
        return _Value(
            part.label, "", Measure(counts[part], ""), join_text(phrase("{} {}", k, c.text) for k, c in cells)
        )

    return {part.label: value(part) for part in counts}


def _choices(report: Report) -> _Values:
    craft = report.craft
    items: dict[Hashable, _Value] = {"frame": _Value("Frame", craft.frame.label)}
    rules = craft.rules
    for model, values in ((rules.options, craft.options), (rules.rulings, craft.rulings)):
        for key, option in options_of(model).items():
            items[key, option.label] = _choice(craft, option, getattr(values, key))
    return items


def _choice(craft: Craft, option: Option, value: Any) -> _Value:
    kind = option.kind
    if value is None:
        return _Value(option.label, "not given" if isinstance(kind, Number | FreeText) else "Automatic")
    if isinstance(kind, Switch):
        return _Value(option.label, "yes" if value else "no")
    if isinstance(kind, Number):
        return _Value(option.label, "", kind.measure(value))
    row = craft.rows.get(option.key)
    return _Value(option.label, row.label if row else craft.rules.choices(craft, option).get(value, str(value)))


def _armour(report: Report) -> _Values:
    faces = report.craft.armour.items()
    return {face: _Value(face.capitalize(), "", Measure(points, "")) for face, points in faces}


def _name(line: BillLine) -> str:
    mods = sorted(mod.label for mod in line.fitted.mods) if line.fitted else []
    return f"{line.name} ({', '.join(mods)})" if mods else line.name


def lines_by(report: Report, name: Callable[[BillLine], str]) -> dict[str, list[BillLine]]:
    grouped: dict[str, list[BillLine]] = {}
    for line in report.bill:
        grouped.setdefault(name(line), []).append(line)
    return grouped


def _bill(report: Report, column: str) -> _Values:
    items: dict[Hashable, _Value] = {}
    for name, lines in lines_by(report, _name).items():
        fitted = [line.fitted for line in lines if line.fitted]
        count, places = sum(each.count for each in fitted), sorted({each.where for each in fitted} - {""})
        words = [f"×{count}" if count > 1 else "", "/".join(places)]
        amounts = [line.amounts[column] for line in lines if column in line.amounts]
        known = [amount for amount in amounts if amount is not None]
        if len(known) < len(amounts):
            words.append("at least" if known else "not printed")
        total = Measure(sum(known), report.craft.pack.unit(column)) if known else None
        said = " · ".join(filter(None, words))
        if total and said and len(known) == len(amounts):
            said += " ·"
        items[name] = _Value(name, said or ("" if total else "included"), total)
    return items
