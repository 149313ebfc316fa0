"""A recipe as the command line prints it."""

import json
from itertools import groupby
from typing import TYPE_CHECKING

from kitchen.foods.allergens import check_recipe
from kitchen.measures.quantities import Quantity
from kitchen.reading.study import study_of
from kitchen.recipe import Recipe

if TYPE_CHECKING:
    from kitchen.reading.model import Listed

_READ_FIELDS = {"title", "servings", "ingredients", "method", "tips"}


def json_line(recipe: Recipe) -> str:
    from kitchen.reading.reading import read

    reading, report = read(recipe), check_recipe(recipe)
    return json.dumps(
        {
            "title": recipe.title,
            "servings": recipe.servings,
            "allergens": report.allergens,
            "may_contain": report.may_contain,
            "unchecked": report.unchecked,
            "ingredients": [_ingredient(recipe, listed) for listed in reading.ingredients],
            "steps": [{"text": step.text, "spoken": step.spoken} for step in reading.steps],
            "tips": reading.tips,
            **{name: value for name, value in vars(recipe).items() if name not in _READ_FIELDS},
        }
    )


def _ingredient(recipe: Recipe, listed: Listed) -> dict[str, object]:
    first, pack = listed.parsed.first_figure, listed.parsed.pack
    each = {"each": _measure(pack)} if pack and pack != first else {}
    return {"text": recipe.ingredients[listed.line].text, "name": listed.name, **_measure(first), **each}


def _measure(quantity: Quantity | None) -> dict[str, object]:
    amount = quantity.amount if quantity else None
    return {
        "amount": None if amount is None else int(amount) if amount.denominator == 1 else float(amount),
        "unit": quantity.unit if quantity else None,
    }


def page(recipe: Recipe) -> str:
    """In the source's words, cut into the steps that are spoken."""
    study, report = study_of(recipe), check_recipe(recipe)
    facts = [f"Serves {recipe.servings}" if recipe.servings else "", f"{recipe.minutes} min" if recipe.minutes else ""]
    lines = [recipe.title, *filter(None, [", ".join(filter(None, [*facts, recipe.cuisine, recipe.category]))])]
    lines += _labelled({"Contains": report.allergens, "May contain": report.may_contain})
    lines += _labelled({"Allergens unknown for": report.unchecked})
    lines += ["", "Ingredients"]
    for group, ingredients in groupby(recipe.ingredients, lambda line: line.group):
        lines += [f"  {group}:"] if group else [] if lines[-1] == "Ingredients" else [""]
        lines += [f"  - {line.text}" for line in ingredients]
    lines += ["", "Steps"]
    for section, steps in groupby(enumerate(study.steps, 1), lambda step: step[1][-1].sentence.paragraph.section):
        lines += [f"  {section}:"] if section else []
        lines += [f"  {number}. {' '.join(piece.text.strip() for piece in pieces)}" for number, pieces in steps]
    if tips := [*study.tips, *recipe.tips]:
        lines += ["", "Tips", *(f"  - {tip}" for tip in tips)]
    links = {"By": recipe.credit, "Source": recipe.source_url, "Photo": recipe.photo_url, "Video": recipe.video_url}
    return "\n".join([*lines, "", *(f"{label}: {value}" for label, value in links.items() if value)]).rstrip()


def _labelled(lists: dict[str, list[str]]) -> list[str]:
    return [f"{label}: {', '.join(names)}" for label, names in lists.items() if names]
