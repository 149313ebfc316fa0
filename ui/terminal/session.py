"""Runs the loop on real devices until the cook quits."""

import contextlib
import os
import signal
import time
from collections.abc import Iterator

from agent.conversation import Conversation
from kitchen.errors import KitchenError
from ui.awake import awake_for_timers, timers_left_running
from ui.handover import show_handovers
from ui.loading import killable
from ui.parts import Parts
from ui.setup import models
from ui.terminal.alarms import LocalSound, ring_in_terminal
from ui.terminal.display import Display
from ui.terminal.keyboard import Keyboard, key_by_key
from ui.terminal.panel import Panel, meter_bars
from ui.terminal.screen import any_door, browser_voice, screen
from ui.web.door import PortError, open_door
from ui.web.voice import Voice
from voice.devices.keeper import Microphone, Speaker
from voice.devices.link import DeviceError, Link, Role, UnknownDeviceError
from voice.devices.switchboard import Switchboard
from voice.loop import Loop

REDRAW_S = 0.125
STATUS_S = 0.5
QUIT_SIGNALS = ("SIGTERM", "SIGHUP", "SIGBREAK")
BY_BROWSER = "Carrying on by typed chat. To talk, open the screen: a browser can be the microphone and speaker."


class Session:
    def __init__(self, parts: Parts, *, push_to_talk: bool = False, as_json: bool = False, lan: bool = False) -> None:
        self._parts, self._settings = parts, parts.settings
        self._push_to_talk, self._as_json, self._lan = push_to_talk, as_json, lan
        self._display = Display(as_json=as_json)

    def run(self) -> None:
        with _until_told_to_quit() as stack:
            microphone = self._open("microphone", self._settings.microphone, BY_BROWSER)
            speaker = microphone and self._open("speaker", self._settings.speaker, "Replies are shown here meanwhile.")
            if microphone:
                self._announce_downloads()
            with killable():
                conversation = self._parts.conversation(self._parts.kitchen())
            if microphone:
                self._listen(conversation, microphone, speaker, stack)
            else:
                from ui.commands.chat import chat_loop

                self._show_screen(conversation, self._browser_voice(conversation, stack), stack)
                chat_loop(conversation, self._as_json)

    def serve(self) -> None:
        try:
            door = open_door(self._settings, self._settings.port, lan=self._lan)
        except PortError as error:
            raise KitchenError(f"{error} Choose another with --port.") from error
        with _until_told_to_quit() as stack:
            with killable():
                conversation = self._parts.conversation(self._parts.kitchen())
            voice = self._browser_voice(conversation, stack)
            stack.callback(self._warn_of_timers, conversation)
            stack.enter_context(awake_for_timers(conversation.status))
            stack.enter_context(screen(door, conversation, voice, self._display))
            self._display.line((f"Planner: {conversation.planner_name}. Ctrl-C quits.", ""))
            self._offer_set_up(conversation)
            ring_in_terminal(conversation, voice, self._display)

    def _browser_voice(self, conversation: Conversation, stack: contextlib.ExitStack) -> Voice:
        voice = browser_voice(self._parts, conversation, self._display)

        @stack.callback
        def abandon_loading() -> None:  # Python would wait for the thread, even through a download
            if voice.loading:
                self._parts.store.fold_log()
                os._exit(0)

        return voice

    def _show_screen(self, conversation: Conversation, voice: Voice, stack: contextlib.ExitStack) -> None:
        if door := any_door(self._settings, self._display, lan=self._lan):
            stack.enter_context(screen(door, conversation, voice, self._display))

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
        with killable():
            engines = self._parts.engines()
            loop = Loop(conversation, engines, display, wake_word=settings.wake_word, push_to_talk=self._push_to_talk)
        stack.callback(self._warn_of_timers, conversation)
        stack.callback(loop.close)
        board = Switchboard(loop, has_devices=True)
        microphone = Microphone(settings.microphone, board.hear, lambda: loop.idle, display.notice)
        speaker = Speaker(settings.speaker, LocalSound(board, conversation), lambda: loop.idle, display.notice)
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
        self._show_screen(conversation, Voice(board, settings.wake_word, push_to_talk=self._push_to_talk), stack)
        show_handovers(conversation)
        stack.enter_context(display.showing_panel())
        for keeper in (microphone, speaker):  # Ctrl-C ends their drivers too, so they close before they can report it
            stack.callback(keeper.close)
        self._attend(board, microphone, keyboard, conversation)

    def _greet(self, conversation: Conversation, microphone: str) -> None:
        wake_word = self._settings.wake_word.capitalize()
        when = " when you press Space" if self._push_to_talk else ""
        about = f' on "{microphone}"{when}. Planner: {conversation.planner_name}. Ctrl-C quits.'
        self._display.line(("Listening", "bold green"), (about, ""))
        if conversation.kitchen.screen.muted:
            self._display.notice(f'Sous was left muted. Say "{wake_word}, unmute".')
        self._display.line(("Try saying:", "dim"))
        for suggestion in conversation.suggestions():
            self._display.line((f"  {suggestion}" if self._push_to_talk else f"  {wake_word}, {suggestion}", ""))
        self._offer_set_up(conversation)

    def _offer_set_up(self, conversation: Conversation) -> None:
        if offer := conversation.first_use_offer():
            self._display.line((offer, "dim"))

    def _attend(
        self, board: Switchboard, microphone: Microphone, keyboard: Keyboard | None, conversation: Conversation
    ) -> None:
        loop, wait = board.loop, keyboard.wait if keyboard else time.sleep
        status, muted, status_due = conversation.status(), False, 0.0
        while True:
            wait(REDRAW_S if self._display.animated else 1)
            if not self._display.animated:
                continue
            if (now := time.monotonic()) >= status_due:
                status, muted, status_due = conversation.status(), conversation.kitchen.screen.muted, now + STATUS_S
            state: str = loop.state
            if state == "listening" and muted:
                state = "muted"
            elif state == "listening" and microphone.lost:
                state = "no input"
            elif state == "listening" and keyboard and not keyboard.talking:
                state = "waiting"
            hint = f'Say "{self._settings.wake_word.capitalize()}, unmute"' if muted else self._hint(keyboard)
            hint = "A page has the microphone" if board.lent and not muted else hint
            self._display.draw(Panel(state, meter_bars(loop.level), hint, status))

    def _hint(self, keyboard: Keyboard | None) -> str:
        if not keyboard:
            return f'Start with "{self._settings.wake_word.capitalize()}"'
        if keyboard.reports_release:
            return "Let go to send" if keyboard.talking else "Hold Space to talk"
        return "Press Space again to send" if keyboard.talking else "Press Space to talk"

    def _warn_of_timers(self, conversation: Conversation) -> None:
        with contextlib.suppress(OSError):  # the terminal may be what has gone
            for warning in timers_left_running(conversation.kitchen):
                self._display.notice(warning)


@contextlib.contextmanager
def _until_told_to_quit() -> Iterator[contextlib.ExitStack]:
    for name in QUIT_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), contextlib.ExitStack() as stack:
        yield stack
