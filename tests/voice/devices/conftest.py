import os
import time
from pathlib import Path

import pytest

from benchmarks.virtual_room import VirtualRoom, missing_tools
from voice.devices.link import DeviceError, device_names
from voice.recordings import read_recording

CLIPS = Path(__file__).parents[3] / "audio_fixtures" / "clips" / "john"


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture
def room(monkeypatch):
    """A virtual kitchen, whose devices this process and its children find."""
    if missing := missing_tools():
        unavailable(f"virtual devices need PulseAudio's {', '.join(missing)}")
    with VirtualRoom() as room:
        for name, value in room.environment.items():
            monkeypatch.setenv(name, value)
        try:
            found = device_names()["microphone"]
        except DeviceError as error:
            unavailable(str(error))
        if "default" not in found:
            unavailable("virtual devices need ALSA's PulseAudio plugin (Debian's libasound2-plugins)")
        yield room


@pytest.fixture
def clip():
    return lambda name: read_recording(CLIPS / f"{name}.ogg")


@pytest.fixture
def told(cook, tmp_path):
    """Leaves the store of a `sous` process as it would be after these turns."""

    def tell(*lines):
        cook.now = time.time()
        cook.says(*lines)
        (tmp_path / "home").mkdir(exist_ok=True)
        cook.kitchen.store.copy_to(tmp_path / "home" / "sous.db").close()

    return tell


@pytest.fixture
def alter_sounddevice(monkeypatch, tmp_path):
    """Runs some code at the start of each process, to stand in for hardware that a sound server cannot imitate."""

    def alter(code):
        folder = tmp_path / "site"
        folder.mkdir()
        (folder / "sitecustomize.py").write_text(code, encoding="utf-8")
        monkeypatch.setenv("PYTHONPATH", str(folder))

    return alter
