"""Questions about one ingredient: how much, whether at all, and which kind."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply
from agent.tooling.slots import Slot
from agent.tools.convert import say_converted
from agent.tools.portions import portions_of
from agent.tools.questions.equipment import which_pan
from agent.tools.questions.naming import Ingredient, Part, dish_asked_about, ingredients_named, naming_the_dish
from agent.tools.questions.quoting import cite, parts, unsaid
from agent.tools.questions.unlisted import measured_parts, unlisted
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import nearest_first, roots, steps_about, subjects
from kitchen.foods.restrictions import conflicts, food_conflicts, restriction_for
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.quantities import find_quantities
from kitchen.measures.wording import say_ingredient
from kitchen.reading import lexicon
from kitchen.reading.model import Listed, Use
from kitchen.speech.phrases import capitalised, listed

NO_AMOUNT = "It gives no amount"
COOKWARE = roots(" ".join(lexicon.COOKWARE))
GRADUALLY = re.compile(
    r"\b(?:gradually|little by little|bit by bit|one by one|(?:a \w+|one) at a time|in batches)\b", re.IGNORECASE
)
KEEPING = re.compile(
    r"\b(?:most of|reserv\w+|aside|for later|sav(?:e|ing)|(?:keep|hold)\w* (?:\w+ )?back|remaining"
    r"|(?:cooking|pasta) (?:water|liquid))\b",
    re.IGNORECASE,
)
OF_AN_EGG = re.compile(r"\begg (?:yolk|white)", re.IGNORECASE)
A_SHARE = re.compile(r"\b(?:half|thirds?|quarters?|some|most) of the\b|\bhalf the\b")
STATE = re.compile(
    r"\b(?:(?:un)?salted|stale|ripe|fresh|dried|frozen|tinned|canned|smoked|boneless|skinless|toasted|self raising"
    r"|plain|soft|cold|warm)\b"
)
ASKED_IN = re.compile(
    r"\b(?:how many|in) (grams|cups|tablespoons|teaspoons|ounces|pounds|(?:milli)?lit(?:re|er)s|cloves|slices|sticks)\b"
)
PIECES = ("cloves", "slices", "sticks")  # unlike cups, they tell which food is meant
PACK = re.compile(
    r"\b(?:(?<!much )(?<!^)cans?(?! not)|(?:tin|jar|packet|package|pack|bag|box|bottle|carton|container|tub)s?)\b"
)

Pack = Annotated[str, Slot("Can, jar, packet or the like", find=lambda text, _: PACK.findall(text))]
State = Annotated[str, Slot('What it is asked to be, such as "frozen"', find=lambda text, _: STATE.findall(text))]
Measure = Annotated[
    str, Slot('The unit that was asked for, such as "cups"', find=lambda text, _: ASKED_IN.findall(text))
]


def in_mind(context: Context) -> list[Listed]:
    """What "it" means: the ingredient just asked about, those just read out, or this step's."""
    place, memory = context.cooking(), context.memory
    asked = memory.calls[-1].arguments.get("ingredient") if memory.calls else None
    if asked and (items := ingredients_named(asked, place.reading)):
        return items
    if context.holds("after list_ingredients") or not place.step:
        return [item for item in place.reading.ingredients if item.spoken.lower() in memory.reply.text.lower()]
    uses = [use for use in place.step.uses if not use.again] or place.step.uses
    return list(dict.fromkeys(use.ingredient for use in uses))


def items_meant(context: Context, place: Place, ingredient: str | None) -> list[Listed]:
    """Of several that fit the name, those in this step."""
    choices = [ingredients_named(name, place.reading) for name in (ingredient or "").split(" and ") if name]
    here = (
        [item for item in items if use_of(item, place)] or items
        for items in (choices if ingredient else [in_mind(context)])
    )
    return list(dict.fromkeys(chain.from_iterable(here)))


def _packed_in(pack: str | None, *choices: Sequence[Listed]) -> list[Listed]:
    """From the first choice that has that kind of pack or, failing that, any with a size: a packet may be a bag."""
    word = (pack or "pack").removesuffix("s")
    kind = re.compile(rf"\b{'(?:can|tin)' if word in ('can', 'tin') else re.escape(word)}s?\b")
    same = ([item for item in items if kind.search(item.spoken)] for items in choices)
    sized = ([item for item in items if item.parsed.pack] for items in choices)
    return next(filter(None, (*same, *sized)), [])


def use_of(item: Listed, place: Place) -> Use | None:
    return next((use for use in place.step.uses if use.ingredient == item), None) if place.step else None


def _is_part_of(use: Use, item: Listed) -> bool:
    """A step sometimes gives an amount of its own, on top of the listed one."""
    if item.quantity is None or use.quantity is None or item.quantity.unit is None:
        return item.quantity is not None
    share = convert(use.quantity, item.quantity.unit)
    return share is None or share.amount <= item.quantity.amount


