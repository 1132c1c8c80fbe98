import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QHeaderView

from catalog.packs import games, stock_files
from tests.ui.player import LEFT
from ui.cli.app import run
from ui.window.about_dialog import AboutDialog
from ui.window.theme import DARK, colours


@pytest.mark.parametrize("game", games())
def test_the_item_models_keep_qts_contract(start, qtmodeltester, game):
    player = start(*stock_files(game))
    for document in player.workspace.documents:
        player.workspace.switch_to(document)
        qtmodeltester.check(player.window.design_page.fitted.bill)
    qtmodeltester.check(player.window.catalog.model)
    player.window.catalog.search.setText("s")
    qtmodeltester.check(player.window.catalog.model)


@pytest.mark.parametrize("game", games())
def test_every_stock_design_fits_a_small_screen_with_named_controls(start, game):
    player = start(*stock_files(game))
    for document in player.workspace.documents:
        player.workspace.switch_to(document)
        player.settle()
        least = player.window.minimumSizeHint()
        assert least.width() <= 1366
        assert least.height() <= 680
        for kind in (QAbstractSpinBox, QComboBox, QAbstractItemView, QAbstractButton):
            for control in player.window.centralWidget().findChildren(kind):
                if control.isVisible() and not isinstance(control, QHeaderView):
                    assert control.accessibleName() or control.text()


def test_units_and_theme_are_remembered(start):
    player = start()
    player.command("units-metric")
    player.command("theme-dark")
    player.window.close()
    player = start()
    assert player.figure("depth_limit") == "1,829 m"
    assert colours() is DARK


def test_a_file_dropped_on_the_window_opens(player):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(stock_files("car-wars")[0])])
    copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(9, 9), copy, data, LEFT, plain))
    assert player.design.name == "Barracuda"


def test_about_has_the_owners_statements(player):
    player.command("about")
    assert "trademark of Steve Jackson Games" in player.dialog(AboutDialog).text.toPlainText()


def test_screenshot_saves_the_window(qapp, tmp_path):
    assert run(["--screenshot", str(tmp_path / "window.png")]) == 0
    assert QImage(str(tmp_path / "window.png")).size().toTuple() == (1366, 768)
    assert run(["--screenshot", str(tmp_path / "nowhere" / "window.png")]) == 2
