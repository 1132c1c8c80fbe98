"""This makes the lines of the bill, and checks that gear has what it needs."""

from collections.abc import Iterator
from functools import partial

from catalog.display import phrase
from catalog.parts import Constant
from workbench.games.star_frontiers.options import Rulings
from workbench.model.bill import BillLine, plain_line
from workbench.model.craft import Craft
from workbench.model.fitted import Fitted
from workbench.model.problems import Cause
from workbench.model.remedies import add_mods, fit_trait
from workbench.model.report import Report
from workbench.model.stats import measure_or_blank, times

# A gun with the first trait needs a part with the second.
_AMMUNITION = (
    ("shoots-spears", "spear", "spears"),
    ("shoots-spears", "air-clip", "air clip"),
    ("launches", "grenade-bullet", "grenade bullets, and needs one a shot"),
)


def _surcharge(craft: Craft, fitted: Fitted) -> Constant | None:
    category = fitted.part.category
    waived = category == "grenade" and not Rulings.on(craft).grenade_surcharge
    if waived or not fitted.has("land-gear"):
        return None
    return craft.pack.constants.get(f"{category}_surcharge")


def frame_line(craft: Craft, *columns: str) -> BillLine:
    frame = craft.frame
    return BillLine(frame.label, {key: frame.figure(key) for key in columns}, [frame], cause=Cause("frame"))


def gear_lines(craft: Craft, *, worn: bool) -> Iterator[BillLine]:
    for fitted in craft.parts:
        if worn and fitted.has("ridden"):
            line = plain_line(fitted, "cost")
            line.detail = "Ridden, so its weight is not carried"
        else:
            line = plain_line(fitted, "cost", "weight")
        yield line
        if extra := _surcharge(craft, fitted):
            cost, detail = times(extra.value, fitted.count), phrase("{} each", extra.measure)
            yield BillLine(extra.label, {"cost": cost}, [extra], detail, fitted.cause)
        for mod in fitted.mods:
            yield BillLine(mod.label, {"cost": times(mod.figure("mod_cost"), fitted.count)}, [mod], "", fitted.cause)


def check_gear(craft: Craft, report: Report) -> None:
    if not craft.having("detonator"):
        for fitted in craft.having("needs-detonator")[:1]:
            report.warn("no_detonator", f"{fitted.label} needs a detonator", Cause("category", "explosive"))
            report.offer(partial(fit_trait, craft, "detonator"))
    for kind, trait, lack in _AMMUNITION:
        if (guns := craft.having(kind)) and not craft.having(trait):
            report.note("no_ammunition", f"{guns[0].label} has no {lack}", Cause("category", "ammunition"))
            report.offer(partial(fit_trait, craft, trait))
    gear = craft.parts if craft.frame.has("chemical") else []
    if bare := [fitted for fitted in gear if not fitted.has("chemical-proof")]:
        more = phrase(", and {} more", len(bare) - 1) if len(bare) > 1 else ""
        message = phrase("Not proofed for the water that this suit is made for: {}{}", bare[0].label, more)
        report.note("not_proofed", message, bare[0].cause)
        report.offer(partial(add_mods, craft, bare, "chemical-proof"))


def check_load(report: Report, whose: str) -> None:
    load = report.stats["weight"]
    if load.excess:
        message = phrase("The load is {} the {} {}", load.room, measure_or_blank(load.limit, load.unit), whose)
        report.error("overweight", message, Cause("stat", "weight"), load.excess.value)
