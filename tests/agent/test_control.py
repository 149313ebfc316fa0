from dataclasses import replace

import pytest

from agent.tooling import registry
from agent.tooling.replies import Call
from agent.turn import Turn


def test_undo_goes_back_one_action_at_a_time(cook):
    cook.says("let's make pancakes", "next step", "next step", "set a timer for five minutes")
    assert cook.says("undo")["timers"] == []
    assert cook.says("undo")["step"] == 1
    assert cook.says("undo", "undo")["recipe"] is None
    assert cook.hears("undo") == "There's nothing to undo."


def test_a_retracted_turn_leaves_no_trace(cook):
    first = cook.says("let's make pancakes", "next step")
    cook.conversation.retract(cook.conversation.respond("next step, and set a timer for five minutes"))
    again = cook.says("repeat")
    assert (again["step"], again["timers"]) == (1, [])
    assert first["reply"].startswith(again["reply"])
    assert cook.says("undo")["step"] == 0


def test_a_retracted_undo_can_be_done_again(cook):
    cook.says("set a timer for five minutes")
    cook.conversation.retract(cook.conversation.respond("undo"))
    assert len(cook.conversation.status()["timers"]) == 1
    assert cook.says("undo")["timers"] == []


def test_rehearsing_replies_changes_nothing(cook):
    cook.says("let's make pancakes", "next step")
    upcoming = cook.conversation.upcoming()
    turn = cook.conversation.respond("next")
    assert turn.record()["step"] == 2
    assert set(turn.spoken) <= set(upcoming)


def test_pace_and_volume_are_kept_and_bounded(cook):
    cook.says("slower", *["louder"] * 4)
    assert cook.hears("louder") == "That's as loud as I go."
    pace, volume = cook.restarted().conversation.delivery()
    assert pace < 1 < volume


def test_repeat_passes_over_an_aside(cook):
    reply = cook.hears("set a pasta timer for nine minutes")
    assert cook.says("slower", "repeat")["reply"] == reply
    assert len(cook.kitchen.timers.active()) == 1


def test_the_wake_word_alone_opens_the_floor_briefly(cook):
    assert cook.hears("") == "Yes?"
    assert cook.is_overheard("let's make pancakes")["recipe"] == "Pancakes"
    cook.says("")
    cook.waits(20)
    assert cook.is_overheard("let's make plain rice") is None


def test_last_nights_dish_is_not_cooking_but_can_be_taken_up(cook):
    cook.says("let's make pancakes", "go to step three")
    assert cook.restarted().says("where was I?")["step"] == 3
    cook.waits(10 * 3600)
    morning = cook.restarted()
    assert morning.says("where was I?")["recipe"] is None
    assert morning.says("yes")["step"] == 3


def test_a_place_holds_through_an_edit_above_it(cook):
    step = cook.says("let's make pancakes", "go to step three")["reply"].removeprefix("Step three. ")
    recipe = cook.kitchen.dishes.current().recipe
    cook.kitchen.cookbook.edit(replace(recipe, method=f"Put your apron on and tie it.\n{recipe.method}"))
    assert cook.hears("repeat the step") == step


@pytest.mark.parametrize(
    "call", [Call("no_such_tool"), Call("set_pace", {"change": "sideways"}), Call("stop", {"x": 1})]
)
def test_a_bad_call_fails_in_one_sentence(cook, call):
    reply, action = registry.run(call, Turn(cook.kitchen, None).context())
    assert reply.failed and action is None


def test_volume_goes_by_number(cook):
    assert cook.hears("turn the volume to 30%") == cook.hears("what's the volume?") == "Volume three out of ten."
    cook.says("volume zero")
    assert 0 < cook.conversation.delivery()[1] < 0.3


def test_help_goes_on_to_what_else_there_is(cook):
    more = cook.says("help", "yes")["reply"]
    assert more == cook.hears("what else can you do?")
    assert all(word in more for word in ("find", "allergies", "list", "price"))
