import json
import sys
import time

import pytest

from kitchen.finding.themealdb import FRESH_S
from main import main


def tools(turn):
    return [call["name"] for call in turn["tools"]]


def test_the_cookbook_answers_without_the_network(online, themealdb):
    for request in ("Find me a recipe for pancakes.", "Something Italian.", "Surprise me.", "Show me Thai dishes."):
        assert online.says(request)["offered"]
    assert themealdb.asked == []


def test_a_dish_that_is_absent_is_looked_for_credited_and_kept_only_if_cooked(online):
    turn = online.says("Find me a recipe for ramen.")
    assert tools(turn) == ["search_meals_by_name"]
    assert turn["reply"].startswith("From TheMealDB.")
    assert set(turn["offered"]) == {"Pork Ramen", "Sesame Ramen", "Garden Ramen"}
    assert not online.kitchen.cookbook.titled("Sesame Ramen")
    assert "tahini" in online.hears("What's in the sesame one?")
    assert online.says("Let's make that.")["recipe"] == "Sesame Ramen"
    assert online.restarted().says("Next.")["recipe"] == "Sesame Ramen"
    assert online.kitchen.cookbook.titled("Sesame Ramen")
    assert not online.kitchen.cookbook.titled("Pork Ramen")


def test_starting_an_absent_dish_offers_to_look(online):
    assert online.hears("Let's make ramen.").endswith("Shall I look on TheMealDB?")
    assert len(online.says("Yes.")["offered"]) == 3


@pytest.mark.parametrize(
    ("lines", "offered"),
    [
        (["I'm allergic to sesame.", "Find me a recipe for ramen."], {"Pork Ramen", "Garden Ramen"}),
        (["Find a vegetarian ramen recipe."], {"Garden Ramen"}),
        (["Find a vegan ramen recipe."], set()),
        (["Find a ramen recipe without pork, I have allergies."], {"Sesame Ramen", "Garden Ramen"}),
        (["Show me Kenyan dishes."], {"Sukuma Wiki", "Goat Pot"}),
        (["Suggest a Kenyan side dish."], {"Sukuma Wiki"}),
        (["Show me goat recipes."], {"Goat Pot"}),
        (["Find recipes with okra."], {"Goat Pot"}),
        (["Look up meal 60004."], {"Sukuma Wiki"}),
        (["Look up meal 12345."], set()),
    ],
)
def test_its_meals_pass_the_same_filters_whatever_their_labels(online, lines, offered):
    assert set(online.says(*lines)["offered"]) == offered


def test_a_random_meal_never_conflicts(online):
    online.says("I'm vegan.")
    assert online.says("Give me a random meal from TheMealDB.")["offered"] == ["Sukuma Wiki"]


@pytest.mark.parametrize(
    ("request_", "tool", "theirs"),
    [
        ("List all categories.", "list_all_meal_categories", "Goat"),
        ("What cuisines are there?", "list_all_areas", "Kenyan"),
    ],
)
def test_lists_cover_the_cookbook_too(online, request_, tool, theirs):
    turn = online.says(request_)
    replies = [turn["reply"]]
    while replies[-1].endswith("More?"):
        replies.append(online.hears("Yes."))
    assert tools(turn) == [tool]
    assert theirs in " ".join(replies[1:])
    assert "Main" in replies[0] or "British" in replies[0]


def test_replies_are_kept_for_a_week_and_longer_if_the_service_is_down(online, themealdb):
    offered = online.says("Search for ramen.")["offered"]
    assert online.restarted().says("Search for ramen.")["offered"] == offered
    assert len(themealdb.asked) == 1
    online.now += FRESH_S
    themealdb.canned = 500, ""
    assert online.says("Search for ramen.")["offered"] == offered
    assert len(themealdb.asked) == 2


