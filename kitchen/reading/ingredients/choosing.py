"""Settles which line of the list a mention means, when there are two oils or the butter is listed twice."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from kitchen.foods.table import find_food
from kitchen.measures.ingredients import Ingredient
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share, is_loose
from kitchen.reading.ingredients.names import Fit
from kitchen.reading.method.words import Sentence, stems_of

_TOPIC = re.compile(r"(?:\w+,? ){0,2}(?:for|to make|make|to prepare|prepare) (?:the|a) ([\w -]{3,30}?)[,:.]", re.I)
_NOT_A_TOPIC = {"for", "the", "to", "make", "and", "a", "of", "prepare", "ingredient", "direction", "step"}
_MINCE = re.compile(r"\bmince\b|\b(?:minced|ground) (?:meat|beef|pork|lamb|veal|turkey|chicken)\b", re.IGNORECASE)
_SALT_AND_PEPPER = re.compile(r"\bsalt\b.{0,40}\bpepper\b|\bpepper(?:,| and| &|, and) (?:\w+ )?salt\b", re.IGNORECASE)
_CLASSES = ("nuts", "berries", "seeds", "bell peppers", "sweet peppers", "fish")  # may mean several lines at once
_TRACES = ("pinch", "knob", "dash", "splash", "drizzle", "dusting", "sprinkling", "grating")
_DRIED = {"ground", "dried"}


def choose_lines(mentions: list[Mention], ingredients: Sequence[Ingredient], groups: Sequence[str]) -> None:
    topics = _topics([mention.sentence for mention in mentions])
    for mention in mentions:
        if _is_of_two_kinds(mention):
            mention.lines = tuple(sorted(mention.naming.fits))
            continue
        mention.lines = _plausible(mention, ingredients)
        _narrow(mention, [line for line in mention.lines if named_by(groups[line]) & topics[mention.sentence]])
        _narrow(mention, [line for line in mention.lines if _is_described(mention, ingredients[line])])
        if not _is_a_class(mention):
            _narrow(mention, [line for line in mention.lines if _has_every_word(mention, ingredients[line])])
    _doubt_borrowed_names(mentions, ingredients)
    named_in_full = {mention.lines[0] for mention in mentions if len(mention.lines) == 1 and _goes_in(mention)}
    twins = defaultdict(list)
    for mention in mentions:
        is_mixed = len({ingredients[line].name.lower() for line in mention.lines}) > 1
        if is_mixed and (mention.name.lower().endswith(("meat", "mince")) or is_loose(mention) or _is_a_class(mention)):
            continue  # "the meat" may be the beef and the pork together
        if is_mixed:
            unnamed = [line for line in mention.lines if line not in named_in_full]
            _narrow(mention, unnamed or [line for line in mention.lines if mention.naming.fits[line] is Fit.EXACT])
        if len(mention.lines) > 1 and _goes_in(mention):
            twins[mention.lines].append(mention)
    for lines, unsettled in twins.items():
        _settle_by_order(lines, unsettled, mentions, ingredients)


def _doubt_borrowed_names(mentions: list[Mention], ingredients: Sequence[Ingredient]) -> None:
    """A word that is not the list's own may mean more: "the liquor" takes in a wine that is never named."""
    named = {line for mention in mentions for line in mention.lines}
    foods = {line: food for line, item in enumerate(ingredients) if item.quantity and (food := find_food(item.name))}
    titles = {
        mention.name.lower() for mention in mentions if mention.before == "for" and mention.share is Share.NAME_ONLY
    }
    for mention in mentions:
        food = foods.get(mention.lines[0]) if len(mention.lines) == 1 else None
        if not food or set(stems_of(mention.name)) & set(stems_of(ingredients[mention.lines[0]].name)):
            continue
        if is_loose(mention):
            mention.lines += tuple(
                line for line in foods if line not in named and foods[line].kinds[-1] == food.kinds[-1]
            )
        elif mention.name.lower() in titles:
            mention.share = Share.NAME_ONLY  # "for the nuoc cham" is more than its fish sauce


def _is_of_two_kinds(mention: Mention) -> bool:
    """As in "the dried and fresh chillies", which is every chilli listed."""
    first_kind = mention.sentence.word(mention.first - 2).text
    return bool(mention.modifiers) and mention.before == "and" and first_kind in _DRIED | lexicon.COLOURS | {"fresh"}


def _is_a_class(mention: Mention) -> bool:
    return mention.name.lower() in _CLASSES and not mention.modifiers and not mention.stated


def _goes_in(mention: Mention) -> bool:
    return mention.share not in (Share.NAME_ONLY, Share.SPOKEN_OF)


def _narrow(mention: Mention, lines: list[int]) -> None:
    mention.lines = tuple(lines) or mention.lines


