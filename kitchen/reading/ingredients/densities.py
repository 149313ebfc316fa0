"""What a cup of an ingredient weighs, where its name means just a food of the table."""

from kitchen.foods.table import find_food, foods_in

_FRESH_AISLES = ("fruit and vegetables", "meat", "fish", "frozen", "tins and jars", "bakery", "dairy and eggs")
_CHANGES_ANY_FOOD = {"bits", "nibs", "puffed"}
_CHANGES_FRESH_FOOD = {"candied", "chips", "dehydrated", "dried", "flakes", "freeze-dried", "powder", "powdered"}


def density_of(name: str) -> float | None:
    """In grams a millilitre. Butterscotch chips don't weigh what chips do, nor potato flakes what potatoes do."""
    if not (food := find_food(name)):
        return None
    own = next(found for found in foods_in(name) if found.food is food)
    others = set(f"{name[: own.start]} {name[own.end :].partition(' or ')[0]}".lower().split())
    changing = _CHANGES_ANY_FOOD | (_CHANGES_FRESH_FOOD if food.aisle in _FRESH_AISLES else set())
    is_only_a_shape = others and name[own.start : own.end].lower() in changing
    return None if is_only_a_shape or others & changing else food.grams_per_ml
