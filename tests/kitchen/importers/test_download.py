import gzip
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kitchen.importers import download, limits, public_only
from kitchen.importers.sources import find_at_public_url

RECIPE = {"@context": "https://schema.org", "@type": "Recipe", "name": "Crème", "recipeIngredient": ["1 egg"]}
STEPS = [
    {"@type": "HowToSection", "name": name, "itemListElement": [{"@type": "HowToStep", "text": text} for text in texts]}
    for name, texts in {"Base": ["Whisk.", "Heat."], "Top": ["Sugar.", "Torch."]}.items()
]


def page(recipe):
    return f'<html><script type="application/ld+json">{json.dumps(recipe, ensure_ascii=False)}</script></html>'.encode()


PAGE = page(RECIPE | {"recipeInstructions": STEPS})
REPLIES = {
    "/creme": (200, {}, PAGE),
    "/packed": (200, {"Content-Encoding": "gzip"}, gzip.compress(PAGE)),
    "/moved": (302, {"Location": "/creme"}, b""),
    "/round": (302, {"Location": "/round"}, b""),
    "/stepless": (200, {}, page(RECIPE)),
    "/export": (200, {"Content-Type": "text/csv"}, b"Title,Ingredients,Steps\nToast,1 slice bread,Toast it."),
    "/gone": (404, {}, b""),
    "/guarded": (403, {}, b""),
    "/huge": (200, {}, bytes(limits.PAGE_BYTES + 1)),
}


@pytest.fixture(scope="module")
def site():
    finished = threading.Event()

    class Site(BaseHTTPRequestHandler):
        def do_GET(self):
            server.asked.append(self.path)
            if self.path == "/silent":
                finished.wait()
                return
            status, headers, body = REPLIES[self.path]
            self.send_response(status)
            for name, value in {"Content-Type": "text/html", **headers}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Site) as server:
        server.url, server.asked = f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        finished.set()
        server.shutdown()


def test_a_spreadsheet_is_known_by_its_content_type(site, results):
    (recipe,), _ = results(site.url + "/export")
    assert recipe.title == "Toast"


@pytest.mark.parametrize("path", ["/creme", "/moved", "/packed"])
def test_a_page_is_fetched(site, results, path):
    (recipe,), _ = results(site.url + path)
    assert (recipe.title, recipe.source_url) == ("Crème", site.url + path)
    assert recipe.method.splitlines() == ["# Base", "Whisk.", "Heat.", "# Top", "Sugar.", "Torch."]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/stepless", '"Crème" has no steps'),
        ("/gone", "no such page"),
        ("/guarded", "save the page"),
        ("/round", "redirects"),
        ("/huge", "10 MB"),
    ],
)
def test_a_failure_is_named(site, results, path, reason):
    recipes, (problem,) = results(site.url + path)
    assert not recipes
    assert reason in problem


def test_a_silent_site_is_given_up_on(site, results, monkeypatch):
    monkeypatch.setattr(download, "TOTAL_TIMEOUT_S", 0.1)
    assert "too long" in results(site.url + "/silent")[1][0]


@pytest.mark.parametrize(("path", "asked"), [("/creme", []), ("/moved", ["/moved"])])
def test_offline_is_checked_before_every_request(site, results, monkeypatch, path, asked):
    monkeypatch.setattr("kitchen.outside.is_loopback", lambda url: not url.endswith("/creme"))
    site.asked.clear()
    assert "offline" in results(site.url + path)[1][0]
    assert site.asked == asked


def test_an_outside_site_cannot_redirect_to_this_computer(site, results, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(download, "is_loopback", lambda url: url.endswith("/creme"))
    assert "redirects to this computer" in results(site.url + "/moved")[1][0]


def from_the_screen(url):
    (result,) = find_at_public_url(url, offline=True)
    return result


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
def test_a_private_address_is_refused_before_any_request(site, host):
    site.asked.clear()
    assert "private address" in from_the_screen(f"http://{host}:{site.server_port}/creme").reason
    assert site.asked == []


def test_a_path_is_no_address(save):
    assert "https://" in from_the_screen(str(save("creme.html", PAGE))).reason


@pytest.mark.parametrize(("verdicts", "asked"), [([True, True], ["/moved", "/creme"]), ([True, False], ["/moved"])])
def test_each_redirect_is_checked(site, monkeypatch, verdicts, asked):
    answers = iter(verdicts)
    monkeypatch.setattr(public_only, "is_public", lambda _: next(answers))
    site.asked.clear()
    assert hasattr(from_the_screen(site.url + "/moved"), "recipe") == all(verdicts)
    assert site.asked == asked


def test_the_connection_goes_to_the_address_that_was_checked(site, monkeypatch):
    looked_up, look_up = [], socket.getaddrinfo
    monkeypatch.setattr(public_only, "is_public", lambda _: True)
    monkeypatch.setattr(
        socket, "getaddrinfo", lambda host, *rest, **how: looked_up.append(host) or look_up("127.0.0.1", *rest, **how)
    )
    url = f"http://localhost:{site.server_port}/creme"
    assert from_the_screen(url).recipe.source_url == url
    assert looked_up == ["localhost", "127.0.0.1"]


def test_which_addresses_are_public():
    private = "10.0.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 fe80::1 fd00::1 ::ffff:10.0.0.1"
    wrapped = "64:ff9b::a00:1 2002:a00:1::"
    assert not any(map(public_only.is_public, f"{private} {wrapped}".split()))
    assert all(map(public_only.is_public, ["93.184.216.34", "2606:2800:220:1::1", "64:ff9b::5db8:d822"]))
