"""One verdict for each figure of a method. It is the same at every scale."""

from collections.abc import Mapping, Sequence

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence
from kitchen.reading.scaling import unsure
from kitchen.reading.scaling.figures import Verdict, is_an_amount_of_food
from kitchen.reading.scaling.growing import grows
from kitchen.reading.scaling.shares import is_a_share
from kitchen.reading.scaling.yields import is_a_yield

Verdicts = dict[FoundQuantity, Verdict]


def judge_figures(mentions: Mapping[Sentence, list[Mention]], items: Sequence[Ingredient]) -> dict[Sentence, Verdicts]:
    method = list(mentions)
    judged = {sentence: _judged(sentence, found, method, items) for sentence, found in mentions.items()}
    held_back: set[int] = set()
    for mention in (mention for found in mentions.values() for mention in found):
        if mention.share is Share.STATED and mention.stated and mention.lines:
            mention.verdict = judged[mention.sentence][mention.stated]
            held_back.update(mention.lines if mention.verdict is not Verdict.GROWS else ())
        elif mention.share is Share.REST and held_back.intersection(mention.lines):
            mention.portion = None  # what is left after a share that may be taken many times
    return judged


def _judged(
    sentence: Sentence, mentions: list[Mention], method: list[Sentence], items: Sequence[Ingredient]
) -> Verdicts:
    named = [mention for mention in mentions if mention.lines and mention.share in (Share.STATED, Share.FRACTION)]
    verdicts = {
        mention.stated: _for_listed(mention, items[mention.lines[0]], method) for mention in named if mention.stated
    }
    others = {
        found: _for_other(sentence, found, method, items) for found in sentence.quantities if found not in verdicts
    }
    verdicts |= others
    if Verdict.UNSURE not in verdicts.values():
        return verdicts
    # The figures of a sentence go together, or "fry 4, then the other 4" would become 4 and 8.
    certain = {each.stated for each in named if each.of_the_rest or each.portion == 1}
    return {
        found: verdict if verdict is Verdict.STAYS or found in certain else Verdict.UNSURE
        for found, verdict in verdicts.items()
    }


def _for_listed(mention: Mention, item: Ingredient, method: list[Sentence]) -> Verdict:
    sentence, found = mention.sentence, mention.stated
    assert found
    if mention.share is Share.FRACTION or unsure.is_a_fact(sentence, found):
        return Verdict.STAYS
    if not grows(mention, item):
        if not unsure.may_grow(sentence, found, is_listed=True):
            return Verdict.STAYS
        return (
            Verdict.GROWS
            if unsure.shares_by_fraction(sentence) and mention.repeated and not sentence.is_for_one_piece
            else Verdict.UNSURE
        )
    if mention.of_the_rest or found.quantity == item.quantity:
        return Verdict.GROWS
    is_doubtful = (
        unsure.may_stay(sentence, found, method)
        or (found.quantity == item.pack and mention.before in ("a", "an"))  # "a 2 kg leg" does not become a 4 kg one
        or unsure.is_a_few_of_many(mention, item)
        or unsure.is_a_lone_share(mention, item)
        or (unsure.goes_on_pieces(sentence, found) and not mention.leaves_a_rest)
    )
    return Verdict.UNSURE if is_doubtful else Verdict.GROWS


def _for_other(
    sentence: Sentence, found: FoundQuantity, method: list[Sentence], items: Sequence[Ingredient]
) -> Verdict:
    if kind_of(found.quantity.unit) == "length" or unsure.is_a_fact(sentence, found):
        return Verdict.STAYS
    if is_a_yield(sentence, found, method):
        return Verdict.COUNTS
    if is_an_amount_of_food(sentence, found):
        is_doubtful = unsure.may_stay(sentence, found, method) or unsure.goes_on_pieces(sentence, found)
        return Verdict.UNSURE if is_doubtful else Verdict.GROWS
    if is_a_share(sentence, found, method, items):
        return Verdict.COUNTS
    return Verdict.UNSURE if unsure.may_grow(sentence, found) else Verdict.STAYS
