"""Whether the microphone hears the speaker, and how late."""

import numpy as np

from voice.audio import Samples

WINDOW = 8192  # samples of the microphone that are compared, and the longest delay
TAPER = np.minimum(1, np.minimum(np.arange(WINDOW), np.arange(WINDOW)[::-1]) / 160).astype(np.float32)
SPEECH_BAND = slice(200, 6000)  # in bins of about 1 Hz
CLEAR_PEAK = 7.5  # in standard deviations
NEARBY = 400  # a clatter and the start of a word match at a few hundred delays, so a peak must stand above those
STICKINESS = 2  # a reflection must be this much stronger to take over


def find_delay(heard: Samples, played: Samples, known: int | None) -> int | None:
    """In samples, by whitened cross-correlation of the last WINDOW heard with the last two played."""
    cross = np.fft.rfft(played) * np.fft.rfft(heard * TAPER, 2 * WINDOW).conj()
    whitened = np.zeros_like(cross)
    whitened[SPEECH_BAND] = cross[SPEECH_BAND] / (np.abs(cross[SPEECH_BAND]) + 1e-12)
    correlation = np.abs(np.fft.irfft(whitened))
    by_delay = correlation[WINDOW:0:-1]
    best = int(by_delay.argmax())
    around = correlation.take(np.arange(-NEARBY, NEARBY) + WINDOW - best, mode="wrap")
    if by_delay[best] <= CLEAR_PEAK * np.sqrt(np.mean(around**2)):
        return known
    if known is not None and by_delay[best] < STICKINESS * by_delay[known]:
        return known
    return best
