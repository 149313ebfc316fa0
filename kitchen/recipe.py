"""A recipe as its source gave it. Steps and amounts are worked out from this each time it is read."""

from pydantic import BaseModel


class IngredientLine(BaseModel, frozen=True):
    text: str
    group: str = ""  # the heading it stands under, such as "Sauce"


class Recipe(BaseModel, frozen=True):
    title: str
    ingredients: tuple[IngredientLine, ...]
    method: str  # plain text, a paragraph a line; a heading starts with "# "
    servings: int | None = None
    minutes: int | None = None
    description: str = ""
    tips: tuple[str, ...] = ()
    cuisine: str = ""
    category: str = ""
    tags: tuple[str, ...] = ()
    credit: str = ""
    source_url: str = ""
    photo_url: str = ""
    video_url: str = ""
    id: str = ""  # given by the cookbook, and kept through edits
