"""Making more or less of a dish. Each request is measured from the recipe as written, so a repeat changes nothing."""

import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import DOUBTFUL, SURE, Slot, numbers_in
from agent.tools.cooking.dishes import DishName, named_recipe
from agent.tools.cooking.narration import overview
from agent.tools.questions.naming import ingredients_named
from kitchen.cooking.dishes import Place
from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.household.servings import BAKED_IN
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.numbers import parse_number, say_number
from kitchen.measures.quantities import find_quantities
from kitchen.measures.wording import say_ingredient
from kitchen.reading.method.words import stems_of
from kitchen.reading.model import Listed, Reading
from kitchen.reading.servings import KnownServings, Servings, amount_in, estimate_servings, pieces_made
from kitchen.speech.phrases import listed

LEAST_SCALE, MOST_SCALE = Fraction(1, 24), 50
MOST_SERVINGS = 500
MOST_AMOUNTS_SAID = 3
LONGEST_NAME_WORDS = 3
NEAR_ENOUGH = Fraction(19, 20)
FACTORS = {"doubl": "2", "twice": "2", "tripl": "3", "trebl": "3", "quadrupl": "4", "halv": "1/2"}
NAMED_SCALES = {1: "Back to the recipe as written", 2: "Doubled", 3: "Tripled", Fraction(1, 2): "Halved"}
EGG_OR_PART = re.compile(r"\b(?:egg|(?:egg |^)(?P<part>yolk|white))s?$", re.IGNORECASE)
AND_MORE_EGG = re.compile(r",? (?:\+|plus|and) (?=\w+ (?:\w+ )?(?:egg|yolk|white)s?\b)", re.IGNORECASE)
A_FAMILY = re.compile(r"\b(\w+) (?:adults?|grown ups?) (?:and |plus )?(\w+) (?:kids?|child(?:ren)?|teenagers?)\b")
A_SHARE = re.compile(r" (?:the|my|our) ")  # "half the eggs", but not "half an egg"
UNSURE = re.compile(r"\b(?:i (?:do not|don't) know|no idea|not sure|you tell me|guess|estimate)\b")


def _factors_in(text: str, context: Context) -> list[str]:
    return [word for word in text.split() if word.startswith(tuple(FACTORS))] or numbers_in(text, context)


def _heads_in(text: str, context: Context) -> list[str]:
    numbers = [number for number in numbers_in(text, context) if not re.search("half|third|quarter", number)]
    return [*(found[0] for found in A_FAMILY.finditer(text)), *numbers]


def _answers_in(text: str, context: Context) -> list[str]:
    return _heads_in(text, context) or ([text] if UNSURE.search(text) else [])


def _supplies_in(text: str, _: Context) -> list[str]:
    """Each amount with the food after it, as in "300 grams of flour"."""
    starts = [found.start for found in find_quantities(text)] + [one.start() for one in re.finditer(r"\ban? ", text)]
    ends = (next((food.end for food in foods_in(text[start:])), 0) for start in starts)
    return [text[start : start + end] for start, end in zip(starts, ends, strict=True) if end]


def _supply_fit(words: str, context: Context) -> float:
    have = parse_ingredient(words)
    if not (have.quantity and context.place) or have.comment or len(have.name.split()) > LONGEST_NAME_WORDS:
        return 0
    return SURE if ingredients_named(have.name, context.place.reading) else DOUBTFUL * bool(foods_in(have.name))


def _pieces_scale(words: str, place: Place) -> Fraction | None:
    """For "six burgers", where the method shapes four."""
    wanted = parse_ingredient(words)
    if not wanted.quantity or wanted.quantity.unit or wanted.comment or not wanted.name:
        return None
    made = parse_ingredient(pieces_made(place.recipe, Fraction(1)))
    names = stems_of(f"{made.name} {place.recipe.title}")
    is_the_dish = set(stems_of(wanted.name)) <= set(names) and not ingredients_named(wanted.name, place.reading)
    return wanted.quantity.amount / made.quantity.amount if made.quantity and is_the_dish else None


def _pieces_fit(words: str, context: Context) -> float:
    return SURE * bool(context.place and _pieces_scale(words, context.place))


Pieces = Annotated[str, Slot('How many of what it makes, such as "six burgers"', "How many?", fit=_pieces_fit)]
Factor = Annotated[str, Slot('Times the written recipe, such as "double", "half" or "1"', "By how much?", _factors_in)]
People = Annotated[str, Slot("How many servings are wanted", "For how many?", _heads_in)]
AsWritten = Annotated[
    str, Slot("How many the cook says the written recipe serves", "How many does it serve?", _answers_in)
]
Supply = Annotated[
    str, Slot('An amount of an ingredient, such as "two eggs"', "How much of what?", _supplies_in, _supply_fit)
]


