import csv
import json
import subprocess
import sys

import pytest

from catalog.catalog import Catalog
from catalog.overrides import read_edited_row
from catalog.packs import games, shipped_pack
from catalog.parts import Origin
from tests.designs import design, random_design
from ui.cli.app import run
from workbench.formats.design_file import export_json, parse_design
from workbench.model.evaluate import evaluate
from workbench.model.plugins import rules_of
from workbench.model.stats_json import stats_snapshot
from workbench.storage.own_parts import importing, store
from workbench.storage.own_parts.drafts import changes_for, copy_of, is_fitted, swapped
from workbench.storage.own_parts.exporting import export_parts
from workbench.storage.own_parts.importing import read_parts
from workbench.storage.own_parts.spreadsheet import CsvError
from workbench.storage.own_parts.store import PackError, save_parts
from workbench.storage.stock import stock_designs

HEAD = "name,category,cost,weight,spaces,dp,power\n"
CLEAN = HEAD + "Écume plant,plant,1500,420,1.5,4,2000\n"


@pytest.fixture
def own(home):
    return Catalog(home / "parts")


@pytest.fixture
def read(tmp_path, own):
    def read_text(text, game="car-wars", encoding="utf-8"):
        (tmp_path / "parts.csv").write_bytes(text.encode(encoding))
        return read_parts(tmp_path / "parts.csv", own.pack(game))

    return read_text


def keep(catalog, changes, game="car-wars"):
    save_parts(catalog, game, changes, catalog.own_parts(game))
    catalog.reload()


def plant(name, **figures):
    return changes_for({"name": name, "category": "plant", **figures}, shipped_pack("car-wars"))


def rows(changes):
    return [part.row() for part in changes.values()]


@pytest.mark.parametrize("game", games())
def test_an_export_imported_again_changes_nothing(own, tmp_path, game):
    path = tmp_path / "all.csv"
    export_parts(own.pack(game), path)
    assert read_parts(path, own.pack(game)).changes == {}
    pack = own.pack(game)
    copies = {
        key: new for part in pack.parts.values() for key, new in changes_for(copy_of(part, pack, part.id), pack).items()
    }
    keep(own, copies, game)
    export_parts(own.pack(game), path)
    assert read_parts(path, own.pack(game)).changes == {}
    assert {key: part.row() for key, part in read_parts(path, pack).changes.items()} == {
        key: part.row() for key, part in copies.items()
    }


@pytest.mark.parametrize("text", ["=1+1", "+A", "-A", "@A", "'=A", "''=A", "'A", 'a "b"; c,\nd'])
def test_text_never_becomes_a_formula_and_comes_back(own, tmp_path, text):
    changes = plant(text.replace("\n", " "), note=text)
    keep(own, changes)
    export_parts(own.pack("car-wars"), tmp_path / "all.csv")
    with (tmp_path / "all.csv").open(encoding="utf-8-sig", newline="") as file:
        cells = [cell for line in csv.reader(file) for cell in line]
    assert not [cell for cell in cells if cell.startswith(tuple("=+-@")) and not cell[1:].isdigit()]
    assert rows(read_parts(tmp_path / "all.csv", shipped_pack("car-wars")).changes) == rows(changes)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8-sig"),
        (CLEAN.replace("1500", "1.5E+03"), "cp1252"),
        (CLEAN.replace(",", "\t"), "utf-16"),
        (CLEAN.replace(",", ";").replace("1.5", "1,5").replace("1500", "1.500"), "utf-8"),
        ("sep=;\n" + CLEAN.replace(",", ";").replace("1500", "$1,500").replace("1.5", "1½"), "utf-8"),
        ("My parts, by name\n\n" + CLEAN.replace("\n", "\n,,,\n\n"), "utf-8"),
        (HEAD.upper() + ' Écume  plant, Plants, "$1,500", 420 lbs., 1 1/2, 4 DP, "2,000"', "utf-8"),
        ("Power,Name,Type,Price ($),Weight (oz),Spaces,DP,Box\n2000,Écume plant,plant,1500,6720,1.5,4,a", "utf-8"),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_result(read, text, encoding):
    [clean] = read(CLEAN).changes.values()
    assert clean.figures == {"cost": 1500, "weight": 420, "spaces": 1.5, "dp": 4, "power": 2000}
    assert rows(read(text, encoding=encoding).changes) == [clean.row()]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("name;category;weight\nA;plant;1,500", "line 2, column weight: .*could mean 1500 or 1.5"),
        (HEAD + 'A,plant,1,"1,500","0,5"', "line 2, column weight: .*could mean"),
        (HEAD + "A,plant,$1,500,420,1,4,\nB,plant,1,1,1,1,", "line 2: it has more cells"),
        (HEAD + "\n\nA,plant,1,3 ft", "line 4, column weight: .*wrong kind"),
        (HEAD + "A,plant,-1", "line 2, column cost: cannot be negative"),
        (HEAD + "A,fins", "line 2, column category"),
        (HEAD + "A,", "line 2, column category"),
        (HEAD + ",plant", "line 2, column name"),
        (HEAD + "Pilot,plant", "line 2, column name: is already taken"),
        (HEAD + "A,plant,1\na,plant,2", "line 3, column name: .*also on line 2"),
        (HEAD + "A,mod,1", "line 2, column modifies"),
        (HEAD + '"A,plant,1\nB,plant,2', "line 2: a double quote"),
        ("name,category,wieght\nA,plant,1", "line 1, column wieght: .*Did you mean weight"),
        ("name,category,traits\nA,plant,fast", "line 2, column traits"),
        ("name,category,rules\nA,frame,plane", "line 2, column rules: should be one of"),
        ("", "no row of headings"),
        pytest.param(HEAD + "".join(f"{n},plant\n" for n in range(5001)), "more than 5,000 rows", id="too many"),
    ],
)
def test_a_bad_row_is_named_by_line_and_column(read, text, fault):
    with pytest.raises(CsvError, match=fault):
        read(text)


