"""Lines and steps whose first reading is not the one that is meant."""

import pytest


@pytest.mark.parametrize(
    ("line", "doubled"),
    [
        ("3 pounded to 2cm thickness pork chops", "six pork chops"),
        ("400g cut into 2cm chunks beef shin", "eight hundred grams of beef shin"),
        ("1 cup plus 1/2 cup oats, divided", "three cups of oats, divided"),
        ("250g or 2 cups rye flour", "five hundred grams of rye flour"),
        ("1 (12 oz) can or bottle cider", "two twelve ounce cans of cider"),
        ("1 bottle 330ml ale", "two three hundred and thirty millilitre bottles of ale"),
        ("1 – 15-ounce can beans", "two fifteen ounce cans of beans"),
        ("3 (5 oz) fillets cod", "six five ounce fillets of cod"),
        ("1 cup 100 proof vodka", "two cups of one hundred proof vodka"),
        ("1 duck weighing 2 kg", "two ducks weighing two kilograms"),
        ("4 cod steaks (6 oz, skin on)", "eight cod steaks, skin on"),
        ("4 (600g) duck legs", "eight duck legs"),
        ("200 grams (g) of rice", "four hundred grams of rice"),
        ("150ml/5fl cider", "three hundred millilitres of cider"),
        ("3 eggs (about 50 g without shells)", "six eggs"),
        ("1 cup melon, from 1/2 of a small melon", "two cups of melon, from one small melon"),
        ("1 leek ($0.80) (see note 2)", "two leeks"),
        ("1 lb swede, cut into 1-inch (2.5 cm) cubes", "two pounds of swede"),
        ("0.6666667 cup oil", "one and a third cups of oil"),
        ("2 x 400g tins beans", "four, four hundred gram tins of beans"),
        ("10 (4 oz) steaks", "twenty, four ounce steaks"),
    ],
)
def test_a_line_of_the_list(reading_of, line, doubled):
    assert reading_of(line, "Cook.", scale=2).ingredients[0].spoken == doubled


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("90 g sugar", "Beat the yolks with the sugar. Whip the whites, then add the sugar."),
        ("90 g butter", "Rub the butter into the oats. Fry the leeks in the butter."),
        ("3 tbsp oil", "Heat the oil and fry the leeks. Add the oil to the pan and brown the lamb."),
        ("1 bunch dill", "Stir in the dill. Garnish with the dill and serve."),
        ("4 eggs", "Crack an egg into a cup. Slide it into the water."),
        ("1 lb prawns", "Thread 3 prawns on a skewer."),
        ("1 lb oats", "Store in a jar. To serve, mix 1/2 cup with 1 cup water."),
        ("1 lb beef", "For 2 people, use 200 g beef."),
        ("", "Lay the other half of the cake on top."),
        ("1 lime", "Zest and quarter lime."),
        ("1 lb ham", "Split the roll and fill it with the ham."),
        ("", "Seed them by running a teaspoon from end to end."),
        ("4 pears", "Chill while preparing the pears."),
    ],
)
def test_no_amount_is_put_in_or_scaled(shown, ingredients, method):
    assert shown(ingredients, method, scale=2) == method


@pytest.mark.parametrize(
    ("ingredients", "method", "doubled"),
    [
        ("", "Makes 6 servings.", "Makes 12 servings."),
        ("", "Fill 12 muffin cups.", "Fill 24 muffin cups."),
        ("", "Divide into 8 pieces (about 90 g each).", "Divide into 16 pieces (about 90 g each)."),
        ("", "Slice each breast in half to make 4 cutlets.", "Slice each breast in half to make 8 cutlets."),
        ("10 wafers", "Lay 5 in the dish. Add the other 5.", "Lay 10 in the dish. Add the other 10."),
        ("", "Set aside 6 segments.", "Set aside 6 segments. I haven't doubled the 6 segments."),
    ],
)
def test_a_count_for_the_whole_dish_is_not_left_in_silence(shown, ingredients, method, doubled):
    assert shown(ingredients, method, scale=2) == doubled


def test_equal_layers_are_not_taken_for_one_helping(shown):
    method = "Layer with 1 cup sauce and 1 cup cheese. Repeat layers twice."
    assert "I haven't doubled" in shown("3 cups sauce; 3 cups cheese", method, scale=2)


def test_part_of_a_cup_reaches_a_metric_kitchen_in_millilitres(shown):
    assert shown("1 3/4 cups stock", "Add the stock.", scale="1/2", units="metric") == "Add 210 ml stock."


def test_a_small_amount_is_one_that_a_spoon_measures(heard):
    assert heard("1/2 tsp salt", "Add the salt.", scale="1/3") == "Add an eighth of a teaspoon of salt."


def test_what_a_word_takes_in_is_named_again_after_a_long_sentence(shown):
    method = "Add the spices and fry until the whole kitchen smells good."
    assert shown("1 tsp cumin; 2 tsp paprika", method).startswith(f"{method} The spices include")
