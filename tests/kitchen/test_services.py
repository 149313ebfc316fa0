import json
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.metadata import version

import pytest

from kitchen.services import Services
from kitchen.shopping.ordering import sending


class Echo(BaseHTTPRequestHandler):
    """As a proxy it refuses, having no CONNECT."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps([self.path, self.headers["User-Agent"]]).encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), Echo) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"127.0.0.1:{server.server_port}"
        server.shutdown()


def test_a_request_keeps_the_query_of_its_address_and_names_this_version(address):
    path, agent = Services().get_json("Echo", f"http://{address}/bins?key=1", {"street": "High St"})
    assert (path, agent.split()[0]) == ("/bins?key=1&street=High+St", f"Sous/{version('sous')}")


@pytest.mark.parametrize("scheme", ["http", "socks", "socks5"])
def test_an_order_that_a_proxy_stops_is_not_in_doubt(address, monkeypatch, scheme):
    monkeypatch.setattr("kitchen.services.is_loopback", lambda _: False)
    monkeypatch.setenv("https_proxy", f"{scheme}://{address}")
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setitem(sys.modules, "socksio", None)
    assert sending.post(f"https://{address}/orders", "key", {}).outcome == "unreachable"
