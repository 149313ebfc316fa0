import pytest

from kitchen.reading.reading import find_ingredients


@pytest.mark.parametrize(
    ("ingredients", "method", "expected"),
    [
        (
            "1 ½ tbsp olive oil",
            "Warm the oil for 2 mins.",
            "Warm one and a half tablespoons of olive oil for two minutes.",
        ),
        ("- 1/4 cup parmesan", "Stir in the cheese.", "Stir in a quarter cup of parmesan."),
        (
            "2-1/2 cups flour; 2-3 tbsp milk",
            "Mix flour and milk.",
            "Mix two and a half cups of flour and two to three tablespoons of milk.",
        ),
        ("2 onions, sliced", "Fry the onion.", "Fry two onions."),
        ("50 g butter", "Pour in the melted butter.", "Pour in fifty grams of melted butter."),
        ("2 garlic cloves", "Crush the garlic.", "Crush two cloves of garlic."),
        ("3 garlic; 4 bacon", "Fry the garlic and bacon.", "Fry three cloves of garlic and four slices of bacon."),
        ("Zest and juice of 1 lime", "Add the lime juice.", "Add the juice of one lime."),
        ("Zest and juice of 1 lime", "Add the lime juice and zest.", "Add the zest and juice of one lime."),
        (
            "",
            "Add 1 tsp. Dijon mustard. Keep 2 tbsp. Stir.",
            "Add one teaspoon of Dijon mustard. Keep two tablespoons. Stir.",
        ),
        ("Juice of 1 lime", "Add the lime juice.", "Add the juice of one lime."),
        ("1 l vegetable stock", "Pour in the broth.", "Pour in one litre of vegetable stock."),
        ("3 eggs", "Whisk the egg whites. Beat the egg yolks.", "Whisk three egg whites. Beat three egg yolks."),
    ],
)
def test_the_amount_is_said_inside_the_step(heard, ingredients, method, expected):
    assert heard(ingredients, method) == expected


@pytest.mark.parametrize(
    ("ingredients", "method", "expected"),
    [
        (
            "100 g butter",
            "Melt half the butter. Dot with the remaining butter.",
            "Melt 50 g of the butter. Dot with the remaining 50 g butter.",
        ),
        (
            "3 tbsp oil",
            "Heat 1 tbsp of the oil. Add the rest of the oil.",
            "Heat 1 tbsp of the oil. Add the remaining 2 tbsp oil.",
        ),
        (
            "2 leeks; 1 egg; 50 g oats; 9 g figs",
            "Mix all the ingredients except the figs and egg. Bake.",
            "Mix all the ingredients except the figs and egg. That includes two leeks and fifty grams of oats. Bake.",
        ),
        (
            "2 leeks; 1 egg",
            "Mix everything but the leeks, add the egg, then stir in the leeks.",
            "Mix everything but the leeks, add 1 egg, then stir in 2 leeks.",
        ),
        ("2 carrots", "Peel the carrots. Boil the carrots.", "Peel 2 carrots. Boil the carrots."),
        ("4 leeks", "Slice the leeks. Fry half the leeks.", "Slice 4 leeks. Fry 2 leeks."),
        ("30 g butter", "Butter the tin. Melt the butter.", "Butter the tin. Melt 30 g butter."),
        ("30 g lard", "Grease the tin with lard. Rub in the lard.", "Grease the tin with lard. Rub in 30 g lard."),
        (
            "1 tbsp olive oil; 1 tsp sesame oil",
            "Heat the oil. Add the sesame oil.",
            "Heat 1 tbsp olive oil. Add 1 tsp sesame oil.",
        ),
        (
            "1 red pepper; 1 tsp black pepper",
            "Fry the red pepper. Add salt and pepper.",
            "Fry 1 red pepper. Add salt and 1 tsp black pepper.",
        ),
        (
            "1 kg chicken; 1 l chicken stock",
            "Add the stock, then the chicken.",
            "Add 1 l chicken stock, then 1 kg chicken.",
        ),
        (
            "Base/ 80 g sugar; Icing/ 20 g sugar",
            "For the icing, sift the sugar.\nFor the base, melt the sugar.",
            "For the icing, sift 20 g sugar. For the base, melt 80 g sugar.",
        ),
        (
            "90 g flour; 40 g butter; 1 leek; 10 g butter",
            "Rub the butter into the flour. Fry the leek in the butter.",
            "Rub 40 g butter into 90 g flour. Fry 1 leek in 10 g butter.",
        ),
        (
            "1 tsp cumin; 2 tsp paprika",
            "Add the spices.",
            "Add the spices. That includes one teaspoon of cumin and two teaspoons of paprika.",
        ),
    ],
)
def test_an_ingredient_is_followed_through_the_method(shown, ingredients, method, expected):
    assert shown(ingredients, method) == expected


