"""A scale model gives a drawing the true sizes of a craft, in metres and cubic metres."""

from typing import NamedTuple

from workbench.model.design import Address


class Fill(NamedTuple):
    """Parts of one kind fill this much room. The look, the count and the address are those of the largest."""

    name: str
    volume: float
    look: str = ""
    number: int = 1
    address: Address = ()


class ScaleModel(NamedTuple):
    length: float
    beam: float
    cabin_width: float  # outside its wall
    cabin_length: float
    wall: float
    is_clear: bool  # whether the wall can be seen through
    cabin_room: float
    hull_room: float  # apart from the cabin
    foam: float
    ballast: float
    inside: tuple[Fill, ...]  # from aft to fore
    flooded: tuple[Fill, ...]
    outside: tuple[Fill, ...]
