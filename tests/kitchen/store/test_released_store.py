"""Whatever a released Sous stored must open whole."""

import json
import pkgutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kitchen.finding.query import Query
from kitchen.finding.suggesting import search
from kitchen.store.database import Store
from kitchen.store.history import UNDONE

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
RELEASED_KINDS = {
    "cart": "shopping.ordering.carts:Cart",
    "clock": "cooking.clock:Setting",
    "cooked": "household.diary:Entry",
    "dish": "cooking.dishes:Dish",
    "favourite": "household.diary:Entry",
    "handover": "shopping.orders:Handover",
    "model usage": "usage:DayUsage",
    "need": "household.needs:Need",
    "note": "cooking.notes:Note",
    "order": "shopping.orders:Order",
    "pantry": "household.pantry:Stock",
    "plan": "shopping.missing:Plan",
    "planned": "shopping.missing:Planned",
    "preferences": "preferences:Choices",
    "recipe swap": "cookbook.edits:Swap",
    "recipe version": "recipe:Recipe",
    "recipes set aside": "cookbook.edits:Aside",
    "ring": "cooking.alarms:Ring",
    "screen": "screen:Showing",
    "scroll": "screen:Scroll",
    "servings": "reading.servings:Servings",
    "shop": "shops.shops:Shop",
    "shopping": "shopping.shopping_list:Item",
    "switches": "screen:Switches",
    "table": "household.household:_Table",
    "timer": "cooking.timers:Timer",
    "told price": "shops.shops:Told",
    "usual shop": "shops.shops:Usual",
}


def store_of(folder, *scripts):
    with closing(sqlite3.connect(folder / "released.db")) as released:
        for script in scripts:
            released.executescript(Path(__file__).with_name(script).read_text(encoding="utf-8"))
    return Store(folder / "released.db")


@pytest.fixture
def cook(new_cook, tmp_path):
    return new_cook(store_of(tmp_path, "written-by-0.1.0.sql"), A_MINUTE_LATER)


@pytest.fixture
def latest(tmp_path):
    return store_of(tmp_path, "written-by-0.1.0.sql", "added-by-0.4.0.sql")


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {(path, value)}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf for key, inner in items for leaf in leaves(inner, (*path, key))}


def test_no_record_of_any_kind_loses_a_value(latest):
    records = latest.execute("SELECT kind, value FROM records WHERE kind != ?", UNDONE)
    assert {kind for kind, _ in records} == RELEASED_KINDS.keys()
    for kind, stored in records:
        read = latest.parsed(pkgutil.resolve_name(f"kitchen.{RELEASED_KINDS[kind]}"), stored)
        assert leaves(json.loads(stored)) <= leaves(json.loads(read.model_dump_json())), kind


def test_a_new_store_needs_no_table_or_column_that_a_released_one_lacks(latest, tmp_path):
    columns = "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c"
    assert set(Store(tmp_path / "new.db").execute(columns)) <= set(latest.execute(columns))


def test_what_later_versions_added_is_still_known(new_cook, latest):
    cook = new_cook(latest, A_MINUTE_LATER + 60)
    assert cook.kitchen.household.head_count() == 5
    assert cook.kitchen.dishes.current().dish.gone_in == ("milk",)
    assert "small pan" in cook.hears("what are my notes")
    cook.says("the groceries have arrived")
    pantry = cook.hears("what's in the pantry")
    assert "two four hundred gram cans of chickpeas" in pantry and "lemons" in pantry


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
