"""Plays a sound while recording, and measures how much of it comes back, and how late."""

import contextlib
import itertools
import math
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np

from voice.audio import FRAME_MS, INPUT_RATE, OUTPUT_RATE, Audio, Samples, rms, silence
from voice.devices.formats import microphone_frames, speaker_blocks
from voice.devices.link import Link

QUIET_S = 1
LONGEST_DELAY_S = 0.7
DISTINCT_PEAK = 15  # standard deviations: unrelated sound reaches about six


@dataclass(frozen=True)
class Echo:
    delay_ms: int
    db: float


@dataclass(frozen=True)
class SoundCheck:
    room: Samples  # heard before the sound was played
    heard: Samples  # heard from then on
    played: Samples

    def echo(self) -> Echo | None:
        size = len(self.heard) + len(self.played)
        cross = np.fft.rfft(self.heard, size) * np.fft.rfft(self.played, size).conj()
        if not cross.any():
            return None
        # Keeping only the phase sharpens the peak, whatever the speaker and the room do to the tone.
        match = np.abs(np.fft.irfft(np.exp(1j * np.angle(cross)), size))
        delay = int(match[: int(LONGEST_DELAY_S * INPUT_RATE)].argmax())
        power = rms(self.heard[delay : delay + len(self.played)]) ** 2 - rms(self.room) ** 2
        if match[delay] < DISTINCT_PEAK * rms(match) or power <= 0:
            return None
        return Echo(delay * 1000 // INPUT_RATE, decibels(math.sqrt(power) / rms(self.played)))


def decibels(level: float) -> float:
    return 20 * math.log10(level) if level > 0 else -math.inf


def chime() -> Audio:
    """A rising tone, to measure with when there is no voice yet."""
    times_s = np.arange(OUTPUT_RATE) / OUTPUT_RATE
    tone = 0.2 * np.sin(2 * np.pi * (300 + 1500 * times_s) * times_s) * np.hanning(len(times_s))
    return Audio(tone.astype(np.float32), OUTPUT_RATE)


def sound_check(microphone: Link, speaker: Link | None, sound: Audio) -> SoundCheck:
    """Uses the links up."""
    frames: list[Samples] = []
    quiet_frames = QUIET_S * 1000 // FRAME_MS
    to_play, began_at = sound.at(OUTPUT_RATE), None

    def next_sound(count: int) -> Samples:
        nonlocal to_play, began_at
        if len(frames) < quiet_frames:
            return silence(count)
        began_at = began_at or len(frames)
        block, to_play = to_play[:count], to_play[count:]
        return np.pad(block, (0, count - len(block)))

    def play(link: Link) -> None:
        for block in speaker_blocks(next_sound, link.rate, link.block):
            link.write(block)
            link.wait_for_room()

    with ThreadPoolExecutor(1) as pool, contextlib.ExitStack() as stack:
        if speaker:
            stack.callback(speaker.interrupt)
            speaker.start()
            speaker.wait_for_room()
            pool.submit(play, speaker)
        microphone.start()
        count = quiet_frames + int((len(sound.samples) / sound.rate + LONGEST_DELAY_S) * 1000 / FRAME_MS)
        for frame in itertools.islice(
            microphone_frames(microphone.blocks(), microphone.rate, microphone.channels), count
        ):
            frames.append(frame)  # one at a time, as the speaker's thread reads the count
    split = began_at or quiet_frames
    return SoundCheck(np.concatenate(frames[:split]), np.concatenate(frames[split:]), sound.at(INPUT_RATE))
