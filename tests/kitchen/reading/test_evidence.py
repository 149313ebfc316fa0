import pytest


@pytest.mark.parametrize(
    ("method", "expected"),
    [
        ("Stir in the cider.", "Stir in 200 ml cider."),
        ("In a jug, mix the stock, herbs and cider.", "In a jug, mix the stock, herbs and 200 ml cider."),
        ("Deglaze the pan with the cider.", "Deglaze the pan with 200 ml cider."),
        ("Soak the figs in the cider.", "Soak the figs in 200 ml cider."),
        ("Start by warming the cider.", "Start by warming 200 ml cider."),
        ("Let it rest while you boil the cider.", "Let it rest while you boil 200 ml cider."),
    ],
)
def test_an_amount_goes_where_an_order_takes_one(shown, method, expected):
    assert shown("200 ml cider", method) == expected


@pytest.mark.parametrize(
    "method",
    [
        "Chill as it says on the cider.",
        "A jug with the cider stands on the table.",
        "There are two ways you can warm the cider.",
        "Do not boil the cider.",
        "Top each with a drink, here we've chosen ale and cider.",
        "Cook them in the juices from the cider.",
        "Make it up to the mark with the cider.",
        "Serve hot, which is best with the cider.",
    ],
)
def test_anywhere_else_the_step_is_read_as_written(shown, method):
    assert shown("200 ml cider", method) == method


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("Handful mint; 1 tsp mint", "Stir in the mint."),
        ("3 red chillies; 2 dried red chillies", "Grind the dried and fresh chillies. Top with the sliced chilli."),
        ("2 trout", "Fry the fish fillets."),
        ("1 tail monkfish", "Add the monkfish."),
        ("1 canned tomatoes", "Add the tomatoes."),
        ("1 leek", "Fry a third of the leeks. Top with the rest of the leeks."),
        ("12 wings", "Fry 3 wings at one time."),
        ("2 sweetcorn", "Add the corn."),
        ("", "Put half of biscuits on top."),
    ],
)
def test_no_amount_without_one_line_that_counts_the_same_thing(shown, ingredients, method):
    assert shown(ingredients, method, 2) == method


@pytest.mark.parametrize(
    ("method", "doubled"),
    [
        ("Grease six deep tart or muffin tins.", "Grease 12 deep tart or muffin tins."),
        ("Put some mash on each of 4 plates.", "Put some mash on each of 8 plates."),
        ("To serve 4: boil 200 g rice.", "To serve 8: boil 400 g rice."),
        ("Stir in 3 split cardamom pods.", "Stir in 6 split cardamom pods."),
    ],
)
def test_a_count_of_the_whole_dish_grows(shown, method, doubled):
    assert shown("3 cardamom pods", method, 2) == doubled


@pytest.mark.parametrize(
    "method",
    [
        "Roll the dough to 30 x 20cm. Cut into six 10cm squares.",
        "Cut the dough in half and shape into 2 loaves.",
        "Line two 12-hole tins.",
        "Cook 2 servings of couscous.",
        "Mix the rest with the 150ml carton.",
    ],
)
def test_a_count_that_cannot_simply_grow_is_owned_up_to(shown, method):
    assert shown("", method, 2).startswith(f"{method} I haven't doubled")


@pytest.mark.parametrize(
    ("ingredients", "method", "doubled"),
    [
        ("100 ml cold milk", "Add the warm milk.", "Add 200 ml warm milk."),
        ("6 egg whites", "Fold in 1/3 egg whites.", "Fold in 4 egg whites."),
        ("2 tbsp soy sauce", "Add the dark soy sauce.", "Add 4 tbsp dark soy sauce."),
        ("300 g minced lamb", "Fry the mince. Stir the lamb.", "Fry 600 g mince. Stir the lamb."),
        ("1 cucumber", "Halve the cucumber(s).", "Halve 2 cucumbers."),
        ("4 duck legs", "Repeat with the remaining duck.", "Repeat with the remaining duck."),
    ],
)
def test_the_step_keeps_its_own_words_and_sense(shown, ingredients, method, doubled):
    assert shown(ingredients, method, 2) == doubled


def test_a_potful_is_in_quarts_for_an_american(shown):
    assert shown("", "Add 2 litres of water.", 2, units="us") == "Add 4¼ quarts of water."


def test_an_american_can_is_in_fluid_ounces(heard):
    said = heard("400 ml can coconut milk", "Add the coconut milk.", 2, units="us")
    assert said == "Add two fourteen fluid ounce cans of coconut milk."


@pytest.mark.parametrize("setting", ["th. 6/180°", "180° (th. 6)", "180°C (thermostat 6)", "thermostat 6"])
def test_a_french_thermostat_is_converted(heard, setting):
    said = heard("", f"Heat the oven to {setting}.", units="us")
    assert said == "Heat the oven to three hundred and fifty degrees Fahrenheit."
