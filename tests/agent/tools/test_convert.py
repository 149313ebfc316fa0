import pytest

from kitchen.recipe import IngredientLine, Recipe


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how many grams in a cup of flour", "One cup of flour is about one hundred and twenty-five grams."),
        ("What's 1/3 cup in tablespoons?", "A third of a cup is five and a third tablespoons."),
        ("100 grams of flour in cups", "about three quarters of a cup plus one tablespoon."),
        ("how many tablespoons in a stick of butter", "eight tablespoons."),
        ("how many ounces in a cup", "One cup is eight fluid ounces."),
        ("how many ounces is a cup of sugar", "about seven ounces."),
        ("how much does an egg weigh", "One egg is about fifty grams."),
        ("turn inches into millimetres", "One inch is twenty-five point four millimetres."),
        ("what is 1.5 kg in pounds and ounces", "about three pounds five ounces."),
        ("how many ml in a UK pint", "five hundred and sixty-eight millilitres."),
        ("is a tablespoon three teaspoons", "One tablespoon is three teaspoons."),
        ("what's 165 F in C", "is seventy-four degrees Celsius."),
        ("what's three fifty in Celsius", "For the oven, use one hundred and eighty degrees Celsius."),
        ("what's 200 C for a fan oven", "one hundred and eighty degrees Celsius fan."),
        ("what gas mark is 400 degrees", "is gas mark six."),
        ("what gas mark is 50 celsius", "There's no gas mark for fifty degrees Celsius."),
        ("how many inches in a cup", "I can't turn cups into inches."),
        ("what's that in ounces", "What amount shall I convert?"),
    ],
)
def test_a_conversion_is_answered(cook, question, answer):
    turn = cook.says(question)
    assert [call["name"] for call in turn["tools"]] == ["convert"]
    assert turn["reply"].endswith(answer)


def test_volume_to_weight_asks_for_the_food_and_carries_on_from_the_answer(cook):
    assert cook.hears("how many grams in two cups") == "That depends on the food. What are you measuring?"
    assert cook.hears("sugar") == "Two cups of sugar is about four hundred grams."
    assert cook.hears("and in ounces") == "Two cups of sugar is about fourteen ounces."
    assert cook.hears("what about butter") == "Two cups of butter is about sixteen ounces."


def test_a_food_with_no_known_density_is_not_guessed(cook):
    assert cook.hears("how many grams in a cup of rice paper") == "I don't have a figure for rice paper in grams."


def test_a_household_gets_its_own_pints(cook):
    cook.kitchen.preferences.change(units="uk")
    assert cook.hears("how many fluid ounces in a pint") == "One UK pint is twenty fluid ounces."


def test_that_is_what_was_just_read_out_and_the_step_stays(cook):
    method = "Heat the oven to 200C.\nRub 225 g butter into the oats until the mixture looks like coarse crumbs."
    lines = (IngredientLine(text="225 g butter"), IngredientLine(text="270 g oats"))
    cook.kitchen.cookbook.add(Recipe(title="Plain oat slab", ingredients=lines, method=method))
    cook.says("let's make plain oat slab", "go to step one")
    assert cook.hears("what gas mark is that").endswith("is gas mark six.")
    cook.says("next step")
    turn = cook.is_overheard("what's that in ounces")
    assert turn["reply"].startswith("Two hundred and twenty-five grams of butter is about eight ounces.")
    assert turn["step"] == 2
    assert cook.hears("what about oats").startswith("Two hundred and seventy grams of oats is")
    assert cook.hears("how much butter in cups") == "Two hundred and twenty-five grams of butter is about one cup."


def test_with_no_temperature_in_the_step_the_ovens_is_meant(cook):
    method = "Heat the oven to 200C.\nRub the butter into the oats until the mixture looks like coarse crumbs."
    cook.kitchen.cookbook.add(Recipe(title="Oat slab", ingredients=(IngredientLine(text="oats"),), method=method))
    cook.says("let's make oat slab", "go to step two")
    assert cook.hears("what gas mark is that").endswith("is gas mark six.")


def test_a_food_is_not_weighed_as_another_in_its_name(cook):
    assert cook.hears("how many grams in a cup of dried apple") == "I don't have a figure for dried apple in grams."
