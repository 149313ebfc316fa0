"""A figure that may be for one piece or for the whole dish is neither guessed at nor passed off as scaled."""

from dataclasses import replace

import pytest

from benchmarks.recipes.invariants import breaches
from kitchen.measures.adjusting.scaling import scale_ingredient
from kitchen.recipe import IngredientLine, Recipe


@pytest.mark.parametrize(
    ("ingredients", "method", "named"),
    [
        ("2 cups slaw", "Fill the tortillas with 2 tbsp slaw.", "the 2 tbsp"),
        ("3 tbsp demerara sugar", "Top with 1/2 tsp demerara sugar.", "the 1/2 tsp"),
        ("1 cup blueberries", "Scatter 5 or 6 blueberries on top.", "the 5 or 6 blueberries"),
        ("", "Pour 40 ml custard into the cases.", "the 40 ml"),
        ("8 drumsticks", "Fry 4 pieces, then the other 4.", "the 4 pieces"),
        ("", "The dough should weigh about 950 g.", "the 950 g"),
        ("", "Pat each piece dry and dredge in 1 cup flour.", "the 1 cup"),
        ("1 (2 kg) leg of lamb", "Put a 2 kg leg of lamb in the tin.", "the 2 kg"),
        ("", "Shape into 2 logs.", "the 2 logs"),
        ("", "Take 2 tbsp of the mash in your hands.", "the 2 tbsp"),
        ("", "Blanch the first lot (two red and two green).", "the number two"),
        ("3 eggs", "Keep 2 of the shells.", "the number 2"),
    ],
)
def test_sous_owns_up_to_what_it_leaves_unscaled(shown, ingredients, method, named):
    assert shown(ingredients, method, 2) == f"{method} I haven't doubled {named}."
    assert shown(ingredients, method, "3/4") == f"{method} I haven't scaled {named}."
    assert shown(ingredients, method) == method


def test_an_unscaled_figure_is_not_given_as_the_amount_for_its_step(reading_of):
    (step,) = reading_of("3 tbsp sugar", "Top with 1/2 tsp sugar.", 2).steps
    assert [use.quantity for use in step.uses] == [None]


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("five spice", "Add the soy, five spice and honey."),
        ("2 cups oats", "The ratio is 1 cup oats to 2 cups milk."),
        ("", "Shake it all in a gallon bag."),
        ("", "Scoop 3-tablespoon mounds onto the tray."),
        ("1 tsp salt", "Season with 1/4 tsp salt a side."),
        ("", "Roast until done, so a 2 kg bird needs 2 hours."),
        ("4 tbsp mayonnaise", "To build a burger, spread 1 tbsp mayonnaise on the bun."),
        (
            "8 wraps; 3 cups cheese",
            "Lay out a wrap. Add 1/3 cup cheese. Fill the other wraps. Top with the remaining cheese.",
        ),
        ("2 tbsp oil", "Heat oil in a pan. In a wok heat oil."),
        ("1 cup sugar (3/4 cup for the cake)", "Beat in the sugar."),
        ("12 oz pasta", "Do not rinse the pasta."),
        ("2 kg pork", "Score through the skin, not the pork."),
        ("", "To cook one portion, heat a wok. Stir. Toss. Stir. Shake. Add 3 tbsp soy sauce. Repeat."),
        ("1 egg plus 1 yolk", "Whisk in the egg."),
        ("2 baking dishes", "Put it in the baking dishes."),
    ],
)
def test_what_plainly_stays_needs_no_remark(shown, ingredients, method):
    assert shown(ingredients, method, 2) == method


@pytest.mark.parametrize(
    ("ingredients", "method", "doubled"),
    [
        ("4 boneless, skinless chicken thighs", "Brown the chicken.", "Brown 8 chicken thighs."),
        ("2 fresh leaves lime", "Add the lime leaves.", "Add 4 lime leaves."),
        ("1 pod vanilla", "Split the vanilla pod.", "Split 2 vanilla pods."),
        ("100 g ricotta; nutmeg", "Mix the ricotta and nutmeg.", "Mix 200 g ricotta and the nutmeg."),
        ("", "Stir it into 1 tbsp water.", "Stir it into 2 tbsp water."),
        ("", "Brush 6 x 150ml ramekins.", "Brush 12 x 150ml ramekins."),
        ("200 g beef", "Slice the beef into 50 g pieces.", "Slice 400 g beef into 50 g pieces."),
        ("12 oz beer", "Mix in the beer.", "Mix in 24 oz beer."),
        ("", "Cool, then cut into 12 bars.", "Cool, then cut into 24 bars."),
        ("", "Add a 400g tin of tomatoes.", "Add 2 × 400 g tins of tomatoes."),
        ("", "Add an extra tablespoon of oil.", "Add 2 extra tbsp of oil."),
        (
            "600 ml stock",
            "Add 200 ml stock, then the same again, then the remaining stock.",
            "Add 400 ml stock, then the same again, then the remaining stock.",
        ),
        ("1 cup cream; 1 lemon", "Whisk the cream and lemon peel.", "Whisk 2 cups cream and the lemon peel."),
        ("", "Strain into 4 cups.", "Strain into 8 cups."),
        ("", "Do the same with the other 3 jars.", "Do the same with the other jars."),
        ("", "Spread half of mixture over each pie.", "Spread an equal share of mixture over each pie."),
        (
            "100 g spinach",
            "Divide between 4 bowls and top with 1/4 of the spinach.",
            "Divide between 8 bowls and top with an eighth of the spinach.",
        ),
        (
            "1 cup flour; 1 tsp salt; 1 egg",
            "Mix the first two ingredients.",
            "Mix the first two ingredients. That includes two cups of flour and two teaspoons of salt.",
        ),
    ],
)
def test_doubled_wording(shown, ingredients, method, doubled):
    assert shown(ingredients, method, 2) == doubled


def test_a_count_does_not_run_into_a_size(heard):
    assert heard("", "Cut ten 4cm slices.", 2) == "Cut twenty, four centimetre slices."


def test_a_long_list_is_not_cut_inside_its_dish(heard):
    foods = ["olive oil", "lemon juice", "tarragon", "garlic", "mustard", "sea salt", "black pepper", "honey"]
    said = heard(";".join(f"2 tbsp {food}" for food in foods), f"Put {', '.join(foods)} into a wide, shallow dish.")
    assert "into a wide, shallow dish. Add" in said


def test_the_invariants_notice_a_breach(monkeypatch):
    recipe = Recipe(title="Cake", ingredients=[IngredientLine(text="100 g sugar")], method="Add the sugar. Bake.")
    assert not list(breaches(recipe))
    monkeypatch.setattr(
        "kitchen.reading.ingredients.adapting.scale_ingredient", lambda item, by: scale_ingredient(item, by**3)
    )
    kinds = {kind for kind, _ in breaches(replace(recipe, title="Bun"))}
    assert kinds == {"an amount neither kept nor scaled"}
