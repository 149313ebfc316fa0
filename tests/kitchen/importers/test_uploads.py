import json

import pytest

from kitchen.importers.sources import find_in_text, find_in_upload

TYPED = "Toast\n\nIngredients\n2 slices bread\n\nMethod\nToast the bread."
MARKED_UP = {"name": "Toast", "recipeIngredient": ["2 slices bread"], "recipeInstructions": "Toast the bread."}


@pytest.mark.parametrize(
    "text",
    [
        TYPED,
        "# Toast\n## Ingredients\n- 2 slices *bread*\n## Method\n1. Toast the bread.",
        ">> title: Toast\nToast the @bread{2%slices}.",
        json.dumps(MARKED_UP),
    ],
)
def test_pasted_text_is_read_in_whatever_form(text):
    (found,) = find_in_text(text)
    recipe = found.recipe
    assert (recipe.title, recipe.ingredients[0].text, recipe.method) == ("Toast", "2 slices bread", "Toast the bread.")


def test_the_name_of_an_upload_is_never_opened(save):
    path = str(save("toast.txt", TYPED))
    assert [str(problem) for problem in find_in_upload(path, b"")] == ["Couldn't import toast.txt: it is empty."]
    assert not hasattr(next(find_in_text(path)), "recipe")


def test_uploads_of_one_name_do_not_replace_each_other():
    (first,), (second,) = (find_in_upload("toast.txt", text.encode()) for text in (TYPED, TYPED + " Butter it."))
    assert first.origin != second.origin
