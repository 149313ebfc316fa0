"""What a timer is called, and which timer a name means."""

import re
from collections.abc import Callable
from datetime import datetime
from typing import Annotated

from agent.tooling.context import Context
from agent.tooling.replies import Blank, Call, Reply
from agent.tooling.slots import LIKELY, SURE, Slot, durations_in, lengths_of_time_in, numbers_in
from kitchen.cooking.clock_times import next_moment, parse_clock_time
from kitchen.cooking.subjects import recipe_subjects, roots
from kitchen.cooking.timer_wording import timer_name
from kitchen.cooking.timers import Timer
from kitchen.errors import KitchenError
from kitchen.foods.advice.techniques import is_term
from kitchen.foods.checking.sightings import is_kitchen_thing, is_kitchen_word
from kitchen.foods.table import all_foods, find_food, foods_in
from kitchen.measures.durations import parse_duration
from kitchen.measures.numbers import parse_number
from kitchen.sounds import outline, sound_key, sounds_like
from kitchen.speech.phrases import listed

LONGEST_LABEL_WORDS = 3
MOST_NAMED = 4
SHORTEST_GARBLED = 5  # letters; too many short words have the same outline
NOT_IN_A_LABEL = re.compile(
    r"\b(a|an|the|my|our|your|this|that|it|they|them|those|these|too|me|i|you|was|will|okay|for|to|on|off|in|from|by|is|not|no|all|another|new|up|more|what|"
    r"how|set|start|stop|cancel|pause|add|next|timers?|alarms?|clock|seconds?|minutes?|hours?|half|please|now|again|then)\b"
    r"|\b(tomorrow|tonight|morning|every|each|per|except|reminders?|(mon|tues|wednes|thurs|fri|satur|sun)days?)\b|\d:\d|\b(and|of)$"
    r"|^(and|of|oh|so|also|but|yes|yeah|right|sorry|actually|plus)\b"
)
TRIMMINGS = re.compile(r"^(?:(?:the|my|for|on|called|named) )+|(?<=\w) (?:timer|one)$")
CLOCK_FACE = re.compile(r"\b(?:(\d\d?):)?(\d\d?):([0-5]\d)\b")
UNTIL = re.compile(
    r"\b(?:half|quarter) (?:past|to) \w+(?: [ap] ?m)?$"
    r"|\b(?:\d[\d:.]*|[a-z]+) (?:p ?m|a m|o'? ?clock)\b|\b\d[\d:.]* ?[ap]m\b"
)
A_SIDE = r" (?:(?:on )?(?:each|either|both)|per|a) sides?"
EVERY = ("all", "both", "all of them", "both of them", "every", "everything")
REPEATING = "reminder that repeats"
KINDS = ("reminders", "alarms")
EXTREMES = {"shortest": 0, "shorter": 0, "longest": -1, "longer": -1}
ONE_SITTING_S = 6 * 3600
POSITIONS = {"first": 0, "oldest": 0, "second": 1, "third": 2, "last": -1, "latest": -1, "newest": -1}


def seconds_in(duration: str) -> int:
    """A bare number means minutes."""
    if clock_face := CLOCK_FACE.fullmatch(duration):
        duration = "{} hours {} minutes {} seconds".format(*map(int, clock_face.groups("0")))
    minutes = None if duration.endswith(" second") else parse_number(duration)  # "thirty second" is no ordinal here
    seconds = parse_duration(duration) if minutes is None else round(minutes * 60)
    if not seconds or seconds < 0:
        raise KitchenError("I need a length of time, like ten minutes.")
    return seconds


def as_meant(label: str) -> str:
    """A label that is no food, but sounds just like one, was misheard: "pastor" is pasta."""
    if find_food(label) or is_kitchen_word(label) or is_term(label):
        return label
    return sounds_like(label, (name for name in all_foods() if sound_key(name) == sound_key(label))) or label


def _label_fit(words: str, context: Context) -> float:
    if words.count(" ") >= LONGEST_LABEL_WORDS or NOT_IN_A_LABEL.search(words) or numbers_in(words, context):
        return 0
    if words in ("like", "about", "around", "roughly", "maybe", "just", "quick", "little"):
        return 0
    return SURE if foods_in(words) or is_kitchen_thing(words) or is_term(words) else LIKELY


