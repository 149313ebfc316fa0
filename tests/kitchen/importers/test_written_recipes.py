import pytest

from kitchen.importers.wording import minutes_in, servings_in

FLATBREAD = """---
title: Flatbread
servings: 4
minutes: 30
cuisine: Levantine
tags: [bread, no]
---
Soft and *quick*. ![A stack](https://example.com/flatbread.jpg)

## Ingredients
- 200 g flour
- For the topping:
  - 1 tbsp [olive oil](https://example.com/oil)
- salt

## Directions
1. Mix the flour
   with water.
### Mix the wet ingredients
1. Brush with **oil**. <!-- or butter -->

## Tips
- Keep them in a cloth.
"""


def listed(recipe):
    return [line.text for line in recipe.ingredients]


@pytest.mark.parametrize(
    "saved", [FLATBREAD, "\ufeff" + FLATBREAD.replace("\n", "\r\n"), "\n" + FLATBREAD.replace(" ", "\xa0")]
)
def test_markdown(recipe_in, saved):
    recipe = recipe_in("a.md", saved)
    assert (recipe.title, recipe.servings, recipe.minutes, recipe.tags) == ("Flatbread", 4, 30, ("bread", "no"))
    assert listed(recipe) == ["200 g flour", "1 tbsp olive oil", "salt"]
    assert [line.group for line in recipe.ingredients] == ["", "For the topping", ""]
    assert recipe.method == "Mix the flour with water.\n# Mix the wet ingredients\nBrush with oil."
    assert (recipe.description, recipe.tips) == ("Soft and quick.", ("Keep them in a cloth.",))
    assert recipe.photo_url == "https://example.com/flatbread.jpg"


@pytest.mark.parametrize("name", ["omelette.txt", "omelette.md"])
@pytest.mark.parametrize(
    "typed",
    [
        "# Omelette\n## Ingredients\n* 2 eggs\n* salt\n* 10 g butter\n## Method\nBeat the eggs.\n\nFry for 2 minutes.",
        "**Omelette**\n\n**Ingredients:**\n- 2 eggs\n- salt\n- 10 g butter\n\n"
        "**Steps**\n1. Beat the eggs.\n2. Fry for 2 minutes.",
        "Omelette\n\nINGREDIENTS\n2 eggs\nsalt\n10 g butter\n\nMETHOD\nBeat the eggs.\nFry for 2 minutes.\n",
        "Omelette\n========\n\nIngredients\n-----------\n• 2 eggs\n• salt\n• 10 g butter\n\nDirections\n----------\n"
        "1) Beat the eggs.\n2) Fry for\n   2 minutes.",
        "Omelette\n\n2 eggs\nsalt\n10 g butter\n\nBeat the eggs.\nFry for 2 minutes.",
        "Omelette\n2 eggs\nsalt\n10 g butter\nBeat the eggs.\nFry for 2 minutes.",
        "- 2 eggs\n- salt\n- 10 g butter\n\n1. Beat the eggs.\n2. Fry for 2 minutes.",
        "Omelette\nYou will need:\n-2 eggs\n-salt\n-10 g butter\n\nStep 1\nBeat the eggs.\n\n"
        "Step 2: Fry for 2 minutes.",
        "Omelette\nIngredients: 2 eggs, salt, 10 g butter\nMethod: Beat the eggs.\nFry for 2 minutes.",
        "Title: Omelette\n\n2 eggs\n\nsalt\n\n10 g butter\n\nSteps:\n\n1.Beat the eggs.\n\n2.Fry for 2 minutes.",
        "# Omelette\n## Ingredients\n- 2 eggs\n- salt\n- 10 g butter\n\n"
        "Method:\n1. Beat the eggs.\n2. Fry for 2 minutes.",
        "# Omelette\nIngredients:\n- 2 eggs\n- salt\n- 10 g butter\nMethod:\n1. Beat the eggs.\n2. Fry for 2 minutes.",
    ],
)
def test_as_people_type_it(recipe_in, name, typed):
    recipe = recipe_in(name, typed)
    assert (recipe.title, listed(recipe)) == ("Omelette", ["2 eggs", "salt", "10 g butter"])
    assert recipe.method == "Beat the eggs.\nFry for 2 minutes."


def test_facts_groups_and_notes_in_plain_text(recipe_in):
    recipe = recipe_in(
        "a.txt",
        "3 Bean Salad\nServes 4-6 | Prep: 10 min | Cook time: 1 hr 5 min\nhttps://example.com/beans\n\n"
        "Ingredients\n1.5 cups beans\nFor the dressing\n2 tbsp oil\n\n"
        "Method\nrinse the beans well and leave them in a sieve so that they drain\nbake 20 minutes\nCook 5 min\n\n"
        "Notes\nKeeps two days.",
    )
    assert (recipe.title, recipe.servings, recipe.minutes) == ("3 Bean Salad", 4, 75)
    assert [(line.text, line.group) for line in recipe.ingredients] == [
        ("1.5 cups beans", ""),
        ("2 tbsp oil", "For the dressing"),
    ]
    assert recipe.method.splitlines()[1:] == ["bake 20 minutes", "Cook 5 min"]
    assert (recipe.tips, recipe.source_url) == (("Keeps two days.",), "https://example.com/beans")


