"""A shop on loopback that keeps every request it gets, and does nothing to weed out repeats."""

import json
import threading
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple, Self


class Received(NamedTuple):
    path: str
    key: str
    order: dict[str, Any]


class LoopbackShop:
    def __init__(self) -> None:
        self.received: list[Received] = []
        self.status: int | None = 201  # None hangs up without an answer
        self.answer = b'{"reference": "A17", "ready_in_minutes": 25}'
        self.before_answering: Callable[[], object] = lambda: None
        shop = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self) -> None:
                length = int(self.headers["Content-Length"])
                if len(body := self.rfile.read(length)) < length:
                    return
                shop.received.append(Received(self.path, self.headers["Idempotency-Key"], json.loads(body)))
                shop.before_answering()
                if shop.status:
                    self.send_response(shop.status)
                    self.send_header("Location", f"{shop.url}/elsewhere")
                    self.end_headers()
                    self.wfile.write(shop.answer)

            def log_message(self, *_: object) -> None:
                pass

        class Server(ThreadingHTTPServer):
            def handle_error(self, *_: object) -> None:
                """A caller that was killed has hung up."""

        self._server = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/orders"

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self._server.shutdown()
        self._server.server_close()
