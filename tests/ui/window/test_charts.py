import subprocess
import sys

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest

from catalog.packs import DESIGNS, games, starter_files, stock_files
from tests.ui.player import LEFT
from ui.window.controls.theme import DARK


def chart(player, title=None):
    player.press("Ctrl+4")
    page = player.window.panels.charts_page.page
    player.qtbot.waitUntil(lambda: not page.busy)
    if title:
        number = [page.kinds.tabText(n) for n in range(page.kinds.count())].index(title)
        QTest.mouseClick(page.kinds, LEFT, pos=page.kinds.tabRect(number).center())
        player.qtbot.waitUntil(lambda: not page.busy)
    player.settle()
    return page


def point_at(page, x, y):
    plot = page.chart.plots[0]
    QTest.mouseMove(plot.view.viewport(), plot.pixel(x, y))
    return page.readout.text()


def words(plot):
    return [words.text.strip() for words in plot.view.words]


def test_the_bill_is_read_by_pointer_and_keys_in_the_chosen_units(player):
    page = chart(player)
    assert point_at(page, 5, -2) == "Plastic armour  ·  Price $3,080 (9.8%)  ·  Weight 1,540 lb (28.1%)"
    player.command("units-metric")
    chart(player).chart.setFocus()
    player.press("Up")
    assert "Two Man Sub" in page.readout.text()
    assert "907.2 kg" in page.readout.text()


def test_an_empty_legend_covers_nothing(player):
    assert not any(plot.item.legend.isVisible() for plot in chart(player).chart.plots)


def test_armour_marks_the_design_and_the_limit_and_follows_edits(player):
    page = chart(player, "Against armour")
    assert words(page.chart.plots[0]) == ["This design: 154 points", "Legal limit: 205 points"]
    assert "Top speed 67.5 mph  ·  Depth limit 6,000 ft  ·  Cost $31,455" in point_at(page, 154, 30)
    assert "Illegal" not in point_at(page, 205, 30)
    assert "Illegal" in point_at(page, 215, 30)
    player.press("Ctrl+1")
    player.armour("front", 40)
    assert not page.busy
    assert words(chart(player).chart.plots[0])[0] == "This design: 158 points"


def test_a_divers_risk_is_what_the_planner_gives_at_that_depth(player):
    player.new("suit", "star-frontiers")
    page = chart(player, "Risk against depth")
    assert "Malfunction risk 0%" in point_at(page, 110, 50)
    read = point_at(page, 130, 50)
    player.press("Ctrl+1")
    player.type_into(player.option("depth"), "130")
    assert player.stat("narcosis_risk") != "0%"
    assert f"Narcosis risk {player.stat('narcosis_risk')}" in read


def test_a_chart_is_saved_in_the_theme(player, tmp_path):
    player.command("theme-dark")
    page = chart(player, "Against armour")
    page.export.click()
    player.answer_file_dialog(tmp_path / "chart")
    picture = QImage(str(tmp_path / "chart.png"))
    assert picture.size() == page.chart.size() * 2
    across = range(picture.width() // 2, picture.width() // 2 + 20)
    middle = {picture.pixelColor(x, y).name() for x in across for y in range(picture.height())}
    assert {DARK.panel, DARK.series[0], DARK.series[1]} <= middle


def test_names_stay_text(player):
    player.type_into(player.window.panels.stats.name, "<b>{Eel}</b>")
    page = chart(player)
    assert page.chart.heading.text() == "<b>{Eel}</b>: where it goes"
    plot = page.chart.plots[0]
    plot.begin(player.workspace.display, title="<i>a</i>", up="<b>b")
    assert plot.item.titleLabel.item.toPlainText() == "<i>a</i>"
    assert plot.left.label.toPlainText().strip() == "<b>b"


def test_a_bill_with_no_figures_says_so(start):
    page = chart(start(DESIGNS / "traveller" / "valarus-minisub.json"))
    assert "nothing to chart" in page.chart.note.text()
    assert not page.export.isEnabled()


@pytest.mark.parametrize("game", games())
def test_every_chart_of_every_kind_of_frame_is_drawn(start, game):
    player = start(*starter_files(game), *stock_files(game))
    kinds = {each.report.craft.frame.text("rules"): each for each in player.workspace.documents}
    for document in kinds.values():
        player.workspace.switch_to(document)
        page = chart(player)
        for title in [page.kinds.tabText(number) for number in range(page.kinds.count())]:
            assert chart(player, title).chart.heading.text() == f"{document.design.title}: {title.lower()}"


def test_pyqtgraph_is_not_loaded_until_it_is_needed():
    code = (
        "import sys; from PySide6.QtWidgets import QApplication;"
        "from ui.window.main_window import MainWindow;"
        "app = QApplication([]); window = MainWindow(); window.show(); window.panels.show_page(4);"
        "print('pyqtgraph' in sys.modules); window.panels.show_page(3); print('pyqtgraph' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["False", "True"]
