"""These are the places where a part may go, on a hull or on a suit."""

from functools import lru_cache

from catalog.parts import Part
from workbench.games.battletech.options import SupportOptions
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted

BODY, TURRET = "body", "turret"
FACES = ("front", "left", "right", "rear", TURRET)
LARGE_FACES = ("front", "front left", "front right", "rear left", "rear right", "rear", TURRET)
SUPPORT_FACES = (*FACES[:3], *LARGE_FACES[1:])
ARMS = ("left arm", "right arm")
SUIT_LOCATIONS = (BODY, *ARMS)
WEAPON_CATEGORIES = ("weapon", "small-arm")
TRANSPORT_TRAITS = frozenset(("bay", "troop-space", "seat", "berth"))


@lru_cache(maxsize=1024)
def hull_places(part: Part, faces: tuple[str, ...]) -> tuple[str, ...]:
    """Return the places for a part among these faces and the body, or none if it is always in the body."""
    if named := [word.strip().lower() for word in part.text("places").split(",") if word.strip()]:
        # A row that says "left" means both left faces of a large hull.
        places = tuple(place for place in (BODY, *faces) if place in named or place.split()[-1] in named)
        return () if places == (BODY,) else places
    if part.category in WEAPON_CATEGORIES:
        return faces
    return (BODY, *faces) if part.category == "equipment" and not is_transporter(part) else ()


def is_transporter(part: Part) -> bool:
    """MegaMek lists bays, seats and quarters apart from items. A user's sized row is a cargo bay to it."""
    return not TRANSPORT_TRAITS.isdisjoint(part.traits) or ("sized" in part.traits and not part.text("megamek"))


def location(craft: Craft, fitted: Fitted) -> str:
    """Return where a part is counted. One that has no places is in the body, wherever the design puts it."""
    return (fitted.where if not fitted.counted or craft.rules.places(fitted.part) else "") or BODY


def hull_size(craft: Craft) -> str:
    """Return whether a support hull is "small", "medium" or "large". A combat hull counts as medium."""
    if not isinstance(craft.options, SupportOptions):
        return "medium"
    if craft.options.tonnage < craft.constant("least_medium").value:
        return "small"
    return "large" if craft.options.tonnage > craft.constant("most_medium").value else "medium"


def hull_faces(craft: Craft) -> tuple[str, ...]:
    """Return the faces that a hull of this size has, and the turret."""
    return LARGE_FACES if hull_size(craft) == "large" else FACES
