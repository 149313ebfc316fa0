"""How much of an ingredient each person gets."""

from fractions import Fraction

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tools.portions import portions_of, say_portion
from agent.tools.questions.amounts import items_meant, say_amounts
from agent.tools.questions.naming import Ingredient, dish_asked_about, naming_the_dish
from agent.tools.questions.unlisted import unlisted
from kitchen.reading.servings import KnownServings
from kitchen.speech.phrases import listed


@tool(Effect.READ_ONLY, while_cooking=True)
def amount_per_person(context: Context, ingredient: Ingredient | None = None) -> Reply | str:
    """Say how much of an ingredient of the current recipe that makes for one serving."""
    ingredient = ingredient or next((call.arguments.get("ingredient") for call in context.memory.calls[-1:]), None)
    place = dish_asked_about(context, ingredient)
    if not (items := items_meant(context, place, ingredient)):
        return unlisted(place, "how_much", ingredient)
    servings = KnownServings(context.kitchen.store).or_estimate(place.recipe)
    people = max(1, round(servings.count * place.dish.adaptation.scale))
    share = Fraction(1, people)
    each = [
        say_portion(one) for item in items if item.quantity for one in portions_of(item, item.quantity.times(share))
    ]
    if not each:
        return say_amounts(items, place)
    basis = f"{'an estimated ' * servings.estimated}{people}"
    return naming_the_dish(context, place, f"About {listed(each)} each, for {basis}.")
