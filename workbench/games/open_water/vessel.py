"""A vessel holds every quantity that follows from a craft's sizes and its payload."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from math import inf
from typing import NamedTuple

from catalog.packs import Pack
from catalog.parts import Part
from workbench.games.open_water.amounts import Amount, Arithmetic, plain
from workbench.games.open_water.options import (
    LEAST_CRUISE,
    LEAST_SIZE,
    LEAST_WALL,
    BuiltOptions,
    DiverOptions,
    HardSuitOptions,
    SledOptions,
    SubOptions,
)
from workbench.games.open_water.payload import INSIDE, Payload, payload_of, place_of, rating, thrust_of
from workbench.games.open_water.structure import cabin_of, friction_area, hull_of, trim_of
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted

_LEAST_DRAG_AREA = 1e-4  # m²; a user's frame with none would have no top speed
_SPEED_ROUNDS = 9  # each gains more than a digit


class DepthLimit(NamedTuple):
    depth: float
    name: str
    source: Part | None = None


class Spec(NamedTuple):
    """These are a craft's choices as plain numbers within their bounds. A size of 0 is one that it lacks."""

    pack: Pack
    frame: Part
    payload: Payload
    depth_rating: float  # the least of all but the cabin's
    cruise: float
    dive_depth: float
    fin_thrust: float = 0
    build: str = "home-built"
    length: float = 0
    beam: float = 0
    material: Part | None = None
    shape: str = ""
    cabin_diameter: float = 0
    cabin_length: float = 0
    wall: float = 0

    @property
    def build_label(self) -> str:
        return self.build if self.build.endswith("built") else f"{self.build} build"

    @property
    def is_suit(self) -> bool:
        return not self.length

    @property
    def is_diver(self) -> bool:
        return not self.length and not self.shape


def depth_ratings(craft: Craft, parts: Iterable[Fitted]) -> list[DepthLimit]:
    """Return every limit on depth but the cabin's."""
    parts, limits = list(parts), [DepthLimit(float(craft.constant("deepest").value), "the deepest sea")]
    limits.append(DepthLimit(rating(craft.frame), f"the {craft.frame.label.lower()}", craft.frame))
    limits += [
        DepthLimit(rating(each.part), f"the {_lower(each.label)}", each.part)
        for each in parts
        if place_of(each) != INSIDE and not each.part.has("breathing")
    ]
    is_diver = type(craft.options) is DiverOptions
    if is_diver or any(each.part.has("person") and each.part.has("wet") for each in parts):
        best = max((each.part for each in parts if each.part.has("breathing")), key=rating, default=None)
        held = DepthLimit(float(craft.constant("breath_hold_depth").value), "a held breath")
        limits.append(DepthLimit(rating(best), f"the {_lower(best.label)}", best) if best else held)
    return [limit for limit in limits if limit.depth < inf]


def _lower(label: str) -> str:
    return label[:1].lower() + label[1:]


def spec_of(craft: Craft, parts: list[Fitted] | None = None) -> Spec:
    """Read the craft's choices. If `parts` are given, it has only those."""
    options, parts = DiverOptions.of(craft), craft.parts if parts is None else parts
    dive_depth = float(options.dive_depth)
    fins = (thrust_of(each.part) for each in parts if each.part.has("muscle") and not each.part.has("crank"))
    spec = Spec(
        craft.pack,
        craft.frame,
        payload_of(parts, dive_depth),
        min(limit.depth for limit in depth_ratings(craft, parts)),
        min(float(max(options.cruise, LEAST_CRUISE)), 1),
        dive_depth,
        max(fins, default=0),
        options.build if isinstance(options, BuiltOptions) else "home-built",
    )
    if isinstance(options, SledOptions):
        spec = spec._replace(length=float(max(options.length, LEAST_SIZE)), beam=float(max(options.beam, LEAST_SIZE)))
    if isinstance(options, SubOptions):
        shape, sizes = options.cabin, (options.cabin_diameter, options.cabin_length)
    elif isinstance(options, HardSuitOptions):
        shape, sizes = "suit", (craft.constant("suit_diameter").value, craft.constant("suit_length").value)
    else:
        return spec
    diameter, length = (float(max(size, LEAST_SIZE)) for size in sizes)
    material, wall = craft.rows["material"], float(max(options.wall, LEAST_WALL))
    return spec._replace(material=material, shape=shape, cabin_diameter=diameter, cabin_length=length, wall=wall)


