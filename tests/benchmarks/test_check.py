"""Each round handles 100 different 25-part designs, so a round's time ÷ 100 is one design's."""

import json

import pytest

from catalog.packs import games
from tests.designs import random_design
from ui.cli.app import run
from workbench.evaluate import evaluate
from workbench.formats.design_file import design_json


@pytest.fixture(params=games())
def fleet(request):
    return [random_design(request.param, seed, 25) for seed in range(100)]


def test_evaluate_100_designs(benchmark, fleet, catalog):
    assert all(benchmark(lambda: ["cost" in evaluate(design, catalog).stats for design in fleet]))


def test_check_100_files(benchmark, fleet, tmp_path, capsys):
    paths = [tmp_path / f"{number}.json" for number in range(len(fleet))]
    for path, design in zip(paths, fleet, strict=True):
        path.write_text(json.dumps(design_json(design), indent=2))
    assert benchmark(run, ["check", "--json", *map(str, paths)]) in (0, 1)
    assert '"stats"' in capsys.readouterr().out
