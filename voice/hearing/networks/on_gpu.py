"""Whisper as CTranslate2 runs it. Its search can't be steered, so a prior only widens it."""

from collections.abc import Sequence
from pathlib import Path

import ctranslate2
import numpy as np

from voice.audio import Samples
from voice.hearing.decoding.encoding import Encoding
from voice.hearing.decoding.prior import Prior
from voice.hearing.decoding.search import WIDTH
from voice.hearing.decoding.spelling import Spelling
from voice.hearing.decoding.tree import Tokens
from voice.hearing.hypothesis import Hypothesis


class OnGpu:
    def __init__(self, folder: Path, spelling: Spelling, device: str = "cuda") -> None:
        self._model = ctranslate2.models.Whisper(str(folder), device, compute_type="int8")
        self._spelling = spelling
        self.mel_bands: int = self._model.n_mels

    def encode(self, mel: Samples) -> Samples:
        encoded = self._model.encode(ctranslate2.StorageView.from_array(mel), to_cpu=True)
        return np.array(encoded.to(ctranslate2.DataType.float32))

    def attend(self, rows: Samples) -> list[Samples]:
        return [rows]

    def transcripts(self, encoding: Encoding, opening: Tokens, prior: Prior | None) -> list[Hypothesis]:
        beam, limit = WIDTH if prior else 1, encoding.most_tokens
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
            Hypothesis(self._spelling.text(tokens), score, len(tokens), result.no_speech_prob)
            for tokens, score in zip(result.sequences_ids, result.scores, strict=True)
        ]

    def log_probabilities(self, sound: list[Samples], opening: Tokens, texts: Sequence[list[int]]) -> list[float]:
        rows = ctranslate2.StorageView.from_array(np.repeat(sound[0], len(texts), axis=0))
        results = self._model.align(rows, opening[:-1], texts, 16, median_filter_width=1)
        return [float(np.log(np.maximum(result.text_token_probs, 1e-12)).sum()) for result in results]
