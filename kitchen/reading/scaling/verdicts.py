"""One verdict for each figure of a method. It is the same at every scale."""

from collections.abc import Mapping, Sequence

from kitchen.measures.ingredients import Ingredient
from kitchen.measures.quantities import FoundQuantity
from kitchen.measures.units import kind_of
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence, stems_of
from kitchen.reading.scaling import unsure, whole_dish
from kitchen.reading.scaling.figures import Verdict, food_after, is_a_rate, is_an_amount_of_food, is_article, nouns_from
from kitchen.reading.scaling.growing import grows
from kitchen.reading.scaling.shares import is_a_share
from kitchen.reading.scaling.yields import is_a_yield, is_tied_down

Verdicts = dict[FoundQuantity, Verdict]


def judge_figures(mentions: Mapping[Sentence, list[Mention]], items: Sequence[Ingredient]) -> dict[Sentence, Verdicts]:
    method = list(mentions)
    in_order = [mention for found in mentions.values() for mention in found]
    for line, item in enumerate(items):
        own = [each for each in in_order if each.lines == (line,) and not unsure.is_a_remark(each.sentence)]
        for mention in own if whole_dish.is_accounted_for(own, item) else ():
            mention.is_accounted_for = True
    judged = {sentence: _judged(sentence, found, method, items) for sentence, found in mentions.items()}
    _spread_doubt(judged, mentions)
    held_back: set[int] = set()
    for mention in in_order:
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
    verdicts = {mention.stated: _for_listed(mention, items, method) for mention in named if mention.stated}
    others = {
        found: _for_other(sentence, found, method, items) for found in sentence.quantities if found not in verdicts
    }
    grown = (each for each, verdict in (verdicts | others).items() if verdict is Verdict.GROWS)
    growing = {sentence.clause_at(sentence.index_at(each.start)) for each in grown}
    for mention in named:
        if mention.stated and _is_left_behind(mention, verdicts[mention.stated], growing):
            verdicts[mention.stated] = Verdict.UNSURE
    return verdicts | {
        found: Verdict.GROWS if verdict is Verdict.STAYS and _is_added_alike(sentence, found, growing) else verdict
        for found, verdict in others.items()
    }


def _is_added_alike(sentence: Sentence, found: FoundQuantity, growing: set[range]) -> bool:
    """An item of a list grows with the others, however it is worded: "1 carrot and 1 peeled and halved onion"."""
    at = sentence.index_at(found.start)
    is_an_item = at - 1 in sentence.verbs or sentence.word(at - 1).text in (",", "and", "in")
    if not is_an_item or sentence.clause_at(at) not in growing or sentence.verb_at(at) not in lexicon.ADDING:
        return False
    if is_article(sentence, found) or is_a_rate(sentence, found) or unsure.is_a_fact(sentence, found):
        return False
    is_counted = kind_of(found.quantity.unit) == "count" and found.quantity.amount >= 1
    return is_counted and bool(food_after(sentence, found))


def _is_left_behind(mention: Mention, verdict: Verdict, growing: set[range]) -> bool:
    """Beside "2 slices of ham" that grow, "1 slice of cheese" can't be taken to stay."""
    sentence, found = mention.sentence, mention.stated
    assert found
    is_plain = mention.share is Share.STATED and not is_a_rate(sentence, found) and not is_article(sentence, found)
    return verdict is Verdict.STAYS and is_plain and sentence.clause_at(mention.first) in growing


