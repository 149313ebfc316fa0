"""The models that hear and speak. One set can serve any number of loops."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol, Self, runtime_checkable

from voice.audio import Audio, Samples
from voice.hearing.activity import Silero
from voice.hearing.whisper import Whisper
from voice.speaking.piper import Piper


class Synthesizer(Protocol):
    def speak(self, sentence: str, pace: float) -> Audio:
        """`pace` is 1 for the usual speed, and more for faster."""


@runtime_checkable
class StreamingSynthesizer(Synthesizer, Protocol):
    def stream(self, sentence: str, pace: float) -> Iterator[Audio]:
        """The same in parts, each as soon as it is made, at a level that peaks near 1."""


class RemoteTranscriber(Protocol):
    def transcribe(self, samples: Samples) -> str | None:
        """The words in 16 kHz samples, or None if the server failed."""


@dataclass(frozen=True)
class Engines:
    transcriber: Whisper
    synthesizer: Synthesizer
    vad: Silero
    remote_transcriber: RemoteTranscriber | None = None

    @classmethod
    def load(cls, *, whisper: Path, rewritten: Callable[[], Path], piper: Path) -> Self:
        with ThreadPoolExecutor() as pool:
            transcriber = pool.submit(Whisper.load, whisper, rewritten)
            synthesizer = Piper(piper)
            return cls(transcriber.result(), synthesizer, Silero())
