"""Words that take in several ingredients at once: "the spices", "the dressing ingredients"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitchen.foods.table import find_food
from kitchen.measures.ingredients import Ingredient
from kitchen.measures.numbers import parse_number
from kitchen.measures.wording import say_ingredient
from kitchen.reading import lexicon
from kitchen.reading.ingredients.choosing import named_by
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.words import Sentence
from kitchen.speech.phrases import listed

MOST_GATHERED_ALOUD = 4
_MOST_WORDS_OF_NAMES = 20
_GATHERING = re.compile(
    r"""\b(?: the\ (?:ground\ |dried\ )?(?P<kind>spice|herb)s
            | (?:all|the)\ (?:(?:of|the|rest|remaining|other)\ ){0,4}(?P<before>\w+\ )?ingredients
              (?:\ for\ the\ (?P<after>\w+(?:\ \w+)?))? )\b(?!\ ?[:(–—-])""",
    re.VERBOSE | re.IGNORECASE,
)
_THE_FIRST = re.compile(r"(?<!of )(?<!of the )\bfirst (\w+) ingredients\b(?! (?:of|for|in the list for)\b)")
_EXCEPT = re.compile(r"\b(?:except|excluding|apart from|but|other than)\b", re.IGNORECASE)
_IN_PART = re.compile(r"\b(?:half|each)\b", re.IGNORECASE)
_PLURALS = ("peppers", "flours", "sugars", "cheeses", "nuts", "berries")
_KEPT_BACK = re.compile(r"\b(?:serv|garnish|decorat|dust|greas|fry|topping)", re.IGNORECASE)


@dataclass(frozen=True)
class Gathering:
    sentence: Sentence
    start: int
    end: int
    lines: tuple[int, ...]


def spelled_out(items: Sequence[Ingredient]) -> str:
    """A few with their amounts, more by name alone, and too many for one breath not at all."""
    if len(items) <= MOST_GATHERED_ALOUD:
        return listed(say_ingredient(item, comment=False) for item in items)
    names = listed(item.name.lower() for item in items)
    return names if len(names.split()) <= _MOST_WORDS_OF_NAMES else ""


def find_gatherings(
    mentions: dict[Sentence, list[Mention]], ingredients: Sequence[Ingredient], groups: Sequence[str]
) -> Iterator[Gathering]:
    """Only where it is plain which lines are meant: those that the method never names."""
    named = {
        line
        for found in mentions.values()
        for mention in found
        for line in mention.lines
        if mention.share is not Share.NAME_ONLY
    }
    free = [line for line, item in enumerate(ingredients) if line not in named and not _KEPT_BACK.search(item.comment)]
    twins = named - {
        line for found in mentions.values() for each in found if _is_plain(each, groups) for line in each.lines
    }
    twins = {line for line in twins if not _KEPT_BACK.search(ingredients[line].comment)}
    found = [(sentence, words) for sentence in mentions if (words := _GATHERING.search(sentence.text))]
    for sentence, words in found:
        verb = sentence.verb_at(sentence.index_at(words.start()))
        if verb not in lexicon.ADDING | {"place", "toast", "fry"}:
            continue
        if kind := words["kind"]:
            is_alone = all(other["kind"] for _, other in found) and not any(groups)
            lines = [line for line in free if is_alone and _is_a(ingredients[line], kind.lower())]
        elif topic := named_by(words["before"] or words["after"] or sentence.paragraph.section):
            # "The butter" that could be either of two is the one outside the group, once the group has gone in.
            lines = [line for line in sorted({*free, *twins}) if named_by(groups[line]) & topic]
        else:
            lines = free if len(found) == 1 and _is_the_last_addition(sentence, mentions) else []
        excepted = {line for mention in mentions[sentence] if mention.is_excepted for line in mention.lines}
        lines = [line for line in lines if line not in excepted]
        free = [line for line in free if line not in lines]
        if len(lines) > 1 and not _IN_PART.search(sentence.text) and (excepted or not _EXCEPT.search(sentence.text)):
            yield Gathering(sentence, *words.span(), tuple(lines))


def find_firsts(sentences: list[Sentence], ingredients: Sequence[Ingredient]) -> Iterator[Gathering]:
    """As in "combine the first four ingredients". A second "first" would be counted from a later heading."""
    found = [(sentence, words) for sentence in sentences if (words := _THE_FIRST.search(sentence.text))]
    for sentence, words in found[:1] if len(found) == 1 else []:
        count = int(parse_number(words[1]) or 0)
        if 1 < count < len(ingredients) and all(item.quantity for item in ingredients[:count]):
            yield Gathering(sentence, *words.span(), tuple(range(count)))


def find_plurals(mentions: list[Mention], ingredients: Sequence[Ingredient]) -> Iterator[Gathering]:
    """ "The peppers" are the red one and the green one, if the method never parts them or takes just some."""
    for mention in mentions:
        if len(mention.lines) < 2 or mention.share is not Share.WHOLE or not mention.name.lower().endswith(_PLURALS):
            continue
        own = [
            other for other in mentions if set(other.lines) & set(mention.lines) and other.share is not Share.NAME_ONLY
        ]
        items = [ingredients[line] for line in mention.lines]
        is_together = all(
            other.lines == mention.lines and other.share in (Share.WHOLE, Share.SPOKEN_OF) for other in own
        )
        is_plain = all(item.quantity and not item.comment for item in items) and not mention.modifiers
        is_varied = len({item.name.lower() for item in items}) == len(items)
        is_all = mention.verb in lexicon.ADDING | lexicon.COOKING | lexicon.PREPARING and not _IN_PART.search(
            mention.sentence.text
        )
        is_one_run = mention.lines[-1] - mention.lines[0] < len(
            items
        )  # one listed apart is for another part of the dish
        if own[0] is mention and is_together and is_plain and is_varied and is_all and is_one_run:
            yield Gathering(mention.sentence, mention.start, mention.end, mention.lines)


def _is_plain(mention: Mention, groups: Sequence[str]) -> bool:
    return len({groups[line] for line in mention.lines}) == 1


def _is_a(item: Ingredient, kind: str) -> bool:
    food = find_food(item.name)
    return food is not None and food.is_a(kind) and not food.is_a("black pepper")


def _is_the_last_addition(sentence: Sentence, mentions: dict[Sentence, list[Mention]]) -> bool:
    """Whatever is added later may be a listed ingredient under another name, and so not one of these."""
    later = {verb for other in mentions if other.number > sentence.number for verb in other.verbs.values()}
    return later.isdisjoint(
        lexicon.TOPPING - {"serve", "season"} | {"add", "fold", "fry", "dip", "fill", "place", "put"}
    )
