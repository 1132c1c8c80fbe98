"""Each remedy makes one change, and then enlarges the cabin and the hull as far as that change needs."""

from bisect import bisect_right
from collections.abc import Callable
from decimal import ROUND_CEILING, Context, Decimal
from math import ceil, floor
from typing import Any

from catalog.display import Text, capitalised, join_text, phrase
from catalog.measures import write_measure
from catalog.parts import Part
from catalog.units import Measure
from workbench.analysis.search_space import bisect_first
from workbench.analysis.variants import VariantEvaluator
from workbench.games.open_water.amounts import plain
from workbench.games.open_water.options import LEAST_PART, EnergySize, HoursSize, size_options
from workbench.games.open_water.payload import FLOODED, INSIDE, rating, size_of
from workbench.games.open_water.vessel import Spec, Vessel, spec_of
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.design import LARGEST_COUNT, Address, Design
from workbench.model.fitted import Fitted
from workbench.model.problems import Remedy
from workbench.model.remedies import fit_part, fit_trait

HAIR = 1e-9  # metres; a cabin that is exactly as wide as its hull must not fail by a float's last digit
_LARGEST = 1000  # metres
_SLIMMEST = 12  # a hull that would be more beams long than this is widened instead
_ROUND_SIZES = (  # Below 10 m they have two digits, and then three.
    *(each / 100 for each in range(1, 100)),
    *(each / 10 for each in range(10, 1000)),
    *map(float, range(100, _LARGEST + 1)),
)
_LABELS = {
    "cabin_diameter": "widen the cabin to {}",
    "cabin_length": "lengthen the cabin to {}",
    "beam": "widen to {}",
    "length": "lengthen to {}",
}


def round_up(value: float, digits: int) -> float:
    return float(Context(digits, ROUND_CEILING).create_decimal(Decimal(f"{value:.12g}")))


def _resized(spec: Spec, key: str, size: Any) -> Spec:
    return spec._replace(**{key: size})


def _least(spec: Spec, key: str, is_enough: Callable[[Vessel], bool], most: float = _LARGEST) -> float | None:
    """Return the least round size, from the present one up, with which a vessel passes a test."""
    present, si = getattr(spec, key), plain(spec.pack)
    sizes = [present, *_ROUND_SIZES[bisect_right(_ROUND_SIZES, present) : bisect_right(_ROUND_SIZES, most)]]
    found = bisect_first(lambda index: is_enough(Vessel(_resized(spec, key, sizes[index]), si)), 0, len(sizes) - 1)
    return sizes[found] if found < len(sizes) else None


def _hull_holds(vessel: Vessel) -> bool:
    return bool(vessel.hull and vessel.hull_used <= vessel.hull.capacity)


def _roomy(spec: Spec) -> Spec | None:
    """Return the craft with its cabin, and then its hull, just large enough."""
    if spec.shape:
        key = "cabin_diameter" if spec.shape == "sphere" else "cabin_length"
        size = _least(spec, key, lambda each: bool(each.cabin and each.cabin_used <= each.cabin.volume))
        if size is None:
            return None
        spec = _resized(spec, key, size)
    if cabin := Vessel(spec, plain(spec.pack)).cabin:
        beam = spec.beam if cabin.width <= spec.beam + HAIR else round_up(cabin.width, 3)
        length = spec.length if cabin.length <= spec.length + HAIR else round_up(cabin.length, 3)
        spec = spec._replace(beam=beam, length=length)
    longest = max(_SLIMMEST * spec.beam, 1.25 * spec.length)
    if enough := _least(spec, "length", _hull_holds, longest):
        return spec._replace(length=enough)
    spec = spec._replace(length=max(spec.length, round_up(longest / 2, 2)))
    return spec._replace(beam=enough) if (enough := _least(spec, "beam", _hull_holds)) else None


def make_room(craft: Craft) -> Remedy | None:
    before = spec_of(craft)
    if before.is_suit:
        return _move_out_of_suit(craft)
    after, design, steps = _roomy(before), craft.design, list[Text]()
    for key, label in _LABELS.items():
        if after and (size := getattr(after, key)) != getattr(before, key):
            design = edits.set_option(design, key, write_measure(size))
            if steps and key == "beam":
                label = "widen the hull to {}"
            steps.append(phrase(label if steps else capitalised(label), Measure(size, "m")))
    return (
        Remedy(join_text([join_text(steps[:-1]), steps[-1]] if steps[1:] else steps, " and "), design)
        if steps
        else None
    )


def _craft_of(craft: Craft, design: Design) -> Craft:
    return VariantEvaluator(design, craft.pack).trial({}).craft


def _is_overfull(craft: Craft) -> bool:
    vessel = Vessel(spec_of(craft), plain(craft.pack))
    return bool(vessel.cabin and vessel.cabin_used > vessel.cabin.volume)


def _move_out_of_suit(craft: Craft) -> Remedy | None:
    """A suit cannot grow, so its bulkiest parts go outside it, or come off if they must stay dry."""
    inside = [each for each in craft.parts if each.at == INSIDE]
    inside.sort(key=lambda each: (len(craft.rules.places(each.part)) > 1, _litres(each)), reverse=True)
    design, steps, removed = craft.design, list[str](), list[Address]()
    for fitted in inside:
        if not _is_overfull(_craft_of(craft, edits.remove(design, *removed))):
            break
        if wet := [place for place in craft.rules.places(fitted.part) if place != INSIDE]:
            design = edits.set_entry(design, fitted.address, at=wet[0])
            steps.append(f"move {fitted.label} out of the suit")
        else:
            removed.append(fitted.address)
            steps.append(f"remove {fitted.label}")
    return Remedy(capitalised(" and ".join(steps)), edits.remove(design, *removed)) if steps else None