def test_a_correction_keeps_the_columns_that_the_file_lacks_and_can_be_taken_back(read, own):
    keep(own, read("name,cost\nSPEARGUN,800").changes)
    part = own.pack("car-wars").parts["speargun"]
    assert (part.name, part.origin, part.source) == ("Speargun", Origin.CUSTOM, "")
    assert part.figures == {**shipped_pack("car-wars").parts["speargun"].figures, "cost": 800}
    assert read("name,cost\nSpeargun,750").changes == {"speargun": None}


def test_a_short_line_changes_only_the_cells_that_it_has(read):
    shipped = shipped_pack("car-wars").parts["sonar"].figures
    head = "name,cost,weight,spaces,dp\n"
    assert read(head + "Sonar,4500").changes["sonar"].figures == {**shipped, "cost": 4500}
    assert "weight" not in read(head + "Sonar,4500,,1,1").changes["sonar"].figures


def test_an_export_of_as_many_own_parts_as_are_allowed_can_be_imported(read, own, tmp_path, monkeypatch):
    for module in (importing, store):
        monkeypatch.setattr(module, "MOST_CUSTOM_PARTS", 3)
    keep(own, read(HEAD + "A,plant\nB,plant\nC,plant").changes)
    export_parts(own.pack("car-wars"), tmp_path / "all.csv")
    assert len(read_parts(tmp_path / "all.csv", shipped_pack("car-wars")).changes) == 3
    with pytest.raises(PackError, match="at most 3 rows"):
        keep(own, plant("D"))


@pytest.mark.parametrize("game", games())
def test_seven_columns_make_a_part_or_a_frame_that_works(read, own, game):
    pack = shipped_pack(game)
    categories = [key for key in pack.categories if key == "frame" or is_fitted(game, key)]
    keep(own, read(HEAD + "".join(f"My {key},{key},100,2,1,3,500\n" for key in categories), game).changes, game)
    assert evaluate(design(game, "my-frame"), own).stats
    for category in filter(lambda key: is_fitted(game, key), categories):
        frame = next(row for row in pack.rows("frame") if category in rules_of(game)[row.text("rules")].categories)
        report = evaluate(design(game, frame.id, f"my-{category}"), own)
        [line] = [line for line in report.bill if line.fitted]
        assert line.fitted.counted
        assert None not in [line.amounts.get(key, 0) for key in pack.bill]
        assert line.amounts.get("cost") or "cost" not in pack.bill


def test_a_frame_that_is_called_a_sled_is_one(read):
    [frame] = read(HEAD + "Fast sled,frame,1,1,1").changes.values()
    assert (frame.text("rules"), frame.text("kind"), frame.text("drawing")) == ("sled",) * 3


def test_a_copy_follows_every_rule_that_its_original_does(catalog):
    for report in stock_designs(catalog):
        game, pack = report.design.game, report.craft.pack
        for part in report.craft.used_rows():
            changes = changes_for(copy_of(part, pack), pack)
            [copy] = changes.values()
            if part.category == "frame" or part in report.craft.rows.values() or part.modifies:
                other = evaluate(swapped(report.craft, part.id, copy), catalog.with_overrides(game, changes))
                assert stats_snapshot(other) == stats_snapshot(report), (report.design.name, part.id)


@pytest.mark.parametrize("game", games())
def test_an_export_gives_the_same_figures_elsewhere_with_every_row_corrected(catalog, game):
    pack = shipped_pack(game)
    doubled = {
        part.id: read_edited_row(game, part.row() | {key: value * 2 for key, value in part.figures.items()})
        for part in pack.parts.values()
    }
    for seed in range(10):
        report = evaluate(random_design(game, seed), catalog.with_overrides(game, doubled))
        assert stats_snapshot(evaluate(parse_design(export_json(report), catalog)[0], catalog)) == stats_snapshot(
            report
        )


