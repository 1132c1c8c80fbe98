"""Whole jobs, through `fathom sheet`: copies, rosters, worksheets, counters, blanks, references, pictures."""

import random

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPalette, QTransform
from PySide6.QtSvg import QSvgRenderer

from catalog.display import Display, Units
from catalog.packs import DESIGNS, games, shipped_pack
from tests.designs import random_design, random_odd_design
from tests.ui.pages import assert_tidy, picture, texts
from ui.cli.app import run
from ui.paper.page import Paper
from ui.paper.printing import pages_of
from workbench.model.evaluate import evaluate
from workbench.printing.job import PrintJob

pytestmark = pytest.mark.usefixtures("qapp")

PATROL, SHADE, SPRAT, LIMPET = (
    DESIGNS / "car-wars" / f"{name}.json" for name in ("harbour-patrol", "shade", "sprat", "limpet")
)
SHARK, WALKER = (DESIGNS / "battletech" / f"{name}.json" for name in ("basking-shark", "seabed-walker"))
FRAMES = [(game, frame.id) for game in games() for frame in shipped_pack(game).rows("frame")]


@pytest.fixture
def sheet(tmp_path):
    def printed(*arguments, out="out.pdf", status=0):
        assert run(["sheet", *map(str, arguments), "-o", str(tmp_path / out)]) == status
        return tmp_path / out

    return printed


def laid_out(job, reports=(), paper=Paper.A4, units=Units.NATIVE):
    return [page for item in job.contents(reports) if item for page in pages_of(item, Display(units), paper)]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", games())
def test_every_page_of_a_random_design_is_tidy(game, seed, catalog):
    dice = random.Random(seed)

    def prose(words):
        return " ".join(dice.choice("WéλЖi") * dice.choice([1, 4, 9, 9, 120]) for _ in range(words))

    design = (random_odd_design if seed % 2 else random_design)(game, seed, dice.choice([0, 8, 30]))
    design = design.model_copy(update={"name": prose(9)[:200], "notes": prose(dice.choice([0, 20, 200]))})
    job = PrintJob(catalog, copies=dice.choice([1, 2]), worksheets=True, roster=True, counters=True)
    assert_tidy(laid_out(job, [evaluate(design, catalog)], dice.choice(list(Paper)), dice.choice(list(Units))))


@pytest.mark.parametrize("game", games())
def test_the_theme_changes_no_pixel(game, qapp, catalog):
    job = PrintJob(catalog, worksheets=True, roster=True, counters=True, references_used=True)

    def pictures():
        return [picture(page) for page in laid_out(job, [evaluate(random_design(game, 7), catalog)])]

    light, palette = pictures(), qapp.palette()
    qapp.setPalette(QPalette(QColor("#202040")))
    dark = pictures()
    qapp.setPalette(palette)
    assert dark == light


@pytest.mark.parametrize("paper", Paper)
@pytest.mark.parametrize("units", Units)
def test_each_reference_is_one_readable_page(paper, units, catalog):
    pages = laid_out(PrintJob(catalog, references=games()), paper=paper, units=units)
    assert len(pages) == len(games())
    assert min(page.scale for page in pages) >= 0.75
    assert_tidy(pages)


@pytest.mark.parametrize("paper", Paper)
def test_each_blank_sheet_is_one_page(paper, catalog):
    pages = laid_out(PrintJob(catalog, blanks=FRAMES), paper=paper)
    assert len(pages) == len(FRAMES)
    assert_tidy(pages)


def test_a_game_night_is_one_job(sheet):
    options = ["--copies", 2, "--worksheet", "--roster", "--counters", "--blank", "mini-sub"]
    pages = texts(sheet(PATROL, SHARK, *options, "--reference", "used", "--reference", "Car Wars"))
    starts = ["#1 Harbour", "#2 Harbour", "Harbour", "#1 Basking", "#2 Basking", "Basking", "Roster"]
    starts += ["Counters", "#1 Name", "#2 Name", "Car Wars Referee", "BattleTech Referee"]
    assert [page[: len(start)] for page, start in zip(pages, starts, strict=True)] == starts


