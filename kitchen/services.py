"""The outside services that the kitchen may call, and the one way of reading from them."""

import contextvars
import json
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from kitchen.errors import KitchenError
from kitchen.outside import is_loopback, may_call

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

LARGEST_REPLY_BYTES = 8_000_000
THEMEALDB_URL = "https://www.themealdb.com/api/json/v1/1/"
OPEN_PRICES_URL = "https://prices.openfoodfacts.org/api/v1/"
# TheMealDB's key is part of its address, so a wrong one is a 404.
REFUSALS = {401: "refused the key.", 403: "refused the key.", 404: "doesn't know that address, or the key in it."}
NOT_WORKING = "isn't working just now."


class ServiceError(KitchenError):
    """Offline, slow, refusing or talking nonsense."""


@dataclass(frozen=True)
class Services:
    offline: bool = True
    rehearsing: bool = False  # as in a replay: orders go only to loopback
    themealdb_url: str = THEMEALDB_URL
    open_prices_url: str = OPEN_PRICES_URL

    def may_call(self, url: str) -> bool:
        return may_call(url, offline=self.offline)

    def get_json(
        self,
        name: str,
        url: str,
        query: Mapping[str, str | float] | None = None,
        *,
        headers: Mapping[str, str] | None = None,
        timeout_s: float = 4,
    ) -> Any:
        """The timeout is for the whole call. `name` is how the service is spoken of when it fails."""
        if not self.may_call(url):
            raise ServiceError(f"I'm offline, so I can't ask {name}.")
        import httpx

        def fetch() -> Any:
            address = httpx.URL(url).copy_merge_params(query or {})  # `params=` would drop the query that it has
            with client_for(url, timeout_s) as client, client.stream("GET", address, headers=headers) as response:
                content = bytearray()
                for chunk in response.raise_for_status().iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_REPLY_BYTES:
                        raise ValueError("too large")
                return json.loads(content)

        try:
            return within(timeout_s, fetch)
        except TimeoutError, httpx.TimeoutException:
            raise ServiceError(f"I got no answer from {name} in time.") from None
        except httpx.HTTPStatusError as error:
            raise ServiceError(f"{name} {REFUSALS.get(error.response.status_code, NOT_WORKING)}") from None
        except httpx.HTTPError, httpx.InvalidURL:
            raise ServiceError(f"I can't reach {name}.") from None
        except ValueError, RecursionError:
            raise ServiceError(f"I couldn't make sense of the answer from {name}.") from None


def client_for(url: str, timeout: float | httpx.Timeout, transport: httpx.BaseTransport | None = None) -> httpx.Client:
    """It follows no redirect, and uses no proxy for this machine or with a transport of its own."""
    import httpx

    headers = {"User-Agent": _user_agent()}
    with proxy_explained():
        return httpx.Client(
            headers=headers,
            timeout=timeout,
            transport=transport,
            trust_env=not is_loopback(url),
            verify=_trusted(),
        )


@contextmanager
def proxy_explained() -> Iterator[None]:
    """Around the making of an HTTP client, which fails on a SOCKS proxy in the environment."""
    try:
        yield
    except ImportError, ValueError:  # not quoted, since a proxy's address may hold a password
        raise ServiceError("Sous can use only an HTTP proxy, so change or unset ALL_PROXY and HTTPS_PROXY.") from None


@cache
def _user_agent() -> str:
    from importlib.metadata import version

    return f"Sous/{version('sous')} (voice kitchen assistant)"


@cache
def _trusted() -> SSLContext:
    """Reading the certificates takes longer than a call to a nearby server, and a search makes several."""
    import httpx

    return httpx.create_ssl_context()


def within[ResultT](seconds: float, work: Callable[[], ResultT]) -> ResultT:
    """Raises TimeoutError if it takes longer. The work is then left behind, and can't keep Sous from quitting."""
    outcome: Future[ResultT] = Future()

    def attempt() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=contextvars.copy_context().run, args=(attempt,), daemon=True).start()
    return outcome.result(seconds)
