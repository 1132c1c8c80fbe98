"""What a game must supply for each kind of frame. The defaults suit a plain list of carried gear."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from workbench.model.craft import Craft
from workbench.model.options import CatalogRow, OneOf, Option, Options
from workbench.model.report import Report
from workbench.printing.sheet import Block


class Rules(ABC):
    """A game's package has `RULES`, a mapping from the name in a frame's `rules` column to one of these."""

    options: ClassVar[type[Options]] = Options
    rulings: ClassVar[type[Options]] = Options
    categories: ClassVar[tuple[str, ...]] = ()  # of the parts that may be fitted
    bill: ClassVar[tuple[str, ...]] = ()  # the columns that add up, if only some of the pack's do
    shown_in: ClassVar[Mapping[str, str]] = {}  # the bill's unit for a column, where the pack's is unwieldy
    extra_keys: ClassVar[tuple[str, ...]] = ()  # of the design file, beside the usual ones
    faces: ClassVar[tuple[str, ...]] = ()  # that take armour
    sheet_stats: ClassVar[tuple[str, ...]] = ()  # stats for the head of the sheet; else the first eight

    @abstractmethod
    def evaluate(self, craft: Craft, report: Report) -> None:
        """Add a line of the bill for each of `craft.parts`, then the stats and the problems."""

    @abstractmethod
    def sheet(self, report: Report) -> Sequence[Block]:
        """The blocks of the record sheet. Empty ones are left off."""

    def part_options(self, part: Part) -> type[Options]:
        return Options

    def places(self, part: Part) -> tuple[str, ...]:
        """The faces that a part may be `at`, the default first. Empty if its place does not matter."""
        return ()

    def first_place(self, craft: Craft, part: Part) -> str | None:
        """Where a newly fitted part goes, if the player does not say."""
        return next(iter(self.places(part)), None)

    def is_mount(self, part: Part) -> bool:
        return False

    def holds(self, mount: Part, part: Part) -> bool:
        return False

    def forbids(self, craft: Craft, part: Part) -> Text | None:
        """Why this frame may not have the part. It still counts, and the design is `not_allowed`."""
        return None

    def replaces(self, new: Part, old: Part) -> bool:
        """Whether fitting one takes the other's place, as a second plant does."""
        return False

    def stacks(self, mod: Part) -> bool:
        """Whether a mod may go on one part more than once."""
        return False

    def choices(self, craft: Craft, option: Option) -> Mapping[Any, Text]:
        """The values of a `CatalogRow`, `OneOf` or `Listed` option, with their labels."""
        if isinstance(option.kind, CatalogRow):
            return {row.id: row.label for row in craft.pack.rows(option.kind.category)}
        return option.kind.labels if isinstance(option.kind, OneOf) else {}

    def stat_block(self, report: Report) -> Text:
        """The design as one paragraph, for swapping with other players."""
        craft = report.craft
        parts = [line.counted_name for line in report.bill if line.fitted]
        armour = [f"{face} {points}" for face, points in craft.armour.items() if points]
        figures: list[Text] = [
            phrase("{} {}", stat.label, stat.text) for stat in report.stats.values() if not stat.has_no_rule
        ]
        return phrase(
            "{}: {}. {}{}.",
            craft.design.title,
            ", ".join([craft.frame.label, *parts]),
            f"Armour: {', '.join(armour)}. " if armour else "",
            join_text(figures, "; "),
        )
