"""Changing what is in a cart."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import SURE, Number, Slot
from agent.tools.helpings import AT_A_TIME
from agent.tools.shopping.cart import LONGEST_NOTE, Choice, described, filled_cart, running_total
from agent.tools.shopping.naming import POINTING
from agent.tools.shopping.shops import Sold
from agent.tools.shopping.telling import cautions
from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.measures.numbers import parse_number
from kitchen.shopping.ordering.carts import Bill, Line
from kitchen.shopping.ordering.menus import Menu, Wish, choices_among, words_of
from kitchen.shops.model import Shop
from kitchen.speech.phrases import a_few, listed

_A_WISH = re.compile(r"(?:(?:extra|less|not too|without|with no|no) \w+(?: \w+)?|spicy|mild|well done|on the side)")


def _note_fit(words: str, _: Context) -> float:
    """ "No onions with that" is a wish, but "no problem with that" is not."""
    return SURE * bool(_A_WISH.fullmatch(words) and (foods_in(words) or not words.startswith("no ")))


Note = Annotated[str, Slot('A wish: "extra spicy"', "How would you like it?", fit=_note_fit)]


def _in_the_cart(context: Context, words: str) -> tuple[Bill, list[Line]]:
    bill = filled_cart(context)
    lines = [*bill.withdrawn, *(charge.line for charge in bill.lines)]
    if POINTING.fullmatch(words):
        return bill, lines[-1:]
    if row := re.fullmatch(r"#([1-9]\d{0,2})", words):  # a tap on the screen
        if int(row[1]) <= len(bill.lines):
            return bill, [bill.lines[int(row[1]) - 1].line]
        raise KitchenError("That's no longer in the cart.")
    wanted = words_of(words)
    about = {
        each.line: f"{each.line.label} {each.line.size} {each.line.note} {each.product.category} {each.line.list_item}"
        for each in bill.lines
    }
    found = [line for line in lines if wanted and wanted <= words_of(about.get(line, line.label))]
    if not found:
        raise KitchenError(f"I don't see {words} in the cart.")
    return bill, [line for line in found if words_of(line.label) == wanted][:1] or found


def _which_line(lines: list[Line], call: Call, parameter: str) -> Reply:
    labels = (line.name for line in lines[:AT_A_TIME])
    return Reply(f"Which: {'; or '.join(labels)}?", asks=Blank(call, parameter))


def _replace(context: Context, shop: Shop, old: Line, new: Line | None) -> None:
    carts = context.kitchen.orders.carts
    carts.open(shop, (line for line in carts.of(shop).lines if line != old))
    if new:
        carts.add(shop, new)


@tool(Effect.UNDOABLE)
def remove_from_cart(context: Context, items: Sold) -> Reply | str:
    """Take things out of the cart. With a count, only that many."""
    bill, gone = filled_cart(context), list[str]()
    for wish in Menu(charge.product for charge in bill.lines).wishes(items) or [Wish(items)]:
        _, lines = _in_the_cart(context, f"{wish.dish} {wish.note}".strip())
        if len(lines) > 1:
            done = Reply(f"Removed {listed(gone)}." * bool(gone))
            return done.then(_which_line(lines, Call("remove_from_cart"), "items"))
        counted_out = wish.quantity > 1 or re.search(rf"\b(?:an?|one|1) {re.escape(wish.dish)}", items)
        left = max(lines[0].quantity - wish.quantity, 0) if counted_out else 0
        _replace(context, bill.shop, lines[0], lines[0].model_copy(update={"quantity": left}) if left else None)
        gone.append(lines[0].model_copy(update={"quantity": lines[0].quantity - left}).spoken)
    return f"Removed {listed(gone)}. {running_total(context)}"


@tool(Effect.UNDOABLE)
def change_cart(
    context: Context, item: Sold | None = None, quantity: Number | None = None, choice: Choice | None = None
) -> Reply | str:
    """Change how many of a thing are in the cart, or its kind or size. With no item, the one last added."""
    bill, lines = _in_the_cart(context, item or "it")
    if len(lines) > 1:
        return _which_line(lines, Call("change_cart", {"quantity": quantity, "choice": choice}), "item")
    old, count = lines[0], parse_number(quantity) if quantity else lines[0].quantity
    if count is None or count < 0 or count != int(count):
        raise KitchenError("I need a whole number of them.")
    if old.grams and count:
        raise KitchenError(f"{old.label} is sold by weight. Take it out, and add the weight you want.")
    new = old.model_copy(update={"quantity": int(count)})
    if choice:
        found = Menu(context.kitchen.shops.products(bill.shop)).closest(choice, old.label)
        if len(choices := choices_among(found)) != 0 or not found:
            raise KitchenError(
                f"Take it out and add the one you want: {a_few(choices)}." if found else f"I don't see {choice}."
            )
        new = Line.of(found[0], quantity=new.quantity, note=old.note if found[0].name in old.label else "")
    _replace(context, bill.shop, old, new if count else None)
    changed = f"Okay, {new.spoken}.{cautions(context, described(context, [new]))}" if count else f"Removed {old.label}."
    return f"{changed} {running_total(context)}"


@tool(Effect.UNDOABLE)
def note_in_cart(context: Context, note: Note, item: Sold | None = None) -> Reply | str:
    """Pass a wish about a dish in the cart on to the shop. With no item, the one last added."""
    bill, lines = _in_the_cart(context, item or "it")
    if len(lines) > 1:
        return _which_line(lines, Call("note_in_cart", {"note": note}), "item")
    new = lines[0].model_copy(update={"note": f"{lines[0].note} {re.sub('^no ', 'with no ', note)}".strip()})
    if len(new.note) > LONGEST_NOTE:
        raise KitchenError("That's too long for a note.")
    _replace(context, bill.shop, lines[0], new)
    return f"Okay, {new.spoken}.{cautions(context, described(context, [new]))}"
