"""Second thoughts on a portion, for methods that share an ingredient out without saying how."""

import re
from collections.abc import Sequence

from kitchen.foods.table import find_food
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence, stems_of
from kitchen.reading.scaling.figures import nouns_from

_OR_ANOTHER_AMOUNT = re.compile(r"\bor [\d½¼¾]")
_WORKING_IN = {"beat", "whisk", "cream", "rub", "mix", "stir", "fold", "blend"}
_TO_THE_PAN = re.compile(r" to the (?:same )?(?:pan|skillet|wok)\b")
_SOME_MORE = re.compile(
    r"\b(?:another (?:third|quarter)|(?:the same|as much) again|add(?:ing)? (?:a (?:little|bit) |some )?more)\b"
    r"(?=[,.)]| (?:if|as|when|to|and)\b)",
    re.I,
)


def doubt_the_rest(own: list[Mention], sentences: list[Sentence]) -> None:
    """After "add another tablespoon", which names nothing, there is no telling what "the remaining oil" comes to."""
    draws = [mention for mention in own if mention.share in (Share.STATED, Share.FRACTION)]
    for rest in (mention for mention in own if mention.share is Share.REST and draws):
        for sentence in sentences[draws[0].sentence.number : rest.sentence.number + 1]:
            start = draws[0].end if sentence is draws[0].sentence else 0
            end = rest.start if sentence is rest.sentence else len(sentence.text)
            between = (found for found in sentence.quantities if start <= found.start < end)
            others = (found for found in between if all(found is not draw.stated for draw in draws))
            if any(_names_nothing(sentence, found) for found in others) or _SOME_MORE.search(sentence.text, start, end):
                rest.portion = None


def _names_nothing(sentence: Sentence, found: FoundQuantity) -> bool:
    after, quantity = sentence.index_at(found.end), found.quantity
    is_an_amount = kind_of(quantity.unit) in ("weight", "volume") or (not quantity.unit and quantity.amount < 1)
    is_named = sentence.word(after).text in ("of", "for") or nouns_from(sentence, after) not in ([], ["more"])
    return is_an_amount and not is_named


def doubt_second_helping(item: Ingredient, own: list[Mention], mentions: list[Mention]) -> None:
    """Sugar that is whisked with eggs, and later whipped with cream, is shared in a way that the method never gives."""
    first = next((mention for mention in own if mention.share is Share.WHOLE and mention.portion), None)
    if not first or first.verb in lexicon.PREPARING:
        return
    if any(_is_drawn_on_again(item, first, other) for other in own[own.index(first) + 1 :]):
        first.portion = None
    if not is_small(item):
        return

    def beside(mention: Mention) -> set[int]:
        return {line for other in mentions if other.sentence is mention.sentence for line in other.lines} - {
            *mention.lines
        }

    for other in own:
        if (
            other.sentence.number <= first.sentence.number
            or other.share is not Share.WHOLE
            or other.lines != first.lines
        ):
            continue
        is_added = other.verb in lexicon.ADDING | {"heat", "make"} and not is_a_place(other) and not other.modifiers
        is_made = other.following in lexicon.CUTS or "mixture" in other.sentence.text[other.end : other.end + 25]
        was_mixed = first.verb in lexicon.ADDING - {"melt", "put", "pour", "sift", "sieve", "tip"} and beside(first)
        was_a_little = (
            is_staple(item) and not first.definite and first.verb in lexicon.TOPPING | {"toss", "cook", "bring", "boil"}
        )
        is_fresh = (was_mixed and not beside(first) & beside(other)) or (first.verb == "heat" and not other.definite)
        is_fresh = is_fresh or was_a_little
        if is_added and is_fresh and not is_made and "cream" not in item.name.lower():
            first.portion = None


