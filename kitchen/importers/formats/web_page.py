"""A web page, saved or fetched, read by recipe-scrapers."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.document import Document, is_url
from kitchen.importers.draft import HEADING, Draft, tidy
from kitchen.importers.record import Record
from kitchen.importers.records import schema_org

if TYPE_CHECKING:
    from recipe_scrapers import AbstractScraper

SUFFIXES = (".html", ".htm", ".xhtml")
LIMIT_BYTES = limits.PAGE_BYTES

_SITE = re.compile(r"https?://[\w.-]+/")
_OWN_ADDRESS = "//link[@rel='canonical']/@href | //meta[@property='og:url']/@content"
_ASKED = (
    *("title", "ingredients", "instructions_list", "description", "notes", "yields", "total_time"),
    *("cuisine", "category", "keywords", "author", "image"),
)


def read(document: Document) -> Iterator[tuple[Draft, str]]:
    page, stated, most_linked = _mended(document.content)
    address = document.name if is_url(document.name) else stated
    reading = _scrape(page, address or "https://saved.invalid/")
    # A reprinted page states the original's address, but has the layout of the site that it links to.
    if not (reading and reading[0].method) and most_linked:
        reading = _scrape(page, most_linked) or reading
    if reading is None:
        raise KitchenError("The page has no recipe that Sous can read, so paste its text into a .txt file.")
    draft = reading[0]
    draft.source = draft.origin = address or draft.source
    yield reading


class _Limits:
    """Hears of each tag as it is parsed, before any tree is built."""

    tags = depth = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tags += 1
        self.depth += 1
        for count, limit, what in (
            (self.tags, limits.PAGE_TAGS, "tags"),
            (self.depth, limits.PAGE_NESTING, "levels of nesting"),
            (len(attributes), limits.TAG_ATTRIBUTES, "attributes in a tag"),
        ):
            if count > limit:
                raise KitchenError(f"The page is over the limit of {limit:,} {what}.")

    def end(self, tag: str) -> None:
        self.depth -= 1

    def close(self) -> None:
        pass


def _mended(content: bytes) -> tuple[str, str, str]:
    """The page as well-formed HTML, where it says it lives, and the site it links to most.

    The scrapers' own parser takes minutes over unclosed tags, and has no limits.
    """
    from bs4 import UnicodeDammit
    from lxml import etree

    page = UnicodeDammit(content, user_encodings=["utf-8"], is_html=True).unicode_markup or ""
    etree.fromstring(page.encode(), etree.HTMLParser(encoding="utf-8", target=_Limits()))
    tree = etree.fromstring(page.encode(), etree.HTMLParser(encoding="utf-8"))
    if tree is None:
        return "", "", ""
    sites = Counter(site[0] for link in tree.xpath("//a/@href") if (site := _SITE.match(link)))
    stated = next(filter(is_url, map(str, tree.xpath(_OWN_ADDRESS))), "")
    return (
        etree.tostring(tree, method="html", encoding="unicode"),
        stated,
        max(sites, key=sites.__getitem__, default=""),
    )


def _scrape(page: str, address: str) -> tuple[Draft, str] | None:
    from recipe_scrapers import scrape_html

    try:
        scraper = scrape_html(page, address, supported_only=False)
    except Exception:  # broken markup can fail anywhere in the library
        return None
    scraped = {name: _ask(scraper, name) for name in _ASKED}
    draft = _draft(Record(scraped), schema_org.read(Record(scraper.schema.data)))
    if groups := _ask(scraper, "ingredient_groups"):
        listed = [line for group in groups for line in (HEADING + (group.purpose or ""), *group.ingredients)]
        draft.ingredients = listed if any(group.ingredients for group in groups) else draft.ingredients
    return draft, json.dumps({"schema": scraper.schema.data, "scraped": scraped}, ensure_ascii=False, default=str)


def _ask(scraper: AbstractScraper, field: str) -> Any:
    try:
        return getattr(scraper, field)()
    except Exception:  # each site's scraper fails in its own way on a field that the page lacks
        return None


def _draft(scraped: Record, marked_up: Draft) -> Draft:
    """A site's scraper knows the page best, but the markup tells headings from steps and keeps the yield's words."""
    headings = {tidy(line.removeprefix(HEADING)) for line in marked_up.method if line.startswith(HEADING)}
    steps = [HEADING + step if tidy(step) in headings else step for step in scraped.texts("instructions_list")]
    return Draft(
        title=scraped.text("title") or marked_up.title,
        ingredients=scraped.texts("ingredients") or marked_up.ingredients,
        method=steps or marked_up.method,
        description=scraped.lines("description"),
        tips=scraped.lines("notes"),
        tags=scraped.tags("keywords"),
        servings=marked_up.servings or scraped.text("yields"),
        total_time=scraped.text("total_time"),
        part_times=marked_up.part_times,
        cuisine=scraped.text("cuisine").partition(",")[0],
        category=scraped.text("category").partition(",")[0],
        credit=scraped.text("author"),
        source=marked_up.source,
        photo=scraped.text("image"),
        video=marked_up.video,
    )
