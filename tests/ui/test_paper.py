"""What is printed: read back from the PDF, and measured on the page."""

import json
import random
from pathlib import Path

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF
from PySide6.QtGui import QPageLayout, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrinter

import catalog as catalog_package
from catalog.display import Display, Units
from tests.ui.pages import assert_tidy, inked, texts
from ui.cli.app import run
from ui.paper.boxes import box_lines
from ui.paper.layout import lay_out
from ui.paper.page import Paper
from ui.paper.pictures import write_file
from ui.paper.preview import SheetPreview
from ui.paper.printing import page_size, print_steps
from ui.paper.schematic import schematic
from ui.paper.text import TextStyle
from workbench.formats.files import FileError, open_design
from workbench.model.blocks import Boxes
from workbench.printing.job import PrintJob
from workbench.printing.sheet import record_sheet

pytestmark = pytest.mark.usefixtures("qapp")

DESIGNS = Path(catalog_package.__file__).with_name("designs")
STOCK = sorted(DESIGNS.glob("*/*.json"))
PATROL = DESIGNS / "car-wars" / "harbour-patrol.json"
LONG_NOTES = "\n".join(f"Entry{number} of the log." for number in range(300))


def write_pdf(reports, path, display, paper):
    write_file(PrintJob().contents(reports), path, display, paper)


@pytest.fixture
def patrol(tmp_path, catalog):
    """The report of a stock sub, with some keys of its file changed."""

    def changed(**keys):
        path = tmp_path / "changed.json"
        path.write_text(json.dumps(json.loads(PATROL.read_bytes()) | keys))
        return open_design(path, catalog)

    return changed


@pytest.fixture
def printed(tmp_path):
    def page_texts(report, units=Units.NATIVE):
        write_pdf([report], tmp_path / "out.pdf", Display(units), Paper.A4)
        return texts(tmp_path / "out.pdf")

    return page_texts


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("path", STOCK, ids=lambda path: path.stem)
def test_a_stock_design_fits_one_tidy_page(path, paper, catalog):
    pages = lay_out(record_sheet(open_design(path, catalog)), Display(), paper)
    assert len(pages) == 1
    assert pages[0].scale * TextStyle.SMALL.size > 7
    assert_tidy(pages)


@pytest.mark.parametrize("paper", Paper)
def test_a_full_cargo_sub_fits_one_page(paper, catalog):
    report = open_design(Path(__file__).with_name("full-cargo-sub.json"), catalog)
    assert report.legal
    pages = lay_out(record_sheet(report), Display(), paper)
    assert len(pages) == 1
    assert pages[0].scale * TextStyle.CLOSE_BODY.size > 7
    assert_tidy(pages)


@pytest.mark.parametrize("seed", range(12))
def test_no_text_leaves_the_page_or_meets_other_text(seed, patrol):
    dice = random.Random(seed)
    kinds = [entry for path in PATROL.parent.glob("*.json") for entry in json.loads(path.read_bytes())["parts"]]
    kinds.sort(key=json.dumps)

    def prose(words):
        return " ".join(dice.choice("WéλЖi") * dice.choice([1, 4, 9, 9, 120]) for _ in range(words))

    report = patrol(
        name=prose(9)[:100],
        notes=prose(dice.choice([0, 20, 200])),
        parts=[
            entry | {"count": dice.choice([1, 1, 1, 2, 9, 70, 9000]) if "holds" not in entry else 1}
            for entry in dice.choices(kinds, k=dice.choice([0, 8, 30, 90]))
        ],
    )
    assert_tidy(lay_out(record_sheet(report), Display(dice.choice(list(Units))), dice.choice(list(Paper))))


def test_the_sheet_has_what_play_needs(patrol, printed):
    [text] = printed(patrol())
    for wanted in ("Harbour Patrol", "67.5", "FRONT 36", "Heavy speargun", "2D+4", "Steve Jackson Games"):
        assert wanted in text
    assert "ILLEGAL" not in text


def test_figures_follow_the_units(patrol, printed):
    [text] = printed(patrol(), Units.METRIC)
    assert "km/h" in text
    assert "mph" not in text


