"""Designs side by side: their figures, choices and bills in aligned rows, each set against the first."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple

from catalog.display import Display, Text, joined, say
from catalog.units import Measure, factor
from workbench.model.craft import Craft
from workbench.model.options import Number, Option, Switch, options_of
from workbench.model.report import Line, Report, exact_sum

FEWEST, MOST = 2, 6
_LEADING = ("cost", "top_speed", "depth_limit", "drag", "weight")
# What these measure is the same in every game. Money, spaces and points are each game's own.
_EVERYDAY = ("km/h", "mph", "m", "ft", "kg", "lb", "hours")


class Mark(StrEnum):
    SAME = ""
    MORE = "▲"
    LESS = "▼"
    OTHER = "≠"


class Cell(NamedTuple):
    text: Text = "–"
    mark: Mark = Mark.SAME
    remark: Text = ""


class Row(NamedTuple):
    label: str
    cells: tuple[Cell, ...]

    @property
    def differs(self) -> bool:
        return any(cell.mark or cell.text != self.cells[0].text for cell in self.cells)


class _Item(NamedTuple):
    """What one design has to say in one row. Any measure is shown after the words."""

    label: str
    words: Text
    measure: Measure | None = None
    remark: Text = ""
    shown: str = ""  # the measure in its row's unit, if that is not its own
    bounded: bool = False  # the measure is "at least" or "at most"


_Items = Mapping[Hashable, _Item]


def bill_columns(reports: Iterable[Report]) -> dict[str, str]:
    """The label of each column that any of the bills adds up."""
    packs = [report.craft.pack for report in reports]
    return {key: pack.columns[key].label for pack in packs for key in pack.bill}


def compare(reports: Sequence[Report], column: str, display: Display) -> dict[str, list[Row]]:
    """The rows of each section that has any. The bills give the amounts of one `column`."""
    readers: dict[str, Callable[[Report], _Items]] = {
        "Figures": _figures,
        "Build": _choices,
        "Armour": _armour,
        "Bill": lambda report: _bill(report, column),
    }
    sections = {
        title: _aligned(reports, list(map(read, reports)), display) for title, read in readers.items()
    }
    return {title: rows for title, rows in sections.items() if rows}


def what_changes(before: Report, after: Report) -> list[Text]:
    """The choices, parts and armour in which a design differs from another of its game."""
    pair, changes = (before, after), list[Text]()
    for row in _aligned(pair, [_choices(each) for each in pair], Display()):
        if row.differs:
            changes.append(say("{}: {} → {}", row.label, *(cell.text for cell in row.cells)))
    old, new = ({_name(line): None for line in each.bill if line.fitted} for each in pair)
    changes += [f"Out: {name}" for name in old if name not in new]
    changes += [f"In: {name}" for name in new if name not in old]
    if before.craft.armour != after.craft.armour:
        was, now = before.craft.armour, after.craft.armour
        faces = [(face, was.get(face, 0), now.get(face, 0)) for face in was | now]
        changes.append(say("Armour: {}", joined(say("{} {} → {}", *f) for f in faces if f[1] != f[2])))
    return changes


def _aligned(reports: Sequence[Report], columns: Sequence[_Items], display: Display) -> list[Row]:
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


def _row(items: Sequence[_Item | None], games: Sequence[str], display: Display) -> Row:
    units = [item.measure.unit for item in items if item and item.measure]
    units.sort(key=lambda unit: unit not in _EVERYDAY)
    items = [item and _converted(item, units, display) for item in items]
    cells = (_cell(item, items[0], game == games[0]) for item, game in zip(items, games, strict=True))
    return Row(next(item.label for item in items if item), tuple(cells))


def _converted(item: _Item, units: Sequence[str], display: Display) -> _Item:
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


def _cell(item: _Item | None, first: _Item | None, same_game: bool) -> Cell:
    if not item:
        return Cell("none", Mark.OTHER) if first and same_game else Cell()
    text = joined([item.words, item.shown or item.measure or ""], " ")
    if not (first and first.measure and item.measure):
        alike = first and (first.words, first.measure) == (item.words, item.measure)
        return Cell(text, Mark.SAME if alike or not (first or same_game) else Mark.OTHER, item.remark)
    value, unit = item.measure
    if unit != first.measure.unit or not (same_game or _is_physical(unit)):
        return Cell(text, remark="This does not convert between games.")
    if first.bounded or item.bounded:  # either may be the greater
        alike = (first.words, first.measure) == (item.words, item.measure)
        return Cell(text, Mark.SAME if alike else Mark.OTHER, item.remark)
    if gap := value - first.measure.value:
        mark, word = (Mark.MORE, "more") if gap > 0 else (Mark.LESS, "less")
        return Cell(text, mark, say("{} {} than the first. {}", Measure(abs(gap), unit), word, item.remark))
    return Cell(text, Mark.SAME if item.words == first.words else Mark.OTHER, item.remark)


def _figures(report: Report) -> _Items:
    faults = [problem.message for problem in report.errors]
    items: dict[Hashable, _Item] = {
        "legal": _Item("Legal", "no" if faults else "yes", remark=joined(faults[:3], "; "))
    }
    for key in dict.fromkeys([*_LEADING, *report.stats]):
        if stat := report.stats.get(key):
            words = (stat.bound or "").replace("_", " ") if stat.measure else stat.text
            items[key, stat.label] = _Item(stat.label, words, stat.measure, bounded=bool(stat.bound))
    return items


def _choices(report: Report) -> _Items:
    craft = report.craft
    items: dict[Hashable, _Item] = {"frame": _Item("Frame", craft.frame.label)}
    rules = craft.rules
    for model, values in ((rules.options, craft.options), (rules.rulings, craft.rulings)):
        for key, option in options_of(model).items():
            items[key, option.label] = _choice(craft, option, getattr(values, key))
    return items


def _choice(craft: Craft, option: Option, value: Any) -> _Item:
    kind = option.kind
    if value is None:
        return _Item(option.label, "not given" if isinstance(kind, Number) else "Automatic")
    if isinstance(kind, Switch):
        return _Item(option.label, "yes" if value else "no")
    if isinstance(kind, Number):
        return _Item(option.label, "", kind.measure(value))
    row = craft.rows.get(option.key)
    return _Item(
        option.label, row.label if row else craft.rules.choices(craft, option).get(value, str(value))
    )


def _armour(report: Report) -> _Items:
    faces = report.craft.armour.items()
    return {face: _Item(face.capitalize(), "", Measure(points, "")) for face, points in faces}


def _name(line: Line) -> str:
    mods = sorted(mod.label for mod in line.fitted.mods) if line.fitted else []
    return f"{line.name} ({', '.join(mods)})" if mods else line.name


def lines_by(report: Report, name: Callable[[Line], str]) -> dict[str, list[Line]]:
    grouped: dict[str, list[Line]] = {}
    for line in report.bill:
        grouped.setdefault(name(line), []).append(line)
    return grouped


def _bill(report: Report, column: str) -> _Items:
    items: dict[Hashable, _Item] = {}
    for name, lines in lines_by(report, _name).items():
        fitted = [line.fitted for line in lines if line.fitted]
        count, places = sum(each.count for each in fitted), sorted({each.where for each in fitted} - {""})
        words = [f"×{count}" if count > 1 else "", "/".join(places)]
        amounts = [line.amounts[column] for line in lines if column in line.amounts]
        known = [amount for amount in amounts if amount is not None]
        if len(known) < len(amounts):
            words.append("at least" if known else "not printed")
        total = Measure(exact_sum(known), report.craft.pack.unit(column)) if known else None
        said = " · ".join(filter(None, words))
        if total and said and len(known) == len(amounts):
            said += " ·"
        items[name] = _Item(name, said or ("" if total else "included"), total)
    return items
