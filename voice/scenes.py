"""Scene files: what is said, after what gap, and what must and must not come of it."""

import re
from pathlib import Path
from typing import Annotated, Any, Self

import numpy as np
import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from voice.audio import INPUT_RATE, Samples, silence
from voice.errors import VoiceError
from voice.expectations import Record, unmet
from voice.recordings import read_recording

LARGEST_BYTES = 200_000
DEEPEST_NESTING = 12

Seconds = Annotated[float, Field(ge=0, le=3600)]
Words = Annotated[list[Seconds | str], BeforeValidator(lambda said: said if isinstance(said, list) else [said])]


class Section(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Beat(Section):
    """One thing said, or one wait, and the turns that come of it."""

    say: Words = []  # words, and pauses in seconds between them
    play: Path | None = None  # a recording to use in place of the clips for `say`
    wait: Seconds = 0
    voice: str | None = None
    gap: Seconds = 1  # from the end of the reply before
    over: float | None = Field(None, ge=1.5, le=60)  # instead: from the start of that reply, once its turn is final
    silence: bool = False
    must: Record = {}
    must_not: Record = {}

    @model_validator(mode="after")
    def _coherent(self) -> Self:
        if bool(self.say or self.play) == bool(self.wait):
            raise ValueError("give either `say` or `play`, or else `wait`")
        if self.silence and (self.must or self.must_not):
            raise ValueError("`silence` leaves no turn for `must` or `must_not` to describe")
        return self

    def __str__(self) -> str:
        words = " … ".join(part for part in self.say if isinstance(part, str))
        return f'"{words}"' if words else str(self.play or f"a wait of {self.wait:g} s")

    def faults(self, records: list[Record]) -> list[str]:
        """Speech must get one turn. A wait must get one or more, as an alarm repeats, and the last is checked."""
        if self.silence:
            return [f'should get silence, but got "{record["reply"]}"' for record in records]
        if not records:
            return ["got no answer"]
        if len(records) > 1 and not self.wait:
            replies = ", ".join(f'"{record["reply"]}"' for record in records)
            return [f"got {len(records)} answers: {replies}"]
        return unmet(records[-1], self.must, self.must_not)


class Echo(Section):
    delay_ms: int = Field(ge=0, le=1000)
    db: float = Field(ge=-60, le=20)


class Script(Section):
    voice: str | None = None
    noise: Path | None = None
    echo: Echo | None = None
    wake_word: str = "chef"
    push_to_talk: bool = False
    beats: list[Beat] = Field(min_length=1)


class Scene:
    """A script, and the recordings that lie beside it."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.script = _read_script(path)

    def clips(self, beat: Beat) -> dict[str, Path]:
        """Where each of the beat's phrases is recorded."""
        phrases = [] if beat.play else [part for part in beat.say if isinstance(part, str)]
        voice = beat.voice or self.script.voice
        if phrases and not voice:
            raise VoiceError(f"{self.path} has no recording of {beat}: name one with `play`, or name a `voice`.")
        return {phrase: self.path.parent / f"clips/{voice}/{_file_stem(phrase)}.ogg" for phrase in phrases}

    def sound(self, beat: Beat) -> Samples:
        """What the cook says in this beat, at 16 kHz. Empty for a wait."""
        if beat.play:
            return read_recording(self.path.parent / beat.play)
        clips = self.clips(beat)
        parts = [read_recording(clips[p]) if isinstance(p, str) else silence(int(p * INPUT_RATE)) for p in beat.say]
        return np.concatenate([silence(0), *parts])

    def noise(self) -> Samples | None:
        return read_recording(self.path.parent / self.script.noise) if self.script.noise else None


def _file_stem(phrase: str) -> str:
    return "-".join(re.findall(r"\w+", re.sub("['’]", "", phrase.lower())))


def _read_script(path: Path) -> Script:
    try:
        if path.stat().st_size > LARGEST_BYTES:
            raise VoiceError(f"{path} is over {LARGEST_BYTES // 1000} kB, too large for a scene.")
        return Script.model_validate(_plain_yaml(path.read_text(encoding="utf-8-sig")))
    except OSError as error:
        raise VoiceError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeError as error:
        raise VoiceError(f"{path} is not UTF-8 text: save it as UTF-8.") from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise VoiceError(f"{path} is not a scene, at line {line}: {error.problem}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = " ".join(str(part + 1 if isinstance(part, int) else part) for part in first["loc"][:3])
        problem = first["msg"].removeprefix("Value error, ") if place else "it has no list of `beats`"
        raise VoiceError(f"{path} is not a scene, at {place or 'the top'}: {problem}.") from error
    except (yaml.YAMLError, ValueError) as error:
        raise VoiceError(f"{path} is not a scene: it is not YAML text.") from error


def _plain_yaml(text: str) -> Any:
    """Aliases and deep nesting are refused, since a few lines of either can stand for gigabytes."""
    depth = 0
    for event in yaml.parse(text, yaml.SafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > DEEPEST_NESTING or isinstance(event, yaml.AliasEvent):
            raise yaml.MarkedYAMLError(
                problem="it uses an alias or nests too deeply",
                problem_mark=event.start_mark,  # type: ignore[arg-type]
            )
    return yaml.safe_load(text)
