"""Support submarines, battle armour and changed designs go to and from MegaMek's files."""

from fractions import Fraction

import pytest

from tests.designs import codes, design, entry
from tests.workbench.battletech.building import CATALOG, build, mended, suit, support, values
from workbench.formats.design_file import export_json, parse_design
from workbench.games.battletech.blk import differences, reader, tags, writer
from workbench.model.edits import replaced, set_armour, set_frame, set_option
from workbench.model.evaluate import evaluate
from workbench.model.lookup import DesignError

CANON = {
    "UnitType": "Tank", "Name": "Hagfish", "Model": "Mk II", "mul id:": "77", "source": "A made-up book",
    "year": "3050", "type": "IS Level 2", "motion_type": "Submarine", "tonnage": "40.0", "cruiseMP": "3",
    "engine_type": "1", "fuelType": "ALCOHOL", "armor": "9|8|8|7", "Front Equipment": "SRT 2|Searchlight|SRT 2",
}  # fmt: skip
TENDER = {
    "UnitType": "LargeSupportTank", "Name": "Tender", "year": "3060", "type": "IS Level 3", "motion_type": "Submarine",
    "tonnage": "900.5", "cruiseMP": "2", "engine_type": "6", "fuel": "4.5", "armor_type": "47",
    "structural_tech_rating": "3", "engine_tech_rating": "4", "armor": "6|5|4|3|2|1",
    "transporters": "crewquarters:24.0:0|standardseats:6.0:1|infantrybay:2.0:1:3:Jump:-1:0|mechbay:1.0:1",
    "Body Equipment": "SubmersibleChassisMod|CommsGear:3|MASH Equipment:SIZE:2.0", "Rear Left Equipment": "Lift Hoist",
}  # fmt: skip
SQUAD = {
    "UnitType": "BattleArmor", "Name": "Squad", "year": "3100", "type": "Clan Level 2", "motion_type": "umu",
    "chassis": "biped", "weightclass": "3", "Trooper Count": "5", "cruiseMP": "1", "jumpingMP": "2", "armor": "6",
    "armor_type": "31", "armor_tech": "2",
    "Point Equipment": "Clan BA Stealth (Basic):LA|Clan BA Stealth (Basic):LA|Clan BA Stealth (Basic):Body|LegAttack|"
    "CLBASRM2:Body|BA-SRM2 Ammo (Clan) Torpedo:Body:Shots3#|BAAPMount:RA|Auto-Rifle:APM|"
    "Mission Equipment Storage (20 kg):Body",
    "Trooper 2 Equipment": "CLBASmall Laser:RA",
}  # fmt: skip


def opened(unit, **changes):
    blocks = (f"<{tag}>\n{value.replace('|', chr(10))}\n</{tag}>\n" for tag, value in (unit | changes).items())
    return evaluate(reader.read("".join(blocks).encode(), CATALOG), CATALOG)


def written(boat):
    """Export a design as it comes back from a design file, and return each tag's lines between bars."""
    report = boat if hasattr(boat, "craft") else evaluate(boat, CATALOG)
    saved = evaluate(parse_design(export_json(report), CATALOG)[0], CATALOG)
    return {block.tag.key: "|".join(block.tag.lines) for block in tags.parse(writer.write(saved).encode())[1]}


def test_an_unchanged_design_is_still_the_published_unit():
    boat = opened(CANON).design
    same = set_option(replaced(boat, notes="Mine", parts=boat.parts[::-1]), "gunnery", 2)
    assert written(same).items() >= {"mul id:": "77", "source": "A made-up book", "fueltype": "ALCOHOL"}.items()
    assert differences.differences(opened(CANON)) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda boat: set_armour(boat, "rear", 8),
        lambda boat: set_option(boat, "cruise", 2),
        lambda boat: replaced(boat, parts=boat.parts[:1]),
        lambda boat: replaced(boat, name="Lamprey"),
    ],
)
def test_a_changed_design_is_not(change):
    changed = change(opened(CANON).design)
    assert not written(changed).keys() & {"mul id:", "source"}
    assert "no mul id" in differences.differences(evaluate(changed, CATALOG))[0]


def test_the_model_is_an_option_and_the_fuel_follows_the_engine():
    boat = opened(CANON).design
    assert (boat.name, boat.options["model"], boat.options["year"]) == ("Hagfish Mk II", "Mk II", 3050)
    refit = written(set_option(set_option(boat, "model", "(Refit)"), "engine", "fusion"))
    assert (refit["name"], refit["model"], "fueltype" in refit) == ("Hagfish", "(Refit)", False)
    assert written(build(engine="ice"))["fueltype"] == "PETROCHEMICALS"


@pytest.mark.parametrize(
    ("report", "level", "armour"),
    [
        (build(), "IS Level 2", None),
        (build(tech_base="clan", armour_type="ferro-fibrous"), "Clan Level 2", "2"),
        (build("case", tech_base="clan"), "Mixed (Clan Chassis)", "2"),
        (build(armour_type="ferro-fibrous", mixed_armour=True), "Mixed (IS Chassis)", "2"),
        (build("harjel"), "IS Level 3", None),
        (support(tonnage=400), "IS Level 3", None),
        (suit(), "Mixed (IS Chassis)", "1"),
    ],
)
def test_the_file_names_its_tech_base_and_its_armours(report, level, armour):
    assert (written(report)["type"], written(report).get("armor_tech")) == (level, armour)


