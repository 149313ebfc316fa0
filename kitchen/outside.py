"""The one rule on which services may be called."""

import ipaddress
from urllib.parse import urlsplit


def may_call(url: str, *, offline: bool) -> bool:
    return not offline or is_loopback(url)


def is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False
