import pytest

from kitchen.reading.servings import estimate_servings


@pytest.mark.parametrize(
    ("ingredients", "method", "warning"),
    [
        ("", "Mix well.\nBake at 200C.", "Preheat the oven to two hundred degrees Celsius now."),
        (
            "",
            "Simmer for 45 minutes.\nHeat the oven to gas 6.",
            "You'll need to preheat the oven to gas mark six for step two.",
        ),
        ("50 g butter, softened", "Beat it.", "Take the butter out now to soften."),
        ("2 eggs, at room temperature", "Beat them.", "Take the eggs out now to come to room temperature."),
        ("100 g chickpeas, soaked overnight", "Boil them.", "Soak the chickpeas overnight first."),
        ("100 g beans", "Soak the beans overnight.", "The beans will need to soak overnight."),
        ("", "Mix.\nLeave in the fridge for 4 hours.", "It will need to chill for four hours."),
    ],
)
def test_what_needs_doing_early_is_said_early(reading_of, ingredients, method, warning):
    assert reading_of(ingredients, method).warnings == (warning,)


@pytest.mark.parametrize(
    "method",
    [
        "Preheat the oven to 200C.\nBake.",
        "Chill for 10 minutes, or overnight.",
        "Simmer for 2 hours.",
        "It keeps for 2 days in the fridge.",
    ],
)
def test_there_are_no_needless_warnings(reading_of, method):
    assert reading_of("", method).warnings == ()


def test_preparation_comes_out_of_the_list(reading_of):
    ingredients = (
        "1 onion, sliced; 1 carrot, peeled and cut into sticks; 1 can chopped tomatoes; 1 leek, finely chopped"
    )
    reading = reading_of(ingredients, "Chop the leek. Boil it all.", 2)
    assert reading.preparation == ("Slice two onions.", "Peel and cut two carrots into sticks.")


@pytest.mark.parametrize(("ingredients", "side"), [("1 onion", "rice"), ("1 onion; 200 g basmati rice", "")])
def test_a_side_is_mentioned_only_when_the_list_lacks_it(reading_of, ingredients, side):
    assert reading_of(ingredients, "Fry the onion.\nServe with rice and a little parsley.").side == side


def test_the_estimate_counts_what_overlaps_once(reading_of):
    assert (
        reading_of("", "Simmer for 40 minutes.\nMeanwhile, boil for 10 minutes.\nRest for 8 minutes.").estimated_minutes
        == 50
    )


def test_more_food_is_estimated_to_serve_more(reading_of):
    small, large = (reading_of(f"{grams} g beef; {grams} g rice", "Cook.").recipe for grams in (100, 1500))
    assert estimate_servings(small) <= 2 < 6 <= estimate_servings(large)
