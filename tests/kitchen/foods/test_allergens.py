import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.foods.allergens import allergen_names, check_recipe
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import conflicts, contents, food_conflicts, restriction_for
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import all_foods
from kitchen.recipe import IngredientLine, Recipe


def recipe(*lines, method="Cook it.", title="Supper", **fields):
    return Recipe(title=title, ingredients=[IngredientLine(text=line) for line in lines], method=method, **fields)


@pytest.mark.parametrize(
    ("line", "allergens"),
    [
        ("2 tbsp soy sauce", ["gluten", "soy"]),
        ("a dash of Worcestershire sauce", ["gluten", "fish"]),
        ("mayonnaise", ["egg"]),
        ("tahini", ["sesame"]),
        ("1 jar pesto", ["milk", "tree nuts"]),
        ("breaded cod", ["gluten", "fish"]),
        ("marzipan", ["tree nuts"]),
        ("oyster sauce", ["gluten", "molluscs"]),
        ("Thai green curry paste", ["crustaceans"]),
        ("dry white wine", ["sulphites"]),
        ("1 celeriac", ["celery"]),
        ("lupin flour", ["lupin"]),
        ("peanut butter", ["peanuts"]),
        ("almond milk", ["tree nuts"]),
        ("butter or oil", ["milk"]),
        ("2 eggs free range", ["egg"]),
        ("prawns free of shells", ["crustaceans"]),
        ("lactose-free milk", ["milk"]),
        ("gluten-free soy sauce", ["soy"]),
        ("vegan butter or butter", ["milk"]),
        ("plain or gluten-free flour", ["gluten"]),
        ("gluten-free or plain flour", ["gluten"]),
        ("whole or coconut milk", ["milk"]),
        ("flour (gluten-free if needed)", ["gluten"]),
        ("gluten-free flour and breadcrumbs", ["gluten"]),
        ("vegan pasta", ["gluten"]),
        ("olives, with or without anchovies", ["fish"]),
    ],
)
def test_allergens_are_found_inside_compound_foods(line, allergens):
    assert check_recipe(recipe(line)).allergens == allergens


@pytest.mark.parametrize(
    "line",
    [
        *("coconut milk", "nutmeg", "butter beans", "eggplant", "butternut squash", "cream of tartar", "buckwheat"),
        *("oyster mushrooms", "water chestnuts", "cocoa butter", "rice noodles", "a walnut-sized piece of ginger"),
        *("gluten-free flour", "gluten free pasta", "vegan butter", "dairy-free dark chocolate", "egg-free mayonnaise"),
    ],
)
def test_no_false_alarm(line):
    report = check_recipe(recipe(line))
    assert (report.allergens, report.unchecked) == ([], [])


def test_what_stands_in_for_an_allergen_may_be_another():
    assert check_recipe(recipe("vegan butter")).may_contain == ["soy", "tree nuts"]


@pytest.mark.parametrize(
    ("lines", "method", "allergens"),
    [
        (["1 litre water"], "Bring to the boil. Slowly add 1 egg, stirring.", ["egg"]),
        (["potatoes"], "Butter the dish.", ["milk"]),
        (["potatoes"], "Butter pan, then lay them on a floured board.", ["gluten", "milk"]),
        (["potatoes"], "Layer in the buttered dish.", ["milk"]),
        (["carrots"], "Serve with crusty bread.", ["gluten"]),
        (["apples"], "Line the tin with the pastry.", ["gluten", "milk"]),
        (["lentils"], "Serve in wraps.", ["gluten"]),
        (["tofu"], "Add the soy sauce.", ["gluten", "soy"]),
        (["coconut milk"], "Heat the milk with the coconut milk.", ["milk"]),
        (["dates"], "Roll into walnut-sized balls, each the size of an egg.", []),
        (["coconut milk"], "Pour in the milk.", []),
        (["gluten-free flour", "vegan butter"], "Rub butter into flour until it resembles fine breadcrumbs.", []),
        (["rice noodles"], "Soak the noodles. Fish them out with a fish slice.", []),
        (["coconut oil", "sugar"], "Cream the oil and sugar. Pour into a cake tin, and let the cake cool.", []),
        (["flour", "olive oil"], "Roll out the pastry.", ["gluten"]),
    ],
)
def test_the_steps_are_read_too(lines, method, allergens):
    assert check_recipe(recipe(*lines, method=method)).allergens == allergens


