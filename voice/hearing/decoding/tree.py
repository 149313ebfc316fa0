"""Whisper's decoder, asked about any number of unfinished transcripts at a step."""

from collections.abc import Callable, Sequence

import numpy as np

from voice.audio import Samples

HIDDEN = np.float32(-1e4)

type Tokens = tuple[int, ...]
# From new tokens, their positions and the graph's other inputs, to the logits and then all the keys and values.
type Step = Callable[[list[int], list[int], dict[str, object]], list[Samples]]


class Tree:
    """The transcripts of one sound that have been tried. What they begin with in common is worked out once."""

    def __init__(self, step: Step, sound: list[Samples]) -> None:
        self._step = step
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
        asked = np.array([self._paths[each][-1] - known for each in beginnings])
        past = {f"past{index}": half for index, half in enumerate(self._past)}
        tokens, positions = [start[-1] for start in new], [len(start) - 1 for start in new]
        logits, *self._past = self._step(
            tokens, positions, {"mask": mask[None, None], "asked": asked, **past, **self._sound}
        )
        return np.asarray(logits[0])

    def log_probabilities(self, opening: Tokens, texts: Sequence[Tokens]) -> list[float]:
        """Of each text after the opening, in one step."""
        rows = {start: row for row, start in enumerate({text[:at] for text in texts for at in range(len(text))})}
        chances = log_softmax(self.logits([opening + start for start in rows]))
        places = [[(rows[text[:at]], token) for at, token in enumerate(text)] for text in texts]
        return [float(sum(chances[row, token] for row, token in each)) for each in places]

    def _unknown_starts(self, tokens: Tokens) -> list[Tokens]:
        known = next(length for length in range(len(tokens), -1, -1) if tokens[:length] in self._paths)
        return [tokens[:length] for length in range(known + 1, len(tokens) + 1)]


def log_softmax(logits: Samples) -> Samples:
    below_best = logits - logits.max(axis=-1, keepdims=True)
    return np.asarray(below_best - np.log(np.exp(below_best).sum(axis=-1, keepdims=True)))
