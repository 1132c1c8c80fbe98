"""These test what any game's sheet can have: blanks, tracks, crew lines, fixed columns and rounding."""

import json
import random
from dataclasses import replace
from fractions import Fraction

import pytest

from catalog.display import Display, Units, phrase
from catalog.packs import DESIGNS, games, stock_files
from catalog.units import Measure
from tests.ui.pages import assert_tidy, inked, texts
from ui.cli.app import run
from ui.paper.layout import lay_out
from ui.paper.numbers import rounded
from ui.paper.page import Paper
from ui.paper.schematic import SchematicItem
from workbench.formats.files import open_design
from workbench.model.blocks import (
    MOST_CREW_LINES,
    Blank,
    Boxes,
    CrewMember,
    Notes,
    Table,
    Track,
    TrackRow,
    crew_table,
    depth_track,
    two_columns,
)
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.printing.sheet import Sheet, record_sheet
from workbench.printing.write_ins import with_blanks, with_crew_names

pytestmark = pytest.mark.usefixtures("qapp")

NO_FONT_HAS = "\U0010fffd"


def pages_of(*blocks, units=Units.NATIVE):
    return lay_out(Sheet("Title", "Game", blocks, []), Display(units), Paper.A4)


def places(page):
    return {item.text: place for item, place in inked(page.content) if hasattr(item, "text")}


def lines(title, count):
    return Table(title, [], [[f"{title} {n}"] for n in range(count)])


def test_what_is_not_printed_becomes_a_blank():
    table = with_blanks(Table("T", [], [["not printed", phrase("{} a hex", "not printed"), 3]]))
    blank, sentence, number = table.rows[0]
    assert (blank, Display()(sentence), number) == (Blank(), "_____ a hex", 3)


def test_a_sheet_never_says_not_printed_unless_the_user_did(catalog):
    report = open_design(DESIGNS / "traveller" / "valarus-minisub.json", catalog)
    assert report.value("top_speed") is None
    [page] = lay_out(record_sheet(report), Display(), Paper.A4)
    assert "km/h" in places(page) and "not printed" not in places(page)
    noted = evaluate(replaced(report.design, notes="not printed"), catalog)
    assert "not printed" in places(lay_out(record_sheet(noted), Display(), Paper.A4)[0])


@pytest.mark.parametrize("seed", range(8))
def test_a_track_wraps_and_loses_no_box(seed):
    dice = random.Random(seed)
    count = dice.choice([1, 9, 40, 300])
    rows = [TrackRow("Speed", [Measure(n, "mph") for n in range(count)]), TrackRow("Ram", ["9D"] * count)]
    track = Track("Track", rows[: dice.choice([1, 2])], wide=dice.random() < 0.5)
    pages = pages_of(track, lines("Beside", 2))
    assert_tidy(pages)
    assert {"Speed, mph", *map(str, range(count))} <= {text for page in pages for text in places(page)}


@pytest.mark.parametrize(
    ("limit", "deepest", "depths", "shaded"),
    [
        (110, None, [0, 20, 40, 60, 80, 100, 110], []),
        (600, 1800, list(range(0, 1801, 200)), list(range(800, 1801, 200))),
        (203, None, [0, 50, 100, 150, 203], []),
        (None, 30, [0, 5, 10, 15, 20, 25, 30], []),
    ],
)
def test_a_depth_track_has_round_steps_and_the_limit(limit, deepest, depths, shaded):
    track = depth_track(limit and Measure(limit, "m"), deepest and Measure(deepest, "m"))
    *steps, now = track.rows[0].values
    assert ([step.value for step in steps], now) == (depths, Blank("now"))
    assert [steps[n].value for n in track.shaded] == shaded


def test_a_track_follows_the_units():
    [page] = pages_of(depth_track(Measure(1000, "ft")), units=Units.METRIC)
    assert {"DEPTH, M", "304.8"} <= places(page).keys()


