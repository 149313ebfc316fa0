"""Mentions of a part of an ingredient: its leaves, yolks, whites, juice or zest."""

from fractions import Fraction

from kitchen.measures.ingredients import Ingredient
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import stems_of
from kitchen.reading.scaling.figures import is_per_piece


def take_leaves_as_whole(item: Ingredient, mentions: list[Mention]) -> None:
    """ "The spinach leaves" are all the spinach, unless its stalks are used apart."""
    parts = [mention for mention in mentions if mention.share is Share.PART]
    is_leafy = item.quantity and item.quantity.unit in ("gram", "ounce", "cup", "handful", "bunch") and not item.part
    if is_leafy and all(mention.part == "leaf" for mention in parts):
        for mention in parts:
            mention.share, mention.part = Share.WHOLE, ""


def follow_parts(item: Ingredient, mentions: list[Mention]) -> None:
    """With three eggs, "the egg whites" are three, so long as no egg goes in whole and no white is kept back."""
    assert item.quantity
    rest = [other for other in mentions if not other.part and other.share is not Share.SPOKEN_OF]
    if (
        item.quantity.unit
        or item.part
        or any(other.share is not Share.WHOLE or other.verb != "separate" for other in rest)
    ):
        return
    for part in ("yolk", "white") if stems_of(item.name)[-1:] == ["egg"] else ("juice", "zest"):
        named = [mention for mention in mentions if mention.part == part]
        first, later = next(iter(named), None), named[1:]
        if first and len(first.lines) == 1 and first.verb in lexicon.ADDING | {"squeeze", "place"}:
            is_plain = not (first.repeated or is_per_piece(first.sentence, first.start, first.end))
            is_one_of_many = (
                part in ("yolk", "white")
                and item.quantity.amount > 1
                and first.sentence.word(first.naming.after).text == part
            )
            first.portion = (
                Fraction(1) if is_plain and not is_one_of_many and all(other.definite for other in later) else None
            )
