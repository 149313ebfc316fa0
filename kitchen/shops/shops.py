"""The household's shops, and the way in to their products and prices."""

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import BaseModel

from kitchen.errors import KitchenError
from kitchen.foods.names import stems
from kitchen.foods.restrictions import Restriction
from kitchen.measures.ingredients import Ingredient
from kitchen.preferences import Preferences
from kitchen.services import Services
from kitchen.shops.catalogue import Catalogue, Changes, listing_of
from kitchen.shops.costing.pricer import Pricer
from kitchen.shops.currencies import CURRENCIES
from kitchen.shops.matching.shelves import Shelves
from kitchen.shops.matching.traits import traits_of
from kitchen.shops.matching.wishes import wishes_for
from kitchen.shops.model import Kind, Product, Shop, Size, shop_id
from kitchen.shops.money import Money
from kitchen.shops.open_prices import OpenPrices
from kitchen.store.database import Store
from kitchen.store.records import Records

if TYPE_CHECKING:
    from kitchen.shops.importing import Options, PriceList

NO_PRICES = "I don't have any prices yet. Tell me some, or import a shop's price list."
_SOUNDS_ALIKE = 80


class Told(BaseModel, frozen=True):
    """A price that was said aloud."""

    product: Product
    at: float


class Usual(BaseModel, frozen=True):
    shop: str


