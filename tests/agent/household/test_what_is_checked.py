"""A check is of what the cook named, and never clears a dish by a word of its name."""

import pytest

from kitchen.recipe import IngredientLine, Recipe


def recipe(title, *lines):
    return Recipe(title=title, ingredients=tuple(IngredientLine(text=line) for line in lines), method="Mix. Cook.")


@pytest.fixture
def cook(cook):
    cook.kitchen.cookbook.add(recipe("Gran's chilli", "1 onion", "1 tbsp Worcestershire sauce"))
    cook.kitchen.cookbook.add(recipe("Jo's orange drizzle", "100 g sugar", "50 g ground almonds"))
    return cook


@pytest.mark.parametrize("opening", [[], ["let's make gran's chilli"]])
def test_a_food_that_is_also_a_dish_is_checked_as_the_dish(cook, opening):
    assert "worcestershire" in cook.says(*opening, "does the chilli have fish in it")["reply"].lower()


@pytest.mark.parametrize("name", ["orange drizzle", "drizzle", "cake", "orange cake", "orange drizzle cake"])
def test_the_open_dish_goes_by_part_of_its_title_or_by_its_kind(cook, name):
    assert "almonds" in cook.says("let's make jo's orange drizzle", f"is the {name} nut free")["reply"]


@pytest.mark.parametrize("opening", ["let's make gran's chilli", "is the satay peanut free"])
@pytest.mark.parametrize("asked", ["are there peanuts in {}", "is {} nut free", "does {} have nuts in it"])
def test_an_unknown_name_is_never_another_dish(cook, opening, asked):
    reply = cook.says(opening, asked.format("bob's winter stew"))["reply"]
    assert reply == "I don't know bob's winter stew, so I can't check it."


@pytest.mark.parametrize("name", ["my drizzle", "the ingredients"])
def test_other_ways_to_mean_the_open_dish(cook, name):
    assert "almonds" in cook.says("let's make jo's orange drizzle", f"are there nuts in {name}")["reply"]


def test_a_hope_that_there_is_none_gets_no_yes(cook):
    reply = cook.says("let's make jo's orange drizzle", "so there's no nuts in it?")["reply"]
    assert reply == "Jo's orange drizzle: it has ground almonds."


def test_a_name_known_only_in_part_is_not_cleared(cook):
    assert "I found no" not in cook.hears("is the lemon surprise nut free")


@pytest.mark.parametrize(
    ("opening", "asked", "name"),
    [
        ([], "is honey gluten free", "Honey: "),
        ([], "is guacamole nut free", "Guacamole: "),
        (["let's make gran's chilli"], "is it nut free", "Gran's chilli: "),
        (["let's make gran's chilli"], "is chilli sauce nut free", "Chilli sauce alone: "),
    ],
)
def test_whatever_is_cleared_is_named(cook, opening, asked, name):
    assert f"{name}I found no" in cook.says(*opening, asked)["reply"]


@pytest.mark.parametrize(
    "asked",
    [
        "are the noodles nut free",
        "is the stir fry nut free",
        "does it have dairy, or any nuts",
        "is it dairy free, and nut free too",
        "is it safe for a dairy allergy and a peanut allergy",
        "are there cashews in it",
        "which ingredients have nuts",
        "is it peanut free apart from the garnish",
        "is there peanut oil in it",
    ],
)
def test_the_peanuts_in_the_open_dish_are_never_passed_over(cook, asked):
    assert "has peanuts" in cook.says("let's make pad thai", asked)["reply"]


@pytest.mark.parametrize("name", ["it", "dinner", "everything"])
def test_every_dish_that_is_cooking_is_checked(cook, name):
    reply = cook.says("let's make pad thai", "no", "let's also make plain rice", f"is {name} nut free")["reply"]
    assert "Pad thai: no. It has peanuts." in reply


@pytest.mark.parametrize("name", ["scotch egg", "crispy pork", "sweet and sour pork"])
def test_a_dish_is_not_cleared_as_the_food_that_its_name_ends_in(cook, name):
    assert cook.hears(f"is {name} gluten free") == f"I don't know {name}, so I can't check it."


def test_a_made_food_is_known_only_as_it_usually_is(cook):
    assert cook.hears("is a muffin nut free").endswith("That's for the usual kind, so check the label.")


@pytest.mark.parametrize(("step", "verdict"), [("step one", "I found no nuts"), ("the last step", "You were past")])
def test_a_swap_takes_out_only_what_has_yet_to_go_in(cook, step, verdict):
    cook.says("let's make peanut noodles", f"go to {step}", "leave out the peanut butter")
    assert verdict in cook.restarted().hears("is it nut free")


def test_a_wish_for_one_dinner_is_no_allergy(cook):
    cook.says("give me a nut free dinner")
    assert not cook.kitchen.household.needs()


def test_he_is_not_the_daughter_last_spoken_of(cook):
    cook.says("my son is allergic to peanuts", "my daughter is allergic to eggs")
    assert "your son is allergic to sesame" in cook.hears("he's also allergic to sesame")


@pytest.mark.parametrize("asked", ["what if I just pick the peanuts off", "does cooking destroy the allergen"])
def test_a_trace_is_not_harmless(cook, asked):
    assert "Don't count on it" in cook.says("my son is allergic to peanuts", "let's make pad thai", asked)["reply"]
