"""Driving the screen by words, with no browser."""

import json

import pytest

from agent.tooling.replies import Call
from benchmarks.screen.tour import PRICES
from kitchen.shops.importing import Options


@pytest.fixture
def watching(cook):
    cook.kitchen.screen.watched = True
    return cook


def view(cook):
    return cook.kitchen.screen.showing(cook.kitchen.dishes.current()).view


@pytest.mark.parametrize(
    ("said", "shown"),
    [
        ("Show the shopping list.", "list"),
        ("Can you put my grocery list on the screen?", "list"),
        ("Open the cookbook", "cookbook"),
        ("Show me my recipes", "cookbook"),
        ("Go to the conversation", "conversation"),
        ("Show the cart", "shops"),
        ("Open settings", "household"),
        ("I want to import a recipe", "import"),
        ("Show me the whole recipe", "recipe"),
        ("Edit this recipe", "editor"),
    ],
)
def test_each_view_can_be_asked_for_and_closed(watching, said, shown):
    watching.says("let's make pancakes", "go to step two", said)
    assert view(watching) == shown
    assert watching.says("Close that.")["step"] == 2 and view(watching) == "cooking"


def test_the_screen_goes_back_to_the_step_when_the_cook_moves_on(watching):
    watching.says("let's make pancakes", "go to step one", "show the list")
    watching.says("how many eggs?")
    assert view(watching) == "list"
    watching.says("next")
    assert watching.hears("what's on the screen?").startswith("Pancakes, step two of")


def test_moving_about_leaves_a_question_open(watching):
    assert watching.says("let's make carbonara", "go to step two")["reply"].endswith("Want a timer?")
    assert watching.says("scroll down", "yes")["timers"]


def test_numbers_mean_the_latest_cards(watching):
    watching.says("show the cookbook")
    assert watching.hears("Open number 3.") == "Opened Apple crumble."
    assert watching.says("close that", "open number ninety")["reply"] == "The screen shows twenty-four recipes."
    watching.waits(1)
    offered = watching.says("find me a soup")["offered"]
    assert watching.hears("open the second one") == f"Opened {offered[1]}."
    assert watching.hears("open the first one") == f"Opened {offered[0]}."
    watching.waits(1)
    assert watching.says("show the cookbook", "let's make the first one")["recipe"] == "Aglio e olio"


def test_opening_a_recipe_warns_of_an_allergy(watching):
    watching.says("Sam is allergic to nuts")
    assert "Sam is allergic to nuts" in watching.hears("show me the almond macaroons recipe")


def test_with_no_page_open_the_list_is_read_out(cook):
    assert "lemons" in cook.says("add two lemons to the list", "show me the shopping list")["reply"]


def test_muted_it_hears_only_an_addressed_unmute_and_alarms_ring(cook):
    cook.says("let's make pancakes", "set an egg timer for one minute", "stop listening")
    for said, addressed in (("next", False), ("next", True), ("unmute", False), ("", True)):
        assert cook.conversation.interpret(said, addressed).ignored
    assert cook.waits(60) == ["Egg timer is done."]
    cook.conversation.commit(cook.conversation.interpret("Unmute.", addressed=True))
    assert not cook.kitchen.screen.muted


@pytest.mark.parametrize(
    "said", ["close the door", "mute", "stop listening", "delete this recipe", "show me your homework"]
)
def test_other_talk_leaves_the_screen_alone(watching, said):
    watching.says("let's make pancakes", "show the list")
    watching.waits(30)
    assert watching.is_overheard(said) is None


def test_a_yes_removes_the_recipe_that_was_asked_about(watching):
    watching.says("show me the hummus recipe", "delete this recipe")
    watching.kitchen.screen.show(None, recipe_id=watching.kitchen.cookbook.titled("Pancakes")[0])
    assert watching.hears("yes") == "Removed Hummus."


def uploads(cook, slices):
    meal = {"idMeal": "1", "strMeal": "Toast", "strInstructions": "Toast the bread.", "strIngredient1": "bread"}
    toast = json.dumps({"meals": [meal | {"strMeasure1": f"{slices} slices"}]})
    list(
        cook.conversation.perform(Call("import_recipes", {"name": "toast.json", "content": toast.encode()})).sentences()
    )


def toasts(cook):
    cookbook = cook.kitchen.cookbook
    return [cookbook.get(each).ingredients[0].text for each in cookbook.titled("Toast")]


def test_an_import_and_an_update_by_import_can_be_undone_and_redone(watching):
    uploads(watching, 2)
    uploads(watching, 4)
    assert toasts(watching) == ["4 slices bread"]
    for said, left in (("undo", ["2 slices bread"]), ("undo", []), ("redo", ["2 slices bread"])):
        watching.says(said)
        assert toasts(watching) == left
    uploads(watching, 6)  # it doesn't count as edited
    assert toasts(watching) == ["6 slices bread"]


def test_a_removed_recipe_comes_back_whole_after_a_restart(watching):
    cookbook = watching.kitchen.cookbook
    [hummus] = map(cookbook.get, cookbook.titled("Hummus"))
    source = cookbook.source_text(hummus.id)
    watching.says("delete the hummus recipe", "yes")
    assert cookbook.get(hummus.id) is None
    later = watching.restarted()
    later.says("undo")
    assert (cookbook.get(hummus.id), cookbook.source_text(hummus.id)) == (hummus, source)
    assert "Hummus" in later.says("find me something with tahini")["offered"]


def test_rows_and_pages_are_named_by_their_place(watching, tmp_path):
    watching.says("set a timer for an hour", "add milk, lemons and rice to my list", "show the list")
    first, second, _ = watching.kitchen.shopping_list.items()
    assert watching.says("Tick off the second one.", "Remove the last one.")["timers"]
    assert {item.id: item.ticked for item in watching.kitchen.shopping_list.items()} == {
        first.id: False,
        second.id: True,
    }
    (prices := tmp_path / "prices.csv").write_text(PRICES, encoding="utf-8")
    watching.kitchen.shops.import_files([prices], "Corner Shop", Options())
    watching.says("show the shops", "open Corner Shop", "search for butter", "add the first one")
    assert [line.product.name for line in watching.kitchen.orders.cart().lines] == ["Butter"]
    watching.says("show the cookbook")
    assert [watching.hears(said) for said in ("Go to page 2.", "last page")] == ["Page two.", "Page three."]


def test_favourites_are_not_hidden_by_an_old_search(watching):
    watching.says("show me the hummus recipe", "add it to my favourites", "show the cookbook", "search for leeks")
    assert watching.says("show the list", "show my favourites")["reply"] == "Showing one recipe."


@pytest.mark.parametrize("said", ["close the recipe", "go to the top"])
def test_words_meant_for_the_view_leave_the_dish_alone(watching, said):
    assert watching.says("let's make pancakes", "go to step two", "show me the hummus recipe", said)["step"] == 2