@pytest.mark.parametrize(
    ("ingredients", "method"),
    [
        ("2 eggs", "Pour in the egg mixture."),
        ("2 eggs; 1 cup milk", "Pour in the egg and milk mixture."),
        ("200 g pasta; 1 cup water", "Save the pasta water."),
        ("1 cup water", "Bring a pan of water to the boil."),
        ("100 g flour", "Add 100 g flour."),
        ("100 g sugar", "Add some of the sugar. Add the remaining sugar."),
        ("100 g sugar, divided", "Whisk in the sugar."),
        ("4 tbsp oil", "Heat the oil. Later, add the remaining oil."),
        ("50 g butter; 20 g butter", "Melt the butter."),
        ("100 g butter; 100 g sugar", "Cream half the butter and sugar."),
        ("100 g cheddar", "Top each bun with the cheese."),
        ("300 g beef mince; 300 g pork mince", "Add the meat. Brown the meat."),
        ("200 g rye; 200 g bread flour", "Sift the flours."),
        ("9 eggs", "Add water and egg to the dough. Fry the bacon and eggs."),
        ("1 cup rice", "Stir in the cooked rice."),
        ("1 tsp salt", "Add salt to taste."),
        ("2 tbsp peanut butter; 1 tbsp soy sauce", "Pour the sauce over."),
        ("200 g egg noodles", "Crack in the egg."),
        ("1 cup milk", "Add the coconut milk."),
        ("3 eggs", "Add the egg yolks. Fold in 1 egg."),
        ("2 carrots; 50 g walnuts", "Mix everything except the carrots and walnuts."),
        ("300 g mozzarella", "Top with the mozzarella. Repeat twice."),
    ],
)
def test_where_it_cannot_tell_the_step_is_read_as_written(shown, ingredients, method):
    assert shown(ingredients, method) == method


def test_a_step_knows_what_it_uses(reading_of):
    first, second, third = reading_of(
        "100 g butter; 1 leek", "Fry the leek in half the butter.\nAdd the remaining butter.\nDrain the leek."
    ).steps
    assert [(use.spoken, use.all_of_it) for use in first.uses] == [("one leek", True), ("fifty grams of butter", False)]
    assert [(use.quantity.amount, use.all_of_it) for use in second.uses] == [(50, False)]
    assert [(use.quantity, use.again) for use in third.uses] == [(None, True)]


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("how much oil", ["olive oil", "sesame oil"]),
        ("the sesame oil", ["sesame oil"]),
        ("scallions", ["spring onions"]),
        ("cheese", ["cheddar"]),
        ("tomato", ["tomatoes"]),
        ("chicken", []),
        ("peanut butter", []),
    ],
)
def test_a_cooks_words_find_the_listed_ingredient(reading_of, words, names):
    reading = reading_of("olive oil; sesame oil; 2 spring onions; cheddar; 3 tomatoes; chicken stock; butter", "Mix.")
    assert [item.name for item in find_ingredients(reading, words)] == names
