"""Where a long sentence can be cut so that both parts still make sense."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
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
_SETS_THE_SCENE = re.compile(
    r"(?:[,:;]|\band|\bthen) (?:once|when|if|after|while|using|with|in|into|on|to)\b[^,]*, $", re.IGNORECASE
)
_CONDITION = re.compile(r"(?:[;–—-]|\bbut) (?:if|since|because|as) [^,;]*, $", re.IGNORECASE)
_DESTINATION = re.compile(
    r"(?: together)?,? (?:(?:in|into|to|on|onto) (?:an?|the|your) |(?:in|into) (?!batches|order|turn))"
    r"(?:(?:wide|large|small|medium|big|deep|heavy|shallow|clean|dry), )?"
    r"(?:(?!(?:and|until|for|then|to|in)\b)[\w'’-]+\b ?){1,9}(?<! )(?= ?(?:[^\w' -]|(?:and|until|for|then|to|in)\b|$))"
)
_FILLING = {"put", "place", "measure", "weigh"}
_MIXING = {"mix", "whisk", "beat", "blend", "blitz", "whizz", "pulse", "sift", "sieve", "toss", "cream", "mash"}
_NOTHING_MORE = re.compile(r"(?: together)?\W*(?:(?:and )?set aside\W*)?")
_QUALIFIER = re.compile(rf" (?:until|{'|'.join(sorted(lexicon.PREPOSITIONS - {'in', 'into'}))})\b")


class Cut(NamedTuple):
    offset: int
    flaw: int


def clause_cuts(sentence: Sentence) -> list[Cut]:
    cuts = {thought.end(): FAIR for thought in _NEW_THOUGHT.finditer(sentence.text)}
    cuts |= dict(_before_orders(sentence))
    opening = sentence.word(0).text
    is_lead_in = opening in lexicon.SUBORDINATORS | lexicon.PREPOSITIONS | {"working", "using", "starting", "keeping"}
    is_lead_in = is_lead_in or (opening == "the" and sentence.word(2).text == "before")  # "The day before"
    main = _main_clause(sentence) if is_lead_in else 0
    return [
        Cut(offset, POOR if opening == "if" else flaw)
        for offset, flaw in sorted(cuts.items())
        if offset > main
        and (sentence.text[offset - 2] != ":" or max(sentence.verbs, default=0) >= sentence.index_at(offset))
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
        elif is_order and "and" in lead and (is_sure or not in_until) and sentence.verb_at(previous) != "use":
            yield sentence.words[first].start, POOR
        previous = index


def _end_of_list(piece: Piece, offset: int) -> int:
    """A list may go on past its last listed ingredient: "and plenty of black pepper"."""
    sentence = piece.sentence
    for index in range(sentence.index_at(offset), sentence.index_at(piece.end)):
        word = sentence.words[index]
        if index in sentence.verbs or word.text in lexicon.FOLLOWERS - {"and", "or", "little"} | {*"(;:.!–—"}:
            break
        offset = offset if word.text in (",", *lexicon.OPENERS) or is_adverb(word.text) else word.end
    return offset


def cut_list(piece: Piece, items: Sequence[tuple[int, int]], cuts: Sequence[int]) -> list[Piece]:
    """Makes "Whisk A and B in a bowl. Add C and D, and whisk until smooth." of one list.

    `items` are its spans, and `cuts` the places of those that open a new piece.
    """
    sentence, end = piece.sentence, _end_of_list(piece, items[-1][1])
    verb = sentence.verb_at(sentence.index_at(items[cuts[0]][0]))
    is_added = verb not in lexicon.PREPARING - lexicon.ADDING - _FILLING
    edits = [Edit(items[at][0], items[at][0], "Add " if is_added else f"Also {verb} ") for at in cuts]
    gaps = ((items[at - 2][1], items[at - 1][0]) for at in cuts)
    edits += [Edit(*gap, " and ") for gap in gaps if sentence.text[slice(*gap)] == ", "]
    if is_added:
        place = _DESTINATION.match(sentence.text, end, piece.end)
        tail = sentence.text[place.end() if place else end : piece.end]
        is_still_to_do = verb in _MIXING and _NOTHING_MORE.fullmatch(tail)
        is_qualified = _QUALIFIER.match(tail) and verb not in _FILLING | {"add", ""}
        edits.append(Edit(end, place.end() if place else end, f", and {verb}" * bool(is_still_to_do or is_qualified)))
        if place := place or (_DESTINATION.search(sentence.text, end, piece.end) if verb in _FILLING else None):
            edits.append(Edit(items[cuts[0] - 1][1], items[cuts[0] - 1][1], place[0]))
    offsets = [piece.start, *(items[at][0] for at in cuts), piece.end]
    return [
        Piece(sentence, start, stop, tuple(edit for edit in edits if start <= edit.start < stop + (stop == piece.end)))
        for start, stop in pairwise(offsets)
    ]
