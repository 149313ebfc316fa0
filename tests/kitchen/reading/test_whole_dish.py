"""A figure grows only on evidence that it is for the whole dish."""

import pytest


@pytest.mark.parametrize(
    ("ingredients", "method", "named"),
    [
        ("2 cups grated cheese", "Stir in 1 cup cheese. Top the peppers with 1 tbsp cheese.", "the 1 tbsp"),
        ("", "Measure 2 tbsp (40 g or so) of dough.", "the 2 tbsp"),
        ("1 cup jam", "Make a dent. Add 1/2 tsp jam.", "the 1/2 tsp"),
        ("12 sheets filo", "Get 2 sheets of filo.", "the 2 sheets"),
        ("6 tbsp pesto; 6 rolls", "Add 1 tbsp pesto.", "the 1 tbsp"),
        ("4 slices ham; 2 slices cheese", "Top with 2 slices ham and 1 slice cheese.", "the 2 slices or the 1 slice"),
        ("", "Cut 15 triangles.", "the 15 triangles"),
        ("", "Top with half a banana.", "the half banana"),
        ("", "Boil 3 bagels for 1 minute.", "the 3 bagels"),
        ("", "Brown them, then the other 12.", "the number 12"),
        ("", "Brush the top with 2 T. syrup.", "the 2 tbsp"),
    ],
)
def test_without_evidence_a_figure_is_owned_up_to(shown, ingredients, method, named):
    assert shown(ingredients, method, 2).endswith(f"{method.rpartition('. ')[2]} I haven't doubled {named}.")


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("8 eggs; 4 tbsp milk; 4 tsp butter", "Beat 2 eggs with 1 tbsp milk. Melt 1 tsp butter."),
        ("8 cloves garlic; 4 tsp dill seed", "Add 2 cloves garlic and 1 tsp dill seed to the jars."),
        ("", "Leave to rise in a 1 kg banneton."),
        ("", "Fill with 500 g baking beans."),
        ("", "Freeze in 500 ml tubs."),
        ("", "Boil it in a pot holding two gallons."),
        ("1 tbsp oil; 6 tbsp oil", "For each round, heat 1 tbsp of oil."),
        ("4 trout", "If it is thin, it will not stick to the trout."),
        ("20 mint", "Add mint."),
        ("", "Add broth, 100 ml each time."),
        ("", "If your chops are over 12 oz, cook them for longer."),
        ("", "For 400 g, boil 4 minutes."),
        ("", "One serving (2 cups) has plenty of fibre."),
        ("16 sage leaves", "Allow 4 leaves a plate."),
    ],
)
def test_one_helping_a_size_or_a_rule_stays(shown, ingredients, method):
    assert shown(ingredients, method, 2) == method


@pytest.mark.parametrize(
    ("ingredients", "method", "doubled"),
    [
        ("3 tbsp sesame", "Mix in 2 tbsp sesame. Sprinkle with 1 tbsp sesame.", "Sprinkle with 2 tbsp sesame."),
        ("6 tbsp oil", "Brush it with 4 tbsp of the oil.", "Brush it with 8 tbsp of the oil."),
        ("", "Finish with the other 50 g.", "Finish with the other 100 g."),
        ("1 bunch kale", "Remove the stems from one bunch of Tuscan kale.", "2 bunches of Tuscan kale."),
        ("", "Simmer the soup. Finish with 2 tsp lemon juice.", "Finish with 4 tsp lemon juice."),
        ("50 g butter", "Heat the oven and butter 4 ramekins.", "and butter 8 ramekins."),
        ("2 eggs", "Beat in the eggs, mixing in the first egg before the next.", "the first egg before the next."),
        ("2 onions", "Chop 1 onion in 4 wedges.", "Chop 2 onions in 4 wedges each."),
        ("1 inch ginger", "Add 1 inch ginger.", "Add 2 inches ginger."),
        ("3 tbsp honey; 3 tbsp miso", "Mix equal parts (3 tbsp each) honey and miso.", "(6 tbsp each) honey and miso."),
        ("6 cloves garlic", "Add a couple of the garlic cloves.", "Add 4 of the garlic cloves."),
        ("8 wraps", "Repeat with the remaining 7 wraps.", "Repeat with the remaining wraps."),
        ("", "Make three more omelettes.", "Make more omelettes."),
        ("113 g butter", "Melt the stick of butter.", "Melt the butter."),
        ("3 tbsp oil", "Fry it in the last tablespoon of oil.", "Fry it in the rest of the oil."),
        ("", "Mix in the other tablespoon.", "Mix in the rest."),
        ("2 cups flour", "Toss with 1 tbsp of the flour. Sift the remaining flour.", "Sift the remaining flour."),
        ("150 ml milk", "Make it up to 150 ml with milk.", "Make it up to 300 ml with milk."),
        ("1 tbsp tomato puree", "Add the tomato paste.", "Add 2 tbsp tomato paste."),
        ("150 g boiled potatoes", "Boil the potatoes.", "Boil 300 g potatoes."),
    ],
)
def test_doubled_the_words_stay_true(shown, ingredients, method, doubled):
    assert shown(ingredients, method, 2).endswith(doubled)


def test_a_count_that_would_fall_below_two_does_not_pass_for_halved(shown):
    assert shown("", "Ladle into 2 bowls.", "1/2") == "Ladle into 2 bowls. I haven't halved the 2 bowls."


def test_a_conventional_setting_is_one_reading_among_the_others(heard):
    method = "Heat the oven to fan 170C/conventional 190C/gas 5."
    assert heard("", method, oven="gas") == "Heat the oven to gas mark five."
