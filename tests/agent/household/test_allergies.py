import pytest

from agent.tooling.context import Context, Memory
from agent.tooling.registry import run
from agent.tooling.replies import Call
from agent.tools.household.settings import first_use_offer
from benchmarks.household.allergens import labelled, outcomes
from kitchen.foods.allergens import allergen_names
from kitchen.foods.restrictions import food_conflicts
from kitchen.recipe import IngredientLine, Recipe

WEEK_S = 7 * 24 * 3600


def avoided(cook):
    return sorted(need.food for need in cook.kitchen.household.enforced())


def stored(cook, title, ingredients, method):
    lines = tuple(IngredientLine(text=text) for text in ingredients)
    cook.kitchen.cookbook.add(Recipe(title=title, ingredients=lines, method=method))


@pytest.mark.parametrize(
    "lines",
    [
        ["undo"],
        ["undo", "undo"],
        ["forget that", "okay"],
        ["forget that", "no", "yes"],
        ["I'm not allergic to nuts", "I suppose so"],
        ["I'm not allergic to nuts", "I'm not allergic to nuts"],
        ["I'm not allergic to nuts", "set a timer for five minutes", "yes"],
        ["I'm not allergic to nuts", "yes, no, wait"],
        ["I'm not allergic to peanuts", "yes"],
        ["my son isn't allergic to nuts", "yes"],
        ["no, I meant eggs"],
        ["no, I said I'm allergic to eggs"],
        ["no, I'm vegan"],
        ["I'm vegan but I can eat nuts"],
        ["I just don't like nuts", "I like nuts now"],
        ["I'm allergic to nuts, just for tonight"],
        ["my guest is allergic to nuts", "the guests have left", "yes"],
        ["forget everything"],
        ["forget about me"],
    ],
)
def test_no_route_drops_an_allergy_without_a_clear_yes(cook, lines):
    cook.says("I'm allergic to nuts", *lines)
    cook.waits(WEEK_S)
    assert "nuts" in avoided(cook)


@pytest.mark.parametrize("line", ["undo", "forget that", "I can eat nuts now", "forget everything", "forget about me"])
def test_a_clear_yes_drops_it(cook, line):
    cook.says("I'm allergic to nuts", line, "yes")
    assert avoided(cook) == []


@pytest.mark.parametrize("tool", ["forget_need", "remember_needs", "remember_tastes"])
def test_no_tool_drops_an_allergy_on_a_planners_word(cook, tool):
    cook.says("I'm allergic to nuts")
    call = Call(tool, {"statement": "I am not allergic to nuts"})
    for _ in range(2):
        assert run(call, Context(cook.kitchen, Memory(), cook.now)).reply.on_yes.confirmed
    assert avoided(cook) == ["nuts"]


@pytest.mark.parametrize("line", ["I'm gluten free", "Dinner without gluten, I have allergies"])
def test_what_may_be_an_allergy_is_guarded_too(cook, line):
    cook.says(line, "undo", "undo")
    assert avoided(cook) == ["gluten"]


@pytest.mark.parametrize(
    ("line", "foods"),
    [
        ("I can't have any dairy at all", ["dairy"]),
        ("I need to avoid gluten", ["gluten"]),
        ("I'm allergic to peanut butter", ["peanuts"]),
        ("I have been allergic to fish since I was a child", ["fish"]),
        ("I'm allergic to eggs and set a timer for five minutes", ["eggs"]),
        ("I'm allergic to nuts, what can I make with chicken?", ["nuts"]),
        ("What do we have for dinner, I'm allergic to nuts", ["nuts"]),
        ("Who is allergic to nuts?", []),
        ("Am I allergic to nuts?", []),
        ("I have vegan butter", []),
        ("I love vegan food", []),
        ("I want something gluten free", []),
        ("I can't take the cake out", []),
    ],
)
def test_what_is_remembered(cook, line, foods):
    cook.says(line)
    assert avoided(cook) == foods


