"""MegaMek files."""

import json
import random
import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.display import Display
from catalog.packs import DESIGNS, shipped_pack
from tests.designs import codes, design, designs, entry
from workbench.formats.design_file import export_json, parse_design
from workbench.formats.files import FileError, export_file, export_kinds, open_design
from workbench.games.battletech.blk import differences, items, reader, tags, writer
from workbench.model.edits import replaced, set_option
from workbench.model.evaluate import evaluate
from workbench.model.lookup import DesignError
from workbench.model.stats_json import stats_json

LAMPREY = Path(__file__).with_name("lamprey.blk").read_text("utf-8")
PACK = shipped_pack("battletech")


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
        found[each.part.id, where, getattr(each.options, "weight", None)] += each.count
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
        ("srt-2-os", "ISSRT2OS|SRT 2 (OS)|IS OS SRT-2"),
        ("lrt-20", "LRT 20|ISLRTorpedo20|ISLRT20"),
        ("srt-6-ammo", "IS Ammo SRTorpedo-6|ISSRT6 Ammo|ISSRTorpedo6 Ammo"),
        ("clan-lrt-5-ammo", "Clan Ammo LRTorpedo-5|CLLRTorpedo5 Ammo"),
        ("clan-er-ppc", "CLERPPC|Clan ER PPC"),
        ("case", "ISCASE|CASE"),
        (None, "CLCASE|ISSRT2IOS|ISSRT6OS|SRM 6|ISLargeXPulseLaser|CLHeavyLargeLaser|Cargo"),
    ],
)
def test_spellings(part, spellings):
    assert {getattr(items.find_item(PACK, name), "id", None) for name in spellings.split("|")} == {part}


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
    text = edited("Particle Cannon", "Machine Gun\nMachine Gun\nSword\nCargo").replace("troopspace:3.0", "pillion:2:0")
    text += "<engine_type>\n9\n</engine_type>\n<Sponson Equipment>\nFlamer\n</Sponson Equipment>\n"
    report = evaluate(parse_design(export_json(opened(text, catalog)), catalog)[0], catalog)
    assert codes(report) == ["unknown_part"] * 6
    assert report.stats["battle_value"].bound == report.stats["weight"].bound == "at_least"
    after = blocks(writer.write(report))
    assert after["turret equipment"] == ["Machine Gun", "Machine Gun", "Sword", "Cargo"]
    assert (after["engine_type"], after["sponson equipment"]) == (["9"], ["Flamer"])
    assert "pillion:2:0" in after["transporters"]
    assert "Machine Gun" in differences.differences(report)[0]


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


def test_a_resized_bay_keeps_its_doors(catalog):
    old = opened(edited("troopspace:3.0", "cargobay:4:3:2"), catalog).design
    bays = (entry("cargo", weight=1), entry("cargo", weight=4), entry("cargo", weight=2))
    after = blocks(writer.write(evaluate(replaced(old, parts=bays), catalog)))
    assert after["transporters"] == ["cargobay:1.0:2:1", "cargobay:4.0:3:2", "cargobay:2.0:1"]


@st.composite
def submarines(draw):
    dice = random.Random(draw(st.integers(0, 2**32)))
    parts = []
    for _ in range(draw(st.integers(0, 12))):
        part = dice.choice(PACK.rows(dice.choice(["weapon", "ammunition", "equipment"])))
        weight = {"weight": dice.randint(0, 4000) / 1000} if part.has("sized") else {}
        at = dice.choice([None, "front", "left", "right", "rear", "turret"])
        parts.append(entry(part.id, count=dice.randint(1, 3), at=at, **weight))
    options = {
        "tonnage": dice.randint(1, 300),
        "cruise": dice.randint(1, 6),
        "engine": dice.choice(PACK.rows("engine")).id,
        "armour_type": dice.choice(PACK.rows("armour")).id,
        "tech_base": dice.choice(["clan", "inner-sphere"]),
        "depth_limit": dice.choice([None, 300, "1,000 ft"]),
        "turret": dice.random() < 0.2,
    }
    return sub(
        *parts,
        options=options,
        armour={face: dice.choice([0, 7, 90]) for face in tags.ARMOUR_ORDER},
        rulings={"accounting": dice.choice(["standard", "fractional"]), "ranges": dice.choice(["current", "article"])},
    )


@given(boat=submarines())
def test_a_round_trip_changes_no_figure_and_drops_no_item(catalog, boat):
    before = evaluate(boat, catalog)
    after = opened(text := writer.write(before), catalog)
    assert stats_json(after, Display()) == stats_json(before, Display())
    assert (fitted(after), after.craft.armour, codes(after)) == (fitted(before), before.craft.armour, codes(before))
    assert {key: sorted(lines) for key, lines in blocks(writer.write(after)).items()} == {
        key: sorted(lines) for key, lines in blocks(text).items()
    }


@given(boat=designs("battletech", odd=True))
def test_even_a_nonsensical_submarine_is_written_readably(catalog, boat):
    few = tuple(replaced(part, count=1, holds=tuple(replaced(h, count=1) for h in part.holds)) for part in boat.parts)
    report = evaluate(replaced(boat, frame="submarine", options={}, parts=few), catalog)
    assert set(blocks(writer.write(report))) >= {"unittype", "armor", "tonnage"}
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
        (edited("Tank", "SupportTank"), "this is a support vehicle"),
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
            sub(options={"engine": "steam"}, custom_parts=[{"name": "Steam", "category": "engine"}]),
            ["custom figures for Steam", "no number for Steam"],
        ),
    ],
)
def test_an_export_says_what_megamek_would_judge_differently(catalog, tmp_path, boat, said):
    told = export_file(evaluate(boat, catalog), tmp_path / "out.blk", Display())
    assert len(told) == len(said)
    assert all(words in difference for words, difference in zip(said, told, strict=True))


def test_only_a_submarine_is_exported(catalog, tmp_path):
    assert ".blk" in export_kinds(evaluate(sub(), catalog))
    for path in (DESIGNS / "battletech" / "dolphin-team.json", DESIGNS / "car-wars" / "sprat.json"):
        report = open_design(path, catalog)
        assert ".blk" not in export_kinds(report)
        with pytest.raises(FileError, match="only a BattleTech submarine"):
            export_file(report, tmp_path / "out.blk", Display())
    with pytest.raises(FileError, match="at most 10,000 items"):
        export_file(evaluate(sub("ppc", entry("case", count=10_000)), catalog), tmp_path / "out.blk", Display())
    assert not list(tmp_path.iterdir())