def _kept_back(place: Place, ingredient: str | None) -> str:
    wanted = roots(ingredient or "")
    keeping = [
        (number, part)
        for number in nearest_first(place)
        for part in parts(place.reading.steps[number - 1].spoken)
        if KEEPING.search(part) and (not wanted or wanted & subjects(part))
    ]
    measured = [(number, part) for number, part in keeping if find_quantities(part)]
    return next((cite(place, number, part) for number, part in measured or keeping), "It doesn't say to keep any back.")


def say_amounts(items: list[Listed], place: Place) -> str:
    """This step's share comes first, where that is not the whole."""
    amounts, shared = [], []
    for item in items:
        use = use_of(item, place)
        if use and use.spoken and use.quantity != item.quantity:
            amounts.append(f"{use.spoken} in this step")
            whole = item.spoken.removesuffix(", divided")
            if item.quantity:
                shared.append(f"It's {whole} in all." if _is_part_of(use, item) else f"The list says {whole}.")
        else:
            twice = sum(other.name == item.name for other in items) > 1
            amounts.append(_with_its_purpose(item) if twice else item.spoken)
            if use and item.quantity and not (use.spoken or use.again) and use.all_of_it is False:
                amounts[-1] += " in all"
                shared.append("This step takes only some.")
    unmeasured = not (
        any(use.spoken and use.quantity for item in items if (use := use_of(item, place)))
        or any(item.quantity or item.parsed.rough_amount or find_quantities(item.spoken) for item in items)
    )
    every = listed(dict.fromkeys(amounts) if shared else amounts)  # one mention may stand for two lines
    text = f"{NO_AMOUNT}, just {every}" if unmeasured else capitalised(every)
    return " ".join((f"{text}.", *(shared if len(items) == 1 else ())))


@tool(Effect.READ_ONLY, while_cooking=True)
def how_much(
    context: Context,
    ingredient: Ingredient | None = None,
    pack: Pack | None = None,
    size: bool = False,
    aside: bool = False,
    unit: Measure | None = None,
    part: Part | None = None,
) -> Reply:
    """Say how much of an ingredient the recipe takes, or of each in this step.

    `size` asks that of its pack, and `aside` how much is kept for later.
    """
    place = dish_asked_about(context, ingredient)
    if aside:
        return Reply(_kept_back(place, ingredient))
    if not (ingredient or pack) and context.holds("swap offered"):
        return replace(context.memory.reply, aside=True)
    if part and ingredient and (answer := _in_part(ingredient, part, place)):
        return Reply(naming_the_dish(context, place, answer))
    items = items_meant(context, place, ingredient)
    if unit in PIECES and not ingredient and not _in_unit(context, items, place, unit):
        dishes = context.kitchen.dishes.cooking()
        place = next((each for each in dishes if _counted_in(unit, each.reading.ingredients)), place)
        items = _counted_in(unit, items) or _counted_in(unit, place.reading.ingredients)
    if ingredient in ("egg", "eggs") and not any(use_of(item, place) for item in items):
        items = [item for item in place.reading.ingredients if item in items or OF_AN_EGG.search(item.name)]
    if size or pack:
        packed = _packed_in(pack, items, () if ingredient else place.reading.ingredients)
        if size and pack == "tin" and not (packed or ingredient):
            return Reply(which_pan(context, pack))
        if not (packed or items):
            return unlisted(place, "how_much", ingredient) if ingredient else Reply("The recipe gives no size.")
        items = packed or items
    if not items:
        measured = [each for each in measured_parts(place) if unit not in PIECES or unit in each]
        return Reply(" ".join(measured)) if measured and not ingredient else unlisted(place, "how_much", ingredient)
    items = [item for item in items if unit and not ingredient and unit[:-1] in item.spoken] or items
    in_unit = _in_unit(context, items, place, unit) if unit else ""
    answer = in_unit or say_amounts(items, place)
    if ingredient and answer.startswith(NO_AMOUNT):
        answer = unsaid(f"how much {ingredient}", place, answer)
    if ingredient and _is_left_open(ingredient, items, place):
        answer = f"This step doesn't say which. The list has {answer[:1].lower()}{answer[1:]}"
    return Reply(naming_the_dish(context, place, answer))


def _counted_in(unit: str, items: Sequence[Listed]) -> list[Listed]:
    return [item for item in items if re.search(rf"\b{unit}?\b", item.spoken)]


