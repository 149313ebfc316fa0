"""A recipe from Paprika's export."""

from kitchen.importers.draft import Draft
from kitchen.importers.record import Record

SUFFIXES = (".paprikarecipe", ".paprikarecipes")


def recognises(record: Record) -> bool:
    return record.has("uid", "name", "ingredients", "directions")


def read(record: Record) -> Draft:
    return Draft(
        origin=record.origin("paprika", "uid"),
        title=record.words("name"),
        ingredients=record.lines("ingredients"),
        method=record.lines("directions"),
        description=record.lines("description"),
        tips=record.lines("notes"),
        tags=record.texts("categories"),
        servings=record.text("servings"),
        total_time=record.text("total_time"),
        part_times=[record.text("prep_time"), record.text("cook_time")],
        credit=record.text("source"),
        source=record.text("source_url"),
        photo=record.text("image_url"),
    )
