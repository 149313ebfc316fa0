"""Calories and macronutrients of a portion of food and of a whole recipe. All are estimates."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kitchen.foods.checking.sightings import food_meant
from kitchen.foods.food import Food, Nutrients
from kitchen.foods.table import food_named, foods_in
from kitchen.foods.weights import weight_of
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity

_ADDS_NEXT_TO_NOTHING = ("salt", "water", "herb", "spice", "baking powder", "bicarbonate of soda", "vanilla")
_SOLD_UNCOOKED = (
    *("pasta", "noodle", "rice", "lentil", "couscous", "quinoa", "bulgur", "barley", "oats"),
    *("beef", "pork", "lamb", "poultry", "fish"),
)
_READY_TO_EAT = re.compile(r"cooked|roast|smoked|corned|ham|prosciutto|jerky|crackling|sardine|anchovy|udon")
_MOST_FRYING_OIL_EATEN_GRAMS = 120
_USUAL_MEASURES = ("each", "slice", "glass", "scoop", "bowl", "serving")
_HELPING = re.compile(r"\b(bowl|serving|portion|plate|square)s? of\b")


class Portion(NamedTuple):
    ingredient: Ingredient  # with the amount that the figures are for
    nutrients: Nutrients
    uncooked: bool
    left_out: list[str]  # other foods that were named with it
    as_asked: bool  # false if the amount that was named could not be weighed


class Total(NamedTuple):
    nutrients: Nutrients
    counted: int
    left_out: list[str]


def _in(grams: float, nutrients: Nutrients) -> Nutrients:
    return Nutrients(*(figure * grams / 100 for figure in nutrients))


def _so_many(count: Fraction, measure: str, name: str, food: Food) -> tuple[Ingredient, float]:
    words = name if measure == "each" else f"{measure} of {name}"
    return Ingredient(words, words, Quantity(count)), float(count) * food.grams_per[measure]


def _as_asked(asked: Ingredient, name: str, food: Food) -> tuple[Ingredient, float] | None:
    helping = _HELPING.search(asked.text)
    if helping and not (asked.quantity and asked.quantity.unit):
        count = asked.quantity.amount if asked.quantity else Fraction(1)
        return _so_many(count, helping[1], name, food) if helping[1] in food.grams_per else None
    item = replace(asked, name=name, preparation="", comment="")
    grams = weight_of(item, food)
    return (item, grams) if grams else None


def _usual(name: str, food: Food) -> tuple[Ingredient, float]:
    """A whole turkey is no portion, and nor is one almond."""
    if measure := next((each for each in _USUAL_MEASURES if 12 <= food.grams_per.get(each, 0) <= 400), None):
        return _so_many(Fraction(1), measure, name, food)
    return Ingredient(name, name, Quantity(Fraction(100), unit="gram")), 100


def portion_of(words: str) -> Portion | None:
    """For the amount that the words state, or else one of the food, or else 100 grams."""
    asked, food, mentions = parse_ingredient(words), food_meant(words), foods_in(words)
    if food is None or food.nutrients is None:
        return None
    head = next(mention for mention in mentions if mention.food is food)
    name = words[head.start : head.end]
    weighed = _as_asked(asked, name, food)
    item, grams = weighed or _usual(name, food)
    named_an_amount = asked.quantity not in (None, Quantity(Fraction(1))) or _HELPING.search(words)
    others = [words[mention.start : mention.end] for mention in mentions if mention.start > head.start]
    uncooked = any(map(food.is_a, _SOLD_UNCOOKED)) and not _READY_TO_EAT.search(" ".join(food.kinds))
    return Portion(item, _in(grams, food.nutrients), uncooked, others, bool(weighed) or not named_an_amount)


def _grams_eaten(item: Ingredient, food: Food) -> float | None:
    grams = weight_of(item, food)
    is_a_frying_bath = food.is_a("oil") and "fry" in item.text.lower() and (grams or 0) > _MOST_FRYING_OIL_EATEN_GRAMS
    return None if is_a_frying_bath else grams


def _food_of(item: Ingredient) -> Food | None:
    food = food_meant(item.name)
    if food and item.part:
        return food_named(f"{food.name} {item.part}") or food
    if food and food.is_a("pulse") and item.quantity and item.quantity.unit in ("tin", "can"):
        return food_named(f"tinned {food.name}") or food
    return food


def total_of(ingredients: Iterable[Ingredient]) -> Total:
    """What can't be weighed, or isn't known, is left out and named."""
    parts, left_out = [], []
    for item in ingredients:
        food = _food_of(item)
        if food and food.nutrients and (grams := _grams_eaten(item, food)):
            parts.append(_in(grams, food.nutrients))
        elif item.name and not (food and any(map(food.is_a, _ADDS_NEXT_TO_NOTHING))):
            left_out.append(item.name.lower())
    sums = Nutrients(*(sum(part[index] for part in parts) for index in range(len(Nutrients._fields))))
    return Total(sums, len(parts), list(dict.fromkeys(left_out)))
