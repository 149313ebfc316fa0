"""What goes into a tool, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple


@dataclass(frozen=True)
class Call:
    name: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    confirmed: bool = False  # set by the registry alone, on the call that a clear yes will release
    corrects: bool = False  # takes the place of the last call, as in "no, fifty"

    def given(self, **arguments: Any) -> Call:
        return replace(self, arguments={**self.arguments, **arguments})

    def __str__(self) -> str:
        return f"{self.name}({', '.join(f'{name}={value!r}' for name, value in sorted(self.arguments.items()))})"


class Blank(NamedTuple):
    """A call that lacks one argument, which the answer to a question will give."""

    call: Call
    parameter: str


class Offer(NamedTuple):
    recipe_id: str
    title: str


@dataclass(frozen=True)
class Reply:
    """What to say, and what the cook's next words will mean."""

    text: str
    on_yes: Call | None = None
    on_no: Call | None = None
    on_more: Call | None = None  # what "next" or "go on" means, in the middle of a list
    asks: Blank | None = None
    offered: tuple[Offer, ...] = ()
    answers: Call | None = None  # the question in full, for "what about the soup?" to ask again
    in_short: str = ""  # all that need be said, if a question follows in the same breath
    listens: bool = False  # whatever is said next is for Sous
    failed: bool = False
    doubted: bool = False  # the cook has said "no" or "wait" to it, so a bare figure puts it right
    aside: bool = False  # leaves the reply before it as the one that "yes" and "repeat" refer to

    def offer_apart(self) -> tuple[Reply, str]:
        """Without the question that closes it, and that question. A read-back that a yes would confirm stays whole."""
        statement, _, question = self.text.rpartition(". ")
        if not (statement and question.endswith("?") and self.on_yes and not self.on_yes.confirmed):
            return self, ""
        return replace(self, text=f"{statement}."), question

    def then(self, later: Reply) -> Reply:
        """Both replies as one. The later question stands, if there is one."""
        asking = later if later.on_yes or later.asks or later.on_more or later.listens else self
        text = f"{self.text} {later.text}".strip()
        failed, aside = self.failed or later.failed, self.aside and later.aside
        kept = replace(asking, offered=later.offered or self.offered, answers=later.answers or self.answers)
        return replace(kept, text=text, failed=failed, aside=aside, doubted=later.doubted)