def test_a_crowd_shares_a_line_and_keeps_its_boxes():
    members = [
        CrewMember("Pilot", [4], Boxes(3)),
        CrewMember("Gunner", number=2),
        CrewMember("Guest", (), Boxes(3), 40),
    ]
    table = crew_table(members, ["Driving", "Gunnery"], "DP")
    assert [Display()(row[0].name) for row in table.rows] == ["Pilot", "Gunner", "Gunner", "Guest ×40"]
    assert table.rows[0][2:] == [4, Blank(), Boxes(3)] and table.rows[-1][-1] == Boxes(3, 40)
    assert len(crew_table([CrewMember("Diver", number=MOST_CREW_LINES)]).rows) == MOST_CREW_LINES


@pytest.mark.parametrize(
    ("crew", "names"),
    [("", [None] * 3), ("Ann, Bo", ["Ann", "Bo", None]), (", Bo,", [None, "Bo", None]), ("A,B,C,D", list("ABCD"))],
)
def test_names_fill_the_crew_s_lines_in_order(crew, names):
    [table] = with_crew_names([crew_table([CrewMember("Diver", number=3)])], crew)
    assert [None if isinstance(row[1], Blank) else row[1] for row in table.rows] == names


@pytest.mark.parametrize("game", games())
def test_any_game_s_sheet_takes_its_crew_s_names(game, catalog):
    sheet = record_sheet(open_design(stock_files(game)[0], catalog), crew="Ann {0}, Bo")
    assert {"Ann {0}", "Bo"} <= places(lay_out(sheet, Display(), Paper.A4)[0]).keys()


@pytest.mark.parametrize("sizes", [(1, 1, 1), (20, 1, 1), (1, 1, 20), (0, 9, 1), (9, 9, 0)])
def test_sections_keep_their_columns_whatever_their_sizes(sizes):
    first, second, third = map(lines, "ABC", sizes)
    [page] = pages_of(*two_columns([first, second], [third]), Notes("Loose", ["Words."]))
    on_the_left = {title: place.left() < 100 for title, place in places(page).items() if title in "ABC"}
    assert on_the_left == {title: title != "C" for title, size in zip("ABC", sizes, strict=True) if size}


def test_a_column_that_is_too_long_runs_on_before_a_page_is_added():
    [page] = pages_of(*two_columns([lines("A", 90)], [lines("B", 2)]))
    assert {"A 89", "B 1"} <= places(page).keys()


def test_the_drawing_gets_what_the_tables_leave(catalog):
    sheet = record_sheet(open_design(DESIGNS / "traveller" / "black-skate.json", catalog))

    def drawn(rows):
        [page] = lay_out(replace(sheet, blocks=[lines("A", rows)]), Display(), Paper.A4)
        [drawing] = [item for *_, item in page.content.items[0][2].items if isinstance(item, SchematicItem)]
        return drawing.height / page.content.height, page.scale

    (tall, _), (short, scale) = drawn(2), drawn(50)
    assert tall > 0.4 and short < 0.15 and scale >= 0.78


@pytest.mark.parametrize(
    ("value", "unit", "shown"),
    [("95/8", "mph", "11.9 mph"), ("200/3", "ft", "66.7 ft"), ("7/4", "ft", "1.75 ft"), ("4000/3", "$", "$1,333")],
)
def test_paper_shows_no_false_precision(value, unit, shown):
    assert rounded(Display())(Measure(Fraction(value), unit)) == shown


@pytest.mark.parametrize("out", ["out.pdf", "out.png"])
@pytest.mark.parametrize(("name", "warned"), [("Θάλασσα ½ Щука\u200d", False), (NO_FONT_HAS, True)])
def test_the_command_reports_text_that_no_font_has(name, warned, out, tmp_path, capsys):
    path = tmp_path / "design.json"
    path.write_text(json.dumps({"game": "anarea", "frame": "sea-folk", "name": f"Eel {name}"}))
    assert run(["sheet", str(path), "-o", str(tmp_path / out)]) == 0
    assert ("No installed font has U+10FFFD" in (said := capsys.readouterr().err)) == warned == bool(said)
    assert out != "out.pdf" or "Eel" in texts(tmp_path / out)[0]
