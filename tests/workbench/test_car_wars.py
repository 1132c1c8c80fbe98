"""Car Wars rules, against figures worked out from the tables.

The plain sub is a Two Man Sub with 10 points a face, a 2,000 PF plant, a propeller and a pilot:
$6,000 + 1,200 + 2,000 = $9,200; 2,000 + 600 + 900 + 150 = 3,650 lb; 7 of 15 spaces.
"""

from fractions import Fraction as F

import pytest

from catalog.catalog import Catalog
from catalog.display import Display
from catalog.packs import stock_files
from tests.designs import codes, design, entry
from workbench.formats.files import open_design
from workbench.formats.text import stat_block
from workbench.games.car_wars.sonar import sonar_card
from workbench.model.evaluate import evaluate
from workbench.printing.sheet import changed_rulings

FACES = ("front", "back", "left", "right", "under", "top")
ROOM = ("bilge-pump", "outer-door")


def sub(*parts, frame="two-man-sub", plant="large-car-plant", **fields):
    fields.setdefault("armour", dict.fromkeys(FACES, 10))
    return evaluate(design("car-wars", frame, plant, "propeller", "pilot", *parts, **fields), Catalog())


def sled(*parts, plant="small-cycle-plant", **fields):
    fields.setdefault("armour", dict.fromkeys(FACES[:5], 2))
    return sub(*parts, frame="large-sled", plant=plant, **fields)


def values(report, *keys):
    return tuple(report.value(key) for key in keys)


def added(report):
    cost, weight, spaces = values(report, "cost", "weight", "spaces")
    return cost - 9200, weight - 3650, spaces - 7


def pods(count):
    return [entry("1-space-ewp", at=face) for face in FACES[2 : 2 + count]]


def test_the_plain_sub():
    report = sub()
    assert not report.problems
    assert {key: stat.value for key, stat in report.stats.items()} == {
        "cost": 9200,
        "weight": 3650,
        "spaces": 7,
        "max_load": 6000,
        "power": 2000,
        "drag": 0,
        "top_speed": 82.5,  # 240 × 2,000 ÷ 5,650 = 84.96
        "acceleration": 10,
        "depth_limit": 3000,
        "air": 10,
        "handling": 2,
    }


def test_the_plain_sled():
    report = sled()
    assert not report.problems
    # 100 × 400 ÷ (400 + 350 + 60 + 100 + 150) = 37.7
    assert values(report, "cost", "weight", "top_speed", "depth_limit", "air") == (2620, 660, 37.5, 1000, None)
    assert sled("extra-air-supply", "passenger").value("air") == 6


@pytest.mark.parametrize("path", stock_files("car-wars"), ids=lambda path: path.stem)
def test_stock_designs_are_legal_and_say_what_they_are_for(path, catalog):
    report = open_design(path, catalog)
    assert codes(report) == []
    assert report.design.notes


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"hull": "reinforced"}, (15200, 4150, 6000, 10000)),
        ({"hull": "Carbon-aluminum"}, (27200, 2650, 6000, 1250)),
        ({"heavy_chassis": True}, (15200, 3650, 6600, 3000)),
        ({"hull": "reinforced", "heavy_chassis": True}, (21200, 4150, 6600, 10000)),
        ({"hull": "carbon-aluminium", "heavy_chassis": True}, (51200, 2650, 6600, 1250)),
    ],
)
def test_hulls(options, expected):
    assert values(sub(options=options), "cost", "weight", "max_load", "depth_limit") == expected


@pytest.mark.parametrize(
    ("kind", "cost", "weight"),
    [
        ("fireproof", 1200, 0),
        ("laser-reflective", 120, 60),
        ("laser-reflective-fireproof", 1800, 60),
        ("metal", 1800, 2400),
        ("laser-reflective-metal", 2100, 2400),
        ("radarproof", 1200, 0),
        ("radarproof-fireproof", 3600, 0),
        ("sonar-proof", 2400, 0),
    ],
)
def test_armour_types(kind, cost, weight):
    assert added(sub(options={"armour_type": kind})) == (cost, weight, 0)


def test_armour_is_rounded_once_and_half_up():
    armour = {"front": 1, "back": 1, "left": 1}
    report = sub(frame="one-man-sub", armour=armour, options={"armour_type": "laser-reflective"})
    assert report.bill[1].amounts == {"cost": 33, "weight": 17}  # 3 × 5.5 lb = 16.5


