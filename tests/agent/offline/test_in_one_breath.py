"""A statement, a pointer or a second thought that shares its breath with a request."""

import pytest

from kitchen.importers.draft import Draft

LOAF = Draft(
    title="Almond loaf",
    ingredients=["200 g self-raising flour", "50 g ground almonds", "2 eggs", "yogurt + honey to serve"],
    method=["Heat the oven to 180C/160C fan.", "Brown the almonds in a pan on medium-high, 3 minutes.", "Bake."],
).finish()


@pytest.fixture
def cook(cook):
    cook.kitchen.cookbook.add(LOAF)
    cook.says("let's make almond loaf")
    return cook


def to_buy(cook):
    return {item.name.lower() for item in cook.kitchen.shopping_list.to_buy()}


def test_foods_joined_by_a_plus_are_two_ingredients():
    assert [line.text for line in LOAF.ingredients[-2:]] == ["yogurt to serve", "honey to serve"]


def test_the_oven_is_noted_before_its_heat_is_given(cook):
    assert "sixty" in cook.hears("what temperature, I've got a fan oven")


def test_that_is_the_thing_just_named(cook):
    cook.says("what can I use instead of yogurt")
    cook.says("we have nearly run out of rice so put that on the shopping list along with some foil and two limes")
    assert to_buy(cook) == {"rice", "foil", "limes"}


def test_a_warning_answers_whether_he_can_have_some(cook):
    assert cook.hears("my son has a nut allergy, can he have a slice").endswith("Shall I make the swap?")


def test_the_hob_and_a_timer_for_the_step(cook):
    assert cook.says("go to step 2", "what heat")["reply"] == "Medium-high heat."
    assert "three minutes" in cook.hears("yeah set a timer for that")


def test_having_only_another_food_brings_the_swap(cook):
    assert "baking powder" in cook.hears("I've only got plain flour")


def test_a_recipe_is_shopped_for_but_for_one_thing(cook):
    cook.says("add everything for almond loaf except the eggs")
    assert "ground almonds" in to_buy(cook)
    assert "eggs" not in to_buy(cook)
    assert "almonds" in cook.hears("what's on the list")


def test_a_request_is_taken_back(cook):
    assert cook.says("set a foil timer for 30 minutes", "cancel the foil one, no wait, keep it")["reply"] == "Okay."
    assert cook.kitchen.timers.active()
