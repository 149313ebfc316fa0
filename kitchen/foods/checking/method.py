"""The foods that a recipe's steps call for beyond its list, such as the egg that the list forgot."""

import re
from collections.abc import Iterator, Sequence

from kitchen.foods.checking.contents import Contents, merged
from kitchen.foods.checking.sightings import Sighting, sightings_in, words_for
from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.table import foods_in
from kitchen.recipe import Recipe

_SENTENCE = re.compile(r"[^.!?\n]+")
_REACH = 120
_SERVED_WITH = re.compile(
    r"\b(?:serv|enjoy|eat|accompan|goes|pair)\w*\b.*\b(?:with|on|over|in|alongside|by)\s(?!the\b|each\b)", re.IGNORECASE
)
_ADDED = re.compile(
    r"\b(?:add|(?:stir|mix|pour|fold)\sin|(?:top|garnish|sprinkle)\swith)\s(?:some\s|an?\s)?$", re.IGNORECASE
)
_GOES_WITH = re.compile(r"\b(?:with|on|over|in|into|for|alongside|or|and)\s(?!the\b)(?:\w+\s){0,2}$", re.IGNORECASE)
_ALREADY_MET = re.compile(r"\b(?:the|your|remaining|this|that)\s$", re.IGNORECASE)
_STARTS_A_CLAUSE = re.compile(r"(?:^\W*|\bthen\s)$", re.IGNORECASE)
_OBJECT = re.compile(r"\s(?:the|it|them|out|butter|margarine)\b", re.IGNORECASE)
_NEXT_WORD = re.compile(r"[ -](\w+)")


def _is_no_food(seen: Sighting, sentence: str, before: str) -> bool:
    """Whether it is a utensil's name or a verb: "the cake tin", "cream the butter"."""
    following = _NEXT_WORD.match(sentence, seen.end)
    # "Butter pan" and "the floured board" do use the food.
    greases = seen.food.name in ("butter", "flour") and not (
        before.endswith("the ") and sentence.startswith(f"{seen.words} ", seen.start)
    )
    greases &= not (following and following[1] == "knife")
    if following and not greases and {stems(following[1]), stems(seen.words + following[0])} & words_for("utensil"):
        return True
    return stems(seen.words) in words_for("verb") and bool(
        _STARTS_A_CLAUSE.search(before) or _OBJECT.match(sentence, seen.end)
    )


def _is_made_here(seen: Sighting, title: str, in_list: Contents) -> bool:
    said = stems(seen.words)
    if said in words_for("mostly not an ingredient"):
        return True
    parts = [name for name, certainty in seen.food.made_of.items() if certainty > Certainty.MAY]
    if not parts or in_list.get(parts[0], Certainty.MAY) <= Certainty.MAY:
        return False
    return said in words_for("homemade") or any(named.food is seen.food for named in foods_in(title))


def _certainty(seen: Sighting, sentence: str, before: str, listed: Sequence[Sighting]) -> Certainty | None:
    """How sure it is that this is a further food, and not a short name for a listed one."""
    if any(item.food.is_a(seen.food.name) for item in listed):
        return None
    said = stems(seen.words)
    longer = [item for item in listed if stems(item.words)[-len(said) :] == said and item.words not in sentence.lower()]
    if not longer:
        return Certainty.CONTAINS
    # "The milk" is the coconut milk of the list. A bare "milk" probably is too.
    return None if _ALREADY_MET.search(before) or any(item.free_from for item in longer) else Certainty.MAY


def further_sightings(recipe: Recipe, listed: Sequence[Sighting]) -> Iterator[Sighting]:
    listed = list({item.words: item for item in listed}.values())
    in_list = merged((item.contents, Certainty.CONTAINS) for item in listed)
    for sentence in _SENTENCE.findall(recipe.method):
        for seen in sightings_in(sentence):
            before = sentence[max(0, seen.start - _REACH) : seen.start]
            certainty = _certainty(seen, sentence, before, listed)
            if certainty is None or _is_no_food(seen, sentence, before):
                continue
            brought_in = (_SERVED_WITH.search(before) and not _ALREADY_MET.search(before)) or _ADDED.search(before)
            if brought_in or not _is_made_here(seen, recipe.title, in_list):
                yield seen._replace(contents=merged([(seen.contents, certainty)]))


def suggested_sightings(notes: str, title: str, listed: Sequence[Sighting]) -> Iterator[Sighting]:
    """The further foods of a description or a tip. "The loaf" is the dish itself."""
    itself = {seen.food for seen in sightings_in(title)}
    for sentence in _SENTENCE.findall(notes):
        for seen in sightings_in(sentence):
            before = sentence[max(0, seen.start - _REACH) : seen.start]
            is_the_dish = stems(seen.words) in words_for("mostly not an ingredient") and not _GOES_WITH.search(before)
            if is_the_dish or seen.food in itself or _is_no_food(seen, sentence, before):
                continue
            if _certainty(seen, sentence, before, listed) == Certainty.CONTAINS:
                yield seen
