"""Converting amounts and temperatures."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, NamedTuple

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from kitchen.errors import KitchenError
from kitchen.foods.food import Food
from kitchen.foods.table import find_food, foods_in
from kitchen.measures.adjusting import conversion
from kitchen.measures.asking.equivalents import say_equivalent, say_temperature_in
from kitchen.measures.asking.questions import amounts_in, units_in
from kitchen.measures.heat.ovens import Oven, say_reading, with_scale
from kitchen.measures.heat.temperatures import Reading, Scale, Temperature, find_temperatures
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.measures.units import UNITS, System, find_unit, kind_of
from kitchen.measures.wording import say_count, say_quantity
from kitchen.measures.words import counted, is_poured
from kitchen.reading.ingredients.densities import density_of
from kitchen.reading.reading import find_ingredients
from kitchen.speech.phrases import capitalised

MOST_AMOUNTS_AT_ONCE = 3
_COUNTRY = re.compile(
    r"\b(?:(?P<us>us|american)|(?P<uk>uk|british|english|imperial|metric))(?= (?:cup|pint|quart|gallon|fl))"
)
_SCALES: dict[Scale, str] = {"celsius": r"cel[sc]ius|centigrade|\bc$", "fahrenheit": r"renheit|\bf$", "gas": r"^gas"}
_SYSTEMS: dict[str, System] = {"metric": "metric", "imperial": "us"}


def _countries_in(text: str, _: Context) -> list[str]:
    return [country[0] for country in _COUNTRY.finditer(text)]


def _foods_in(text: str, _: Context) -> list[str]:
    """Each food, and then each with the word before it, as in "chopped walnuts"."""
    names = [text[mention.start : mention.end] for mention in foods_in(text)]
    return names + [longer[0] for name in names if (longer := re.search(rf"(?<=of )\w+ {re.escape(name)}", text))]


def _amounts_in(text: str, _: Context) -> list[str]:
    before_food = (re.search(r"\ban?(?= (?:large |medium |whole )?$)", text[: each.start]) for each in foods_in(text))
    return [*amounts_in(text), *(article[0] for article in before_food if article and "weigh" in text)]


Country = Annotated[str, Slot('Whose cup or pint, if the cook said: "us" or "uk"', find=_countries_in)]
Amount = Annotated[
    str, Slot('What to convert, such as "2 cups" or "350 fahrenheit"; leave out for "that"', "How much?", _amounts_in)
]
Unit = Annotated[
    str,
    Slot('What to convert to, such as "grams", "celsius" or "gas mark"', "Into what?", lambda text, _: units_in(text)),
]
FoodName = Annotated[str, Slot("The food being measured", "Of what?", _foods_in)]


class Portion(NamedTuple):
    quantity: Quantity
    food: str = ""


@tool(Effect.READ_ONLY, while_cooking=True)
def convert(
    context: Context,
    country: Country | None = None,
    amount: Amount | None = None,
    unit: Unit | None = None,
    food: FoodName | None = None,
) -> Reply | str:
    """Convert an amount, a length or a temperature to another unit. Between volume and weight, it needs the food."""
    if not amount and context.holds("after convert"):
        country, amount, unit = _follow_up(context, country, unit, food)
    amount, unit = (" ".join((words or "").lower().split()) for words in (amount, unit))
    given = {"country": country, "amount": amount, "unit": unit, "food": food}
    call = Call("convert", {name: words for name, words in given.items() if words})
    if _scale_named(unit) or unit in ("fan", "convection") or find_temperatures(amount):
        return _temperature(context, amount, unit) or Reply("What temperature?", asks=Blank(call, "amount"))
    portions = _asked_about(amount, food or "") if amount else _last_mentioned(context, food or "")
    if not unit and portions and portions[0].food and kind_of(portions[0].quantity.unit) != "weight":
        unit = "ounces" if context.kitchen.preferences.get().units == "us" else "grams"
    if not unit:
        return Reply("Into what unit?", asks=Blank(call, "unit"))
    if _is_smaller_unit(amount, unit) and not food:  # "ounces to pounds" is best told as sixteen to the pound
        portions, unit = _asked_about(unit, ""), amount
    if not portions:
        return Reply("What amount shall I convert?", asks=Blank(call, "amount"))
    system = _system(context, country, recipe_cups=not amount and portions[0].quantity.unit == "cup")
    # Spoons are the same in every kitchen, so they are converted only when there is nothing else.
    portions = [each for each in portions if each.quantity.unit not in ("teaspoon", "tablespoon")] or portions
    answers = [answer for portion in portions if (answer := _answer(portion, unit, system))]
    return " ".join(answers[:MOST_AMOUNTS_AT_ONCE]) or _what_is_lacking(portions[0], unit, call)


def _follow_up(
    context: Context, country: str | None, unit: str | None, food: str | None
) -> tuple[str | None, str | None, str | None]:
    """The country, amount and unit that "and in ounces?" or "what about sugar?" takes from the last answer."""
    source, answered, result = context.memory.reply.text.lower().partition(" is ")
    if not answered or (unit and food):
        return country, None, unit
    unit = unit or next((found.quantity.unit for found in find_quantities(result)), None)
    was_given = any(call.arguments.get("amount") for call in context.memory.calls)
    if food and not was_given and context.place and find_ingredients(context.place.reading, food):
        return country, None, unit  # the recipe has its own amount of this food
    return country or next(iter(_countries_in(source, context)), None), " ".join(_COUNTRY.sub("", source).split()), unit


def _is_smaller_unit(first: str, second: str) -> bool:
    one, other = find_unit(first), find_unit(second)
    return bool(one and other and one.size() < other.size() and (one.kind == other.kind or other.name == "ounce"))


def _system(context: Context, country: str | None, recipe_cups: bool) -> System:
    """Whose pints and cups are meant. A recipe's cups are American, whoever cooks it."""
    if country:
        return "us" if country.lower() in ("us", "american") else "uk"
    return "us" if recipe_cups else context.kitchen.preferences.get().units or "us"


