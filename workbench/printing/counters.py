"""Frames and parts get true-size counters by their `counter_length` and `counter_width`, in inches of table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.model.design import Design
from workbench.model.report import Report

SMALLEST, LARGEST = 0.25, 6  # These are inches. A larger counter would not fit the page.
_LENGTH, _WIDTH = "counter_length", "counter_width"
_OUR_SIZE = (Fraction(3, 4), Fraction(1, 2))  # This is for a frame whose size is not printed.
_MOST_OF_A_PART = 50


class Counter(NamedTuple):
    design: Design  # A design is far smaller than its report, and a job may have thousands.
    number: int  # This numbers the copy, and is 0 if there is only one.
    length: Real
    width: Real
    part: str = ""  # A counter for something that the craft lays has that part's name.


def _size(row: Part) -> tuple[Real, Real] | None:
    size = row.amount(_LENGTH), row.amount(_WIDTH)
    return size if all(SMALLEST <= side <= LARGEST for side in size) else None


def has_counters(pack: Pack) -> bool:
    return _LENGTH in pack.columns


@dataclass
class Counters:
    catalog: Catalog
    counters: list[Counter] = field(default_factory=list)
    packs: dict[str, Pack] = field(default_factory=dict)
    unsized: dict[str, None] = field(default_factory=dict)  # These frames get counters of our own size.

    def add(self, report: Report, numbers: Sequence[int]) -> None:
        pack, frame = report.craft.pack, report.craft.frame
        if not has_counters(pack):
            return
        self.packs.setdefault(pack.game, pack)
        if not _size(frame):
            self.unsized[frame.label] = None
        for number in numbers:
            self.counters.append(Counter(report.design, number, *(_size(frame) or _OUR_SIZE)))
            for fitted in report.craft.parts:
                if size := _size(fitted.part):
                    laid = Counter(report.design, number, *size, fitted.label)
                    self.counters += [laid] * min(fitted.count, _MOST_OF_A_PART)

    @property
    def remarks(self) -> list[Text]:
        scales = [Measure(1, pack.unit(_LENGTH)).to("ft") for pack in self.packs.values()]
        remarks: list[Text] = [phrase("One inch of table is {}.", scale) for scale in scales]
        if self.unsized:
            frames = ", ".join(self.unsized)
            remarks.append(phrase("The rules give no size for {}: {}″ × {}″ is our own choice.", frames, *_OUR_SIZE))
        parts = dict.fromkeys(counter.part for counter in self.counters if counter.part)
        return [*remarks, *(f"{initials(part)} is {part}." for part in parts)]


def initials(name: str) -> str:
    return "".join(word[0] for word in name.split()[:2]).upper()
