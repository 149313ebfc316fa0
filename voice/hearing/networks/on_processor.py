"""Whisper as `rewriting` left it, with a search that the prior steers."""

import os
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voice.audio import Samples
from voice.hearing.decoding.encoding import Encoding
from voice.hearing.decoding.prior import Prior
from voice.hearing.decoding.search import Search
from voice.hearing.decoding.spelling import Spelling
from voice.hearing.decoding.tree import Tokens, Tree
from voice.hearing.hypothesis import Hypothesis

MOST_THREADS = 4


class OnProcessor:
    def __init__(self, folder: Path, spelling: Spelling) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(MOST_THREADS, os.process_cpu_count() or 1)
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # Piper needs the cores next
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # no two steps have the same shapes
        self._encoder, self._attending, self._decoder = (
            onnxruntime.InferenceSession(folder / f"{name}.onnx", options, ["CPUExecutionProvider"])
            for name in ("encoder", "attending", "step")
        )
        self._moments, self._tokens, self._positions = (
            np.load(folder / f"{name}.npy", "r") for name in ("moments", "tokens", "positions")
        )
        self._spelling = spelling
        self.mel_bands: int = self._encoder.get_inputs()[0].shape[1]

    def encode(self, mel: Samples) -> Samples:
        return np.asarray(self._encoder.run(None, {"mel": mel, "moments": self._moments[: (mel.shape[2] + 1) // 2]})[0])

    def attend(self, rows: Samples) -> list[Samples]:
        return list(self._attending.run(None, {"rows": rows}))

    def transcripts(self, encoding: Encoding, opening: Tokens, prior: Prior | None) -> list[Hypothesis]:
        search = Search(Tree(self._step, encoding.sound), self._spelling, opening, prior)
        return [
            Hypothesis(
                self._spelling.text(path.tokens), path.sound, len(path.tokens) - 1, search.no_speech, path.favour
            )
            for path in search.transcripts(encoding)
        ]

    def log_probabilities(self, sound: list[Samples], opening: Tokens, texts: Sequence[list[int]]) -> list[float]:
        return Tree(self._step, sound).log_probabilities(opening, [(*text, self._spelling.end) for text in texts])

    def _step(self, tokens: list[int], positions: list[int], inputs: dict[str, object]) -> list[Samples]:
        embedded = self._tokens[tokens] + self._positions[positions]
        return list(self._decoder.run(None, inputs | {"tokens": embedded[None]}))
