"""A game supplies a `Rules` for each kind of frame. The defaults suit a plain list of carried gear."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from catalog.display import Text, join_text, phrase
from workbench.model.blocks import Block
from workbench.model.craft import BuildRules, Craft
from workbench.model.report import Report


class Rules(BuildRules, ABC):
    """A game's package has `RULES`, which maps the name in a frame's `rules` column to an instance of this class."""

    sheet_stats: ClassVar[tuple[str, ...]] = ()  # stats for the head of the sheet; else the first eight

    @abstractmethod
    def evaluate(self, craft: Craft, report: Report) -> None:
        """Add a line of the bill for each of `craft.parts`, then the stats and the problems."""

    @abstractmethod
    def sheet(self, report: Report) -> Sequence[Block]:
        """Return the blocks of the record sheet. Empty blocks are left off the sheet."""

    def stat_block(self, report: Report) -> Text:
        """Return the design as one paragraph, for sharing with other players."""
        craft = report.craft
        parts = [line.counted_name for line in report.bill if line.fitted]
        armour = [f"{face} {points}" for face, points in craft.armour.items() if points]
        stat_texts: list[Text] = [
            phrase("{} {}", stat.label, stat.text) for stat in report.stats.values() if not stat.has_no_rule
        ]
        return phrase(
            "{}: {}. {}{}.",
            craft.design.title,
            ", ".join([craft.frame.label, *parts]),
            f"Armour: {', '.join(armour)}. " if armour else "",
            join_text(stat_texts, "; "),
        )
