"""A voice of the household's own: `speak(sentence, pace)` in `voice.py` under SOUS_HOME."""

import logging
import runpy
from dataclasses import replace
from pathlib import Path

from kitchen.errors import KitchenError
from kitchen.services import within
from voice.audio import Audio
from voice.engines import Engines, Synthesizer

FILE_NAME = "voice.py"
PATIENCE_S = 5

log = logging.getLogger(__name__)


def with_own_voice(engines: Engines, home: Path) -> Engines:
    file = home.expanduser() / FILE_NAME
    return replace(engines, synthesizer=OwnVoice(file, engines.synthesizer)) if file.is_file() else engines


class OwnVoice:
    """Once it fails or stalls, the local voice takes over, so that no reply or alarm goes unsaid."""

    def __init__(self, file: Path, local: Synthesizer) -> None:
        self._file, self._local, self._failed = file, local, False
        try:
            self._speak = runpy.run_path(str(file))["speak"]
        except Exception as error:
            raise KitchenError(f"{file} must define speak(sentence, pace), but gave {error!r}.") from error

    def speak(self, sentence: str, pace: float) -> Audio:
        if not self._failed:
            try:
                samples, rate = within(PATIENCE_S, lambda: self._speak(sentence, pace))
                return Audio(samples.astype("float32").reshape(len(samples), -1).mean(axis=1), int(rate))
            except Exception as error:  # not quoted, as it may hold a key
                self._failed = True
                log.warning("%s failed with %s, so Sous is using Piper.", self._file, type(error).__name__)
        return self._local.speak(sentence, pace)
