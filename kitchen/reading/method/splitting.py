"""Cuts long sentences and joins short ones, until each step can be held in the head."""

import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import ceil

from kitchen.reading import lexicon
from kitchen.reading.method.clauses import CLEAN, FAIR, POOR, clause_cuts, cut_list
from kitchen.reading.method.edits import Piece
from kitchen.reading.method.words import Sentence, is_adverb

# In spoken words. A sentence longer than this is cut, if it has a place that good.
_CUT_ABOVE = {CLEAN: 26, FAIR: 30, POOR: 33}
_LONGEST = 34
_LIST_PART = 29
_LONGEST_JOINED = 22
_SCRAP = 5
_TEMPERATURE_WORDS = 5
_ENDS_A_LIST = lexicon.SUBORDINATORS | {"in", "into", "to", "on", "for", "over"}
_SIGN_OFF = re.compile(r"(?:\w+ (?:and|&) )?(?:enjoy|bon app[eé]tit)\b|voil[aà]|that['’]s it|done\W*$", re.IGNORECASE)
_NEW_TASK = re.compile(r"meanwhile|while|in the meantime|for the|to make|to serve", re.IGNORECASE)

Spans = Mapping[tuple[int, int], int]


class _Measured:
    """A sentence, with a guess at how many words each part of it takes to say."""

    def __init__(self, sentence: Sentence, ingredients: Spans) -> None:
        self.sentence, self.ingredients = sentence, sorted(ingredients)
        costs = [
            min(len(word.text), 2) + (len(word.text) > 2) * 2 if word.text.isdigit() else int(word.text[0].isalnum())
            for word in sentence.words
        ]
        fixed = {(found.start, found.end): _TEMPERATURE_WORDS for found in sentence.temperatures}
        fixed |= {(found.start, found.end): 5 for found in sentence.quantities if found.alternative}
        for (start, end), words in (*fixed.items(), *ingredients.items()):
            first, after = sentence.index_at(start), sentence.index_at(end)
            if words and after > first:
                costs[first:after] = [words, *[0] * (after - first - 1)]
        self._totals = [0, *accumulate(costs)]

    def length(self, start: int, end: int) -> int:
        return self._totals[self.sentence.index_at(end)] - self._totals[self.sentence.index_at(start)]

    def pieces(self) -> list[Piece]:
        whole = Piece(self.sentence, 0, len(self.sentence.text))
        if self._totals[-1] <= _CUT_ABOVE[CLEAN] and len(self.sentence.durations) < 2:
            return [whole]
        self._cuts = clause_cuts(self.sentence)
        return self._cut(whole)

    def _cut(self, piece: Piece) -> list[Piece]:
        halves = self._at_a_clause(piece)
        return [part for half in halves for part in self._cut(half)] if halves else self._in_a_list(piece)

    def _at_a_clause(self, piece: Piece) -> tuple[Piece, Piece] | None:
        length, choices = self.length(piece.start, piece.end), []
        for offset, flaw in self._cuts:
            if piece.start < offset < piece.end:
                first, second = Piece(piece.sentence, piece.start, offset), Piece(piece.sentence, offset, piece.end)
                shorter = min(self.length(piece.start, offset), self.length(offset, piece.end))
                parts_two_waits = flaw < POOR and _is_timed(first) and _is_timed(second)
                if shorter >= _SCRAP and (length > _CUT_ABOVE[flaw] or parts_two_waits):
                    choices.append((flaw * 6 - shorter - parts_two_waits * 6, offset, first, second))
        return min(choices)[2:] if choices else None

    def _in_a_list(self, piece: Piece) -> list[Piece]:
        length, sentence = self.length(piece.start, piece.end), self.sentence
        if length <= _LONGEST:
            return [piece]
        runs: list[list[tuple[int, int]]] = []
        for start, end in (span for span in self.ingredients if piece.holds(span[0])):
            between = range(sentence.index_at(runs[-1][-1][1]), sentence.index_at(start)) if runs else range(0)
            if not runs or any(at in sentence.verbs or sentence.words[at].text in _ENDS_A_LIST for at in between):
                runs.append([])
            runs[-1].append((start, end))
        items = max(runs, key=len, default=[])
        places = [
            at
            for at, (start, _) in enumerate(items[2:-1], 2)
            if sentence.text[items[at - 1][1] : start] in (", ", ", and ", " and ", ",")
            and sentence.word(sentence.index_at(start)).stem not in lexicon.PARTS  # "lemon zest and juice"
        ]
        parts, cuts = ceil(length / _LIST_PART), list[int]()
        to_its_end = self.length(piece.start, items[-1][1]) if items else 0
        for part in range(1, parts):
            misses = {at: abs(self.length(piece.start, items[at][0]) * parts - to_its_end * part) for at in places}
            if places:
                cuts.append(min(places, key=misses.__getitem__))
                places = [at for at in places if at > cuts[-1] + 1]
        return cut_list(piece, items, cuts) if cuts else [piece]


def split_into_steps(sentences: Sequence[Sentence], ingredients: Mapping[Sentence, Spans]) -> list[list[Piece]]:
    """`ingredients` gives the span of each mention, and its length in words once its amount is said (or zero)."""
    steps: list[list[Piece]] = []
    so_far = 0
    for sentence in sentences:
        measured = _Measured(sentence, ingredients.get(sentence, {}))
        for piece in measured.pieces():
            length = measured.length(piece.start, piece.end)
            if steps and not piece.start and so_far + length <= _room(steps[-1], so_far, piece, length):
                steps[-1].append(piece)
                so_far += length
            else:
                steps.append([piece])
                so_far = length
    return steps


def _room(step: list[Piece], so_far: int, piece: Piece, length: int) -> int:
    """How long a step may grow by taking this sentence in."""
    last = step[-1]
    if last.sentence.paragraph.section != piece.sentence.paragraph.section:
        return 0
    if _SIGN_OFF.match(piece.text) or last.text.endswith(":"):
        return _LONGEST
    if last.sentence.paragraph is not piece.sentence.paragraph:
        is_list_item = not piece.sentence.verbs and length <= 2 * _SCRAP and piece.text[-1] not in ".!?"
        return _LONGEST_JOINED * (is_list_item and (piece.text[0].isnumeric() or not last.sentence.verbs))
    is_waiting = any(map(_is_timed, step))
    if is_waiting and _is_timed(piece):
        return 0
    if _NEW_TASK.match(piece.text):
        return 0
    if not is_an_order(piece.sentence) or length < _SCRAP or (so_far < _SCRAP and not is_waiting):
        return _CUT_ABOVE[FAIR]
    return 0 if is_waiting else _LONGEST_JOINED


def is_an_order(sentence: Sentence) -> bool:
    """As against a remark on the step before it, such as "It should be smooth"."""
    opening = next((word.text for word in sentence.words if not is_adverb(word.text)), "")
    return opening not in lexicon.DETERMINERS | {
        "you",
        "they",
        "i",
        "(",
        "if",
        "don't",
        "don’t",
        "be",
        "do",
        "will",
        "can",
        "there",
    }


def _is_timed(piece: Piece) -> bool:
    return any(piece.holds(found.start) for found in piece.sentence.durations)
