"""The referee's references."""

import pytest

from catalog.catalog import Catalog
from catalog.display import Display, Units
from catalog.packs import games
from workbench.model.blocks import Notes, Titled
from workbench.printing.reference import reference


def read(game, catalog=None, units=Units.NATIVE):
    """The words of each block, by its title."""
    display, found = Display(units), {}
    for block in reference(game, catalog or Catalog()).blocks:
        if isinstance(block, Notes):
            cells = block.paragraphs
        else:
            cells = [*block.headings, *(cell for row in block.rows for cell in row), block.caption]
        assert any(cells)
        texts = [text for cell in cells for text in (cell if isinstance(cell, Titled) else [cell])]
        found[block.title] = " ".join(filter(None, map(display, texts)))
    return found


@pytest.mark.parametrize("game", games())
def test_a_reference_is_short_enough_for_one_page(game):
    assert 300 < len(" ".join(read(game).values()).split()) <= 900


@pytest.mark.parametrize(
    ("game", "title", "words"),
    [
        ("car-wars", "Hiding from sonar", "At up to 75% of top speed +1"),
        ("car-wars", "The water room", "500 lb"),
        ("star-frontiers", "Movement and sight", "Jet scooter 20 m a turn"),
        ("star-frontiers", "The bends", "7 m a turn 40% 16%"),
        ("star-frontiers", "To hit", "Dodging −8 (Yazirian −10)"),
        ("battletech", "Physical attacks", "Death from above 3 per 20 t 1 per 20 t"),
        ("battletech", "Breaches", "10 or more"),
        ("battletech", "Other weapons", "9 or more"),
        ("battletech", "Grenade concussion", "5–7 +2 9–14 4"),
        ("battletech", "Tide and terrain", "12 full"),
        ("traveller", "Sea events", "12 Pirates"),
        ("traveller", "Hit locations", "6–8 Cargo hold"),
        ("anarea", "Weapons", "Bolas −5% to A, range ÷ 3"),
        ("anarea", "Breathing and spells", "Range × 2d4"),
        ("anarea", "Light and the sea", "−3"),
    ],
)
def test_a_reference_has_its_article_s_rules(game, title, words):
    assert words in read(game)[title]


def test_a_reference_follows_the_units():
    assert "226.8 kg" in read("car-wars", units=Units.METRIC)["The water room"]


def test_a_reference_follows_the_user_s_corrections(tmp_path):
    (tmp_path / "star-frontiers.toml").write_text('[[part]]\nname = "Jet fins"\nto_be_hit = -4\n')
    found = read("star-frontiers", Catalog(tmp_path))
    assert "Jet fins −4 –" in found["To hit"]
