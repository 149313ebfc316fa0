"""Where a long sentence can be cut so that both parts still make sense."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kitchen.reading import lexicon
from kitchen.reading.method.edits import Edit, Piece
from kitchen.reading.method.words import Sentence, is_adverb

CLEAN, FAIR, POOR = 0, 1, 2
_LEAST_WORDS = 3
_NEW_THOUGHT = re.compile(
    r"(?:(?<=;)|(?<=\s[–—-])|(?<=\w\w:)) (?=[a-z])"
    r"|(?<=,) (?=then\b(?! (?:the|half|a|an|some|\d)\b))"
    r"|(?<=,) (?=(?:but|otherwise|this|it|you|they|and (?:then|when|once|if))\b)",
    re.IGNORECASE,
)
_SETS_THE_SCENE = re.compile(r"(?:,|\band|\bthen) (?:once|when|if|after|while|using|with|in)\b[^,]*, $", re.IGNORECASE)
_CONDITION = re.compile(r"(?:[;–—-]|\bbut) (?:if|since|because|as) [^,;]*, $", re.IGNORECASE)
_DESTINATION = re.compile(
    r"(?: together)?,? (?:in|into|to|on|onto) (?:an?|the|your) "
    r"(?:(?:wide|large|small|medium|big|deep|heavy|shallow|clean|dry), )?"
    r"(?:(?!(?:and|until|for|then|to)\b)[\w'’-]+ ?){1,7}(?<! )"
)


class Cut(NamedTuple):
    offset: int
    flaw: int


def clause_cuts(sentence: Sentence) -> list[Cut]:
    cuts = {thought.end(): FAIR for thought in _NEW_THOUGHT.finditer(sentence.text)}
    cuts |= dict(_before_orders(sentence))
    opening = sentence.word(0).text
    is_lead_in = opening in lexicon.SUBORDINATORS | lexicon.PREPOSITIONS | {"working", "using", "starting", "keeping"}
    main = _main_clause(sentence) if is_lead_in else 0
    return [
        Cut(offset, POOR if opening == "if" else flaw)
        for offset, flaw in sorted(cuts.items())
        if offset > main
        and not _CONDITION.search(sentence.text, 0, offset)
        and sentence.text.count("(", 0, offset) <= sentence.text.count(")", 0, offset)
    ]


def _main_clause(sentence: Sentence) -> int:
    """Where the first order stands in "Once it boils, add the rice"."""
    comma = max(0, sentence.text.find(","))
    orders = (sentence.words[index] for index, verb in sentence.verbs.items() if sentence.words[index].text == verb)
    return next((word.start for word in orders if word.start > comma), 0)


def _before_orders(sentence: Sentence) -> Iterator[tuple[int, int]]:
    previous = 0
    for index, verb in sentence.verbs.items():
        first = index
        while (word := sentence.word(first - 1).text) in lexicon.OPENERS or is_adverb(word):
            first -= 1
        lead = {word.text for word in sentence.words[first:index]}
        mark, following = sentence.word(first - 1).text, sentence.word(index + 1).text
        is_order = sentence.words[index].text == verb and first - previous >= _LEAST_WORDS
        is_sure = following in lexicon.DETERMINERS | lexicon.PREPOSITIONS | {"until"}
        in_until = any(
            word.text in lexicon.SUBORDINATORS | {"to"} for word in sentence.words[max(previous, first - 6) : first]
        )
        if verb == "cut" and following in ("into", "in") and mark == "," and not lead:
            continue  # "the ginger, cut into strips, and the garlic"
        if is_order and ("then" in lead or mark == ";"):
            yield sentence.words[first].start, CLEAN
        elif is_order and mark == "," and not _SETS_THE_SCENE.search(sentence.text, 0, sentence.words[first].start):
            yield sentence.words[first].start, FAIR
        elif is_order and "and" in lead and (is_sure or not in_until):
            yield sentence.words[first].start, POOR
        previous = index


def cut_list(piece: Piece, items: Sequence[tuple[int, int]], at: int) -> tuple[Piece, Piece]:
    """Makes "Whisk A and B in a bowl. Add C and D, and whisk until smooth." of one list. `items` are its spans."""
    sentence, offset, end = piece.sentence, items[at][0], items[-1][1]
    verb = sentence.verb_at(sentence.index_at(offset))
    first = [edit for edit in piece.edits if edit.start < offset]
    if sentence.text[items[at - 2][1] : items[at - 1][0]] == ", ":
        first.append(Edit(items[at - 2][1], items[at - 1][0], " and "))
    second = [edit for edit in piece.edits if edit.start > offset]
    is_added = verb not in lexicon.PREPARING - lexicon.ADDING
    second.append(Edit(offset, offset, "Add " if is_added else f"Also {verb} "))
    if is_added and not any(edit.start == end for edit in second):
        place = _DESTINATION.match(sentence.text, end, piece.end)
        tail = sentence.word(sentence.index_at(place.end() if place else end)).text
        again = (
            f", and {verb}"
            if tail in lexicon.PREPOSITIONS | {"until"} and verb not in ("add", "put", "place", "")
            else ""
        )
        second.append(Edit(end, place.end() if place else end, again))
        if place := place or (_DESTINATION.search(sentence.text, end, piece.end) if verb in ("put", "place") else None):
            first.append(Edit(items[at - 1][1], items[at - 1][1], place[0]))
    return Piece(sentence, piece.start, offset, tuple(first)), Piece(sentence, offset, piece.end, tuple(second))
