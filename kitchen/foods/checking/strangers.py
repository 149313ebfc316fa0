"""Foods that Sous doesn't know and that only the steps bring in, as in "drizzle with zhoug"."""

import re
from collections.abc import Iterator

from kitchen.foods.checking.sightings import is_kitchen_word, sightings_in, words_for
from kitchen.foods.names import stem, stems
from kitchen.recipe import Recipe

LONGEST_NAME_WORDS = 4
# The places in a sentence where only a food can stand.
_BROUGHT_IN = re.compile(
    r"""\b(?: (?:serve|top|garnish|sprinkle|drizzle|scatter|dust|shower|brush|glaze|spread|dress|toss|coat|finish|season
                |rub|smear|dot|fill|stuff|decorate|enjoy|eat|marinate|nap|baste|accompany)(?:s|d|ed|ped|sed|ing)?
              \s (?:[\w-]+\s){0,4}? (?:with|alongside)
            | (?:stir|mix|fold|whisk|swirl|beat|blend)\s(?:in|through)
            | (?:spoon|pour|scatter|sprinkle|drizzle|crumble)\sover
            | add | (?:toss|roll|dip|dredge|coat|marinate)\s(?:(?:it|them|each)\s)?in(?!\s(?:an?|the)\s)
            | (?:(?:table|tea)?spoon(?:ful)?|tbsp|tsp|dollop|handful|splash|drizzle
                |sprinkling|pinch|knob|dash|pool|bed)s?\sof
          )\s (?=(?P<foods>[^.!?;:()\n]{1,120}))""",
    re.VERBOSE | re.IGNORECASE,
)
_ENDS_THE_LIST = re.compile(
    r"\b(?:to|in|into|on|onto|over|until|till|for|if|as|at|so|then|while|when|before|after|from|by|that|which|you|it|them"
    r"|is|are|will|but)\b",
    re.IGNORECASE,
)
_BETWEEN_FOODS = re.compile(r",|\b(?:and|or|with)\b", re.IGNORECASE)
_AMOUNT = re.compile(r".*\b(?:of|an?|the|some|little|your|this|more|\d+)\s", re.IGNORECASE)


def _names_in(foods: str) -> Iterator[str]:
    """After the first, a piece may be a new instruction: "add the oil and swirl the pan". A food is a bare name."""
    first, *others = _BETWEEN_FOODS.split(_ENDS_THE_LIST.split(foods)[0])
    yield _AMOUNT.sub("", first).strip()
    for piece in others:
        if re.match(r"\s*(?:an?|some)\s", piece):
            yield _AMOUNT.sub("", piece).strip()


def strangers_in_steps(recipe: Recipe) -> Iterator[str]:
    met = {*stems(recipe.title), *(word for line in recipe.ingredients for word in stems(line.text))}
    for found in _BROUGHT_IN.finditer(recipe.method):
        for name in _names_in(found["foods"]):
            words = re.findall(r"[^\W\d]{2,}", name)
            is_strange = 0 < len(words) <= LONGEST_NAME_WORDS and not (
                stem(words[-1]) in met or _is_ordinary(words[-1])
            )
            if is_strange and not sightings_in(name):
                yield name


def _is_ordinary(word: str) -> bool:
    return is_kitchen_word(word) or stems(word) in words_for("of the method") or word.endswith(("ly", "ed", "ing"))
