"""A schema.org Recipe, as web pages embed it and Nextcloud Cookbook stores it."""

from collections.abc import Iterator
from typing import Any

from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.record import Record, without_html
from kitchen.importers.wording import servings_in


def recognises(record: Record) -> bool:
    if any(kind.rpartition("/")[2].rpartition(":")[2] == "Recipe" for kind in record.texts("@type")):
        return record.has("name") or record.has("recipeIngredient")
    return record.has("name", "recipeIngredient") and not record.has("slug")


def read(record: Record) -> Draft:
    return Draft(
        title=record.words("name"),
        ingredients=list(_ingredients(record.items("recipeIngredient") or record.items("ingredients"))),
        method=list(_steps(record.items("recipeInstructions"))),
        description=record.lines("description"),
        tags=record.tags("keywords"),
        servings=_servings(record.texts("recipeYield", inner="value")),
        total_time=record.text("totalTime"),
        part_times=[record.text("prepTime"), record.text("cookTime")],
        cuisine=record.text("recipeCuisine"),
        category=record.text("recipeCategory"),
        credit=record.words("author"),
        source=record.text("url", "mainEntityOfPage", inner="@id"),
        photo=record.text("image", inner="url"),
        video=record.text("video", inner="contentUrl") or record.text("video", inner="embedUrl"),
    )


def _servings(yields: list[str]) -> str:
    """Sites give ["24", "24 cookies"] as well as ["4", "1 loaf"]; only in the second does the number count people."""
    worded = [text for text in yields if not servings_in(text)]
    counts = (
        text for text in yields if servings_in(text) and not any(other.startswith(f"{text} ") for other in worded)
    )
    return next(counts, worded[0] if worded else "")


def _ingredients(items: list[Any]) -> Iterator[str]:
    for item in items:
        if isinstance(item, dict):
            record = Record(item)
            yield f"{record.text('value')} {record.text('unitText')} {record.text('name', 'text')}"
        elif isinstance(item, str):
            yield from without_html(item).splitlines()


def _steps(items: list[Any]) -> Iterator[str]:
    for item in items:
        if isinstance(item, str):
            yield from without_html(item).splitlines()
        elif isinstance(item, list):
            yield from _steps(item)
        elif isinstance(item, dict):
            yield from _step(Record(item))


def _step(step: Record) -> Iterator[str]:
    name, text = step.words("name"), step.lines("text") or step.lines("description")
    parts = step.items("itemListElement") or step.items("item")
    if "HowToSection" in step.texts("@type") or (parts and not text):
        yield HEADING + name
        yield from _steps(parts or text)
    elif "HowToTip" in step.texts("@type"):
        yield "Tip: " + " ".join(text or [name])
    else:
        if text and name and not " ".join(text).strip().startswith(name.rstrip(".… ")):
            yield HEADING + name
        yield from text or [name]
        yield from _steps(parts)
