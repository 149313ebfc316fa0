"""Lengths of time as they are said, and "it" for the timer just spoken of."""

import pytest


def lengths(cook):
    return [timer.seconds for timer in cook.kitchen.timers.active()]


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("11 minute timer", [660]),
        ("thirty second timer", [30]),
        ("two timers, one for five minutes and one for twelve", [300, 720]),
        ("set a four minute timer for the onions and ten for the pasta", [240, 600]),
        ("wake me up in an hour and a quarter to check the water", [4500]),
        ("remind me to turn them after twenty", [1200]),
    ],
)
def test_the_length_is_the_one_meant(cook, line, seconds):
    cook.says(line)
    assert lengths(cook) == seconds


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("how much is left on it", "Twelve minutes left"),
        ("when does it go off", "The rice timer, in twelve minutes"),
        ("how long did I set it for", "Ten minutes."),
        ("push it back five minutes", "Added five minutes"),
        ("hang on, pause that", "The rice timer is paused"),
        ("actually scrap it", "Rice timer cancelled"),
    ],
)
def test_it_is_the_timer_just_spoken_of(at_step, line, answer):
    cook = at_step(5)
    cook.says("set a rice timer for ten minutes", "add two minutes")
    assert cook.hears(line).startswith(answer)


def test_it_is_no_timer_once_the_talk_has_moved_on(at_step):
    cook = at_step(5)
    cook.says("set a rice timer for ten minutes", "how much cream", "scrap it")
    assert lengths(cook) == [600]


def test_starting_a_paused_timer_again_keeps_the_time_that_has_run(at_step):
    cook = at_step(5)
    cook.says("set a rice timer for ten minutes")
    cook.waits(240)
    assert "Six minutes left" in cook.says("pause the timer", "start it again")["reply"]


def test_a_correction_may_follow_a_pause(cook):
    cook.says("set a timer for fifteen minutes", "no", "fifty")
    assert lengths(cook) == [3000]


def test_it_is_no_timer_after_talk_of_reminders(cook):
    cook.says("set a rice timer for ten minutes", "remind me in an hour to ring mum", "what reminders have I got")
    cook.says("scrap it")
    assert 600 in lengths(cook)


def test_half_of_a_number_is_not_taken_for_minutes(cook):
    cook.says("timer for one twenty")
    assert lengths(cook) == []
