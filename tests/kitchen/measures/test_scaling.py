from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.adjusting.scaling import scale_ingredient, scale_quantity
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.wording import write_ingredient


@pytest.mark.parametrize(
    ("line", "factor", "scaled"),
    [
        ("2½ tablespoons oil", "2", "5 tbsp oil"),
        ("⅛ teaspoon salt", "1/2", "1 pinch salt"),
        ("⅛ teaspoon almond extract", "1/2", "1 dash almond extract"),
        ("12 tsp sugar", "4", "1 cup sugar"),
        ("¼ cup milk", "1/2", "2 tbsp milk"),
        ("¾ cup milk", "1/2", "6 tbsp milk"),
        ("1 tbsp honey", "1/3", "1 tsp honey"),
        ("1-2 tbsp water", "2", "2–4 tbsp water"),
        ("600 g flour", "2", "1.2 kg flour"),
        ("1 kg flour", "1/3", "330 g flour"),
        ("7 g yeast", "1/2", "3.5 g yeast"),
        ("1 lb beef", "1/4", "4 oz beef"),
        ("400g tin tomatoes", "2", "2 × 400 g tins tomatoes"),
        ("1 onion, cut into 8 wedges", "2", "2 onions, cut into 8 wedges"),
        ("2 steaks, about 200g each", "2", "4 × 200 g steaks"),
        ("100 g flour, plus 1 tbsp for dusting", "2", "200 g flour, plus 2 tbsp for dusting"),
        ("1 cup mashed banana (about 2 bananas)", "2", "2 cups mashed banana, about 4 bananas"),
        ("75 g rice per person", "2", "75 g rice per person"),
        ("a pinch of salt", "1/2", "1 small pinch salt"),
        ("500 g 00 flour", "2", "1 kg 00 flour"),
        ("1.000 g flour", "2", "2 kg flour"),
        ("1/2 of a 14-ounce can tomatoes", "4", "2 × 14 oz cans tomatoes"),
        ("1 lb shrimp (21-25 count)", "2", "2 lb shrimp, 21-25 count"),
        ("1 large egg + 1 egg yolk", "2", "2 large eggs + 2 egg yolks"),
        ("4 eggs plus 2 yolks", "1/2", "2 eggs, plus 1 yolk"),
        ("2 eggs", "1/2", "1 egg"),
        ("4 eggs", "2/3", "3 eggs"),
        ("3 eggs", "1/2", "1½ eggs, beat one to divide it"),
    ],
)
def test_a_line_is_scaled(line, factor, scaled):
    assert write_ingredient(scale_ingredient(parse_ingredient(line), Fraction(factor))) == scaled


@pytest.mark.parametrize(
    "unit", ["teaspoon", "tablespoon", "cup", "pint", "fluid ounce", "gram", "litre", "ounce", "pound"]
)
@given(eighths=st.integers(1, 200), servings=st.integers(1, 12), written_for=st.integers(1, 8))
def test_a_scaled_amount_is_never_far_from_the_exact_one(unit, eighths, servings, written_for):
    quantity, factor = Quantity(Fraction(eighths, 8), unit=unit), Fraction(servings, written_for)
    scaled, exact = scale_quantity(quantity, factor), quantity.times(factor)
    if scaled.unit == "pinch":
        assert convert(exact, "teaspoon").amount < Fraction(1, 8)
    else:
        is_tiny = scaled.unit not in ("gram", "millilitre") and exact.amount < 1
        assert convert(scaled, unit).amount / exact.amount == pytest.approx(1, abs=0.151 if is_tiny else 0.1)
