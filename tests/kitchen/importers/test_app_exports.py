import pytest

from benchmarks.recipes.importing import changed_by_export, cooklang_failures, page_differences
from benchmarks.recipes.real import real_recipes
from kitchen.importers.sources import read_recipes


def listed(recipe):
    return [line.text for line in recipe.ingredients]


def test_themealdb(recipe_in):
    meal = {
        "idMeal": "7",
        "strMeal": "Toast",
        "strArea": "",
        "strCountry": "Wales",
        "strTags": "Quick, Snack",
        "strInstructions": "Toast it.\r\n\r\nButter it.",
        "strYoutube": "https://example.com/v",
        "strMealThumb": "javascript:x",
        "strIngredient1": "Bread",
        "strMeasure1": "2 slices ",
        "strIngredient2": "Butter",
        "strMeasure2": None,
        "strIngredient3": "",
        "strMeasure3": " ",
    }
    recipe = recipe_in("a.json", {"meals": [meal]})
    assert (listed(recipe), recipe.method) == (["2 slices Bread", "Butter"], "Toast it.\nButter it.")
    assert (recipe.cuisine, recipe.tags) == ("Wales", ("Quick", "Snack"))
    assert (recipe.video_url, recipe.photo_url) == ("https://example.com/v", "")


def test_schema_org_sections_give_their_steps_in_order(recipe_in):
    def section(name, *steps):
        return {
            "@type": "HowToSection",
            "name": name,
            "itemListElement": [{"@type": "HowToStep", "text": step, "name": step} for step in steps],
        }

    marked_up = {
        "@type": ["Recipe"],
        "name": "Mac &amp; cheese",
        "recipeYield": ["12", "12 muffins"],
        "recipeIngredient": ["200 g <b>pasta</b>"],
        "recipeInstructions": [section("Sauce", "Melt.", "Stir."), section("Pasta", "Boil.", "Drain.")],
        "image": [{"url": "https://example.com/p.jpg"}],
        "video": {"contentUrl": "https://example.com/v.mp4"},
    }
    recipe = recipe_in("a.json", {"@graph": [{"@type": "WebSite"}, marked_up]})
    assert (recipe.title, listed(recipe), recipe.servings) == ("Mac & cheese", ["200 g pasta"], None)
    assert recipe.method.splitlines() == ["# Sauce", "Melt.", "Stir.", "# Pasta", "Boil.", "Drain."]
    assert (recipe.photo_url, recipe.video_url) == ("https://example.com/p.jpg", "https://example.com/v.mp4")


def test_mealie_adds_no_amount_to_an_unparsed_line(recipe_in):
    ingredients = [
        {"quantity": 1, "note": "2 eggs", "title": "Batter"},
        {"quantity": 0.333, "unit": {"name": "cup"}, "food": {"name": "milk"}, "note": "warm"},
        {"quantity": 0, "food": {"name": "salt"}},
    ]
    exported = {
        "slug": "a",
        "name": "A",
        "recipeServings": 2.0,
        "recipeIngredient": ingredients,
        "recipeInstructions": [{"text": "Mix."}],
    }
    recipe = recipe_in("a.json", exported)
    assert (listed(recipe), recipe.servings) == (["2 eggs", "⅓ cup milk, warm", "salt"], 2)
    assert recipe.ingredients[0].group == "Batter"


def test_tandoor_fills_in_its_templates(recipe_in):
    ingredients = [
        {"amount": 250.0, "unit": {"name": "g"}, "food": {"name": "rice"}},
        {"amount": 1, "no_amount": True, "food": {"name": "salt"}},
    ]
    step = {"instruction": "Boil {{ ingredients[0] }}.\n### Source\nA neighbour", "ingredients": ingredients}
    recipe = recipe_in("recipe.json", {"name": "Rice", "steps": [step], "working_time": 0, "servings": 1})
    assert (listed(recipe), recipe.method, recipe.servings) == (["250 g rice", "salt"], "Boil 250 g rice.", None)


def test_a_spreadsheet_with_a_title_row_and_semicolons(recipe_in):
    recipe = recipe_in(
        "a.csv", 'Our recipes\nName;Ingredients;Method;Serves\nTea;"1 tea bag\n200 ml water";Steep.;1\n;;;\n'
    )
    assert (recipe.title, listed(recipe), recipe.method, recipe.servings) == (
        "Tea",
        ["1 tea bag", "200 ml water"],
        "Steep.",
        1,
    )


def test_real_exports(test_data):
    found = {path.stem: read_recipes(path) for path in (test_data / "recipes/exports").glob("*.zip")}
    assert {name: len(recipes) for name, recipes in found.items()} == {
        "paprika": 5,
        "mealie": 3,
        "nextcloud": 3,
        "tandoor": 1,
        "plantoeat": 2,
    }
    assert all(recipe.ingredients for recipes in found.values() for recipe in recipes)
    assert all(recipe.source_url for recipe in found["mealie"] + found["nextcloud"])


def test_every_real_recipe_imports_and_survives_export(test_data, tmp_path):
    recipes = real_recipes(test_data)
    assert len(recipes) == 826
    assert changed_by_export(recipes[::4], tmp_path) == []


def test_cooklang_canonical_cases(test_data):
    assert cooklang_failures(test_data) == ([], 60)


def test_real_pages_agree_with_their_expected_parse(test_data):
    pages = sorted((test_data / "recipes/web").glob("*.html"))
    assert {page.name: differences for page in pages if (differences := page_differences(page))} == {}
    assert len(pages) == 27


@pytest.mark.parametrize(
    ("amount", "unit", "line"),
    [(None, "tsp", "salt"), (0, "g", "salt"), (float("nan"), "tsp", "salt"), (None, "pinch", "pinch salt")],
)
def test_a_unit_with_no_amount_is_not_taken_for_one_of_it(recipe_in, amount, unit, line):
    item = {"amount": amount, "unit": {"name": unit}, "food": {"name": "salt"}}
    export = {"name": "Brine", "working_time": 5, "steps": [{"instruction": "Stir.", "ingredients": [item]}]}
    assert [each.text for each in recipe_in("recipe.json", export).ingredients] == [line]
