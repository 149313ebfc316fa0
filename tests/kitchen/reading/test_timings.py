import pytest


def timings(reading):
    return [timing for step in reading.steps for timing in step.timings]


def test_a_range_rings_at_the_short_end_and_says_what_to_do(reading_of):
    (timing,) = timings(reading_of("200 g penne", "Boil the pasta for 8-10 mins until tender, then drain it."))
    assert (timing.seconds, timing.up_to_seconds, timing.label, timing.action) == (480, 600, "pasta", "boil")
    assert (timing.until, timing.then) == ("until tender", "Check that it's tender. Drain it.")


def test_per_side(reading_of):
    (timing,) = timings(reading_of("2 steaks", "Fry the steaks for 3 minutes on each side."))
    assert (timing.seconds, timing.per_side, timing.label) == (180, True, "steaks")


def test_the_packet_gives_no_figure(reading_of):
    (timing,) = timings(reading_of("200 g noodles", "Cook the noodles following the pack instructions."))
    assert (timing.seconds, timing.label) == (None, "noodles")


def test_the_alarm_gives_the_temperature_to_look_for(reading_of):
    (timing,) = timings(reading_of("1 chicken", "Roast the chicken for 1 hour, until it reaches 74°C."))
    assert timing.then == "Check that it reaches seventy-four degrees Celsius."


def test_the_alarm_does_not_give_a_task_meant_for_the_wait(reading_of):
    (timing,) = timings(reading_of("", "Simmer for 20 minutes.\nMeanwhile, lay the table."))
    assert timing.then == ""


@pytest.mark.parametrize(
    ("ingredients", "method", "label"),
    [
        ("1 onion; 1 tbsp oil", "Heat the oil, add the onion and cook for 5 minutes.", "onion"),
        ("1 lime; 4 chicken thighs", "Mix the lime and chicken.\nMarinate for 1 hour.", "chicken"),
        ("2 eggs", "Work in the eggs. Leave to rise for 1 hour.", "dough"),
        ("2 eggs", "Fold in the eggs.\nBake for 40 minutes.", "cake"),
    ],
)
def test_a_timer_is_named_for_its_food(reading_of, ingredients, method, label):
    assert [timing.label for timing in timings(reading_of(ingredients, method, title="Lemon drizzle cake"))] == [label]


@pytest.mark.parametrize(
    "method",
    [
        "It will keep for 3 days.",
        "Freeze for up to 2 weeks.",
        "Baste every 15 minutes.",
        "Uncover for the last 10 minutes.",
        "Make this 2 hours ahead.",
        "A crumb should brown in 30 seconds.",
    ],
)
def test_not_every_time_is_a_wait(reading_of, method):
    assert timings(reading_of("", method)) == []
