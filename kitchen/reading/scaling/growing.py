"""Whether an amount that a step gives for a listed ingredient grows with the recipe."""

import re
from fractions import Fraction

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention
from kitchen.reading.method.words import stems_of
from kitchen.reading.scaling import figures

NOT_COUNTED = ("drizzle", "dusting", "sprinkling", "grating", "part")
_MIXING = lexicon.ADDING - {"add", "put", "drop", "pour", "toss"}
_SETTING_DOWN = ("put", "drop", "place", "lay", "take", "dip", "roll", "top", "spread", "fill")
_FOR_EACH = re.compile(r"For each \w+,", re.IGNORECASE)
_INTO_ITS_OWN = re.compile(r" in(?:to)? a (?:small )?(?:cup|ramekin|saucer|glass|(?<=small )(?:bowl|dish))\b")
_FEW = 3
_MANY = 6  # of which a method takes "one" to show how each is done


def grows(mention: Mention, item: Ingredient) -> bool:
    assert mention.stated
    sentence, quantity, kind = mention.sentence, mention.stated.quantity, kind_of(mention.stated.quantity.unit)
    is_article, listed = figures.is_article(sentence, mention.stated), item.quantity or Quantity(Fraction(0))
    is_for_each = figures.is_for_each(sentence, mention.stated.start, mention.stated.end) or _FOR_EACH.match(
        sentence.text
    )
    is_all = mention.is_the_rest or (sentence.is_for_one_piece and quantity == listed and not is_for_each)
    if figures.is_a_rate(sentence, mention.stated) and not is_all:
        return False
    if quantity != listed and figures.is_the_weight_of_one(sentence, mention.stated):
        return False
    if quantity.unit in NOT_COUNTED or (not quantity.unit and quantity.amount < 1 and listed.unit):
        return False  # "a dusting of flour", "the remaining 1/4 cheese"
    if kind in ("weight", "volume") or mention.is_the_rest:
        return mention.is_the_rest or quantity == listed or not _is_spooned_on_one(mention)
    if mention.leaves_a_rest and quantity.unit == listed.unit:
        return True
    is_one_of_many = quantity.amount == 1 and listed.amount >= _MANY and quantity.unit in (listed.unit, None)
    is_used_up = mention.verb in lexicon.PREPARING - {"soak"} or {"egg", "garlic"}.intersection(stems_of(item.name))
    if is_one_of_many and kind_of(listed.unit) == "count" and not is_used_up:
        return False
    if (
        is_article
        and mention.before in ("on", "onto", "to", "into")
        and (listed.amount != 1 or mention.following == "leaf")
    ):
        return False  # "spoon it on a cabbage leaf"
    if is_article and listed.amount > 1 and _INTO_ITS_OWN.match(sentence.text, mention.end):
        return False  # "crack an egg into a cup", to poach it
    if is_article and mention.following in ("wedge", *lexicon.CUTS):
        return False
    if is_article and kind == "count" and not item.quantity:
        return False
    if quantity == item.quantity or (quantity.unit and kind != "count" and not is_article):
        return True
    # "Lay a tortilla in the pan" is one of many, but "beat in 1 egg" is a share of them.
    is_shared = mention.verb in (lexicon.ADDING | lexicon.PREPARING) - {"put", "drop"} | {"break"}
    is_one_of_few = not is_article and 1 < listed.amount <= _FEW and mention.verb not in _SETTING_DOWN
    is_shared = is_shared or mention.before == "of" or is_one_of_few
    is_several = (quantity.amount > 1 and mention.before != "into") or (
        mention.verb in lexicon.COOKING and not is_article
    )
    return (
        (is_shared or is_several)
        and not (mention.repeated and mention.verb not in _MIXING | {"cut", "chop", "slice"} and mention.before != "of")
        and not (is_article and quantity.unit and kind != "container")
    )


def _is_spooned_on_one(mention: Mention) -> bool:
    """As in "Spread 1 tbsp jam over it. Repeat with the other crepes."."""
    assert mention.stated
    is_spoonful = mention.stated.quantity.unit in ("teaspoon", "tablespoon")
    return is_spoonful and mention.repeated and mention.verb in ("place", "spoon", "spread", "brush", "top", "sprinkle")
