"""A page's two sockets: one for state and requests, and one for sound while it has the line."""

import asyncio
import contextlib
import json
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

import numpy as np
from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from agent.faults import report
from kitchen.errors import KitchenError
from ui.web import limits
from ui.web.door import Door
from ui.web.guard import paired
from ui.web.hub import Hub, State
from ui.web.requests import REQUEST, act
from ui.web.voice import Voice
from voice.errors import VoiceError

if TYPE_CHECKING:
    from voice.devices.switchboard import Line

HEARTBEAT_S = 2
REFUSED, REVOKED = 4000, 4001
RATES = range(8_000, 192_001)
FULL_SCALE = 32767
UNREADABLE = f"I couldn't read that request. A message can have {limits.TYPED_CHARACTERS:,} characters at most."


async def page_socket(door: Door, hub: Hub, socket: WebSocket) -> None:
    await socket.accept()
    if len(hub.pages) >= limits.MOST_PAGES:
        return await socket.close(REFUSED, f"Sous serves {limits.MOST_PAGES} pages at most. Close one.")
    changed, events = asyncio.Event(), asyncio.get_running_loop()

    def wake() -> None:
        with contextlib.suppress(RuntimeError):  # the server has just stopped
            events.call_soon_threadsafe(changed.set)

    hub.join(wake)
    tasks = {asyncio.create_task(_follow(door, hub, socket, changed))}
    allowance = limits.Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    try:
        async for message in _messages(door, socket):
            if allowance.spend():
                # Requests start in order, but one that waits on a service doesn't hold up the next tap.
                tasks = {task for task in tasks if not task.done()}
                tasks.add(task := asyncio.create_task(_answer(hub, socket, message)))
                await asyncio.wait([task], timeout=0.25)
            else:
                await _send(socket, json.dumps({"refused": limits.TOO_FAST}))
    finally:
        hub.leave(wake)
        for task in tasks:
            task.cancel()


async def _follow(door: Door, hub: Hub, socket: WebSocket, changed: asyncio.Event) -> None:
    """Sends only the latest state, so a slow page holds nobody up."""
    sent: State = {}
    await changed.wait()
    while paired(socket, door):
        changed.clear()
        state = hub.state
        parts = ",".join(f'"{name}":{part}' for name, part in state.items() if sent.get(name) != part)
        await _send(socket, f'{{"now":{hub.conversation.kitchen.clock()},"state":{{{parts}}}}}')
        sent = state
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(changed.wait(), HEARTBEAT_S)
    await _close(socket, REVOKED)


async def _answer(hub: Hub, socket: WebSocket, message: str | bytes) -> None:
    try:
        answer = await asyncio.to_thread(act, hub, REQUEST.validate_json(message))
    except ValidationError:
        answer = {"refused": UNREADABLE}
    except KitchenError as error:
        answer = {"refused": str(error)}
    except Exception as error:
        report(error)
        answer = {"refused": "Sorry, something went wrong with that."}
    await _send(socket, json.dumps(answer))


async def line_socket(door: Door, voice: Voice, socket: WebSocket) -> None:
    """Blocks of 16-bit mono sound go each way, at the browser's own rate. Words work the switches."""
    await socket.accept()
    asked = socket.query_params.get("rate", "")[:6]
    rate = int(asked) if asked.isdecimal() else 0
    if rate not in RATES:
        return await _close(socket, REFUSED, "This browser's sample rate can't be used.")
    try:
        line = await asyncio.to_thread(voice.connect, rate)
    except (KitchenError, VoiceError) as error:
        await _send(socket, str(error))
        return await _close(socket, REFUSED)
    allowance = limits.Allowance(limits.AUDIO_SPEED, limits.AUDIO_BURST_S)
    try:
        await _send(socket, "ready")
        async for message in _messages(door, socket):
            if voice.line is not line:
                return await _close(socket, REFUSED, "Another page has taken over the microphone and speaker.")
            if not allowance.spend(max(0.01, len(message) / 2 / rate)):
                return await _close(socket, REFUSED, "The sound came faster than it can be spoken.")
            if isinstance(message, str):
                _switch(line, message)
            elif sound := _exchange(line, message):
                await _send(socket, sound)
    finally:
        await asyncio.to_thread(voice.disconnect, line)


def _switch(line: Line, word: str) -> None:
    if word == "press":
        line.press()
    elif word == "release":
        line.release()
    else:
        line.hands_free = word == "listen"


def _exchange(line: Line, block: bytes) -> bytes:
    """Silence is not sent back."""
    sound = line.exchange((np.frombuffer(block, "<i2", len(block) // 2) / FULL_SCALE).astype(np.float32))
    return (sound.clip(-1, 1) * FULL_SCALE).astype("<i2").tobytes() if sound.any() else b""


async def _messages(door: Door, socket: WebSocket) -> AsyncIterator[str | bytes]:
    while (message := await socket.receive())["type"] == "websocket.receive":
        if not paired(socket, door):
            await _close(socket, REVOKED)
            return
        yield message.get("text") or message.get("bytes") or b""


async def _send(socket: WebSocket, message: str | bytes) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # whoever is receiving will find that it has gone
        await (socket.send_text(message) if isinstance(message, str) else socket.send_bytes(message))


async def _close(socket: WebSocket, code: int, reason: str = "") -> None:
    if socket.application_state is WebSocketState.CONNECTED:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(code, reason)
