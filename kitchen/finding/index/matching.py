"""How well each recipe answers to a cook's words and foods."""

from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from kitchen.cookbook import names
from kitchen.finding.index.shelf import Mask, Scores, Shelf
from kitchen.finding.labels import MADE_UP_AISLES, Mood, courses, is_label, word_list
from kitchen.foods.checking.sightings import food_meant
from kitchen.foods.food import Food
from kitchen.foods.names import stem, words_in
from kitchen.foods.restrictions import Restriction, restriction_for
from kitchen.foods.table import all_foods, food_named, foods_in, kinds_of
from kitchen.household.pantry import ASSUMED

IN_TITLE, IN_LABELS, ELSEWHERE = 1.0, 0.75, 0.5
SAME_MEANING, CLOSE_MEANING, SOME_MEANING = 0.66, 0.42, 0.2
SHARE_OF_THE_BEST = 0.6
IN_SPITE_OF_A_FOOD = 0.05
WORDS_OF_A_DESCRIPTION = 3
_SWEET_OR_SAVOURY = ("pie", "tart", "pudding", "biscuit", "muffin", "loaf")
_TOO_BROAD = ("meat", "vegetable", "fruit", "spice", "herb")


@cache
def _going_by(food: Food) -> frozenset[str]:
    """Itself and all that goes by its name: beef mince is a kind of beef, but mince too."""
    namesakes = (other for other in all_foods().values() if other.name.endswith(f" {food.name}"))
    return frozenset(other.name for other in (*kinds_of(food), *namesakes) if other.kinds[-1] == food.kinds[-1])


@lru_cache(maxsize=256)
def _dishes_ending(word: str) -> list[str]:
    """A cheeseburger is a burger, though no search by words would see that."""
    made_up = (name for name, food in all_foods().items() if food.aisle == "ready meals")
    return [name for name in made_up if name.endswith(word) and word in word_list("dishes")]


@lru_cache(maxsize=256)
def foods_meant(words: str) -> frozenset[str]:
    """The table's names for a food or a group of them, such as "seafood". Empty if it is unknown."""
    food, group = food_meant(words), restriction_for(words)
    return (_going_by(food) if food else frozenset()) | (group.avoids if group.known else frozenset())


def covered_by(held: Iterable[str]) -> set[str]:
    """The foods that need not be bought by someone who has these."""
    covered = set()
    for words in held:
        food = all_foods().get(words) or food_meant(words)
        covered |= {words, *food.kinds[:2]} if food else {words}
        if food and food.name not in _TOO_BROAD:
            covered |= _going_by(food)
    return covered


@cache
def basics() -> frozenset[str]:
    """What nearly every kitchen has, and so is no reason to pass a dish over."""
    oils = {"oil", "olive oil", "extra virgin olive oil", "vegetable oil", "sunflower oil", "rapeseed oil"}
    return frozenset({*oils, "black pepper", "white pepper", *covered_by(ASSUMED)})


@cache
def centrepieces() -> frozenset[str]:
    return frozenset(name for name, food in all_foods().items() if food.aisle in ("meat", "fish"))


def listing(shelf: Shelf, food: str) -> Mask:
    if " or " in food:
        return np.asarray(np.any([listing(shelf, each) for each in food.split(" or ")], axis=0))
    meant = foods_meant(food)
    return shelf.with_any("lists", meant) if meant else shelf.worded("title ingredients", [food])


def listing_the_like(shelf: Shelf, words: str) -> Mask:
    """Someone with chicken thighs could make what calls for chicken of any cut."""
    food = food_meant(words)
    return shelf.with_any("lists", [food.kind] if food and food.kind and food.kind in food.name else [])


def starring(shelf: Shelf, food: str) -> Mask:
    return shelf.with_any("title", foods_meant(food)) | shelf.worded("title", [food])


def holding(shelf: Shelf, restriction: Restriction) -> Mask:
    """Labels are never trusted to clear a recipe, but they may rule it out, as for "anything but soup"."""
    held = shelf.with_any("has", restriction.avoids)
    if not restriction.known:
        named = shelf.with_any("course", [restriction.name]) | shelf.with_any("cuisine", [restriction.name])
        return held | named | shelf.worded("title labels ingredients", [restriction.name])
    dishes = [name for name in restriction.avoids if all_foods()[name].aisle in MADE_UP_AISLES]
    return held | shelf.with_any("title", dishes)


