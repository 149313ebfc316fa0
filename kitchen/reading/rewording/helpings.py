"""Shares for one helping. With twice the bowls, "half the sauce" in each would run out."""

import re
from collections.abc import Iterator
from fractions import Fraction

from kitchen.measures.numbers import say_ordinal
from kitchen.measures.wording import with_article
from kitchen.reading import lexicon
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import is_for_each, nouns_from
from kitchen.reading.study import Study

_OF_THE = re.compile(r"(?: of)?(?= the )| of(?= \w)")
_SERVING_OUT = (
    lexicon.TOPPING | lexicon.ADDING | {"place", "spoon", "fill", "stuff", "ladle", "arrange", "pile", "layer"}
)
_WHAT_IS_LEFT = re.compile(r"\b(?:remaining|rest of the|other half of the) (\w+(?: \w+)?)")


def for_helpings(sentence: Sentence, study: Study, scale: Fraction) -> Iterator[Edit]:
    for found in sentence.quantities:
        share, at = found.quantity.amount, sentence.index_at(found.start)
        of_the = _OF_THE.match(sentence.text, found.end)
        if found.quantity.unit or not of_the or share.numerator != 1 or share == 1:
            continue
        is_object = at - 1 in sentence.verbs or sentence.word(at - 1).text in ("with", "about", "and", ",")
        if not is_object or sentence.verb_at(at) not in _SERVING_OUT:
            continue
        start = sentence.word(at - 1).start if sentence.word(at - 1).text == "about" else found.start
        if is_for_each(sentence, found.start, found.end):
            if share.denominator > 2 or not _leaves_a_rest(sentence, of_the.end(), study):
                yield Edit(start, of_the.end(), "an equal share of")
        elif _is_one_helping(sentence, share.denominator, study) and share <= scale:
            yield Edit(found.start, of_the.end(), f"{_say_share(share / scale)} of")


def _leaves_a_rest(sentence: Sentence, offset: int, study: Study) -> bool:
    """Half the cheese on each pizza may be the first of two layers."""
    name = [stem for stem in nouns_from(sentence, sentence.index_at(offset)) if stem != "the"]
    later = (rest[1] for other in study.sentences[sentence.number :] for rest in _WHAT_IS_LEFT.finditer(other.text))
    return any(stem in rest for rest in later for stem in name)


def _is_one_helping(sentence: Sentence, helpings: int, study: Study) -> bool:
    if sentence.is_for_one_piece:
        return helpings in study.made or helpings in study.listed_counts
    following = study.sentences[sentence.number : sentence.number + 5]
    return helpings in study.made and any("repeat" in other.vocabulary for other in following)


def _say_share(share: Fraction) -> str:
    parts = round(1 / share)
    return {1: "all", 2: "half", 4: "a quarter"}.get(parts) or with_article(say_ordinal(parts))
