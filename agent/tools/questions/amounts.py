"""How much of an ingredient there is."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tools.questions.naming import Ingredient, ingredients_named
from kitchen.speech.phrases import capitalised, listed


@tool(Effect.READ_ONLY, while_cooking=True)
def how_much(context: Context, ingredient: Ingredient | None = None) -> Reply | str:
    """Say how much of an ingredient the recipe takes, or of each one in the current step."""
    place = context.cooking()
    uses = place.step.uses if place.step else ()
    items = ingredients_named(ingredient, place.reading) if ingredient else [use.ingredient for use in uses]
    if not items and ingredient:
        return f"This recipe doesn't list any {ingredient}."
    if not items:
        return Reply("Of which ingredient?", asks=Blank(Call("how_much"), "ingredient"))
    here = {use.ingredient: use.spoken for use in uses if use.spoken}
    return f"{capitalised(listed(here.get(item, item.spoken) for item in items))}."
