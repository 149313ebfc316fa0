"""`sous recipes`, `sous show`, `sous edit` and `sous remove`."""

import sys
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kitchen.errors import KitchenError
from ui.parts import Parts
from ui.showing import choices, show_recipe, the_one

if TYPE_CHECKING:
    from kitchen.cookbook.cookbook import Cookbook
    from kitchen.recipe import Recipe

app = typer.Typer()

Name = Annotated[list[str], typer.Argument(metavar="NAME", help="A title, part of one, or an id.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object a recipe.")]


@app.command()
def recipes(
    context: typer.Context,
    query: Annotated[
        list[str] | None, typer.Argument(metavar="[QUERY]", help="A name, or a request as you would say it.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """List the cookbook, or search it, best first."""
    cookbook, words = _cookbook(context), " ".join(query or ())
    titles = {recipe.id: recipe.title for recipe in _found(context.obj, words)} if words else cookbook.titles()
    if as_json:
        from ui.recipe_text import json_line

        for recipe in filter(None, map(cookbook.get, titles)):
            print(json_line(recipe))
    elif titles:
        print("\n".join(titles.values()))
    if not titles:
        print(f'No recipe matches "{words}".' if words else "The cookbook is empty.", file=sys.stderr)


@app.command()
def show(context: typer.Context, name: Name, as_json: AsJson = False) -> None:
    """Print one recipe."""
    show_recipe(_cookbook(context), " ".join(name), as_json=as_json)


@app.command()
def edit(
    context: typer.Context,
    name: Name,
    corrected: Annotated[
        Path | None, typer.Option("--from", metavar="FILE", help="Take the corrected recipe from this file.")
    ] = None,
) -> None:
    """Correct a recipe in your editor. No import will overwrite the correction."""
    from ui.recipe_editor import edited, only_recipe_in

    cookbook = _cookbook(context)
    recipe = the_one(cookbook, " ".join(name))
    changed = replace(only_recipe_in(corrected) if corrected else edited(recipe), id=recipe.id)
    if changed != recipe:
        cookbook.edit(changed)
    print("Nothing changed." if changed == recipe else f"Saved {changed.title}.")


@app.command()
def remove(
    context: typer.Context, name: Name, yes: Annotated[bool, typer.Option("--yes", "-y", help="Don't ask.")] = False
) -> None:
    """Take a recipe out of the cookbook."""
    cookbook = _cookbook(context)
    recipe = the_one(cookbook, " ".join(name))
    if yes and " ".join(name).casefold() not in (recipe.id, recipe.title.casefold()):
        raise KitchenError(f"With --yes, give the whole title or the id: {choices([recipe])}.")
    if yes or typer.confirm(f"Remove {recipe.title}?", abort=True):
        cookbook.remove(recipe.id)
        print(f"Removed {recipe.title}.")


def _found(parts: Parts, words: str) -> list[Recipe]:
    """What someone in the household can't eat is left out, unless it was asked for by name."""
    from kitchen.finding.finder import MOST_WHILE_WAITING
    from kitchen.finding.suggesting import MOST_LISTED, called, typed_search
    from kitchen.household.clashes import clashes_in, say_clashes
    from kitchen.speech.phrases import counted

    kitchen = parts.kitchen()
    if len(outdated := kitchen.finder.outdated()) > MOST_WHILE_WAITING:
        print(f"Indexing {len(outdated):,} recipes, once.", file=sys.stderr)
    list(kitchen.finder.hurrying(outdated))
    named, found = called(kitchen, words), typed_search(kitchen, words)
    kept = [recipe for recipe in found if recipe in named or kitchen.household.allows(recipe)]
    for recipe in named:
        if clashes := clashes_in(recipe, kitchen.household.enforced()):
            print(f"Careful with {recipe.title}: {say_clashes(clashes, kitchen.clock())}", file=sys.stderr)
    if left_out := len(found) - len(kept):
        print(f"Left out {counted(left_out, 'recipe')} for the household's allergies and diets.", file=sys.stderr)
    if len(found) >= MOST_LISTED:
        print(f"These are from the best {MOST_LISTED}. Say more to narrow them down.", file=sys.stderr)
    return kept


def _cookbook(context: typer.Context) -> Cookbook:
    from kitchen.cookbook.cookbook import Cookbook

    parts: Parts = context.obj
    return Cookbook(parts.store)