def test_two_copies_keep_each_others_parts(home):
    first, second = Catalog(home), Catalog(home)
    second.pack("car-wars")
    keep(first, plant("A", cost=1))
    with pytest.raises(PackError, match="“A” has been changed elsewhere"):
        keep(second, plant("A", cost=2))
    keep(second, plant("B"))
    assert {key: part.figure("cost") for key, part in second.own_parts("car-wars").items()} == {
        "own:a": 1,
        "own:b": None,
    }


def test_imports_that_run_at_once_lose_nothing(own, tmp_path):
    script = (
        "import sys; from ui.cli.app import run\n"
        "for path in sys.argv[1:]: assert not run(['parts', 'import', path, '--game', 'car-wars'])"
    )
    paths = [tmp_path / f"{number}.csv" for number in range(20)]
    for path in paths:
        path.write_text(f"name,category\nPlant {path.stem},plant")
    children = [subprocess.Popen([sys.executable, "-c", script, *paths[half::2]]) for half in (0, 1)]
    assert [child.wait() for child in children] == [0, 0]
    assert len(own.own_parts("car-wars")) == 20


@pytest.mark.parametrize(
    ("text", "cause", "sound"),
    [
        ("[[part", "cannot all be read", []),
        ("version = 3", "later Fathom Workbench", []),
        ('[[parts]]\nname = "A"', "should hold only", []),
        ('[[part]]\nname = "Pilot"\n[[part]]\nname = "Gunner"\ncost = "x"', "part 2: cost", ["pilot"]),
    ],
)
def test_a_damaged_file_is_named_and_never_written_over(own, tmp_path, capsys, text, cause, sound):
    path = own.own_file("car-wars")
    path.parent.mkdir(parents=True)
    path.write_text(text)
    assert list(own.own_parts("car-wars")) == sound
    with pytest.raises(PackError, match=cause):
        keep(own, plant("A"))
    assert path.read_text() == text
    (tmp_path / "a.json").write_text('{"game": "car-wars", "frame": "mini-sub"}')
    assert run(["check", str(tmp_path / "a.json")]) == (1 if sound else 2)
    assert "car-wars.toml" in capsys.readouterr().err


def test_the_commands_are_all_or_nothing_and_tell_of_designs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    game = ["--game", "car-wars"]
    (tmp_path / "bad.csv").write_text(CLEAN + "B,plant,x\nC,plant,1,y\n", "utf-8")
    assert run(["parts", "import", "bad.csv", *game]) == 2
    errors = capsys.readouterr().err
    assert "line 3, column cost" in errors
    assert "line 4, column weight" in errors
    assert run(["parts", "list", *game]) == 0
    assert "Écume" not in capsys.readouterr().out

    eel = {"name": "Eel", "game": "car-wars", "frame": "mini-sub", "parts": [{"part": "Écume plant"}]}
    (tmp_path / "eel.json").write_text(json.dumps(eel))
    (tmp_path / "good.csv").write_text(CLEAN, "utf-8")
    assert run(["library", "add", "eel.json"]) == run(["parts", "import", "good.csv", *game]) == 0
    assert "“Eel” has changed: " in capsys.readouterr().err
    assert run(["parts", "export", *game, "-o", "out.csv"]) == 0
    assert "Écume plant,plant,1500,420,1.5,4,2000," in (tmp_path / "out.csv").read_text("utf-8")
    assert run(["parts", "list", "--game", "chess"]) == run(["parts", "export", *game, "-o", "eel.json"]) == 2


@pytest.mark.parametrize(
    ("text", "game", "fault"),
    [
        (HEAD + "Laser+,weapon,1,1,1,1,\n", "car-wars", "same id as “Laser”"),
        (HEAD + "Kevlar,armour,2,1,,,\n", "car-wars", "column cost: would change nothing here.*cost_factor"),
        (HEAD + "Fusion,engine,999,50,,,\n", "battletech", "column cost: would change nothing here"),
        (HEAD + "Pike,weapon,,,,,\n", "star-frontiers", "not one of melee, ranged$"),
        (HEAD.replace(",", ";") + "B6;plant;$1,500;1,200 lbs.;2,5;3;9\n", "car-wars", "could mean 1200 or 1.2"),
    ],
)
def test_a_row_that_would_be_misread_is_refused(read, text, game, fault):
    with pytest.raises(CsvError, match=fault):
        read(text, game)


def test_an_owners_frame_plant_and_propeller_make_a_legal_sub(read, own):
    lines = "My sub,frame,1000,1000,12,,,5000\nBoat,Powerplant,900,500,3,5,1650,\nProp,drive,100,0,0,2,,\n"
    keep(own, read(HEAD.replace("\n", ",max_load\n") + lines).changes)
    report = evaluate(design("car-wars", "my-sub", "boat", "prop", "pilot"), own)
    assert report.legal
    assert (report.value("air"), report.value("top_speed")) == (10, 120)
