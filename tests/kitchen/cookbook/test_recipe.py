import pytest

from kitchen.recipe import IngredientLine, Recipe

TEA = Recipe(title='Thé "fort"', ingredients=[IngredientLine(text="1 bag")], method="Steep.\nPour.", servings=2)


def test_the_text_that_fingerprints_are_made_of_keeps_its_form():
    expected = r'{"title":"Thé \"fort\"","ingredients":[{"text":"1 bag"}],"method":"Steep.\nPour.","servings":2}'
    assert TEA.model_dump_json(exclude_defaults=True) == expected
    assert Recipe.model_validate_json(TEA.model_dump_json()) == TEA


@pytest.mark.parametrize("stored", ["{", "[]", "7", '{"title":"Tea"}', '{"title":"","ingredients":[1],"method":""}'])
def test_damaged_text_is_no_recipe(stored):
    with pytest.raises(ValueError, match=r"not a recipe|Expecting"):
        Recipe.model_validate_json(stored)
