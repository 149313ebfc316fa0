"""Taking an ingredient line apart."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from kitchen.measures.amounts import find_amounts, read_amount
from kitchen.measures.ingredient_names import is_preparation, take_name
from kitchen.measures.numbers import say_number
from kitchen.measures.quantities import IN_A_NAME, MEASURED, SIZE, FoundQuantity, Quantity, find_quantities
from kitchen.measures.units import UNITS, find_unit, kind_of, read_unit
from kitchen.measures.words import WORDS

_FLAGS = re.VERBOSE | re.IGNORECASE
_MARKUP = re.compile(r"^(?:[-*•▢·–+]\s*(?:\[[ x]\] )?)+|\]\([^()]*\)|\[(?=[^\[\]]*\]\()|(?<!\d)\*+|\*+(?! ?\d)|__|`")
_OPTIONAL = re.compile(
    r"\((?:optional|if desired)\)|^optional(?:ly)?\b:?|[,;(]? ?\b(?:optional(?:ly)?|if desired)\b", re.I
)
_USE = r"""(?:to\ (?:taste|serve|garnish|glaze|decorate|finish)|as\ (?:required|needed|desired)
             |for\ (?:the\ )?(?:deep[ -])?(?:\w+ing|garnish|decoration))\b"""
_LEADING_USE = re.compile(rf"(?:{_USE}|(?P<noun>garnish|topping)\b)[:,]?\ (?=\w)", _FLAGS)
_TAIL = re.compile(
    rf""",(?!(?<=\d,)\d) | ; | \ [-–—]\  | (?<=[a-z]{{5}})(?<!approx)\.\ (?=[a-z])
        | \ (?=(?:or\ )?(?:more\ )?{_USE}|plus\ |such\ as\ |at\ room\ |cut\ in)""",
    _FLAGS,
)
# Prices, pointers to the rest of the page, and the figure of "1 to taste salt" tell the cook nothing.
_OF_THE_PAGE = re.compile(
    r""" ?\((?:[$£€][\d.]+\**|see [^()]{0,20}?\b(?:notes?|tips?|below|above|photo|picture|\d+)\.?|note \d+)\)"""
    r"|^1 to taste ",
    re.IGNORECASE,
)
_ROUGHLY = re.compile(r"(?:about|approx\.?|approximately|around|roughly|at least|up to|~) ?", re.IGNORECASE)
_HEDGE = re.compile(rf"(?<!\w){_ROUGHLY.pattern}$", re.IGNORECASE)
_PART = re.compile(
    r"""(?:the\ )?(?P<part>(?:(?:finely|freshly|grated|pared|squeezed|fresh)\ ){0,3}
        (?:juice|zest|rind|peel|seeds|leaves)
        (?:(?:\ and\ |\ ?[/&]\ ?)(?:grated\ )?(?:juice|zest))?)\ (?:of|from)\ """,
    _FLAGS,
)
_FEW = re.compile(r"(?:a )?(?:few|little|bit of|lot of)\b|some\b|several\b|plenty of\b|lots of\b", re.IGNORECASE)
_BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
_SIZE_OF_A_CUT = re.compile(r"(?P<cut>\binto (?:[^(),;]{0,20} )?)\((?P<size>[^()]{1,20})\) ?")
_MAY_BE_A_TOTAL = re.compile(r"\([\d.]+ ?k?g\)")  # "4 (650g) thighs", where "4 (6-ounce) steaks" are each so
_MADE_IN_SIZES = re.compile(r"[ -](?:thick|long|wide)|.*(?:shell|crust|case|tortilla|pan|skewer)s?\b", re.IGNORECASE)


@dataclass(frozen=True)
class Ingredient:
    text: str
    name: str
    quantity: Quantity | None = None
    alternative: Quantity | None = None  # the same amount in another unit
    pack: Quantity | None = None  # the size of each tin or piece
    size: str = ""  # "large", "heaped"
    preparation: str = ""  # "finely sliced"
    comment: str = ""  # "to taste", "plus extra for dusting"
    optional: bool = False
    part: str = ""  # the "juice" of "juice of 1 lemon"
    rough_amount: str = ""  # "a few sprigs of"
    measured_prepared: bool = False  # "1 cup chopped nuts" is chopped first, then measured

    @property
    def first_figure(self) -> Quantity | None:
        """The amount that the line opens with: 2 tins for "2 x 400g tins", but 400 grams for "400g tin"."""
        written = [amount.value for amount in find_amounts(self.text)[:1]]
        is_size_alone = self.pack and self.quantity and self.quantity.amount == 1 and written == [self.pack.amount]
        return self.pack if is_size_alone else self.quantity


@lru_cache(maxsize=4096)
def parse_ingredient(line: str) -> Ingredient:
    rest = _OF_THE_PAGE.sub("", " ".join(_MARKUP.sub("", line.strip()).split()))
    rest, optional = _OPTIONAL.subn(lambda word: "(" if word[0].count("(") > word[0].count(")") else "", rest)
    ingredient = Ingredient(line, "", optional=bool(optional))
    rest = rest.strip(" ,")
    if use := _LEADING_USE.match(rest):
        comment = f"for {use['noun']}" if use["noun"] else use[0].strip(":, ")
        ingredient, rest = replace(ingredient, comment=comment.lower()), rest[use.end() :]
    if part := _PART.match(rest):
        ingredient, rest = (
            replace(ingredient, part=re.sub(" ?[/&] ?", " and ", part["part"].lower())),
            rest[part.end() :],
        )
    ingredient, rest = _take_amount(ingredient, rest)
    ingredient, rest = _take_notes(ingredient, rest)
    return take_name(ingredient, rest)


def _take_amount(ingredient: Ingredient, text: str) -> tuple[Ingredient, str]:
    if roughly := _ROUGHLY.match(text):
        text = text[roughly.end() :]
    if few := _FEW.match(text):
        unit = read_unit(text, few.end() + 1)
        rough = text[: unit[1]] + " of" if unit else few[0]
        return replace(ingredient, rough_amount=rough.lower()), text[unit[1] if unit else few.end() :]
    quantities = find_quantities(text)
    found = _leading(text, quantities) or _trailing(text, quantities)
    if not found:
        return ingredient, text
    found = _with_what_follows(text, found, quantities)
    before, after = text[: found.start], text[found.end :]
    size, quantity, pack = found.size, found.quantity, found.pack
    before, articles = re.subn("(?i)^an? ", "", before)
    if articles and kind_of(quantity.unit) == "container" and not pack and quantity.amount > 2 and not quantity.up_to:
        size, quantity = say_number(quantity.amount), replace(quantity, amount=Fraction(1))  # "a 6 pack of beer"
    if pack and quantity.amount > 1 and not quantity.unit and _MAY_BE_A_TOTAL.search(text, found.start, found.end):
        found, pack = replace(found, alternative=pack), None
    if word := SIZE.fullmatch(before.lower().strip()):
        size, before = word[0], ""
    if before and quantity.unit == "piece" and not pack:  # "Beets - 2 pcs."
        quantity = replace(quantity, unit=None)
    if kind_of(quantity.unit) == "length" and _MADE_IN_SIZES.match(after):
        return ingredient, text
    before = re.sub(r"(?: [x×])?[ ,:=(–-]{0,4}$", "", _HEDGE.sub("", before))
    after = re.sub(r"^ ?\)" if before else r"^ ?[x×] |^ an?(?= )|^ of an?(?= )|^\.", "", after)
    return replace(ingredient, quantity=quantity, alternative=found.alternative, pack=pack, size=size), before + after


def _with_what_follows(text: str, found: FoundQuantity, quantities: list[FoundQuantity]) -> FoundQuantity:
    """Take in a second measure that stands before the food: "1 cup plus ¼ cup", "600 g or 5 cups", "2 tins 400 g"."""
    first = found.quantity
    other = next((each for each in quantities if each.start > found.end), None)
    if first.unit and other and other.quantity.unit and re.match(r"\.? (?!for |to |extra|more)\w", text[other.end :]):
        joiner, second = text[found.end : other.start].strip(". ").lower(), other.quantity
        if joiner == "or":
            return replace(found, end=other.end, alternative=found.alternative or second)
        kind = kind_of(first.unit)
        if not joiner and kind == "container" and kind_of(second.unit) in ("weight", "volume") and not found.pack:
            return replace(found, end=other.end, pack=second)
        if joiner in ("plus", "+") and kind in MEASURED and kind == kind_of(second.unit) and not first.up_to:
            more = second.amount * UNITS[other.quantity.unit].size() / UNITS[first.unit].size()
            return replace(found, end=other.end, quantity=replace(first, amount=first.amount + more), alternative=None)
    holder = read_unit(text, found.end + len(" or ")) if text.startswith(" or ", found.end) else None
    is_either = holder and holder[0].kind == kind_of(first.unit) == "container"
    return replace(found, end=holder[1]) if holder and is_either else found


def _leading(text: str, quantities: list[FoundQuantity]) -> FoundQuantity | None:
    """The quantity that opens the line, where "a lemon" and a bare "pinch" count as one."""
    if quantities and IN_A_NAME.match(text):
        return None
    opening = re.sub("^an? ", "", text[: quantities[0].start].lower()).strip() if quantities else None
    if opening is not None and (not opening or SIZE.fullmatch(opening)):
        return quantities[0]
    article = read_amount(text, 0)
    start = article.end + 1 if article and article.is_article else 0
    size = SIZE.match(text, start)
    position = size.end() + 1 if size else start
    unit = read_unit(text, position)
    if unit and text[unit[1] : unit[1] + 1] == " " and text[position : unit[1]].lower() != unit[0].plural:
        is_food = unit[0].name in ("rib", "fillet", "pot", "leaf", "glass", "clove") and not text[unit[1] :].startswith(
            " of"
        )
        if unit[1] - position > 2 and not is_food:
            return FoundQuantity(
                0, unit[1], Quantity(Fraction(1), unit=unit[0].name), size=size[0].lower() if size else ""
            )
    return FoundQuantity(0, start, Quantity(Fraction(1))) if start else None


def _trailing(text: str, quantities: list[FoundQuantity]) -> FoundQuantity | None:
    """The quantity of "flour: 200 g", "butter (50 g)" or "eggs x2"."""
    for found in quantities[:1]:
        before, after = _HEDGE.sub("", text[: found.start]), text[found.end :]
        stands_alone = re.match(r"\.? ?(?:$|[,)(])", after) and kind_of(found.quantity.unit) != "length"
        is_set_off = re.search(r"(?:[,:=(–-]| [x×]) ?$", before)
        if stands_alone and (
            is_set_off or (found.quantity.unit and not re.search(r"\b(?:or|plus|to|into|per)\b", before))
        ):
            return found if before.count("(") == before.rstrip().endswith("(") == after.startswith(")") else None
    return None


def _take_notes(ingredient: Ingredient, text: str) -> tuple[Ingredient, str]:
    """Sort what is in brackets or after a comma into preparation, comment and other measures."""
    text = _SIZE_OF_A_CUT.sub(lambda cut: cut["cut"] + f"{cut['size']} " * cut["cut"].endswith("into "), text)
    notes = _BRACKETS.findall(text := re.sub(r"(?<=\w)\((e?s)\)", r"\1", text))
    text = _BRACKETS.sub("", text).strip(" ,.")
    for tail in _TAIL.finditer(text):
        last_word = text[: tail.start()].rpartition(" ")[2].lower()
        if tail[0] != "," or not (last_word in WORDS["adjectives"] or is_preparation(text[: tail.start()])):
            notes += re.split("[,;] ", text[tail.end() :])
            text = text[: tail.start()]
            break
    preparations, comments = [], [ingredient.comment]
    for whole in notes:
        ingredient, note = _take_measures(ingredient, whole.strip(" ,.;"))
        words = re.findall(r"[\w-]+", note.lower())
        if (
            words
            and words[0] not in ("plus", "or", "for", "if", "such", "from", "preferably")
            and any(word in WORDS["preparations"] or word in WORDS["later_preparations"] for word in words)
        ):
            preparations.append(note)
        else:
            comments.append(note)
    return replace(ingredient, preparation=", ".join(preparations), comment=", ".join(filter(None, comments))), text


def _take_measures(ingredient: Ingredient, note: str) -> tuple[Ingredient, str]:
    """Of "6 oz, skin on", only the words are left as a note."""
    left = []
    for part in re.split(r"(?<=[,;]) ", note):
        measured = _with_measure(ingredient, part.rstrip(",;"))
        ingredient = measured or ingredient
        is_the_unit_again = ingredient.quantity and (unit := find_unit(part)) and unit.name == ingredient.quantity.unit
        left += [] if measured or is_the_unit_again else [part]
    return ingredient, " ".join(left).rstrip(",;")


def _with_measure(ingredient: Ingredient, note: str) -> Ingredient | None:
    """A note such as "about 200g each" is the pack size, and "about 2 pounds" another measure of the whole."""
    roughly = _ROUGHLY.match(note)
    note = note[roughly.end() :] if roughly else note
    found = next(iter(find_quantities(note)), None)
    if not ingredient.quantity or not found or found.start or kind_of(found.quantity.unit) not in ("weight", "volume"):
        return None
    ending, kind = note[found.end :].strip().lower(), kind_of(ingredient.quantity.unit)
    if not ingredient.pack and kind not in MEASURED and (ending == "each" or (not ending and kind == "container")):
        return replace(ingredient, pack=found.quantity)
    if ending in ("", "total", "in total"):
        return replace(ingredient, alternative=ingredient.alternative or found.quantity)
    return None
