import pytest

from kitchen.recipe import IngredientLine, Recipe


@pytest.fixture
def cook(cook):
    for title in ("Bread omelette", "Steak and Kidney Pie", "Beetroot Soup (Borscht)", "Pork Asado", "Pork Adobo"):
        cook.kitchen.cookbook.add(Recipe(title=title, ingredients=(IngredientLine(text="2 eggs"),), method="Cook."))
    return cook


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Let's make red omelette.", "Bread omelette"),
        ("Let's make steak and kippy pie.", "Steak and Kidney Pie"),
        ("Open beetroot soup washed.", "Beetroot Soup (Borscht)"),
        ("I want to cook mini strony tonight.", "Minestrone"),
        ("We're having shakshuka.", "Shakshuka"),
    ],
)
def test_a_title_that_sounds_near_is_started(cook, said, title):
    assert cook.says(said)["recipe"] == title


def test_it_asks_when_two_are_close(cook):
    turn = cook.says("Let's make pork a sobo.")
    assert (turn["recipe"], sorted(turn["offered"])) == (None, ["Pork Adobo", "Pork Asado"])
    assert cook.says("the adobo")["recipe"] == "Pork Adobo"


def test_another_food_is_not_taken_for_a_mishearing(cook):
    turn = cook.says("Let's make chickpea fajitas.")
    assert (turn["recipe"], turn["reply"]) == (None, "I don't have chickpea fajitas. How about Chicken fajitas?")


def test_a_garbled_dish_still_gets_its_warning(cook):
    assert cook.says("I'm allergic to eggs", "let's make red omelette")["reply"].startswith("Careful")


@pytest.mark.parametrize("said", ["Let's make a start.", "How do I make a complaint?", "We're having guests."])
def test_other_words_start_nothing(cook, said):
    assert cook.says(said)["recipe"] is None