def _spread_doubt(judged: dict[Sentence, Verdicts], mentions: Mapping[Sentence, list[Mention]]) -> None:
    """The figures of a sentence go together, or "fry 4, then the other 4" would become 4 and 8.

    So do the layers and toppings of the sentences on either side.
    """
    doubted = {sentence.number for sentence, verdicts in judged.items() if Verdict.UNSURE in verdicts.values()}
    for sentence, verdicts in judged.items():
        is_beside = not doubted.isdisjoint((sentence.number - 1, sentence.number + 1))
        certain = {
            each.stated for each in mentions[sentence] if each.is_the_rest or each.portion == 1 or each.is_accounted_for
        }
        large = {each.stated for each in mentions[sentence] if each.portion and each.portion * 2 >= 1}
        for found, verdict in verdicts.items():
            is_like_them = sentence.number in doubted or (
                is_beside and verdict is Verdict.GROWS and unsure.is_laid_on(sentence, found) and found not in large
            )
            if is_like_them and verdict is not Verdict.STAYS and found not in certain:
                verdicts[found] = Verdict.UNSURE


def _for_listed(mention: Mention, items: Sequence[Ingredient], method: list[Sentence]) -> Verdict:
    sentence, found, item = mention.sentence, mention.stated, items[mention.lines[0]]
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
    if mention.is_the_rest or mention.is_accounted_for or found.quantity == item.quantity:
        return Verdict.GROWS
    is_doubtful = (
        unsure.may_stay(sentence, found, method)
        or (found.quantity == item.pack and mention.before in ("a", "an"))  # "a 2 kg leg" does not become a 4 kg one
        or unsure.is_a_few_of_many(mention, item)
        or unsure.is_a_lone_share(mention, item)
        or (unsure.goes_on_pieces(sentence, found) and not mention.leaves_a_rest)
        or whole_dish.goes_round_evenly(mention, item, items)
        or not (whole_dish.is_a_large_share(mention, item) or _is_for_the_whole(sentence, found, method))
    )
    return Verdict.UNSURE if is_doubtful else Verdict.GROWS


def _is_for_the_whole(sentence: Sentence, found: FoundQuantity, method: list[Sentence]) -> bool:
    return whole_dish.is_for_the_whole(sentence, found, method) or unsure.shares_by_fraction(sentence)


def _is_listed_so(sentence: Sentence, found: FoundQuantity, items: Sequence[Ingredient]) -> bool:
    """What the list gives just that much of grows: "1 inch ginger", "(3 tbsp each) honey and soy"."""
    after = sentence.index_at(found.end)
    names = {stem for item in items if item.quantity == found.quantity for stem in stems_of(item.name)[-1:]}
    if sentence.word(after).text == "each":
        return len(names & sentence.vocabulary) > 1 and not sentence.is_for_one_piece
    noun = nouns_from(sentence, after)
    is_plain = found.quantity.unit and lexicon.MADE.isdisjoint(noun) and not is_a_rate(sentence, found)
    return bool(is_plain and names.intersection(noun)) and not unsure.is_a_fact(sentence, found)


def _is_a_fraction_of(sentence: Sentence, found: FoundQuantity) -> bool:
    """Half of the biscuits is half at any scale."""
    is_a_fraction = not found.quantity.unit and found.quantity.amount < 1
    words = sentence.text[found.start : found.end + len(" of a ")].split()
    return is_a_fraction and "of" in words and {"a", "an"}.isdisjoint(words[words.index("of") :])


def _for_other(
    sentence: Sentence, found: FoundQuantity, method: list[Sentence], items: Sequence[Ingredient]
) -> Verdict:
    if _is_listed_so(sentence, found, items):
        return Verdict.GROWS
    if kind_of(found.quantity.unit) == "length" or unsure.is_a_fact(sentence, found):
        return Verdict.STAYS
    if is_a_yield(sentence, found, method):
        return Verdict.UNSURE if is_tied_down(sentence, found, method) else Verdict.COUNTS
    if _is_a_fraction_of(sentence, found):
        return Verdict.STAYS
    if is_an_amount_of_food(sentence, found):
        is_doubtful = unsure.may_stay(sentence, found, method) or unsure.goes_on_pieces(sentence, found)
        return Verdict.GROWS if _is_for_the_whole(sentence, found, method) and not is_doubtful else Verdict.UNSURE
    if is_a_share(sentence, found, method, items):
        return Verdict.COUNTS
    return Verdict.UNSURE if unsure.may_grow(sentence, found) else Verdict.STAYS
