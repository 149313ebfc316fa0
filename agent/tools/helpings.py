"""A long list, read a few things at a time."""

from collections.abc import Sequence

from agent.tooling.replies import Call, Reply
from kitchen.speech.phrases import capitalised, listed

AT_A_TIME = 4


def in_helpings(names: Sequence[str], start: int, call: Call, lead: str = "", ending: str = "") -> Reply:
    """Never one left over. `call` is given the next `start`. Only the first helping has the `lead`."""
    rest = names[max(start, 0) :]
    size = AT_A_TIME - (len(rest) == AT_A_TIME + 1)
    text = capitalised(f"{'' if start else lead} {listed(rest[:size])}.".strip()) if rest else "That's everything."
    if rest[size:]:
        return Reply(f"{text} More?", on_more=call.given(start=start + size))
    return Reply(f"{text} {ending if start and rest else ''}".strip())
