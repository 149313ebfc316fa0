"""The foods that a line or a sentence really calls for, and the words of it that Sous doesn't know."""

import re
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from kitchen.foods.checking.contents import Contents, contents_of, free_from, merged
from kitchen.foods.food import Certainty, Food
from kitchen.foods.names import Phrases, stem, stems, words_in
from kitchen.foods.rows import listed, rows
from kitchen.foods.table import Mention, all_foods, find_food, food_named, foods_in

_REACH = 60  # how many characters before a food can bear on it
_SHORTEST_MISSPELT, _MISSPELT = 6, 84  # letters; of 100
_ONLY_A_LIKENESS_BEFORE = re.compile(
    r"""\b(?: (?:size|consistency|texture|thickness|shape|colou?r) \s of | resembl\w+ | (?:look|feel)\w* \s like
            | as \s (?:big|large|small|thick|thin) \s as | instead \s of | in \s place \s of
            | (?<!or\s) without | no (?:\s added)?
        ) \s (?: (?:an?|very|fine|coarse|rough|large|small|thick|thin|soft|wet|damp) \s )* $""",
    re.VERBOSE | re.IGNORECASE,
)
_ONLY_A_LIKENESS_AFTER = re.compile(
    r"[-‐‑](?:size|shape|like|colou?r)|\s(?:sized|shaped)\b(?!\s(?:large|medium|small|\d))"
    r"|[-‐‑\s]free\b(?![-\s](?:range|run|from|of\b))",
    re.IGNORECASE,
)
_ORDINARY_OR = re.compile(
    r"""\b(regular|normal|ordinary|plain|purpose|white|whole\w*|raising|rising|strong|dairy|cow'?s|skim\w*|fat
          |salted|unsalted|single|double|heavy|sour|greek|natural|real) \s* (?:/|\sor\s) \s* $""",
    re.VERBOSE | re.IGNORECASE,
)
_TREATED_WITH = {word: food for food, words in rows("words/treated-with.txt", 2) for word in listed(words)}
_TREATED = re.compile(rf"\b(?:{'|'.join(_TREATED_WITH)})\b", re.IGNORECASE)
_LINK = re.compile(r"https?://\S+")


class Sighting(NamedTuple):
    food: Food
    words: str  # as the recipe has them
    start: int
    end: int
    contents: Contents
    free_from: bool  # "vegan butter", "gluten-free flour"


class Line(NamedTuple):
    sightings: tuple[Sighting, ...]
    unknown_words: tuple[str, ...]


@cache
def words_for(role: str) -> frozenset[tuple[str, ...]]:
    """The stemmed phrases that have this role in words/context.txt."""
    return frozenset(
        stems(phrase) for name, cell in rows("words/context.txt", 2) if name == role for phrase in listed(cell)
    )


@cache
def _plain_words() -> frozenset[str]:
    return frozenset(stem(word) for (line,) in rows("words/plain.txt", 1) for word in line.split())


@cache
def _free_from() -> Phrases[tuple[frozenset[str], frozenset[str]]]:
    return Phrases(
        (phrase, (frozenset(listed(out)), frozenset(listed(instead))))
        for phrases, out, instead in rows("words/free-from.txt", 3)
        for phrase in listed(phrases)
    )


def _sighting(text: str, mention: Mention, since: int) -> Sighting:
    """The mention, less whatever the words just before it take out."""
    since = max(since, mention.start - _REACH)
    before = words_in(text[since : mention.start])
    contents, start, reached = contents_of(mention.food), mention.start, len(before)
    for (taken_out, in_its_place), first, after in reversed(_free_from().find(before)):
        # In "gluten-free or plain flour" the flour may be either.
        if any(
            word.stem in ("or", "and", "if", "not") or word.stem not in _plain_words() for word in before[after:reached]
        ):
            break
        contents, start, reached = (
            free_from(mention.food, contents, taken_out, in_its_place),
            since + before[first].start,
            first,
        )
    words = text[start : mention.end].lower()
    return Sighting(mention.food, words, start, mention.end, contents, start < mention.start or "free" in words)


