import pytest

from kitchen.foods.advice import times
from kitchen.recipe import IngredientLine, Recipe


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("How long do I roast a 2 kg chicken?", "About one hour fifty minutes"),
        ("How long does a 12 pound turkey take?", "About three hours fifteen minutes"),
        ("How long to cook 2 kg of chicken wings?", "thirty-five to forty-five minutes"),
        ("How long for chicken thighs in the air fryer?", "Air fry them"),
        ("How long do I cook beans in a pressure cooker?", "I don't know"),
        ("How long do poached eggs take?", "Poach an egg"),
        ("My chicken is at 60 degrees, is it done?", "Not yet."),
        ("I left the butter out overnight.", "That's fine"),
        ("I left the butter chicken out overnight, can I eat it?", "Throw away"),
        ("I left the bread sauce out overnight, is it safe?", "Throw away"),
        ("How do I store garlic oil?", "in the fridge for four days"),
        ("Can I reheat rice?", "within an hour"),
        ("My son is choking!", "call emergency services"),
        ("What's the difference between simmer and boil?", "At a boil"),
        ("Which has more calories, butter or olive oil?", "olive oil has about eight hundred and eighty"),
    ],
)
def test_everyday_questions(cook, question, answer):
    assert answer in cook.hears(question)


@pytest.mark.parametrize(
    ("reading", "scale", "verdict"),
    [
        ("75", None, "Yes, if that's 75 Celsius"),
        ("73.9", None, "Not yet."),
        ("90 degrees", "fahrenheit", "Not yet."),
        ("90 f", None, "Not yet."),
        ("150", "celsius", "Not yet."),
        ("165", None, "Yes, if that's 165 Fahrenheit"),
        ("350", "fahrenheit", "Poultry is safe at"),
    ],
)
def test_a_thermometer_reading_gets_no_false_all_clear(reading, scale, verdict):
    assert times.safe_temperature("chicken", scale, reading).startswith(verdict)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how long to defrost a chicken breast", "In the fridge, allow overnight"),
        ("I've splashed hot oil on my arm", "cool running water"),
        ("I haven't got a rolling pin", "bottle"),
        ("what's a ramekin", "ovenproof dish"),
    ],
)
def test_everyday_mishaps_and_kit(cook, line, answer):
    assert answer in cook.hears(line)


def cooking(cook, title, ingredients, *method):
    lines = tuple(IngredientLine(text=line) for line in ingredients)
    cook.kitchen.cookbook.add(Recipe(title=title, ingredients=lines, method="\n".join(method)))
    cook.says(f"let's make {title}", "go to step 1")
    return cook


def test_where_the_recipe_gives_no_sign_of_doneness_the_usual_one_is_told(cook):
    cooking(cook, "Midweek cod", ["2 cod fillets"], "Bake the cod for 12 minutes.", "Serve hot.")
    reply = cook.hears("how do I know the cod is done")
    assert reply.startswith("As a rule") and "flakes" in reply and "twelve minutes" in reply


def test_the_recipes_own_remedy_comes_first(cook):
    cooking(cook, "Slow beans", ["1 cup dried beans"], "Bake for 3 hours. If they get dry, add some cider.", "Serve.")
    assert "cider" in cook.hears("they look a bit dry")


def test_tinned_beans_replace_dried_ones_at_their_swollen_volume(cook):
    cooking(cook, "Slow beans", ["2 cups dried navy beans"], "Soak the beans overnight.", "Boil for 1 hour.")
    assert "five cups of tinned beans" in cook.hears("can I use tinned beans")
