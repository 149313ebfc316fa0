"""Replies that wait on a service."""

import queue
import threading
import time
from collections.abc import Iterator

from agent.tooling.replies import Reply

PATIENCE_S = 1.5
CANCEL_POLL_S = 0.05
WORKING = Reply("One moment.", aside=True)


def patiently(replies: Iterator[Reply], cancelled: threading.Event) -> Iterator[Reply]:
    """Draws them on a thread of their own, says so once if the first is slow, and gives up when cancelled."""
    drawn: queue.SimpleQueue[Reply | Exception | None] = queue.SimpleQueue()

    def draw() -> None:
        try:
            for reply in replies:
                drawn.put(reply)
        except Exception as error:
            drawn.put(error)
        drawn.put(None)

    threading.Thread(target=draw, daemon=True).start()
    speak_up_at: float | None = time.monotonic() + PATIENCE_S
    while not cancelled.is_set():
        try:
            item = drawn.get(timeout=CANCEL_POLL_S)
        except queue.Empty:
            if speak_up_at is None or time.monotonic() < speak_up_at:
                continue
            item = WORKING
        if isinstance(item, Exception):
            raise item
        if item is None:
            return
        speak_up_at = None
        yield item
