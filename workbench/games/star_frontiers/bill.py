"""The lines of the bill, and what gear needs beside it."""

from collections.abc import Iterator

from catalog.display import say
from catalog.parts import Constant
from workbench.model.craft import Craft, Fitted
from workbench.model.report import Cause, Line, Report, shown, times


def _surcharge(craft: Craft, fitted: Fitted) -> Constant | None:
    category = fitted.part.category
    waived = category == "grenade" and not craft.rulings.grenade_surcharge
    if waived or not fitted.has("land-gear"):
        return None
    return craft.pack.constants.get(f"{category}_surcharge")


def frame_line(craft: Craft, *columns: str) -> Line:
    frame = craft.frame
    return Line(frame.label, {key: frame.figure(key) for key in columns}, [frame], cause=Cause("frame"))


def gear_lines(craft: Craft, *, worn: bool) -> Iterator[Line]:
    for fitted in craft.parts:
        if worn and fitted.has("ridden"):
            line = fitted.line("cost")
            line.detail = "Ridden, so its weight is not carried"
        else:
            line = fitted.line("cost", "weight")
        yield line
        if extra := _surcharge(craft, fitted):
            cost, detail = times(extra.measure.value, fitted.count), say("{} each", extra.measure)
            yield Line(extra.label, {"cost": cost}, [extra], detail, fitted.cause)
        for mod in fitted.mods:
            yield Line(
                mod.label, {"cost": times(mod.figure("mod_cost"), fitted.count)}, [mod], "", fitted.cause
            )


def check_gear(craft: Craft, report: Report) -> None:
    if not craft.having("detonator"):
        for fitted in craft.having("needs-detonator")[:1]:
            report.warn("no_detonator", f"{fitted.label} needs a detonator", Cause("category", "explosive"))
    for gun in craft.having("shoots-spears")[:1]:
        for trait, lack in (("spear", "spears"), ("air-clip", "air clip")):
            if not craft.having(trait):
                report.note("no_ammunition", f"{gun.label} has no {lack}", Cause("category", "ammunition"))
    gear = craft.parts if craft.frame.has("chemical") else []
    if bare := [fitted for fitted in gear if not fitted.has("chemical-proof")]:
        more = say(", and {} more", len(bare) - 1) if len(bare) > 1 else ""
        message = say("Not proofed for the water that this suit is made for: {}{}", bare[0].label, more)
        report.note("not_proofed", message, bare[0].cause)


def check_load(report: Report, whose: str) -> None:
    load = report.stats["weight"]
    if load.excess:
        message = say("The load is {} the {} {}", load.room, shown(load.limit, load.unit), whose)
        report.error("overweight", message, Cause("stat", "weight"))
