import pytest

from kitchen.foods.advice.substitutes import substitute_using, substitutes_for
from kitchen.foods.advice.swaps import swap_in
from kitchen.foods.advice.techniques import meaning_of, rescue_for
from kitchen.foods.advice.times import cooking_time, keeping_time, safe_temperature
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.nutrition import total_of
from kitchen.foods.restrictions import restriction_for
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import all_foods, food_named
from kitchen.measures.ingredients import parse_ingredient
from kitchen.reading.adaptation import Adaptation
from kitchen.reading.reading import read
from kitchen.recipe import IngredientLine, Recipe
from kitchen.speech.sentences import split_sentences


def recipe(*lines):
    return Recipe(title="Supper", ingredients=[IngredientLine(text=line) for line in lines], method="Mix.")


def test_every_substitute_is_for_a_known_food_and_can_be_checked_for_allergens():
    table = list(rows("advice/substitutes.txt", 5))
    assert len(table) > 120
    for names, _, parts, _, _ in table:
        assert set(listed(names)) <= all_foods().keys()
        for part in parts.split(" + "):
            line = read_line(part)
            assert line.sightings and not line.unknown_words, part


@pytest.mark.parametrize("file", ["cooking-times", "keeping-times", "safe-temperatures", "leaving-out"])
def test_tables_call_a_food_by_its_first_name(file):
    names = {name for row in rows(f"advice/{file}.txt", 1) for name in listed(row[0])}
    assert [name for name in names if food_named(name) and name not in all_foods()] == []


@pytest.mark.parametrize(("file", "column"), [("techniques", 1), ("rescues", 2), ("cooking-times", 2)])
def test_answers_are_short_enough_to_hear(file, column):
    for row in rows(f"advice/{file}.txt", 3):
        assert 1 <= len(split_sentences(row[column])) <= 2 and len(row[column].split()) <= 34, row


@pytest.mark.parametrize(
    ("line", "replacement", "written"),
    [
        ("1 cup butter", "oil", ["¾ cup oil"]),
        ("1 stick butter", "coconut oil", ["115 g coconut oil"]),
        ("2 cups buttermilk", "milk", ["2 cups milk", "2 tbsp lemon juice"]),
        ("200 g sugar", "honey", ["250 g honey"]),
        ("4 garlic cloves", "garlic powder", ["1 tsp garlic powder"]),
        ("2 onions", "shallots", ["6 shallots"]),
        ("2 lemons", "limes", ["2 limes"]),
        ("butter, for greasing", "oil", ["oil"]),
        ("200 g onions", "shallots", ["shallots"]),
    ],
)
def test_a_swap_is_worked_out_in_the_recipes_own_measure(line, replacement, written):
    dish = recipe(line)
    swap = swap_in(dish, 0, substitute_using(replacement, parse_ingredient(line).name, dish))
    assert [item.written for item in read(dish, Adaptation(swaps=[swap])).ingredients] == written


def test_no_substitute_conflicts_with_a_restriction():
    restrictions = [restriction_for(word) for word in ("dairy", "soy", "gluten", "nuts")]
    assert [each.names for each in substitutes_for("milk", None, restrictions)] == [
        ["rice milk"],
        ["coconut milk"],
        ["water"],
    ]


def test_a_substitute_must_suit_the_dish():
    assert substitutes_for("eggs", recipe("2 eggs", "200 g flour", "100 g sugar"), [])
    assert not substitutes_for("eggs", recipe("2 eggs", "spaghetti", "bacon"), [])


def test_a_narrower_food_does_not_take_its_kinds_substitutes():
    assert substitute_using("honey", "sugar", None)
    assert not substitute_using("honey", "icing sugar", None)


@pytest.mark.parametrize(
    ("words", "start"), [("folding in the cream", "To fold"), ("sautéed", "To sauté"), ("diced", "To dice")]
)
def test_a_term_is_known_in_any_form(words, start):
    assert meaning_of(words).startswith(start)


def test_a_rescue_suits_the_food_named_or_else_the_dish():
    assert "flour" in rescue_for("it is too runny", "Pancakes")
    assert "Simmer" in rescue_for("my sauce is too runny", "Pancakes")
    assert "yolk" in rescue_for("the hollandaise has split")
    assert rescue_for("it is lovely") is None


def test_times_and_temperatures_come_from_the_nearest_kind():
    assert "twelve minutes" in cooking_time("penne")
    assert cooking_time("penne", "grill") is None
    assert "160°F" in safe_temperature("ground beef", "fahrenheit")
    assert "74°C" in safe_temperature("ground turkey", "celsius")
    assert "71°C" in safe_temperature("lamb mince", "celsius")


@pytest.mark.parametrize(
    ("food", "time"),
    [
        ("chicken thighs", "one to two days"),
        ("leftover chicken", "three to four days"),
        ("leftover rice", "one day"),
        ("tuna casserole", "three to four days"),
        ("scrambled eggs", "three to four days"),
        ("peanut butter", "six months"),
    ],
)
def test_keeping_times(food, time):
    assert f"fridge for {time}" in keeping_time(food, "fridge")


def test_a_dish_that_is_only_named_after_a_food_has_no_keeping_time():
    assert keeping_time("egg mousse") is None


def test_a_total_names_what_it_could_not_count():
    lines = [
        "100 g flour",
        "2 eggs",
        "1 x 400 g tin chickpeas",
        "salt",
        "butter, to serve",
        "1 litre oil, for deep frying",
    ]
    total = total_of(map(parse_ingredient, [*lines, "50 g zhoug"]))
    assert total.nutrients.calories == pytest.approx(364 + 143 + 2.4 * 164)
    assert total.left_out == ["butter", "oil", "zhoug"]