def _plausible(mention: Mention, ingredients: Sequence[Ingredient]) -> tuple[int, ...]:
    fits = {line: fit for line, fit in mention.naming.fits.items() if not _contradicts(mention, ingredients[line])}
    if _MINCE.search(mention.name) and mention.name.lower().endswith("meat"):
        fits |= {line: Fit.PARTLY for line, item in enumerate(ingredients) if _MINCE.search(item.name)}
        mention.naming = replace(mention.naming, fits=fits)
    best = min(max(fits.values(), default=Fit.LOOSE), Fit.PARTLY)
    if mention.name.lower() == "pepper" or _is_a_class(mention):  # pepper is the spice or the vegetable
        best = Fit.LOOSE
    return tuple(sorted(line for line, fit in fits.items() if fit >= best))


def _contradicts(mention: Mention, item: Ingredient) -> bool:
    said, listed = set(mention.modifiers) | set(mention.name.lower().split()), set(item.name.lower().split())
    if mention.name.lower() in ("pepper", "peppers") and (food := find_food(item.name)):
        is_seasoning = (
            bool(_SALT_AND_PEPPER.search(mention.sentence.text)) or mention.verb == "season" or "ground" in said
        )
        if mention.verb in ("dice", "slice", "deseed", "halve") and not is_seasoning:
            return food.is_a("black pepper")
        if mention.name.lower() == "peppers" or is_seasoning:
            return food.is_a("black pepper") == (mention.name.lower() == "peppers")
    colours = said & lexicon.COLOURS, listed & lexicon.COLOURS
    is_dried = ("fresh" in said and listed & _DRIED) or (said & _DRIED and "fresh" in listed)
    return bool(is_dried or (all(colours) and not colours[0] & colours[1]))


def _is_described(mention: Mention, item: Ingredient) -> bool:
    """Whether the line has the mention's amount, its "melted", or its purpose."""
    if mention.stated and mention.share is Share.STATED:
        return mention.stated.quantity == item.quantity
    written = item.text.lower()
    purposes = {
        "grease": "greas",
        "dust": "dust",
        "garnish": "garnish",
        "serve": "serv",
        "glaze": "glaz",
        "brush": "brush",
    }
    return any(word in written for word in mention.modifiers) or purposes.get(mention.verb, "\n") in written


def _has_every_word(mention: Mention, item: Ingredient) -> bool:
    """So that "cinnamon stick" is not the ground cinnamon. One word tells too little: stock may be listed as broth."""
    said = stems_of(mention.name)
    return len(said) > 1 and set(said) <= set(stems_of(item.text))


def named_by(heading: str) -> set[str]:
    return set(stems_of(heading)) - _NOT_A_TOPIC


def _topics(sentences: list[Sentence]) -> dict[Sentence, set[str]]:
    """The part of the dish that each sentence is about, by its heading or a "For the sauce," in its paragraph."""
    topics: dict[Sentence, set[str]] = {}
    leads = {}
    for sentence in dict.fromkeys(sentences):
        if lead := _TOPIC.match(sentence.text):
            leads[sentence.paragraph] = lead[1]
        topics[sentence] = named_by(leads.get(sentence.paragraph, sentence.paragraph.section))
    return topics


def _settle_by_order(
    lines: tuple[int, ...], unsettled: list[Mention], mentions: list[Mention], ingredients: Sequence[Ingredient]
) -> None:
    """Lists mostly follow the method, but not always, so the ingredients beside each mention have to agree."""
    taken = {mention.lines[0] for mention in mentions if len(mention.lines) == 1 and _goes_in(mention)}
    free = [line for line in lines if line not in taken]
    measured = [line for line in free if (amount := ingredients[line].quantity) and amount.unit not in _TRACES]
    definite = [mention for mention in unsettled if mention.definite and mention.verb not in lexicon.GREASING]
    if len(unsettled) == len(free):
        nearest = [_nearest(mention, free, mentions) for mention in unsettled]
        agree = [near == line for near, line in zip(nearest, free, strict=True) if near is not None]
        are_alike = len({(ingredients[line].name.lower(), ingredients[line].quantity) for line in free}) == 1
        is_got_ready = any(mention.verb in lexicon.PREPARING | {"melt"} for mention in unsettled[:-1])
        if (are_alike and not is_got_ready) or (all(agree) and len(agree) >= len(free) - 1):
            for mention, line in zip(unsettled, free, strict=True):
                mention.lines = (line,)
            return
    colours = {word for line in free for word in stems_of(ingredients[line].name)} & lexicon.COLOURS
    if len(measured) == len(definite) == 1 and len(free) > 1 and len(colours) < 2:
        for mention in unsettled:
            mention.lines = tuple(line for line in free if (line in measured) == (mention in definite))


def _nearest(mention: Mention, lines: list[int], mentions: list[Mention]) -> int | None:
    neighbours = [
        other.lines[0]
        for other in mentions
        if other.sentence is mention.sentence
        and len(other.lines) == 1
        and other.lines[0] not in lines
        and _goes_in(other)
    ]
    distances = sorted((sum(abs(line - neighbour) for neighbour in neighbours), line) for line in lines)
    return None if len(distances) > 1 and distances[0][0] == distances[1][0] else distances[0][1]
