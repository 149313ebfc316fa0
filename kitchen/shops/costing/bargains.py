"""Where a food is cheapest, and what is on offer."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple

from kitchen.measures.ingredients import parse_ingredient
from kitchen.shops.costing.packs import pack_grams
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.matching.traits import traits_of
from kitchen.shops.matching.wishes import wishes_for
from kitchen.shops.model import Product

OFFERS_LAST = timedelta(days=31)


class Value(NamedTuple):
    product: Product
    grams: float | None  # in a pack, by its label or by what such things weigh

    @property
    def order(self) -> tuple[bool, float]:
        """By weight, or else by count. A pack of unknown size comes last."""
        amount = self.grams or self.product.size.count
        return amount is None, float(self.product.price.amount) / (amount or 1)


def best_value(pricer: Pricer, words: str) -> Value | None:
    """The lowest unit price among the products that fit equally well."""
    fittest = pricer.fittest(wishes_for(parse_ingredient(words)))
    values = [Value(choice.product, pack_grams(choice.candidate.listing)) for choice in fittest]
    return min(values, key=lambda value: value.order, default=None)


def offers(products: Iterable[Product], today: date) -> list[Product]:
    """Recent promotions and price drops: foods first, and then the deepest cut."""

    def order(product: Product) -> tuple[bool, float]:
        is_food = traits_of(product.name, product.category).food is not None
        return not is_food, float(product.price.amount / product.was.amount) if product.was else 1

    current = [each for each in products if (each.was or each.promotion) and today - each.dated <= OFFERS_LAST]
    return sorted(
        sorted(current, key=lambda each: each.price.amount / (each.was or each.price).amount)[:200], key=order
    )
