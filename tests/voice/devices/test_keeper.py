"""Real sounddevice streams on virtual devices."""

import contextlib
import time

import numpy as np
import pytest

from benchmarks.virtual_room import SPEAKER, wait_until
from ui.setup import models
from voice.audio import rms
from voice.devices import keeper
from voice.devices.keeper import Microphone, Speaker
from voice.devices.link import Link
from voice.hearing.whisper import Whisper

ONLY_STEREO_AT = """
import sounddevice

def fussy(rate, block, device, channels, *more, real=sounddevice.RawInputStream):
    if (rate, channels) != ({rate}, 2):
        raise sounddevice.PortAudioError("Invalid sample rate", -9997)
    return real(rate, block, device, channels, *more)

def listed(real=sounddevice.query_devices):
    return [device | dict(default_samplerate={rate}) for device in real()]

sounddevice.RawInputStream = fussy
sounddevice.query_devices = lambda *which, real=sounddevice.query_devices: real(*which) if which else listed()
"""


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(keeper, "RETRY_S", 0.05)
    monkeypatch.setattr(keeper, "STEADY_S", 0.1)


@pytest.fixture(scope="module")
def whisper():
    folder = models.whisper_folder("base.en")
    return Whisper.load(folder, lambda: models.rewritten_whisper(folder))


@contextlib.contextmanager
def kept(device, link):
    with contextlib.closing(device):
        device.open(link)
        device.tried.wait()
        yield device


def hum(count):
    return (0.2 * np.sin(np.arange(count) * np.pi / 24)).astype(np.float32)


@pytest.mark.parametrize("rate", [44_100, 48_000])
def test_a_stereo_only_microphone_with_a_dead_channel_gives_the_same_transcript(
    room, clip, whisper, alter_sounddevice, rate
):
    room.plug_in({"usb": "half_dead"})
    alter_sounddevice(ONLY_STEREO_AT.format(rate=rate))
    frames, link = [], Link("microphone", "usb")
    with kept(Microphone("usb", frames.append, lambda: False, print), link):
        room.say(clip("how-many-eggs"))
        time.sleep(0.2)
    assert (link.rate, link.channels) == (rate, 2)
    assert "how many eggs" in whisper.decode(whisper.encode(np.concatenate(frames)), prompt="")[0].text.lower()


def test_a_stalled_microphone_is_reported_once_and_the_loop_is_fed_meanwhile(room, clip):
    frames, notices = [], []
    with kept(Microphone(None, frames.append, lambda: True, notices.append), Link("microphone", None)):
        room.pactl("suspend-source", "microphone", "1")
        assert wait_until(lambda: notices, 10)
        fed = len(frames)
        assert wait_until(lambda: len(frames) > fed + 20, 10)
        room.pactl("suspend-source", "microphone", "0")
        assert wait_until(lambda: len(notices) > 1, 10)
        room.say(clip("next"))
        assert wait_until(lambda: rms(np.concatenate(frames[fed:])) > 0, 5)
    assert ["stopped" in notices[0], "is back" in notices[1], len(notices)] == [True, True, 2]


def test_the_default_speaker_stands_in_for_a_named_one_until_it_returns(room):
    def is_playing_on_default():
        since = room.now
        time.sleep(0.1)
        return bool(room.audible(SPEAKER, since))

    notices = []
    room.plug_in({"usb": "noise"})
    with kept(Speaker("usb", hum, lambda: False, notices.append), Link("speaker", "usb")):
        assert not is_playing_on_default()
        room.unplug("noise")
        assert wait_until(is_playing_on_default, 10)
        room.plug_in({"usb": "noise"})
        assert wait_until(lambda: len(notices) > 1, 10)
        assert not is_playing_on_default()
    assert ["stopped" in notices[0], "is back" in notices[1], len(notices)] == [True, True, 2]


def test_a_dead_microphone_is_reported_once_and_still_listened_to(room, clip, monkeypatch):
    monkeypatch.setattr(keeper, "DEAD_AFTER_FRAMES", 10)
    notices = []
    with kept(Microphone(None, lambda frame: None, lambda: True, notices.append), Link("microphone", None)):
        assert wait_until(lambda: notices, 10)
        room.say(clip("next"))
        time.sleep(0.3)
    assert ["only silence" in notices[0], *notices[1:]] == [True, "The microphone is working now."]