def test_the_weakest_face_sets_the_depth():
    report = sub(armour=dict.fromkeys(FACES, 10) | {"under": 4})
    assert (report.value("depth_limit"), report.limiting_faces) == (1200, ("under",))
    assert Display()(report.stats["depth_limit"].aside) == "80 game inches"


@pytest.mark.parametrize(
    ("part", "expected"),
    [
        (entry("speargun"), (1250, 100, 1)),
        (entry("heavy-speargun"), (1750, 175, 2)),
        (entry("whale-harpoon"), (2250, 450, 3)),
        (entry("speargun", mods=["explosive-bolts"]), (2750, 100, 1)),
        (entry("speargun", mods=["explosive-bolts", "extra-magazine", "extra-magazine"]), (6850, 150, 3)),
        (entry("micro-torpedo", count=4, mods=["pin-point-targeting"]), (1300, 200, F(4, 3))),
        (entry("aqua-mine", count=3, mods=["proximity-fuse"]), (1350, 150, F(3, 2))),
        (entry("laser", mods=["blue-green", "waterproofing", "pulse"]), (16000, 500, 2)),
        (entry("periscope", mods=["communications-pole"]), (950, 55, 1)),
        (entry("gunner", mods=["improved-body-armour"]), (1500, 150, 2)),
        (entry("roll-cage"), (900, 300, 1)),
        (entry("cargo", weight="1,200 lbs", spaces=2.5), (0, 1200, F(5, 2))),
        (entry("gunner", armour=10), (100, 190, 3)),
        (entry("foxer", count=2, armour=3), (630, 112, 3)),
        (entry("radar", armour=1), (2505, 2, 1)),
        (entry("2-space-ewp", "speargun", armour=5), (2300, 370, 0)),
        (entry("1-space-turret", entry("speargun", mods=["extra-magazine"])), (2800, 275, 2)),
        (entry("2-space-ewp", entry("speargun", mods=["extra-magazine"])), (2800, 375, 0)),
        (entry("rocket-magazine", entry("micro-torpedo", count=6), spaces=2), (850, 330, 2)),
    ],
)
def test_what_a_part_adds(part, expected):
    report = sub(part)
    assert (added(report), codes(report)) == (expected, [])


def test_plant_mods_add_up_on_the_bare_figures():
    report = sub(plant=entry("large-car-plant", mods=["platinum-catalysts", "superconductors"]))
    assert values(report, "cost", "power") == (10600, 2300)


def test_one_item_is_rounded_before_it_is_counted():
    dart = {"name": "Dart", "category": "weapon", "cost": 125, "weight": 0, "spaces": 0, "traits": ["mine"]}
    assert added(sub(entry("dart", count=4, mods=["proximity-fuse"]), custom_parts=[dart]))[0] == 4 * 188


@pytest.mark.parametrize(
    ("parts", "by_pair", "each"),
    [
        (pods(1), 10, 10),
        (pods(2), 10, 20),
        (pods(3), 20, 20),
        ([entry("light-manipulator-arm", count=2)], 10, 20),
        (["light-manipulator-arm", *pods(1)], 20, 20),
        (["1-space-turret"], 10, 10),
        (["1-space-turret", "light-manipulator-arm", *pods(1)], 20, 20),
        (["1-space-sponson", "light-retractable-arm", "jet-drive"], 0, 0),
    ],
)
def test_drag(parts, by_pair, each):
    assert sub(*parts).value("drag") == by_pair
    assert sub(*parts, rulings={"drag_per_pod": True}).value("drag") == each


def test_speed_is_rounded_down_after_drag():
    assert sub("1-space-turret").value("top_speed") == 72.5  # 0.9 × 480,000 ÷ 5,800 = 74.48
    assert sub("1-space-turret", rulings={"round_speed": False}).value("top_speed") == F(2160, 29)


def test_a_speed_exactly_on_a_step_keeps_it():
    assert [sub(entry("cargo", weight=lb)).value("top_speed") for lb in (350, 351)] == [80, 77.5]


def test_retractable_arms_drag_only_when_out():
    assert values(sub("light-retractable-arm"), "top_speed", "arms_out_speed") == (82.5, 75)


@pytest.mark.parametrize(("cargo", "expected"), [(350, 10), (351, 5), (2350, 5), (2351, 0)])
def test_acceleration_and_load_at_their_thresholds(cargo, expected):
    report = sub(entry("cargo", weight=cargo))
    assert report.value("acceleration") == expected
    assert codes(report) == ([] if expected else ["overweight", "underpowered"])


