"""Which of the figures in a method grow with the recipe. Tins, sizes and amounts for each piece do not."""

import re

from kitchen.foods.table import foods_in
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.method.words import Sentence

_FLAGS = re.VERBOSE | re.IGNORECASE
_EACH_BEFORE = re.compile(
    r"""(?<!between\ )(?<!after\ )\b(?:each|every)\b(?!\ (?:side|time|other|addition|\d|few))
        (?:(?!\bthen\b)[^.;]){0,70}$""",
    _FLAGS,
)
_EACH_AFTER = re.compile(
    r"""(?:(?!\b(?:then|until|and\ \w+\ (?:the|for|one|an?|\d+)|\w+ing)\b)[^.;,]){0,60}?
        \b(?: (?:on|onto|in|into|over|to|for|of|with|around|inside)\ (?:each|every)\b(?!\ (?:side|time|other|addition))
            | per\b(?!\ (?:side|pack|the|instruc)) | apiece | each(?=\ ?[.,;)]|$)
            | on(?:to)?\ (?:the\ \w+\ one\b|one\ (?!side|or\b|of\b|\w*\ ?(?:tray|sheet|pan))\w+) )
        | [^.;()]{0,80}\ per\ \w+\)""",
    _FLAGS,
)
_ONE_BY_ONE = re.compile(r"(?:working (?:with )?)?(?:one|1) (?:\w+ ){0,4}at a time\b", re.IGNORECASE)
_AT_A_TIME = re.compile(
    r"(?:(?!\b(?:one|1|a little|and)\b)[^.;,]){0,40}?\b(?:at a time|increments?|intervals?)\b", re.I
)
_FOR_OTHER_SERVINGS = re.compile(r"[^.;()]{0,25}\bfor \d+(?: servings| people)?\)", re.IGNORECASE)
_A_SIZE = re.compile(
    r"\b(?:into|weigh\w*|size of|holds?|capacity)(?: (?:about|roughly|around|of))? $"
    r"|\b(?:balls?|portions?|pieces?) (?:of |\()(?:about |roughly |around )?$",
    re.I,
)
_SPOONED_OUT = {"mixture", "batter", "filling", "dough", "mix", "stuffing"}  # a piece at a time, unless it is set aside
_TAKES_A_SHARE = {"reserve", "remove", "set", "save", "keep", "cut", "add", "stir"}
_SCOOPING = {"take", "scoop", "roll", "shape", "form", "grab", "use"}
_MOULDING = {"roll", "shape", "form", "flatten"}
_BEFORE_A_UTENSIL = {"in", "into", "to", "with", "use", "using", "of", "from"}
_HANDLING = lexicon.PREPARING | lexicon.COOKING | lexicon.ADDING | {"place", "lay", "arrange", "scatter"}
_HOMELY_MEASURES = ("ladle", "spoonful", "glass", "mug", "scoop", "shot")
_REPEAT = re.compile(r"\brepeat\b[\w ]{0,25}\b(?:with|for|until|to make)\b", re.IGNORECASE)
_TAKES_ONE = re.compile(
    r"""\b(?:lay|take|place|put|dip|soak|warm|heat|roll|flatten|unroll|hold|on|onto)\ (?:out\ |down\ )?(?:an?|one|1)
        \ (?:of\ the\ )?(?:[\w-]+\ ){0,2}(?<!baking\ )(?<!cookie\ )
        (?:tortilla|wrap|wrapper|leaf|leave|round|circle|disc|cr[eê]pe|pancake|slice|ball|portion|square|bun|cookie
          |biscuit|flatbread|pitt?a|(?:sheet|piece)(?=\ of\ (?:the\ )?(?:dough|pastry|filo|phyllo|nori|rice)))s?\b""",
    _FLAGS,
)
_A_SLICE = re.compile(r"\b(?:a|one) slice\b")
_LONGEST_ASSEMBLY = 8  # sentences
_TWO_FOODS = re.compile(r"\b(?:salt|pepper|sugar|cumin|paprika) (?:and|&) \w+,? \(?(?:about )?$")  # "..., 1 tsp each"
_OR_TWO = re.compile(r"or two\b")
_HYPHENATED = re.compile(r"\w-[a-z]+$", re.IGNORECASE)


def mark_work_on_one_piece(sentences: list[Sentence]) -> None:
    """From "Lay out a tortilla" to "Repeat", and in "Top with" after an "each", every amount is for one piece."""
    for sentence in sentences:
        if _REPEAT.search(sentence.text):
            before = sentences[max(0, sentence.number - _LONGEST_ASSEMBLY) : sentence.number]
            first = next((other.number for other in reversed(before) if _TAKES_ONE.search(other.text)), sentence.number)
            for other in sentences[first : sentence.number]:
                other.is_for_one_piece = True
        elif sentence.text.startswith("Top with"):
            previous = sentences[max(0, sentence.number - 1)]
            is_each = _EACH_BEFORE.search(previous.text.rstrip("."))
            sentence.is_for_one_piece = bool(is_each or _A_SLICE.search(sentence.text))


