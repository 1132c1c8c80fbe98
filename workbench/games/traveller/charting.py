"""Traveller charts its stats against armour, which comes in steps and not on faces."""

from catalog.display import phrase
from workbench.analysis.sweeps import AGAINST_ARMOUR, Sweep, armour_sweep
from workbench.analysis.variants import evaluator_for
from workbench.games.traveller.options import BuildOptions
from workbench.model.options import highest
from workbench.model.report import Report


def against_armour(report: Report) -> Sweep:
    evaluator, top = evaluator_for(report), highest(BuildOptions, "armour_steps")
    present = BuildOptions.of(report.craft).armour_steps
    sweep = armour_sweep(report, lambda steps: evaluator.trial({"armour_steps": steps}), present, top)
    note = phrase("{}Each step adds the armour's points again.", sweep.note)
    return sweep._replace(label="Armour steps", note=note, also=("armour", *sweep.also))


SWEEPS = {"built": {AGAINST_ARMOUR: against_armour}}
