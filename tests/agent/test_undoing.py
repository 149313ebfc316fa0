import pytest

from agent.tooling.registry import all_tools
from agent.tooling.replies import Call
from agent.tools.undoing import deeds
from kitchen.store.history import Action


@pytest.mark.parametrize(
    ("lines", "deed"),
    [
        (["set a pasta timer for nine minutes"], "setting the pasta timer"),
        (["set a timer for nine minutes", "cancel the timer"], "cancelling the nine minute timer"),
        (["louder"], "the change of volume"),
        (["let's make pancakes"], "starting Pancakes"),
        (["let's make pancakes", "double it"], "scaling Pancakes"),
        (["add milk and eggs to the shopping list"], "adding milk and eggs to the list"),
        (["add milk, eggs, rice and salt to the shopping list"], "adding four things to the list"),
        (["I have six eggs"], "adding eggs to the pantry"),
        (["I'm vegan"], "noting that you're vegan"),
    ],
)
def test_an_action_is_named_briefly(cook, lines, deed):
    cook.says(*lines)
    assert cook.hears("what did I just do?") == f"The last thing was {deed}."
    assert cook.hears("undo") == f"I've undone {deed}."
    assert cook.hears("what did I just do?") == f"You undid {deed}."


def test_undo_passes_over_a_look_at_the_screen_unless_that_was_just_named(cook):
    assert cook.says("add milk to the shopping list", "show the shopping list", "undo")["shopping_list"] == []
    cook.says("add eggs to the shopping list", "show the cookbook")
    assert cook.hears("what did I just do?") == "The last thing was showing the cookbook view."
    assert cook.says("undo")["shopping_list"] == ["eggs"]


def test_a_recipe_opened_by_a_tap_is_named_and_undone(cook):
    cook.says("set a timer for five minutes")
    cook.conversation.perform(Call("open_recipe", {"dish": cook.kitchen.cookbook.by_name("pancakes")[0].id}))
    turn = cook.says("undo")
    assert (turn["reply"], len(turn["timers"])) == ("I've undone opening Pancakes.", 1)


def test_a_look_at_the_screen_does_not_undo_a_change_made_long_before(cook):
    cook.says("add milk to the shopping list")
    cook.waits(1800)
    turn = cook.says("show the shopping list", "undo")
    assert (turn["reply"], turn["shopping_list"]) == ("I've undone showing the list view.", ["milk"])


def test_redo_brings_back_only_what_was_just_undone(cook):
    assert cook.says("add milk to the shopping list", "undo", "redo")["shopping_list"] == ["milk"]
    assert cook.says("undo")["shopping_list"] == []
    turn = cook.says("louder", "redo")
    assert (turn["reply"], turn["shopping_list"]) == ("There's nothing to redo.", [])


def test_redo_never_drops_an_allergy(cook):
    cook.says("Sam is allergic to nuts", "Sam can eat nuts now", "yes", "undo", "redo")
    assert cook.kitchen.household.restrictions()


def test_every_wording_belongs_to_a_tool_and_has_blanks_that_can_be_filled():
    for name, wordings in deeds._wordings().items():
        blanks = {blank for wording in wordings for blank in deeds._BLANK.findall(wording)}
        assert blanks <= {*all_tools()[name].parameters, *deeds._NAMES}, name


def test_a_tool_with_no_wording_is_named_after_its_docstring(cook):
    action = Action(at=0, tool="scroll", said="", changes=())
    assert deeds.deed(action, cook.kitchen) == "the request to scroll the screen"
