"""Shops and what they sell."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from pydantic import BaseModel

from kitchen.shops.money import Money

Kind = Literal["grocer", "restaurant"]


def shop_id(name: str) -> str:
    """The same for "Trader Joe's" and "trader joes"."""
    return "".join(letter for letter in name.casefold().replace("&", "and") if letter.isalnum())


class Shop(BaseModel, frozen=True):
    name: str
    kind: Kind = "grocer"
    currency: str
    email: str = ""
    phone: str = ""
    order_url: str = ""

    @property
    def id(self) -> str:
        return shop_id(self.name)


class Size(NamedTuple):
    """All that one price buys. Any part may be unknown."""

    grams: float | None = None
    millilitres: float | None = None
    count: float | None = None  # type: ignore[assignment]  # hides tuple.count
    loose: bool = False  # sold by weight, in any amount
    text: str = ""  # "6 x 330 ml"
    per: str = ""  # the unit that the shop quotes it by, such as "pound"


UNKNOWN_SIZE = Size()


@dataclass(frozen=True)
class Product:
    id: str  # the same from one import to the next
    shop: str  # the shop's name
    name: str  # without its size
    price: Money  # today's, with any promotion
    dated: date
    size: Size = UNKNOWN_SIZE
    variant: str = ""  # a menu's "large, 2 toppings"
    brand: str = ""
    category: str = ""
    description: str = ""
    code: str = ""  # the shop's own number for it
    was: Money | None = None  # the usual price under a promotion, or the last one before a drop
    promotion: str = ""  # "with Nectar"
    estimate: bool = False  # from Open Prices

    @property
    def label(self) -> str:
        """Tells it from every other product of the shop."""
        return ", ".join(filter(None, (self.name, self.variant, self.size.text)))
