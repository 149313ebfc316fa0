"""Calories and macronutrients, of a food or of a recipe."""

import re
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from agent.tools.finding.shortlist import meant, narrowed, position_in
from agent.tools.foods.naming import fit_as_food, foods_named, just_asked_about
from kitchen.cookbook.names import SURE
from kitchen.foods.food import Nutrients
from kitchen.foods.names import stems
from kitchen.foods.nutrition import portion_of, total_of
from kitchen.foods.table import find_food, food_named
from kitchen.measures.ingredients import parse_ingredient
from kitchen.measures.quantities import find_quantities
from kitchen.measures.wording import say_ingredient
from kitchen.reading.model import Reading
from kitchen.reading.servings import KnownServings
from kitchen.speech.phrases import a_few, capitalised, counted, listed

_KNOWN = {"protein": "protein", "fat": "fat", "carb": "carbs"}
NUTRIENT = re.compile(
    r"\b(?:k?cal(?:s|ories?|oric)?|proteins?|(?:saturated )?fat|carb(?:s|ohydrates?)?"
    r"|fib(?:re|er)|sodium|cholesterol|calcium|iron|potassium|vitamins?(?: [a-ek]\b)?)\b"
)


def _nutrients_in(text: str, _: Context) -> list[str]:
    return NUTRIENT.findall(text)


def _portions_in(text: str, context: Context) -> list[str]:
    """Each food, from the amount that stands just before it."""
    amounts = find_quantities(text)
    portions = []
    for food in foods_named(text, context):
        at = text.index(food)
        start = next((found.start for found in amounts if 0 <= at - found.end <= len(" servings of whole ")), at)
        portions.append(text[start : at + len(food)])
    return portions


Nutrient = Annotated[str, Slot("Calories, protein, fat or carbohydrate; leave out for all", find=_nutrients_in)]
Portion = Annotated[
    str, Slot('A food or dish, with its amount if said: "two eggs"', "Of which food?", _portions_in, fit_as_food)
]


def _rounded(figure: float) -> int:
    """To no more figures than an estimate deserves."""
    step = 1 if figure < 50 else 5 if figure < 200 else 10 if figure < 1000 else 50
    return round(figure / step) * step


def _figures(nutrients: Nutrients, nutrient: str | None) -> str:
    calories = counted(_rounded(nutrients.calories), "calorie")
    grams = dict(zip(_KNOWN.values(), map(_rounded, nutrients[1:]), strict=True))
    if nutrient is None:
        parts = [f"{counted(weight, 'gram')} of {name}" for name, weight in grams.items() if weight]
        return f"about {calories}, with {listed(parts)}" if parts else f"about {calories}"
    name = next((name for start, name in _KNOWN.items() if nutrient.startswith(start)), None)
    if name is None:
        return f"about {calories}"
    return f"about {counted(grams[name], 'gram')} of {name}" if grams[name] else f"next to no {name}"


def _not_counting(names: list[str]) -> str:
    return f" That leaves out the {a_few(names)}." if names else ""


def _of_recipe(context: Context, reading: Reading, scale: Fraction, nutrient: str | None) -> str:
    total = total_of(item.parsed for item in reading.ingredients)
    if total.counted <= len(total.left_out):
        return "I can't weigh enough of this recipe's ingredients to estimate that."
    servings = KnownServings(context.kitchen.store).or_estimate(reading.recipe)
    people, title = servings.count * scale, reading.recipe.title
    shared = Nutrients(*(figure / float(people) for figure in total.nutrients))
    text = f"a serving of {title} has {_figures(shared, nutrient)}."
    if servings.estimated:
        text = f"the whole recipe for {title} has {_figures(total.nutrients, nutrient)}."
        text += f" If it serves {round(people)}, that's {_figures(shared, nutrient or 'calories')} each."
    return f"By my estimate, {text}{_not_counting(total.left_out)}"