class Shops:
    def __init__(self, store: Store, services: Services, clock: Callable[[], float]) -> None:
        self._store, self._clock = store, clock
        self._shops = Records(store, "shop", Shop)
        self._told = Records(store, "told price", Told)
        self._usual = Records(store, "usual shop", Usual)
        self._shelves: dict[str, tuple[object, Shelves]] = {}
        self.catalogue = Catalogue(store)
        self.open_prices = OpenPrices(store, services, clock)

    def all(self, kind: Kind | None = None) -> list[Shop]:
        """The usual shop first, and then those that price the most foods."""
        sizes, usual = self.catalogue.sizes(), self._usual.get("household")
        shops = [shop for shop in self._shops.all().values() if kind in (None, shop.kind)]
        return sorted(shops, key=lambda shop: (not usual or usual.shop != shop.id, -sizes.get(shop.id, (0,))[0]))

    def get(self, name: str) -> Shop | None:
        return self._shops.get(shop_id(name))

    def named(self, words: str) -> Shop | None:
        """By its name, the start of it, or something that is spelt much like it."""
        from rapidfuzz import fuzz

        said = shop_id(words.lower().removeprefix("the "))
        if len(said) < 3 or self.get(words):
            return self.get(words)

        def likeness(shop: Shop) -> float:
            parts = shop.name.lower().removeprefix("the ").split()
            starts = [shop_id("".join(parts[:count])) for count in range(1, len(parts) + 1)]
            return max(fuzz.ratio(said, start) for start in starts) + (said == starts[-1])

        best = max(self.all(), key=likeness, default=None)
        return best if best and likeness(best) >= _SOUNDS_ALIKE else None

    def usual(self, currency: str | None = None) -> Shop | None:
        return next((shop for shop in self.all("grocer") if currency in (None, shop.currency)), None)

    def make_usual(self, shop: Shop) -> None:
        self._usual.put("household", Usual(shop=shop.id))

    def currencies(self) -> list[str]:
        return list(dict.fromkeys(shop.currency for shop in (*self.all("grocer"), *self.all("restaurant"))))

    def home_currency(self) -> str:
        """That of the usual shop. With no shop yet, the one that goes with the household's units."""
        return next(iter(self.currencies()), "GBP" if Preferences(self._store).get().units == "uk" else "USD")

    def save(self, shop: Shop) -> None:
        self._shops.put(shop.id, shop)

    def remove(self, shop: Shop) -> None:
        with self._store.transaction():
            self._forget_prices(shop)
            self._shops.remove(shop.id)

    def _forget_prices(self, shop: Shop) -> None:
        self.catalogue.remove(shop)
        for told in self._told_at(shop):
            self._told.remove(told.product.id)

    def import_files(
        self, paths: Sequence[Path], name: str, options: Options | None = None
    ) -> tuple[PriceList, Changes]:
        from kitchen.shops.importing import Options, read_price_list

        options, known = options or Options(), self.get(name)
        read = read_price_list([Path(path) for path in paths], name, known, options, self.today())
        afresh = known is not None and known.currency != read.shop.currency
        # Prices in the old currency must not be compared with the new ones.
        against = read.shop.model_copy(update={"name": ""}) if afresh else read.shop
        update = self.catalogue.planned(against, read.prices, self._clock(), replace=options.replace)
        with self._store.transaction():
            if known and afresh:
                self._forget_prices(known)
            self.save(read.shop)
            self.catalogue.apply(read.shop, update)
        return read, update.changes

    def today(self) -> date:
        return date.fromtimestamp(self._clock())

    def tell(self, shop: Shop, name: str, price: Money, size: Size) -> Product:
        """Keep a price that was said aloud. It can be undone."""
        if price.currency != shop.currency:
            raise KitchenError(f"{shop.name} charges in {CURRENCIES[shop.currency].plural}, and I don't convert.")
        product = Product(f"{shop.id}:{' '.join(stems(name))}", shop.name, name, price * 1, self.today(), size)
        self.save(shop)
        self._told.put(product.id, Told(product=product, at=self._clock()))
        return product

    def forget(self, name: str) -> list[Product]:
        """Drop what was said aloud about this product, at any shop."""
        gone = [told.product for told in self._told.all().values() if stems(told.product.name) == stems(name)]
        for product in gone:
            self._told.remove(product.id)
        return gone

    def _told_at(self, shop: Shop) -> list[Told]:
        return [told for told in self._told.all().values() if shop_id(told.product.shop) == shop.id]

    def products(self, shop: Shop) -> list[Product]:
        return [*self.catalogue.products(shop), *(told.product for told in self._told_at(shop))]

    def count(self, shop: Shop) -> int:
        return self.catalogue.count(shop) + len(self._told_at(shop))

    def product(self, product_id: str) -> Product | None:
        told = self._told.get(product_id)
        return told.product if told else self.catalogue.product(product_id, self._shops.all().values())

    def search(self, words: str, shop: Shop | None = None, limit: int = 10) -> list[Product]:
        """The thing itself first, then whatever else has the words in its name, its category or its description."""
        wish, found = wishes_for(Ingredient(words, words))[0], []
        wish = wish._replace(words=wish.words or tuple(words.split()))
        for each in [shop] if shop else self.all():
            shelves = self.shelves(each)
            itself = shelves.candidates(wish) if each.kind == "grocer" else []
            found += [(0, one.distance, one.listing.price, one.listing, shelves) for one in itself]
            found += [(1, one.distance, one.listing.price, one.listing, shelves) for one in shelves.by_words(wish)]
            around = self.catalogue.with_words(each, wish.words, in_category=True)
            found += [(2, len(listing.words), listing.price, listing, shelves) for listing in around]
        ranked = {listing.id: (listing, shelves) for *_, listing, shelves in sorted(found, key=lambda each: each[:3])}
        products = (shelves.product(listing) for listing, shelves in list(ranked.values())[:limit])
        return [product for product in products if product]

    def on_offer(self, shop: Shop, words: str = "") -> list[Product]:
        """Those with a promotion or a higher price before. With words, only such things, in any flavour."""
        reduced = self.catalogue.products(shop, on_offer=True)
        if not words:
            return reduced
        wish, shelves = wishes_for(Ingredient(words, words))[0], self.shelves(shop)
        meant = {each.listing.id for each in (*shelves.candidates(wish), *shelves.by_words(wish, strictly=True))}
        return [product for product in reduced if product.id in meant]

    def shelves(self, shop: Shop) -> Shelves:
        told = self._told_at(shop)
        state = shop, self.catalogue.sizes().get(shop.id), told
        if shop.id not in self._shelves or self._shelves[shop.id][0] != state:
            listed = [(each.product, listing_of(each.product, traits_of(each.product.name), each.at)) for each in told]
            self._shelves[shop.id] = state, Shelves(shop, self.catalogue, listed)
        return self._shelves[shop.id][1]

    def pricer(
        self,
        shop: Shop | None = None,
        currency: str | None = None,
        avoiding: Sequence[Restriction] = (),
        *,
        estimates: bool = False,
    ) -> Pricer:
        """For one shop, or else for the usual grocer and then the others that charge in its currency.

        It calls no service. With `estimates` it falls back on what Open Prices has already said.
        """
        first = shop or self.usual(currency)
        currency = currency or (first.currency if first else self.open_prices.currency() if estimates else None)
        if not currency or not (first or estimates) or (first and first.currency != currency):
            has_others = currency and (shop or self.usual())
            raise KitchenError(f"I have no prices in {CURRENCIES[currency or ''].plural}." if has_others else NO_PRICES)
        shops = [shop] if shop else [each for each in self.all("grocer") if each.currency == currency]
        shelves = list(map(self.shelves, shops))
        if estimates and (known := self.open_prices.known(currency)):
            listed = [(each, listing_of(each, traits, 0)) for each, traits in known]
            shelves.append(Shelves(Shop(name="", currency=currency), self.catalogue, listed))
        return Pricer(shelves, currency, avoiding)
