"""A unit file gives the values of its tags, and names the line and the tag when one cannot be used."""

import re
from fractions import Fraction

from catalog.measures import LARGEST, MeasureError, read_measure
from workbench.games.battletech.blk import tags
from workbench.model.lookup import DesignError

_PLAIN_NUMBER = re.compile(r"(\d{1,9})(?:\.0)?")


class UnitFile:
    def __init__(self, blocks: list[tags.Block]) -> None:
        self.blocks: dict[str, tags.Block] = {}
        for block in blocks:
            first = self.blocks.setdefault(key := block.tag.key, block)
            if first is not block and tags.is_own(key) and first.tag.lines != block.tag.lines:
                name = block.tag.name[:40]
                raise DesignError(f"line {block.line}: <{name}> differs from line {first.line}'s; keep one")

    def fault(self, key: str, cause: str) -> DesignError:
        block = self.blocks[key.lower()]
        return DesignError(f"line {block.line}, <{block.tag.name[:40]}>: {cause}")

    def values(self, key: str) -> list[str]:
        return [line for line in self.blocks[key].tag.lines if line] if key in self.blocks else []

    def value(self, name: str, default: str | None = None) -> str:
        values = self.values(key := name.lower())
        if len(values) > 1:
            raise self.fault(key, f"should hold one value, not {len(values)}")
        if not values and default is None:
            raise self.fault(key, "is empty") if key in self.blocks else DesignError(f"<{name}> is missing")
        return values[0] if values else default or ""

    def number(self, key: str, text: str, unit: str = "") -> Fraction | int:
        if plain := _PLAIN_NUMBER.fullmatch(text):
            return int(plain[1])
        try:
            # MegaMek writes no thousands mark, so a comma may as well be a decimal one.
            if "," in text:
                raise MeasureError(f"“{text[:40]}” could mean two things; write it with no comma")
            return read_measure(text, unit)
        except MeasureError as error:
            raise self.fault(key, str(error)) from None

    def whole(self, key: str, text: str, most: int = LARGEST, unit: str = "") -> int:
        number = self.number(key, text, unit)
        if number.denominator != 1 or number > most:
            limit = f" up to {most:,}" if number > most else ""
            raise self.fault(key, f"should be a whole number{limit}, not “{text}”")
        return int(number)

    def whole_value(self, name: str, default: str | None = None, most: int = LARGEST) -> int:
        return self.whole(name, self.value(name, default), most)

    def code(self, name: str, default: str | None = None) -> str:
        """Return the number by which MegaMek knows an engine, an armour or a class. It may be negative."""
        text = self.value(name, default)
        return text if re.fullmatch(r"-\d{1,9}", text) else str(self.whole(name, text))
