"""Follows each ingredient through the method, and works out how much of it each mention takes.

A portion is given only where the words leave no doubt, since a wrong amount is worse than none.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise

from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.units import kind_of
from kitchen.measures.words import singular
from kitchen.reading import lexicon
from kitchen.reading.ingredients.doubts import (
    doubt_second_helping,
    doubt_separated_eggs,
    doubt_the_rest,
    is_a_place,
    is_another_form,
    is_named_in_full_later,
    is_small,
    is_staple,
)
from kitchen.reading.ingredients.mentions import Mention, Share, continues, is_loose
from kitchen.reading.ingredients.parts import follow_parts, take_leaves_as_whole
from kitchen.reading.ingredients.positions import takes_an_amount
from kitchen.reading.method.words import Sentence, stems_of
from kitchen.reading.scaling.figures import is_per_piece, may_be_per_piece
from kitchen.reading.scaling.one_piece import AGAIN

_DIVIDED = re.compile(r"\b(?:divided|split|per|each|separated)\b|\+", re.IGNORECASE)
_PARTED_IN_A_NOTE = re.compile(
    r"(?:[(,]|\band) ?(?:[\d/½¼¾⅓⅔]+|one|two|half) ?(?:g|tbsp|tsp|ml|oz|cups?|\w+spoons?)? "
    r"(?:for|to(?! \d)|\w+ed(?: and|,))(?!\w)",
    re.I,
)
_SPARE_FOR = re.compile(
    r"\b(?:plus|extra|more)\b.{0,20}\b(?:for|to) (fry|greas|dust|brush|drizzl|knead)", re.IGNORECASE
)
_REPEATED = re.compile(r"\b(?:alternat\w+|the process)\b", re.IGNORECASE)
_AND_ANOTHER = re.compile(r"plus [\d½¼¾](?!.*\b(?:for|to|extra|more)\b)")  # "1 egg plus 1 yolk"
_ALL_AT_ONCE = re.compile(r"\b(?:all|the|remaining|other)\b[\w ]{0,20} ingredients\b(?! ?[:(])", re.IGNORECASE)
_SEVERAL_KINDS = (
    "flours",
    "sugars",
    "oils",
    "cheeses",
    "milks",
    "vinegars",
    "meats",
    "chocolates",
    "sauces",
    "all spices",
)
_NEARLY_ALL = Fraction(19, 20)  # what is left of two cups after a spoonful would be rounded to two cups
_COATING = {"rub", "brush", "drizzle", "coat", "season"}
_PUTS_IT_IN = lexicon.ADDING | lexicon.PREPARING | lexicon.COOKING | {"place", "arrange", "lay"}
_DRAWS = (Share.STATED, Share.FRACTION, Share.REST)
# After these the ingredient is still by itself, so the method can come back for it.
_KEEPS_IT_APART = lexicon.PREPARING | {"melt", "warm", "boil", "bring", "whip", "beat", "sift", "roll", "cook", "roast"}


def share_out(mentions: list[Mention], ingredients: Sequence[Ingredient], sentences: list[Sentence]) -> None:
    repeats = [each.number for each in sentences if AGAIN.search(each.text) or _REPEATED.search(each.text)]
    all_in = next((sentence.number for sentence in sentences if _ALL_AT_ONCE.search(sentence.text)), None)
    for line, item in enumerate(ingredients):
        own = [mention for mention in mentions if line in mention.lines and _counts(mention, item)]
        take_leaves_as_whole(item, own)
        for index, mention in enumerate(own):
            mention.is_the_only_use = len(own) == 1
            mention.repeated = any(0 <= number - mention.sentence.number <= 4 for number in repeats)
            mention.again = mention.share is Share.SPOKEN_OF or (
                mention.share is Share.WHOLE and any(other.lines == mention.lines for other in own[:index])
            )
        if item.quantity and " and " not in item.name:
            _follow(item, own, all_in)
            follow_parts(item, own)
            doubt_second_helping(item, own, mentions)
            doubt_the_rest(own, sentences)
    doubt_separated_eggs(mentions, ingredients)
    for mention, following in pairwise(mentions):
        is_bare = (
            following.share in (Share.WHOLE, Share.PART, Share.NAME_ONLY)
            and following.start == following.sentence.words[following.first].start
        )
        if (
            mention.sentence is following.sentence
            and is_bare
            and not following.portion
            and continues(following, mention)
        ):
            is_given_one = mention.share in (Share.WHOLE, Share.REST) and mention.portion
            has_its_own = any(ingredients[line].quantity for line in following.lines)
            following.needs_an_article = bool(is_given_one and (has_its_own or following.definite))


def _counts(mention: Mention, item: Ingredient) -> bool:
    """Leaves out what is no use of the listed amount, such as the water that pasta boils in."""
    if mention.share is Share.NAME_ONLY:
        return False
    spare = _SPARE_FOR.search(item.text)
    if (
        spare
        and mention.share is Share.WHOLE
        and (mention.verb.startswith(spare[1]) or mention.sentence.text.startswith(f" for {spare[1]}", mention.end))
        and not (spare[1] == mention.verb == "fry")
    ):
        return False
    if mention.verb in lexicon.GREASING and mention.share in (Share.WHOLE, Share.SOME) and not mention.definite:
        return "greas" in item.text.lower() or not item.quantity
    if stems_of(item.name)[-1:] == ["water"] and mention.share in (Share.WHOLE, Share.SOME, Share.SPOKEN_OF):
        is_added = mention.verb in lexicon.ADDING and not is_a_place(mention)
        is_poured_off = mention.verb in lexicon.PREPARING - {"measure", "weigh", "soak"}
        return is_added or (mention.definite and mention.share is Share.WHOLE and not is_poured_off)
    return True


def _follow(item: Ingredient, mentions: list[Mention], all_in: int | None) -> None:
    assert item.quantity
    left: Fraction | None = Fraction(1)
    touched = False
    for index, mention in enumerate(mentions):
        later = mentions[index + 1 :]
        if left is None or (len(mention.lines) > 1 and mention.share is not Share.SPOKEN_OF):
            return
        if mention.share is Share.WHOLE and not touched:
            # With "the dressing ingredients" anywhere in the method, the oil of "rub with oil" may not be the list's.
            may_be_gathered = all_in is not None and (mention.sentence.number > all_in or mention.verb in _COATING)
            is_whole = _takes_it_all(mention, later, item) and (
                mention.definite or not may_be_gathered or not is_small(item)
            )
            is_going_in = mention.verb in _PUTS_IT_IN and not (mention.modifiers or is_a_place(mention))
            is_in_use = index and mentions[0].share is Share.SPOKEN_OF and not is_going_in
            mention.portion = Fraction(1) if is_whole and not is_in_use else None
            left = left if mention.verb in lexicon.PREPARING else None
        elif mention.share in _DRAWS:
            drawn = _drawn(mention, later, item, left)
            drawn = left - drawn if drawn and mention.is_kept_back else drawn
            mention.leaves_a_rest = not mention.repeated and any(other.share is Share.REST for other in later)
            is_cut_up = mention.following in lexicon.CUTS and kind_of(item.quantity.unit) not in ("weight", "volume")
            if drawn and not is_cut_up and not lexicon.CHANGED.intersection(mention.modifiers):
                mention.portion = drawn
            left = left - drawn if drawn and not mention.repeated else None
        elif not _leaves_it_be(mention, item):
            left = None
        touched = touched or mention.share in (Share.WHOLE, *_DRAWS)


def _drawn(mention: Mention, later: list[Mention], item: Ingredient, left: Fraction) -> Fraction | None:
    """What "2 tbsp of", "half" or "the rest" comes to, as a part of the listed amount."""
    assert item.quantity
    if is_per_piece(mention.sentence, mention.start, mention.end):
        return None
    if not mention.stated:
        return left if left < _NEARLY_ALL and not any(_takes_more(other, item) for other in later) else None
    stated = mention.stated.quantity
    if mention.share is Share.FRACTION:
        drawn = stated.amount * (left if mention.of_the_rest else 1)
    elif (same := convert(stated, item.quantity.unit, "uk")) and not item.quantity.up_to:
        exact = convert(stated, item.quantity.unit) or same
        drawn = (exact.amount / item.quantity.amount).limit_denominator(1000) if item.quantity.amount else left + 1
    else:
        return None
    return drawn if drawn <= left and not stated.up_to else None


def _leaves_it_be(mention: Mention, item: Ingredient) -> bool:
    """Whether all that was left of the ingredient is still left after this mention."""
    if mention.share is Share.SPOKEN_OF:
        return not is_staple(item) or mention.definite
    if mention.share is Share.WHOLE:
        return is_a_place(mention)
    return mention.share is Share.SOME and not mention.definite and mention.verb in lexicon.GREASING


def _takes_it_all(mention: Mention, later: list[Mention], item: Ingredient) -> bool:
    is_on_one = is_per_piece(mention.sentence, mention.start, mention.end)
    if is_on_one or may_be_per_piece(mention.sentence, mention.start) or not _can_be_counted(mention, item):
        return False
    if is_loose(mention) and not mention.definite and (later or mention.verb not in lexicon.ADDING | lexicon.COOKING):
        return False
    if mention.before == mention.verb and (mention.verb == "serve" or (mention.verb == "season" and is_small(item))):
        return False  # "serve the chilli" is the dish
    if mention.verb == "set" or _PARTED_IN_A_NOTE.search(item.text) or is_another_form(mention, item):
        return False
    if mention.verb in lexicon.PREPARING:
        return True
    if not mention.modifiers and mention.verb not in _KEEPS_IT_APART and is_named_in_full_later(mention, later):
        return False
    if not is_small(item) and any(other.before in ("second", "next") for other in later):
        return False
    if _is_singular_of_many(mention, item) and any(_names_more(other) for other in later):
        return False  # the "egg" in the dough, when "eggs" are fried later
    if _DIVIDED.search(item.comment + " " + item.preparation) or mention.verb in lexicon.GREASING - {"line"}:
        return False
    if (mention.repeated or "layer" in mention.sentence.vocabulary) and not _is_mixed_in(mention):
        return False
    if not mention.definite and "plus" in item.comment and mention.verb in lexicon.TOPPING:
        return False
    # Once a method has spoken of it cooking, "top with beef" is that same beef.
    done = next((index for index, other in enumerate(later) if other.share is Share.SPOKEN_OF), len(later))
    doubts = [
        other
        for index, other in enumerate(later)
        if index < done or other.share in _DRAWS or is_small(item) or "cheese" in other.name
    ]
    return not any(_divides(mention, other, item) for other in doubts)


def _is_mixed_in(mention: Mention) -> bool:
    return mention.verb in ("mix", "whisk", "combine", "beat", "stir", "sift", "blend", "cream", "fold", "melt")


def _can_be_counted(mention: Mention, item: Ingredient) -> bool:
    assert item.quantity
    if not takes_an_amount(mention):
        return False
    if (lexicon.CHANGED | {"brown"}).intersection(mention.modifiers) - set(item.text.lower().split()):
        return False
    if mention.name.lower() in _SEVERAL_KINDS or " per " in item.name or _AND_ANOTHER.match(item.comment):
        return False
    if kind_of(item.quantity.unit) in ("weight", "volume"):
        return True
    if mention.following in lexicon.CUTS:
        return False
    is_handled = mention.verb in lexicon.PREPARING | lexicon.ADDING | lexicon.COOKING
    return not _is_singular_of_many(mention, item) or is_handled or mention.definite


def _is_singular_of_many(mention: Mention, item: Ingredient) -> bool:
    assert item.quantity
    return not item.quantity.unit and item.quantity.amount > 1 and singular(mention.name) == mention.name


def _names_more(mention: Mention) -> bool:
    is_plural = singular(mention.name) != mention.name
    return is_plural and mention.share is Share.WHOLE and mention.start == mention.name_start


def _divides(first: Mention, other: Mention, item: Ingredient) -> bool:
    """Whether a later mention shows that the first one did not take it all."""
    if other.share in (Share.SPOKEN_OF, Share.PART):
        return False
    if len(other.lines) > 1:
        return not first.definite
    if other.share in _DRAWS:
        is_extra = first.definite and other.share is Share.STATED and not other.definite and not other.of_the_rest
        is_pinch = other.stated is not None and kind_of(other.stated.quantity.unit) == "vague"
        return not (is_extra and is_pinch) and (is_staple(item) or first.verb not in _KEEPS_IT_APART)
    if other.definite and other.share is Share.WHOLE:
        is_heated_twice = first.verb in ("heat", "melt") and other.verb in ("heat", "melt")
        is_elsewhere = other.sentence.paragraph.section != first.sentence.paragraph.section
        is_other_water = not first.definite and item.name.lower().endswith("water") and other.verb == "add"
        is_other_water = is_other_water and not is_a_place(other)
        return is_staple(item) and (is_heated_twice or is_elsewhere or is_other_water)
    if first.definite and (is_staple(item) or "plus" in item.comment) and not other.definite:
        return False  # "the salt", and later "season with salt"
    if first.verb in _KEEPS_IT_APART and not (is_staple(item) and other.verb == first.verb):
        return False
    return _takes_more(other, item)


def _takes_more(mention: Mention, item: Ingredient) -> bool:
    if mention.share is not Share.WHOLE:
        return mention.share in _DRAWS or (
            mention.share is Share.SOME and (is_small(item) or mention.verb in lexicon.TOPPING)
        )
    if mention.definite:
        return False
    is_topping = mention.verb in lexicon.TOPPING and (mention.before != mention.verb or is_small(item))
    is_topping = (
        is_topping and (mention.verb != "serve" or mention.before != "serve") and mention.before not in ("over", "on")
    )
    return is_topping or (is_small(item) and (is_staple(item) or not is_a_place(mention)))
