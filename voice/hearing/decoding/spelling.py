"""Whisper's tokens, and which of them are the same word."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import numpy as np
from num2words import num2words
from tokenizers import Tokenizer

SPACE = "Ġ"  # as the vocabulary writes it
ENGLISH_ONLY_END = 50256
NUMBER_WORDS = frozenset(num2words(number) for number in (*range(2, 20), *range(20, 100, 10)))


class Spelling:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.start, self.end = self.token("<|startoftranscript|>"), self.token("<|endoftext|>")
        task = () if self.end == ENGLISH_ONLY_END else ("<|en|>", "<|transcribe|>")
        self.opening = (self.start, *map(self.token, (*task, "<|notimestamps|>")))
        self.no_speech = self.token("<|notimestamps|>") - 1  # its name differs between models
        self.unspoken: list[int] = json.loads((folder / "config.json").read_bytes())["suppress_ids"]
        ids = {text: token for text, token in self._tokenizer.get_vocab().items() if token <= self.end}
        texts = sorted(ids, key=ids.__getitem__)
        bare = [text.removeprefix(SPACE).lower() for text in texts]
        self.is_mark = np.array([not text.strip('.,?!-:;"') for text in bare])
        self.is_number = np.array([(text.isascii() and text.isdigit()) or text in NUMBER_WORDS for text in bare])
        # For each token, the one that is its lower case.
        self.word = np.array(
            [ids.get(SPACE * text.startswith(SPACE) + low, ids[text]) for text, low in zip(texts, bare, strict=True)]
        )

    def token(self, name: str) -> int:
        return cast(int, self._tokenizer.token_to_id(name))

    def tokens(self, texts: Sequence[str]) -> list[list[int]]:
        spaced = [f" {text.replace('<|', ' ')}" for text in texts]
        return [self._tokenizer.encode(text, add_special_tokens=False).ids for text in spaced]

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(tokens)).strip()
