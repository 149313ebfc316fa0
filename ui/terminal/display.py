"""What was heard and said: above a live panel in a terminal, and as plain lines or JSON anywhere else."""

import contextlib
import threading
from collections.abc import Callable, Iterator

from rich.console import Console
from rich.live import Live
from rich.text import Text

from ui.terminal.panel import Panel
from ui.turn_output import print_turn, printable
from voice.protocol import Turn


class Display:
    """The loop's observer. May be called from any thread."""

    def __init__(self, *, as_json: bool = False) -> None:
        self._as_json = as_json
        self._console = Console(stderr=as_json)
        self._live = Live(console=self._console, auto_refresh=False, transient=True)
        self._printing = threading.Lock()
        self._drawn: Panel | None = None
        self.animated = self._console.is_interactive and not as_json
        self.relay: Callable[[str], None] = lambda _: None  # takes notices to the screen

    def line(self, *parts: tuple[str, str]) -> None:
        """Each part is a text and its style."""
        text = Text.assemble(*((printable(words), style) for words, style in parts))
        with self._printing:
            self._console.print(text, soft_wrap=not self.animated)

    def block(self, text: str) -> None:
        """Lines of Sous's own, such as a QR code."""
        with self._printing:
            self._console.out(text, highlight=False)

    def notice(self, text: str) -> None:
        self.line((text, "yellow"))
        self.relay(text)

    def turn(self, turn: Turn) -> None:
        record = turn.record()
        if not self.animated:
            with self._printing:
                print_turn(record, self._as_json)
            return
        if record["heard"]:
            self.line(("You:  ", "dim"), (record["heard"], "dim"))
        if record["reply"]:
            self.line(("Sous: ", "bold cyan"), (record["reply"], "bold red" if turn.alarm else ""))
        if turn.alarm:
            self._console.bell()  # heard over SSH, and when the speaker has gone

    @contextlib.contextmanager
    def showing_panel(self) -> Iterator[None]:
        with self._live if self.animated else contextlib.nullcontext():
            yield

    def draw(self, panel: Panel) -> None:
        if panel != self._drawn:
            self._drawn = panel
            self._live.update(panel, refresh=True)
