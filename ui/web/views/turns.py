"""The conversation, and the last exchange, which every view shows."""

from typing import Any

from agent.conversation import Conversation
from agent.turn import Turn
from kitchen.kitchen import Kitchen
from ui.web.transcript import Entry, Transcript
from ui.web.views.cookbook import card

LONGEST_ARGUMENT = 200
MOST_CARDS = 12
ASKED_FOR_S = 3 * 60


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
        **_exchange(entry),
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


def _exchange(entry: Entry) -> dict[str, Any]:
    turn = entry.turn
    return {
        "number": entry.number,
        "heard": turn.heard,
        "tapped": "" if turn.heard or not turn.calls else turn.calls[0].name.replace("_", " "),
        "reply": turn.reply.text or " ".join(turn.spoken),
        "alarm": turn.alarm,
    }


def _cards(kitchen: Kitchen, turn: Turn) -> list[dict[str, Any]]:
    recipes = (kitchen.cookbook.get(offer.recipe_id) for offer in turn.reply.offered[:MOST_CARDS])
    return [card(kitchen, recipe) for recipe in recipes if recipe]


def latest(kitchen: Kitchen, transcript: Transcript, step: str) -> dict[str, Any]:
    entries, asked = transcript.entries, transcript.latest
    reply = asked.turn.reply if asked and kitchen.clock() - asked.at < ASKED_FOR_S else None
    shown = asked if reply and reply.on_yes and reply.on_yes.confirmed else entries[-1] if entries else None
    turn = _exchange(shown) if shown else None
    if turn and step:  # it is on show already, in larger type
        turn["reply"] = turn["reply"].replace(step, "").strip()
    return {
        "heard": next((entry.turn.heard for entry in reversed(entries) if entry.turn.heard), ""),
        "turn": turn,
        "question": asked.number if asked and asked is shown and reply and (reply.on_yes or reply.on_more) else None,
        "choices": [offer._asdict() for offer in reply.offered[:MOST_CARDS]] if reply and asked is shown else [],
    }
