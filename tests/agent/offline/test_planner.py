import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st


def tools(turn):
    return [call["name"] for call in turn["tools"]]


@pytest.mark.parametrize(
    "line",
    [
        "Next.",
        "OK, what's next?",
        "done",
        "The butter has melted.",
        "the butter is melted what now",
        "I've melted the butter. What should I add?",
        "Great, that's melted. Should I fry the onions now?",
        "Is it time to fry the onions?",
        "What do I do with the onions?",
        "Let's just move on.",
        "Are we ready for the next step?",
        "next next next next next next",
        "Next step. What now?",
        "nest step",
    ],
)
def test_a_request_to_move_on_moves_one_step(at_step, line):
    assert at_step(2).says(line)["step"] == 3


@pytest.mark.parametrize(
    "line",
    [
        "okay",
        "Okay, done. How much butter was it?",
        "Done. How hot should the pan be?",
        "Finished. Which pan is next?",
        "I've melted it. How long do I fry the onions?",
        "It's melted. Can I use oil instead of butter?",
        "So I melt the butter",
        "Should I melt the butter now?",
        "The butter hasn't melted yet",
        "The butter is almost melted",
        "Done, but is it meant to be brown?",
        "I'm not ready",
        "I've preheated the oven",
        "What comes after this?",
        "don't go to the next step",
        "I'll try that next time",
        "next time, less salt",
    ],
)
def test_other_words_leave_the_step_alone(at_step, line):
    assert at_step(2).says(line)["step"] == 2


@pytest.mark.parametrize(
    ("line", "called"),
    [
        ("next step, and set a timer for five minutes", ["next_step", "start_timer"]),
        ("how much flour, and how long do I bake it", ["how_much", "how_long"]),
        ("set two timers, one for five minutes and one for ten", ["start_timer", "start_timer"]),
        ("Please go ahead and turn the volume up", ["set_volume"]),
        ("My hands are covered in flour, read that again", ["repeat"]),
        ("They fried for 8 minutes. How can I tell they're done?", ["when_done"]),
        ("do you know how much cream I need", ["how_much"]),
        ("an ew how much cream", ["how_much"]),
    ],
)
def test_the_requests_in_one_breath(at_step, line, called):
    assert tools(at_step(2).says(line)) == called


def test_a_slip_is_repaired_in_the_same_breath(cook):
    assert [timer["seconds"] for timer in cook.says("set a timer for ten, no, twenty minutes")["timers"]] == [1200]


@pytest.mark.parametrize(
    ("line", "started"),
    [
        ("yes", True),
        ("yeah, I'd definitely like that", True),
        ("no thanks", False),
        ("that's a firm no from me", False),
        ("I'm not sure", False),
        ("yes, they have softened", False),
    ],
)
def test_an_offer_is_taken_only_by_a_yes(at_step, line, started):
    assert bool(at_step(3).says(line)["timers"]) is started


def test_another_request_is_no_answer_to_an_open_question(at_step):
    turn = at_step(2).says("set a timer", "skip two steps")
    assert (turn["step"], turn["timers"]) == (4, [])


def test_what_was_not_asked_for_can_be_taken_back(cook):
    assert cook.says("set a timer for ten minutes", "I didn't ask for that")["timers"]
    assert not cook.says("yes")["timers"]


@pytest.mark.parametrize("step", [None, 3])
@pytest.mark.parametrize(
    "line",
    [
        "who won the cup final",
        "how do I make a hotel booking",
        "how long is the ferry to Dublin",
        "how much does the gym cost",
        "what's the temperature in Oslo",
        "can I replace my driving licence online",
        "how do I check my exam score",
        "play something by Bach",
        "is my bank open on Sunday",
        "what can I use instead of Photoshop",
        "how do you make money online",
    ],
)
def test_what_is_beyond_sous_calls_no_tool(cook, at_step, step, line):
    assert tools((at_step(step) if step else cook).says(line)) == []


def test_a_dish_that_is_unknown_is_still_taken_for_one(cook):
    assert tools(cook.says("how do you make okonomiyaki")) == ["start_recipe"]


@pytest.mark.parametrize(
    "line",
    [
        "set a",
        "set a timer for",
        "set a timer for ten",
        "how much",
        "what comes",
        "go to step",
        "let's make",
        "how long do I cook the",
    ],
)
def test_the_start_of_a_request_is_unfinished(at_step, line):
    assert at_step(2).conversation.interpret(line, addressed=True).unfinished


@pytest.mark.parametrize("line", ["next", "repeat", "how much flour", "set a timer for ten minutes", "go back"])
def test_a_whole_request_is_finished(at_step, line):
    assert not at_step(2).conversation.interpret(line, addressed=True).unfinished


def test_the_transcriber_is_told_what_is_likely_now(at_step):
    cook = at_step(2)
    assert "yes" not in cook.conversation.vocabulary()[:3]
    cook.says("set a couscous timer for five minutes", "next")
    phrases = cook.conversation.vocabulary()
    assert phrases[:2] == ["yes", "no"]
    assert {"couscous timer", "how much onions"} <= set(phrases[:30])
    assert "cheddar" in phrases


def test_the_transcriber_is_told_the_dishes_on_offer(cook):
    offered = cook.says("let's make soup")["offered"]
    assert offered
    assert set(offered) <= set(cook.conversation.vocabulary()[:5])


WORDS = "next no yes , . ? and timer ten minutes how much the butter for set not what i do it is make of to"


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=12))
def test_any_words_are_interpreted_without_a_fault_or_a_change(at_step, words):
    cook = at_step(3)
    before = cook.conversation.status()
    assert not cook.conversation.interpret(" ".join(words), addressed=True).ignored
    assert cook.conversation.status() == before
