"""A model of the path from speaker to microphone: a Kalman filter over blocks of the spectrum."""

import numpy as np

from voice.audio import FRAME, Samples, silence

BLOCKS = 24  # 240 ms of reverberation
STEADINESS = 0.998
FIRST_DOUBT = (4 * np.exp(-np.arange(BLOCKS) / 4)[:, None] * np.ones(FRAME + 1)).astype(np.float32)


class RoomFilter:
    def __init__(self) -> None:
        self._spectra = np.zeros((BLOCKS, FRAME + 1), np.complex64)
        self._path = np.zeros_like(self._spectra)
        self._doubt = FIRST_DOUBT
        self._near_power = silence(FRAME + 1)
        self._last_played = silence(FRAME)
        self.unlearnt_level = 0.0  # of the echo that it expects to have missed in the last frame

    def relearn(self) -> None:
        self._doubt = np.maximum(self._doubt, FIRST_DOUBT / 100 + np.abs(self._path) ** 2)

    def echo(self, heard: Samples, played: Samples) -> Samples:
        """The part of this frame that came from the speaker. It learns slowly while someone else is talking."""
        self._spectra[1:] = self._spectra[:-1]
        self._spectra[0] = np.fft.rfft(np.concatenate([self._last_played, played]))
        self._last_played = played
        echo: Samples = np.fft.irfft((self._spectra * self._path).sum(axis=0))[FRAME:].astype(np.float32)

        error = np.fft.rfft(np.concatenate([silence(FRAME), heard - echo]))
        power = self._spectra.real**2 + self._spectra.imag**2
        self._near_power = (self._near_power + np.abs(error) ** 2) / 2
        unlearnt = (self._doubt * power).sum(axis=0)
        self.unlearnt_level = float(np.sqrt(unlearnt.sum() / 2)) / FRAME
        step = self._doubt / (unlearnt + 2 * self._near_power + 1e-9)
        response = np.fft.irfft(self._path + step * self._spectra.conj() * error)
        self._path = np.fft.rfft(response[:, :FRAME], 2 * FRAME).astype(np.complex64)
        self._doubt = STEADINESS * self._doubt * (1 - step * power / 2) + (1 - STEADINESS) * np.abs(self._path) ** 2
        return echo
