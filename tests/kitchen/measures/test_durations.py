import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen.measures.durations import find_durations, parse_duration, say_duration

WORDINGS = {
    30: ["half a minute", "30 secs", "30s", "a thirty second timer"],
    90: ["a minute thirty", "ninety seconds", "minute and a half", "1 minute 30", "1.5 min"],
    120: ["a couple of minutes", "2-3 minutes", "two more minutes"],
    150: ["two and a half minutes", "2 and a half minutes", "2 1/2 minutes", "two minutes and a half"],
    600: ["a 10-minute", "10 more minutes", "10mins", "for about ten minutes."],
    630: ["ten minutes and thirty seconds", "10 minutes, 30 seconds", "10 minutes. And 30 seconds."],
    900: ["quarter of an hour", "a quarter hour", "¼ hr"],
    1800: ["Half an hour", "a half-hour", "1/2 hour", "1/2 an hour"],
    2700: ["three quarters of an hour", "3/4 of an hour", "forty-five minutes"],
    3900: ["one hour five", "1 hr 5 mins", "1h05"],
    5400: ["an hour and a half", "1½ hours", "1.5 hours", "1h30", "one-and-a-half hours", "1 and 1/2 hours"],
}


@pytest.mark.parametrize(("text", "seconds"), [(text, seconds) for seconds in WORDINGS for text in WORDINGS[seconds]])
def test_a_duration_is_read(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    "text",
    ["a second batch", "the second side", "start a second timer", "ten", "a few minutes", "2 hot dogs", "200 ml"],
)
def test_other_words_hold_no_duration(text):
    assert find_durations(text) == []


@pytest.mark.parametrize("text", ["-5 minutes", "minus five minutes", "5 minutes, then 10 minutes", "five ten minutes"])
def test_a_doubtful_duration_is_refused(text):
    assert parse_duration(text) is None


@pytest.mark.parametrize(
    ("text", "words", "seconds", "up_to", "per_side"),
    [
        ("Fry for 2-3 mins per side.", "2-3 mins", 120, 180, True),
        ("Sear each side for about 4 minutes.", "4 minutes", 240, None, True),
        ("Bake 50 mins-1 hr 10 mins, until set.", "50 mins-1 hr 10 mins", 3000, 4200, False),
        ("Leave between 5 and 10 minutes.", "5 and 10 minutes", 300, 600, False),
        ("Stir for a minute or two.", "a minute or two", 60, 120, False),
        ("Boil 3/4 minutes.", "3/4 minutes", 180, 240, False),
        ("Rest 10 minutes one more time.", "10 minutes", 600, None, False),
        ("Bake at 180 - 200 C for 1 hour, 2 trays at once.", "1 hour", 3600, None, False),
        ("Bake at gas mark 4 for 20 minutes.", "20 minutes", 1200, None, False),
    ],
)
def test_a_duration_is_found_in_a_step(text, words, seconds, up_to, per_side):
    [found] = find_durations(text)
    assert text[found.start : found.end] == words
    assert (found.seconds, found.up_to_seconds, found.per_side) == (seconds, up_to, per_side)


@pytest.mark.parametrize("text", ["add two minutes to five minute timer", "change the five minutes to ten minutes"])
def test_a_change_is_no_range(text):
    assert len(find_durations(text)) == 2


def test_durations_are_said_as_cooks_say_them():
    assert say_duration(5400) == "an hour and a half"
    assert say_duration(330) == "five minutes thirty seconds"
    assert say_duration(120, 180) == "two to three minutes"
    assert say_duration(2700, 7200) == "forty-five minutes to two hours"


@given(st.integers(1, 400_000))
def test_what_is_said_reads_back(seconds):
    assert parse_duration(say_duration(seconds)) == seconds