def test_acceleration_rulings_count_and_are_listed():
    assert sub(plant="thundercat-plant").value("acceleration") == 15
    assert sub(rulings={"acceleration_10": 0.6}).value("acceleration") == 5
    assert sub(rulings={"acceleration_10": 0.6, "acceleration_5": "3/5"}).value("acceleration") == 0
    report = sub(rulings={"acceleration_15": "1/2", "side_limit": True})
    assert report.value("acceleration") == 15
    assert [*map(Display(), changed_rulings(report))] == ["Changed rulings. Power to weight for acceleration 15: 0.5."]


def test_air_is_shared():
    assert sub("gunner", "passenger", "extra-air-supply").value("air") == F(22, 3)


def test_a_water_room():
    report = sub(entry("water-room", spaces=2, armour=3), *ROOM, *pods(3))
    assert (added(report), report.problems) == ((2780, 712, 3), [])
    # Dry, 4,362 lb gives 75.4 mph before drag; flooded, 5,362 lb gives 65.2.
    assert values(report, "top_speed", "flooded_speed", "door_open_speed") == (60, 50, 45)


def test_only_some_things_use_cargo_spaces():
    light = {"hull": "carbon-aluminium"}

    def large(*parts):
        return codes(sub(entry("foxer", count=24), *parts, frame="large-sub", plant="large-car-plant", options=light))

    assert large(entry("passenger", count=2), entry("cargo", spaces=1)) == []
    assert large("foxer") == large(entry("passenger", count=4)) == ["over_spaces"]


def test_the_side_limit():
    five = [entry("whale-harpoon"), entry("speargun", mods=["extra-magazine"])]
    assert codes(sub(*five, entry("micro-torpedo", at="back"), entry("1-space-ewp", "speargun"))) == []
    assert codes(sub(*five, "micro-torpedo")) == ["side_limit"]
    assert codes(sub(*five, "micro-torpedo", rulings={"side_limit": False})) == []
    assert codes(sub(entry("speargun", count=7), frame="large-sub")) == []  # (19 + 3) ÷ 3
    assert codes(sled(entry("speargun", count=3))) == []


@pytest.mark.parametrize(
    ("parts", "code"),
    [
        ([entry("foxer", count=17)], "over_spaces"),
        ([entry("1-space-rocket-ewp", entry("micro-torpedo", count=4))], "mount_overfull"),
        ([entry("1-space-ewp", entry("speargun", mods=["extra-magazine"]))], "mount_overfull"),
        ([entry("1-space-turret", entry("speargun", armour=1))], "mount_overfull"),
        (["3-space-sponson"], "mount_too_large"),
        (["3-space-rocket-ewp"], "mount_too_large"),
        (["water-room", "bilge-pump"], "missing_part"),
        (["water-room", "outer-door"], "missing_part"),
        (["small-cycle-plant"], "not_allowed"),
        ([entry("1-space-turret", at="left")], "not_allowed"),
        ([entry("1-space-sponson", at="top")], "not_allowed"),
        ([entry("1-space-ewp", at="front")], "not_allowed"),
        (["1-space-turret", entry("1-space-ewp", at="top")], "not_allowed"),
        ([entry("1-space-rocket-ewp", "speargun")], "not_allowed"),
        ([entry("1-space-rocket-ewp", armour=1)], "not_allowed"),
        ([entry("rocket-magazine", spaces=4)], "not_allowed"),
        ([entry("sonar", "speargun")], "not_allowed"),
        ([entry("sonar", armour=11)], "not_allowed"),
        ([entry("sonar", mods=["pulse"])], "not_allowed"),
        ([entry("speargun", mods=["explosive-bolts"] * 2)], "not_allowed"),
        ([entry("water-room", armour=0), *ROOM], "not_allowed"),
        ([entry("manoeuvre-foils", count=2)], "not_allowed"),
        (["mini-sub"], "not_allowed"),
        (["spear-gun"], "unknown_part"),
    ],
)
def test_errors(parts, code):
    assert codes(sub(*parts)) == [code]


def test_a_cupola_keeps_two_spaces_for_its_gunner():
    def cupola(*held):
        return sub(entry("3-space-cupola", *held), frame="large-sub")

    assert cupola("gunner", "speargun").problems == []
    assert codes(cupola("heavy-speargun")) == ["mount_overfull"]
    assert codes(cupola("speargun"), "warning") == ["no_gunner"]


