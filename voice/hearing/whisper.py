"""Whisper on a window no longer than the speech, which is several times faster than its usual 30 seconds."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import cast

import ctranslate2
import numpy as np
from tokenizers import Tokenizer

from voice.audio import FRAME, INPUT_RATE, Samples, silence
from voice.errors import VoiceError
from voice.hearing.hypothesis import Hypothesis
from voice.hearing.memory import limit_kernel_cache
from voice.hearing.spectrogram import log_mel

FULL_FRAMES = 3000
PADDING_FRAMES = 140
SHORTEST_FRAMES = 240
ENDING_ROWS = 100
PEAK = 0.5
PROMPT_TOKENS = 160
TOKENS_PER_SECOND = 6
# Whisper's threads spin as they wait for each other, and take ten times as long if any must share its core.
THREADS = min(4, max(1, (os.cpu_count() or 1) // 2))
WORKERS = 2  # so that the whole request need not wait for a transcript of its first half
# Anything said four times, or three words or more said twice: "no, no, no" is real speech.
REPEATS = re.compile(r"\b(\w+(?:\W+\w+)??)(?:\W+\1\b){3,}.*|\b((?:\w+\W+){2,20}?\w+)(?:\W+\2\b)+.*", re.IGNORECASE)
SAID_TWICE = re.compile(r"^([^.?!]+[.?!]) \1$")


class Whisper:
    def __init__(self, folder: Path) -> None:
        limit_kernel_cache()
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._start(folder)
        except Exception as error:  # neither library has a class of its own for a bad file
            raise VoiceError(f"{folder} is not a whole CTranslate2 Whisper model: delete or replace it.") from error
        task = ("<|en|>", "<|transcribe|>") if self._model.is_multilingual else ()
        self._opening = [self._token(name) for name in ("<|startoftranscript|>", *task, "<|notimestamps|>")]

    def _start(self, folder: Path) -> None:
        if ctranslate2.get_cuda_device_count():
            try:
                return self._start_on("cuda", folder)
            except RuntimeError:
                pass  # a card without its CUDA libraries
        return self._start_on("cpu", folder)

    def _start_on(self, device: str, folder: Path) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder), device, compute_type="int8", inter_threads=WORKERS, intra_threads=THREADS
        )
        # On a short window Whisper misses the silence that tells it to stop, and repeats itself.
        # So the far end of a whole silent window is encoded once, and a sample of it follows every utterance.
        whole = self._encode(silence(0), FULL_FRAMES)
        self._ending = whole[:, np.linspace(whole.shape[1] // 6, whole.shape[1] - 1, ENDING_ROWS).astype(int)]

    def encode(self, samples: Samples) -> "Encoding":
        frames = min(FULL_FRAMES, max(SHORTEST_FRAMES, len(samples) // FRAME + PADDING_FRAMES))
        levelled = samples * (PEAK / max(float(np.abs(samples).max(initial=0)), 0.01))
        rows = np.concatenate([self._encode(levelled, frames), self._ending], axis=1)
        return Encoding(rows, len(samples) / INPUT_RATE)

    def _encode(self, samples: Samples, frames: int) -> Samples:
        mel = log_mel(samples, self._model.n_mels, frames)[None]
        encoded = self._model.encode(ctranslate2.StorageView.from_array(mel), to_cpu=True)
        return np.array(encoded.to(ctranslate2.DataType.float32))

    def decode(
        self, encoding: "Encoding", prompt: str, beam: int = 1, only: frozenset[str] = frozenset()
    ) -> list[Hypothesis]:
        """The likeliest `beam` transcripts, best first, of speech that follows `prompt`.

        Held to `only` some words, it overstates their probability.
        """
        opening = self._primed(prompt)
        limit = 8 + int(encoding.seconds * TOKENS_PER_SECOND)
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(encoding.rows),
            [opening],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_length=max(2 * limit, len(opening) + limit),  # it decodes at most half of this
            suppress_tokens=self._all_but(only) if only else [-1],
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Hypothesis(without_repeats(self._tokenizer.decode(ids).strip()), score, len(ids), result.no_speech_prob)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def score(self, encoding: "Encoding", texts: Sequence[str], prompt: str) -> list[float]:
        """The log probability that the speech begins with each text."""
        rows = ctranslate2.StorageView.from_array(np.repeat(encoding.rows, len(texts), axis=0))
        tokens = [self._tokens(text) for text in texts]
        results = self._model.align(rows, self._primed(prompt)[:-1], tokens, 16, median_filter_width=1)
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]

    def _all_but(self, words: frozenset[str]) -> list[int]:
        spellings = " ".join([*words, *(word.capitalize() for word in words)])
        allowed = self._tokens(spellings) + [self._token(name) for name in (".", ",", "?", "<|endoftext|>")]
        return np.delete(np.arange(self._tokenizer.get_vocab_size()), allowed).tolist()

    def _primed(self, prompt: str) -> list[int]:
        before = [self._token("<|startofprev|>"), *self._tokens(prompt)[-PROMPT_TOKENS:]] if prompt else []
        return before + self._opening

    def _tokens(self, text: str) -> list[int]:
        return list(self._tokenizer.encode(f" {text.replace('<|', ' ')}", add_special_tokens=False).ids)

    def _token(self, name: str) -> int:
        return cast(int, self._tokenizer.token_to_id(name))


@dataclass(frozen=True)
class Encoding:
    rows: Samples
    seconds: float


def without_repeats(text: str) -> str:
    return REPEATS.sub(lambda repeat: repeat[1] or repeat[2], SAID_TWICE.sub(r"\1", text))
