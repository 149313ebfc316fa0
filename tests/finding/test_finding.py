import pytest

from kitchen.cookbook.cookbook import Cookbook
from kitchen.finding import finder
from kitchen.finding.query import Query
from kitchen.finding.suggesting import minutes_of, suggest, typed_search
from kitchen.foods.restrictions import conflicts, restriction_for
from kitchen.recipe import IngredientLine, Recipe
from kitchen.store.database import Store

PRICES = """name,price
Spaghetti 500 g,$1.00
Olive Oil 500 ml,$4.00
Garlic 3 ct,$1.00
Long Grain Rice 1 kg,$2.00
Eggs 12 ct,$3.00
Butter 250 g,$3.00
Cheddar Cheese 200 g,$2.50
"""


def recipe(title, *lines, method="Cook for 5 minutes.", **facts):
    return Recipe(title=title, ingredients=tuple(IngredientLine(text=line) for line in lines), method=method, **facts)


def recipes(cook, turn):
    cookbook = cook.kitchen.cookbook
    return [cookbook.get(cookbook.titled(title)[0]) for title in turn["offered"]]


def titles(kitchen, query):
    return [result.recipe.title for result in suggest(kitchen, query)]


def test_from_a_search_to_the_stove(cook):
    first = cook.says("Something Italian and quick.")
    assert [(each.cuisine, each.minutes <= 30) for each in recipes(cook, first)] == [("Italian", True)] * 3
    picked = cook.says("The second one.")
    assert (picked["offered"], picked["recipe"]) == (first["offered"][1:2], None)
    assert cook.says("No, the first one.")["offered"] == first["offered"][:1]
    assert cook.hears("What's in it?").startswith(f"In {first['offered'][0]}:")
    assert "minutes" in cook.hears("How long does it take?")
    assert cook.says("Let's make that.")["recipe"] == first["offered"][0]


def test_something_else_never_repeats_and_comes_to_an_end(cook):
    seen = cook.says("Suggest a soup.")["offered"]
    while more := cook.says("Something else.")["offered"]:
        seen += more
    assert len(seen) == len(set(seen)) == 6


def test_that_among_three_is_asked_about(cook):
    offered = cook.says("Suggest a dessert.")["offered"]
    assert cook.hears("Let's make that.").startswith("Which one")
    assert cook.says("The last one.")["recipe"] == offered[2]


def test_fewest_missing_first_and_named(cook):
    results = suggest(cook.kitchen, Query(having=("eggs", "cheese", "butter")))
    assert [len(each.missing) for each in results] == sorted(len(each.missing) for each in results)
    reply = cook.hears("What can I make with eggs, cheese and butter?")
    assert reply.startswith("For Cheese omelette you need only black pepper.")


def test_the_pantry_is_what_there_is(cook):
    assert cook.hears("What can I make?").startswith("I don't know what you have yet.")
    cook.says("I have spaghetti, garlic and olive oil.")
    assert cook.says("What can I make?")["offered"][0] == "Aglio e olio"
    needed = cook.hears("What do I need for aglio e olio?")
    assert "parsley" in needed
    assert "garlic" not in needed


def test_refinements_keep_what_went_before(cook):
    before = recipes(cook, cook.says("A vegetarian dinner."))
    without = recipes(cook, cook.says("Without onions."))
    quicker = recipes(cook, cook.says("Something quicker."))
    assert before and without and quicker
    for each in without + quicker:
        assert not conflicts(each, restriction_for("vegetarian")) + conflicts(each, restriction_for("onion"))
    assert max(map(minutes_of, quicker)) < min(map(minutes_of, without))


def test_allergies_in_a_search_are_read_back_remembered_and_not_lightly_undone(cook):
    turn = cook.says("Dinner without gluten and nuts, I have allergies.")
    assert turn["reply"].startswith("Noted: you're allergic to gluten and nuts.")
    assert "safe" not in turn["reply"]
    cook.says("Undo.")
    later = cook.restarted()
    found = recipes(later, later.says("Suggest a dessert.")) + recipes(cook, turn)
    assert len(found) > 3
    assert not [each for each in found for word in ("gluten", "nuts") if conflicts(each, restriction_for(word))]


def test_leaving_a_food_out_is_no_allergy(cook):
    cook.says(
        "Dinner without nuts.", "Suggest something for someone with an egg allergy.", "I need a gluten-free dessert."
    )
    assert cook.kitchen.household.needs() == []


def test_only_what_is_said_of_a_person_is_remembered(cook):
    cook.says("Suggest a vegan dinner, my son is allergic to nuts.")
    assert [(need.person, need.food) for need in cook.kitchen.household.needs()] == [("your son", "nuts")]


@pytest.mark.parametrize(
    "lines",
    [
        ["Suggest a gluten and egg free dinner, I have allergies."],
        ["I have allergies, suggest a dinner without gluten or eggs."],
        ["I have allergies, what's for dinner?", "Gluten and eggs."],
    ],
)
def test_allergies_are_to_what_was_left_out_or_else_asked_for(cook, lines):
    cook.says(*lines)
    needs = cook.kitchen.household.needs()
    assert {(need.kind, *need.restriction.avoids) for need in needs} == {("allergy", "gluten"), ("allergy", "egg")}


def test_an_allergy_beside_a_chosen_dish_is_no_search(cook):
    turn = cook.says("I'm allergic to nuts, let's make pesto pasta.")
    assert (turn["recipe"], "pine nuts" in turn["reply"]) == ("Pesto pasta", True)


