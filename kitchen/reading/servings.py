"""How many a recipe serves: by its own word, by the cook's, or as an estimate."""

import math
from fractions import Fraction

from pydantic import BaseModel

from kitchen.foods.table import find_food
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.wording import write_quantity
from kitchen.reading import lexicon
from kitchen.reading.method.words import stems_of
from kitchen.reading.scaling.figures import Verdict
from kitchen.reading.scaling.unsure import counted_noun
from kitchen.reading.scaling.yields import is_a_yield
from kitchen.reading.study import study_of
from kitchen.recipe import Recipe
from kitchen.store.database import Store
from kitchen.store.records import Records

_CALORIES_A_SERVING = 500
_GRAMS_A_SERVING = 350
_MOST_OIL_EATEN_GRAMS = 120  # any more is for deep frying
_USUAL_SERVINGS = (1, 2, 4, 6, 8, 10, 12)
_COMMONEST = 4


class Servings(BaseModel, frozen=True):
    """Of the recipe as written."""

    count: int
    estimated: bool = False


class KnownServings:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "servings", Servings)

    def of(self, recipe: Recipe) -> Servings | None:
        return self._records.get(recipe.id) or (Servings(count=recipe.servings) if recipe.servings else None)

    def or_estimate(self, recipe: Recipe) -> Servings:
        return self.of(recipe) or Servings(count=estimate_servings(recipe), estimated=True)

    def remember(self, recipe: Recipe, servings: Servings) -> None:
        self._records.put(recipe.id, servings)


def estimate_servings(recipe: Recipe) -> int:
    """By calories, or by weight for a light dish such as a soup."""
    calories = total_grams = 0.0
    for item in (parse_ingredient(line.text) for line in recipe.ingredients):
        food, grams = find_food(item.name), amount_in(item, "gram")
        if food and grams:
            eaten = min(float(grams.amount), _MOST_OIL_EATEN_GRAMS) if food.is_a("oil") else float(grams.amount)
            total_grams += 0 if food.is_a("water") else eaten
            calories += eaten * food.nutrients.calories / 100 if food.nutrients else 0
    weighed = max(calories / _CALORIES_A_SERVING, total_grams / _GRAMS_A_SERVING) or _COMMONEST
    count = math.sqrt(weighed * _COMMONEST)  # lists leave out amounts and sides, so lean towards the usual
    return min(_USUAL_SERVINGS, key=lambda usual: abs(usual - count))


def pieces_made(recipe: Recipe, scale: Fraction) -> str:
    """As in "24 balls", if the method counts what it makes just once."""
    study = study_of(recipe)
    made = [
        (found.quantity, " ".join(word.text for word in counted_noun(sentence, found)))
        for sentence, verdicts in study.verdicts.items()
        for found, verdict in verdicts.items()
        if verdict is Verdict.COUNTS and is_a_yield(sentence, found, study.sentences)
    ]
    pieces = [(count, noun) for count, noun in made if lexicon.HOLDERS.isdisjoint(stems_of(f"{count.unit} {noun}"))]
    if len({count.amount for count, _ in pieces}) != 1 or pieces[0][0].amount * scale < 2:
        return ""
    count, noun = pieces[-1]
    high = count.up_to and Fraction(round(count.up_to * scale))
    return f"{write_quantity(Quantity(Fraction(round(count.amount * scale)), high, count.unit))} {noun}".strip()


def amount_in(item: Ingredient, unit: str | None) -> Quantity | None:
    """The ingredient's amount in another unit, by what its food weighs if need be."""
    if not item.quantity:
        return None
    packed = item.pack.times(item.quantity.amount) if item.pack else None
    amounts = [amount for amount in (item.quantity, packed, item.alternative) if amount]
    if exact := next(filter(None, (convert(amount, unit) for amount in amounts)), None):
        return exact
    food = find_food(item.name)
    weights = food.grams_per if food else {}
    each = weights.get(item.quantity.unit or "each") or weights.get(unit or "each")
    density = food.grams_per_ml if food else None
    return next(filter(None, (convert(amount, unit, "us", density, each) for amount in amounts)), None)
