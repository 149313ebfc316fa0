"""Numbers in digits or words: reading them, saying them and writing them."""

import re
import unicodedata
from fractions import Fraction
from functools import lru_cache

_SMALL: list[str] = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten
    eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen""",
)
_TENS = dict(enumerate(["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"], start=2))
_SCALES = {"million": 1_000_000, "thousand": 1000, "hundred": 100}
_VALUES = {word: value for value, word in enumerate(_SMALL)} | {word: 10 * tens for tens, word in _TENS.items()}
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "eighth": 8, "sixteenth": 16}
_ODD_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_ODD_ORDINALS |= {"nine": "ninth", "twelve": "twelfth"}
_GLYPHS = {Fraction(unicodedata.numeric(glyph)).limit_denominator(10): glyph for glyph in "½⅓⅔¼¾⅛⅜⅝⅞⅕⅖⅗⅘⅙⅚"}
_GLYPH_VALUES = {glyph: value for value, glyph in _GLYPHS.items()}
# A fraction that was scanned as "1/z", or copied without its raised numerator.
MISPRINTED = re.compile(r"(?:\b\d/[a-z]|(?:\b\d |(?<!\S))⁄\d)(?= (?:cup|t\w*sp\w*|lb|pound|pint|inch)s?\b)")
GLYPHS = "".join(_GLYPH_VALUES)

_THIRDS = re.compile(r"\.(?:3{3,}\d*|66[67]\d*)$")  # as a program writes them
_DIGIT_WORD = "|".join(_SMALL[1:10])
_UNDER_100 = rf"(?:(?:{'|'.join(_TENS.values())})(?:[ -](?:{_DIGIT_WORD})\b)?|{'|'.join(reversed(_SMALL))})\b"
_CARDINAL = rf"(?:{_UNDER_100}|(?:a\ )?(?:hundred|thousand)\b)(?:\ (?:hundred|thousand|million)\b)?"
_PART = rf"(?:(?:an?|one|two|three|five|seven|[1-7])[ -](?:{'|'.join(_PARTS)})s?|half|quarter)\b"
_FRACTION = rf"(?:[{GLYPHS}]|(?:1\ ?[/⁄]\ ?[2-8]|2[/⁄][345]|3[/⁄][458]|[57][/⁄]8|1?\d[/⁄]16|1[/⁄]10)(?!\d))"
_NUMBER = re.compile(
    rf"""
      (?:(?P<whole>\d{{1,3}})(?:\ ?-\ ?(?=.[/⁄])|-|\ and\ |\ ?&\ ?|\ {{0,2}}))??(?P<fraction>{_FRACTION})
    | (?P<part>{_PART})
    | (?:
          (?P<grouped>[1-9]\d{{0,2}}(?:,\d{{3}}){{1,3}}(?!\d)
            | [1-9](?:\.\d[05]0|\ 000)(?=\ ?(?:g|ml|grams?)\b))  # "1.000 g", as most of Europe writes it
        | (?P<digits>\d{{1,12}}(?:\.\d{{1,18}}|,\d\d?(?![\d,]))?|\.\d{{1,6}})
        | (?P<words>{_CARDINAL}(?:(?:(?<=hundred)|(?<=thousand)|(?<=million))(?:\ and)?\ {_CARDINAL}){{0,4}})
          (?:\ point(?P<decimals>(?:\ (?:zero|oh|{_DIGIT_WORD})\b){{1,6}}))?
      )
      (?:[ -]and[ -](?P<and_part>{_PART}))?
    """,
    re.VERBOSE | re.IGNORECASE,
)


def read_number(text: str, position: int = 0) -> tuple[Fraction, int] | None:
    """The number that starts at `position`, and where it ends."""
    match = _NUMBER.match(text, position)
    if not match:
        return None
    if fraction := match["fraction"]:
        part = _GLYPH_VALUES.get(fraction) or Fraction(fraction.replace("⁄", "/").replace(" ", ""))
        return int(match["whole"] or 0) + part, match.end()
    if match["part"]:
        return _part_value(match["part"]), match.end()
    if match["words"]:
        decimals = "".join(str(_VALUES.get(word, 0)) for word in (match["decimals"] or "").lower().split())
        value = _cardinal_value(match["words"]) + Fraction(f"0.{decimals}0")
    else:
        value = Fraction(
            re.sub("[,. ]", "", match["grouped"]) if match["grouped"] else match["digits"].replace(",", ".")
        )
        if _THIRDS.search(match[0]):
            value = value.limit_denominator(3)
    return value + (_part_value(match["and_part"]) if match["and_part"] else 0), match.end()


def _cardinal_value(words: str) -> int:
    total = group = 0
    for word in re.split("[ -]", words.lower()):
        if word == "hundred":
            group = (group or 1) * 100
        elif word in _SCALES:
            total, group = total + (group or 1) * _SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    return total + group


def _part_value(words: str) -> Fraction:
    count, _, part = words.casefold().replace("-", " ").rpartition(" ")
    return Fraction(int(count) if count.isdigit() else _VALUES.get(count, 1), _PARTS.get(part.removesuffix("s"), 1))


@lru_cache(maxsize=4096)
def parse_number(text: str) -> Fraction | None:
    """The value of a text that is one number: "2½", "two and a half", "a dozen", "third", "21st"."""
    text = " ".join(text.lower().split()).rstrip(".,!?").removeprefix("the ")
    if text in ("a", "an"):
        return Fraction(1)
    if re.fullmatch("(a )?(couple|pair)( of)?", text):
        return Fraction(2)
    if dozens := re.fullmatch("(.*?)(?: a)? ?dozen", text):
        count = parse_number(dozens[1] or "one")
        return count and count * 12
    if slashed := re.fullmatch(r"(\d)/([1-9]\d?)", text):
        return Fraction(slashed[0])
    for candidate in (text, _without_ordinal(text)):
        if (number := read_number(candidate)) and number[1] == len(candidate):
            return number[0]
    return None


def _without_ordinal(text: str) -> str:
    for cardinal, ordinal in _ODD_ORDINALS.items():
        if text.endswith(ordinal):
            return text.removesuffix(ordinal) + cardinal
    return re.sub(r"(?<=\d)(st|nd|rd)$|th$", "", re.sub("ieth$", "y", text))


def say_number(number: Fraction | int | float) -> str:
    """As in "two hundred and fifty", "a quarter", "two and a half" or "one point two"."""
    value = Fraction(number).limit_denominator(1_000_000)
    if value < 0:
        return f"minus {say_number(-value)}"
    whole, part = divmod(value, 1)
    if not part:
        return _say_whole(whole)
    # "A hundred and three quarters" would be heard as a hundred and three.
    if part.denominator in ((2, 3, 4, 6, 8, 16) if whole < 100 else (3, 6, 8, 16)):
        name = {2: "half", 4: "quarter"}.get(part.denominator) or say_ordinal(part.denominator)
        article = "an" if name == "eighth" else "a"
        words = f"{article} {name}" if part.numerator == 1 else f"{_SMALL[part.numerator]} {name}s"
        return f"{_say_whole(whole)} and {words}" if whole else words
    digits, _, decimals = _write_decimal(value).partition(".")
    return _say_whole(int(digits)) + (f" point {say_digits(decimals)}" if decimals else "")


def say_digits(digits: str) -> str:
    return " ".join(_SMALL[int(digit)] for digit in digits)


def _say_whole(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    name, scale = next((name, scale) for name, scale in _SCALES.items() if number >= scale)
    count, rest = divmod(number, scale)
    head = f"{_say_whole(count)} {name}"
    return f"{head} {'and ' if rest < 100 else ''}{_say_whole(rest)}" if rest else head


def say_ordinal(number: int) -> str:
    return re.sub(
        r"\w+$", lambda last: _ODD_ORDINALS.get(last[0]) or re.sub("y$", "ie", last[0]) + "th", _say_whole(number)
    )


def write_number(number: Fraction | int, *, decimal: bool = False) -> str:
    """For the screen: "1½", or "1.5" where a decimal is usual."""
    whole, part = divmod(Fraction(number), 1)
    if decimal or part.denominator not in (2, 3, 4, 8):
        return _write_decimal(Fraction(number))
    return f"{whole or ''}{_GLYPHS[part]}"


def _write_decimal(value: Fraction) -> str:
    places = 6 if 1_000_000 % value.denominator == 0 else 2
    return f"{float(value):.{places}f}".rstrip("0").rstrip(".")
