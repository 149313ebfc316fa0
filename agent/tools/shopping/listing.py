"""Changing the shopping list."""

from dataclasses import replace
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from agent.tools.helpings import AT_A_TIME
from agent.tools.shopping.naming import (
    POINTING,
    THE_LAST,
    Bought,
    OnTheList,
    Things,
    last_named,
    names_in,
)
from agent.tools.shopping.recipes import add_recipe_to_shopping_list, dish_at_hand
from agent.tools.shopping.telling import cautions, with_news
from kitchen.errors import KitchenError
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import find_quantities
from kitchen.measures.wording import say_ingredient
from kitchen.shopping.goods import HOUSEHOLD, is_household
from kitchen.shopping.items import Item
from kitchen.shopping.missing import planned
from kitchen.shopping.said import as_asked, separate
from kitchen.speech.phrases import a_few, counted, listed

Pairs = list[tuple[str, Item | None]]  # each name that was said, and its item
Amount = Annotated[
    str,
    Slot(
        'A count or measure, such as "three" or "two kilos"',
        "How many?",
        lambda text, _: [text[found.start : found.end] for found in find_quantities(text)],
    ),
]


@tool(Effect.UNDOABLE)
def add_to_shopping_list(context: Context, items: Things, used_up: bool = False) -> Reply:
    """Add one or more things, food or not, to the shopping list. `used_up` also takes them out of the pantry."""
    if POINTING.fullmatch(items) and not last_named(context) and (dish_at_hand(context) or context.memory.offered):
        return add_recipe_to_shopping_list(context)
    shopping, added, notes, already = context.kitchen.shopping_list, [], [], []
    names = names_in(context, items)
    for wanted in map(as_asked, names):
        if used_up and (held := context.kitchen.pantry.find(wanted.name)):
            context.kitchen.pantry.remove(held)
        before = shopping.get(wanted.name)
        item = shopping.add(wanted)
        if before and not before.ticked and not wanted.quantity:
            already.append(item.name)
            continue
        added.append(say_ingredient(wanted))
        if before and not before.ticked and before.amounts[0].quantity:
            notes.append(item.spoken)
    said = [
        added and f"Added {a_few(added, 2 * AT_A_TIME)}.",
        notes and f"That makes {listed(notes)}.",
        already and f"You already have {listed(already)} on the list.",
    ]
    return with_news(context, " ".join(text for text in said if text) + cautions(context, names))


def _named(context: Context, call: Call, *, ticked: bool = False) -> Pairs | Reply:
    """The item for each name in a call's `items`, or the question that will settle one."""
    pairs = []
    for name in (names := names_in(context, call.arguments["items"])):
        found = context.kitchen.shopping_list.find(name)
        found = [item for item in found if item.ticked == ticked] or found
        if len(found) > 1:
            choices = listed((item.name for item in found[:AT_A_TIME]), "or")
            again = " I've changed nothing yet, so name them all again." if len(names) > 1 else ""
            return Reply(f"Which: {choices}?{again}", asks=Blank(call, "items"))
        pairs.append((name, next(iter(found), None)))
    return pairs


def _all_but(context: Context, words: str | None) -> list[Item]:
    shopping = context.kitchen.shopping_list
    kept = {name: shopping.find(name) for name in (names_in(context, words) if words else ())}
    if absent := [name for name, items in kept.items() if not items]:
        raise KitchenError(f"I don't see {listed(absent, 'or')} on the list, so I've changed nothing.")
    return [item for item in shopping.items() if not any(item in items for items in kept.values())]


def _absent(pairs: Pairs) -> str:
    names = [parse_ingredient(name).name or name for name, item in pairs if item is None]
    return f" I don't see {listed(names, 'or')} on the list." if names else ""


@tool(Effect.UNDOABLE)
def remove_from_shopping_list(context: Context, items: OnTheList) -> Reply:
    """Take things off the shopping list without buying them. With an amount, only that much is taken off."""
    shopping, pairs = (
        context.kitchen.shopping_list,
        _named(context, Call("remove_from_shopping_list", {"items": items})),
    )
    if isinstance(pairs, Reply):
        return pairs
    gone, left = [], []
    for name, item in pairs:
        if item and (rest := _less(item, parse_ingredient(name))):
            left.append(shopping.set_amount(item, rest).spoken)
        elif item:
            shopping.remove(item)
            gone.append(item.name)
    said = f"Removed {listed(gone)}." * bool(gone) + f" That leaves {listed(left)}." * bool(left)
    return Reply((said + _absent(pairs)).strip())


@tool(Effect.UNDOABLE, for_model=False)
def swap_on_shopping_list(context: Context, items: OnTheList, instead: Things) -> Reply:
    """Take some things off the shopping list, and add others."""
    return remove_from_shopping_list(context, items).then(add_to_shopping_list(context, instead))


def _less(item: Item, taken: Ingredient) -> Ingredient | None:
    held = item.amounts[0]
    part = convert(taken.quantity, held.quantity.unit) if taken.quantity and held.quantity else None
    if held.quantity and part and part.amount < held.quantity.amount:
        return replace(held, quantity=replace(held.quantity, amount=held.quantity.amount - part.amount))
    return None


