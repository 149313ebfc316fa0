"""Figures that could be for the whole dish or for one piece of it. They are read as written, and Sous says so."""

import re

from kitchen.foods.table import foods_in
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.measures.words import singular
from kitchen.reading import lexicon
from kitchen.reading.ingredients.doubts import is_staple
from kitchen.reading.ingredients.mentions import Mention
from kitchen.reading.method.words import Sentence, Word, stems_of
from kitchen.reading.scaling import figures
from kitchen.reading.scaling.one_piece import AGAIN
from kitchen.reading.scaling.whole_dish import MOST_FOR_ONE_PIECE, measure_of, share_of

_A_RULE = re.compile(
    r"""(?:\bratio | \bfor\ (?:every|each)\ [\d½¼¾]+\w* | \brule\ of\ thumb
        | ^(?:for\ \w+\ (?:people|persons?|servings?)|if\ [\w' ]{0,10}(?:doubl|halv|tripl)(?:e|ing)\ th(?:e|is)\ recipe)
        | ^as\ a\ (?:\w+\ )?(?:rule|guide) | \bserving\ (?:is|has|size))\b
      | \b(?:mine\ (?:is|was|holds)|in\ place\ of|can\ (?:hold|take)(?:\ up\ to)?)\ (?:about\ )?$
      | \b(?:one|an?|1)\ (?:serving|portion|helping)\ \((?:about\ )?$
      | \bif\ [^,;]{0,40}\b(?:is|are|weighs?)
        \ (?:over|under|about|around|closer\ to|\w+er\ than|(?:more|less)\ than)\ $""",
    re.VERBOSE | re.IGNORECASE,
)
_FOR_A_SIZE = re.compile(r"(?:^|[;,] )for (?:an? )?$", re.IGNORECASE)  # "For 400 g, allow 4 minutes"
_A_REMARK = re.compile(
    r"(?:I|We) (?:\w+ed|got|had|made|bought)\b|I (?:usually|often|always|tend|like|prefer)\b|(?:My|Mine) "
)
_NO_AMOUNT = r" (?:in (?:size|capacity)|holes? \w+ (?:tin|pan|tray)|flours|sugars|oils|milks|cheeses|vinegars|mixtures)"
_A_PROPERTY = re.compile(
    rf"(?:[\w ]{{0,25}} (?:weighs|equals|contains)| (?:of )?(?:protein|carb\w*|fib(?:re|er))|{_NO_AMOUNT})\b"
)
_IS_SAID_TO_BE = re.compile(r"\b(?:is|are|was|were|has|weighs?|contains|takes|fits?)(?: about| around| roughly)? $")
_INTO_SEVERAL = re.compile(r"[^,;.]{0,30}? (?:in|into) (?:the |your )?(?:\w+ ){0,2}?(\w+s)\b")
_ONTO = re.compile(r"[^,;.]{0,30}? (?:to|into|on|onto|over) (?:the|an?|your) ([a-z]+)(?=[,.]| and\b)")
_OF_SO_MANY_HOLES = re.compile(r"\w+ (?:[x×] )?\d+[ -](?:hole|cup)\b")  # "two 12-hole tins"
_CUT_INTO = re.compile(r"\b(?:into|in)(?: about)? $")
_KEEPING_BACK = re.compile(r"\b(?:reserv\w+|sav(?:e|ing)|remov\w+|set(?:ting)? aside|keep(?:ing)? back) $", re.I)
_SETTING_OUT = lexicon.TOPPING - {"season"} | {"place", "put", "lay", "layer", "spoon", "cover", "fill", "arrange"}
_PORTIONING = _SETTING_OUT | {"press", "give", "stuff", "scoop", "drop", "pipe", "tuck"}
_SOLD_IN = ("can", "carton", "pack", "packet", "tub")
_CUT_OUT = {"triangle", "diamond", "rectangle", "finger"}
_MAY_BE_THE_WHOLE = {"bowl", "cake", "container", "loaf", "part", "piece", "plate", "roll", "round", "tart"}
_ONE_OF_MANY = (lexicon.SHAPES | lexicon.HOLDERS | lexicon.WRAPPERS | {"everyone", "saucer"}) - _MAY_BE_THE_WHOLE
_PIECES = lexicon.SHAPES - {"part"} | lexicon.HOLDERS | {"slice", "square", "bar", "wedge", "sheet"}
_BEFORE_A_REPEAT = 3  # sentences
_LEAST_PIECES = 4
_PIECES_BEYOND_DOUBT = 8
_LONGEST_NOUN_WORDS = 3


