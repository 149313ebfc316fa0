"""An order as a message for the cook to send."""

import re
from urllib.parse import quote

from kitchen.shopping.ordering.carts import Bill


def message(bill: Bill) -> str:
    lines = (charge.text for charge in bill.lines)
    return "\n".join((f"Hello {bill.shop.name}, I would like to order:", *lines, f"Total at your prices: {bill.total}"))


def link(bill: Bill) -> str:
    """Opens the message in a mail or text app. Empty for a shop with neither an email address nor a number."""
    if bill.shop.email:
        body = quote(message(bill).replace("\n", "\r\n"), safe="")
        return f"mailto:{quote(bill.shop.email, safe='@')}?subject=Order&body={body}"
    if number := re.sub(r"[^\d+]", "", bill.shop.phone.replace("(0)", "")):
        return f"sms:{number}?body={quote(message(bill), safe='')}"
    return ""
