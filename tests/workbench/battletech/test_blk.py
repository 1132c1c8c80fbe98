"""MegaMek's files are read and written with nothing dropped."""

import json
import re
from collections import Counter
from fractions import Fraction
from itertools import count, islice
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.display import Display
from catalog.packs import DESIGNS, shipped_pack
from tests.designs import codes, design, designs, entry, random_design
from workbench.formats.design_file import export_json, parse_design
from workbench.formats.files import FileError, export_file, export_kinds, open_design
from workbench.games.battletech.blk import differences, items, reader, tags, writer
from workbench.games.battletech.places import is_transporter
from workbench.model.edits import replaced, set_option
from workbench.model.evaluate import evaluate
from workbench.model.lookup import DesignError
from workbench.model.stats_json import stats_json

LAMPREY = Path(__file__).with_name("lamprey.blk").read_text("utf-8")
PACK = shipped_pack("battletech")
FITTED = (
    "weapon",
    "ammunition",
    "equipment",
    "small-arm",
    "chassis",
    "suit-weapon",
    "suit-ammunition",
    "suit-equipment",
)


def edited(old, new):
    assert old in LAMPREY
    return LAMPREY.replace(old, new, 1)


def opened(text, catalog):
    return evaluate(reader.read(text.encode(), catalog), catalog)


def blocks(text):
    return {block.tag.key: block.tag.lines for block in tags.parse(text.encode())[1]}


def fitted(report):
    found = Counter()
    for each in report.craft.entries.values():
        where = each.where if each.part.category == "weapon" else ""
        if not each.part.has("armour-slot"):
            weight = getattr(each.options, "weight", None)
            found[each.part.id, where, weight] += each.count
    return found


def sub(*parts, **fields):
    return design("battletech", "submarine", *parts, **fields)


def test_a_file_becomes_a_design(catalog):
    report = opened(LAMPREY, catalog)
    assert (report.design.name, report.design.notes, report.problems) == ("Lamprey (Picket)", "Leaks aft.", [])
    assert report.craft.armour == {"front": 30, "right": 22, "left": 21, "rear": 15, "turret": 24}
    assert fitted(report) == {
        ("srt-4", "front", None): 2,
        ("ppc", "turret", None): 1,
        ("srt-4-ammo", "", None): 2,
        ("case", "", None): 1,
        ("searchlight", "", None): 1,
        ("extra-seat", "", None): 2,
        ("cargo", "", Fraction(1, 2)): 1,
        ("infantry-compartment", "", 3): 1,
    }
    assert report.value("weight") == 48


@pytest.mark.parametrize(
    "data",
    [
        LAMPREY.replace("\n", "\r\n").encode(),
        LAMPREY.replace("\n", "\r").encode(),
        LAMPREY.replace("\n", " \n\t").encode("utf-8-sig"),
        LAMPREY.encode("utf-16"),
    ],
    ids=["crlf", "cr", "indented", "utf-16"],
)
def test_how_a_file_was_saved_changes_nothing(catalog, data):
    assert reader.read(data, catalog) == reader.read(LAMPREY.encode(), catalog)


@pytest.mark.parametrize(
    ("part", "spellings"),
    [
        ("large-laser", "Large Laser|ISLargeLaser|IS Large Laser"),
        ("er-medium-laser", "ISERMediumLaser|IS ER Medium Laser"),
        ("medium-pulse-laser", "ISMediumPulseLaser|IS Pulse Med Laser"),
        ("ppc", "ISPPC|Particle Cannon|PPC"),
        ("light-ppc", "Light PPC|ISLPPC"),
        ("srt-6", "SRT 6|ISSRT6|IS SRT-6"),
        ("srt-2-os", "ISSRT2OS|SRT 2 (OS)|OS SRT-2"),
        ("lrt-20", "LRT 20|ISLRTorpedo20|ISLRT20"),
        ("srt-6-ammo", "IS Ammo SRTorpedo-6|ISSRT6 Ammo|ISSRTorpedo6 Ammo"),
        ("clan-lrt-5-ammo", "Clan Ammo LRTorpedo-5|CLLRTorpedo5 Ammo"),
        ("clan-er-ppc", "CLERPPC|Clan ER PPC"),
        ("case", "ISCASE|CASE"),
        ("cargo-space", "Cargo|cargo (2.5 tons)"),
        (None, "ISSRT2IOS|Flamer|Clan Machine Gun Ammo - Half|cargobay"),
    ],
)
def test_spellings(part, spellings):
    assert {getattr(items.find_item(PACK, FITTED, name, False), "id", None) for name in spellings.split("|")} == {part}


