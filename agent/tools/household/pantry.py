"""What is in the house."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Call, Reply
from agent.tooling.slots import DOUBTFUL, SURE, Slot
from agent.tools.foods.substitutes import substitute
from agent.tools.helpings import in_helpings
from agent.tools.questions.naming import ingredients_named
from agent.tools.shopping.naming import Aisle, foods_spanned, last_named, names_in, only_an_amount, points_back
from kitchen.errors import KitchenError
from kitchen.foods.advice.substitutes import substitute_using
from kitchen.foods.names import stems
from kitchen.foods.table import find_food
from kitchen.household.pantry import is_assumed
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shopping.goods import aisles_called
from kitchen.shopping.said import is_known, separate
from kitchen.speech.phrases import a_few, capitalised, listed

LONGEST_NAME_WORDS = 4
_NO_STOCK = re.compile(
    r"^(?:no|the|enough|too|\w+(?<!sm|ns|ix|ri|nn|ic|ur|lt|ke|ll|ed)ed|done|made|cut|put|had|eaten|burnt|beaten)\b"
    r"|allerg|intoleran|\b(?:recipes?|dish(?:es)?|meals?|ideas?|with|without)\b"
    r"| in (?!oil|water|brine|syrup|juice|(?:olive|sunflower) oil|tomato sauce)"
)
_OF_THE = re.compile(r"(?<=[\w¼-¾] )of (?=the |my |our )\w+ (?=\w+s\b)")  # "two of the eggs"
SHARES = {"half": Fraction(1, 2), "a third": Fraction(1, 3), "a quarter": Fraction(1, 4)}
_PLENTY = re.compile(
    r"\b(?:plenty of|lots of|loads of|a load of|a lot of|a bit of|any|about|around|only|just|still|got) "
)


def _items(words: str) -> tuple[str, ...]:
    words = re.sub(r"^(?:the|my|our) last (?!of)(?=(\w+ \w+s$)?)", lambda last: "" if last[1] else "one ", words)
    words = _OF_THE.sub("", words.removesuffix("'s").replace(" or ", " and "))
    return separate(_PLENTY.sub("", words))


def _meant(context: Context, words: str) -> tuple[str, ...]:
    """With the food that was just spoken of, for "them" or a bare "two"."""
    return tuple(name for item in _items(words) for name in (names_in(context, item) if points_back(item) else [item]))


def _about(names: Iterable[str], text: str) -> Reply:
    """So that "them" goes on meaning these."""
    return Reply(text, answers=Call("read_pantry", {"items": ", ".join(names)}))


def _supplies_fit(words: str, context: Context) -> float:
    if context.holds("at the pantry") and points_back(words):
        return SURE * bool(last_named(context))
    if _NO_STOCK.search(words) or not (items := _items(words)):
        return 0
    if all(map(is_known, items)):
        return SURE
    is_short = all(parse_ingredient(item).name.count(" ") < LONGEST_NAME_WORDS for item in items)
    return DOUBTFUL * (is_short and (len(items) == 1 or any(map(is_known, items))))


Supplies = Annotated[
    str,
    Slot('Foods, with any amounts: "six eggs, flour"', "Which food?", foods_spanned, _supplies_fit, keeps_commas=True),
]


def _counted_fit(words: str, context: Context) -> float:
    return _supplies_fit(words, context) * all(
        only_an_amount(item) or parse_ingredient(item).quantity for item in _items(words)
    )


Counted = Annotated[str, Slot("Foods with their amounts", "How much is left?", fit=_counted_fit, keeps_commas=True)]
Share = Annotated[str, Slot('Such as "half"', "How much of it?", lambda text, _: [s for s in SHARES if s in text])]


@tool(Effect.UNDOABLE)
def stock_pantry(context: Context, items: Supplies, more: bool = False) -> Reply | str:
    """Remember what the household has. With `more`, the amounts are on top of what it had."""
    pantry = context.kitchen.pantry
    more |= bool(re.search(r"\b(?:more|another)\b", items))
    stocked = [(pantry.add if more else pantry.set)(item) for item in _meant(context, items)]
    if not stocked:
        raise KitchenError("I didn't catch what you have.")
    noted = f"Noted: you have {listed(each.spoken for each in stocked)}."
    wanted = (context.kitchen.shopping_list.get(each.name) for each in stocked if context.holds("at the list"))
    if not (spare := [item.name for item in wanted if item and not item.ticked]):
        return noted
    removal = Call("remove_from_shopping_list", {"items": ", ".join(spare)})
    return Reply(f"{noted} Take {listed(spare)} off the list?", on_yes=removal)


@tool(Effect.UNDOABLE, for_model=False)
def take_stock(context: Context, items: Supplies, lacking: Supplies) -> Reply:
    """Remember what there is and what there isn't: "eggs but no milk"."""
    stocked = (context.kitchen.pantry.set(item).spoken for item in _meant(context, items))
    return Reply(f"You have {listed(stocked)}.").then(run_out(context, lacking))


@tool(Effect.UNDOABLE, for_model=False)
def count_pantry(context: Context, items: Counted, gone: bool = False) -> Reply | str:
    """For words that say nothing of the pantry without an amount: "one egg left", "we ate two eggs"."""
    return take_from_pantry(context, items) if gone else stock_pantry(context, items)