def _is_drawn_on_again(item: Ingredient, first: Mention, other: Mention) -> bool:
    """What has been rubbed in, stirred in or spread can't be fetched back, so some of it must have been kept."""
    if other.share is not Share.WHOLE or other.lines != first.lines or other.sentence is first.sentence:
        return False
    is_one_of_a_pair = other.following == "and" and other.naming.after + 1 not in other.sentence.verbs
    if other.modifiers or is_one_of_a_pair or other.following in lexicon.CUTS:
        return False  # "the butter and sugar" are what they were mixed into
    is_worked_in = first.before in ("with", "in") or first.following == "into"
    is_gone = is_worked_in and first.verb in _WORKING_IN
    if other.verb in ("fry", "saute") and other.before == "in":
        return is_gone and is_staple(item)
    if is_a_place(other):
        return False
    if other.verb in ("garnish", "sprinkle", "scatter"):
        return first.verb in ("stir", "fold") and is_gone and other.before in (other.verb, "with", "over")
    if first.verb == "spread":
        return first.before in ("spread", "over", "with") and (other.verb == "spread" or other.before == "then")
    is_fat_again = first.verb == "heat" and bool(_TO_THE_PAN.match(other.sentence.text, other.end))
    return other.verb == "add" and is_staple(item) and (is_gone or is_fat_again)


def doubt_separated_eggs(mentions: list[Mention], ingredients: Sequence[Ingredient]) -> None:
    """Where whole eggs give their yolks, "the egg whites" may be theirs and not the ones listed apart."""
    parted = {mention.part for mention in mentions} & {"yolk", "white"}
    for mention in mentions:
        listed_as = stems_of(ingredients[mention.lines[0]].name)[-2:] if mention.lines else []
        if parted and listed_as in (["egg", "white"], ["egg", "yolk"]) and not mention.stated:
            mention.portion = None


def is_another_form(mention: Mention, item: Ingredient) -> bool:
    """Nobody slices chilli powder or garnishes with dried sprigs, and an alternative may have its own amount."""
    listed, said = stems_of(item.name), stems_of(" ".join([*mention.modifiers, mention.name]))
    if (
        listed[-1:] in (["powder"], ["juice"])
        and listed[-1] not in said
        and mention.verb in lexicon.PREPARING - {"measure", "squeeze", "weigh"}
    ):
        return True
    if is_small(item) and {"dried", "ground"} & set(item.name.lower().split()) - {
        *mention.modifiers,
        *mention.name.lower().split(),
    }:
        return "sprig" in said or "chopped" in mention.modifiers or mention.verb == "garnish"
    first, *others = _OR_ANOTHER_AMOUNT.split(item.text)
    only_theirs = set(stems_of(" ".join(others).replace(" can ", " canned "))) - set(stems_of(first))
    return bool(only_theirs.intersection(said) and find_food(first))


def is_named_in_full_later(mention: Mention, later: list[Mention]) -> bool:
    """If "the sesame oil" is still to come, the plain "oil" before it may be one that the list leaves out."""
    fits = mention.naming.fits[mention.lines[0]]
    fuller = (other for other in later if other.share is Share.WHOLE and other.lines == mention.lines)
    return any(
        other.naming.fits[other.lines[0]] > fits
        and other.name.lower().rstrip("s").endswith(f" {mention.name.lower().rstrip('s')}")
        for other in fuller
    )


def is_staple(item: Ingredient) -> bool:
    return lexicon.STAPLES.issuperset(stems_of(item.name)[-1:])


def is_small(item: Ingredient) -> bool:
    """Whether it vanishes into a dish, so that naming it again means adding more."""
    return is_staple(item) or (item.quantity is not None and item.quantity.unit in ("teaspoon", "tablespoon", "pinch"))


def is_a_place(mention: Mention) -> bool:
    """Whether something else goes to it, as in "add the onions to the oil"."""
    sentence = mention.sentence
    clause = sentence.clause_at(mention.first)
    between = (sentence.word(index).text for index in range(clause.start + 2, mention.first))
    last = [word for word in between if word in lexicon.PREPOSITIONS or word == "of"][-1:]
    return last in (["to"], ["into"], ["in"], ["from"], ["onto"], ["on"], ["over"], ["under"], ["of"])