def test_every_spelling_finds_its_own_row():
    rows = [row for category in FITTED for row in PACK.rows(category) if row.text("spellings")]
    for row in rows:
        assert {
            items.find_item(PACK, FITTED, name, False) for name in (row.text("megamek"), *items.spellings(row))
        } == {row}
    assert len(rows) > 400


def test_a_name_that_is_not_known_is_tried_with_the_units_tech_base():
    found = [items.find_item(PACK, FITTED, "ER Large Laser", clan).id for clan in (False, True)]
    assert found == ["er-large-laser", "clan-er-large-laser"]


def test_no_tag_is_dropped_on_the_way_through_a_design_file(catalog):
    saved, _ = parse_design(export_json(opened(LAMPREY, catalog)), catalog)
    text = writer.write(evaluate(saved, catalog))
    before, after = blocks(LAMPREY), blocks(text)
    respelt = {"transporters", *(key for key in before if key.endswith(" equipment"))}
    assert {key: after[key] for key in before.keys() - respelt} == {key: before[key] for key in before.keys() - respelt}
    assert after["transporters"] == ["cargobay:0.5:2:1", "troopspace:3.0"]
    assert after["front equipment"] == ["ISSRT4", "ISSRT4", "Searchlight"]
    assert text.startswith("# A made-up submarine")


def test_what_is_not_known_is_reported_and_written_back(catalog):
    text = edited("Particle Cannon", "Flamer\nFlamer\nSword\nCLBAMG").replace("troopspace:3.0", "pillion:2:0")
    text += "<engine_type>\n9\n</engine_type>\n<Sponson Equipment>\nFlamer\n</Sponson Equipment>\n"
    report = evaluate(parse_design(export_json(opened(text, catalog)), catalog)[0], catalog)
    assert codes(report) == ["unknown_part"] * 6
    assert report.stats["battle_value"].bound == report.stats["weight"].bound == "at_least"
    after = blocks(writer.write(report))
    assert after["turret equipment"] == ["Flamer", "Flamer", "Sword", "CLBAMG"]
    assert (after["engine_type"], after["sponson equipment"]) == (["9"], ["Flamer"])
    assert "pillion:2:0" in after["transporters"]
    assert "Flamer" in differences.differences(report)[0]


def test_a_tag_that_changes_figures_only_in_megamek_is_reported(catalog):
    report = opened(LAMPREY + "<omni>\n1\n</omni>", catalog)
    assert codes(report, "warning") == ["uncounted_tag"]
    assert "omni" in differences.differences(report)[0]


def test_edits_reach_the_file(catalog):
    old = opened(LAMPREY + "<clan_engine>\nfalse\n</clan_engine>", catalog).design
    new = set_option(replaced(old, name="Hagfish (Picket)", parts=old.parts[:3], notes=""), "tech_base", "clan")
    after = blocks(writer.write(evaluate(new, catalog)))
    assert (after["name"], after["model"], after["type"]) == (["Hagfish"], ["(Picket)"], ["Mixed (Clan Chassis)"])
    assert (after["transporters"], after["notes"], after["extra_seats"]) == ([], [], ["0"])
    assert "clan_engine" not in after


def test_a_resized_bay_keeps_its_number(catalog):
    old = opened(edited("troopspace:3.0", "cargobay:4:3:2"), catalog).design
    bays = (entry("cargo", weight=1, doors=2), entry("cargo", weight=4), entry("cargo", weight=2))
    after = blocks(writer.write(evaluate(replaced(old, parts=bays), catalog)))
    assert after["transporters"] == ["cargobay:1.0:2:1", "cargobay:4.0:0:2", "cargobay:2.0:0"]


def within_megameks_reach(report):
    """Take off what a file has no way to say, such as a face that the hull lacks or a cargo bay on a suit."""
    craft = report.craft
    faces = {face: points for face, points in craft.design.armour.items() if face in craft.armour}
    parts = [
        fitted.entry
        for fitted in craft.parts
        if (not fitted.at or fitted.at in craft.rules.places_on(craft, fitted.part))
        and not (craft.frame.id == "battle-armour" and is_transporter(fitted.part))
        and not (fitted.part.has("armour-slot") and "too_many" in codes(report))
    ]
    return set_option(replaced(craft.design, armour=faces, parts=tuple(parts)), "mixed_armour", None)


