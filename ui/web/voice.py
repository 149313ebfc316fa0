"""The voice as the screen sees it: the loop of the local devices, or one that lives while a page has the line."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from agent.turn import Turn
    from voice.devices.switchboard import Line, Switchboard
    from voice.loop import Loop


class Voice:
    def __init__(self, source: Switchboard | Callable[[], Loop], wake_word: str, *, push_to_talk: bool = False) -> None:
        self.line: Line | None = None
        self.loading = False  # a page is waiting for the models
        self._source, self._wake_word, self._push_to_talk = source, wake_word, push_to_talk
        self._board = None if callable(source) else source
        self._lock = threading.Lock()

    @property
    def lent(self) -> bool:
        """Whether a page has the line, and is awake."""
        return bool((board := self._board) and board.lent)

    def status(self) -> dict[str, object]:
        board, line = self._board, self.line
        local = bool(board and board.has_devices)
        hands_free = not self._push_to_talk and bool(
            board and (board.hearing or (board.lent and line and line.hands_free))
        )
        state = board.loop.state if board else "off"
        return {
            "state": "off" if state == "listening" and not hands_free else state,
            "local": local,
            "wake_word": self._wake_word.capitalize(),
            "speaks": board is not None,
            "push_to_talk": self._push_to_talk,
        }

    def speak(self, turn: Turn) -> bool:
        """Whether there was a voice to say it."""
        if board := self._board:
            board.loop.speak(turn)
        return board is not None

    def connect(self, rate: int) -> Line:
        """Takes the line from any page that has it. The first call may have models to load."""
        from voice.devices.switchboard import Line, Switchboard

        with self._lock:
            if self.line:
                self.line.close()
            source, self.loading = self._source, self._board is None
            try:
                self._board = self._board or (Switchboard(source(), has_devices=False) if callable(source) else source)
            finally:
                self.loading = False
            self.line = Line(self._board, rate)
            return self.line

    def disconnect(self, line: Line) -> None:
        with self._lock:
            if line is not self.line:
                return
            self.line = None
            line.close()
            if (board := self._board) and not board.has_devices:  # it would claim alarms that nobody could hear
                self._board = None
                board.loop.close()

    def close(self) -> None:
        if self.line:
            self.disconnect(self.line)
