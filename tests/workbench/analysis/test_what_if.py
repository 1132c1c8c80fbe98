import pytest

from catalog.display import Display
from tests.designs import design, entry
from workbench.analysis.what_if import what_if_fitted
from workbench.model.evaluate import evaluate

CREW = (entry("large-car-plant"), entry("propeller"), entry("pilot"))


@pytest.fixture
def outcome(catalog):
    def try_part(part, *parts, frame="two-man-sub", selected=(), **fields):
        report = evaluate(design("car-wars", frame, *parts, **fields), catalog)
        return what_if_fitted(report, report.craft.pack.find(part), selected, catalog)

    return try_part


def test_errors_that_a_part_leaves_alone_do_not_count_against_it(outcome):
    assert outcome("speargun").fits


def test_making_an_error_worse_does_not_fit_and_easing_it_does(outcome):
    heavy = {"armour": {"front": 2000}}
    worse = outcome("speargun", *CREW, **heavy)
    assert worse.verdict == "heavy"
    assert "load limit" in Display()(worse.reasons[0])
    lighter = outcome("small-car-plant", *CREW, **heavy)
    assert not any("load limit" in Display()(reason) for reason in lighter.reasons)
    assert outcome("super-car-plant", *CREW, **heavy).verdict == "heavy"


def test_one_more_of_a_forbidden_part_does_not_fit(outcome, catalog):
    craft = evaluate(design("car-wars", "2-person-sled", *CREW), catalog).craft
    parts = (part for key in craft.rules.categories for part in craft.pack.rows(key))
    barred = next(part.id for part in parts if craft.rules.forbids(craft, part) and part.category != "mount")
    assert outcome(barred, frame="2-person-sled").verdict == "no"
    assert outcome(barred, entry(barred), frame="2-person-sled").verdict == "no"


def test_a_part_of_unknown_size_is_not_promised_to_fit(outcome):
    torpedo = outcome("torpedo", *CREW)
    assert (torpedo.fits, torpedo.verdict, torpedo.changes["cost"].text(Display())) == (True, "maybe", "?")


def test_a_design_at_the_limit_of_entries_is_full(outcome):
    assert outcome("speargun", *[entry("pilot")] * 2000).verdict == "full"
