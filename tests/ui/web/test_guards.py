"""Each request here goes to the test's own server, on loopback."""

import http.client
import json
import shutil
import ssl
import stat
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from kitchen.errors import KitchenError
from ui.web import limits
from ui.web.door import open_door
from ui.web.secret import FILE_NAME, Secret

TOAST = "Toast\n\nIngredients\n2 slices bread\n\nMethod\nToast the bread for 2 minutes."


def ask(site, method="GET", path="", content=None, **headers):
    own = {} if method == "GET" else {"origin": site.url[:-1]}
    headers = own | {name.replace("_", "-"): value for name, value in headers.items()}
    options = {"trust_env": False, "timeout": 40, "verify": False}  # loading certificates is slow, and it is plain HTTP
    return httpx.request(method, site.url + path, content=content, headers=headers, **options)


def socket_to(site, path="socket", **options):
    return connect(f"ws://localhost:{site.port}/{path}", **{"origin": site.url[:-1], "proxy": None, **options})


def answer(socket):
    return next(message for text in socket if "state" not in (message := json.loads(text)))


def test_only_its_own_name_and_its_own_page_are_answered(site):
    assert site.door.listener.getsockname()[0] == "127.0.0.1"
    assert "default-src 'none'" in ask(site).headers["content-security-policy"]
    assert ask(site, host=f"127.0.0.1:{site.port}").is_success
    assert ask(site, sec_fetch_site="cross-site", sec_fetch_dest="document").is_success  # a link to it
    for host in (f"recipes.example:{site.port}", "localhost.example", "localhost@recipes.example", ""):
        assert ask(site, host=host).status_code == 403
    assert ask(site, path="main.js", sec_fetch_site="same-site", sec_fetch_dest="script").status_code == 403
    assert ask(site, path="%2e%2e/app.py").status_code == 404
    for origin in ("https://recipes.example", f"http://localhost:{site.port + 1}", "null", None):
        assert ask(site, "POST", "recipes", TOAST, origin=origin or "").status_code == 403
        for path in ("socket", "line?rate=48000"):
            with pytest.raises(InvalidStatus):
                socket_to(site, path, origin=origin)
    assert not site.kitchen.cookbook.titled("Toast")


def test_with_a_secret_nothing_is_served_without_it_and_revoking_ends_open_sockets(site, tmp_path):
    secret = Secret(tmp_path)
    site.start(secret=secret)
    for path in ("", "main.js", "?key=", "?key=wrong", "?key=%C3%A9"):
        assert ask(site, path=path).status_code == 403
    with pytest.raises(InvalidStatus):
        socket_to(site)
    pairing = ask(site, path=f"?key={secret.current()}")
    cookie = pairing.headers["set-cookie"]
    assert pairing.headers["location"] == "/" and "HttpOnly" in cookie
    assert sys.platform == "win32" or stat.S_IMODE((tmp_path / FILE_NAME).stat().st_mode) == 0o600
    cookie = cookie.partition(";")[0]
    assert ask(site, cookie=cookie, host=f"192.168.1.20:{site.port}").is_success
    assert ask(site, cookie=cookie, host=f"recipes.example:{site.port}").status_code == 403
    with socket_to(site, additional_headers={"cookie": cookie}) as socket, pytest.raises(ConnectionClosed):
        socket.recv()
        secret.renew()
        socket.send(json.dumps({"tool": "mute"}))
        answer(socket)
    assert not site.kitchen.screen.muted
    assert ask(site, cookie=cookie).status_code == 403


def test_import_reads_no_path_and_fetches_no_private_address(site, tmp_path):
    asked = []

    class Private(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    (file := tmp_path / "toast.txt").write_text(TOAST, encoding="utf-8")
    with HTTPServer(("127.0.0.1", 0), Private) as private:
        threading.Thread(target=private.serve_forever, args=(0.01,), daemon=True).start()
        addresses = [f"http://{host}:{private.server_port}/toast.txt" for host in ("127.0.0.1", "localhost")]
        for source in (str(file), file.as_uri(), *addresses):
            assert ask(site, "POST", "recipes", source).json()["failed"]
        private.shutdown()
    assert ask(site, "POST", f"recipes?name={file}", "").json()["failed"]
    assert not asked and not site.kitchen.cookbook.titled("Toast")
    assert not ask(site, "POST", "recipes", TOAST).json()["failed"]


def test_messages_have_limits_of_shape_size_and_rate(site, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    with socket_to(site) as socket:
        confirmed = {"tool": "delete_recipe", "arguments": {"recipe_id": "x"}, "confirmed": True}
        for bad in ("{", "[" * 5000, json.dumps({"text": "x" * 1001}), json.dumps(confirmed), b"\xff"):
            socket.send(bad)
            assert "couldn't read" in answer(socket)["refused"]
        for _ in range(flood := limits.MESSAGE_BURST):
            socket.send("{")
        assert limits.TOO_FAST in [answer(socket)["refused"] for _ in range(flood)]
        with pytest.raises(ConnectionClosed):
            socket.send("x" * (limits.MESSAGE_BYTES + 1))
            answer(socket)


def test_an_upload_that_is_too_large_is_refused_before_it_is_read(site):
    for header, value, status in (
        ("Content-Length", limits.UPLOAD_BYTES + 1, 413),
        ("Transfer-Encoding", "chunked", 411),
    ):
        connection = http.client.HTTPConnection("localhost", site.port)
        connection.request("POST", "/recipes", headers={"Origin": site.url[:-1], header: str(value)})
        assert connection.getresponse().status == status
        connection.close()


def test_a_late_yes_agrees_to_nothing(site):
    site.says("delete the hummus recipe")
    asked = site.hub.transcript.latest.number
    site.says("delete the pancakes recipe")
    with socket_to(site) as socket:
        socket.send(json.dumps({"answer": "yes", "to": asked}))
        assert answer(socket) == {"refused": "That question has passed."}
    assert site.kitchen.cookbook.titled("Pancakes") and site.kitchen.cookbook.titled("Hummus")


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl makes the certificate")
def test_https_with_a_certificate_from_the_settings(site, tmp_path):
    settings = site.sous.settings
    settings.certificate, settings.certificate_key = tmp_path / "sous.pem", tmp_path / "sous.key"
    with pytest.raises(KitchenError, match="can't be used"):
        open_door(settings, 0, lan=False)
    make = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=localhost -out sous.pem -keyout sous.key"
    subprocess.run(make.split(), check=True, capture_output=True)
    door = open_door(settings, 0, lan=False)
    door.listener.close()
    site.start(tls=door.tls)
    trust, address = ssl.create_default_context(cafile=settings.certificate), f"localhost:{site.port}"
    assert httpx.get(site.door.address(), verify=trust, trust_env=False).is_success
    with connect(f"wss://{address}/socket", ssl=trust, origin=f"https://{address}", proxy=None) as socket:
        assert "view" in json.loads(socket.recv())["state"]
