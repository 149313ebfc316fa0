"""The shopping list, the shops and the cart, and what is being handed to a phone."""

from functools import lru_cache
from typing import Any

from agent.tools.screen.on_show import MOST_PRODUCTS, goods, handover_on_show, open_shop
from kitchen.errors import KitchenError
from kitchen.kitchen import Kitchen
from kitchen.screen import Showing
from kitchen.shopping.ordering.carts import Bill
from kitchen.shopping.sharing import qr_code
from kitchen.shops.model import Shop


def list_view(kitchen: Kitchen, _: Showing) -> dict[str, Any]:
    return {
        "items": [
            {"id": item.id, "text": item.text, "aisle": item.aisle, "ticked": item.ticked, "dishes": item.dishes}
            for item in kitchen.shopping_list.items()
        ]
    }


def shops_view(kitchen: Kitchen, shown: Showing) -> dict[str, Any]:
    shops, opened = kitchen.shops.all(), open_shop(kitchen)
    return {
        "shops": [{"name": shop.name, "kind": shop.kind, "open": shop == opened} for shop in shops],
        "words": shown.goods,
        "shelves": _shelves(kitchen, opened, shown) if opened else None,
        "cart": _cart(bill) if (bill := kitchen.orders.cart()) else None,
    }


def _shelves(kitchen: Kitchen, shop: Shop, shown: Showing) -> dict[str, Any]:
    products = goods(kitchen, shown)
    return {
        "name": shop.name,
        "unshown": max(0, len(products) - MOST_PRODUCTS),
        "products": [
            {
                "id": product.id,
                "number": number,
                "label": product.label,
                "category": "" if shown.goods else product.category,
                "description": product.description,
                "price": str(product.price),
                "was": str(product.was or ""),
                "warning": kitchen.household.warning(f"{product.label}, {product.description}"),
            }
            for number, product in enumerate(products[:MOST_PRODUCTS], 1)
        ],
    }


def _cart(bill: Bill) -> dict[str, Any]:
    lines = [
        {
            **each.line.model_dump(include={"quantity", "grams", "note"}),
            "label": each.product.label,
            "total": str(each.total),
        }
        for each in bill.lines
    ]
    return {"shop": bill.shop.name, "grocer": bill.shop.kind == "grocer", "lines": lines, "total": str(bill.total)}


def handover(kitchen: Kitchen) -> dict[str, Any] | None:
    latest = handover_on_show(kitchen)
    return {**latest.model_dump(), "code": _code(latest.link or latest.text)} if latest else None


@lru_cache(maxsize=1)
def _code(text: str) -> str:
    try:
        return qr_code(text).svg_data_uri(light="#fff", omitsize=True)
    except KitchenError:  # too long, so the page shows the text alone
        return ""
