"""What a cook asks for, and how far a product is from it."""

import re
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from kitchen.foods.food import Food
from kitchen.foods.names import stems
from kitchen.foods.rows import mapping
from kitchen.foods.table import all_foods, find_food, food_named
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.units import kind_of
from kitchen.shopping.goods import is_household
from kitchen.shops.costing.packs import is_seasoning
from kitchen.shops.matching.lexicon import CHANGED, FREE_FROM, meanings
from kitchen.shops.matching.traits import FLAVOUR, Traits, traits_of

NEVER = 100.0
_STAND_INS = Path(__file__).with_name("stand-ins.txt")
_DONE_AT_HOME = {"cooked", "roasted", "ground", "prepared", "coated"}
_HOW_IT_IS_USED = re.compile(
    r"\b(?:(?:luke)?warm|cold|chilled|boiling|melted|softened|room temperature|good|freshly|stale|day old|leftover)\b ?"
    r"|\b(?:to|as|at|if|plus|from|such as|like)\b.*|\.$",
    re.IGNORECASE,
)
_TINNED_WILL_DO = (
    *("pea", "sweetcorn", "tuna", "artichoke", "beetroot", "pineapple", "peach", "corned beef", "crab", "clam"),
    *("pumpkin", "jackfruit", "ackee", "lychee", "herring", "mackerel"),
)
_SPICE_BY_THE_TEASPOON = {"ginger": "ground ginger", "coriander": "ground coriander", "red pepper": "chilli flakes"}
_SPICE_BY_THE_TEASPOON |= {"chilli": "chilli powder", "fennel": "fennel seed"}
_COUNTED_WHEN_WHOLE = ("clove", "cardamom", "allspice")
# One row of the table of foods holds several products that won't do for each other, so the names must agree.
_LUMPED = {
    *("vegetable", "spice", "herb", "fruit", "seed", "masala", "cajun seasoning", "seasoned salt", "bamboo shoot"),
    *("hominy", "liqueur", "spirit", "candy", "biscuit", "cake", "cereal", "syrup", "cake mix", "soft drink", "starch"),
    *("roasted red pepper", "pastry", "cordial", "curry paste", "dried fruit", "seafood", "vinaigrette"),
    "dried chilli",
}


# The row's own name stands for any of its kinds, but one kind won't do for another.
_OF_KINDS = {"olive", "steak", "dried bean", "sausage", "bread roll", "jam"}
# In one of a row's names and not in another, these make two products of them: garlic salt and garlic powder.
_TELLING = frozenset(
    stems("salt juice glaze corned mix topping bits chai asiago stone pod spray shell string herbal chamomile")
)
_WHOLE = frozenset(stems("whole seed stick pod peppercorn berry"))
_NOT_WHOLE = frozenset(stems("ground powder extract essence paste flavor flavoring flavouring"))


class Wish(NamedTuple):
    food: Food | None
    called: str
    marks: frozenset[str]
    words: tuple[str, ...]
    particular: frozenset[str]  # words that pick out one product among several: "kalamata", "granny smith"


@cache
def foods_for(food: Food) -> dict[str, float]:
    """The foods that will do, best first, each with the grams to buy for a gram wanted."""
    found = {food.name: 1.0}
    for other in mapping(_STAND_INS).get(food.name, ()):
        name, _, factor = other.partition(" x")
        narrower = [kind.name for kind in all_foods().values() if kind.kind == food.name]
        found |= dict.fromkeys(narrower if name == "*" else [name], float(factor or 1))
    return found


def _wish(traits: Traits) -> Wish:
    particular = {word for word in traits.words if meanings().get(word) is None} - set(traits.called.split())
    return Wish(traits.food, traits.called, traits.marks, traits.words, frozenset(particular))


@cache
def wish_for_food(food: Food) -> Wish:
    return Wish(food, " ".join(stems(food.name)), frozenset(), stems(food.name), frozenset())


@lru_cache(maxsize=4096)
def wishes_for(ingredient: Ingredient) -> tuple[Wish, ...]:
    """One for each choice that it gives: "butter or margarine", "chicken or vegetable stock"."""
    name = _HOW_IT_IS_USED.sub("", ingredient.name[:200]).strip() or ingredient.name[:200]
    if is_household(name):  # a loo roll is no bread roll
        return (_wish(traits_of(name)._replace(food=None, called="")),)
    *firsts, last = re.split(r",? or |(?<=[a-z])/(?=[a-z])", name, flags=re.IGNORECASE)
    noun = last.rpartition(" ")[2]
    choices = [
        f"{first} {noun}" if not find_food(first) or (" " in last and food_named(f"{first} {noun}")) else first
        for first in firsts[:3]
    ]
    return tuple(_as_measured(choice, ingredient) for choice in (*choices, last))


