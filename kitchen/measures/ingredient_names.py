"""Tells a food's name from the size, unit and preparation around it, once a line's amount and notes are taken."""

import re
from dataclasses import replace
from typing import TYPE_CHECKING

from kitchen.measures.quantities import MEASURED, SIZE, Quantity, read_holder
from kitchen.measures.units import UNITS, find_unit, kind_of
from kitchen.measures.words import WORDS

if TYPE_CHECKING:
    from kitchen.measures.ingredients import Ingredient

_FLAGS = re.VERBOSE | re.IGNORECASE
_PART_OF_FRUIT = re.compile(r"(?P<fruit>lemon|lime|orange|grapefruit)s? (?P<part>juice|zest|rind)", re.IGNORECASE)
_UNIT_IN_NAME = re.compile(
    r"""(?<=garlic)\ cloves?\b | ^cloves?\ (?:of\ )?(?=garlic) | (?<=celery)\ (?:stick|rib)s?$
      | \ (?:stalk|sprig|spear|bulb|rasher)s?$""",
    _FLAGS,
)
# TheMealDB capitalises the food, and puts whatever is done to it first.
_CAPITALISED_FOOD = re.compile(r"([a-z]+ed|cut) (?:in|into|to|with|overnight|chunks)\b[^A-Z]*(?= [A-Z])")
_PREPARED_FIRST = re.compile(
    r"""(?P<done>(?:\w+ly\ )?\w+)
        \ (?: (?:\w+\ )?(?:in|into|to)\ (?:\S+\ ){0,3}?
              (?:cubes|pieces|slices|chunks|strips|wedges|rounds|rings|quarters
                |thickness|water|half(?:\ \w+w(?:ays|ise))?)
            | (?:thin|thick)\ (?:wedges|slices|strips) | and\ patted\ dry )
        (?=\ (?!and\b|or\b)\w)""",
    _FLAGS,
)
_SOLD_BY_WEIGHT = re.compile(r"(?P<piece>fillets?|loaf|loaves|squares?) (?!of\b|or\b|tin|pan)(?=\w)", re.IGNORECASE)
_COUNTED_IN = dict(pair.split(":") for pair in WORDS["counted_in"])
_SIZE_NAMES = {"lg": "large", "md": "medium", "med": "medium", "sm": "small"}


def is_preparation(text: str) -> bool:
    words = text.lower().replace(",", "").split()
    return any(word in WORDS["preparations"] for word in words) and all(
        word in WORDS["preparations"] or word in WORDS["manners"] for word in words
    )


def take_name(ingredient: Ingredient, text: str) -> Ingredient:
    text = re.sub(
        r"^(?:total )?(?:of )+(?:the )?|^(?:nos\.?|no\.|numbers?) (?=[a-z])", "", text.strip(" ,:"), flags=re.IGNORECASE
    )
    quantity, size = ingredient.quantity, ingredient.size
    is_count = quantity is not None and quantity.unit is None
    if is_count and (word := SIZE.match(text)) and re.match(" (?!or |to )", text[word.end() :]):
        size, text = word[0].lower(), text[word.end() + 1 :]
    words = text.split()
    kind = kind_of(quantity.unit) if quantity else ""
    first, last = _preparation_lengths(words, kind)
    phrase = _PREPARED_FIRST.match(text)
    if phrase := _CAPITALISED_FOOD.match(text) or (phrase if phrase and is_preparation(phrase["done"]) else None):
        first, last = len(phrase[0].split()), 0
    preparations = " ".join(words[:first]), " ".join(words[len(words) - last :]), ingredient.preparation
    name = " ".join(words[first : len(words) - last])
    if is_count and (fruit := _PART_OF_FRUIT.fullmatch(name)):
        name, ingredient = fruit["fruit"], replace(ingredient, part=fruit["part"].lower())
    if quantity:
        name, quantity = _with_unit_from_name(name, quantity, bool(ingredient.pack))
    return replace(
        ingredient,
        name=name.strip(" ,") or ("" if quantity else ingredient.text.strip()),
        quantity=quantity,
        size=_SIZE_NAMES.get(size.rstrip("."), size),
        preparation=", ".join(part.strip(", ").lower() for part in preparations if part),
        measured_prepared=bool(first and not (phrase or last or ingredient.preparation) and kind in MEASURED),
    )


def _preparation_lengths(words: list[str], kind: str) -> tuple[int, int]:
    """How many words at the start of a name, and at its end, say how to prepare it."""
    lengths = range(min(len(words) - 1, 8), 0, -1)
    first = next((n for n in lengths if is_preparation(" ".join(words[:n])) and words[n - 1] != "and"), 0)
    if first and (
        kind == "container"
        or words[first] == "or"
        or ":".join(words[first - 1 : first + 1]).lower() in WORDS["products"]
    ):
        first = 0
    return first, next((n for n in lengths if n < len(words) - first and is_preparation(" ".join(words[-n:]))), 0)


def _with_unit_from_name(name: str, quantity: Quantity, has_pack: bool) -> tuple[str, Quantity]:
    """Tell the unit from the food in "2 garlic cloves", and in "4 cloves", which are the spice."""
    if not name and quantity.unit and kind_of(quantity.unit) == "count":
        return quantity.unit, replace(quantity, unit=None)
    word = _UNIT_IN_NAME.search(name)
    unit = find_unit(word[0].split()[0]) if word else None
    if unit and quantity.unit in (None, unit.name):
        return _UNIT_IN_NAME.sub("", name, count=1), replace(quantity, unit=unit.name)
    if not quantity.unit and not has_pack and quantity.amount > 1 and (piece := _COUNTED_IN.get(name.lower())):
        return name, replace(quantity, unit=piece)
    if has_pack and not quantity.unit and (holder := read_holder(name, 0)) and name[holder[1] :]:
        return name[holder[1] :].strip().removeprefix("of "), replace(quantity, unit=holder[0])
    if has_pack and not quantity.unit and (sold := _SOLD_BY_WEIGHT.match(name)):
        is_counted = sold["piece"].endswith("s") == (quantity.amount > 1)  # unlike "2 (8 oz) fillet steaks"
        return (f"{sold[0]}of {name[sold.end() :]}" if is_counted else name), quantity
    if quantity.unit and name.lower().startswith(f"{quantity.unit} of "):
        return name.split(" ", 2)[2], quantity
    if quantity.unit and name.lower().endswith(f" {UNITS[quantity.unit].plural}"):
        return name.rpartition(" ")[0], quantity
    return name, quantity
