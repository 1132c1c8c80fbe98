"""True-size counters, for frames that have a `counter_length` and a `counter_width` in inches of table."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from catalog.catalog import Catalog
from catalog.display import Text, phrase
from catalog.packs import Pack
from catalog.units import Measure, Real
from workbench.model.design import Design
from workbench.model.report import Report

SMALLEST, LARGEST = 0.25, 6  # inches: a larger one would not fit the page
_LENGTH, _WIDTH = "counter_length", "counter_width"


class Counter(NamedTuple):
    design: Design  # far smaller than its report, and a job may have thousands
    number: int  # of the copy, or 0 if there is only one
    length: Real
    width: Real


def has_counters(pack: Pack) -> bool:
    return _LENGTH in pack.columns


@dataclass
class Counters:
    catalog: Catalog
    counters: list[Counter] = field(default_factory=list)
    packs: dict[str, Pack] = field(default_factory=dict)
    unsized: dict[str, None] = field(default_factory=dict)  # the labels of frames that get no counter

    def add(self, report: Report, numbers: Sequence[int]) -> None:
        pack, frame = report.craft.pack, report.craft.frame
        if not has_counters(pack):
            return
        self.packs.setdefault(pack.game, pack)
        length, width = frame.amount(_LENGTH), frame.amount(_WIDTH)
        if all(SMALLEST <= side <= LARGEST for side in (length, width)):
            self.counters += [Counter(report.design, number, length, width) for number in numbers]
        else:
            self.unsized[frame.label] = None

    @property
    def remarks(self) -> list[Text]:
        scales = [Measure(1, pack.unit(_LENGTH)).to("ft") for pack in self.packs.values()]
        remarks: list[Text] = [phrase("One inch of table is {}.", scale) for scale in scales]
        if self.unsized:
            remarks.append(f"No counter size is given for: {', '.join(self.unsized)}.")
        return remarks
