"""What was found for some ingredients, and what it comes to."""

from dataclasses import dataclass

from kitchen.foods.food import Food
from kitchen.measures.ingredients import Ingredient
from kitchen.shops.costing.packs import is_seasoning
from kitchen.shops.model import Product
from kitchen.shops.money import Money, total

_MAIN_GRAMS = 100
_MAIN_SHARE = 0.1


@dataclass(frozen=True)
class Purchase:
    ingredients: tuple[Ingredient, ...]  # all that this product is for
    product: Product
    packs: int
    till: Money
    used: Money  # the share that is eaten
    check_label: bool = False  # it has several ingredients, and someone avoids something
    weighed_grams: float | None = None  # of a product sold loose
    guessed: bool = False  # one pack is taken to be enough, since its size or the amount is unknown

    @property
    def ingredient(self) -> Ingredient:
        return self.ingredients[0]


@dataclass(frozen=True)
class Cost:
    currency: str
    purchases: list[Purchase]  # less what is in the pantry
    eaten: list[Purchase]  # as if the pantry were empty
    unpriced: list[str]
    main_unpriced: list[str]
    in_pantry: list[str]
    stocked_unpriced: list[str]  # main ingredients that the pantry has, which `used` must leave out
    avoided: list[str]  # those of the unpriced whose every product clashes with a restriction
    servings: float | None

    @property
    def till(self) -> Money:
        """Whole packs, less what is in the pantry."""
        return total((each.till for each in self.purchases), self.currency)

    @property
    def used(self) -> Money:
        """The share of each pack that is eaten, the pantry's included."""
        return total((each.used for each in self.eaten), self.currency)

    @property
    def per_serving(self) -> Money | None:
        return self.used / self.servings if self.servings else None

    def fits(self, budget: Money) -> bool:
        is_known = not self.main_unpriced and bool(self.purchases or not self.unpriced)
        return is_known and budget.currency == self.currency and self.till <= budget


def is_main(food: Food | None, grams: float | None, all_grams: float) -> bool:
    """Whether a total that left it out would mislead. What can't be weighed is main, unless it is a seasoning."""
    if food and food.aisle in ("meat", "fish"):
        return True
    if grams is None:
        return not (food and is_seasoning(food))
    return grams >= _MAIN_GRAMS or grams >= _MAIN_SHARE * all_grams