def is_a_fact(sentence: Sentence, found: FoundQuantity) -> bool:
    """As in "the ratio is 1 cup to 2", which holds however much is made."""
    is_a_timing = _FOR_A_SIZE.search(sentence.text, 0, found.start) and sentence.durations
    return bool(
        is_a_timing or _A_RULE.search(sentence.text, 0, found.start) or _A_PROPERTY.match(sentence.text, found.end)
    )


def is_a_remark(sentence: Sentence) -> bool:
    """The author's account of their own kitchen, as in "I got 14 from mine"."""
    return bool(_A_REMARK.match(sentence.text))


def may_stay(sentence: Sentence, found: FoundQuantity, method: list[Sentence]) -> bool:
    """For a figure that seems to grow."""
    if _IS_SAID_TO_BE.search(sentence.text, 0, found.start) or is_a_remark(sentence):
        return True
    verb, into = sentence.verb_at(sentence.index_at(found.start)), _INTO_SEVERAL.match(sentence.text, found.end)
    if into and stems_of(into[1])[0] in lexicon.HOLDERS and verb in _SETTING_OUT | {"pour", "ladle", "add"}:
        return True
    is_taken_up = verb in ("take", "grab") and not {"out", "off", "from"} & sentence.vocabulary
    if is_taken_up and found.quantity.unit in ("teaspoon", "tablespoon"):
        return True
    following = method[sentence.number : sentence.number + 1 + _BEFORE_A_REPEAT]
    is_repeated = any(AGAIN.search(each.text, found.end if each is sentence else 0) for each in following)
    is_for_frying = verb in ("put", "place") and {"pan", "pot", "skillet", "wok"} & sentence.vocabulary
    return is_repeated and verb in _SETTING_OUT and not is_for_frying and not shares_by_fraction(sentence)


def shares_by_fraction(sentence: Sentence) -> bool:
    """Beside "a third of the cheese", the other figures are shares of the whole as well."""
    return any(each.quantity.amount < 1 and not each.quantity.unit for each in sentence.quantities)


def counted_noun(sentence: Sentence, found: FoundQuantity) -> list[Word]:
    """The words after a count, up to the plural that it counts."""
    first = sentence.index_at(found.end)
    words = sentence.words[first : first + len(figures.nouns_from(sentence, first)[:_LONGEST_NOUN_WORDS])]
    last = next((at for at, word in enumerate(words) if singular(word.text) != word.text), -1)
    return [] if any(word.text in lexicon.DETERMINERS for word in words[: last + 1]) else words[: last + 1]


def goes_on_pieces(sentence: Sentence, found: FoundQuantity) -> bool:
    """ "Fill the tortillas with 2 tbsp slaw" leaves out its "each", as often as not."""
    at = sentence.index_at(found.start)
    after = sentence.index_at(found.end)
    own = range(at, after + len(figures.nouns_from(sentence, after)))
    clause = sentence.clause_at(at)
    others = {sentence.words[index].stem for index in clause if index not in own}
    onto = _ONTO.match(sentence.text, found.end)
    is_put_on_one = onto and stems_of(onto[1])[0] in _ONE_OF_MANY - lexicon.HOLDERS
    measure = measure_of(found.quantity)
    if (measure is None or measure <= MOST_FOR_ONE_PIECE) and figures.may_be_per_piece(sentence, found.start):
        return True
    return bool(is_put_on_one) or (sentence.verb_at(at) in _PORTIONING and not _ONE_OF_MANY.isdisjoint(others))


def is_a_lone_share(mention: Mention, item: Ingredient) -> bool:
    """If a method tops something with ½ tsp of a listed 3 tbsp, and never uses the rest, it means on each."""
    if mention.verb not in _PORTIONING and is_staple(item):
        return False
    pieces = _LEAST_PIECES if mention.verb in _PORTIONING else _PIECES_BEYOND_DOUBT
    return mention.is_the_only_use and 0 < share_of(mention, item) * pieces <= 1


def is_laid_on(sentence: Sentence, found: FoundQuantity) -> bool:
    at = sentence.index_at(found.start)
    return sentence.verb_at(at) in _PORTIONING - {"put", "place"} or sentence.word(at - 1).text == "another"


def is_a_few_of_many(mention: Mention, item: Ingredient) -> bool:
    """As in "scatter 5 blueberries on top", of a listed cupful."""
    assert mention.stated
    is_measured = item.quantity and kind_of(item.quantity.unit) in ("weight", "volume", "container")
    return bool(is_measured and not mention.stated.quantity.unit and mention.verb in _PORTIONING)


