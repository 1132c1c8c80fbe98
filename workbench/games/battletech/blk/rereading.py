"""A submarine that version 0.1.0 imported may hold items and tags that only later versions can count."""

from functools import partial

from workbench.games.battletech import preserved
from workbench.games.battletech.blk.items import CODE
from workbench.games.battletech.blk.reader import read_with
from workbench.games.battletech.blk.writer import write_craft
from workbench.model.craft import Craft
from workbench.model.edits import replaced
from workbench.model.lookup import DesignError
from workbench.model.problems import Remedy
from workbench.model.report import Report

_MENDED = ("unknown_part", "uncounted_tag")


def offer_rereading(report: Report) -> None:
    if preserved.KEY not in (report.design.model_extra or ()):
        return
    found = [number for number, problem in enumerate(report.problems) if problem.code in _MENDED]
    if found and preserved.preserved_by(report.design).is_from_version_1:
        report.problems[found[0]] = report.problems[found[0]]._replace(remedy=partial(_reread, report.craft))


def _reread(craft: Craft) -> Remedy | None:
    design = craft.design
    try:
        new = read_with(write_craft(craft).encode(), craft.pack)
    except DesignError:
        return None
    # Any fingerprint but the design's own says that it is not known to be the published unit.
    kept = preserved.preserved_by(design)._replace(fingerprint="unknown").as_json()
    fields = {"options": new.options | _chosen(craft), "parts": new.parts, preserved.KEY: kept}
    return Remedy("Read its MegaMek items and tags again", replaced(design, **fields))


def _chosen(craft: Craft) -> dict[str, object]:
    """The player's own choices stay, but not the stand-ins for codes that were not known."""
    return {key: value for key, value in craft.design.options.items() if not str(value).startswith(CODE)}