def test_what_a_craft_cannot_do_without(catalog):
    assert codes(evaluate(design("car-wars", "mini-sub"), catalog)) == ["no_pilot", "no_plant", "no_propeller"]
    assert evaluate(design("car-wars", "mini-sub", "pilot", "large-car-plant", "jet-drive"), catalog).legal


@pytest.mark.parametrize(
    "report",
    [
        lambda: sled(options={"hull": "reinforced"}),
        lambda: sled(options={"heavy_chassis": True}),
        lambda: sled(armour={"top": 1}),
        lambda: sled(plant="super-trike-plant"),
        lambda: sled("1-space-ewp"),
        lambda: sled("roll-cage"),
        lambda: sled("manoeuvre-foils"),
        lambda: sled("water-room", *ROOM),
        lambda: sled(entry("speargun", at="top")),
        lambda: sub(frame="one-man-sub", plant="super-cycle-plant", options={"hull": "reinforced"}),
        lambda: sub("manoeuvre-foils", frame="one-man-sub", plant="super-cycle-plant"),
    ],
)
def test_what_small_frames_may_not_have(report):
    assert codes(report()) == ["not_allowed"]


@pytest.mark.parametrize(
    ("parts", "fields", "code"),
    [
        ([], {"armour": {"front": 5}}, "bare_face"),
        (["basic-sub-communicator"], {}, "depth_rating"),
        (["aqua-mine"], {"options": {"hull": "reinforced"}}, "depth_rating"),
        (["communications-pole"], {}, "no_radio"),
        ([entry("periscope", mods=["communications-pole"])], {}, "no_radio"),
        ([entry("laser", mods=["blue-green"])], {}, "dry_laser"),
        ([entry("water-room", spaces=5), *ROOM], {}, "flooded_overweight"),
    ],
)
def test_warnings_leave_a_design_legal(parts, fields, code):
    report = sub(*parts, **fields)
    assert (report.legal, codes(report, "warning")) == (True, [code])


def test_a_figure_that_is_not_printed_bounds_the_totals():
    stats = sub("homing-torpedo").stats
    assert [Display()(stats[key].text) for key in ("cost", "top_speed")] == ["at least $9,200", "at most 82.5 mph"]


@pytest.mark.parametrize(
    ("row", "blank"),
    [
        ({"name": "Large car plant", "weight": 900}, {"top_speed", "acceleration"}),
        ({"name": "Normal"}, {"depth_limit"}),
        ({"name": "Two Man Sub", "air": 10}, {"max_load", "handling"}),
    ],
)
def test_a_blank_custom_figure_is_not_taken_for_zero(row, blank):
    report = sub(custom_parts=[row])
    assert {key for key, stat in report.stats.items() if stat.text == "not printed"} == blank
    assert report.stats["cost"].bound == "at_least"
    assert report.legal


def test_a_part_that_is_not_counted_is_still_on_the_bill():
    report = sub(entry("turret", "speargun"))
    assert added(report) == (0, 0, 0)
    assert [line.name for line in report.bill if line.detail == "Not counted"] == ["turret", "Speargun"]
    assert "1-space turret" in report.problems[0].message


@pytest.mark.parametrize(
    ("kind", "parts", "chances"),
    [
        ("sonar-proof", [], [83, 67, 50, 33]),
        ("sonar-proof", ["propeller-noise-reduction"], [100, 100, 83, 67]),
        ("sonar-proof", ["1-space-ewp"], [67, 50, 33, 17]),
        ("sonar-proof", [entry("1-space-ewp", armour=1)], [83, 67, 50, 33]),
        ("plastic", ["propeller-noise-reduction"], [50, 33, 17, 17]),
        ("plastic", [], []),
    ],
)
def test_the_sonar_card(kind, parts, chances):
    card = sonar_card(sub(*parts, options={"armour_type": kind}))
    assert [chance.value for track in card for chance in track.rows[-1].values] == chances


def test_the_stat_block():
    armour = dict(zip(FACES, (12, 8, 9, 11, 10, 10), strict=True))
    assert stat_block(sub("radar", entry("speargun", at="back"), name="Eel", armour=armour), Display()) == (
        "Eel: Two Man Sub, standard chassis, Large electric, Propeller, Pilot, Speargun back, Radar. "
        "Plastic armour: F12, R11, L9, B8, T10, U10 (60 points). "
        "Acceleration 10 mph a turn, top speed 82.5 mph, HC 2, depth 2,400 ft; 3,750 lb, $12,950."
    )
