"""Connects only to the public internet, for an address that came from the network and not from this computer's user."""

import ipaddress
import socket
from contextlib import suppress

import httpx

from kitchen.errors import KitchenError

_NAT64 = ipaddress.ip_network("64:ff9b::/96")
_PUBLIC_IPV6 = ipaddress.ip_network("2000::/3")


class PublicOnly(httpx.HTTPTransport):
    """Looks a name up once, and connects to the very address that it checked."""

    def __init__(self) -> None:
        # A kept connection would be reused for another name at its address, with no check of the certificate.
        super().__init__(limits=httpx.Limits(max_keepalive_connections=0))

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        host = request.url.raw_host.decode("ascii")
        addresses = addresses_of(host)
        if not all(map(is_public, addresses)):
            raise KitchenError("It leads to a private address, so save the page and import the file.")
        for address in addresses[:-1]:
            with suppress(httpx.ConnectError):
                return super().handle_request(_pinned(request, host, address))
        return super().handle_request(_pinned(request, host, addresses[-1]))


def addresses_of(host: str) -> list[str]:
    try:
        return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except OSError as error:
        raise httpx.ConnectError(str(error)) from error


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        if ip in _NAT64:
            return is_public(str(ipaddress.IPv4Address(ip.packed[-4:])))
        return ip in _PUBLIC_IPV6 and ip.is_global and not ip.sixtofour
    return ip.is_global and not ip.is_multicast


def _pinned(request: httpx.Request, host: str, address: str) -> httpx.Request:
    extensions = {**request.extensions, "sni_hostname": host}
    return httpx.Request("GET", request.url.copy_with(host=address), headers=request.headers, extensions=extensions)
