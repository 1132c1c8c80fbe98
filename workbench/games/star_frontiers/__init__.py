"""Star Frontiers has divers in gill suits, and the explorer submarine."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from workbench.games.star_frontiers import weapons
from workbench.games.star_frontiers.bill import check_gear
from workbench.games.star_frontiers.options import PLAN, Rulings, SubOptions, SuitOptions
from workbench.games.star_frontiers.sheet import planned_dive, sub_blocks, suit_blocks
from workbench.games.star_frontiers.sub import evaluate_sub
from workbench.games.star_frontiers.suit import evaluate_suit
from workbench.model.blocks import Block, counted
from workbench.model.craft import CatalogCell, Craft
from workbench.model.design import Entry
from workbench.model.remedies import mods_with
from workbench.model.report import Report
from workbench.model.rules import Rules


class Outfit(Rules):
    """Suits and the submarine share these rules."""

    rulings = Rulings
    categories = ("fitting", "drive", "ranged", "ammunition", "melee", "grenade", "explosive", "screen", "equipment")

    def new_entry(self, craft: Craft, part: Part) -> Entry:
        mods = mods_with(craft, part, "chemical-proof") if craft.frame.has("chemical") else []
        return Entry(part=part.id, mods=tuple(mod.id for mod in mods))

    def catalog_cells(self, craft: Craft, part: Part) -> Mapping[str, CatalogCell]:
        return weapons.catalog_cells(part)

    def stat_block(self, report: Report) -> Text:
        craft = report.craft
        gear = [
            join_text([counted(fitted), *(f"({mod.label.lower()})" for mod in fitted.mods)], " ")
            for fitted in craft.parts
        ]
        figures: dict[str, list[Text]] = {}
        for stat in report.stats.values():
            if not stat.has_no_rule:
                figures.setdefault(stat.group, []).append(phrase("{} {}", stat.label, stat.text))
        plan, dive = join_text(figures.pop(PLAN), "; "), planned_dive(craft)
        sentences = [
            join_text([*(row.label for row in craft.rows.values()), craft.frame.label, *gear]),
            *(join_text([group, join_text(texts, "; ")], ": ") for group, texts in figures.items()),
            phrase("{}, {}: {}", PLAN, dive, plan) if dive else "",
        ]
        return phrase("{}: {}.", craft.design.title, join_text(sentences, ". "))


class Suit(Outfit):
    options = SuitOptions
    headline = ("cost", "top_speed", "depth_limit", "endurance")
    sheet_stats = ("top_speed", "depth_limit", "endurance", "weight", "cost")
    skills = ("strength", "stamina", "dexterity", "reaction_speed", "logic")
    conditions = ("gravity", "depth", "bottom_time", "ascent_rate")

    def evaluate(self, craft: Craft, report: Report) -> None:
        evaluate_suit(craft, report)
        check_gear(craft, report)

    def sheet(self, report: Report) -> Sequence[Block]:
        return suit_blocks(report)


class Sub(Outfit):
    options = SubOptions
    conditions = ("gravity", "depth", "bottom_time", "rental_days")
    paid_as = MappingProxyType({"cost": "rental_cost"})
    headline = ("cost", "top_speed", "depth_limit", "endurance", "rental_cost")
    # Gear for divers is only cargo here, so what is worn comes last.
    categories = ("equipment", "explosive", "ranged", "ammunition", "melee", "grenade", "screen", "drive", "fitting")
    sheet_stats = ("top_speed", "cruising_speed", "depth_limit", "endurance", "weight", "cost", "rental_cost")

    def evaluate(self, craft: Craft, report: Report) -> None:
        evaluate_sub(craft, report)
        check_gear(craft, report)

    def sheet(self, report: Report) -> Sequence[Block]:
        return sub_blocks(report)


RULES = {"suit": Suit(), "sub": Sub()}
