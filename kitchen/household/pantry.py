"""What is in the house."""

from dataclasses import replace
from fractions import Fraction

from pydantic import BaseModel

from kitchen.errors import KitchenError
from kitchen.foods.checking.sightings import food_meant
from kitchen.foods.food import Food
from kitchen.foods.names import stems
from kitchen.foods.table import food_named
from kitchen.foods.weights import weight_of
from kitchen.measures.adjusting.conversion import convert
from kitchen.measures.adjusting.rounding import measurable
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.wording import say_ingredient, write_ingredient
from kitchen.store.database import Store
from kitchen.store.records import Records

ASSUMED = ("salt", "water")
LONGEST_NAME = 80
NEXT_TO_NOTHING = Fraction(1, 50)  # of what there was: the slack in an estimated weight


class Stock(BaseModel, frozen=True):
    name: str
    quantity: Quantity | None = None  # none for "some", which is taken to be enough
    pack: Quantity | None = None

    @property
    def food(self) -> Food | None:
        return food_meant(self.name)

    @property
    def ingredient(self) -> Ingredient:
        quantity = self.quantity
        is_worked_out = quantity and quantity.amount.denominator > 4
        rounded = measurable(quantity, estimate=True) if quantity and is_worked_out else quantity
        return Ingredient(self.name, self.name, rounded, pack=self.pack)

    @property
    def text(self) -> str:
        return write_ingredient(self.ingredient)

    @property
    def spoken(self) -> str:
        return say_ingredient(self.ingredient)


def _parsed(wanted: Ingredient | str) -> Ingredient:
    return parse_ingredient(wanted) if isinstance(wanted, str) else wanted


def _key(name: str) -> str:
    food = food_named(name)
    return food.name if food else " ".join(stems(name))


def is_assumed(name: str) -> bool:
    food = food_meant(name)
    return food is not None and food.name in ASSUMED


def _share(wanted: Ingredient, stock: Stock) -> Fraction | None:
    """How many times the stock the amount is, if their measures can be compared."""
    if wanted.quantity is None or stock.quantity is None or not stock.quantity.amount:
        return None
    if wanted.part == "juice" and wanted.quantity.unit and not stock.quantity.unit:
        return None  # two spoonfuls of juice are not two spoonfuls of lemon
    same_packs = wanted.pack == stock.pack or (wanted.quantity.unit == stock.quantity.unit and wanted.quantity.unit)
    if same_packs and (same := convert(wanted.quantity, stock.quantity.unit)):
        return same.amount / stock.quantity.amount
    held = Ingredient(stock.name, stock.name, stock.quantity, pack=stock.pack)
    food = stock.food
    grams, had = (weight_of(wanted, food_meant(wanted.name) or food), weight_of(held, food)) if food else (None, None)
    return Fraction(grams / had).limit_denominator(10_000) if grams and had else None


class Pantry:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "pantry", Stock)

    def items(self) -> list[Stock]:
        return list(self._records.all().values())

    def foods(self) -> frozenset[str]:
        """The names, in the table of foods, of all that the pantry can stand for. Salt and water are assumed."""
        return frozenset([*ASSUMED, *(item.food.name if item.food else item.name for item in self.items())])

    def find(self, name: str) -> Stock | None:
        """The food itself, or else a kind of it: cheddar will do for cheese."""
        if exact := self._records.get(_key(name)):
            return exact
        food, items = food_meant(name), self.items()
        same = [item for item in items if food and item.food is food]
        return next(iter(same or [item for item in items if food and item.food and item.food.kind == food.name]), None)

    def set(self, held: Ingredient | str) -> Stock:
        """For "I've got six eggs". With no amount, one that is known is kept."""
        held = _parsed(held)
        key = _key(held.name)
        if not key or len(held.name) > LONGEST_NAME:
            raise KitchenError("I didn't catch what you have.")
        if held.quantity is None and (earlier := self._records.get(key)):
            return earlier
        stock = Stock(name=held.name.lower(), quantity=held.quantity and _least(held.quantity), pack=held.pack)
        self._records.put(key, stock)
        return stock

    def add(self, bought: Ingredient | str) -> Stock:
        """For "I bought six eggs": on top of what there is."""
        bought = _parsed(bought)
        earlier = self._records.get(_key(bought.name))
        if earlier and earlier.quantity and (share := _share(bought, earlier)):
            return self.set(replace(earlier.ingredient, quantity=earlier.quantity.times(1 + share)))
        self._records.remove(_key(bought.name))
        return self.set(bought)

    def remove(self, stock: Stock) -> None:
        self._records.remove(_key(stock.name))

    def clear(self) -> None:
        for key in self._records.all():
            self._records.remove(key)

    def still_needed(self, wanted: Ingredient | str) -> Ingredient | None:
        """What is left to buy, or None if the pantry covers it."""
        wanted = _parsed(wanted)
        if is_assumed(wanted.name):
            return None
        stock = self.find(wanted.name)
        if stock is None:
            return wanted
        share = _share(wanted, stock)
        if share is None or wanted.quantity is None or share <= 1 + NEXT_TO_NOTHING:
            return None
        return replace(wanted, quantity=measurable(wanted.quantity.times(1 - 1 / share)), alternative=None)

    def has(self, wanted: Ingredient | str) -> bool:
        return self.still_needed(wanted) is None

    def use(self, used: Ingredient | str) -> Stock | None:
        """Take an amount out, and give the stock if that was the last of it. What can't be measured stays."""
        used = _parsed(used)
        stock = None if is_assumed(used.name) else self.find(used.name)
        share = _share(used, stock) if stock else None
        if stock is None or stock.quantity is None or share is None:
            return None
        if share >= 1 - NEXT_TO_NOTHING:
            self.remove(stock)
            return stock
        self._records.put(_key(stock.name), stock.model_copy(update={"quantity": stock.quantity.times(1 - share)}))
        return None


def _least(quantity: Quantity) -> Quantity:
    return Quantity(quantity.amount, unit=quantity.unit)
