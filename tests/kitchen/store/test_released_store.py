"""Whatever a released Sous stored must open whole."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kitchen.finding.query import Query
from kitchen.finding.suggesting import search
from kitchen.store.database import Store

A_MINUTE_LATER = 1_799_168_510
ANSWERS = {
    "where was I": "Flapjacks, step two of three. Stir in five hundred and fifty grams of oats",
    "what are my notes": "Line the tin",
    "how much margarine": "Two hundred and fifty grams",
    "what reminders do I have": "feed the cat",
    "what do you know about me": "allergic to sesame",
    "what can't Sam eat": "vegetarian",
    "what's in the pantry": "one kilogram of rice",
    "what are my favourites": "Cheese omelette",
    "what did I cook last": "Cheese omelette",
    "what's on the screen": "The shopping list: one onion",
    "how much do eggs cost": "three dollars twenty at Corner Shop",
    "what does butter cost": "two dollars fifty",
    "how much do carrots cost": "four dollars fifty a kilo",
    "what's the meal plan": "Chickpea curry",
    "what did I order": "one Margherita Pizza",
    "open Luigi's": "one thing in your cart",
    "what's in my cart": "one Garlic Bread",
}


@pytest.fixture
def cook(new_cook, tmp_path):
    with closing(sqlite3.connect(tmp_path / "released.db")) as released:
        released.executescript(Path(__file__).with_name("written-by-0.1.0.sql").read_text(encoding="utf-8"))
    return new_cook(Store(tmp_path / "released.db"), A_MINUTE_LATER)


def test_everything_that_was_said_is_still_known(cook):
    replies = {question: cook.hears(question) for question in ANSWERS}
    assert {question: reply for question, reply in replies.items() if ANSWERS[question] not in reply} == {}
    kitchen, choices = cook.kitchen, cook.kitchen.preferences.get()
    assert (choices.oven, choices.servings, kitchen.screen.aloud) == ("fan", 2, False)
    assert [day.tokens_sent for day in kitchen.usage.by_day().values()] == [900]
    assert "2 lemons" in kitchen.orders.handover().text
    assert len(kitchen.shopping_list.lines()) == 13
    assert cook.waits(479) == []
    assert cook.waits(1) == ["Pasta timer is done."]


def test_the_cookbook_keeps_its_edits_and_removals(cook):
    cookbook = cook.kitchen.cookbook
    assert {"Gran's Flapjacks", "Pancakes"} <= set(cookbook.titles().values())
    assert not cookbook.titled("Plain rice") + cookbook.titled("Carbonara")
    flapjacks = cookbook.from_origin("https://example.com/flapjacks")
    assert flapjacks.ingredients[0].text == "275 g oats"
    assert "250 g oats" in cookbook.source_text(flapjacks.id)
    assert next(search(cook.kitchen, Query(words="golden syrup"))).recipe == flapjacks


def test_its_actions_can_be_undone(cook):
    assert "honey" in cook.hears("undo")
    history = cook.kitchen.history
    removal = next(each for each in history.standing(0).items() if each[1].tool == "delete_recipe")
    history.undo(*removal)
    assert "Scaled to serve two" in cook.hears("let's make plain rice")
