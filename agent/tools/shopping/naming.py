"""Which things a cook's words name, for the list."""

import re
from typing import Annotated

from agent.tooling.context import STATES, Context
from agent.tooling.replies import Call
from agent.tooling.slots import LIKELY, SURE, Slot
from agent.tools.finding.shortlist import position_in
from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import find_quantities
from kitchen.shopping.goods import aisles_called
from kitchen.shopping.said import groceries_in, is_known, separate

LONGEST_NAME_WORDS = 7
POINTS_BACK_S = 180
POINTING = re.compile(r"(?:(?:some|more|all) (?:of )?)?(?:it|that|this|them|those|these|some|more)|the cheaper one")
THE_LAST = re.compile(r"(?:the|that) last (?:item|thing)(?: (?:i|we|you) added)?")
IN_ORDER = re.compile(r"(?:the )?(?:first|second|third|fourth|fifth|last)(?: one)?")
NOT_A_THING = re.compile(
    r"""\b(?:list|cart|basket|timer|ingredients?|recipes?|everything|anything|something|nothing|what|whatever|i|we|you
            |items?|things?|stuff|reminder|note\ to|that\ (?:are|is)|enter|tack|adding|putting|following
            |missing|not|ticked|checked|crossed|removed?|delete|add|put|rid
            |there|listed|currently|already|takeaway|takeout|(?<!post\ )it|please)\b
        |^(?:to|on|off|from|for|in|up|down|all|both|a|an|the|my|(?:the\ )?(?:rest|usual|others?|same|lot|remainder))$
        |^(?:to|on|off|from|for|in|up|down)\b|\b(?:to|on|off|from)$""",
    re.VERBOSE,
)
POINTED_AT = re.compile(r"\b(?:add|put|stick|pop|write|jot) (?:it|that|this|them|those|these|some|more)\b")
ALONG_WITH = re.compile(r"\blist(?: ,)? (?:along with|together with|as well as|plus) ([^.]+)")
AS_WELL = re.compile(r"\b(?:too|as well|also)\b")
NAMED_A_FOOD = ("items", "ingredient", "food", "products", "product", "other", "about")  # parameters of other tools


def _things_fit(words: str, _: Context) -> float:
    if POINTING.fullmatch(words):
        return LIKELY
    names = separate(words)
    if not names or NOT_A_THING.search(words) or any(name.count(" ") >= LONGEST_NAME_WORDS + 3 for name in names):
        return 0
    if all(map(is_known, names)):
        return SURE
    return LIKELY if all(is_known(name) or name.count(" ") < LONGEST_NAME_WORDS for name in names) else 0


def things_in(text: str, _: Context) -> list[str]:
    """The groceries of a free sentence, each with its amount."""
    starts, found = {each.end: each.start for each in find_quantities(text)}, list[tuple[int, int]]()
    for start, end in groceries_in(text):
        gaps = (gap for gap in (" ", " of ", " more ") if text[:start].endswith(gap))
        found.append((next((starts[at] for gap in gaps if (at := start - len(gap)) in starts), start), end))
    names = "".join(
        f"{' ' if found[index - 1][1] + 1 == start else ', '}{text[start:end]}"
        for index, (start, end) in enumerate(found)
    )
    return [names.strip(", ")] if names else []


def foods_spanned(text: str, _: Context) -> list[str]:
    """From the first food named to the last."""
    foods = foods_in(text)
    return [text[foods[0].start : foods[-1].end]] if foods else []


def _bought_fit(words: str, context: Context) -> float:
    """ "Got any curries" asks for some."""
    return 0 if words.startswith("any ") else _things_fit(words, context)


def _listed_fit(words: str, context: Context) -> float:
    if THE_LAST.fullmatch(words):
        return SURE
    fit = _things_fit(words, context)
    return fit and (SURE if all(map(context.kitchen.shopping_list.find, separate(words))) else LIKELY)


_WHAT = 'with any amounts, and commas between them: "2 lemons, milk, dish soap"'
Things = Annotated[str, Slot(f"Things to buy, {_WHAT}", "What shall I add?", things_in, _things_fit, keeps_commas=True)]
Bought = Annotated[str, Slot(f"Things bought, {_WHAT}", "What did you get?", things_in, _bought_fit, keeps_commas=True)]
OnTheList = Annotated[str, Slot(f"Things on the list, {_WHAT}", "Which?", things_in, _listed_fit, keeps_commas=True)]
Aisle = Annotated[
    str, Slot('An aisle: "dairy"', "Which aisle?", fit=lambda words, _: SURE * bool(aisles_called(words)))
]
MaybeListed = Annotated[
    str,
    Slot(
        f"Things to look for, {_WHAT}",
        "Which?",
        things_in,
        lambda words, context: max(_things_fit(words, context), _listed_fit(words, context)),
        keeps_commas=True,
    ),
]
STATES["shopping"] = lambda context: bool(context.kitchen.shopping_list.to_buy())
# Straight after talk of the list, "it" and "there" are the list.
STATES["at the list"] = lambda context: (
    context.place is None
    and any(
        call.name in ("tick_off", "untick", "change_shopping_amount") or call.name.endswith("shopping_list")
        for call in context.memory.calls
    )
)


