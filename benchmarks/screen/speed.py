"""First paint, search and keeping in step, against a real `sous serve` with 10,000 recipes."""

import os
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser, Page

import main
from benchmarks.assistant import SOUS
from benchmarks.data import test_data
from benchmarks.recipes.real import real_recipes
from benchmarks.screen.browser import chromium, open_page, screen_address
from benchmarks.search.speed import grow
from benchmarks.virtual_room import running, wait_until

RECIPES = 10_000
LOADS, STEPS, PAGES = 9, 20, 5
SEARCHES = (
    *("chicken", "lasagne", "quick vegan pasta", "chocolate cake", "thai curry", "soup without dairy"),
    *("salmon", "something with leeks", "italian", "apple pie", "lentils", "beef stew"),
)
FILTERS = ("Main", "Vegetarian", "Quick", "Dessert", "Vegan", "Dessert", "Quick")
# Notes when the view last changed and was painted, by the clock that all pages share.
STOPWATCH = """
const clock = () => performance.timeOrigin + performance.now();
new MutationObserver((changes) => {
  const pane = document.querySelector("main:has(> div)");
  if (changes.some(({ target }) => pane?.contains(target)))
    requestAnimationFrame(() => setTimeout(() => (window.painted ??= clock())));
}).observe(document, { subtree: true, childList: true, characterData: true });
for (const type of ["click", "submit"]) addEventListener(type, () => (window.asked = clock()), true);
"""


def fill(sous: main.Sous) -> None:
    kitchen = sous.kitchen()
    with kitchen.store.transaction():
        for recipe in real_recipes(test_data()):
            kitchen.cookbook.add(recipe)
    kitchen.finder.refresh()
    grow(kitchen, RECIPES)


def row(name: str, times_ms: list[float]) -> None:
    print(f"| {name} | {len(times_ms)} | {statistics.median(times_ms):.0f} | {max(times_ms):.0f} |", flush=True)


def reset(pages: list[Page]) -> None:
    time.sleep(0.3)
    for page in pages:
        page.evaluate("window.painted = null")


def painted(pages: list[Page]) -> float:
    time.sleep(0.3)  # so that asking doesn't slow what is being timed
    if not wait_until(lambda: all(page.evaluate("window.painted") for page in pages), 20):
        raise TimeoutError("a page never changed")
    return max(page.evaluate("window.painted") for page in pages)


def first_paint(browser: Browser, address: str) -> None:
    paints, views = [], []
    for _ in range(LOADS):
        page = open_page(browser, address, STOPWATCH)
        page.wait_for_selector(".card")
        views.append(painted([page]) - page.evaluate("performance.timeOrigin"))
        paints.append(page.evaluate("performance.getEntriesByName('first-contentful-paint')[0].startTime"))
        page.context.close()
    row("First contentful paint, empty cache", paints)
    row("The cookbook's cards drawn, empty cache", views)


def search(page: Page) -> None:
    def timed(act: Callable[[], None]) -> float:
        reset([page])
        act()
        return painted([page]) - page.evaluate("asked")

    row(
        "A filter tapped, to results drawn",
        [timed(page.get_by_role("button", name=name, exact=True).click) for name in FILTERS],
    )
    page.get_by_role("button", name="Vegetarian", exact=True).click()
    page.get_by_role("button", name="Vegan", exact=True).click()
    field, times = page.get_by_label("Search recipes"), []
    for words in SEARCHES:
        field.fill(words)
        times.append(timed(lambda: field.press("Enter")))
    row("A search submitted, to results drawn", times)


def measure(home: Path) -> None:
    os.environ.update(SOUS_HOME=str(home), SOUS_OFFLINE="1")
    sous = main.Sous()
    fill(sous)
    elsewhere = sous.conversation(sous.kitchen())
    elsewhere.respond("show the cookbook")
    print("| Measure | Count | Median ms | Longest ms |\n|---|--:|--:|--:|")
    with running([*SOUS, "serve", "--port", "0"], stdout=subprocess.PIPE, text=True) as server, chromium() as browser:
        address = screen_address(server.stdout.readline())
        first_paint(browser, address)
        pages = [open_page(browser, address, STOPWATCH)]
        search(pages[0])
        pages += [open_page(browser, address, STOPWATCH) for _ in range(PAGES - 1)]
        elsewhere.respond("let's make pancakes")
        elsewhere.respond("go to step two")
        taps, others = [], []
        for number in range(STEPS):
            reset(pages)
            pages[0].get_by_role("button", name=("Next", "Back")[number % 2], exact=True).dispatch_event("click")
            taps.append(painted(pages) - pages[0].evaluate("asked"))
        for number in range(STEPS):
            reset(pages)
            began_ms = time.time() * 1000
            elsewhere.respond(("next", "go back")[number % 2])
            others.append(painted(pages) - began_ms)
        row("A tap, to the last of five pages drawn", taps)
        row("A turn in another process, to the last of five pages drawn", others)
