"""An update to the shipped catalog breaks nothing of the user's."""

import json
import shutil
import tomllib
from pathlib import Path

import pytest

from catalog.catalog import Catalog
from tests.designs import write_design
from workbench.storage import fingerprint

TESTS = Path(__file__).parents[1]
GAME = ("--game", "car-wars")


def new_weapon(name, key):
    row = f'id = "{key}"\nname = "{name}"\ncost = 7000\nweight = 1\nspaces = 0\norigin = "base"'
    return "weapon", "[[part]]", f"[[part]]\n{row}\n\n[[part]]"


@pytest.fixture
def cost(fathom):
    def of(path):
        return json.loads(fathom("check", path, "--json")[1])["stats"]["cost"]["value"]

    return of


@pytest.fixture
def listed(fathom):
    def costs():
        designs = map(json.loads, fathom("library", "list", "--json")[1].splitlines())
        return {each["name"]: (each["stats"]["cost"]["value"], each["changed"]) for each in designs}

    return costs


@pytest.fixture
def add_parts(fathom):
    def add(text):
        Path("parts.csv").write_text(text)
        assert fathom("parts", "import", "parts.csv", *GAME)[0] == 0

    return add


@pytest.fixture
def own_file(home):
    (home / "parts").mkdir(parents=True, exist_ok=True)
    return home / "parts" / "car-wars.toml"


def test_an_own_row_stays_the_users_when_one_of_its_name_ships(fathom, ship, cost, listed, add_parts):
    bare = cost(write_design("Bare"))
    add_parts("name,category,cost,weight,spaces\nHarpoon,accessory,50,1,0")
    typed = write_design("Typed", "harpoon")
    fathom("library", "add", typed)
    fathom("export", typed, "-o", "sent.json")
    ship(*new_weapon("Harpoon", "harpoon"))
    assert listed() == {"Typed": (bare + 50, False)}
    assert cost(typed) == cost(write_design("Named", "Harpoon")) == cost("sent.json") == bare + 50
    assert cost(write_design("Both", "own:harpoon", "harpoon")) == bare + 7050
    assert "shipped:harpoon" in fathom("parts", "list", *GAME)[1]
    fathom("export", write_design("Theirs", "shipped:harpoon"), "-o", "theirs.json")
    assert cost("theirs.json") == bare + 7000
    add_parts("name,cost\nHarpoon,60")
    assert listed() == {"Typed": (bare + 60, True)}
    fathom("parts", "export", *GAME, "-o", "all.csv")
    assert "0 new, 0 changed" in fathom("parts", "import", "all.csv", *GAME)[1]


def test_a_part_added_after_the_design_that_names_it_stays_the_users(fathom, ship, listed, add_parts):
    fathom("library", "add", write_design("Early", "Harpoon"))
    add_parts("name,category,cost,weight,spaces\nHarpoon,accessory,50,1,0")
    before = listed()
    ship(*new_weapon("Harpoon", "harpoon"))
    assert listed() == before


@pytest.mark.parametrize("version", [1, 2])
def test_stored_files_come_through_whole_though_their_names_have_shipped(fathom, ship, home, cost, version):
    """The files in tests/version-N are never to be changed."""
    shutil.copytree(TESTS / f"version-{version}", home)
    ship(*new_weapon("Boat plant", "boat-plant"))
    ship(*new_weapon("Bathyscaphe", "bathyscaphe"))
    then = json.loads((home / "design.json").read_bytes())["stats"]
    then = {key: stat for key, stat in then.items() if stat["value"] is not None}
    assert fathom("library", "export", "out")[0] == 0
    now = json.loads(Path("out/Écume.json").read_bytes())
    assert {key: now["stats"][key] for key in then} == then
    assert now["frame"] == "own:bathyscaphe"
    assert cost(home / "design.json") == then["cost"]["value"]
    parts = Catalog(home / "parts").own_parts("car-wars")
    assert {key: part.figure("cost") for key, part in parts.items()} == {
        "own:bathyscaphe": 9000,
        "own:boat-plant": 4000,
        "torpedo": 900,
    }


def test_renaming_a_shipped_row_changes_no_design(fathom, ship, listed, cost):
    path = write_design("Eel", "Heavy speargun", options={"hull": "Reinforced"})
    fathom("library", "add", path)
    before = listed(), cost(path)
    ship("weapon", 'name = "Heavy speargun"', 'name = "Big gun"')
    ship("hull", 'name = "Reinforced"', 'name = "Strong"')
    assert (listed(), cost(path)) == before