@lru_cache(maxsize=8)
def _foams(pack: Pack) -> list[tuple[float, Part]]:
    water = pack.constants["water_density"].value
    rows = [(rating(row), row) for row in pack.rows("foam") if row.amount("density") < water]
    return sorted(rows, key=lambda pair: pair[0])


class Vessel:
    """Its amounts are of whichever kind `si` makes. Its motion is worked out only when it is asked for."""

    def __init__(self, spec: Spec, si: Arithmetic) -> None:
        self.spec, self.si, load = spec, si, spec.payload
        self.hull = hull = hull_of(si, spec.frame, spec.length, spec.beam) if spec.length else None
        self.cabin = self.trim = None
        self.depth_limit = spec.depth_rating
        mass, price = si.of(load.mass, "kg"), si.of(load.cost, "$")
        held = si.of(load.flooded_volume, "litres")
        if spec.is_suit:
            mass = mass + si["wearer_mass"]
        if spec.material:
            sizes = spec.cabin_diameter, spec.cabin_length, spec.wall
            self.cabin = cabin = cabin_of(si, spec.material, spec.shape, *sizes)
            self.depth_limit = min(self.depth_limit, si.read(cabin.safe_depth, "m"))
            mass, price, held = mass + cabin.mass, price + cabin.price, held + cabin.outer_volume
            self.built_in_volume = si["wearer_volume"] if spec.is_suit else cabin.volume * si["systems_share"]
            self.cabin_used = self.built_in_volume + si.of(load.inside_volume, "litres")
            if not spec.is_suit:
                self.systems_mass = cabin.volume * si["systems_density"]
                self.systems_price = self.systems_mass * si["systems_price"]
                mass, price = mass + self.systems_mass, price + self.systems_price
        if hull:
            mass, price, held = mass + hull.skin_mass, price + hull.skin_price, held + hull.skin_volume
        self.displaced = (held + si.of(load.outside_volume, "litres")) * si["water_density"]
        self.excess = mass - self.displaced
        if hull:
            foams = _foams(spec.pack)
            foam = next((row for depth, row in foams if depth >= self.depth_limit), foams[-1][1] if foams else None)
            self.trim = trim = trim_of(si, self.excess, foam)
            mass, price = mass + trim.mass, price + trim.price
            self.hull_used = held + trim.volume + si["rider_room"] * load.flooded_people
        self.mass, self.cost = mass, price * si[spec.build.replace("-", "_")]
        area = float(spec.frame.amount("drag_area")) + load.outside_drag + load.flooded_drag * spec.is_suit
        self._fixed_area = si.of(area, "m²") + hull.blunt_area if hull else si.of(max(area, _LEAST_DRAG_AREA), "m²")
        # A craft with nothing to feed and nothing to feed it draws no power.
        self.draw = si.of(load.draw if load.electric_drives or load.output else 0, "W")

    def drag_area(self, speed: Amount) -> Amount:
        if not self.hull:
            return self._fixed_area
        return max(self._fixed_area + friction_area(self.si, self.hull, speed), self.si.of(_LEAST_DRAG_AREA, "m²"))

    def drag(self, speed: Amount) -> Amount:
        return self.si["water_density"] / 2 * speed**2 * self.drag_area(speed)

    @property
    def has_power(self) -> bool:
        load = self.spec.payload
        return not (load.electric_drives or load.output) or self.si.of(load.output, "kW") > self.draw

    @property
    def dry_people(self) -> float:
        return self.spec.payload.dry_people + (self.spec.shape == "suit")

    @property
    def wet_people(self) -> float:
        return self.spec.payload.wet_people + self.spec.is_diver

    @property
    def on_muscle(self) -> bool:
        load = self.spec.payload
        return not load.electric_drives and bool(load.cranks or self.spec.fin_thrust or self.spec.is_diver)

    @cached_property
    def fed_share(self) -> float:
        """Return the share of the electric drives' power that the plants can feed."""
        si, load = self.si, self.spec.payload
        spare = si["feed_efficiency"] * (si.of(load.output, "kW") - self.draw)
        return min(max(float(spare / si.of(load.electric_power, "kW")), 0), 1) if load.electric_power else 0

    @cached_property
    def thrust(self) -> Amount:
        """Return the power that reaches the water."""
        si, load = self.si, self.spec.payload
        if load.electric_drives:
            return si.of(load.electric_thrust * self.fed_share, "kW")
        turned = min(self.dry_people / load.cranks, 1) if load.cranks else 0
        muscle = load.crank_thrust * turned + self.spec.fin_thrust
        return si["bare_swimming"] if self.spec.is_diver and not muscle else si.of(muscle, "kW")

    @cached_property
    def top_speed(self) -> Amount:
        """Solve drag × speed = thrust power. The drag area changes slowly with speed, so guesses converge."""
        si, spec = plain(self.spec.pack), self.spec
        quick = self if self.si is si else Vessel(spec, si)
        speed, needed = 1.0, si.of(self.si.read(self.thrust, "W"), "W")
        for _ in range(_SPEED_ROUNDS):
            speed = (2 * needed / (si["water_density"] * quick.drag_area(speed))) ** (1 / 3)
        return self.si.of(speed, "m/s")

    @cached_property
    def dry_air(self) -> Amount | None:
        if not self.dry_people:
            return None
        air = self.si.of(self.spec.payload.dry_air, "hours")
        return (air + self.cabin.volume * self.si["cabin_air"] if self.cabin else air) / self.dry_people

    @cached_property
    def breathing_rate(self) -> Amount:
        si = self.si
        return si["breathing_rate"] * (1 + float(si.of(self.spec.dive_depth, "m") / si["one_atmosphere"]))

    @cached_property
    def wet_air(self) -> Amount | None:
        si, load = self.si, self.spec.payload
        if not self.wet_people:
            return None
        return (si.of(load.set_air, "hours") + si.of(load.set_gas, "litres") / self.breathing_rate) / self.wet_people

    @cached_property
    def air(self) -> Amount | None:
        return min((each for each in (self.dry_air, self.wet_air) if each is not None), default=None)

    def power_used(self, thrust: Amount, load: Payload) -> Amount:
        """Return what the plants must give for so much thrust power from a payload's drives."""
        if not load.electric_thrust:
            return self.draw
        return self.draw + thrust * (load.electric_power / load.electric_thrust / self.si["feed_efficiency"])

    def cruise_at(self, share: float) -> "Cruise":
        si, load = self.si, self.spec.payload
        speed = self.top_speed * share
        drag = self.drag(speed)
        power = self.power_used(drag * speed, load)
        limits = {} if self.air is None else {"air": self.air}
        if power > 0 and not load.endless_plants:
            limits["energy"] = si.of(load.energy, "kWh") / power
        if self.on_muscle:
            limits["muscle"] = si["muscle_hours"]
        endurance = min(limits.values(), default=None)
        reach = None if endurance is None or load.tethers else speed * endurance
        return Cruise(speed, drag, power, limits, endurance, reach)


class Cruise(NamedTuple):
    speed: Amount
    drag: Amount
    power: Amount
    limits: dict[str, Amount]  # how long the air, the energy and the muscle last
    endurance: Amount | None
    range: Amount | None
