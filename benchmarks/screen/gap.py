"""The reply gap, as `benchmarks.reply_gap` times it, with no page open and with five."""

import contextlib
import statistics
import sys
import time
from pathlib import Path

from benchmarks.assistant import SOUS, household, listening
from benchmarks.reply_gap.meter import Timing, time_reply
from benchmarks.reply_gap.requests import SET_UP, Request, synthetic_requests
from benchmarks.screen.browser import chromium, open_page, screen_address
from benchmarks.virtual_room import VirtualRoom, missing_tools

SETTLE_S = 3


def timings(home: Path, requests: list[Request], pages: int) -> list[Timing]:
    with contextlib.ExitStack() as stack:
        room = stack.enter_context(VirtualRoom())
        environment = household(home, *SET_UP) | room.environment
        sous = stack.enter_context(listening([*SOUS, "--json", "--port", "0"], environment))
        sous.wait_for("Screen: ")
        if pages:
            browser = stack.enter_context(chromium())
            for _ in range(pages):
                open_page(browser, screen_address(sous.output))
        time.sleep(SETTLE_S)
        return [time_reply(room, sous, request, checked=True, keyed=False) for request in requests]


def measure(home: Path) -> None:
    if missing := missing_tools():
        sys.exit(f"The virtual room needs {', '.join(missing)}.")
    requests = synthetic_requests(True, 0, None)
    print("| Pages open | Requests | Failed | Median ms | Each, in ms |\n|--:|--:|--:|--:|---|")
    for pages in (0, 5):
        gaps = [timing.counted_ms for timing in timings(home / str(pages), requests, pages)]
        each = ", ".join(f"{gap:.0f}" for gap in gaps)
        print(f"| {pages} | {len(gaps)} | {each.count('inf')} | {statistics.median(gaps):.0f} | {each} |", flush=True)