def _labels_in(text: str, context: Context) -> list[str]:
    return [text[found.start : found.end] for found in foods_in(text)]


def _which_fit(words: str, context: Context) -> float:
    name = TRIMMINGS.sub("", words)
    if name in (*EVERY, *KINDS, "reminder", "other", *POSITIONS, *EXTREMES) or name in durations_in(name, context):
        return SURE
    if _reminders_called(name, context.kitchen.timers.active()):
        return SURE
    fit = _label_fit(name, context)
    return SURE if fit and named(name, context) else min(fit, LIKELY)


def _timers_in(text: str, context: Context) -> list[str]:
    timers = context.kitchen.timers.active()
    labels = [word for word in text.split() if _label_fit(word, context) and called(word, timers)]
    before_timer = re.findall(r"\b(\w+) (?:timer|alarm)\b", text)
    lengths = [found for found in durations_in(text, context) if f"{found} timer" in text]
    every = re.findall(r"\b(all|both)\b", text)
    return [*labels, *lengths, *every, *(word for word in before_timer if foods_in(word))]


def _whole(length: str, text: str) -> str:
    """Half of "one twenty" is no length: kept whole, it is asked about. A "four" may be a misheard "for"."""
    before, _, after = f" {text} ".partition(f" {length} ")
    run = [*filter(_is_a_number, before.split()[-1:]), length, *filter(_is_a_number, after.split()[:1])]
    return " ".join(run) if _is_a_number(length) else length


def _is_a_number(words: str) -> bool:
    return words not in ("a", "an", "four", "another") and parse_number(words) is not None


def _lengths_in(text: str, context: Context) -> list[str]:
    """With "a side", if that follows. A time of day counts too: the timer is to run until then."""
    if until := UNTIL.search(text):
        return [until[0]]
    food_first = "timer" not in text and any(found.start == 0 for found in foods_in(text))  # "eggs, six" is no time
    find = durations_in if food_first else lengths_of_time_in
    lengths = [found[0] for found in CLOCK_FACE.finditer(text)] or find(text, context)
    lengths = [_whole(each, text) for each in lengths if f"{each} timers" not in text]  # "two timers" is a count
    return [*(found[0] for each in lengths if (found := re.search(re.escape(each) + A_SIDE, text))), *lengths]


Length = Annotated[
    str, Slot('In the cook\'s own words: "an hour and a half", "four minutes a side"', "For how long?", _lengths_in)
]
Label = Annotated[str, Slot("What it is for, such as pasta", "What shall I call it?", _labels_in, _label_fit)]
WhichTimer = Annotated[str, Slot('A timer\'s label or length, or "all"', "Which timer?", _timers_in, _which_fit)]


def called(name: str, timers: list[Timer]) -> list[Timer]:
    if by_id := [timer for timer in timers if timer.id == name]:  # a tap on the screen
        return by_id
    if name in POSITIONS:
        return timers[POSITIONS[name] :][:1]
    if name == "alarms":  # which is also what some call their timers
        return [timer for timer in timers if timer.by_the_clock and not timer.advice] or timers
    if name in ("reminder", "reminders"):
        return [timer for timer in timers if timer.reminder]
    if name == REPEATING:
        reminders = called("reminders", timers)
        return [timer for timer in reminders if timer.repeats] or reminders
    if name in EXTREMES:
        return sorted(timers, key=lambda timer: timer.seconds)[EXTREMES[name] :][:1]
    if parse_clock_time(f"at {name}") and (at_that_time := _reminders_called(name, timers)):
        return at_that_time
    if seconds := parse_duration(name):
        return [timer for timer in timers if seconds in (timer.set_for_s, timer.seconds)]
    labels = {timer.id: [timer.label.lower(), *timer.label.lower().split()] for timer in timers}
    if exact := [timer for timer in timers if timer.label.lower() == name]:
        return exact
    words = [word for words in labels.values() for word in words if word]
    meant = sounds_like(name, words) or _roughly_like(name, words)
    return [timer for timer in timers if meant in labels[timer.id]] or _reminders_called(name, timers)


