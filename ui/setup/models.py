"""The models that Sous runs, fetched once into a cache that every household on the account shares."""

import re
import shutil
import sys
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from logging import ERROR
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from voice.errors import VoiceError

if TYPE_CHECKING:
    from ui.setup.settings import Settings

CACHE = platformdirs.user_cache_path("sous", appauthor=False)
USABLE = "is writable and has room"
MEND = f"check that {CACHE} {USABLE}. If so, the model is damaged: delete its folder, and start again."
LONGEST_WAIT_S = 24 * 3600
WHISPER_MEGABYTES = {"tiny": 151, "base": 290, "small": 967, "medium": 3055, "large-v3": 3087, "large-v3-turbo": 1618}
PIPER_MEGABYTES = {"x_low": 28, "low": 63, "medium": 64, "high": 114}
PIPER_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<speaker>\w+)-(?P<quality>x_low|low|medium|high)")


@dataclass(frozen=True)
class Download:
    name: str
    megabytes: int | None  # unknown for a model named by its repository


@dataclass(frozen=True)
class _Model:
    download: Download
    folder: Path
    fetch: Callable[[Path], Path]  # works in a scratch folder, and returns the finished model's place in it


def whisper_folder(name: str) -> Path:
    """`name` is one of OpenAI's sizes, the repository of a CTranslate2 model, or a folder that holds one."""
    model = _whisper(name)
    return _installed(model) if model else Path(name).expanduser()


def rewritten_whisper(whisper: Path) -> Path:
    """That model as ONNX Runtime reads it."""
    from voice.hearing.whisper import Whisper

    write = partial(Whisper.rewrite, whisper)
    return _prepared("Whisper", f"rewritten-{whisper.resolve().name}", write, whisper / "model.bin")


def piper_file(voice: str) -> Path:
    """`voice` is the name of a Piper voice, or its .onnx file."""
    model = _piper(voice)
    return _installed(model) / f"{voice}.onnx" if model else Path(voice).expanduser()


def halved_voice(voice: str) -> Path:
    """That voice as `Piper` reads it."""
    file = piper_file(voice)

    def write(folder: Path) -> None:
        from voice.speaking.halving import halve  # slow to import, and needed once

        halve(file, folder)

    return _prepared("the voice", f"halved-{file.stem}", write, file, Path(f"{file}.json"))


def _prepared(what: str, name: str, write: Callable[[Path], None], *files: Path) -> Path:
    """The folder that `write` fills from a model's files, made again if they change."""
    failure = f"Could not prepare {' and '.join(map(str, files))}: {MEND}"
    if not all(file.is_file() for file in files):
        raise VoiceError(failure)

    def make(scratch: Path) -> Path:
        write(scratch)
        return scratch

    versions = (f"{file.stat().st_size}-{int(file.stat().st_mtime)}" for file in files)
    return _made(CACHE / "-".join([name, *versions]), make, f"Preparing {what}, once.", failure)


def minilm_folder() -> Path:
    return _installed(_minilm())


def missing(settings: Settings) -> list[Download]:
    models = (_whisper(settings.whisper), _piper(settings.voice), _minilm())
    return [model.download for model in models if model and not model.folder.exists()]


def _whisper(name: str) -> _Model | None:
    if (Path(name).expanduser() / "model.bin").is_file():
        return None
    size = name.removeprefix("openai/whisper-")
    if megabytes := WHISPER_MEGABYTES.get(size.removesuffix(".en")):
        download = Download(f"Whisper {size}", megabytes)
        return _Model(download, CACHE / f"whisper-{size}", lambda scratch: _convert_whisper(size, scratch))
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name):
        return _Model(Download(name, None), CACHE / name.replace("/", "--"), lambda to: _fetch_converted(name, to))
    raise VoiceError(f"{name} is neither a size of Whisper, such as base.en, nor a folder with a CTranslate2 model.")


def _piper(voice: str) -> _Model | None:
    if voice.endswith(".onnx") and Path(voice).expanduser().is_file():
        return None
    parts = PIPER_NAME.fullmatch(voice)
    if not parts:
        raise VoiceError(f"{voice} is neither a Piper voice, such as en_US-ljspeech-medium, nor an .onnx file.")
    place = "{language}/{locale}/{speaker}/{quality}".format(**parts.groupdict())
    files = (f"{place}/{voice}.onnx.json", f"{place}/{voice}.onnx")
    download = Download(f"the voice {voice}", PIPER_MEGABYTES[parts["quality"]])
    return _Model(download, CACHE / voice, lambda scratch: _fetch("rhasspy/piper-voices", files, scratch) / place)


def _minilm() -> _Model:
    files = ("tokenizer.json", "onnx/model_quantized.onnx")
    name = "all-MiniLM-L6-v2"
    return _Model(Download("MiniLM", 24), CACHE / name, lambda scratch: _fetch(f"Xenova/{name}", files, scratch))


def _installed(model: _Model) -> Path:
    name, megabytes = model.download.name, model.download.megabytes
    notice = f"Downloading {name}{f' ({megabytes} MB)' if megabytes else ''}, once."
    failure = f"Could not download {name}: check the name, the network and that {CACHE} {USABLE}, then try again."
    return _made(model.folder, model.fetch, notice, failure)


def _made(folder: Path, make: Callable[[Path], Path], notice: str, failure: str) -> Path:
    """The folder appears whole or not at all, so that it exists is proof enough on later runs."""
    if folder.exists():
        return folder
    from filelock import FileLock

    scratch = folder.with_name(f"{folder.name}.partial")
    try:
        CACHE.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), warnings.catch_warnings(action="ignore"):
            if not folder.exists():
                print(notice, file=sys.stderr)
                shutil.rmtree(scratch, ignore_errors=True)  # left by a kill
                scratch.mkdir()
                try:
                    make(scratch).rename(folder)
                finally:
                    shutil.rmtree(scratch, ignore_errors=True)
    except Exception as error:  # the hub, its HTTP client and the converter share no base class
        raise VoiceError(failure) from error
    return folder


def _set_up_hub() -> None:
    from huggingface_hub import constants, logging

    logging.set_verbosity(ERROR)
    # The environment may set a huge wait to mean "for ever", which the HTTP client overflows on.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, LONGEST_WAIT_S)
    constants.HF_HUB_DOWNLOAD_TIMEOUT = min(constants.HF_HUB_DOWNLOAD_TIMEOUT, LONGEST_WAIT_S)


def _fetch(repository: str, files: tuple[str, ...], folder: Path) -> Path:
    from huggingface_hub import hf_hub_download

    _set_up_hub()
    for file in files:
        hf_hub_download(repository, file, local_dir=folder)
    return folder


def _fetch_converted(repository: str, folder: Path) -> Path:
    from huggingface_hub import snapshot_download

    _set_up_hub()
    snapshot_download(repository, local_dir=folder, allow_patterns=["model.bin", "*.json", "vocabulary.*"])
    (folder / "model.bin").resolve(strict=True)
    return folder


def _convert_whisper(size: str, scratch: Path) -> Path:
    from voice.hearing.conversion import SOURCE_FILES, convert

    source, target = _fetch(f"openai/whisper-{size}", SOURCE_FILES, scratch / "source"), scratch / "converted"
    print("Preparing it for this computer.", file=sys.stderr)
    target.mkdir(exist_ok=True)
    convert(source, target)
    return target
