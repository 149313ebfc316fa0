from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.errors import KitchenError
from kitchen.shops.currencies import CURRENCIES
from kitchen.shops.money import Money
from kitchen.shops.said_money import find_money, read_money


def parse_money(text, currencies=()):
    said = read_money(text)
    return said.among(currencies) if said and said.end == len(text) else None


@pytest.mark.parametrize(
    ("said", "written"),
    [
        ("three forty-nine", "$3.49"),
        ("$3.49", "$3.49"),
        ("a dollar fifty", "$1.50"),
        ("one oh five", "$1.05"),
        ("twenty five dollars", "$25.00"),
        ("99 cents", "$0.99"),
        ("two pounds and five pence", "£2.05"),
        ("80p", "£0.80"),
        ("a tenner", "£10.00"),
        ("3,49 €", "€3.49"),
        ("1,000 dinars", "1,000.00 RSD"),
    ],
)
def test_sums_as_they_are_said(said, written):
    assert str(parse_money(said, ["USD"])) == written


def test_the_household_settles_a_name_that_currencies_share():
    assert parse_money("1000 dinars", ["EUR", "DZD"]).currency == "DZD"
    assert parse_money("$4", ["CAD"]).currency == "CAD"
    assert parse_money("four") is None


def test_a_weight_or_a_count_is_no_sum():
    found = find_money("two pounds of beef for four under ten dollars for twelve people")
    assert [each.amount for each in found] == [10]


def test_currencies_are_never_mixed():
    with pytest.raises(KitchenError, match="convert"):
        Money(Decimal(1), "USD") + Money(Decimal(1), "EUR")


@given(st.integers(1, 9_999_999), st.sampled_from(["USD", "GBP", "EUR", "RSD", "JPY", "INR"]))
def test_what_is_spoken_is_understood(coins, code):
    money = Money(Decimal(coins).scaleb(-CURRENCIES[code].places), code)
    assert parse_money(money.spoken, [code]) == money