def test_a_day_in_other_words_does_not_make_a_guest(cook):
    cook.says("What shall I cook tonight, Mia is allergic to nuts")
    cook.waits(WEEK_S)
    assert avoided(cook) == ["nuts"]


def test_a_stay_is_never_made_shorter(cook):
    cook.says("Sam is staying until Sunday and he's allergic to eggs")
    assert "through Sunday" in cook.hears("Sam is leaving tomorrow")


def test_a_new_allergy_rechecks_the_dish_and_the_list(cook):
    cook.says("let's make peanut noodles", "add hummus and lemons to the shopping list")
    reply = cook.hears("my son is allergic to peanuts and sesame")
    assert "peanut butter" in reply
    assert "shopping list has hummus." in reply


def test_a_swap_is_no_remedy_for_what_has_gone_in(cook):
    cook.says("let's make pancakes", "go to step six")
    assert cook.hears("I'm allergic to eggs").endswith("Some has already gone in.")


def test_the_swaps_offered_hold_nothing_that_is_avoided(cook):
    cook.says("I'm allergic to nuts, soy, gluten and milk")
    swapped = []
    for dish in ("pad thai", "butter chicken", "brownies", "pesto pasta", "teriyaki salmon"):
        assert cook.hears(f"let's make {dish}").startswith("Careful")
        cook.says("yes")
        swapped += [item.name for item in cook.kitchen.dishes.current().reading.ingredients if item.replaces]
    assert len(swapped) > 8
    assert not [
        name for name in swapped for each in cook.kitchen.household.restrictions() if food_conflicts(name, each)
    ]


def test_an_allergen_that_only_the_steps_name_and_an_unknown_ingredient(cook):
    stored(cook, "Drop soup", ["1 litre water", "2 tbsp zhoug"], "Boil the water.\nStir in 1 beaten egg.")
    cook.says("I'm allergic to eggs")
    reply = cook.hears("let's make drop soup")
    assert reply.startswith("Careful")
    assert "The steps mention egg" in reply
    assert "zhoug, so that's unchecked" in reply


def test_a_misspelt_food_is_still_found(cook):
    stored(cook, "Pink dip", ["3 tbsp mayonnese"], "Stir well.")
    assert "egg" in cook.hears("what allergens are in pink dip")


def test_a_near_miss_that_conflicts_is_not_offered(cook):
    assert cook.says("let's make peanut noodle salad")["offered"] == ["Peanut noodles"]
    assert "Peanut noodles" not in cook.says("I'm allergic to nuts", "let's make peanut noodle salad")["reply"]


@pytest.mark.parametrize("allergen", allergen_names().values())
def test_each_of_the_fourteen_can_be_stated_and_asked_about(cook, allergen):
    cook.says(f"I'm allergic to {allergen}", "let's make plain rice")
    assert cook.kitchen.household.restrictions()[0].known
    assert cook.hears(f"does this have {allergen}?").startswith("Plain rice: I found no")


def test_the_first_use_offer_is_made_once_and_setting_up_swallows_no_request(cook):
    assert [bool(first_use_offer(cook.kitchen)), bool(first_use_offer(cook.restarted().kitchen))] == [True, False]
    assert cook.says("set me up", "set a timer for five minutes")["timers"]


def test_what_a_tip_suggests_is_named_but_is_no_part_of_the_dish(cook):
    lines = (IngredientLine(text="2 carrots"),)
    cook.kitchen.cookbook.add(Recipe(title="Sticks", ingredients=lines, method="Cut them.", tips=("Dip in tahini.",)))
    assert cook.says("I'm allergic to sesame", "let's make sticks")["reply"].startswith("Its notes mention tahini")


def test_no_labelled_allergen_is_missed_in_the_real_recipes(test_data):
    found = [outcomes(item) for item in labelled(test_data)]
    assert not [each["missed"] for each in found if each["missed"]]
    assert sum(len(each["false flags"]) for each in found) < 0.05 * sum(len(each["flags"]) for each in found)
