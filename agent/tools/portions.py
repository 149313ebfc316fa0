"""An amount and its food, as a sentence or a line of the list gives them."""

import re
from typing import NamedTuple

from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import nearest_first
from kitchen.foods.food import Food
from kitchen.foods.table import find_food, foods_in
from kitchen.measures.quantities import FoundQuantity, Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.measures.wording import say_count, say_quantity
from kitchen.measures.words import counted
from kitchen.reading.ingredients.densities import density_of
from kitchen.reading.model import Listed

_PART = r"zest|rind|peel|juice|yolks?|whites?|seeds|flesh|pulp"
_PARTS_OF = re.compile(rf"\b((?:{_PART})(?: and (?:the )?(?:{_PART}))?) (?:of|from) $", re.IGNORECASE)
_BY = re.compile(r" ?(?:by|x|×) ?")
_AFTER_THE_NAME = re.compile(r"[,.;?]| (?:and|or|to|in|into|with|for|is|at|on|over) ")


class Portion(NamedTuple):
    quantity: Quantity
    food: str = ""
    part: str = ""  # the "zest" of "the zest of one lemon"
    side: bool = False  # it follows "by", as the second or third side of a tin does

    @property
    def measured(self) -> str:
        """The name of what goes in."""
        return f"{counted(self.food, many=False)} {self.part}" if self.part else self.food


def portions_of(item: Listed, quantity: Quantity | None) -> list[Portion]:
    return _by_part(quantity, item.name.lower(), item.parsed.part) if quantity else []


def portions_in(text: str) -> list[Portion]:
    portions: list[Portion] = []
    every = find_quantities(text)
    for at, found in enumerate(every):
        name = _AFTER_THE_NAME.split(text[found.end :] + " ")[0]
        food = next((name[mention.start : mention.end] for mention in foods_in(name)[-1:]), "")
        if density_of(food) and not density_of(name):  # the rest of the name makes it another food
            food = name.strip().removeprefix("of ")
        is_a_side = at > 0 and _are_sides(text, every[at - 1], found)
        if unit := _unit_of_sides(text, every[at:]):
            portions.append(Portion(Quantity(found.quantity.amount, found.quantity.up_to, unit), side=is_a_side))
        else:
            whole = found.pack.times(found.quantity.amount) if found.pack else found.quantity
            parts = _PARTS_OF.search(text, 0, found.start)
            portions += _by_part(whole, food, parts[1] if parts else "")
    return portions


def _by_part(quantity: Quantity, food: str, parts: str) -> list[Portion]:
    return [Portion(quantity, food, part) for part in re.findall(_PART, parts.lower()) or [parts]]


def _are_sides(text: str, one: FoundQuantity, other: FoundQuantity) -> bool:
    return bool(_BY.fullmatch(text, one.end, other.start))


def _unit_of_sides(text: str, following: list[FoundQuantity]) -> str | None:
    """Only the last side says it, in "forty-five by thirty centimetres"."""
    first, *rest = following
    if unit := first.quantity.unit:
        return unit if kind_of(unit) == "length" else None
    return _unit_of_sides(text, rest) if rest and _are_sides(text, first, rest[0]) else None


def say_portion(portion: Portion, country: str = "") -> str:
    quantity, food = portion.quantity, portion.food
    if quantity.unit:
        words = say_quantity(quantity, country) + (f" of {food}" if food else "")
    else:
        words = say_count(quantity.amount, quantity.up_to, counted(food, many=False), counted(food, many=True))
    return f"the {portion.part} of {words}" if portion.part else words


def stated_in_a_step(place: Place, food: Food) -> tuple[int, Portion] | None:
    """The nearest amount of a food that the list leaves out, such as water, and the number of its step."""
    for number in nearest_first(place):
        for portion in portions_in(place.reading.steps[number - 1].spoken):
            if find_food(portion.food) is food:
                return number, portion
    return None
