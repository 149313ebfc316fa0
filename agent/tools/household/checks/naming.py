"""Which dish a cook means, when it need not be cooking."""

from agent.tooling.context import Context
from agent.tooling.replies import Call
from agent.tools.finding.shortlist import meant, position_in
from agent.tools.screen.on_show import recipe_on_show
from kitchen.cookbook import names
from kitchen.recipe import Recipe

EXACT = 99  # of a title's score
CHECKS = ("contains", "suits_diet", "allergens", "suits_household")
STILL_ON_THE_TABLE_S = 3 * 3600


def last_check(context: Context) -> Call | None:
    """The question about allergens or diets that the last reply answered."""
    question = context.memory.reply.answers
    return question if question and question.name in CHECKS else None


def dish_called(context: Context, words: str, *, loosely: bool = True) -> Recipe | None:
    cookbook = context.kitchen.cookbook
    if recipe := cookbook.get(words):
        return recipe
    points = loosely or words.endswith(" one") or position_in(words) is not None
    if points and context.holds("choosing") and (offer := meant(words, context)):
        return cookbook.get(offer.recipe_id)
    found = cookbook.by_name(words)
    return cookbook.get(found[0].id) if found and found[0].score >= (names.SURE if loosely else EXACT) else None


def dish_in_question(context: Context) -> Recipe | None:
    """What "this" is: a dish just suggested, the one cooking, the one on the screen, or one just finished."""
    kitchen = context.kitchen
    if context.holds("choosing"):
        return kitchen.cookbook.get(context.memory.offered[0].recipe_id)
    if context.place:
        return context.place.recipe
    lately = (entry for entry in kitchen.diary.cooked()[:1] if context.now - entry.at < STILL_ON_THE_TABLE_S)
    return recipe_on_show(context) or next((kitchen.cookbook.get(entry.recipe_id) for entry in lately), None)
