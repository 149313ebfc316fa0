"""Estimates from Open Prices, Open Food Facts' crowd-sourced prices, for foods that no shop has priced."""

from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from decimal import Decimal
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError

from kitchen.foods.food import Food
from kitchen.foods.names import stems
from kitchen.foods.table import all_foods
from kitchen.measures.words import plural
from kitchen.services import ServiceError, Services
from kitchen.shops.currencies import CURRENCIES
from kitchen.shops.matching.traits import Traits
from kitchen.shops.model import Product, Size
from kitchen.shops.money import Money
from kitchen.store.database import Store

NAME = "Open Prices"
KEPT_S = 7 * 24 * 3600
_REST_AFTER_A_FAILURE_S = 300
_MOST_AT_ONCE = 8
_TIMEOUT_S = 2
_RECENT = timedelta(days=730)


class _Pack(BaseModel):
    product_quantity: float | None = Field(None, ge=0, lt=1e6)  # in grams or millilitres


class _Price(BaseModel):
    price: Decimal = Field(gt=0, lt=10**9)
    currency: str
    price_per: str | None = None
    price_is_discounted: bool | None = None
    product: _Pack | None = None


class _Estimate(NamedTuple):
    price: Decimal
    currency: str
    grams: float | None  # none for the price of one
    loose: bool


class OpenPrices:
    def __init__(self, store: Store, services: Services, clock: Callable[[], float]) -> None:
        self._store, self._services, self._clock = store, services, clock
        self._failed_at: float | None = None

    def known(self, currency: str) -> list[tuple[Product, Traits]]:
        rows = self._store.execute(
            "SELECT food, asked_at, price, grams, loose FROM price_estimates WHERE currency = ? AND asked_at > ?",
            currency,
            self._clock() - KEPT_S,
        )
        known = []
        for name, at, price, grams, loose in rows:
            size = Size(grams, loose=bool(loose), per="kilogram" if loose else "") if grams else Size(count=1)
            money, words = Money(Decimal(price), currency) * 1, stems(name)
            product = Product(f"estimate:{name}", NAME, name, money, date.fromtimestamp(at), size, estimate=True)
            known.append((product, Traits(all_foods().get(name), " ".join(words), frozenset(), words, 0)))
        return known

    def currency(self) -> str | None:
        """For a household with no shop: that of the first estimate, so that all its estimates can be added up."""
        fresh = "SELECT currency FROM price_estimates WHERE price NOT NULL AND asked_at > ? ORDER BY asked_at LIMIT 1"
        return next((str(row[0]) for row in self._store.execute(fresh, self._clock() - KEPT_S)), None)

    @property
    def is_reachable(self) -> bool:
        is_resting = self._failed_at is not None and self._clock() - self._failed_at < _REST_AFTER_A_FAILURE_S
        return not is_resting and self._services.may_call(self._services.open_prices_url)

    def unasked(self, foods: Iterable[Food], currency: str | None) -> list[Food]:
        """Those worth a call now."""
        if not self.is_reachable:
            return []
        asked = "SELECT food FROM price_estimates WHERE asked_in IN (?, '') AND asked_at > ?"
        names = {row[0] for row in self._store.execute(asked, currency or "", self._clock() - KEPT_S)}
        return [food for food in dict.fromkeys(foods) if food.name not in names][:_MOST_AT_ONCE]

    def ask(self, foods: Iterable[Food], currency: str | None) -> None:
        """Only the foods' names and the currency are sent. A failure leaves those foods unpriced."""
        wanted = self.unasked(foods, currency)
        with ThreadPoolExecutor(_MOST_AT_ONCE) as pool:
            answers = [pool.submit(self._prices, food, currency) for food in wanted]
        found = {food: answer.result() for food, answer in zip(wanted, answers, strict=True) if not answer.exception()}
        if len(found) < len(wanted):
            self._failed_at = self._clock()
        seen = Counter(each.currency for prices in found.values() for each in prices)
        chosen = currency or max(seen, key=seen.__getitem__, default="")
        for food, prices in found.items():
            middle = _middle([each for each in prices if each.currency == chosen])
            answer = (str(middle.price), *middle[1:]) if middle else (None,) * 4
            keep = "INSERT OR REPLACE INTO price_estimates VALUES (?, ?, ?, ?, ?, ?, ?)"
            self._store.execute(keep, food.name, chosen, self._clock(), *answer)

    def _prices(self, food: Food, currency: str | None) -> list[_Estimate]:
        """Loose produce has a category of its own, and a packaged food has its product's."""
        since = date.fromtimestamp(self._clock()) - _RECENT
        query = {"order_by": "-date", "size": "50", "date__gte": since.isoformat()}
        query |= {"currency": currency} if currency else {}
        is_loose = food.aisle == "fruit and vegetables"
        field = "category_tag" if is_loose else "product__categories_tags__contains"
        url = self._services.open_prices_url.rstrip("/") + "/prices"
        for name in dict.fromkeys((plural(food.name), food.name)):
            tag = {field: f"en:{name.replace(' ', '-')}"}
            reply = self._services.get_json(NAME, url, query | tag, timeout_s=_TIMEOUT_S)
            if not isinstance(reply, dict) or not isinstance(reply.get("items"), list):
                raise ServiceError(f"I couldn't make sense of the answer from {NAME}.")
            if estimates := [estimate for item in reply["items"] if (estimate := _estimate(item))]:
                return estimates
        return []


def _estimate(item: object) -> _Estimate | None:
    try:
        read = _Price.model_validate(item)
    except ValidationError:
        return None
    if read.price_is_discounted or read.currency not in CURRENCIES:
        return None
    if read.price_per == "KILOGRAM":
        return _Estimate(read.price, read.currency, 1000, True)
    grams = read.product.product_quantity if read.product else None
    return _Estimate(read.price, read.currency, grams or None, False) if grams or read.price_per == "UNIT" else None


def _middle(estimates: list[_Estimate]) -> _Estimate | None:
    """The median by weight, which one mistyped price can't move."""
    alike = [each for each in estimates if each.grams] or estimates
    return sorted(alike, key=lambda each: float(each.price) / (each.grams or 1))[len(alike) // 2] if alike else None