def test_armour_has_the_tech_base_that_the_file_gives_it():
    ferro = CANON | {"type": "Mixed (IS Chassis)", "armor_type": "1"}
    assert [opened(ferro, armor_tech=level).value("slots") for level in ("1", "6", "-1")] == [5, 4, 5]


def test_equipment_is_written_where_it_is_counted():
    file = written(build(entry("case", at="turret"), entry("searchlight", at="rear"), entry("srt-2-ammo", at="left")))
    assert (file["body equipment"], file["rear equipment"]) == ("ISCASE|IS Ammo SRTorpedo-2", "Searchlight")


def test_a_support_submarine_is_read_and_written_back():
    report = opened(TENDER)
    expected = {"tonnage": 900.5, "engine": "fuel-cell", "bar": "bar-6", "engine_tech": "e", "armour_tech": "d"}
    assert report.design.options.items() >= expected.items()
    assert report.craft.armour == {
        "front": 6,
        "front right": 5,
        "front left": 4,
        "rear right": 3,
        "rear left": 2,
        "rear": 1,
    }
    assert [line.amounts["weight"] for line in report.bill if line.fitted] == [
        0,
        3,
        4.5,
        3,
        24,
        Fraction("0.45"),
        12,
        None,
    ]
    assert (codes(report), report.value("accommodation")) == (["unknown_part"], 9)
    file = written(report)
    assert [file[key] for key in ("unittype", "transporters", "armor", "fuel")] == [
        TENDER[key] for key in ("UnitType", "transporters", "armor", "fuel")
    ]
    assert file["body equipment"] == "SubmersibleChassisMod|Communications Equipment:SIZE:3.0|MASH Equipment:SIZE:2.0"


def test_a_change_of_frame_leaves_no_tag_of_the_old_kind():
    craft = opened(TENDER).craft
    assert not written(set_frame(craft, craft.pack.parts["submarine"])).keys() & {"fuel", "structural_tech_rating"}


def test_a_squad_is_read_and_written_back():
    report = opened(SQUAD)
    assert (report.problems, values(report, "troopers", "umu", "left_arm_slots", "slots")) == ([], (5, 2, 2, 9))
    file = written(report)
    assert file["trooper 2 equipment"] == "CLBASmall Laser:RA"
    assert file["point equipment"].split("|") == [
        *(f"Clan BA Stealth (Basic):{place}" for place in ("LA", "LA", "Body")),
        *("CLBASRM2:Body", "BA-SRM2 Ammo (Clan) Torpedo:Body:Shots3#", "BAAPMount:RA", "InfantryAssaultRifle:APM:RA"),
        *("Mission Equipment Storage:Body:SIZE:20.0", "LegAttack"),
    ]


def test_a_new_squad_lists_its_armour_where_there_is_room_and_each_small_arm_after_its_mount():
    parts = [entry("auto-rifle", at="left arm"), entry("anti-personnel-mount", at="left arm"), "ba-srm-5"]
    assert written(suit(*parts, armour_type="ba-basic-stealth"))["squad equipment"].split("|") == [
        *(f"IS BA Stealth (Basic):{place}" for place in ("Body", "LA", "LA")),
        *("BAAPMount:LA", "InfantryAssaultRifle:APM:LA", "ISBASRM5:Body"),
    ]


@pytest.mark.parametrize("line", ["CLBAMG:LA:DWP", "CLBAMG:TU", "ISBAMineLauncher:Body"])
def test_a_suits_line_that_cannot_be_counted_is_kept_whole(line):
    report = opened(SQUAD, **{"Trooper 2 Equipment": line})
    assert (codes(report), written(report)["trooper 2 equipment"]) == (["unknown_part"], line)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"chassis": "quad"}, "whose chassis is quad"),
        ({"motion_type": "Jump"}, "battle armour whose motion_type is Jump"),
        ({"armor": "6|6"}, "should hold one value"),
        ({"Front Equipment": "CLBAMG"}, "<Front Equipment>: is not a list of a squad's"),
    ],
)
def test_a_suit_that_cannot_be_built_is_refused_by_name(changes, cause):
    with pytest.raises(DesignError, match=cause):
        opened(SQUAD, **changes)


def test_a_design_that_version_1_imported_still_exports_and_can_be_read_again():
    kept = [["UnitType"], ["Name", "Hagfish"], ["Model", "Mk II"], ["mul id:", "77"], ["year", "3050"], ["armor"]]
    kept += [["type", "IS Level 2"], ["armor_type"], ["transporters", "cargobay:2.0:3:1"], ["Body Equipment"]]
    old = design(
        "battletech", "submarine", "ISGuardianECM", entry("cargo", weight=2), name="Hagfish Mk II",
        options={"armour_type": "MegaMek code 4"}, megamek={"comments": [], "tags": kept},
    )  # fmt: skip
    file = written(old)
    wanted = {"model": "Mk II", "year": "3050", "armor_type": "4", "transporters": "cargobay:2.0:3:1"}
    assert file.items() >= (wanted | {"body equipment": "ISGuardianECM"}).items() and "mul id:" not in file
    _, new = mended(evaluate(old, CATALOG), "unknown_part")
    assert [problem.code for problem in new.problems] == ["bare_face"] and new.craft.rows[
        "armour_type"
    ].id == "hardened"
    assert new.design.parts == (entry("guardian-ecm-suite", at="body"), entry("cargo", weight=2, doors=3))
    assert written(new).items() >= wanted.items() and "mul id:" not in written(new)