@pytest.mark.parametrize(
    "canned", [(404, "<html>"), (200, "<html>"), (200, "[]"), (200, '{"meals": [1, {"x": null}]}'), None]
)
def test_when_it_fails_or_stalls_the_cookbook_answers_and_says_so(online, themealdb, canned, monkeypatch):
    themealdb.canned = canned
    if canned is None:
        monkeypatch.setattr("kitchen.finding.online.PATIENCE_S", 0.2)
        themealdb.running.clear()
    turn = online.says("Find a recipe for pancakes on TheMealDB.")
    assert turn["offered"] == ["Pancakes"]
    assert "TheMealDB" in turn["reply"].partition("This is from the cookbook.")[0]


def test_offline_it_says_so(cook):
    turn = cook.says("Find a recipe for ramen.")
    assert (turn["offered"], "offline" in turn["reply"]) == ([], True)
    assert "offline" in cook.hears("Suggest a Kenyan dinner with goat.")


@pytest.mark.parametrize("name", ["none-null", "none-invalid-id", "none-no-data-found"])
def test_the_recorded_ways_of_saying_none(online, themealdb, test_data, name):
    themealdb.canned = 200, (test_data / f"recipes/themealdb/{name}.json").read_text(encoding="utf-8")
    assert online.hears("Search for ramen.").endswith("TheMealDB has nothing for that.")
    assert online.hears("Look up meal 11111.") == "TheMealDB has no meal with that number."


@pytest.mark.parametrize("name", ["lookup-2020", "lookup-52772-with-country"])
def test_recorded_meals_old_and_new_can_be_cooked(online, themealdb, test_data, name):
    body = (test_data / f"recipes/themealdb/{name}.json").read_text(encoding="utf-8")
    themealdb.canned, meal = (200, body), json.loads(body)["meals"][0]
    assert online.says(f"Look up meal {meal['idMeal']}.", "Yes.")["recipe"] == meal["strMeal"]


def test_recorded_lists(online, themealdb, test_data):
    def serve(name):
        themealdb.canned = 200, (test_data / f"recipes/themealdb/{name}.json").read_text(encoding="utf-8")

    service = online.kitchen.themealdb
    serve("list-areas")
    assert "Afghan" in service.areas(time.monotonic() + 30)
    serve("list-categories")
    assert "Seafood" in service.categories(time.monotonic() + 30)
    serve("filter-ingredient")
    assert len(service.filtered([("i", "anything")], time.monotonic() + 30)[0]) == 13


def test_the_whole_collection_is_copied_in_spite_of_the_caps(online, themealdb, test_data):
    themealdb.meals = json.loads((test_data / "recipes/themealdb/meals.json").read_text(encoding="utf-8"))["meals"]
    themealdb.areas = [{"strArea": name} for name in {meal["strArea"] for meal in themealdb.meals}]
    service = online.kitchen.themealdb
    assert {found.origin for found in service.everything()} == {
        f"themealdb:{meal['idMeal']}" for meal in themealdb.meals
    }


def test_import_by_name(themealdb, monkeypatch, capsys):
    def sous(*arguments):
        monkeypatch.setattr(sys, "argv", ["sous", *arguments])
        with pytest.raises(SystemExit) as ended:
            main()
        return ended.value.code, "".join(capsys.readouterr())

    assert sous("import", "themealdb") == (0, "Imported 5 recipes.\n")
    assert sous("import", "TheMealDB") == (0, "Already had 5 recipes.\n")
    assert sous("recipes", "vegetarian", "ramen") == (0, "Garden Ramen\n")
    monkeypatch.delenv("SOUS_THEMEALDB_URL")
    code, printed = sous("import", "themealdb")
    assert (code, "offline" in printed) == (1, True)


def test_a_meal_that_the_household_avoids_is_warned_of_and_not_denied(online):
    turn = online.says("I'm allergic to tomatoes.", "Find me a recipe for sukuma wiki.")
    assert (turn["offered"], "Careful" in turn["reply"]) == ([], True)
    assert online.says("Yes.")["recipe"] == "Sukuma Wiki"


def test_a_wrong_key_is_told_from_an_outage(themealdb, online):
    themealdb.canned = (404, "<html>")
    assert "the key in it" in online.hears("Find a recipe for ramen.")
