"""Finds the sentences that tell how to make one tortilla, pancake or bowl of many. Their amounts do not grow."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.units import kind_of
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import EACH_BEFORE
from kitchen.reading.scaling.whole_dish import share_of

_FLAGS = re.VERBOSE | re.IGNORECASE
AGAIN = re.compile(
    r"""\b(?: repeat\w* | do\ (?:the\ same|this\ (?:for|with)) | same\ (?:way|with) | make\ \w+\ more
            | (?:continue|carry\ on)\ (?:\w+\ )?(?:with|until)\ (?:all|the\ (?:rest|remaining|other))
            | (?:assemble|make|fill|roll|shape|stuff|wrap)\ (?:the\ )?(?:remaining|other|rest\ of\ the)\ \w+s )\b""",
    _FLAGS,
)
_LAYERS = re.compile(r"\brepeat\b(?! [\w ]{0,25}\b(?:with|for|until|to make)\b)", re.IGNORECASE)
_MORE_LAYERS = re.compile(r"\brepeat (?:\w+ )?layer", re.IGNORECASE)
_SERVED_OUT = re.compile(r"\b(?:divide|split|share)\b[^.;]{0,50}\b(?:between|among|amongst|into) $", re.IGNORECASE)
_TAKES_ONE = re.compile(
    r"""\b(?:lay|take|place|put|dip|soak|warm|heat|roll|flatten|unroll|hold|on|onto)\ (?:out\ |down\ )?(?:an?|one|1)
        \ (?:of\ the\ )?(?:[\w-]+\ ){0,2}(?<!baking\ )(?<!cookie\ )
        (?:tortilla|wrap|wrapper|leaf|leave|round|circle|disc|cr[eê]pe|pancake|slice|ball|portion|square|bun|cookie
          |biscuit|flatbread|pitt?a|(?:sheet|piece)(?=\ of\ (?:the\ )?(?:dough|pastry|filo|phyllo|nori|rice)))s?\b""",
    _FLAGS,
)
_A_SLICE = re.compile(r"\b(?:a|one) slice\b")
_LONGEST_ASSEMBLY = 8  # sentences
_UNTIL_IT_IS_GONE = re.compile(r"\b(?:repeat|continue|do the same)\b[^.;]{0,50}\bbatter\b", re.IGNORECASE)
_A_HELPING_OF_BATTER = re.compile(
    r"\b(?:cups?|tbsp|\w*spoon\w*|ladle\w*|ml)\.? (?:of )?(?:the )?(?:\w+ )?batter\b", re.I
)
_A_LITTLE_FAT = re.compile(
    r"\b(?:tsp|tbsp|teaspoons?|tablespoons?|knob)\.? (?:of )?(?:the )?(?:\w+ )?(?:oil|butter|ghee)\b"
)
_SEVERAL_HELPINGS = re.compile(r"\b(bowl|plate|glass|mug|jar|ramekin|skewer)e?s\b", re.IGNORECASE)
_FOR_ONE = re.compile(
    r"""^(?:to\ \w+,?\ )?
        (?: (?:for|to\ make|to\ assemble)\ (?:each|one|a\ single)\ (?!side|of\b|more\b|min|hour|hr|day|week)\w+
          | to\ (?:assemble|build|fill)\ (?:an?|each|one)\ \w+
          | to\ \w+\ (?:one|each|a\ single)\ (?:portion|serving|helping|plate|bowl)\b[^,:]{0,40}
          | to\ (?:use|prepare|drink)(?=:)
          | per\ \w+ )
        [,:]""",
    _FLAGS,
)
_STORING = re.compile(r"\b(?:store|keep)\b[^.;]{0,30}\b(?:jar|airtight)\b", re.IGNORECASE)
_TO_USE = re.compile(r"To (?:serve|use|prepare|cook|make(?: [\w ]{1,25})?)[,:]")
_ON_ONE = re.compile(
    r"""\b(?:in|into|on|onto|over|to|of)\ (?:an?|one)\ (?:\w+\ )?
        (?: (?:serving|soup|individual|noodle|ramen)\ (?:bowl|plate)
          | (?:glass|mug|cup|ramekin)(?=[,.]|\ (?:and|with|then))
          | tortilla | wrap | wrapper | flatbread | cr[eê]pe | pancake | bun | (?:pizza\ )?base )\b
      | \b(?:serve|assemble)\b[^.;]{0,60}\ (?:in|into|to|on)\ (?:an?|one)\ (?:\w+\ )?(?:bowl|plate)\b""",
    _FLAGS,
)
_EACH_PIECE = re.compile(r"(?<!between )(?<!after )\beach\b(?! (?:side|time|other|addition|of\b|\d))", re.IGNORECASE)
_LONGEST_HELPING = 14  # sentences from "For each bowl," to "repeat"
_AFTER_THE_OPENING = 3  # sentences


def mark_work_on_one_piece(sentences: list[Sentence], mentions: list[Mention], items: Sequence[Ingredient]) -> None:
    openings = {
        mention.sentence for mention in _sole_small_shares(mentions, items) if _ON_ONE.search(mention.sentence.text)
    }
    openings |= {mention.sentence for mention in mentions if _takes_one_of_many(mention, items)}
    for sentence in _one_helping_of_several(sentences, mentions, items):
        sentence.is_for_one_piece = True
    for sentence in sentences:
        before = sentences[max(0, sentence.number - _LONGEST_ASSEMBLY) : sentence.number]
        if sentence.text.startswith("Top with"):
            is_each = before and EACH_BEFORE.search(before[-1].text.rstrip("."))
            sentence.is_for_one_piece |= bool(is_each or _A_SLICE.search(sentence.text))
        sentence.is_for_one_piece |= _tops_one_helping(sentence)
        for other in _repeated_by(sentence, before):
            other.is_for_one_piece = True
        if AGAIN.search(sentence.text) and (first := _last_with(_FOR_ONE, sentences[: sentence.number])) is not None:
            for other in sentences[first : sentence.number] if sentence.number - first <= _LONGEST_HELPING else ():
                other.is_for_one_piece = True
        is_from_store = _TO_USE.match(sentence.text) and _last_with(_STORING, before) is not None
        if sentence in openings or _FOR_ONE.match(sentence.text) or is_from_store:
            for other in sentences[sentence.number : sentence.number + 1 + _AFTER_THE_OPENING]:
                if other.paragraph is not sentence.paragraph or (
                    other is not sentence and AGAIN.match(other.text.lower())
                ):
                    break
                other.is_for_one_piece = True
    _mark_what_may_follow(sentences)


def _mark_what_may_follow(sentences: list[Sentence]) -> None:
    """Nothing says when work on one piece has ended, so it may go on past "then", and into the next sentences."""
    for sentence in sentences:
        if each := _EACH_PIECE.search(sentence.text):
            sentence.pieces_from = min(sentence.pieces_from, each.end())
        if sentence.is_for_one_piece or _TAKES_ONE.search(sentence.text):
            for other in sentences[sentence.number + 1 : sentence.number + 1 + _AFTER_THE_OPENING]:
                if AGAIN.search(other.text) or AGAIN.search(sentence.text):
                    break
                other.pieces_from = 0


def _one_helping_of_several(
    sentences: list[Sentence], mentions: list[Mention], items: Sequence[Ingredient]
) -> list[Sentence]:
    """Where a method takes just a quarter of one thing after another, it is making one of four."""
    if any(_MORE_LAYERS.search(sentence.text) for sentence in sentences):
        return []
    places = defaultdict(list)
    for mention in _sole_small_shares(mentions, items):
        places[share_of(mention, items[mention.lines[0]])].append(mention.sentence.number)
    return [
        sentence
        for share, numbers in places.items()
        if share.numerator == 1 < len(numbers)
        and share.denominator > 2
        and numbers[-1] - numbers[0] < _LONGEST_ASSEMBLY
        for sentence in sentences[numbers[0] : numbers[-1] + 1]
    ]


def _repeated_by(sentence: Sentence, before: list[Sentence]) -> list[Sentence]:
    """From "Lay out a tortilla" to "Repeat", or from the oil for one pancake to "until the batter is used"."""
    if _UNTIL_IT_IS_GONE.search(sentence.text) and (first := _last_with(_A_HELPING_OF_BATTER, before)) is not None:
        return before[first - bool(first and _A_LITTLE_FAT.search(before[first - 1].text)) :]
    if not (repeat := AGAIN.search(sentence.text)) or _LAYERS.match(sentence.text, repeat.start()):
        return []
    earlier = _last_with(AGAIN, before)
    before = before if earlier is None else before[earlier + 1 :]
    helping = _SEVERAL_HELPINGS.search(sentence.text, repeat.start())
    first = _last_with(re.compile(rf"\b(?:an?|one) (?:\w+ )?{helping[1]}\b") if helping else _TAKES_ONE, before)
    return [] if first is None else before[first:]


def _takes_one_of_many(mention: Mention, items: Sequence[Ingredient]) -> bool:
    """As in "lay out a tortilla", of a listed eight."""
    listed = items[mention.lines[0]].quantity if mention.lines else None
    taken = mention.stated and _TAKES_ONE.search(mention.sentence.text)
    is_of_many = listed and listed.amount > 2 and kind_of(listed.unit) == "count"
    return bool(is_of_many and taken and taken.start() < mention.name_start < taken.end())


def _tops_one_helping(sentence: Sentence) -> bool:
    """As in "Divide between 4 bowls, then top with an egg and a quarter of the spinach"."""
    counts = [found for found in sentence.quantities if _SERVED_OUT.search(sentence.text, 0, found.start)]
    return any(
        found.start > count.end and found.quantity.amount * count.quantity.amount == 1 and not found.quantity.unit
        for count in counts
        for found in sentence.quantities
        if count.quantity.amount > 2
    )


def _last_with(words: re.Pattern[str], sentences: list[Sentence]) -> int | None:
    return max((index for index, sentence in enumerate(sentences) if words.search(sentence.text)), default=None)


def _sole_small_shares(mentions: list[Mention], items: Sequence[Ingredient]) -> list[Mention]:
    """If the method uses 50 g of a listed 200 g and never the rest, it means to be done several times."""
    uses = Counter(line for mention in mentions if mention.share is not Share.NAME_ONLY for line in mention.lines)
    return [
        mention
        for mention in mentions
        if mention.share is Share.STATED and mention.stated and mention.lines and uses[mention.lines[0]] == 1
        if 0 < share_of(mention, items[mention.lines[0]]) * 2 <= 1
    ]
