"""The waits in a step: how long, for which food, and what to do when they end."""

import re
from collections.abc import Callable, Iterator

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
      | \b(?: instructions | directions | directed | instructed | indicated | stated )\ (?:\w+\ )?on\ the\ (?:pack|box|bag)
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
    r" (?:ahead|in advance|beforehand|earlier|old|intervals?|bursts?|prior|before (?:the end|you|it|they|the))\b", re.I
)
_UP_TO = re.compile(r"\bup to (?:\w+ )?$", re.IGNORECASE)
_UNTIL = re.compile(
    r"\b(?:un)?till? ((?:(?!\bthen\b| and (?:add|set|serve|remove)\b|\b(?:for )?(?:about |around )?\d)[^.,;:()–—!])+)",
    re.I,
)
_ALONGSIDE = re.compile(r"meanwhile|while|whilst|in the meantime|during|as (?:it|the)", re.IGNORECASE)
_AFTER_THE_DISH = re.compile(
    r" (?:with|in|on|from|à|a la|al|alla|de|for|recipe)\b.*|\s*[(,:–-] .*|\s*\(.*", re.IGNORECASE
)

Reworder = Callable[[Piece], str]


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
        label, until = label_at(sentence, found.start, study), _until(piece, found)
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
    return (slow or orders or before or [None])[-1]


def action_at(sentence: Sentence, offset: int) -> str:
    place = _timed_verb(sentence, offset)
    return "" if place is None else sentence.verbs[place]


def label_at(sentence: Sentence, offset: int, study: Study) -> str:
    """A word or two for the food that is being timed."""
    place = _timed_verb(sentence, offset) or 0
    verb, start = sentence.verbs.get(place, ""), sentence.word(place).start
    foods = _foods_in(sentence, study)
    after = next(
        (sentence.words[at].start for at in sentence.verbs if sentence.words[at].start > offset), len(sentence.text)
    )
    if own := [name for at, name in foods if start <= at < offset] or [
        name for at, name in foods if offset <= at < after
    ]:
        return own[0]
    earlier = [name for at, name in foods if at < start]
    is_whole_dish = verb == "bake" or verb in lexicon.WAITING or "oven" in sentence.vocabulary
    if earlier and (not is_whole_dish or len(earlier) == 1):
        clause = sentence.word(
            sentence.clause_at(sentence.index_at(max(at for at, _ in foods if at < start))).start
        ).start
        return next(name for at, name in foods if at >= clause)
    for before in study.sentences[max(0, sentence.number - 2) : sentence.number][::-1]:
        names = [name for _, name in _foods_in(before, study)]
        if is_whole_dish and verb != "bake" and len(names) > 1:
            names = [name for name in names if name in ("dough", "batter", "pastry")]
        if names and verb != "bake" and (before.paragraph is sentence.paragraph or len(set(names)) == 1):
            return names[0]
    return "dough" if verb in ("knead", "rise", "prove", "proof") else _dish_name(study.recipe.title)


def _foods_in(sentence: Sentence, study: Study) -> list[tuple[int, str]]:
    """The foods worth naming a timer for, each with its offset."""
    mentions = study.mentions[sentence]
    foods = {mention.name_start: _short_name(mention) for mention in mentions if _is_worth_naming(mention, study)}
    named = {index for mention in mentions for index in range(mention.naming.first, mention.naming.after)}
    for index, word in enumerate(sentence.words):
        is_made = word.stem in lexicon.MADE | lexicon.SHAPES and word.stem not in (
            "mix",
            "mixture",
            "piece",
            "portion",
            "round",
            "circle",
        )
        if is_made and index not in named and index not in sentence.verbs and sentence.word(index - 1).text == "the":
            foods[word.start] = word.text
    return sorted(foods.items())


def _is_worth_naming(mention: Mention, study: Study) -> bool:
    if not mention.lines or mention.share is Share.NAME_ONLY:
        return False
    item = study.ingredients[mention.lines[0]]
    food = find_food(item.name)
    is_seasoning = food is not None and food.aisle in ("herbs and spices", "oils and sauces", "drinks", "baking")
    is_staple = (
        stems_of(item.name)[-1:]
        and stems_of(item.name)[-1] in lexicon.STAPLES
        and not (food and food.is_a("vegetable"))
    )
    return not (is_seasoning or is_staple or stems_of(mention.name)[-1] in lexicon.BROAD)


def _short_name(mention: Mention) -> str:
    words = [word for word in mention.name.lower().split() if word not in lexicon.DESCRIBING | lexicon.CHANGED]
    return " ".join(words[-2:]) or mention.name.lower()


def _dish_name(title: str) -> str:
    words = [word.text for word in words_of(_AFTER_THE_DISH.sub("", title) or title) if word.text[0].isalpha()]
    return " ".join(words if len(words) <= 3 and not find_food(words[-1] if words else "") else words[-1:])


def _until(piece: Piece, found: Duration) -> str:
    sentence = piece.sentence
    verb = sentence.word(_timed_verb(sentence, found.start) or 0).start
    cuts = [cut.offset for cut in clause_cuts(sentence) if cut.offset > found.end]
    until = _UNTIL.search(sentence.text, max(verb, piece.start), min([*cuts, piece.end]))
    return say("until " + re.sub(r"(?: and| or| for| about| -)+$", "", until[1].strip())) if until else ""


def _check(until: str, label: str) -> str:
    words = until.split()[1:]
    if not words or len(words) > _LONGEST_ADVICE_WORDS:
        return ""
    first = words[0].lower()
    is_state = first.endswith(("ed", "ing", "ly")) or first.partition("-")[0] in lexicon.STATES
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
        verb_of(spoken.split()[0].lower().strip(".,"))
        and not spoken.startswith(("Stir ", "Turn them", "Make", "Prepare", "Check"))
        or spoken.startswith("Stir in")
    )
    return (
        spoken
        if is_order and not _ALONGSIDE.search(piece.text) and len(spoken.split()) <= _LONGEST_ADVICE_WORDS
        else ""
    )
