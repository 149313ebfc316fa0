"""The one formatter: everything that is spoken passes through `say`."""

import re
import tomllib
from functools import lru_cache
from pathlib import Path

from kitchen.measures.numbers import MISPRINTED
from kitchen.measures.units import UNITS
from kitchen.speech.figures import say_figures
from kitchen.speech.markup import plain_text
from kitchen.speech.measures import FIGURE, say_other_amounts, say_quantities, say_temperatures

_TABLES = tomllib.loads(Path(__file__).with_name("abbreviations.toml").read_text(encoding="utf-8"))
# A unit with no number before it is spelled out only if it could be no other word.
_COUNTED = {short: (name, f"{name}s") for short, name in _TABLES["counted"].items()} | {
    short: (unit.name, unit.plural)
    for unit in UNITS.values()
    for short in unit.spellings
    if unit.us_size and (short in ("oz", "fl oz", "fl. oz", "floz") or re.fullmatch("[^aeiou]{2,}", short))
}
_INITIALS_IN_ANY_CASE = set(_TABLES["capitals"]["initials"]) - {"AI", "AM", "OK", "PM", "PS", "US"}
_WORD = re.compile(
    r"(?<![\w'])(?:fl\.? ?oz|(?:ap|sr|ww) flour|and/or|w/o|n/a|b/c|(?:[a-z]\.){1,2}[a-z]|[a-z]{2,7})(?![\w'])"
    r"(\.(?=,| ?[(\d]| (?-i:[a-z]))|(?:(?<=e\.g)|(?<=i\.e))\.)?",
    re.I,
)
_ONE_BEFORE = re.compile(
    r"(?:\b(?:an?|another|one|per|each|every|half|quarter|the|by) (?:(?:heaped|level|further|final|last|extra) )?|/)$",
    re.I,
)
_SPLIT_LIGATURE = re.compile(r"(?<=[a-z] )(f[il]) (?=[a-z]{2})(?!oz|ounce)")  # "fl our", as copied from a PDF
_MISPRINTED_MEASURE = re.compile(rf"{MISPRINTED.pattern} \w+(?: of\b)?(?P<food> (?=\w))?")
_SYMBOL = re.compile("|".join(map(re.escape, _TABLES["symbols"])))
_PER = r"kilo|kilogram|gram|litre|pound|ounce|serving|person|portion|side|day|hour|minute|pack|(?<=s/)cup"
_NUMBER = (
    r"(?:one|two|three|(?:four|six|seven|eigh|nine|twen|thir|for|fif)(?:t|ty|teen)?|five|ten|eleven|twelve|hundred)\b"
)
_UNDER_TEN = "(?:one|two|three|four|five|six|seven|eight|nine)"
_PUNCTUATION = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\w)\((e?s)\)", r"\1"),
        (r"\b(an?|the|your|some) \((\w+)\)(?= \w)", r"\1 \2"),
        (r"^\(([Oo]ptional)\) (?=[A-Z])", r"\1: "),
        (r"\b[wW]/ ?|(?<=[^\W\d] )w (?=[^\W\d])", "with "),
        (r"(?<=[a-z]) '?[nN]'? (?=[A-Za-z])", " and "),
        (r"(?<=[a-z]) \((e?s)\)", r"\1"),
        (r"\b([b-df-hj-np-tv-z])(?=[ -]shape)", lambda letter: letter[0].upper()),
        (r" ?/ ?each\b", " each"),
        (rf" ?/ ?(?=(?:{_PER})\b)", " per "),
        (r"(?<=[\w)]) ?/ ?(?:or )?(?=[\w(])", " or "),
        (r"(?<=\w)\.(?=(?:com|org|net|co|uk|gov|io)\b)", " dot "),
        (r"[/\\_^#*`\"]|(?<!\w)'+|'+(?!\w)", " "),
        (r"[(\[{}\])|–—]| -+ |--+", ", "),
        (r"(?<!\w)-|-(?!\w)", " "),
        (r" +", " "),
        (r"\b(the|of|and)(?: \1\b)+", r"\1"),
        (rf"\b({_UNDER_TEN})-(?={_UNDER_TEN} (?:min|hour|day|week|month))", r"\1 to "),
        (
            r"(?<![\w-])(?<!the )(?<!hundred and )(?<!point )([Oo])ne "
            r"(?=one (?:point|hundred|and|ounce|pound|inch|litre|kilogram|quart|pint))",
            lambda one: "A " if one[1] == "O" else "a ",
        ),
        # A pause parts a count from a size: "four, four hundred gram tins".
        (rf"\bpoint(?: {_UNDER_TEN})+\b|\b((?!one){_UNDER_TEN})(?= \1 \w)", lambda said: said[0] + "," * bool(said[1])),
        (rf"\b([Bb]etween {_NUMBER}(?:[ -](?:and|a|{_NUMBER}))*) to (?={_NUMBER})", r"\1 and "),
        (r"\b([Aa]) (?=(?:eight|eleven|eighteen|eighty)[ -])", r"\1n "),  # the figure may have been converted
        (r"\b([Aa])n (?=(?:one|two|three|four|five|six|seven|nine|ten|twelve|twenty|thirt|fort|fift))", r"\1 "),
        (r" (?=[,.;:!?])", ""),
        (r"[,.;:!?]{2,}", lambda marks: min(marks[0], key="?!.:;,".index)),
        (r"^[ ,.;:!?]+|[ ,]+$", ""),
    )
]


