"""A sizer finds the cheapest sizes that meet some limits, for one material and one kind of energy store.

The wall is the thinnest that is deep enough. The drive and the store follow from the speed and the range. That
leaves the hull's length, or a suit's wall, and the speed, each of which is found by a golden-section search.
"""

from collections.abc import Callable
from math import exp, inf, log
from typing import NamedTuple

from catalog.parts import Part
from workbench.games.open_water.amounts import plain
from workbench.games.open_water.options import LEAST_PART, LEAST_WALL
from workbench.games.open_water.payload import Payload
from workbench.games.open_water.remedies import round_up
from workbench.games.open_water.structure import cabin_of
from workbench.games.open_water.vessel import Spec, Vessel

MOST_BEAMS = 200  # the longest hull that is tried, in beams
_MOST_WALL = 2000  # mm
_DIGITS = 4
_MARGIN = 1.002  # covers what rounding one size up does to the others
_PRECISION = 0.002
_GOLDEN = (5**0.5 - 1) / 2
_LEAST_PART = float(LEAST_PART)


class Wanted(NamedTuple):
    """These are the least speed, depth, range and wall, in SI units but for the wall's millimetres."""

    speed: float = 0
    depth: float = 0
    range: float = 0
    wall: float = 0


class Sized(NamedTuple):
    """A drive or a store is sized in units, each of which adds this payload."""

    part: Part
    place: str
    each: Payload


class Plan(NamedTuple):
    shortfall: float  # 0 if it is legal and meets the limits
    cost: float
    spec: Spec
    power: float = 0
    energy: float = 0

    @property
    def rank(self) -> tuple[float, float]:
        return self.shortfall, self.cost


def _minimum(plan_at: Callable[[float], Plan], low: float, high: float, precision: float) -> Plan:
    """Search a span in equal ratios, trusting that plans get better towards one place in it."""
    best, start, end = plan_at(low), log(low), log(max(low, high))
    if not best.shortfall and plan_at(min(low * 1.01, high)).rank >= best.rank:
        return best
    left, right = end - _GOLDEN * (end - start), start + _GOLDEN * (end - start)
    first, second = plan_at(exp(left)), plan_at(exp(right))
    while end - start > precision:
        if first.rank <= second.rank:
            end, right, second = right, left, first
            first = plan_at(exp(left := end - _GOLDEN * (end - start)))
        else:
            start, left, first = left, right, second
            second = plan_at(exp(right := start + _GOLDEN * (end - start)))
    return min(best, first, second, key=lambda plan: plan.rank)


def least_wall(spec: Spec, wanted: Wanted) -> float | None:
    """Return the thinnest wall that is safe at the depth, or None if there is none."""
    if not spec.material:
        return 0
    si, material = plain(spec.pack), spec.material

    def is_safe(wall: float) -> bool:
        cabin = cabin_of(si, material, spec.shape, spec.cabin_diameter, spec.cabin_length, wall)
        return bool(cabin.safe_depth >= wanted.depth)

    low, high = max(wanted.wall, float(LEAST_WALL)), float(_MOST_WALL)
    if is_safe(low):
        return low
    if low > high or not is_safe(high):
        return None
    while high / low > 1.0005:
        middle = (low * high) ** 0.5
        low, high = (low, middle) if is_safe(middle) else (middle, high)
    return round_up(high, _DIGITS)


