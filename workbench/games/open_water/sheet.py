"""An Open Water record sheet says how far and how long the craft goes at each speed, and what can run out."""

from dataclasses import replace
from math import ceil, floor, inf, log10

from catalog.display import Text, capitalised, join_text, phrase
from catalog.units import Measure
from workbench.games.open_water.amounts import Amount, checked
from workbench.games.open_water.options import BuiltOptions
from workbench.games.open_water.payload import size_of
from workbench.games.open_water.scale import Scale, scale_of
from workbench.games.open_water.vessel import Vessel, depth_ratings, spec_of
from workbench.model.blocks import (
    Blank,
    Block,
    Boxes,
    Cell,
    CrewMember,
    Table,
    Titled,
    counted,
    crew_table,
    depth_track,
    two_columns,
)
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.options import Number, options_of
from workbench.model.plugins import rules_for
from workbench.model.report import Report

_QUARTERS = {"¼": 0.25, "½": 0.5, "¾": 0.75, "Full": 1.0}
_MOST_BOXES = 40
_MOST_DEPTHS = 4


def sheet_blocks(report: Report) -> list[Block]:
    craft = report.craft
    vessel, scale = Vessel(spec_of(craft), checked(craft.pack)), scale_of(craft)
    limit, crush = [
        report.stats[key].measure if key in report.stats else None for key in ("depth_limit", "crush_depth")
    ]
    return [
        _speeds(vessel, scale),
        _weapons(craft, scale),
        replace(depth_track(limit, crush), wide=True),
        *two_columns(
            [_supplies(vessel), _crew(craft, vessel)], [_depths(craft, vessel, scale), _equipment(craft, vessel)]
        ),
    ]


def _crew(craft: Craft, vessel: Vessel) -> Table:
    people = [CrewMember(each.label, number=each.count) for each in craft.having("person")]
    return crew_table([CrewMember("Wearer")] if vessel.spec.is_suit else people)


def _size(fitted: Fitted) -> Text:
    option = options_of(type(fitted.options)).get(fitted.options.size_key)
    return option.kind.measure(size_of(fitted)) if option and isinstance(option.kind, Number) else ""


def _described(fitted: Fitted) -> Text:
    return phrase("{} ({})", counted(fitted), size) if (size := _size(fitted)) else counted(fitted)


def _time(hours: float) -> Measure:
    time = Measure(hours, "hours")
    return time.to("minutes") if hours < 1 else time.to("days") if hours > 96 else time


def _distance(distance: Measure, scale: Scale | None) -> Text:
    return phrase("{} ({})", distance, Measure(scale.hexes(distance), "hexes")) if scale else distance


def _speeds(vessel: Vessel, scale: Scale | None) -> Table:
    def measure(amount: Amount, unit: str) -> Measure:
        return Measure(vessel.si.read(amount, unit), unit)

    rows: list[list[Cell]] = []
    for name, share in _QUARTERS.items() if vessel.thrust else ():
        cruise = vessel.cruise_at(share)
        speed, lasts = measure(cruise.speed, "knots"), cruise.endurance
        time: Text = "no limit" if lasts is None else _time(vessel.si.read(lasts, "hours"))
        if scale and lasts is not None:
            time = phrase("{} ({} turns)", time, scale.turns(measure(lasts, "hours")))
        reach: Text = "on a tether" if vessel.spec.payload.tethers else "no limit"
        rows.append([
            Titled(name, ""),
            speed,
            *([scale.hexes_a_turn(speed)] if scale else []),
            measure(cruise.drag, "N"),
            measure(cruise.power, "kW") if cruise.power else "–",
            time,
            reach if cruise.range is None else _distance(measure(cruise.range, "km"), scale),
            min(cruise.limits, key=cruise.limits.__getitem__, default="–"),
        ])  # fmt: skip
    headings = ["", "Speed", *(["Hexes a turn"] if scale else []), "Drag", "Power", "Endurance", "Range", "Ended by"]
    return Table("Speed", headings, rows, scale.text if scale else "", wide=True)


def _weapons(craft: Craft, scale: Scale | None) -> Table:
    rows: list[list[Cell]] = []
    for fitted in craft.of("weapon"):
        part = fitted.part
        charge = phrase("{} of explosive.", craft.pack.measure(part, "charge")) if part.amount("charge") else ""
        reach = _distance(Measure(float(part.amount("range")), "m"), scale) if part.amount("range") else "–"
        shots = Boxes(ceil(part.amount("shots")), fitted.count) if part.amount("shots") else "–"
        name = Titled(counted(fitted), join_text([charge, part.effect], " "))
        rows.append([name, fitted.where, reach, "" if part.has("tube") else Blank(), shots])
    return Table("Weapons", ["Weapon", "Where", "Range", "Damage", "Shots"], rows, wide=True)


