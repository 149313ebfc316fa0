"""Chooses a product for each ingredient, and counts the packs."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice
from typing import NamedTuple

from kitchen.foods.food import Certainty
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction, food_conflicts
from kitchen.foods.table import all_foods, foods_in
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.shops.catalogue import Listing
from kitchen.shops.costing.cost import Cost, Purchase, is_main
from kitchen.shops.costing.packs import Need, Share, need_of, pack_grams, share_of
from kitchen.shops.matching.lexicon import CHANGED
from kitchen.shops.matching.shelves import Candidate, Shelves
from kitchen.shops.matching.traits import FLAVOUR
from kitchen.shops.matching.wishes import Wish, wish_for_food, wishes_for
from kitchen.shops.model import Product
from kitchen.shops.money import Money

AS_GOOD = 0.8  # products within this distance of the best are told apart by price alone
_FROM_THE_TAP = ("water", "ice", "pasta water")
_SIMPLE_AISLES = ("fruit and vegetables", "meat", "fish")
_MOST_COMPARED = 40
_MOST_PACKS = 1_000_000


class Choice(NamedTuple):
    product: Product
    candidate: Candidate


class Pricer:
    """Takes each food from the first of its shops to have it. They all charge in one currency."""

    def __init__(self, shelves: Sequence[Shelves], currency: str, avoiding: Sequence[Restriction] = ()) -> None:
        self.shelves, self.currency, self._avoiding = shelves, currency, avoiding
        self._rates: dict[str, list[tuple[float | None, float, bool]]] = {}

    def buy(self, wanted: Ingredient | str) -> Purchase | None:
        """With no amount it is one pack, or the amount that a loose product is priced by."""
        item = parse_ingredient(wanted) if isinstance(wanted, str) else wanted
        wishes = wishes_for(item)
        need = need_of(item, wishes[0].food) if item.quantity else Need()
        choice = self.choose(wishes, [need]) or self.choose(wishes, [need], loosely=True)
        return self._purchase(choice, [(item, need, choice.candidate.factor)]) if choice else None

    def cost(
        self,
        ingredients: Iterable[Ingredient],
        servings: float | None = None,
        title: str = "",
        still_needed: Callable[[Ingredient], Ingredient | None] = lambda item: item,
    ) -> Cost:
        """`still_needed` gives what is left to buy of something that the pantry holds a part of.

        An ingredient that the title names is a main one, however little of it there is.
        """
        items = [each for item in ingredients for each in _separately(item) if is_bought(item)]
        rests = list(map(still_needed, items))
        wanted = [rest for rest in rests if rest]
        needs = {item: need_of(item, wishes_for(item)[0].food) for item in (*items, *wanted)}
        purchases, missing = self._purchases(wanted, needs)
        eaten, unknown = (purchases, missing) if wanted == items else self._purchases(items, needs)
        all_grams = sum(needs[item].grams or 0 for item in items)
        named = {mention.food for mention in foods_in(title)}

        def matters(item: Ingredient) -> bool:
            food, need = wishes_for(item)[0].food, needs[item]
            is_a_trifle = item.optional or (need.unmeasured and not (food and food.aisle in ("meat", "fish")))
            return food in named or (not is_a_trifle and is_main(food, need.grams, all_grams))

        return Cost(
            currency=self.currency,
            purchases=purchases,
            eaten=eaten,
            unpriced=_names(missing),
            main_unpriced=_names(filter(matters, missing)),
            in_pantry=_names(item for item, rest in zip(items, rests, strict=True) if not rest),
            stocked_unpriced=_names(item for item in unknown if matters(item) and item not in missing),
            avoided=_names(item for item in missing if self.clash(item.name)),
            servings=servings,
        )

    def tills(
        self, recipes: Iterable[Sequence[tuple[str, float | None]]], have: frozenset[str] = frozenset()
    ) -> list[Decimal | None]:
        """A quick till total for each list of foods and grams, or None where a main one has no price."""
        known: dict[tuple[str, float | None], int | None] = {}
        totals: list[Decimal | None] = []
        for recipe in recipes:
            thousandths, all_grams = 0, None
            for line in recipe:
                if line not in known:
                    known[line] = 0 if line[0] in have or line[0] in _FROM_THE_TAP else self._thousandths(*line)
                if (price := known[line]) is not None:
                    thousandths += price
                elif line[1] is not None or line[0] in all_foods():
                    all_grams = all_grams or sum(grams or 0 for _, grams in recipe)
                    if is_main(all_foods().get(line[0]), line[1] or 0, all_grams or 1):
                        totals.append(None)
                        break
            else:
                totals.append(Decimal(thousandths).scaleb(-3))
        return totals

    def _thousandths(self, name: str, grams: float | None) -> int | None:
        if name not in self._rates:
            self._rates[name] = self._packs_of(name)
        prices = [
            price * Share(grams / size).bought(loose=loose) if grams and size else price
            for size, price, loose in self._rates[name]
        ]
        return round(min(prices) * 1000) if prices else None

    def _packs_of(self, name: str) -> list[tuple[float | None, float, bool]]:
        """The cheapest pack of each size, less those that a larger one undercuts."""
        food = all_foods().get(name)
        wishes = (wish_for_food(food),) if food else wishes_for(Ingredient(name, name))
        packs: list[tuple[float | None, float, bool]] = []
        for _, found in self._found(wishes, loosely=False):
            for each in sorted(_best(found), key=lambda each: each.listing.price):
                size = (pack_grams(each.listing) or 0) / each.factor
                if each.listing.loose or not packs or size > max(other or 0 for other, _, _ in packs):
                    packs.append((size or None, each.listing.price, each.listing.loose))
            if packs:
                break
        return packs

    def choose(self, wishes: Sequence[Wish], needs: Sequence[Need], *, loosely: bool = False) -> Choice | None:
        """The cheapest at the till among the fittest products that clash with nothing."""
        return next(self.choices(wishes, needs, loosely=loosely), None)

    def choices(self, wishes: Sequence[Wish], needs: Sequence[Need], *, loosely: bool = False) -> Iterator[Choice]:
        def at_the_till(each: Candidate) -> tuple[bool, float, float]:
            share = _summed(each.listing, [(need, each.factor) for need in needs])
            if not needs:
                return False, each.listing.price / (pack_grams(each.listing) or 1), each.distance
            return share.guessed, each.listing.price * share.bought(loose=each.listing.loose), each.distance

        for shelves, found in self._found(wishes, loosely=loosely):
            while best := _best(found):
                for each in sorted(best, key=at_the_till):
                    product = shelves.product(each.listing)
                    if product and not self.clash(f"{product.name}, {product.description}"):
                        yield Choice(product, each)
                found = found[len(best) :]

    def fittest(self, wishes: Sequence[Wish]) -> list[Choice]:
        """All the products that fit as well as the best one."""
        choices = list(islice(self.choices(wishes, []), _MOST_COMPARED))
        choices = choices or list(islice(self.choices(wishes, [], loosely=True), _MOST_COMPARED))
        nearest = min((each.candidate.distance for each in choices), default=0)
        return [each for each in choices if each.candidate.distance <= nearest + AS_GOOD]

    def _found(self, wishes: Sequence[Wish], *, loosely: bool) -> Iterator[tuple[Shelves, list[Candidate]]]:
        for shelves in self.shelves:
            for wish in wishes:
                if loosely:
                    yield shelves, shelves.by_words(wish, strictly=bool(wish.food)) if _may_be_flavoured(wish) else []
                else:
                    yield shelves, shelves.candidates(wish, any_diet=bool(wish.food and self.clash(wish.food.name)))

    def clash(self, text: str, least: Certainty = Certainty.USUALLY) -> Restriction | None:
        for restriction in self._avoiding:
            if any(finding.certainty >= least for finding in food_conflicts(text, restriction)):
                return restriction
        return None

    def _purchases(
        self, items: list[Ingredient], needs: dict[Ingredient, Need]
    ) -> tuple[list[Purchase], list[Ingredient]]:
        by_wish: dict[object, list[Ingredient]] = defaultdict(list)
        for item in items:
            wish = wishes_for(item)[0]
            by_wish[(wish.food, wish.marks, wish.particular) if wish.food else wish].append(item)
        by_product: dict[str, tuple[Choice, list[tuple[Ingredient, Need, float]]]] = {}
        missing = []
        for alike in by_wish.values():
            if choice := self.choose(wishes_for(alike[0]), [needs[item] for item in alike]):
                uses = by_product.setdefault(choice.product.id, (choice, []))[1]
                uses += [(item, needs[item], choice.candidate.factor) for item in alike]
            else:
                missing += alike
        return [self._purchase(choice, uses) for choice, uses in by_product.values()], missing

    def _purchase(self, choice: Choice, uses: list[tuple[Ingredient, Need, float]]) -> Purchase:
        product, listing = choice.product, choice.candidate.listing
        share = _summed(listing, [(need, factor) for _, need, factor in uses])
        bought, items = share.bought(loose=listing.loose), tuple(item for item, _, _ in uses)
        till = max(product.price * bought, min(product.price, _a_coin(self.currency)))
        check_label = bool(self._avoiding) and (_is_compound(listing) or bool(self.clash(product.name, Certainty.MAY)))
        grams = (pack_grams(listing) or 0) * bought if listing.loose else None
        guessed = share.guessed and any(item.quantity for item in items)
        used = min(till, product.price * share.packs)
        return Purchase(items, product, 1 if listing.loose else int(bought), till, used, check_label, grams, guessed)


def is_bought(item: Ingredient) -> bool:
    """Tap water is the one thing that is free."""
    food = wishes_for(item)[0].food if item.name.strip() else None
    return bool(stems(item.name)) and not (food and food.name in _FROM_THE_TAP)


def _separately(item: Ingredient) -> list[Ingredient]:
    """ "Salt and pepper" is two things to buy."""
    parts = item.name.replace(" & ", " and ").replace(", ", " and ").split(" and ")
    if len(parts) == 1 or len(foods_in(item.name)) != len(parts) or not all(map(foods_in, parts)):
        return [item]
    return (
        [item]
        if item.quantity and item.quantity.unit not in ("pinch", "dash")
        else [Ingredient(part, part) for part in parts]
    )


def _names(items: Iterable[Ingredient]) -> list[str]:
    return list(dict.fromkeys(item.name.lower() for item in items))


def _best(found: list[Candidate]) -> list[Candidate]:
    return [each for each in found if each.distance <= found[0].distance + AS_GOOD]


def _summed(listing: Listing, uses: list[tuple[Need, float]]) -> Share:
    shares = [share_of(need, listing, factor) for need, factor in uses]
    if not pack_grams(listing) and not listing.count_ and not any(need.containers for need, _ in uses):
        return Share(1, any(share.guessed for share in shares))
    return Share(min(sum(share.packs for share in shares), _MOST_PACKS), any(share.guessed for share in shares))


def _a_coin(currency: str) -> Money:
    return Money(Decimal("0.01"), currency) * 1


def _may_be_flavoured(wish: Wish) -> bool:
    """Asked for by name, "crisps" may be any flavour, but "apples" are never toffee apples, nor vanilla pods coffee."""
    is_sold_whole = "pod" in wish.words and wish.food and not wish.food.is_a("coffee")
    return not (is_sold_whole or (wish.food and wish.food.aisle in _SIMPLE_AISLES))


def _is_compound(listing: Listing) -> bool:
    food, marks = all_foods().get(listing.food), set(listing.marks.split())
    if food is None:
        return "not_food" not in marks
    is_changed = any(mark.startswith(FLAVOUR) or mark in CHANGED - {"dried", "ground"} for mark in marks)
    return len(food.made_of) > 1 or is_changed
