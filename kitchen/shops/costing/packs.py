"""How much of a product an ingredient takes."""

import math
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kitchen.foods.food import Food
from kitchen.foods.table import all_foods
from kitchen.foods.weights import grams_of, weight_of
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, kind_of
from kitchen.shops.catalogue import Listing

_ROUNDING = 0.02  # of a pack: a pound is 454 g on a label and 450 g in a recipe
_SOLD_BY_THE = ("head", "bulb", "bunch", "loaf")
_WHOLE = ("piece", "fillet", "ear", "head", "bulb", "cube", "sheet", "slice", "rasher")
_A_SEASONING_GRAMS, _A_GARNISH_GRAMS = 2, 30


class Need(NamedTuple):
    grams: float | None = None
    things: float | None = None  # three lemons
    containers: float | None = None  # two tins, a bottle
    unmeasured: bool = False  # "to taste", so that the grams are only a token


class Share(NamedTuple):
    packs: float
    guessed: bool = False  # the pack's size or the amount is unknown, so one pack is taken to be enough

    def bought(self, *, loose: bool) -> float:
        return self.packs if loose else max(1, math.ceil(self.packs - _ROUNDING))


def is_seasoning(food: Food) -> bool:
    return food.aisle == "herbs and spices" or food.is_a("herb")


def need_of(ingredient: Ingredient, food: Food | None) -> Need:
    quantity = ingredient.quantity
    if quantity is None:
        return Need(_A_SEASONING_GRAMS if food and is_seasoning(food) else _A_GARNISH_GRAMS, unmeasured=True)
    quantity = Quantity(quantity.up_to or quantity.amount, unit=quantity.unit)
    amount, unit, kind = float(quantity.amount), quantity.unit, kind_of(quantity.unit)
    if ingredient.pack:
        each = _grams(ingredient.pack, food)
        return Need(each and each * amount, containers=amount if kind == "container" else None)
    grams = (weight_of(replace(ingredient, quantity=quantity), food) if food else None) or _grams(quantity, food)
    if kind == "container" or unit in ("loaf", "bunch"):
        return Need(grams if unit == "bunch" and not (food and food.is_a("herb")) else None, containers=amount)
    if grams is None and (
        kind in ("vague", "length") or unit in ("sprig", "leaf", "pod") or (food and is_seasoning(food))
    ):
        return Need(_A_SEASONING_GRAMS * amount, unmeasured=True)
    is_a_thing = (unit is None or unit in _WHOLE) and not (grams and food and unit != _sold_by(food))
    return Need(grams, amount if is_a_thing else None)


def _grams(quantity: Quantity, food: Food | None) -> float | None:
    """A food of unknown density is taken to weigh as water does."""
    if grams := food and grams_of(quantity, food):
        return grams
    is_measured = quantity.unit and kind_of(quantity.unit) in ("weight", "volume")
    return float(quantity.amount * UNITS[quantity.unit or ""].size()) if is_measured else None


def _sold_by(food: Food) -> str | None:
    """One garlic in a recipe is a clove, and in a shop it is a head."""
    is_sold_whole = food.is_a("garlic") or food.is_a("celery") or food.is_a("herb") or food.is_a("spring onion")
    return next((unit for unit in _SOLD_BY_THE if unit in food.grams_per), None) if is_sold_whole else None


def pack_grams(listing: Listing) -> float | None:
    food = all_foods().get(listing.food)
    if listing.grams:
        return listing.grams
    if listing.millilitres:
        return listing.millilitres * ((food and food.grams_per_ml) or 1)
    each = food and grams_of(Quantity(Fraction(1), unit=_sold_by(food)), food)
    return listing.count_ * each if listing.count_ and each else None


def share_of(need: Need, listing: Listing, factor: float = 1) -> Share:
    size = pack_grams(listing)
    if need.containers and not listing.loose:
        tins = listing.count_ if listing.count_ and (listing.grams or listing.millilitres) else 1
        # A 400 g tin and a 14 oz can are the same thing to a cook.
        is_alike = not (need.grams and size) or 0.8 < need.grams / need.containers / (size / tins) < 1.2
        if is_alike:
            return Share(need.containers / tins)
    if need.things and listing.count_ and (factor == 1 or listing.food == "egg"):
        return Share(need.things / listing.count_)
    if need.grams and size:
        return Share(need.grams * factor / size)
    return Share(1, guessed=not need.unmeasured)
