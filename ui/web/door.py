"""Where the screen is served. Opening it needs no web library, so start-up doesn't wait for one."""

import ipaddress
import socket
import ssl
from dataclasses import dataclass

from kitchen.errors import KitchenError
from ui.setup.settings import Settings
from ui.web.secret import Secret


class PortError(KitchenError):
    pass


@dataclass(frozen=True)
class Door:
    listener: socket.socket
    tls: ssl.SSLContext | None = None
    secret: Secret | None = None  # asked of everyone, when the door is open to the network

    @property
    def port(self) -> int:
        return int(self.listener.getsockname()[1])

    def address(self, host: str = "localhost") -> str:
        return address(host, self.port, secure=self.tls is not None, secret=self.secret)


def address(host: str, port: int, *, secure: bool, secret: Secret | None) -> str:
    return f"http{'s' * secure}://{host}:{port}/" + (f"?key={secret.current()}" if secret else "")


def open_door(settings: Settings, port: int, *, lan: bool) -> Door:
    tls = _tls(settings)
    try:
        listener = socket.create_server(("" if lan else "127.0.0.1", port))
    except OSError as error:
        cause = "needs an administrator" if isinstance(error, PermissionError) else "is in use"
        raise PortError(f"Port {port} {cause}.") from error
    return Door(listener, tls, Secret(settings.home) if lan else None)


def _tls(settings: Settings) -> ssl.SSLContext | None:
    certificate, key = settings.certificate, settings.certificate_key
    if certificate is None:
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate.expanduser(), key and key.expanduser(), password="")
    except OSError as error:
        raise KitchenError(
            f"The certificate {certificate} can't be used: give it and its unencrypted key as PEM files."
        ) from error
    return context


def network_host() -> str:
    """This computer's address at home. Routers give out 192.168 and 10; containers and VPNs mostly take others."""
    import psutil

    running = {name for name, link in psutil.net_if_stats().items() if link.isup}
    hosts = [
        ipaddress.ip_address(each.address)
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if name in running and each.family == socket.AF_INET
    ]
    reachable = [str(host) for host in hosts if not (host.is_loopback or host.is_link_local)]
    return max(
        reachable, key=lambda host: (host.startswith("192.168."), host.startswith("10.")), default=socket.gethostname()
    )


def invitation(link: str) -> str:
    from kitchen.shopping.sharing import qr_text

    return f"{qr_text(link)}Scan this, or on a phone or tablet open {link}\n`sous serve --revoke` revokes it."
