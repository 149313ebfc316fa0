from decimal import Decimal

import pytest

from kitchen.shopping.missing import still_planned


def pantry(cook):
    return [stock.text for stock in cook.kitchen.pantry.items()]


@pytest.mark.parametrize(
    ("said", "lines"),
    [
        ("Add two lemons to my shopping list.", ["2 lemons"]),
        ("Put milk, WD-40 and a dozen eggs on the grocery list, please.", ["milk", "12 eggs", "wd 40"]),
        ("add bananas dish soap and mac and cheese to the list", ["bananas", "mac and cheese", "dish soap"]),
        ("We need more toilet paper.", ["toilet paper"]),
        ("Remind me to buy 500g of flour.", ["500 g flour"]),
        ("I need sliced ham on the shopping list", ["sliced ham"]),
    ],
)
def test_adding(cook, said, lines):
    turn = cook.says(said)
    assert [tool["name"] for tool in turn["tools"]] == ["add_to_shopping_list"]
    assert turn["shopping_list"] == lines


@pytest.mark.parametrize("said", ["we need to talk", "we need a holiday", "add the onions to the pan", "buy some time"])
def test_other_talk_adds_nothing(cook, said):
    assert cook.says(said)["shopping_list"] == []


@pytest.mark.parametrize("said", ["let's make peanut noodles", "I love garlic", "chop onions", "how about pancakes"])
def test_only_a_bare_name_carries_on_the_adding(cook, said):
    assert cook.says("add milk to the list", "and two lemons", said)["shopping_list"] == ["2 lemons", "milk"]


def test_a_bare_add_while_cooking_is_not_for_the_list(cook):
    assert cook.says("let's make pancakes", "go to step two", "add the milk")["shopping_list"] == []


def test_amounts_add_up_and_can_be_corrected_and_undone(cook):
    assert "That makes five lemons" in cook.says("add 2 lemons to the list", "add three lemons to the list")["reply"]
    assert cook.says("no, four lemons")["shopping_list"] == ["6 lemons"]
    assert cook.says("take one lemon off the list")["shopping_list"] == ["5 lemons"]
    assert cook.says("clear the shopping list")["shopping_list"] == []
    assert cook.says("undo")["shopping_list"] == ["5 lemons"]


def test_it_asks_which_of_two_kinds(cook):
    cook.says("add red wine and white wine to the list")
    assert cook.hears("take the wine off the list") == "Which: red wine or white wine?"
    assert cook.says("the white wine")["shopping_list"] == ["red wine"]


def test_a_long_list_is_read_by_aisle_a_few_at_a_time(cook):
    cook.says("add soap, rice, milk, bread, apples and salmon to the list")
    assert cook.hears("what's on my shopping list?") == "Six things: apples, bread, salmon and milk. More?"
    assert cook.hears("more") == "Rice and soap. That's everything."


def test_ticked_food_goes_into_the_pantry(cook):
    cook.says("add six eggs, four lemons and soap to the list")
    assert cook.says("I bought the eggs, one lemon and soap")["shopping_list"] == ["3 lemons"]
    assert pantry(cook) == ["6 eggs", "1 lemon"]
    cook.says("tick off the eggs")
    assert pantry(cook) == ["6 eggs", "1 lemon"]
    assert cook.says("untick the eggs")["shopping_list"] == ["3 lemons", "6 eggs"]
    assert pantry(cook) == ["1 lemon"]


def test_a_recipe_adds_what_is_missing_at_its_scale_and_only_once(cook):
    cook.kitchen.pantry.set("butter")
    cook.kitchen.pantry.set("1 egg")
    turn = cook.says("let's make pancakes", "double it", "add what I need for this")
    assert {"400 g flour", "3 eggs"} <= {line.replace("plain ", "") for line in turn["shopping_list"]}
    assert "butter" not in " ".join(turn["shopping_list"])
    assert "skipped" in turn["reply"]
    assert cook.says("add what I need for this")["shopping_list"] == turn["shopping_list"]


def test_two_recipes_do_not_both_count_on_the_same_eggs(cook):
    cook.kitchen.pantry.set("3 eggs")
    assert "egg" not in " ".join(cook.says("add what I need for pancakes")["shopping_list"])
    assert "2 eggs" in cook.says("add the ingredients for cheese omelette to the list")["shopping_list"]


def test_that_means_the_ingredient_just_asked_about(cook):
    assert cook.says("let's make pancakes", "how much milk?", "add that to my list")["shopping_list"] == ["milk"]


def test_a_clash_is_added_with_a_warning(cook):
    turn = cook.says("I'm allergic to nuts", "add pesto and rice to the list")
    assert "Careful with the pesto" in turn["reply"]
    assert len(turn["shopping_list"]) == 2


def test_the_list_goes_to_a_phone(cook):
    cook.says("add two lemons to the list", "send the list to my phone")
    assert cook.kitchen.orders.handover().text == "Fruit and vegetables\n- 2 lemons"


def planned(cook):
    return [cook.kitchen.cookbook.get(recipe_id) for recipe_id in still_planned(cook.kitchen)]


def test_dinners_keep_to_the_budget_and_the_household(shopper):
    turn = shopper.says("I'm allergic to eggs", "Plan three dinners for under $45.")
    assert len(set(turn["offered"])) == 3
    assert all(map(shopper.kitchen.household.allows, planned(shopper)))
    shopper.says("order my shopping list")
    assert 0 < shopper.kitchen.orders.cart().total.amount <= Decimal(45)


def test_a_budget_that_cannot_be_met_changes_nothing(shopper):
    before = shopper.says("plan two dinners")["shopping_list"]
    turn = shopper.says("plan four dinners for under three dollars")
    assert turn["reply"].startswith("I can't fit")
    assert turn["shopping_list"] == before


def test_a_new_plan_replaces_the_last_unless_it_is_for_more(cook):
    first = cook.says("plan two dinners")["offered"]
    assert not set(first) & set(cook.says("plan two different dinners")["offered"])
    assert len(planned(cook)) == 2
    cook.says("plan two more dinners")
    assert len(planned(cook)) == 4


def test_a_budget_with_no_prices_is_not_claimed(cook):
    turn = cook.says("plan four dinners for under forty dollars")
    assert "prices" in turn["reply"]
    assert turn["shopping_list"] == []


def test_suggested_dishes_keep_their_places_while_they_are_shopped_for(cook):
    first, second, _ = cook.says("what's for dinner?")["offered"]
    assert second in cook.hears("add the ingredients for the second one to the list")
    assert first in cook.hears("add the ingredients for the first one to the list")
