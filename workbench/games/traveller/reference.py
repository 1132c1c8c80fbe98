"""The referee's page has the Traveller adventure's sea events and combat."""

from catalog.display import Text, join_text, phrase
from catalog.units import Measure
from workbench.games.traveller import combat
from workbench.model.blocks import Block, Cell, Notes, Table, Titled
from workbench.printing.reference import ReferenceContext


def reference_blocks(game: ReferenceContext) -> list[Block]:
    craft = game.sample("adventure-minisub").craft
    hits = combat.hit_table(craft)
    # The breakdown rolls and the boxes are for the record sheet.
    kept = (0, 2, 3)
    rows = [[row[n] for n in kept] for row in hits.rows]
    caption = "A microtorpedo must also make its roll on 2D6 to do damage. Any other torpedo does it at once."
    return [
        _events(game),
        _gunniskate(),
        _combat(game),
        Table(hits.title, [hits.headings[n] for n in kept], rows, caption),
    ]


def _events(game: ReferenceContext) -> Table:
    events: dict[str, Text] = {
        "Gunniskate": "A huge grazing flatfish, described below.",
        "Turbulence": phrase(
            "Roll 9+ to regain control. After each failure, 8+ means a hit on the sub; add 4 at {} or near "
            "the sea floor.",
            Measure(300, "m"),
        ),
        "Breakdown": "Roll a hit location, and pick something there. It may go unnoticed until it is needed.",
        "False echo": "Sonar shows a contact 1D6 hexes off. It fades, and nothing is there.",
        "Weed trawler": "An honest one. A sub at or near the surface must dive.",
        "Another minisub": "Roll its crew as random persons (Book 3). If they talk, roll for a rumour.",
        "Sandy water": phrase("For 1D6 hexes, sight ends at about {}.", Measure(100, "m")),
        "Weed forest": "Roll 8+ or be caught. Cutting free takes 4D6 man-hours. Every 6 hours, 9+ brings an "
        "animal: choose a maritime table in Supplement 2, and roll an event there too.",
        "Seaquake": "On 8+ the sub takes 1D3 hits, and everyone aboard 1D6 damage.",
        "Shoal": "Only near the sea floor. Roll 8+ or take 1D6 hits.",
        "Pirates": "They demand the sub under threat of deadly torpedoes, or get aboard by feigning distress "
        "or offering a visit.",
    }
    rows: list[list[Cell]] = [[Titled(roll, ""), Titled(*event)] for roll, event in enumerate(events.items(), start=2)]
    caption = game.quote(
        "For each hex ({}) entered, 10+ on 2D6 brings an event. Roll each hit for its location. At a "
        "settlement, 8+ finds a rumour.",
        "hex",
    )
    return Table("Sea events", ["2D6", "Event"], rows, caption)


def _gunniskate() -> Table:
    rows: list[list[Cell]] = [[Measure(36_000, "kg"), "38/14", "Thrasher, 8D+8", "A10 F8 S3"]]
    caption = "It means no harm. If attacked, it fights back on 5+ on 2D6."
    return Table("Gunniskate", ["Weight", "Hits", "Weapon", "Behaviour"], rows, caption)


def _combat(game: ReferenceContext) -> Notes:
    torpedoes = [row for row in game.pack.rows("weapon") if row.figure("swimmer_dice")]
    damage = join_text((phrase("{} {}D6", row.label.lower(), row.amount("swimmer_dice")) for row in torpedoes), "; ")
    paragraphs = [
        game.quote(
            "Fight as in space, with torpedoes as missiles. To hit is {}+ on 2D6: add the gunner's Gunnery, "
            "and take off the target's Submersible skill. Pirate torpedoes are illegal.",
            "to_hit",
        ),
        phrase("Damage to a swimmer: {}.", damage),
        game.quote(
            "A repair succeeds on {}+, adding skill. It takes 2D6 minutes and {} more, less skill.",
            "repair_roll",
            "repair_time",
        ),
    ]
    return Notes("Combat", paragraphs)
