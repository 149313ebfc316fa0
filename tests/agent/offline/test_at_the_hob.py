"""What the recipe leaves out, reports that come too soon, and timers that are named in passing."""

import pytest


def test_what_cooks_usually_do_follows_the_recipes_silence(at_step):
    cook = at_step(3)
    for step, line, answer in [
        (3, "do I put a lid on", "As a rule, leave the lid off"),
        (6, "should I drain the tomatoes", "As a rule, tinned tomatoes go in with their juice"),
        (7, "top shelf or bottom", "The recipe doesn't say. As a rule, use the middle shelf."),
        (4, "am I meant to line the tin", "As a rule, grease a tin"),
    ]:
        assert answer in cook.says(f"go to step {step}", line)["reply"]
    assert cook.says("go to step 2", "what heat")["reply"] == "Medium heat."


def test_a_report_of_less_than_the_step_does_not_move_it(at_step):
    cook = at_step(1)
    for step, line in [(2, "it's hot"), (3, "the onions are sizzling"), (5, "the cream is off"), (5, "the tomatoes")]:
        assert cook.says(f"go to step {step}", line)["step"] == step, line
    assert cook.says("go to step 7", "it's rising nicely")["reply"] == "Ready for the next step?"
    assert cook.says("yes")["step"] == 8
    assert cook.says("go to step 3", "they've got some colour")["step"] == 4


def test_an_amount_is_shared_out_and_a_scaled_step_is_repeated(at_step):
    cook = at_step(4)
    assert cook.says("how much flour", "how much is that per person")["reply"].startswith("About fifty grams of flour")
    assert cook.says("double it", "repeat")["reply"].startswith("Rub ")
    assert "butter" not in cook.hears("how many whisks")


@pytest.mark.parametrize(
    ("line", "left"),
    [
        ("cancel the rice timer, I'm in the onion timer", ["rice"]),
        ("cancel the rice timer and mean the union timer", ["rice"]),
        ("cancel the rice timer in the onion timer", ["rice", "onion"]),
        ("cancel the rice timer not the onion timer", ["onion"]),
        ("cancel the rice timer and the onion timer", []),
        ("forget the onion", ["rice"]),
    ],
)
def test_two_timers_in_one_breath(cook, line, left):
    turn = cook.says("set a rice timer for ten minutes", "set an onion timer for five minutes so I can check", line)
    assert sorted(timer["label"] for timer in turn["timers"]) == sorted(left)


def test_the_reminder_that_repeats_is_the_one_to_stop(cook):
    cook.says("remind me to stir every five minutes", "remind me in an hour to call Sam")
    assert cook.hears("stop reminding me") == "Reminder to stir cancelled."


def test_an_overheard_no_gets_no_reply_but_a_figure_may_follow(cook):
    cook.says("set a timer for fifteen minutes")
    assert cook.is_overheard("No.")["reply"] == ""
    assert [timer["seconds"] for timer in cook.is_overheard("Fifty.")["timers"]] == [3000]


def test_a_question_that_lacks_its_measure_is_unfinished(at_step):
    conversation = at_step(4).conversation
    assert conversation.interpret("How many grams in", addressed=True).unfinished
    assert not conversation.interpret("How many eggs go in", addressed=True).unfinished
