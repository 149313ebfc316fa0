"""Stands before every request and socket, so that another site's page can neither read nor drive Sous."""

import ipaddress
import re
import socket

from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from ui.web.door import Door

HOST = re.compile(r"(?P<name>[a-z0-9.-]+|\[[0-9a-f:]+\])(?::\d{1,5})?")
LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
PAIRED_FOR_S = 365 * 24 * 3600
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'; "
    "img-src 'self' data:"
)
HEADERS = {
    "Cache-Control": "no-cache, private",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
NOT_PAIRED = "To use this screen, scan the QR code that Sous printed when it started."


def paired(connection: HTTPConnection, door: Door) -> bool:
    return door.secret is None or door.secret.admits(connection.cookies.get(_cookie(door)))


def _cookie(door: Door) -> str:
    return f"sous-{door.port}"  # a browser shares cookies between the ports of a host


class Guard:
    def __init__(self, app: ASGIApp, door: Door, *, photos: bool) -> None:
        self._app, self._door = app, door
        self._headers = {**HEADERS, "Content-Security-Policy": POLICY + " https:" * photos}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(self._headers)
            await send(message)

        answer = self._turned_away(HTTPConnection(scope))
        if answer and scope["type"] == "websocket":
            await WebSocketClose()(scope, receive, send)
        else:
            await (answer or self._app)(scope, receive, send_with_headers)

    def _turned_away(self, connection: HTTPConnection) -> Response | None:
        host, door = connection.headers.get("host", "").lower(), self._door
        if not self._is_own_name(host):
            return PlainTextResponse("Sous doesn't answer to that name. Use the address that it printed.", 403)
        if not self._is_own_page(connection, f"{'https' if door.tls else 'http'}://{host}"):
            return PlainTextResponse("Sous answers only its own page.", 403)
        if door.secret and door.secret.admits(key := connection.query_params.get("key")):
            response = RedirectResponse("/", 303)  # takes the secret out of the address bar
            response.set_cookie(_cookie(door), str(key), PAIRED_FOR_S, httponly=True, secure=door.tls is not None)
            return response
        return None if paired(connection, door) else PlainTextResponse(NOT_PAIRED, 403)

    def _is_own_name(self, host: str) -> bool:
        """Any other name may be a stranger's that has been pointed at this computer."""
        found = HOST.fullmatch(host)
        if found is None or self._door.secret is None:
            return found is not None and found["name"] in LOOPBACK_NAMES
        if self._door.tls:  # the browser has checked the name against the certificate
            return True
        computer = socket.gethostname().lower()
        names = (*LOOPBACK_NAMES, computer, f"{computer.partition('.')[0]}.local")
        return found["name"] in names or _is_address(found["name"])

    def _is_own_page(self, connection: HTTPConnection, own: str) -> bool:
        headers = connection.headers
        if "origin" in headers or connection.scope.get("method") not in ("GET", "HEAD"):
            return headers.get("origin", "").lower() == own
        followed_a_link = headers.get("sec-fetch-dest") == "document" and connection.scope["path"] == "/"
        return followed_a_link or headers.get("sec-fetch-site", "none") in ("none", "same-origin")


def _is_address(name: str) -> bool:
    try:
        return bool(ipaddress.ip_address(name.strip("[]")))
    except ValueError:
        return False
