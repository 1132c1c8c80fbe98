"""A craft is a design with every name looked up in the catalog and every option read. The rules work on a craft."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from catalog.display import Text
from catalog.packs import Pack
from catalog.parts import Constant, Part
from catalog.units import Real
from workbench.model.design import Address, Design, Entry
from workbench.model.fitted import Fitted
from workbench.model.options import CatalogRow, OneOf, Option, Options, RulingOptions
from workbench.model.stats import COMMON_STATS


class CatalogCell(NamedTuple):
    order: Real  # for sorting
    text: Text


class BuildRules:
    """Build rules say what a frame offers, and what may go where. The defaults suit a plain list of gear."""

    options: ClassVar[type[Options]] = Options
    rulings: ClassVar[type[RulingOptions]] = RulingOptions
    categories: ClassVar[tuple[str, ...]] = ()  # of the parts that may be fitted
    bill: ClassVar[tuple[str, ...]] = ()  # the columns that add up, if only some of the pack's do
    shown_in: ClassVar[Mapping[str, str]] = {}  # the bill's unit for a column, where the pack's is unwieldy
    extra_keys: ClassVar[tuple[str, ...]] = ()  # of the design file, beside the usual ones
    faces: ClassVar[tuple[str, ...]] = ()  # that take armour
    # These stats lead in the tiles, the catalog's columns, the library, comparisons and the optimiser.
    headline: ClassVar[tuple[str, ...]] = tuple(COMMON_STATS)
    lowered_by_armour: ClassVar[str] = ""  # a stat, beside speed, that the armour tools offer to keep
    short_reasons: ClassVar[Mapping[str, str]] = {}  # a word for why a part does not fit, by error code
    adapts_to_frame: ClassVar[bool] = False  # whether a change of frame also applies the errors' remedies
    skills: ClassVar[tuple[str, ...]] = ()  # the options that a scenario sets for each unit's crew
    conditions: ClassVar[tuple[str, ...]] = ()  # the options that a scenario offers to set for every unit
    paid_as: ClassVar[Mapping[str, str]] = {}  # a stat that takes a price's place whenever it is more than 0
    checks_legality: ClassVar[bool] = True  # It is false for a card whose craft is built elsewhere.

    def part_options(self, part: Part) -> type[Options]:
        return Options

    def places(self, part: Part) -> tuple[str, ...]:
        """Return the faces that a part may be `at`, the default first, or none if its place does not matter."""
        return ()

    def places_on(self, craft: "Craft", part: Part) -> tuple[str, ...]:
        """Return those of a part's `places` that this craft has, if its options decide that."""
        return self.places(part)

    def first_place(self, craft: "Craft", part: Part) -> str | None:
        """Return where a newly fitted part goes if the player does not say."""
        return next(iter(self.places_on(craft, part)), None)

    def new_entry(self, craft: "Craft", part: Part) -> Entry:
        """Return the entry for a newly fitted part, with any mods and options that it needs in order to work."""
        return Entry(part=part.id)

    def suits(self, craft: "Craft", part: Part) -> bool:
        """Return whether a part suits the craft. The catalog shows other parts only when asked to show all."""
        return True

    def applies(self, craft: "Craft", option: Option) -> bool:
        """The form disables an option that would change nothing for this craft."""
        return True

    def catalog_cells(self, craft: "Craft", part: Part) -> Mapping[str, CatalogCell]:
        """Return what a player chooses a part by, such as "Damage" and "Range", beside the bill's columns."""
        return {}

    def is_mount(self, part: Part) -> bool:
        return False

    def holds(self, mount: Part, part: Part) -> bool:
        return False

    def forbids(self, craft: "Craft", part: Part) -> Text | None:
        """Say why this frame may not have the part, if so. The part still counts, with a `not_allowed` error."""
        return None

    def replaces(self, new: Part, old: Part) -> bool:
        """Return whether fitting `new` takes the place of `old`, as a second plant replaces the first."""
        return False

    def stacks(self, mod: Part) -> bool:
        """Return whether a mod may go on one part more than once."""
        return False

    def choices(self, craft: "Craft", option: Option) -> Mapping[Any, Text]:
        """Return the values of a `CatalogRow`, `OneOf` or `ListedNumber` option, with their labels."""
        if isinstance(option.kind, CatalogRow):
            return {row.id: row.label for row in craft.pack.rows(option.kind.category)}
        return option.kind.labels if isinstance(option.kind, OneOf) else {}


@dataclass(eq=False)
class Craft:
    design: Design
    pack: Pack  # with the design's own custom parts laid over it
    frame: Part
    rules: BuildRules
    options: Options = field(default_factory=Options)  # `SomeOptions.of(craft)` gives their type
    rulings: Options = field(default_factory=RulingOptions)
    rows: dict[str, Part] = field(default_factory=dict)  # the row that each `CatalogRow` option names
    armour: dict[str, int] = field(default_factory=dict)  # every face to show, in order
    entries: dict[Address, Fitted] = field(default_factory=dict)
    parts: list[Fitted] = field(default_factory=list)  # the entries that count, those in mounts included
    unreadable: list[str] = field(default_factory=list)  # reasons to refuse the file, each with its place

    def having(self, trait: str) -> list[Fitted]:
        return self._by_trait.get(trait, [])

    def count(self, trait: str) -> int:
        return sum(fitted.count for fitted in self.having(trait))

    def of(self, category: str) -> list[Fitted]:
        return [fitted for fitted in self.parts if fitted.part.category == category]

    def constant(self, key: str) -> Constant:
        return self.pack.constants[key]

    def used_rows(self) -> list[Part]:
        """Return every catalog row that the stats depend on."""
        fitted = (row for fitted in self.parts for row in (fitted.part, *fitted.mods))
        return list(dict.fromkeys([self.frame, *self.rows.values(), *fitted]))

    @cached_property
    def _by_trait(self) -> dict[str, list[Fitted]]:
        index: dict[str, list[Fitted]] = {}
        for fitted in self.parts:
            traits = fitted.part.traits
            for trait in traits.union(*(mod.traits for mod in fitted.mods)) if fitted.mods else traits:
                index.setdefault(trait, []).append(fitted)
        return index
