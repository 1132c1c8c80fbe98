import csv
import os
from threading import Timer

import pytest

from catalog.display import Display, Units
from tests.designs import design, entry
from workbench.formats.files import FileError, atomic_write, export_file, file_stem
from workbench.formats.folder import FolderExporter
from workbench.model.evaluate import evaluate
from workbench.scenarios.report import evaluate_any
from workbench.storage.stock import stock_scenario


@pytest.fixture
def export(tmp_path, catalog):
    def export(ending, *parts, units=Units.NATIVE, **fields):
        report = evaluate(design("car-wars", "mini-sub", *parts, **fields), catalog)
        export_file(report, tmp_path / f"out{ending}", Display(units))
        return (tmp_path / f"out{ending}").read_text("utf-8-sig")

    return export


def test_the_bill_has_a_line_for_weight_that_a_rule_adds(export):
    text = export(".CSV", entry("speargun", count=2, armour=5), options={"hull": "reinforced"})
    assert [(row["item"], row["weight (lb)"]) for row in csv.DictReader(text.splitlines())] == [
        ("Mini Sub", "1500"),
        ("Reinforced hull", "375"),
        ("Speargun", "200"),
        ("Component armour", "20"),
        ("Total", "2095"),
    ]


def test_users_text_stays_text(export):
    assert "\n'=SUM(A1)," in export(".csv", "=SUM(A1)")
    page = export(".md", "a|b", name="<b>*Eel*", notes="# one\n- two")
    assert all(text in page for text in (r"# \<b\>\*Eel\*", r"a\|b", r"\# one", r"\- two"))


@pytest.mark.parametrize("ending", [".txt", ".md", ".csv"])
def test_no_figure_ignores_the_units(export, ending):
    parts = [entry("cargo", weight=9000), entry("speargun", armour=1), "basic-sub-communicator"]
    text = export(ending, *parts, units=Units.METRIC, armour={"front": 3})
    assert "kg" in text
    assert not any(unit in text for unit in (" lb", "(lb)", " ft", " mph"))


def test_an_illegal_design_is_exported_and_says_so(export):
    assert "Illegal design" in export(".txt")
    assert "Error: There is no pilot" in export(".md")


def test_an_unknown_ending_is_refused(export):
    with pytest.raises(FileError, match="should end in"):
        export(".doc")


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path):
    path = tmp_path / "boat.json"
    path.write_text("old")
    with pytest.raises(FileError, match="no space left"), atomic_write(path) as draft:
        draft.write_text("ne")
        raise OSError(28, "No space left")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_write_outlasts_another_programs_reading(tmp_path):
    path = tmp_path / "boat.json"
    path.write_text("old")
    with atomic_write(path) as draft:
        draft.write_text("new")
        Timer(0.1, path.open().close).start()
    assert path.read_text() == "new"


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_a_write_keeps_a_link_and_the_files_mode(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    with atomic_write(link) as draft:
        draft.write_text("new")
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


@pytest.mark.parametrize(("name", "cause"), [("gone/boat.json", "folder does not exist"), (".", "ordinary file")])
def test_a_place_that_cannot_be_written(tmp_path, name, cause):
    with pytest.raises(FileError, match=cause), atomic_write(tmp_path / name):
        pass


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../a/b?", "a b"),
        ("..", "design"),
        ("", "design"),
        ("Écume Mk. 2", "Écume Mk. 2"),
        ("CON", "CON_"),
        ("CONIN$", "CONIN$_"),
        ("con .x", "con_.x"),
        ("nul?", "nul_"),
        ("COM¹", "COM¹_"),
        ("aux" + " " * 70, "aux_"),
        ("深" * 200, "深" * 60),
    ],
)
def test_file_names(name, stem):
    assert file_stem(name) == stem


def test_a_folder_gives_designs_and_scenarios_safe_names(tmp_path, catalog):
    scenario = stock_scenario("car-wars", catalog).scenario.model_copy(update={"name": "conout$"})
    reports = [evaluate_any(each, catalog) for each in (scenario, design("car-wars", "mini-sub", name="CONOUT$"))]
    folder = FolderExporter(tmp_path)
    assert [folder.write(report).name for report in reports] == ["conout$_.json", "CONOUT$_ 2.json"]
