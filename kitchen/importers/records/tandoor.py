"""A recipe from Tandoor's export, where each step lists its own ingredients."""

import re

from kitchen.importers.draft import HEADING, Draft
from kitchen.importers.record import Record

_TEMPLATE = re.compile(
    r"\{\{ *(?:ingredients\[(?P<place>\d{1,3})\](?:\.(?P<part>\w+))?|scale\((?P<number>[\d.]+)\)) *\}\}"
)


def recognises(record: Record) -> bool:
    return record.has("name", "steps", "working_time")


def read(record: Record) -> Draft:
    steps = record.records("steps")
    return Draft(
        title=record.words("name"),
        ingredients=[_ingredient(item) for step in steps for item in step.records("ingredients")],
        method=[line for step in steps for line in _step(step)],
        description=record.lines("description"),
        tags=record.texts("keywords"),
        servings=_servings(record),
        part_times=[record.text("working_time"), record.text("waiting_time")],
        source=record.text("source_url"),
    )


def _servings(record: Record) -> str:
    """Tandoor writes 1 where nobody filled it in."""
    count, kind = record.number("servings"), record.text("servings_text")
    return "" if count == 1 and not kind else kind if kind[:1].isdigit() else f"{count} {kind}"


def _ingredient(item: Record) -> str:
    if item.flag("is_header"):
        return HEADING + item.text("note", "food")
    return item.ingredient("" if item.flag("no_amount") else "amount")


def _step(step: Record) -> list[str]:
    items = step.records("ingredients")

    def filled(template: re.Match[str]) -> str:
        if template["number"] or int(template["place"]) >= len(items):
            return template["number"] or ""
        item = items[int(template["place"])]
        return item.text(template["part"]) if template["part"] else _ingredient(item)

    heading = [HEADING + name] if (name := step.text("name")) else []
    return heading + [_TEMPLATE.sub(filled, line) for line in step.lines("instruction")]
