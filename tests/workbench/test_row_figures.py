"""A row's figures, as the window lists them."""

import pytest

from catalog.display import Display
from tests.designs import design
from workbench.analysis.row_figures import row_figures
from workbench.model.evaluate import evaluate


@pytest.fixture
def listed(catalog):
    def figures(game, frame, row, *parts, **fields):
        report = evaluate(design(game, frame, *parts, **fields), catalog)
        found = row_figures(report.craft.pack.parts[row], report, catalog)
        return {label: Display()(value) for label, value in found}

    return figures


@pytest.mark.parametrize(
    ("game", "frame", "row", "missing"),
    [
        ("battletech", "submarine", "submarine", []),
        ("battletech", "submarine", "cargo", []),
        ("battletech", "submarine", "fusion", []),
        ("battletech", "foot-platoon", "foot-platoon", []),
        ("battletech", "diver", "scuba", ["Price"]),
        ("traveller", "submersible", "submersible", []),
        ("traveller", "submersible", "microtorpedo", ["Price", "Spaces"]),
        ("traveller", "adventure-minisub", "adventure-minisub", ["Price"]),
        ("anarea", "sea-folk", "sea-folk", []),
        ("anarea", "sea-folk", "dagger", []),
        ("star-frontiers", "artificial-gill-suit", "compass", ["Weight"]),
        ("car-wars", "mini-sub", "roll-cage", []),
        ("car-wars", "mini-sub", "torpedo", ["Price", "Weight", "Spaces"]),
    ],
)
def test_only_a_figure_that_applies_is_not_printed(listed, game, frame, row, missing):
    assert [label for label, value in listed(game, frame, row).items() if value == "not printed"] == missing


def test_a_mod_does_not_share_the_blanks_of_its_part(listed):
    torpedo = {"part": "torpedo", "mods": ["pin-point-targeting"]}
    assert listed("car-wars", "mini-sub", "pin-point-targeting", torpedo) == {"As a mod, adds": "$200"}


def test_a_figure_that_the_user_has_blanked_is_not_printed(listed):
    figures = listed("car-wars", "mini-sub", "speargun", custom_parts=({"name": "Speargun", "cost": 5},))
    assert (figures["Price"], figures["To hit"]) == ("$5", "not printed")


def test_a_modifier_has_its_sign(listed):
    assert listed("star-frontiers", "artificial-gill-suit", "exoskeleton")["To hit in melee"] == "+10"
