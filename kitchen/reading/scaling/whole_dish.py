"""A figure grows only on evidence that it is for the whole dish, since "each" is so often left unsaid."""

import re
from collections.abc import Sequence
from fractions import Fraction

from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity, Quantity
from kitchen.measures.units import kind_of
from kitchen.measures.words import singular
from kitchen.reading import lexicon
from kitchen.reading.ingredients.doubts import is_staple
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling.figures import nouns_from

MOST_FOR_ONE_PIECE = 150  # grams or millilitres
_LEAST_PIECES = 3
_ADDS_UP = (Fraction(97, 100), Fraction(103, 100))
_SETTING_DOWN = {"put", "place", "drop", "throw", "scatter", "sprinkle", "drizzle", "spoon", "ladle", "cover", "top"}
_ON_THE_WHOLE = (lexicon.ADDING | lexicon.COOKING | lexicon.PREPARING | lexicon.REMOVING | lexicon.WAITING) - {
    *_SETTING_DOWN,
    "measure",
    "weigh",
    "test",
    "taste",
    "reheat",
} | {"bring", "break", "season", "oil", "grease", "process", "puree", "deglaze", "dress"}
_ONE_BY_ONE = _SETTING_DOWN | {"get", "take", "grab", "press", "lay", "spread", "tuck", "use", "line", "arrange"}
_MIXED_IN = {"pan", "pot", "saucepan", "skillet", "wok", "bowl", "jug", "blender", "processor", "mixer", "casserole"}
_FINISHING = {"finish", "drizzle", "sprinkle", "scatter", "dust", "garnish"}
_SIGNS_OF_PIECES = (lexicon.SHAPES | lexicon.WRAPPERS | lexicon.HOLDERS) - {"bowl", "cake", "loaf"} | {
    *("each", "repeat", "batter", "divide", "half", "square"),
}
_FOR_ALL_OF_IT = {"water", "salt", "stock", "broth"}  # nobody measures these out for one piece
_IN_ALL = re.compile(
    r"\b(?:makes?|need|have|(?:you|will|ll|should|to) get|yields?|up to|made of|reduced to"
    r"|last|other|remaining|reserved)"
    r"(?: about| around| roughly)? $",
    re.IGNORECASE,
)


def is_for_the_whole(sentence: Sentence, found: FoundQuantity, method: Sequence[Sentence]) -> bool:
    """By what is done with it, by where it goes, by being too much for one piece, or as there are no pieces."""
    at = sentence.index_at(found.start)
    verb, noun = sentence.verb_at(at), nouns_from(sentence, sentence.index_at(found.end))
    if not sentence.verbs and not found.start:
        return True  # a line of a list, set within the method
    if verb in _ON_THE_WHOLE or _FOR_ALL_OF_IT.intersection(noun) or _IN_ALL.search(sentence.text, 0, found.start):
        return True
    if kind_of(found.quantity.unit) not in ("weight", "volume") and (
        verb not in _ONE_BY_ONE or found.quantity.amount > _LEAST_PIECES
    ):
        return True
    is_gathered = verb in _SETTING_DOWN and any(
        sentence.words[index].stem in _MIXED_IN for index in range(sentence.clause_at(at).stop)
    )
    measure = measure_of(found.quantity)
    if is_gathered or (measure is not None and measure > MOST_FOR_ONE_PIECE):
        return True
    around = (word for word in sentence.words[: sentence.clause_at(at).stop] if word.stem not in noun)
    is_on_several = any(  # "top the peppers with", "over the tops"
        word.text != singular(word.text) and not found.start <= word.start < found.end for word in around
    )
    is_one_dish = all(_SIGNS_OF_PIECES.isdisjoint(each.vocabulary) for each in method)
    return measure is not None and verb in _FINISHING and is_one_dish and not is_on_several


def measure_of(quantity: Quantity) -> Fraction | None:
    """In grams or millilitres."""
    measure = convert(quantity, "gram") or convert(quantity, "millilitre", "us")
    return measure.amount if measure else None


def is_accounted_for(own: Sequence[Mention], item: Ingredient) -> bool:
    """Whether the method's amounts use up what is listed, which they would not if one were for each piece."""
    shares = [share_of(mention, item) for mention in own if mention.share is Share.STATED]
    return len(shares) > 1 and _ADDS_UP[0] <= sum(shares) <= _ADDS_UP[1]


def is_a_large_share(mention: Mention, item: Ingredient) -> bool:
    return mention.leaves_a_rest or share_of(mention, item) * _LEAST_PIECES > 1


def goes_round_evenly(mention: Mention, item: Ingredient, items: Sequence[Ingredient]) -> bool:
    """The method's only 1 tbsp of a listed 6 is for one of the 6 listed buns."""
    share = share_of(mention, item)
    counts = (other.quantity for other in items if other is not item and other.quantity)
    pieces = {count.amount for count in counts if not count.unit and count.amount >= _LEAST_PIECES}
    is_measured = item.quantity and kind_of(item.quantity.unit) in ("weight", "volume")
    return bool(mention.is_the_only_use and is_measured and not is_staple(item) and share and 1 / share in pieces)


def share_of(mention: Mention, item: Ingredient) -> Fraction:
    """The part of the listed amount that a mention states, or 0 if the two can't be compared."""
    if not (mention.stated and item.quantity and item.quantity.amount):
        return Fraction(0)
    stated, listed = mention.stated.quantity, item.quantity
    if kind_of(stated.unit) == kind_of(listed.unit) == "count":  # "6 slices of bread" from "12 bread"
        return stated.amount / listed.amount
    used = convert(stated, listed.unit) or convert(stated, listed.unit, "uk")
    return (used.amount / listed.amount).limit_denominator(1000) if used else Fraction(0)
