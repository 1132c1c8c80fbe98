import tomllib
from pathlib import Path

import pytest

from catalog.catalog import Catalog
from catalog.overrides import read_row, row_to_store
from catalog.packs import PACKS, games, shipped_pack
from catalog.parts import LIST_KEYS, TEXT_KEYS, Origin, PartError, to_id
from catalog.units import UNITS


def shipped_rows(game):
    files = [path for path in (PACKS / game).glob("*.toml") if path.stem != "pack"]
    return [row for path in files for row in tomllib.loads(path.read_text("utf-8"))["part"]]


@pytest.mark.parametrize("game", games())
class TestEveryPack:
    def test_every_row_is_loaded_under_an_id_of_its_own(self, game):
        assert len(shipped_rows(game)) == len(shipped_pack(game).parts)

    def test_every_id_is_permanent(self, game):
        """Users' designs hold these ids. Add a new row's to the list, and never take one off."""
        listed = (Path(__file__).with_name("ids") / f"{game}.txt").read_text().splitlines()
        assert all("id" in row for row in shipped_rows(game))
        assert sorted(f"{part.category}/{part.id}" for part in shipped_pack(game).parts.values()) == sorted(listed)

    def test_every_row_says_where_it_came_from(self, game):
        for row in shipped_rows(game):
            assert Origin(row["origin"]) is not Origin.CUSTOM, row
            assert row["source"] in shipped_pack(game).sources, row

    def test_rows_use_only_declared_columns_and_traits(self, game):
        pack = shipped_pack(game)
        for row in shipped_rows(game):
            assert row.keys() <= {*pack.columns, *TEXT_KEYS, *LIST_KEYS}, row
            assert set(row.get("traits", [])) <= pack.traits.keys(), row
            assert set(row.get("modifies", [])) <= {*pack.traits, *pack.categories}, row

    def test_units_are_known(self, game):
        pack = shipped_pack(game)
        assert {column.unit for column in pack.columns.values()} <= {*UNITS, None}
        assert {constant.measure.unit for constant in pack.constants.values()} <= UNITS.keys()
        assert set(pack.bill) <= pack.columns.keys()

    def test_a_row_is_found_by_its_name_and_survives_being_written(self, game):
        pack = shipped_pack(game)
        for part in pack.parts.values():
            assert pack.find(part.id.upper()) is part
            assert pack.find(part.name).name == part.name
            assert pack.read(part.row()).row() == part.row()


@pytest.mark.parametrize(
    ("name", "expected"),
    [("SRT 2 (OS)", "srt-2-os"), (" E\u0301cume_No. 2! ", "écume-no-2"), ("Торпеда Б", "торпеда-б"), ("नाव", "नाव")],
)
def test_ids(name, expected):
    assert to_id(name) == expected


def test_either_spelling_of_armour_finds_a_row():
    assert shipped_pack("car-wars").find("Body Armor").id == "body-armour"


def own_catalog(folder, text):
    (folder / "car-wars.toml").write_text(text, "utf-8")
    return Catalog(folder)


def test_a_correction_behaves_as_the_shipped_row_did(tmp_path):
    catalog = own_catalog(tmp_path, '[[part]]\nname = "Propeller"\ncost = "$400"\nweight = "1 1/2 lb"')
    own = catalog.pack("car-wars").parts["propeller"]
    assert (own.origin, own.category, own.has("propels")) == (Origin.CUSTOM, "drive", True)
    assert own.figures == {"cost": 400, "weight": 1.5}
    assert shipped_pack("car-wars").parts["propeller"].figure("cost") == 0


def test_a_correction_can_drop_traits_for_good():
    own = read_row("car-wars", {"name": "Propeller", "traits": []})
    assert not read_row("car-wars", row_to_store("car-wars", own)).traits


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ({"name": "Fin", "category": "drive", "weight": "3 ft"}, "weight .* wrong kind"),
        ({"name": "Fin", "category": "fins"}, "category should be"),
        ({"name": "?", "category": "drive"}, "name needs"),
        ({"name": "Pilot", "category": "drive"}, "already taken"),
        ({"name": "Fin", "category": "drive", "traits": "propels"}, "list of words"),
    ],
)
def test_a_bad_row_names_its_column(row, cause):
    with pytest.raises(PartError, match=cause):
        read_row("car-wars", row)


@pytest.mark.parametrize("text", ["[[part", "part = 3", "part = [3]"])
def test_a_broken_file_of_parts_is_named(tmp_path, text):
    catalog = own_catalog(tmp_path, text)
    assert catalog.pack("car-wars").parts == shipped_pack("car-wars").parts
    assert "car-wars.toml" in catalog.pack("car-wars").fault