def totals(report):
    """A file gives each slot of a suit's armour a location, so only the total of the slots stays the same."""
    return {key: stat for key, stat in stats_json(report, Display()).items() if not key.endswith("_slots")}


@pytest.mark.parametrize("frame", ["submarine", "support-submarine", "battle-armour"])
def test_a_round_trip_changes_no_stat_and_drops_no_item(catalog, frame):
    boats = (random_design("battletech", seed, seed % 14) for seed in count())
    for boat in islice((boat for boat in boats if boat.frame == frame), 60):
        before = evaluate(within_megameks_reach(evaluate(boat, catalog)), catalog)
        after = opened(text := writer.write(before), catalog)
        if "no_mount" not in codes(before):  # A file puts a small arm in the last mount, wherever that is.
            assert totals(after) == totals(before)
            assert (fitted(after), after.craft.armour, after.legal) == (
                fitted(before),
                before.craft.armour,
                before.legal,
            )
            again = blocks(writer.write(after))
            assert {key: sorted(again[key]) for key in again} == {
                key: sorted(lines) for key, lines in blocks(text).items()
            }


@given(boat=designs("battletech", odd=True))
@pytest.mark.parametrize("frame", ["submarine", "support-submarine", "battle-armour"])
def test_even_a_nonsensical_design_is_written_readably(catalog, frame, boat):
    few = tuple(replaced(part, count=1, holds=tuple(replaced(h, count=1) for h in part.holds)) for part in boat.parts)
    report = evaluate(replaced(boat, frame=frame, options={}, parts=few), catalog)
    assert set(blocks(writer.write(report))) >= {"unittype", "armor", "cruisemp"}
    assert all(differences.differences(report))


_MARKUP = [
    "</Name>",
    "</notes>",
    "<armor>",
    "<Front Equipment>",
    "ISPPC",
    "#",
    "<p>",
    "\n",
    "\r",
    "\x01",
    "\u2028",
    " ",
    "é",
]
hostile = st.lists(st.sampled_from(_MARKUP), max_size=8).map("".join)


@given(name=hostile, notes=hostile, tag=hostile, value=hostile)
def test_no_text_can_change_the_structure(catalog, name, notes, tag, value):
    plain = sub("small-laser", armour={"front": 3})
    kept = {"comments": [value], "tags": [[f"x{tag}x", value], 7, [None]]}
    text = writer.write(evaluate(replaced(plain, name=name, notes=notes, megamek=kept), catalog))
    report = opened(text, catalog)
    assert (fitted(report), report.design.armour) == (fitted(evaluate(plain, catalog)), plain.armour)
    assert report.design.notes.split() == notes.replace("\x01", " ").split()
    # MegaMek looks for a tag's line anywhere in the file, and trims control characters.
    lines = Counter(line.strip(" \x01").lower() for line in re.split(r"[\r\n]", text))
    assert [lines[mark] for mark in ("<armor>", "</name>", "<front equipment>")] == [1, 1, 1]


