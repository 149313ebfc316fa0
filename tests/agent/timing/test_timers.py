import csv
import json
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.cooking.clock_times import next_moment, parse_clock_time


def left(turn):
    return [(timer["label"], timer["remaining"]) for timer in turn["timers"]]


@pytest.mark.parametrize(
    ("line", "label", "seconds"),
    [
        ("set a timer for half an hour", "", 1800),
        ("Set a timer for an hour and a half.", "", 5400),
        ("set a pasta timer for nine minutes", "pasta", 540),
        ("Can you put a 25-minute timer on for the baked potatoes, please?", "baked potatoes", 1500),
        ("set a timer for ten minutes and thirty seconds", "", 630),
        ("set a timer for ten, no, twenty minutes", "", 1200),
        ("set a pastor timer for a minute", "pasta", 60),
        ("set a grill timer for a minute", "grill", 60),
        ("set a timer for 1:30", "", 90),
        ("set a laundry timer for a minute", "laundry", 60),
        ("timer for 12", "", 720),
    ],
)
def test_a_timer_is_set(cook, line, label, seconds):
    assert left(cook.says(line)) == [(label, seconds)]


def test_a_timer_is_read_back_as_the_public_interface_shows(cook):
    turn = cook.says("set a pasta timer for nine minutes")
    assert turn["reply"] == "Pasta, nine minutes."
    assert turn["tools"] == [{"name": "start_timer", "arguments": {"duration": "nine minutes", "label": "pasta"}}]
    assert turn["timers"] == [{"label": "pasta", "seconds": 540, "remaining": 540, "paused": False}]


def test_a_missing_duration_is_asked_for(cook):
    assert cook.hears("set a rice timer") == "For how long?"
    assert left(cook.says("twelve minutes")) == [("rice", 720)]


@pytest.mark.parametrize("duration", ["zero minutes", "900 days"])
def test_an_impossible_length_starts_nothing(cook, duration):
    assert cook.says(f"set a timer for {duration}")["timers"] == []


def test_a_correction_counts_from_the_first_start(cook):
    cook.says("set a timer for fifteen minutes")
    cook.waits(5)
    assert left(cook.says("no, fifty")) == [("", 2995)]
    assert left(cook.says("no, forty")) == [("", 2395)]
    assert left(cook.says("undo")) == [("", 2995)]


def test_cancelling_by_length_starts_nothing(cook):
    cook.says("set a timer for two hours", "set a timer for five minutes")
    assert left(cook.says("cancel the two hour timer")) == [("", 300)]


def test_it_asks_which_of_two_and_knows_the_answer_by_sound(cook):
    cook.says("set a pasta timer for nine minutes", "set a sauce timer for five minutes")
    turn = cook.says("cancel the timer")
    assert turn["reply"] == "Which one: the pasta timer or the sauce timer?"
    assert len(turn["timers"]) == 2
    assert left(cook.says("the pastor one")) == [("sauce", 300)]
    assert len(cook.says("undo")["timers"]) == 2


def test_an_unknown_name_or_a_negation_cancels_nothing(cook):
    cook.says("set a pasta timer for nine minutes")
    for line in ("cancel the rice timer", "don't cancel the timer", "please do not stop the pasta timer"):
        assert left(cook.says(line)) == [("pasta", 540)]


def test_a_paused_timer_holds_its_time(cook):
    cook.says("set a timer for one minute", "pause the timer")
    assert cook.waits(600) == []
    assert left(cook.says("resume")) == [("", 60)]
    assert cook.waits(60) == ["One minute timer is done."]


def test_an_alarm_repeats_until_stopped_and_leaves_the_rest(cook):
    cook.says("let's make pancakes", "next step", "set an egg timer for one minute", "set a timer for an hour")
    assert cook.waits(60) == ["Egg timer is done."]
    assert cook.waits(2) == []
    assert cook.waits(10) == ["Egg timer is done."]
    turn = cook.is_overheard("stop")
    assert (turn["step"], left(turn)) == (1, [("", 3528)])
    assert cook.waits(108) == []
    assert cook.hears("which timer was that?") == "The egg timer, two minutes ago."


def test_time_added_to_a_ringing_timer_counts_from_now(cook):
    cook.says("set a timer for one minute")
    cook.waits(90)
    assert left(cook.is_overheard("two more minutes")) == [("", 120)]


