"""What can take a food's place, and whether it can be left out."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from kitchen.foods.advice.lookup import Row, food_rows
from kitchen.foods.findings import Finding
from kitchen.foods.food import Certainty, Food
from kitchen.foods.restrictions import Restriction, contents, food_conflicts
from kitchen.foods.table import all_foods, find_food
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity, find_quantities
from kitchen.recipe import Recipe

_ANY_OTHER = "another "
_SAVOURY = ("meat", "fish", "crustacean", "onion", "garlic", "stock")
_UNLIKE_TIMES = 4  # in calories by weight: wild garlic and garlic, fried onions and an onion


@dataclass(frozen=True)
class Substitute:
    parts: tuple[Ingredient, ...]
    for_each: Quantity | None = None  # how much of the original the parts' amounts replace; None for like-for-like
    advice: str = ""

    @property
    def names(self) -> list[str]:
        return [part.name for part in self.parts]

    @property
    def is_any_other(self) -> bool:
        """As in "another pasta", which leaves the choice to the cook."""
        return any(name.startswith(_ANY_OTHER) for name in self.names)

    def conflicts(self, restrictions: Iterable[Restriction]) -> list[Finding]:
        found = [finding for each in restrictions for name in self.names for finding in food_conflicts(name, each)]
        return sorted(found, key=lambda finding: -finding.certainty)


def like_for_like(name: str, advice: str = "") -> Substitute:
    return Substitute((Ingredient(name, name),), advice=advice)


def _substitute(row: Row) -> Substitute:
    for_each, parts, _, advice = row
    if not for_each:
        return like_for_like(parts, advice)
    return Substitute(tuple(map(parse_ingredient, parts.split(" + "))), find_quantities(for_each)[0].quantity, advice)


def _kind_of_dish(recipe: Recipe) -> str:
    held = {name for name, certainty in contents(recipe).items() if certainty > Certainty.MAY}
    has_a_flour = any("flour" in line.text.lower() for line in recipe.ingredients)
    return "baking" if (has_a_flour or "sugar" in held) and held.isdisjoint(_SAVOURY) else "cooking"


def _is_unlike_its_kind(original: str) -> bool:
    """Whether it is so much richer or weaker than the food whose rows it borrows that their ratios can't hold."""
    food = find_food(original)
    kinds = [all_foods()[name] for name in food.kinds if food_rows("substitutes.txt", 5).has(name)] if food else []
    if not (food and food.nutrients and kinds and kinds[0].nutrients):
        return False
    less, more = sorted((food.nutrients.calories, kinds[0].nutrients.calories))
    return more > _UNLIKE_TIMES * less


def _candidates(original: str, recipe: Recipe | None) -> Iterator[Substitute]:
    """A broader kind's rows count only when they say "another": honey stands in for sugar, but not for icing sugar."""
    dish = _kind_of_dish(recipe) if recipe else ""
    for distance, rows in enumerate(food_rows("substitutes.txt", 5).by_kind(original)):
        for row in rows:
            suits, substitute = row[2], _substitute(row)
            if (distance and not substitute.is_any_other) or (dish and suits not in ("", dish)):
                continue
            if substitute.for_each and _is_unlike_its_kind(original):
                continue
            if suits == "baking" and not dish:
                substitute = replace(substitute, advice=substitute.advice or "That's for baking.")
            yield substitute


def substitutes_for(original: str, recipe: Recipe | None, restrictions: Iterable[Restriction]) -> list[Substitute]:
    """The best first, leaving out any that conflicts with a restriction, or even may."""
    restrictions, food = list(restrictions), find_food(original)
    return [
        each
        for each in _candidates(original, recipe)
        if not each.conflicts(restrictions) and not _is_the_same(each, food, original)
    ]


def _is_the_same(substitute: Substitute, food: Food | None, original: str) -> bool:
    name = substitute.parts[0].name
    return len(substitute.parts) == 1 and not substitute.is_any_other and name in original and find_food(name) is food


def substitute_using(replacement: str, original: str, recipe: Recipe | None) -> Substitute | None:
    """The way to use this food in place of that one, if one is known."""
    candidates = list(_candidates(original, recipe))
    if offered := next((each for each in candidates if " and ".join(each.names) == replacement), None):
        return offered
    food = find_food(replacement)
    if food is None:
        return None
    if food is find_food(original):
        return _dried_or_not(replacement, original, food) or like_for_like(replacement)
    if (swollen := _dried_or_not(replacement, original, food)) and food.is_a("pulse") and _is_a_pulse(original):
        return swollen
    ranked = []
    for each in candidates:
        main = find_food(each.parts[0].name)
        if main and food.is_a(main.name):
            named = replace(each, parts=(replace(each.parts[0], name=replacement), *each.parts[1:]))
            ranked.append(((len(each.parts), food.kinds.index(main.name)), named))
        elif main and main.kind == food.name:
            ranked.append(((len(each.parts), len(food.kinds)), each))
    return min(ranked, key=lambda pair: pair[0], default=(None, None))[1]


def _is_a_pulse(name: str) -> bool:
    food = find_food(name)
    return food is not None and food.is_a("pulse")


def _dried_or_not(replacement: str, original: str, food: Food) -> Substitute | None:
    """A dried herb is about three times as strong, and a pulse swells. What is listed as neither is not dried."""
    dried, was_dried = replacement.startswith("dried "), "dried" in original
    if food.is_a("pulse") and was_dried and replacement.startswith(("tinned ", "canned ", "cooked ")):
        return _substitute(["1 cup", f"2 1/2 cups {replacement}", "", "That's drained. Skip the soaking and boiling."])
    if food.is_a("pulse") and dried and not was_dried:
        return _substitute(["3 cups", f"1 cup {replacement}", "", "Soak them, and boil them until tender first."])
    if not food.is_a("herb") or dried == was_dried or not (dried or replacement.startswith("fresh ")):
        return None
    small, large = "1 tsp", "1 tbsp"
    return _substitute(
        [large, f"{small} {replacement}", "", ""] if dried else [small, f"{large} {replacement}", "", ""]
    )


def leaving_out(original: str) -> tuple[bool, str] | None:
    """Whether the dish works without it, and why."""
    rows = food_rows("leaving-out.txt", 3).nearest(original)
    return (rows[0][0] == "yes", rows[0][1]) if rows else None
