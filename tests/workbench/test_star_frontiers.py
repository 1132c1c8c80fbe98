from fractions import Fraction
from math import prod

import pytest

from catalog.display import Display, Units
from catalog.packs import starter_files, stock_files
from tests.designs import codes, design, entry
from tests.workbench.test_every_game import show_everything
from workbench.formats.files import open_design
from workbench.model.blocks import Blank, Boxes, Table, Titled
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_json
from workbench.printing.sheet import record_sheet
from workbench.storage.stock import kind_row

SUB = "explorer-submarine"
show = Display()


@pytest.fixture
def build(catalog):
    def report(*parts, frame="artificial-gill-suit", rulings=None, own=(), **options):
        fields = {"options": options, "rulings": rulings or {}, "custom_parts": own}
        return evaluate(design("star-frontiers", frame, *parts, **fields), catalog)

    return report


def values(report, *keys):
    return [report.value(key) for key in keys]


def table(report, title, display=show):
    """The rows of a sheet's table, by their first cell."""

    def plain(cell):
        return cell if isinstance(cell, Boxes | Blank) else display(cell.name if isinstance(cell, Titled) else cell)

    [block] = [b for b in record_sheet(report).blocks if isinstance(b, Table) and b.title == title]
    return {plain(name): list(map(plain, rest)) for name, *rest in block.rows}


def track(report, title):
    """Return what a sheet's track says beneath each of its boxes."""
    [block] = [each for each in record_sheet(report).blocks if each.title == title]
    columns = zip(*(row.values for row in block.rows), strict=False)
    return {show(box): list(map(show, rest)) for box, *rest in columns if not isinstance(box, Blank)}


@pytest.mark.parametrize(
    ("part", "lines"),
    [
        ("gyrojet-pistol", [400, 100]),
        ("doze-grenade", [20, 100]),
        ("short-sword", [60, 60]),
        ("gauss-screen", [2000, 200]),
        ("spear-gun", [200]),
        ("tornadium-d-19", [100]),
    ],
)
def test_each_piece_of_land_gear_pays_a_surcharge_on_its_own_line(build, part, lines):
    assert [line.amounts["cost"] for line in build(entry(part, count=2)).bill] == [800, *lines]


def test_a_ruling_waives_only_the_grenade_surcharge(build):
    report = build("doze-grenade", "grenade-rifle", rulings={"grenade_surcharge": False})
    assert report.value("cost") == 800 + 10 + 750


def test_chemical_proofing_is_paid_for_each_part(build):
    frame = "chemical-water-gill-suit"
    proofed = build(entry("compass", count=2, mods=["chemical-proofing"]), frame=frame)
    assert (proofed.value("cost"), codes(proofed, "note")) == (1000 + 2 * 70, [])
    assert codes(build("compass", frame=frame), "note") == ["not_proofed"]


@pytest.mark.parametrize(
    ("strength", "speed", "errors"), [(18, 10, []), (17, 5, []), (9, 5, []), (8, 5, ["overweight"])]
)
def test_nine_kilograms_slow_and_then_overload_a_weak_diver(build, strength, speed, errors):
    report = build("spear-gun", strength=strength)
    assert (report.value("top_speed"), codes(report)) == (speed, errors)


def test_a_scooter_is_ridden_by_a_diver_and_is_cargo_in_a_sub(build):
    diver, sub = build("jet-scooter", "jet-fins", strength=6), build("jet-scooter", frame=SUB, cargo=996)
    assert values(diver, "weight", "top_speed", "to_hit", "endurance") == [Fraction("5.5"), 20, -5, 2]
    assert (sub.value("weight"), sub.value("top_speed"), codes(sub)) == (1001, 25, ["overweight"])


def test_missing_figures_read_clearly(build):
    report = build("compass", own=[{"name": "Artificial gill suit", "cost": 800, "weight": 5}], depth=200)
    stats = stats_json(report, show)
    assert stats["weight"] == {"value": 5, "unit": "kg", "at_least": True}
    assert show(report.stats["weight"].room) == "at most 40 kg left"
    assert stats["drag"] == {"value": None, "why": "no_rule"}
    for key in ("depth_limit", "endurance", "malfunction_risk", "pressure_damage", "cell_reserve"):
        assert stats[key] == {"value": None, "why": "not_printed"}


@pytest.mark.parametrize(("score", "agility", "punch"), [(70, 45, 35), (40, 15, 10), (30, 10, 10), (7, 7, 7)])
def test_water_lowers_scores_to_ten_and_never_raises_one(build, score, agility, punch):
    report = build(strength=score, dexterity=score, reaction_speed=score)
    keys = ("underwater_dexterity", "underwater_reaction_speed", "punching_strength")
    assert values(report, *keys) == [agility, agility, punch]