def test_timers_run_on_through_a_restart(cook):
    cook.says("set a timer for ten minutes")
    cook.waits(240)
    again = cook.restarted()
    assert again.hears("how long is left?") == "Six minutes left on the ten minute timer."
    assert again.waits(480) == ["Ten minute timer is done. It's two minutes overdue."]


def test_last_nights_timer_is_announced_once(cook):
    cook.says("set a timer for ten minutes")
    assert len(cook.waits(12 * 3600)) == 1
    assert cook.waits(60) == []


def test_only_one_of_two_processes_rings(cook):
    cook.says("set a timer for one minute")
    other = cook.restarted()
    assert len(cook.waits(60) + other.waits(60)) == 1


def test_a_reminder_rings_at_its_time_of_day(cook):
    assert (
        cook.hears("remind me at six to take my chicken out") == "I'll remind you at six PM to take your chicken out."
    )
    assert cook.waits(3599) == []
    assert cook.waits(1) == ["This is your reminder to take your chicken out."]
    assert cook.hears("what time is it?") == "It's six PM."


@pytest.mark.parametrize(
    ("words", "day", "hour", "minute"),
    [
        ("at half past six", 5, 18, 30),
        ("quarter to eight", 5, 19, 45),
        ("six oh five", 5, 18, 5),
        ("seven forty five", 5, 19, 45),
        ("6:30 a m", 6, 6, 30),
        ("630", 5, 18, 30),
        ("four o'clock", 6, 4, 0),
        ("four tomorrow", 6, 16, 0),
        ("midnight", 6, 0, 0),
        ("noon", 6, 12, 0),
    ],
)
def test_times_of_day_said_at_five_in_the_evening(words, day, hour, minute):
    assert next_moment(parse_clock_time(words), datetime(2027, 1, 5, 17)) == datetime(2027, 1, day, hour, minute)


@given(
    st.integers(1, 12),
    st.integers(0, 59),
    st.sampled_from(["", " am", " pm"]),
    st.datetimes(max_value=datetime(2100, 1, 1)),
)
def test_a_time_of_day_comes_within_a_day(hour, minute, half, now):
    moment = next_moment(parse_clock_time(f"{hour}:{minute:02}{half}"), now)
    assert 0 < (moment - now).total_seconds() <= 86400
    assert (moment.hour % 12, moment.minute) == (hour % 12, minute)


def _seconds(slots, prefix=""):
    return sum(slots.get(prefix + unit, 0) * size for unit, size in (("hours", 3600), ("minutes", 60), ("seconds", 1)))


def test_every_home_assistant_timer_line(cook, test_data):
    with (test_data / "utterances" / "home_assistant.tsv").open(encoding="utf-8") as file:
        rows = [row for row in list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))[1:] if "Timer" in row[1]]
    assert len(rows) > 100
    for text, intent, _, slots in rows:
        with cook.kitchen.store.transaction(keep=False):
            _check_timer_line(cook, text, intent, json.loads(slots))


def _check_timer_line(cook, text, intent, slots):
    """Where the line names a timer, another runs beside it and must be left alone."""
    timers, amount, label = cook.kitchen.timers, _seconds(slots), slots.get("name", "")
    if intent == "HassStartTimer":
        assert left(cook.says(text)) == [(label, amount)], text
        return
    length = _seconds(slots, "start_") or 3 * 3600
    others = [("soup", 7777)] if label or _seconds(slots, "start_") or intent == "HassCancelAllTimers" else []
    for name, seconds in others:
        timers.start(seconds, cook.now - 1e-4, label=name)
    meant = timers.start(length, cook.now, label=label)
    if intent == "HassUnpauseTimer":
        timers.pause(meant)
    turn = cook.says(text)
    expected = {
        "HassCancelAllTimers": [],
        "HassCancelTimer": others,
        "HassIncreaseTimer": [*others, (label, length + amount)],
        "HassDecreaseTimer": [*others, (label, length - amount if amount <= length else length)],
    }.get(intent, [*others, (label, length)])
    assert left(turn) == expected, text
    assert sum(timer["paused"] for timer in turn["timers"]) == (intent == "HassPauseTimer"), text
    if intent == "HassTimerStatus" or (intent == "HassDecreaseTimer" and amount > length):
        assert " left" in turn["reply"] and "soup" not in turn["reply"], text
