"""Offering a substitute, judging the cook's own, and using one for the rest of the dish."""

import re
from dataclasses import replace
from fractions import Fraction
from itertools import chain
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.foods.naming import avoided, fit_as_food, foods_named
from agent.tools.questions.naming import ingredients_named
from kitchen.cooking.dishes import Place
from kitchen.errors import KitchenError
from kitchen.foods.advice.substitutes import Substitute, leaving_out, like_for_like, substitute_using, substitutes_for
from kitchen.foods.advice.swaps import swap_in
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.restrictions import with_kin
from kitchen.foods.table import find_food
from kitchen.household.clashes import as_cooked, stand_in
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.wording import say_ingredient
from kitchen.reading.adaptation import Swap
from kitchen.reading.model import Listed
from kitchen.speech.phrases import capitalised, listed

NOTHING = "nothing"
_NEW_ONE_FIRST = re.compile(
    r"instead of|in place of|rather than|(?:substitut|sub|replacement|stand in|alternative)\w*\b.* (?:for|to)\b"
)
_KEPT_ANOTHER_WAY = re.compile(r"^(?:dried|fresh|frozen|tinned|canned|ground) ")
_AS_MUCH = {
    Fraction(1): "the same amount of",
    Fraction(1, 2): "half as much",
    Fraction(2): "twice as much",
    Fraction(3, 4): "three quarters as much",
    Fraction(1, 4): "a quarter as much",
    Fraction(3): "three times as much",
}


def _original_in(text: str, context: Context) -> list[str]:
    foods = foods_named(text, context)
    cue = _NEW_ONE_FIRST.search(text)
    after = [food for food in foods if cue and text.rindex(food) >= cue.end()]
    return after or foods


def _replacement_in(text: str, context: Context) -> list[str]:
    """Not the dish of "a substitute for milk in pancakes"."""
    return [food for food in foods_named(text, context) if not re.search(rf"\bin (?:\w+ )?{re.escape(food)}", text)]


def _fit_as_original(words: str, context: Context) -> float:
    fit = fit_as_food(words, context)
    if fit and context.place:  # where "I have no idea" would otherwise ask for a substitute
        # Short of sure, "we're out of milk" is left to the pantry, which then asks for a substitute if one is needed.
        if ingredients_named(words, context.place.reading):
            return LIKELY if context.kitchen.pantry.find(words) else SURE
        return LIKELY * (fit > DOUBTFUL)
    return fit


Original = Annotated[str, Slot("The food to be replaced", "Instead of what?", _original_in, _fit_as_original)]
Replacement = Annotated[
    str, Slot('What the cook would use instead, or "nothing"', "What will you use?", _replacement_in, fit_as_food)
]


def _listed(words: str, place: Place | None) -> Listed | None:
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


def _warned_of(context: Context, place: Place) -> set[str]:
    last_said = context.memory.reply.text.lower()
    clashes = context.kitchen.household.clashes(as_cooked(place.reading))
    return {found.source for _, found in clashes if found.certainty > Certainty.MAY and found.source in last_said}


