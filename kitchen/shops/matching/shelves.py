"""The products of one shop that will do for a wish, the fittest first."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import cache, lru_cache
from typing import NamedTuple

from kitchen.foods.food import Food
from kitchen.foods.table import all_foods, kinds_of
from kitchen.shops.catalogue import Catalogue, Listing
from kitchen.shops.matching.lexicon import CHANGED
from kitchen.shops.matching.traits import FLAVOUR
from kitchen.shops.matching.wishes import NEVER, Wish, distance, foods_for, is_told_apart
from kitchen.shops.model import Product, Shop

_STAND_IN = 2.5
_STRANGE_WORD = 0.45
_BROAD = ("cheese", "oil", "pasta", "noodle", "meat", "fish", "stock", "nut", "bean", "squash", "wine")
_STALE = timedelta(days=90)
_LOOSE_MATCH = 20  # names the thing, but may be something else: only for a cook who asked by name


class Candidate(NamedTuple):
    distance: float
    listing: Listing
    factor: float = 1  # grams to buy for each gram wanted


@lru_cache(maxsize=4096)
def _marks(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def _related_to(food: Food) -> frozenset[str]:
    """Narrower and broader ones: a chocolate lava cake is read as a cake."""
    return frozenset(kind.name for kind in kinds_of(food)).union(food.kinds)


class Shelves:
    """Remembers what it finds, so it is made anew whenever the shop's prices change."""

    def __init__(self, shop: Shop, catalogue: Catalogue, told: Sequence[tuple[Product, Listing]]) -> None:
        self.shop, self._catalogue = shop, catalogue
        self._told = [listing for _, listing in told]
        self._products = {product.id: product for product, _ in told}
        self._found: dict[tuple[Wish, bool], list[Candidate]] = {}

    def product(self, listing: Listing) -> Product | None:
        return self._products.get(listing.id) or self._catalogue.product(listing.id, [self.shop])

    def candidates(self, wish: Wish, *, any_diet: bool = False) -> list[Candidate]:
        """With `any_diet`, a gluten-free or vegan kind will do as well."""
        if (wish, any_diet) not in self._found:
            found = self._of_the_food(wish, any_diet) if wish.food else self.by_words(wish, strictly=True)
            self._found[wish, any_diet] = self._latest_first(found)
        return self._found[wish, any_diet]

    def _of_the_food(self, wish: Wish, any_diet: bool) -> list[Candidate]:
        assert wish.food
        found: list[Candidate] = []
        flavoured = any(mark.startswith(FLAVOUR) for mark in wish.marks)
        for rank, (food, factor) in enumerate(foods_for(wish.food).items()):
            if rank == 1 and not any_diet and any(each.distance < _STAND_IN - 1 for each in found):
                break
            strange = _STAND_IN if food in _BROAD else _STRANGE_WORD  # an unknown cheese is not just "cheese"
            start = _STAND_IN + min(rank, 4) * 0.3 if rank else 0
            for each in (
                *self._catalogue.of_food(self.shop, food, flavoured=flavoured),
                *(each for each in self._told if each.food == food),
            ):
                called = wish.called if rank and not is_told_apart(each.called, "", food) else each.called
                far = distance(wish, called, _marks(each.marks), each.words, any_diet=any_diet)
                if far < NEVER:
                    found.append(Candidate(start + far + strange * each.strangeness, each, factor))
        return found

    def by_words(self, wish: Wish, *, strictly: bool = False) -> list[Candidate]:
        """Products that have all of the words. Strictly, the noun must be the same: toilet paper, not its holder."""
        wanted = set(wish.words)
        told = [each for each in self._told if wanted and wanted.issubset(each.words.split())]
        found = []
        for each in (*self._catalogue.with_words(self.shop, wish.words), *told):
            words, marks = each.words.split(), _marks(each.marks) - wish.marks
            # In Spanish or French the noun comes first, and no English food is named.
            is_the_noun = words[-1] in wanted or (words[0] == wish.words[0] and not wish.food and not each.food)
            is_food = wish.food or any(word in all_foods() for word in wanted)
            is_another_food = strictly and wish.food and each.food and each.food not in _related_to(wish.food)
            is_mixed = strictly and wish.food and f"and {' '.join(wish.words)}" in each.words  # "quinoa and brown rice"
            if is_another_food or is_mixed or (is_food and "not_food" in marks):
                continue
            if is_the_noun or not strictly:
                far = _STRANGE_WORD * len(set(words) - wanted) + 2 * len(marks & CHANGED)
                found.append(Candidate(far + (0 if is_the_noun else _LOOSE_MATCH), each))
        return sorted(found)

    def _latest_first(self, found: list[Candidate]) -> list[Candidate]:
        """A price that was said aloud stands until a later list has one, and a stale price gives way to any."""
        if not found:
            return []
        nearest = min(each.distance for each in found)
        near = [each.listing for each in found if each.distance <= nearest + _STAND_IN]
        latest = max((listing.dated, listing.imported_at) for listing in near)
        stale = (date.fromisoformat(latest[0]) - _STALE).isoformat()

        def ranked(each: Candidate) -> Candidate:
            if each.listing.id in self._products:
                is_latest = (each.listing.dated, each.listing.imported_at) >= latest and each.distance <= nearest + 1.5
                return each._replace(distance=each.distance + (-5 if is_latest else 2))
            return each._replace(distance=each.distance + 1.5) if each.listing.dated < stale else each

        return sorted(map(ranked, found))
