"""Runs the loop on real devices until the cook quits."""

import contextlib
import signal
import time
from collections.abc import Callable
from typing import Any

from agent.conversation import Conversation
from ui import models
from ui.awake import awake_for_timers, running_timers
from ui.parts import Parts
from ui.terminal.display import Display
from ui.terminal.keyboard import Keyboard, key_by_key
from ui.terminal.panel import Panel, clock_time, meter_bars
from voice.devices.keeper import Microphone, Speaker
from voice.devices.link import DeviceError, Link, Role, UnknownDeviceError
from voice.loop import Loop

REDRAW_S = 0.125
STATUS_S = 0.5
QUIT_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")


class Session:
    def __init__(self, parts: Parts, *, push_to_talk: bool, as_json: bool) -> None:
        self._parts, self._settings = parts, parts.settings
        self._push_to_talk, self._as_json = push_to_talk, as_json
        self._display = Display(as_json=as_json)

    def run(self) -> None:
        for name in QUIT_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), signal.default_int_handler)
        conversation = None
        with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
            microphone = self._open("microphone", self._settings.microphone, "Carrying on by typed chat.")
            speaker = microphone and self._open("speaker", self._settings.speaker, "Replies are shown here meanwhile.")
            if microphone:
                self._announce_downloads()
            conversation = self._parts.conversation(self._parts.kitchen())
            if microphone:
                self._listen(conversation, microphone, speaker, stack)
            else:
                from ui.commands.chat import chat_loop

                chat_loop(conversation, self._as_json)
        if conversation and microphone:
            with contextlib.suppress(OSError):  # the terminal may be what has gone
                self._warn_of_timers(conversation.status())

    def _open(self, role: Role, name: str | None, otherwise: str) -> Link | None:
        try:
            return Link(role, name)
        except UnknownDeviceError:
            raise
        except DeviceError as error:
            self._display.notice(f"{error} {otherwise}")
            return None

    def _announce_downloads(self) -> None:
        if len(downloads := models.missing(self._settings)) > 1:
            total = sum(download.megabytes or 0 for download in downloads)
            names = ", ".join(download.name for download in downloads)
            self._display.notice(f"This first run downloads about {total} MB: {names}. Later runs need no network.")

    def _listen(
        self, conversation: Conversation, heard_by: Link, played_on: Link | None, stack: contextlib.ExitStack
    ) -> None:
        display, settings = self._display, self._settings
        engines = self._parts.engines()
        loop = Loop(conversation, engines, display, wake_word=settings.wake_word, push_to_talk=self._push_to_talk)
        stack.callback(loop.close)
        microphone = Microphone(settings.microphone, loop.hear, lambda: loop.idle, display.notice)
        speaker = Speaker(settings.speaker, loop.sound, display.notice)
        for keeper, link in ((microphone, heard_by), (speaker, played_on)):
            keeper.open(link)
            stack.callback(keeper.close)
        stack.enter_context(awake_for_timers(conversation.status))
        keyboard = Keyboard(loop.press, loop.release) if self._push_to_talk else None
        if keyboard:
            stack.enter_context(key_by_key())
        microphone.tried.wait()
        speaker.tried.wait()
        self._greet(conversation, heard_by.name)
        stack.enter_context(display.showing_panel())
        self._attend(loop, microphone, keyboard, conversation.status)

    def _greet(self, conversation: Conversation, microphone: str) -> None:
        wake_word = self._settings.wake_word.capitalize()
        when = " when you press Space" if self._push_to_talk else ""
        about = f' on "{microphone}"{when}. Planner: {conversation.planner_name}. Ctrl-C quits.'
        self._display.line(("Listening", "bold green"), (about, ""))
        self._display.line(("Try saying:", "dim"))
        for suggestion in conversation.suggestions():
            self._display.line((f"  {suggestion}" if self._push_to_talk else f"  {wake_word}, {suggestion}", ""))

    def _attend(
        self, loop: Loop, microphone: Microphone, keyboard: Keyboard | None, ask_status: Callable[[], dict[str, Any]]
    ) -> None:
        wait = keyboard.wait if keyboard else time.sleep
        status, status_due = ask_status(), 0.0
        while True:
            wait(REDRAW_S if self._display.animated else 1)
            if not self._display.animated:
                continue
            if (now := time.monotonic()) >= status_due:
                status, status_due = ask_status(), now + STATUS_S
            state: str = loop.state
            if state == "listening" and microphone.lost:
                state = "no input"
            elif state == "listening" and keyboard and not keyboard.talking:
                state = "waiting"
            self._display.draw(Panel(state, meter_bars(loop.level), self._hint(keyboard), status))

    def _hint(self, keyboard: Keyboard | None) -> str:
        if not keyboard:
            return f'Start with "{self._settings.wake_word.capitalize()}"'
        if keyboard.reports_release:
            return "Let go to send" if keyboard.talking else "Hold Space to talk"
        return "Press Space again to send" if keyboard.talking else "Press Space to talk"

    def _warn_of_timers(self, status: dict[str, Any]) -> None:
        for timer in running_timers(status):
            if timer["remaining"] > 0:
                name = f"The {timer['label']} timer" if timer["label"] else "A timer"
                left = clock_time(timer["remaining"])
                self._display.notice(
                    f"{name} has {left} left. It keeps counting, but rings only while Sous is running."
                )
