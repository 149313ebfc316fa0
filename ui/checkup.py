"""What `sous doctor` checks. One fault never hides the rest."""

import contextlib
from collections.abc import Generator, Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np
from rapidfuzz import fuzz, utils

from kitchen.errors import KitchenError, StoreError
from ui.loading import killable
from ui.parts import Parts
from ui.setup import models
from voice.audio import Samples, rms
from voice.devices import advice
from voice.devices.link import Link, Role, device_names
from voice.devices.sound_check import Echo, SoundCheck, chime, decibels, sound_check
from voice.engines import Engines
from voice.errors import VoiceError

TEST_SENTENCE = "This is a test of the kitchen speaker."
SAME_WORDS = 80  # out of 100
NOISY_DBFS = -35
CLIPPED_SHARE = 0.001
LOUD_ECHO_DB = -6
LATE_ECHO_MS = 350


class Verdict(StrEnum):
    OK = "ok"
    NOTE = "note"
    FIX = "FIX"


class Finding(NamedTuple):
    verdict: Verdict
    subject: str
    text: str


def examine(parts: Parts, microphone: str | None, speaker: str | None) -> Iterator[Finding]:
    engines = None
    try:
        settings = parts.settings
    except KitchenError as error:
        yield Finding(Verdict.FIX, "Settings", f"{error} The store and the models are checked once that is mended.")
    else:
        microphone, speaker = microphone or settings.microphone, speaker or settings.speaker
        about = (
            f'the wake word is "{settings.wake_word}", and outside services are {"off" if settings.offline else "on"}'
        )
        yield Finding(Verdict.OK, "Settings", f"{about}. Set them in {settings.home / 'config.toml'}.")
        yield _store(parts)
        engines = yield from _models(parts)
    try:
        yield from _devices(microphone, speaker, engines)
    except VoiceError as error:
        yield Finding(Verdict.FIX, "Sound", str(error))


def _store(parts: Parts) -> Finding:
    try:
        parts.store.check()
    except KitchenError as error:
        return Finding(Verdict.FIX, "Store", str(error))
    return Finding(Verdict.OK, "Store", f"{parts.store.path} is whole.")


def _models(parts: Parts) -> Generator[Finding, None, Engines | None]:
    settings = parts.settings
    try:
        if downloads := models.missing(settings):
            names = ", ".join(download.name for download in downloads)
            yield Finding(Verdict.NOTE, "Models", f"not downloaded yet: {names}. Run `sous` once, with a network.")
            return None
        with killable():
            engines = parts.engines()
        yield Finding(Verdict.OK, "Models", f"Whisper {settings.whisper} and the voice {settings.voice} load.")
    except (KitchenError, VoiceError) as error:
        yield Finding(Verdict.FIX, "Models", str(error))
        return None
    try:
        yield Finding(Verdict.OK, "Planner", f"{parts.conversation(parts.kitchen()).planner_name}.")
    except StoreError:
        yield Finding(Verdict.NOTE, "Planner", "checked once the store is mended.")
    except (KitchenError, VoiceError) as error:
        yield Finding(Verdict.FIX, "Planner", str(error))
    return engines


def _devices(microphone_name: str | None, speaker_name: str | None, engines: Engines | None) -> Iterator[Finding]:
    for role, names in device_names().items():
        if names:
            yield Finding(Verdict.OK, f"{role.capitalize()}s found", ", ".join(f'"{name}"' for name in names))
    with contextlib.ExitStack() as links:
        microphone = yield from _open("microphone", microphone_name, links)
        speaker = yield from _open("speaker", speaker_name, links)
        if not microphone:
            return
        sound = engines.synthesizer.speak(TEST_SENTENCE, 1) if engines else chime()
        check = sound_check(microphone, speaker, sound)
    yield _level(check, microphone.name)
    echo = check.echo()
    if speaker:
        yield _echo(echo)
    if engines:
        yield _round_trip(engines, check, echo)


def _open(role: Role, name: str | None, links: contextlib.ExitStack) -> Generator[Finding, None, Link | None]:
    try:
        link = links.enter_context(contextlib.closing(Link(role, name)))
    except VoiceError as error:
        yield Finding(Verdict.FIX, role.capitalize(), str(error))
        return None
    channels = "mono" if link.channels == 1 else f"{link.channels} channels"
    yield Finding(Verdict.OK, role.capitalize(), f'"{link.name}" opens at {link.rate / 1000:g} kHz, {channels}.')
    return link


def _level(check: SoundCheck, name: str) -> Finding:
    if not (check.room.any() or check.heard.any()):
        return Finding(Verdict.FIX, "Level", advice.dead_microphone(name))
    if np.mean(np.abs(check.heard) > 0.99) > CLIPPED_SHARE:
        return Finding(Verdict.FIX, "Level", "the microphone is clipping: turn its gain down, or the speaker.")
    room_dbfs = decibels(rms(check.room))
    level = f"the room is at {room_dbfs:.0f} dBFS" if check.room.any() else "the room is silent"
    if room_dbfs > NOISY_DBFS:
        return Finding(Verdict.NOTE, "Level", f"{level}, which is loud: move the microphone away from the noise.")
    return Finding(Verdict.OK, "Level", f"{level}.")


def _echo(echo: Echo | None) -> Finding:
    if not echo:
        text = "the microphone did not hear the speaker. If you heard nothing either, turn it up or use --speaker."
        return Finding(Verdict.NOTE, "Echo", text)
    measured = f"the speaker comes back at {echo.db:.0f} dB, {echo.delay_ms} ms later"
    if echo.db > LOUD_ECHO_DB:
        return Finding(Verdict.NOTE, "Echo", f"{measured}. To be heard over it, turn it down or move it away.")
    if echo.delay_ms > LATE_ECHO_MS:
        return Finding(Verdict.NOTE, "Echo", f"{measured}. A wired speaker would answer sooner.")
    return Finding(Verdict.OK, "Echo", f"{measured}.")


def _round_trip(engines: Engines, check: SoundCheck, echo: Echo | None) -> Finding:
    if not _says_test_sentence(engines, check.played):
        return Finding(Verdict.FIX, "Round trip", "Whisper cannot understand the voice: try the default of each.")
    if not echo:
        return Finding(Verdict.NOTE, "Round trip", "Whisper understands the voice, but it was not heard in the room.")
    if _says_test_sentence(engines, check.heard):
        return Finding(Verdict.OK, "Round trip", f'said "{TEST_SENTENCE}", heard it and understood it.')
    text = "the test sentence came back unclear: try again in quiet, or pick another microphone with --microphone."
    return Finding(Verdict.FIX, "Round trip", text)


def _says_test_sentence(engines: Engines, samples: Samples) -> bool:
    """The transcript itself is never shown: it may hold whatever else was said in the room."""
    whisper = engines.transcriber
    text = whisper.decode(whisper.encode(samples), prompt="")[0].text
    return fuzz.ratio(text, TEST_SENTENCE, processor=utils.default_process) >= SAME_WORDS
