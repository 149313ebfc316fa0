"""Finds a dish by its name as it was heard."""

import heapq
import re
from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import fuzz, process

from kitchen.foods.names import stem
from kitchen.sounds import letters, likeness, sound_key

EXACT = 100.0
SAME_NAME = 99.0  # but for a plural or a small word
SURE = 85.0  # from here up, the title is the dish that was asked for; below, Sous should ask
NEAR = 60.0
AS_GOOD = 3.0

SHORTLIST = 12
MOST_WORDS = 12
WORDS_ALIKE = 78
SMALL_WORDS = frozenset(
    ["a", "an", "the", "some", "my", "our", "that", "recipe", "for", "and", "n", "of", "with", "in"]
)
_BETWEEN_WORDS = re.compile(r"[\s\-–—/]+")
TRIMMINGS = re.compile(r"\s(?:with|in|on|[-–—|])\s|[(),:/]", re.IGNORECASE)


class Match(NamedTuple):
    id: str
    title: str
    score: float


def best_of(matches: list[Match]) -> list[Match]:
    """The dish that was asked for, several if the name fits them about equally, or none."""
    if not matches or matches[0].score < SURE:
        return []
    top = matches[0].score
    return [match for match in matches if match.score >= (top if top >= SAME_NAME else max(top - AS_GOOD, SURE))]


def looking_like(typed: str, titles: dict[str, str], most: int) -> set[str]:
    """The ids of the titles that are spelt most like it, as a whole or in a part."""
    shortest_first = dict(sorted(titles.items(), key=lambda pair: len(pair[1])))
    return {
        key
        for scorer in (fuzz.ratio, fuzz.partial_ratio)
        for _, _, key in process.extract(typed[:300], shortest_first, scorer=scorer, processor=str.lower, limit=most)
    }


class TitleIndex:
    """Shortlists titles by their words, and scores only those, so that a large cookbook is as quick as a small one."""

    def __init__(self, titles: dict[str, str]) -> None:
        self._titles = list(titles.items())
        words = [_words(title) for title in titles.values()]
        self._joined = ["".join(title) for title in words]
        self._with_word: dict[str, set[int]] = defaultdict(set)
        for place, title in enumerate(words):
            for word in title:
                self._with_word[word].add(place)
        self._vocabulary = list(self._with_word)
        self._by_sound: dict[str, list[str]] = defaultdict(list)
        for word in self._vocabulary:
            self._by_sound[sound_key(word)].append(word)

    def find(self, spoken: str) -> list[Match]:
        heard = _words(spoken[:300])[:MOST_WORDS]
        if not heard:
            return []
        titles = (self._titles[place] for place in sorted(self._shortlist(heard)))
        matches = [Match(recipe_id, title, round(_score(spoken, heard, title), 1)) for recipe_id, title in titles]
        return sorted((match for match in matches if match.score >= NEAR), key=lambda match: -match.score)

    def _shortlist(self, heard: list[str]) -> set[int]:
        alike = process.extract("".join(heard), self._joined, scorer=fuzz.ratio, limit=SHORTLIST, score_cutoff=60)
        having = [self._having(word) for word in heard]
        for index in range(len(heard) - 1):
            joined = self._having(heard[index] + heard[index + 1])
            having[index] |= joined
            having[index + 1] |= joined
        having_all = set.intersection(*[places for places in having if places] or [set()])
        shortest = heapq.nsmallest(SHORTLIST, having_all, key=lambda place: len(self._joined[place]))
        return {place for _, _, place in alike}.union(shortest)

    def _having(self, word: str) -> set[int]:
        if word in self._with_word:
            return set(self._with_word[word])
        spelled = process.extract(word, self._vocabulary, scorer=fuzz.ratio, limit=5, score_cutoff=75)
        others = [*(other for other, _, _ in spelled), *self._by_sound.get(sound_key(word), ())]
        return set().union(*(self._with_word[other] for other in others if _word_likeness(word, other)))


def _words(text: str) -> list[str]:
    words = [word for part in text.split() for word in _telling_words(part)]
    return words or [stem(word) for word in map(letters, _BETWEEN_WORDS.split(text)) if word]


@lru_cache(maxsize=16384)
def _telling_words(part: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in map(letters, _BETWEEN_WORDS.split(part)) if word and word not in SMALL_WORDS)


def _word_likeness(heard: str, word: str) -> float:
    if heard == word:
        return 1
    if heard.isdigit() or word.isdigit() or fuzz.ratio(heard, word) < 50:
        return 0
    # In a long word, spelling alone will do: the "ph" of "shepherd" is not the sound it looks like.
    alike = max(likeness(heard, word), fuzz.ratio(heard, word) if len(heard) >= 7 else 0)
    return alike / 100 if alike >= WORDS_ALIKE else 0


def _score(spoken: str, heard: list[str], title: str) -> float:
    if letters(spoken) == letters(title):
        return EXACT
    words = _words(title)
    if "".join(heard) == "".join(words):
        return SAME_NAME
    heard_fit, title_fit = _align(heard, words)
    covered = sum(len(word) for word, fit in zip(words, title_fit, strict=True) if fit) / max(len("".join(words)), 1)
    if all(heard_fit):
        matched = {word for word, fit in zip(words, title_fit, strict=True) if fit}
        names_the_dish = bool(matched & _head_words(title)) or (len(heard) > 1 and covered > 0.6)
        return (88 if names_the_dish else 72) + 10 * covered - 45 * (1 - min(heard_fit))
    return _near_miss(heard, heard_fit, words, covered)


def _head_words(title: str) -> set[str]:
    """What the dish is: "carbonara" is the spaghetti carbonara, but "pizza" is not the pizza sauce."""
    names = (_words(TRIMMINGS.split(name)[0]) for name in title.split("("))
    return {words[-1] for words in names if words}


def _near_miss(heard: list[str], heard_fit: list[float], words: list[str], covered: float) -> float:
    """A word was heard that the title lacks, so the score is always below SURE."""
    explained = sum(len(word) * fit for word, fit in zip(heard, heard_fit, strict=True)) / len("".join(heard))
    if covered == 1:  # "blueberry pancakes" for "Pancakes"
        return 62 + 15 * explained
    mostly_shared = 78 * min(explained, covered) ** 0.5 if explained > 0.6 else 0
    return max(mostly_shared, min(likeness(" ".join(heard), " ".join(words)) - 15, SURE - 5))


def _align(heard: list[str], words: list[str]) -> tuple[list[float], list[float]]:
    """How well each word on one side is matched on the other, alone or joined to its neighbour, best pairs first."""
    pairs = [
        (fit, here, there)
        for here, said in _spans(heard)
        for there, written in _spans(words)
        if min(len(here), len(there)) == 1 and (fit := _word_likeness(said, written))
        if len(here) == len(there) or abs(len(said) - len(written)) <= 1
    ]
    heard_fit, title_fit = [0.0] * len(heard), [0.0] * len(words)
    for fit, here, there in sorted(pairs, key=lambda pair: -pair[0]):
        if not any(heard_fit[here.start : here.stop]) and not any(title_fit[there.start : there.stop]):
            heard_fit[here.start : here.stop] = [fit] * len(here)
            title_fit[there.start : there.stop] = [fit] * len(there)
    return heard_fit, title_fit


def _spans(words: list[str]) -> list[tuple[range, str]]:
    places = (range(start, start + size) for size in (1, 2, 3) for start in range(len(words) - size + 1))
    return [(place, "".join(words[place.start : place.stop])) for place in places]
