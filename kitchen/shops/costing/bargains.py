"""Where a food is cheapest, and what is on offer."""

from collections.abc import Iterable
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from kitchen.foods.table import food_named, kinds_of
from kitchen.measures.ingredients import parse_ingredient
from kitchen.shops.costing.packs import pack_grams
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.matching.traits import traits_of
from kitchen.shops.matching.wishes import wishes_for
from kitchen.shops.model import Product

_MOST_OFFERS = 150
_GROUPS = ("meat", "fish", "cheese", "fruit", "vegetable")  # the cheapest may be of any kind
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
    group = food_named(words)
    if group and group.name in _GROUPS:
        kinds = (food for food in kinds_of(group) if food.aisle == group.aisle)
        of_kinds = (best_value(pricer, food.name) for food in kinds if food.name not in _GROUPS)
        return min(filter(None, of_kinds), key=lambda value: (not value.grams, value.order), default=None)
    fittest = pricer.fittest(wishes_for(parse_ingredient(words)))
    values = [Value(choice.product, pack_grams(choice.candidate.listing)) for choice in fittest]
    return min(values, key=lambda value: value.order, default=None)


def offers(products: Iterable[Product], today: date) -> list[Product]:
    """Recent promotions and price drops: foods first, then the deepest cut, and one flavour of each."""

    def share_of_the_old_price(product: Product) -> Decimal:
        return product.price.amount / (product.was or product.price).amount

    current = sorted((each for each in products if today - each.dated <= OFFERS_LAST), key=share_of_the_old_price)
    distinct: dict[object, tuple[bool, Product]] = {}
    for each in current[:_MOST_OFFERS]:
        traits = traits_of(each.name, each.category)
        distinct.setdefault((each.shop, each.price, each.was, traits.words[-1:]), (traits.food is None, each))
    return [product for _, product in sorted(distinct.values(), key=lambda pair: pair[0])]