def test_an_illegal_design_is_stamped_and_says_why(patrol, printed):
    report = patrol(parts=[])
    [text] = printed(report)
    assert text.count("ILLEGAL") == 2
    assert Display()(report.problems[0].message) in text


def test_users_text_prints_as_typed(patrol, printed):
    [text] = printed(patrol(name="<b>Écume</b> {0}", notes="Θάλασσα &amp; Щука fire first"))
    assert "<b>Écume</b> {0}" in text
    assert "Θάλασσα &amp; Щука fire first" in text


def test_a_large_design_continues_and_loses_nothing(patrol, printed):
    parts = [{"part": "speargun", "count": count} for count in range(2, 42)]
    pages = printed(patrol(parts=parts, notes=LONG_NOTES + "\n" + "Q" * 900))
    whole = " ".join(pages)
    assert f"page 2 of {len(pages)}" in pages[1]
    assert "WEAPONS, CONTINUED" in whole
    assert all(f"Speargun ×{count} " in whole for count in range(2, 42))
    assert all(f"Entry{number} " in whole for number in range(300))
    assert whole.count("Q") - whole.count("EQUIPMENT") == 900


@pytest.mark.parametrize("boxes", [Boxes(1), Boxes(1, 13), Boxes(3, 7), Boxes(23, 2), Boxes(400)])
@pytest.mark.parametrize("width", [30, 64, 130, 500])
def test_there_is_one_box_a_point_within_the_width(boxes, width):
    lines = box_lines(boxes, width, Display())
    assert sum(mark.boxes for line in lines for mark, _ in inked(line)) == boxes.each * boxes.sets
    assert max(line.width for line in lines) <= width


@pytest.mark.parametrize("front", [0, 7, 60, 333, 1000])
def test_each_face_has_its_boxes_and_the_weakest_is_marked(front, patrol):
    armour = {"front": front, "back": 9, "left": 11, "right": 12, "top": 30, "under": 25}
    faces = schematic(record_sheet(patrol(armour=armour)), 700, Display()).faces
    marks = {face: [mark for mark, _ in inked(piece)] for face, piece in faces.items()}
    assert {face: sum(getattr(mark, "boxes", 0) for mark in marks[face]) for face in marks} == armour
    tagged = [face for face in marks if any(getattr(mark, "text", "") == "sets depth" for mark in marks[face])]
    assert tagged == [min(armour, key=armour.get)]


def test_too_many_boxes_become_a_field(patrol, printed):
    [text] = printed(patrol(parts=[{"part": "micro-torpedo", "count": 10_000}]))
    assert "of 10,000" in text


def test_a_phrase_can_be_searched_for(patrol, tmp_path):
    write_pdf([patrol()], tmp_path / "out.pdf", Display(), Paper.A4)
    text = PdfReader(tmp_path / "out.pdf").pages[0].extract_text()
    assert "Harbour Patrol" in text
    assert "Steve Jackson" in text
    assert "\t" not in text


def test_the_winch_is_spoken_of_only_when_one_is_fitted(patrol, printed):
    assert "trail" not in printed(patrol())[0]
    assert "trail" in printed(patrol(parts=[{"part": "speargun"}, {"part": "winch"}]))[0]


def test_the_sonar_card_says_when_only_a_natural_1_hides(printed, catalog):
    [text] = printed(open_design(DESIGNS / "car-wars" / "limpet.json", catalog))
    assert "natural 1 17 " in text


def test_a_card_holds_its_faces_structure_and_breach_and_is_no_taller_than_it_needs(catalog):
    report = open_design(DESIGNS / "battletech" / "basking-shark.json", catalog)
    cards = schematic(record_sheet(report), 700, Display()).faces
    boxes = {face: sum(getattr(mark, "boxes", 0) for mark, _ in inked(card)) for face, card in cards.items()}
    assert boxes == {face: points + 20 + 1 for face, points in report.craft.armour.items()}
    assert cards["rear"].height < cards["left"].height < cards["front"].height


def test_a_printer_breaks_lines_as_the_pdf_does(patrol, printed, tmp_path):
    report = patrol(notes="A long line of notes that has to wrap. " * 9)
    printer = QPrinter(QPrinter.PrinterMode.ScreenResolution)
    printer.setOutputFileName(str(tmp_path / "printer.pdf"))
    printer.setPageSize(page_size(Paper.A4))
    list(print_steps([record_sheet(report)], printer, Display()))
    printed(report)

    def lines(name):
        text = PdfReader(tmp_path / name).pages[0].extract_text()
        return ["".join(line.split()) for line in text.splitlines()]

    assert lines("printer.pdf") == lines("out.pdf")


