import pytest
import wakepy

from benchmarks.virtual_room import wait_until
from ui import awake


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(awake, "CHECK_S", 0.01)
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")


def test_the_computer_is_kept_awake_only_while_a_timer_counts(cook):
    with awake.awake_for_timers(cook.conversation.status):
        cook.says("set a timer for ten minutes")
        assert wait_until(wakepy.modecount, 5)
        cook.says("pause the timer")
        assert wait_until(lambda: not wakepy.modecount(), 5)
        cook.says("resume the timer")
        assert wait_until(wakepy.modecount, 5)
    assert wait_until(lambda: not wakepy.modecount(), 5)


def test_a_desktop_that_fails_is_asked_again_and_nothing_is_printed(cook, monkeypatch, capsys):
    asked = []

    def refuse(**options):
        asked.append(options)
        raise ConnectionError

    monkeypatch.setattr(wakepy.keep, "running", refuse)
    cook.says("set a timer for ten minutes")
    with awake.awake_for_timers(cook.conversation.status):
        assert wait_until(lambda: len(asked) > 1, 5)
    assert capsys.readouterr() == ("", "")
