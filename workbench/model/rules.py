"""What a game must supply for each kind of frame. The defaults suit a plain list of carried gear."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar

from catalog.display import Text, join_text, phrase
from workbench.model.blocks import Block
from workbench.model.craft import BuildRules, Craft
from workbench.model.report import Report


class Rules(BuildRules, ABC):
    """A game's package has `RULES`, a mapping from the name in a frame's `rules` column to one of these."""

    sheet_stats: ClassVar[tuple[str, ...]] = ()  # stats for the head of the sheet; else the first eight

    @abstractmethod
    def evaluate(self, craft: Craft, report: Report) -> None:
        """Add a line of the bill for each of `craft.parts`, then the stats and the problems."""

    @abstractmethod
    def sheet(self, report: Report) -> Sequence[Block]:
        """The blocks of the record sheet. Empty ones are left off."""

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
