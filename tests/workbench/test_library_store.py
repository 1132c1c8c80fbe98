import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from catalog.catalog import Catalog
from catalog.display import Display, join_text
from catalog.packs import games, shipped_pack
from catalog.units import factor
from tests.designs import design, random_odd_design
from workbench.formats.files import open_design
from workbench.model.edits import replaced
from workbench.model.embedded_parts import without_local_parts
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_snapshot
from workbench.storage.library import database, store
from workbench.storage.library.database import DamagedLibrary, LibraryError
from workbench.storage.library.documents import DamagedDesign
from workbench.storage.library.listing import ordered, search
from workbench.storage.library.store import Library, SaveConflict, new_ref
from workbench.storage.recovery import recover
from workbench.storage.stock import stock_designs

VERSION_1 = Path(__file__).parents[1] / "version-1"


@pytest.fixture
def library(home):
    with closing(Library(home / "library.db", Catalog(home / "parts"))) as made:
        yield made


def sub(name, **fields):
    parts = ("large-car-plant", "propeller", "pilot")
    return evaluate(design("car-wars", "two-man-sub", *parts, name=name, **fields), Catalog())


def names(designs):
    return [each.name for each in designs]


def running(*statements):
    return lambda connection: list(map(connection.exec_driver_sql, statements))


def tamper(path, statement):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(statement)


@pytest.mark.parametrize("game", games())
def test_saving_and_loading_changes_nothing(library, game):
    reports = [evaluate(random_odd_design(game, seed), library.catalog) for seed in range(15)]
    for report, ref in zip(reports, library.add(reports), strict=True):
        loaded, _, changes = library.load(ref.key)
        assert (loaded.design, stats_snapshot(loaded), changes) == (
            without_local_parts(report.design, library.catalog),
            stats_snapshot(report),
            [],
        )


@pytest.mark.parametrize(
    ("typed", "found"),
    [
        ("ECUME", ["Écume"]),
        ("e\u0301cume two man", ["Écume"]),
        ("strasse", ["Straße 10"]),
        ("so orm", ["Sø Orm"]),
        ("10 straße", ["Straße 10"]),
        ("КИТ", ["кит"]),
        ("%", ["100%"]),
        ("' OR 1=1 --", []),
    ],
)
def test_search_ignores_case_and_accents(library, typed, found):
    library.add(map(sub, ["Écume", "Straße 10", "Sø Orm", "кит", "100%"]))
    assert names(search(library.listing(), typed)) == found


def test_names_sort_as_people_count(library):
    library.add(map(sub, ["sub 10", "Zander", "Sub 9", "Écume"]))
    assert names(ordered(library.listing(), "name")) == ["Écume", "Sub 9", "sub 10", "Zander"]


@pytest.mark.parametrize(("key", "unit"), [("top_speed", "mph"), ("depth_limit", "ft")])
def test_sorting_converts_between_games_and_puts_blanks_last(library, key, unit):
    reports = stock_designs(library.catalog)
    stats = {ref.key: report.stats[key] for ref, report in zip(library.add(reports), reports, strict=True)}
    in_order = [stats[each.key] for each in ordered(library.listing(), key, descending=True)]
    values = [-1 if stat.value is None else stat.value * factor(stat.unit, unit) for stat in in_order]
    assert values == sorted(values, reverse=True)
    assert len({stat.unit for stat in in_order if stat.value}) > 1


def test_sorting_by_cost_never_mixes_games(library):
    library.add(stock_designs(library.catalog))
    priced = [(each.game, each.cost) for each in ordered(library.listing(), "cost") if each.cost is not None]
    assert priced == sorted(priced)


def test_a_pause_begins_a_revision_and_going_back_keeps_the_name_and_loses_none(library, monkeypatch):
    ref = library.save(library.save(new_ref(), sub("A")), sub("B", notes="first"))
    monkeypatch.setattr(store, "PAUSE_S", -1)
    ref = library.save(ref, sub("C"))
    library.go_back(ref.key, 1)
    revisions = [library.load(ref.key, each.number).report for each in library.revisions(ref.key)]
    assert [(report.design.name, report.design.notes) for report in revisions] == [
        ("C", "first"),
        ("C", ""),
        ("B", "first"),
    ]


def test_a_save_over_anothers_is_refused(library):
    ref = library.save(new_ref(), sub("A"))
    library.save(ref, sub("B"))
    with pytest.raises(SaveConflict):
        library.save(ref, sub("C"))
    assert names(library.listing()) == ["B"]


def test_only_the_trash_is_erased_and_an_open_copy_can_still_save(library):
    kept, gone = library.add([sub("Kept"), sub("Gone")])
    library.set_trashed([gone.key], True)
    library.erase([kept.key, gone.key])
    assert (names(library.listing()), library.revisions(gone.key)) == (["Kept"], [])
    library.save(gone, sub("Back"))
    assert names(library.listing()) == ["Back", "Kept"]


@pytest.mark.parametrize("text", ["''", "'{\"game\":'", "x'ff00'", "'[]'", "replace(document, 'two-man', 'x')"])
def test_a_damaged_design_is_named_and_hides_no_other(library, text):
    bad, good = library.add([sub("Bad"), sub("Good")])
    library.rename(bad.key, "Worse")
    tamper(library.database.path, f"UPDATE revision SET document = {text} WHERE number = 2")
    with pytest.raises(DamagedDesign, match="Worse"):
        library.load(bad.key)
    library.review([bad.key, good.key])
    assert {each.name: bool(each.fault) for each in library.listing()} == {"Worse": True, "Good": False}
    library.go_back(bad.key, 1)
    assert library.load(bad.key).report.design.name == "Worse"


