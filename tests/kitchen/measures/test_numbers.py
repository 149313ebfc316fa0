from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.measures.numbers import parse_number, say_number, say_ordinal, write_number


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2½", "5/2"), ("2 1/2", "5/2"), ("2-1/2", "5/2"), ("11/2", "3/2"), ("1⁄4", "1/4"), ("1,5", "3/2"),
        (".25", "1/4"),
        ("1,200", "1200"), ("two and a half", "5/2"), ("Three quarters", "3/4"), ("a hundred and eighty", "180"),
        ("one point oh five", "21/20"), ("half a dozen", "6"), ("a couple", "2"), ("the third", "3"),
        ("a third", "1/3"), ("21st", "21"), ("twentieth", "20"), ("twenty first", "21"),
    ],
)  # fmt: skip
def test_a_number_is_read(text, value):
    assert parse_number(text) == Fraction(value)


@pytest.mark.parametrize("text", ["", "onion", "often", "1/0", "two eggs", "north", "9" * 5000])
def test_other_words_are_no_number(text):
    assert parse_number(text) is None


@given(st.integers(0, 999_999), st.sampled_from(["0", "1/2", "1/3", "3/4", "5/8", "1/5", "7/100"]))
def test_what_is_said_or_written_reads_back(whole, part):
    number = whole % (1000 if part != "0" else 10**6) + Fraction(part)
    assert parse_number(say_number(number)) == number
    assert parse_number(write_number(number)) == number


def test_ordinals_read_back():
    assert [parse_number(say_ordinal(number)) for number in range(1, 100)] == list(range(1, 100))
