import pytest

from kitchen.recipe import IngredientLine, Recipe


@pytest.fixture
def baker(cook):
    lines = ["2 cups flour", "1/2 cup butter, melted", "1 cup buttermilk", "2 eggs", "1 tsp nutmeg", "1 tbsp zhoug"]
    method = "Sift the flour with the nutmeg.\nBeat in the butter and the eggs.\nFold in the buttermilk."
    ingredients = [IngredientLine(text=line) for line in lines]
    cook.kitchen.cookbook.add(Recipe(title="Tuesday muffins", ingredients=ingredients, method=method, servings=4))
    cook.says("let's make tuesday muffins")
    return cook


@pytest.mark.parametrize(
    ("question", "tool", "answer"),
    [
        ("how many calories in a banana", "nutrition", "One banana: about one hundred and five calories."),
        ("how much protein is in 200 g of chicken breast", "nutrition", "uncooked: about forty-five grams of protein."),
        ("what's the nutritional value of almonds", "nutrition", "One hundred grams of almonds: about five hundred"),
        ("calories in a bowl of porridge with honey", "nutrition", "That leaves out the honey."),
        ("how many calories in a crate of apples", "nutrition", "One apple:"),
        ("how much iron is in spinach", "nutrition", "I have no figures for iron"),
        ("how many calories in bobotie", "nutrition", "I have no figures for bobotie."),
        ("how many calories in salmon pie", "nutrition", "I have no figures for salmon pie."),
        ("what can I use instead of buttermilk", "substitute", "one cup of milk and one tablespoon of lemon juice."),
        ("can I use oil instead of butter", "substitute", "Yes, use three quarters as much oil."),
        ("can I replace the penne with fusilli", "substitute", "Yes, use the same amount of fusilli."),
        ("can I use sugar instead of yeast", "substitute", "I don't know that sugar would work."),
        ("what can I use instead of zhoug", "substitute", "I don't know a good substitute for zhoug."),
        ("what does fold mean", "explain_technique", "To fold,"),
        ("I added too much salt", "rescue", "Dilute it"),
        ("the pan is on fire", "rescue", "Never use water"),
        ("how long do I poach an egg", "cooking_time", "three minutes"),
        ("how long do I steam a steak", "cooking_time", "I don't know how long to steam steak."),
        ("what's the safe temperature for chicken", "safe_temperature", "seventy-four degrees Celsius"),
        ("how long does salmon keep in the freezer", "keeping_time", "two to three months"),
        ("how long can I leave chicken out", "keeping_time", "two hours"),
    ],
)
def test_questions_with_nothing_cooking(cook, question, tool, answer):
    turn = cook.says(question)
    assert [call["name"] for call in turn["tools"]] == [tool]
    assert answer in turn["reply"]


def test_something_else_goes_down_the_list(cook):
    assert "yogurt" in cook.says("what can I use instead of buttermilk", "something else")["reply"]
    assert "vinegar" in cook.hears("anything else")


def test_oven_heats_are_the_households(cook):
    cook.kitchen.preferences.change(temperature_scale="fahrenheit")
    assert "four hundred degrees Fahrenheit" in cook.hears("how long do I bake a potato")


def test_an_accepted_substitute_is_used_in_later_steps_and_survives_a_restart(baker):
    assert "one cup of milk and one tablespoon of lemon juice" in baker.hears("I don't have any buttermilk")
    baker.says("yes")
    assert "one cup of milk and one tablespoon of lemon juice" in baker.restarted().hears("go to step three")


def test_an_offer_changes_nothing_until_it_is_taken(baker):
    assert baker.says("can I use oil instead of butter")["step"] == 0
    assert "Half a cup of butter" in baker.hears("how much butter")
    assert baker.hears("I'll use oil instead") == "Six tablespoons of oil instead of the butter."
    assert "six tablespoons of oil" in baker.hears("go to step two")


def test_a_swap_can_be_undone(baker):
    baker.says("I'll use margarine instead of butter", "undo")
    assert "margarine" not in baker.hears("go to step two")


def test_no_brings_the_next_substitute(baker):
    assert "half a cup of apple sauce" in baker.says("what can I use instead of eggs", "no")["reply"]


def test_an_unknown_swap_gets_no_invented_amount(baker):
    assert (
        baker.hears("I'll use quark instead of flour")
        == "Quark instead of the flour. I don't know how much you'll need."
    )


def test_leaving_out(baker):
    assert baker.hears("can I leave out the eggs").startswith("Better not.")
    assert baker.says("how much nutmeg", "can I leave it out")["reply"].startswith("Yes.")
    assert baker.hears("yes") == "Leaving out the nutmeg."
    assert "teaspoon" not in baker.hears("go to step one")


def test_a_serving_is_an_estimate_that_names_what_is_left_out(baker):
    expected = "By my estimate, a serving of Tuesday muffins has about four hundred and ninety calories."
    expected += " That leaves out the zhoug."
    assert baker.hears("how many calories per serving") == expected
    assert baker.says("double it", "how many calories per serving")["reply"] == expected


@pytest.mark.parametrize("talk", ["I have no idea", "can I use a hand mixer", "how long do I beat the eggs"])
def test_near_misses_ask_for_nothing_from_the_tables(baker, talk):
    assert not {call["name"] for call in baker.says(talk)["tools"]} & {"substitute", "cooking_time"}


def test_a_food_that_is_not_in_the_dish_is_timed_from_the_table(baker):
    assert "four to six minutes" in baker.hears("how long do I steam broccoli")


def test_overheard_complaints_that_are_not_about_food_get_silence(baker):
    assert baker.is_overheard("that film was too dry") is None


def test_how_to_do_that_explains_the_steps_own_term(baker):
    assert baker.says("go to step three", "how do I do that")["reply"].startswith("To fold,")
