from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from voice.devices import advice, driver

DEVICES = [{"name": name} for name in ("sysdefault", "Jabra SPEAK 410 USB: Audio (hw:2,0)", "default")]


@pytest.mark.parametrize(
    ("asked", "index"),
    [("jabra", 1), ("DEFAULT", 2), ("Jabra SPEAK 410 USB: Audio (hw:1,0)", 1), ("", 0)],
)
def test_a_device_is_found_by_any_part_of_its_name_whatever_its_card_number(asked, index):
    assert driver.named(asked, DEVICES) is DEVICES[index]


def test_another_socket_of_the_same_card_is_another_device():
    assert driver.named("Jabra SPEAK 410 USB: Audio (hw:2,1)", DEVICES) is None


@pytest.mark.parametrize(
    ("glitches_at_s", "reopened"), [([0, 2, 4, 6], 1), ([0, 0.1, 0.2, 0.3], 0), ([0, 9, 18, 27], 0)]
)
def test_the_buffer_grows_only_when_glitches_keep_coming(monkeypatch, glitches_at_s, reopened):
    audio = Mock()
    device = {"index": 0, "max_output_channels": 2, "default_low_output_latency": 0.01}
    stream = driver.Stream(audio, "speaker", device, 48_000)
    monkeypatch.setattr(driver, "time", SimpleNamespace(monotonic=iter(glitches_at_s).__next__))
    for _ in glitches_at_s:
        stream.glitched()
    assert [call.args[-1] for call in audio.RawOutputStream.call_args_list] == [0.02, 0.03][: 1 + reopened]


@pytest.mark.parametrize(
    ("release", "fix"),
    [
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "apt install libportaudio2"),
        ({"ID": "fedora"}, "dnf install portaudio"),
        ({"ID": "nixos"}, "your system's portaudio package"),
    ],
)
def test_the_fix_for_portaudio_suits_the_distribution(monkeypatch, release, fix):
    monkeypatch.setattr(advice, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(advice.platform, "freedesktop_os_release", lambda: release)
    assert fix in advice.no_portaudio()


def test_a_silent_microphone_on_a_mac_points_to_the_permission(monkeypatch):
    monkeypatch.setattr(advice, "sys", SimpleNamespace(platform="darwin"))
    assert "Privacy & Security > Microphone" in advice.dead_microphone("MacBook Air Microphone")
