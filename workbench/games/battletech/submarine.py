"""The submarine: its checks and its stat block."""

from collections.abc import Sequence
from math import sqrt

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.battletech import weapons
from workbench.games.battletech.blk import preserved
from workbench.games.battletech.build import FACES, TURRET, Build, engine_table
from workbench.games.battletech.frames import Frame
from workbench.games.battletech.options import SizedOptions, SubmarineOptions, SubmarineRulings
from workbench.games.battletech.sheet import described, submarine_blocks, tech_base
from workbench.games.battletech.stats import add_stats
from workbench.model.blocks import Block
from workbench.model.craft import Craft
from workbench.model.options import Options
from workbench.model.problems import Cause
from workbench.model.report import DrawingHints, Report
from workbench.model.stats import measure_or_blank

_LIMITS = (
    ("weight", "overweight", "{} over the {} hull"),
    ("slots", "over_slots", "{} more than the hull's {}"),
    ("armour", "over_armour", "{} of armour over the limit of {}"),
)
_DRAWN_LARGEST = 150  # tons
_MOST_CREW_DRAWN = 3


class Submarine(Frame):
    options = SubmarineOptions
    rulings = SubmarineRulings
    headline = ("cost", "top_speed", "battle_value", "depth_limit")
    categories = ("weapon", "ammunition", "equipment")
    faces = FACES
    sheet_stats = ("cruise", "flank", "top_speed", "depth_limit", "weight", "battle_value", "cost")

    def work_out(self, craft: Craft, report: Report) -> None:
        build, stores = Build(craft), weapons.magazines(craft)
        if build.table_row:
            craft.rows["rating"] = build.table_row  # so that an export carries a correction to it
        report.bill += build.lines()
        add_stats(build, stores, report)
        _check(build, report)
        weapons.check_ammunition(report, stores)
        preserved.warn_of_uncounted(report)
        if build.has_turret and not SubmarineOptions.of(craft).turret:
            craft.options = craft.options.model_copy(update={"turret": True})
        if not SubmarineOptions.of(craft).turret:
            del craft.armour[TURRET]
        crew = ("person",) * min(build.hull.crew, _MOST_CREW_DRAWN)
        report.drawing_hints = DrawingHints(
            round(min(sqrt(build.tons / _DRAWN_LARGEST), 1), 2), (*crew, "plant", "propeller")
        )

    def part_options(self, part: Part) -> type[Options]:
        return SizedOptions if part.has("sized") else Options

    def places(self, part: Part) -> tuple[str, ...]:
        return FACES if part.category == "weapon" else ()

    def sheet(self, report: Report) -> Sequence[Block]:
        return submarine_blocks(report)

    def stat_block(self, report: Report) -> Text:
        craft, stats = report.craft, report.stats
        parts = [join_text([described(fitted), fitted.at or ""], " ") for fitted in craft.entries.values()]
        return phrase(
            "{}: {} {} submarine. {} {} engine, cruise {}, flank {} ({}). {} armour: {} ({}). {}Weight "
            "{}, Battle Value {}, {}.",
            craft.design.title,
            Measure(SubmarineOptions.of(craft).tonnage, "t"),
            tech_base(craft),
            craft.rows["engine"].label,
            *(stats[key].text for key in ("engine_rating", "cruise", "flank", "top_speed")),
            craft.rows["armour_type"].label,
            ", ".join(f"{face} {craft.armour[face]}" for face in Build(craft).faces),
            stats["armour"].text,
            phrase("{}. ", join_text(parts)) if parts else "",
            *(stats[key].text for key in ("weight", "battle_value", "cost")),
        )


def _check(build: Build, report: Report) -> None:
    for key, code, template in _LIMITS:
        stat = report.stats[key]
        if over := stat.excess:
            report.error(
                code, phrase(template, over, measure_or_blank(stat.limit, stat.unit)), Cause("stat", key), over.value
            )
    if not build.table_row:
        rating, most = build.hull.rating, max(engine_table(build.craft.pack)[0], default=0)
        template = "The engine's rating of {} is {} over the largest, {}: lower the cruise or the tonnage"
        report.error("engine_too_large", phrase(template, rating, rating - most, most), Cause("option", "cruise"))
    for key, row, what in (("engine", build.engine, "engine"), ("armour_type", build.armour, "armour")):
        if build.clan and row.has("inner-sphere-only"):
            message = f"A Clan tech base has no {row.label.lower()} {what}: it is Inner Sphere only"
            report.forbid(message, Cause("option", key))
    if bare := [face for face in build.faces if not build.craft.armour[face]]:
        message = f"A face with no armour floods under water: {', '.join(bare)}"
        report.warn("bare_face", message, Cause("face", bare[0]))