def _roughly_like(name: str, words: list[str]) -> str | None:
    """ "Union" is the onion, but a real food is taken at its word."""
    alike = {word for word in words if outline(word) == outline(name)}
    is_garbled = len(name) >= SHORTEST_GARBLED and not (find_food(name) or is_kitchen_word(name))
    return alike.pop() if len(alike) == 1 and is_garbled else None


def named(name: str, context: Context) -> list[Timer]:
    """By what it is called or, failing that, by its dish: the soup's timer may be called after its chicken."""
    active = context.kitchen.timers.active()
    if found := called(name, active):
        return found
    if name == "other" and len(active) == 2:
        return active[:1] if context.holds("after start_timer") else active
    dishes = [place for place in context.kitchen.dishes.cooking() if roots(place.recipe.title) >= roots(name) > set()]
    return [
        timer
        for timer in active
        for place in dishes
        if timer.recipe_id == place.recipe.id
        and not timer.reminder
        and roots(timer.label) <= recipe_subjects(place.reading)
    ]


def _reminders_called(name: str, timers: list[Timer]) -> list[Timer]:
    """By its time, its day, or words from its task."""
    return [
        timer
        for timer in timers
        if (timer.reminder and len(name) > 3 and f" {name} " in f" {timer.advice} ")
        or (timer.by_the_clock and _is_due_at(name, timer))
    ]


def _is_due_at(words: str, timer: Timer) -> bool:
    if words == f"{datetime.fromtimestamp(timer.ends_at):%A}".lower():
        return True
    time = parse_clock_time(f"at {words}")
    moment = next_moment(time, datetime.fromtimestamp(timer.ends_at - 60)) if time else None
    return moment is not None and abs(moment.timestamp() - timer.ends_at) < 60


def chosen(context: Context, call: Call, likely: list[Timer] | None = None) -> list[Timer] | Reply:
    """The timers that a call's `timer` argument means, or the question that will settle it."""
    active = context.kitchen.timers.active()
    name = TRIMMINGS.sub("", str(call.arguments.get("timer") or "").lower())
    if not active:
        raise KitchenError("There are no timers running.")
    if name in EVERY:  # clearing up after dinner must not lose Thursday's reminder
        later = [timer for timer in active if timer.by_the_clock or (timer.reminder and timer.seconds > ONE_SITTING_S)]
        if later == active:
            raise KitchenError("There are no timers running, only reminders.")
        return [timer for timer in active if timer not in later]
    timers = named(name, context) if name else likely or [timer for timer in active if not timer.reminder] or active
    if not timers and name.startswith("reminder"):
        raise KitchenError("There are no reminders set.")
    if not timers:
        others = f" You have {_names(active, 'and')}." if len(active) <= MOST_NAMED else ""
        raise KitchenError(f"There's no {name} timer.{others}")
    if len(timers) == 1 or name in KINDS:
        return timers
    if name.startswith("reminder") and len(ringing := [each for each in timers if each.ringing(context.now)]) == 1:
        return ringing
    if len({timer_name(timer) for timer in timers}) == 1:
        return Reply("Which one: the first or the last?", asks=Blank(call, "timer"))
    question = f"Which one: {_names(timers, 'or')}?" if len(timers) <= MOST_NAMED else "Which timer?"
    return Reply(question, asks=Blank(call, "timer"))


def _names(timers: list[Timer], last: str) -> str:
    return listed((f"the {timer_name(timer)}" for timer in timers), last)


def for_each(
    context: Context, call: Call, act: Callable[[Timer], str], likely: list[Timer] | None = None, all_are: str = ""
) -> Reply:
    """With `all_are`, such as "paused", several timers are summed up in one sentence."""
    timers = chosen(context, call, likely)
    if isinstance(timers, Reply):
        return timers
    said = [act(timer) for timer in timers]
    if all_are and len(timers) > 1 and not any(timer.ringing(context.now) for timer in timers):
        return Reply(f"{'Both' if len(timers) == 2 else f'All {len(timers)}'} timers {all_are}.")
    return Reply(" ".join(said))
