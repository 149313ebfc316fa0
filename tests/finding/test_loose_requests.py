import pytest

from kitchen.finding.asking import read_request
from kitchen.finding.query import Query
from kitchen.foods.restrictions import restriction_for


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Is there a soup with no lentils in it?", "soup"),
        ("We've got a glut of courgettes.", "Ratatouille"),
        ("The bananas are going brown.", "Banana bread"),
        ("Cookies for the school fair.", "cookies"),
        ("A side to go with steak.", "potatoes"),
        ("That thing with the eggs and the peppers.", "Shakshuka"),
        ("Something to go with rice.", "curry"),
        ("Are there any recipes with leeks?", "Leek"),
        ("I'm dying for a burger.", "burgers"),
        ("A Sunday roast.", "Roast chicken"),
    ],
)
def test_talk_of_food_with_nothing_on_the_stove_is_a_search(cook, said, title):
    assert title in " ".join(cook.says(said)["offered"])


def test_other_talk_that_names_a_food_is_no_search(cook):
    for said in ("I want a new apple laptop.", "What's the weather like in Turkey?", "My dog ate chocolate."):
        assert cook.says(said)["tools"] == [], said


def test_a_search_that_is_only_guessed_at_needs_the_wake_word(cook):
    cook.says("What time is it?")
    assert cook.is_overheard("The bananas are going brown.") is None


@pytest.mark.parametrize(
    ("said", "query"),
    [
        ("biscuits for the school fair", Query(words="biscuits", gist="school fair")),
        ("bobotie for dinner", Query(words="bobotie", course="main")),
        ("toad in the hole", Query(words="toad hole")),
        ("a curry that isn't too hot", Query(words="curry", avoiding=(restriction_for("spicy"),))),
        ("I don't want to turn the oven on", Query(no_oven=True)),
        ("dinner in fifteen", Query(course="main", minutes=15)),
        ("I've got nothing in but eggs", Query(having=("eggs",))),
        ("nothing fancy, just lunch", Query(course="lunch", simple=True)),
    ],
)
def test_roundabout_requests(said, query):
    assert read_request(said) == query


def test_a_complaint_about_the_suggestions_changes_the_search(cook):
    turn = cook.says("Something Indian.", "Too spicy.")
    assert [call["name"] for call in turn["tools"]] == ["refine_search"]
    assert "Tarka dal" not in turn["offered"]


@pytest.mark.parametrize(
    ("said", "food"),
    [
        ("Find me a pasta dish, but leave the cheese out.", "cheese"),
        ("A stir fry, peanuts are out.", "peanuts"),
        ("A stew that doesn't call for wine.", "wine"),
        ("Dessert ideas, steer clear of eggs.", "egg"),
    ],
)
def test_an_exclusion_holds_however_it_is_put(cook, said, food):
    assert f"I found no {food} in" in cook.hears(said)


def test_a_limit_in_a_closing_remark_holds(cook):
    [call] = cook.says("Dinner for two, nothing fancy, half an hour tops.")["tools"]
    assert call["arguments"]["request"].endswith("half an hour tops")
