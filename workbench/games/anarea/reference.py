"""The referee's page has Anarea's tables for adventures under water."""

from catalog.display import Text, join_text, phrase
from catalog.parts import Part
from catalog.units import Measure
from workbench.model.blocks import Block, Cell, Notes, Table
from workbench.printing.reference import ReferenceContext, from_sheet


def reference_blocks(game: ReferenceContext) -> list[Block]:
    swimmer = game.sample("sea-folk")
    return [
        _swimmers(game),
        _movement(game),
        _weapons(game),
        _equipment(game),
        *from_sheet(swimmer, "Breathing and spells", "Light and the sea"),
        Notes(
            "Where these rules hold",
            [
                "Anywhere under water, salt or fresh: sea, lake, river, flooded passage or sewer. A Being in "
                "a bubble or a pocket of air is free of them.",
                "An air breather needs Water Breathing, by spell or otherwise. Sea folk are born with it.",
                "Roll encounters on the game's Underwater Encounter Tables. The commoner sharks are nearby, "
                "the higher their chance of coming to blood.",
            ],
        ),
    ]


def _swimmers(game: ReferenceContext) -> Table:
    measure = game.pack.measure
    rows: list[list[Cell]] = [
        [
            frame.label,
            measure(frame, "speed"),
            measure(frame, "travel_speed"),
            "none" if frame.figure("combat_divisor") == 1 else phrase("÷ {}", measure(frame, "combat_divisor")),
            phrase("DL {}", measure(frame, "thief_penalty")),
        ]
        for frame in game.pack.rows("frame")
    ]
    caption = (
        "The combat penalty divides A, P, D, RD, B, S and T. The thief penalty joins any other DL on "
        "Thievish Activities. Both hold whether swimming or walking on the bottom."
    )
    headings = ["Swimmer", "In melee", "Travelling", "Combat penalty", "Thief penalty"]
    return Table("Swimmers", headings, rows, caption, wide=True)


def _movement(game: ReferenceContext) -> Notes:
    paragraphs = [
        game.quote(
            "Encumbrance slows a swimmer as usual. On top of that, each full {} of armour (one minus to Dx) "
            "takes {} from swimming speed, and sinks the wearer as fast unless they swim upward.",
            "sinking_weight",
            "sinking_step",
        ),
        game.quote("Walking on the bottom goes at {} of the rate on land.", "walking_share"),
    ]
    return Notes("Movement", paragraphs)


def _penalty(weapon: Part) -> Text:
    if weapon.has("ineffective"):
        return "ineffective"
    attack, divisor = weapon.amount("attack_penalty"), weapon.figure("range_divisor")
    said = [
        phrase("{} to A", Measure(-attack, "%")) if attack else "",
        phrase("range ÷ {}", divisor) if divisor else "",
    ]
    return join_text(said) if attack or divisor else "none"


def _weapons(game: ReferenceContext) -> Table:
    """Weapons with the same penalty share a row."""
    names: dict[Text, list[str]] = {}
    for weapon in (*game.pack.rows("melee"), *game.pack.rows("ranged")):
        names.setdefault(_penalty(weapon), []).append(weapon.label)
    rows: list[list[Cell]] = [[", ".join(labels), penalty] for penalty, labels in names.items()]
    caption = "Take these after the combat penalty. Of all ranged and thrown weapons, only those named here work."
    return Table("Weapons", ["Weapon", "Penalty"], rows, caption)


def _equipment(game: ReferenceContext) -> Notes:
    parts = game.pack.parts
    armour = phrase(
        "Steel armour soon rusts. Bronze does not: it has ADS {}, and is {} heavier. {}",
        parts["bronze"].text("ads"),
        game.figure("bronze", "extra_weight"),
        parts["bronze"].effect,
    )
    described = (parts[key] for key in ("underwater-crossbow", "sea-folk"))
    return Notes("Armour and arms", [armour, *(phrase("{}: {}", row.label, row.effect) for row in described)])