def test_a_conflicting_dish_by_name_is_warned_of_and_not_offered(cook):
    turn = cook.says("I'm allergic to eggs.", "Find me a recipe for carbonara.")
    assert (turn["offered"], turn["reply"].startswith("Careful")) == ([], True)


def test_labels_are_distrusted_and_the_unchecked_is_named(cook):
    cookbook = cook.kitchen.cookbook
    cookbook.add(recipe("Vegan goulash", "1 onion", "500 ml beef stock", tags=("vegan",)))
    cookbook.add(recipe("Quick goulash", "1 onion", method="Fry the onion. Stir in an egg."))
    cookbook.add(recipe("Odd goulash", "1 onion", "1 tsp zorblat"))
    turn = cook.says("Find a vegan goulash recipe.")
    assert turn["offered"] == ["Odd goulash"]
    assert "couldn't check zorblat" in turn["reply"]


def test_dislikes_come_last(cook):
    assert "Thai green curry" in cook.says("Find me a curry.")["offered"]
    assert cook.says("I hate chickpeas.", "Find me a curry.")["offered"][-1] == "Chickpea curry"


@pytest.mark.parametrize(
    "request_", ["Find a recipe for unicorn stew.", "Find me a prawn curry.", "A Polish dessert, please."]
)
def test_no_good_match_is_said(cook, request_):
    turn = cook.says(request_)
    assert (turn["offered"], turn["reply"].startswith("I found nothing")) == ([], True)


@pytest.mark.parametrize(
    "talk", ["Suggest a good film.", "I want something to read.", "Dinner is ready.", "We had a lovely Italian dinner."]
)
def test_other_talk_is_no_search(cook, talk):
    assert cook.says(talk)["offered"] == []


def test_while_cooking_it_means_the_dish_on_the_stove(cook):
    turn = cook.says("Suggest a dessert.", "Let's make pancakes.", "What's in it?")
    assert [call["name"] for call in turn["tools"]] == ["list_ingredients"]
    assert cook.says("What do I do with the eggs?")["offered"] == []


def test_a_budget_is_met_only_by_what_is_priced(cook, tmp_path):
    assert "prices" in cook.hears("What's for dinner under twenty dollars?")
    (tmp_path / "shop.csv").write_text(PRICES, encoding="utf-8")
    cook.kitchen.shops.import_files([tmp_path / "shop.csv"], "Corner")
    turn = cook.says("What's for dinner under $7?")
    assert turn["offered"] == ["Aglio e olio"]
    assert "six dollars, not counting" in turn["reply"]
    assert "six dollars" in cook.hears("What would this cost?")
    assert cook.says("What's the cheapest dinner?")["offered"][0] == "Aglio e olio"
    assert "budget" in cook.hears("Dinner for less than five dollars.")
    assert cook.says("A gluten-free dinner under seven dollars.")["offered"] == []
    assert cook.says("A chicken recipe under a hundred dollars.")["offered"] == []
    cook.kitchen.preferences.change(servings=12)
    assert cook.says("What's for dinner under $6.50?")["offered"] == []
    assert cook.hears("Lunch for less than 1000 dinars.") == "I have no prices in dinars."


def test_the_index_follows_another_process(cook):
    kitchen, query = cook.kitchen, Query(words="goulash", avoiding=(restriction_for("nuts"),))
    assert titles(kitchen, query) == []
    other = Cookbook(Store(kitchen.store.path))
    recipe_id = other.add(recipe("Goulash", "1 onion")).id
    assert titles(kitchen, query) == ["Goulash"]
    other.edit(recipe("Goulash", "1 onion", "50 g walnuts", id=recipe_id))
    assert titles(kitchen, query) == []
    other.remove(recipe_id)
    assert titles(kitchen, Query(words="goulash")) == []


def test_indexing_that_is_rolled_back_is_done_again(cook):
    kitchen, query = cook.kitchen, Query(words="goulash")
    kitchen.cookbook.add(recipe("Goulash", "1 onion"))
    with kitchen.store.transaction(keep=False):
        kitchen.finder.shelf()
    assert titles(kitchen, query) == ["Goulash"]


def test_a_stale_index_lets_no_allergen_through(cook, monkeypatch):
    kitchen = cook.kitchen
    recipe_id = kitchen.cookbook.add(recipe("Goulash", "1 onion")).id
    kitchen.finder.refresh()
    kitchen.cookbook.edit(recipe("Goulash", "1 onion", "50 g walnuts", id=recipe_id))
    monkeypatch.setattr(kitchen.finder, "outdated", list)
    assert titles(kitchen, Query(words="goulash")) == ["Goulash"]
    assert titles(kitchen, Query(words="goulash", avoiding=(restriction_for("nuts"),))) == []


def test_new_food_tables_are_caught_up_with_in_the_background(cook, monkeypatch):
    kitchen = cook.kitchen
    monkeypatch.setattr(finder, "index_version", lambda: "newer")
    monkeypatch.setattr(finder, "MOST_WHILE_WAITING", 5)
    assert len(kitchen.finder.outdated()) == len(kitchen.cookbook.titles())
    assert titles(kitchen, Query(words="pancakes")) == ["Pancakes"]
    kitchen.finder._worker.join()
    assert kitchen.finder.outdated() == []


@pytest.mark.parametrize("typed", ["Ten minute French stew", 'stew" OR *', "tenn minute french stew"])
def test_a_title_that_reads_as_a_request_is_still_found(cook, typed):
    cook.kitchen.cookbook.add(recipe("Ten minute French stew", "1 onion", minutes=40))
    assert "Ten minute French stew" in [each.title for each in typed_search(cook.kitchen, typed)]
