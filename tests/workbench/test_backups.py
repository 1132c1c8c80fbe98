"""Backing up, restoring, and recovering a damaged library."""

import json
import random
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from tests.designs import design, write_design
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.storage.backup import DAILY_BACKUPS, write_daily_backup
from workbench.storage.home import library_file, users_catalog
from workbench.storage.library.store import Library
from workbench.storage.recovery import recover

PAGE = 4096
FIN = 'version = 2\n[[part]]\nname = "Fin"\ncategory = "drive"\ncost = 10\n'
FIN += '[[part]]\ncorrects = "sonar"\ncost = 20\n'


def opened():
    return closing(Library(library_file(), users_catalog()))


def sub(name, *parts, **fields):
    return evaluate(design("car-wars", "mini-sub", *parts, name=name, **fields), users_catalog())


def write_parts(text):
    path = users_catalog().own_file("car-wars")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def everything():
    with opened() as library:
        designs = {}
        for each in library.listing():
            if each.kind == "scenario":
                designs[each.name] = each.stats
                continue
            reports = [library.load(each.key, one.number).report for one in library.revisions(each.key)]
            history = [(report.design.notes, report.value("cost")) for report in reports]
            designs[reports[0].design.name] = (each.tags, bool(each.trashed), history)
        assert len(designs) == len(library.listing())
        return designs, {part.name: part.figure("cost") for part in library.catalog.own_parts("car-wars").values()}


@pytest.fixture
def backup(fathom):
    write_parts(FIN)
    with opened() as library:
        eel, scrap = library.add([sub("Eel", "fin", "sonar", notes="one"), sub("Scrap")])
        library.save(eel, sub("Eel", "fin", "sonar", notes="two"), new_revision=True)
        library.retag([eel.key], ["deep"])
        library.set_trashed([scrap.key], True)
    assert fathom("backup", "all.zip")[0] == 0
    return everything()


def test_a_backup_brings_everything_to_a_new_home_and_twice_changes_nothing(fathom, backup, home):
    shutil.rmtree(home)
    for outcome in ("2 added", "2 already there"):
        assert fathom("restore", "all.zip") == (0, f"Designs: {outcome}.\nOwn parts: {outcome}.\n", "")
        assert everything() == backup


def test_restoring_over_later_work_keeps_both(fathom, backup):
    write_parts(FIN.replace("10", "1000").replace("20", "2000"))
    with opened() as library:
        [eel] = [library.load(each.key) for each in library.listing() if each.name == "Eel"]
        library.save(eel.ref, evaluate(replaced(eel.report.design, notes="three"), library.catalog))
    later = everything()
    fathom("restore", "all.zip")
    designs, parts = everything()
    assert designs.keys() - later[0].keys() == {"Eel (from backup)"}
    assert designs["Eel"] == later[0]["Eel"]
    assert designs["Eel (from backup)"][2][0] == backup[0]["Eel"][2][0]
    assert parts == {"Fin": 1000, "Sonar": 2000, "Fin (from backup)": 10, "Sonar (from backup)": 20}
    fathom("restore", "all.zip")
    assert everything() == (designs, parts)


def test_the_same_design_added_on_two_computers_is_one(fathom, backup, home):
    shutil.rmtree(home)
    write_parts(FIN)
    fathom("library", "add", write_design("Eel", "fin", "sonar", notes="two"), "--tag", "mine")
    fathom("restore", "all.zip")
    assert everything()[0]["Eel"] == ("deep\nmine", *backup[0]["Eel"][1:])


def test_a_file_of_parts_with_a_typo_is_not_lost(fathom, home):
    write_parts(FIN + "weight = 5 lb")
    fathom("backup", "all.zip")
    write_parts("version = 2")
    assert "kept as" in fathom("restore", "all.zip")[1]
    assert everything()[1] == {"Fin": 10}
    assert next(home.glob("parts/*from-backup*")).read_text().endswith("5 lb")


def test_a_file_that_is_no_backup_changes_nothing(fathom, backup):
    Path("cut.zip").write_bytes(Path("all.zip").read_bytes()[:-100])
    with ZipFile("other.zip", "w") as other, ZipFile("later.zip", "w") as later:
        other.writestr("../library.db", "")
        later.writestr("backup.json", '{"format": "fathom-backup", "version": 99}')
    for name, cause in (("cut", "damaged"), ("other", "not a backup"), ("later", "later"), ("none", "no such")):
        status, _, errors = fathom("restore", f"{name}.zip")
        assert (status, cause in errors) == (2, True)
    assert fathom("backup", write_design("Eel"))[0] == 2
    assert everything() == backup


