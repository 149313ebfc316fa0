"""Words for one or two of a thing, which no longer fit once the recipe has grown."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.words import plural
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.edits import Edit
from kitchen.reading.method.words import Sentence, stems_of

_WHICH_OF_TWO = re.compile(r"\bthe (first|second|other) $")
_ONE_BY_ONE = re.compile(r"\b(?:at (?:a|one) time|one by one|the next)\b")
_THE_LAST = re.compile(
    r"\bthe (?:last|final|remaining|third|fourth) (?P<kind>(?:garlic|spring|green|red) )?(?P<name>\w+)"
    r"(?=[,.]| (?:to|for|and|in|into|with)\b)"
)
_BOTH = re.compile(r"\bboth(?: of)?(?: the)?(?= (?:\w+ )??(\w+s|egg(?= yolks))\b)")
_PAIRED = {"can", "tin", "jar", "packet", "pack", "egg", "onion"}
_THE_SECOND_PACK = re.compile(r"\b(?:second|other) (can|tin|jar|packet|pack|stick|tub)\b")


def for_several(sentence: Sentence, items: Sequence[Ingredient], scale: Fraction) -> Iterator[Edit]:
    """ "Both lemons" become "all the lemons", and "the second tin" "the other tins"."""
    pairs = (item for item in items if item.quantity and item.quantity.amount == 2)
    paired = {stem for item in pairs for stem in stems_of(item.name)[-1:]} | _PAIRED
    yield from (
        Edit(*both.span(), "all the") for both in _BOTH.finditer(sentence.text) if stems_of(both[1])[0] in paired
    )
    if scale >= 2:
        listed_in = {item.quantity.unit for item in items if item.quantity}
        packs = (pack for pack in _THE_SECOND_PACK.finditer(sentence.text) if pack[1] in listed_in)
        yield from (Edit(*pack.span(), f"other {pack[1]}s") for pack in packs)
        counted = {stem for item in items if _is_several(item) for stem in _counted_by(item)}
        for last in _THE_LAST.finditer(sentence.text):
            if last["name"].lower() in counted and last["name"].lower() not in lexicon.UNCOUNTABLE | lexicon.MADE:
                yield Edit(*last.span(), f"the remaining {last['kind'] or ''}{plural(last['name'])}")


def _is_several(item: Ingredient) -> bool:
    return item.quantity is not None and item.quantity.unit in (None, "clove") and item.quantity.amount > 1


def _counted_by(item: Ingredient) -> list[str]:
    """Two chicken legs are legs, and not chickens."""
    return [item.quantity.unit] if item.quantity and item.quantity.unit else stems_of(item.name)[-1:]


def now_several(mention: Mention, item: Ingredient) -> Iterator[Edit]:
    """Doubled, "the juice of the lemon" is of "the lemons", and "the first onion" of two is "half the onions"."""
    if (
        not item.quantity
        or item.quantity.unit
        or item.part
        or len(mention.lines) > 1
        or mention.following in lexicon.PARTS | lexicon.CUTS
    ):
        return
    if lexicon.UNCOUNTABLE.intersection(stems_of(item.name)) or mention.share is Share.NAME_ONLY:
        return
    is_a_pair = item.quantity.amount == 2 and not _ONE_BY_ONE.search(mention.sentence.text)
    which = _WHICH_OF_TWO.search(mention.sentence.text, 0, mention.start) if is_a_pair else None
    if which:
        yield Edit(*which.span(), "half the " if which[1] == "first" else "the other ")
    is_a_share_of_one = mention.share is Share.FRACTION or (
        mention.share is Share.PART and mention.before in ("of", "and")
    )
    if which or (is_a_share_of_one and (mention.definite or mention.before == "and") and item.quantity.amount == 1):
        last = mention.sentence.words[mention.naming.after - 1]
        yield Edit(last.start, last.end, plural(last.text))
