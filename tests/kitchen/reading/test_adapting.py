from fractions import Fraction

import pytest

from kitchen.reading.adaptation import Adaptation, Replacement, Swap
from kitchen.reading.reading import find_ingredients

OIL_FOR_BUTTER = Swap(original="butter", replacements=(Replacement(name="olive oil", ratio=Fraction(3, 4)),))


def test_doubling_changes_only_the_food(shown):
    method = "Bake 200 g flour at 180C for 20 minutes in a 9-inch tin."
    assert shown("200 g flour", method, 2) == method.replace("200 g", "400 g")


def test_fractions_scale_to_what_can_be_measured(heard):
    assert heard("2½ tablespoons honey", "Add the honey.", 2) == "Add five tablespoons of honey."
    assert heard("⅛ teaspoon nutmeg", "Add the nutmeg.", "1/2") == "Add a pinch of nutmeg."


@pytest.mark.parametrize(
    ("ingredients", "method", "expected"),
    [
        ("", "Pour in 300ml water.", "Pour in 600 ml water."),
        ("2 eggs", "Beat in 1 egg.", "Beat in 2 eggs."),
        ("1 lemon", "Add the juice of half a lemon.", "Add the juice of 1 lemon."),
        ("", "Add 2 bay leaves.", "Add 4 bay leaves."),
        ("500 g potatoes", "Reserve 1/2 cup potato water.", "Reserve 1 cup potato water."),
        ("", "Shape into 12 balls of about 40 g each.", "Shape into 24 balls of about 40 g each."),
        ("3 eggs", "Beat in 3 eggs one at a time.", "Beat in 6 eggs one at a time."),
        ("olive oil", "Add the oil (2 tbsp).", "Add the oil (4 tbsp)."),
    ],
)
def test_figures_in_a_step_grow(shown, ingredients, method, expected):
    assert shown(ingredients, method, 2) == expected


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("", "Line a 900g loaf tin."),
        ("", "Use a 2 litre baking dish."),
        ("", "Take a heavy pot (6 quarts)."),
        ("", "Stir them together in a cup."),
        ("", "Cut into 2 cm cubes, then shred with 2 forks."),
        ("", "Put 1 tbsp of the filling in the middle."),
        ("", "Cut the cake into 3 layers."),
        ("4 tbsp jam", "Put 1 tsp jam on each biscuit."),
        ("1 l stock", "Add 1 cup stock at a time."),
        ("8 tortillas", "Lay a tortilla in the pan."),
    ],
)
def test_sizes_and_amounts_for_each_piece_stay(shown, ingredients, method):
    assert shown(ingredients, method, 2) == method


@pytest.mark.parametrize(
    ("household", "expected"),
    [
        ({}, "two hundred and twenty degrees Celsius"),
        ({"temperature_scale": "celsius", "oven": "fan"}, "two hundred degrees Celsius fan"),
        ({"oven": "gas"}, "gas mark seven"),
        ({"units": "us"}, "four hundred and twenty-five degrees Fahrenheit"),
    ],
)
def test_one_temperature_is_said(reading_of, household, expected):
    (step,) = reading_of("", "Heat the oven to 220C/200C fan/gas 7.", **household).steps
    assert (step.spoken, step.temperatures[0].spoken) == (f"Heat the oven to {expected}.", expected)


def test_each_household_hears_its_own_units(shown):
    assert shown("1 lb beef", "Add the beef and 2 cups water.", units="metric") == "Add 450 g beef and 475 ml water."
    assert shown("250 g flour", "Sift the flour.", units="us") == "Sift 2 cups flour."


def test_a_swap_holds_in_the_list_and_every_step(reading_of):
    method = "Warm half the butter.\nAdd 20 g of the butter.\nStir the butter mixture."
    reading = reading_of("80 g butter", method, 2, swaps=(OIL_FOR_BUTTER,))
    assert [item.written for item in reading.ingredients] == ["120 g olive oil"]
    assert [step.written for step in reading.steps] == [
        "Warm 60 g of the olive oil.",
        "Add 30 g olive oil.",
        "Stir the olive oil mixture.",
    ]
    assert find_ingredients(reading, "butter") == find_ingredients(reading, "oil") == list(reading.ingredients)


def test_a_swap_may_have_several_parts_and_its_own_unit(shown):
    parts = Replacement(name="flaxseed", unit="tablespoon"), Replacement(name="water", ratio=3, unit="tablespoon")
    swaps = (Swap(original="eggs", replacements=parts),)
    assert shown("2 eggs", "Beat in the eggs.", swaps=swaps) == "Beat in 2 tbsp flaxseed and 6 tbsp water."


def test_what_is_left_out_gets_no_amount(heard):
    swaps = (Swap(original="salt", replacements=()),)
    assert (
        heard("1 tsp salt; 1 egg", "Whisk the egg and salt.", swaps=swaps)
        == "Whisk one egg and salt. Leave out the salt."
    )


def test_an_adaptation_survives_being_stored():
    adaptation = Adaptation(scale=Fraction(2, 3), units="uk", swaps=(OIL_FOR_BUTTER,))
    assert Adaptation.model_validate_json(adaptation.model_dump_json()) == adaptation
