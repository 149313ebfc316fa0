import pytest


def titles(cook):
    return cook.says("what's the meal plan?")["offered"]


def dishes_on_the_list(cook):
    return {dish for item in cook.kitchen.shopping_list.to_buy() for dish in item.dishes}


@pytest.mark.parametrize("words", ["swap the second one", "I don't fancy the second one", "change day two"])
def test_a_swap_keeps_the_other_dinners_in_their_places(cook, words):
    first, second, third = cook.says("plan three dinners")["offered"]
    after = cook.says(words)["offered"]
    assert (after[0], after[2]) == (first, third)
    assert after[1] != second
    assert titles(cook) == after
    assert dishes_on_the_list(cook) == set(after)


def test_a_dinner_that_was_swapped_out_does_not_come_back(cook):
    seen = {cook.says("plan two dinners")["offered"][0]}
    for _ in range(3):
        seen.add(cook.says("swap the first one")["offered"][0])
    assert len(seen) == 4


def test_a_swap_keeps_to_the_budget(shopper):
    shopper.says("plan two dinners for under twenty-five dollars")
    assert "instead of" in shopper.hears("swap the last one")
    pricer, items = shopper.kitchen.shops.pricer(), shopper.kitchen.shopping_list.to_buy()
    assert 0 < pricer.cost([amount for item in items for amount in item.amounts]).till.amount <= 25


def test_a_swap_that_fails_or_is_undone_changes_nothing(cook):
    planned = cook.says("plan two vegan dinners")
    assert "no other dinner" in cook.hears("swap the first one for something with beef")
    assert titles(cook) == planned["offered"]
    undone = cook.says("swap the first one", "undo")
    assert sorted(undone["shopping_list"]) == sorted(planned["shopping_list"])
    assert titles(cook) == planned["offered"]


def test_a_plan_can_be_asked_about_lengthened_and_cancelled(cook):
    cook.says("add soap to the list")
    planned = cook.says("plan two dinners")["offered"]
    assert cook.hears("what's for dinner on day two?") == f"{planned[1]}."
    cook.says("add another dinner")
    assert len(titles(cook)) == 3
    assert cook.says("cancel the meal plan")["shopping_list"] == ["soap"]


def test_two_dishes_are_shopped_for_at_once_but_a_title_is_not_split(cook):
    cook.says("add the ingredients for pancakes and brownies to the list")
    cook.says("add the ingredients for leek and potato soup to the list")
    assert dishes_on_the_list(cook) == {"Pancakes", "Brownies", "Leek and potato soup"}


def test_a_plan_costs_what_its_list_does(shopper):
    total = shopper.hears("plan two dinners for under thirty dollars").split(", for ")[1].split(".")[0]
    assert f"It comes to {total} at" in shopper.hears("how much is the plan?")
