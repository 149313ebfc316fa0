"""The real `sous` process, on virtual devices."""

import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from websockets.sync.client import connect

from benchmarks.assistant import SOUS, listening
from benchmarks.screen.browser import screen_address
from benchmarks.virtual_room import MICROPHONE, SPEAKER, wait_until
from kitchen.importers.sources import read_recipes
from voice.scenes import Scene

WHOLE_RECIPE = Path(__file__).parents[3] / "audio_fixtures" / "whole-recipe.yaml"
SPACE_DOWN, SPACE_REPEAT, SPACE_UP, CTRL_C = "\x1b[32u", "\x1b[32;1:2u", "\x1b[32;1:3u", "\x1b[99;5u"
NO_PORTAUDIO = "import ctypes.util\nctypes.util.find_library = lambda name: None"
NO_DEVICES = "import sounddevice\nsounddevice.query_devices = list"


def run_sous(*arguments, typed=""):
    return subprocess.run([*SOUS, *arguments], input=typed, capture_output=True, encoding="utf-8", timeout=120)


def test_a_whole_recipe_from_themealdb(room, test_data, cook, told):
    """Each line is said over the reply before, which now and then masks it, so two may be said a second time.

    The scene's ten-second timer is left out, to save the wait.
    """
    [cake] = [meal for meal in read_recipes(test_data / "recipes/themealdb/meals.json") if meal.title == "Carrot Cake"]
    cook.kitchen.cookbook.add(cake)
    told("stop")
    scene = Scene(WHOLE_RECIPE)
    wait = next(number for number, beat in enumerate(scene.script.beats) if beat.wait)
    beats = scene.script.beats[: wait - 1] + scene.script.beats[wait + 2 :]
    said_twice = []
    with listening([*SOUS, "--json"], {}) as sous:
        for beat in beats:
            before, began = len(sous.turns()), room.now
            room.say(scene.sound(beat))
            wait_until(lambda before=before: sous.turns()[before:], 1 if beat.silence else 8)
            if not (beat.silence or sous.turns()[before:]):
                said_twice.append(beat.say)
                room.say(scene.sound(beat))
                wait_until(lambda before=before: sous.turns()[before:], 8)
            assert not beat.faults(sous.turns()[before:]), f"{beat}, after {sous.output[-1500:]}"
            if any(turn["reply"] for turn in sous.turns()[before:]):
                assert wait_until(lambda began=began: room.audible(SPEAKER, began), 5)
        assert len(sous.turns()) >= 20
    assert len(said_twice) <= 2, said_twice


def test_with_the_speaker_looped_back_it_never_answers_itself_and_stops_when_told(room, clip, told):
    told("let's make pancakes")
    room.loop_back(-10)
    with listening([*SOUS, "--json"], {}) as sous:
        room.say(clip("next"))
        assert wait_until(lambda: room.audible(SPEAKER, 0), 10)
        time.sleep(2)
        assert room.audible(MICROPHONE, room.now - 50)
        for _ in range(2):  # the echo now and then masks a word; benchmarks.hearing counts how often
            room.say(clip("stop"))
            if wait_until(lambda: len(sous.turns()) > 1, 4):
                break
        room.wait_for_quiet(1)
        assert [(turn["tools"][0]["name"], turn["step"]) for turn in sous.turns()] == [("next_step", 1), ("stop", 1)]


def test_a_timer_rings_while_the_microphone_is_unplugged_and_it_returns_under_another_index(room, clip, told):
    told("set a rice timer for an hour", "set an egg timer for four seconds")
    room.plug_in({"usb": "half_dead"})
    with listening([*SOUS, "--microphone", "USB"], {}) as sous:
        room.unplug("half_dead")
        sous.wait_for('"usb" has stopped')
        unplugged_at = room.now
        assert wait_until(lambda: room.audible(SPEAKER, unplugged_at), 20)
        room.plug_in({"another": "microphone", "usb": "half_dead"})
        sous.wait_for('"usb" is back')
        room.say(clip("stop"))
        sous.wait_for("You: Stop")
        sous.process.send_signal(signal.SIGTERM)
        assert sous.process.wait(10) == 0
        sous.wait_for("The rice timer has fifty-nine minutes")
        assert (sous.printed("has stopped"), sous.printed("\x1b"), sous.printed("Traceback")) == (1, 0, 0)


