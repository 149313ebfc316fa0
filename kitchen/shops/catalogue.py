"""The imported products of every shop, with their past prices."""

import json
import secrets
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from kitchen.foods.names import stems
from kitchen.shops.matching.traits import Traits, traits_of
from kitchen.shops.model import Product, Shop, Size
from kitchen.shops.money import Money
from kitchen.store.database import Store

_PRODUCT = "id, name, price, dated, was, promotion, details"
_LISTING = (
    "id, food, called, marks, words, strangeness, price + 0, grams, millilitres, count, loose, dated, imported_at"
)
_MOST_FOUND = 400
_A_DROP_IS_NEWS_FOR = timedelta(days=14)
_A_DROP_IS_FROM = timedelta(days=120)  # an older price says nothing about a bargain now


class Listing(NamedTuple):
    """As much of a product as choosing between products takes."""

    id: str
    food: str
    called: str
    marks: str
    words: str
    strangeness: float
    price: float
    grams: float | None
    millilitres: float | None
    count_: float | None
    loose: bool
    dated: str
    imported_at: float


class Changes(NamedTuple):
    added: int = 0
    repriced: int = 0
    unchanged: int = 0
    outdated: int = 0  # a later price was already known
    removed: int = 0


def listing_of(product: Product, traits: Traits, at: float) -> Listing:
    words = " ".join((*stems(f"{product.brand} {product.variant}".replace(",", " ")), *traits.words))
    meaning = traits.food.name if traits.food else "", traits.called, " ".join(sorted(traits.marks)), words
    price, dated = float(product.price.amount), product.dated.isoformat()
    return Listing(product.id, *meaning, traits.strangeness, price, *product.size[:4], dated, at)


