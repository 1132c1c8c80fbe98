"""The referee's page has Car Wars' rules of play under water."""

from catalog.display import Text, phrase, with_sign
from catalog.parts import Part
from catalog.units import Measure
from workbench.games.car_wars import sonar
from workbench.games.car_wars.weapons import inches
from workbench.model.blocks import Block, Cell, Notes, Table
from workbench.printing.reference import ReferenceContext


def reference_blocks(game: ReferenceContext) -> list[Block]:
    return [
        _frames(game),
        _sonar(game),
        _water_room(game),
        _movement(game),
        _depth_and_air(game),
        _weapons(game),
        _fittings(game),
        _communications(game),
    ]


def _inches(row: Part, column: str) -> Text:
    return inches(row.amount(column)) if column in row.figures else "–"


def _frames(game: ReferenceContext) -> Table:
    rows: list[list[Cell]] = [
        [
            frame.label,
            with_sign(frame.amount("target_front")),
            with_sign(frame.amount("target_side")),
            _inches(frame, "sonar_range"),
        ]
        for frame in game.pack.rows("frame")
    ]
    caption = "Front and side modify a shot at the craft. No sonar range is printed for sleds."
    return Table("Targets", ["Frame", "Front", "Side", "Sonar finds it at"], rows, caption)


def _sonar(game: ReferenceContext) -> Table:
    speeds = {f"at up to {share * 100}% of top speed": modifier for share, modifier in sonar.BANDS}
    fittings = {
        "periscope up": sonar.PERISCOPE_UP,
        "unarmoured EWPs, or rocket EWPs": sonar.BARE_PODS,
        "noise reduction, with sonar-proof armour": sonar.QUIET_PROPELLER,
    }
    rows: list[list[Cell]] = [
        [name[0].upper() + name[1:], with_sign(modifier)]
        for name, modifier in (speeds | sonar.CHANGES | fittings).items()
    ]
    caption = phrase(
        "Roll 1D. Sonar-proof armour hides a craft on 1–{}, if it has no other kind anywhere; noise "
        "reduction alone on 1–{}. A natural 1 always hides. A homing torpedo rolls before it fires: if the "
        "target stays hidden, the torpedo stays in its tube, and may try on a later turn.",
        game.figure("sonar-proof", "hides_on"),
        game.figure("propeller-noise-reduction", "hides_on"),
    )
    return Table("Hiding from sonar", ["The target", "Add to the die"], rows, caption)


def _water_room(game: ReferenceContext) -> Table:
    rows: list[list[Cell]] = [
        ["Going out", "Flood one space a turn, then take a turn to open the outer door."],
        ["Coming in", "Open the door, enter, shut it, then pump out one space a turn if you wish."],
        [
            "Flooded",
            game.quote(
                "Each space of water weighs {}. The sub stays up, but work out its speed and acceleration afresh.",
                "water_weight",
            ),
        ],
        [
            "Door open",
            game.quote(
                "{} more drag, beyond the usual limit. On 1–3 on 1D, a shot at that side strikes the room "
                "and its component armour.",
                "door_drag",
            ),
        ],
    ]
    return Table("The water room", [], rows)


def _movement(game: ReferenceContext) -> Notes:
    paragraphs: list[Text] = [
        "A sub has no ballast, and neither sinks nor rises: fly it like an aircraft, any way up. Take care "
        "not to ground on a turret.",
        phrase("No craft gains more than {}.", Measure(15, "mph a turn")),
        game.quote(
            "A turret, a pair of pods or a pair of arms takes {} from top speed, and all of them together {} at most.",
            "drag_step",
            "drag_cap",
        ),
    ]
    return Notes("Movement", paragraphs)


def _depth_and_air(game: ReferenceContext) -> Table:
    rows: list[list[Cell]] = [
        [f"{hull.label} hull", game.pack.measure(hull, "depth_factor")] for hull in game.pack.rows("hull")
    ]
    rows += [
        ["Sled", game.figure("1-person-sled", "rated_depth")],
        ["Diver", game.quote("{}; {} in articulated armour", "diver_depth", "armoured_diver_depth")],
    ]
    caption = phrase(
        "A sub's limit goes by the thinnest of its six faces. One game inch is {}. A sub is dry, starts at "
        "surface pressure, and holds {} of air for one person; each hookup lets one diver share it. A "
        "sled's riders are in the open, and bring their own.",
        Measure(1, "game inches").to("ft"),
        game.figure("mini-sub", "air"),
    )
    return Table("Depth and air", [], rows, caption)


def _effects(game: ReferenceContext, *ids: str) -> list[list[Cell]]:
    return [[row.label, row.effect] for row in (game.pack.parts[key] for key in ids)]


def _weapons(game: ReferenceContext) -> Table:
    rows = _effects(game, "winch", "aqua-mine", "proximity-fuse", "pin-point-targeting")
    caption = (
        "Spearguns, harpoons and turrets need no waterproofing, and take no penalty. A laser must be "
        "blue-green and waterproofed."
    )
    return Table("Weapons", [], rows, caption)


def _fittings(game: ReferenceContext) -> Table:
    ids = ("light-retractable-arm", "heavy-manipulator-arm", "improved-lighting", "retractable-periscope")
    return Table("Fittings", [], _effects(game, *ids, "diver-rails"), "Arms work slowly.")


def _communications(game: ReferenceContext) -> Table:
    rows: list[list[Cell]] = [
        [row.label, game.pack.measure(row, "radio_range"), game.pack.measure(row, "rated_depth")]
        for row in game.pack.rows("communication")
        if "radio_range" in row.figures
    ]
    caption = (
        "These are ultrasonic: an ordinary receiver cannot hear them, so anyone above needs a surface "
        "model. Radio and radar work only at the surface, or through a raised pole. Failing all that, "
        "signal by hand or lamp."
    )
    return Table("Communications", ["", "Range", "Down to"], rows, caption)
