import json
import re

import pytest

from ui.terminal.display import Display
from ui.terminal.panel import Panel, clock_time, meter_bars

TRICKY = "[bold red]Pie[/] :pizza: \x1b]0;title\x07"


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    return Display()


def shown(panel):
    return panel.__rich__().plain.splitlines()[1:]


def test_the_panel_shows_the_step_the_timers_and_the_state(cook):
    cook.says("let's make pancakes", "go to step three", "set a rice timer for ten minutes")
    cook.waits(61)
    title, step, timer, foot = shown(Panel("speaking", 3, "", cook.conversation.status()))
    assert title.startswith("Pancakes, step 3 of ") and step
    assert timer.split() == ["8:59", "rice"]
    assert foot.split() == ["Speaking", "|||........."]


def test_markup_and_control_codes_stay_text(terminal, capsys):
    timer = {"label": TRICKY, "seconds": 60, "remaining": 5, "paused": True}
    status = {"recipe": TRICKY, "step": 1, "step_count": 2, "step_text": TRICKY, "timers": [timer]}
    with terminal.showing_panel():
        terminal.draw(Panel("listening", 0, "", status))
        terminal.notice(TRICKY)
    output = capsys.readouterr().out
    assert output.count("[bold red]Pie[/] :pizza:") >= 4
    assert not re.search("\x1b]|\x07", output)


def test_an_unchanged_panel_is_not_drawn_again(terminal, cook, capsys):
    with terminal.showing_panel():
        terminal.draw(Panel("listening", 0, "", cook.conversation.status()))
        assert "Listening" in capsys.readouterr().out
        terminal.draw(Panel("listening", 0, "", cook.conversation.status()))
        assert capsys.readouterr().out == ""


def test_as_json_only_turns_reach_standard_output(cook, capsys):
    display = Display(as_json=True)
    display.notice("The microphone has stopped.")
    display.turn(cook.conversation.respond("set a timer for five minutes"))
    output = capsys.readouterr()
    assert json.loads(output.out)["timers"][0]["seconds"] == 300
    assert output.err == "The microphone has stopped.\n"


@pytest.mark.parametrize(("seconds", "text"), [(-3, "0:00"), (0.2, "0:01"), (600, "10:00"), (4500, "1:15:00")])
def test_clock_time(seconds, text):
    assert clock_time(seconds) == text


def test_the_meter_rests_in_a_quiet_room_and_never_overflows():
    assert [meter_bars(level) for level in (0, 0.001, 0.02, 1, 30)] == [0, 0, 6, 12, 12]
