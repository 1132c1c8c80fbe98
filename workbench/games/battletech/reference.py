"""The referee's page has BattleTech's rules of play under water."""

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from workbench.model.blocks import Block, Cell, Notes, Table
from workbench.printing.reference import ReferenceContext, from_sheet


def reference_blocks(game: ReferenceContext) -> list[Block]:
    return [
        _movement(game),
        _physical_attacks(game),
        _breaches(game),
        *from_sheet(game.sample("battlemech"), "Other weapons"),
        _ranges(game),
        _troops(game),
        _divers(game),
        *from_sheet(game.sample("diver", "grenade"), "Grenade concussion", "Tide and terrain"),
    ]


def _movement(game: ReferenceContext) -> Table:
    shallow, deep = game.quote("{}", "shallow_hex"), game.quote("{}", "deep_hex")
    rows: list[list[Cell]] = [[0, "as on land", "none"], [1, shallow, "−1"], [2, deep, "0"], ["3+", deep, "+1"]]
    caption = phrase(
        "A level is {}. Roll to stay standing on each change of depth. Whatever departs from the Rules of "
        "Warfare on this page is optional.",
        Measure(1, "levels").to("m"),
    )
    return Table("'Mech movement", ["Depth", "A hex takes", "Piloting"], rows, caption)


def _physical_attacks(game: ReferenceContext) -> Table:
    def rate(key: str, more: str = "") -> Text:
        share = game.pack.constants[key].value
        return phrase("{} per {}{}", share.numerator, Measure(share.denominator, "t"), more)

    rows: list[list[Cell]] = [
        ["Punch", rate("punch"), "–"],
        ["Kick", rate("kick"), "–"],
        ["Club", rate("club"), "–"],
        ["Charge", rate("charge", " a hex"), rate("charge", " of target")],
        ["Death from above", rate("death_from_above"), rate("landing")],
    ]
    caption = (
        "By the attacker's weight, against 'Mechs or vessels. Roll to hit as on land. The article's prose "
        "doubles a charge's damage; its summary does not."
    )
    return Table("Physical attacks", ["", "Damage", "To the attacker"], rows, caption)


def _breaches(game: ReferenceContext) -> Notes:
    blocks = from_sheet(game.sample("battlemech"), "Breaches")
    return Notes("Breaches", [block.caption for block in blocks if isinstance(block, Table)])


def _ranges(game: ReferenceContext) -> Table:
    bands = ("article_short", "article_medium", "article_long")
    rows: list[list[Cell]] = [
        [weapon.label, *(weapon.figure(band) or "–" for band in ("least_range", *bands))]
        for weapon in game.pack.rows("weapon")
        if bands[0] in weapon.figures
    ]
    caption = "The last hex of each band, by the article. A design's sheet follows its own ruling."
    return Table("Energy weapons", ["", "Minimum", "Short", "Medium", "Long"], rows, caption)


def _troops(game: ReferenceContext) -> Notes:
    paragraphs = [
        game.quote(
            "About one platoon in twenty is trained: veteran or elite, with lasers or SRTs, at {} times the "
            "cost. It moves and does damage as on land.",
            "training",
        ),
        phrase(
            "A trained sea mammal moves {}, and makes {} anti-'Mech attacks a turn as an elite squad.",
            game.figure("trained-sea-mammal", "mp"),
            game.figure("trained-sea-mammal", "attacks"),
        ),
    ]
    return Notes("Infantry", paragraphs)


def _divers(game: ReferenceContext) -> Table:
    swimming = phrase(
        "{}, and one more for every {} levels of skill.",
        game.figure("diver", "swim_mp"),
        game.quote("{}", "levels_an_mp"),
    )
    rows: list[list[Cell]] = [
        ["Swimming", join_text([swimming, "Mark each diver's level with a counter."], " ")],
        ["Current", "1D6 picks its hex side. With it, 2 hexes an MP; across, 1; against, 2 MP a hex."],
        ["Shooting", "Half range, full damage; torpedoes keep their range. Grenades go half as far."],
        ["Melee", "+1 to hit. A blade to the head or rear torso cuts the air on 1–3 on 1D6."],
        [
            "Air cut",
            game.quote(
                "BODY − {} rounds to surface, at a level a round. BattleTroops uses the major Damage "
                "Potential for BODY.",
                "breath",
            ),
        ],
    ]
    return Table("Divers", [], rows)
