"""A referee's reference has a game's rules of play on one page."""

from dataclasses import dataclass, replace

from catalog.catalog import Catalog
from catalog.display import Text, phrase
from catalog.packs import Pack
from workbench.model.blocks import Block
from workbench.model.design import Design, Entry
from workbench.model.evaluate import evaluate
from workbench.model.plugins import load_game_hook, rules_for
from workbench.model.report import Report
from workbench.printing.sheet import Sheet


@dataclass(frozen=True)
class ReferenceContext:
    """A game's reference draws on this, so that no figure or table is written twice."""

    catalog: Catalog
    pack: Pack

    def quote(self, template: str, *constants: str) -> Text:
        """Make a sentence with the named constants in its gaps."""
        return phrase(template, *(self.pack.constants[key].measure for key in constants))

    def figure(self, row: str, column: str) -> Text:
        return self.pack.measure(self.pack.parts[row], column)

    def sample(self, frame: str, *parts: str) -> Report:
        entries = tuple(Entry(part=part) for part in parts)
        return evaluate(Design(game=self.pack.game, frame=frame, parts=entries), self.catalog)


def from_sheet(report: Report, *titles: str) -> list[Block]:
    """Borrow blocks of a record sheet that hold for any design."""
    return [replace(block, side=None) for block in rules_for(report.craft).sheet(report) if block.title in titles]


def reference(game: str, catalog: Catalog) -> Sheet:
    """Each game's package has a `reference` module, with `reference_blocks(game: ReferenceContext)`."""
    pack = catalog.pack(game)
    blocks = load_game_hook(game, "reference", "reference_blocks")(ReferenceContext(catalog, pack))
    return Sheet(pack.name, "Referee's reference", blocks, [pack.trademark], kind="Rules of play", one_page=True)