def _in_part(ingredient: str, part: str, place: Place) -> str:
    """By the headings of the list, if one of them is that part's."""
    listed_for_it = [item for item in place.reading.ingredients if roots(part) & roots(item.group)]
    named = ingredients_named(ingredient, place.reading)
    if items := [item for item in named if item in listed_for_it]:
        return say_amounts(items, place)
    if not (listed_for_it and named):
        return ""
    return f"None is listed for the {part}. It has {listed(map(_with_its_purpose, named))}."


def _with_its_purpose(item: Listed) -> str:
    purpose = item.group.lower().removeprefix("for ").removeprefix("the ").rstrip(":")
    return f"{item.spoken} for the {purpose}" if purpose else item.spoken


def _is_left_open(ingredient: str, items: list[Listed], place: Place) -> bool:
    """ "Stir in the sugar", where three lines are sugar, must not sound like all three."""
    if place.step is None or len(items) < 2 or " and " in ingredient or any(use_of(item, place) for item in items):
        return False
    return roots(ingredient) <= roots(place.step.text)


def _in_unit(context: Context, items: list[Listed], place: Place, unit: str) -> str:
    """For "how many cups of flour?", where the recipe weighs it. A step's share is told as the recipe gives it."""
    if any((use := use_of(item, place)) and use.quantity not in (None, item.quantity) for item in items):
        return ""
    portions = [each for item in items for each in portions_of(item, item.quantity)]
    return say_converted(context, portions, unit) if all(item.quantity for item in items) else ""


@tool(Effect.READ_ONLY, while_cooking=True)
def use_all(context: Context, ingredient: Ingredient | None = None) -> Reply | str:
    """Say whether all of an ingredient goes in at this step."""
    place = context.cooking()
    items = items_meant(context, place, ingredient)
    if not ingredient and place.step and (share := next(filter(A_SHARE.search, parts(place.step.spoken)), "")):
        return f"No. {share}"
    if not items:
        is_in_a_step = ingredient and steps_about(roots(ingredient), place)
        return _kept_back(place, ingredient) if is_in_a_step else unlisted(place, "use_all", ingredient)
    here = [use for item in items if (use := use_of(item, place))]
    if (
        here
        and place.step
        and (slowly := GRADUALLY.search(place.step.spoken))
        and all(use.all_of_it is not False for use in here)
    ):
        return f"All of it, but {slowly[0].lower()}."
    if not here:
        numbers = steps_using(items[0], place)
        when = f" It goes in at step {listed(map(str, numbers))}." if numbers else ""
        return f"{'Not in this step. ' if place.step and numbers else ''}{say_amounts(items, place)}{when}"
    for use in here:
        later = [number for number in steps_using(use.ingredient, place) if number > place.number]
        if use.all_of_it is False or (use.all_of_it is None and later):
            share = use.spoken if use.quantity != use.ingredient.quantity else ""
            keep = f" Keep some {use.ingredient.name.lower()} for step {later[0]}." if later else ""
            return f"No, just {share}.{keep}" if share else f"No, only some.{keep}"
    whole = listed(use.spoken or use.ingredient.spoken for use in here)
    return f"Yes, {whole}." if all(use.all_of_it for use in here) else f"No later step needs any. It lists {whole}."


def steps_using(item: Listed, place: Place) -> list[int]:
    steps = enumerate(place.reading.steps, 1)
    return [number for number, step in steps if any(use.ingredient == item and not use.again for use in step.uses)]


@tool(Effect.READ_ONLY, while_cooking=True)
def has_ingredient(context: Context, ingredient: Ingredient) -> Reply | str:
    """Say whether the current recipe has a food in it, listed or hidden in another."""
    place, sought = context.cooking(), restriction_for(ingredient)
    named = ingredients_named(ingredient, place.reading)
    if items := [item for item in named if not (item.replaces and roots(ingredient) <= subjects(item.replaces))]:
        return f"Yes, {listed(item.spoken for item in items)}."
    hidden = [found for item in place.reading.ingredients for found in food_conflicts(item.name, sought)]
    hidden += [found for found in conflicts(place.recipe, sought) if found.where == "steps"]
    if hidden:
        return min(hidden, key=lambda found: found.hidden).spoken
    if named:
        return f"You're using {listed(item.spoken for item in named)} instead."
    return unlisted(place, "has_ingredient", ingredient)


@tool(Effect.READ_ONLY, while_cooking=True)
def which_kind(context: Context, ingredient: Ingredient | None = None, state: State | None = None) -> Reply | str:
    """Say which kind of an ingredient the recipe asks for."""
    place = context.cooking()
    if not (items := items_meant(context, place, ingredient)):
        return unlisted(place, "which_kind", ingredient)
    said = f"It says {listed(say_ingredient(item.parsed, preparation=True) for item in items)}."
    is_open = len(items) == 1 and (state not in said if state else " " not in items[0].name)
    return unsaid(f"{state or 'kind'} {items[0].name}", place, said) if is_open else said
