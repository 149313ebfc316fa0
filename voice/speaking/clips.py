"""Sentences and the alarm as sound that is ready to play."""

from collections.abc import Iterable, Iterator

import numpy as np
import soxr

from voice.audio import OUTPUT_RATE, Audio, Samples, silence
from voice.engines import StreamingSynthesizer, Synthesizer

USUAL_PEAK = 0.6  # leaves room for "louder"
AUDIBLE = 0.03 * USUAL_PEAK
ONSET, RELEASE = OUTPUT_RATE // 200, OUTPUT_RATE // 20  # kept on either side of what is audible
SENTENCE_GAP = OUTPUT_RATE * 220 // 1000


def spoken_parts(synthesizer: Synthesizer, sentence: str, pace: float) -> Iterator[Samples]:
    if isinstance(synthesizer, StreamingSynthesizer):
        yield from _trimmed(part * USUAL_PEAK for part in _resampled(synthesizer.stream(sentence, pace)))
    elif (whole := synthesizer.speak(sentence, pace).at(OUTPUT_RATE)).any():
        yield from _trimmed([whole * (USUAL_PEAK / np.abs(whole).max())])


def _resampled(parts: Iterable[Audio]) -> Iterator[Samples]:
    stream = None
    for part in parts:
        stream = stream or soxr.ResampleStream(part.rate, OUTPUT_RATE, 1)
        yield stream.resample_chunk(part.samples)
    if stream:
        yield stream.resample_chunk(silence(0), last=True)


def _trimmed(parts: Iterable[Samples]) -> Iterator[Samples]:
    """With no silence in front, which would only add to the wait for a reply, and none behind."""
    quiet, begun = silence(0), False
    for part in parts:
        quiet = np.concatenate([quiet, part])
        if len(audible := np.flatnonzero(np.abs(quiet) > AUDIBLE)):
            yield quiet[0 if begun else max(0, audible[0] - ONSET) : audible[-1] + 1]
            quiet, begun = quiet[audible[-1] + 1 :], True
    if begun:
        yield quiet[:RELEASE]


def alarm_clip() -> Samples:
    """Three rising chimes, with overtones that carry over a fan."""
    times_s = np.arange(OUTPUT_RATE // 4) / OUTPUT_RATE
    shape = np.minimum(1, times_s / 0.004) * np.exp(-times_s / 0.07)
    phases = [2 * np.pi * pitch_hz * times_s for pitch_hz in (880, 1109, 1319)]
    chimes = [shape * (np.sin(phase) + np.sin(2 * phase) / 2 + np.sin(3 * phase) / 3) for phase in phases]
    return np.asarray(np.concatenate(chimes) * USUAL_PEAK / 1.5, np.float32)


def at_volume(clip: Samples, volume: float) -> Samples:
    louder = clip * volume
    return np.tanh(louder) if volume * USUAL_PEAK > 1 else louder
