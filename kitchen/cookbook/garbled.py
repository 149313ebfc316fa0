"""Finds a dish whose name was misheard across its words, as "beef well in ton" or "croak madam"."""

import re

import numpy as np
from rapidfuzz import fuzz, process

from kitchen.cookbook.names import SURE, TRIMMINGS, Match
from kitchen.finding.labels import word_list
from kitchen.foods.names import stems
from kitchen.foods.table import foods_in
from kitchen.sounds import letters, outline, sound_key

# Of 100: the likeness at which a title is worth offering, shows that a dish was named, and is that dish.
LIKE, PROBABLY, PLAINLY = 72, 76, 84
CLOSE = 6  # another title this near the best makes Sous ask
SHORTENED = 4  # what it costs to leave off the end of a title
LONGEST_NAME = 120
SHORTLIST = 24


class SoundIndex:
    """Compares whole names, since a transcriber that doesn't know a word also misplaces its ends."""

    def __init__(self, titles: dict[str, str]) -> None:
        self._names = [
            (Match(recipe_id, title, -SHORTENED * (name != title)), name)
            for recipe_id, title in titles.items()
            for name in _names_of(title)
        ]
        self._letters = [letters(name) for _, name in self._names]
        self._outlines = [outline(name) for _, name in self._names]

    def find(self, spoken: str) -> list[Match]:
        """The best first. It scores `SURE` only if there is no need to ask."""
        found = self._alike(heard := spoken[:LONGEST_NAME])
        close = [match for match in found if found[0].score - match.score <= CLOSE]
        if len(close) == 1 and close[0].score >= PLAINLY and not names_another_food(heard, close[0].title):
            return [close[0]._replace(score=SURE)]
        return [match._replace(score=min(close[0].score, SURE - 1)) for match in close]

    def _alike(self, heard: str) -> list[Match]:
        spelt, outlined = (
            process.cdist([key(heard)], keys, scorer=fuzz.ratio)[0]
            for key, keys in ((letters, self._letters), (outline, self._outlines))
        )
        found = []
        for place in np.argsort(-(spelt + outlined), kind="stable")[:SHORTLIST]:
            match, name = self._names[place]
            score = (spelt[place] + outlined[place] + fuzz.ratio(sound_key(heard), sound_key(name))) / 3
            found.append(match._replace(score=round(float(score + match.score), 1)))
        best: dict[str, Match] = {}
        for match in sorted(found, key=lambda match: -match.score):
            best.setdefault(letters(match.title), match)
        return [match for match in best.values() if match.score >= LIKE]


def names_another_food(heard: str, title: str) -> bool:
    """Whoever says "chickpea fajitas" may well not want the chicken ones, nor a soup for a casserole."""
    titled = {each.food for each in foods_in(title.lower())}
    others = (heard[each.start : each.end] for each in foods_in(heard) if each.food not in titled)
    dishes = (word for word in stems(heard) if word in word_list("dishes") or word in ("soup", "salad", "cake"))
    return any(letters(name).removesuffix("s") not in letters(title) for name in (*others, *dishes))


def _names_of(title: str) -> list[str]:
    """The title, and what a cook might call it for short."""
    names = [title, TRIMMINGS.split(title)[0], *re.findall(r"\((.+?)\)", title)]
    return [name for name in dict.fromkeys(names) if letters(name)]
