"""Questions whose words also fit something else in the recipe, and requests that change course."""

import pytest

from kitchen.recipe import IngredientLine, Recipe

INGREDIENTS = (
    *("2 chicken breasts", "200 g water chestnuts", "150 g wild garlic", "4 garlic cloves", "zest of 1 lemon"),
    *("250 g flour", "100 g butter", "300 ml milk", "200 g sugar", "1 l vegetable oil", "100 ml red wine"),
)
METHOD = (
    "Warm the milk and butter in a 20cm (measured across the top) saucepan over a low heat.",
    "Stir the wine and water chestnuts together with 2 tbsp water to make a sauce.",
    "Add the zest of 1 lemon.",
    "Add 2 garlic cloves, the flour and the chicken.",
    "Two photos of the mixture in a bowl",
    "Pour the oil into a deep pot.",
    "Heat it (about 2 inches deep) to about 350-360.",
)
FRITTERS = Recipe(
    title="Garden fritters",
    ingredients=tuple(IngredientLine(text=line) for line in INGREDIENTS),
    method="\n".join(METHOD),
)


@pytest.fixture
def frying(cook):
    cook.kitchen.cookbook.add(FRITTERS)
    cook.says("let's make garden fritters")
    return cook


def test_a_part_of_a_food_is_not_weighed_as_the_whole(frying):
    frying.says("go to step three")
    assert "zest of one lemon is about two and a half teaspoons" in frying.hears("how much is that in tablespoons")
    assert frying.hears("what's the zest of one grapefruit in grams").startswith("I don't have a figure")


def test_every_side_of_a_tin_is_converted(cook):
    for size in ("45 x 30cm", "forty five by thirty centimetres"):
        assert cook.hears(f"what's {size} in inches").endswith("about eighteen inches by twelve inches.")


def test_the_list_is_converted_before_the_first_step(frying):
    first, rest = frying.hears("can I have that in cups"), frying.hears("yes")
    assert "wild garlic is about five cups" in first
    assert first.endswith("More?")
    assert "garlic" not in rest
    assert "sugar is about one cup" in rest


def test_an_amount_is_given_in_the_unit_asked_for(frying):
    assert frying.hears("how many cups of flour").endswith("is about two cups.")
    assert frying.hears("how many grams of flour") == "Two hundred and fifty grams of flour."


def test_what_only_a_step_measures_is_answered_from_that_step(frying):
    frying.says("go to step two")
    assert frying.hears("how much water") == "Two tablespoons of water."
    assert frying.hears("two tablespoons of water right") == "Yes, two tablespoons of water."
    assert frying.hears("three tablespoons of water right") == "No, two tablespoons of water."
    frying.says("go to step four")
    assert "two cloves of garlic in this step" in frying.hears("how much garlic").lower()


def test_heat_pan_and_doneness_are_those_of_the_thing_asked_about(frying):
    assert frying.hears("what size saucepan").startswith("A twenty centimetre saucepan")
    assert "three hundred and sixty degrees Fahrenheit, at step six" in frying.hears("how hot should the oil be")
    assert frying.hears("how do I know when the salmon is cooked").startswith("That isn't in this recipe.")


def test_cooking_after_the_oven_is_heated_is_in_the_oven(cook):
    method = "Heat the oven to 150C.\nCover the beef with foil.\nCook for 3 hours."
    cook.kitchen.cookbook.add(Recipe(title="Slow shin", ingredients=(IngredientLine(text="1 kg beef"),), method=method))
    assert "three hours" in cook.says("let's make slow shin", "how long does it go in the oven")["reply"]


def test_swaps_are_for_the_food_that_is_meant(frying):
    assert "powder" not in frying.hears("what can I use instead of the wild garlic")
    assert "shallots" not in frying.hears("what can I use instead of fried onions")
    assert len(frying.says("I can't find wild garlic can I use spinach")["tools"]) == 1
    assert frying.hears("I haven't got butter would margarine work").startswith("Yes")
    assert frying.hears("can I use thighs instead of breasts").startswith("Yes, use two chicken thighs.")
    assert frying.hears("go ahead") == "Two chicken thighs instead of the chicken breasts."


def test_a_change_of_mind_is_followed(frying):
    assert frying.hears("how much flour I mean butter") == "One hundred grams of butter."
    assert frying.says("set a stew timer for three hours no wait two and a half")["timers"][0]["seconds"] == 9000
    assert frying.says("go to step two", "go to step five", "go back to where I was")["step"] == 2
    assert frying.says("forget this let's make pancakes")["recipe"] == "Pancakes"


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("my sister can't have alcohol is there any in this", "red wine"),
        ("my mum can't have fish is there any in this", "I found no fish"),
        ("it's for my neighbour is it gluten free", "gluten in the flour"),
    ],
)
def test_a_reason_does_not_hide_a_question_about_allergens(frying, question, answer):
    assert answer in frying.hears(question)


@pytest.mark.parametrize(
    ("slip", "reply"),
    [
        ("my son is allergic to eggs I mean milk", "Noted: your son is allergic to milk."),
        ("I'm allergic to eggs I mean milk as well", "Noted: you're allergic to eggs and milk."),
        ("remind me in ten minutes no twenty to stir it", "I'll remind you in twenty minutes to stir it."),
        ("remind me in ten minutes no an hour", "I'll ring in one hour."),
    ],
)
def test_a_repair_replaces_the_thing_of_its_own_kind(cook, slip, reply):
    assert cook.hears(slip) == reply


def test_an_allergy_that_comes_with_its_question_is_answered_once(cook):
    cook.says("let's make carbonara")
    assert cook.hears("my son is allergic to eggs, is there any in this?").lower().count("it has eggs") == 1
    assert "egg in the mayonnaise" in cook.says("stop cooking", "can my son have some mayonnaise")["reply"]