def test_a_short_name_that_could_be_another_food_is_still_reported():
    assert check_recipe(recipe("peanut butter", method="Grease the tin with butter.")).may_contain == ["milk"]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("2 tbsp zhoug", "zhoug"),
        ("100 g mushroom duxelles", "mushroom duxelles"),
        ("olive spread", "olive spread"),
        ("1 jar lemon sauce", "lemon sauce"),
        ("200 g 豆腐", "豆腐"),
        ("1 tbsp oil (or zrig)", "1 tbsp oil (or zrig)"),
        ("1 tbsp powder", "1 tbsp powder"),
    ],
)
def test_a_line_not_wholly_understood_is_unchecked(line, name):
    assert check_recipe(recipe("1 onion, finely chopped, for the sauce", "kitchen foil", line)).unchecked == [name]


@pytest.mark.parametrize(
    ("word", "avoided", "allowed"),
    [
        ("nuts", ["satay sauce", "pesto", "groundnut oil"], ["nutmeg", "coconut"]),
        ("a peanut allergy", ["mixed nuts"], ["almonds"]),
        ("walnuts", ["chopped nuts"], ["almonds"]),
        ("lactose intolerant", ["ghee", "cheddar"], ["oat milk", "eggs"]),
        ("shellfish", ["prawns", "oyster sauce"], ["cod"]),
        ("seafood", ["cod", "squid"], ["nori"]),
        ("coeliac", ["beer", "couscous"], ["polenta"]),
        ("oats", ["gluten-free oats"], ["rice"]),
        ("wheat", ["spelt", "soy sauce", "vegan sausages"], ["barley"]),
        ("Strawberries", ["strawberry yogurt", "mixed berries"], ["raspberries"]),
        ("garlic", ["pesto", "aioli"], ["onion"]),
        ("no pork", ["chorizo", "lard", "gelatine"], ["turkey bacon", "parmesan"]),
        ("raw tomatoes", ["tomato"], ["potato"]),
        ("nuts and dairy", ["pecans", "butter"], ["rice"]),
        ("durian", ["frozen durians"], ["mango"]),
        ("vegetarian", ["chicken stock", "fish sauce", "marshmallows"], ["vegetable stock", "vegetarian sausages"]),
        ("vegan", ["honey", "egg noodles"], ["tofu", "vegan mayonnaise"]),
        ("pescatarian", ["bacon"], ["prawns"]),
        ("halal", ["red wine", "ham"], ["wine vinegar", "lamb"]),
        ("kosher", ["pancetta", "mussels"], ["kosher salt"]),
    ],
)
def test_a_cooks_word_becomes_a_restriction(word, avoided, allowed):
    restriction = restriction_for(word)
    assert [food for food in avoided + allowed if food_conflicts(food, restriction)] == avoided


def test_a_sources_own_label_is_not_trusted():
    stew = recipe("1 leek", "500 ml chicken stock", category="Vegetarian", tags=("vegetarian",))
    assert [found.spoken for found in conflicts(stew, restriction_for("vegetarian"))] == [
        "There's usually meat in the chicken stock."
    ]


def test_an_unknown_food_is_looked_for_by_name_in_the_steps():
    assert conflicts(recipe("rice", method="Top with durian."), restriction_for("durian"))[0].where == "steps"


def test_findings_say_how_sure_they_are():
    found = conflicts(recipe("dark chocolate", "pesto", "almonds"), restriction_for("nuts"))
    assert [finding.spoken for finding in found] == [
        "It has almonds.",
        "There are usually tree nuts in the pesto.",
        "There may be tree nuts in the dark chocolate, so check the label.",
        "There may be peanuts in the pesto, so check the label.",
    ]


def test_contents_reach_through_kinds_and_compounds():
    held = contents(recipe("pesto"))
    assert (held["cheese"], held["peanut"]) == (Certainty.USUALLY, Certainty.MAY)


def test_restrictions_name_foods_of_the_table():
    assert len(allergen_names()) == 14
    named = {name for _, avoids, _ in rows("words/restrictions.txt", 3) for name in listed(avoids)}
    assert named <= all_foods().keys()


@given(st.text(max_size=30))
def test_no_other_line_hides_an_allergen(other):
    assert "peanuts" in check_recipe(recipe(other, "peanuts", method=other)).allergens
    assert conflicts(recipe("salt"), restriction_for(other)) == conflicts(
        recipe("salt", "salt"), restriction_for(other)
    )


@pytest.mark.parametrize(("line", "unchecked"), [("6 bourbons", ["bourbons"]), ("2 tbsp bourbon", []), ("6 eggs", [])])
def test_a_count_of_what_is_measured_is_some_other_product(line, unchecked):
    assert check_recipe(recipe(line)).unchecked == unchecked
