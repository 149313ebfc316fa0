"""The places in a sentence that are known to take an amount. Anywhere else, a name is read as written."""

import re

from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention
from kitchen.reading.method.words import Sentence, is_adverb

_PARTICLES = {"in", "into", "on", "out", "over", "through", "together", "up", "with", "apart"}
_BRINGS_IN = {"with", "followed"}
_LEADS_TO = {"in", "into", "over", "to", "onto", "through"}
_TAKES_FROM = {"from", "off"}
_LINKS = {",", "and", "then", ":"}
_GOVERNING = lexicon.PREPOSITIONS - {"about", "together"} | {"followed"}
_SUBJECTS = {"you", "i", "we", "they"}
_NO_ORDER = _SUBJECTS | {"not", "don't", "don’t", "never", "can", "could", "will", "would", "may", "might"}
_ANOTHER_CLAUSE = (lexicon.SUBORDINATORS | lexicon.COPULAS | _SUBJECTS | {"which", "where", "so"}) - {"can", "after"}
_A_RESULT = re.compile(r"\b(?:until|till|enough)\b[^,;]*$")  # "until it thickens to coat the meat"


def takes_an_amount(mention: Mention) -> bool:
    """Whether an order acts on it ("add the oil"), brings it in ("toss with the oil") or puts something to it."""
    sentence = mention.sentence
    verb = sentence.clause_at(mention.first).start
    if not _is_an_order(sentence, verb) or "(" in sentence.text[: mention.start].rpartition(")")[2]:
        return False
    between = _without_asides([word.text for word in sentence.words[verb + 1 : sentence.index_at(mention.start)]])
    if between[:1] and between[0] in _PARTICLES and between[1:2] != ["to"]:
        between = between[1:]
    if not between:
        return True
    if not _ANOTHER_CLAUSE.isdisjoint(re.split("['’]", word)[0] for word in between):
        return False
    governing = [word for word in between if word in _GOVERNING and word != "by"]
    if between[-1] in _LINKS:
        return True
    if not governing or between[-1] not in (governing[-1], "by") or sentence.word(verb).text != mention.verb:
        return False  # after "stirring well with" comes what is already in the pan
    if governing[-1] in _TAKES_FROM:
        return mention.verb in lexicon.PREPARING
    is_a_level = "up" in governing and "to" in governing  # "make it up to 300 ml with milk"
    return governing[-1] in _BRINGS_IN | _LEADS_TO and not is_a_level


def _is_an_order(sentence: Sentence, verb: int) -> bool:
    """Not "you can add", "do not add", or the "cut" of "peeled and cut"."""
    if verb not in sentence.verbs:
        return False
    before = [word.text for word in sentence.words[:verb] if not is_adverb(word.text)][-2:]
    if before[-1:] == ["to"] and _A_RESULT.search(sentence.text, 0, sentence.words[verb].start):
        return False
    is_a_participle = sentence.word(verb).text == "cut" and before[-1:] == ["and"] and before[0].endswith("ed")
    return (_NO_ORDER.isdisjoint(before[-1:]) or before == ["while", "you"]) and not is_a_participle


def _without_asides(words: list[str]) -> list[str]:
    kept, depth = [], 0
    for word in words:
        depth += word == "("
        kept += [] if depth or is_adverb(word) else [word]
        depth -= word == ")" and depth > 0
    return kept
