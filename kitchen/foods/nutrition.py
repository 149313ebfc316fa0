"""Calories and macronutrients of a portion of food and of a whole recipe. All are estimates."""

import re
from collections.abc import Iterable
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from kitchen.foods.food import Food, Nutrients
from kitchen.foods.table import find_food, food_named, foods_in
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
_USUAL_PORTIONS = (None, "slice", "glass", "scoop", "bowl", "serving")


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


def portion_of(words: str) -> Portion | None:
    """For the amount that the words state, or else one of the food, or else 100 grams."""
    asked = parse_ingredient(words)
    food = find_food(asked.name) or find_food(words)
    if food is None or food.nutrients is None:
        return None
    mentions = foods_in(words)
    head = next((mention for mention in mentions if mention.food is food), None)
    item = replace(asked, name=words[head.start : head.end] if head else food.name, preparation="", comment="")
    grams = weight_of(item, food)
    as_asked = grams is not None or asked.quantity is None or (asked.quantity.unit is None and asked.quantity.amount == 1)
    if grams is None:
        unit = next((unit for unit in _USUAL_PORTIONS if (unit or "each") in food.grams_per), "gram")
        grams = food.grams_per.get(unit or "each", 100)
        if unit == "gram" or not 20 <= grams <= 400:  # one almond, or one whole turkey, is no portion
            unit, grams = "gram", 100
        item = Ingredient(words, item.name, Quantity(Fraction(100 if unit == "gram" else 1), unit=unit))
    others = [words[mention.start : mention.end] for mention in mentions if head and mention.start > head.start]
    uncooked = any(map(food.is_a, _SOLD_UNCOOKED)) and not _READY_TO_EAT.search(" ".join(food.kinds))
    return Portion(item, _in(grams, food.nutrients), uncooked, others, as_asked)


def _grams_eaten(item: Ingredient, food: Food) -> float | None:
    grams = weight_of(item, food)
    is_a_frying_bath = food.is_a("oil") and "fry" in item.text.lower() and (grams or 0) > _MOST_FRYING_OIL_EATEN_GRAMS
    return None if is_a_frying_bath else grams


def _food_of(item: Ingredient) -> Food | None:
    food = find_food(item.name)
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
