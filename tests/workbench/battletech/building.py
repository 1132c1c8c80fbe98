"""These build BattleTech designs, and read their bills, sheets and remedies."""

from catalog.catalog import Catalog
from catalog.display import Display
from tests.designs import design
from workbench.model.blocks import Table
from workbench.model.evaluate import evaluate
from workbench.printing.sheet import record_sheet

SHOW = Display()
CATALOG = Catalog()
PACK = CATALOG.pack("battletech")
PLATED = dict.fromkeys(["front", "left", "right", "rear"], 4)
LARGE_PLATED = dict.fromkeys(["front", "front left", "front right", "rear left", "rear right", "rear"], 5)


def build(*parts, frame="submarine", armour=None, rulings=None, custom=(), **options):
    armour = PLATED if armour is None and frame == "submarine" else armour or {}
    fields = {"options": options, "armour": armour, "rulings": rulings or {}, "custom_parts": custom}
    return evaluate(design("battletech", frame, *parts, **fields), CATALOG)


def support(*parts, armour=None, tonnage=50, cruise=3, **options):
    """Build a submersible with 5 points on each face, or with 1 if it is small."""
    plain = LARGE_PLATED if tonnage > 300 else dict.fromkeys(PLATED, 1 if tonnage < 5 else 5)
    options |= {"tonnage": tonnage, "cruise": cruise}
    return build("submersible-chassis", *parts, frame="support-submarine", armour=armour or plain, **options)


def suit(*parts, **options):
    return build(*parts, frame="battle-armour", **options)


def amounts(report, column):
    return {line.name: line.amounts.get(column) for line in report.bill}


def weights(report):
    return amounts(report, "weight")


def values(report, *keys):
    return tuple(report.value(key) for key in keys)


def block(report, title):
    [found] = [each for each in record_sheet(report).blocks if each.title == title]
    return found


def table(report, title):
    found = block(report, title)
    assert isinstance(found, Table)
    return found.rows


def column(report, title, heading):
    found = block(report, title)
    return [row[list(found.headings).index(heading)] for row in found.rows]


def mended(report, code):
    """Take the remedy of the first problem with a code. Return its label and the new report."""
    remedy = next(problem for problem in report.problems if problem.code == code).remedy()
    return SHOW(remedy.label), evaluate(remedy.design, CATALOG)
