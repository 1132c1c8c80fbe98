"""These pure functions change a design. Each returns a new one, and never blocks an illegal choice."""

from collections.abc import Mapping
from typing import Any, Literal, TypeVar

from catalog.parts import Part
from workbench.model.craft import BuildRules, Craft
from workbench.model.design import LARGEST_COUNT, Address, Design, Entry, FrozenModel
from workbench.model.options import CatalogRow, options_of
from workbench.model.plugins import rules_of

V = TypeVar("V", bound=FrozenModel)


class EditError(ValueError):
    """An edit would give a design that a design file could not hold."""


def replaced(value: V, **fields: Any) -> V:
    return value.model_copy(update=fields)


def with_setting(settings: dict[str, Any], key: str, value: Any) -> dict[str, Any]:
    """Return the settings with one changed, or without it if its value is None."""
    if value is None:
        return {other: kept for other, kept in settings.items() if other != key}
    return {**settings, key: value}


def set_option(design: Design, key: str, value: Any, group: Literal["options", "rulings"] = "options") -> Design:
    """Set an option or a ruling to `value`, in the form that a file holds. None restores the default."""
    return replaced(design, **{group: with_setting(getattr(design, group), key, value)})


def set_armour(design: Design, face: str, points: int) -> Design:
    return replaced(design, armour=with_setting(design.armour, face, points or None))


def set_frame(craft: Craft, frame: Part) -> Design:
    """Change the frame, keeping parts and armour. Drop only the old frame's settings that the new one lacks."""
    design, new = replaced(craft.design, frame=frame.id), rules_of(craft.design.game)[frame.text("rules")]
    for group in ("options", "rulings"):
        before, after = options_of(getattr(craft.rules, group)), options_of(getattr(new, group))
        for key in before.keys() & getattr(design, group).keys():
            if key not in after or not _same_kind(before[key].kind, after[key].kind):
                design = set_option(design, key, None, group)
    return design


def _same_kind(old: Any, new: Any) -> bool:
    if type(old) is not type(new):
        return False
    return all(getattr(old, name, None) == getattr(new, name, None) for name in ("unit", "labels", "category"))


def _siblings(design: Design, mount: Address) -> tuple[Entry, ...]:
    return design.entry(mount).holds if mount else design.parts


def _with_siblings(design: Design, mount: Address, entries: tuple[Entry, ...]) -> Design:
    if mount:
        return _splice(design, mount, replaced(design.entry(mount), holds=entries))
    return replaced(design, parts=entries)


def _splice(design: Design, address: Address, *entries: Entry) -> Design:
    siblings, index = _siblings(design, address[:-1]), address[-1]
    return _with_siblings(design, address[:-1], (*siblings[:index], *entries, *siblings[index + 1 :]))


def _within_limits(design: Design) -> Design:
    if excess := design.excess:
        raise EditError(f"A design can hold at most {excess}.")
    return design


def _append(design: Design, mount: Address, entry: Entry) -> tuple[Design, Address]:
    siblings = _siblings(design, mount)
    return _within_limits(_with_siblings(design, mount, (*siblings, entry))), (*mount, len(siblings))


def set_entry(design: Design, address: Address, **fields: Any) -> Design:
    return _splice(design, address, replaced(design.entry(address), **fields))


def set_entry_option(design: Design, address: Address, key: str, value: Any) -> Design:
    return set_entry(design, address, options=with_setting(design.entry(address).options, key, value))


def set_mod(design: Design, address: Address, mod: str, count: int) -> Design:
    others = tuple(other for other in design.entry(address).mods if other != mod)
    return _within_limits(set_entry(design, address, mods=others + (mod,) * count))


def remove(design: Design, *addresses: Address) -> Design:
    for address in sorted(set(addresses), reverse=True):
        design = _splice(design, address)
    return design


def duplicate(design: Design, address: Address) -> tuple[Design, Address]:
    return _append(design, address[:-1], design.entry(address))


def swap(craft: Craft, address: Address, part: Part) -> Design:
    """Put another part in an entry's place, keeping the mods and options that suit it."""
    old = craft.entries[address]
    known = options_of(craft.rules.part_options(part))
    if craft.rules.is_mount(part) and old.holder:
        raise EditError("A mount cannot go inside a mount.")
    mods = tuple(mod.id for mod in old.mods if mod.goes_on(part))
    options = {key: value for key, value in old.entry.options.items() if key in known}
    return set_entry(craft.design, address, part=part.id, mods=mods, options=options)


def fit(craft: Craft, part: Part, at: str | None = None, mount: Address = ()) -> tuple[Design, Address]:
    """Fit one more of a part, on a face or in a mount. Return the new design and the part's address."""
    design, rules = craft.design, craft.rules
    if len(mount) > 1 or (mount and rules.is_mount(part)):
        raise EditError("A mount cannot go inside a mount.")
    for old in craft.parts:
        if rules.replaces(part, old.part):
            return swap(craft, old.address, part), old.address
    at = (at or rules.first_place(craft, part)) if rules.places(part) and not mount else None
    entry = replaced(rules.new_entry(craft, part), at=at)
    for index, other in enumerate(_siblings(design, mount)):
        twin = craft.entries[(*mount, index)]
        plain = (other.mods, other.options) == (entry.mods, entry.options) and not rules.is_mount(part)
        if twin.part.id == part.id and twin.at == at and plain and other.count < LARGEST_COUNT:
            return set_entry(design, twin.address, count=other.count + 1), twin.address
    return _append(design, mount, entry)


def move(craft: Craft, address: Address, at: str | None = None, mount: Address = ()) -> tuple[Design, Address]:
    """Move an entry to a face or into a mount."""
    design, fitted = craft.design, craft.entries[address]
    is_mount = fitted.entry.holds or craft.rules.is_mount(fitted.part)
    if mount and (len(mount) > 1 or mount == address or is_mount):
        raise EditError("A mount cannot go inside a mount.")
    at = None if mount else at
    if mount == address[:-1]:
        return set_entry(design, address, at=at), address
    if mount and len(address) == 1 and address < mount:
        mount = (mount[0] - 1,)
    return _append(remove(design, address), mount, replaced(fitted.entry, at=at))


def row_names(design: Design, rules: BuildRules) -> set[str]:
    """Return every name of a catalog row in the design, as it is written."""
    entries = (name for _, entry in design.entries() for name in (entry.part, *entry.mods))
    return {design.frame, *_row_options(design, rules).values(), *entries}


def rename_rows(design: Design, rules: BuildRules, names: Mapping[str, str]) -> Design:
    """Rename the catalog rows that a design names. `names` maps each old name to its new one."""

    def renamed(entry: Entry) -> Entry:
        mods = tuple(names.get(mod, mod) for mod in entry.mods)
        return replaced(
            entry, part=names.get(entry.part, entry.part), mods=mods, holds=tuple(map(renamed, entry.holds))
        )

    if all(old == new for old, new in names.items()):
        return design
    options = {key: names.get(name, name) for key, name in _row_options(design, rules).items()}
    frame = names.get(design.frame, design.frame)
    return replaced(design, frame=frame, options=design.options | options, parts=tuple(map(renamed, design.parts)))


def _row_options(design: Design, rules: BuildRules) -> dict[str, str]:
    known = options_of(rules.options)
    return {
        key: value
        for key, value in design.options.items()
        if isinstance(value, str) and key in known and isinstance(known[key].kind, CatalogRow)
    }
