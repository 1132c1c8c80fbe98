"""A design that is unproven or over its budget is nowhere shown as plainly legal."""

import json
from pathlib import Path

import pytest

from catalog.display import Display
from catalog.packs import DESIGNS
from tests.designs import codes, design, entry
from tests.ui.pages import texts
from ui.window.library.library_model import state_of
from workbench.model.evaluate import evaluate
from workbench.model.problems import Verdict
from workbench.storage.salvage import salvage

STARTER = json.loads((DESIGNS / "car-wars" / "new" / "sub.json").read_bytes())
CHANGES = {
    Verdict.LEGAL: {},
    Verdict.OVER_BUDGET: {"budget": 1},
    Verdict.UNPROVEN: {"budget": 1, "parts": [*STARTER["parts"], {"part": "torpedo"}]},
    Verdict.NOT_CHECKED: {"game": "battletech", "frame": "battlemech", "options": {}, "armour": {}, "parts": []},
    Verdict.ILLEGAL: {"parts": [{"part": "torpedo"}]},
}


@pytest.mark.parametrize("verdict", Verdict)
def test_the_commands_agree_on_the_verdict(verdict, fathom):
    Path("a.json").write_text(json.dumps(STARTER | {"name": "Eel"} | CHANGES[verdict]))
    status, said, _ = fathom("check", "a.json")
    assert said.splitlines()[0].lower().endswith(f", {verdict}")
    assert json.loads(fathom("check", "a.json", "--json")[1])["legal"] == (verdict is not Verdict.ILLEGAL) != status
    fathom("export", "a.json", "-o", "a.md")
    assert f": {verdict}." in Path("a.md").read_text("utf-8")
    fathom("library", "add", "a.json")
    assert fathom("library", "list")[1].rstrip().endswith(verdict.answer)
    fathom("sheet", "a.json", "--no-sheets", "--roster", "-o", "a.pdf")
    assert (f"Eel {verdict.label}" in texts("a.pdf")[0]) == (verdict is not Verdict.LEGAL)


@pytest.mark.parametrize(
    ("game", "frame", "part", "unproven"),
    [
        ("star-frontiers", "artificial-gill-suit", "compass", True),
        ("star-frontiers", "artificial-gill-suit", "jet-fins", False),
        ("traveller", "submersible", "microtorpedo", True),
        ("traveller", "adventure-minisub", "microtorpedo", False),
        ("car-wars", "mini-sub", entry("1-space-rocket-ewp", "torpedo"), True),
        ("car-wars", "mini-sub", "no such part", False),
    ],
)
def test_only_a_blank_that_counts_against_a_limit_is_unproven(game, frame, part, unproven, catalog):
    assert ("unproven" in codes(evaluate(design(game, frame, part), catalog), "warning")) == unproven


def test_the_warning_names_the_parts_and_what_they_lack(catalog):
    report = evaluate(design("car-wars", "mini-sub", "torpedo", "torpedo", "homing-torpedo"), catalog)
    [message] = [Display()(problem.message) for problem in report.problems if problem.code == "unproven"]
    assert "weight or spaces of Torpedo and Homing torpedo." in message


def test_an_unproven_design_leads_to_entering_the_figures(player):
    player.new("suit", "star-frontiers")
    player.fit("toxyrad")
    assert "Unproven" in player.window.panels.problems.verdict.text()
    player.click_problem("Enter the figures")
    editor = player.window.panels.show_own_parts()
    assert editor.title.text() in player.problems()[0]


def test_the_library_gives_no_tick_to_a_design_that_is_over_budget(player):
    player.new("sub", "car-wars")
    player.type_into(player.window.panels.stats.name, "Dear")
    player.type_into(player.window.panels.stats.budget.field, "5")
    assert "Over budget" in player.window.panels.problems.verdict.text()
    player.window.autosaver.save()
    [listed] = player.browse("Dear").model.designs
    assert state_of(listed)[::2] == ("warning", "Over budget")


def test_a_hired_sub_meets_its_budget_at_its_hire(player, fathom):
    player.new("sub", "star-frontiers")
    budget = player.window.panels.stats.budget
    player.type_into(budget.field, "1100")
    assert "The cost is" in " ".join(player.problems())
    player.type_into(player.option("rental_days"), "3")
    assert ("budget" in " ".join(player.problems()), budget.gauge.shown.filled) == (False, 0.5)
    assert "1,100" in budget.field.text()
    fathom("sheet", DESIGNS / "star-frontiers" / "weeks-charter.json", "--no-sheets", "--roster", "-o", "a.pdf")
    assert "Total 1 950 Cr" in texts("a.pdf")[0]


@pytest.mark.parametrize("version", [1, 2])
def test_salvage_reads_rows_with_and_without_a_verdict(version):
    found = salvage((Path(__file__).parents[2] / f"version-{version}" / "library.db").read_bytes())
    rows = {row["name"]: "verdict" in row for row in found.designs.values()}
    assert rows == dict.fromkeys(["Écume", "Scrapped", *["Raid"] * (version - 1)], version == 2)