def suiting(shelf: Shelf, mood: Mood) -> Scores:
    by_words = np.maximum(shelf.worded("title", mood.words) * IN_TITLE, shelf.worded("labels", mood.words) * IN_LABELS)
    suited = np.maximum(by_words, shelf.with_any("lists", mood.foods) * ELSEWHERE)
    return np.asarray(np.where(shelf.with_any("lists", mood.against), suited * IN_SPITE_OF_A_FOOD, suited))


def fitting(shelf: Shelf, words: str, likeness: Scores, named: list[names.Match]) -> tuple[Mask, Scores]:
    """Which recipes are a good match for a name or description, and how strongly each has its words."""
    strengths, foods_there = _strengths(shelf, words)
    found = (strengths > 0).mean(axis=0)
    # Sources tag carelessly, so a label needs some support from the meaning.
    strongest = strengths.max(axis=0)
    good = (found == 1) & ((strongest == IN_TITLE) | ((strongest == IN_LABELS) & (likeness >= SOME_MEANING)))
    good &= (strengths.min(axis=0) == IN_TITLE) | (likeness >= SHARE_OF_THE_BEST * likeness[good].max(initial=0))
    good |= foods_there & (likeness >= SAME_MEANING)
    if len(strengths) >= WORDS_OF_A_DESCRIPTION:
        good |= foods_there & (found >= 0.6) & (likeness >= CLOSE_MEANING)
    dish = food_named(words)
    if (dish.aisle not in MADE_UP_AISLES and not is_label(words)) if dish else not good.any():
        good |= found == 1
    scores = strengths.mean(axis=0)
    if dish:  # "mac and cheese" is the macaroni cheese
        scores += shelf.with_any("called", [dish.name])
    if course := courses(dishes=True).get(words.rpartition(" ")[2]):  # "cake" is seldom a fish cake
        scores += 0.3 * shelf.with_any("course", [course.name])
    if course and course.name in ("dessert", "bread") and " " not in words and stem(words) not in _SWEET_OR_SAVOURY:
        of_the_course = good & shelf.with_any("course", [course.name])
        good = of_the_course if of_the_course.any() else good
    elif not course and is_label(words):  # pizza sauce is no pizza
        good &= ~shelf.with_any("plainly", ["sauce"])
    # A title that only sounds like the words is taken when nothing has them.
    least = names.SAME_NAME if good.any() else names.SURE
    for bar, bonus in ((names.SURE, 0.3), (names.SAME_NAME, 1), (names.EXACT, 1)):
        scores += bonus * shelf.these(match.id for match in named if match.score >= bar)
    return good | shelf.these(match.id for match in named if match.score >= least), scores


def _strengths(shelf: Shelf, words: str) -> tuple[Scores, Mask]:
    """A row for each word, and which recipes have every word that is a food."""
    rows, foods_there = [], np.ones(len(shelf), bool)
    mentions = foods_in(words)
    for word in [each for each in words_in(words) if each.stem not in names.SMALL_WORDS][: names.MOST_WORDS]:
        text = words[word.start : word.end]
        # Foods are looked for by the table, to which chicken stock is no chicken and an eggplant is an aubergine.
        foods = {each.food for each in mentions if each.start <= word.start < each.end} | {food_named(text)}
        kinds = [name for food in foods if food for name in _going_by(food)]
        titled = shelf.worded("title", [text]) | shelf.with_any("title", [*kinds, *_dishes_ending(word.stem)])
        elsewhere = shelf.with_any("lists", kinds) if kinds else shelf.worded("ingredients description", [text])
        rows.append(np.select([titled, shelf.worded("labels", [text]), elsewhere], [IN_TITLE, IN_LABELS, ELSEWHERE]))
        if kinds:
            foods_there &= rows[-1] > 0
    return np.array(rows or [np.zeros(len(shelf))]), foods_there
