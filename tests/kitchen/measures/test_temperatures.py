import pytest

from kitchen.measures.heat.ovens import reading_for, say_temperature
from kitchen.measures.heat.temperatures import find_temperatures


@pytest.mark.parametrize(
    "written",
    ["220C/200C fan/gas 7", "220°C/fan200°C/Gas Mark 7", "425°F (220°C)", "220C (200C fan)", "gas mark 7",
     "425 degrees F", "220C/425F/Gas 7 (200C fan)", "220C/200C/gas 7", "425", "220º", "four twenty five",
     "200C fan", "220 ℃"],
)  # fmt: skip
def test_an_oven_setting_is_one_temperature_for_each_household(written):
    text = f"Heat the oven to {written} and wait."
    [found] = find_temperatures(text)
    assert text[found.start : found.end] == written
    assert say_temperature(found) == "two hundred and twenty degrees Celsius"
    assert say_temperature(found, oven="fan") == "two hundred degrees Celsius fan"
    assert say_temperature(found, "fahrenheit") == "four hundred and twenty-five degrees Fahrenheit"
    assert say_temperature(found, oven="gas") == "gas mark seven"


@pytest.mark.parametrize(
    ("text", "celsius"),
    [
        ("Roast in the oven until a thermometer reads 165F.", 74),
        ("Heat the oil to 350°F.", 177),
        ("Heat the oil in a Dutch oven to 375°F.", 191),
        ("Boil the syrup to 240F.", 116),
        ("Bake until it is 200F inside.", 93),
        ("Keep it at -18°C.", -18),
    ],
)
@pytest.mark.parametrize("oven", ["fan", "gas"])
def test_meat_oil_and_sugar_convert_exactly(text, celsius, oven):
    [found] = find_temperatures(text)
    reading = reading_for(found, "celsius", oven)
    assert (reading.degrees, reading.scale, reading.fan) == (celsius, "celsius", False)


def test_a_scale_that_could_be_either_is_not_guessed():
    [found] = find_temperatures("Set the oven to 250 degrees.")
    assert say_temperature(found, "fahrenheit", "fan") == "two hundred and fifty degrees"


def test_a_range_keeps_both_ends():
    [found] = find_temperatures("Bake at 180-200C.")
    assert say_temperature(found, oven="gas") == "gas mark four to six"


@pytest.mark.parametrize(
    "text", ["Add 2 c flour.", "Rotate the tray 180 degrees.", "Cut at a 45 degree angle.", "Bake 120 biscuits."]
)
def test_other_figures_are_no_temperature(text):
    assert find_temperatures(text) == []
