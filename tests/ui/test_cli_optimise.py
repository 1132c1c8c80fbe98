"""`fathom optimise`, as a user calls it."""

import json

import pytest
import typer
from typer.testing import CliRunner

from catalog.packs import DESIGNS
from ui.cli.optimise import optimise


@pytest.fixture
def call(tmp_path):
    app = typer.Typer()
    app.command()(optimise)

    def run(name, *arguments):
        out = tmp_path / "best.json"
        result = CliRunner().invoke(app, [str(DESIGNS / f"{name}.json"), "-o", str(out), *arguments])
        return result.exit_code, result.output, json.loads(out.read_bytes()) if out.exists() else None

    return run


def test_limits_take_units(call):
    status, said, best = call("car-wars/new/sub", "--goal", "cheapest", "--min-depth", "300 m")
    assert status == 0 and "legal" in said
    assert best["stats"]["depth_limit"]["value"] == 1200


def test_battletech_takes_a_bare_speed_in_km_an_hour_or_one_in_mp_and_a_battle_value(call):
    def stats(*arguments):
        return call("battletech/wolf-eel", *arguments)[2]["stats"]

    speeds = ("64.8", "6 MP", "65")
    assert [stats("--goal", "cheapest", "--min-speed", speed)["flank"]["value"] for speed in speeds] == [6, 6, 8]
    assert 780 < stats("--goal", "toughest", "--max-battle-value", "800")["battle_value"]["value"] <= 800


def test_the_weakest_face_is_kept_unless_something_else_decides_it(call):
    def armour(*arguments):
        return min(call("car-wars/harbour-patrol", "--goal", "cheapest", *arguments)[2]["armour"].values(), default=0)

    given = json.loads((DESIGNS / "car-wars/harbour-patrol.json").read_bytes())["armour"]
    assert armour() == armour("--min-speed", "5") == min(given.values())
    assert (armour("--min-armour", "0"), armour("--min-depth", "1")) == (0, 1)


def test_when_nothing_fits_it_names_a_limit_that_does(call):
    status, said, best = call("traveller/new/sub", "--goal", "fastest", "--max-cost", "100", "--min-armour", "0")
    assert (status, best) == (1, None) and "raise the maximum cost from 100 Cr to 18,700 Cr" in said
    assert call("traveller/new/sub", "--goal", "fastest", "--max-cost", "18,700 Cr", "--min-armour", "0")[0] == 0


@pytest.mark.parametrize(
    ("name", "arguments", "cause"),
    [
        ("battletech/new/sub", ["--goal", "deepest"], "no rule for a depth limit"),
        ("anarea/new/suit", ["--goal", "cheapest"], "has no rules for choosing"),
        ("car-wars/new/sub", ["--goal", "fastest", "--min-depth", "3 kg"], "--min-depth “3 kg” is the wrong"),
        ("car-wars/new/sub", ["--goal", "fastest", "--max-cost", "-1"], "--max-cost cannot be negative"),
        ("car-wars/none", ["--goal", "fastest"], "none.json"),
    ],
)
def test_a_call_that_cannot_be_used_says_why(call, name, arguments, cause):
    status, said, best = call(name, *arguments)
    assert (status, best) == (2, None) and cause in said
