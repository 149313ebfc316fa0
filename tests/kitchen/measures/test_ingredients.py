from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.recipes.ingredients import is_right, labelled_lines
from kitchen.measures.adjusting.scaling import scale_ingredient
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.wording import say_ingredient, write_ingredient


@pytest.mark.parametrize(
    ("line", "name", "spoken"),
    [
        ("200g/7oz plain flour, sifted", "plain flour", "two hundred grams of plain flour, sifted"),
        ("1 ½ Tbsp. olive oil", "olive oil", "one and a half tablespoons of olive oil"),
        ("1 T sugar", "sugar", "one tablespoon of sugar"),
        ("1 t sugar", "sugar", "one teaspoon of sugar"),
        ("2 large Leek", "Leek", "two large leeks"),
        ("1 finely sliced Shallots", "Shallots", "one shallot, finely sliced"),
        ("3 cut into wedges Limes", "Limes", "three limes, cut into wedges"),
        ("pinch Mace", "Mace", "a pinch of mace"),
        ("Juice of 1/2 Orange", "Orange", "the juice of half an orange"),
        ("2 Lime Zest", "Lime", "the zest of two limes"),
        ("to taste Salt", "Salt", "salt, to taste"),
        ("400g tin chopped tomatoes", "chopped tomatoes", "one four hundred gram tin of chopped tomatoes"),
        ("2 (15-ounce) cans black beans", "black beans", "two fifteen ounce cans of black beans"),
        ("1 - 14 oz can hominy", "hominy", "one fourteen ounce can of hominy"),
        ("1 cup chopped pecans (optional)", "pecans", "one cup of chopped pecans, optional"),
        ("500g minced beef", "minced beef", "five hundred grams of minced beef"),
        ("1 lb 2 oz plums", "plums", "one pound two ounces of plums"),
        ("3 garlic cloves, crushed", "garlic", "three cloves of garlic, crushed"),
        ("4 cloves", "clove", "four cloves"),
        ("2 bay leaf", "bay leaf", "two bay leaves"),
        ("4 boneless, skinless thighs", "boneless, skinless thighs", "four boneless, skinless thighs"),
        ("a few sprigs of thyme", "thyme", "a few sprigs of thyme"),
        ("2 heaped tsp cocoa", "cocoa", "two heaped teaspoons of cocoa"),
        ("- **Butter**: 50 g", "Butter", "fifty grams of butter"),
        ("Eggs x2", "Eggs", "two eggs"),
        ("five spice powder", "five spice powder", "five spice powder"),
        ("00 flour", "00 flour", "00 flour"),
        ("2% milk", "2% milk", "2% milk"),
        ("1 T-bone steak", "T-bone steak", "one t-bone steak"),
        ("9-inch pie crust", "9-inch pie crust", "9-inch pie crust"),
    ],
)
def test_a_line_is_read_and_said(line, name, spoken):
    ingredient = parse_ingredient(line)
    assert (ingredient.name, say_ingredient(ingredient, preparation=True)) == (name, spoken)


def test_a_line_is_written_for_the_screen():
    assert write_ingredient(parse_ingredient("1 1/2 tablespoons oil, warmed")) == "1½ tbsp oil, warmed"


def test_dual_units_and_packs_are_one_quantity_each():
    text = "Add 2 x 400g tins and 1 cup (240 ml) stock, then two eggs; bake at 180C for 20 mins, as in step 3."
    tins, stock, eggs = find_quantities(text)
    assert [text[found.start : found.end] for found in (tins, stock, eggs)] == [
        "2 x 400g tins",
        "1 cup (240 ml)",
        "two",
    ]
    assert (tins.quantity, tins.pack) == (Quantity(Fraction(2), unit="tin"), Quantity(Fraction(400), unit="gram"))
    assert stock.alternative == Quantity(Fraction(240), unit="millilitre")


def test_in_is_an_inch_only_where_it_must_be():
    assert [found.quantity.unit for found in find_quantities("Put 2 in a 9in tin")] == [None, "inch"]


PIECES = [
    *"10½/-(),.x ",
    "2 ",
    "a ",
    "cup",
    "g",
    " oz",
    " tin ",
    " of ",
    " to ",
    "large ",
    "chopped ",
    "egg",
    "juice of ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=30))
def test_any_line_can_be_read_scaled_and_said(line):
    ingredient = scale_ingredient(parse_ingredient(line), Fraction(2, 3))
    assert ingredient.text == line
    assert bool(say_ingredient(ingredient)) == bool(write_ingredient(ingredient))


def test_amount_and_unit_are_right_on_real_lines(test_data):
    rows = labelled_lines(test_data)
    assert sum(map(is_right, rows)) / len(rows) >= 0.97


@pytest.mark.parametrize(
    ("line", "amount", "unit"),
    [("400g tin tomatoes", 400, "gram"), ("2 x 400g tins tomatoes", 2, "tin"), ("1 (14 oz) can beans", 1, "can")],
)
def test_the_first_figure_is_the_one_that_is_written(line, amount, unit):
    first = parse_ingredient(line).first_figure
    assert (first.amount, first.unit) == (amount, unit)
