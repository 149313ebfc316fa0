"""Which ingredient, step or dish a question is about, even when a word is misheard."""

import re
from itertools import pairwise
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.slots import DOUBTFUL, LIKELY, SURE, Slot
from kitchen.cooking.dishes import Place
from kitchen.cooking.subjects import IN_ANY_KITCHEN, VERBS, Roots, food_roots, recipe_subjects, roots, subjects
from kitchen.foods.table import find_food, foods_in
from kitchen.measures.units import find_unit
from kitchen.reading import lexicon
from kitchen.reading.model import Listed, Reading
from kitchen.reading.reading import find_ingredients
from kitchen.sounds import sounds_like

LONGEST_NAME_WORDS = 5
ANOTHER_REQUEST = re.compile(
    r"\b(?:how|what|which|when|where|why|you|your|next|timers?|repeat|and then|(?:should|do|can) i)\b"
)
PARTS_OF_AN_EGG = roots("yolks whites")
MEASURED = re.compile(r"\b(?:(?:all|much) (?:of )?the|how (?:much|many)) (\w+)")
MAKES = re.compile(r"\b(?:make|for|prepare) (?:the |(?:\w+ )?(?=\w+:))(\w+(?: \w+(?=[.,:]))?)", re.IGNORECASE)
ITS_INGREDIENTS = re.compile(r"\bthe (\w+) ingredients\b")
# Other tools answer these, whatever the recipe says.
ANOTHER_SUBJECT = re.compile(
    r"\b(?:left|lasts?|leftovers?|store[ds]?|good for|keeps?(?! (?:it|them|the|\w+ing)\b)|^we (?:on|with))\b"
)


def ingredients_named(words: str, reading: Reading) -> list[Listed]:
    if found := find_ingredients(reading, words):
        return found
    if words in lexicon.STAPLES and any(names_alone(step.text, words) for step in reading.steps):
        return []  # a step's water is not the list's water chestnuts
    wanted = roots(words)
    if found := [
        item for item in reading.ingredients if wanted and wanted <= subjects(f"{item.name}, {item.replaces}")
    ]:
        return found
    if any(words in step.text.lower() for step in reading.steps):  # the list has "starch", and a step "corn starch"
        used = {use.ingredient for step in reading.steps for use in step.uses}
        if found := [
            item for item in reading.ingredients if item not in used and words.endswith(f" {item.name.lower()}")
        ]:
            return found
    if wanted and wanted <= PARTS_OF_AN_EGG:
        return find_ingredients(reading, "eggs")
    meant = _misheard(words, reading)
    return find_ingredients(reading, meant) if meant else []


def names_alone(text: str, name: str) -> bool:
    return any(text[found.start : found.end].lower() == name for found in foods_in(text))


def _misheard(words: str, reading: Reading) -> str | None:
    """A real food is taken at its word: custard is not mustard."""
    names = [item.name.lower() for item in reading.ingredients if item.name]
    return None if find_food(words) else sounds_like(words, [*names, *(name.split()[-1] for name in names)])


def dish_asked_about(context: Context, words: str | None) -> Place:
    """The current dish, unless another that is cooking has more to do with these words."""
    current = context.cooking()
    wanted = roots(words or "") - VERBS - IN_ANY_KITCHEN
    if wanted <= recipe_subjects(current.reading):
        return current
    return max(context.kitchen.dishes.cooking(), key=lambda place: len(wanted & recipe_subjects(place.reading)))


def naming_the_dish(context: Context, place: Place, answer: str) -> str:
    same = place.recipe.id == context.cooking().recipe.id
    return answer if same else f"For {place.recipe.title}: {answer[:1].lower()}{answer[1:]}"


def asked_about(words: str | None, place: Place) -> Roots:
    """The subjects of a question, with any misheard ingredient put right."""
    known = recipe_subjects(place.reading) | IN_ANY_KITCHEN | VERBS
    heard = (words or "").lower().split()
    return roots(" ".join(word if roots(word) <= known else _misheard(word, place.reading) or word for word in heard))


def ingredients_in(text: str, context: Context) -> list[str]:
    if found := foods_in(text):
        as_verbs = ("do i ", "should i ", "can i ", "do we ")  # "do I chuck the eggs in?"
        names = [text[each.start : each.end] for each in found if not text[: each.start].endswith(as_verbs)]
        pairs = (f"{one} and {other}" for one, other in pairwise(names))
        return [pair for pair in pairs if f"much {pair}" in text or f"many {pair}" in text] or names
    words = (word for word in text.split() if roots(word) - IN_ANY_KITCHEN - VERBS)
    named = [word for word in words if context.place and ingredients_named(word, context.place.reading)]
    return named or [word for word in MEASURED.findall(text) if _may_be_a_name(word) or _is_counted(word, text)]


def _is_counted(word: str, text: str) -> bool:
    """What follows "how many" is no verb, whatever it looks like: "how many beats"."""
    return (
        f"many {word}" in text
        and word.endswith("s")
        and bool(roots(word) & VERBS - IN_ANY_KITCHEN)
        and not find_unit(word)
    )


def _may_be_a_name(word: str) -> bool:
    """An unknown word is owned up to. To pass over it would answer for some other ingredient."""
    is_garbled = not (word.isalpha() or word.isdigit())
    is_made = word in lexicon.MADE or word.removesuffix("s") in lexicon.SHAPES | {"square"}
    return is_garbled or bool((roots(word) - IN_ANY_KITCHEN - VERBS or is_made) and not find_unit(word))


def ingredient_fit(words: str, context: Context) -> float:
    each_word = words.split()
    if len(each_word) > LONGEST_NAME_WORDS or not roots(each_word[0]) or not roots(each_word[-1]):
        return 0
    if ANOTHER_REQUEST.search(words):
        return 0
    is_food = any(found.end - found.start == len(words) for found in foods_in(words))
    if context.place is None:
        return DOUBTFUL * is_food
    place = dish_asked_about(context, words)
    named = ingredients_named(words, place.reading)
    theirs = frozenset().union(*(subjects(f"{item.written}, {item.replaces}") for item in named))
    if named and (is_food or roots(words) <= theirs or _misheard(words, place.reading)):
        return SURE
    return LIKELY * is_food


def _subject_fit(words: str, context: Context) -> float:
    """Sure of the recipe's own words, and less so of those that belong in any kitchen."""
    if context.place is None or ANOTHER_REQUEST.search(words) or ANOTHER_SUBJECT.search(words):
        return 0
    place = dish_asked_about(context, words)
    strange = asked_about(words, place) - recipe_subjects(place.reading) - IN_ANY_KITCHEN
    if not strange:
        return SURE
    foods = food_roots(words)
    return LIKELY if strange <= VERBS else DOUBTFUL if strange <= VERBS | foods else 0


def _part_fit(words: str, context: Context) -> float:
    """The "sauce" or "pastry" of this recipe, and not its "bowl"."""
    if context.place is None:
        return 0
    wanted, reading = roots(words), context.place.reading
    made = [*(item.group for item in reading.ingredients), *(step.section for step in reading.steps)]
    made += MAKES.findall(reading.recipe.method) + ITS_INGREDIENTS.findall(reading.recipe.method)
    return SURE * bool(wanted and wanted <= roots(" ".join(made)))


Part = Annotated[str, Slot("A part of the dish, such as the sauce", "Which part?", fit=_part_fit)]
Ingredient = Annotated[str, Slot("An ingredient of the recipe", "Which ingredient?", ingredients_in, ingredient_fit)]
Subject = Annotated[
    str,
    Slot("The food or action asked about, in the cook's words", "About what?", lambda text, _: [text], _subject_fit),
]
