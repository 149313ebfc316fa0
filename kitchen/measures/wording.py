"""Quantities and ingredients in words for the voice, and in figures for the screen."""

import re
from collections.abc import Callable
from fractions import Fraction

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.numbers import read_number, say_number, write_number
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import UNITS, kind_of
from kitchen.measures.words import counted


def with_article(words: str) -> str:
    return (
        f"an {words}"
        if words.lower().startswith((*"aeiou", "hour")) and not words.startswith(("one", "uni", "US", "UK"))
        else f"a {words}"
    )


def say_quantity(quantity: Quantity, size: str = "") -> str:
    """As in "a quarter cup", "two to three heaped tablespoons" or "a pinch"."""
    if not quantity.unit:
        high = f" to {say_number(quantity.up_to)}" if quantity.up_to else ""
        return f"{say_number(quantity.amount)}{high} {size}".strip()
    unit = UNITS[quantity.unit]
    pounds, part = divmod(quantity.amount, 1)
    if unit.name == "pound" and pounds and not quantity.up_to and part.denominator in (8, 16, 32, 64):
        terms = Quantity(Fraction(pounds), unit="pound"), Quantity(part * 16, unit="ounce")
        return " ".join(map(say_quantity, terms))
    if cups := _in_cups_and_spoons(quantity):
        return " plus ".join(say_quantity(term, size) for term in cups)
    one, many = f"{size} {unit.name}".strip(), f"{size} {unit.plural}".strip()
    if unit.kind == "vague" and quantity.amount == 1 and not quantity.up_to:
        return with_article(one)
    if (
        unit.us_size
        and not size
        and quantity.amount == Fraction(1, 4)
        and not quantity.up_to
        and unit.system != "metric"
    ):
        return f"a quarter {one}"
    return say_count(quantity.amount, quantity.up_to, one, many)


def _in_cups_and_spoons(quantity: Quantity) -> tuple[Quantity, ...]:
    """No set of cups has an eighth, so 1⅛ cups is one cup plus two tablespoons."""
    cups, spoons = divmod(quantity.amount * 16, 16)
    if quantity.unit != "cup" or quantity.up_to or not cups or spoons not in (1, 2, 3):
        return ()
    return Quantity(Fraction(cups), unit="cup"), Quantity(spoons, unit="tablespoon")


def say_count(amount: Fraction, up_to: Fraction | None, one: str, many: str) -> str:
    """So many of a thing: "half an onion", "three quarters of an hour", "one to two days"."""
    if up_to:
        return f"{say_number(amount)} to {say_count(up_to, None, one, many)}"
    number = say_number(amount)
    if amount == Fraction(1, 2):
        return f"half {with_article(one)}"
    if 0 < amount < 1 and "point" not in number:
        return f"{number} of {with_article(one)}"
    if amount > 1 and number.endswith("quarters"):
        number = number.removesuffix("s")
    pause = "," * bool(number.endswith(("ty", "hundred")) and read_number(many, 0))  # twenty of 4 oz are not 24 oz
    return f"{number}{pause} {one if amount == 1 else many}"


def say_size(quantity: Quantity) -> str:
    """A quantity that describes a noun: the "four hundred gram" of a tin, the "half inch" of a slice."""
    number = say_quantity(Quantity(quantity.amount, quantity.up_to))
    number = re.sub("^an? |(?<=quarter)s|(?<=eighth)s", "", number)
    return f"{number} {quantity.unit or ''}".strip()


def write_quantity(quantity: Quantity, size: str = "") -> str:
    """As in "1½ tbsp", "2 cloves" or "1.2 kg"."""
    if cups := _in_cups_and_spoons(quantity):
        return " plus ".join(write_quantity(term, size) for term in cups)
    unit = UNITS[quantity.unit] if quantity.unit else None
    decimal = bool(unit and unit.system == "metric")
    number = "–".join(write_number(n, decimal=decimal) for n in (quantity.amount, quantity.up_to) if n is not None)
    name = (unit.symbol or (unit.plural if _is_many(quantity) else unit.name)) if unit else ""
    return " ".join(filter(None, (number, size, name)))


def write_pack(size: Quantity) -> str:
    """What stands between a count and its tins or pastry cases."""
    return f"× {write_quantity(size).replace('inches', 'inch')}"


def _is_many(quantity: Quantity) -> bool:
    return (quantity.up_to or quantity.amount) > 1


def say_amount(ingredient: Ingredient) -> str:
    """The amount alone: "two hundred grams", "two four hundred gram tins". Empty when the line gives none."""
    if not ingredient.quantity:
        return ingredient.rough_amount.removesuffix(" of")
    return say_quantity(ingredient.quantity, _size(ingredient, say_size))


def say_ingredient(ingredient: Ingredient, *, preparation: bool = False, comment: bool = True) -> str:
    """As in "two hundred grams of flour", "two large onions" or "salt, to taste"."""
    quantity, name = ingredient.quantity, _name(ingredient).lower()
    if not quantity:
        words = f"{ingredient.rough_amount} {name}".strip()
    elif not name:
        words = say_amount(ingredient)
    elif quantity.unit:
        words = f"{say_amount(ingredient)} of {name}".replace(" of each ", " each of ")
    else:
        name = f"{_size(ingredient, say_size)} {name}".strip()
        words = say_count(quantity.amount, quantity.up_to, counted(name, many=False), counted(name, many=True))
    if ingredient.part:
        words = f"the {ingredient.part} of {words}"
    return _with_notes(words, ingredient, preparation, comment)


def write_ingredient(ingredient: Ingredient, *, preparation: bool = True, comment: bool = True) -> str:
    """As in "400 g flour, sifted" or "2 large onions"."""
    quantity, name, amount = ingredient.quantity, _name(ingredient), ingredient.rough_amount
    if quantity:
        amount = write_quantity(quantity, _size(ingredient, write_pack))
        name = name if quantity.unit else counted(name, many=_is_many(quantity))
    words = " ".join(filter(None, (ingredient.part and f"{ingredient.part} of", amount, name)))
    return _with_notes(words, ingredient, preparation, comment)


def _size(ingredient: Ingredient, word_pack: Callable[[Quantity], str]) -> str:
    pack = word_pack(ingredient.pack) if ingredient.pack else ""
    is_whole_food = ingredient.quantity and kind_of(ingredient.quantity.unit) == "count"
    return f"{pack} {ingredient.size if is_whole_food or not pack else ''}".strip()


def _name(ingredient: Ingredient) -> str:
    return f"{ingredient.preparation} {ingredient.name}" if ingredient.measured_prepared else ingredient.name


def _with_notes(words: str, ingredient: Ingredient, preparation: bool, comment: bool) -> str:
    notes = [ingredient.preparation] if preparation and not ingredient.measured_prepared else []
    if comment:
        notes += ["optional" if ingredient.optional else "", ingredient.comment]
    return ", ".join(filter(None, (words, *notes)))
