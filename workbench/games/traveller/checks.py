"""What makes a Traveller craft illegal, and what its crew should know."""

from catalog.display import Text, phrase
from catalog.units import Measure
from workbench.games.traveller.motion import plant_is_too_weak
from workbench.games.traveller.options import BuildOptions
from workbench.games.traveller.tables import chassis_by_tons, drive_entry, first_drive, performance, rows_of, tech_level
from workbench.model.craft import Craft
from workbench.model.problems import Cause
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
    if not BuildOptions.of(craft).fuel_hours:
        report.warn("no_fuel", "With no fuel it has no range", Cause("option", "fuel_hours"))
    note_outlawed(craft, report)


def note_outlawed(craft: Craft, report: Report) -> None:
    for fitted in craft.having("outlawed"):
        report.note("outlawed", f"{fitted.label}: carrying one is illegal on the sea world", fitted.cause)


def _forbid_size(craft: Craft, report: Report) -> None:
    tons = BuildOptions.of(craft).tons
    nearest = min(chassis_by_tons(craft.pack), key=lambda size: abs(float(size - tons)), default=None)
    hint: Text = "" if nearest is None else phrase("; the nearest is {}", Measure(nearest, "tons"))
    report.forbid(phrase("There is no chassis of {}{}", Measure(tons, "tons"), hint), Cause("option", "tons"))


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
    if plant_is_too_weak(craft):
        plant = craft.rows["plant_code"].label
        message = f"Plant {plant} cannot turn drive {drive.label}: it needs code {drive.label} or a later one"
        report.error("underpowered", message, Cause("option", "plant_code"))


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
    late = [(row, Cause("option", key)) for key in keys for row in rows_of(craft, key) if tech_level(row) > level]
    late += [(fitted.part, fitted.cause) for fitted in craft.parts if tech_level(fitted.part) > level]
    for row, cause in late:
        message = phrase("{} needs tech level {}, and the craft's is {}", row.label, tech_level(row), level)
        report.error("tech_level", message, cause)
