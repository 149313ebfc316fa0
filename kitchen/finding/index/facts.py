"""What searching needs to know of one recipe."""

import re
from typing import NamedTuple

from kitchen.finding.labels import courses_of, cuisines_of, filed_under, titled_as
from kitchen.foods.allergens import unchecked
from kitchen.foods.checking.sightings import read_line, sightings_in
from kitchen.foods.restrictions import contents
from kitchen.foods.table import find_food, food_named, foods_in
from kitchen.foods.weights import weight_of
from kitchen.measures.durations import find_durations
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.recipe import Recipe

SECONDS_A_SENTENCE = 75
OVERNIGHT_S = 8 * 3600
FOODS_IN_THE_GIST = 5
_SENTENCE_END = re.compile(r"[.!\n]+\s*(?=[A-Z]|$)")
_OVEN = re.compile(r"\b(?:(?<!dutch )oven|(?<!no.)bake[ds]?|pre-?heat|roast(?:ing)?|broil|gas mark)\b", re.IGNORECASE)
_SEASONING_AISLES = ("herbs and spices", "oils and sauces", "drinks")


class Facts(NamedTuple):
    id: str
    title: str
    foods: tuple[tuple[str, float | None], ...]  # by the table's name, or else the recipe's, each with its grams
    courses: tuple[str, ...]
    cuisines: tuple[str, ...]
    minutes: int  # as stated, or else a rough guess that is only good for sifting
    servings: int | None


def required(recipe: Recipe) -> list[Ingredient]:
    """Less what is optional, and lines such as "foil" that are known to be no food."""
    parsed = (parse_ingredient(line.text) for line in recipe.ingredients if any(read_line(line.text)))
    return [ingredient for ingredient in parsed if ingredient.name and not ingredient.optional]


def main_first(recipe: Recipe) -> list[Ingredient]:
    return sorted(required(recipe), key=lambda ingredient: -(_grams(ingredient) or 0))


def short_name(ingredient: Ingredient) -> str:
    """The "parsley" of "a handful of roughly torn fresh parsley leaves"."""
    name, food = ingredient.name.lower(), find_food(ingredient.name)
    mentions = [name[start:end] for found, start, end in foods_in(name) if found is food]
    return mentions[0] if mentions and (name.count(" ") > 1 or not read_line(name).unknown_words) else name


def food_name(ingredient: Ingredient) -> str:
    food = find_food(ingredient.name)
    return food.name if food else ingredient.name.lower()


def study(recipe: Recipe) -> tuple[Facts, set[str]]:
    """Its facts, and the terms that filters look for, such as "has milk" and "course dessert"."""
    kinds = {kind for line in recipe.ingredients for seen in read_line(line.text).sightings for kind in seen.food.kinds}
    foods = tuple((food_name(ingredient), _grams(ingredient)) for ingredient in required(recipe))
    minutes = recipe.minutes or _rough_minutes(recipe)
    facts = Facts(
        recipe.id, recipe.title, foods, courses_of(recipe, kinds), cuisines_of(recipe), minutes, recipe.servings
    )
    return facts, {
        *(f"has {name}" for name in contents(recipe)),
        *(f"lists {kind}" for kind in kinds),
        *(f"title {kind}" for seen in sightings_in(recipe.title) for kind in seen.food.kinds),
        *([f"called {dish.name}"] if (dish := food_named(recipe.title)) else []),
        *(f"course {course}" for course in facts.courses),
        *(f"plainly {label.name}" for label in (*filed_under(recipe), *titled_as(recipe))),
        *(["oven"] if _OVEN.search(recipe.method) else []),
        *(f"cuisine {cuisine.lower()}" for cuisine in facts.cuisines),
        *(["unchecked"] if unchecked(recipe) else []),
        *(["timed"] if recipe.minutes else []),
    }


def gist(recipe: Recipe, facts: Facts) -> str:
    """The text whose meaning stands for the dish."""
    weightiest = sorted(facts.foods, key=lambda each: -(each[1] or 0))
    main = (name for name, _ in weightiest if not ((food := find_food(name)) and food.aisle in _SEASONING_AISLES))
    kind = " ".join([*facts.cuisines[:1], *facts.courses[:1]])
    return (
        f"{recipe.title}. {kind} with {', '.join(list(dict.fromkeys(main))[:FOODS_IN_THE_GIST])}. {recipe.description}"
    )


def _grams(ingredient: Ingredient) -> float | None:
    food = find_food(ingredient.name)
    grams = weight_of(ingredient, food) if food else None
    return grams and round(grams, 2)


def _rough_minutes(recipe: Recipe) -> int:
    """A full reading gives a better figure, but takes twice as long as all the rest of indexing."""
    seconds = sum(found.seconds * (1 + found.per_side) for found in find_durations(recipe.method))
    seconds += OVERNIGHT_S * ("overnight" in recipe.method.lower())
    return min(1 + (seconds + SECONDS_A_SENTENCE * len(_SENTENCE_END.findall(recipe.method))) // 60, 100_000)
