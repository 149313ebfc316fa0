"""The waits in a step: how long, for which food, and what to do when they end."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from kitchen.foods.food import Food
from kitchen.foods.table import find_food
from kitchen.measures.durations import Duration
from kitchen.reading import lexicon
from kitchen.reading.ingredients.mentions import Mention, Share
from kitchen.reading.method.clauses import clause_cuts
from kitchen.reading.method.edits import Piece
from kitchen.reading.method.splitting import is_an_order
from kitchen.reading.method.words import Sentence, stems_of, verb_of, words_of
from kitchen.reading.model import Timing
from kitchen.reading.study import Study
from kitchen.speech.formatter import say

_FLAGS = re.VERBOSE | re.IGNORECASE
_LONGEST_ADVICE_WORDS = 14
_PACKET = re.compile(
    r"""\b(?: pack(?:et|age|aging)? | box | bag | label )(?:['’]s)?\ (?:instructions|directions|says)
      | \b(?: instructions | directions | directed | instructed | indicated | stated )
        \ (?:\w+\ )?on\ the\ (?:pack|box|bag)
      | \baccording\ to\ (?:the\ )?(?:pack|box|instructions|directions)""",
    _FLAGS,
)
_NO_WAIT_BEFORE = re.compile(
    r"""\b(?: every | within | in | last | final | first | (?:more|longer)\ than )\ (?:\w+\ )?$
      | \b(?: keeps | kept | (?:will|can|should|['’]ll)\ (?:\w+\ )?(?:keep|last|be\ (?:made|prepared|frozen)|freeze)
            | stor(?:e|ed|es) | lasts | leftovers ) \b [^.;]*$""",
    _FLAGS,
)
_NO_WAIT_AFTER = re.compile(
    r" (?:ahead|in advance|beforehand|to go|left|earlier|old|intervals?|bursts?|prior"
    r"|before (?:the end|you|it|they|the))\b",
    re.I,
)
_UP_TO = re.compile(r"\bup to (?:\w+ )?$", re.IGNORECASE)
_UNTIL = re.compile(
    r"\b(?:un)?till? (?:(?!\bthen\b| and (?:add|set|serve|remove)\b|[.,](?!\d))[^;:()–—!])+", re.IGNORECASE
)
_BEFORE_A_TIME = re.compile(r"(?: (?:and|or|for|in|about|around|approximately|another|at least|-)){0,3} ?$")
_ALONGSIDE = re.compile(r"meanwhile|while|whilst|in the meantime|during|as (?:it|the)", re.IGNORECASE)
_AFTER_THE_DISH = re.compile(
    r" (?:with|in|on|from|à|a la|al|alla|de|for|recipe)\b.*|\s*[(,:–-] .*|\s*\(.*", re.IGNORECASE
)

_WORTH_NAMING = (lexicon.MADE | lexicon.SHAPES | {"steak", "fillet", "chop", "cutlet", "joint"}) - {
    "mix",
    "mixture",
    "piece",
    "part",
    "portion",
    "round",
    "circle",
    "marinade",
}
_SEASONING_AISLES = ("herbs and spices", "oils and sauces", "drinks", "baking")

Reworder = Callable[[Piece], str]


class _Named(NamedTuple):
    offset: int
    name: str
    is_main: bool


def is_a_wait(sentence: Sentence, found: Duration) -> bool:
    """As against how long leftovers keep, or how often to stir."""
    text = sentence.text
    is_limit = _UP_TO.search(text, 0, found.start) and (found.seconds >= 86_400 or found is not sentence.durations[0])
    is_ahead = _NO_WAIT_AFTER.match(text, found.end) and not text[: found.start].endswith("for ")
    return not (is_limit or is_ahead or _NO_WAIT_BEFORE.search(text, max(0, found.start - 120), found.start))


def timings_in(piece: Piece, study: Study, reword: Reworder) -> Iterator[Timing]:
    sentence = piece.sentence
    waits = [found for found in sentence.durations if piece.holds(found.start) and is_a_wait(sentence, found)]
    for found in waits:
        label, until = label_at(sentence, found.start, study), _until(piece, found, reword)
        then = " ".join(filter(None, (_check(until, label), _next_action(sentence, found.end, study, reword))))
        yield Timing(
            found.seconds, found.up_to_seconds, found.per_side, label, action_at(sentence, found.start), until, then
        )
    packet = _PACKET.search(sentence.text, piece.start, piece.end)
    if packet and not sentence.durations:
        label, action = label_at(sentence, packet.start(), study), action_at(sentence, packet.start())
        yield Timing(None, label=label, action=action, then=_next_action(sentence, packet.end(), study, reword))


def _timed_verb(sentence: Sentence, offset: int) -> int | None:
    """The place of the verb that takes the time: "simmer", not "stirring"."""
    index = sentence.index_at(offset)
    before = [at for at in sentence.verbs if at < index]
    orders = [at for at in before if sentence.words[at].text == sentence.verbs[at]]
    slow = [
        at for at in before if sentence.verbs[at] in lexicon.COOKING | lexicon.WAITING and at >= max(orders, default=0)
    ]
    return max(slow or orders or before, default=None)


def action_at(sentence: Sentence, offset: int) -> str:
    place = _timed_verb(sentence, offset)
    return "" if place is None else sentence.verbs[place]


def object_at(sentence: Sentence, offset: int, study: Study) -> str:
    """The food that the timed verb itself names, as in "soak the beans" or "until the onions are soft"."""
    start = sentence.word(_timed_verb(sentence, offset) or 0).start
    later = (sentence.words[at].start for at in sentence.verbs)
    end = next((at for at in later if at > offset), len(sentence.text))
    return next((food.name for food in _foods_in(sentence, study) if start <= food.offset < end), "")


def label_at(sentence: Sentence, offset: int, study: Study) -> str:
    """A word or two for the food that is being timed."""
    verb = action_at(sentence, offset)
    if verb in ("knead", "rise", "prove", "proof"):
        return "dough"
    if own := object_at(sentence, offset, study):
        return own
    is_whole_dish = verb == "bake" or verb in lexicon.WAITING or "oven" in sentence.vocabulary
    for before in study.sentences[max(0, sentence.number - 2) : sentence.number + 1][::-1]:
        foods = [food for food in _foods_in(before, study) if before is not sentence or food.offset < offset]
        mains = [food for food in foods if food.is_main]
        if not foods:
            continue
        if before is sentence and not is_whole_dish:
            clause = sentence.word(sentence.clause_at(sentence.index_at(foods[-1].offset)).start).start
            return next(food.name for food in (*mains, *foods) if food.offset >= clause)
        is_plain = len({food.name for food in foods}) == 1 and sentence.number - before.number < 2
        is_near = before.paragraph is sentence.paragraph and not is_whole_dish and verb != "simmer"
        return (
            (mains or foods)[0].name
            if verb not in ("bake", "cool") and (mains or is_plain or is_near)
            else _dish_name(study.recipe.title)
        )
    return _dish_name(study.recipe.title)


def _foods_in(sentence: Sentence, study: Study) -> list[_Named]:
    """The foods worth naming a timer for, in order."""
    mentions = study.mentions[sentence]
    foods = []
    for mention in mentions:
        if mention.lines and mention.share is not Share.NAME_ONLY:
            food = find_food(study.ingredients[mention.lines[0]].name)
            if _is_worth_naming(mention, food):
                foods.append(
                    _Named(mention.name_start, _short_name(mention), bool(food and food.aisle in ("meat", "fish")))
                )
    named = {index for mention in mentions for index in range(mention.naming.first, mention.naming.after)}
    for index, word in enumerate(sentence.words):
        is_named = sentence.word(index - 1).text in ("the", "your") or word.text == "dough"
        if word.stem in _WORTH_NAMING and is_named and index not in named and index not in sentence.verbs:
            foods.append(_Named(word.start, word.text, word.text in ("dough", "batter", "pastry")))
    return sorted(foods)


def _is_worth_naming(mention: Mention, food: Food | None) -> bool:
    head = stems_of(mention.name)[-1]
    is_seasoning = food is not None and (food.aisle in _SEASONING_AISLES or food.name in ("lemon", "lime"))
    is_staple = head in lexicon.STAPLES and not (food and food.is_a("vegetable"))
    return not (is_seasoning or is_staple or head in lexicon.BROAD)


def _short_name(mention: Mention) -> str:
    words = [word for word in mention.name.lower().split() if word not in lexicon.DESCRIBING | lexicon.CHANGED]
    return " ".join(words[-2:]) or mention.name.lower()


def _dish_name(title: str) -> str:
    words = [word.text for word in words_of(_AFTER_THE_DISH.sub("", title) or title) if word.text[0].isalpha()]
    return " ".join(words if len(words) <= 2 or (len(words) == 3 and not find_food(words[-1])) else words[-1:])


def _until(piece: Piece, found: Duration, reword: Reworder) -> str:
    sentence = piece.sentence
    verb = sentence.word(_timed_verb(sentence, found.start) or 0).start
    cuts = [cut.offset for cut in clause_cuts(sentence) if cut.offset > found.end]
    until = _UNTIL.search(sentence.text, max(verb, piece.start), min([*cuts, piece.end]))
    if not until:
        return ""
    end = min([until.end(), *(time.start for time in sentence.durations if time.start > until.start())])
    words = say(reword(Piece(sentence, until.start(), end))).rstrip(".").partition(" ")[2]
    return f"until {_BEFORE_A_TIME.sub('', words)}" if words else ""


def _check(until: str, label: str) -> str:
    words = until.split()[1:]
    if not words or len(words) > _LONGEST_ADVICE_WORDS:
        return ""
    first = words[0].lower()
    is_state = (
        len(words) == 1
        or (first.endswith(("ed", "ing", "y")) and first not in ("they", "everything", "any"))
        or first.partition("-")[0] in lexicon.STATES
    )
    subject = ["they're" if label.endswith("s") else "it's"] if is_state else []
    return f"Check that {' '.join([*subject, *words])}."


def _next_action(sentence: Sentence, offset: int, study: Study, reword: Reworder) -> str:
    """The first order after the wait, if it is short and is not something to do in the meantime."""
    starts = [cut.offset for cut in clause_cuts(sentence) if cut.offset >= offset]
    if not starts:
        following = (
            later for later in study.sentences[sentence.number + 1 : sentence.number + 3] if is_an_order(later)
        )
        if not (later := next(following, None)) or later.paragraph.section != sentence.paragraph.section:
            return ""
        sentence, starts = later, [0, *(cut.offset for cut in clause_cuts(later))]
    piece = Piece(sentence, starts[0], [*starts, len(sentence.text)][1])
    spoken = re.sub(r"^Then,? (\w)", lambda first: first[1].upper(), say(reword(piece)))
    is_order = (
        verb_of(spoken.partition(" ")[0].lower().strip(".,"))
        and not spoken.startswith(("Stir ", "Turn them", "Make", "Prepare", "Check"))
    ) or spoken.startswith("Stir in")
    return (
        spoken
        if is_order and not _ALONGSIDE.search(piece.text) and len(spoken.split()) <= _LONGEST_ADVICE_WORDS
        else ""
    )
