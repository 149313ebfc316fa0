"""The shopping list."""

import re
from collections.abc import Iterable

from rapidfuzz import fuzz

from kitchen.errors import KitchenError
from kitchen.foods.names import stem
from kitchen.foods.table import find_food, food_named
from kitchen.measures.ingredients import Ingredient, parse_ingredient
from kitchen.measures.quantities import Quantity
from kitchen.measures.units import kind_of
from kitchen.shopping.goods import AISLES, aisle_of
from kitchen.shopping.items import Item, Need
from kitchen.store.database import Store
from kitchen.store.records import Records

MOST_ITEMS = 300
LONGEST_NAME = 80
MISSPELT = 85  # of 100
_SOLD_FRESH = ("fruit and vegetables", "fish", "meat")
_BESIDE_THE_POINT = re.compile(r"^(?:(?:ripe|warm|cold|lukewarm|chilled|soft(?= butter)|good quality|good) )+")


def item_id(name: str) -> str:
    return "-".join(map(stem, re.findall(r"\w+", name.replace("canned ", "tinned "))))


class ShoppingList:
    def __init__(self, store: Store) -> None:
        self._records = Records(store, "shopping", Item)

    def items(self) -> list[Item]:
        """Ticked or not, by aisle."""
        return sorted(self._records.all().values(), key=lambda item: AISLES.index(item.aisle))

    def to_buy(self) -> list[Item]:
        return [item for item in self.items() if not item.ticked]

    def newest(self) -> Item:
        if items := list(self._records.all().values()):
            return items[-1]
        raise KitchenError("The shopping list is empty.")

    def lines(self) -> list[str]:
        return [item.text for item in self.to_buy()]

    def get(self, name: str) -> Item | None:
        """By its id, or its very name."""
        return self._records.get(name) or self._records.get(item_id(name))

    def find(self, words: str) -> list[Item]:
        """What a cook's words name: "milk" is the milk, or failing that every kind of it on the list."""
        name = parse_ingredient(words).name or words
        if item := self.get(words) or self.get(name):
            return [item]
        items, wanted, food = self.items(), set(item_id(name).split("-")), food_named(name)
        return (
            [item for item in items if food and (own := find_food(item.name)) and own.is_a(food.name)]
            or [
                item for item in items if wanted <= set(item.id.split("-")) and not (food and _is_made_of(item, wanted))
            ]
            or [item for item in items if not food and fuzz.ratio(item_id(name), item.id) >= MISSPELT]
        )

    def add(self, wanted: Ingredient | str, dish: str = "") -> Item:
        """Amounts add up. `dish` is the title of the recipe that calls for it."""
        wanted = parse_ingredient(wanted) if isinstance(wanted, str) else wanted
        name = _BESIDE_THE_POINT.sub("", wanted.name.lower())[:LONGEST_NAME] if dish else wanted.name
        if not item_id(name):
            raise KitchenError("I didn't catch what to add.")
        if len(name) > LONGEST_NAME:
            raise KitchenError("That's too long for the shopping list.")
        if wanted.quantity and wanted.quantity.unit in ("tin", "can") and aisle_of(name) in _SOLD_FRESH:
            name = f"{'tinned' if wanted.quantity.unit == 'tin' else 'canned'} {name}"
        item = self.get(name) or (self._same_food(name) if dish else None)
        if item is None and sum(not each.ticked for each in self._records.all().values()) >= MOST_ITEMS:
            raise KitchenError(f"The shopping list is full, at {MOST_ITEMS} things.")
        item = item if item and not item.ticked else Item(id=item.id if item else item_id(name), name=name)
        if not dish:
            self.remove(item)  # so that it counts as the newest
        need = Need(quantity=_most(wanted.quantity, dish), pack=wanted.pack, size=wanted.size, dish=dish)
        return self._put(item, item.needs if need in item.needs and not need.quantity else (*item.needs, need))

    def _same_food(self, name: str) -> Item | None:
        """One recipe's scallions are another's spring onions."""
        food = food_named(name)
        same = (item for item in self.to_buy() if food and food_named(item.name) is food)
        return next((item for item in same if food and item_id(food.name) in (item.id, item_id(name))), None)

    def drop_dish(self, dish: str) -> list[Item]:
        """Take off what is still to buy for a recipe, and give the items that it had a share in."""
        shared = [item for item in self.to_buy() if dish in item.dishes]
        for item in shared:
            if others := [need for need in item.needs if need.dish != dish]:
                self._put(item, others)
            else:
                self.remove(item)
        return shared

    def set_amount(self, item: Item, amount: Ingredient) -> Item:
        return self._put(item, [Need(quantity=_most(amount.quantity), pack=amount.pack, size=amount.size)])

    def tick(self, item: Item, *, ticked: bool = True) -> None:
        self._records.put(item.id, item.model_copy(update={"ticked": ticked}))

    def remove(self, item: Item) -> None:
        self._records.remove(item.id)

    def _put(self, item: Item, needs: Iterable[Need]) -> Item:
        item = Item(id=item.id, name=item.name, needs=tuple(needs))
        self._records.put(item.id, item)
        return item


def _is_made_of(item: Item, words: set[str]) -> bool:
    """Whoever has bought tomatoes has not bought the tomato sauce."""
    own = food_named(item.name)
    return bool(own and own.made_of) and item.id.rpartition("-")[2] not in words


def _most(quantity: Quantity | None, dish: str = "") -> Quantity | None:
    """The top of a range. A recipe's pinch or handful is no amount to buy."""
    if quantity is None or (dish and kind_of(quantity.unit) == "vague"):
        return None
    return Quantity(quantity.up_to or quantity.amount, unit=quantity.unit)
