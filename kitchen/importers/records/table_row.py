"""A recipe in plainly named columns or fields: Plan to Eat, My Recipe Box, or a spreadsheet of one's own."""

from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.record import Record

_TITLE = ("title", "name", "recipe")
_METHOD = ("directions", "instructions", "method", "steps")


def recognises(record: Record) -> bool:
    return record.has("ingredients") and any(map(record.has, _TITLE)) and any(map(record.has, _METHOD))


def read(record: Record) -> Draft:
    # Plan to Eat writes a heading as an ingredient with nothing before its comma.
    listed = [
        HEADING + line[2:] if line.startswith(", ") else line for line in record.lines("ingredients", inner="text")
    ]
    if itemised := [item for item in record.records("ingredients") if not item.has("text")]:
        listed += [item.ingredient("amount" if item.has("amount") else "quantity") for item in itemised]
    return Draft(
        title=record.words(*_TITLE),
        ingredients=listed[0].split(";") if len(listed) == 1 else listed,
        method=[line for name in _METHOD for line in record.lines(name, inner="text")],
        description=record.lines("description"),
        tips=record.lines("notes"),
        tags=[tag for tags in record.tags("tags", "categories") for tag in tags.split(";")],
        servings=record.text("servings", "serves", "quantity", "yield"),
        total_time=record.text("total time", "minutes"),
        part_times=[record.text("prep time", "preparation time"), record.text("cook time", "cooking time")],
        cuisine=record.text("cuisine"),
        category=record.text("course", "category"),
        source=record.text("url", "source"),
        photo=record.text("photo url", "original picture", "photo", "image"),
        video=record.text("video"),
    )
