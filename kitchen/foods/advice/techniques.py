"""What a cooking term means, what to do when something has gone wrong, and everyday kitchen questions."""

import re
from collections import defaultdict
from functools import cache, lru_cache
from itertools import chain
from typing import NamedTuple

from kitchen.foods.names import stems
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import foods_in

_INFLECTION = re.compile(r"(?<=...)(?:ing|ed|e)$")
_DOUBLED = re.compile(r"(.)\1$")
_AFTER_A_WHOLE_NAME = re.compile(
    r"\W*$|,? (?:out|in|on|is|are|was|has|have|do|should|per|for|from|to|before|first|without|still|that|can|ratio"
    r"|tomorrow|later|again|or|going|turning|fresh)\b"
)
_IS = re.compile(r"\bis\b")  # its stem is "i", and "I split it" is not "is split"
_RATHER = re.compile(
    r"\b(?:(?:looks?|looking|seems?|is|are|gone|all|getting|a bit|a little|very|really|quite|rather|kind of|so|too) )+"
)
_NOT_THICK = re.compile(r"\b(?:is|are|has|will) not (?:\w+ ){0,2}thick\b")
_IDLE = frozenset(stems("a the it they i is be are has have too still very really so gone going getting keep of"))
_ARTICLES = {"a", "an", "the", "my", "some"}


class _Rescue(NamedTuple):
    troubles: tuple[str, ...]
    subjects: tuple[str, ...]
    advice: str


@lru_cache(maxsize=4096)
def root(word: str) -> str:
    """The same for "whip", "whipped" and "whipping", and for "dice" and "diced"."""
    return _DOUBLED.sub(r"\1", _INFLECTION.sub("", _INFLECTION.sub("", word.replace("ied", "y"))))


def _roots(text: str) -> str:
    return f" {' '.join(root(word) for word in stems(text) if word not in _ARTICLES)} "


def _padded(text: str) -> str:
    return f" {' '.join(stems(_IS.sub('be', text)))} "


@cache
def _terms() -> dict[str, str]:
    table = (*rows("advice/equipment.txt", 3), *rows("advice/techniques.txt", 2))
    return {_roots(name): meaning for names, meaning, *_ in table if meaning for name in listed(names)}


@cache
def _makeshifts() -> dict[str, str]:
    return {name: advice for names, _, advice in rows("advice/equipment.txt", 3) for name in listed(names)}


@cache
def _equipment() -> re.Pattern[str]:
    return re.compile(rf"\b({'|'.join(sorted(_makeshifts(), key=len, reverse=True))})s?\b")


def equipment_in(text: str) -> list[str]:
    return [found[0] for found in _equipment().finditer(text)]


def makeshift_for(equipment: str) -> str | None:
    named = _equipment().findall(equipment.lower())
    return _makeshifts()[named[-1]] if named else None


@cache
def _rescues(table: str) -> list[_Rescue]:
    return [
        _Rescue(tuple(map(_padded, listed(troubles))), tuple(map(_padded, listed(subjects))), advice)
        for troubles, subjects, advice in rows(f"advice/{table}.txt", 3)
    ]


@cache
def _by_trouble(table: str) -> dict[str, list[int]]:
    indexes = defaultdict(list)
    for index, row in enumerate(_rescues(table)):
        for trouble in row.troubles:
            indexes[trouble].append(index)
    return indexes


def is_term(text: str) -> bool:
    return _roots(text) in _terms()


def _first_term(text: str) -> str | None:
    """The one that comes first, so that "fold in the cream" is about folding; of several there, the longest."""
    said = _roots(text)
    found = [term for term in _terms() if term in said]
    return min(found, key=lambda term: (said.index(term), -len(term)), default=None)


def term_in(text: str) -> list[str]:
    """The text from its first term on, if it has one."""
    term, words = _first_term(text), text.split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    return [tail for tail in tails if term and _roots(tail).startswith(term)][-1:]


def meaning_of(text: str) -> str | None:
    term = _first_term(text)
    return _terms()[term] if term else None


def _subjects_of(text: str) -> str:
    return _padded(" , ".join([text, *(kind for mention in foods_in(text) for kind in mention.food.kinds)]))


def _fitting(table: str, text: str) -> list[_Rescue]:
    """The rows whose words the text holds, the longest match first."""
    by_trouble = _by_trouble(table)
    held = filter(_padded(text).__contains__, by_trouble)
    ranked = sorted((-len(trouble), index) for trouble in held for index in by_trouble[trouble])
    return list(dict.fromkeys(_rescues(table)[index] for _, index in ranked))


def _best(fitting: list[_Rescue], *subject_lists: str) -> str | None:
    about = (row for subjects in subject_lists for row in fitting if any(each in subjects for each in row.subjects))
    return next((row.advice for row in chain(about, (row for row in fitting if not row.subjects))), None)


def as_a_fault(complaint: str) -> str:
    """ "It looks a bit dry" as the table has it: "it is too dry". What is "not thick" is not too thick."""
    complaint = _NOT_THICK.sub("is too thin", complaint)
    return complaint if " not " in complaint else _RATHER.sub("is too ", complaint)


def rescue_for(problem: str, dish: str = "") -> str | None:
    """Advice for the food that the cook names; failing that for the dish being cooked; failing that for any."""
    fitting = _fitting("rescues", problem)
    if not fitting:
        return None
    # The salt of "too much salt" is not what has gone wrong, but the onions of "I burnt the onions" are.
    names_its_food = " my " in _padded(problem) or any(
        mention.start == 0 or problem[: mention.start].endswith(("the ", "my ")) for mention in foods_in(problem)
    )
    return _best(fitting, _subjects_of(problem), "" if names_its_food else _subjects_of(dish))


@cache
def _gists() -> list[tuple[frozenset[str], _Rescue]]:
    """The most particular first."""
    every = ((_gist(trouble), row) for row in _rescues("rescues") for trouble in row.troubles)
    return sorted((each for each in every if each[0] - {"not"}), key=lambda each: -len(each[0]))


def _gist(text: str) -> frozenset[str]:
    return frozenset(root(word) for word in stems(text) if word not in _IDLE)


def rescue_by_gist(complaint: str) -> str | None:
    """For what is known to be a complaint, in any tense or order: "about to boil over" is "boiling over"."""
    said = _gist(complaint)
    fitting = [row for gist, row in _gists() if gist <= said and ("not" in gist) == ("not" in said)]
    return _best(fitting, _subjects_of(complaint))


def answer_to(question: str) -> str | None:
    """What is true of butter is not true of butter chicken, so a food counts only if it stands alone."""
    fitting = _fitting("questions", question)
    if not fitting:
        return None
    mentions = [each for each in foods_in(question) if question[each.start : each.end] != "water"]
    if not mentions:
        return _best(fitting, _padded(question))
    alone = len(mentions) == 1 and _AFTER_A_WHOLE_NAME.match(question, mentions[0].end)
    kinds = set(map(_padded, mentions[0].food.kinds)) if alone else set()
    return _best([row for row in fitting if not row.subjects or kinds & set(row.subjects)], "".join(kinds))
