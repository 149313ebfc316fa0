import gzip
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from kitchen.importers import download, limits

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