def _litres(fitted: Fitted) -> float:
    return float(fitted.part.amount("volume")) * fitted.count * size_of(fitted)


def with_room(craft: Craft, change: Callable[[], Remedy | None]) -> Remedy | None:
    if not (first := change()):
        return None
    room = make_room(_craft_of(craft, first.design))
    if not room:
        return first
    design = edits.replaced(room.design, custom_parts=craft.design.custom_parts)
    return Remedy(phrase("{}, and make room", first.label), design)


def more_power(craft: Craft) -> Remedy | None:
    """Enlarge a store, or fit one, until it feeds the drives in full."""
    load = spec_of(craft).payload
    lacking = load.draw / 1000 + load.electric_power / float(craft.constant("feed_efficiency").value) - load.output
    stores = [row for row in craft.pack.rows("plant") if _is_store(row) and craft.rules.places(row)]
    # A store that gives little power for its size would have to be enormous.
    usual = max((row.amount("output") for row in stores), default=0) / 4
    fitted = next((each for each in craft.parts if _is_store(each.part) and each.part.amount("output") >= usual), None)
    if fitted:
        size = round_up(size_of(fitted) + lacking / float(fitted.part.amount("output")) / fitted.count + 0.001, 2)
        label = phrase("Enlarge {} to {}", fitted.label, Measure(size, "kWh"))
        return Remedy(label, edits.set_entry_option(craft.design, fitted.address, "energy", write_measure(size)))
    if not (store := next((row for row in stores if row.amount("output") >= usual), None)):
        return None
    size = round_up(max(lacking / float(store.amount("output")) + 0.001, float(LEAST_PART)), 2)
    design, address = edits.fit(craft, store)
    at = FLOODED if FLOODED in craft.rules.places(store) else None
    design = edits.set_entry(design, address, at=at, options={"energy": write_measure(size)})
    return Remedy(phrase("Fit {} of {}", store.label, Measure(size, "kWh")), design)


def _is_store(part: Part) -> bool:
    return size_options(part) is EnergySize and bool(part.amount("output"))


def fit_pilot(craft: Craft) -> Remedy | None:
    """A craft with nobody aboard that is drawn as a drone gets a pilot that is no person."""
    pilots = [row for row in craft.pack.rows("crew") if row.has("pilot") and not row.has("person")]
    if craft.frame.text("look") == "drone" and pilots:
        return fit_part(craft, pilots[0])
    return fit_trait(craft, "pilot")


def more_air(craft: Craft) -> Remedy | None:
    vessel = Vessel(spec_of(craft), plain(craft.pack))
    rows = [row for row in craft.pack.rows("air") if craft.rules.places(row)]
    if vessel.wet_air is None or vessel.wet_air > vessel.air:
        return fit_part(craft, next((row for row in rows if size_options(row) is HoursSize), None))
    sets = [row for row in rows if row.has("breathing") and rating(row) >= vessel.spec.dive_depth]
    hour = vessel.si.read(vessel.breathing_rate, "litres an hour")
    if not (best := next((row for row in sets if row.amount("gas") >= hour or row.amount("person_hours")), None)):
        return None
    design, address = edits.fit(craft, best)
    count = min(design.entry(address).count + ceil(vessel.wet_people) - 1, LARGEST_COUNT)
    return Remedy(f"Fit {best.label} for each diver", edits.set_entry(design, address, count=count))


def replace_misfit(craft: Craft, fitted: Fitted) -> Remedy:
    """Move a part to a place that it may have, swap it for its like, or else remove it."""
    design, address, part = craft.design, fitted.address, fitted.part
    if places := craft.rules.places(part):
        return Remedy(f"Move {fitted.label} {places[0]}", edits.set_entry(design, address, at=places[0]))
    for row in craft.pack.rows(part.category):
        alike = row.has("person") if part.has("person") else part.category in ("air", "drive")
        if alike and craft.rules.places(row):
            swapped = edits.set_entry(edits.swap(craft, address, row), address, at=None)
            return Remedy(f"Swap {fitted.label} for {row.label}", swapped)
    return Remedy(f"Remove {fitted.label}", edits.remove(design, address))


def lighten(craft: Craft, kilograms: float) -> Remedy | None:
    """Thin a suit's wall or shrink its heaviest part by so much, or else remove that part."""
    density = float(craft.constant("water_density").value) / 1000
    is_diver = spec_of(craft).is_diver

    def burden(fitted: Fitted) -> float:
        floated = 0 if fitted.at == INSIDE or is_diver else _litres(fitted) * density
        return float(fitted.part.amount("weight")) * fitted.count * size_of(fitted) - floated

    heaviest, vessel = max(craft.parts, key=burden, default=None), Vessel(spec_of(craft), plain(craft.pack))
    if vessel.cabin and vessel.cabin.mass > max(burden(heaviest) if heaviest else 0, kilograms):
        for wall in range(min(ceil(vessel.spec.wall) - 1, _LARGEST), 0, -1):
            if Vessel(vessel.spec._replace(wall=wall), vessel.si).excess <= vessel.excess - kilograms:
                label = phrase("Thin the wall to {}", Measure(wall, "mm"))
                return Remedy(label, edits.set_option(craft.design, "wall", wall))
    if not heaviest or burden(heaviest) <= 0:
        return None
    kept, key = 1 - kilograms / burden(heaviest), heaviest.options.size_key
    if key and (size := floor(size_of(heaviest) * kept * 10) / 10) >= LEAST_PART:
        design = edits.set_entry_option(craft.design, heaviest.address, key, write_measure(size))
        return Remedy(f"Make {heaviest.label} smaller", design)
    return Remedy(f"Remove {heaviest.label}", edits.remove(craft.design, heaviest.address))