class Catalogue:
    def __init__(self, store: Store) -> None:
        self._store = store

    def sizes(self) -> dict[str, tuple[int, int]]:
        """For each shop's id, how many different foods it has, and a number that changes when they do."""
        return {row[0]: (row[1], row[2]) for row in self._store.execute("SELECT * FROM catalogues")}

    def products(self, shop: Shop, *, on_offer: bool = False) -> list[Product]:
        offered = "AND (was IS NOT NULL OR promotion != '')" if on_offer else ""
        rows = self._store.execute(f"SELECT {_PRODUCT} FROM products WHERE shop = ? {offered} ORDER BY number", shop.id)
        return [_product(shop, row) for row in rows]

    def product(self, product_id: str, shops: Iterable[Shop]) -> Product | None:
        rows = self._store.execute(f"SELECT {_PRODUCT}, shop FROM products WHERE id = ?", product_id)
        return next((_product(shop, row) for row in rows for shop in shops if shop.id == row[-1]), None)

    def history(self, product: Product) -> list[tuple[date, Money]]:
        rows = self._store.execute("SELECT dated, price FROM price_history WHERE product = ? ORDER BY 1", product.id)
        return [(date.fromisoformat(day), Money(Decimal(price), product.price.currency)) for day, price in rows]

    def of_food(self, shop: Shop, food: str) -> list[Listing]:
        rows = self._store.execute(f"SELECT {_LISTING} FROM products WHERE shop = ? AND food = ?", shop.id, food)
        return list(map(Listing._make, rows))

    def with_words(self, shop: Shop, words: Sequence[str], *, in_category: bool = False) -> list[Listing]:
        """Those that have all of these stems, the shortest names first."""
        if not words:
            return []
        query = " ".join('"' + word.replace('"', "") + '"' for word in words[:12])
        rows = self._store.execute(
            f"SELECT {_LISTING} FROM products WHERE number IN (SELECT rowid FROM product_words WHERE product_words"
            " MATCH ?) AND +shop = ? ORDER BY length(words) LIMIT ?",
            query if in_category else f"words: ({query})",
            shop.id,
            _MOST_FOUND,
        )
        return list(map(Listing._make, rows))

    @staticmethod
    def prepared(prices: list[list[Product]], at: float) -> list[tuple[list[Product], Listing]]:
        """The slow part of an import, which needs no lock on the store."""
        return [(each, listing_of(each[-1], traits_of(each[-1].name, each[-1].category), at)) for each in prices]

    def add(self, shop: Shop, prepared: list[tuple[list[Product], Listing]], *, replace: bool) -> Changes:
        with self._store.transaction():
            rows = self._store.execute("SELECT id, dated, price FROM products WHERE shop = ?", shop.id)
            known = {key: (dated, Decimal(price)) for key, dated, price in rows}
            gone = known.keys() - {listing.id for _, listing in prepared} if replace else set()
            self._delete("id IN (SELECT value FROM json_each(?))", json.dumps(list(gone)))
            counts = dict.fromkeys(Changes._fields, 0) | {"removed": len(gone)}
            for prices, listing in prepared:
                dated, price = known.get(listing.id, ("", None))
                is_outdated = dated > listing.dated and not replace
                same = "unchanged" if price == prices[-1].price.amount else "repriced"
                counts["added" if not dated else "outdated" if is_outdated else same] += 1
                if not is_outdated:
                    self._put(shop, prices, listing, is_new=not dated)
                for each in prices:
                    values = each.id, each.dated.isoformat(), str(each.price.amount)
                    self._store.execute("INSERT OR REPLACE INTO price_history VALUES (?, ?, ?)", *values)
            (count,) = self._store.execute("SELECT count(DISTINCT food) FROM products WHERE shop = ?", shop.id)[0]
            self._store.execute(
                "INSERT OR REPLACE INTO catalogues VALUES (?, ?, ?)", shop.id, count, secrets.randbits(60)
            )
        return Changes(**counts)

    def _put(self, shop: Shop, prices: list[Product], listing: Listing, *, is_new: bool) -> None:
        product = prices[-1]
        earlier = [*([] if is_new else self.history(product)), *((each.dated, each.price) for each in prices[:-1])]
        was = product.was or _dropped_from(product, sorted(earlier, key=lambda each: each[0]))
        details = [product.size, product.variant, product.brand, product.category, product.description, product.code]
        changing = {
            "name": product.name,
            "price": str(product.price.amount),
            "was": was and str(was.amount),
            "promotion": product.promotion,
            "details": json.dumps(details, ensure_ascii=False),
            "count": listing.count_,
        }
        values = {name: value for name, value in listing._asdict().items() if name != "count_"} | changing
        columns, blanks = ", ".join(values), ", ".join("?" * len(values))
        (number,) = self._store.execute(
            f"INSERT INTO products (shop, {columns}) VALUES (?, {blanks}) ON CONFLICT DO UPDATE"
            f" SET ({columns}) = ({', '.join(f'excluded.{name}' for name in values)}) RETURNING number",
            shop.id,
            *values.values(),
        )[0]
        around = " ".join(stems(f"{product.category} {product.description}"))
        index = "INSERT OR REPLACE INTO product_words (rowid, words, category) VALUES (?, ?, ?)"
        self._store.execute(index, number, listing.words, around)

    def remove(self, shop: Shop) -> None:
        with self._store.transaction():
            self._delete("shop = ?", shop.id)
            self._store.execute("DELETE FROM catalogues WHERE shop = ?", shop.id)

    def _delete(self, condition: str, value: str) -> None:
        numbers = f"SELECT number FROM products WHERE {condition}"
        self._store.execute(f"DELETE FROM product_words WHERE rowid IN ({numbers})", value)
        self._store.execute(f"DELETE FROM products WHERE {condition}", value)


def _dropped_from(product: Product, earlier: list[tuple[date, Money]]) -> Money | None:
    for day, price in reversed([each for each in earlier if each[0] <= product.dated]):
        if product.dated - day > (_A_DROP_IS_NEWS_FOR if price == product.price else _A_DROP_IS_FROM):
            break
        if price != product.price:
            return price if price > product.price else None
    return None


def _product(shop: Shop, row: Any) -> Product:
    key, name, price, dated, was, promotion, details = row[:7]
    size, variant, brand, category, description, code = json.loads(details)
    now, before = Money(Decimal(price), shop.currency), Money(Decimal(was), shop.currency) if was else None
    described = Size(*size), variant, brand, category, description, code
    return Product(key, shop.name, name, now, date.fromisoformat(dated), *described, before, promotion)
