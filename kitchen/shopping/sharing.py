"""The shopping list as text, CSV and a QR code."""

import csv
import io
from itertools import groupby
from typing import TYPE_CHECKING

from kitchen.errors import KitchenError
from kitchen.shopping.shopping_list import ShoppingList

if TYPE_CHECKING:
    from segno import QRCode

LONGEST_IN_A_CODE = 2953  # bytes
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def as_text(shopping_list: ShoppingList) -> str:
    """What is still to buy, under the names of its aisles."""
    aisles = groupby(shopping_list.to_buy(), lambda item: item.aisle.capitalize())
    return "\n\n".join("\n".join((aisle, *(f"- {item.text}" for item in items))) for aisle, items in aisles)


def as_csv(shopping_list: ShoppingList) -> str:
    table = io.StringIO()
    writer = csv.writer(table)
    writer.writerow(("item", "amount", "unit", "size", "aisle", "for", "ticked"))
    for item in shopping_list.items():
        for each in item.amounts:
            amount, unit = (f"{float(each.quantity.amount):g}", each.quantity.unit) if each.quantity else ("", "")
            size = f"{float(each.pack.amount):g} {each.pack.unit}" if each.pack else each.size
            cells = (item.name, amount, unit or "", size, item.aisle, "; ".join(item.dishes), "yes" * item.ticked)
            writer.writerow(f"'{cell}" if cell.lstrip(" ").startswith(_STARTS_A_FORMULA) else cell for cell in cells)
    return table.getvalue()


def qr_code(text: str) -> QRCode:
    import segno

    try:
        return segno.make_qr(text, encoding="utf-8")
    except segno.DataOverflowError:
        raise KitchenError("That's too long for a QR code, which holds about 2,900 characters.") from None


def qr_text(text: str) -> str:
    """In block characters, for a terminal."""
    drawing = io.StringIO()
    qr_code(text).terminal(drawing, compact=True, border=2)
    return drawing.getvalue()
