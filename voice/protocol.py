"""What the voice needs of whatever answers. It sees only text."""

from collections.abc import Iterator, Sequence
from typing import Any, Protocol


class Plan(Protocol):
    """What would be done about a transcript."""

    @property
    def ignored(self) -> bool:
        """Not for Sous: never commit, print or keep it."""

    @property
    def unfinished(self) -> bool:
        """Wait for more. If none comes, and it is not ignored, commit it and it will ask."""

    @property
    def may_continue(self) -> bool:
        """Whole, but ends in a number or duration, to which people often add."""

    @property
    def early(self) -> bool:
        """Can be taken back, so may be committed before the turn is surely over."""

    @property
    def invited(self) -> bool:
        """An answer to Sous, a request just after a reply, or a word to an alarm: less likely to be other talk."""

    @property
    def silence_s(self) -> float:
        """The silence that must follow before it is committed, even after the talk key. Speech in it voids the plan."""

    @property
    def certainty(self) -> float:
        """1 for a sentence of the grammar, less for a paraphrase or a sound-alike, 0 if not understood."""

    @property
    def compound(self) -> bool:
        """Several requests in one breath."""

    @property
    def action(self) -> str:
        """The calls as text: equal for two transcripts that would do the same thing."""


class Turn(Protocol):
    """A reply or an announcement."""

    @property
    def slow(self) -> bool:
        """Its sentences wait on a service, so must be drawn on a thread of their own."""

    @property
    def alarm(self) -> bool:
        """To be preceded by the alarm tone."""

    def sentences(self) -> Iterator[str]:
        """The reply, ready to be spoken, as it comes."""

    def cancel(self) -> None:
        """Stop producing sentences. What was done stays done."""

    def record(self) -> dict[str, Any]:
        """The turn as `--json` prints it, once its sentences are drawn."""


class Answerer[PlanT: Plan, TurnT: Turn](Protocol):
    """May be called from any thread."""

    def interpret(self, text: str, addressed: bool, *, doubtful: bool = False, spoken_s: float = 0) -> PlanT:
        """Change nothing and call no service, so that this can run on a tentative transcript.

        `text` has no wake word; empty and addressed, it is the wake word alone, or if `doubtful` a request that could
        not be made out. A `doubtful` transcript that would change something is asked about if addressed, and ignored
        if not.
        """

    def rehearse(self, plan: PlanT) -> str:
        """What it would reply, found without changing anything or calling a service. Empty if it can't be."""

    def commit(self, plan: PlanT) -> TurnT:
        """Carry the plan out."""

    def retract(self, turn: TurnT) -> None:
        """Take the turn back, as if it had never been: the cook had not finished."""

    def finished_speaking(self) -> None:
        """The voice has fallen silent, which opens the time for a follow-up."""

    def ringing(self) -> bool:
        """An alarm has sounded, and has not been stopped."""

    def vocabulary(self) -> Sequence[str]:
        """Whole phrases that are likely to be said now, likeliest first."""

    def names(self) -> tuple[str, ...]:
        """Names that may be said at any time."""

    def sentences(self) -> tuple[str, ...]:
        """Thousands of requests, to learn their wording from. A star stands for any name."""

    def upcoming(self) -> Sequence[str]:
        """Sentences that are likely to be replied next, likeliest first."""

    def announcements(self) -> Sequence[TurnT]:
        """Alarms and reminders that are due. Cheap enough to ask ten times a second."""

    def delivery(self) -> tuple[float, float]:
        """The pace and the volume that the cook asked for; 1 is usual for each."""