def test_a_list_with_no_amounts_or_headings(recipe_in):
    recipe = recipe_in("a.txt", "Chips\n\npotatoes\nfor frying: oil\nsalt\n\n1\nCut them thick.\n2\nFry them twice.")
    assert listed(recipe) == ["potatoes", "for frying: oil", "salt"]


def test_commas_within_an_ingredient_do_not_split_it(recipe_in):
    recipe = recipe_in(
        "a.txt", "Soup\nIngredients: 2 onions, finely sliced, 1,5 l stock (hot, salty), diced ham\nMethod: Boil."
    )
    assert listed(recipe) == ["2 onions, finely sliced", "1,5 l stock (hot, salty)", "diced ham"]


def test_a_table_of_ingredients(recipe_in):
    table = "| Food | Amount |\n|---|---|\n| oats | 50 g |\n| milk | 1 cup |"
    assert listed(recipe_in("a.md", f"# Oats\n## Ingredients\n{table}\n## Method\nBoil.")) == [
        "50 g oats",
        "1 cup milk",
    ]


@pytest.mark.parametrize(
    ("name", "one", "between"),
    [
        ("a.md", "# {0}\n## Ingredients\n- 1 {0}\n## Method\nBoil.\n", ""),
        ("a.txt", "{0}\nIngredients\n1 {0}\nMethod\nBoil.\n", "\n---\n"),
    ],
)
def test_several_recipes_in_a_file_stay_apart(save, results, name, one, between):
    recipes, _ = results(save(name, one.format("Egg") + between + one.format("Leek")))
    assert [(recipe.title, listed(recipe), recipe.method) for recipe in recipes] == [
        ("Egg", ["1 Egg"], "Boil."),
        ("Leek", ["1 Leek"], "Boil."),
    ]


def test_recipes_run_together_are_not_guessed_at(problem_in):
    assert "several recipes" in problem_in("a.txt", "Egg\nIngredients\n1 egg\nMethod\nBoil.\n\n" * 2)


@pytest.mark.parametrize(
    "text",
    [
        "Dear Sam,\n\nWe land at 6 on Friday. Could you pick us up from the airport?\n\nLove, Jo",
        "# Tool\n## Instructions\n1. Install it.\n2. Run it.",
        "Shopping\n2 lemons\n6 eggs\nsoap",
        "Meeting notes\n10 people came\n2 were late\n\nWe agreed to move the launch to the first week of March.",
    ],
)
def test_other_writing_is_no_recipe(problem_in, text):
    assert "no " in problem_in("note.txt", text)


def test_cooklang(recipe_in):
    recipe = recipe_in(
        "Boiled-potatoes.cook",
        ">> servings: 2|4\n= Boil\nPut @new potatoes{500|1000%g}(scrubbed) in a #large pan{}. -- not too full\n"
        "Cook for ~{1/4%hour}.\n\n> Good cold.\n\nToss the @new potatoes{} with @butter{1%tbsp} [- or oil -]and @salt.",
    )
    assert (recipe.title, recipe.servings, recipe.tips) == ("Boiled potatoes", 2, ("Good cold.",))
    assert listed(recipe) == ["500 g new potatoes, scrubbed", "1 tbsp butter", "salt"]
    assert (
        recipe.method
        == "# Boil\nPut new potatoes in a large pan. Cook for 1/4 hour.\nToss the new potatoes with butter and salt."
    )


@pytest.mark.parametrize(
    ("text", "servings"),
    [
        ("4", 4),
        ("Serves 4 to 6", 4),
        ("six people", 6),
        ("2 large portions", 2),
        ("24 cookies", None),
        ("1 loaf", None),
        ("0", None),
        ("lots", None),
    ],
)
def test_servings_count_people_only(text, servings):
    assert servings_in(text) == servings


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("90", 90),
        ("1:30", 90),
        ("1½ hours", 90),
        ("PT1H30M", 90),
        ("P1DT2H", 1560),
        ("10-15 min", 10),
        ("5 min + 1 hour to chill", 65),
        ("PT0M", None),
        ("Plenty", None),
    ],
)
def test_minutes(text, minutes):
    assert minutes_in(text) == minutes


@pytest.mark.parametrize(
    ("opening", "is_listed"),
    [
        ("Pork belly, with the skin on if you can get it, in one piece of about 1 kg.", True),
        ("A large onion or two small ones cut into thin rings and then pulled apart by hand", True),
        ("Pork is what we always have when the whole family comes round.", False),
    ],
)
def test_a_long_first_ingredient_is_no_description(recipe_in, opening, is_listed):
    recipe = recipe_in("pork.txt", f"Pork\n\n{opening}\n2 apples\n1 tsp salt\n3 leeks\n1 cup cider\n\nRoast it all.")
    assert (recipe.ingredients[0].text == opening, recipe.description == opening) == (is_listed, not is_listed)


def test_a_part_of_the_dish_heads_a_group_with_no_colon(recipe_in):
    recipe = recipe_in("cake.txt", "Cake\nIngredients\n2 eggs\nFrosting\n1 cup sugar\nSauce\nMethod\nMix it all.")
    assert [(line.group, line.text) for line in recipe.ingredients] == [
        ("", "2 eggs"),
        ("Frosting", "1 cup sugar"),
        ("Frosting", "Sauce"),
    ]
