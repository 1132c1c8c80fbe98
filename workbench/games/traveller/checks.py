"""These checks find what makes a Traveller craft illegal, and what its crew should know."""

from functools import partial
from math import ceil

from catalog.display import Text, phrase
from catalog.measures import write_measure
from catalog.units import Measure
from workbench.games.traveller.bill import in_bay
from workbench.games.traveller.life_support import check_life_support, is_extended
from workbench.games.traveller.motion import plant_is_too_weak
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import chassis_by_tons, drive_entry, first_drive, performance, rows_of, tech_level
from workbench.model import edits
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.options import highest
from workbench.model.problems import Cause, Remedy
from workbench.model.remedies import fit_trait, set_option
from workbench.model.report import Report

_DRIVE = Cause("option", "drive_code")


def check_build(craft: Craft, report: Report) -> None:
    if "chassis" in craft.rows:
        _check_power(craft, report)
    else:
        _forbid_size(craft, report)
    _check_room(report)
    _check_tech_level(craft, report)
    if not craft.having("pilot"):
        message = "Nobody can steer it: fit a cockpit or a control cabin"
        report.error("no_pilot", message, Cause("category", "crew"))
        report.offer(partial(fit_trait, craft, "pilot"))
    if not BuildOptions.of(craft).fuel_hours:
        report.warn("no_fuel", "With no fuel it has no range", Cause("option", "fuel_hours"))
        report.offer(partial(set_option, craft, "fuel_hours", None, "Carry a day's fuel"))
    check_life_support(craft, report)
    check_torpedoes(craft, report)


def _load(craft: Craft, spare: Fitted) -> Remedy:
    return Remedy("Put it in a bay", edits.set_entry_option(craft.design, spare.address, "spare", None))


def check_torpedoes(craft: Craft, report: Report) -> None:
    if (spares := craft.having("needs-bay")) and not in_bay(craft):
        report.warn("no_bay", "Every torpedo is a spare, so there is no bay to fire one from", spares[0].cause)
        report.offer(partial(_load, craft, spares[0]))
    for fitted in craft.having("outlawed"):
        report.note("outlawed", f"{fitted.label}: carrying one is illegal on the sea world", fitted.cause)


def _forbid_size(craft: Craft, report: Report) -> None:
    tons = BuildOptions.of(craft).tons
    nearest = min(chassis_by_tons(craft.pack), key=lambda size: abs(float(size - tons)), default=None)
    hint: Text = "" if nearest is None else phrase("; the nearest is {}", Measure(nearest, "tons"))
    report.forbid(phrase("There is no chassis of {}{}", Measure(tons, "tons"), hint), Cause("option", "tons"))
    if nearest is not None:
        report.offer(
            partial(set_option, craft, "tons", write_measure(nearest), phrase("Make it {}", Measure(nearest, "tons")))
        )


def _check_power(craft: Craft, report: Report) -> None:
    drive, tons = craft.rows.get("drive_code"), BuildOptions.of(craft).tons
    if not drive:
        report.error("underpowered", phrase("No drive has an entry for {}", Measure(tons, "tons")), _DRIVE)
        return
    if unreadable := performance(drive).unreadable:
        message = f"Drive {drive.label}'s performance has “{unreadable[0][:40]}”; it should read like “5=2; 6=1”"
        report.warn("bad_performance", message, _DRIVE)
    if not (entry := drive_entry(drive, tons)):
        first = first_drive(craft.pack, tons)
        fault = "has no entry for" if entry is None else "is too weak to move"
        hint = f"; the first that moves it is {first.label}" if first else ""
        size = Measure(tons, "tons")
        report.error("underpowered", phrase("Drive {} {} a hull of {}{}", drive.label, fault, size, hint), _DRIVE)
        if first:
            report.offer(partial(set_option, craft, "drive_code", None, f"Use drive {first.label}"))
    if plant_is_too_weak(craft):
        plant = craft.rows["plant_code"].label
        message = f"Plant {plant} cannot turn drive {drive.label}: it needs code {drive.label} or a later one"
        report.error("underpowered", message, Cause("option", "plant_code"))
        report.offer(partial(set_option, craft, "plant_code", None, f"Use plant {drive.label}"))


def _check_room(report: Report) -> None:
    spaces, points = report.stats["spaces"], report.stats["weapon_points"]
    if over := spaces.excess:
        message = phrase("{} over the {} that the chassis holds", over, spaces.limit or 0)
        report.error("over_spaces", message, Cause("stat", "spaces"), over.value)
    if points.value and points.limit and points.value > points.limit:
        message = phrase("The torpedo bay takes {} weapon points, and the hull has {}", points.value, points.limit)
        report.error("not_allowed", message, Cause("stat", "weapon_points"), points.value - points.limit)


def _check_tech_level(craft: Craft, report: Report) -> None:
    level = BuildOptions.of(craft).tech_level
    keys = ("plant", "armour_type", "controls")
    rows = [(row, Cause("option", key)) for key in keys for row in rows_of(craft, key)]
    rows += [(fitted.part, fitted.cause) for fitted in craft.parts]
    late = [(row.label, tech_level(row), cause) for row, cause in rows if tech_level(row) > level]
    if is_extended(craft) and (needed := craft.constant("extended_tech_level").value) > level:
        late.append(("Extended life support", needed, Cause("option", "life_support")))
    for name, its_level, cause in late:
        report.error(
            "tech_level", phrase("{} needs tech level {}, and the craft's is {}", name, its_level, level), cause
        )
        if (raised := ceil(its_level)) <= highest(BuildOptions, "tech_level"):
            report.offer(partial(set_option, craft, "tech_level", raised, f"Build it at tech level {raised}"))
