"""The shopping list, the shops and the cart, and what is being handed to a phone."""

from functools import lru_cache
from typing import Any

from agent.tools.screen.on_show import handover_on_show
from kitchen.errors import KitchenError
from kitchen.kitchen import Kitchen
from kitchen.screen import Showing
from kitchen.shopping.sharing import qr_code


def list_view(kitchen: Kitchen, _: Showing) -> dict[str, Any]:
    return {
        "items": [
            {"id": item.id, "text": item.text, "aisle": item.aisle, "ticked": item.ticked, "dishes": item.dishes}
            for item in kitchen.shopping_list.items()
        ]
    }


def shops_view(kitchen: Kitchen, shown: Showing) -> dict[str, Any]:
    return {"shops": []}


def handover(kitchen: Kitchen) -> dict[str, Any] | None:
    latest = handover_on_show(kitchen)
    return {**latest.model_dump(), "code": _code(latest.link or latest.text)} if latest else None


@lru_cache(maxsize=1)
def _code(text: str) -> str:
    try:
        return qr_code(text).svg_data_uri(light="#fff", omitsize=True)
    except KitchenError:  # too long, so the page shows the text alone
        return ""
