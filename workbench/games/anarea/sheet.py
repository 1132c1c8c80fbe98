"""An Anarea record sheet has these blocks."""

from catalog.display import Text, phrase
from catalog.units import Measure, Real
from workbench.games.anarea.options import OTHER_SCORES, RangedOptions, SwimmerOptions
from workbench.games.anarea.stats import attack_key, score_key
from workbench.model.blocks import (
    Blank,
    Block,
    Cell,
    CrewMember,
    Notes,
    Table,
    Titled,
    crew_table,
    depth_track,
    named,
    stat_rows,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.report import Report


def breathes_water(craft: Craft) -> bool:
    return craft.frame.has("breathes-water") or SwimmerOptions.of(craft).water_breathing


def sheet_blocks(report: Report) -> list[Block]:
    left: list[Block] = [crew_table([CrewMember("Swimmer")]), _swimmer(report)]
    right: list[Block] = [depth_track(None, caption="There is no limit."), _magic(report.craft), _sea(report.craft)]
    return [_scores(report), _weapons(report), *two_columns(left, right)]


def _scores(report: Report) -> Table:
    options, stats = report.craft.options, report.stats
    keys = {"attack": "attack"} | {score: score_key(score) for score in OTHER_SCORES}

    def on_land(value: Real | None) -> Cell:
        return Blank() if value is None else Measure(value, "%")

    rows: list[list[Cell]] = [
        ["On land", *(on_land(getattr(options, option)) for option in keys)],
        [Titled("Under water", ""), *(stats[key].text if key in stats else Blank() for key in keys.values())],
    ]
    caption = phrase("Under water, each is divided by {}.", stats["combat_divisor"].text)
    return Table("Scores", ["", "A", *map(str.upper, OTHER_SCORES)], rows, caption, wide=True)


def _range(fitted: Fitted) -> Text:
    divisor, on_land = (
        fitted.part.figure("range_divisor"),
        fitted.options.range if isinstance(fitted.options, RangedOptions) else None,
    )
    if not divisor:
        return "not printed" if fitted.part.category == "ranged" else "melee"
    return phrase("land range ÷ {}", divisor) if on_land is None else Measure(on_land / divisor, "ft")


def _weapons(report: Report) -> Table:
    rows: list[list[Cell]] = []
    for fitted in report.craft.parts:
        weapon = fitted.part
        if weapon.has("ineffective"):
            rows.append([named(fitted), "ineffective", "–", "–", "–"])
        else:
            penalty = report.craft.pack.measure(weapon, "attack_penalty")
            rows.append([named(fitted), report.stats[attack_key(weapon)].text, penalty, _range(fitted), Blank()])
    return Table("Weapons under water", ["", "Attack (A)", "Penalty taken", "Range", "Damage"], rows, wide=True)


def _swimmer(report: Report) -> Table:
    craft, metal, stats = report.craft, report.craft.rows["armour_metal"], report.stats
    ads = f", ADS {metal.text('ads')}" if metal.text("ads") else ""
    breathing = "innate" if craft.frame.has("breathes-water") else "yes" if breathes_water(craft) else "no"
    rows: list[list[Cell]] = [
        ["Thievish Activities", phrase("DL {}, beside any other", stats["thief_penalty"].text)],
        ["Armour", f"{metal.label}{ads}" if SwimmerOptions.of(craft).armour_weight else "none"],
        ["Speed left by encumbrance", Measure(SwimmerOptions.of(craft).encumbrance, "").to("%")],
        *(stat_rows([stats["walking_speed"]]) if "walking_speed" in stats else []),
        ["Water Breathing", breathing],
    ]
    caption = phrase("The penalties hold whether swimming or walking on the bottom. {}", craft.frame.effect)
    return Table("Swimmer", [], rows, caption)


def _magic(craft: Craft) -> Table:
    voice = "as usual, in salt water or fresh" if breathes_water(craft) else "only with Water Breathing"
    rows = [
        ["Breath, talk and spells", voice],
        ["Fire spells", "make no fire"],
        ["Lightning spells", "electrocute through the water, up to Range × 2d4"],
        ["Air spells", "make bubbles, and may do far less"],
    ]
    return Table("Breathing and spells", [], rows)


def _sea(craft: Craft) -> Notes:
    light, depth = craft.constant("deep_light").measure, craft.constant("ocean_depth").measure
    paragraphs: list[Text] = [
        phrase("In the depths, Light Intensity falls to {}.", light),
        phrase("There is no water pressure, though the Great Ocean is some {} deep around Mt. Anar.", depth),
        "In the sea, any Bleeding result has a 5 to 25% chance of drawing sharks.",
    ]
    return Notes("Light and the sea", paragraphs)
