"""Puts what was heard or typed into the one spelling that sentences are written in."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import yaml

WORDS: dict[str, Any] = yaml.load(Path(__file__).with_name("wording.yaml").read_bytes(), yaml.CSafeLoader)


def either(phrases: Iterable[str]) -> str:
    return "(?:" + "|".join(sorted(map(re.escape, phrases), key=len, reverse=True)) + ")"


def any_of(name: str) -> str:
    return either(WORDS[name])


MOST_OPENINGS = 5
COURTESIES = frozenset([*WORDS["openings"], "go ahead"]) - {"wait", "hang on"}
RESPELT = re.compile(rf"(?<![\w']){any_of('respellings')}(?![\w'])")
CONTRACTIONS = {"n't": " not", "'ll": " will", "'ve": " have", "'re": " are", "'m": " am", "'d": " would"}
CONTRACTED = re.compile(rf"(?<=\w)({'|'.join(CONTRACTIONS)})\b")
CONTRACTED_IS = re.compile(
    r"\b(what|that|it|how|where|there|here|who|when|which|everything|one|mine|ours|he|she|long|much|many|hot|big)'s\b"
)
# "The butter's in" and "the pan's hot", but not "mum's stuffing" or "Sam's baked beans".
NOUN_IS = re.compile(
    rf"(?<=\w)'s(?= {any_of('states')}\b| (?:\w+ed|hot|cold|soft|smooth|thick|golden)(?: now)?(?:[.,!?]|$| and ))"
    rf"|(?:(?<=\btin)|(?<=\bpan)|(?<=\bdish)|(?<=\boven))'s(?= (?:only|an?|\d+|{any_of('counting')})\b)"
)
IS_FOR_HAS = re.compile(r"\bis(?= (?:been|got|gone)\b)|(?<=how long )is(?= (?:\w+ ){1,2}(?:been|got)\b)")
JOINING_HYPHEN = re.compile(r"(?<=[^\W\d])-|-(?=[^\W\d])")
SENTENCE_END = re.compile(r"[!?;…]+|\.+(?!\d)|:(?!\d)")
COMMA = re.compile(r"(?<!\d),|,(?!\d)|\s[-–—]+\s|—")
STRAY = re.compile(r"[^\w\s.,/:'°%$£€–-]|_|(?<!\w)'|'(?!\w)")
MISHEARD_AND = re.compile(
    r"(?:(?<=\bhour)|(?<=\bhours)|(?<=\bminute)|(?<=\bminutes)) in (?=(?:\w+ ){1,2}(?:minutes|seconds)\b)"
)
MARK = re.compile(r"(?:^| )[.,](?= |$)")
WONDERING = r"i (?:am not sure|am unsure|do not know|have no idea)(?= how (?:much|many|long|hot)\b)"
OPENING = re.compile(rf"(?:{any_of('openings')}|{WONDERING})(?: [.,])* ")
CLOSING = re.compile(rf"(?: {any_of('closings')}(?: [.,])*)+$")
HESITATION = re.compile(rf"(?<!\S){any_of('hesitations')}(?: [.,])*(?!\S)")
# A pause to think, in the middle of a phrase, divides nothing: "is there any, um, garlic".
FALTERS = re.compile(rf"(?<!\S)({either([*WORDS['dangling'], 'any'])}) ,(?= {any_of('hesitations')}\b)")
STUTTER = re.compile(r"(?<!\S)(for|of|the|with|my|i)(?: ,)? (?=\1 )")
ROUGHLY = re.compile(
    r"(?:(?<=\bfor )|(?<=\bin )|(?<=\bis )|(?<=\bit )|(?<=\btimer )|(?<=\bgot )|(?<=\bhave )|(?<=, ))"
    r"(?:like|you know|i do not know|i dunno|lets say)(?: ,)? (?=\d|(?:an?|half an?) (?:hour|minute|cup)\b"
    rf"|{any_of('counting')}\b)"
)
FILLER = re.compile(rf" {any_of('fillers')}(?= |$)")
ROUNDABOUT = [(re.compile(rf"\b(?:{words})\b"), plain) for words, plain in WORDS["roundabout"].items()]
ASKS_INDIRECTLY = re.compile(r"\b(?:do you think|(?:know|wonder|wondering|tell me) (?:if|whether))\b")
WH_FIRST = re.compile(
    r"(?:for )?(?:how|what|which|when)\b(?!.*\b(?:do|did|should|can|could|will|if|is|are) (?:i|we)\b)"
)
REPORTED = re.compile(r"^(?:if |whether )?((?:\w+ ){0,4}?)(i|we) (?:(can|could|should|must|will) |(?=need|have to))")
DANGLING = re.compile(rf"(?:^| ){any_of('dangling')}$")
NEGATION = re.compile(rf"\b{any_of('negations')}\b")
QUESTION = re.compile(
    rf"^(?:{any_of('question_words')}|{any_of('auxiliaries')} {any_of('question_subjects')}"
    rf"|(?!do |did |have ){any_of('auxiliaries')} (?:it|that|this|the|my)|do the \w+(?: \w+)?s(?= \w))\b"  # not "do it"
)
TAG = re.compile(rf"(?:^|(?<!like)(?<! as) )(?:[.,] )*{any_of('tags')}$")
AWAITS_A_MEASURE = re.compile(r"how (?:many|much) \w+(?<!goes)(?<!went)(?<! go)(?: is| are)?(?: there)? in")
SEEKS_AGREEMENT = re.compile(r"(?: ,)? (?:yeah|yes)$")  # after a figure: "a cup of milk, yeah"


def tidy(text: str) -> str:
    """Lower case and uncontracted, with each pause left as a lone "," or "."."""
    text = RESPELT.sub(lambda found: WORDS["respellings"][found[0]], text.lower().replace("’", "'"))
    text = CONTRACTED_IS.sub(r"\1 is", CONTRACTED.sub(lambda found: CONTRACTIONS[found[0]], text))
    text = IS_FOR_HAS.sub("has", NOUN_IS.sub(" is", text))
    text = SENTENCE_END.sub(" . ", COMMA.sub(" , ", JOINING_HYPHEN.sub(" ", text)))
    text = MISHEARD_AND.sub(" and ", " ".join(STRAY.sub(" ", text).split()))
    text = " ".join(HESITATION.sub("", FALTERS.sub(r"\1", text)).split())
    return " ".join(ROUGHLY.sub("", STUTTER.sub("", text)).split()).strip("., ")


def unpaused(text: str) -> str:
    return MARK.sub("", text).strip()


def with_commas(words: str, text: str) -> str:
    """These words of a tidy text, with a comma at each pause among them."""
    found = re.search("(?: [.,])* ".join(map(re.escape, words.split())), text)
    return re.sub("(?: [.,](?= ))+", ",", found[0]) if found else words


def trimmings(text: str) -> list[str]:
    """Tidy text with more and more of its courtesies taken off, since "tell me" may be part of a request."""
    starts = [0]
    while len(starts) <= MOST_OPENINGS and (opening := OPENING.match(text, starts[-1])):
        starts.append(opening.end())
    versions = (version for start in starts for version in (text[start:], CLOSING.sub("", text[start:])))
    return list(dict.fromkeys(map(unpaused, versions)))


def trimmed(text: str) -> str:
    return trimmings(text)[-1]


def opened(text: str) -> str:
    """Without the courtesies that open it. Those that close it may matter: "should I bake them now"."""
    words = trimmed(text)
    return words + "".join(re.findall(r" (?:now|then)\b", unpaused(text).rpartition(words)[2])[:1]) if words else ""


def plainest(text: str) -> str:
    """With no fillers, and a reported question put directly: "do you know if I can" is "can I"."""
    words = trimmed(text)
    if ASKS_INDIRECTLY.search(text) or WH_FIRST.match(words):
        words = REPORTED.sub(lambda found: f"{found[1]}{found[3] or 'do'} {found[2]} ", words)
    return FILLER.sub("", words)


def put_directly(words: str) -> str:
    """ "Am I meant to" is "should I"."""
    for roundabout, plain in ROUNDABOUT:
        words = roundabout.sub(plain, words)
    return words


def is_asked(heard: str, text: str) -> bool:
    """Whether the last words were put as a question, whatever their order: "the butter is melted, right?"."""
    return heard.rstrip().endswith("?") or bool(TAG.search(text)) or text.endswith(" , yeah")


def goes_on(heard: str, words: str) -> bool:
    """Whatever sentence it fits, as an open slot takes any word."""
    if AWAITS_A_MEASURE.fullmatch(trimmed(words)):
        return True
    return words in WORDS["beginnings"] or heard.rstrip().endswith(",") or words.endswith((" the", " a", " an", " my"))