def _ordinary_kind(text: str, seen: Sighting) -> list[Sighting]:
    """The plain flour of "plain or gluten-free flour"."""
    choice = _ORDINARY_OR.search(text, max(0, seen.start - _REACH), seen.start)
    last_word = seen.words.split()[-1]
    food = food_named(last_word) if choice else None
    if choice is None or food is None:
        return []
    return [Sighting(food, f"{choice[1].lower()} {last_word}", choice.start(), choice.end(1), contents_of(food), False)]


def sightings_in(text: str) -> list[Sighting]:
    """Each food that the text calls for, leaving out likenesses ("walnut-sized") and absences ("egg-free")."""
    sightings: list[Sighting] = []
    for mention in foods_in(text):
        if not (
            _ONLY_A_LIKENESS_AFTER.match(text, mention.end)
            or _ONLY_A_LIKENESS_BEFORE.search(text, max(0, mention.start - _REACH), mention.start)
        ):
            seen = _sighting(text, mention, sightings[-1].end if sightings else 0)
            sightings += [*_ordinary_kind(text, seen), seen]
    for treated in _TREATED.finditer(text):
        food = all_foods()[_TREATED_WITH[treated[0].casefold()]]
        sightings.append(Sighting(food, food.name, *treated.span(), contents_of(food), False))
    return sightings


def _unknown_words(text: str) -> list[str]:
    named = {index for mention in foods_in(text) for index in range(mention.start, mention.end)}
    words = words_in(text)
    qualifiers = {index for _, first, after in _free_from().find(words) for index in range(first, after)}
    unknown, after_for = [], False
    for index, word in enumerate(words):
        after_for = word.stem in ("for", "to") or (after_for and word.stem.isalpha())
        known = word.start in named or index in qualifiers or word.stem in _plain_words() or not word.stem.isalpha()
        if not (
            known
            or ((after_for or index == 0) and (word.stem,) in words_for("purpose"))
            or (word.stem,) in words_for("equipment")
        ):
            unknown.append(text[word.start : word.end])
    return unknown


@lru_cache(maxsize=4096)
def read_line(text: str) -> Line:
    """What an ingredient line calls for. A line that names no food and no equipment is unknown as a whole."""
    text = _LINK.sub("", text)
    sightings = tuple(sightings_in(text))
    said = stems(text)
    if not sightings and not {*zip(said), *pairwise(said)} & words_for("equipment"):
        return Line((), tuple(_unknown_words(text) or text.split()))
    return Line(sightings, tuple(_unknown_words(text)))


@cache
def _one_word_names() -> dict[str, Food]:
    return {name: food for food in all_foods().values() for name in food.names if name.isalpha()}


def misspelt_in(text: str) -> list[Sighting]:
    """The food that a long unknown word nearly spells, as "mayonnese" does. The line still counts as unchecked."""
    words = (word.lower() for word in read_line(text).unknown_words if len(word) >= _SHORTEST_MISSPELT)
    sightings = []
    for word in words:
        from rapidfuzz import fuzz, process  # seldom needed, and slow to import

        names = _one_word_names()
        if near := process.extractOne(word, names.keys(), scorer=fuzz.ratio, score_cutoff=_MISSPELT):
            food = names[near[0]]
            sightings.append(Sighting(food, near[0], 0, 0, merged([(contents_of(food), Certainty.USUALLY)]), False))
    return sightings


def food_meant(name: str) -> Food | None:
    """Like `find_food`, but tuna casserole is no tuna, nor chicken kiev chicken."""
    food = find_food(name)
    head = next((mention for mention in foods_in(name) if mention.food is food), None)
    following = name[head.end :].split()[:1] if head else []
    return None if following and following[0] in read_line(name).unknown_words else food


def is_kitchen_thing(word: str) -> bool:
    """Such as an oven, a whisk or a sauce."""
    return any(stems(word) in words_for(role) for role in ("purpose", "equipment", "utensil"))


def is_kitchen_word(word: str) -> bool:
    return is_kitchen_thing(word) or food_named(word) is not None or _plain_words().issuperset(stems(word))
