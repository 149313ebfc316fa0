"""A recipe from Mealie's export, old or new."""

from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.record import Record


def recognises(record: Record) -> bool:
    return record.has("slug", "recipe_ingredient") and not record.has("@type")


def read(record: Record) -> Draft:
    counted = record.number("recipe_servings")
    return Draft(
        # Old exports number their recipes from 1, which says nothing about which recipe it is.
        origin="" if record.text("id").isdigit() else record.origin("mealie", "id"),
        title=record.words("name"),
        ingredients=[line for item in record.records("recipe_ingredient", bare="note") for line in _ingredient(item)],
        method=[line for step in record.records("recipe_instructions", bare="text") for line in _step(step)],
        description=record.lines("description"),
        tips=record.lines("notes", inner="text"),
        tags=record.texts("tags") + record.texts("recipe_category")[1:],
        servings=str(counted) if counted else record.text("recipe_yield"),
        total_time=record.text("total_time"),
        part_times=[record.text("prep_time"), record.text("perform_time", "cook_time")],
        category=record.text("recipe_category"),
        source=record.text("org_url"),
        photo=record.text("image"),
    )


def _heading(record: Record) -> list[str]:
    return [HEADING + title] if (title := record.text("title")) else []


def _step(step: Record) -> list[str]:
    return _heading(step) + step.lines("text")


def _ingredient(item: Record) -> list[str]:
    # Mealie gives an unparsed line a quantity of 1, which means nothing.
    unparsed = not item.text("food", "unit") and (item.flag("disable_amount") or item.number("quantity") in (0, 1))
    return [*_heading(item), item.text("note", "display", "original_text") if unparsed else item.ingredient("quantity")]
