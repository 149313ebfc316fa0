"""One way of understanding a request."""

from dataclasses import dataclass

from agent.offline.phrasebook import Phrasing
from agent.tooling.registry import Effect, Tool, all_tools
from agent.tooling.replies import Call

# Certainties at which a request is asked about, acted on, kept from the language model, and taken unaddressed.
ASKED_ABOUT, ACTED_ON, KEPT_OFFLINE, OVERHEARD = 0.3, 0.45, 0.62, 0.7


@dataclass(frozen=True)
class Match:
    call: Call
    certainty: float
    phrasing: Phrasing | None = None  # none for an answer or a correction
    answers: bool = False  # to a question that Sous has just asked
    beside_a_remark: bool = False  # it is word for word, and doubted only for the words around it

    @property
    def tool(self) -> Tool | None:
        """None for a move in the dialogue, such as "yes"."""
        return all_tools().get(self.call.name)

    @property
    def changes_things(self) -> bool:
        return self.tool is not None and self.tool.effect is not Effect.READ_ONLY

    @property
    def interrupts(self) -> bool:
        return self.phrasing is not None and self.phrasing.interrupts

    @property
    def weak(self) -> bool:
        return self.phrasing is not None and self.phrasing.weak