@pytest.mark.parametrize(("gravity", "suit", "sub"), [("0.7", 140, 230), ("1.25", 85, 175), (4, 0, 0)])
def test_gravity_moves_the_depth_limit(build, gravity, suit, sub):
    assert build(gravity=gravity).value("depth_limit") == suit
    assert build(frame=SUB, gravity=gravity).value("depth_limit") == sub
    fixed = build(frame=SUB, gravity=gravity, rulings={"gravity_moves_sub_limit": False})
    assert fixed.value("depth_limit") == 200


@pytest.mark.parametrize(
    ("depth", "minutes", "expected"),
    [
        (110, 60, [0, 0, 0]),
        (200, 0, [0, 0, 0]),
        ("110.1", "0.5", [5, 10, 1]),
        (120, 11, [100 - Fraction(95 * 94 * 93, 100**2), 19, 11]),
        (400, 1, [100, 100, 29]),
    ],
)
def test_risks_count_each_step_and_period_that_is_begun(build, depth, minutes, expected):
    report = build(depth=depth, bottom_time=minutes)
    assert values(report, "malfunction_risk", "narcosis_risk", "pressure_damage") == expected


def test_a_long_dive_is_exact_and_is_not_shown_as_certain(build):
    report = build(depth=120, bottom_time=300)
    assert report.value("malfunction_risk") == 100 * (1 - prod(Fraction(95 - n, 100) for n in range(60)))
    assert show(report.stats["malfunction_risk"].text) == ">99.9%"


@pytest.mark.parametrize("frame", ["artificial-gill-suit", SUB])
@pytest.mark.parametrize("depth", [0, 201, 10**9])
def test_a_billion_minutes_get_an_answer(build, frame, depth):
    report = build(frame=frame, depth=depth, bottom_time=10**9)
    assert {stat.value for key, stat in report.stats.items() if key in ("narcosis_risk", "leak_risk")} == {
        100 if depth else 0
    }
    assert "cell_runs_out" in codes(report, "warning")
    show_everything(report, show)


@pytest.mark.parametrize(
    ("race", "expected"),
    [
        ("human", [60, 60, 40, 170]),
        ("yazirian", [60, 60, 40, 170]),
        ("vrusk", [0, 60, 40, 170]),
        ("dralasite", [0, 10, 0, 0]),
    ],
)
def test_each_race_meets_depth_in_its_own_way(build, race, expected):
    report = build(race=race, depth=170, bottom_time=10, ascent_rate=7)
    assert values(report, "narcosis_risk", "pressure_damage", "bends_risk", "chamber_time") == expected
    assert report.drawing_hints.variant == race


@pytest.mark.parametrize(
    ("depth", "rate", "expected"),
    [
        (10, 50, [1, 0, 0, 0]),
        (11, 5, [3, 0, 0, 0]),
        (60, "5.1", [12, 10, 8, 0]),
        (61, 9, [7, 80, 32, 61]),
        (61, 99, [1, 100, 40, 61]),
    ],
)
def test_the_ascent(build, depth, rate, expected):
    report = build(depth=depth, ascent_rate=rate)
    assert values(report, "ascent_time", "bends_risk", "death_risk", "chamber_time") == expected


def test_a_diver_who_never_comes_up_is_told_so(build):
    report = build(depth=20, ascent_rate=0)
    assert (codes(report), show(report.stats["ascent_time"].text)) == (["not_allowed"], "never")


def test_the_bends_table_can_be_corrected(build):
    row = {"name": "Ascent at 6 m a turn", "ascent_rate": 6, "bends": 20, "death": 8}
    assert build(depth=20, ascent_rate=6, own=[row]).value("bends_risk") == 20


def test_the_first_cell_must_last_the_ascent_too(build):
    lasts, fails = (build("jet-fins", "heating-and-cooling", depth=50, bottom_time=t) for t in (119, 120))
    assert (lasts.value("cell_reserve"), codes(lasts, "warning")) == (0, [])
    assert [show(problem.message) for problem in fails.problems] == [
        "Jet fins: the cell runs out 1 minute before the dive ends"
    ]


def test_warnings_and_breaches(build):
    assert "crushed" in codes(build(depth=120, bottom_time=45), "warning")
    assert "crushed" not in codes(build(depth=120, bottom_time=44), "warning")
    assert codes(build("tornadium-d-19"), "warning") == ["no_detonator"]
    assert codes(build("tornadium-d-19", "detonator"), "warning") == ["unproven"]
    assert codes(build("gauss-screen", "holo-screen")) == ["not_allowed"]
    assert codes(build("gauss-screen", "holo-screen", frame=SUB)) == []


def test_the_submarine_is_bought_or_hired(build):
    assert "rental_cost" not in build(frame=SUB).stats
    assert values(build(frame=SUB, rental_days=3), "cost", "rental_cost") == [20_000, 550]
    assert build(frame=SUB, depth=211, bottom_time=6).value("leak_risk") == 36


@pytest.mark.parametrize(("people", "found"), [(4, []), (5, ["cramped"]), (6, ["cramped"]), (7, ["not_allowed"])])
def test_room_aboard(build, people, found):
    assert [problem.code for problem in build(frame=SUB, people=people).problems] == found