def _depths(craft: Craft, vessel: Vessel, scale: Scale | None) -> Table:
    depths = {limit.name: limit.depth for limit in depth_ratings(craft, craft.parts)}
    crush = vessel.si.read(vessel.cabin.crush_depth, "m") if vessel.cabin else None
    if vessel.cabin:
        depths["the cabin"] = vessel.si.read(vessel.cabin.safe_depth, "m")
    first, *deeper = sorted(depths, key=depths.__getitem__)
    bottom = min(crush or inf, depths["the deepest sea"])
    failing = [name for name in deeper if depths[name] < bottom][: _MOST_DEPTHS - 1]
    rows: list[list[Cell]] = [
        [Titled("Depth limit", f"Set by {first}."), _distance(Measure(depths[first], "m"), scale)]
    ]
    rows += [[f"{capitalised(name)}: safe to", _distance(Measure(depths[name], "m"), scale)] for name in failing]
    if crush is not None:
        rows.append([Titled("Crush depth", "The cabin collapses."), _distance(Measure(crush, "m"), scale)])
    return Table("What sets the depth", [], rows)


def _boxes(name: str, whole: Measure, remark: Text = "") -> list[Cell]:
    """Each box is a round amount, and there are never too many to tick."""
    power = 10.0 ** floor(log10(whole.value / _MOST_BOXES))
    each = next(power * lead for lead in (1, 2, 5, 10) if whole.value / (power * lead) <= _MOST_BOXES)
    detail = phrase("{} a box. {}", Measure(each, whole.unit), remark)
    return [Titled(phrase("{}: {}", name, whole), detail), Boxes(round(whole.value / each))]


def _supplies(vessel: Vessel) -> Table:
    rows, load = [], vessel.spec.payload
    at_depth = phrase("At {}.", Measure(vessel.spec.dive_depth, "m"))
    for name, air, remark in (("Cabin air", vessel.dry_air, ""), ("Divers' air", vessel.wet_air, at_depth)):
        if air:
            rows.append(_boxes(name, _time(vessel.si.read(air, "hours")), remark))
    if load.energy:
        rows.append(_boxes("Energy", Measure(load.energy, "kWh"), "Use is power × hours."))
    return Table("Air and energy", [], rows)


def _hull(craft: Craft, vessel: Vessel) -> list[Text]:
    spec, said = vessel.spec, list[Text]()
    if not spec.is_suit:
        said.append(phrase("{} long, {} in the beam", Measure(spec.length, "m"), Measure(spec.beam, "m")))
    if spec.material:
        cabin = "" if spec.is_suit else phrase(" {} of {}", spec.shape, Measure(spec.cabin_diameter, "m"))
        said.append(phrase("{}{}, with a wall of {}", spec.material.label, cabin, Measure(spec.wall, "mm")))
    return [*said, spec.build_label] if isinstance(craft.options, BuiltOptions) else said


def _equipment(craft: Craft, vessel: Vessel) -> Table:
    hull = _hull(craft, vessel)
    rows: list[list[Cell]] = [[Titled(craft.frame.label, phrase("{}.", join_text(hull, "; ")))]] if hull else []
    plain = []
    for fitted in craft.parts:
        part = fitted.part
        if part.category == "weapon" or part.has("person"):
            continue
        reach = phrase("Range {}.", Measure(float(part.amount("range")), "m")) if part.amount("range") else ""
        if reach or part.effect:
            rows.append([Titled(_described(fitted), join_text([reach, part.effect], " "))])
        else:
            plain.append(_described(fitted))
    return Table("Equipment", [], [*rows, [join_text(plain, " · ")]] if plain else rows)


def stat_block(report: Report) -> Text:
    craft, stats = report.craft, report.stats
    hull = _hull(craft, Vessel(spec_of(craft), checked(craft.pack)))
    keys = (key for key in rules_for(craft).sheet_stats if key in stats)
    sentences = [
        join_text([craft.frame.label, *hull], "; "),
        join_text(map(_described, craft.parts)) if craft.parts else "",
        join_text((phrase("{} {}", stats[key].label, stats[key].text) for key in keys), "; "),
    ]
    return phrase("{}: {}.", craft.design.title, join_text(sentences, ". "))
