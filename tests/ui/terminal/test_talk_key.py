import pytest

from ui.terminal.talk_key import Key, TalkKey


def changes(events):
    """The times, in ms, at which talking starts and stops."""
    key, times = TalkKey(), []
    for now_ms in range(0, 6000, 10):
        before = key.talking
        key.feed(events.get(now_ms), now_ms / 1000)
        times += [now_ms] * (key.talking != before)
    return times


def strokes(*times_ms):
    return dict.fromkeys(times_ms, Key.STROKE)


def test_holding_where_the_release_is_reported():
    assert changes({0: Key.DOWN, 300: Key.UP, 400: Key.DOWN, 3000: Key.UP}) == [0, 300, 400, 3000]


def test_a_release_lost_to_another_window_is_made_good_by_the_next():
    assert changes({0: Key.DOWN, 2000: Key.DOWN, 2100: Key.UP}) == [0, 2100]


def test_press_to_start_and_press_to_stop():
    assert changes(strokes(0, 1500, 2000, 5000)) == [0, 1500, 2000, 5000]


def test_a_quick_second_press_stops_once_it_proves_to_be_no_repeat():
    assert changes(strokes(0, 500)) == [0, pytest.approx(700, abs=10)]


@pytest.mark.parametrize(("first_ms", "every_ms"), [(250, 30), (500, 90), (660, 40)])
def test_holding_where_the_key_only_repeats_is_one_long_press(first_ms, every_ms):
    repeats = range(first_ms, 3000, every_ms)
    assert changes(strokes(0, *repeats)) == [0, pytest.approx(repeats[-1] + 200, abs=10)]
