"""The page, in Chromium."""

import re
from dataclasses import replace

from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import expect

from benchmarks.screen.browser import resize, wait_for_view
from benchmarks.screen.tour import tour
from kitchen.recipe import IngredientLine, Recipe
from kitchen.services import Services
from kitchen.shops.importing import Options
from kitchen.store.database import Store
from ui.web.app import STATIC
from ui.web.secret import Secret

MARKUP = "<img src=x onerror=alert(1)>"
FAULTS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  const main = document.querySelector("main");
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  return main.scrollWidth > main.clientWidth ? [...found, "too wide"] : found;
}"""


def tap(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).click()


def enter(page, label, text):
    page.get_by_label(label, exact=True).fill(text)
    page.keyboard.press("Enter")


def shows(page, selector, text):
    expect(page.locator(selector).first).to_contain_text(text)


def test_two_pages_stay_in_step_through_taps_keys_and_words(site, browser, visit):
    one, other = visit(browser), visit(browser)
    enter(one, "Ask Sous", "let's make carbonara")
    shows(other, ".ingredients", "1 tsp salt")
    tap(other, "Serve more")
    shows(one, ".ingredients", "300 g spaghetti")
    tap(other, "Start")
    shows(one, ".dish", "Step 1 of")
    one.keyboard.press("PageDown")
    shows(other, ".step", "boil for 9 minutes")
    shows(other, ".amounts", "300 g spaghetti")
    shows(other, ".coming", "pancetta")
    tap(other, "Yes")
    shows(one, "#timers", "Spaghetti")
    tap(one, "Pause Spaghetti")
    shows(other, "#timers", "paused")
    assert "pausing" in site.says("what did I just do?").lower()
    site.says("undo")
    expect(other.get_by_label("Pause Spaghetti")).to_be_visible()
    other.keyboard.press("ArrowLeft")
    shows(one, ".dish", "Step 1 of")
    tap(one, "Mute")
    shows(other, "#status", "Muted")
    assert site.conversation.interpret("next", addressed=True).ignored
    site.says("unmute")
    shows(one, "#status", "“unmute”")


def test_words_refer_to_what_was_tapped(site, page):
    site.says("let's make pancakes")
    tap(page, "Recipes")
    enter(page, "Search recipes", "soup")
    shows(page, ".card", re.compile("soup|minestrone", re.IGNORECASE))
    tap(page, "Vegan")
    expect(page.get_by_role("button", name="Vegan", pressed=True)).to_be_visible()
    expect(page.get_by_text("Chicken noodle soup")).to_have_count(0)
    second = page.locator(".card strong").nth(1).inner_text()
    site.says("open the second one")
    shows(page, "h1", second)
    site.says("close that")
    page.locator(".card button").first.click()
    wait_for_view(page, "recipe")
    first = page.locator("h1").inner_text()
    assert site.says("what's on the screen?") == f"The recipe for {first}."
    site.says("set a timer for ten minutes")
    assert first in site.says("add that to my list")
    site.says("show the shopping list")
    page.get_by_role("checkbox").first.click()
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(1)
    tap(page, "Undo")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(0)
    site.says("show the cookbook", "clear the filters")
    shows(page, "h1", "60 recipes")
    site.says("scroll down")
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_import_edit_undo_and_remove(site, page):
    site.says("import a recipe")
    page.get_by_label("Recipe files").set_input_files(
        {"name": "empty.md", "mimeType": "text/plain", "buffer": b"Hello"}
    )
    shows(page, ".warning", "Couldn't import empty.md")
    page.get_by_label("Recipe text").fill("Toast\n\nIngredients\n2 slices bread\n\nMethod\nToast the bread.")
    tap(page, "Add")
    shows(page, "h1", "Toast")
    tap(page, "Edit")
    editor = page.get_by_label("The recipe, in Markdown")
    editor.fill(editor.input_value().replace("2 slices", "4 slices"))
    site.says("show the list", "edit toast")  # the draft outlives the view
    shows(page, "#status", "edit toast")
    tap(page, "Save")
    shows(page, ".ingredients", "4 slices")
    site.says("undo")
    [toast] = site.kitchen.cookbook.titled("Toast")
    assert site.kitchen.cookbook.get(toast).ingredients[0].text == "2 slices bread"
    site.says("show me the toast recipe")
    tap(page, "Remove from the cookbook")
    shows(page, ".reply", "Remove Toast from the cookbook?")
    tap(page, "Yes")
    wait_for_view(page, "cookbook")
    assert not site.kitchen.cookbook.titled("Toast")
    tap(page, "Undo")
    shows(page, "h1", "Toast")


def test_shops_and_household_by_touch_and_their_text_stays_text(site, page, tmp_path):
    (prices := tmp_path / "prices.csv").write_text(f"name,price\nEggs 12 ct,$3.49\nMilk {MARKUP},$1.00\n", "utf-8")
    site.kitchen.shops.import_files([prices], "Corner Shop", Options())
    tap(page, "Shops")
    tap(page, "Corner Shop")
    shows(page, ".counter", "onerror")
    page.get_by_label("Add Eggs").click()
    page.get_by_label("More Eggs").click()
    shows(page, ".total", "$6.98")
    tap(page, "Household")
    tap(page, "Fan")
    enter(page, "An allergy, a diet or a dislike", "Sam is allergic to nuts")
    page.get_by_label("Forget: Sam is allergic to nuts").click()
    shows(page, ".reply", "Shall I forget")
    assert site.kitchen.household.needs() and site.kitchen.preferences.get().oven == "fan"
    tap(page, "Yes")
    shows(page, ".panel", "None noted")

    links = dict.fromkeys(("source_url", "video_url", "photo_url"), "javascript:alert(1)")
    lines = (IngredientLine(text=MARKUP),)
    site.kitchen.cookbook.add(Recipe(title=f"Aaa {MARKUP}", ingredients=lines, method="Stir.", credit=MARKUP, **links))
    site.says("show the cookbook", "open the first one")
    shows(page, ".hero h1", MARKUP)
    expect(page.locator("main :is(img, a)")).to_have_count(0)


def test_another_process_reaches_the_page_and_a_lost_page_catches_up(site, page):
    elsewhere = site.sous.conversation(site.sous.kitchen(Store(site.kitchen.store.path)))
    elsewhere.respond("let's make pancakes")
    shows(page, "h1", "Pancakes")
    site.stop()
    shows(page, "#status", "Connection lost")
    tap(page, "Start")
    shows(page, ".reply", "wasn't sent")
    elsewhere.respond("go to step three")
    site.start()
    shows(page, ".dish", "Step 3 of")


def test_a_paired_page_works_until_the_secret_is_revoked(site, browser, visit, tmp_path):
    site.start(secret=Secret(tmp_path))
    page = visit(browser, site.door.address())
    assert page.url == site.url
    Secret(tmp_path).renew()
    site.says("show the list")
    shows(page, "body", "scan the QR code")


def test_a_suggestion_has_its_photo_its_video_and_its_workings(site, browser, visit):
    nowhere = f"{site.url}none/"
    site.kitchen.services = Services(offline=False, themealdb_url=nowhere, open_prices_url=nowhere)
    photo, video = (f"https://localhost:{site.port}/{name}" for name in ("photo.svg", "video"))
    [hummus] = map(site.kitchen.cookbook.get, site.kitchen.cookbook.titled("Hummus"))
    site.kitchen.cookbook.edit(replace(hummus, photo_url=photo, video_url=video))
    page = visit(browser, site.start().url)
    page.route(photo, lambda route: route.fulfill(path=STATIC / "icon.svg"))
    site.says("find me something with tahini")
    expect(page.locator(".card img")).not_to_have_js_property("naturalWidth", 0)
    expect(page.get_by_label("Video of Hummus")).to_have_attribute("href", video)
    page.get_by_text("Details").click()
    expect(page.get_by_text("find_recipe(")).to_be_visible()
    shows(page, "details", "Understood in")


def test_every_view_passes_axe_and_fits_a_phone(site, page, tmp_path):
    page.evaluate(AXE_SCRIPT)
    for name, view in tour(site.conversation, tmp_path):
        wait_for_view(page, view)
        if name == "ringing":
            shows(page, "#timers [role=alert]", "Done")
        if name == "handover":
            expect(page.get_by_role("dialog")).to_be_visible()
        for size, scheme in (("phone", "dark"), ("laptop", "light")):
            resize(page, size)
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(FAULTS) == [], (name, size)


def test_a_long_title_many_timers_and_a_long_reply_leave_the_step_in_sight(site, page):
    [pancakes] = map(site.kitchen.cookbook.get, site.kitchen.cookbook.titled("Pancakes"))
    site.says("let's make pancakes", "go to step one")
    site.kitchen.cookbook.edit(replace(pancakes, title="Pancakes " + "for a slow Sunday " * 9))
    site.says(*(f"set a {name} timer for two hours" for name in ("lamb", "stock", "bread", "bean")))
    site.says("Sam is allergic to eggs", "add this recipe to my list")
    shows(page, ".reply", "Sam is allergic")
    for size in ("phone", "upright", "tablet"):
        resize(page, size)
        for shown in (page.locator(".step"), *page.get_by_role("timer").all()):
            expect(shown).to_be_in_viewport(ratio=0.99)
    assert page.locator(".reply p").evaluate("text => text.scrollHeight <= text.clientHeight")
    tap(page, "Buttons for Stock")
    tap(page, "Pause Stock")
    shows(page, "#timers", "Stock · paused")
