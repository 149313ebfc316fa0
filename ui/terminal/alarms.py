"""Alarms on this computer, so that none depends on a page that is closed, or was left open in another room."""

import time

from agent.conversation import Conversation
from agent.turn import Turn
from ui.commands.chat import ALARM_POLL_S, LEFT_TO_A_VOICE_S
from ui.terminal.display import Display
from ui.web.voice import Voice
from voice.audio import Samples
from voice.devices.switchboard import Switchboard
from voice.speaking.clips import alarm_clip
from voice.speaking.player import Player


class LocalSound:
    """What the local speaker plays: the voice or, while a page has that, still the tone of an alarm."""

    def __init__(self, board: Switchboard, conversation: Conversation) -> None:
        self._board, self._tones = board, Player()
        conversation.watch(self._took_turn)

    def __call__(self, count: int) -> Samples:
        return self._board.sound(count) + self._tones.take(count)

    def _took_turn(self, turn: Turn) -> None:
        if turn.alarm and self._board.lent:
            self._tones.chime(alarm_clip())


def ring_in_terminal(conversation: Conversation, voice: Voice, display: Display) -> None:
    """Runs until Sous quits. A page that has the voice says the alarm itself."""
    while True:
        if not voice.lent:
            for turn in conversation.announcements(LEFT_TO_A_VOICE_S):
                display.turn(turn)
        time.sleep(ALARM_POLL_S)
