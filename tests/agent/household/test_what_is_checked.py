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
    assert cook.says("let's make jo's orange drizzle", "so there's no nuts in it?")["reply"] == "It has ground almonds."


def test_a_name_known_only_in_part_is_not_cleared(cook):
    assert "I found no" not in cook.hears("is the lemon surprise nut free")
