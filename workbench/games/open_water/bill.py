"""The bill has a line for each part, and for the structure and the trim that the rules add."""

from catalog.display import Text, phrase
from catalog.parts import Part
from catalog.units import Measure, Real
from workbench.games.open_water.amounts import Amount
from workbench.games.open_water.payload import billed_figures, size_of
from workbench.games.open_water.vessel import Vessel
from workbench.model.bill import BillLine
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause

_UNITS = {"cost": "$", "weight": "kg", "volume": "litres"}


def bill(craft: Craft, vessel: Vessel) -> list[BillLine]:
    lines = [*map(_part_line, craft.parts), *_structure_lines(craft, vessel)]
    build = craft.constant(vessel.spec.build.replace("-", "_"))
    if build.value != 1:
        added = vessel.si.read(vessel.cost, "$") * (1 - 1 / float(build.value))
        detail = phrase("brings the other lines' prices to × {}", build.value)
        name = vessel.spec.build_label.capitalize()
        lines.append(BillLine(name, {"cost": added}, [build], detail, Cause("option", "build")))
    return lines


def _part_line(fitted: Fitted) -> BillLine:
    times, (cost, weight, volume) = fitted.count * size_of(fitted), billed_figures(fitted.part)
    amounts: dict[str, Real | None] = {"cost": cost * times, "weight": weight * times, "volume": volume * times}
    return BillLine(fitted.label, amounts, [fitted.part], "", fitted.cause, fitted)


def _structure_lines(craft: Craft, vessel: Vessel) -> list[BillLine]:
    spec, lines = vessel.spec, []

    def add(name: str, row: Part, detail: Text, cause: Cause, **amounts: Amount) -> None:
        read: dict[str, Real | None] = {key: vessel.si.read(each, _UNITS[key]) for key, each in amounts.items()}
        lines.append(BillLine(name, read, [row], detail, cause))

    if spec.is_suit:
        add("Wearer", spec.frame, "", Cause("frame"), weight=vessel.si["wearer_mass"])
    if (cabin := vessel.cabin) and spec.material:
        name = f"{spec.material.label} {'suit' if spec.is_suit else 'cabin'}"
        detail = phrase("a wall of {}, with its hatch and frames", Measure(spec.wall, "mm"))
        add(name, spec.material, detail, Cause("option", "wall"), cost=cabin.price, weight=cabin.mass)
    if cabin and not spec.is_suit:
        amounts = {"cost": vessel.systems_price, "weight": vessel.systems_mass, "volume": vessel.built_in_volume}
        add("Systems", spec.frame, "pumps, wiring and controls", Cause("option", "cabin_diameter"), **amounts)
    if hull := vessel.hull:
        amounts = {"cost": hull.skin_price, "weight": hull.skin_mass, "volume": hull.skin_volume}
        add(spec.frame.label, spec.frame, "its skin, fins and tanks", Cause("option", "length"), **amounts)
    if trim := vessel.trim:
        name, key = (trim.foam.label, "foam") if trim.foam else ("Lead ballast", "ballast")
        amounts = {"cost": trim.price, "weight": trim.mass, "volume": trim.volume}
        add(name, trim.foam or spec.frame, "so that the craft floats level", Cause("stat", key), **amounts)
    return lines
