"""Whisper's decoder, one step at a time."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voice.audio import Samples

HIDDEN = np.float32(-1e4)

Tokens = tuple[int, ...]


class Decoder:
    def __init__(self, folder: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # no two steps have the same shapes
        self._sound, self.step = (
            onnxruntime.InferenceSession(folder / name, options, ["CPUExecutionProvider"])
            for name in ("sound.onnx", "step.onnx")
        )
        self.tokens, self.positions = (np.load(folder / name, "r") for name in ("tokens.npy", "positions.npy"))

    def attend(self, rows: Samples) -> list[Samples]:
        """The encoder's rows, as each layer wants them."""
        return list(self._sound.run(None, {"rows": rows}))


class Tree:
    """The transcripts of one sound that have been tried. What they begin with in common is worked out once."""

    def __init__(self, decoder: Decoder, sound: list[Samples]) -> None:
        self._decoder = decoder
        self._sound = {f"sound{index}": half for index, half in enumerate(sound)}
        self._past = [half[:, :, :0] for half in sound]
        self._paths: dict[Tokens, list[int]] = {(): []}  # where each token of a beginning is in the past

    def logits(self, beginnings: Sequence[Tokens]) -> Samples:
        """For the token after each, none of which may have been passed through before."""
        known = len(self._paths) - 1
        new = list(dict.fromkeys(start for each in beginnings for start in self._unknown_starts(each)))
        mask = np.full((len(new), known + len(new)), HIDDEN)
        for index, start in enumerate(new):
            self._paths[start] = [*self._paths[start[:-1]], known + index]
            mask[index, self._paths[start]] = 0
        decoder = self._decoder
        tokens = decoder.tokens[[start[-1] for start in new]] + decoder.positions[[len(start) - 1 for start in new]]
        asked = np.array([self._paths[each][-1] - known for each in beginnings])
        past = {f"past{index}": half for index, half in enumerate(self._past)}
        inputs = {"tokens": tokens[None], "mask": mask[None, None], "asked": asked}
        logits, *self._past = decoder.step.run(None, inputs | past | self._sound)
        return np.asarray(logits[0])

    def log_probabilities(self, opening: Tokens, texts: Sequence[Tokens]) -> list[float]:
        """Of each text after the opening, in one step."""
        rows = {start: row for row, start in enumerate({text[:at] for text in texts for at in range(len(text))})}
        logits = self.logits([opening + start for start in rows])
        peaks = logits.max(axis=1)
        totals = [
            peak + np.log(np.exp(row[row > peak - 12] - peak).sum()) for row, peak in zip(logits, peaks, strict=True)
        ]
        places = [[(rows[text[:at]], token) for at, token in enumerate(text)] for text in texts]
        return [float(sum(logits[row, token] - totals[row] for row, token in each)) for each in places]

    def _unknown_starts(self, tokens: Tokens) -> list[Tokens]:
        known = next(length for length in range(len(tokens), -1, -1) if tokens[:length] in self._paths)
        return [tokens[:length] for length in range(known + 1, len(tokens) + 1)]
