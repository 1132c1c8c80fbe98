"""Armour for a depth, spending the weight that is left, and mirroring."""

import pytest

from tests.designs import design, entry
from workbench.analysis.armour import ArmourTool, for_depth, mirror, spend_weight, unavailable_reason
from workbench.analysis.search_space import AnalysisError
from workbench.model.edits import set_armour
from workbench.model.evaluate import evaluate
from workbench.storage.stock import starters


@pytest.fixture
def sub(catalog):
    parts, armour = ("pilot", "propeller", "large-car-plant"), {"front": 20, "left": 3}
    return evaluate(design("car-wars", "two-man-sub", *parts, armour=armour), catalog)


def with_one_more(report, catalog):
    face, points = min(report.craft.armour.items(), key=lambda pair: pair[1])
    return evaluate(set_armour(report.design, face, points + 1), catalog)


def test_armour_for_a_depth_thickens_only_the_thin_faces(sub, catalog):
    deep = for_depth(sub, 1201)
    assert deep.armour == {"front": 20} | dict.fromkeys(("back", "left", "right", "top", "under"), 5)
    with pytest.raises(AnalysisError, match="already 1,500 ft"):
        for_depth(evaluate(deep, catalog), 1500)
    with pytest.raises(AnalysisError, match=r"100 points on every face.*deepest that it can go is 14,700 ft"):
        for_depth(sub, 30_000)


def test_spending_keeps_the_acceleration_or_a_speed(sub, catalog):
    kept = evaluate(spend_weight(sub), catalog)
    assert kept.value("acceleration") == sub.value("acceleration") > with_one_more(kept, catalog).value("acceleration")
    with pytest.raises(AnalysisError, match="Acceleration would be"):
        spend_weight(kept)
    fast = evaluate(spend_weight(sub, keep_other_stat=False, min_speed=70), catalog)
    assert fast.value("top_speed") >= 70 > with_one_more(fast, catalog).value("top_speed")
    full = evaluate(spend_weight(sub, keep_other_stat=False), catalog)
    assert full.legal and not with_one_more(full, catalog).legal
    assert max(full.craft.armour.values()) - min(full.craft.armour.values()) <= 1


def test_front_heavy_favours_the_front_then_the_sides(sub):
    armour = spend_weight(sub, front_heavy=True, keep_other_stat=False).armour
    assert armour["front"] > armour["left"] > armour["back"] > 0


@pytest.mark.parametrize("at", ["front", "turret"])
def test_spending_stops_at_the_most_armour_and_adds_no_turret(catalog, at):
    bare = design("battletech", "submarine", entry("small-laser", at=at), options={"cruise": 1})
    full = evaluate(spend_weight(evaluate(bare, catalog)), catalog)
    assert full.legal and full.value("armour") == full.stats["armour"].limit
    assert ("turret" in full.design.armour) == (at == "turret")


def test_armour_of_unknown_weight_is_not_spent(catalog):
    row = {"name": "Mystery", "category": "armour"}
    odd = design("car-wars", "mini-sub", options={"armour_type": "mystery"}, custom_parts=(row,))
    with pytest.raises(AnalysisError, match="weight is not printed"):
        spend_weight(evaluate(odd, catalog))


def test_mirroring_goes_either_way(sub):
    assert mirror(sub, "left").armour == {"front": 20, "left": 3, "right": 3}
    assert mirror(sub, "right").armour == {"front": 20}


def test_which_tools_apply(catalog):
    applying = {
        (report.design.game, report.craft.frame.text("kind")): tools
        for report in starters(catalog)
        if (tools := [tool for tool in ArmourTool if not unavailable_reason(report, tool)])
    }
    assert applying == {
        ("car-wars", "sub"): list(ArmourTool),
        ("car-wars", "sled"): [ArmourTool.SPEND, ArmourTool.MIRROR],
        ("battletech", "sub"): [ArmourTool.SPEND, ArmourTool.MIRROR],
    }
