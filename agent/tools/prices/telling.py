"""How a price is put into words."""

import re
from collections.abc import Sequence
from datetime import timedelta

from agent.tooling.context import Context
from kitchen.foods.restrictions import Restriction
from kitchen.measures.numbers import say_number
from kitchen.measures.units import UNITS
from kitchen.shops.costing.cost import Purchase
from kitchen.shops.model import Product
from kitchen.speech.phrases import a_few, listed

OLD, A_YEAR = timedelta(days=90), timedelta(days=330)
_LONGEST_NAME_WORDS = 6
_SALES_TALK = re.compile(
    r"\b(?:premium|original|classic|pure|fresh|traditional|usda|choice|grade a+|antibiotic free|non.gmo|100%)(?!\w) ?"
    r"|\.{3}| \d+% fat",
    re.IGNORECASE,
)
_PER_MEASURE = {"kilogram": "a kilo", "pound": "a pound", "ounce": "an ounce", "litre": "a litre"}


def allergies(context: Context) -> list[Restriction]:
    return [need.restriction for need in context.kitchen.household.enforced() if need.is_medical]


def say_name(product: Product) -> str:
    name = product.name.removeprefix(f"{product.shop} ")
    words = (_SALES_TALK.sub("", name).strip(" ,-") or product.name).split()
    return " ".join(words if "," in product.name else words[-_LONGEST_NAME_WORDS:]).lower()


def say_price(product: Product) -> str:
    """With what it buys: "two dollars for 16 oz", "forty-eight cents a pound"."""
    size, price = product.size, product.price.spoken
    amount = size.grams or size.millilitres
    if amount and size.per in _PER_MEASURE:
        units = amount / float(UNITS[size.per].us_size)
        price = f"{'' if abs(units - 1) < 0.001 else 'about '}{(product.price / units).spoken} {_PER_MEASURE[size.per]}"
    elif amount and size.loose:
        price += f" for {round(amount)} {'g' if size.grams else 'ml'}"
    elif amount and not _is_counted(product):
        measure = re.sub(r"^\d+[ -]?[a-z]+, ", "", size.text, flags=re.IGNORECASE) or f"{round(amount)} g"
        measure = re.sub(r"^(\d+)\D*?[x×*] ?(\d.*)", r"\1, each \2", measure)
        price += f" for {measure}" if re.search(r"\d", measure) else f" a {measure.lower()}"
    elif size.count:
        price += " each" if size.count == 1 else f" for {say_number(size.count)}"
    return price


def say_unit_price(product: Product) -> str:
    size, is_american = product.size, product.price.currency == "USD"
    amount = size.millilitres or size.grams
    if not amount or _is_counted(product):
        return say_price(product)
    unit = ("quart" if is_american else "litre") if size.millilitres else ("pound" if is_american else "kilogram")
    return f"{(product.price * (float(UNITS[unit].us_size) / amount)).spoken} a {unit.removesuffix('gram')}"


def _is_counted(product: Product) -> bool:
    return bool(product.size.count) and "eggs" in product.name.lower()


def say_offer(product: Product) -> str:
    terms = "" if product.promotion == "on offer" else product.promotion
    return f"{f' {terms}' if terms.startswith('with') else f', {terms}' if terms else ''}" + (
        f", down from {product.was.spoken}" if product.was else ""
    )


def say_where(context: Context, products: Sequence[Product]) -> str:
    """The shops, and the month if the prices are old."""
    own = [each for each in products if not each.estimate]
    if not own:
        return ""
    oldest, today = min(each.dated for each in own), context.kitchen.shops.today()
    years = round((today - oldest).days / 365)
    when = f"{oldest:%B}" if today - oldest < A_YEAR else "a year ago" if years == 1 else f"{years} years ago"
    age = f", as of {when}" if today - oldest > OLD else ""
    return f" at {listed(dict.fromkeys(each.shop for each in own))}{age}"


def caveats(purchases: Sequence[Purchase]) -> list[str]:
    def names(chosen: list[Purchase]) -> str:
        return a_few([each.ingredient.name.lower() for each in chosen], 3)

    estimated = [each for each in purchases if each.product.estimate]
    guessed = [each for each in purchases if each.guessed]
    compound = [each for each in purchases if each.check_label]
    cards = list(
        dict.fromkeys(each.product.promotion for each in purchases if each.product.promotion.startswith("with"))
    )
    sentences = (
        estimated and f"The price of the {names(estimated)} is an estimate from Open Prices.",
        guessed and f"That's with one pack of {names(guessed)}.",
        cards and len(purchases) > 1 and f"That's {listed(cards)}.",
        compound and f"Check the label on the {names(compound)} for allergens.",
    )
    return [sentence for sentence in sentences if sentence]
