"""Which shop does what a cook fancies."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from kitchen.embeddings import Embedder, Vectors
from kitchen.finding.labels import cuisines
from kitchen.kitchen import Kitchen
from kitchen.shopping.ordering.menus import Menu, words_of
from kitchen.shops.model import Product, Shop

SAMPLED_NAMES = 80
NEAR = 0.62  # the cosine from which a dish stands in for the one asked for, as a hamburger does for "burgers"
COMMON_CUISINES = (
    *("American", "British", "Caribbean", "Chinese", "French", "Greek", "Indian", "Italian", "Japanese", "Korean"),
    *("Mexican", "Middle Eastern", "Spanish", "Thai", "Turkish", "Vietnamese"),
)


class Find(NamedTuple):
    shop: Shop
    products: list[Product]  # none if it was found by its name or its cuisine
    nearest: str = ""  # the dish or section that only means much the same


def shops_for(kitchen: Kitchen, craving: str) -> list[Find]:
    """Restaurants of that cuisine or with those words, then those with something like it, and only then grocers."""
    menus = {shop: Menu(kitchen.shops.products(shop)) for shop in kitchen.shops.all("restaurant")}
    menus = {shop: menu for shop, menu in menus.items() if menu.products}
    named = [shop for shop in menus if words_of(craving) <= words_of(shop.name)]
    if cuisine := cuisines().get(craving):  # one "Italian sub" does not make an Italian restaurant
        serving = (shop for shop, menu in menus.items() if cuisine.name in _cuisine(kitchen, menu, cuisine.name))
        return [Find(shop, []) for shop in dict.fromkeys((*named, *serving))]
    finds = [Find(shop, menu.mentioning(craving)) for shop, menu in menus.items()]
    finds = sorted(
        (find for find in finds if find.products or find.shop in named), key=lambda find: -len(find.products)
    )
    finds = finds or [find for shop, menu in menus.items() if (find := _nearest(kitchen, shop, menu, craving))]
    stocked = (Find(shop, kitchen.shops.search(craving, shop, 1)) for shop in kitchen.shops.all("grocer"))
    return finds or [find for find in stocked if find.products]


def _names(menu: Menu) -> tuple[str, ...]:
    names = Counter(name for each in menu.products for name in (each.category, each.name) if name)
    return tuple(name for name, _ in names.most_common(SAMPLED_NAMES))


def _cuisine(kitchen: Kitchen, menu: Menu, asked: str) -> tuple[str, ...]:
    """The one that the menu as a whole is closest to, and the wider ones that it is part of."""
    candidates, embedder = (*COMMON_CUISINES, asked), kitchen.embedder()
    meanings = _meanings(embedder, tuple(f"{name} food" for name in candidates))
    label = cuisines().get(candidates[int((meanings @ _meanings(embedder, _names(menu)).mean(axis=0)).argmax())])
    return label.within if label else ()


def _nearest(kitchen: Kitchen, shop: Shop, menu: Menu, craving: str) -> Find | None:
    names, embedder = _names(menu), kitchen.embedder()
    likeness = _meanings(embedder, names) @ embedder.embed([craving])[0]
    name = names[int(likeness.argmax())]
    products = [each for each in menu.products if name in (each.name, each.category)]
    return Find(shop, products, name) if likeness.max() >= NEAR else None


@lru_cache(maxsize=32)
def _meanings(embedder: Embedder, names: tuple[str, ...]) -> Vectors:
    return embedder.embed(names)
