"""Sentences as unit vectors, by MiniLM, so that near meanings lie close."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from kitchen.errors import KitchenError

Vectors = NDArray[np.float32]
MAX_TOKENS = 64


class Embedder:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # a pool would spin against Whisper for the same cores
        try:
            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._model = onnxruntime.InferenceSession(folder / "onnx" / "model_quantized.onnx", options)
        except Exception as error:  # tokenizers raises nothing narrower
            raise KitchenError(f"{folder} is not a whole model: delete it, and Sous will fetch it again.") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MAX_TOKENS)

    def embed(self, texts: Sequence[str]) -> Vectors:
        # One at a time: quantised in a batch, a sentence's vector would depend on its neighbours.
        return np.stack([self._embed_one(text) for text in texts])

    def embed_remembering(self, texts: Sequence[str]) -> Vectors:
        """For Sous's own fixed phrases, never the cook's: the vectors are kept on disk beside the model."""
        try:
            return self._remembered(texts)
        except sqlite3.DatabaseError:  # a full, read-only or damaged cache only makes the start slower
            return self.embed(texts)

    def _remembered(self, texts: Sequence[str]) -> Vectors:
        with closing(sqlite3.connect(self.folder / "phrases.db", timeout=60)) as kept, kept:
            kept.execute("CREATE TABLE IF NOT EXISTS vectors (text TEXT PRIMARY KEY, vector BLOB)")
            known = dict(kept.execute("SELECT text, vector FROM vectors"))
            new = {text: self._embed_one(text).tobytes() for text in set(texts) - known.keys()}
            kept.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?)", new.items())
        known |= new
        return np.stack([np.frombuffer(known[text], np.float32) for text in texts])

    def _embed_one(self, text: str) -> Vectors:
        ids = np.array([self._tokenizer.encode(text).ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        mean: Vectors = self._model.run(None, inputs)[0][0].mean(axis=0)
        return mean / np.linalg.norm(mean)
