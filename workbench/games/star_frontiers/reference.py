"""The referee's page has Star Frontiers' rules of play under water."""

from catalog.display import Text, join_text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.star_frontiers.ladder import bends
from workbench.games.star_frontiers.sheet import SKILLS
from workbench.games.star_frontiers.suit import rows_having
from workbench.model.blocks import Block, Cell, Notes, Table
from workbench.model.report import Report
from workbench.printing.reference import ReferenceContext


def reference_blocks(game: ReferenceContext) -> list[Block]:
    diver = game.sample("artificial-gill-suit", "jet-fins", "jet-scooter", "exoskeleton")
    return [
        _movement(diver),
        _water(),
        _depth(game),
        bends(diver.craft),
        _breath(game),
        _characters(game),
        _to_hit(game),
        _weapons(game),
        _submarine(game),
    ]


def _water() -> Notes:
    text = phrase(
        "A current runs at {} to {}, which a swimmer may ride. Silt, plankton, shoals, depth and poor light "
        "all shorten sight, as the referee sees fit.",
        Measure(1, "m a turn"),
        Measure(12, "m a turn"),
    )
    return Notes("Currents and murk", [text])


def _depth(game: ReferenceContext) -> Table:
    rows: list[list[Cell]] = [
        [
            "Suit fails",
            game.quote(
                "{} a step each {}, +{} for each earlier check. Gear too.",
                "malfunction_step",
                "malfunction_period",
                "malfunction_rise",
            ),
        ],
        [
            "Pressure",
            phrase(
                "{} A Dralasite's steps start {} deeper.",
                game.quote("{} a step each minute.", "pressure_step"),
                game.figure("dralasite", "pressure_margin"),
            ),
        ],
        [
            "Narcosis",
            game.quote(
                "Humans and Yazirians: {} a step each {}. 5 minutes of visions, which a Logic check dispels.",
                "narcosis_step",
                "narcosis_period",
            ),
        ],
        ["Sub leaks", game.quote("{} a step each {}.", "leak_step", "leak_period")],
    ]
    caption = phrase(
        "A suit is safe to {}, the sub to {}. A step is each {} beyond. Each tenth of a gravity over 1 takes "
        "{} from the limit; each tenth under adds as much.",
        game.figure("artificial-gill-suit", "rated_depth"),
        game.figure("explorer-submarine", "rated_depth"),
        game.quote("{}", "depth_step"),
        Measure(game.pack.constants["gravity_depth"].value / 10, "m"),
    )
    return Table("Too deep", [], rows, caption)


def _breath(game: ReferenceContext) -> Notes:
    paragraphs = [
        game.quote(
            "If the suit fails, breath lasts Stamina ÷ {} turns; drowning then does 2d10 a turn. Rising {} "
            "is safe. A chamber takes a minute for each metre of the deepest point. Dralasites never get "
            "the bends.",
            "stamina_a_turn",
            "safe_ascent",
        )
    ]
    return Notes("Breath and ascent", paragraphs)


def _characters(game: ReferenceContext) -> Notes:
    skills = (phrase("{} {}", game.pack.constants[key].label, game.quote("{}", key)) for key in SKILLS)
    paragraphs: list[Text] = [
        game.quote(
            "Dexterity and Reaction Speed −{}; Strength −{} for punching; none falls below {}.",
            "agility_loss",
            "punch_loss",
            "least_score",
        ),
        phrase(
            "{}. Other Medical skills fail. Demolitions and Technician need underwater timers and tools.",
            join_text(skills),
        ),
        join_text((phrase("{}: {}", race.label, race.effect) for race in game.pack.rows("race") if race.effect), " "),
    ]
    return Notes("Characters", paragraphs)


def _modifier(row: Part, column: str) -> Text:
    return with_sign(row.amount(column)) if column in row.figures else "–"


def _to_hit(game: ReferenceContext) -> Table:
    parts, constants = game.pack.parts, game.pack.constants
    dodging = phrase("{} (Yazirian {})", *(_modifier(parts[race], "dodge") for race in ("human", "yazirian")))
    rows: list[list[Cell]] = [
        ["Swimming", with_sign(constants["swimming_target"].value), "–"],
        ["Dodging", dodging, "–"],
    ]
    rows += [
        [row.label, _modifier(row, "to_be_hit"), _modifier(row, "to_hit")]
        for row in game.pack.rows("drive")
        if row.figures.keys() & {"to_be_hit", "to_hit"}
    ]
    rows.append(["From above", "–", with_sign(constants["from_above"].value)])
    return Table("To hit", ["", "Target", "Attacker"], rows)


def _weapons(game: ReferenceContext) -> Notes:
    paragraphs: list[Text] = [
        "Lasers, electrical weapons, infrared and freeze fields do not work. Sonic guns have twice the "
        "range, and disruptors twice the damage; no sonic weapon surprises. An unbraced, hard-kicking gun "
        "may use the weightless combat rules.",
        "In melee only sharp weapons serve, at half damage. Punches do nothing, and add nothing to an "
        "unpowered weapon.",
        game.quote(
            "Grenades are launched, or dropped to sink {}; an alert target may swim clear. They fail in air. "
            "Other adapted weapons and screens work on land too.",
            "grenade_sink",
        ),
        phrase(
            "Suit: {} It is ruined as armour after {}. A screen may be worn.",
            game.pack.parts["artificial-gill-suit"].effect,
            game.figure("artificial-gill-suit", "absorbs"),
        ),
    ]
    return Notes("Weapons", paragraphs)


def _submarine(game: ReferenceContext) -> Notes:
    text = phrase(
        "{} in one area opens a leak, which fills it in 10 minutes; a Technician can mend it at the "
        "surface. Suiting up meanwhile is awkward. For hits, adapt the Vehicle Damage Table. Larger or "
        "armed subs come only from a government, or illegally.",
        game.figure("explorer-submarine", "leaks_at"),
    )
    return Notes("The submarine", [text])


def _movement(report: Report) -> Table:
    craft = report.craft

    def figure(key: str) -> Measure:
        return craft.constant(key).measure

    swimming = report.stats["top_speed"].explain().steps[0].value
    gear = rows_having(craft, "propels", "speed")
    rows: list[list[Cell]] = [[row.label, craft.pack.measure(row, "speed")] for row in gear]
    rows += [
        ["Swimming", phrase("{}; {} on a journey", swimming, figure("travel_speed"))],
        ["Seaweed", phrase("{}, or risk tangling", figure("seaweed_speed"))],
        ["Coral", phrase("{}, or 10% a turn of 1d10", figure("coral_speed"))],
        ["Sight", phrase("{} by day, down to {}; {} by night", *map(figure, ("sight", "sight_depth", "night_sight")))],
    ]
    caption = phrase(
        "After an hour, swimming costs 5 Stamina each 30 minutes. Tangling mounts by 10% a turn, is checked "
        "each third turn, and holds for 1d10 turns (1d5 with a blade). The suit absorbs half of a coral cut. "
        "Currents run down to {}. To leave one, roll Strength less 2 for each metre a turn of its speed, "
        "once in 5 minutes; rest 30 minutes after Stamina ÷ 5 tries. Blood may draw predators.",
        figure("current_depth"),
    )
    return Table("Movement and sight", [], rows, caption)
