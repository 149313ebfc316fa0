import pytest


@pytest.fixture
def busy(cook):
    cook.says("put 8 minutes on for the pasta", "Rice, 12 minutes.", "I need 20 minutes for the potatoes")
    return cook


@pytest.mark.parametrize(
    ("lines", "minutes"),
    [
        (["the rice needs five more minutes"], {"pasta": 8, "rice": 17, "potatoes": 20}),
        (["give the pasta another minute"], {"pasta": 9, "rice": 12, "potatoes": 20}),
        (["change the rice to 15 minutes"], {"pasta": 8, "rice": 15, "potatoes": 20}),
        (["I've taken the pasta off"], {"rice": 12, "potatoes": 20}),
        (["cancel the longest timer"], {"pasta": 8, "rice": 12}),
        (["cancel all the timers except the rice"], {"rice": 12}),
        (["cancel all the timers except the fish"], {"pasta": 8, "rice": 12, "potatoes": 20}),
        (["cancel all alarms"], {}),
        (["lasagne 4"], {"pasta": 8, "rice": 12, "potatoes": 20}),
    ],
)
def test_timers_go_by_their_food(busy, lines, minutes):
    assert {timer["label"]: timer["seconds"] / 60 for timer in busy.says(*lines)["timers"]} == minutes


def test_several_are_summed_up(busy):
    assert busy.hears("which one finishes first?").startswith("The pasta timer, in eight minutes, at ")
    assert busy.hears("pause the timers") == "All three timers paused."
    assert busy.hears("unpause") == "All three timers running."
    busy.says("set a tea timer for 3 minutes", "set an oven timer for an hour")
    first = busy.hears("check my timers")
    assert first.startswith("Three minutes left on the tea timer.") and first.endswith("rice timer. More?")
    assert busy.hears("yes").endswith("One hour left on the oven timer.")


def test_a_spoken_range_rings_at_its_short_end(cook):
    cook.says("timer for 8 to 10 minutes for the broccoli")
    assert cook.waits(480) == ["Broccoli timer is done. Check it: it may need up to two minutes more."]
    assert cook.is_overheard("not done yet")["reply"] == "How much longer?"
    assert cook.is_overheard("two minutes")["timers"][0]["remaining"] == 120


def test_a_spoken_per_side_rings_twice(cook):
    assert cook.hears("set a timer for 4 minutes per side for the steak") == "Steak, four minutes a side."
    assert "Turn it over" in cook.waits(240)[0]
    cook.says("stop")
    assert cook.waits(240) == ["Steak timer is done."]
    assert cook.says("stop", "set that timer again")["timers"][0]["remaining"] == 240
