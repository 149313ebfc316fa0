"""Adding, correcting and removing recipes from the screen. None of these opens a path or a private address."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from agent.tooling.context import Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Call, Offer, Reply
from agent.tools.cooking.dishes import DishName
from agent.tools.screen.views import go_to, recipe_meant
from kitchen.cookbook.cookbook import Outcome
from kitchen.errors import KitchenError
from kitchen.speech.phrases import capitalised, counted, listed

if TYPE_CHECKING:
    from kitchen.importers.document import Found, Problem

MOST_PROBLEMS_TOLD = 3


def _found_in(context: Context, name: str, content: bytes) -> Iterator[Found | Problem]:
    from kitchen.importers import sources

    if name:
        return sources.find_in_upload(name, content)
    text = content.decode(errors="replace").strip()
    if len(text.split()) == 1:
        return sources.find_at_public_url(text, offline=context.kitchen.services.offline)
    return sources.find_in_text(text)


@tool(Effect.UNDOABLE, remote=True, for_model=False)
def import_recipes(context: Context, content: bytes, name: str = "") -> Reply:
    """Import a named file's content or, with no name, a pasted recipe or web address."""
    from kitchen.importers.document import Found

    results = list(_found_in(context, name, content))
    found = [result for result in results if isinstance(result, Found)]
    problems = [str(result) for result in results if not isinstance(result, Found)]
    untold = len(problems) - MOST_PROBLEMS_TOLD
    faults = " ".join([*problems[:MOST_PROBLEMS_TOLD], *([f"{untold} more failed."] if untold > 0 else [])])
    if not found:
        raise KitchenError(faults)
    added = context.kitchen.edits.add(found)
    if len(added) == 1:
        title = found[0].recipe.title
        go_to(context, "import" if name else "recipe", recipe_id=added[0].id)  # more files may be on their way
        return Reply(f"{title}: {added[0].outcome.value}. {faults}".strip(), offered=(Offer(added[0].id, title),))
    go_to(context, "import")
    counts: Counter[Outcome] = Counter(each.outcome for each in added)
    summary = listed(f"{counted(count, 'recipe')} {outcome.value}" for outcome, count in counts.items())
    return Reply(f"{capitalised(summary)}. {faults}".strip())


@tool(Effect.UNDOABLE, for_model=False)
def save_recipe(context: Context, recipe_id: str, content: bytes) -> Reply:
    """Replace a recipe with its corrected Markdown."""
    from kitchen.importers.document import Problem
    from kitchen.importers.sources import find_in_upload

    old = context.kitchen.cookbook.get(recipe_id)
    if old is None:
        raise KitchenError("That recipe is no longer in the cookbook.")
    first, *others = find_in_upload("the recipe.md", content)
    if isinstance(first, Problem):
        raise KitchenError(f"{first.reason} Nothing was changed.")
    if others:
        raise KitchenError("That text holds more than one recipe, so nothing was changed.")
    context.kitchen.edits.replace(old, first.recipe)
    go_to(context, "recipe", recipe_id=recipe_id)
    return Reply(f"Saved {first.recipe.title}.", offered=(Offer(recipe_id, first.recipe.title),))


@tool(Effect.READ_ONLY, for_model=False)
def remove_recipe(context: Context, dish: DishName | None = None) -> Reply:
    """Settle which recipe is to be removed, and ask. The yes is tied to that one, whatever is on show by then."""
    recipe = recipe_meant(context, Call("remove_recipe", {"dish": dish}))
    return recipe if isinstance(recipe, Reply) else run(Call("delete_recipe", {"recipe_id": recipe.id}), context).reply


def _title(context: Context, recipe_id: str) -> str:
    if recipe := context.kitchen.cookbook.get(recipe_id):
        return recipe.title
    raise KitchenError("That recipe is no longer in the cookbook.")


def _deletion(context: Context, recipe_id: str) -> str:
    return f"Remove {_title(context, recipe_id)} from the cookbook?"


@tool(Effect.CONFIRMED, for_model=False, question=_deletion)
def delete_recipe(context: Context, recipe_id: str) -> str:
    """Take a recipe out of the cookbook."""
    title = _title(context, recipe_id)
    context.kitchen.edits.remove(recipe_id)
    go_to(context, "cookbook")
    return f"Removed {title}."
