"""Offering a substitute, judging the cook's own, and using one for the rest of the dish."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, run, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from agent.tools.foods.swap_naming import NOTHING, Original, Replacement, in_order, line_named, meant, warned_of
from agent.tools.household.checks.subjects import restrictions_in, sought_in
from kitchen.cooking.dishes import Place
from kitchen.errors import KitchenError
from kitchen.foods.advice.substitutes import Substitute, leaving_out, like_for_like, substitute_using, substitutes_for
from kitchen.foods.advice.swaps import swap_in, times_over
from kitchen.foods.checking.sightings import read_line
from kitchen.foods.food import Certainty
from kitchen.foods.restrictions import Restriction, food_conflicts, with_kin
from kitchen.foods.table import find_food
from kitchen.household.clashes import stand_in
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.wording import say_ingredient
from kitchen.reading.adaptation import Swap
from kitchen.reading.model import Listed
from kitchen.speech.phrases import capitalised, listed

FreeOf = Annotated[str, Slot('An allergen or a diet that it must suit: "dairy", "vegan"', "Free of what?", sought_in)]
_AS_MUCH = {
    Fraction(1): "the same amount of",
    Fraction(1, 2): "half as much",
    Fraction(2): "twice as much",
    Fraction(3, 4): "three quarters as much",
    Fraction(1, 4): "a quarter as much",
    Fraction(3): "three times as much",
}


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
    asked = parse_ingredient(original)
    if times := times_over(asked, find_food(original), for_each):
        parts = (
            replace(part, quantity=part.quantity and measurable(part.quantity.times(times)))
            for part in substitute.parts
        )
        return f"for {say_ingredient(asked)}, use {listed(map(say_ingredient, parts))}"
    same = convert(first.quantity, for_each.unit) if first.quantity and for_each.unit else None
    if len(substitute.parts) == 1 and same and same.amount / for_each.amount in _AS_MUCH:
        return f"use {_AS_MUCH[same.amount / for_each.amount]} {first.name}"
    each = say_ingredient(Ingredient(asked.name, asked.name, for_each))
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


def _last_resort(context: Context, original: str, also: Sequence[Restriction] = ()) -> list[Substitute]:
    """What a warning would offer, for a food that someone can't have."""
    recipe = context.place.recipe if context.place else None
    avoided = [*context.kitchen.household.restrictions(), *also]
    is_avoided = any(food_conflicts(original, each) for each in avoided)
    other = stand_in(original, recipe, avoided) if is_avoided else None
    return [other] if other and other.parts else []


def _suggestion(
    context: Context, original: str, item: Listed | None, passed_over: int = 0, free_of: str | None = None
) -> Reply:
    recipe, also = context.place.recipe if context.place and item else None, restrictions_in(free_of) if free_of else []
    avoided = with_kin([*context.kitchen.household.restrictions(), *also])
    options = substitutes_for(original, recipe, avoided) or _last_resort(context, original, also)
    options = options[passed_over:]
    if not options:
        suits = " that suits your household" if substitutes_for(original, recipe, ())[passed_over:] else ""
        wanted = listed(each.name if each.is_diet else f"free of {each.name}" for each in also)
        suits = f" that is {wanted}" if also else suits
        here = " in this dish" if recipe and not suits else ""
        return Reply(f"I don't know {'another' if passed_over else 'a good'} substitute for {original}{here}{suits}.")
    asked = Call("substitute", {"ingredient": original, "free_of": free_of})
    another = asked.given(passed_over=passed_over + 1)
    how = _how(context, options[0], original, item)
    text = (
        f"{capitalised(how)}."
        if how.startswith("for ")
        else f"{'Or' if passed_over else f'Instead of {original},'} {how}."
    )
    reply = _offered(text, options[0], original, item, another)
    in_full = asked.given(replacement=" and ".join(options[0].names))
    return reply if context.place else replace(reply, on_more=another, answers=in_full)


def _without(context: Context, original: str, item: Listed | None) -> Reply:
    if context.place and item is None and original in warned_of(context, context.place):
        return Reply(f"Yes, leave out the {original}. Only the steps call for it.")
    if context.place and item is None and context.kitchen.household.food_clashes(original):
        return run(Call("contains", {"food": original}), context).reply  # a yes would sound like an all-clear
    verdict = (True, "It's optional.") if item and item.parsed.optional else leaving_out(original)
    if verdict is None:
        return Reply(f"I don't know how it does without {original}.").then(_suggestion(context, original, item))
    works, why = verdict
    if works:
        return _offered(f"Yes. {why}", Substitute(()), original, item)
    return Reply(f"Better not. {why}").then(_suggestion(context, original, item))


def _cautions(context: Context, substitute: Substitute, free_of: str | None = None) -> tuple[bool, str]:
    """Whether the household can't have it, and what to say about that."""
    restrictions = context.kitchen.household.restrictions()
    if found := substitute.conflicts(restrictions):
        worst = found[0]
        said = worst.spoken if worst.hidden else f"Your household avoids {worst.what}."
        return worst.certainty > Certainty.MAY, said
    if found := substitute.conflicts(restrictions_in(free_of) if free_of else ()):
        return found[0].certainty > Certainty.MAY, found[0].spoken
    if kin := substitute.conflicts(with_kin(restrictions)):
        return False, f"Someone here avoids a food that is close to {kin[0].source}, so check with them."
    unknown = [name for name in substitute.names if read_line(name).unknown_words] if restrictions else []
    return False, f"I can't check {listed(unknown)} for allergens." if unknown else ""


@tool(Effect.READ_ONLY, while_cooking=True)
def substitute(
    context: Context,
    ingredient: Original | None = None,
    replacement: Replacement | None = None,
    passed_over: int = 0,
    free_of: FreeOf | None = None,
) -> Reply:
    """Suggest a substitute for an ingredient, or say whether the cook's own idea, or leaving it out, will work."""
    guessed = ingredient is None
    ingredient = ingredient or meant(context, replacement)
    if ingredient is None:
        call = Call("substitute", {"replacement": replacement, "free_of": free_of})
        return Reply(
            "Leave out what?" if replacement == NOTHING else "Instead of what?", asks=Blank(call, "ingredient")
        )
    ingredient, replacement = in_order(context.place, ingredient, replacement)
    item = line_named(ingredient, context.place)
    original = (item.replaces or item.name).lower() if item else ingredient
    if replacement is None:
        return _suggestion(context, original, item, max(0, passed_over), free_of)
    if replacement == NOTHING:
        return _without(context, original, item)
    known = substitute_using(replacement, original, context.place.recipe if context.place and item else None)
    ruled_out, caution = _cautions(context, known or like_for_like(replacement), free_of)
    if ruled_out:
        return Reply(f"Don't. {caution}").then(_suggestion(context, original, item, free_of=free_of))
    if known is None:
        options = _suggestion(context, original, item, free_of=free_of)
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
    ingredient = ingredient or meant(context, replacement)
    if ingredient is None:
        question = "Leave out what?" if replacement == NOTHING else "Instead of what?"
        return Reply(question, asks=Blank(Call("use_substitute", {"replacement": replacement}), "ingredient"))
    ingredient, swapped = in_order(place, ingredient, replacement)
    replacement = swapped or replacement
    item = line_named(ingredient, place)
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
