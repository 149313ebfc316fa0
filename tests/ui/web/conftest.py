import contextlib
import dataclasses
import socket
import time

import pytest
from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import expect

import main
from benchmarks.screen.browser import chromium, chromium_path, wait_for_view
from ui.terminal.display import Display
from ui.terminal.screen import browser_voice
from ui.web.door import open_door
from ui.web.server import serving

expect.set_options(timeout=40_000)  # for a loaded machine


class Site:
    """A Sous on the real clock, with its screen on loopback."""

    def __init__(self, sous, store):
        self.sous, self.kitchen = sous, sous.kitchen(store, time.time)
        self.conversation = sous.conversation(self.kitchen)
        self.door = open_door(sous.settings, 0, lan=False)
        self.port, self.url = self.door.port, self.door.address()
        self._running = contextlib.ExitStack()

    def start(self, **door):
        self.stop()
        if self.door.listener.fileno() < 0:
            door["listener"] = socket.create_server(("127.0.0.1", self.port))
        self.door = dataclasses.replace(self.door, **door)
        voice = browser_voice(self.sous, self.conversation, display := Display())
        self.hub = self._running.enter_context(serving(self.door, self.conversation, voice))
        display.relay = self.hub.notice
        return self

    def stop(self):
        self._running.close()

    def says(self, *lines):
        return [" ".join(self.conversation.respond(line).sentences()) for line in lines][-1]


@pytest.fixture
def site(shared_parts, tmp_path):
    sous = main.Sous()
    sous.offline_planner, sous.embedder, starters = shared_parts
    site = Site(sous, starters.copy_to(tmp_path / "sous.db")).start()
    yield site
    site.stop()


@pytest.fixture(scope="session")
def launch():
    if chromium_path() is None:
        pytest.skip("there is no Chromium on PATH")
    return chromium


@pytest.fixture(scope="module")
def browser(launch):
    with launch() as browser:
        yield browser


@pytest.fixture
def visit(site):
    """Opens the screen in a browser. The test fails if the page meets an error, or asks anything of another host."""
    faults = []

    def visit(browser, url=None, script=""):
        page = browser.new_page(viewport={"width": 1180, "height": 820}, reduced_motion="reduce")
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: f"//localhost:{site.port}/" in request.url or faults.append(request.url))
        page.add_init_script(script)
        page.goto(url or site.url)
        wait_for_view(page)
        pages.append(page)
        return page

    pages = []
    yield visit
    for page in pages:
        with contextlib.suppress(PlaywrightError):  # a test may have closed its own browser
            page.context.close()
    assert not faults


@pytest.fixture
def page(browser, visit):
    return visit(browser)
