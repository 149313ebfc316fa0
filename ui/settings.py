"""Settings: flags first, then the environment and `.env`, then `config.toml`."""

from pathlib import Path

import platformdirs
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, PydanticBaseSettingsSource, SettingsConfigDict, TomlConfigSettingsSource


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix="SOUS_", env_file=".env", env_ignore_empty=True, extra="ignore", populate_by_name=True
    )

    home: Path = platformdirs.user_data_path("sous", appauthor=False)
    offline: bool = False
    wake_word: str = "chef"

    microphone: str | None = None
    speaker: str | None = None
    whisper: str = "base.en"
    voice: str = "en_US-ljspeech-medium"

    model: str | None = None
    transcription_model: str | None = None
    transcription_url: str | None = None
    speech_url: str | None = None
    speech_model: str | None = None
    speech_voice: str = "alloy"
    openai_api_key: SecretStr | None = Field(None, validation_alias="OPENAI_API_KEY")
    openai_base_url: str | None = Field(None, validation_alias="OPENAI_BASE_URL")
    azure_openai_endpoint: str | None = Field(None, validation_alias="AZURE_OPENAI_ENDPOINT")
    azure_openai_api_key: SecretStr | None = Field(None, validation_alias="AZURE_OPENAI_API_KEY")
    openai_api_version: str | None = Field(None, validation_alias="OPENAI_API_VERSION")

    themealdb_url: str = "https://www.themealdb.com/api/json/v1/1/"

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        given = dotenv_settings() | env_settings() | init_settings()
        home = Path(given.get("home", cls.model_fields["home"].default)).expanduser()
        config = TomlConfigSettingsSource(settings_cls, home / "config.toml")
        return init_settings, env_settings, dotenv_settings, config
