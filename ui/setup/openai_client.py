"""Turns the settings into a client for OpenAI, Azure or a compatible server. The package loads only if one is set."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from kitchen.errors import KitchenError
from kitchen.outside import is_loopback, may_call
from kitchen.services import proxy_explained

if TYPE_CHECKING:
    from httpx2 import Request
    from openai import OpenAI
    from pydantic import SecretStr

    from ui.setup.settings import Settings

OPENAI_URL = "https://api.openai.com/v1"
ENTRA_URL = "https://login.microsoftonline.com"
ENTRA_SCOPE = "https://ai.azure.com/.default"
AZURE_AUDIO_VERSION = "2025-03-01-preview"  # Azure's unversioned address can answer 404 to audio
NO_KEY = "none"  # the package insists on a key, and would take OpenAI's from the environment
TIMEOUT_S = 10.0
PLAIN_HEADERS = {"host", "accept", "accept-encoding", "content-type", "content-length", "user-agent"}


def chat_client(settings: Settings) -> OpenAI | None:
    """None if no server is set, or if Sous is offline and the server is not on this machine."""
    return _main_client(settings, settings.openai_api_version)


def audio_client(settings: Settings, own_url: str | None) -> OpenAI | None:
    """The chat model's server, unless this engine has one of its own, which is given no key."""
    if own_url:
        return _compatible_client(own_url, None, offline=settings.offline, anonymous=True)
    if not (settings.azure_openai_endpoint or settings.openai_base_url or settings.openai_api_key or settings.offline):
        raise KitchenError(
            "SOUS_TRANSCRIPTION_MODEL and SOUS_SPEECH_MODEL need a server: "
            "set OPENAI_API_KEY, SOUS_TRANSCRIPTION_URL or SOUS_SPEECH_URL."
        )
    return _main_client(settings, settings.openai_api_version or AZURE_AUDIO_VERSION)


def _main_client(settings: Settings, azure_version: str | None) -> OpenAI | None:
    if settings.azure_openai_endpoint:
        return _azure_client(settings, settings.azure_openai_endpoint, azure_version)
    if settings.openai_base_url or settings.openai_api_key:
        key = _revealed(settings.openai_api_key, "OPENAI_API_KEY")
        return _compatible_client(settings.openai_base_url or OPENAI_URL, key, offline=settings.offline)
    return None


def _compatible_client(
    url: str, key: str | Callable[[], str] | None, *, offline: bool, anonymous: bool = False
) -> OpenAI | None:
    if not may_call(_checked(url), offline=offline):
        return None
    from openai import OpenAI

    return OpenAI(base_url=url, api_key=key or NO_KEY, **_transport(url, anonymous=anonymous))


def _azure_client(settings: Settings, endpoint: str, version: str | None) -> OpenAI | None:
    key = _revealed(settings.azure_openai_api_key, "AZURE_OPENAI_API_KEY")
    needed = [_checked(endpoint)] if key else [_checked(endpoint), ENTRA_URL]
    if not all(may_call(url, offline=settings.offline) for url in needed):
        return None
    token = None if key else _entra_token_provider()
    resource = endpoint.rstrip("/").removesuffix("/v1").removesuffix("/openai")  # the portal shows both forms
    if version is None:
        return _compatible_client(f"{resource}/openai/v1/", key or token, offline=settings.offline)
    from openai import AzureOpenAI

    return AzureOpenAI(
        azure_endpoint=resource,
        api_version=version,
        api_key=key,
        azure_ad_token_provider=token,
        **_transport(resource),
    )


def _transport(url: str, *, anonymous: bool = False) -> dict[str, Any]:
    """What is meant for this machine must not leave it by a proxy or a redirect."""
    from openai import DefaultHttpxClient

    is_outside = not is_loopback(url)
    with proxy_explained():
        http_client = DefaultHttpxClient(trust_env=is_outside, follow_redirects=is_outside)
    if anonymous:
        http_client.event_hooks["request"].append(_keep_plain_headers)
    return {"timeout": TIMEOUT_S, "max_retries": 0, "http_client": http_client}


def _keep_plain_headers(request: Request) -> None:
    """The package adds the account's own from OPENAI_ORG_ID, OPENAI_PROJECT_ID and OPENAI_CUSTOM_HEADERS."""
    from_the_address = {"authorization"} if request.url.userinfo else set()
    for name in set(request.headers) - PLAIN_HEADERS - from_the_address:
        del request.headers[name]


def _entra_token_provider() -> Callable[[], str]:
    from openai import OpenAIError

    try:
        from azure.core.exceptions import AzureError
        from azure.identity import DefaultAzureCredential, get_bearer_token_provider
    except ImportError as error:
        raise KitchenError(
            "Set AZURE_OPENAI_API_KEY, or install Sous with its azure extra to sign in with Entra ID."
        ) from error
    provider = get_bearer_token_provider(DefaultAzureCredential(), ENTRA_SCOPE)

    def token() -> str:
        try:
            return provider()
        except AzureError as error:  # so that callers have one family of errors to catch
            raise OpenAIError("Entra ID gave no token: sign in with `az login`.") from error

    return token


def _checked(url: str) -> str:
    try:
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and url.isprintable():
            return url
    except ValueError:
        pass
    # The address is not repeated, since it may hold a password or be a key in the wrong variable.
    raise KitchenError("A model server's address must be a whole URL, such as http://localhost:8080/v1.")


def _revealed(secret: SecretStr | None, name: str) -> str | None:
    key = secret.get_secret_value().strip() if secret else ""
    if not (key.isascii() and key.isprintable()):  # the HTTP library's own complaint would quote the key
        raise KitchenError(f"{name} holds a character that no key has: copy it again.")
    return key or None
