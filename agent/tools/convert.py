"""Converting amounts and temperatures."""

import re
from dataclasses import replace
from fractions import Fraction
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import Slot
from agent.tools.portions import Portion, portions_in, portions_of, say_portion
from kitchen.errors import KitchenError
from kitchen.foods.food import Food
from kitchen.foods.table import find_food, food_named, foods_in
from kitchen.measures.adjusting import conversion
from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.asking.equivalents import say_equivalent, say_temperature_in
from kitchen.measures.asking.questions import amounts_in, units_in
from kitchen.measures.heat.ovens import Oven, say_reading, with_scale
from kitchen.measures.heat.temperatures import Reading, Scale, Temperature, find_temperatures
from kitchen.measures.numbers import parse_number
from kitchen.measures.quantities import MEASURED, Quantity, find_quantities
from kitchen.measures.units import UNITS, System, find_unit, kind_of
from kitchen.measures.wording import say_quantity
from kitchen.measures.words import is_poured
from kitchen.reading.ingredients.densities import density_of
from kitchen.reading.reading import find_ingredients
from kitchen.speech.phrases import capitalised

MOST_AMOUNTS_AT_ONCE = 3
_COUNTRY = re.compile(
    r"\b(?:(?P<us>us|american)|(?P<uk>uk|british|english|imperial|metric))(?= (?:cup|pint|quart|gallon|fl))"
)
_FIGURE = r"\b(?:[\d.]+|(?:\w+ty )?(?!is\b)[a-z]+(?: and a half)?)"
_SCALES: dict[Scale, str] = {"celsius": r"cel[sc]ius|centigrade|\bc$", "fahrenheit": r"renheit|\bf$", "gas": r"^gas"}
_SIDES = rf"(?:{_FIGURE} ?(?:cm |centimet\w+ |inch(?:es)? )?(?:by|x) ?)+"
_PART_OF = r"(?:the )?(?:zest|rind|peel|juice) (?:of|from) "
_SYSTEMS: dict[str, System] = {"metric": "metric", "imperial": "us"}


def _countries_in(text: str, _: Context) -> list[str]:
    return [country[0] for country in _COUNTRY.finditer(text)]


def _foods_in(text: str, _: Context) -> list[str]:
    """Each food, and then each with the word before it, as in "chopped walnuts"."""
    names = [text[mention.start : mention.end] for mention in foods_in(text)]
    return names + [longer[0] for name in names if (longer := re.search(rf"(?<=of )\w+ {re.escape(name)}", text))]


def _amounts_in(text: str, _: Context) -> list[str]:
    before_food = (re.search(r"\ban?(?= (?:large |medium |whole )?$)", text[: each.start]) for each in foods_in(text))
    amounts = amounts_in(text)
    wider = (re.search(rf"(?:{_SIDES}|{_PART_OF}){re.escape(each)}", text) for each in amounts)
    return [
        *(found[0] for found in wider if found),
        *amounts,
        *(article[0] for article in before_food if article and "weigh" in text),
    ]


Country = Annotated[str, Slot('Whose cup or pint, if the cook said: "us" or "uk"', find=_countries_in)]
Amount = Annotated[
    str, Slot('What to convert, such as "2 cups" or "350 fahrenheit"; leave out for "that"', "How much?", _amounts_in)
]
Unit = Annotated[
    str,
    Slot('What to convert to, such as "grams", "celsius" or "gas mark"', "Into what?", lambda text, _: units_in(text)),
]
FoodName = Annotated[str, Slot("The food being measured", "Of what?", _foods_in)]


@tool(Effect.READ_ONLY, while_cooking=True)
def convert(
    context: Context,
    country: Country | None = None,
    amount: Amount | None = None,
    unit: Unit | None = None,
    food: FoodName | None = None,
    passed_over: int = 0,
) -> Reply | str:
    """Convert an amount, a length or a temperature to another unit. Between volume and weight, it needs the food."""
    if not (amount or passed_over) and context.holds("after convert"):
        country, amount, unit = _follow_up(context, country, unit, food)
    amount, unit = (" ".join((words or "").lower().split()) for words in (amount, unit))
    given = {"country": country, "amount": amount, "unit": unit, "food": food}
    call = Call("convert", {name: words for name, words in given.items() if words})
    if _scale_named(unit) or unit in ("fan", "convection") or find_temperatures(amount):
        return _temperature(context, amount, unit) or Reply("What temperature?", asks=Blank(call, "amount"))
    portions = _asked_about(amount, food or "") if amount else _last_mentioned(context, food or "")
    is_the_list = bool(
        context.place and not context.place.step and not (amount or food) and (passed_over or not portions)
    )
    if context.place and is_the_list:
        portions = [each for item in context.place.reading.ingredients for each in portions_of(item, item.quantity)]
        portions = [each for each in portions if kind_of(each.quantity.unit) in MEASURED]  # nobody wants eggs in cups
    if not unit and portions and portions[0].food and kind_of(portions[0].quantity.unit) != "weight":
        unit = "ounces" if context.kitchen.preferences.get().units == "us" else "grams"
    if not unit:
        return Reply("Into what unit?", asks=Blank(call, "unit"))
    if _is_smaller_unit(amount, unit) and not food:  # "ounces to pounds" is best told as sixteen to the pound
        portions, unit = _asked_about(unit, ""), amount
    if not portions:
        return Reply("What amount shall I convert?", asks=Blank(call, "amount"))
    system = _system(context, country, recipe_cups=not amount and any(each.quantity.unit == "cup" for each in portions))
    # Spoons are the same in every kitchen, so they are converted only when there is nothing else.
    portions = [each for each in portions if each.quantity.unit not in ("teaspoon", "tablespoon")] or portions
    answers = _answers(portions, unit, system)[max(0, passed_over) :]
    if is_the_list and len(answers) > MOST_AMOUNTS_AT_ONCE:
        rest = call.given(passed_over=passed_over + MOST_AMOUNTS_AT_ONCE)
        return Reply(f"{' '.join(answers[:MOST_AMOUNTS_AT_ONCE])} More?", on_yes=rest, on_more=rest)
    return " ".join(answers[:MOST_AMOUNTS_AT_ONCE]) or _what_is_lacking(portions[0], unit, call)


