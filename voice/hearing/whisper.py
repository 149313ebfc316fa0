"""Whisper on a window no longer than the speech, which is several times faster than its usual 30 seconds."""

import os
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event

import ctranslate2
import numpy as np

from voice.audio import FRAME, INPUT_RATE, Samples, silence
from voice.errors import VoiceError
from voice.hearing.decoding.decoder import Decoder, Tokens, Tree
from voice.hearing.decoding.prior import Prior
from voice.hearing.decoding.search import WIDTH, Search
from voice.hearing.decoding.spelling import Spelling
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


@dataclass(frozen=True)
class Encoding:
    sound: list[Samples]
    seconds: float
    abandoned: Event  # set when nobody waits for its transcripts any more


class Whisper:
    def __init__(self, folder: Path, decoder_folder: Callable[[], Path] | None) -> None:
        """Without a decoder of Sous's own, or on a GPU, CTranslate2 decodes, and no prior steers it."""
        limit_kernel_cache()
        try:
            self.spelling = Spelling(folder)
            self._start(folder)
        except Exception as error:  # neither library has a class of its own for a bad file
            raise VoiceError(f"{folder} is not a whole CTranslate2 Whisper model: delete or replace it.") from error
        self._decoder = Decoder(decoder_folder(), THREADS) if decoder_folder and self._model.device == "cpu" else None
        task = ("<|en|>", "<|transcribe|>") if self._model.is_multilingual else ()
        self._opening = (self.spelling.start, *map(self.spelling.token, (*task, "<|notimestamps|>")))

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

    def encode(self, samples: Samples, abandoned: Event | None = None) -> Encoding:
        frames = min(FULL_FRAMES, max(SHORTEST_FRAMES, len(samples) // FRAME + PADDING_FRAMES))
        levelled = samples * (PEAK / max(float(np.abs(samples).max(initial=0)), 0.01))
        rows = np.concatenate([self._encode(levelled, frames), self._ending], axis=1)
        return Encoding(
            self._decoder.attend(rows) if self._decoder else [rows], len(samples) / INPUT_RATE, abandoned or Event()
        )

    def _encode(self, samples: Samples, frames: int) -> Samples:
        mel = log_mel(samples, self._model.n_mels, frames)[None]
        encoded = self._model.encode(ctranslate2.StorageView.from_array(mel), to_cpu=True)
        return np.array(encoded.to(ctranslate2.DataType.float32))

    def decode(self, encoding: Encoding, prompt: str, prior: Prior | None = None) -> list[Hypothesis]:
        """Speech that follows `prompt`, as it sounds best. Given a prior, what else it may have been comes after."""
        primer = self.spelling.tokens([prompt])[0][-PROMPT_TOKENS:]
        opening = (self.spelling.token("<|startofprev|>"), *primer, *self._opening) if prompt else self._opening
        limit = 8 + int(encoding.seconds * TOKENS_PER_SECOND)
        if self._decoder is None:
            return self._generate(encoding, opening, limit, WIDTH if prior else 1)
        search = Search(Tree(self._decoder, encoding.sound), self.spelling, opening, prior)
        free, *others = (
            Hypothesis(self.spelling.text(path.tokens), path.sound, len(path.tokens) - 1, search.no_speech, path.favour)
            for path in search.transcripts(limit, encoding.abandoned)
        )
        unrepeated = (each for each in others if without_repeats(each.text) == each.text)
        return [replace(free, text=without_repeats(free.text)), *unrepeated]

    def unprompted(self, encoding: Encoding, texts: Sequence[str]) -> list[float]:
        """The log probability of each, with no prompt to suggest it."""
        spelt = self.spelling.tokens(texts)
        if self._decoder:
            whole = [(*tokens, self.spelling.end) for tokens in spelt]
            return Tree(self._decoder, encoding.sound).log_probabilities(self._opening, whole)
        rows = ctranslate2.StorageView.from_array(np.repeat(encoding.sound[0], len(texts), axis=0))
        results = self._model.align(rows, self._opening[:-1], spelt, 16, median_filter_width=1)
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]

    def _generate(self, encoding: Encoding, opening: Tokens, limit: int, beam: int) -> list[Hypothesis]:
        (result,) = self._model.generate(
            ctranslate2.StorageView.from_array(*encoding.sound),
            [opening],
            beam_size=beam,
            num_hypotheses=beam,
            length_penalty=0,
            max_length=max(2 * limit, len(opening) + limit),  # it decodes at most half of this
            return_scores=True,
            return_no_speech_prob=True,
        )
        return [
            Hypothesis(without_repeats(self.spelling.text(tokens)), score, len(tokens), result.no_speech_prob)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]


def without_repeats(text: str) -> str:
    return REPEATS.sub(lambda repeat: repeat[1] or repeat[2], SAID_TWICE.sub(r"\1", text))
