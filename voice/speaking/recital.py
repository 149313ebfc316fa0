"""One sentence as sound, made a part at a time when first asked for, and kept."""

import itertools
import threading
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from voice.audio import Samples


class Recital:
    """Any thread may go through it, from the start."""

    def __init__(self, parts: Iterator[Samples]) -> None:
        self._unmade, self._lock = parts, threading.Lock()
        self._made: list[NDArray[np.float16]] = []  # in half the memory

    def __iter__(self) -> Iterator[Samples]:
        for index in itertools.count():
            if index == len(self._made):
                self._make(index)
            if index == len(self._made):
                return
            yield self._made[index].astype(np.float32)

    def _make(self, index: int) -> None:
        with self._lock:
            if index == len(self._made) and (part := next(self._unmade, None)) is not None:
                self._made.append(part.astype(np.float16))
