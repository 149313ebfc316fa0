"""More or less of an ingredient, in amounts that can be measured."""

import re
from dataclasses import replace
from fractions import Fraction

from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import IN_A_NAME, Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.measures.wording import write_pack, write_quantity
from kitchen.measures.words import counted, is_poured

_EGG = re.compile(r"\b(?:eggs?|yolks?|egg whites?)$", re.IGNORECASE)
_EGG_PART = re.compile(r" (?:large )?(?:egg )?(?:yolk|egg)s?\b(?! (?:yolk|white))", re.IGNORECASE)
_PER_HEAD = re.compile(r"\bper (?!cent|the |pack|instruc|taste|your )\w", re.IGNORECASE)
_FOR_EACH = re.compile(r"[^,;]{0,25}\b(?:each|per|apiece|at a time)\b", re.IGNORECASE)
_COUNTS_FOOD = re.compile(
    r"(?:^|\b(?:about|approx\.?|approximately|roughly|around|from|or|plus|and|of|use|substitute) |[+~] ?)$", re.I
)


def scale_quantity(quantity: Quantity, factor: Fraction | int) -> Quantity:
    return quantity if factor == 1 else measurable(quantity.times(factor))


def scale_ingredient(ingredient: Ingredient, factor: Fraction | int) -> Ingredient:
    """The size of a tin stays, and so does `text`, which is the line as the recipe wrote it."""
    if factor == 1 or _PER_HEAD.search(ingredient.name) or _PER_HEAD.match(ingredient.comment):
        return ingredient
    scaled = replace(
        ingredient,
        name=_scale_note(ingredient.name, factor),
        preparation=_scale_note(ingredient.preparation, factor),
        comment=_scale_note(ingredient.comment, factor),
        alternative=ingredient.alternative and scale_quantity(ingredient.alternative, factor),
    )
    if not ingredient.quantity:
        return scaled
    exact = ingredient.quantity.times(factor)
    quantity = measurable(exact)
    if not quantity.unit and _EGG.search(ingredient.name):
        return _with_eggs(scaled, exact)
    if (exact.unit, quantity.unit) == ("ounce", "pound") and is_poured(ingredient.name):  # they were fluid ounces
        quantity = replace(measurable(replace(exact, unit=None)), unit="ounce")
    if quantity.unit == "pinch" != exact.unit and is_poured(ingredient.name):
        quantity = replace(quantity, unit="dash")
    if kind_of(exact.unit) == "vague" and exact.amount <= Fraction(2, 3):
        scaled = replace(scaled, size="small")
    return replace(scaled, quantity=quantity)


def _with_eggs(ingredient: Ingredient, exact: Quantity) -> Ingredient:
    """Whole eggs where that is near enough; otherwise a part of one, and how to get it."""
    whole = Fraction(round(exact.amount))
    if abs(whole - exact.amount) <= exact.amount / 7:
        high = Fraction(round(exact.up_to or 0))
        return replace(ingredient, quantity=Quantity(whole, high if high > whole else None))
    quantity = measurable(exact) if exact.amount < 1 else Quantity(Fraction(round(exact.amount * 2), 2), exact.up_to)
    hint = "beat one to divide it" if quantity.amount.denominator > 1 and "boil" not in ingredient.text.lower() else ""
    return replace(ingredient, quantity=quantity, comment=", ".join(filter(None, (ingredient.comment, hint))))


def _scale_note(note: str, factor: Fraction | int) -> str:
    """Scale the amount in "plus 2 tbsp for dusting", and leave "cut into 8 pieces" and "50 g each"."""
    for found in reversed(find_quantities(note)):
        kind, before = kind_of(found.quantity.unit), note[: found.start]
        if IN_A_NAME.match(note, found.start):
            continue
        is_a_grade = not (before or found.quantity.unit or note[found.end :].strip()) and found.quantity.amount > 8
        is_amount = kind in ("weight", "volume") or (_COUNTS_FOOD.search(before) and not is_a_grade)  # "shrimp (16-20)"
        is_size = (
            kind == "length" or re.search(r"\b(?:into|each|per)\b[^,]*$", before) or _FOR_EACH.match(note, found.end)
        )
        if is_amount and not is_size and "/" not in (before[-1:], note[found.end : found.end + 1]):
            size = write_pack(found.pack) if found.pack else found.size
            scaled, after = scale_quantity(found.quantity, factor), note[found.end :]
            if not scaled.unit and (part := _EGG_PART.match(after)):
                after = counted(part[0], many=scaled.amount > 1) + after[part.end() :]
            note = before + write_quantity(scaled, size) + after
    return note
