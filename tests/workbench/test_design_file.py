import json
from pathlib import Path

import jsonschema
import pytest

from catalog.catalog import Catalog
from catalog.display import Display
from catalog.packs import games, starter_files, stock_files
from tests.designs import codes, random_design
from workbench.formats.design_file import export_json
from workbench.formats.files import FileError, open_design
from workbench.formats.schema import json_schema
from workbench.model.evaluate import evaluate

CLEAN = {
    "name": "Écume",
    "game": "car-wars",
    "frame": "mini-sub",
    "options": {"armour_type": "metal", "heavy_chassis": True},
    "armour": {"front": 3, "back": 2},
    "parts": [{"part": "speargun", "count": 2, "at": "back", "mods": ["explosive-bolts"]}],
}


@pytest.fixture
def read(tmp_path, catalog):
    def read(content, catalog=catalog):
        content = json.dumps(CLEAN | content) if isinstance(content, dict) else content
        (tmp_path / "boat.json").write_bytes(content.encode() if isinstance(content, str) else content)
        return open_design(tmp_path / "boat.json", catalog)

    return read


def test_only_the_game_and_the_frame_are_needed(read):
    assert read('{"game": "car-wars", "frame": "mini-sub"}').value("cost") == 4000


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows(read, encoding):
    text = json.dumps(CLEAN, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    assert read(text.encode(encoding)).design == read({}).design


def test_a_typed_file_gives_the_clean_figures(read):
    typed = {
        "Game": "Car Wars",
        "frame": "Mini Sub",
        "notes": None,
        "options": {"Armor type": "Metal", "heavy_chassis": "yes"},
        "armor": {"Front": "3", "rear": 2.0},
        "parts": [{"Part": "Speargun", "count": "2", "at": "Rear", "mods": ["Explosive Bolts"]}],
    }
    report, clean = read(json.dumps(typed)), read({})
    assert (report.design.parts, report.design.armour) == (clean.design.parts, clean.design.armour)
    assert report.value("cost") == clean.value("cost")
    assert [problem.message for problem in report.problems] == [problem.message for problem in clean.problems]


def part(**fields):
    return {"parts": [{"part": "cargo"} | fields]}


REFUSALS = [
    ("", "the file is empty"),
    ('{"game": "car-wars"\n "frame": "x"}', "line 2, column 2: a comma is missing"),
    ('{"game": "car-wars",}', "comma too many"),
    ('{"game": ', "ends too soon"),
    ("// mine\n{}", "line 1, column 1: JSON cannot hold comments"),
    ('{"game": "a", "game": "b"}', "“game” is given twice"),
    ('{"notes": "É"}'.encode("cp1252"), "save it as UTF-8"),
    ("[]", "should be a JSON object"),
    ("[" * 100_000, "nested absurdly"),
    ('{"x": ' + "[" * 200 + "]" * 200 + "}", "nested absurdly"),
    ('{"game": "car-wars"}', "frame: is missing"),
    ('{"armour": {"top": ' + "9" * 5000 + "}}", "armour.top: is infinite, absurdly large"),
    ({"name": "\ud800"}, "not Unicode"),
    ({"format": "other"}, "format: should be"),
    ({"version": 2}, "version: 2 is from a later"),
    ({"version": "one"}, "version: should be"),
    ({"game": "chess"}, "game: “chess” is not known"),
    ({"frame": "pilot"}, "frame: “pilot” is not a Car Wars frame"),
    ({"armor": {}}, "“armour” is given twice"),
    ({"name": 7}, "name: should be text"),
    ({"parts": {}}, "parts: should be a list"),
    ({"armour": {"top": -1}}, "armour.top: cannot be negative"),
    ({"armour": {"top": 1.5}}, "armour.top: should be a whole number"),
    ({"armour": {"top": float("nan")}}, "armour.top: is infinite"),
    ({"options": {"heavy_chassis": 3}}, "options.heavy_chassis: should be true or false"),
    ({"rulings": {"acceleration_5": "lots"}}, "rulings.acceleration_5: “lots” is not a number"),
    (part(count=0), "parts[0].count: should be at least 1"),
    (part(count=10_001), "parts[0].count: 10001 is more than the limit of 10,000"),
    (part(options={"weight": float("inf")}), "parts[0].options.weight: is infinite"),
    (part(options={"weight": 1e30}), "parts[0].options.weight: is absurdly large"),
    (part(options={"weight": "3 ft"}), "parts[0].options.weight: “3 ft” is the wrong kind"),
    (part(options={"weight": "1,5 kg"}), "could mean two things"),
    (part(part="1-space-ewp", holds=[{"part": "1-space-ewp"}]), "parts[0].holds[0]: a mount cannot"),
    (part(holds=[{"part": "x", "holds": [{"part": "y"}]}]), "parts[0].holds[0]: a mount cannot"),
    (part(holds=[{"part": "link"}] * 2000), "more than 2,000 entries"),
    (part(mods=["pulse"] * 10_001), "more than 10,000 mods"),
    ({"custom_parts": [{}] * 5001}, "custom_parts: there are more than 5,000"),
    ({"custom_parts": [{"name": "Fin", "category": "drive", "cost": -1}]}, "custom_parts[0].cost: cannot be"),
    ({"notes": "x" * 5_000_000}, "limit of 5 MB"),
]


@pytest.mark.parametrize(("content", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_refusal_names_the_file_the_place_and_the_cause(read, content, cause):
    with pytest.raises(FileError, match=r"boat\.json: ") as refusal:
        read(content)
    assert cause in refusal.value.cause


def test_the_limits_themselves_are_allowed(read):
    report = read({"parts": [{"part": "link", "count": 10_000}] * 2000, "options": {}, "armour": {}})
    assert report.value("cost") == 4000 + 50 * 10_000 * 2000


def test_what_is_not_understood_survives_a_save(read):
    strange = {
        "paint": {"hull": ["red", None]},
        "options": {"hul": "reinforced"},
        "parts": [{"part": "Spear Gun", "count": 2, "serial": 7, "options": {"x": 1}}],
    }
    report = read(strange)
    messages = " ".join(Display()(problem.message) for problem in report.problems)
    assert codes(report, "warning").count("unknown_key") == 3
    assert "unknown_part" in codes(report)
    assert all(word in messages for word in ("“paint”", "“serial”", "mean “hull”", "Nearest: Speargun"))
    assert strange.items() <= json.loads(export_json(report)).items()


def test_a_flood_of_unknown_keys_is_summed_up(read):
    report = read({f"key {number}": number for number in range(5000)})
    assert codes(report, "warning").count("unknown_key") == 21
    assert len(report.design.model_extra) == 5000


def test_an_export_is_stable(read):
    first = export_json(read({}))
    assert export_json(read(first)) == first == export_json(read({"armour": {"back": 2, "front": 3}}))
    assert '\n  "name": "Écume",\n' in first


def test_an_export_carries_corrected_parts_to_a_friend(read, tmp_path):
    (tmp_path / "car-wars.toml").write_text('[[part]]\nname = "Propeller"\ncost = 450\nweight = 30\nspaces = "1/3"')
    mine = read({"parts": [{"part": "propeller"}]}, Catalog(tmp_path))
    theirs = read(export_json(mine))
    assert export_json(theirs) == export_json(mine)
    assert theirs.value("cost") == read({"parts": [{"part": "propeller"}]}).value("cost") + 450


def test_changed_figures_are_reported_once(read):
    saved = json.loads(export_json(read({})))
    assert codes(read(saved), "note") == []
    saved["stats"]["weight"]["value"] = saved["stats"]["cost"]["value"] = 1
    [note] = [problem for problem in read(saved).problems if problem.severity == "note"]
    assert "Weight was 1 lb, and is now 1,900 lb" in Display()(note.message)


def test_the_published_schema_is_current():
    published = Path(__file__).parents[2] / "docs" / "design.schema.json"
    assert json.loads(published.read_text("utf-8")) == json_schema(), "run python -m workbench.formats.schema"


@pytest.mark.parametrize("game", games())
def test_the_schema_accepts_shipped_designs_and_exports(game, catalog):
    validator = jsonschema.Draft202012Validator(json_schema())
    for path in [*stock_files(game), *starter_files(game)]:
        validator.validate(json.loads(path.read_bytes()))
        validator.validate(json.loads(export_json(open_design(path, catalog))))
    validator.validate(json.loads(export_json(evaluate(random_design(game, 0, 25), catalog))))


@pytest.mark.parametrize("fault", [{"version": 2}, {"armour": {"top": -1}}, part(count=0), part(count=10_001)])
def test_the_schema_rejects_faults(fault):
    assert not jsonschema.Draft202012Validator(json_schema()).is_valid(CLEAN | fault)
