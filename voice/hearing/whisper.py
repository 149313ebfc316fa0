"""Whisper on a window no longer than the speech, which is several times faster than its usual 30 seconds."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from threading import Event
from typing import Self

import ctranslate2
import numpy as np

from voice.audio import FRAME, INPUT_RATE, Samples, silence
from voice.errors import VoiceError
from voice.hearing.decoding.encoding import Encoding
from voice.hearing.decoding.prior import Prior
from voice.hearing.decoding.spelling import Spelling
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.networks.on_gpu import OnGpu
from voice.hearing.networks.on_processor import OnProcessor
from voice.hearing.repeats import repeats, without_repeats
from voice.hearing.spectrogram import log_mel

FULL_FRAMES = 3000
PADDING_FRAMES = 140
SHORTEST_FRAMES = 240
ENDING_ROWS, ENDING_FILE = 100, "ending.npy"
PEAK = 0.5
PROMPT_TOKENS = 160


class Whisper:
    def __init__(self, network: OnProcessor | OnGpu, spelling: Spelling, ending: Samples | None = None) -> None:
        self._network, self.spelling = network, spelling
        self._ending = self._silent_ending() if ending is None else ending

    def _silent_ending(self) -> Samples:
        """On a short window Whisper misses the silence that tells it to stop, and repeats itself.

        So a sample of the far end of a whole silent window follows every utterance.
        """
        whole = self._encode(silence(0), FULL_FRAMES)
        return whole[:, np.linspace(whole.shape[1] // 6, whole.shape[1] - 1, ENDING_ROWS).astype(int)]

    @classmethod
    def rewrite(cls, original: Path, folder: Path) -> None:
        """For ONNX Runtime, and with the ending, which would take a second at every start."""
        from voice.hearing.networks.rewriting import rewrite  # slow to import, and needed once

        rewrite(original / "model.bin", folder)
        spelling = Spelling(original)
        np.save(folder / ENDING_FILE, cls(OnProcessor(folder, spelling), spelling)._ending)

    @classmethod
    def load(cls, folder: Path, rewritten: Callable[[], Path]) -> Self:
        """`rewritten` gives the same model as ONNX Runtime reads it, which is wanted only where there is no GPU."""
        try:
            spelling = Spelling(folder)
            if ctranslate2.get_cuda_device_count():
                with suppress(RuntimeError):  # a card without its CUDA libraries
                    return cls(OnGpu(folder, spelling), spelling)
            folder = rewritten()
            return cls(OnProcessor(folder, spelling), spelling, np.load(folder / ENDING_FILE))
        except VoiceError:
            raise
        except Exception as error:  # none of the libraries has a class of its own for a bad file
            raise VoiceError(f"{folder} is not a whole Whisper model: delete or replace it.") from error

    def encode(self, samples: Samples, abandoned: Event | None = None) -> Encoding:
        frames = min(FULL_FRAMES, max(SHORTEST_FRAMES, len(samples) // FRAME + PADDING_FRAMES))
        levelled = samples * (PEAK / max(float(np.abs(samples).max(initial=0)), 0.01))
        rows = np.concatenate([self._encode(levelled, frames), self._ending], axis=1)
        return Encoding(self._network.attend(rows), len(samples) / INPUT_RATE, abandoned or Event())

    def _encode(self, samples: Samples, frames: int) -> Samples:
        return self._network.encode(log_mel(samples, self._network.mel_bands, frames)[None])

    def decode(self, encoding: Encoding, prompt: str, prior: Prior | None = None) -> list[Hypothesis]:
        """Speech that follows `prompt`, as it sounds best. Given a prior, what else it may have been comes after."""
        spelling = self.spelling
        primer = (spelling.token("<|startofprev|>"), *spelling.tokens([prompt])[0][-PROMPT_TOKENS:]) if prompt else ()
        free, *others = self._network.transcripts(encoding, (*primer, *spelling.opening), prior)
        unrepeated = (each for each in others if not repeats(each.text))
        return [replace(free, text=without_repeats(free.text)), *unrepeated]

    def unprompted(self, encoding: Encoding, texts: Sequence[str]) -> list[float]:
        """The log probability of each, with no prompt to suggest it."""
        return self._network.log_probabilities(encoding.sound, self.spelling.opening, self.spelling.tokens(texts))