def test_a_roster_totals_each_game_apart(sheet):
    [text] = texts(sheet(PATROL, SHARK, SPRAT, "--no-sheets", "--roster", "--copies", 3))
    assert "Total 6 $108,165" in text  # 3 × (31,455 + 4,600)
    assert "Total 3 6,492 346,227,501 C-bills" in text


def test_a_total_that_lacks_a_figure_is_at_least(sheet):
    [text] = texts(sheet(SHARK, WALKER, "--no-sheets", "--roster"))
    assert "Total 2 at least 2,164 at least 115,409,167 C-bills" in text


def test_a_worksheet_has_the_bill_and_the_working_in_the_games_units(sheet):
    [text] = texts(sheet(PATROL, "--no-sheets", "--worksheet", "--units", "metric"))
    for wanted in ("Hull: Normal", "Heavy speargun", "Total $31,455 5,490 lb", "Top speed 67.5 mph", "240"):
        assert wanted in text


@pytest.mark.parametrize("paper", Paper)
def test_counters_and_their_rule_measure_true(paper, sheet):
    [page] = PdfReader(sheet(PATROL, SHADE, SPRAT, LIMPET, "--no-sheets", "--counters", "--paper", paper.value)).pages
    stroked, points = [], []

    def measure(operator, operands, matrix, _):
        if operator in (b"m", b"l"):
            points.append(QTransform(*matrix).map(*map(float, operands)))
        elif operator in (b"S", b"f", b"f*", b"B", b"B*", b"n") and points:
            stroked.append(tuple(round((max(axis) - min(axis)) / 72, 3) for axis in zip(*points, strict=True)))
            points.clear()
        elif operator == b"re":
            stroked.append(tuple(round(abs(float(side) * matrix[0]) / 72, 3) for side in operands[2:]))

    text = " ".join(page.extract_text(visitor_operand_before=measure).split())
    assert {(1.5, 0.75), (1, 0.5), (0.75, 0.5), (0.25, 0.25), (6, 0)} <= set(stroked)
    assert "no size for 1 Person Sled, Large Sled: 0.75″ × 0.5″ is our own choice" in text and "AM is Aqua mine" in text


def test_a_blank_sheet_needs_no_file_and_shows_no_designs_figures(sheet):
    [text] = texts(sheet("--blank", "battletech/submarine"))
    assert all(words in text for words in ("TURRET", "Tonnage", "Battle Value"))
    assert text.count("Structure") == 5
    assert not any(words in text for words in ("ILLEGAL", "0 C-bills", "0 km/h"))


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a design file"),
        (["--blank", "canoe"], "car-wars/mini-sub"),
        (["--blank", "diver"], "several games"),
        (["--reference", "chess"], "no game “chess”"),
        ([PATROL, "--no-sheets"], "nothing to print"),
        ([PATROL, "--copies", 0], "--copies"),
    ],
)
def test_a_job_that_cannot_be_done_says_why(arguments, cause, sheet, capsys):
    assert not sheet(*arguments, status=2).exists()
    assert cause in capsys.readouterr().err


def test_png_and_svg_show_the_same_sheet(sheet):
    png = QImage(sheet(PATROL, "--paper", "letter", out="out.png"))
    assert png.size().toTuple() == (1700, 2200)
    svg = sheet(PATROL, "--paper", "letter", out="out.svg")
    assert "<text" not in svg.read_text()
    drawn = QImage(png.size(), QImage.Format.Format_RGB32)
    with QPainter(drawn) as painter:
        QSvgRenderer(str(svg)).render(painter, QRectF(drawn.rect()))

    def greys(image):
        small = image.scaled(68, 88, mode=Qt.TransformationMode.SmoothTransformation)
        return [small.pixelColor(x, y).value() for x in range(68) for y in range(88)]

    assert min(greys(png)) < 50
    assert max(abs(one - other) for one, other in zip(greys(png), greys(drawn), strict=True)) < 40


def test_a_picture_holds_a_few_pages_and_refuses_more(sheet, capsys):
    assert QImage(sheet(PATROL, SHADE, "--paper", "letter", out="two.png")).height() == 4400
    assert not sheet(PATROL, "--copies", 7, out="seven.png", status=2).exists()
    assert "at most 6 pages" in capsys.readouterr().err
