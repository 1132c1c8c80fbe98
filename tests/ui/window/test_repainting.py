"""An edit repaints only what it changes. The screen must still show what a full repaint would."""

import random
from itertools import combinations

import pytest
from PySide6.QtCore import QEvent, QRect, QRectF, QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication
from shiboken6 import delete

from catalog.packs import games
from tests.designs import design, entry, random_design
from ui.drawing.canvas import LIGHT_COLOURS, Canvas
from ui.drawing.drawings import build_scene, drawn_from
from ui.window.design.fitted_model import FittedModel
from workbench.model import edits
from workbench.model.evaluate import evaluate

_FAINTEST_SEEN = 16  # of 255: Qt may smooth the edge of a clipped shape a little differently


def stale_by(widget):
    """The greatest difference, in any colour of any pixel, between the screen and a fresh picture."""
    QApplication.processEvents()
    window = widget.window()
    place = QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
    shown = window.screen().grabWindow(window.winId(), *place.getRect()).toImage()
    difference = window.grab().copy(place).toImage().convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(difference) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Difference)
        painter.drawImage(0, 0, shown)
    colours = difference.convertToFormat(QImage.Format.Format_RGBX8888)
    data = bytes(colours.constBits())
    return max(max(set(data[colour::4])) for colour in range(3))


def edit_at_random(workspace, dice):
    craft = workspace.craft
    parts = [part for category in craft.rules.categories for part in craft.pack.rows(category)]
    fitted = dice.choice([*craft.parts, None])
    match dice.randrange(8):
        case 0 | 1 if parts:
            part = dice.choice(parts)
            workspace.fit(part, dice.choice([*craft.rules.places(part), None]))
        case 2 if fitted:
            workspace.set_count(fitted, dice.randint(1, 9))
        case 3 if fitted:
            workspace.select(fitted.address)
        case 4:
            workspace.remove_selected()
        case 5 if craft.armour:
            face = dice.choice(list(craft.armour))
            workspace.edit("armour", edits.set_armour(craft.design, face, dice.randrange(3)))
        case 6:
            workspace.undo_group.undo()
        case _:
            workspace.edit("frame", edits.set_frame(craft, dice.choice(craft.pack.rows("frame"))))


@pytest.mark.parametrize("game", games())
def test_no_edit_leaves_anything_stale_on_the_screen(game, player):
    dice, workspace, page = random.Random(game), player.workspace, player.window.panels.design_page
    workspace.open(evaluate(random_design(game, 1), workspace.catalog))
    for _ in range(40):
        edit_at_random(workspace, dice)
        for widget in (page.schematic, page.fitted):
            assert stale_by(widget) < _FAINTEST_SEEN, workspace.undo_group.undoText()


@pytest.mark.parametrize("game", games())
def test_the_fitted_table_reads_as_a_new_one_would(game, player):
    dice, workspace, kept = random.Random(game), player.workspace, player.window.panels.design_page.fitted.bill
    workspace.open(evaluate(random_design(game, 2), workspace.catalog))
    for _ in range(25):
        edit_at_random(workspace, dice)
        new = FittedModel(workspace)
        workspace.changed.emit()
        assert kept.rows == new.rows, workspace.undo_group.undoText()
        delete(new)


@pytest.mark.parametrize("game", games())
def test_an_edit_that_the_schematic_passes_over_would_not_change_it(game, player):
    catalog, passed_over = player.workspace.catalog, 0
    canvas = Canvas(QRectF(0, 0, 700, 320), LIGHT_COLOURS, QSizeF(60, 40))
    for seed in range(40):
        before, other = evaluate(random_design(game, seed), catalog), random_design(game, seed + 1)
        changes = [{"options": {}}, {"rulings": {}}, {"armour": dict.fromkeys(before.design.armour, 3)}]
        for change in [*changes, {"options": other.options}]:
            after = evaluate(edits.replaced(before.design, **change), catalog)
            if after.design != before.design and drawn_from(after) == drawn_from(before):
                passed_over += 1
                assert build_scene(canvas, after).items == build_scene(canvas, before).items, (seed, change)
    assert passed_over


def test_an_edit_made_on_another_page_is_drawn_on_coming_back(player):
    window = player.window
    before = window.panels.design_page.schematic.grab().toImage()
    window.panels.pages.setCurrentWidget(window.panels.notes_page)
    player.fit("retractable periscope")
    window.panels.pages.setCurrentWidget(window.panels.design_page)
    assert window.panels.design_page.schematic.grab().toImage() != before


def test_a_craft_with_other_faces_opens_from_the_library(player):
    player.browse("guppy")
    player.press("Return")
    spins = player.window.panels.design_page.schematic.spins
    assert "rear" in spins and "back" not in spins
    assert not any(one.geometry().intersects(other.geometry()) for one, other in combinations(spins.values(), 2))


def test_another_games_design_is_laid_out_by_its_first_picture(player):
    player.new("sub", "traveller")
    page = player.window.panels.design_page
    for _ in range(2):
        player.window.panels.tabs.step(1)
        place = page.schematic.geometry(), page.splitter.geometry()
        for _ in range(5):
            player.settle()
        assert (page.schematic.geometry(), page.splitter.geometry()) == place


def test_a_new_theme_repaints_all_of_the_picture(player):
    player.command("theme-dark")
    schematic = player.window.panels.design_page.schematic
    assert stale_by(schematic) < _FAINTEST_SEEN
    assert schematic.grab().toImage().pixelColor(1, 1).lightness() < 60


class TestTheCraftHoldsStill:
    @pytest.fixture
    def places(self, player):
        bare = design("car-wars", "two-man-sub", entry("speargun", at="front"), armour={"front": 5})
        player.workspace.open(evaluate(bare, player.workspace.catalog))
        player.settle()
        return lambda: [spin.geometry() for spin in player.window.panels.design_page.schematic.spins.values()]

    def test_when_a_part_comes_off(self, player, places):
        before = places()
        player.click_cell("Speargun")
        player.command("remove")
        assert not player.design.parts and places() == before

    def test_until_it_outgrows_its_room(self, player, places):
        before, workspace = places(), player.workspace
        for face in ("top", "under"):
            workspace.fit(workspace.craft.pack.parts["2-space-turret"], face)
        grown = places()
        assert grown != before
        player.command("undo")
        assert places() == grown


def test_the_schematic_takes_finer_lines_on_moving_to_a_dense_screen(player, monkeypatch):
    schematic = player.window.panels.design_page.schematic
    usual = schematic.grab().toImage()
    monkeypatch.setattr(schematic, "devicePixelRatio", lambda: 2)
    QApplication.sendEvent(schematic, QEvent(QEvent.Type.DevicePixelRatioChange))
    assert schematic.grab().toImage() != usual
    assert stale_by(schematic) < _FAINTEST_SEEN


def test_a_part_fitted_to_a_long_list_is_wholly_in_sight(player):
    player.new("suit", "anarea")
    table = player.window.panels.design_page.fitted
    pack, rules = player.workspace.craft.pack, player.workspace.craft.rules
    for part in [part for category in rules.categories for part in pack.rows(category)][:20]:
        player.workspace.fit(part)
        player.settle()
        assert table.viewport().rect().contains(table.visualRect(table.currentIndex())), part.id
    assert table.verticalScrollBar().value()