def say_converted(context: Context, portions: list[Portion], unit: str) -> str:
    """A recipe's amounts in another unit. Empty unless each of them needs converting, and can be converted."""
    target = find_unit(unit)
    if target is None or any(each.quantity.unit == target.name for each in portions):
        return ""
    system = _system(context, None, recipe_cups=any(each.quantity.unit == "cup" for each in portions))
    answers = _answers(portions, unit, system)
    return " ".join(answers) if len(answers) == len(portions) else ""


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
    return [portion._replace(food=food or portion.food) for portion in portions_in(amount)]


def _last_mentioned(context: Context, food: str) -> list[Portion]:
    """The amounts in the last reply or, failing that, in the recipe."""
    portions = [each for each in portions_in(context.memory.reply.text) if each.quantity.unit or each.food]
    if food and (wanted := find_food(food)):
        named = [each for each in portions if (said := find_food(each.food)) and said.is_a(wanted.name)]
        listed = find_ingredients(context.place.reading, food) if context.place else []
        unnamed = [each._replace(food=food) for each in portions if not each.food]
        return named or [each for item in listed for each in portions_of(item, item.quantity)] or unnamed
    uses = context.place.step.uses if context.place and context.place.step else ()
    return portions or [each for use in uses for each in portions_of(use.ingredient, use.quantity)]


def _answers(portions: list[Portion], unit: str, system: System) -> list[str]:
    """One for each amount that converts, with the sides of a tin said together."""
    things: list[list[Portion]] = []
    for portion in portions:
        if portion.side and things:
            things[-1].append(portion)
        else:
            things.append([portion])
    answers = (_answer(sides[0], unit, system) if len(sides) == 1 else _sides(sides, unit) for sides in things)
    return list(filter(None, answers))


def _sides(sides: list[Portion], unit: str) -> str | None:
    target = {"metric": "centimetre", "imperial": "inch"}.get(unit) or _unit_named(unit)
    given = [side.quantity for side in sides]
    lengths = [measurable(exact, estimate=True) for each in given if (exact := conversion.convert(each, target))]
    if not lengths or lengths == given:
        return None
    return f"{capitalised(' by '.join(map(say_quantity, given)))} is about {' by '.join(map(say_quantity, lengths))}."


def _answer(portion: Portion, unit: str, system: System) -> str | None:
    food = food_named(portion.measured) if portion.part else find_food(portion.food)  # a part is never the whole
    food = None if portion.part and portion.quantity.unit else food  # a pound of lemons gives no pound of juice
    if unit in _SYSTEMS:
        local = conversion.in_system(portion.quantity, _SYSTEMS[unit], written_in=system)
        return f"{_say(portion, system)} is about {say_quantity(local)}." if local != portion.quantity else None
    source, target = _with_fluid_ounces(portion.quantity, _unit_named(unit), food)
    each = food.grams_per.get((target if kind_of(target) == "count" else source.unit) or "each") if food else None
    exact = conversion.convert(source, target, system, density_of(portion.measured) if food else None, each)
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
    unit = portion.quantity.unit
    country = ("US" if system == "us" else "UK") if unit in ("pint", "quart", "gallon") else ""
    return capitalised(say_portion(portion, "metric" if unit == "cup" and system != "us" else country))


def _what_is_lacking(portion: Portion, unit: str, call: Call) -> Reply:
    if unit in _SYSTEMS:
        return Reply("That needs no converting.")
    source, target = portion.quantity.unit, _unit_named(unit)
    if (kind_of(source) == "length") != (kind_of(target) == "length") or not (source or portion.food):
        raise KitchenError(f"I can't turn {UNITS[source].plural if source else 'that'} into {UNITS[target].plural}.")
    if portion.food:
        raise KitchenError(f"I don't have a figure for {portion.measured} in {UNITS[target].plural}.")
    return Reply("That depends on the food. What are you measuring?", asks=Blank(call, "food"))


def _scale_named(words: str) -> Scale | None:
    return next((scale for scale, pattern in _SCALES.items() if re.search(pattern, words)), None)


def _temperature(context: Context, amount: str, unit: str) -> str | None:
    temperature = _temperature_asked_about(amount) if amount else _temperature_last_mentioned(context)
    if not temperature:
        return None
    household, for_fan = context.kitchen.preferences.get(), unit in ("fan", "convection")
    just_asked = (call.arguments.get("unit", "") for call in context.memory.calls if call.name == "convert")
    scale = _scale_named(unit) or (_scale_named(next(just_asked, "")) if for_fan and not amount else None)
    scale = None if for_fan and scale == "gas" else scale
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
    oven = _oven_setting(context)
    if not is_steps and said and oven and said[0].readings[:1] == oven.readings[:1]:
        return oven
    return next(iter(in_step if is_steps else said or in_step), None) or oven


def _oven_setting(context: Context) -> Temperature | None:
    """The one that the oven was last set to, or else the first to come."""
    if not (place := context.place):
        return None
    steps = place.reading.steps
    nearest = (*reversed(steps[: place.number]), *steps[place.number :])
    return next((heat.temperature for step in nearest for heat in step.temperatures if heat.temperature.for_oven), None)
