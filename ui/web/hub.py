"""Keeps every open page in step. The state is worked out once for all of them, and only while one is open."""

import json
import threading
import time
from collections.abc import Callable
from typing import Any

from agent.conversation import Conversation
from agent.faults import report
from agent.turn import Turn
from kitchen.errors import KitchenError
from ui.web.transcript import Transcript
from ui.web.voice import Voice

POLL_S = 0.03  # for what another process writes
REFRESH_S = 5  # for what lapses with time

State = dict[str, str]  # each part as JSON, so that a page is sent only those that have changed


class Hub:
    def __init__(self, conversation: Conversation, voice: Voice) -> None:
        self.conversation, self.voice = conversation, voice
        self.transcript = Transcript()
        self.state: State = {}
        self.pages: tuple[Callable[[], None], ...] = ()
        self._notice: dict[str, Any] | None = None
        self._stale, self._closed = threading.Event(), False
        conversation.watch(self._took_turn)
        self._thread = threading.Thread(target=self._run, name="pages", daemon=True)
        self._thread.start()

    def join(self, page: Callable[[], None]) -> None:
        """The page is called, on another thread, when `state` has been worked out anew."""
        self.pages = (*self.pages, page)
        self.conversation.kitchen.screen.watched = True
        self._stale.set()

    def leave(self, page: Callable[[], None]) -> None:
        self.pages = tuple(other for other in self.pages if other is not page)
        self.conversation.kitchen.screen.watched = bool(self.pages)

    def notice(self, text: str) -> None:
        self._notice = {"text": text, "at": self.conversation.kitchen.clock()}
        self._stale.set()

    def close(self) -> None:
        self._closed = True
        self._stale.set()
        self._thread.join()

    def _took_turn(self, turn: Turn) -> None:
        self.transcript.note(turn)
        self._stale.set()

    def _run(self) -> None:
        version, refresh_at = None, 0.0
        while not self._closed:
            stale = self._stale.wait(POLL_S if self.pages else None)
            if stale:
                self._stale.clear()
            if self._closed or not self.pages:
                continue
            parts: dict[str, Any] = {"voice": self.voice.status(), "notice": self._notice}
            try:
                if (latest := self._store_version()) != version or stale or time.monotonic() > refresh_at:
                    version, refresh_at = latest, time.monotonic() + REFRESH_S
                    parts |= self._snapshot()
            except KitchenError as error:
                parts["notice"] = self._notice = {"text": str(error), "at": self.conversation.kitchen.clock()}
            except Exception as error:
                report(error)
            self._publish(parts, always=stale)

    def _store_version(self) -> tuple[int, ...]:
        store = self.conversation.kitchen.store
        return tuple(store.execute("SELECT data_version, total_changes() FROM pragma_data_version")[0])

    def _snapshot(self) -> dict[str, Any]:
        from ui.web.views.snapshot import snapshot

        return snapshot(self.conversation, self.transcript)

    def _publish(self, parts: dict[str, Any], *, always: bool) -> None:
        before, self.state = self.state, self.state | {name: json.dumps(part) for name, part in parts.items()}
        if always or self.state != before:
            for page in self.pages:
                page()
