"""The speech and noise of the benchmark, each in two halves, and the room that they are mixed in."""

import csv
import hashlib
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.data import held_out, test_data
from ui.setup import models
from voice.audio import FRAME, INPUT_RATE, Samples, gain, rms
from voice.recordings import read_recording
from voice.speaking.piper import Piper

CLIPS = models.CACHE / "benchmark-clips"
VOICES = {
    False: ("piper:en_US-john-medium", "flite:slt", "flite:awb", "espeak:en-us"),
    True: ("piper:en_GB-cori-high", "flite:rms", "flite:kal16", "espeak:en-gb"),
}
SPEECH_DBFS = -26
REVERBERATION_S = 0.4
DIRECT_TO_REVERBERANT_DB = 5


@dataclass(frozen=True)
class Clip:
    text: str
    speaker: str
    samples: Samples


def seeded(*key: object) -> np.random.Generator:
    return np.random.default_rng(list(hashlib.sha256(repr(key).encode()).digest()))


def commands(held: bool) -> list[str]:
    lines = (Path(__file__).parent / "commands.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#") and held_out(line) == held]


def synthetic(text: str, voice: str) -> Clip:
    file = CLIPS / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:20]}.wav"
    if not file.exists():
        CLIPS.mkdir(parents=True, exist_ok=True)
        engine, name = voice.split(":")
        if engine == "piper":
            audio = _piper(name).speak(text, 1)
            soundfile.write(file, audio.samples, audio.rate)
        elif engine == "flite":
            subprocess.run(["flite", "-voice", name, "-t", text, "-o", file], check=True)
        else:
            subprocess.run(["espeak-ng", "-v", name, "-s", "160", "-w", file, "--", text], check=True)
    return Clip(text, voice, at_level(trimmed(read_recording(file)), SPEECH_DBFS))


@cache
def _piper(name: str) -> Piper:
    return Piper(models.halved_voice(name))


def human(folder: str, held: bool) -> list[Clip]:
    """Halved by speaker where speakers are known, else by file."""
    return [
        Clip(row.get("transcript") or "", row["file"], at_level(read_recording(path), SPEECH_DBFS))
        for row, path in _rows(folder)
        if held_out(row.get("speaker") or row["file"]) == held
    ]


@cache
def kitchen_noises(held: bool) -> list[Samples]:
    """The first half of every recording is for tuning, and the second is held out."""
    return [np.array_split(read_recording(path), 2)[held] for _, path in _rows("noise/kitchen")]


def _rows(folder: str) -> list[tuple[dict[str, str], Path]]:
    with (test_data() / folder / "manifest.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row, test_data() / folder / row["file"]) for row in rows]


def frame_levels(samples: Samples) -> Samples:
    return np.sqrt((samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME) ** 2).mean(axis=1))


def trimmed(samples: Samples) -> Samples:
    loudness = frame_levels(samples)
    audible = np.flatnonzero(loudness > loudness.max() * gain(-35))
    return samples[audible[0] * FRAME : (audible[-1] + 1) * FRAME]


def up_to_last_word(samples: Samples) -> Samples:
    """For a recording with the noise of its own room, which would otherwise be timed as speech."""
    loudness = frame_levels(samples)
    audible = np.flatnonzero(loudness > max(loudness.max() * gain(-35), np.percentile(loudness, 25) * gain(8)))
    return samples[: (audible[-1] + 1) * FRAME]


def word_start(samples: Samples) -> int:
    """Recordings of one word often begin with a click or a breath: it starts after the last 120 ms of quiet."""
    loudness = frame_levels(samples)
    audible = np.flatnonzero(loudness[: loudness.argmax() + 1] > loudness.max() * gain(-25))
    return int(audible[np.flatnonzero(np.diff(audible, prepend=-100) > 12)[-1]]) * FRAME


def at_level(speech: Samples, dbfs: float) -> Samples:
    """The level is that of the frames within 25 dB of the loudest, so that pauses don't count."""
    loudness = frame_levels(speech)
    return speech * (gain(dbfs) / rms(loudness[loudness > loudness.max() * gain(-25)]))


def reverberant(speech: Samples, random: np.random.Generator) -> Samples:
    times_s = np.arange(int(REVERBERATION_S * INPUT_RATE)) / INPUT_RATE
    response = random.standard_normal(len(times_s)) * 10 ** (-3 * times_s / REVERBERATION_S) * (times_s > 0.003)
    response *= gain(-DIRECT_TO_REVERBERANT_DB) / np.linalg.norm(response)
    response[0] = 1
    size = len(speech) + len(response)
    wet = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size), size)
    return at_level(wet.astype(np.float32), SPEECH_DBFS)


def noise_under(speech: Samples, lead_s: float, snr_db: float, held: bool, random: np.random.Generator) -> Samples:
    """Kitchen noise that starts `lead_s` early and runs on after, at this ratio while the speech lasts."""
    lead = int(lead_s * INPUT_RATE)
    count = lead + len(speech) + 4 * INPUT_RATE
    while True:
        source = kitchen_noises(held)[random.integers(len(kitchen_noises(held)))]
        noise = np.resize(np.roll(source, -random.integers(len(source))), count)
        during = rms(noise[lead : lead + len(speech)])
        if during > rms(noise) / 2:  # a lull would be turned up until the noise around it was deafening
            return noise * (gain(SPEECH_DBFS - snr_db) / during)
