import pytest

from kitchen.finding.asking import read_request
from kitchen.finding.query import Query
from kitchen.finding.suggesting import minutes_of, suggest
from kitchen.foods.restrictions import conflicts, restriction_for
from tests.finding.test_finding import PRICES, recipe, recipes, titles


def tools(turn):
    return [call["name"] for call in turn["tools"]]


def stock(cook, tmp_path):
    (tmp_path / "shop.csv").write_text(PRICES, encoding="utf-8")
    cook.kitchen.shops.import_files([tmp_path / "shop.csv"], "Corner")


def test_requests_as_people_put_them(cook):
    for said in (
        "Tacos.",
        "Baking.",
        "Chicken, but not a curry.",
        "Um, I was thinking maybe fish tonight?",
        "What should I serve with roast chicken?",
        "I want to bake a cake for my daughter's birthday.",
        "What are we having tonight?",
        "I've got some eggs that need eating.",
        "What's good with lamb chops?",
        "Name an Italian dish.",
        "Healthy snacks for kids.",
        "I'm starving, what's fast?",
    ):
        turn = cook.restarted().says(said)
        assert (tools(turn), bool(turn["offered"])) == (["find_recipe"], True), said


def test_the_next_meal_can_be_sought_while_cooking(cook):
    cook.says("Let's make pancakes.")
    for said in ("A low-carb dinner.", "Can you recommend a soup?", "Dairy free breakfast."):
        assert tools(cook.says("Next.", said)) == ["find_recipe"], said


@pytest.mark.parametrize(
    ("said", "query"),
    [
        ("something with leaks and flower", Query(using=("leek", "flour"))),
        ("let's cook something with lentils", Query(using=("lentils",))),
        ("a dessert that doesn't need an oven", Query(course="dessert", no_oven=True)),
        ("a cake without baking powder", Query(words="cake", avoiding=(restriction_for("baking powder"),))),
        ("we had pasta yesterday, so something different", Query(avoiding=(restriction_for("pasta"),))),
        ("something with Stan", Query(using=("stan",))),
        ("a savoury pie", Query(words="pie", course="main")),
        ("a spag bol recipe", Query(words="spaghetti bolognese")),
    ],
)
def test_what_is_read(said, query):
    assert read_request(said) == query


def test_talk_about_meals_is_not_overheard_as_a_search(cook):
    cook.says("Let's make pancakes.", "Next.")
    for said in ("Dinner in ten minutes, kids.", "Lunch with Sarah tomorrow.", "Tacos."):
        assert cook.conversation.interpret(said, addressed=False).ignored, said


def test_a_kind_of_dish_is_not_answered_with_one_that_conflicts(cook):
    cook.kitchen.cookbook.add(recipe("Bread", "500 g flour", "7 g yeast"))
    turn = cook.says("I'm allergic to gluten.", "Show me bread recipes.")
    assert turn["reply"].startswith("I have nothing like that which is free of gluten.")


def test_no_oven(cook):
    found = recipes(cook, cook.says("A no-bake dessert."))
    assert found
    assert not [each.title for each in found if "oven" in each.method.lower()]


def test_what_was_named_is_used_and_oil_and_pepper_are_not_missed(cook):
    add = cook.kitchen.cookbook.add
    add(recipe("Bare swede", "1 swede"))
    add(recipe("Swede mash", "1 swede", "2 turnips", "1 tbsp olive oil", "black pepper", "1 leek"))
    add(recipe("Root pot", "1 swede", "2 turnips", "1 tsp thyme", "500 g carrots", "1 onion", "1 tsp cumin"))
    assert cook.hears("What can I make with a swede and turnips?") == (
        "For Swede mash you need leek. For Root pot, carrots and three more. Which one?"
    )


def test_a_cake_is_no_fish_cake_even_when_the_cakes_are_ruled_out(cook):
    cook.kitchen.cookbook.add(recipe("Sardine cakes", "200 g sardines", "2 potatoes", "1 onion", "1 lemon"))
    assert "Sardine cakes" not in cook.says("Baking.")["offered"]
    assert titles(cook.kitchen, Query(words="cake", avoiding=(restriction_for("gluten"),))) == []
    assert titles(cook.kitchen, Query(words="sardine cakes")) == ["Sardine cakes"]


def test_what_the_household_avoids_leads_to_the_nearest_that_fits(cook):
    turn = cook.says("I'm vegan.", "Something with chicken.")
    assert turn["reply"].startswith("I have nothing like that which is vegan. How about")
    assert not [each for each in recipes(cook, turn) if conflicts(each, restriction_for("vegan"))]


def test_a_missed_limit_is_told_and_the_dish_waits_for_a_yes(cook, tmp_path):
    stock(cook, tmp_path)
    for said, told in (("Dinner under $2.", "six dollars"), ("Find a risotto in five minutes.", "minutes")):
        turn = cook.says(said)
        assert (turn["offered"], told in turn["reply"]) == ([], True)
        assert len(cook.says("Yes.")["offered"]) == 1


def test_a_total_that_leaves_much_out_fits_no_budget(cook, tmp_path):
    stock(cook, tmp_path)
    extras = "1 tsp capers", "1 tsp miso", "1 tsp tahini"
    cook.kitchen.cookbook.add(recipe("Odd goulash", "500 g spaghetti", *extras))
    cook.kitchen.cookbook.add(recipe("Plain goulash", "500 g spaghetti", extras[0]))
    assert [each.recipe.title for each in suggest(cook.kitchen, read_request("goulash under $5"))] == ["Plain goulash"]


def test_going_over_the_suggestions(cook):
    first = cook.says("Suggest a dinner.")
    quickest = min(recipes(cook, first), key=minutes_of)
    assert cook.says("Which is quickest?")["offered"] == [quickest.title]
    assert "steps" in cook.hears("Is it hard?")
    assert "chilli" in cook.hears("Is it spicy?")
    assert cook.says("What were the options?")["offered"] == first["offered"]
    assert cook.says("Something else.", "Go back to the first ones.")["offered"] == first["offered"]
    assert cook.hears("Do I have everything for the second one?").startswith(f"For {first['offered'][1]} you")


def test_which_is_cheapest_names_what_it_cannot_price(cook, tmp_path):
    stock(cook, tmp_path)
    for title, line in (("Egg goulash", "6 eggs"), ("Rice goulash", "500 g rice"), ("Beef goulash", "1 kg beef")):
        cook.kitchen.cookbook.add(recipe(title, line))
    reply = cook.says("Find a goulash recipe.", "Which one is cheapest?")["reply"]
    assert reply == "Rice goulash, two dollars. I can't price Beef goulash. Shall we make it?"


def test_surprises_come_one_at_a_time(cook):
    offered = [cook.says(said)["offered"] for said in ("Surprise me.", "No.", "Another one.")]
    assert len({title for (title,) in offered}) == 3


def test_what_has_been_cooked_is_not_new(cook):
    cook.says("Let's make pancakes.")
    for _ in cook.kitchen.dishes.current().reading.steps:
        cook.says("Next.")
    cook.says("Next.")
    assert titles(cook.kitchen, read_request("pancakes")) == ["Pancakes"]
    assert titles(cook.kitchen, read_request("pancakes that I haven't made before")) == []
