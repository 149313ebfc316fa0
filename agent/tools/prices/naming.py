"""How products, grocers and prices are told apart in speech."""

import re
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from agent.tools.shopping.naming import NOT_A_THING, only_an_amount, things_in
from kitchen.cookbook import names
from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.foods.table import foods_in
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shopping.said import is_known, separate
from kitchen.shops.currencies import currencies_called
from kitchen.shops.said_money import SaidMoney, find_money, read_money

_NOT_A_PRODUCT = re.compile(
    r"\b(?:it|that|this|those|these|they|them|is|are|at|to|for|left|there|how|much|my|order|total|dish|meal|dinner"
    r"|serving|portion|cost|costs|price|on|into|in(?! (?:oil|water|brine)))\b"
)
_KITCHEN_MEASURES = ("cup", "tablespoon", "teaspoon", "stick", "pinch", "dash", "knob", "handful", "clove")
_NOT_A_SHOP = re.compile(
    r"\b(?:i|you|it|is|are|this|that|most|least|moment|minute|once|all|first|last|home|present|best|point|part|middle"
    r"|center|centre|temperature|degrees|heat|oven|end|start|time|today|now|and|a|an|for|list|offer|sale|total)\b|\d"
)
_PER = re.compile(r"|each|apiece|a piece|(?:an?|per|the|for)(?: (?!at\b|in\b|from\b)[\w.]+){1,4}")


def _product_fit(words: str, context: Context) -> float:
    if context.holds("after get_product_price") and only_an_amount(words):
        return SURE
    if _NOT_A_PRODUCT.search(words) or NOT_A_THING.search(words) or not (items := separate(words)):
        return 0
    first = parse_ingredient(items[0])
    if (first.quantity and first.quantity.unit in _KITCHEN_MEASURES) or not first.name:
        return DOUBTFUL  # "how much is a stick of butter?" asks what it weighs
    if all(map(is_known, items)):
        return LIKELY if context.place and words.startswith("the ") else SURE
    if any(item.count(" ") > 8 for item in items):
        return 0
    titles = context.kitchen.cookbook.by_name(first.name)
    is_sold = context.kitchen.shops.search(first.name, limit=1)
    return LIKELY if foods_in(words) or is_sold or (titles and titles[0].score >= names.SURE) else DOUBTFUL


def _grocer_fit(words: str, context: Context) -> float:
    """A shop that is new to Sous still fits, so that it can be learnt."""
    if words.count(" ") > 3:
        return 0
    if context.kitchen.shops.named(words):
        return SURE
    is_kitchen_talk = all(map(is_kitchen_word, words.split())) and not words.endswith(("foods", "market", "store"))
    return 0 if _NOT_A_SHOP.search(words) or is_kitchen_talk else LIKELY


def _grocers_in(text: str, context: Context) -> list[str]:
    runs = (run for found in re.finditer(r"\b(?:at|from|in) (\S+)( \S+)?", text) for run in (found[0], found[1]))
    return [name for run in runs if context.kitchen.shops.named(name := re.sub("^(?:at|from|in) ", "", run))]


def split_price(words: str) -> tuple[SaidMoney, str] | None:
    """The sum, and what it is for: "a pound", "for six"."""
    said = read_money(words)
    rest = words[said.end :].strip(" .").replace("/", "per ") if said else ""
    return (said, rest) if said and _PER.fullmatch(rest) else None


def _price_fit(words: str, context: Context) -> float:
    """A bare number may be a heat, and "two pounds" a weight."""
    split = split_price(words)
    if split is None:
        return 0
    is_a_weight = words[: split[0].end].endswith(("pound", "pounds")) and not split[1]
    has_change = context.place is None and split[0].amount % 1 * 100 not in (0, 15, 30, 45)  # which may be times of day
    is_money = (split[0].currencies and not is_a_weight) or (has_change and not is_a_weight)
    return SURE if is_money or context.holds("after set_price") else LIKELY


def _prices_in(text: str, _: Context) -> list[str]:
    return [text[said.start : said.end] for said in find_money(text)]


def _currencies_in(text: str, _: Context) -> list[str]:
    return [word for word in text.split() if len(word) > 2 and currencies_called(word) and word == text.split()[-1]]


_SEVERAL = 'Products, each with any quantity and unit, and commas between them: "2 kilos of rice, 3 heads of garlic"'
Products = Annotated[str, Slot(_SEVERAL, "The price of what?", things_in, _product_fit, keeps_commas=True)]
OneProduct = Annotated[str, Slot('A product: "butter", "a dozen eggs"', "Which product?", things_in, _product_fit)]
Grocer = Annotated[str, Slot("The name of a shop", "At which shop?", _grocers_in, _grocer_fit)]
Price = Annotated[
    str, Slot('As the cook said it: "three forty-nine", "$2 a pound"', "How much?", _prices_in, _price_fit)
]
CurrencyName = Annotated[str, Slot('A currency, such as "euros"', "In which currency?", _currencies_in)]
