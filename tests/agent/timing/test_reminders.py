from datetime import datetime

import pytest

from kitchen.cooking.clock_times import next_moment, parse_clock_time

MONDAY_EVENING = datetime(2027, 1, 4, 17, 30)


@pytest.mark.parametrize(
    ("words", "moment"),
    [
        ("on thursday", datetime(2027, 1, 7, 9)),
        ("on friday at 5 pm", datetime(2027, 1, 8, 17)),
        ("at half past six on sunday evening", datetime(2027, 1, 10, 18, 30)),
        ("saturday night", datetime(2027, 1, 9, 20)),
        ("monday at 6 pm", datetime(2027, 1, 4, 18)),
        ("monday at noon", datetime(2027, 1, 11, 12)),
        ("next monday at 6 pm", datetime(2027, 1, 11, 18)),
        ("tomorrow morning", datetime(2027, 1, 5, 8)),
        ("the day after tomorrow at four", datetime(2027, 1, 6, 16)),
        ("tonight", datetime(2027, 1, 4, 20)),
        ("this morning", None),
    ],
)
def test_days_and_their_parts(words, moment):
    assert next_moment(parse_clock_time(words), MONDAY_EVENING) == moment


def test_a_reminder_for_another_day_outlasts_clearing_the_timers(cook):
    cook.says("remind me next Saturday night to thaw the lamb", "set a timer for five minutes")
    assert len(cook.says("cancel all timers", "cancel all timers")["timers"]) == 1
    assert "at nine PM" in cook.hears("move the lamb reminder to 9")
    assert cook.says("cancel the Saturday reminder")["timers"] == []


@pytest.mark.parametrize("when", ["every day at 8", "on the 20th"])
def test_what_cannot_be_kept_is_refused(cook, when):
    turn = cook.says(f"remind me {when} to feed the starter")
    assert (turn["tools"][0]["name"], turn["timers"]) == ("set_reminder", [])


def test_a_reminder_repeats_until_it_is_cancelled(cook):
    cook.says("remind me to stir every 5 minutes")
    assert cook.waits(300) == ["This is your reminder to stir."]
    assert cook.hears("stop") == "Again in five minutes."
    assert cook.waits(300) == ["This is your reminder to stir."]
    assert cook.says("stop reminding me")["timers"] == []


def test_a_reminder_can_go_by_a_timer(cook):
    cook.says("set a chicken timer for 40 minutes", "remind me 10 minutes before the chicken is done to boil the peas")
    assert cook.waits(1800) == ["This is your reminder to boil the peas."]


def test_a_timer_until_a_time_of_day_is_an_alarm(cook):
    assert "seven thirty" in cook.hears("set a timer until half past seven")
    assert cook.kitchen.timers.active()[0].by_the_clock
