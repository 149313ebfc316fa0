import pytest

from kitchen.foods.advice import times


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
