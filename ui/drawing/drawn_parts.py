"""A craft's parts are grouped for drawing by look and face, with no more of each than can be told apart."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ui.drawing.view import face_of
from workbench.model.design import Address
from workbench.model.fitted import Fitted
from workbench.model.report import Report

MOUNTS = ("turret", "cupola", "sponson", "pod", "rack")
WEAPONS = ("mine", "charge", "torpedo", "harpoon", "gun", "laser")
MODULE = "module"  # the look of a part that has none

# Each look has a place that it takes if it is at no face, and a limit on how many are drawn in one place.
_LOOKS = {
    **dict.fromkeys(("turret", "cupola", "periscope", "mast"), ("top", 2)),
    **dict.fromkeys(("pod", "rack", "arm", "door", "winch", "sonar"), ("under", 2)),
    **dict.fromkeys(("gun", "harpoon", "laser"), ("front", 3)),
    **dict.fromkeys(("mine", "charge"), ("back", 3)),
    **dict.fromkeys(("propeller", "jet"), ("frame", 2)),
    **dict.fromkeys(("shroud", "foils", "rails", "cage"), ("frame", 1)),
    **dict.fromkeys(("plant", "water-room", "magazine"), ("inside", 2)),
    **dict.fromkeys(("cargo", "tank"), ("inside", 4)),
    "sponson": ("right", 2),
    "torpedo": ("front", 6),
    "light": ("under", 2),
    "person": ("inside", 6),
    MODULE: ("inside", 6),
}
_FACES = frozenset(("front", "back", "left", "right", "top", "under"))
_MOST_HELD = 6


class DrawnPart(NamedTuple):
    look: str
    address: Address = ()
    bulk: float = 0  # in spaces, where the game has them
    retracts: bool = False
    holds: Sequence["DrawnPart"] = ()
    tally: int = 0  # on the last drawn of its kind, if some are left out: how many there are


DrawnParts = defaultdict[str, list[DrawnPart]]


def drawn_parts_of(report: Report) -> DrawnParts:
    """Group the parts to draw by place: a face, "inside", or "frame" for what has one spot on any hull."""
    placed: defaultdict[str, list[Fitted]] = defaultdict(list)
    for fitted in report.craft.parts:
        if not fitted.holder and not report.drawing_hints.stowed:
            placed[_place(_look(fitted), fitted.at)].append(fitted)
    pieces: DrawnParts = defaultdict(list, {place: _copies(parts) for place, parts in placed.items()})
    if "turret" in pieces or "turret" in report.craft.armour:
        pieces["top"].append(DrawnPart("turret", bulk=3, holds=pieces.pop("turret", [])[:_MOST_HELD]))
    if report.drawing_hints.stowed:
        pieces["inside"] += [DrawnPart("cargo", fitted.address) for fitted in report.craft.parts[:_MOST_HELD]]
    for look in report.drawing_hints.built_in:
        if look in _LOOKS:
            pieces[_LOOKS[look][0]].insert(0, DrawnPart(look))
    return pieces


def _look(fitted: Fitted) -> str:
    look = fitted.part.text("look")
    return look if look in _LOOKS else MODULE


@lru_cache(maxsize=256)
def _place(look: str, at: str | None) -> str:
    # A face such as "front left" is drawn as the side that it is on.
    face, usual = face_of((at or "").rpartition(" ")[2]), _LOOKS[look][0]
    if look in MOUNTS:
        return face if face in _FACES - {"front", "back"} else usual
    return face if usual in _FACES and (face in _FACES or face == "turret") else usual


def _copies(parts: Iterable[Fitted]) -> list[DrawnPart]:
    by_look: defaultdict[str, list[Fitted]] = defaultdict(list)
    for fitted in parts:
        by_look[_look(fitted)].append(fitted)
    pieces = []
    for look, alike in by_look.items():
        most = _LOOKS[look][1]
        shown = alike[:most]
        spare = most - len(shown)  # each entry is drawn once before any is drawn twice
        for fitted in shown:
            extra = min(fitted.entry.count - 1, spare)
            spare -= extra
            pieces += [_piece(look, fitted)] * (1 + extra)
        total = sum(fitted.entry.count for fitted in alike)
        if total > most and look != MODULE:
            pieces[-1] = pieces[-1]._replace(tally=total)
    return pieces


def _piece(look: str, fitted: Fitted) -> DrawnPart:
    figures = fitted.part.figures
    bulk = vars(fitted.options).get("spaces") or figures.get("capacity") or figures.get("spaces", 0)
    holds = _copies(fitted.holds)[:_MOST_HELD] if fitted.holds else ()
    return DrawnPart(look, fitted.address, float(bulk), fitted.has("retracts"), holds)