def _as_measured(name: str, ingredient: Ingredient) -> Wish:
    """The measure tells tinned tomatoes from fresh, and ground ginger from the root."""
    unit = ingredient.quantity.unit if ingredient.quantity else None
    is_fresh = bool(re.search("fresh|grated|chopped|minced|root|leaves|sliced", ingredient.text, re.IGNORECASE))
    is_tinned = unit in ("tin", "can", "jar") or re.search(r"\b(?:tinned|canned)\b", ingredient.text, re.IGNORECASE)
    wish = _wish(traits_of(f"tinned {name}" if is_tinned else name))
    food = wish.food
    if food is None:
        return _wish(traits_of(name))
    if food.name in _SPICE_BY_THE_TEASPOON and unit in ("teaspoon", "pinch") and not is_fresh:
        return wish_for_food(all_foods()[_SPICE_BY_THE_TEASPOON[food.name]])
    is_counted_out = ingredient.quantity and unit is None and food.name in _COUNTED_WHEN_WHOLE
    if (is_counted_out or unit in ("pod", "stick")) and (is_seasoning(food) or food.name == "vanilla"):
        return wish._replace(words=(*wish.words, "whole"))
    if food.name == "chicken" and re.search("boneless|diced|cubed|strips|bite.size", ingredient.text, re.IGNORECASE):
        return wish_for_food(all_foods()["chicken breast"])
    if food.name == "tuna" and not re.search("fresh|steak|fillet|raw|sushi|ahi", ingredient.text, re.IGNORECASE):
        return wish._replace(marks=wish.marks | {"tinned"})
    if food.is_a("herb") and "dried" not in wish.marks:
        by_the_spoon = kind_of(unit) in ("volume", "vague") and unit not in ("cup", "handful")
        if "fresh" not in ingredient.text.lower() and (not ingredient.quantity or (by_the_spoon and not is_fresh)):
            return wish._replace(marks=wish.marks | {"fresh_or_dried"})
    return wish


def distance(wish: Wish, called: str, marks: frozenset[str], words: str, *, any_diet: bool = False) -> float:
    """From nothing for the very thing, to `NEVER`. The product is already known to be a food that will do."""
    food, far = wish.food, 0.0
    assert food
    for mark in marks - wish.marks:
        if (mark == "dried" and "fresh_or_dried" in wish.marks) or (
            mark in FREE_FROM and (any_diet or wish.marks & FREE_FROM)
        ):
            continue
        if mark == "tinned" and not any(map(food.is_a, _TINNED_WILL_DO)) and food.aisle != "tins and jars":
            far += NEVER if food.aisle in ("fruit and vegetables", "meat", "fish") else 0
        elif mark == "dried" and food.is_a("pulse"):
            far += 3
        elif mark in CHANGED or mark[0] == FLAVOUR:
            far += NEVER
        else:
            far += 0 if mark == "salted" and food.is_a("butter") else 0.6 if mark == "unsalted" else 2
    for mark in wish.marks - marks:
        is_needed = (mark in CHANGED and mark not in _DONE_AT_HOME) or mark[0] == FLAVOUR
        is_needed |= mark == "ground" and food.aisle in ("meat", "fruit and vegetables")
        far += NEVER if is_needed else 0 if mark == "fresh_or_dried" else 2
    if called != wish.called:
        far += _under_another_name(wish, food, called, words)
    if _is_another_form(wish, food, words):
        far += NEVER
    if wish.particular:
        far += 2 * len(wish.particular.difference(words.split()))
    return far


def _is_another_form(wish: Wish, food: Food, words: str) -> bool:
    """Ground cloves won't do for whole ones, nor extract for a pod."""
    is_vanilla = "vanilla" in wish.words
    wants_it_whole = _WHOLE.intersection(wish.words) or (is_vanilla and "bean" in wish.words)
    if not wants_it_whole or _NOT_WHOLE.intersection(wish.words):
        return False
    return (is_vanilla or is_seasoning(food)) and not _NOT_WHOLE.isdisjoint(words.split())


@lru_cache(maxsize=4096)
def is_told_apart(called: str, other: str, food: str) -> bool:
    return bool((set(called.split()) ^ set(other.split())) & _TELLING.difference(stems(food)))


def _under_another_name(wish: Wish, food: Food, called: str, words: str) -> float:
    asked, own_name = set(wish.called.split()), set(stems(food.name))
    is_within = asked.issubset(words.split())
    is_another_kind = food.name in _OF_KINDS and asked != own_name and not is_within
    if is_another_kind or food.name in _LUMPED or is_told_apart(called, wish.called, food.name):
        return NEVER
    return 0.6 if is_within else 1.5
