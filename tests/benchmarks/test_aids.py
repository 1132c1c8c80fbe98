import pytest
from PySide6.QtWidgets import QApplication

from catalog.packs import stock_files
from ui.window.main_window import MainWindow


@pytest.fixture
def window(qtbot):
    window = MainWindow(stock_files("car-wars")[:6])
    qtbot.addWidget(window)
    with qtbot.waitExposed(window):
        window.show()
    return window


def test_comparing_six_designs_to_the_repaint(benchmark, window):
    window.show_page(4)

    def compare():
        window.compare_page.page.only_differences.click()
        QApplication.processEvents()

    benchmark.pedantic(compare, rounds=40, warmup_rounds=2)


def test_charting_armour_to_the_repaint(benchmark, window):
    window.show_page(3)
    page = window.charts_page.page

    def chart(number):
        page.kinds.setCurrentIndex(number)
        while page.busy:
            QApplication.processEvents()
        QApplication.processEvents()

    benchmark.pedantic(lambda: chart(1), setup=lambda: chart(0), rounds=20, warmup_rounds=2)