def is_per_piece(sentence: Sentence, start: int, end: int) -> bool:
    text = sentence.text
    return bool(
        sentence.is_for_one_piece
        or _EACH_BEFORE.search(text, max(0, start - 80), start)
        or _EACH_AFTER.match(text, end)
        or _ONE_BY_ONE.match(text)
    )


def is_a_rate(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a tablespoon at a time" or "30 g on each"."""
    text = sentence.text
    if text.startswith(" each", found.end) and _TWO_FOODS.search(text, 0, found.start):
        return sentence.is_for_one_piece
    is_bit_by_bit = _AT_A_TIME.match(text, found.end) or _FOR_OTHER_SERVINGS.match(text, found.end)
    return bool(is_bit_by_bit) or is_per_piece(sentence, found.start, found.end)


def is_an_amount_of_food(sentence: Sentence, found: FoundQuantity) -> bool:
    """For a figure that stands before no listed ingredient, such as the water that a list leaves out."""
    kind = kind_of(found.quantity.unit)
    if (
        kind == "length"
        or is_a_rate(sentence, found)
        or (not found.quantity.unit and _OR_TWO.match(sentence.text, found.start - 3))
    ):
        return False
    after = sentence.index_at(found.end)
    noun, verb = nouns_from(sentence, after), sentence.verb_at(after)
    is_ladled = found.quantity.unit in _HOMELY_MEASURES and verb in lexicon.ADDING and not is_article(sentence, found)
    if kind not in ("weight", "volume") and not is_ladled:
        return _counts_a_food(sentence, found, noun, verb)
    if is_a_size(sentence, found):
        return False
    if verb in ("enjoy", "serve") and sentence.text[found.start :].startswith("a "):
        return False
    if verb in _TAKES_A_SHARE:
        return True
    is_one_helping = verb in _SCOOPING and any(later in _MOULDING for later in sentence.verbs.values())
    return _SPOONED_OUT.isdisjoint(noun) and not is_one_helping


def is_article(sentence: Sentence, found: FoundQuantity) -> bool:
    return found.quantity.amount <= 1 and sentence.text[found.start :].lower().startswith(("a ", "an "))


def is_a_size(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "a 2 litre dish", "a large pot (6 quarts)", "50 g balls" or "mix in a cup"."""
    after = sentence.index_at(found.end)
    noun = nouns_from(sentence, after)
    before = sentence.word(sentence.index_at(found.start) - 1).text
    if is_article(sentence, found) and not noun and before in _BEFORE_A_UTENSIL:
        return True
    if before in ("a", "an", "your") and noun and _HYPHENATED.search(sentence.text, found.start, found.end):
        return found.quantity.amount > 1
    if not noun and sentence.text[: found.start].endswith(("(", "(about ", "(at least ")):
        vessel = nouns_from(sentence, after + 1)  # "two small (150 ml) ramekins"
        return not lexicon.COOKWARE.isdisjoint([*vessel, *(w.stem for w in sentence.words[max(0, after - 14) : after])])
    is_attribute = sentence.word(after).text != "of" and not (lexicon.COOKWARE | lexicon.SHAPES).isdisjoint(noun)
    return is_attribute or bool(_A_SIZE.search(sentence.text, 0, found.start))


def _counts_a_food(sentence: Sentence, found: FoundQuantity, noun: list[str], verb: str) -> bool:
    before, after = sentence.text[: found.start], sentence.text[found.end : found.end + 40]
    if (not found.quantity.unit and found.quantity.amount < 1) or found.quantity.unit in (*lexicon.COOKWARE, "part"):
        return False
    is_some_of_them = (
        after.startswith(" of them")
        or before.endswith("the other ")
        or (before.endswith("(about ") and after[:1] == ")")
    )
    if is_some_of_them and not found.quantity.unit and verb in lexicon.PREPARING and found.quantity.amount > 1:
        return True
    food = next(iter(foods_in(after)), None)
    between = after[: food.start].lower().split() if food else []
    is_named = food and lexicon.DESCRIBING.issuperset(
        between[1:] if between[:1] == ["of"] and found.quantity.unit else between
    )
    is_loose = kind_of(found.quantity.unit) != "container" and is_article(sentence, found)
    is_raw = (lexicon.MADE | lexicon.SHAPES | lexicon.COOKWARE).isdisjoint(noun)
    is_used_up = verb in lexicon.ADDING - {"put", "drop"} | {"break", "crack"} or (
        found.quantity.amount > 1 and (verb in _HANDLING or len(before.split()) == 1) and not before.endswith("into ")
    )
    return bool(is_named and is_raw and not is_loose and is_used_up)


def nouns_from(sentence: Sentence, index: int) -> list[str]:
    """The words of the noun phrase that starts here."""
    stems = []
    for word in sentence.words[index : index + 6]:
        if word.text in lexicon.FOLLOWERS or not (word.text[0].isalpha() or word.text == "-"):
            break
        stems.append(word.stem)
    return stems
