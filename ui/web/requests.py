"""What a page may ask for. Each becomes a turn of the conversation, just as speech does."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from agent.tooling.replies import Call
from agent.turn import Turn
from kitchen.errors import KitchenError
from ui.web import limits
from ui.web.hub import Hub
from ui.web.transcript import only_navigates


class Typed(BaseModel, extra="forbid"):
    text: Annotated[str, Field(min_length=1, max_length=limits.TYPED_CHARACTERS)]


class Tap(BaseModel, extra="forbid"):
    tool: Annotated[str, Field(max_length=60)]
    arguments: dict[str, str | bool | int | list[str]] = {}


class Answer(BaseModel, extra="forbid"):
    answer: Literal["yes", "no", "more"]
    to: int  # the turn that asked, so that a late tap can't agree to another question


REQUEST: TypeAdapter[Typed | Tap | Answer] = TypeAdapter(Typed | Tap | Answer)


def act(hub: Hub, request: Typed | Tap | Answer) -> dict[str, Any]:
    conversation = hub.conversation
    if isinstance(request, Tap):
        turn = conversation.perform(Call(request.tool, request.arguments))
    elif isinstance(request, Typed):
        turn = conversation.respond(request.text)
    elif (asked := hub.transcript.latest) and asked.number == request.to:
        turn = conversation.respond(request.answer)
    else:
        raise KitchenError("That question has passed.")
    if not (conversation.kitchen.screen.aloud and not only_navigates(turn) and hub.voice.speak(turn)):
        finish_silently(hub, turn)
    return {
        "speaker_wanted": conversation.kitchen.screen.aloud and any(call.name == "read_aloud" for call in turn.calls)
    }


def finish_silently(hub: Hub, turn: Turn) -> None:
    for _ in turn.sentences():
        pass
    hub.conversation.finished_speaking()
