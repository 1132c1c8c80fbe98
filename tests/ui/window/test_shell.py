import pytest
from PySide6.QtCore import QMimeData, QPointF, QSize, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QAbstractSpinBox, QComboBox, QHeaderView, QWidget

from catalog.packs import games, stock_files
from tests.ui.player import LEFT, pdf_text
from ui.cli.app import run
from ui.window.controls.theme import DARK, colours
from ui.window.printing.print_dialog import PrintDialog
from ui.window.printing.reference_window import ReferenceWindow
from ui.window.shell.about_dialog import AboutDialog
from ui.window.shell.layout import size_for_first_start


@pytest.mark.parametrize("game", games())
def test_the_item_models_keep_qts_contract(start, qtmodeltester, game):
    player = start(*stock_files(game))
    for document in player.workspace.documents:
        player.workspace.switch_to(document)
        qtmodeltester.check(player.window.panels.design_page.fitted.bill)
    qtmodeltester.check(player.window.panels.catalog.model)
    player.window.panels.catalog.search.setText("s")
    qtmodeltester.check(player.window.panels.catalog.model)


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
    assert player.stat("depth_limit") == "1,829 m"
    assert colours() is DARK


def test_a_file_dropped_on_the_window_opens(player):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(stock_files("car-wars")[0])])
    copy, plain = Qt.DropAction.CopyAction, Qt.KeyboardModifier.NoModifier
    player.window.dropEvent(QDropEvent(QPointF(9, 9), copy, data, LEFT, plain))
    assert player.design.name == "Barracuda"


def test_about_has_the_owners_statements(player):
    player.command("about")
    shown = player.dialog(AboutDialog).text.toPlainText()
    for words in ("trademark of Steve Jackson Games", "figures to the MegaMek Team", "uses Qt", "License (LGPL)"):
        assert words in shown


def test_screenshot_saves_the_window(qapp, tmp_path):
    assert run(["--screenshot", str(tmp_path / "window.png")]) == 0
    assert QImage(str(tmp_path / "window.png")).size().toTuple() == (1366, 768)
    assert run(["--screenshot", str(tmp_path / "nowhere" / "window.png")]) == 2


@pytest.mark.parametrize(("screen", "maximised"), [((1366, 728), True), ((1920, 1040), False)])
def test_the_first_start_fits_the_screen(qtbot, screen, maximised):
    qtbot.addWidget(window := QWidget())
    size_for_first_start(window, QSize(*screen))
    assert window.isMaximized() is maximised
    assert window.height() < screen[1]


def test_the_librarys_selection_prints_as_it_was_when_asked(player, qtbot, tmp_path):
    panel = player.browse("minnow")
    panel.table.selectAll()
    names = [each.name for each in panel.table.selected()]
    player.command("print")
    dialog = player.dialog(PrintDialog)
    panel.table.selectRow(0)
    dialog.pdf_button.click()
    with qtbot.waitSignal(player.workspace.status_message):
        player.answer_file_dialog(tmp_path / "minnows")
    pages = pdf_text(tmp_path / "minnows.pdf")
    assert len(names) == 4
    assert all(name in page for name, page in zip(names, pages, strict=True))


def test_the_menus_save_a_picture_and_show_the_rules_of_play(player, tmp_path):
    player.command("picture")
    player.answer_file_dialog(tmp_path / "sheet")
    assert QImage(str(tmp_path / "sheet.png")).width() > 1000
    player.command("reference")
    assert player.dialog(ReferenceWindow)


def test_a_visit_to_the_library_leaves_the_panes_as_they_were(player):
    player.fit("speargun")  # a design of the user's own has revisions, which need height
    panes = (player.window.panels.catalog, player.window.panels.inspector, player.window.panels.pages)
    before = [pane.size() for pane in panes]
    player.browse()
    player.window.panels.show_design()
    player.settle()
    assert [pane.size() for pane in panes] == before
