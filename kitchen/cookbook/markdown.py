"""Writes a recipe as Markdown that imports back the same."""

import re
from itertools import groupby

import yaml

from kitchen.importers.draft import HEADING
from kitchen.importers.wording import section_named
from kitchen.recipe import Recipe

_MARKUP = re.compile(r"[\\`*_\[\]<]|&(?=#?\w+;)|^[#+>~=|-]|(?<= )#(?=#*$)")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def to_markdown(recipe: Recipe) -> str:
    facts = {
        "title": recipe.title,
        "description": recipe.description,
        "servings": recipe.servings,
        "minutes": recipe.minutes,
        "cuisine": recipe.cuisine,
        "category": recipe.category,
        "tags": list(recipe.tags),
        "credit": recipe.credit,
        "source": recipe.source_url,
        "photo": recipe.photo_url,
        "video": recipe.video_url,
    }
    given = {name: value for name, value in facts.items() if value}
    front_matter = yaml.safe_dump(given, allow_unicode=True, sort_keys=False, width=120)
    parts = [f"---\n{front_matter}---", "## Ingredients", *_ingredients(recipe), "## Directions", *_directions(recipe)]
    if recipe.tips:
        parts += ["## Tips", "\n".join(f"- {_escaped(tip)}" for tip in recipe.tips)]
    return "\n\n".join(parts) + "\n"


def _ingredients(recipe: Recipe) -> list[str]:
    parts: list[str] = []
    for group, lines in groupby(recipe.ingredients, lambda line: line.group):
        items = [f"- {_escaped(line.text)}" for line in lines]
        if section_named(group.partition(" for ")[0]):  # as a heading, "Preparation" would end the ingredients
            items.insert(0, f"- {_escaped(group)}:")
        elif group or parts:
            parts.append(f"### {_escaped(group)}" if group else "---")
        parts.append("\n".join(items))
    return parts


def _directions(recipe: Recipe) -> list[str]:
    parts = []
    for are_headings, lines in groupby(recipe.method.splitlines(), lambda line: line.startswith(HEADING)):
        if are_headings:
            parts += [f"### {_escaped(line.removeprefix(HEADING))}" for line in lines]
        else:
            parts.append("\n".join(f"{number}. {_escaped(line)}" for number, line in enumerate(lines, 1)))
    return parts


def _escaped(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
