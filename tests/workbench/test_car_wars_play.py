"""These test what a Car Wars player needs at the table: the tracks, links, computers and mean damage."""

from fractions import Fraction as F

import pytest

from catalog.display import Display
from tests.designs import codes, entry
from tests.workbench.test_car_wars import FACES, sled, sub
from tests.workbench.test_star_frontiers import table, track
from workbench.games.car_wars.tracks import phase_moves, ram_damage
from workbench.model.blocks import Boxes
from workbench.printing.sheet import record_sheet

LASER = entry("light-laser", mods=("blue-green", "waterproofing"))


def block(report, title):
    return next(each for each in record_sheet(report).blocks if each.title == title)


@pytest.mark.parametrize(
    ("speed", "phases", "ram"),
    [
        (5, "½·0·0·0·0", "1D−4"),
        (15, "1·0·½·0·0", "1D−1"),
        (30, "1·0·1·0·1", "1D"),
        (35, "1·½·1·0·1", "2D"),
        (65, "2·1·1½·1·1", "8D"),
        (100, "2·2·2·2·2", "15D"),
    ],
)
def test_each_speed_has_its_phases_and_its_ram(speed, phases, ram):
    assert (phase_moves(speed), ram_damage(speed)) == (phases, ram)


def test_the_speed_track_ends_at_this_craft_s_top_speed():
    report = sub()
    assert report.value("top_speed") == 82.5
    assert list(track(report, "Speed")) == [*(f"{speed} mph" for speed in range(0, 81, 5)), "82.5 mph"]


def test_handling_runs_from_the_class_down_to_minus_six():
    assert list(track(sub(), "Handling status")) == ["+2", "+1", "0", "−1", "−2", "−3", "−4", "−5", "−6"]


def test_the_depth_limit_falls_as_armour_is_shot_away():
    depths = track(sub(armour=dict.fromkeys(FACES, 30) | {"top": 7}), "Depth")
    assert (depths["300 ft"], list(depths.items())[-1]) == (["20", "1"], ("2,100 ft", ["140", "7"]))


def test_a_sled_leads_with_its_riders_limit_beside_its_own():
    report = sled()
    for stats in (report.headline, record_sheet(report).stats):
        assert [stat.value for stat in stats if stat.unit == "ft"] == [130, 1000]
    assert "rider_depth_limit" not in sub().stats


def test_sonar_bands_end_on_a_step_of_speed():
    report = sub(options={"armour_type": "sonar-proof"})
    assert list(track(report, "Sonar card")) == ["20 mph", "40 mph", "60 mph", "82.5 mph"]


def test_each_person_has_a_line():
    crew = block(sub(entry("passenger", count=2, mods=("body-armour",))), "Crew").rows
    assert [(row[0].name, row[-1]) for row in crew] == [("Pilot", Boxes(3)), *[("Passenger", Boxes(6))] * 2]
    assert "Pilot" not in table(sub(), "Equipment")


def test_the_sheet_says_what_each_link_joins_and_whose_the_computer_is():
    guns = entry("speargun", count=2), entry("micro-torpedo", count=3, at="back")
    report = sub(*guns, "gunner", entry("link", joins="speargun"), "link", "link", "targeting-computer")
    assert Display()(block(report, "Weapons").caption) == (
        "Link joins Speargun ×2 (front). Link joins Micro torpedo ×3 (back). Link joins _____. "
        "Targeting computer: the gunner's. +1 to hit."
    )
    assert codes(report, "note") == ["idle_link"]


@pytest.mark.parametrize(
    ("parts", "mean", "bound"),
    [
        # A speargun hits on 15 rolls in 36, for 3½.
        ([entry("speargun", count=3)], F(15, 36) * F(7, 2), None),
        ([entry("speargun", count=3), "link"], 3 * F(15, 36) * F(7, 2), None),
        ([entry("speargun", mods=("explosive-bolts",))], F(15, 36) * F(11, 2), None),
        (["speargun", LASER, "gunner", "hi-res-targeting-computer"], (F(33, 36) + F(15, 36)) * F(7, 2), None),
        (["speargun", entry("targeting-computer", user="gunner")], F(15, 36) * F(7, 2), None),
        (["speargun", "targeting-computer"], F(21, 36) * F(7, 2), None),
        (["speargun", "heavy-laser", "micro-torpedo"], F(15, 36) * F(7, 2), "at_least"),
    ],
)
def test_mean_damage(parts, mean, bound):
    stat = sub(*parts).stats["mean_damage"]
    assert (stat.value, stat.bound) == (mean, bound)
