"""Runs the screen on a thread of its own, beside the voice or alone."""

import contextlib
import threading
from collections.abc import Iterator

from agent.conversation import Conversation
from ui.web import limits
from ui.web.door import Door
from ui.web.hub import Hub
from ui.web.voice import Voice

SHUTDOWN_S = 1


@contextlib.contextmanager
def serving(door: Door, conversation: Conversation, voice: Voice) -> Iterator[Hub]:
    """Returns at once. A browser that comes before the server is up waits at the door."""
    hub, done = Hub(conversation, voice), threading.Event()
    running = threading.Lock()
    threading.Thread(target=_serve, args=(door, hub, done, running), name="screen", daemon=True).start()
    try:
        yield hub
    finally:
        done.set()
        # Neither a server that is still being imported nor one that is loading models is waited for.
        running.acquire(timeout=0 if voice.loading else 2 * SHUTDOWN_S)
        hub.close()
        voice.close()
        door.listener.close()


def _serve(door: Door, hub: Hub, done: threading.Event, running: threading.Lock) -> None:
    import uvicorn

    from ui.web.app import application

    class Server(uvicorn.Server):
        async def on_tick(self, counter: int) -> bool:
            return done.is_set() or await super().on_tick(counter)

    tls = door.tls
    config = uvicorn.Config(
        application(door, hub),
        lifespan="off",
        ws="websockets-sansio",
        ws_max_size=limits.MESSAGE_BYTES,
        ws_per_message_deflate=False,
        ssl_context_factory=(lambda *_: tls) if tls else None,
        proxy_headers=False,
        server_header=False,
        access_log=False,  # an address may hold the secret
        log_config=None,
        log_level="error",
        timeout_graceful_shutdown=SHUTDOWN_S,
    )
    with running:
        if not done.is_set():
            Server(config).run([door.listener.dup()])  # its own to close
