"""A list or an order that is to go to a phone, as a QR code in the terminal."""

import sys

from agent.conversation import Conversation
from agent.turn import Turn
from kitchen.errors import KitchenError
from kitchen.shopping.sharing import qr_text
from ui.turn_output import printable


def show_handovers(conversation: Conversation) -> None:
    """On standard error, so that `--json` stays clean."""
    orders = conversation.kitchen.orders
    shown = orders.handover()

    def show(_: Turn) -> None:
        nonlocal shown
        handover = orders.handover()
        if handover is None or handover == shown:
            return
        shown = handover
        try:
            code = qr_text(handover.link or handover.text)
        except KitchenError as too_long:
            code = str(too_long)
        lines = (handover.link or handover.text).splitlines()
        print(code, *map(printable, lines), sep="\n", file=sys.stderr)

    conversation.watch(show)
