"""The conversation, and the last exchange, which every view shows."""

from typing import Any

from agent.conversation import Conversation
from agent.tooling.replies import Reply
from agent.turn import Turn
from kitchen.kitchen import Kitchen
from ui.web.transcript import Entry, Transcript
from ui.web.views.cookbook import card

LONGEST_ARGUMENT = 200
MOST_CARDS = 12
ASKED_FOR_S = 3 * 60
SHOWN_FOR_S = 60


def view(conversation: Conversation, transcript: Transcript) -> dict[str, Any]:
    """Only the latest suggestions are numbered, since only they answer to "the second one"."""
    turns = [_turn(conversation.kitchen, entry) for entry in transcript.entries]
    choosing = next((turn for turn in reversed(turns) if turn["cards"]), None)
    return {
        "turns": [{**turn, "numbered": turn is choosing} for turn in turns],
        "suggestions": conversation.suggestions(),
    }


def _turn(kitchen: Kitchen, entry: Entry) -> dict[str, Any]:
    turn = entry.turn
    return {
        "number": entry.number,
        "heard": turn.heard,
        "tapped": "" if turn.heard or not turn.calls else turn.calls[0].name.replace("_", " "),
        "reply": _reply(turn),
        "alarm": turn.alarm,
        "cards": _cards(kitchen, turn),
        "planner": turn.planner,
        "calls": [
            {"name": call.name, "arguments": {name: _brief(value) for name, value in call.arguments.items()}}
            for call in turn.calls
        ],
        "understanding_ms": round(turn.understanding_s * 1000, 1),
        "answering_ms": round(turn.answering_s * 1000, 1),
    }


def _brief(argument: object) -> str:
    return f"{len(argument):,} bytes" if isinstance(argument, bytes) else str(argument)[:LONGEST_ARGUMENT]


def _reply(turn: Turn) -> str:
    """In figures, as the tool wrote it. A model's reply may hold markup, so it is shown as it was said."""
    return turn.reply.text if turn.reply.text and turn.planner == "offline" else " ".join(turn.spoken)


def _cards(kitchen: Kitchen, turn: Turn) -> list[dict[str, Any]]:
    recipes = (kitchen.cookbook.get(offer.recipe_id) for offer in turn.reply.offered[:MOST_CARDS])
    return [card(kitchen, recipe) for recipe in recipes if recipe]


def latest(kitchen: Kitchen, transcript: Transcript, shown_at: float, on_show: list[str]) -> dict[str, Any]:
    """A yes-or-no question stays while it is open. Any other reply goes with the view that it was given in."""
    entries, asked, now = transcript.entries, transcript.latest, kitchen.clock()
    last = entries[-1] if entries else None
    reply = asked.turn.reply if asked and asked is last and now - asked.at < ASKED_FOR_S else Reply("")
    wants_yes = reply.on_yes is not None and len(reply.offered) < 2
    if last and last.at < shown_at and not wants_yes:
        reply = Reply("")
    answers = ["yes", "no"] if wants_yes else ["more"] * bool(reply.on_more)
    text = _reply(last.turn) if last and (answers or last.at >= max(shown_at, now - SHOWN_FOR_S)) else ""
    for shown in on_show:  # in larger type already
        text = text.replace(shown, "")
    return {
        "heard": next((entry.turn.heard for entry in reversed(entries) if entry.turn.heard), ""),
        "reply": " ".join(text.split()),
        "question": asked.number if asked and answers else None,
        "answers": answers,
        "orders": reply.on_yes is not None and reply.on_yes.name == "place_order",  # which a bare Yes would hide
        "choices": [offer._asdict() for offer in reply.offered[:MOST_CARDS]],
    }
