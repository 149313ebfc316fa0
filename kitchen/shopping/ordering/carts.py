"""A cart for each shop, and its bill at today's prices."""

import hashlib
import json
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from kitchen.errors import KitchenError
from kitchen.measures.numbers import say_number
from kitchen.measures.words import counted
from kitchen.shops.model import Product, Shop
from kitchen.shops.money import Money, total
from kitchen.shops.shops import Shops
from kitchen.store.database import Store
from kitchen.store.records import Records

OPEN_FOR_S = 30 * 60
MOST_OF_ONE = 99
MOST_LINES = 300
_LEFT_TO_THE_HEADING = ("sub", "sandwich", "wrap", "pizza", "platter", "soup", "salad", "smoothie", "milkshake")
_REFUSAL = re.compile("(?:with no|without|no|hold) ")


class Line(BaseModel, frozen=True):
    product_id: str
    label: str
    size: str = ""
    quantity: int = 1
    grams: int | None = None  # for what is sold by weight, in place of a quantity
    note: str = ""  # "no onions"
    list_item: str = ""  # the id of the shopping list's item that it buys

    @classmethod
    def of(cls, product: Product, **details: Any) -> Line:
        """Named as it is ordered aloud: "Meatball, large" under Subs is a large Meatball sub."""
        parts = [part for part in product.variant.split(", ") if part]
        after = [f"with {part}" for part in parts if "topping" in part]
        kind = counted(product.category.lower(), many=False)
        kinds = [kind] if kind in _LEFT_TO_THE_HEADING and not re.search(f"{kind}|burger", product.name.lower()) else []
        words = (*(part for part in parts if "topping" not in part), product.name, *kinds, *after)
        return cls(product_id=product.id, label=" ".join(words), size=product.size.text, **details)

    @property
    def name(self) -> str:
        names_toppings = self.note.startswith("with ") and not _REFUSAL.match(self.note)
        label = re.sub(r" with \d toppings?$", "", self.label) if names_toppings else self.label
        size = re.sub(r"^(\d+) ?(?:ct|count|pk|pack)$", r"pack of \1", self.size)
        return f"{label}{f', {size}' if size else ''} {self.note}".strip()

    @property
    def spoken(self) -> str:
        if self.grams:
            return f"{self.grams} grams of {self.label}"
        if self.quantity == 1:
            return self.name if self.size else f"one {self.name}"
        if self.size:
            return f"{say_number(self.quantity)} of {self.name}"
        return f"{say_number(self.quantity)} {self.model_copy(update={'label': counted(self.label, many=True)}).name}"

    def contents(self, product: Product) -> str:
        """All that is known to be in it. That the shop will heed "no cheese" is not taken for granted."""
        extras = "" if _REFUSAL.match(self.note) else self.note
        return ", ".join(filter(None, (product.label, product.description, extras)))


class Cart(BaseModel, frozen=True):
    shop: Shop
    lines: tuple[Line, ...] = ()
    touched_at: float = 0
    closed: bool = False


@dataclass(frozen=True)
class Charge:
    line: Line
    product: Product

    @property
    def quantity(self) -> int:
        return self.line.quantity

    @property
    def total(self) -> Money:
        grams, priced_grams = self.line.grams, self.product.size.grams
        return self.product.price * (grams / priced_grams if grams and priced_grams else self.quantity)

    @property
    def text(self) -> str:
        amount = f"{self.line.grams} g" if self.line.grams else f"{self.quantity} x"
        name = ", ".join(filter(None, (self.line.label, self.line.size)))
        return f"{amount} {name}{f' ({self.line.note})' if self.line.note else ''}"


@dataclass(frozen=True)
class Bill:
    shop: Shop
    lines: tuple[Charge, ...]
    withdrawn: tuple[Line, ...] = ()  # no longer in the shop's catalogue

    @property
    def total(self) -> Money:
        return total((charge.total for charge in self.lines), self.shop.currency)

    def as_json(self) -> dict[str, Any]:
        """The body of an order, less its key. Sums are strings, so that they stay exact."""
        items = [
            {
                "name": each.product.name,
                "category": each.product.category or None,
                "variant": each.product.variant or None,
                "size": each.product.size.text or None,
                "code": each.product.code or None,
                "quantity": each.quantity,
                "grams": each.line.grams,
                "note": each.line.note or None,
                "unit_price": f"{(each.product.price * 1).amount:f}",
                "total": f"{each.total.amount:f}",
            }
            for each in self.lines
        ]
        sum_due = f"{self.total.amount:f}"
        return {"shop": self.shop.name, "currency": self.shop.currency, "items": items, "total": sum_due}

    @property
    def fingerprint(self) -> str:
        """Changes with anything that would be sent, and with where it would go."""
        return hashlib.sha256(json.dumps([self.shop.order_url, self.as_json()]).encode()).hexdigest()


class Carts:
    def __init__(self, store: Store, shops: Shops, clock: Callable[[], float]) -> None:
        self._records = Records(store, "cart", Cart)
        self._shops, self._clock = shops, clock

    def current(self) -> Cart | None:
        """That of the open shop, or else the last one that was left with something in it."""
        carts = [cart for cart in self._records.all().values() if cart.lines or self.is_open(cart)]
        return max(carts, key=lambda cart: (self.is_open(cart), cart.touched_at), default=None)

    def is_open(self, cart: Cart) -> bool:
        return not cart.closed and self._clock() - cart.touched_at < OPEN_FOR_S

    def of(self, shop: Shop) -> Cart:
        return (self._records.get(shop.id) or Cart(shop=shop)).model_copy(update={"shop": shop})

    def open(self, shop: Shop, lines: Iterable[Line] | None = None) -> Cart:
        """Make it the open shop, and give its cart these lines, if any are given."""
        for other in self._records.all().values():
            if other.shop.id != shop.id and not other.closed:
                self.close(other.shop)
        cart = Cart(shop=shop, lines=tuple(self.of(shop).lines if lines is None else lines), touched_at=self._clock())
        if len(cart.lines) > MOST_LINES or any(line.quantity > MOST_OF_ONE for line in cart.lines):
            raise KitchenError(f"A cart holds up to {MOST_OF_ONE} of a thing, and {MOST_LINES} things.")
        self._records.put(shop.id, cart)
        return cart

    def add(self, shop: Shop, new: Line) -> Cart:
        lines = {(line.product_id, line.note): line for line in self.of(shop).lines}
        if old := lines.get((new.product_id, new.note)):
            more = {"grams": old.grams + new.grams} if old.grams and new.grams else {}
            new = old.model_copy(update=more or {"quantity": old.quantity + new.quantity, "grams": None})
        return self.open(shop, (lines | {(new.product_id, new.note): new}).values())

    def close(self, shop: Shop) -> None:
        if (cart := self.of(shop)).lines:
            self._records.put(shop.id, cart.model_copy(update={"closed": True}))
        else:
            self.discard(shop)

    def discard(self, shop: Shop) -> None:
        self._records.remove(shop.id)

    def bill(self, cart: Cart) -> Bill:
        shop = next((shop for shop in self._shops.all() if shop.id == cart.shop.id), cart.shop)
        products = [(line, self._shops.product(line.product_id)) for line in cart.lines]
        charges = tuple(Charge(line, product) for line, product in products if product)
        return Bill(shop, charges, tuple(line for line, product in products if not product))