def test_only_the_last_few_daily_backups_are_kept(fathom, home):
    (home / "backups").mkdir(parents=True)
    for name in ("mine", *(f"daily-2001-01-{day}" for day in range(10, 20))):
        (home / "backups" / f"{name}.zip").touch()
    fathom("library", "add", write_design("Eel"))
    mine, today, *others = sorted((home / "backups").iterdir(), reverse=True)
    assert (mine.stem, len(others), others[-1].stem) == ("mine", DAILY_BACKUPS - 1, "daily-2001-01-14")
    assert "1 already there" in fathom("restore", today)[1]


@pytest.fixture
def hundred():
    with opened() as library:
        refs = library.add(sub(f"Sub {number}", "sonar") for number in range(100))
        library.retag([ref.key for ref in refs], ["fleet"])
    return library_file().read_bytes()


def zeroed(data, start, length):
    return data[:start] + bytes(length) + data[start + length :]


def scattered(data):
    dice = random.Random(1)
    for _ in range(40):
        data = zeroed(data, dice.randrange(len(data) // 512) * 512, 512)
    return data


DAMAGE = {
    "end cut": lambda data: data[:-PAGE],
    "odd cut": lambda data: data[:-5000],
    "header": lambda data: zeroed(data, 0, 16),
    "second half": lambda data: data[: len(data) // 2],
    "first half": lambda data: data[len(data) // 2 :],
    "scattered": scattered,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_recovery_saves_every_design_whose_text_survives_and_counts_truly(fathom, hundred, damage):
    data = DAMAGE[damage](hundred)
    texts = re.findall(rb'\{"format": "fathom-design", "version": 1, "name": "(Sub \d+)"[ -~]*?"notes": ""\}', data)
    library_file().write_bytes(data)
    assert fathom("library", "export", "out")[0] == 2
    assert {path.stem for path in Path("out").iterdir()} == {name.decode() for name in texts}
    assert library_file().read_bytes() == data
    status, said, _ = fathom("library", "recover")
    assert (status, said.startswith(f"Designs recovered: {len(set(texts))}.")) == (0, True)
    assert everything()[0].keys() == {name.decode() for name in texts}


def test_designs_with_no_text_are_counted_as_lost(fathom, hundred):
    with closing(sqlite3.connect(library_file())) as connection:
        connection.executescript("PRAGMA secure_delete = 1; UPDATE revision SET document = '' WHERE rowid <= 3")
    said = fathom("library", "recover")[1]
    assert "recovered: 97. Lost: 3 (" in said
    assert "“Sub 2”" in said
    assert fathom("library", "recover")[1] == "The library is not damaged.\n"


def test_long_designs_revisions_tags_and_the_trash_are_recovered(backup):
    with opened() as library:
        library.add(sub(f"Long {size}", notes="é" * size) for size in range(1500, 12000, 377))
        [erased] = library.add([sub("Erased")])
        library.set_trashed([erased.key], True)
        library.erase([erased.key])
    before = everything()
    library_file().write_bytes(zeroed(library_file().read_bytes(), 0, PAGE))
    with opened() as library:
        assert recover(library).losses == []
    assert everything() == before


@pytest.mark.parametrize("kept", [0, 0.5])
def test_recovery_falls_back_on_the_newest_backup(fathom, hundred, kept):
    before = everything()
    with opened() as library:
        write_daily_backup(library)
    library_file().write_bytes(hundred[: int(len(hundred) * kept)])
    status, out, errors = fathom("library", "list")
    assert (status, out, "library recover" in errors) == (2, "", True)
    assert "recovered: 100. Taken from daily-" in fathom("library", "recover")[1]
    assert everything() == before


def test_a_damaged_library_of_version_1_is_recovered_and_upgraded(fathom, home):
    shutil.copytree(Path(__file__).parents[1] / "version-1", home)
    library_file().write_bytes(zeroed(library_file().read_bytes(), 0, 16))
    assert "recovered: 2. The damaged" in fathom("library", "recover")[1]
    fathom("library", "export", "out")
    assert json.loads(Path("out/Écume.json").read_bytes())["frame"] == "own:bathyscaphe"


def test_a_backup_of_version_1_is_restored(fathom):
    assert fathom("restore", Path(__file__).parents[1] / "version-2" / "backup.zip")[0] == 0
    designs, parts = everything()
    assert (len(designs["Écume"][2]), parts["Boat plant"]) == (2, 4000) and {"Scrapped", "Raid"} < designs.keys()
    assert fathom("library", "export", "out")[0] == 0
    files = "out/Raid.json", Path(__file__).parents[1] / "version-2" / "scenario.json"
    restored, stored = (json.loads(line)["sides"] for line in fathom("check", "--json", *files)[1].splitlines())
    assert restored == stored and stored[0]["stats"]["units"]["value"] == 2
