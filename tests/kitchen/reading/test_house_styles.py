import pytest

SPICES = (
    "cumin, paprika, turmeric, cinnamon, oregano, mace, allspice, sumac, "
    "cayenne, dill, sage, mint, basil, mustard, cloves and thyme"
)
SPICE_LINES = "; ".join(f"1 tsp {name}" for name in SPICES.replace(" and", ",").split(", "))


@pytest.mark.parametrize(
    ("listed", "method", "doubled"),
    [
        ("2 tbsp honey", "Spread jam on each scone, then drizzle with honey.", None),
        ("6 olives", "For each drink, fill a shaker with ice.\nStrain.\nGarnish with olives.", None),
        ("", "Roll into rounds, add 2 tsp filling and seal.", None),
        ("3 cups water", "Pour in water to a 1 inch depth.", None),
        ("1/4 black pepper", "Add the pepper.", None),
        ("1 lb lamb", "Simmer until it thickens to coat the lamb.", None),
        ("2 tbsp honey", "Add an extra tablespoon or two of honey.", None),
        ("", "To use: Stir 2 tsp of mixture into 1 cup hot water.", None),
        ("", "Lay out 2 long sheets of foil.", None),
        ("1 lb sugar", "For every 8 oz you need 6 oz sugar.", None),
        ("2 cups beans", "Spread 1/2 the rice on a tray with 1/2 of each: corn and peas.", None),
        ("1 tin pears", "Keep back 3 pear slices.", "Keep back 6 pear slices."),
        ("", "Mix the two flours.", None),
        ("", "Take a 12 hole muffin tin.", None),
        ("", "The pot should be at least 2 quarts in size.", None),
        ("", "Pour in 1 ⁄2 cups of milk.", None),
        ("", "Whisk these:\n2 tbsp sugar\n1 tsp salt", "Whisk these. 4 tbsp sugar. 2 tsp salt."),
        ("", "Add 1 carrot and 1 peeled and halved onion.", "Add 2 carrots and 2 peeled and halved onions."),
        ("", "Pour 1 litre (2.1 US pt) of water into a pot.", "Pour 2 l of water into a pot."),
        ("1 bunch kale", "Remove the kale from the water. Serve with kale.", None),
        ("", "Reserve a half cup and press in the rest.", "Reserve 1 cup and press in the rest."),
        ("3 tbsp oil", "Rub the fish with oil. Whisk the dressing ingredients.", None),
        ("1 lime", "Add lime juice and zest.", "Add the juice and zest of 2 limes."),
        ("zest of 1 lime; 1 tsp lime juice", "Add lime zest and juice.", None),
        ("", "Fill two small (about 150ml) buttered ramekins.", "Fill 4 small (about 150ml) buttered ramekins."),
        ("1 lb lamb", "In a wok, brown lamb.", "In a wok, brown 2 lb lamb."),
        ("1 (4 lb) chicken", "Rub the chicken with salt.", "Rub 2 chickens with salt."),
        ("2 slices sliced ham", "Add the ham.", "Add 4 slices ham."),
        ("1 cup extra-virgin olive oil", "Add the oil.", "Add 2 cups olive oil."),
        ("", "Into each of 3 jars put a chilli.", "Into each of 6 jars put a chilli."),
    ],
)
def test_a_doubled_step_takes_only_an_amount_that_is_sure(shown, listed, method, doubled):
    assert shown(listed, method, 2) == (doubled or method.replace("\n", " "))


def test_a_count_is_not_heard_as_a_side(heard):
    assert heard("", "Cut out 2 x 13cm circles.", 2) == "Cut out four thirteen centimetre circles."


def test_a_few_of_the_rest_are_not_the_rest(shown):
    method = "Fold in 1 cup of the nuts. Shape into balls. Press 3 of the remaining nuts on top."
    assert "Press 3 of the remaining nuts on top. I haven't doubled" in shown("2 cups nuts", method, 2)


@pytest.mark.parametrize(
    ("line", "metric"),
    [
        ("1 cup butterscotch chips", "2 cups butterscotch chips"),
        ("1 cup potato flakes", "2 cups potato flakes"),
        ("6 cups (4 oz) spinach", "225 g spinach"),
        ("6 oz bourbon", "350 ml bourbon"),
        ("2 lb (907 g) beef", "1.8 kg beef"),
        ("2 cups beans (1 can)", "2 cans"),
        ("1 lb leeks (about 3)", "about 6"),
        ("1 lb shrimp (16-20)", "16-20"),
        ("A 400g tin of pears", "2 × 400 g tins pears"),
        ("Leeks - 2 pcs. (large)", "4 Leeks"),
        ("a 6 pack of beer", "2 six packs beer"),
        ("2 nos green chillies", "4 green chillies"),
    ],
)
def test_a_doubled_line_is_weighed_only_as_the_food_that_it_is(reading_of, line, metric):
    assert metric in reading_of(line, "Mix.", 2, units="metric").ingredients[0].written


def test_a_list_in_three_goes_has_its_bowl_first_and_its_verb_last(reading_of):
    first, second, third = (step.written for step in reading_of(SPICE_LINES, f"Sift {SPICES} into large bowl.").steps)
    assert first.startswith("Sift 1 tsp cumin") and first.endswith(" into large bowl.")
    assert second.startswith("Add ") and "bowl" not in second + third
    assert third.endswith("1 tsp thyme, and sift.")


def test_too_many_for_their_amounts_are_named(heard):
    assert heard(SPICE_LINES, "Mix the first five ingredients.").endswith(
        "That includes cumin, paprika, turmeric, cinnamon and oregano."
    )


@pytest.mark.parametrize(
    ("method", "spoken"),
    [
        ("Bake 350 for 20 minutes.", "Bake one hundred and eighty degrees Celsius for twenty minutes."),
        ("Hold between 140 and 150F (60 and 65C).", "Hold between sixty and sixty-five degrees Celsius."),
        ("Cut into 1/2-inch cubes.", "Cut into one centimetre cubes."),
        ("Shape on a roller/cup at speed 6/10.", "Shape on a roller or cup at speed six out of ten."),
        ("Cut into 50 g pieces.", "Cut into fifty gram pieces."),
        ("Add 3/q cup water.", "Add a misprinted amount of water."),
    ],
)
def test_shorthand_is_spoken(heard, method, spoken):
    assert heard("", method, units="metric") == spoken


def test_a_group_takes_in_a_food_that_another_group_lists_too(heard):
    listed = "Dough/ 1 cup flour; Dough/ 1 tbsp butter; Topping/ 3 tbsp butter"
    assert "flour and one tablespoon of butter" in heard(listed, "Mix the dough ingredients. Melt the butter.")
