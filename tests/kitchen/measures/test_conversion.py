from fractions import Fraction

import pytest

from kitchen.measures.adjusting.conversion import convert, in_system, ingredient_in_system
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.wording import write_ingredient


def one(unit):
    return Quantity(Fraction(1), unit=unit)


def test_pints_and_cups_differ_by_country():
    sizes = [
        round(convert(one(unit), "millilitre", system).amount) for unit in ("pint", "cup") for system in ("us", "uk")
    ]
    assert sizes == [473, 568, 237, 250]


def test_volume_and_count_become_weight_only_with_a_figure_for_the_food():
    assert convert(one("cup"), "gram") is None
    assert convert(one(None), "gram") is None
    assert convert(one("inch"), "gram", grams_per_ml=1, grams_each=1) is None
    assert round(convert(one("cup"), "gram", grams_per_ml=0.53).amount) == 125
    assert convert(Quantity(Fraction(100), unit="gram"), None, grams_each=50) == Quantity(Fraction(2))


@pytest.mark.parametrize(
    ("line", "system", "options", "local"),
    [
        ("200g/7oz flour", "us", {}, "7 oz flour"),
        ("1 cup (130 g) flour", "metric", {"grams_per_ml": 0.53}, "130 g flour"),
        ("1 cup flour", "uk", {"grams_per_ml": 0.53}, "125 g flour"),
        ("250 g flour", "us", {"grams_per_ml": 0.53}, "2 cups flour"),
        ("1 cup milk", "metric", {}, "240 ml milk"),
        ("1 lb beef", "metric", {}, "450 g beef"),
        ("1 kg beef", "us", {}, "2¼ lb beef"),
        ("30 ml oil", "us", {}, "2 tbsp oil"),
        ("2 tbsp oil", "metric", {}, "2 tbsp oil"),
        ("7 g yeast", "us", {}, "7 g yeast"),
        ("400g tin beans", "us", {}, "1 × 14 oz tin beans"),
        ("1 pint stock", "metric", {}, "1 pint stock"),
        ("1 pint stock", "metric", {"written_in": "uk"}, "575 ml stock"),
        ("1 pint stock", "us", {"written_in": "uk"}, "2⅓ cups stock"),
        ("600ml/1 pint stock", "us", {}, "2½ cups stock"),
        ("9 inch ginger", "metric", {}, "23 cm ginger"),
        ("20 cm ginger", "us", {}, "8 inches ginger"),
    ],
)
def test_each_household_hears_its_own_units(line, system, options, local):
    assert write_ingredient(ingredient_in_system(parse_ingredient(line), system, **options)) == local


def test_a_converted_amount_is_near_and_never_a_long_count_of_spoons():
    for millilitres in range(5, 3000, 5):
        handy = in_system(Quantity(Fraction(millilitres), unit="millilitre"), "us")
        assert handy.amount <= {"teaspoon": 8, "tablespoon": 19, "cup": 13}[handy.unit]
        assert convert(handy, "millilitre").amount == pytest.approx(millilitres, rel=0.1)