def _understood(context: Context, replacement: str | None) -> str | None:
    """What "it" is: the food just asked or warned about, the one that this could replace, or the step's only one."""
    place = context.place
    asked = [call.arguments["ingredient"] for call in context.memory.calls if call.arguments.get("ingredient")]
    if offer := context.memory.reply.on_yes:
        asked += filter(None, [offer.arguments.get("ingredient")])
    if place is None:
        return str(asked[-1]) if asked else None
    if (plain := _KEPT_ANOTHER_WAY.sub("", replacement or "")) != (replacement or "") and (
        item := _listed(plain, place)
    ):
        return item.replaces or item.name
    in_step = [use.ingredient for use in place.step.uses if not use.again] if place.step else []
    for names in (
        {*asked[-1:]},
        _warned_of(context, place),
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
    same = (item.name for item in place.reading.ingredients if food and find_food(item.name) is food)
    head = stems(replacement or "")[-1:]  # or plain eggs, where it has flax eggs
    return next(chain(same, (item.name for item in place.reading.ingredients if stems(item.name)[-1:] == head)), None)


def _in_order(place: Place | None, ingredient: str, replacement: str | None) -> tuple[str, str | None]:
    """Cooks say "swap A for B" both ways round. The one that the recipe lists is the one going out."""
    if place is None or replacement is None or _listed(ingredient, place) or not _listed(replacement, place):
        return ingredient, replacement
    return (
        (replacement, ingredient)
        if substitute_using(ingredient, replacement, place.recipe)
        else (ingredient, replacement)
    )


def swaps_with(place: Place, item: Listed, substitute: Substitute) -> tuple[Swap, ...]:
    swap = swap_in(place.recipe, item.line, substitute)
    others = tuple(each for each in place.dish.adaptation.swaps if each.original != swap.original)
    return others if [name.lower() for name in substitute.names] == [swap.original.lower()] else (*others, swap)


def _in_general(substitute: Substitute, original: str) -> str:
    first, for_each = substitute.parts[0], substitute.for_each
    if substitute.is_any_other:
        return f"use {first.name}"
    if for_each is None:
        return f"use the same amount of {first.name}"
    same = convert(first.quantity, for_each.unit) if first.quantity and for_each.unit else None
    if len(substitute.parts) == 1 and same and same.amount / for_each.amount in _AS_MUCH:
        return f"use {_AS_MUCH[same.amount / for_each.amount]} {first.name}"
    each = say_ingredient(Ingredient(original, original, for_each))
    return f"for {each}, use {listed(map(say_ingredient, substitute.parts))}"


def _how(context: Context, substitute: Substitute, original: str, item: Listed | None) -> str:
    """With the amounts for the dish being cooked, just as its later steps would say them."""
    if context.place and item and not substitute.is_any_other:
        adaptation = context.place.dish.adaptation.model_copy(
            update={"swaps": swaps_with(context.place, item, substitute)}
        )
        reading = context.kitchen.dishes.reading(context.place.recipe, adaptation)
        parts = [each for each in reading.ingredients if each.line == item.line]
        if item.quantity is None or all(part.quantity for part in parts):
            return f"use {listed(part.spoken for part in parts)}"
    return _in_general(substitute, original)


def _offered(text: str, substitute: Substitute, original: str, item: Listed | None, on_no: Call | None = None) -> Reply:
    text = f"{text} {substitute.advice}".strip()
    if item is None or substitute.is_any_other:
        return Reply(text, on_no=on_no)
    swap = Call("use_substitute", {"ingredient": original, "replacement": " and ".join(substitute.names) or NOTHING})
    return Reply(f"{text} Shall I {'swap it' if substitute.parts else 'take it out'}?", on_yes=swap, on_no=on_no)


def _last_resort(context: Context, original: str) -> list[Substitute]:
    """What a warning would offer, for a food that someone can't have."""
    is_avoided = context.kitchen.household.food_clashes(original)
    other = stand_in(original, context.place.recipe, avoided(context)) if context.place and is_avoided else None
    return [other] if other and other.parts else []


def _suggestion(context: Context, original: str, item: Listed | None, passed_over: int = 0) -> Reply:
    recipe = context.place.recipe if context.place and item else None
    options = substitutes_for(original, recipe, with_kin(avoided(context))) or _last_resort(context, original)
    options = options[passed_over:]
    if not options:
        suits = " that suits your household" if substitutes_for(original, recipe, ())[passed_over:] else ""
        here = " in this dish" if recipe and not suits else ""
        return Reply(f"I don't know {'another' if passed_over else 'a good'} substitute for {original}{here}{suits}.")
    another = Call("substitute", {"ingredient": original, "passed_over": passed_over + 1})
    how = _how(context, options[0], original, item)
    text = (
        f"{capitalised(how)}."
        if how.startswith("for ")
        else f"{'Or' if passed_over else f'Instead of {original},'} {how}."
    )
    reply = _offered(text, options[0], original, item, another)
    return reply if context.place else replace(reply, on_more=another)


def _without(context: Context, original: str, item: Listed | None) -> Reply:
    if context.place and item is None and original in _warned_of(context, context.place):
        return Reply(f"Yes, leave out the {original}. Only the steps call for it.")
    verdict = (True, "It's optional.") if item and item.parsed.optional else leaving_out(original)
    if verdict is None:
        return Reply(f"I don't know how it does without {original}.").then(_suggestion(context, original, item))
    works, why = verdict
    if works:
        return _offered(f"Yes. {why}", Substitute(()), original, item)
    return Reply(f"Better not. {why}").then(_suggestion(context, original, item))


def _cautions(context: Context, substitute: Substitute) -> tuple[bool, str]:
    """Whether the household can't have it, and what to say about that."""
    restrictions = avoided(context)
    if found := substitute.conflicts(restrictions):
        worst = found[0]
        said = worst.spoken if worst.hidden else f"Your household avoids {worst.what}."
        return worst.certainty > Certainty.MAY, said
    unknown = [name for name in substitute.names if read_line(name).unknown_words] if restrictions else []
    return False, f"I can't check {listed(unknown)} for allergens." if unknown else ""


@tool(Effect.READ_ONLY, while_cooking=True)
def substitute(
    context: Context, ingredient: Original | None = None, replacement: Replacement | None = None, passed_over: int = 0
) -> Reply:
    """Suggest a substitute for an ingredient, or say whether the cook's own idea, or leaving it out, will work."""
    guessed = ingredient is None
    ingredient = ingredient or _understood(context, replacement)
    if ingredient is None:
        call = Call("substitute", {"replacement": replacement} if replacement else {})
        return Reply(
            "Leave out what?" if replacement == NOTHING else "Instead of what?", asks=Blank(call, "ingredient")
        )
    ingredient, replacement = _in_order(context.place, ingredient, replacement)
    item = _listed(ingredient, context.place)
    original = (item.replaces or item.name).lower() if item else ingredient
    if replacement is None:
        return _suggestion(context, original, item, max(0, passed_over))
    if replacement == NOTHING:
        return _without(context, original, item)
    known = substitute_using(replacement, original, context.place.recipe if context.place and item else None)
    ruled_out, caution = _cautions(context, known or like_for_like(replacement))
    if ruled_out:
        return Reply(f"Don't. {caution}").then(_suggestion(context, original, item))
    if known is None:
        options = _suggestion(context, original, item)
        doubt = f"I don't know that {replacement} would work"
        return (
            Reply(f"{doubt} for {original}.")
            if options.text.startswith("I don't")
            else Reply(f"{doubt}.").then(options)
        )
    verdict = f"{caution} If it's clear" if caution else "Yes"
    for_what = f" instead of the {original}" if guessed else ""
    return _offered(f"{verdict}, {_how(context, known, original, item)}{for_what}.", known, original, item)


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def another_substitute(context: Context) -> Reply:
    """Suggest the next substitute for the food that was just asked about."""
    following = context.memory.reply.on_no
    return substitute(context, **following.arguments if following and following.name == "substitute" else {})


@tool(Effect.UNDOABLE, while_cooking=True)
def use_substitute(
    context: Context, ingredient: Original | None = None, replacement: Replacement | None = None
) -> Reply:
    """Use another food, or nothing, in place of an ingredient of the dish being cooked, in every later step."""
    place = context.cooking()
    if replacement is None:
        return Reply(
            "What will you use?", asks=Blank(Call("use_substitute", {"ingredient": ingredient}), "replacement")
        )
    ingredient = ingredient or _understood(context, replacement)
    if ingredient is None:
        question = "Leave out what?" if replacement == NOTHING else "Instead of what?"
        return Reply(question, asks=Blank(Call("use_substitute", {"replacement": replacement}), "ingredient"))
    ingredient, swapped = _in_order(place, ingredient, replacement)
    replacement = swapped or replacement
    item = _listed(ingredient, place)
    if item is None:
        raise KitchenError(f"This recipe doesn't list any {ingredient}.")
    original = (item.replaces or item.name).lower()
    if replacement == NOTHING:
        context.kitchen.dishes.adapt(place, swaps=swaps_with(place, item, Substitute(())))
        return Reply(f"Leaving out the {original}.")
    offered = (each for each in _last_resort(context, original) if " and ".join(each.names) == replacement)
    known = substitute_using(replacement, original, place.recipe) or next(offered, None)
    chosen = known or Substitute((Ingredient(replacement, replacement),), for_each=item.quantity)
    ruled_out, caution = _cautions(context, chosen)
    if ruled_out:
        return Reply(f"I haven't swapped it. {caution}").then(_suggestion(context, original, item))
    reading = context.kitchen.dishes.adapt(place, swaps=swaps_with(place, item, chosen)).reading
    parts = [each for each in reading.ingredients if each.line == item.line]
    if not parts[0].replaces:
        return Reply(f"Back to {parts[0].spoken}.")
    unmeasured = "I don't know how much you'll need." if item.quantity and not parts[0].quantity else ""
    said = f"{capitalised(listed(part.spoken for part in parts))} instead of the {original}."
    return Reply(" ".join(filter(None, (caution, said, unmeasured))))
