"""Which ingredient a swap is about, and what is to take its place."""

import re
from itertools import chain
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.foods.naming import fit_as_food, foods_named
from agent.tools.questions.naming import ingredients_named
from kitchen.cooking.dishes import Place
from kitchen.foods.advice.substitutes import substitute_using
from kitchen.foods.food import Certainty, Food
from kitchen.foods.names import stems
from kitchen.foods.table import find_food, food_named, foods_in
from kitchen.household.clashes import as_cooked
from kitchen.measures.ingredients import parse_ingredient
from kitchen.reading.model import Listed

NOTHING = "nothing"
_NEW_ONE_FIRST = re.compile(
    r"instead of|in place of|rather than|(?:substitut|sub|replacement|stand in|alternative)\w*\b.* (?:for|to)\b"
)
_KEPT_ANOTHER_WAY = re.compile(r"^(?:dried|fresh|frozen|tinned|canned|ground) ")


def _original_in(text: str, context: Context) -> list[str]:
    foods = foods_named(text, context)
    cue = _NEW_ONE_FIRST.search(text)
    after = [food for food in foods if cue and text.rindex(food) >= cue.end()]
    return after or foods


def _replacement_in(text: str, context: Context) -> list[str]:
    """Not the dish of "a substitute for milk in pancakes"."""
    return [food for food in foods_named(text, context) if not re.search(rf"\bin (?:\w+ )?{re.escape(food)}", text)]


def _with_its_animal(words: str, place: Place | None) -> str:
    """ "Thighs", in a recipe whose meat is chicken, are chicken thighs."""
    if place is None or foods_in(words):
        return words
    meats = (food for item in place.reading.ingredients if (food := find_food(item.name)) and _is_meat(food))
    names = {f"{kind} {words}" for food in meats for kind in food.kinds if food_named(f"{kind} {words}")}
    return names.pop() if len(names) == 1 else words


def _fit_as_food_or_cut(words: str, context: Context) -> float:
    return fit_as_food(_with_its_animal(words, context.place), context)


def _fit_as_original(words: str, context: Context) -> float:
    fit = _fit_as_food_or_cut(words, context)
    if fit and context.place:  # where "I have no idea" would otherwise ask for a substitute
        # Short of sure, "we're out of milk" is left to the pantry, which then asks for a substitute if one is needed.
        if ingredients_named(words, context.place.reading):
            return LIKELY if context.kitchen.pantry.find(words) else SURE
        return LIKELY * (fit > DOUBTFUL)
    return fit


Original = Annotated[str, Slot("The food to be replaced", "Instead of what?", _original_in, _fit_as_original)]
Replacement = Annotated[
    str,
    Slot('What the cook would use instead, or "nothing"', "What will you use?", _replacement_in, _fit_as_food_or_cut),
]


def line_named(words: str, place: Place | None) -> Listed | None:
    """A line that has been swapped still answers to the recipe's own name for it."""
    if place is None:
        return None
    food = find_food(words)
    swapped = [
        item for item in place.reading.ingredients if item.replaces and food and find_food(item.replaces) is food
    ]
    named = swapped or ingredients_named(words, place.reading)
    in_this_step = [use.ingredient for use in place.step.uses if use.ingredient in named] if place.step else []
    return next(iter(in_this_step or named), None)


def warned_of(context: Context, place: Place) -> set[str]:
    last_said = context.memory.reply.text.lower()
    clashes = context.kitchen.household.clashes(as_cooked(place.reading))
    return {found.source for _, found in clashes if found.certainty > Certainty.MAY and found.source in last_said}


def meant(context: Context, replacement: str | None) -> str | None:
    """What "it" is: the food just asked or warned about, the one that this could replace, or the step's only one."""
    place = context.place
    replacement = replacement and _with_its_animal(replacement, place)
    asked = [call.arguments["ingredient"] for call in context.memory.calls if call.arguments.get("ingredient")]
    asked += [call.arguments["items"] for call in context.memory.calls if call.name == "run_out"]
    for call in filter(None, (context.memory.reply.answers, context.memory.reply.on_yes)):
        asked += filter(None, [call.arguments.get("ingredient")])
    if place is None:
        return str(asked[-1]) if asked else None
    if (plain := _KEPT_ANOTHER_WAY.sub("", replacement or "")) != (replacement or "") and (
        item := line_named(plain, place)
    ):
        return item.replaces or item.name
    in_step = [use.ingredient for use in place.step.uses if not use.again] if place.step else []
    for names in (
        {*asked[-1:]},
        warned_of(context, place),
        *({item.replaces or item.name for item in items} for items in (in_step, place.reading.ingredients)),
    ):
        if replacement and replacement != NOTHING:
            others = (name for name in names if find_food(name) is not find_food(replacement))
            names = {name for name in others if substitute_using(replacement, name, place.recipe)}
        if len(names) == 1:
            return str(names.pop())
    if asked:
        return str(asked[-1])
    food = find_food(replacement or "")  # green curry paste, where the recipe has red
    head = stems(replacement or "")[-1:]  # or plain eggs, where it has flax eggs
    items = place.reading.ingredients
    same = (item.name for item in items if food and find_food(item.name) is food)
    akin = (item.name for item in items if stems(item.name)[-1:] == head)
    meats = [item.name for item in items if _is_meat(food) and _is_meat(find_food(item.name))]
    return next(chain(same, akin, meats if len(meats) == 1 else ()), None)


def _is_meat(food: Food | None) -> bool:
    return food is not None and any(map(food.is_a, ("meat", "poultry")))


def in_order(place: Place | None, ingredient: str, replacement: str | None) -> tuple[str, str | None]:
    """Cooks say "swap A for B" both ways round. The one that the recipe lists is the one going out."""
    if replacement and (counted := parse_ingredient(replacement)).quantity and counted.name:
        replacement = counted.name  # the swap works its own amount out
    replacement = replacement and _with_its_animal(replacement, place)
    if place is None or replacement is None or line_named(ingredient, place) or not line_named(replacement, place):
        return ingredient, replacement
    return (
        (replacement, ingredient)
        if substitute_using(ingredient, replacement, place.recipe)
        else (ingredient, replacement)
    )
