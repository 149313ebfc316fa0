"""Settings: flags first, then the environment and `.env`, then `config.toml`."""

import difflib
import io
import os
import re
import tomllib
import unicodedata
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import platformdirs
from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError, field_validator, model_validator

from kitchen.errors import KitchenError

_VARIABLE = re.compile("SOUS_|OPENAI_|AZURE_OPENAI_", re.IGNORECASE)
_NAME = r"(?:SOUS_\w+|(?:AZURE_)?OPENAI_(?:API_KEY|API_VERSION|BASE_URL|ENDPOINT))\b"
_MEANT_TO_BE_SET = re.compile(rf"^[^=]*?\b({_NAME})|\s({_NAME})=", re.IGNORECASE)  # first in a line, or further on
MISSPELT = 0.85  # how like a setting's name
Name = Annotated[str, AfterValidator(lambda text: unicodedata.normalize("NFKC", text).strip())]


class Settings(BaseModel):
    """Not pydantic-settings, whose import alone takes a sixth of the time that `sous show` is allowed."""

    home: Path = platformdirs.user_data_path("sous", appauthor=False)
    offline: bool = False
    wake_word: Name = "chef"

    microphone: Name | None = None
    speaker: Name | None = None
    whisper: str = "base.en"
    voice: str = "en_US-ljspeech-medium"

    model: str | None = None
    model_timeout_s: float = Field(10, gt=0, le=600)
    transcription_model: str | None = None
    transcription_url: str | None = None
    speech_url: str | None = None
    speech_model: str | None = None
    speech_voice: str = "alloy"
    openai_api_key: SecretStr | None = None
    openai_base_url: str | None = None
    azure_openai_endpoint: str | None = None
    azure_openai_api_key: SecretStr | None = None
    openai_api_version: str | None = None

    port: int = Field(8765, ge=0, le=65535)
    certificate: Path | None = None
    certificate_key: Path | None = None

    themealdb_url: str | None = None
    open_prices_url: str | None = None
    tools: str = ""  # files and modules of the user's own, with commas between

    def tool_sources(self) -> list[str]:
        files = sorted((self.home.expanduser() / "tools").glob("*.py"))
        return [*map(str, files), *filter(None, map(str.strip, self.tools.split(",")))]

    @model_validator(mode="before")
    @classmethod
    def _from_every_source(cls, flags: dict[str, Any]) -> dict[str, Any]:
        given = _variables(_dotenv(Path(".env"))) | _variables(os.environ) | flags
        home = Path(given.get("home", cls.model_fields["home"].default)).expanduser()
        return _config(home / "config.toml") | given

    @field_validator("home")
    @classmethod
    def _has_no_escapes(cls, home: Path) -> Path:
        if re.search(r"[\a-\r]", str(home)):  # as "C:\new" does, once it is read
            raise ValueError("a path with backslashes needs single quotes")
        return home


def _variables(variables: Mapping[str, str | None]) -> dict[str, Any]:
    ours = {name.lower(): value for name, value in variables.items() if value and _VARIABLE.match(name)}
    for name in ours.keys() - {f"sous_{setting}" for setting in Settings.model_fields}:
        near = name.startswith("sous_") and difflib.get_close_matches(
            name.removeprefix("sous_"), Settings.model_fields, 1, MISSPELT
        )
        if near:  # others may belong to a household's own tools
            raise KitchenError(f"Sous has no setting {name.upper()}; did you mean SOUS_{near[0].upper()}?")
    return {name.removeprefix("sous_"): value for name, value in ours.items()}


def _dotenv(file: Path) -> Mapping[str, str | None]:
    if not file.exists() or file.is_dir():  # a virtual environment may go by this name
        return {}
    import logging

    from dotenv import dotenv_values

    logging.getLogger("dotenv").setLevel(logging.ERROR)  # it only warns of a line that it can't read, even another's
    text = file.read_text(encoding="utf-8-sig")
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
    if unknown := sorted(config.keys() - Settings.model_fields.keys()):  # a misspelt "offline" must not pass unseen
        raise KitchenError(f"{file} has a setting that Sous doesn't know: {unknown[0]}.")
    return {name: value for name, value in config.items() if value != ""}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:  # its own message would quote the value, which may be a key
        problem = error.errors()[0]
        reason = problem["msg"].lower().removeprefix("value error, ")
        raise KitchenError(f"The setting {problem['loc'][0]} is wrong: {reason}.") from None
    except (UnicodeError, OSError) as error:
        raise KitchenError("The .env file can't be read: save it as UTF-8.") from error
