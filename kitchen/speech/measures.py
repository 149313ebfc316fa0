"""Quantities, times and temperatures in the words a cook would use."""

import re
from collections.abc import Iterable
from fractions import Fraction

from kitchen.measures.amounts import Amount, find_amounts
from kitchen.measures.durations import mend_slashed_ranges, read_time_unit
from kitchen.measures.heat.ovens import say_reading
from kitchen.measures.heat.temperatures import Temperature, find_temperatures
from kitchen.measures.numbers import GLYPHS, say_number
from kitchen.measures.quantities import MEASURED, FoundQuantity, Quantity, find_quantities, read_amount_and_unit
from kitchen.measures.units import UNITS, kind_of
from kitchen.measures.wording import say_count, say_quantity, say_size
from kitchen.measures.words import WORDS

FIGURE = re.compile(rf"[\d{GLYPHS}]")
_BY = re.compile(
    rf"""(?:(?<=[\d{GLYPHS}"])|(?<=[\d ][cm]m)|(?<=[\d ]in)|(?<=inch))\ ?[x×]\ ?(?=[\d{GLYPHS}])
         (?![\d.,/{GLYPHS} -]{{1,9}}(?:k?g|ml|l|oz|lbs?|fl|grams?|ounces?|pounds?|litres?|cups?|t[bs]sp?|tsp)\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_SO_MANY_OF_A_SIZE = re.compile(r"(?<![\w./])([1-4]) ?[x×] ?(?=(\d\d?)[ -]?(?:cm|in|(hole|cup)))")
_COUNT_IN_WORDS = re.compile(r"\b(two|three|four|five|six|eight|ten|twelve) [x×] (?=\d)", re.IGNORECASE)
_PIECES = ("pieces", "balls", "chunks", "lumps", "patties", "rounds")
_DIMENSIONS = ("long", "short", "thick", "deep", "wide", "high")
_NEXT_WORD = re.compile(r"[ -]?([^\W\d]+)")
_KIND = re.compile(r" (?:all[ -]purpose|long[ -]grain|short[ -]grain|thick[ -]cut)", re.IGNORECASE)
_AFTER_ARTICLE = re.compile(
    r"""\b(?:an?|your|each)\ (?:(?!further|good|extra|full|scant|generous|heap|level|few|final|last
                                 |(?:with|and|of|in|add|then|or|to|about|has|is)\b)\w+,?\ ){0,2}$""",
    re.VERBOSE | re.IGNORECASE,
)
_AFTER_DETERMINER = re.compile(r"\b(?:an?|the|another|remaining|other|extra|further|last) $", re.IGNORECASE)
_TIMED_THINGS = ("timer", "timers", "rest", "interval", "intervals", "burst", "bursts", "increments", "mark", "break")


def _rewritten(text: str, changes: Iterable[tuple[int, int, str]]) -> str:
    pieces, position = [], 0
    for start, end, words in changes:
        if start >= position:
            before, after = text[start - 1 : start].isalnum(), text[end : end + 1].isalnum()
            pieces += [text[position:start], " " * before, words, " " * after]
            position = end
    return "".join(pieces) + text[position:]


def say_temperatures(text: str) -> str:
    written = (found for found in find_temperatures(text) if FIGURE.search(text, found.start, found.end))
    return _rewritten(text, ((found.start, found.end, _say_readings(text, found)) for found in written))


def _say_readings(text: str, found: Temperature) -> str:
    label = " conventional" * ("conventional" in text[found.start : found.end].lower())
    return ", or ".join(say_reading(each) + label * (not each.fan and each.scale != "gas") for each in found.readings)


def say_quantities(text: str) -> str:
    text = _COUNT_IN_WORDS.sub(r"\1 ", re.sub(r"(?<=\d)-by-(?=\d)", " by ", text))
    text = _BY.sub(" by ", _SO_MANY_OF_A_SIZE.sub(_without_times, mend_slashed_ranges(text)))
    written = (f for f in find_quantities(text) if FIGURE.search(text, f.start, f.end) and (f.quantity.unit or f.pack))
    return _rewritten(text, ((found.start, found.end, _say_found(text, found)) for found in written))


def _without_times(match: re.Match[str]) -> str:
    """There are two of "2 x 20cm tins", and one "2 x 3 inch" strip."""
    return f"{say_number(int(match[1]))} " if match[3] or int(match[2]) >= 4 * int(match[1]) else match[0]


def _say_found(text: str, found: FoundQuantity) -> str:
    following = word[1].lower() if (word := _NEXT_WORD.match(text, found.end)) else ""
    kind = kind_of(found.quantity.unit)
    before = text[max(0, found.start - 40) : found.start]
    names_a_thing = bool(following) and (following not in WORDS["not_foods"] or bool(_KIND.match(text, found.end)))
    names_a_thing = names_a_thing or (kind != "length" and following in _DIMENSIONS)
    if kind == "length":
        is_before_a_noun = following not in ("", "apart", "from", "away") and _AFTER_ARTICLE.search(before)
        is_first_of_two = (
            text.startswith(",", found.end) and before.endswith((" a ", " an ")) and found.quantity.amount > 1
        )
        describes = bool(names_a_thing or text.startswith("-", found.end) or is_before_a_noun or is_first_of_two)
    else:
        is_one_thing = _AFTER_ARTICLE.search(before) and found.quantity.amount >= 1
        is_one_thing = is_one_thing or (before.endswith("into ") and following in _PIECES)
        hyphenated = re.search(r"\d-[a-z]+$", text[found.start : found.end])
        describes = (
            kind in MEASURED and names_a_thing and bool(is_one_thing or hyphenated or following in WORDS["vessels"])
        )
        describes = describes and not (
            following == "baking"
            and re.match(r" \w+ (?:powder|soda|beans|potato|apple|chocolate)", text[found.end :], re.I)
        )
    words = _say_span(text, found, describes)
    if _AFTER_DETERMINER.search(before):
        words = re.sub(r"^half an? |^an? ", lambda start: "half " if "half" in start[0] else "", words)
    if re.search(r"\ban? $", before, re.IGNORECASE):
        words = re.sub("^one (?=hundred|thousand)", "", words)
    is_spice = found.quantity.unit == "clove" and following != "garlic"
    is_measure = kind in ("weight", "volume", "container", "vague") or found.quantity.unit in (
        "clove",
        "sprig",
        "stick",
        "bunch",
    )
    is_a_state = re.match(
        r" (?:\w{3,}[^e\W]ed|cold|extra|dry|raw)(?:[.;)]|$)", text[found.end : found.end + 20]
    )  # "1 cup mashed"
    takes_of = (
        names_a_thing and not is_a_state and is_measure and not (describes or is_spice) and text[found.end] == " "
    )
    closing = "," if ", " in words and following else ""
    return f"{words}{closing} of" if takes_of else words + closing


def _say_span(text: str, found: FoundQuantity, describes: bool) -> str:
    """Word each measure within a quantity, and what joins them."""
    written = text[found.start : found.end]
    words, position = "", 0
    for amount in find_amounts(written):
        if amount.start < position:
            continue
        part = read_amount_and_unit(
            text, Amount(found.start + amount.start, found.start + amount.end, amount.value, amount.up_to)
        )
        is_pack = found.pack and kind_of(part.quantity.unit) in MEASURED and not re.match(r"[^(]*[a-z]{2} ?\(", written)
        as_size = bool(describes or is_pack)
        words += _say_joiner(written[position : amount.start], words, as_size, found)
        said = say_size(part.quantity) if as_size else say_quantity(part.quantity, part.size)
        words += _as_joined(said, written[amount.start : amount.end])
        position = part.end - found.start
    ending = written[position:].replace(")", "")
    return words + (f" {ending.strip(' .-')}" if ending.strip(" .-") else "")


def _say_joiner(joiner: str, said: str, as_size: bool, found: FoundQuantity) -> str:
    hedge = re.sub(r"\bx\b|\bor\b|[^a-z ]", "", joiner.lower().replace("~", "about")).strip()
    if not said or (found.pack and as_size and not any(name in said for name in UNITS)):
        return " " * bool(said)
    if re.search(r"[/|(]|\bor\b", joiner):
        return " or " if as_size else f", {hedge} " if hedge else ", " if found.pack else ", or "
    return " plus " if "+" in joiner else " to " if re.search("[-–—]", joiner) else f" {hedge} " if hedge else " "


def say_other_amounts(text: str) -> str:
    """Every figure that is left: times, bare numbers and ranges."""
    said = (_say_amount(text, each) for each in find_amounts(text) if FIGURE.search(text, each.start, each.end))
    return _rewritten(text, ((start, end, _as_joined(words, text[start:end])) for start, end, words in said))


def _as_joined(words: str, written: str) -> str:
    """ "1 or 2 tins" are not "one to two tins"."""
    return words.replace(" to ", " or ", 1) if " or " in written else words


def _say_amount(text: str, amount: Amount) -> tuple[int, int, str]:
    bare = Quantity(amount.value, amount.up_to)
    time = read_time_unit(text, amount.end)
    if not time:
        words = say_quantity(bare)
        following = word[1].lower() if (word := _NEXT_WORD.match(text, amount.end)) else ""
        if amount.value < 1 and not amount.up_to and "point" not in words:
            words = _say_share(amount.value, words, following)
        if _AFTER_DETERMINER.search(text, max(0, amount.start - 12), amount.start):
            words = re.sub("^an? ", "", words)
        return amount.start, amount.end, words
    unit, end = time
    following = word[1].lower() if (word := _NEXT_WORD.match(text, end)) else ""
    if following in _TIMED_THINGS or (text[amount.end] == "-" and following and following not in WORDS["not_foods"]):
        return amount.start, end, f"{say_size(bare)} {unit}"
    extra = "".join(re.findall(r"(?:more|extra|further|additional|full|whole|good|final) ", text[amount.end : end]))
    words = say_count(amount.value, amount.up_to, extra + unit, f"{extra}{unit}s")
    if not text[amount.end : end].lower().endswith((unit, f"{unit}s")) and re.match(
        r"\. [a-z(]|\.,", text[end : end + 3]
    ):
        end += 1
    if dash := re.match(r" ?[-–] ?(?=\d)", text[end : end + 4]):
        return amount.start, end + dash.end(), f"{words} to"
    return amount.start, end, words


def _say_share(share: Fraction, words: str, following: str) -> str:
    """As in "half an onion" and "a third of the cheese"."""
    is_half = share == Fraction(1, 2)
    if following == "amount":
        return "half the" if is_half else f"{words} of the"
    if following in ("a", "an", "the", "your"):
        return "half" if is_half else f"{words} of"
    if following in ("of", "way", "full"):
        return "half" if is_half else words
    if not following or following in WORDS["not_foods"] or following.endswith("s"):
        return words
    return say_count(share, None, following, following).removesuffix(following).rstrip()
