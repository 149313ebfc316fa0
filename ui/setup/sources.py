"""Reads the settings as written, unchecked but for their names. It needs no pydantic, so a store opens quickly."""

import io
import os
import re
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs

from kitchen.errors import KitchenError

# The fields of `Settings`.
NAMES = {
    *("home", "offline", "wake_word", "microphone", "speaker", "whisper", "voice"),
    *("model", "model_timeout_s", "transcription_model", "transcription_url", "speech_url"),
    *("speech_model", "speech_voice", "openai_api_key", "openai_base_url", "azure_openai_endpoint"),
    *("azure_openai_api_key", "openai_api_version", "port", "certificate"),
    *("certificate_key", "themealdb_url", "open_prices_url", "tools"),
}
DEFAULT_HOME = platformdirs.user_data_path("sous", appauthor=False)
_VARIABLE = re.compile("SOUS_|OPENAI_|AZURE_OPENAI_", re.IGNORECASE)
_NAME = r"(?:SOUS_\w+|(?:AZURE_)?OPENAI_(?:API_KEY|API_VERSION|BASE_URL|ENDPOINT))\b"
_MEANT_TO_BE_SET = re.compile(rf"^[^=]*?\b({_NAME})|\s({_NAME})=", re.IGNORECASE)  # first in a line, or further on
MISSPELT = 0.85  # how like a setting's name


def given(flags: Mapping[str, Any]) -> dict[str, Any]:
    variables = _variables(_dotenv(Path(".env"))) | _variables(os.environ) | dict(flags)
    written = _config(Path(variables.get("home", DEFAULT_HOME)).expanduser() / "config.toml") | variables
    if not isinstance(folder := written.get("home", DEFAULT_HOME), str | Path):
        raise KitchenError("The setting home is wrong: it must be a path.")
    if re.search(r"[\a-\r]", str(folder)):  # as "C:\new" does, once it is read
        raise KitchenError("The setting home is wrong: a path with backslashes needs single quotes.")
    return written


def home() -> Path:
    return Path(given({}).get("home", DEFAULT_HOME)).expanduser()


def _variables(variables: Mapping[str, str | None]) -> dict[str, Any]:
    ours = {name.lower(): value for name, value in variables.items() if value and _VARIABLE.match(name)}
    for name in ours.keys() - {f"sous_{setting}" for setting in NAMES}:
        import difflib

        near = name.startswith("sous_") and difflib.get_close_matches(name.removeprefix("sous_"), NAMES, 1, MISSPELT)
        if near:  # others may belong to a household's own tools
            raise KitchenError(f"Sous has no setting {name.upper()}; did you mean SOUS_{near[0].upper()}?")
    return {name.removeprefix("sous_"): value for name, value in ours.items()}


def _dotenv(file: Path) -> Mapping[str, str | None]:
    if not file.exists() or file.is_dir():  # a virtual environment may go by this name
        return {}
    import logging

    from dotenv import dotenv_values

    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it only warns of a line that it can't read, even another's
    try:
        text = file.read_text(encoding="utf-8-sig")
    except (UnicodeError, OSError) as error:
        raise KitchenError(f"{file.resolve()} can't be read as UTF-8 text: save it as that.") from error
    values = dotenv_values(stream=io.StringIO(text))
    for line in text.splitlines():
        for name in map("".join, _MEANT_TO_BE_SET.findall(line.partition("#")[0])):
            if values.get(name) is None:
                raise KitchenError(f"{name} in .env can't be read: write it on a line of its own, as {name}=value.")
    return values


def _config(file: Path) -> dict[str, Any]:
    try:
        written = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
    except (tomllib.TOMLDecodeError, UnicodeError, OSError) as error:
        raise KitchenError(f"{file} can't be read as UTF-8 TOML: {error}.") from error
    config = {re.sub(r"[- ]", "_", name.lower()).removeprefix("sous_"): value for name, value in written.items()}
    if unknown := sorted(config.keys() - NAMES):  # a misspelt "offline" must not pass unseen
        raise KitchenError(f"{file} has a setting that Sous doesn't know: {unknown[0]}.")
    return {name: value for name, value in config.items() if value != ""}
