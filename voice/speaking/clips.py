"""Sentences and the alarm as sound that is ready to play."""

import numpy as np

from voice.audio import OUTPUT_RATE, Audio, Samples, silence

USUAL_PEAK = 0.6  # leaves room for "louder"
AUDIBLE = 0.03  # of the peak
SENTENCE_GAP = OUTPUT_RATE * 220 // 1000


def spoken_clip(audio: Audio) -> Samples:
    """With no silence in front, which would only add to the wait for a reply."""
    samples = audio.at(OUTPUT_RATE)
    peak = float(np.abs(samples).max(initial=0))
    if not peak:
        return silence(0)
    audible = np.flatnonzero(np.abs(samples) > AUDIBLE * peak)
    start, end = max(0, audible[0] - OUTPUT_RATE // 200), audible[-1] + OUTPUT_RATE // 20
    return samples[start:end] * (USUAL_PEAK / peak)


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
