"""The dishes, foods, diets and figures that a sentence names, and the sentence with stand-ins for them."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from agent.tooling.context import Context
from agent.tools.finding.shortlist import meant, shortlist
from agent.tools.foods.nutrition import NUTRIENT
from kitchen.cookbook import names
from kitchen.finding.requests.subject import is_dish_word
from kitchen.foods.checking.sightings import is_kitchen_word
from kitchen.foods.names import outermost, stems
from kitchen.foods.restrictions import things_to_avoid
from kitchen.foods.table import food_named
from kitchen.household.said.cues import DIETS
from kitchen.measures.quantities import find_quantities
from kitchen.shopping.said import groceries_in

Span = tuple[int, int]

THING = "pasta"  # since it may be a dish or a food
LONGEST_TITLE_WORDS = 5
READY_MADE = ("ready meals", "bakery", "snacks", "frozen")
DIET = re.compile(
    rf"\b(?:(?P<diet>{DIETS}|c[oe]{{1,2}}liac)s?"
    r"|(?P<food>(?:tree )?\w+) (?:free(?! range)|allerg(?:y|ies)|intoleran\w+))\b"
)
_CHOICE = re.compile(
    r"\bthe (?:(?:\w+ ){1,2}one\b|(?:first|second|third|fourth|last)\b(?! (?:of|bit|lot|thing|\w+s\b)))"
)
_POINTER = re.compile(r"\b(?:that|this|which|another|(?:an?|the|that) \w+) one\b")
_DETERMINER = re.compile(r"\b(?:(?:the|an?|some|any|my|our|more) )+$")
_JOINT = re.compile(r" (?:(?:and|or|plus) )?")


class Thing(NamedTuple):
    words: str
    dish: str = ""  # if it may be one: an id, or words that several titles fit
    is_food: bool = False
    is_made: bool = False  # more likely the dish than the food


@dataclass(frozen=True)
class Mentions:
    text: str
    masked: str
    things: tuple[Thing, ...] = ()
    diet: str = ""
    nutrient: str = ""
    figure: str = ""
    shop: str = ""
    strange: frozenset[str] = frozenset()  # the other words of it that no example has


def mentions_in(text: str, context: Context, plain: Collection[str]) -> Mentions:
    """`plain` are the words that carry a request, and so name nothing."""
    diets = [found for found in DIET.finditer(text) if found["diet"] or found["food"] not in plain]
    kinds = {
        "vegan": [found.span() for found in diets],
        "calories": [found.span() for found in NUTRIENT.finditer(text)],
        "aldi": list(_shops_in(text, context)),
    }
    taken = [span for spans in kinds.values() for span in spans]
    things = _things_in(text, context, plain, taken)
    kinds = {name: _apart(spans, things) for name, spans in kinds.items()}
    pointers = [found.span() for found in _POINTER.finditer(text)]
    figures = (
        (each.start, each.end) for each in find_quantities(text) if text[each.start : each.end] not in ("a", "an")
    )
    kinds["four"] = _apart(list(figures), [*things, *taken, *pointers])
    masks = [(span, name) for name, spans in (*kinds.items(), (THING, things)) for span in spans]
    masked = text
    for (start, end), name in sorted(masks, reverse=True):
        masked = f"{_DETERMINER.sub('', masked[:start]) if name == THING else masked[:start]}{name}{masked[end:]}"
    nutrient, shop, figure = (text[slice(*[*kinds[name], (0, 0)][0])] for name in ("calories", "aldi", "four"))
    diet = " and ".join(found["diet"] or found["food"] for found in diets if found.span() in kinds["vegan"])
    return Mentions(
        text,
        masked,
        tuple(things[span] for span in sorted(things)),
        diet,
        nutrient,
        figure,
        shop,
        frozenset(word for word in masked.split() if not _is_plain(word, plain)),
    )


def _is_plain(word: str, plain: Collection[str]) -> bool:
    bare = re.sub("(?:ing|ed)$", "", word)
    return any(each in plain for each in (word, bare, f"{bare}e", bare[:-1] * (bare != word)))


def _apart(spans: list[Span], others: Collection[Span]) -> list[Span]:
    return [(start, end) for start, end in spans if not any(start < last and first < end for first, last in others)]


def _shops_in(text: str, context: Context) -> Iterator[Span]:
    for shop in context.kitchen.shops.all():
        name = "'?".join(map(re.escape, shop.name.lower().replace("'", "")))
        yield from (found.span() for found in re.finditer(rf"\b{name}\b", text))


def _things_in(text: str, context: Context, plain: Collection[str], taken: list[Span]) -> dict[Span, Thing]:
    choices = {
        found.span(): Thing(found[0], offer.recipe_id, is_made=True)
        for found in _CHOICE.finditer(text)
        if (offer := meant(found[0], context))
    }
    foods = _apart(_runs_of_foods(text, plain, taken), choices)
    things = {span: Thing(text[slice(*span)], is_food=True) for span in foods}
    titles = dict(_titles_in(text, context, plain))
    for span in _apart(outermost(_apart(list(titles), taken)), choices):
        if rivals := [each for each in things if not _apart([each], [span])]:
            if any(start < span[0] - len("some ") or end > span[1] for start, end in rivals):
                continue  # only part of a list of foods
            things = {each: thing for each, thing in things.items() if each not in rivals}
        things[span] = titles[span]
    return things | choices


def _runs_of_foods(text: str, plain: Collection[str], taken: list[Span]) -> list[Span]:
    """Each with its amount and the words that say which kind, and joined to those beside it."""
    amounts = {each.end: each.start for each in find_quantities(text)}
    runs: list[Span] = []
    for start, end in _apart(outermost([*groceries_in(text), *things_to_avoid(text)]), taken):
        if text[start:end] in plain and text[start:end] != THING:
            continue
        while (word := text[:start].rstrip().rpartition(" ")[2]) and word not in plain and is_kitchen_word(word):
            if start - 1 in amounts or (runs and start - 1 <= runs[-1][1]):
                break
            start -= len(word) + 1
        gaps = (gap for gap in (" ", " of ", " more ") if text[:start].endswith(gap))
        start = next((amounts[at] for gap in gaps if (at := start - len(gap)) in amounts), start)
        if runs and (start <= runs[-1][1] or _JOINT.fullmatch(_DETERMINER.sub("", text[runs[-1][1] : start]))):
            start = runs.pop()[0]
        runs.append((start, end))
    return runs


def _is_part_of(words: str, title: str) -> bool:
    """Any word sounds like some title, so a name within a sentence must be spelt as one."""
    is_a_name = " " in words or is_dish_word(words, words)
    return is_a_name and set(stems(words)) - names.SMALL_WORDS <= set(stems(title))


def _titles_in(text: str, context: Context, plain: Collection[str]) -> Iterator[tuple[Span, Thing]]:
    telling = [
        (at, word) for at, word in enumerate(re.finditer(r"\S+", text)) if word[0] == THING or word[0] not in plain
    ]
    offered = {offer.recipe_id for offer in shortlist(context).among}
    for first, opening in telling:
        for closing in (word for at, word in telling if 0 <= at - first < LONGEST_TITLE_WORDS):
            words = text[opening.start() : closing.end()]
            best = names.best_of(context.kitchen.cookbook.by_name(words))
            if not (best := [each for each in best if each.score >= names.SAME_NAME or _is_part_of(words, each.title)]):
                continue
            at_hand, food = [each for each in best if each.id in offered], food_named(words)
            is_made = not food or food.aisle in READY_MADE or bool(food.made_of and best[0].score >= names.SAME_NAME)
            is_made |= bool(at_hand or (offered and food and food.made_of)) and text[: opening.start()].endswith("the ")
            best = at_hand or best
            thing = Thing(words, words if best[1:] else best[0].id, bool(food), is_made)
            yield (opening.start(), closing.end()), thing
