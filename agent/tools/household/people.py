"""Which person a cook means."""

import re
from typing import Annotated

from agent.offline.wording import tidy
from agent.tooling.context import Context
from agent.tooling.slots import LIKELY, SURE, Slot
from agent.tools.household.statements import needs_of, spoken_of
from kitchen.foods.restrictions import things_to_avoid
from kitchen.household.needs import YOU
from kitchen.household.said.people import SAME, SOMEONE, person_named

EVERYONE = re.compile(r"\b(?:we|us|our|they|them|every\w+|house\w*|family|kids|children)$")


def person_meant(words: str, context: Context) -> str | None:
    person = person_named(tidy(words).replace("'s", " 's").removesuffix(" 's"))
    return spoken_of(context, words).person if person == SAME else person


def person_in(words: str, context: Context) -> str:
    return person_meant(words, context) or words


def one_person_in(words: str | None, context: Context) -> str | None:
    """None for the whole household, and for a "he" who could be anyone in it."""
    person = person_in(words, context) if words and not EVERYONE.search(words) else None
    return None if person == SOMEONE else person


def _known_fit(words: str, context: Context) -> float:
    person = person_meant(words, context)
    return SURE * bool(person and (person == YOU or needs_of(person, context)))


def _any_fit(words: str, context: Context) -> float:
    person = person_meant(words, context) or ""
    return _known_fit(words, context) or LIKELY * (person.startswith("your ") or person_named(words) == SAME)


def _another_fit(words: str, context: Context) -> float:
    return SURE * bool(_any_fit(words, context) and person_meant(words, context) != YOU)


def _someone_fit(words: str, _: Context) -> float:
    return SURE * bool(person_named(words) and not things_to_avoid(words))


def _name_fit(words: str, _: Context) -> float:
    return SURE * (person_named(words) or "").istitle()


def _relative_fit(words: str, context: Context) -> float:
    return _known_fit(words, context) * (words.startswith(("my ", "our ")) and person_in(words, context).islower())


Someone = Annotated[str, Slot("A person", "Who?", fit=_someone_fit)]
Name = Annotated[str, Slot("A person's name", "What's their name?", fit=_name_fit)]
Relative = Annotated[str, Slot('Such as "my son"', "Who?", fit=_relative_fit)]
KnownPerson = Annotated[str, Slot('Someone in the household, or "me"', "Who?", fit=_known_fit)]
AnotherPerson = Annotated[str, Slot("Anyone but the cook", "Who?", fit=_another_fit)]
AnyPerson = Annotated[str, Slot('Someone in the household, or "me"', "Who?", fit=_any_fit)]
