"""Which shop does what a cook fancies."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from kitchen.embeddings import Embedder, Vectors
from kitchen.kitchen import Kitchen
from kitchen.shopping.ordering.menus import Menu, words_of
from kitchen.shops.model import Product, Shop

SAMPLED_DISHES = 24
NEAR, AS_NEAR = 0.42, 0.06  # cosines


class Find(NamedTuple):
    shop: Shop
    products: list[Product]  # those that have the very words; none if it was found by its name or by meaning


def shops_for(kitchen: Kitchen, craving: str) -> list[Find]:
    """Restaurants that have the words, then those that mean much the same, and only then grocers."""
    menus = {shop: Menu(kitchen.shops.products(shop)) for shop in kitchen.shops.all("restaurant")}
    finds = [Find(shop, menu.mentioning(craving)) for shop, menu in menus.items()]
    finds = [find for find in finds if find.products or words_of(craving) <= words_of(find.shop.name)]
    near = _by_meaning(kitchen.embedder(), craving, menus) if menus and _is_a_cuisine(craving, finds) else []
    if near or finds:
        return near or sorted(finds, key=lambda find: -len(find.products))
    stocked = (Find(shop, kitchen.shops.search(craving, shop, 1)) for shop in kitchen.shops.all("grocer"))
    return [find for find in stocked if find.products]


def _is_a_cuisine(craving: str, finds: list[Find]) -> bool:
    """One "Italian sub" does not make an Italian restaurant."""
    return not finds or (craving.endswith(("an", "ese", "ish", "thai")) and "veg" not in craving and len(finds) > 1)


def _by_meaning(embedder: Embedder, craving: str, menus: dict[Shop, Menu]) -> list[Find]:
    wanted, scores = embedder.embed([f"{craving} food"])[0], {}
    for shop, menu in menus.items():
        names = Counter(name for each in menu.products for name in (each.category, each.name) if name)
        if sample := tuple(name for name, _ in names.most_common(SAMPLED_DISHES)):
            scores[shop] = float(sum(sorted(_meanings(embedder, sample) @ wanted)[-3:])) / min(3, len(sample))
    least = max(NEAR, max(scores.values(), default=0) - AS_NEAR)
    return [Find(shop, []) for shop in sorted(scores, key=lambda shop: -scores[shop]) if scores[shop] >= least]


@lru_cache(maxsize=32)
def _meanings(embedder: Embedder, names: tuple[str, ...]) -> Vectors:
    return embedder.embed(names)