def test_a_correction_holds_only_its_change_and_takes_later_fixes(ship, add_parts, own_file):
    add_parts("name,cost,dp\nSpeargun,800,")
    stored = tomllib.loads(own_file.read_text())
    assert stored == {"version": 2, "part": [{"corrects": "speargun", "cost": 800, "dp": "not printed"}]}
    ship("weapon", "weight = 90", "weight = 95")
    part = Catalog(own_file.parent).pack("car-wars").parts["speargun"]
    assert [part.figure(key) for key in ("cost", "weight", "dp")] == [800, 95, None]


def test_a_correction_of_version_1_takes_later_fixes_too(ship, own_file):
    own_file.write_text('version = 1\n[[part]]\nname = "Speargun"\ncost = 800\nweight = 90\nspaces = 1')
    ship("weapon", "weight = 90", "weight = 95")
    part = Catalog(own_file.parent).pack("car-wars").parts["speargun"]
    assert part.figures == {"cost": 800, "weight": 95, "spaces": 1}


@pytest.mark.parametrize("name", ["units.txt", "measures.py", "lookup.py", "motion.py"])
def test_the_fingerprint_follows_every_file_that_a_figure_rests_on(monkeypatch, name):
    read = Path.read_bytes
    before = fingerprint._program.__wrapped__()
    monkeypatch.setattr(Path, "read_bytes", lambda path: read(path) + b" " * (path.name == name))
    assert fingerprint._program.__wrapped__() != before


def test_a_misspelt_key_is_named(fathom, own_file):
    row = {"name": "Fin", "category": "drive", "wieght": 5}
    assert "Did you mean “weight”?" in fathom("check", write_design("Held", "fin", custom_parts=[row]))[1]
    own_file.write_text('[[part]]\nname = "Fin"\ncategory = "drive"\nwieght = 5')
    status, out, errors = fathom("check", write_design("Eel", "fin"))
    assert (status, out) == (2, "")
    assert "Did you mean “weight”?" in errors


def test_a_key_of_the_users_own_in_version_1_is_named_and_kept(fathom, own_file, add_parts):
    own_file.write_text('[[part]]\nname = "Fin"\ncategory = "drive"\nbox = 12')
    assert "“box” is not known" in fathom("check", write_design("Eel", "fin"))[2]
    add_parts("name,cost\nSonar,1")
    assert Catalog(own_file.parent).own_parts("car-wars")["own:fin"].note == "box: 12"


ROWS = 'version = 2\n[[part]]\ncorrects = "sonar"\ncost = 1\n[[part]]\ncorrects = "speargun"\nweight = 5\n'


def test_one_typo_stops_only_the_figures_that_it_could_change(fathom, own_file, cost, listed):
    own_file.write_text(ROWS)
    safe, unsafe = write_design("Safe", "sonar"), write_design("Unsafe", "speargun")
    fathom("library", "add", safe, unsafe)
    before = cost(safe), listed()
    own_file.write_text(ROWS.replace("weight = 5", "weight = 5 lb"))
    assert (cost(safe), listed()) == before
    for command in (["check"], ["export", "-o", "a.txt"], ["sheet", "-o", "a.pdf"], ["library", "add"]):
        status, out, errors = fathom(*command, unsafe)
        assert (status, out, "line 7" in errors) == (2, "", True)
    assert not list(Path().glob("a.*"))
    own_file.write_text(ROWS.replace("weight = 5", "cost = 5"))
    assert listed()["Unsafe"] == (before[1]["Unsafe"][0] - 745, True)


@pytest.mark.parametrize(
    "text", [ROWS.replace("2", "two", 1), ROWS + "[[part]]\nnmae = Pilot", ROWS + '[[part]]\nname = "Pliot"\ncost = 1']
)
def test_a_fault_that_could_hide_any_correction_stops_every_figure(fathom, own_file, listed, text):
    own_file.write_text(ROWS)
    path = write_design("Eel", "sonar", "pilot")
    fathom("library", "add", path)
    before = listed()
    own_file.write_text(text)
    assert fathom("check", path)[:2] == (2, "")
    assert fathom("parts", "export", *GAME, "-o", "all.csv")[0] == fathom("parts", "list", *GAME)[0] == 2
    assert listed() == before
