"""Settings: flags first, then the environment and `.env`, then `config.toml`."""

import unicodedata
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, SecretStr, ValidationError, model_validator

from kitchen.errors import KitchenError
from ui.setup import sources

Name = Annotated[str, AfterValidator(lambda text: unicodedata.normalize("NFKC", text).strip())]


class Settings(BaseModel):
    """A new setting is also named in `sources.NAMES`."""

    home: Path = sources.DEFAULT_HOME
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
        return sources.given(flags)


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:  # its own message would quote the value, which may be a key
        problem = error.errors()[0]
        reason = problem["msg"].lower().removeprefix("value error, ")
        raise KitchenError(f"The setting {problem['loc'][0]} is wrong: {reason}.") from None