@lru_cache(maxsize=512)
def say(text: str) -> str:
    """The text as a cook would say it, in words and plain punctuation. Saying it twice changes nothing."""
    plain = text = plain_text(_MISPRINTED_MEASURE.sub(_as_misprinted, text))
    text = _SPLIT_LIGATURE.sub(r"\1", text)
    if FIGURE.search(text):
        text = re.sub(r"(?:^|(?<=[a-z] ))-(?=\d+ ?(?:°|degrees|[CF]\b))", "minus ", text)
        text = re.sub(r"(?<=\d) s\b", " seconds", text)
        text = re.sub(r"(?i)\b(gas(?: mark)? \d) (?=\d+(?:-\d+)? ?(?:min|h))", r"\1, ", text)
        text = re.sub(r"(?i)\bfl[.-]{0,2} ?(?:oz|0z|o z|z)\b|(?<=\d)fl\b(?![ .-]*(?:oz|ou))", "fl oz", text)
        text = re.sub(r"(?<=\d )0z\b", "oz", text)
        text = say_other_amounts(say_quantities(say_temperatures(say_figures(text))))
    text = re.sub(r"° ?([CF])\b", lambda scale: " degrees " + ("Celsius" if scale[1] == "C" else "Fahrenheit"), text)
    text = _SYMBOL.sub(lambda symbol: f" {_TABLES['symbols'][symbol[0]]} ", re.sub("[-=]+>", "→", text))
    text = _WORD.sub(_in_full, text)
    for pattern, replacement in _PUNCTUATION:
        text = pattern.sub(replacement, text)
    text = re.sub(r"\b[A-Z]{2,}(?:'[A-Z]+)?\b", _unshouted, _WORD.sub(_in_full, text))
    text = re.sub(r"(?<=[a-z]{2})([.!?])(?=[A-Za-z])|([,;:])(?=\w)", r"\1\2 ", text)
    text = re.sub(r"(?<= )x(?=[ ,.]|$)", "times", text)
    text = re.sub(r"(?<= )g(?=[ ,.]|$)", "grams", re.sub(r"\be\. g\b\.?", "for example", text))
    text = re.sub(r"(?<=[A-Za-z]{2}) s(?=[ ,.]|$)", "'s", text)
    return text if text == plain or not re.search(r"[.!?]$", plain) else _capitalised(text, plain)


def _as_misprinted(match: re.Match[str]) -> str:
    return "a misprinted amount" + " of " * bool(match["food"])


def _in_full(match: re.Match[str]) -> str:
    short = match[0].lower().removesuffix(".")
    if short in _COUNTED:
        words: str = _COUNTED[short][not _ONE_BEFORE.search(match.string, max(0, match.start() - 16), match.start())]
        return words
    if short.upper() in _INITIALS_IN_ANY_CASE:
        return match[0].upper()
    words = _TABLES["words"].get(short) or (short.replace(".", " ").upper() if "." in short else "")
    return match[0] if not words else words.capitalize() if match[0].istitle() else words


def _unshouted(match: re.Match[str]) -> str:
    return match[0] if match[0] in _TABLES["capitals"]["initials"] else match[0].lower()


def _capitalised(text: str, original: str) -> str:
    """Sentences that began with a figure or were shouted get their capital back."""
    if not original[0].islower():
        text = text[:1].upper() + text[1:]
    return re.sub(r"(?<=[.!?] )[a-z]", lambda letter: letter[0].upper(), text)
