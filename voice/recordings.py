"""Recordings on disk, read as the microphone would give them."""

from pathlib import Path

import numpy as np
import soundfile
import soxr

from voice.audio import INPUT_RATE, Samples
from voice.errors import VoiceError

LONGEST_MINUTES = 60
LOWEST_RATE = 4000
BLOCK = 1 << 16


def read_recording(path: Path) -> Samples:
    """A WAV, FLAC, OGG or MP3 file of any rate and channel count, as mono at 16 kHz."""
    try:
        with path.open("rb") as stream:
            if not stream.peek(1):
                raise VoiceError(f"{path} is empty.")
            with soundfile.SoundFile(stream) as file:
                return _decoded(file, path)
    except OSError as error:
        raise VoiceError(f"Cannot read {path}: {error.strerror}.") from error
    except soundfile.SoundFileError as error:
        raise VoiceError(f"{path} is damaged, or is not a WAV, FLAC, OGG or MP3 recording.") from error


def _decoded(file: soundfile.SoundFile, path: Path) -> Samples:
    if file.samplerate < LOWEST_RATE:
        raise VoiceError(f"{path} is sampled at {file.samplerate} Hz, too low to hold speech.")
    resampler = soxr.ResampleStream(file.samplerate, INPUT_RATE, 1)
    blocks, count = [], 0
    while len(block := file.read(BLOCK, dtype="float32", always_2d=True)):
        count += len(block)
        if count > LONGEST_MINUTES * 60 * file.samplerate:
            raise VoiceError(f"{path} is longer than {LONGEST_MINUTES} minutes: split it.")
        blocks.append(resampler.resample_chunk(np.nan_to_num(block).clip(-1, 1).mean(axis=1)))
    if not count:
        raise VoiceError(f"{path} holds no sound.")
    return np.concatenate([*blocks, resampler.resample_chunk(np.zeros(0, np.float32), last=True)])
