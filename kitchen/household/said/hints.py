"""Words that tie a person to a food and to trouble, in no form that can be read. They are worth a question."""

import re
from typing import NamedTuple

from kitchen.foods.allergens import allergen_names
from kitchen.foods.restrictions import restriction_for, things_to_avoid
from kitchen.household.needs import YOU
from kitchen.household.said.people import SAME, SOMEONE, person_named

_HARM = re.compile(
    r"\b(?:tingl\w+|itch\w*|swell\w*|swollen|rash\w*|hives|eczema|wheez\w+|asthma|sick|ill|poorly|unwell|bloat\w+"
    r"|cramps?|diarrh\w+|migraines?|headaches?|tummy|stomach|react\w*|hospital|epi ?pen|doctor|gp|diet[ie][tc]ian"
    r"|anaphyla\w+|sets? (?:\w+ ){1,2}off|triggers?|flare\w*|dangerous|deadly|fatal|lethal)\b"
)
_REFUSAL = re.compile(
    r"\b(?:a no|no go|no no|never|away from|(?:stay|keep|come|lay|taken)s? (?:\w+ ){0,2}off|off limits"
    r"|takes? (?:\w+ ){0,2}off(?= \w)|banned|forbidden"
    r"|steers? clear|(?:can|must) not (?!find|get|see|open|buy|s?he\b|they|i\b|we\b)"
    r"|not (?:safe|allowed|good) for|bad for|problem|issue)\b"
)
_NO_STATEMENT = re.compile(
    r"^(?:what|which|who|why|how|is|are|am|do|does|did|can|could|would|will|should)\b(?! not)"
    r"|\b(?:sick of|not (?:\w+ ){0,2}(?:sick|ill|react\w*)|no (?:problem|issue)|list|something|recipes?)\b"
)
_WHO = re.compile(
    r"\b(?:my|our|the) (?:little |baby )?\w+|(?:(?<=for )|(?<=gives )|(?<=makes ))(?!my|our|the)\w+|^\w+(?= \w+s\b)"
)


class Hint(NamedTuple):
    person: str
    foods: list[str]


def hint_in(text: str) -> Hint | None:
    harms = bool(_HARM.search(text))
    if not (harms or _REFUSAL.search(text)) or _NO_STATEMENT.search(text):
        return None
    text = _HARM.sub(",", text)  # so that no symptom is taken for a food or a name
    foods = [text[start:end] for start, end in things_to_avoid(text)]
    foods = [food for food in foods if harms or restriction_for(food).avoids & {*allergen_names(), "wheat"}]
    return Hint(person, foods) if foods and (person := _person_in(text)) else None


def surely_hinted(text: str) -> Hint:
    """For words that are known by their meaning to tell of a need."""
    text = _HARM.sub(",", text)
    return Hint(_person_in(text) or SOMEONE, [text[start:end] for start, end in things_to_avoid(text)])


def _person_in(text: str) -> str | None:
    whole = (found[0] for found in _WHO.finditer(text))
    named = (person_named(each) or person_named(each.rpartition(" ")[0]) for each in whole)  # "the baby out"
    if person := next((each for each in named if each not in (None, SAME, YOU)), None):
        return person
    if re.search(r"\b(?:he|she|him|her|his)\b", text):
        return SOMEONE
    return YOU if re.search(r"\b(?:i|me|my)\b", text) else None
