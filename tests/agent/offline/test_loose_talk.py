"""Requests that share their shape with others, and remarks that share a breath with a question."""

import pytest


@pytest.mark.parametrize(
    "line",
    [
        "how much does a dentist earn",
        "how do I get grease off a bike chain",
        "my phone got wet, what should I do",
        "I am going hiking, what do I need",
        "how hot does a laptop get",
    ],
)
def test_a_request_on_another_subject_calls_no_tool(at_step, line):
    assert at_step(3).says(line)["tools"] == []


@pytest.mark.parametrize(
    ("step", "line", "tools", "answer"),
    [
        (5, "I have some cream. How much do I need?", ["how_much"], "One hundred and fifty"),
        (3, "I have a big pan here. How long do they take?", ["how_long"], "Eight to ten minutes"),
        (5, "How long do I boil an egg?", ["how_long"], "boiling water"),
        (0, "How do I know it's done?", ["when_done"], "until set"),
        (2, "The butter's melted.", ["next_step"], "onions"),
        (5, "The dog is barking. What's next?", ["next_step"], "Spread"),
        (5, "I have whisked the eggs. Anything else?", ["next_step"], "Spread"),
        (5, "Could you continue with the recipe?", ["next_step"], "Spread"),
    ],
)
def test_the_request_is_found(at_step, step, line, tools, answer):
    turn = at_step(step).says(line)
    assert [call["name"] for call in turn["tools"]] == tools
    assert answer in turn["reply"]


def test_a_slip_is_never_acted_on(cook):
    cook.says("set a rice timer for ten minutes")
    assert len(cook.says("Cancel the rice one, I mean the gravy one.")["timers"]) == 1


def test_a_yes_that_opens_a_remark_takes_no_offer(at_step):
    cook = at_step(2)
    assert "timer" in cook.hears("next")
    assert cook.says("Yep, they smell lovely. How long does the tart bake?")["timers"] == []
