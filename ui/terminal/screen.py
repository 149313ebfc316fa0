"""Starts the kitchen screen, and says in the terminal where it is."""

import contextlib
from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from agent.conversation import Conversation
from kitchen.errors import KitchenError
from ui.parts import Parts
from ui.setup.settings import Settings
from ui.terminal.display import Display
from ui.web.door import Door, PortError, address, invitation, network_host, open_door
from ui.web.secret import Secret
from ui.web.server import serving
from ui.web.voice import Voice

if TYPE_CHECKING:
    from voice.loop import Loop


def any_door(settings: Settings, display: Display, *, lan: bool) -> Door | None:
    """Nothing that is wrong with the screen may stop the voice."""
    try:
        try:
            return open_door(settings, settings.port, lan=lan)
        except PortError as error:
            display.notice(f"{error} The screen takes another.")
            return open_door(settings, 0, lan=lan)
    except KitchenError as error:
        display.notice(f"{error} Carrying on without the screen.")
        return None


def browser_voice(parts: Parts, conversation: Conversation, display: Display) -> Voice:
    """With no local device. The models are loaded when a page first asks for the microphone or the speaker."""
    engines, wake_word = cache(parts.engines), parts.settings.wake_word

    def make_loop() -> Loop:
        from voice.loop import Loop

        return Loop(conversation, engines(), display, wake_word=wake_word)

    return Voice(make_loop, wake_word)


@contextlib.contextmanager
def screen(door: Door, conversation: Conversation, voice: Voice, display: Display) -> Iterator[None]:
    with serving(door, conversation, voice) as hub:
        display.relay = hub.notice
        display.line(("Screen: ", "bold"), (door.address(), "underline"))
        if door.secret:
            display.block(invitation(door.address(network_host())))
        yield


def revoked(settings: Settings) -> str:
    secret = Secret(settings.home)
    secret.renew()
    link = address(network_host(), settings.port, secure=settings.certificate is not None, secret=secret)
    return f"Every paired device is shut out. With --lan, this new code lets one in.\n{invitation(link)}"