def _stands_in_for(words: str, context: Context) -> str | None:
    """The ingredient of the open dish that this other food can replace."""
    place, food = context.place, find_food(words)
    if place is None or food is None or parse_ingredient(words).quantity:
        return None
    names = [item.name.lower() for item in place.reading.ingredients]
    if own := [name for name in names if find_food(name) is food]:  # another form of it, or the very thing
        return None if any(set(stems(words)) <= set(stems(name)) for name in own) else own[0]
    return next((name for name in names if substitute_using(words, name, place.recipe)), None)


Makeshift = Annotated[
    str, Slot("A food", "Which food?", fit=lambda words, context: SURE * bool(_stands_in_for(words, context)))
]


@tool(Effect.READ_ONLY, while_cooking=True, for_model=False)
def make_do(context: Context, food: Makeshift) -> Reply:
    """Answer "I've only got margarine" with the swap that it calls for."""
    reply = substitute(context, _stands_in_for(food, context), food)
    return replace(reply, text=capitalised(reply.text.removeprefix("Yes, ")))


@tool(Effect.UNDOABLE, while_cooking=True)
def run_out(context: Context, items: Supplies, low: bool = False) -> Reply:
    """Remember that the household has none left of a food, or is `low` on it."""
    kitchen, names = context.kitchen, [parse_ingredient(item).name for item in _meant(context, items)]
    if not names:
        raise KitchenError("I didn't catch what ran out.")
    for name in names:
        while not low and (stock := kitchen.pantry.find(name)):
            kitchen.pantry.remove(stock)
    reply = Reply(f"{'Okay, low on' if low else 'Noted: you are out of'} {listed(names)}.".replace("you are", "you're"))
    if context.place and not low and ingredients_named(names[0], context.place.reading):
        return reply.then(substitute(context, names[0]))
    if wanted := [name for name in names if not any(not item.ticked for item in kitchen.shopping_list.find(name))]:
        question = f"Add {'them' if len(wanted) > 1 or wanted[0].endswith('s') else 'it'} to the shopping list?"
        return reply.then(Reply(question, on_yes=Call("add_to_shopping_list", {"items": ", ".join(wanted)})))
    return reply.then(Reply("That's on the shopping list."))


@tool(Effect.UNDOABLE)
def take_from_pantry(context: Context, items: Supplies, share: Share | None = None) -> Reply:
    """Take an amount of a food out of the pantry, or a share of what there is, or all of it."""
    if share and share not in SHARES:
        raise KitchenError("I didn't catch how much.")
    pantry, said, names = context.kitchen.pantry, [], _meant(context, items)
    for item in map(parse_ingredient, names):
        if (stock := pantry.find(item.name)) is None:
            said.append(f"I had no {item.name} noted.")
            continue
        if share and stock.quantity:
            pantry.use(replace(stock.ingredient, quantity=stock.quantity.times(SHARES[share])))
        elif not share:
            pantry.use(item) if item.quantity else pantry.remove(stock)
        left = pantry.find(stock.name)
        said.append(f"You have {left.spoken} left." if left else f"You're out of {stock.name}.")
    return _about(names, " ".join(said))


@tool(Effect.READ_ONLY)
def read_pantry(
    context: Context, items: Supplies | None = None, aisle: Aisle | None = None, start: int = 0
) -> Reply | str:
    """Say what is in the pantry, in all or from one aisle, or whether certain foods are."""
    pantry = context.kitchen.pantry
    if items is None:
        kept = (each for each in pantry.items() if not aisle or (each.food and each.food.aisle in aisles_called(aisle)))
        if held := [each.spoken for each in kept]:
            return in_helpings(held, start, Call("read_pantry", {"aisle": aisle}), "You have")
        return f"I have no {aisle} noted." if aisle else "I have nothing noted. Tell me what you've got."
    found = {item.name: pantry.find(item.name) for item in map(parse_ingredient, _meant(context, items))}
    held = [stock.spoken if stock else name for name, stock in found.items() if stock or is_assumed(name)]
    lacking = [name for name, stock in found.items() if not (stock or is_assumed(name))]
    said = f"You have {listed(held)}. " * bool(held) + f"I have no {listed(lacking, 'or')} noted." * bool(lacking)
    return _about(found, said.strip())


@tool(Effect.READ_ONLY, while_cooking=True)
def missing_from_pantry(context: Context) -> Reply | str:
    """Say which of the current dish's ingredients the pantry lacks."""
    place, pantry = context.cooking(), context.kitchen.pantry
    if not pantry.items():
        return "I don't know what you have yet. Tell me what you've got."
    needed = (pantry.still_needed(item.parsed) for item in place.reading.ingredients if not item.parsed.optional)
    if not (names := [item.name.lower() for item in needed if item]):
        return "You have everything."
    return Reply(
        capitalised(f"you're short of {a_few(names)}. Add them to the shopping list?"),
        on_yes=Call("add_recipe_to_shopping_list"),
    )


STATES["at the pantry"] = lambda context: (
    context.place is None and any(call.name.endswith("_pantry") for call in context.memory.calls)
)


@tool(Effect.UNDOABLE)
def clear_pantry(context: Context) -> str:
    """Forget all that is in the pantry."""
    context.kitchen.pantry.clear()
    return "I've emptied the pantry."