class Sizer:
    def __init__(self, spec: Spec, drive: Sized | None, store: Sized | None, wanted: Wanted) -> None:
        """The `spec` has its material and its least wall, and every part but for the sizes that are sought."""
        self.spec, self.drive, self.store, self.wanted = spec, drive, store, wanted
        self.si = plain(spec.pack)
        self.bare = Vessel(spec, self.si)

    def is_hopeless(self, most_cost: float) -> bool:
        """Say whether the cabin alone is too wide, or costs too much with the payload."""
        spec, bare = self.spec, self.bare
        if not bare.cabin:
            return False
        least = (spec.payload.cost + bare.cabin.price) * self.si[spec.build.replace("-", "_")]
        return bool(least > most_cost or (bare.hull and bare.cabin.width > spec.beam))

    def cheapest(self) -> Plan:
        spec, cabin = self.spec, self.bare.cabin
        if spec.is_suit:
            return _minimum(
                lambda wall: self._at(spec._replace(wall=round_up(wall, _DIGITS))), spec.wall, 200, _PRECISION
            )
        shortest = cabin.length if cabin else spec.beam
        longest = max(MOST_BEAMS * spec.beam, spec.length, shortest)

        def at_length(length: float) -> Plan:
            return self._at(spec._replace(length=round_up(length, _DIGITS)))

        return _minimum(at_length, shortest, longest, _PRECISION)

    def _at(self, spec: Spec) -> Plan:
        bare, wanted = Vessel(spec, self.si), self.wanted
        slowest = wanted.speed
        if wanted.range and bare.air:
            slowest = max(slowest, _MARGIN * wanted.range / bare.air / spec.cruise)
        if not (wanted.range and self.store and self.drive):
            return self._plan(bare, slowest)
        # Where lights and crew draw more than the drive does, going faster makes a smaller store do.
        slowest = max(slowest, 0.05)
        if self._energy_for_range(bare, slowest * 1.02) >= self._energy_for_range(bare, slowest):
            return self._plan(bare, slowest)
        fastest = 2 * slowest
        while self._energy_for_range(bare, fastest) < self._energy_for_range(bare, fastest / 2):
            fastest *= 2
        return _minimum(lambda speed: self._plan(bare, speed), slowest, fastest, 25 * _PRECISION)

    def _power(self, bare: Vessel, speed: float) -> tuple[float, Payload]:
        """Return the drive's size for a top speed, and the payload with it."""
        load = bare.spec.payload
        if not self.drive:
            return 0, load
        lacking = bare.drag(speed) * speed / 1000 - load.electric_thrust
        power = round_up(max(lacking / self.drive.each.electric_thrust, _LEAST_PART), _DIGITS)
        return power, load.plus(self.drive.each, power)

    def _energy_for_range(self, bare: Vessel, speed: float) -> float:
        """Return the kWh that the range takes, in a craft of this top speed."""
        cruise = speed * bare.spec.cruise
        used = bare.power_used(bare.drag(cruise) * cruise, self._power(bare, speed)[1])
        return self.si.read(used * self.wanted.range / cruise, "kWh") * _MARGIN

    def _plan(self, bare: Vessel, speed: float) -> Plan:
        si, wanted, energy = self.si, self.wanted, 0.0
        power, load = self._power(bare, speed)
        if self.store:
            each, output = self.store.each, si.read(bare.power_used(bare.drag(speed) * speed, load), "kW")
            energy = (max(output, load.draw / 1000) * _MARGIN - load.output) / each.output
            if wanted.range and speed and not load.endless_plants:
                energy = max(energy, (self._energy_for_range(bare, speed) - load.energy) / each.energy)
            energy = round_up(max(energy, _LEAST_PART), _DIGITS)
            load = load.plus(each, energy)
        vessel = Vessel(bare.spec._replace(payload=load), si)
        return Plan(self._shortfall(vessel), vessel.cost, vessel.spec, power, energy)

    def _shortfall(self, vessel: Vessel) -> float:
        """Add up how far a vessel is from being legal and meeting the limits, as ratios."""
        wanted, over = self.wanted, [0.0 if vessel.has_power else 1.0]
        if vessel.cabin:
            over.append(vessel.cabin_used / vessel.cabin.volume - 1)
        if vessel.hull:
            over.append(vessel.hull_used / vessel.hull.capacity - 1 if vessel.hull.capacity else inf)
        else:
            over.append(abs(vessel.excess) / self.si["suit_trim"] - 1)
        if not (self.drive and self.store):  # with both, the sizes were made to meet the limits
            reach = vessel.cruise_at(vessel.spec.cruise).range if wanted.range else None
            over.append(wanted.speed - vessel.top_speed)
            over.append(0 if reach is None else 1 - reach / wanted.range)
        return sum(each for each in over if each > 0)