def last_named(context: Context) -> str:
    """The food that the last request was about, if there was one."""
    if context.now - context.memory.at > POINTS_BACK_S:
        return ""
    reply = context.memory.reply
    asked = reply.answers or Call("")
    if asked.name == "substitute" and context.kitchen.household.food_clashes(asked.arguments.get("ingredient", "")):
        parts = (asked.arguments.get("replacement") or "").split(" and ")  # nobody shops for what they can't eat
        return " and ".join(part for part in parts if part != "water")
    if asked.name == "get_product_price":
        return str(asked.arguments["products"])
    calls = filter(None, (reply.on_yes, *reversed(context.memory.calls), asked))
    earlier = (str(call.arguments[name]) for call in calls for name in NAMED_A_FOOD if call.arguments.get(name))
    named = next(
        (each for each in earlier if not (points_back(each) or THE_LAST.fullmatch(each) or IN_ORDER.fullmatch(each))),
        "",
    )
    tapped = context.kitchen.shops.product(named) if named else None
    return tapped.name if tapped else named


def with_all_named(call: Call, text: str, context: Context) -> Call:
    """ "That" is a thing named in the same breath before it is one from the last, and more may follow "the list"."""
    if call.name != "add_to_shopping_list" or not (items := call.arguments.get("items")):
        return call
    if POINTING.fullmatch(items) and (pointer := POINTED_AT.search(text)):
        items = next(iter(things_in(text[: pointer.start()], context)), items)
    if (more := ALONG_WITH.search(text)) and _things_fit(rest := more[1].replace(" ,", ",").strip(), context):
        first = last_named(context) if POINTING.fullmatch(items) else items
        items = f"{first}, {rest}" if first and rest not in items else items
    # "No, butter" takes back the last thing named, and "no, just butter" them all.
    if call.corrects and len(separate(items)) == 1 and not re.search(r"\b(?:just|only)\b", text):
        items = ", ".join((*separate(last_named(context))[:-1], items))
    offer = context.memory.reply.on_yes
    if offer and offer.name == call.name and AS_WELL.search(text) and not POINTING.fullmatch(items):
        items = f"{offer.arguments['items']}, {items}"
    return call.given(items=items)


def only_an_amount(words: str) -> str:
    """The amount of "two packs" or "three of them"."""
    amount = re.sub(r" (?:more|of (?:it|that|them|those))$", "", words)
    whole = [found.quantity for found in find_quantities(amount) if found.end - found.start == len(amount)]
    return "" if not whole or groceries_in(amount) else amount + " of" * bool(whole[0].unit)


def points_back(words: str) -> bool:
    return bool(POINTING.fullmatch(words) or only_an_amount(words))


def _in_that_place(context: Context, words: str) -> str:
    """Among the things that have just been said, by the cook or by Sous."""
    if any(call == Call("read_shopping_list") for call in context.memory.calls):
        said = [item.name for item in context.kitchen.shopping_list.to_buy()]
        said = [] if context.memory.reply.on_more and "last" in words else said
    else:
        said = [parse_ingredient(name).name for name in separate(last_named(context))]
    return next(iter(said[position_in(words) :]), "") if said[1:] else ""


def names_in(context: Context, words: str) -> tuple[str, ...]:
    """Each thing named. "It" is whatever the last request was about."""
    if context.kitchen.shopping_list.get(words) and " " not in words:
        return (words,)  # a tap gives the id
    if THE_LAST.fullmatch(words):
        return (context.kitchen.shopping_list.newest().name,)
    if IN_ORDER.fullmatch(words):
        words = _in_that_place(context, words)
    elif POINTING.fullmatch(words):
        words = last_named(context)
    elif amount := only_an_amount(words):
        words = f"{amount} {name}" if (name := parse_ingredient(last_named(context)).name) else ""
    if not (names := separate(words)):
        raise KitchenError("I'm not sure which you mean. Say it again with its name.")
    return names
