"""The imported products of every shop, with their past prices."""

import json
from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from decimal import Decimal
from typing import Any, NamedTuple

from kitchen.foods.names import stems
from kitchen.shops.matching.traits import FLAVOUR, Traits, traits_of
from kitchen.shops.model import Product, Shop, Size
from kitchen.shops.money import Money
from kitchen.store.database import Store

_PRODUCT = "id, name, price, dated, was, promotion, details"
_LISTING = (
    "id, food, called, marks, words, strangeness, price + 0, grams, millilitres, count, loose, dated, imported_at"
)
_WRITTEN = (
    *("id", "food", "called", "marks", "words", "strangeness", "price", "grams", "millilitres", "count", "loose"),
    *("dated", "imported_at", "name", "was", "promotion", "details"),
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


class Update(NamedTuple):
    """An import's rows as JSON, ready to be written at one stroke."""

    products: str
    history: str
    gone: str
    changes: Changes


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

    def count(self, shop: Shop) -> int:
        return int(self._store.execute("SELECT count(*) FROM products WHERE shop = ?", shop.id)[0][0])

    def product(self, product_id: str, shops: Iterable[Shop]) -> Product | None:
        rows = self._store.execute(f"SELECT {_PRODUCT}, shop FROM products WHERE id = ?", product_id)
        return next((_product(shop, row) for row in rows for shop in shops if shop.id == row[-1]), None)

    def history(self, product: Product) -> list[tuple[date, Money]]:
        rows = self._store.execute("SELECT dated, price FROM price_history WHERE product = ? ORDER BY 1", product.id)
        return [(date.fromisoformat(day), Money(Decimal(price), product.price.currency)) for day, price in rows]

    def of_food(self, shop: Shop, food: str, *, flavoured: bool) -> list[Listing]:
        """Most of a shop's yogurts have a flavour, and are not worth reading for a cook who wants plain."""
        those = "shop = ? AND food = ? AND (instr(marks, ?) > 0) = ?"
        rows = self._store.execute(f"SELECT {_LISTING} FROM products WHERE {those}", shop.id, food, FLAVOUR, flavoured)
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

    def planned(self, shop: Shop, prices: list[list[Product]], at: float, *, replace: bool) -> Update:
        """The slow part of an import. It holds no lock, so timers and the screen carry on meanwhile."""
        rows = self._store.execute("SELECT id, dated, price FROM products WHERE shop = ?", shop.id)
        known = {key: (date.fromisoformat(dated), Decimal(price)) for key, dated, price in rows}
        counts, products, history = Counter[str](), [], []
        for dated_prices in prices:
            product = dated_prices[-1]
            dated, price = known.get(product.id, (date.min, None))
            history += [(each.id, each.dated.isoformat(), str(each.price.amount)) for each in dated_prices]
            if dated > product.dated and not replace:
                counts["outdated"] += 1
                continue
            counts["added" if price is None else "unchanged" if price == product.price.amount else "repriced"] += 1
            earlier = [
                *(self.history(product) if price else ()),
                *((each.dated, each.price) for each in dated_prices[:-1]),
            ]
            products.append(_row(product, product.was or _dropped_from(product, earlier), at))
        gone = list(known.keys() - {each[-1].id for each in prices}) if replace else []
        return Update(json.dumps(products), json.dumps(history), json.dumps(gone), Changes(**counts, removed=len(gone)))

    def apply(self, shop: Shop, update: Update) -> None:
        values = ", ".join(f"json_extract(value, '$[{index}]')" for index in range(len(_WRITTEN)))
        columns, changed = ", ".join(_WRITTEN), ", ".join(f"excluded.{name}" for name in _WRITTEN)
        with self._store.transaction():
            self._delete("id IN (SELECT value FROM json_each(?))", update.gone)
            self._store.execute(
                f"INSERT INTO products (shop, {columns}) SELECT ?, {values} FROM json_each(?) WHERE true"
                f" ON CONFLICT DO UPDATE SET ({columns}) = ({changed})",
                shop.id,
                update.products,
            )
            self._store.execute(
                "INSERT OR REPLACE INTO product_words (rowid, words, category)"
                f" SELECT number, words, json_extract(value, '$[{len(_WRITTEN)}]') FROM json_each(?)"
                " CROSS JOIN products ON products.id = json_extract(value, '$[0]')",
                update.products,
            )
            self._store.execute(
                "INSERT OR REPLACE INTO price_history"
                " SELECT json_extract(value, '$[0]'), json_extract(value, '$[1]'), json_extract(value, '$[2]')"
                " FROM json_each(?)",
                update.history,
            )
            self._store.execute(
                "INSERT OR REPLACE INTO catalogues"
                " SELECT ?, count(DISTINCT food), random() FROM products WHERE shop = ?",
                shop.id,
                shop.id,
            )

    def remove(self, shop: Shop) -> None:
        with self._store.transaction():
            self._delete("shop = ?", shop.id)
            self._store.execute("DELETE FROM catalogues WHERE shop = ?", shop.id)

    def _delete(self, condition: str, value: str) -> None:
        numbers = f"SELECT number FROM products WHERE {condition}"
        self._store.execute(f"DELETE FROM product_words WHERE rowid IN ({numbers})", value)
        self._store.execute(f"DELETE FROM products WHERE {condition}", value)


def _row(product: Product, was: Money | None, at: float) -> list[object]:
    """A value for each of the written columns, and then the words that a search may also find it by."""
    listing = listing_of(product, traits_of(product.name, product.category), at)
    details = [product.size, product.variant, product.brand, product.category, product.description, product.code]
    rest = product.name, was and str(was.amount), product.promotion, json.dumps(details, ensure_ascii=False)
    around = " ".join(stems(f"{product.category} {product.description}"))
    return [*listing[:6], str(product.price.amount), *listing[7:], *rest, around]


def _dropped_from(product: Product, earlier: list[tuple[date, Money]]) -> Money | None:
    for day, price in sorted((each for each in earlier if each[0] <= product.dated), reverse=True):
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
