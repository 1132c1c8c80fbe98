"""Scenarios add up, are read strictly, follow their designs in the library, and print."""

import csv
import json
from contextlib import closing
from pathlib import Path

import pytest
from jsonschema import validate

from catalog.display import Display
from catalog.packs import DESIGNS, games
from workbench.formats.files import FileError, export_file, open_design, open_file
from workbench.formats.schema import scenario_schema
from workbench.model.edits import replaced
from workbench.model.evaluate import evaluate
from workbench.model.stats_json import stats_json
from workbench.printing.job import PrintJob
from workbench.printing.scenario import crews_of
from workbench.storage.backup import write_backup
from workbench.storage.home import users_catalog
from workbench.storage.library.store import Library
from workbench.storage.recovery import recover
from workbench.storage.restore import restore
from workbench.storage.stock import stock_scenario


def stock(name):
    return json.loads((DESIGNS / f"{name}.json").read_bytes())


def write(folder, *sides, game="car-wars", **fields):
    path = folder / "scenario.json"
    raw = {"format": "fathom-scenario", "version": 1, "name": "Raid", "game": game, "sides": sides}
    path.write_text(json.dumps(raw | fields))
    return path


def side(*units, **fields):
    return {"units": [unit if "design" in unit else {"design": unit} for unit in units], **fields}


def totals(report):
    return [stats_json(each, Display()) for each in report.sides]


REMORA, SHADE = stock("car-wars/remora"), stock("car-wars/shade")


@pytest.fixture
def raid(tmp_path, catalog):
    sleds = {"design": REMORA, "count": 3, "crew": "Ann, Bo; Cy"}
    sides = side(sleds, SHADE, name="Raiders", budget="$50,000"), side(REMORA, name="Guard")
    return open_file(write(tmp_path, *sides, notes="A secret"), catalog)


@pytest.fixture
def library(tmp_path, catalog):
    with closing(Library(tmp_path / "library.db", users_catalog())) as opened:
        yield opened


def test_a_side_adds_up_its_units_and_warns_of_its_budget(raid, catalog):
    remora, shade = (open_design(DESIGNS / "car-wars" / f"{name}.json", catalog) for name in ("remora", "shade"))
    stats = raid.sides[0].stats
    assert stats["units"].value == 4
    for key in ("cost", "mean_damage"):
        assert stats[key].value == 3 * (remora.value(key) or 0) + shade.value(key)
    assert stats["armour"].value == 3 * sum(remora.craft.armour.values()) + sum(shade.craft.armour.values())
    assert stats["top_speed"].value == min(remora.value("top_speed"), shade.value("top_speed"))
    assert stats["depth_limit"].value == remora.value("rider_depth_limit")
    assert raid.legal and [problem.code for problem in raid.problems] == ["over_budget"]


def test_an_illegal_unit_makes_the_scenario_illegal(tmp_path, catalog):
    report = open_file(write(tmp_path, side(REMORA | {"parts": []})), catalog)
    assert not report.legal and "Remora, of Side 1" in Display()(report.errors[0].message)


def test_shared_options_lie_over_the_units_and_a_hired_sub_counts_at_its_hire(tmp_path, catalog):
    charter, diver = stock("star-frontiers/weeks-charter"), stock("star-frontiers/reef-scout")
    path = write(tmp_path, side(charter), side(diver), game="star-frontiers", options={"rental_days": 3, "gravity": 2})
    report = open_file(path, catalog)
    assert report.sides[0].stats["cost"].value == 550
    alone = evaluate(report.scenario.unit((1, 0)).design, catalog)
    assert (alone.value("depth_limit"), report.sides[1].stats["depth_limit"].value) == (110, 10)
    export_file(report, path, Display())
    assert json.loads(path.read_bytes())["sides"][0]["units"][0]["design"]["options"] == charter["options"]


def test_skills_multiply_battle_value(tmp_path, catalog):
    eel = stock("battletech/wolf-eel")
    sides = side(eel), side({"design": eel, "count": 2, "skills": {"gunnery": 3, "driving": 4}})
    plain, veterans = open_file(write(tmp_path, *sides, game="battletech"), catalog).sides
    assert veterans.stats["battle_value"].value == 2 * round(plain.stats["battle_value"].value * 1.32)


