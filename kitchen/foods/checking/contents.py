"""What a food holds, all the way down: pesto holds parmesan, which is a cheese, which is made of milk."""

from collections.abc import Iterable, Mapping
from functools import cache

from kitchen.foods.food import Certainty, Food
from kitchen.foods.table import all_foods, kinds_of

Contents = Mapping[str, Certainty]

# A recipe that says only "nuts" or "fish" may mean any of them.
_UNSPECIFIED = {
    *("nut", "tree nut", "seed", "fruit", "berry", "citrus", "vegetable", "bean", "herb"),
    *("meat", "poultry", "fish", "white fish", "crustacean", "mollusc"),
}


def merged(parts: Iterable[tuple[Contents, Certainty]]) -> dict[str, Certainty]:
    """All that the parts hold, each no surer than the part that holds it."""
    whole: dict[str, Certainty] = {}
    for contents, limit in parts:
        for name, certainty in contents.items():
            whole[name] = max(min(certainty, limit), whole.get(name, Certainty.SELDOM))
    return whole


@cache
def contents_of(food: Food) -> Contents:
    foods = all_foods()
    parts = [(contents_of(foods[name]), certainty) for name, certainty in food.made_of.items()]
    parts.append((dict.fromkeys(food.kinds, Certainty.CONTAINS), Certainty.CONTAINS))
    if food.name in _UNSPECIFIED:
        parts.append(({kind.name: Certainty.MAY for kind in kinds_of(food)}, Certainty.MAY))
    return merged(parts)


def free_from(food: Food, contents: Contents, taken_out: frozenset[str], in_its_place: frozenset[str]) -> Contents:
    """The contents of "vegan butter", given those of butter."""
    foods = all_foods()

    def holds_any(held: Contents) -> bool:
        return any(held.get(out, Certainty.MAY) > Certainty.MAY for out in taken_out)

    # Gluten-free oats are still oats, but vegan chicken is no chicken.
    still_is = food.kinds if taken_out.isdisjoint(food.kinds) else ()
    kept = {
        name: sure for name, sure in contents.items() if name in still_is or not holds_any(contents_of(foods[name]))
    }
    if not holds_any(contents):
        return kept
    if "meat" in taken_out and not {"meat", "fish"}.isdisjoint(food.kinds):
        in_its_place |= {"seitan"}
    return merged([(kept, Certainty.CONTAINS), *((contents_of(foods[name]), Certainty.MAY) for name in in_its_place)])