@tool(Effect.UNDOABLE)
def scale_recipe(context: Context, factor: Factor) -> Reply:
    """Multiply the current recipe as written by a factor. A factor of 1 goes back to the written amounts."""
    named = next((number for start, number in FACTORS.items() if factor.lower().startswith(start)), factor)
    scale = parse_number(re.sub(r"\s*(?:times|x)$", "", named))
    if scale is None:
        raise KitchenError("Say how much to make, such as double, half, or for four.")
    place = context.cooking()
    known = KnownServings(context.kitchen.store).of(place.recipe)
    serves = f", to serve {_serving(known, scale)}" if known and known.count * scale >= 1 else ""
    return _rescaled(context, place, scale, f"{_say_scale(scale)}{serves}.")


@tool(Effect.UNDOABLE)
def scale_to_servings(
    context: Context, servings: People, written_for: AsWritten | None = None, dish: DishName | None = None
) -> Reply:
    """Scale the current recipe to serve this many or, given a dish, start that dish for this many."""
    wanted, dishes = _count(servings), context.kitchen.dishes
    recipe = named_recipe(context, Call("scale_to_servings", {"servings": servings, "dish": dish})) if dish else None
    if isinstance(recipe, Reply):
        return recipe
    started = (dishes.take_up(place) for place in dishes.cooking() if recipe and place.recipe.id == recipe.id)
    place = (next(started, None) or dishes.start(recipe)) if recipe else context.cooking()
    known = _told(context, place, written_for) if written_for else KnownServings(context.kitchen.store).of(place.recipe)
    if known is None:
        call = Call("scale_to_servings", {"servings": servings} | ({"dish": place.recipe.title} if dish else {}))
        estimate = estimate_servings(place.recipe)
        question = f"How many does {place.recipe.title} serve as written? It doesn't say, but I estimate {estimate}."
        return Reply(question, asks=Blank(call, "written_for"), on_yes=call.given(written_for="estimate"))
    scale = Fraction(wanted, known.count)
    if dish and not place.number:
        return overview(context, dishes.adapt(place, scale=_checked(scale)))
    if scale == 1 == place.dish.adaptation.scale:
        return Reply(f"It already serves {_serving(known, scale)}.")
    basis = f", from an estimated {known.count}" if known.estimated else ""
    return _rescaled(context, place, scale, f"Scaled for {wanted}{basis}.")


@tool(Effect.UNDOABLE, for_model=False)
def scale_to_pieces(context: Context, pieces: Pieces) -> Reply:
    """Scale the current recipe to make this many of the pieces that it counts."""
    place = context.cooking()
    if (scale := _pieces_scale(pieces, place)) is None:
        raise KitchenError("The recipe doesn't say how many of those it makes.")
    return _rescaled(context, place, scale, f"Scaled to make {pieces}.")


@tool(Effect.UNDOABLE)
def scale_to_ingredient(context: Context, supply: Supply, use_it_all: bool = False) -> Reply:
    """Scale the current recipe down to what the cook has of one ingredient, or up as well with `use_it_all`."""
    place, have = context.cooking(), parse_ingredient(supply)
    if not have.quantity:
        return Reply("How much do you have?", asks=Blank(Call("scale_to_ingredient"), "supply"))
    unscaled = context.kitchen.dishes.reading(
        place.recipe, place.dish.adaptation.model_copy(update={"scale": Fraction(1)})
    )
    named = ingredients_named(have.name, unscaled)
    if not named:
        raise KitchenError(f"There's no {have.name} in this recipe.")
    if have.quantity.amount < 1 and not have.quantity.unit and A_SHARE.search(supply):
        usual = context.kitchen.household.scale_for(place.recipe)
        return _rescaled(context, place, usual * have.quantity.amount, f"Scaled to {supply}.")
    needed = _drawing_on(named[0], have, unscaled)
    if not needed:
        raise KitchenError(f"The recipe gives no amount for the {named[0].name.lower()}, so use what you have.")
    total = _total(needed, have.quantity.unit)
    if not total:
        raise KitchenError(f"I can't compare that with the recipe's {named[0].spoken}.")
    scale = (have.quantity.amount / total).limit_denominator(1000)
    if scale >= place.dish.adaptation.scale * NEAR_ENOUGH and not use_it_all:
        amounts_now = (
            item.spoken for item in place.reading.ingredients if item.parsed.text in {each.text for each in needed}
        )
        return Reply(f"That will do. You need {listed(amounts_now)}.")
    known = KnownServings(context.kitchen.store).of(place.recipe)
    serves = f", which serves {_serving(known, scale)}" if known and known.count * scale >= 1 else ""
    return _rescaled(context, place, scale, f"Scaled to {say_ingredient(have)}{serves}.")


@tool(Effect.READ_ONLY, while_cooking=True)
def count_servings(context: Context, dish: DishName | None = None) -> Reply:
    """Say how many the current recipe serves, or a named one."""
    recipe = named_recipe(context, Call("count_servings", {"dish": dish})) if dish else context.cooking().recipe
    if isinstance(recipe, Reply):
        return recipe
    scales = (place.dish.adaptation.scale for place in context.kitchen.dishes.cooking() if place.recipe.id == recipe.id)
    scale, known = next(scales, Fraction(1)), KnownServings(context.kitchen.store).or_estimate(recipe)
    if known.estimated and (made := pieces_made(recipe, scale)):
        return Reply(f"It makes {made}, but doesn't say how many that serves.")
    if known.estimated:
        return Reply(f"The recipe doesn't say. My estimate is {max(1, round(known.count * scale))}.")
    return Reply(f"It serves {_serving(known, scale)}{'' if scale == 1 else f' now, and {known.count} as written'}.")


