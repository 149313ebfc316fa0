"""How long common foods take to cook, how hot they must get, and how long they keep."""

import math
import re
from typing import Literal

from kitchen.foods.advice.lookup import food_rows
from kitchen.foods.advice.techniques import root
from kitchen.foods.checking.sightings import food_meant
from kitchen.foods.names import stems
from kitchen.foods.rows import listed
from kitchen.foods.rows import rows as table_rows
from kitchen.foods.table import find_food
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.amounts import find_amounts
from kitchen.measures.durations import say_duration
from kitchen.measures.quantities import find_quantities
from kitchen.speech.phrases import capitalised

Storage = Literal["fridge", "freezer", "room"]
Scale = Literal["celsius", "fahrenheit"]

BOILING_C, BOILING_F = 100, 212
_COOKED = re.compile(r"\b(?:left ?overs?|cooked|roast(?:ed)?|grilled|fried|baked|boiled|mashed|scrambled)\b")
_WHERE: dict[Storage, str] = {"fridge": "in the fridge", "freezer": "in the freezer", "room": "at room temperature"}


def cooking_time(food: str, method: str = "") -> str | None:
    """By that method if one is given, and otherwise the usual way."""
    table = food_rows("cooking-times.txt", 3)
    asked = {root(word) for word in stems(method)}
    kinds = table.by_kind("leftovers" if "reheat" in asked else food)
    if weighed := _by_weight(food) if asked <= {"roast", "bak"} else None:
        return weighed
    if not asked:
        return kinds[0][0][1] if kinds else None
    rows = (row for rows in kinds for row in rows)
    return next((answer for ways, answer in rows if asked & {root(stems(way)[0]) for way in listed(ways)}), None)


def _by_weight(food: str) -> str | None:
    """For a whole bird or a joint. The rules hold neither for its cuts, nor past the usual sizes."""
    weights = (convert(found.quantity, "gram") for found in find_quantities(food))
    grams, known = next((weight.amount for weight in weights if weight), 0), food_meant(food)
    for names, a_kilo, on_top, oven, sizes, proviso in table_rows("advice/roasting-times.txt", 6):
        lightest, heaviest = map(float, sizes.split("-"))
        if known and known.kinds[0] in listed(names) and lightest <= grams / 1000 <= heaviest:
            minutes = math.ceil((int(a_kilo) * grams / 1000 + int(on_top)) / 5) * 5
            return f"About {say_duration(minutes * 60)}, in the oven at {oven}°C. {proviso}"
    return None


def _verdict(reading: str, minimums: dict[Scale, int], usual: Scale | None) -> str:
    """A yes says which scale it assumed, since 75 is safe in one and raw in the other."""
    figure = next(iter(find_amounts(reading)), None)
    if figure is None or figure.value > BOILING_F:
        return ""
    named: list[Scale] = [scale for scale in minimums if re.search(rf"(?<![a-z])({scale}|{scale[0]})\b", reading)]
    scale = named[0] if named else "fahrenheit" if figure.value > BOILING_C else usual or "celsius"
    if figure.value < minimums[scale]:
        return "Not yet. "
    return f"Yes, if that's {math.floor(figure.value)} {capitalised(scale)} inside. "


def safe_temperature(food: str, scale: Scale | None, reading: str = "") -> str | None:
    """With what a thermometer reads, it says first whether that is enough."""
    rows = food_rows("safe-temperatures.txt", 5).nearest("leftovers" if re.search("left ?over|reheat", food) else food)
    if not rows:
        return None
    subject, celsius, fahrenheit, proviso = rows[0]
    heat = {
        "celsius": f"{celsius}°C",
        "fahrenheit": f"{fahrenheit}°F",
        None: f"{celsius} Celsius, or {fahrenheit} Fahrenheit",
    }
    verdict = _verdict(reading, {"celsius": int(celsius), "fahrenheit": int(fahrenheit)}, scale)
    return f"{verdict}{capitalised(subject)} is safe at {heat[scale]}, {proviso}."


def keeping_time(food: str, storage: Storage | None = None) -> str | None:
    table = food_rows("keeping-times.txt", 6)
    known = find_food(food)
    rows = table.nearest(food)
    has_own_rule = known is not None and any(map(known.is_a, ("rice", "fried rice", "boiled egg", "pizza", "sushi")))
    if not has_own_rule and (_COOKED.search(food) or (not rows and known and known.aisle == "ready meals")):
        rows = table.nearest("leftovers")
    if not rows:
        return None
    subject, fridge, freezer, room, raw = rows[0]
    times: dict[Storage, str] = {"room": room, "fridge": fridge, "freezer": freezer}
    if storage == "room" and not room:
        return "Don't leave it out for more than two hours." if fridge else None
    if storage and not times[storage]:
        usual = keeping_time(food)
        return f"I have no figure for it {_WHERE[storage]}. {usual}"
    places = [storage] if storage else [place for place, time in times.items() if time][:2]
    answer = f"You can keep {subject} {', or '.join(f'{_WHERE[place]} for {times[place]}' for place in places)}."
    once_cooked = raw and storage != "freezer" and "raw" not in food.split()
    return f"{answer} Once cooked, three to four days in the fridge." if once_cooked else answer


def doneness(food: str) -> str | None:
    """What ends "it is done when"."""
    return next((sign for (sign,) in food_rows("doneness.txt", 2).nearest(food)), None)
