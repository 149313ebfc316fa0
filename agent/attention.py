"""Who is talking to Sous: which speech without the wake word is meant for it."""

import math
from dataclasses import dataclass

from agent.offline.matches import OVERHEARD, Match
from agent.offline.planner import Understanding
from agent.tooling.context import Context

FOLLOW_UP_S = 8
ANSWER_S = 15
LAPSE_S = 20 * 60
LONGEST_REPLY_S = 90


@dataclass
class Attention:
    _quiet_at: float = -math.inf  # when the last reply ended, or at the latest will
    _turn_at: float = -math.inf

    def replied(self, now: float) -> None:
        self._turn_at, self._quiet_at = now, now + LONGEST_REPLY_S

    def fell_silent(self, now: float) -> None:
        self._quiet_at = min(self._quiet_at, now)

    def awaits_anything(self, context: Context, began_at: float) -> bool:
        """After the wake word alone, or an open question."""
        return context.memory.reply.listens and self._quiet_s(began_at) <= FOLLOW_UP_S

    def invites(self, understanding: Understanding, began_at: float) -> bool:
        replies = all(match.answers or match.interrupts for match in understanding.matches)
        return replies or self._quiet_s(began_at) <= FOLLOW_UP_S

    def admits(self, understanding: Understanding, context: Context, began_at: float) -> bool:
        quiet_s = self._quiet_s(began_at)
        matches = understanding.matches
        return understanding.certainty >= OVERHEARD and all(self._admits(match, context, quiet_s) for match in matches)

    def _quiet_s(self, began_at: float) -> float:
        clock_set_back = began_at < self._turn_at - LONGEST_REPLY_S
        return math.inf if clock_set_back else began_at - self._quiet_at

    def _admits(self, match: Match, context: Context, quiet_s: float) -> bool:
        tool = match.tool
        if tool is None or tool.name == "acknowledge":
            return False
        if match.answers:
            return quiet_s <= ANSWER_S and not tool.final
        if not tool.early or context.kitchen.preferences.get().wake_word_only:
            return False
        if match.phrasing and match.phrasing.addressed:
            return False
        if quiet_s <= FOLLOW_UP_S:
            return True
        if match.interrupts:  # with nothing to stop, it was said to someone else
            return context.holds("ringing")
        return tool.while_cooking and match.phrasing is not None and self._at_the_stove(context)

    def _at_the_stove(self, context: Context) -> bool:
        if context.place is None:
            return context.holds("ringing")
        return context.now - max(self._turn_at, context.place.dish.touched_at) <= LAPSE_S or context.holds("timing")
