"""Takes an ingredient that the cook is doing without out of a sentence, and leaves the sentence whole."""

import re

from kitchen.reading import lexicon
from kitchen.reading.method.words import is_adverb, verb_of
from kitchen.speech.phrases import capitalised

_OPEN, _CLOSE = "\ue000", "\ue001"
_SOME = r"(?:(?:some|more|extra|a little|a bit of|a few|plenty of|lots of) )?"
_GONE = rf"{_SOME}{_OPEN}[^{_CLOSE}]*{_CLOSE}(?: \([^()]*\))?"
_AND = r"(?:,? and| &|,) "
_RUN = re.compile(rf"(?P<before>{_AND})?{_GONE}(?:(?P<between>{_AND}){_GONE})*(?P<after>{_AND})?")
_ORDER = re.compile(
    r"(?:^|(?:,? and|[,;])(?: then)? )(?:Then,? |Now |Finally,? )?(?P<verb>\w+)(?: (?:in|with|over|on|through))? $"
)
_ENDS_THE_ORDER = re.compile(rf"(?:,? to taste|,? if using)?(?:[.!]$|(?:{_AND}|; )(?:then )?)")
_LAST_COMMA = re.compile(r", (?=[^,;:]*$)")


def marked(words: str) -> str:
    return f"{_OPEN}{words}{_CLOSE}"


def without_marked(text: str) -> tuple[str, bool]:
    """The sentence, which is empty if it had nothing else to say, and whether every marked name could be taken out."""
    is_clean = True
    for run in reversed(list(_RUN.finditer(text))):
        shorter = _from_a_list(text, run)
        shorter = _with_its_verb(text, run) if shorter is None else shorter
        is_clean = is_clean and shorter is not None
        text = text if shorter is None else shorter
    return capitalised(text.replace(_OPEN, "").replace(_CLOSE, "")), is_clean


def _from_a_list(text: str, run: re.Match[str]) -> str | None:
    head, tail = text[: run.start()], text[run.end() :]
    goes_on = bool(run["after"]) and _opens_an_item(tail)
    if not run["before"]:
        return head + tail if goes_on else None
    comma = _LAST_COMMA.search(head)
    was_last = not goes_on and (run["between"] or run["before"]) != ", "
    if was_last and comma and " and " not in head[comma.end() :] and _opens_an_item(head[comma.end() :]):
        head = f"{head[: comma.start()]} and {head[comma.end() :]}"
    return head + (run["after"] or "") + tail


def _with_its_verb(text: str, run: re.Match[str]) -> str | None:
    order = _ORDER.search(text, 0, run.start())
    ending = _ENDS_THE_ORDER.match(text, run.start("after") if run["after"] else run.end())
    if not order or not ending or order["verb"].lower() not in lexicon.ADDING | lexicon.TOPPING | lexicon.PREPARING:
        return None
    head, tail = text[: order.start()], text[ending.end() :]
    if not tail:
        return head and f"{head}."
    if tail.split()[0].strip(".,") not in lexicon.VERBS:
        return None
    return head + text[ending.start() : ending.end()] + tail if head else tail


def _opens_an_item(text: str) -> bool:
    word = next(iter(re.findall(r"[\w'-]+", text.lower())), "")
    is_verb = verb_of(word) and word not in lexicon.ALSO_NOUNS | lexicon.ALSO_ADJECTIVES
    return bool(word) and not (is_verb or is_adverb(word) or word in lexicon.OPENERS | lexicon.FOLLOWERS)
