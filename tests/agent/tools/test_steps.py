import pytest


@pytest.mark.parametrize(
    ("line", "step"),
    [
        ("back", 4),
        ("go to step three", 3),
        ("go to step 20", 5),
        ("skip two steps", 7),
        ("go back 3 steps", 2),
        ("go back ten steps", 1),
        ("go back to the part with the frying pan", 2),
        ("skip to the cheddar", 8),
        ("start again", 1),
        ("where was I", 5),
        ("what's step two", 5),
        ("read the whole recipe", 5),
    ],
)
def test_moving_about(at_step, line, step):
    turn = at_step(5).says(line)
    assert turn["tools"]
    assert turn["step"] == step


def test_the_ingredients_come_a_few_at_a_time_and_next_goes_on_with_them(at_step):
    cook = at_step(0)
    first = cook.hears("yes")
    assert first.startswith("Two hundred grams of flour")
    assert first.endswith("three eggs. More?")
    assert cook.hears("how many more").startswith("Four more")
    turn = cook.says("next")
    assert "cheddar. That's everything." in turn["reply"]
    assert turn["step"] == 0
    assert cook.hears("yes").startswith("Slice two onions.")
    assert cook.says("next")["step"] == 1


@pytest.mark.parametrize("line", ["no", "let's start", "Sounds lovely! How do I make it?", "skip the ingredients"])
def test_the_ingredients_can_be_passed_over(at_step, line):
    assert at_step(0).says(line)["step"] == 1


def test_the_last_step_is_announced_and_ends_the_dish(at_step):
    cook = at_step(7)
    assert cook.hears("next").startswith("Last step.")
    assert cook.says("next")["recipe"] is None


def test_a_step_offers_its_timer_which_rings_at_the_short_end(at_step):
    cook = at_step(2)
    turn = cook.says("next")
    assert turn["reply"].endswith("Want a timer?")
    assert not turn["timers"]
    assert [(timer["label"], timer["seconds"]) for timer in cook.says("yes")["timers"]] == [("onions", 480)]
    cook.waits(180)
    assert cook.hears("how long has it been").startswith("Three minutes")
    assert cook.hears("how long on the onions").startswith("Five minutes left")
    assert cook.waits(300)[0].startswith("Onions timer is done.")


def test_two_dishes_each_keep_their_place(at_step):
    cook = at_step(5)
    cook.says("let's make pancakes", "go to step two")
    assert cook.says("switch to the tart")["step"] == 5
    assert cook.says("switch to the pancakes")["step"] == 2


def test_a_note_is_said_when_its_step_comes_round_again(at_step):
    cook = at_step(5)
    cook.says("make a note to use less salt", "stop cooking")
    assert "use less salt" in cook.restarted().says("let's make weeknight onion tart", "go to step five")["reply"]


def test_a_reply_can_be_said_again_more_slowly(at_step):
    cook = at_step(5)
    answer = cook.hears("how much cream")
    assert cook.hears("say that slower") == answer
    assert cook.conversation.delivery()[0] < 1


def test_time_added_to_no_timer_offers_one(cook):
    assert not cook.says("add five minutes")["timers"]
    assert cook.says("yes")["timers"][0]["seconds"] == 300


def test_an_alarm_is_cancelled_by_its_time(cook):
    cook.says("set an alarm for 6:30 pm", "set an alarm for 7 pm")
    assert [timer["seconds"] for timer in cook.says("cancel my 6:30 alarm")["timers"]] == [7200]


@pytest.mark.parametrize(
    ("line", "seconds"),
    [
        ("I want an alarm at seven", [7200]),
        ("I'd like a new alarm set for 6 pm", [3600]),
        ("set two alarms, one for 6 pm and another for 7 pm", [3600, 7200]),
        ("set an alarm for Friday at six", [61 * 3600]),
        ("set an alarm for every Friday at six", []),
    ],
)
def test_an_alarm_is_for_a_time_of_day_and_never_for_the_wrong_day(cook, line, seconds):
    assert sorted(timer["seconds"] for timer in cook.says(line)["timers"]) == seconds