@pytest.mark.parametrize("name", ["#1 Boat", "</Name>", "<Écume>"])
def test_a_name_that_looks_like_markup_comes_back(catalog, name):
    assert opened(writer.write(evaluate(sub(name=name), catalog)), catalog).design.name == name


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "the file is empty"),
        (edited("Tank", "SupportTank"), "<barrating> is missing"),
        (edited("Tank", "LargeSupportTank"), "front, front right, .* not 5 values"),
        (edited("Tank", "BattleArmor"), "battle armour whose motion_type is Submarine"),
        (edited("ISCASE", "MASH Equipment:SIZE:big"), "<Body Equipment>: “big” is not a number"),
        (edited("Tank", "Infantry"), "this is an infantry unit"),
        (edited("\nSubmarine", "\nHydrofoil"), "motion_type is Hydrofoil"),
        (edited("50.0", "fifty"), r"line 28, <Tonnage>: “fifty” is not a number"),
        (edited("50.0", "50.5"), "<Tonnage>: should be a whole number"),
        (edited("50.0", "1,000"), "could mean two things"),
        (edited("50.0", "1e999999"), "<Tonnage>"),
        (edited("\n30\n", "\n-30\n"), "<Armor>: cannot be negative"),
        (edited("\n30\n", "\n30\n9\n"), "a second turret"),
        (edited("\n30\n22\n", "\n"), "not 3 values"),
        (edited("<cruiseMP>\n4\n</cruiseMP>", ""), "<cruiseMP> is missing"),
        (edited("cargobay:.5:2:1", "cargobay"), "<transporters>"),
        (edited("IS Level 3", "Periphery"), "IS, Clan or Mixed"),
        (LAMPREY + "<tonnage>\n60\n</tonnage>", "differs from line 28"),
        (edited("ISCASE", "ISCASE\n" * 10_001), "more than 10,000 items"),
        (LAMPREY + "\n" * 100_000, "more than 100,000 lines"),
        (json.dumps({"game": "battletech"}), "line 1: .* outside any tag"),
    ],
    ids=lambda value: value[:20] if len(value) < 60 else "file",
)
def test_a_refusal_names_its_cause(catalog, tmp_path, text, cause):
    (tmp_path / "boat.BLK").write_text(text, "utf-8")
    with pytest.raises(FileError, match=f"boat.BLK: .*{cause}"):
        open_design(tmp_path / "boat.BLK", catalog)


LINES = LAMPREY.splitlines()
TAG_LINES = [n for n, line in enumerate(LINES) if re.fullmatch(r"<[^<>]{3,}>", line)]


@pytest.mark.parametrize("lost", TAG_LINES)
def test_a_file_that_has_lost_a_tag_or_its_end_is_refused_by_line(catalog, lost):
    damaged = [LINES[:lost] + LINES[lost + 1 :], *([LINES[:lost]] if LINES[lost].startswith("</") else [])]
    for lines in damaged:
        with pytest.raises(DesignError, match=r"^line \d+: "):
            reader.read("\n".join(lines).encode(), catalog)


@given(start=st.integers(0, len(LAMPREY)), length=st.integers(0, 40), noise=st.binary(max_size=6))
def test_any_damage_is_read_or_refused_with_a_cause(catalog, start, length, noise):
    data = LAMPREY.encode()
    try:
        report = evaluate(reader.read(data[:start] + noise + data[start + length :], catalog), catalog)
    except DesignError as error:
        assert re.search(r"line \d+|is missing|Unicode|this is a", str(error))
    else:
        assert stats_json(opened(writer.write(report), catalog), Display()) == stats_json(report, Display())


@pytest.mark.parametrize(
    ("boat", "said"),
    [
        (sub("er-ppc", "srt-2"), []),
        (sub(rulings={"accounting": "fractional"}), ["fractional accounting"]),
        (sub("er-ppc", "ppc", rulings={"ranges": "article"}), ["not the article's, for ER PPC."]),
        (sub("ppc", custom_parts=[{"name": "PPC", "weight": 6}]), ["custom figures for PPC"]),
        (sub(options={"turret": True}), ["empty turret"]),
        (
            sub(options={"engine": "treadle"}, custom_parts=[{"name": "Treadle", "category": "engine"}]),
            ["custom figures for Treadle", "no number for Treadle"],
        ),
    ],
)
def test_an_export_says_what_megamek_would_judge_differently(catalog, tmp_path, boat, said):
    told = export_file(evaluate(boat, catalog), tmp_path / "out.blk", Display())
    assert len(told) == len(said)
    assert all(words in difference for words, difference in zip(said, told, strict=True))


def test_only_what_megamek_has_is_exported(catalog, tmp_path):
    assert ".blk" in export_kinds(evaluate(sub(), catalog))
    for path in (DESIGNS / "battletech" / "dolphin-team.json", DESIGNS / "car-wars" / "sprat.json"):
        report = open_design(path, catalog)
        assert ".blk" not in export_kinds(report)
        with pytest.raises(FileError, match="only a BattleTech submarine"):
            export_file(report, tmp_path / "out.blk", Display())
    with pytest.raises(FileError, match="at most 10,000 items"):
        export_file(evaluate(sub("ppc", entry("case", count=10_000)), catalog), tmp_path / "out.blk", Display())
    assert not list(tmp_path.iterdir())
