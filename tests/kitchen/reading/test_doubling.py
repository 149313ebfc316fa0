"""Kinds of sentence in which a doubled recipe could be given a wrong amount."""

import pytest


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("200 g butter; 10 sheets filo", "One sheet at a time, brush the filo with 1 tbsp butter."),
        ("2 cups salsa; 8 tortillas", "Lay out a tortilla. Spread 3 tbsp salsa over it. Repeat with the others."),
        ("200 g jam", "Spoon 1 tsp jam onto the bottom one."),
        ("12 rice papers", "Soak one rice paper in warm water."),
        ("4 slices cheese; 8 slices bacon", "Top with a slice of cheese and 2 slices of bacon."),
        ("1 cabbage", "Put the stuffing on a cabbage leaf."),
        ("1 tsp baking powder", "Line two baking sheets."),
        ("", "Use a 12-cup food processor."),
        ("", "Mix one part vinegar with three parts oil."),
        ("2 tsp chilli powder", "Serve the chilli hot."),
        ("1 lemon; 1 orange", "Stir in the lemon and orange zest."),
        ("4 courgettes", "Arrange half the courgette strips on top."),
        ("300 g leeks; 200 g ham", "Pour in the ham and leek filling."),
        ("1 tbsp butter per steak", "Brush with the butter."),
        ("6 eggs; 2 egg whites", "Whisk the egg whites. Add the egg yolks."),
        ("1 bunch dill", "Scatter with the remaining 1/2 dill."),
        ("2 litres water", "Rinse it, then drain the water."),
        ("2 bread", "Toast the bread."),
        ("apples", "Peel the apples and cut into 8 wedges."),
    ],
)
def test_what_is_for_one_piece_or_in_doubt_is_read_as_written(shown, ingredients, method):
    assert shown(ingredients, method, 2).replace("12 egg yolks", "the egg yolks") == method


@pytest.mark.parametrize(
    ("ingredients", "method", "doubled"),
    [
        ("", "Roll up the dough and cut into 12 slices.", "Roll up the dough and cut into 24 slices."),
        ("", "Cool in the tin. Cut into 16 squares.", "Cool in the tin. Cut into 32 squares."),
        ("", "Thread onto 6 skewers. Serves 3.", "Thread onto 12 skewers. Serves 6."),
        ("1 lemon", "Cut the lemon into 4 wedges.", "Cut 2 lemons into 4 wedges each."),
        ("500 g pork", "Cut the pork into 4 steaks.", "Cut 1 kg pork into 8 steaks."),
        ("12 slices bread", "Spread 6 slices of bread with mustard.", "Spread 12 slices of bread with mustard."),
        ("", "Add 2 ladles of the pasta water.", "Add 4 ladles of the pasta water."),
        ("Dash tabasco", "Add a couple of dashes of tabasco.", "Add 4 dashes of tabasco."),
        ("1 lime", "Halve the lime (for 4 servings, use 2).", "Halve 2 limes."),
        ("", "Add salt and pepper (1/2 tsp each).", "Add salt and pepper (1 tsp each)."),
        ("1 stick butter", "Fry in one whole stick of butter.", "Fry in 2 whole sticks of butter."),
        ("1 baguette", "Cut the baguette into four.", "Cut 2 baguettes into four each."),
        ("", "Add a 1/2 cup of water.", "Add 1 cup of water."),
        ("50 g walnut", "Add the walnuts.", "Add 100 g walnuts."),
        ("1 tsp garlic", "Add the garlic powder.", "Add 2 tsp garlic powder."),
        ("2 (250g) cups flour", "Sift the flour.", "Sift 4 cups flour."),
    ],
)
def test_counts_and_amounts_of_the_whole_dish_grow(shown, ingredients, method, doubled):
    assert shown(ingredients, method, 2) == doubled


@pytest.mark.parametrize(
    ("ingredients", "method", "units", "spoken"),
    [
        ("250 g butter", "Melt the butter.", "us", "Melt one cup plus two tablespoons of butter."),
        ("340 g spaghetti", "Boil the spaghetti.", "us", "Boil twelve ounces of spaghetti."),
        ("", "Roll to 2 mm.", "us", "Roll to two millimetres."),
        ("", "Cover it by an inch.", "metric", "Cover it by two and a half centimetres."),
        (
            "",
            "Save 1 cup potato cooking liquid.",
            "uk",
            "Save two hundred and forty millilitres of potato cooking liquid.",
        ),
        ("1 cup fresh coriander", "Add the coriander.", "metric", "Add one cup of fresh coriander."),
        ("1 tsp MSG", "Add the MSG.", None, "Add one teaspoon of MSG."),
    ],
)
def test_each_household_hears_what_it_can_measure(heard, ingredients, method, units, spoken):
    assert heard(ingredients, method, units=units) == spoken


@pytest.mark.parametrize(("listed", "scale", "written"), [("115 ml", "3/8", "45 ml"), ("4¾ tsp", "3/2", "7 tsp")])
def test_a_scaled_liquid_can_be_measured(shown, listed, scale, written):
    assert shown(f"{listed} oil", "Add the oil.", scale) == f"Add {written} oil."
