"""The print dialog and the reference window."""

from itertools import repeat
from pathlib import Path

import pytest
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinterInfo

from catalog.display import Units
from tests.ui.pages import inked, texts
from ui.window.printing.print_dialog import PrintDialog
from ui.window.printing.reference_window import ReferenceWindow


@pytest.fixture
def job(player):
    """Opens the dialog on so many designs. `read` counts those that it has taken."""

    def opened(count):
        def reports():
            for report in repeat(player.workspace.report, count):
                opened.read += 1
                yield report

        player.window.file_actions.ask_print_job(count, reports)
        return player.dialog(PrintDialog)

    opened.read = 0
    return opened


def words_in_sight(preview):
    page = preview.pages[preview.page_number.value() - 1]
    return " ".join(getattr(mark, "text", "") for mark, _ in inked(page.content))


def test_the_options_are_previewed_and_saved(player, job, qtbot, tmp_path):
    dialog = job(3)
    dialog.options.copies.setValue(2)
    dialog.options.paper.setCurrentText("A4")
    dialog.options.reference.setCurrentIndex(1)
    dialog.options.roster.click()
    qtbot.waitUntil(lambda: dialog.preview.summary.text() == "A4, 8 pages")
    assert "3 designs, 2 of each" in words_in_sight(dialog.preview)
    dialog.preview.next.click()
    assert "Referee's reference" in words_in_sight(dialog.preview)
    assert not dialog.preview.next.isEnabled()
    dialog.preview.page_number.setValue(2)
    assert "#2" in words_in_sight(dialog.preview)

    dialog.pdf_button.click()
    with qtbot.waitSignal(player.workspace.status_message):
        player.answer_file_dialog(tmp_path / "night")
    assert len(texts(tmp_path / "night.pdf")) == 8


def test_a_long_job_is_previewed_before_it_is_read(job):
    dialog = job(1000)
    assert "Harbour Patrol" in words_in_sight(dialog.preview)
    assert job.read < 5
    assert dialog.preview.summary.text().endswith("so far")
    dialog.reject()


@pytest.mark.parametrize("by_printer", [False, True])
def test_cancelling_leaves_no_half_file(by_printer, installed_printer, player, job, qtbot, tmp_path):
    dialog, out = job(1000), tmp_path / "sheets" / "out.pdf"
    out.parent.mkdir()
    if by_printer:
        dialog.print_button.click()
        player.print_to_file(out)
    else:
        dialog.pdf_button.click()
        player.answer_file_dialog(out)
    qtbot.waitUntil(lambda: dialog.progress.value() >= 2)
    assert dialog.progress.isVisible()
    assert not dialog.pdf_button.isEnabled()
    assert list(out.parent.iterdir())
    dialog.cancel_button.click()
    assert not list(out.parent.iterdir())
    assert "Cancelled" in dialog.message.text()
    assert dialog.pdf_button.isEnabled()
    dialog.reject()


@pytest.mark.parametrize("has_printer", [False, True])
def test_a_pdf_is_offered_for_no_printer_or_a_nameless_file(has_printer, installed_printer, player, job, monkeypatch):
    dialog = job(1)
    if has_printer:
        dialog.print_button.click()
        player.print_to_file("FILE:")
    else:
        monkeypatch.setattr(QPrinterInfo, "availablePrinterNames", list)
        player.will_answer("Save as PDF")
        dialog.print_button.click()
    with player.qtbot.waitSignal(player.workspace.status_message):
        player.answer_file_dialog(Path.cwd() / "patrol")
    assert "Harbour Patrol" in texts("patrol.pdf")[0]
    assert not list(Path().glob("FILE*"))


def test_a_job_that_fails_says_why_and_keeps_its_options(player, job, qtbot, tmp_path):
    dialog = job(1)
    dialog.options.sheets.click()
    dialog.pdf_button.click()
    player.answer_file_dialog(tmp_path / "out.pdf")
    qtbot.waitUntil(lambda: "nothing to print" in dialog.message.text())
    assert dialog.isVisible()
    dialog.reject()


@pytest.mark.parametrize("name", ["sheet.png", "sheet.svg"])
def test_the_sheet_is_saved_as_a_picture(name, player, tmp_path):
    player.window.file_actions.ask_picture()
    player.answer_file_dialog(tmp_path / name)
    assert not QImage(tmp_path / name).isNull()


def test_any_games_reference_is_read_and_printed(player, qtbot):
    player.window.file_actions.show_reference()
    window = player.dialog(ReferenceWindow)
    assert "THE WATER ROOM" in words_in_sight(window.preview)
    with qtbot.waitSignal(window.preview.refreshed):
        player.workspace.set_units(Units.METRIC)
    assert "km/h" in words_in_sight(window.preview)
    with qtbot.waitSignal(window.preview.refreshed):
        window.game.setCurrentText("Traveller")
    assert "GUNNISKATE" in words_in_sight(window.preview)
    window.print_button.click()
    dialog = player.dialog(PrintDialog)
    assert dialog.options.job.references == ("traveller",)
    dialog.reject()


def test_text_that_no_font_has_is_reported_in_the_preview_and_on_saving(player, job, qtbot, tmp_path):
    plain = job(1)
    assert not plain.preview.warning.isVisible()
    plain.reject()
    player.workspace.edit("Rename", player.workspace.design.model_copy(update={"name": "Eel \U0010fffd"}))
    dialog = job(1)
    assert dialog.preview.warning.isVisible() and "U+10FFFD" in dialog.preview.warning.text()
    for start in (dialog.pdf_button.click, player.window.file_actions.ask_picture):
        start()
        with qtbot.waitSignal(player.workspace.warning_raised) as raised:
            player.answer_file_dialog(tmp_path / "eel")
        assert "prints as boxes" in raised.args[0]
