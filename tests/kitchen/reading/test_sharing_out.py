import random

import pytest

from kitchen.speech.formatter import say


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("200 g noodles", "Put 50g noodles in a bowl. Repeat for the other bowls."),
        ("4 tbsp soy sauce", "Place 1 tbsp soy sauce in a serving bowl. Add 1 cup of broth."),
        ("200 g cheese", "For each quesadilla, heat a pan. Add 50g cheese."),
        ("3 tbsp oil", "Heat 1 tsp oil. Pour in 1/4 cup batter. Repeat with the remaining batter."),
        ("200 g jam", "Spoon 1 tsp of jam into the centre."),
        ("", "Roast for 20 minutes per 500g. A 2kg joint takes an hour."),
        ("", "Put it between two pieces of plastic wrap. Use 4 bowls for the breading."),
        ("1 cup broad beans", "Take out a ladle or two of the beans."),
        ("1 glass white wine; 1 glass brandy", "Add the liquor."),
        ("1 red chilli; Sliced green chilli", "Scatter with the chilli."),
        ("2 tbsp fish sauce", "For the nuoc cham, whisk it all. Serve with the nuoc cham."),
        ("300 ml milk", "If it is too thick, add milk."),
        ("1 l stock", "Pour in stock until the meat is covered."),
        ("200 g flour", "Sprinkle flour on the board. Add the flour to the bowl."),
        ("3 tbsp oil", "Heat the oil and fry it. Add oil and fry again."),
        ("3 eggs (1 for the glaze)", "Beat the eggs."),
        ("200 g wheat flour or 100 g rice flour", "Add the rice flour."),
        ("1 cup butter or 3/4 cup oil", "Add the oil."),
        ("2 tbsp sesame oil", "Heat oil in a wok. Finish with the sesame oil."),
        ("1 tsp black pepper", "Dice the pepper."),
        ("1 tsp chilli powder", "Slice the chilli."),
        ("3 onions", "Bake, stirring the onions after 20 mins."),
        ("A good bit of grease", "Pour into a pot with hot grease."),
        ("20 g icing sugar; 1 egg; 90 g brown sugar", "Melt the sugars."),
    ],
)
def test_doubled_it_is_left_as_written(shown, ingredients, method):
    assert shown(ingredients, method, scale=2) == method


@pytest.mark.parametrize(
    ("ingredients", "method", "expected"),
    [
        ("8 slices bread", "Butter 4 slices. Top with the other four.", "Butter 8 slices. Top with the other 8."),
        ("", "Soak 8 skewers. Fill 12 muffin cases.", "Soak 16 skewers. Fill 24 muffin cases."),
        ("1 red pepper", "Chop one sweet red pepper.", "Chop 2 sweet red peppers."),
        ("2 lemons", "Juice one lemon and slice the other.", "Juice 2 lemons and slice the others."),
        ("1 lemon", "Add the juice of the lemon.", "Add the juice of the lemons."),
        ("2 onions", "Dice the first onion. Slice the other onion.", "Dice half the onions. Slice the other onions."),
        ("", "Fry 1 onion. Serve with 2 lemon wedges.", "Fry 2 onions. Serve with 4 lemon wedges."),
        ("4 lamb leg", "Rub the lamb steaks.", "Rub 8 lamb steaks."),
        ("2 challots", "Fry the shallots.", "Fry 4 shallots."),
        ("1 l stock", "Bring stock to a boil.", "Bring 2 l stock to a boil."),
        ("150 g spinach", "Blanch the spinach leaves.", "Blanch 300 g spinach leaves."),
        ("1 tbsp soy sauce", "Add the soy.", "Add 2 tbsp soy sauce."),
        (
            "50 g butter, plus extra for greasing",
            "Grease it with the butter. Melt the butter.",
            "Grease it with the butter. Melt 100 g butter.",
        ),
        (
            "100 g sugar; 2 eggs; 1 cup milk",
            "Whisk the sugar and eggs. Mix the milk with the sugar.",
            "Whisk the sugar and 4 eggs. Mix 2 cups milk with the sugar.",
        ),
        (
            "4 tbsp oil",
            "Heat 1 tbsp oil. Add another tbsp. Add the remaining oil.",
            "Heat 2 tbsp oil. Add 2 tbsp. Add the remaining oil.",
        ),
        (
            "1 red pepper; 1 green pepper",
            "Fry the peppers.",
            "Fry the peppers. That includes two red peppers and two green peppers.",
        ),
    ],
)
def test_doubled_it_is_reworded(shown, ingredients, method, expected):
    assert shown(ingredients, method, scale=2) == expected


def test_the_steps_never_put_in_more_than_the_list_has(reading_of):
    shares = [
        "the sugar",
        "sugar",
        "half the sugar",
        "a third of the sugar",
        "the remaining sugar",
        "some sugar",
        "30 g of the sugar",
    ]
    verbs = ["Add", "Stir in", "Whisk in", "Sprinkle with", "Melt"]
    chance, totals = random.Random(3), []
    for _ in range(150):
        method = "\n".join(f"{chance.choice(verbs)} {share}." for share in chance.sample(shares, 3))
        steps = reading_of("120 g sugar", method, scale=2).steps
        added = [step for step in steps if step.written != step.text and "30 g" not in step.text]
        totals.append(sum(use.quantity.amount for step in added for use in step.uses if use.quantity))
        assert totals[-1] <= 240, method
    assert 240 in totals


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("1 fl-oz", "one fluid ounce"),
        ("8 0z", "eight ounces"),
        ("for 30 s", "for thirty seconds"),
        ("a few g of salt", "a few grams of salt"),
    ],
)
def test_mistyped_units_are_said_in_full(written, spoken):
    assert say(written) == spoken
