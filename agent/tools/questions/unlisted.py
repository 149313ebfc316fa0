"""Answers about a food that the list of ingredients leaves out, from the steps."""

from agent.tooling.replies import Blank, Call, Reply
from agent.tools.portions import portions_in, say_portion
from agent.tools.questions.naming import names_alone
from agent.tools.questions.quoting import SHORT_WORDS, at_step, cite, parts, quote
from kitchen.cooking.custom import custom_for
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, Roots, roots, steps_about, subjects
from kitchen.foods.table import find_food
from kitchen.measures.quantities import find_quantities
from kitchen.reading import lexicon


def unlisted(place: Place, name: str, ingredient: str | None) -> Reply:
    if not ingredient:
        return Reply("Which ingredient?", asks=Blank(Call(name), "ingredient"))
    wanted = roots(ingredient)
    steps = place.reading.steps
    numbers = [number for number in steps_about(wanted, place) if _speaks_of(steps[number - 1].spoken, wanted)]
    if ingredient in lexicon.STAPLES:
        numbers = [number for number in numbers if names_alone(steps[number - 1].spoken, ingredient)] or numbers
    numbers = [place.number] if place.number in numbers else numbers  # another step's water is for something else
    for number in numbers if name == "how_much" else ():
        if measured := [
            each for each in parts(steps[number - 1].spoken) if _measures(each, roots(ingredient.split()[-1]))
        ]:
            return Reply(_only_the_amount(place, number, measured[0], ingredient) or cite(place, number, measured[0]))
    if wanted and wanted <= IN_ANY_KITCHEN:  # "filling" or "pieces", which no list would have
        return Reply(next(iter(measured_parts(place)), "The recipe doesn't say how much."))
    if numbers:
        custom = custom_for(f"how much {ingredient}", place) if name == "how_much" else ""
        return Reply(
            f"It gives no amount. {custom}" if custom else f"It isn't in the list. {quote(place, numbers[0], wanted)}"
        )
    if not (wanted and ingredient.replace(" ", "").isalpha()):
        return unlisted(place, name, None)
    return Reply(f"This recipe doesn't list any {ingredient}.")


def _only_the_amount(place: Place, number: int, sentence: str, ingredient: str) -> str:
    """A long sentence would bury it among the amounts of other foods."""
    food = find_food(ingredient)
    own = [each for each in portions_in(sentence) if food and find_food(each.food) is food]
    return at_step(place, number, say_portion(own[0])) if len(own) == 1 and sentence.count(" ") > SHORT_WORDS else ""


def _speaks_of(spoken: str, wanted: Roots) -> bool:
    """ "Cream the butter" has no cream in it."""
    return wanted <= subjects(" ".join(_without_its_verb(part) for part in parts(spoken)))


def _without_its_verb(part: str) -> str:
    first, _, rest = part.partition(" ")
    return rest if first.lower() in lexicon.VERBS else part


def measured_parts(place: Place) -> list[str]:
    return [part for part in parts(place.step.spoken) if find_quantities(part)] if place.step else []


def _measures(part: str, wanted: Roots) -> bool:
    """Whether an amount stands just before the food, as in "a cup of water" and "twelve squares"."""
    return any(
        wanted and wanted <= subjects(" ".join(part[found.end :].split()[:4])) for found in find_quantities(part)
    )
