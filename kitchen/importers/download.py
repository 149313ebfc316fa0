"""Fetches a page or file that the user named by its address."""

from pathlib import PurePosixPath

import httpx

from kitchen.errors import KitchenError
from kitchen.importers import limits
from kitchen.importers.public_only import PublicOnly
from kitchen.outside import is_loopback, may_call
from kitchen.services import client_for, within

TOTAL_TIMEOUT_S = 20
MOST_REDIRECTS = 8
_HEADERS = {"User-Agent": "Mozilla/5.0 (compatible; Sous recipe importer)", "Accept-Encoding": "identity"}
_SUFFIXES = {
    "text/html": ".html",
    "application/xhtml+xml": ".html",
    "application/json": ".json",
    "application/ld+json": ".json",
    "text/markdown": ".md",
    "text/csv": ".csv",
}


def download(url: str, *, offline: bool, public_only: bool = False) -> tuple[bytes, str]:
    """The content, and the suffix that a file of its kind would have."""
    try:
        return within(TOTAL_TIMEOUT_S, lambda: _follow(url, offline, public_only))
    except (TimeoutError, httpx.TimeoutException) as error:
        raise KitchenError("The site took too long to answer.") from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError, OverflowError) as error:
        raise KitchenError("The site can't be reached, so check the address and your connection.") from error


def _follow(url: str, offline: bool, public_only: bool) -> tuple[bytes, str]:
    """Follows redirects one at a time, since each is a call that has to be allowed."""
    with client_for(url, TOTAL_TIMEOUT_S, PublicOnly() if public_only else None) as client:
        for _ in range(MOST_REDIRECTS):
            if not may_call(url, offline=offline):
                raise KitchenError("Sous is offline (SOUS_OFFLINE), so save the page and import the file.")
            with client.stream("GET", url, headers=_HEADERS) as response:
                if response.next_request is None:
                    return _content(response)
                target = str(response.next_request.url)
            if is_loopback(target) and not is_loopback(url):
                raise KitchenError("The site redirects to this computer, which a recipe page never does.")
            url = target
    raise KitchenError(f"The site redirects more than {MOST_REDIRECTS} times.")


def _content(response: httpx.Response) -> tuple[bytes, str]:
    if response.status_code in (404, 410):
        raise KitchenError(f"There is no such page (HTTP {response.status_code}).")
    if not response.is_success:
        raise KitchenError(f"The site refused (HTTP {response.status_code}), so save the page and import the file.")
    content = bytearray()
    # Raw, because a site may compress unasked, and only the archive reader unpacks within a limit.
    for chunk in response.iter_raw():
        content += chunk
        if len(content) > limits.PAGE_BYTES:
            raise limits.too_big(limits.PAGE_BYTES)
    kind = response.headers.get("Content-Type", "").partition(";")[0].strip().lower()
    return bytes(content), _SUFFIXES.get(kind) or PurePosixPath(response.url.path).suffix