def _by_the_serving(context: Context, recipe_ids: list[str], nutrient: str) -> str:
    said = []
    for recipe in filter(None, map(context.kitchen.cookbook.get, recipe_ids)):
        total = total_of(item.parsed for item in context.kitchen.dishes.reading(recipe).ingredients)
        people = KnownServings(context.kitchen.store).or_estimate(recipe).count
        figures = _figures(Nutrients(*(figure / people for figure in total.nutrients)), nutrient)
        figures += f", without the {a_few(total.left_out, 2)}" * bool(total.left_out)
        answer = figures if total.counted > len(total.left_out) else "I can't tell"
        said.append(f"{recipe.title}, {answer}.")
    return f"A serving, by my estimate: {' '.join(said)}"


def _dish_meant(context: Context, food: str | None) -> tuple[Reading, Fraction] | None:
    place, cookbook = context.place, context.kitchen.cookbook
    if place and (
        food is None
        or set(stems(re.sub("^(?:whole|one|an?) ", "", food)))
        <= set(stems(place.recipe.title)) - _listed_words(place.reading)
    ):
        return place.reading, place.dish.adaptation.scale
    if food is None:
        ids = [offer.recipe_id for offer in context.memory.offered]
    elif cookbook.get(food):
        ids = [food]
    elif position_in(food) is not None and (offer := meant(food, context)):
        ids = [offer.recipe_id]
    elif (plain := food_named(parse_ingredient(food).name)) and not plain.made_of:
        return None  # an egg is an egg, though a recipe be called "Eggs"
    else:
        ids = [match.id for match in cookbook.by_name(food)[:1] if match.score >= (99 if find_food(food) else SURE)]
    recipe = cookbook.get(ids[0]) if len(ids) == 1 else None
    return (context.kitchen.dishes.reading(recipe), Fraction(1)) if recipe else None


def _listed_words(reading: Reading) -> set[str]:
    return {word for item in reading.ingredients for word in stems(item.name)[-1:]}


@tool(Effect.READ_ONLY, while_cooking=True)
def nutrition(context: Context, nutrient: Nutrient | None = None, food: Portion | None = None) -> Reply | str:
    """Estimate the calories, protein, fat and carbohydrate in a food, or with no food in the dish being cooked."""
    nutrient = nutrient.lower() if nutrient else None
    if nutrient and not nutrient.startswith(("cal", "kcal", *_KNOWN)):
        return f"I have no figures for {nutrient}, only for calories, protein, fat and carbs."
    food = food or (None if context.place else just_asked_about(context))
    if dish := _dish_meant(context, food):
        offered = () if context.place else narrowed(context, dish[0].recipe)
        return Reply(_of_recipe(context, *dish, nutrient), offered=offered)
    if food is None and context.memory.offered[1:]:
        return _by_the_serving(
            context, [offer.recipe_id for offer in context.memory.offered[:3]], nutrient or "calories"
        )
    if food is None:
        return Reply("Of which food?", asks=Blank(Call("nutrition", {"nutrient": nutrient}), "food"))
    portion = portion_of(food)
    if portion is None:
        return f"I have no figures for {food}."
    amount = say_ingredient(portion.ingredient) + (", uncooked" if portion.uncooked else "")
    answer = f"{capitalised(amount)}: {_figures(portion.nutrients, nutrient)}.{_not_counting(portion.left_out)}"
    return answer if portion.as_asked else f"I don't know what that weighs. {answer}"


@tool(Effect.READ_ONLY)
def compare_nutrition(context: Context, food: Portion, other: Portion, nutrient: Nutrient = "calories") -> Reply | str:
    """Compare the calories, protein, fat or carbohydrate of two foods, weight for weight."""
    if not nutrient.lower().startswith(("cal", "kcal", *_KNOWN)):
        return nutrition(context, nutrient)
    if all(map(context.kitchen.cookbook.get, (food, other))):
        return _by_the_serving(context, [food, other], nutrient.lower())
    figures = []
    for name in (food, other):
        portion = portion_of(f"100 g {re.sub('^an? ', '', name)}")
        if portion is None or not portion.as_asked:
            return f"I have no figures for {name}."
        state = ", uncooked," if portion.uncooked else ""
        figures.append(f"{portion.ingredient.name}{state} has {_figures(portion.nutrients, nutrient.lower())}")
    return f"For 100 grams, {listed(figures)}."
