import pytest

from kitchen.foods.allergens import check_recipe
from kitchen.recipe import IngredientLine, Recipe


def dish(*ingredients, method="Mix well.", **more):
    lines = tuple(IngredientLine(text=text) for text in ingredients)
    return Recipe(title="Supper bowl", ingredients=lines, method=method, **more)


def on_record(cook):
    return sorted(f"{need.person}: {need.food}" for need in cook.kitchen.household.needs())


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["Wait, my son is allergic to eggs"], ["your son: eggs"]),
        (["Dalia is allergic to kaju and I'm vegan"], ["Dalia: kaju", "you: vegan"]),
        (["Leo has a tree not allergy"], ["Leo: tree nuts"]),
        (["It's not me who's allergic to fish, it's my wife"], ["your wife: fish"]),
        (["Eggs bring my daughter out in hives"], ["your daughter: eggs"]),
        (["Grandma is visiting and she's diabetic and can't have nuts"], ["your grandma: nuts"]),
        (["Nothing with nuts in it for Theo, he's allergic"], ["Theo: nuts"]),
        (["Mia has CMPA", "what can I make?", "she's also allergic to kiwi"], ["Mia: kiwi", "Mia: milk"]),
        (["Leo is allergic to nuts", "sorry, I meant Mia", "yes"], ["Mia: nuts"]),
        (["Leo is allergic to nuts", "sorry, I meant Mia"], ["Leo: nuts", "Mia: nuts"]),
        (["My son is allergic to nuts", "his name is Leo"], ["your son Leo: nuts"]),
        (["I'm allergic to nuts", "nobody else has any allergies", "yes"], ["you: nuts"]),
        (["I need to add an allergy for my son", "kiwi"], ["your son: kiwi"]),
        (["I'm allergic to penicillin", "my dog is allergic to chicken"], []),
        (["Let's make pancakes, but I'm allergic to eggs", "undo", "undo"], ["you: eggs"]),
        (["I hate olives", "what do you know about me?", "forget that", "the olives"], []),
        (["I'm allergic to eggs", "what do you know about me?", "forget that", "eggs"], ["you: eggs"]),
    ],
)
def test_who_avoids_what(cook, lines, expected):
    cook.says(*lines)
    assert on_record(cook) == expected


@pytest.mark.parametrize(
    "line",
    [
        "Let's make pancakes, but I'm allergic to eggs",
        "I'm allergic to eggs, let's make pancakes",
        "How do I make pancakes? I'm allergic to eggs.",
    ],
)
def test_an_allergy_in_the_same_breath_comes_first_and_once(cook, line):
    reply = cook.hears(line)
    assert reply.startswith("Noted: you're allergic to eggs. It has eggs.")
    assert (reply.count("allergic"), reply.count("?")) == (1, 1)


def test_forget_that_after_a_recital_undoes_nothing(cook):
    turn = cook.says("let's make pancakes", "what do you know about me?", "forget that")
    assert (turn["reply"], turn["recipe"]) == ("What should I forget?", "Pancakes")


def test_every_swap_is_read_back_and_a_label_is_mentioned_briefly(cook):
    reply = cook.says("I'm allergic to gluten, eggs and milk", "let's make pancakes", "yes")["reply"]
    assert all(f"for the {name}" in reply for name in ("plain flour", "milk", "eggs", "butter"))
    assert "baking powder, so check the label" in reply
    assert "allergic" not in reply


@pytest.mark.parametrize(("need", "is_mentioned"), [("I'm vegan", False), ("I'm allergic to eggs", True)])
def test_what_few_brands_hold_rules_nothing_out(cook, need, is_mentioned):
    reply = cook.says(need, "let's make aglio e olio")["reply"]
    assert ("egg in the spaghetti" in reply) == is_mentioned
    assert cook.kitchen.household.allows(dish("200 g spaghetti"))
    assert not cook.kitchen.household.allows(dish("200 g fresh spaghetti"))


def test_an_allergen_in_a_tip_keeps_a_dish_out_of_suggestions(cook):
    cook.says("I'm allergic to sesame and gluten")
    assert not cook.kitchen.household.allows(dish("2 carrots", tips=("Dip in tahini.",)))
    assert cook.kitchen.household.allows(dish("2 carrots", tips=("The loaf keeps for a week.",)))


def test_one_nut_is_never_offered_for_another(cook):
    assert "sunflower seeds" in cook.says("I'm allergic to walnuts", "let's make banana bread")["reply"]
    assert "sunflower seeds" in cook.hears("what can I use instead?")
    assert "notes" not in cook.says("yes", "is it nut free?")["reply"]
    assert cook.hears("can I add walnuts?").startswith("Don't.")


def test_a_foreign_name_is_said_with_what_it_is(cook):
    cook.kitchen.cookbook.add(dish("50 g kaju"))
    assert "tree nuts in the kaju" in cook.says("I'm allergic to nuts", "let's make supper bowl")["reply"]


@pytest.mark.parametrize(
    ("method", "unchecked"),
    [
        ("Roast. Drizzle with zhoug and serve.", ["zhoug"]),
        ("Toss it in bagnet verd.", ["bagnet verd"]),
        ("Serve with rice and a spoonful of Zingo.", ["Zingo"]),
        ("Add the carrots and swirl the pan. Top with a tight-fitting lid. Toss with clean hands.", []),
    ],
)
def test_an_unknown_food_in_the_steps_is_unchecked(method, unchecked):
    assert check_recipe(dish("2 carrots", method=method)).unchecked == unchecked


@pytest.mark.parametrize("line", ["My son is having an allergic reaction", "He ate a peanut and his lips are swelling"])
def test_a_reaction_is_sent_to_the_emergency_services(cook, line):
    assert cook.hears(line).startswith("Call emergency services now.")


def test_a_dish_cooked_without_sous_is_noted_on_its_day(cook):
    assert (
        cook.says("I made pancakes yesterday", "what did I cook yesterday?")["reply"]
        == "You cooked Pancakes yesterday."
    )


def test_a_free_from_dish_with_an_allergy_is_a_search_that_is_remembered(cook):
    assert cook.says("A nut-free cake, I have allergies", "yes")["offered"]
    assert on_record(cook) == ["you: nuts"]


def test_the_overview_rounds_a_long_time(cook):
    cook.kitchen.cookbook.add(dish("2 carrots", minutes=122))
    assert "about two hours." in cook.hears("let's make supper bowl")