def may_grow(sentence: Sentence, found: FoundQuantity, *, is_listed: bool = False) -> bool:
    """For a figure that seems to stay, but is neither a size nor plainly for each piece."""
    quantity, after = found.quantity, sentence.index_at(found.end)
    if figures.is_a_rate(sentence, found):
        return _is_far_from_its_each(sentence, found)
    if measure := measure_of(quantity):
        is_plain = figures.is_a_size(sentence, found) or figures.is_article(sentence, found)
        is_a_total = sentence.text.endswith(("should weigh ", "should weigh about "), 0, found.start)
        return measure > MOST_FOR_ONE_PIECE and (is_a_total or not is_plain)
    if quantity.amount < 1 and not quantity.unit and sentence.word(after).text in ("a", "an"):
        noun = figures.nouns_from(sentence, after + 1)
        return "of" not in noun and bool(foods_in(" ".join(noun[-1:])))  # "half a banana"
    if found.pack and quantity.unit in _SOLD_IN:
        return True
    if quantity.amount < 2 or quantity.unit in ("part", "batch"):
        return False
    is_an_action = sentence.word(after).stem in sentence.verbs.values() and not is_listed  # "pulse for ten pulses"
    if is_an_action or {"foil", "parchment", "film", "greaseproof"}.intersection(figures.nouns_from(sentence, after)):
        return False
    if _OF_SO_MANY_HOLES.match(sentence.text, found.start):
        return True
    if lexicon.NOT_FOOD.intersection(stems_of(sentence.text[found.end :])[:3]):
        return False
    return _is_a_count_of_food(sentence, found, is_listed=is_listed)


def _is_a_count_of_food(sentence: Sentence, found: FoundQuantity, *, is_listed: bool) -> bool:
    quantity, after = found.quantity, sentence.index_at(found.end)
    nouns = [word.stem for word in counted_noun(sentence, found)]
    if _CUT_OUT.intersection(nouns) and quantity.amount > _LEAST_PIECES:
        return True
    if (
        _CUT_INTO.search(sentence.text, 0, found.start) and not found.pack
    ):  # every onion is cut into 8, however many there are
        is_one_by_one = any(
            each.food.aisle in (*figures.CUT_ONE_BY_ONE, "bakery") for each in foods_in(sentence.text[: found.start])
        )
        is_in_pieces = not _PIECES.isdisjoint([quantity.unit, *nouns]) or not (
            figures.nouns_from(sentence, after) or quantity.unit
        )
        is_shaped = not {"ball", "loaf", "log"}.isdisjoint([quantity.unit, *nouns])
        return is_shaped or (quantity.amount >= _LEAST_PIECES and is_in_pieces and not is_one_by_one)
    if sentence.text.endswith("the ", 0, found.start) and not is_listed:
        return bool({"yolk", "white"}.intersection(nouns) or foods_in(" ".join(nouns[-1:])))  # not "the two pieces"
    is_the_rest = sentence.text.endswith("the other ", 0, found.start) and not figures.nouns_from(sentence, after)
    is_kept_back = quantity.amount > 2 and _KEEPING_BACK.search(sentence.text, 0, found.start)
    if is_the_rest or is_kept_back or sentence.text.startswith((" of the", " of them"), found.end):
        return True
    if sentence.word(after).text == "more":
        return is_listed or (sentence.verb_at(after) == "make" and sentence.word(after + 1).stem != "time")
    if not (nouns or quantity.unit) and sentence.word(after).text in lexicon.COLOURS:
        return True  # "half the peppers (two red and two green)"
    if sentence.word(after).text in ("serves", "servings", "portions") and sentence.word(after + 1).text == "of":
        return True
    if "bowl" in nouns and not found.pack:
        return False  # for mixing in, or they would count as a yield
    return bool(is_listed or _PIECES.intersection([quantity.unit, *nouns[-1:]]) or foods_in(" ".join(nouns[-1:])))


def _is_far_from_its_each(sentence: Sentence, found: FoundQuantity) -> bool:
    """In "pat each piece dry and dredge in 1 cup flour", the "each" belongs to another verb."""
    later = (other for other in sentence.quantities if other.start > found.start)
    if (per := sentence.text.find(" per ", found.end)) > 0 and any(other.start < per for other in later):
        return " with " in sentence.text[found.end : per]
    at, each = sentence.index_at(found.start), figures.EACH_BEFORE.search(sentence.text, 0, found.start)
    if not each or figures.is_a_size(sentence, found) or sentence.verb_at(at) in _PORTIONING:
        return False
    is_measured = kind_of(found.quantity.unit) in ("weight", "volume") and "each" not in sentence.text[found.end :]
    return is_measured and sentence.index_at(each.start()) < sentence.clause_at(at).start
