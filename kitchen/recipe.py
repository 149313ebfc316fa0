"""A recipe as its source gave it. Steps and amounts are worked out from this each time it is read."""

import json
from dataclasses import dataclass, fields


@dataclass(frozen=True, kw_only=True)
class IngredientLine:
    text: str
    group: str = ""  # the heading it stands under, such as "Sauce"


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """Stored like a pydantic model, but not one: importing pydantic would take a third of the time of `sous show`."""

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

    def __post_init__(self) -> None:
        for name in ("ingredients", "tips", "tags"):  # a list would make it unhashable
            object.__setattr__(self, name, tuple(getattr(self, name)))

    @classmethod
    def model_validate_json(cls, stored: str, /) -> Recipe:
        """Raises `ValueError` for what is no recipe."""
        try:
            given = json.loads(stored)
            return cls(**given | {"ingredients": [IngredientLine(**line) for line in given["ingredients"]]})
        except (TypeError, KeyError) as error:
            raise ValueError("not a recipe") from error

    def model_dump_json(self, *, exclude_defaults: bool = False) -> str:
        """Fingerprints in the store are digests of this text, so its form must not change."""

        def values(part: Recipe | IngredientLine) -> dict[str, object]:
            pairs = ((field, getattr(part, field.name)) for field in fields(part))
            return {field.name: value for field, value in pairs if not exclude_defaults or value != field.default}

        return json.dumps(self, default=values, ensure_ascii=False, separators=(",", ":"))