@pytest.mark.parametrize("damage", ["cost = 'dear'", "saved_at = 'then'", "words = x'ff'"])
def test_a_damaged_entry_is_listed_and_can_be_mended(library, damage):
    bad, _ = library.add([sub("Bad"), sub("Good")])
    tamper(library.database.path, f"UPDATE design SET {damage} WHERE name = 'Bad'")
    assert [(each.name, bool(each.fault)) for each in ordered(library.listing(), "cost")] == [
        ("Good", False),
        ("Bad", True),
    ]
    library.review([bad.key])
    assert not any(each.fault for each in library.listing())


def test_a_bad_byte_hides_no_design(library):
    library.add([sub("Bad"), sub("Good")])
    tamper(library.database.path, "UPDATE design SET name = CAST(x'42ff64' AS TEXT) WHERE name = 'Bad'")
    assert sorted(names(library.listing())) == ["B\ufffdd", "Good"]


def test_a_damaged_file_is_left_alone_until_recovery_saves_what_it_can(library):
    library.add(sub(f"Sub {number}") for number in range(60))
    library.close()
    path = library.database.path
    content = bytearray(path.read_bytes())
    for marker in (b'"name": "Sub 30"', b"Sub 45car-wars"):
        page = content.rindex(marker) // 4096 * 4096
        content[page : page + 4096] = bytes(4096)
    path.write_bytes(content)
    with pytest.raises(DamagedLibrary, match=r"library\.db: the file is damaged"):
        library.listing()
    assert recover(library).damaged_file.read_bytes() == content
    sound = names(each for each in library.listing() if not each.fault)
    assert len(sound) >= 55
    assert {"Sub 0", "Sub 45", "Sub 59"} <= set(sound)


@pytest.mark.parametrize(("version", "cause"), [(99, "later Fathom Workbench"), (0, "not a library")])
def test_a_newer_or_foreign_file_is_refused_untouched(library, version, cause):
    library.add([sub("A")])
    tamper(library.database.path, f"PRAGMA user_version = {version}")
    content = library.database.path.read_bytes()
    for attempt in (library.listing, lambda: library.add([sub("B")])):
        with pytest.raises(LibraryError, match=cause):
            attempt()
    assert library.database.path.read_bytes() == content


def test_a_migration_follows_a_backup(library, home, monkeypatch):
    library.add([sub("Old")])
    with monkeypatch.context() as patch:
        patch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, running("UPDATE design SET name = 'New'")])
        assert names(library.listing()) == names(library.listing()) == ["New"]
    [backup] = home.glob("library-version-*.db")
    with closing(Library(backup, Catalog())) as before:
        assert names(before.listing()) == ["Old"]


def test_a_migration_that_fails_changes_nothing(library, monkeypatch):
    library.add([sub("Old")])
    content = library.database.path.read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, running("DROP TABLE revision", "NONSENSE")])
    with pytest.raises(LibraryError):
        library.listing()
    assert library.database.path.read_bytes() == content


def test_an_update_never_silently_makes_a_design_overweight(library, monkeypatch):
    heavy, _ = library.add([sub("Heavy", armour={"front": 200}), evaluate(design("car-wars", "mini-sub"), Catalog())])
    assert not library.stale()
    pack = shipped_pack("car-wars")
    updated = pack.with_parts([pack.read(pack.parts["large-car-plant"].row() | {"weight": 3000})])
    monkeypatch.setattr(library.catalog, "pack", lambda game: updated)
    [(report, _, changes)] = library.review(library.stale())
    assert report.design.name == "Heavy"
    assert "It was legal, and is now illegal" in Display()(join_text(changes))
    assert not library.stale()
    assert names(each for each in library.listing() if each.altered) == ["Heavy"]
    assert library.load(heavy.key).changes == changes
    library.review([heavy.key], seen=True)
    assert not library.load(heavy.key).changes


def test_a_design_outlives_its_own_frame(library, home):
    shutil.copytree(VERSION_1 / "parts", home / "parts")
    report = evaluate(replaced(sub("Mine").design, frame="bathyscaphe"), library.catalog)
    [ref] = library.add([report])
    shutil.rmtree(home / "parts")
    library.catalog.reload()
    assert library.load(ref.key).report.value("cost") == report.value("cost")


def test_files_of_version_1_open(library, home):
    """The files in tests/version-1 are never to be changed."""
    shutil.copytree(VERSION_1, home)
    listed = {each.name: each for each in library.listing()}
    assert {name: bool(each.trashed) for name, each in listed.items()} == {"Écume": False, "Scrapped": True}
    assert listed["Écume"].tags.splitlines() == ["campaign", "deep"]
    latest, earlier = (library.load(listed["Écume"].key, number).report for number in (2, 1))
    assert (latest.design.armour["front"], earlier.design.armour["front"]) == (12, 5)
    assert not library.catalog.pack("car-wars").fault
    assert library.catalog.pack("car-wars").parts["own:boat-plant"].figure("power") == 3000
    exported = open_design(VERSION_1 / "design.json", Catalog())
    assert (exported.design.parts, exported.value("cost")) == (latest.design.parts, latest.value("cost"))
    assert exported.craft.frame.label == "Bathyscaphe"


def test_a_deleted_parts_figures_outlast_a_new_part_of_its_name(library, home):
    def own_plants(*powers):
        rows = "".join(f'[[part]]\nname = "Boat"\ncategory = "plant"\npower = {power}\n' for power in powers)
        (home / "parts").mkdir(parents=True, exist_ok=True)
        (home / "parts" / "car-wars.toml").write_text(rows)
        library.catalog.reload()
        library.review(library.stale())

    own_plants(3800)
    [ref] = library.add([evaluate(design("car-wars", "mini-sub", "boat"), library.catalog)])
    own_plants()
    own_plants(10)
    assert library.load(ref.key).report.value("power") == 3800
