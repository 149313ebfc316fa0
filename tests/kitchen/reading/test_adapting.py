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
        ("", "Repeat with the remaining 2 patties.", "Repeat with the remaining patties."),
        ("2 cans beans", "Add both cans of beans.", "Add all the cans of beans."),
        ("5 tbsp oil", "Heat 2 more tbsp of the oil.", "Heat 4 more tbsp of the oil."),
        ("", "Add 1 tsp sugar (2 tsp for 4 servings).", "Add 2 tsp sugar."),
        ("", "Mould the mix into 6 balls.", "Mould the mix into 12 balls."),
        ("", "Make 3 hollows and crack an egg into each.", "Make 6 hollows and crack an egg into each."),
        ("", "Peel 2 plump garlic cloves.", "Peel 4 plump garlic cloves."),
        ("1 bunch dill", "Toss in the bunch of dill.", "Toss in 2 bunches of dill."),
        (
            "3 chillies",
            "Put 1 chilli in a pan. Top with the remaining chillies.",
            "Put 2 chillies in a pan. Top with the remaining 4 chillies.",
        ),
        (
            "200 ml cream",
            "Add all but 50 ml of the cream. Top with the remaining cream.",
            "Add all but 100 ml of the cream. Top with the remaining 100 ml cream.",
        ),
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
        ("", "Take a tablespoon of the cold paste and roll it into a ball."),
        ("", "Enjoy with a cup of coffee."),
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


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("Whisk the egg and salt.", "Whisk 1 egg."),
        ("Whisk the salt and egg.", "Whisk 1 egg."),
        ("Add the egg, salt and milk.", "Add 1 egg and 1 cup milk."),
        ("Add the egg, milk and a pinch of salt, then stir.", "Add 1 egg and 1 cup milk, then stir."),
        ("Beat the egg, add the milk and salt and stir.", "Beat 1 egg, add 1 cup milk and stir."),
        ("Add the salt, walnuts and egg.", "Add 1 egg."),
        ("Stir in the walnuts and simmer gently.", "Simmer gently."),
        ("Beat the egg, then season with salt to taste.", "Beat 1 egg."),
        ("Beat the egg, add the salt, then fry.", "Beat 1 egg, then fry."),
        ("Scatter over the walnuts.", "You're leaving out the walnuts, so there's nothing to do here."),
        ("Roll it in 20 g walnuts.", "Roll it in the walnuts. Do this without the walnuts."),
    ],
)
def test_what_is_left_out_leaves_the_sentence(shown, method, expected):
    swaps = (Swap(original="salt", replacements=()), Swap(original="walnuts", replacements=()))
    assert shown("1 tsp salt; 1 egg; 1 cup milk; 50 g walnuts", method, swaps=swaps) == expected


def test_outside_the_us_solid_food_is_weighed(shown):
    assert shown("2 cups peas; 1 cup milk", "Add the peas and milk.", units="uk") == "Add 290 g peas and 240 ml milk."


def test_an_adaptation_survives_being_stored():
    adaptation = Adaptation(scale=Fraction(2, 3), units="uk", swaps=(OIL_FOR_BUTTER,))
    assert Adaptation.model_validate_json(adaptation.model_dump_json()) == adaptation
