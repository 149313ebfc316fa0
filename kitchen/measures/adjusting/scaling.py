"""More or less of an ingredient, in amounts that can be measured."""

import re
from dataclasses import replace
from fractions import Fraction

from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import IN_A_NAME, FoundQuantity, Quantity, find_quantities
from kitchen.measures.units import kind_of
from kitchen.measures.wording import write_pack, write_quantity
from kitchen.measures.words import counted, is_poured

_EGG = re.compile(r"\b(?:eggs?|yolks?|egg whites?)$", re.IGNORECASE)
_EGG_PART = re.compile(r" (?:large )?(?:egg )?(?:yolk|egg)s?\b(?! (?:yolk|white))", re.IGNORECASE)
_PART_OF_ONE = re.compile(r" (?:of )?an? ([a-z -]+)", re.IGNORECASE)  # after the ½ of "½ of a melon"
_PER_HEAD = re.compile(r"\bper (?!cent|the |pack|instruc|taste|your )\w", re.IGNORECASE)
_FOR_EACH = re.compile(r"[^,;]{0,25}\b(?:each|per|apiece|at a time)\b", re.IGNORECASE)
_COUNTS_FOOD = re.compile(
    r"(?:^|\b(?:about|approx\.?|approximately|roughly|around|from|or|plus|and|of|use|substitute) |[+~] ?)$", re.I
)
_ANOTHER_FOOD = re.compile(r"(?:\b(?:or|plus|and|from|in|with|to)\b|\+)[\w .~]{0,20}$", re.IGNORECASE)
_OF_ONE = re.compile(r"\b(?:into|each|per|weigh\w*)\b[^,]*$|(?:^|, )(?:1|one)\b[\w ]{0,15}[~=≈]", re.IGNORECASE)
_OPENING = re.compile(r"(?:about|approx\.?|approximately|roughly|around|~)? ?", re.IGNORECASE)
_OF_ONE_OR_ALL = re.compile(r"\b(?:each|per|apiece|total|in all|altogether)\b", re.IGNORECASE)
_AS_AN_ADJECTIVE = re.compile(r"\d-[a-z]+$", re.IGNORECASE)


def scale_quantity(quantity: Quantity, factor: Fraction | int) -> Quantity:
    return quantity if factor == 1 else measurable(quantity.times(factor))


def scale_ingredient(ingredient: Ingredient, factor: Fraction | int) -> Ingredient:
    """The size of a tin stays, and so does `text`, which is the line as the recipe wrote it."""
    if factor == 1 or _PER_HEAD.search(ingredient.name) or _PER_HEAD.match(ingredient.comment):
        return ingredient
    scaled = replace(
        ingredient,
        name=_scale_note(ingredient.name, factor, is_measured_name=bool(ingredient.quantity)),
        preparation=_scale_note(ingredient.preparation, factor),
        comment=_scale_note(_without_doubtful_weights(ingredient), factor),
        alternative=ingredient.alternative and scale_quantity(ingredient.alternative, factor),
    )
    if not ingredient.quantity:
        return scaled
    exact = ingredient.quantity.times(factor)
    quantity = measurable(exact)
    if not quantity.unit and _EGG.search(ingredient.name):
        return _with_eggs(scaled, exact)
    if (exact.unit, quantity.unit) == ("ounce", "pound") and is_poured(ingredient.name):  # they were fluid ounces
        quantity = _in_ounces(exact)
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


def _without_doubtful_weights(ingredient: Ingredient) -> str:
    """The comment of "3 eggs (50 g without shells)" may be of one egg or of all, so it can't be scaled or kept."""
    count = ingredient.quantity
    if not count or kind_of(count.unit) != "count" or count.amount <= 1:
        return ingredient.comment

    def is_doubtful(note: str) -> bool:
        weights = (found for found in find_quantities(note) if kind_of(found.quantity.unit) == "weight")
        return any(_OPENING.fullmatch(note, 0, found.start) for found in weights) and not _OF_ONE_OR_ALL.search(note)

    return ", ".join(note for note in ingredient.comment.split(", ") if not is_doubtful(note))


def _scale_note(note: str, factor: Fraction | int, *, is_measured_name: bool = False) -> str:
    """Scale the amount in "plus 2 tbsp for dusting", and leave "cut into 8 pieces" and "50 g each".

    After an amount, a figure in the name describes the food ("1 bottle 700 ml wine") unless it brings in another.
    """
    for found in reversed(find_quantities(note)):
        before, after = note[: found.start], note[found.end :]
        if not _is_an_amount(note, found) or (is_measured_name and not _ANOTHER_FOOD.search(before)):
            continue
        size = write_pack(found.pack) if found.pack else found.size
        scaled = scale_quantity(found.quantity, factor)
        if (found.quantity.unit, scaled.unit) == ("ounce", "pound"):  # they may be fluid ounces
            scaled = _in_ounces(found.quantity.times(factor))
        if not scaled.unit and scaled.amount >= 1 and (food := _PART_OF_ONE.match(after)):
            after = " " + counted(food[1], many=scaled.amount > 1) + after[food.end() :]
        elif not scaled.unit and (part := _EGG_PART.match(after)):
            after = counted(part[0], many=scaled.amount > 1) + after[part.end() :]
        note = before + write_quantity(scaled, size) + after
    return note


def _is_an_amount(note: str, found: FoundQuantity) -> bool:
    kind, before, after = kind_of(found.quantity.unit), note[: found.start], note[found.end :]
    if IN_A_NAME.match(note, found.start) or "/" in (before[-1:], after[:1]):
        return False
    if kind == "length" or _OF_ONE.search(before) or _FOR_EACH.match(after) or after.lstrip().startswith(tuple("~=≈")):
        return False
    if kind in ("weight", "volume"):
        return not (_AS_AN_ADJECTIVE.search(note, 0, found.end) and not found.pack)
    is_a_grade = not (before or found.quantity.unit or after.strip()) and found.quantity.amount > 8  # "shrimp (16-20)"
    return bool(_COUNTS_FOOD.search(before) and found.quantity.amount) and not is_a_grade


def _in_ounces(exact: Quantity) -> Quantity:
    return replace(measurable(replace(exact, unit=None)), unit="ounce")
