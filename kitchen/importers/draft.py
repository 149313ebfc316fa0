"""Every importer fills in a draft, and this one place tidies and checks it."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field

from kitchen.errors import KitchenError
from kitchen.foods.table import foods_in
from kitchen.importers import limits
from kitchen.importers.wording import Section, minutes_in, section_named, servings_in
from kitchen.recipe import IngredientLine, Recipe

HEADING = "# "
NO_RECIPE = "There is no recipe in it, with a list of ingredients and then the steps."
COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1b\x7f-\x84\x86-\x9f\xad\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]")
_HASHES = re.compile("^#+ ")
_LINK = re.compile(r"https?://[^\s<>\"]+", re.IGNORECASE)
_JOINED_BY_PLUS = re.compile(
    r"(?P<names>[a-z' -]+(?: \+ [a-z' -]+?)+)(?P<purpose>,? (?:to|for) [a-z ]+)?", re.IGNORECASE
)


@dataclass
class Draft:
    """Fields hold the source's own words. In `ingredients` and `method`, a line that starts with "# " is a heading."""

    title: str = ""
    ingredients: list[str] = field(default_factory=list)
    method: list[str] = field(default_factory=list)
    description: list[str] = field(default_factory=list)
    tips: list[str] = field(default_factory=list)
    tags: list[str] = field(default_factory=list)
    servings: str = ""
    total_time: str = ""
    part_times: list[str] = field(default_factory=list)
    cuisine: str = ""
    category: str = ""
    credit: str = ""
    source: str = ""
    photo: str = ""
    video: str = ""
    origin: str = ""  # set when the source has a name for the recipe that outlives the file

    def finish(self) -> Recipe:
        if len(self.ingredients) + len(self.method) + len(self.description) + len(self.tips) > limits.TEXT_LINES:
            raise KitchenError(f"The recipe is over the limit of {limits.TEXT_LINES:,} lines.")
        method, notes = _split_off_notes([_HASHES.sub(HEADING, line) for line in _lines(self.method)])
        recipe = Recipe(
            title=tidy(self.title),
            ingredients=_grouped(_lines(self.ingredients)),
            method="\n".join(method),
            servings=servings_in(self.servings),
            minutes=minutes_in(self.total_time) or _added_up(self.part_times),
            description="\n".join(_lines(self.description)),
            tips=(*notes, *_lines(self.tips)),
            cuisine=tidy(self.cuisine),
            category=tidy(self.category),
            tags=tuple(dict.fromkeys(_lines(self.tags))),
            credit=tidy(self.credit) or ("" if _link(self.source) else tidy(self.source)),
            source_url=_link(self.source),
            photo_url=_link(self.photo),
            video_url=_link(self.video),
        )
        _check(recipe)
        return recipe


def tidy(text: str) -> str:
    """One line, with nothing in it that could drive a terminal."""
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", COLOUR_CODE.sub("", text)).split()))


def _lines(texts: Iterable[str]) -> list[str]:
    return [line for text in texts if (line := tidy(text))]


def _added_up(part_times: list[str]) -> int | None:
    """A cooking time alone, or a preparation time alone, is not how long the dish takes."""
    known = [minutes for time in part_times if (minutes := minutes_in(time))]
    return sum(known) if len(known) > 1 else None


def _link(text: str) -> str:
    match = _LINK.search(tidy(text))
    return match[0] if match else ""


def _grouped(lines: list[str]) -> tuple[IngredientLine, ...]:
    group, grouped = "", []
    for line in lines:
        if _HASHES.match(f"{line} ") or (line.endswith(":") and not line[0].isnumeric()):
            group = line.strip("#: ")
            group = "" if section_named(group) is Section.INGREDIENTS else group
        else:
            grouped += [IngredientLine(text=each, group=group) for each in _separated(line)]
    return tuple(grouped)


def _separated(line: str) -> list[str]:
    """ "Rice + naan to serve" is two ingredients. With a figure, a plus may be adding up one."""
    found = _JOINED_BY_PLUS.fullmatch(line)
    parts = found["names"].split(" + ") if found else []
    return [part + (found["purpose"] or "") for part in parts] if found and all(map(foods_in, parts)) else [line]


def _split_off_notes(lines: list[str]) -> tuple[list[str], list[str]]:
    method: list[str] = []
    notes: list[str] = []
    target = method
    for line in lines:
        if line.startswith(HEADING):
            target = notes if section_named(line) is Section.TIPS else method
            if target is notes:
                continue
        if line != HEADING.strip():
            target.append(line)
    return method, notes


def _check(recipe: Recipe) -> None:
    has_steps = any(not line.startswith(HEADING) for line in recipe.method.splitlines())
    if not (has_steps or recipe.ingredients or recipe.title):
        raise KitchenError(NO_RECIPE)
    if not recipe.title:
        raise KitchenError("The recipe has no title.")
    if len(recipe.title) > limits.TITLE_CHARACTERS:
        raise KitchenError(f"Its title is over the limit of {limits.TITLE_CHARACTERS} characters.")
    if not has_steps:
        raise KitchenError(f'The recipe "{recipe.title}" has no steps.')
    if len(recipe.ingredients) > limits.INGREDIENTS:
        raise KitchenError(f"It has over the limit of {limits.INGREDIENTS} ingredients.")
    if any(len(line.text) > limits.INGREDIENT_CHARACTERS for line in recipe.ingredients):
        raise KitchenError(f"An ingredient is over the limit of {limits.INGREDIENT_CHARACTERS:,} characters.")
    if len(recipe.method) > limits.METHOD_CHARACTERS:
        raise KitchenError(f"Its method is over the limit of {limits.METHOD_CHARACTERS:,} characters.")
    if len(recipe.model_dump_json()) > limits.RECIPE_CHARACTERS:
        raise KitchenError(f"The recipe is over the limit of {limits.RECIPE_CHARACTERS:,} characters.")