@tool(Effect.UNDOABLE)
def change_shopping_amount(context: Context, items: OnTheList, amount: Amount) -> Reply | str:
    """Set how much of one thing on the shopping list to buy."""
    pairs = _named(context, Call("change_shopping_amount", {"items": items, "amount": amount}))
    if isinstance(pairs, Reply):
        return pairs
    item = pairs[-1][1]
    if THE_LAST.fullmatch(items) and (unit := next((each.quantity.unit for each in find_quantities(amount)), None)):
        added = (context.kitchen.shopping_list.get(as_asked(name).name) for name in separate(last_named(context)))
        item = next(
            (
                each
                for each in added
                if each and any(need.quantity and need.quantity.unit == unit for need in each.needs)
            ),
            item,
        )
    if item is None:
        raise KitchenError(_absent(pairs).strip())
    wanted = parse_ingredient(f"{amount} {item.name}")
    if wanted.quantity is None or wanted.quantity.amount <= 0:
        raise KitchenError("I didn't catch how many.")
    if not wanted.quantity.unit and (old := item.amounts[0]).quantity:
        wanted = replace(old, quantity=replace(old.quantity, amount=wanted.quantity.amount))
    return f"Okay, {context.kitchen.shopping_list.set_amount(item, wanted).spoken}."


@tool(Effect.UNDOABLE)
def tick_off(
    context: Context, items: Bought | None = None, everything: bool = False, apart_from: OnTheList | None = None
) -> Reply | str:
    """Mark things as bought, which puts food into the pantry whether or not it was on the shopping list."""
    shopping, call = context.kitchen.shopping_list, Call("tick_off", {"items": items})
    if not (items or everything):
        return Reply("What did you get?", asks=Blank(Call("tick_off"), "items"))
    pairs: Pairs | Reply = (
        _named(context, call)
        if items
        else [(item.name, item) for item in _all_but(context, apart_from) if not item.ticked]
    )
    if isinstance(pairs, Reply):
        return pairs
    if not pairs:
        return "There's nothing left to tick off."
    ticked, again, stocked = [], [], []
    for name, item in pairs:
        bought = as_asked(name) if items else Ingredient(name, name)
        if item and item.ticked:
            again.append(item.name)
        elif item:
            _tick(context, item, bought)
            ticked.append(item.name)
        elif not is_household(bought.name):
            stocked.append(context.kitchen.pantry.add(bought).name)
    left = len(shopping.to_buy())
    said = [
        ticked and f"Ticked off {a_few(ticked)}.",
        again and f"You'd already ticked off {listed(again)}.",
        stocked and f"I've put {a_few(stocked)} in the pantry.",
        ticked and (f"{counted(left, 'thing')} to go." if left else "That's everything."),
    ]
    return " ".join(text for text in said if text) or _absent(pairs).strip()


def _tick(context: Context, item: Item, bought: Ingredient) -> None:
    """Buying less than the list asks for leaves the rest on it."""
    shopping = context.kitchen.shopping_list
    if rest := _less(item, bought):
        shopping.set_amount(item, rest)
    else:
        shopping.tick(shopping.set_amount(item, bought) if bought.quantity else item)
    stock(context, item, bought)


def stock(context: Context, item: Item, bought: Ingredient | None = None) -> None:
    if item.aisle != HOUSEHOLD:
        context.kitchen.pantry.add(replace(bought, name=item.name) if bought and bought.quantity else item.bought)


@tool(Effect.UNDOABLE)
def untick(context: Context, items: OnTheList) -> Reply | str:
    """Put things that were ticked off by mistake back on the shopping list, and out of the pantry."""
    pairs = _named(context, Call("untick", {"items": items}), ticked=True)
    if isinstance(pairs, Reply):
        return pairs
    pantry, back = context.kitchen.pantry, []
    for item in (item for _, item in pairs if item):
        if item.ticked and item.bought.quantity:
            pantry.use(item.bought)
        elif item.ticked and (held := pantry.find(item.name)) and held.name == item.bought.name.lower():
            pantry.remove(held)
        context.kitchen.shopping_list.tick(item, ticked=False)
        back.append(item)
    lead = "Back" if any(item.ticked for item in back) else "Still"
    return (f"{lead} on the list: {listed(item.name for item in back)}." * bool(back) + _absent(pairs)).strip()


@tool(Effect.UNDOABLE)
def clear_shopping_list(context: Context, only_ticked: bool = False, apart_from: OnTheList | None = None) -> str:
    """Empty the shopping list, or take off only what has been ticked."""
    shopping = context.kitchen.shopping_list
    items = [item for item in _all_but(context, apart_from) if item.ticked or not only_ticked]
    for item in items:
        shopping.remove(item)
    for recipe_id in () if only_ticked else planned(context.kitchen).all():
        planned(context.kitchen).remove(recipe_id)
    if only_ticked:
        return f"Took off {counted(len(items), 'ticked thing')}." if items else "Nothing is ticked."
    if apart_from:
        return f"That leaves {a_few([item.spoken for item in shopping.items()])}."
    return "Cleared the shopping list." if items else "The shopping list is already empty."