def test_push_to_talk_in_a_terminal(room, clip, told):
    import termios  # not on Windows

    told("let's make pancakes", "go to step two", "set a rice timer for an hour")
    with listening([*SOUS, "--push-to-talk"], {}, terminal=True) as sous:
        sous.wait_for("Press Space to talk")
        room.say(clip("next"))  # with no key, so unheard
        sous.type(" ")
        room.say(clip("how-many-eggs"))
        sous.type(" ")
        sous.wait_for("Two eggs.")
        assert sous.printed("step 2 of") and sous.printed("rice") and not sous.printed("step 3 of")

        sous.type("\x1b[?15u")  # as a terminal that reports releases answers
        sous.wait_for("Hold Space to talk")
        sous.type(SPACE_DOWN + SPACE_REPEAT)
        room.say(clip("next"))
        sous.type(SPACE_REPEAT + SPACE_UP)
        sous.wait_for("step 3 of")

        assert not termios.tcgetattr(sous.keys)[3] & termios.ECHO
        sous.type(CTRL_C)
        assert sous.process.wait(10) == 0
        sous.wait_for("The rice timer has")
        assert termios.tcgetattr(sous.keys)[3] & termios.ECHO
        assert [sous.printed(code) for code in ("\x1b[>15u", "\x1b[<u", "\x1b[?25l", "\x1b[?25h")] == [1, 1, 1, 1]


def test_a_tap_on_the_screen_is_answered_on_the_local_speaker(room, told):
    told("let's make pancakes")
    with listening([*SOUS, "--port", "0"], {}) as sous:
        sous.wait_for("Screen: ")
        origin = screen_address(sous.output).rstrip("/")
        with connect(f"{origin.replace('http', 'ws')}/socket", origin=origin, proxy=None) as page:
            page.send('{"tool": "next_step"}')
            assert wait_until(lambda: room.audible(SPEAKER, 0), 10)


def test_an_unknown_device_gets_one_sentence_that_lists_the_real_ones(room):
    result = run_sous("--speaker", "Sonos")
    [sentence] = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (1, "")
    assert sentence.startswith('No speaker is called "Sonos": choose from "default"')


@pytest.mark.skipif(sys.platform != "linux", reason="PortAudio is bundled")
def test_without_portaudio_it_names_the_fix_and_carries_on_by_chat(alter_sounddevice):
    alter_sounddevice(NO_PORTAUDIO)
    result = run_sous("--port", "0", typed="set a timer for five minutes\n")
    notice, screen, reply = result.stdout.splitlines()
    assert "browser can be the microphone" in notice and screen.startswith("Screen: http://localhost:")
    assert "PortAudio" in notice and "typed chat" in notice and "five minutes" in reply
    assert result.returncode == 0


def test_the_doctor_measures_the_echo_and_makes_a_round_trip(room):
    room.late_echo(-15, delay_ms=250)
    result = run_sous("doctor")
    assert result.returncode == 0, result.stdout
    assert "Echo: the speaker comes back at -1" in result.stdout
    assert "heard it and understood it" in result.stdout


def test_the_doctor_reports_every_fault_with_its_fix(room, alter_sounddevice, tmp_path, monkeypatch):
    alter_sounddevice(NO_DEVICES)
    monkeypatch.setenv("SOUS_WHISPER", "enormous")
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "sous.db").write_text("not a database" * 100, encoding="utf-8")
    result = run_sous("doctor")
    faults = [line.split()[1] for line in result.stdout.splitlines() if line.startswith("FIX")]
    assert (faults, result.returncode, result.stderr) == (["Store:", "Models:", "Microphone:", "Speaker:"], 1, "")
