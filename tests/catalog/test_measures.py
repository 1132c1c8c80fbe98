from fractions import Fraction as F

import pint
import pytest
from hypothesis import given
from hypothesis import strategies as st

from catalog.display import Display, Units, phrase
from catalog.measures import MeasureError, read_measure, write_measure
from catalog.units import UNITS, Measure, at_rate, factor, magnitude, quantity, round_half_up


@pytest.mark.parametrize(
    ("value", "unit", "expected"),
    [
        (1.1, "lb", F(11, 10)),
        ("1,200 lbs.", "lb", 1200),
        ("1 1/2 lb", "lb", F(3, 2)),
        ("1½", "spaces", F(3, 2)),
        ("1/3", "spaces", F(1, 3)),
        ("3.5'", "ft", F(7, 2)),
        ("$25,000", "$", 25000),
        ("  12\xa0Fathoms ", "ft", 72),
        ("45.359237 kg", "lb", 100),
        ("30 game inches", "ft", 450),
        ("3 tons", "t", 3),
        ("3 tons", "tons", 3),
    ],
)
def test_a_measure_is_read_exactly(value, unit, expected):
    assert read_measure(value, unit) == expected


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("1,5 kg", "two things"),
        ("2 tons", "short, long or metric"),
        ("4 ft", "wrong kind"),
        ("4 stone", "not known"),
        ("9**9**9 lb", "not a number"),
        ("1e999999999", "not a number"),
        ("1/0", "zero"),
        ("1" * 61, "too long"),
        ("-3 lb", "negative"),
        (-1, "negative"),
        (1e30, "absurdly"),
        ("999999999 kg", "absurdly"),
        (True, "not true"),
        ([1], "a list"),
    ],
)
def test_a_bad_measure_names_its_cause(value, cause):
    with pytest.raises(MeasureError, match=cause):
        read_measure(value, "lb")


def test_a_tenth_stays_a_tenth_with_a_decimal_comma():
    assert Display(decimal=",", group=".").number(F(12341, 10)) == "1.234,1"
    assert read_measure("0,1", "kg", ",") == F(1, 10)
    with pytest.raises(MeasureError, match="two things"):
        read_measure("0.1", "kg", ",")


@given(st.fractions(0, 10**6, max_denominator=10**6), st.sampled_from(["", "lb"]))
def test_a_written_measure_reads_back(value, unit):
    assert read_measure(write_measure(value, unit), unit) == value


@given(st.text("0123456789.,/ -+$½lbkge*", max_size=12))
def test_any_text_is_a_number_or_a_measure_error(text):
    try:
        assert read_measure(text, "lb") >= 0
    except MeasureError as error:
        assert str(error)


@pytest.mark.parametrize("unit", UNITS)
def test_every_unit_converts_to_its_metric_and_imperial_forms(unit):
    for units in Units:
        shown = Display(units).convert(Measure(F(7, 3), unit))
        assert shown.to(unit).value == F(7, 3)


@pytest.mark.parametrize("pair", [("$", "Cr"), ("Cr", "C-bills"), ("weight points", "kg"), ("spaces", "PF")])
def test_game_measures_do_not_convert(pair):
    assert factor(*pair) is None


def test_a_formula_is_converted_and_its_dimension_checked():
    assert magnitude(quantity(30, "mph") * quantity(2, "minutes"), "ft") == 5280
    assert at_rate(4, "points", Measure(300, "ft a point"), "game inches") == 80
    with pytest.raises(pint.DimensionalityError):
        at_rate(4, "points", Measure(5, "$ a point"), "lb")


def test_halves_round_up():
    assert [round_half_up(F(tenths, 10)) for tenths in (4, 5, 15, 25, -5, -6)] == [0, 1, 2, 3, 0, -1]


@pytest.mark.parametrize(
    ("measure", "units", "shown"),
    [
        (Measure(12500, "$"), Units.METRIC, "$12,500"),
        (Measure(-50, "$"), Units.NATIVE, "−$50"),
        (Measure(F(7, 3), "spaces"), Units.NATIVE, "2⅓ spaces"),
        (Measure(1, "hours"), Units.NATIVE, "1 hour"),
        (Measure(100, "lb"), Units.METRIC, "45.4 kg"),
        (Measure(100, "m"), Units.IMPERIAL, "328.1 ft"),
        (Measure(F(1, 5000), "lb"), Units.NATIVE, "0.0002 lb"),
    ],
)
def test_showing_a_measure(measure, units, shown):
    assert Display(units)(measure) == shown


def test_money_has_two_decimals_or_none():
    german = Display(decimal=",", group=".")
    assert [german(Measure(F(text), "$")) for text in ("40000.5", "40000", "0.25")] == [
        "$40.000,50",
        "$40.000",
        "$0,25",
    ]


def test_braces_in_a_name_stay_text():
    assert Display()(phrase("{} weighs {}", "{0}", Measure(2, "lb"))) == "{0} weighs 2 lb"