def test_the_sheet_has_weapons_as_they_work_under_water(build):
    report = build("sonic-disruptor", "gyrojet-rifle", "sonic-sword", entry("exploding-spear", count=3))
    assert table(report, "Ranged weapons under water") == {
        "Sonic disruptor": ["12d10 / 8d10 / 4d10 / 2d10", "4 m", "20 m", "40 m", "80 m", "–", ""],
        "Gyrojet rifle": ["3d10", "–", "3 m", "50 m", "90 m", "130 m", Boxes(10)],
    }
    arms = {"Sonic sword": ["5d10 ÷ 2", ""], "Exploding spear ×3": ["2d10", Boxes(3)]}
    assert table(report, "Arms under water") == arms
    assert table(report, "Ranged weapons under water", Display(Units.IMPERIAL))["Gyrojet rifle"][3] == "164 ft"


def test_the_sheet_has_the_suit_to_hit_and_the_ladder(build):
    report = build("jet-fins", race="yazirian", depth=134)
    assert table(report, "Yazirian diver")["Suit"] == [Boxes(35)]
    assert table(report, "To hit, and skills")["Shots at the diver"] == ["Swimming −5; Dodging −10; Jet fins −3"]
    ladder = track(report, "Risk by depth")
    assert ladder["110 m"][:3] == ["0%", "0%", "0 points"]
    assert ladder["134 m"] == ["15%", "30%", "3 points", "27 turns", "134 minutes"]


def test_the_ladder_skips_no_step_down_to_the_plan(build):
    ladder = track(build(depth=180, gravity=1.2), "Risk by depth")
    assert list(ladder)[-10:] == [f"{depth} m" for depth in range(90, 181, 10)]
    assert ladder["170 m"][:2] == ["40%", "80%"]


def test_a_risk_of_nothing_reads_as_nothing(build):
    plan = table(build(depth=30, bottom_time=5), "Dive plan")
    assert (plan["Bends risk"], plan["Death by the bends"]) == (["0%"], ["0%"])


@pytest.mark.parametrize(
    ("plan", "code", "words"),
    [
        ({"depth": 180, "gravity": 1.2, "bottom_time": 10}, "crushed", "dead in 5 minutes"),
        ({"depth": 120, "bottom_time": 5}, "drowns", "(5%), the diver is dead in about 14 turns"),
        ({"depth": 120, "bottom_time": 5, "stamina": 100}, "drowns", "takes 2d10 a turn for 4 turns"),
        ({"depth": 120, "bottom_time": 5, "stamina": 120}, "drowns", None),
        ({"depth": 110, "bottom_time": 50}, "drowns", None),
    ],
)
def test_a_plan_that_kills_says_so(build, plan, code, words):
    said = [show(problem.message) for problem in build(**plan).problems if problem.code == code]
    assert [words in message for message in said] == [True] * bool(words)


def test_logic_is_on_the_sheet_of_whoever_can_get_narcosis(build):
    assert table(build(logic=60), "Human diver")["Logic, against narcosis"] == ["60"]
    assert "Logic, against narcosis" not in table(build(race="vrusk"), "Vrusk diver")


def test_the_submarine_s_boxes_are_in_the_areas_that_leak(build):
    assert table(build(frame=SUB), "Structure") == {f"Area {n}": [Boxes(100)] for n in (1, 2, 3, 4)}


def test_a_grenade_rifle_needs_bullets(build):
    assert codes(build("grenade-rifle"), "note") == ["no_ammunition"]
    loaded = build("grenade-rifle", entry("grenade-bullet", count=4))
    assert (loaded.problems, values(loaded, "cost", "weight")) == ([], [800 + 750 + 12, 9])


@pytest.mark.parametrize(
    ("parts", "mean", "bound"),
    [
        # Dexterity 65 is 40 under water, so the chance is 20%. Strength 45 gives 23% in melee.
        (["spear-gun", "air-clip", "spear", "exploding-spear"], "2.2", None),
        (["spear-gun", "spear"], "0", None),
        (["gyrojet-rifle"], "1.65", None),
        (["sonic-disruptor", "knife"], "13.2", None),
        (["short-sword", "exoskeleton"], "4.3725", None),
        (["grenade-rifle", "grenade-bullet", "fragmentation-grenade"], "4.4", "at_least"),
    ],
)
def test_mean_damage(build, parts, mean, bound):
    stat = build(*parts, dexterity=65).stats["mean_damage"]
    assert (stat.value, stat.bound) == (Fraction(mean), bound)


def test_shipped_designs_cover_each_race_and_kind(catalog):
    stock = [open_design(path, catalog) for path in stock_files("star-frontiers")]
    assert all(report.legal for report in stock)
    assert {report.drawing_hints.variant for report in stock} >= {"human", "dralasite", "vrusk", "yazirian"}
    for path in starter_files("star-frontiers"):
        assert kind_row(open_design(path, catalog)).text("kind") == path.stem