@tool(Effect.READ_ONLY, while_cooking=True)
def count_pieces(context: Context) -> str:
    """Say how many biscuits, pancakes or other pieces the current recipe makes."""
    place = context.cooking()
    scale, known = place.dish.adaptation.scale, KnownServings(context.kitchen.store).of(place.recipe)
    if made := pieces_made(place.recipe, scale):
        return f"It makes {made}."
    return "It doesn't say how many it makes." + (f" It serves {_serving(known, scale)}." if known else "")


@tool(Effect.UNDOABLE)
def set_servings(context: Context, written_for: AsWritten) -> str:
    """Remember how many the current recipe serves as written. This changes no amounts."""
    return f"Noted: as written, it serves {_serving(_told(context, context.cooking(), written_for), Fraction(1))}."


def _drawing_on(named: Listed, have: Ingredient, reading: Reading) -> list[Ingredient]:
    """Every line that uses the same food. Yolks and whites come out of the cook's eggs."""
    are_eggs = stems_of(have.name)[-1:] == ["egg"]
    return [
        part
        for item in reading.ingredients
        for part in (_eggs_apart(item.parsed) if are_eggs else [item.parsed])
        if part.quantity
        and (stems_of(part.name) == stems_of(named.name) or (are_eggs and EGG_OR_PART.search(part.name)))
    ]


def _eggs_apart(item: Ingredient) -> list[Ingredient]:
    """ "3 eggs plus 2 yolks" takes five eggs."""
    parts = AND_MORE_EGG.split(item.text)
    return [replace(parse_ingredient(part), text=item.text) for part in parts] if len(parts) > 1 else [item]


def _total(needed: list[Ingredient], unit: str | None) -> Fraction:
    """One egg gives both a yolk and a white."""
    totals: defaultdict[str, Fraction] = defaultdict(Fraction)
    for item in needed:
        part = EGG_OR_PART.search(item.name)
        if amount := amount_in(item, unit):
            totals[((part and part["part"]) or "").lower()] += amount.amount
    return totals[""] + max(totals["yolk"], totals["white"])


def _told(context: Context, place: Place, written_for: str) -> Servings:
    is_unsure = bool(UNSURE.search(written_for))
    servings = Servings(
        count=estimate_servings(place.recipe) if is_unsure else _count(written_for), estimated=is_unsure
    )
    KnownServings(context.kitchen.store).remember(place.recipe, servings)
    return servings


def _count(words: str) -> int:
    if family := A_FAMILY.fullmatch(words):
        return sum(_count("one" if each == "a" else each) for each in family.groups())
    number = parse_number(re.sub(r"\s*(?:people|persons?|servings?|portions?)$", "", words))
    if number is None or number.denominator > 1 or not 1 <= number <= MOST_SERVINGS:
        raise KitchenError(f"I need a whole number of servings, from 1 to {MOST_SERVINGS}.")
    return int(number)


def _checked(scale: Fraction) -> Fraction:
    if not LEAST_SCALE <= scale <= MOST_SCALE:
        raise KitchenError(f"That's too {'little' if scale < 1 else 'much'} to make from this recipe.")
    return scale


def _serving(known: Servings, scale: Fraction) -> str:
    count = known.count * scale
    return f"{'an estimated ' if known.estimated else 'about ' if count.denominator > 1 else ''}{max(1, round(count))}"


def _say_scale(scale: Fraction) -> str:
    return NAMED_SCALES.get(scale) or f"Making {say_number(scale)} {'of' if scale < 1 else 'times'} the recipe"


def _rescaled(context: Context, place: Place, scale: Fraction, words: str) -> Reply:
    before = place.dish.adaptation.scale
    if scale == before:
        return Reply(words)
    place = context.kitchen.dishes.adapt(place, scale=_checked(scale))
    if before == 1 and BAKED_IN.search(place.recipe.method):
        words += (
            f" Times and tin sizes stay as written, so you may need {'more tins' if scale > 1 else 'a smaller tin'}."
        )
    if place.step is None:
        return Reply(f"{words} Want the ingredients?", on_yes=Call("list_ingredients"), on_no=Call("next_step"))
    amounts = [use.spoken for use in place.step.uses if use.spoken]
    is_late = any(use.quantity for step in place.reading.steps[: place.number - 1] for use in step.uses)
    mind = " Mind that the earlier steps had the old amounts." * is_late
    if len(amounts) > MOST_AMOUNTS_SAID:
        again = Call("repeat", {"what": "step"})
        return Reply(f"{words}{mind} Hear this step again?", on_yes=again, in_short=words + mind)
    now = f" This step now takes {listed(amounts)}." if amounts else ""
    return Reply(words + now + mind, in_short=words + mind)
