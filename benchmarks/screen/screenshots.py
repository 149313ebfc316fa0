"""Save a picture of every view, at each size, light and dark: python -m benchmarks.screen.screenshots FOLDER"""

import contextlib
import os
import sys
import tempfile
from pathlib import Path

import main
from benchmarks.screen.browser import SIZES, chromium, resize, wait_for_view
from benchmarks.screen.tour import tour
from ui.terminal.display import Display
from ui.terminal.screen import browser_voice
from ui.web.door import open_door
from ui.web.server import serving

SETTLE_MS = 1200


def take(folder: Path, home: Path, stack: contextlib.ExitStack) -> None:
    os.environ.update(SOUS_HOME=str(home), SOUS_OFFLINE="1")
    sous = main.Sous()
    conversation, door = sous.conversation(sous.kitchen()), open_door(sous.settings, 0, lan=False)
    stack.enter_context(serving(door, conversation, browser_voice(sous, conversation, Display())))
    page = stack.enter_context(
        chromium("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    ).new_page()
    page.on("pageerror", lambda error: print(error, file=sys.stderr))
    page.goto(door.address())
    for name, view in tour(conversation, home):
        wait_for_view(page, view)
        if name == "overview":
            page.get_by_role("switch", name="Listen here").click()
            page.get_by_text("Listening", exact=True).wait_for()
        page.wait_for_timeout(SETTLE_MS)
        for size in SIZES:
            resize(page, size)
            for scheme in ("light", "dark"):
                page.emulate_media(color_scheme=scheme)
                page.screenshot(path=folder / f"{name}-{size}-{scheme}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home, contextlib.ExitStack() as stack:
        take(Path(sys.argv[1]), Path(home), stack)