def test_the_ink_stays_in_the_printable_area(patrol, tmp_path):
    writer = QPdfWriter(str(tmp_path / "small.pdf"))
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A5))
    writer.setPageMargins(QMarginsF(90, 40, 40, 120), QPageLayout.Unit.Point)
    list(print_steps([record_sheet(patrol())], writer, Display()))
    starts = []
    [page] = PdfReader(tmp_path / "small.pdf").pages
    page.extract_text(visitor_text=lambda text, place, *_: starts.append(place[4:]) if text.strip() else None)
    assert starts
    assert all(89 <= x <= 420 - 40 and 120 <= y <= 595 - 39 for x, y in starts)


def test_a_job_that_fails_leaves_the_old_file(patrol, tmp_path):
    def reports():
        yield patrol()
        raise KeyboardInterrupt

    out = tmp_path / "sheets" / "out.pdf"
    out.parent.mkdir()
    out.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        write_pdf(reports(), out, Display(), Paper.A4)
    with pytest.raises(FileError, match="nothing to print"):
        write_pdf([], out, Display(), Paper.A4)
    assert [path.read_text() for path in out.parent.iterdir()] == ["old"]


def test_a_write_that_is_cut_short_is_an_error(patrol, tmp_path):
    resource = pytest.importorskip("resource")
    report, limits = patrol(), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5000, limits[1]))
    try:
        with pytest.raises(FileError, match="disk may be full"):
            write_pdf([report], tmp_path / "out.pdf", Display(), Paper.A4)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert not (tmp_path / "out.pdf").exists()


def test_the_command_prints_the_good_files_and_names_the_bad(tmp_path, capsys):
    out = tmp_path / "out.pdf"
    assert run(["sheet", str(PATROL), "lost.json", str(PATROL), "-o", str(out), "--paper", "letter"]) == 2
    assert "lost.json" in capsys.readouterr().err
    assert [tuple(page.mediabox[2:]) for page in PdfReader(out).pages] == [(612, 792)] * 2
    assert run(["sheet", str(PATROL), "-o", str(out)]) == 0


@pytest.mark.parametrize(("name", "cause"), [("no/out.pdf", "folder does not exist"), ("a.json", "end in .pdf")])
def test_the_command_says_why_it_cannot_write(name, cause, tmp_path, capsys):
    assert run(["sheet", str(PATROL), "-o", str(tmp_path / name)]) == 2
    assert cause in capsys.readouterr().err


@pytest.fixture
def preview(qtbot):
    widget = SheetPreview()
    qtbot.addWidget(widget)
    widget.resize(700, 600)
    return widget


def test_the_preview_waits_until_it_is_seen(preview, patrol):
    preview.show_report(patrol(), Display(), Paper.LETTER)
    assert not preview.pages
    preview.show()
    assert preview.summary.text() == "Letter, 1 page"


def test_the_preview_keeps_its_place_through_an_edit(qtbot, preview, patrol):
    preview.show_report(patrol(notes=LONG_NOTES), Display(), Paper.A4)
    preview.show()
    bar = preview.scroller.verticalScrollBar()
    bar.setValue(1200)
    with qtbot.waitSignal(preview.refreshed):
        preview.show_report(patrol(notes=LONG_NOTES, name="Renamed"), Display(), Paper.A4)
    assert bar.value() == 1200
    assert "Renamed" in [getattr(mark, "text", "") for mark, _ in inked(preview.pages[0].content)]


def test_the_preview_zooms_and_fits(preview, patrol):
    preview.show_report(patrol(), Display(), Paper.A4)
    preview.show()
    across, down = preview.scroller.horizontalScrollBar(), preview.scroller.verticalScrollBar()
    assert (across.maximum() > 0, down.maximum() > 0) == (False, True)
    preview.zoom_in.click()
    assert across.maximum() > 0
    preview.fit_page.click()
    assert (across.maximum(), down.maximum()) == (0, 0)