def _asked_about(amount: str, food: str) -> list[Portion]:
    if amount in ("a", "an") or find_unit(amount):
        return [Portion(Quantity(Fraction(1), unit=unit.name if (unit := find_unit(amount)) else None), food)]
    return [portion._replace(food=food or portion.food) for portion in _portions_in(amount)]


def _last_mentioned(context: Context, food: str) -> list[Portion]:
    """The amounts in the last reply or, failing that, in the recipe."""
    portions = [each for each in _portions_in(context.memory.reply.text) if each.quantity.unit or each.food]
    if food and (wanted := find_food(food)):
        named = [each for each in portions if (said := find_food(each.food)) and said.is_a(wanted.name)]
        listed = find_ingredients(context.place.reading, food) if context.place else []
        unnamed = [each._replace(food=food) for each in portions if not each.food]
        return named or [Portion(each.quantity, each.name.lower()) for each in listed if each.quantity] or unnamed
    uses = context.place.step.uses if context.place and context.place.step else ()
    return portions or [Portion(use.quantity, use.ingredient.name.lower()) for use in uses if use.quantity]


def _portions_in(text: str) -> list[Portion]:
    portions = []
    for found in find_quantities(text):
        name = re.split(r"[,.;?]| (?:and|or|to|in|into|with|for|is|at|on|over) ", text[found.end :] + " ")[0]
        food = next((name[mention.start : mention.end] for mention in foods_in(name)[-1:]), "")
        if density_of(food) and not density_of(name):  # the rest of the name makes it another food
            food = name.strip().removeprefix("of ")
        whole = found.pack.times(found.quantity.amount) if found.pack else found.quantity
        portions.append(Portion(whole, food))
    return portions


def _answer(portion: Portion, unit: str, system: System) -> str | None:
    food = find_food(portion.food)
    if unit in _SYSTEMS:
        local = conversion.in_system(portion.quantity, _SYSTEMS[unit], written_in=system)
        return f"{_say(portion, system)} is about {say_quantity(local)}." if local != portion.quantity else None
    source, target = _with_fluid_ounces(portion.quantity, _unit_named(unit), food)
    each = food.grams_per.get((target if kind_of(target) == "count" else source.unit) or "each") if food else None
    exact = conversion.convert(source, target, system, density_of(portion.food), each)
    if not exact:
        return None
    estimate = kind_of(source.unit) != kind_of(target) and "stick" not in (source.unit, target)
    words = say_equivalent(exact, estimate=estimate, with_ounces=" and " in unit)
    by_weight = " By weight, it depends on the food." if source != portion.quantity and not food else ""
    return f"{_say(portion._replace(quantity=source), system)} is {words}.{by_weight}"


