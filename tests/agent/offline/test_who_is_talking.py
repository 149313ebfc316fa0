"""Which speech without the wake word gets an answer."""

import pytest

MINUTE_S = 60


def test_addressed_speech_always_gets_an_answer(cook):
    turn = cook.says("the neighbours have bought a trampoline")
    assert (turn["reply"], turn["tools"]) == ("Sorry, I didn't understand that.", [])


def test_with_nothing_going_on_even_a_clear_request_gets_silence(cook):
    assert cook.is_overheard("set a timer for ten minutes") is None
    assert cook.is_overheard("let's make pancakes") is None


def test_the_answer_to_a_question_needs_no_wake_word(cook):
    cook.says("set a timer")
    cook.waits(10)
    assert cook.is_overheard("ten minutes")["timers"][0]["seconds"] == 600


def test_a_question_lapses(cook):
    cook.says("set a timer")
    cook.waits(MINUTE_S)
    assert cook.is_overheard("ten minutes") is None


@pytest.mark.parametrize(("seconds", "answered"), [(7, True), (9, False)])
def test_a_kitchen_request_may_follow_a_reply_for_eight_seconds(cook, seconds, answered):
    cook.says("what time is it")
    cook.waits(seconds)
    assert (cook.is_overheard("let's make pancakes") is not None) is answered


@pytest.mark.parametrize(
    "line",
    [
        "next",
        "go back",
        "repeat that",
        "how much cream",
        "how hot",
        "200 grams of flour",
        "set a timer for ten minutes",
        "The butter has melted. What now?",
    ],
)
def test_while_cooking_steps_questions_and_timers_need_no_wake_word(at_step, line):
    assert at_step(2).is_overheard(line)["tools"]


@pytest.mark.parametrize(
    "line",
    [
        "okay",
        "stop",
        "let's make pancakes",
        "I'll try that next time",
        "who's next for the shower",
        "are you done with your homework",
        "how long will you be",
        "how much was the parking",
        "I'll be back in ten minutes",
        "can you pass the butter",
        "Next, add your onions and fry them for ten minutes.",
        "You will need 200 grams of flour.",
        "Are you ready for the next step?",
        "what should we do on Saturday",
    ],
)
def test_while_cooking_other_talk_gets_silence(at_step, line):
    assert at_step(2).is_overheard(line) is None


def test_cooking_lapses_after_twenty_minutes_unless_a_timer_runs(at_step):
    cook = at_step(2)
    cook.waits(21 * MINUTE_S)
    assert cook.is_overheard("next") is None
    cook.says("set a timer for an hour")
    cook.waits(21 * MINUTE_S)
    assert cook.is_overheard("next")["step"] == 3


def test_an_alarm_is_stopped_without_the_wake_word(cook):
    cook.says("set a timer for five minutes")
    assert cook.waits(5 * MINUTE_S)
    assert cook.is_overheard("stop")["timers"] == []


def test_only_answering_to_its_name_leaves_just_the_answers_to_questions(at_step):
    cook = at_step(2)
    cook.says("only answer to Chef")
    assert cook.is_overheard("next") is None
    cook.says("next")
    assert cook.is_overheard("yes")["timers"]
