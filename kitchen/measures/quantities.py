"""Finding quantities in a text. "200g/7oz" is one, and so is "2 x 400g tins"."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction

from kitchen.measures.amounts import RANGE_JOINER, Amount, find_amounts, read_amount
from kitchen.measures.durations import find_durations
from kitchen.measures.heat.temperatures import find_temperatures
from kitchen.measures.numbers import MISPRINTED
from kitchen.measures.units import UNITS, System, kind_of, read_unit

MEASURED = ("weight", "volume", "length")
SIZE = re.compile(
    r"""(?:(?:very|extra|good|paper)[ -])?
        (?:small|medium|large|big|little|tiny|jumbo|fat|thick|thin|generous|good|heaped|heaping|level|rounded|scant
           |thumb|lg|md|med|sm)
        (?:[ -]sized?)?\b(?!-)\.?""",
    re.VERBOSE | re.IGNORECASE,
)
_BEFORE_UNIT = re.compile(r"(?:(?:th)?(?: of)? an?(?= )| of(?= (?:cup|teaspoon|tablespoon|tsp|tbsp)))?[ -]{0,2}", re.I)
_FURTHER = re.compile(r"(?:more|additional|extra|whole|full)\b", re.IGNORECASE)
_ONE_MORE = re.compile(r"(?:additional|extra|further)(?= (?:cup|t\w+spoon|tb?sp)\b)", re.IGNORECASE)
_AND_A_HALF = re.compile(r" and a half\b", re.IGNORECASE)
_PLUS = re.compile(r" ?\+ ?| plus | and |,? ?", re.IGNORECASE)
_ABOUT = r"(?:(?:about|approx\.?|approximately|around|roughly|or) |~ ?)?"
_OTHER = re.compile(rf" ?(?P<bracket>\() ?{_ABOUT}| ?[/|] ?{_ABOUT}|(?P<or>,? or )", re.IGNORECASE)
_CLOSER = re.compile(r"(?P<each> each)?(?: total| in total)? ?\)", re.IGNORECASE)
_TIMES = re.compile(r" ?[x×*] ?| ?(?P<bracket>\()| ?[-–] ?| ", re.IGNORECASE)
_OF_A = re.compile(r"(?: of)? an? (?P<bracket>\()?(?=\d)", re.IGNORECASE)  # "half a 400 g tin"
# "3 x 7cm meringue nests" and "2 x 13cm circles" are counts, as no tin or strip is so narrow.
_SO_MANY = re.compile(
    r"(?:^[1-6] ?[x×] ?[\d.]+ ?(?:cm|in\w*)(?= (?:\w+ )?\w+s\b)"
    r"|\w+ ?[x×] ?[\d.]+ ?(?:cm|in\w*) (?:circles|rounds|discs))"
)
IN_A_NAME = re.compile(
    r"(?:three|four|five|seven|[3457])[ -](?:spice|cheese|bean|grain)\b(?! (?:slices|\w+ers))|00 ", re.IGNORECASE
)
_LABELLED = re.compile(r"(?:\b(?:step|mark|number|no\.|speed|type|serves)\ |[$£€#]|\d:)$", re.IGNORECASE)
_NOT_A_COUNT = re.compile(
    r" ?(?:%|percent|per cent|proof\b|count\b|ct\b|:\d|[ap]\.?m\b)|[^\W\dx]|-[a-z]", re.IGNORECASE
)


@dataclass(frozen=True)
class Quantity:
    amount: Fraction
    up_to: Fraction | None = None
    unit: str | None = None  # a name in `UNITS`; None for a bare count

    def times(self, factor: Fraction | int) -> Quantity:
        return Quantity(self.amount * factor, self.up_to and self.up_to * factor, self.unit)


@dataclass(frozen=True)
class FoundQuantity:
    start: int
    end: int
    quantity: Quantity
    alternative: Quantity | None = None  # the same amount in another unit
    pack: Quantity | None = None  # the size of each tin or piece
    size: str = ""  # a word before the unit, such as "heaped"
    terms: tuple[Quantity, ...] = ()  # the parts of a sum such as "1 lb 2 oz"


def find_quantities(text: str) -> list[FoundQuantity]:
    """Weights, volumes, lengths and counts. Times, temperatures, prices and percentages are left out."""
    text = text.replace("\xa0", " ")
    taken = {at for span in find_durations(text) for at in range(span.start, span.end)}
    taken |= {at for span in find_temperatures(text) for at in range(span.start, span.end)}
    taken |= {at for misprint in MISPRINTED.finditer(text) for at in range(*misprint.span())}
    found: list[FoundQuantity] = []
    for amount in find_amounts(text):
        if amount.start in taken or (found and amount.start < found[-1].end):
            continue
        quantity = read_quantity(text, amount)
        if quantity.quantity.unit or quantity.pack or _is_count(text, amount):
            found.append(quantity)
    return found


def _is_count(text: str, amount: Amount) -> bool:
    label = _LABELLED.search(text, max(0, amount.start - 8), amount.start)
    return not (amount.is_article or label or _NOT_A_COUNT.match(text, amount.end))


def read_quantity(text: str, amount: Amount) -> FoundQuantity:
    """The whole quantity that opens with `amount`."""
    found = _read_measure(text, amount)
    if not found.quantity.unit:
        return _with_pack(text, found)
    found = _with_alternative(text, found)
    if kind_of(found.quantity.unit) in MEASURED and not amount.is_article:
        holder = read_holder(text, found.end)
        if holder and not (
            UNITS[holder[0]].plural in text[found.end : holder[1]].lower() or _is_cookware(text, found, holder)
        ):
            return FoundQuantity(found.start, holder[1], Quantity(Fraction(1), unit=holder[0]), pack=found.quantity)
    return found


def _is_cookware(text: str, size: FoundQuantity, holder: tuple[str, int]) -> bool:
    """A "20cm tin" and a "2 litre pot" are for cooking in."""
    if kind_of(size.quantity.unit) == "length":
        return kind_of(holder[0]) == "container" or holder[0] in ("loaf", "ball", "sheet", "glass", "rack")
    return holder[0] == "pot" and (size.quantity.unit not in ("gram", "millilitre", "ounce") or "barley" in text)


def read_holder(text: str, position: int) -> tuple[str, int] | None:
    """The tin or piece whose size has just been given."""
    gap = re.match(r"(?:-long|-thick)?[ -]?", text[position : position + 8])
    unit = read_unit(text, position + (gap.end() if gap else 0))
    if unit and (
        unit[0].kind == "container"
        or unit[0].name in ("piece", "knob", "chunk", "ball", "stick", "slice", "bunch", "head")
    ):
        return unit[0].name, unit[1]
    return None


def read_amount_and_unit(text: str, amount: Amount) -> FoundQuantity:
    gap = _BEFORE_UNIT.match(text, amount.end)
    position = gap.end() if gap else amount.end
    size = SIZE.match(text, position) or (_ONE_MORE if amount.is_article else _FURTHER).match(text, position)
    unit = read_unit(text, size.end() + 1 if size else position)
    is_letter = unit and unit[1] - position <= 2 and unit[0].symbol not in ("oz", "lb", "kg", "cm", "ml", "g")
    if not unit or (is_letter and text[amount.end - 1].isascii() and text[amount.end - 1].isalpha()):
        return FoundQuantity(amount.start, amount.end, Quantity(amount.value, amount.up_to))
    quantity = Quantity(amount.value, amount.up_to, unit[0].name)
    return FoundQuantity(amount.start, unit[1], quantity, size=size[0].lower() if size else "")


def _read_measure(text: str, amount: Amount) -> FoundQuantity:
    """An amount and its unit, with what carries on from it: "1 lb 2 oz", "200g-250g", "a cup and a half"."""
    found = read_amount_and_unit(text, amount)
    first = found.quantity
    if not first.unit or first.up_to:
        return found
    if (half := _AND_A_HALF.match(text, found.end)) and not read_unit(text, half.end() + 1):
        return replace(found, end=half.end(), quantity=replace(first, amount=first.amount + Fraction(1, 2)))
    high = _read_after(text, RANGE_JOINER.match(text, found.end))
    if high and high.quantity.unit == first.unit and high.quantity.amount > first.amount:
        return replace(found, end=high.end, quantity=replace(first, up_to=high.quantity.amount))
    plus = _PLUS.match(text, found.end)
    rest = _read_after(text, plus)
    if plus and rest and rest.quantity.unit and not rest.quantity.up_to:
        large, small = UNITS[first.unit], UNITS[rest.quantity.unit]
        is_usual = (large.name, small.name) in (("pound", "ounce"), ("pint", "fluid ounce"))
        if large.kind == small.kind and small.size() < large.size() and (is_usual or plus[0].strip() in ("+", "plus")):
            system: System = "uk" if large.name == "pint" else "us"
            total = first.amount + rest.quantity.amount * small.size(system) / large.size(system)
            return replace(found, end=rest.end, quantity=replace(first, amount=total), terms=(first, rest.quantity))
    return found


def _read_after(text: str, joiner: re.Match[str] | None) -> FoundQuantity | None:
    amount = read_amount(text, joiner.end()) if joiner else None
    return read_amount_and_unit(text, amount) if amount else None


def _with_alternative(text: str, found: FoundQuantity) -> FoundQuantity:
    """Take in "/7oz" or "(1 stick/113 g)". A bracket is taken whole or not at all."""
    whole, bracketed = found, False
    for _ in range(4):
        joiner = _OTHER.match(text, found.end)
        amount = read_amount(text, joiner.end()) if joiner else None
        other = _read_measure(text, amount) if amount else None
        if not joiner or not other or not _may_restate(found.quantity, other.quantity, bool(joiner["or"])):
            break
        bracketed = bracketed or bool(joiner["bracket"])
        closer = _CLOSER.match(text, other.end) if bracketed else None
        found = _restated(found, other.quantity)
        found = replace(found, end=closer.end() if closer else other.end)
        bracketed = bracketed and not closer
        if not bracketed:
            whole = found
    return whole


def _may_restate(first: Quantity, other: Quantity, after_or: bool) -> bool:
    if not first.unit or not other.unit or first.unit == other.unit:
        return False
    one, two = UNITS[first.unit], UNITS[other.unit]
    if after_or:
        return one.kind == two.kind and {one.system, two.system} == {"metric", "us"}
    return (one.kind == "length") == (two.kind == "length") and (two.kind in MEASURED or two.name == "stick")


def _restated(found: FoundQuantity, other: Quantity) -> FoundQuantity:
    if kind_of(found.quantity.unit) == "container":
        return replace(found, pack=found.pack or other)
    is_better = found.alternative and found.alternative.unit == "stick"
    return replace(found, alternative=other) if is_better or not found.alternative else found


def _with_pack(text: str, count: FoundQuantity) -> FoundQuantity:
    """Take in the size after a count: "2 x 400g tins", "1 (14 oz) can", "two 6-ounce"."""
    times = (count.quantity.amount < 1 and _OF_A.match(text, count.end)) or _TIMES.match(text, count.end)
    amount = read_amount(text, times.end()) if times else None
    if not times or not amount or amount.is_article or (text[count.start] in "aA" and times.re is _TIMES):
        return count
    size = _with_alternative(text, _read_measure(text, amount))
    closer = _CLOSER.match(text, size.end)
    if kind_of(size.quantity.unit) not in MEASURED or (times["bracket"] and not closer):
        return count
    end = closer.end() if closer and times["bracket"] else size.end
    unit = read_unit(text, end + 1) if times["bracket"] else None
    if unit and unit[0].kind == "volume" and unit[1] - end > 3:  # "4 (500g) cups"
        return FoundQuantity(count.start, unit[1], replace(count.quantity, unit=unit[0].name), size.quantity)
    holder = read_holder(text, end)
    is_length = kind_of(size.quantity.unit) == "length"
    is_sides = is_length and times[0].strip() in ("x", "X", "×", "*", "-") and not _SO_MANY.match(text, count.start)
    if is_sides and (not holder or kind_of(holder[0]) == "container"):
        return replace(count, quantity=replace(count.quantity, unit=size.quantity.unit))  # the 9 of "9 x 13 inch"
    if holder and not _is_cookware(text, size, holder):
        return FoundQuantity(count.start, holder[1], replace(count.quantity, unit=holder[0]), pack=size.quantity)
    return replace(count, end=end, pack=size.quantity)
