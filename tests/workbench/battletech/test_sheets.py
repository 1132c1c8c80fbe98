"""A BattleTech sheet has all that a player looks up or ticks off."""

import pytest

from tests.designs import entry
from tests.workbench.battletech.building import PACK, SHOW, block, build, column, suit, support, table
from workbench.model.blocks import Blank, Boxes, Titled, Track
from workbench.printing.sheet import record_sheet


def words(cell):
    return SHOW(cell.name if isinstance(cell, Titled) else cell)


@pytest.mark.parametrize("frame", [row.id for row in PACK.rows("frame")])
def test_every_frame_has_a_line_for_a_name_and_a_depth_track(frame):
    report = build(frame=frame)
    assert column(report, "Crew", "Name")[0] == Blank(long=True)
    assert isinstance(block(report, "Depth"), Track)


@pytest.mark.parametrize(
    ("weapon", "ranges", "bands"),
    [
        ("er-ppc", "current", ["1–4", "5–10", "11–16", "7/14/23"]),
        ("er-ppc", "article", ["1–3", "4–7", "8–12", "7/14/23"]),
        ("small-laser", "article", ["1", "2", "–", "1/2/3"]),
        ("er-medium-laser", "article", ["1–3", "4–5", "6–8", "4/8/12"]),
        ("lrt-5", "current", ["1–7", "8–14", "15–21", "–"]),
        ("ac-5", "current", ["–", "–", "–", "6/12/18"]),
    ],
)
@pytest.mark.parametrize("frame", ["submarine", "battlemech"])
def test_surface_ranges_are_beside_those_under_water(frame, weapon, ranges, bands):
    [row] = table(build(weapon, frame=frame, rulings={"ranges": ranges}), "Weapons")
    assert list(map(SHOW, row[-5:-1])) == bands


def test_a_weapon_has_its_damage_in_words_and_all_its_modifiers():
    report = support("srt-6", "lrm-5", "small-pulse-laser", "basic-fire-control", "targeting-computer")
    assert list(map(SHOW, column(report, "Weapons", "Damage"))) == ["2 a torpedo", "1 a missile", "3"]
    assert list(map(SHOW, column(report, "Weapons", "To hit"))) == ["+1", "+1", "−2"]


def test_a_users_weapon_with_no_figures_gets_blanks():
    [row] = table(build("eel", custom=[{"name": "Eel", "category": "weapon", "traits": ["energy"]}]), "Weapons")
    assert row.count(Blank()) == 5


def test_the_crew_has_its_skills_and_the_craft_its_damage_boxes():
    report = build(entry("ppc", at="turret"), "srt-2", tonnage=60, gunnery=3, driving=2)
    assert [(words(row[0]), *row[2:]) for row in table(report, "Crew")] == [
        ("Driver", 3, 2, Boxes(1)),
        ("Commander", 3, 2, Boxes(1)),
        *[("Crew", 3, 2, "")] * 2,
    ]
    cells = [cell for row in table(report, "Damage") for cell in row]
    boxes = {words(name): boxes.each for name, boxes in zip(cells[::2], cells[1::2], strict=True) if boxes}
    assert boxes == {"Engine": 1, "Sensors": 4, "Turret": 2, "Stabiliser, front": 1, "Stabiliser, turret": 1}
    assert len(block(report, "Motive damage (2D6)").rows[0].values) == 4


def test_the_hit_tables_follow_the_hull_and_the_engine():
    plain, turreted = build(), build(armour={"turret": 1}, engine="ice")
    assert table(plain, "Hit location (2D6)")[-1] == ["12", "front C", "side C", "rear C"]
    assert table(turreted, "Hit location (2D6)")[-1] == ["12", *["turret C"] * 3]
    assert table(plain, "Critical hits (2D6)")[-1] == ["12", "crew killed", "engine", "engine"]
    assert table(turreted, "Critical hits (2D6)")[-1] == ["12", "crew killed", "fuel tank", "fuel tank", "destroyed"]
    assert table(support(tonnage=400), "Hit location (2D6)")[1] == [
        "3",
        "front right M",
        "front M",
        "side M",
        "rear left M",
    ]
    assert "BAR 6" in block(support(), "Critical hits (2D6)").caption


def test_a_crowded_sheet_has_the_same_hit_locations_across_the_column():
    down, across = (block(build(armour={"front": points}), "Hit location (2D6)") for points in (1, 200))
    assert [list(across.headings[1:]), *(row[1:] for row in across.rows)] == list(
        map(list, zip(*down.rows, strict=True))
    )


def test_structure_has_boxes_until_it_is_too_great_to_tick():
    each = [("Structure", Boxes(5)), ("Breach", None)]
    assert record_sheet(build(tonnage=41)).tracks == dict.fromkeys(("front", "left", "right", "rear"), each)
    liner = support(tonnage=5000)
    assert sum(row.count(Blank()) for row in table(liner, "Structure left")) == 6
    assert record_sheet(liner).tracks["rear left"] == [("Breach", None)]


def test_each_shot_has_a_box():
    rounds = [entry("srt-6-ammo", count=2), "srt-6-ammo", "machine-gun-ammo-half-ton", entry("srt-2-os", count=2)]
    assert [row[1] for row in table(build(*rounds), "Ammunition")] == [Boxes(45), Boxes(100), Boxes(1, 2)]
    assert table(support(entry("support-laser", clips=2), tonnage=3), "Ammunition")[0][1] == Boxes(30)


def test_the_cluster_table_has_the_salvoes_that_the_craft_fires():
    rows = table(build("srt-6", "lrt-20", "srt-6-os", "ppc"), "Cluster hits (2D6)")
    assert [[words(row[0]), *row[1:]] for row in rows] == [
        ["6", 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6],
        ["20", 6, 6, 9, 12, 12, 12, 12, 16, 16, 20, 20],
    ]


def test_a_squads_sheet_has_each_troopers_armour_and_a_salvo_for_each_number_left():
    report = suit("ba-srm-6", troopers=6, armour_points=7, armour_type="ba-basic-stealth")
    assert [row[1:] for row in table(report, "Squad")] == [[Boxes(7), Boxes(1)]] * 6
    salvoes = table(report, "Cluster hits (2D6)")
    assert ([row[0].name for row in salvoes], salvoes[-1][-1]) == ([6, 12, 18, 24, 30, 36], 36)
    assert list(map(SHOW, column(report, "Locations", "Slots"))) == ["4 of 4", "2 of 3", "0 of 3"]