@pytest.mark.parametrize(
    ("sides", "fields", "cause"),
    [
        ([side({"design": REMORA, "count": 0})], {}, r"sides\[0\].units\[0\].count: should be at least 1"),
        ([side(stock("traveller/black-skate"))], {}, "design: game: should be “car-wars”"),
        ([side(REMORA | {"frame": "raft"})], {}, r"units\[0\].design: frame: “raft” is not"),
        ([side(budget="plenty")], {}, r"sides\[0\].budget"),
        ([side(budget_in="glory")], {}, "budget_in: should be one of"),
        ([{"units": [{"count": 2}]}], {}, "design: is missing"),
        ([side()] * 13, {}, "more than 12 sides"),
        ([side(*[REMORA] * 1001)], {}, "more than 1,000 units"),
        ([side(*[{"design": REMORA, "count": 1000}] * 11)], {}, "more than 10,000 copies"),
        ([], {"version": 2}, "from a later Fathom Workbench"),
        ([], {"rulings": {"round_speed": "sideways"}}, "rulings.round_speed"),
        ([7], {}, "should be an object"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, catalog, sides, fields, cause):
    with pytest.raises(FileError, match=cause):
        open_file(write(tmp_path, *sides, **fields), catalog)


def test_a_typed_file_gives_the_same_totals_and_keeps_unknown_keys(tmp_path, catalog):
    clean = open_file(write(tmp_path, side({"design": REMORA, "count": 2})), catalog)
    gameless = {key: value for key, value in REMORA.items() if key != "game"}
    typed = {"Game": "Car Wars", "Sides": [{"Units": [{"Design": gameless, "Count": "2", "paint": "red"}]}]}
    path = tmp_path / "typed.json"
    path.write_text(json.dumps(typed), encoding="utf-16")
    report = open_file(path, catalog)
    assert totals(report) == totals(clean) and [each.code for each in report.problems] == ["unknown_key"]
    export_file(report, path, Display())
    assert json.loads(path.read_bytes())["sides"][0]["units"][0]["paint"] == "red"


@pytest.mark.parametrize("game", games())
def test_each_stock_scenario_is_legal_and_exports_and_prints(game, tmp_path, catalog):
    report = stock_scenario(game, catalog)
    assert report.legal and {each.code for each in report.problems} <= {"unproven"}
    for ending in ("json", "txt", "md", "csv"):
        export_file(report, tmp_path / f"out.{ending}", Display())
        assert report.sides[1].title in (tmp_path / f"out.{ending}").read_text(encoding="utf-8")
    validate(json.loads((tmp_path / "out.json").read_bytes()), scenario_schema())
    assert totals(open_file(tmp_path / "out.json", catalog)) == totals(report)
    assert len(list(filter(None, PrintJob().contents([report])))) == 2 + report.stats["units"].value


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "scenario.schema.json"
    assert json.loads(published.read_bytes()) == scenario_schema(), "run python -m workbench.formats.schema"


def test_a_users_words_stay_text_in_csv(tmp_path, catalog):
    report = open_file(write(tmp_path, side({"design": REMORA, "crew": "=1+1"}, name="@side")), catalog)
    export_file(report, tmp_path / "out.csv", Display())
    [_, row, _] = csv.reader((tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (row[0], row[4]) == ("'@side", "'=1+1")


@pytest.mark.parametrize(
    ("crew", "copies", "crews"),
    [
        ("Ann, Bo", 1, ["Ann, Bo"]),
        ("Ann, Bo", 3, ["Ann", "Bo", ""]),
        ("Ann, Bo, Cy, Di", 2, ["Ann, Bo", "Cy, Di"]),
        ("Ann; Bo, Cy", 3, ["Ann", "Bo, Cy", ""]),
        ("Ann; Bo; Cy", 2, ["Ann", "Bo, Cy"]),
    ],
)
def test_crews_are_shared_among_the_copies(crew, copies, crews):
    assert crews_of(crew, copies) == crews


def test_a_job_has_rosters_then_numbered_sheets_and_a_side_alone_keeps_secrets(raid):
    def printed(**choices):
        sheets = filter(None, PrintJob(references_used=True, **choices).contents([raid]))
        return [(sheet.title, sheet.number) for sheet in sheets if sheet.kind != "Rules of play"]

    remoras = [("Remora", number) for number in (1, 2, 3)]
    assert printed() == [("Raiders", 0), ("Guard", 0), *remoras, ("Shade", 0), ("Remora", 4), ("Raid", 0)]
    assert printed(side=1) == [("Guard", 0), ("Remora", 4)]


def test_a_unit_follows_its_design_and_outlives_it(raid, library, catalog):
    report = library.linked(raid)
    [ref], key = library.add([report]), report.scenario.unit((0, 0)).key
    assert library.find(library.linked(raid)) == ref and len(library.listing()) == 3
    loaded = library.load(key)
    library.save(loaded.ref, evaluate(replaced(loaded.report.design, armour={}), catalog))
    followed = totals(library.load(ref.key).report)
    assert followed[1]["armour"]["value"] == 0 != totals(raid)[1]["armour"]["value"]
    assert library.stale("scenario") == [ref.key]
    library.set_trashed([key], True)
    library.erase([key])
    assert len(library.listing()) == 2 and totals(library.load(ref.key).report) == followed


def test_a_scenario_comes_back_from_a_backup_and_from_a_damaged_library(raid, library, catalog, tmp_path):
    [ref] = library.add([library.linked(raid)])
    write_backup(library, tmp_path / "backup.zip")
    with closing(Library(tmp_path / "other.db", library.catalog)) as other:
        for _ in range(2):
            restore(other, tmp_path / "backup.zip")
        assert len(other.listing()) == 3 and totals(other.load(ref.key).report) == totals(raid)
    library.close()
    with library.database.path.open("rb+") as file:
        file.write(bytes(100))
    assert "Raid" in recover(library).whole and totals(library.load(ref.key).report) == totals(raid)
