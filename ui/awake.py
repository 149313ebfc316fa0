"""Keeps the computer from sleeping while a timer runs."""

import contextlib
import logging
import threading
from collections.abc import Callable, Iterator
from typing import Any

from kitchen.cooking.timer_wording import timer_name
from kitchen.kitchen import Kitchen
from kitchen.measures.durations import say_duration

CHECK_S = 2

Status = Callable[[], dict[str, Any]]


def running_timers(status: dict[str, Any]) -> list[dict[str, Any]]:
    return [timer for timer in status["timers"] if not timer["paused"]]


def timers_left_running(kitchen: Kitchen) -> Iterator[str]:
    """What to tell a cook who quits."""
    for timer in kitchen.timers.active():
        if timer.paused_at is None and (left_s := timer.remaining_s(kitchen.clock())) > 0:
            left = f"The {timer_name(timer)} has {say_duration(left_s)} left."
            yield f"{left} It keeps counting, but rings only while Sous is running."


@contextlib.contextmanager
def awake_for_timers(status: Status) -> Iterator[None]:
    """Give it `Conversation.status`. The asking is done on a thread, since a desktop can be slow to answer."""
    done = threading.Event()
    threading.Thread(target=_watch, args=(status, done), name="awake", daemon=True).start()
    try:
        yield
    finally:
        done.set()


def _watch(status: Status, done: threading.Event) -> None:
    while not done.wait(CHECK_S):
        try:
            if running_timers(status()):
                from wakepy import keep

                with keep.running(on_fail="pass"):
                    while not done.wait(CHECK_S) and running_timers(status()):
                        pass
        except Exception:  # a server has no desktop to ask, and no failure here may stop the cooking
            logging.getLogger(__name__).debug("Could not keep the computer awake", exc_info=True)
