"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voice.audio import FRAME, INPUT_RATE, Samples

WINDOW = np.hanning(401)[:-1].astype(np.float32)


def log_mel(samples: Samples, bands: int, frames: int) -> Samples:
    """`bands` by `frames`, with silence after the samples."""
    heard = min(frames, len(samples) // FRAME + 2)
    padded = np.pad(samples, (len(WINDOW) // 2, 2 * len(WINDOW)))
    spectrum = np.fft.rfft(sliding_window_view(padded, len(WINDOW))[::FRAME][:heard] * WINDOW)
    mel = np.full((bands, frames), -10, np.float32)
    # Not a matrix product: BLAS would wake threads that then spin against Whisper's.
    mel[:, :heard] = np.log10(np.einsum("bf,tf->bt", _filters(bands), np.abs(spectrum) ** 2).clip(1e-10))
    return np.asarray((mel.clip(mel.max() - 8) + 4) / 4)


@cache
def _filters(bands: int) -> Samples:
    """Slaney's scale: linear up to 1 kHz, which is mel 15, and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(INPUT_RATE / 2 / 1000) / step, bands + 2)
    edges_hz = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    bins_hz = np.fft.rfftfreq(len(WINDOW), 1 / INPUT_RATE)
    triangles = [np.interp(bins_hz, edges_hz[band : band + 3], [0, 1, 0]) for band in range(bands)]
    return np.array(triangles * (2 / (edges_hz[2:] - edges_hz[:-2]))[:, None], np.float32)
