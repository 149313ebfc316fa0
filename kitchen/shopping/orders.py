"""Placing an order at most once, and what is known of those placed."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel

from kitchen.errors import KitchenError
from kitchen.outside import is_loopback
from kitchen.services import Services
from kitchen.shopping.items import Item
from kitchen.shopping.ordering import messages, sending
from kitchen.shopping.ordering.carts import Bill, Carts, Line
from kitchen.shops.money import Money
from kitchen.shops.shops import Shops
from kitchen.store.database import Store
from kitchen.store.history import Action, History, Undo
from kitchen.store.records import Records

SHOWN_FOR_S = 15 * 60
IN_DOUBT_FOR_S = 24 * 3600


class Order(BaseModel, frozen=True):
    id: str
    key: str = ""  # the idempotency key, which a repeat of an order in doubt shares with it
    shop: str
    at: float
    lines: tuple[Line, ...]
    total: Money
    fingerprint: str
    outcome: sending.Outcome | Literal["message", "arrived", "lost"]  # the last two are the cook's word
    reference: str = ""
    minutes: int | None = None
    awaited: tuple[Item, ...] = ()  # from the shopping list, for the pantry once they come
    told: bool = True  # false from before it is sent until its outcome is given to the cook


class Handover(BaseModel, frozen=True):
    """What the screen and the terminal show as a QR code: the link, or failing that the text."""

    title: str
    text: str
    link: str = ""
    at: float = 0


def in_doubt(order: Order) -> str:
    return f"I don't know whether your order reached {order.shop}. I haven't sent it again, so check with them."


class Orders:
    def __init__(self, store: Store, services: Services, clock: Callable[[], float]) -> None:
        self._store, self._services, self._clock = store, services, clock
        self._orders, self._handover = Records(store, "order", Order), Records(store, "handover", Handover)
        self.carts = Carts(store, Shops(store, services, clock), clock)
        self._read_back = ""
        self._on_the_way: set[str] = set()

    def is_open(self) -> bool:
        """Whether a shop is."""
        return (cart := self.carts.current()) is not None and self.carts.is_open(cart)

    def cart(self) -> Bill | None:
        return self.carts.bill(cart) if (cart := self.carts.current()) else None

    def past(self) -> list[Order]:
        """Newest first."""
        return list(self._orders.all().values())[::-1]

    def doubtful(self, shop: str) -> Order | None:
        """The last order to a shop, if it is recent and nobody knows what became of it."""
        last = next((order for order in self.past() if order.shop == shop and order.outcome != "unreachable"), None)
        return last if last and last.outcome == "unknown" and self._clock() - last.at < IN_DOUBT_FOR_S else None

    def news(self) -> list[str]:
        """Of orders that were being sent when Sous was stopped. Each is given once."""
        if not self._untold():
            return []
        with self.for_good():
            untold = self._untold()
            for order in untold:
                self.update(order, told=True)
        return [f"I was stopped while sending. {in_doubt(order)}" for order in untold]

    def _untold(self) -> list[Order]:
        return [order for order in self.past() if not order.told and order.id not in self._on_the_way]

    def update(self, order: Order, **changes: object) -> Order:
        order = order.model_copy(update=changes)
        self._orders.put(order.id, order)
        return order

    def check_allowed(self, bill: Bill) -> None:
        url, name = bill.shop.order_url, bill.shop.name
        if not self._services.may_call(url):
            raise KitchenError(f"I'm offline, so I can't send an order to {name}. Your cart is kept.")
        if self._services.rehearsing and not is_loopback(url):
            raise KitchenError(f"This is only a replay, so I won't send an order to {name}.")

    def reading_back(self, bill: Bill) -> None:
        """From now on this bill, and no other, may be sent."""
        self._read_back = bill.fingerprint

    def send(self, bill: Bill) -> Order | None:
        """None if the cart is no longer the one that was read back.

        The cart becomes an order of unknown outcome, on the disk, before a byte leaves. So whenever Sous is stopped,
        and however many confirm at once, there is nothing left that could be sent a second time.
        """
        self.check_allowed(bill)
        with self.for_good():
            current = self.cart()
            if current is None or not current.fingerprint == bill.fingerprint == self._read_back:
                return None
            key = self._key_for(bill)
            order = self._record(bill, key=key, outcome="unknown", told=False)
            self._on_the_way.add(order.id)
            self._read_back = ""
            gist = f"The order to {bill.shop.name}, which only they can cancel."
            action = Action(at=self._clock(), tool="place_order", said=gist, changes=(), undo=Undo.NEVER)
            number = History(self._store).add(action)
        try:
            answer = sending.post(bill.shop.order_url, key, bill.as_json())
            with self.for_good():
                if answer.outcome in ("refused", "unreachable"):
                    History(self._store).erase(number)
                    self.carts.open(bill.shop, (*order.lines, *self.carts.of(bill.shop).lines))
                return self.update(order, **answer._asdict(), told=True)
        finally:
            self._on_the_way.discard(order.id)

    def _key_for(self, bill: Bill) -> str:
        """The repeat of an order that may have got through keeps its key, so that the shop can tell."""
        same = (order for order in self.past() if order.fingerprint == bill.fingerprint)
        last = next((order for order in same if order.outcome not in ("refused", "unreachable")), None)
        is_a_repeat = last and last.outcome in ("unknown", "lost") and self._clock() - last.at < IN_DOUBT_FOR_S
        return last.key if last and last.key and is_a_repeat else str(uuid.uuid4())

    def write_out(self, bill: Bill) -> Order:
        """For a shop with no order address."""
        self.hand_over(f"Order for {bill.shop.name}, not sent", messages.message(bill), messages.link(bill))
        return self._record(bill, outcome="message")

    def _record(self, bill: Bill, **state: object) -> Order:
        self.carts.discard(bill.shop)
        lines = [charge.line for charge in bill.lines]
        facts = {"shop": bill.shop.name, "lines": lines, "total": bill.total, "fingerprint": bill.fingerprint}
        return self.update(Order.model_validate({"id": uuid.uuid4().hex, "at": self._clock()} | facts | state))

    def hand_over(self, title: str, text: str, link: str = "") -> None:
        self._handover.put("latest", Handover(title=title, text=text, link=link, at=self._clock()))

    def handover(self) -> Handover | None:
        latest = self._handover.get("latest")
        return latest if latest and self._clock() - latest.at < SHOWN_FOR_S else None

    @contextmanager
    def for_good(self) -> Iterator[None]:
        """What happened in the world is no part of an action, so no undo can rewrite it."""
        with self._store.transaction(), self._store.watching(lambda _: None):
            yield
