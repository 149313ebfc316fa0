"""What each word costs a transcript, for being one that a cook would hardly say just there."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from voice.hearing.decoding.ngrams import Chances, Ids, Ngrams
from voice.hearing.decoding.spelling import Spelling
from voice.hearing.decoding.tree import Tokens
from voice.protocol import Answerer

ANY_NAME = "*"
CONTEXT = 3  # tokens
# The parts of the mixture. They need not add up to one, as only small chances count.
SHARE_USUAL, SHARE_NOW, SHARE_OTHER, SHARE_CALLED = 0.75, 0.25, 0.03, 0.3
SHARE_NAMES, SHARE_NAMES_ONCE_BEGUN = 0.05, 0.4
# Above the usual chance all words are equal, or the commonest request would be put in every mouth.
WEIGHT, USUAL_CHANCE, LEAST_CHANCE = 0.7, 0.03, 2e-5


class Prior:
    def __init__(
        self, spelling: Spelling, answerer: Answerer[Any, Any], phrases: Sequence[str], wake_word: str
    ) -> None:
        self._spelling = spelling
        language = answerer.sentences(), answerer.names(), tuple(phrases)
        self._sentences, self._names, self._now = (_ngrams(spelling, texts) for texts in language)
        self._any_name = spelling.tokens([ANY_NAME])[0][0]
        self._calls = {tuple(_words(spelling, tokens)) for tokens in spelling.tokens([wake_word, wake_word.lower()])}

    def favour(self, words: Tokens, candidates: Ids) -> Chances:
        """What to add to the log probability of each candidate, after these words of a transcript."""
        said, asked = tuple(_words(self._spelling, words)), _classes(self._spelling)[candidates]
        request = next((said[len(call) :] for call in self._calls if said[: len(call)] == call), said)
        chances = self._in_a_request(request, asked)
        for call in self._calls:
            if len(said) < len(call) and call[: len(said)] == said:
                chances[asked == call[len(said)]] += 1 if said else SHARE_CALLED
        favours = WEIGHT * np.log(chances.clip(LEAST_CHANCE, USUAL_CHANCE) / USUAL_CHANCE)
        return np.where(self._spelling.is_mark[candidates], 0, favours)

    def _in_a_request(self, request: Tokens, words: Ids) -> Chances:
        start, asked = (self._spelling.end,), np.append(words, self._any_name)
        anywhere = _anywhere(self._spelling)[asked]
        usual = self._sentences.chances(self._with_names_hidden(request), asked, anywhere)
        now, names = (each.chances((*start, *request)[-CONTEXT:], asked, anywhere) for each in (self._now, self._names))
        new_name = sum(each.chances(start, asked, anywhere) for each in (self._now, self._names)) / 2
        in_name = bool(request) and request[-1] not in self._sentences.words
        chances = SHARE_USUAL * usual + SHARE_NOW * now + SHARE_OTHER * anywhere
        chances += (SHARE_NAMES_ONCE_BEGUN if in_name else SHARE_NAMES) * names
        chances += usual[-1] * (new_name + names) / 2  # where the sentences have a name
        return chances[:-1]

    def _with_names_hidden(self, request: Tokens) -> Tokens:
        hidden = [self._spelling.end]
        for word in request:
            if word in self._sentences.words:
                hidden.append(word)
            elif hidden[-1] != self._any_name:
                hidden.append(self._any_name)
        return tuple(hidden[-CONTEXT:])


@lru_cache(maxsize=8)
def _ngrams(spelling: Spelling, texts: tuple[str, ...]) -> Ngrams:
    spellings = dict.fromkeys(text.lower() for text in texts if not text.islower())  # "Gumbo" splits unlike "gumbo"
    return Ngrams((_words(spelling, tokens) for tokens in spelling.tokens([*texts, *spellings])), spelling.end)


def _words(spelling: Spelling, tokens: Sequence[int]) -> list[int]:
    ids = np.array(tokens, int)
    return list(_classes(spelling)[ids[~spelling.is_mark[ids]]].tolist())


@lru_cache(maxsize=1)
def _classes(spelling: Spelling) -> Ids:
    return np.where(spelling.is_number, spelling.is_number.argmax(), spelling.word)


@lru_cache(maxsize=1)
def _anywhere(spelling: Spelling) -> Chances:
    """Tokens are numbered roughly from the commonest, so Zipf's law gives their chances."""
    chances = 1 / (np.arange(spelling.end + 1) + 200)
    return np.asarray(chances / chances.sum())
