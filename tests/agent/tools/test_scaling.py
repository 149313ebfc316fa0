import pytest

from kitchen.recipe import IngredientLine, Recipe


@pytest.fixture
def baker(cook):
    """Has a batter for two, and a fudge that doesn't say how many it serves."""
    lines = tuple(IngredientLine(text=text) for text in ("100 g flour", "4 eggs", "salt"))
    method = "Sift the flour.\nBeat in the eggs and salt."
    cook.kitchen.cookbook.add(Recipe(title="Batter", ingredients=lines, method=method, servings=2))
    cook.kitchen.cookbook.add(Recipe(title="Fudge", ingredients=lines, method=method))
    cook.says("let's make batter")
    return cook


def flour(cook):
    return cook.kitchen.dishes.current().reading.ingredients[0].quantity.amount


def test_for_four_said_twice_is_the_same_everywhere(baker):
    baker.says("make it for four", "make it for four")
    for line in ("read the ingredients", "go to step one", "how much flour"):
        assert "two hundred grams" in baker.hears(line).lower()


@pytest.mark.parametrize(
    ("line", "grams"),
    [
        ("double it", 200),
        ("halve the recipe", 50),
        ("make one and a half times the recipe", 150),
        ("we're cooking for six", 300),
        ("can you adjust the amounts for 8 people", 400),
        ("I only have two eggs", 50),
        ("I've only got 75 grams of flour", 75),
        ("scale it to six eggs", 150),
        ("I only have five eggs", 100),
        ("I've only got half the eggs", 50),
        ("I only have a quarter of the flour", 25),
    ],
)
def test_saying_it_again_changes_nothing_more(baker, line, grams):
    for _ in range(2):
        assert baker.says(line)["tools"][0]["name"].startswith("scale_")
        assert flour(baker) == grams


def test_it_can_be_undone_or_put_back(baker):
    baker.says("double it", "triple it", "undo")
    assert flour(baker) == 200
    baker.says("back to the original amounts")
    assert flour(baker) == 100


def test_a_dish_can_be_started_for_a_number(cook):
    assert "serve six" in cook.hears("let's make pancakes for six").lower()


def test_servings_are_asked_for_once_and_remembered(baker):
    assert "How many" in baker.says("let's make fudge", "make it for six")["reply"]
    baker.says("three")
    assert flour(baker) == 200
    later = baker.restarted()
    later.says("make it for nine")
    assert flour(later) == 300


@pytest.mark.parametrize("answer", ["yes", "I don't know"])
def test_worked_out_servings_are_called_estimates(baker, answer):
    baker.says("let's make fudge")
    assert "estimate" in baker.hears("how many does it serve")
    assert "estimate" in baker.says("make it for eight", answer)["reply"]


def test_scaling_midway_gives_the_new_amount_and_a_caution(baker):
    reply = baker.says("go to step two", "double it")["reply"]
    assert "eight eggs" in reply
    assert "earlier steps" in reply


@pytest.mark.parametrize("line", ["scale it by 1000", "scale it by zero", "make it for 900", "I only have two bananas"])
def test_what_cannot_be_scaled_changes_nothing(baker, line):
    assert baker.hears(line)
    assert flour(baker) == 100


@pytest.mark.parametrize("line", ["double check the door", "I only have two minutes", "book a table for four"])
def test_other_talk_scales_nothing(baker, line):
    baker.says(line)
    assert flour(baker) == 100


@pytest.mark.parametrize(
    "eggs",
    [
        ("3 egg yolks", "1 whole egg"),
        ("4 egg yolks", "4 egg whites"),
        ("3 large eggs", "1 egg, beaten"),
        ("2 eggs plus 2 yolks",),
        ("3 large eggs + 1 egg yolk, at room temperature",),
    ],
)
def test_every_line_that_needs_an_egg_counts(cook, eggs):
    lines = tuple(IngredientLine(text=text) for text in ("100 g flour", *eggs))
    cook.kitchen.cookbook.add(Recipe(title="Zuppa", ingredients=lines, method="Whisk it all."))
    cook.says("let's make zuppa", "I only have two eggs")
    assert flour(cook) == 50


def test_pieces_are_counted_apart_from_servings(baker):
    assert baker.hears("how many pancakes does this make") == "It doesn't say how many it makes. It serves two."
    assert baker.hears("how many servings does this make") == "It serves two."
    lines = (IngredientLine(text="100 g flour"),)
    baker.kitchen.cookbook.add(Recipe(title="Truffles", ingredients=lines, method="Mix. Shape into 12 balls."))
    baker.says("let's make truffles", "double it")
    assert baker.hears("how many does it serve") == "It makes twenty-four balls, but doesn't say how many that serves."
    assert baker.hears("how many truffles does this make") == "It makes twenty-four balls."
