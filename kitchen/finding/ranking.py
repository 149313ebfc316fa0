"""Puts the recipes that pass a query's filters in order."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from kitchen.finding.finder import Finder
from kitchen.finding.index import matching
from kitchen.finding.index.facts import Facts
from kitchen.finding.index.shelf import Mask, Scores, Shelf
from kitchen.finding.labels import FEWEST_IN_A_MAIN
from kitchen.finding.query import Query
from kitchen.foods.restrictions import Restriction
from kitchen.foods.table import find_food
from kitchen.household.pantry import ASSUMED

# What each thing adds to a score, on the scale of a likeness of meaning, which runs from 0 to 1.
WORDS, MOOD, STARRING, USING_ONE, EACH_MISSING, EACH_INGREDIENT = 0.6, 0.4, 0.3, 0.9, -0.09, -0.04
A_MEAL, STATED_TIME, UNCHECKED, DISLIKED, FAVOURITE, JUST_COOKED, CHANCE = 0.15, 0.2, -0.4, -3, 0.1, -0.25, 0.2
SURPRISE, PLAINLY_THE_COURSE, NO_DISH_BY_ITSELF, CENTREPIECE_MISSING, MEAT_IN_A_SIDE = 0.25, 0.2, -0.3, -0.3, -0.4
LONG_WAIT, AN_EVENING_MINUTES = -0.3, 90  # few ingredients do not make a smoked turkey easy
WORTH_BY_AISLE = {"meat": 1.5, "fish": 1.5, "pasta rice and grains": 0.7, "baking": 0.7, "oils and sauces": 0.5}


@dataclass(frozen=True)
class Tastes:
    dislikes: tuple[Restriction, ...] = ()
    pantry: frozenset[str] = frozenset()
    favourites: frozenset[str] = frozenset()
    just_cooked: frozenset[str] = frozenset()
    seed: int = 0  # varies the answer to a request that any dish would meet


def ranked(finder: Finder, query: Query, tastes: Tastes) -> Iterator[Facts]:
    shelf = finder.shelf()
    allowed, scores = _filtered(shelf, query), _preferred(shelf, query, tastes)
    for part in (_by_words(finder, shelf, query), _by_what_is_held(shelf, query, tastes)):
        allowed &= part[0]
        scores += part[1]
    places = np.flatnonzero(allowed)
    return shelf.facts(places[np.argsort(-scores[places])])


def _filtered(shelf: Shelf, query: Query) -> Mask:
    allowed = ~shelf.these(query.skip)
    for restriction in query.avoiding:
        allowed &= ~matching.holding(shelf, restriction)
    for food in query.using:
        allowed &= matching.listing(shelf, food)
    if query.cuisine:
        in_the_name = shelf.worded("title", [query.cuisine]) & bool(query.words)
        allowed &= shelf.with_any("cuisine", [query.cuisine.lower()]) | in_the_name
    if query.course:
        allowed &= shelf.with_any("course", [query.course])
    if query.no_oven:
        allowed &= ~shelf.with_any("oven")
    if query.minutes:
        allowed &= shelf.minutes <= query.minutes
    if query.most_ingredients:
        allowed &= shelf.needs.counts - shelf.needs.tally(ASSUMED) <= query.most_ingredients
    return allowed


def _preferred(shelf: Shelf, query: Query, tastes: Tastes) -> Scores:
    scores = FAVOURITE * shelf.these(tastes.favourites) + shelf.numbers * 1e-9  # the newer of two equals
    for dislike in tastes.dislikes:
        scores += DISLIKED * matching.holding(shelf, dislike)
    for food in (*query.using, *query.having):
        scores += STARRING * matching.starring(shelf, food)
    if query.avoiding:
        scores += UNCHECKED * shelf.with_any("unchecked")
    if query.minutes:
        scores += STATED_TIME * shelf.with_any("timed")
    if query.simple:
        scores += EACH_INGREDIENT * shelf.needs.counts + LONG_WAIT * (shelf.minutes > AN_EVENING_MINUTES)
    if not query.words:
        scores += JUST_COOKED * shelf.these(tastes.just_cooked)
        scores += _by_course(shelf, query)
    if not (query.words or query.gist or query.using or query.moods or query.wants_missing):
        scores += (SURPRISE if query.by_chance else CHANCE) * np.random.default_rng(tastes.seed).random(len(shelf))
    return np.asarray(scores)


def _by_course(shelf: Shelf, query: Query) -> Scores:
    """Sources tag a fish pie "breakfast", so a course counts for more when the title or category gives it."""
    centrepieces = shelf.needs.tally(matching.centrepieces()) > 0
    if query.course in ("", "main", "lunch"):
        usual = [course for mood in query.moods for course in mood.courses if not query.course]
        scores = 2 * A_MEAL * shelf.with_any("course", usual or ["main"])
        slight = shelf.needs.counts - shelf.needs.tally(matching.basics()) < FEWEST_IN_A_MAIN - centrepieces
        trimmings = shelf.with_any("course", ["sauce", "drink"]) | (slight & (not query.wants_missing))
        return np.asarray(scores + NO_DISH_BY_ITSELF * trimmings)
    scores = PLAINLY_THE_COURSE * shelf.with_any("plainly", [query.course])
    return np.asarray(scores + MEAT_IN_A_SIDE * (centrepieces & (query.course == "side")))


def _by_words(finder: Finder, shelf: Shelf, query: Query) -> tuple[Mask, Scores]:
    allowed, scores = np.ones(len(shelf), bool), np.zeros(len(shelf))
    if about := " ".join([query.gist, query.words, *query.using, *query.having]).strip():
        scores = shelf.likeness(finder.embedder().embed([about])[0])
    if query.words:
        allowed, strengths = matching.fitting(shelf, query.words, scores, finder.cookbook.by_name(query.words))
        scores = scores + WORDS * strengths
    if query.moods:
        suited = np.mean([matching.suiting(shelf, mood) for mood in query.moods], axis=0)
        # Beside anything more definite, a mood only orders what is found.
        is_narrow = query.course not in ("", "main", "lunch", "dessert")
        allowed &= (suited > 0) | bool(query.words or query.using or query.having or query.cuisine or is_narrow)
        scores = scores + MOOD * suited
    return allowed, scores


def _by_what_is_held(shelf: Shelf, query: Query, tastes: Tastes) -> tuple[Mask, Scores]:
    if not query.wants_missing:
        return np.ones(len(shelf), bool), np.zeros(len(shelf))
    covered = matching.covered_by([*tastes.pantry, *query.having]) | matching.basics()
    held = shelf.needs.tally(covered)
    scores = EACH_MISSING * (shelf.needs.counts - held)
    scores = scores + CENTREPIECE_MISSING * shelf.needs.tally(matching.centrepieces() - covered)
    if not query.having:
        used = held - shelf.needs.tally(matching.basics())
        return (used > 0) | query.has_subject, 3 * scores - EACH_MISSING * used
    using = np.sum([_use_of(shelf, food) for food in query.having], axis=0)
    return (using > 0) | bool(query.words), scores + USING_ONE * using


def _use_of(shelf: Shelf, words: str) -> Scores:
    """The chicken is what a cook wants used. The rice and the flour will keep."""
    food = find_food(words)
    worth = WORTH_BY_AISLE.get(food.aisle, 1) if food else 1
    return np.asarray(worth * np.maximum(matching.listing(shelf, words), 0.4 * matching.listing_the_like(shelf, words)))
