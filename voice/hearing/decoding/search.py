"""A beam search that follows both what sounds best and what a cook would say."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from voice.audio import Samples
from voice.hearing.decoding.encoding import Encoding
from voice.hearing.decoding.prior import Prior
from voice.hearing.decoding.spelling import Spelling
from voice.hearing.decoding.tree import Tokens, Tree, log_softmax
from voice.hearing.hypothesis import SILENT
from voice.hearing.repeats import without_repeats

WIDTH = 6
MORE_TOKENS = 3  # than the free path
SHORTEST, SLACK_LETTERS = 0.8, 3  # of its letters
MOST_CANDIDATES = 400
# In log probability, below the best.
FAINTEST_TOKEN, FAINTEST_PATH = 13, 5


@dataclass(frozen=True)
class Path:
    tokens: Tokens = ()
    words: Tokens = ()  # whatever their case and punctuation
    sound: float = 0  # Whisper's log probability
    favour: float = 0  # the prior's
    free: bool = False  # each token is the one that sounded best

    @property
    def score(self) -> float:
        return self.sound + self.favour

    def joined(self, other: Path) -> Path:
        """Two ways to write the same words."""
        best = max(self, other, key=lambda path: (path.free, path.sound))
        return replace(best, sound=float(np.logaddexp(self.sound, other.sound)))


class Search:
    """Without a prior, it follows only what sounds best."""

    def __init__(self, tree: Tree, spelling: Spelling, opening: Tokens, prior: Prior | None) -> None:
        self._tree, self._spelling, self._opening, self._prior = tree, spelling, opening, prior
        self.no_speech = 0.0

    def transcripts(self, encoding: Encoding) -> list[Path]:
        """The free path first, then the likeliest of those that are about as long."""
        paths, ended, limit = [Path(free=True)], dict[Tokens, Path](), encoding.most_tokens
        passed: dict[tuple[Tokens, bool], float] = {}
        while paths and len(paths[0].tokens) < limit and self.no_speech <= SILENT and not encoding.abandoned.is_set():
            grown: dict[tuple[Tokens, bool], Path] = {}
            for path in self._grown(paths):
                if path.tokens[-1] == self._spelling.end or (path.free and self._goes_round(path)):
                    _add(ended, path.words, path)
                    limit = min(limit, len(path.tokens) + MORE_TOKENS) if path.free else limit
                else:
                    _add(grown, (path.words, bool(self._spelling.is_mark[path.tokens[-1]])), path)
            new = {key: path for key, path in grown.items() if path.free or path.score > passed.get(key, -np.inf)}
            best = max((path.score for path in (*new.values(), *self._whole(ended, encoding))), default=0)
            ranked = sorted(new.items(), key=lambda each: (each[1].free, each[1].score), reverse=True)[:WIDTH]
            kept = {key: path for key, path in ranked if path.free or path.score > best - FAINTEST_PATH}
            passed |= {key: path.score for key, path in kept.items()}
            paths = list(kept.values())
        ended |= {path.words: path for path in paths if path.free}
        return sorted(self._whole(ended, encoding), key=lambda path: (path.free, path.score), reverse=True)[: WIDTH + 2]

    def _whole(self, ended: dict[Tokens, Path], encoding: Encoding) -> list[Path]:
        """To stop early is the cheapest way round words that are hard to make out."""
        free = next((min(self._letters(path), encoding.most_letters) for path in ended.values() if path.free), np.inf)
        return [path for path in ended.values() if self._letters(path) + SLACK_LETTERS >= SHORTEST * free]

    def _letters(self, path: Path) -> int:
        return sum(map(str.isalnum, without_repeats(self._spelling.text(path.tokens))))

    def _goes_round(self, path: Path) -> bool:
        text = self._spelling.text(path.tokens)
        return without_repeats(text) != text

    def _grown(self, paths: list[Path]) -> Iterator[Path]:
        spelling = self._spelling
        for path, logits in zip(paths, self._logits(paths), strict=True):
            candidates = np.flatnonzero(logits > logits.max() - FAINTEST_TOKEN)
            sounds = log_softmax(logits[candidates])
            if len(candidates) > MOST_CANDIDATES:
                clearest = np.argpartition(-sounds, MOST_CANDIDATES)[:MOST_CANDIDATES]
                candidates, sounds = candidates[clearest], sounds[clearest]
            favours = self._prior.favour(path.words, candidates) if self._prior else np.zeros(len(sounds))
            best = int(sounds.argmax())
            for index in {best, *(np.argsort(-sounds - favours)[:WIDTH].tolist() if self._prior else ())}:
                token = int(candidates[index])
                is_word = not (spelling.is_mark[token] or token == spelling.end)
                yield Path(
                    (*path.tokens, token),
                    (*path.words, int(spelling.word[token])) if is_word else path.words,
                    path.sound + float(sounds[index]),
                    path.favour + float(favours[index]),
                    path.free and index == best,
                )

    def _logits(self, paths: list[Path]) -> Samples:
        spelling, opening = self._spelling, self._opening
        if paths[0].tokens:
            logits = self._tree.logits([opening + path.tokens for path in paths])
        else:
            at_start, logits = np.split(self._tree.logits([opening[: opening.index(spelling.start) + 1], opening]), 2)
            self.no_speech = float(np.exp(log_softmax(at_start[0])[spelling.no_speech]))
            logits[:, spelling.end] = -np.inf
        logits[:, spelling.unspoken] = -np.inf
        return logits[:, : spelling.end + 1]


def _add[Key](paths: dict[Key, Path], key: Key, path: Path) -> None:
    paths[key] = paths[key].joined(path) if key in paths else path