def _unit_named(words: str) -> str:
    unit = find_unit(words.removesuffix(" and ounces"))
    if not unit:
        raise KitchenError("I don't know that unit.")
    return unit.name


def _with_fluid_ounces(source: Quantity, target: str, food: Food | None) -> tuple[Quantity, str]:
    """Beside a volume, an ounce is a fluid one, unless the food is one that is weighed."""
    if food and not is_poured(food.name):
        return source, target
    if source.unit == "ounce" and kind_of(target) == "volume":
        return replace(source, unit="fluid ounce"), target
    return source, "fluid ounce" if target == "ounce" and kind_of(source.unit) == "volume" else target


def _say(portion: Portion, system: System) -> str:
    quantity, food = portion
    if not quantity.unit:
        words = say_count(quantity.amount, quantity.up_to, counted(food, many=False), counted(food, many=True))
    else:
        country = ("US" if system == "us" else "UK") if quantity.unit in ("pint", "quart", "gallon") else ""
        country = "metric" if quantity.unit == "cup" and system != "us" else country
        words = say_quantity(quantity, country) + (f" of {food}" if food else "")
    return capitalised(words)


def _what_is_lacking(portion: Portion, unit: str, call: Call) -> Reply:
    if unit in _SYSTEMS:
        return Reply("That needs no converting.")
    source, target = portion.quantity.unit, _unit_named(unit)
    if (kind_of(source) == "length") != (kind_of(target) == "length") or not (source or portion.food):
        raise KitchenError(f"I can't turn {UNITS[source].plural if source else 'that'} into {UNITS[target].plural}.")
    if portion.food:
        raise KitchenError(f"I don't have a figure for {portion.food} in {UNITS[target].plural}.")
    return Reply("That depends on the food. What are you measuring?", asks=Blank(call, "food"))


def _scale_named(words: str) -> Scale | None:
    return next((scale for scale, pattern in _SCALES.items() if re.search(pattern, words)), None)


def _temperature(context: Context, amount: str, unit: str) -> str | None:
    temperature = _temperature_asked_about(amount) if amount else _temperature_last_mentioned(context)
    if not temperature:
        return None
    household, for_fan = context.kitchen.preferences.get(), unit in ("fan", "convection")
    scale = _scale_named(unit)
    temperature = replace(temperature, for_oven=temperature.for_oven or for_fan or scale == "gas")
    given = temperature.readings[0]
    if not given.scale and scale in ("celsius", "fahrenheit"):
        given = replace(given, scale="fahrenheit" if scale == "celsius" else "celsius")
    given = with_scale(given, temperature)
    given = replace(given, scale=given.scale or household.temperature_scale or "celsius")
    if not scale:
        other: Scale = "fahrenheit" if given.scale == "celsius" else "celsius"
        scale = household.temperature_scale or "celsius" if given.scale == "gas" else given.scale if for_fan else other
    oven: Oven = "fan" if for_fan or household.oven == "fan" else "conventional"
    if scale == given.scale and not for_fan and not given.fan and oven != "fan":
        return f"That needs no converting: it's {say_reading(given)}."
    temperature = replace(temperature, readings=(given, *temperature.readings[1:]))
    return capitalised(say_temperature_in(temperature, scale or "celsius", oven, known_use=not amount))


def _temperature_asked_about(amount: str) -> Temperature | None:
    if (degrees := parse_number(amount)) is not None:
        return Temperature(0, 0, (Reading(degrees, None),), for_oven=False)
    return next(iter(find_temperatures(amount) or find_temperatures(f"{amount} degrees")), None)


def _temperature_last_mentioned(context: Context) -> Temperature | None:
    step = context.place.step if context.place else None
    in_step = [heat.temperature for heat in step.temperatures] if step else []
    said = find_temperatures(context.memory.reply.text)
    # A short answer such as "two hundred degrees" no longer says that it is the oven's.
    is_steps = step and any(heat.spoken.lower() in context.memory.reply.text.lower() for heat in step.temperatures[:1])
    return next(iter(in_step if is_steps else said or in_step), None) or _oven_setting(context)


def _oven_setting(context: Context) -> Temperature | None:
    """The one that the oven was last set to, or else the first to come."""
    if not (place := context.place):
        return None
    steps = place.reading.steps
    nearest = (*reversed(steps[: place.number]), *steps[place.number :])
    return next((heat.temperature for step in nearest for heat in step.temperatures if heat.temperature.for_oven), None)
