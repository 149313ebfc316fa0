"""`sous chat`: typed turns."""

import sys
import threading
from typing import TYPE_CHECKING, Annotated

import typer

from ui.loading import killable
from ui.turn_output import print_turn, printable

if TYPE_CHECKING:
    from agent.conversation import Conversation
    from agent.turn import Turn

app = typer.Typer()
ALARM_POLL_S = 0.1
LEFT_TO_A_VOICE_S = 0.5  # so that a listening Sous, if there is one, rings the alarm aloud


@app.command()
def chat(
    context: typer.Context, as_json: Annotated[bool, typer.Option("--json", help="One JSON object a turn.")] = False
) -> None:
    """Type instead of speaking, one turn a line."""
    with killable():
        conversation = context.obj.conversation(context.obj.kitchen())
    print(f"Planner: {conversation.planner_name}.", file=sys.stderr)
    chat_loop(conversation, as_json)


def chat_loop(conversation: Conversation, as_json: bool) -> None:
    from ui.awake import awake_for_timers, timers_left_running
    from ui.handover import show_handovers

    show_handovers(conversation)
    printing, done = threading.Lock(), threading.Event()

    def show(turn: Turn) -> None:
        list(turn.sentences())
        with printing:
            print("\a" if turn.alarm and sys.stdout.isatty() and not as_json else "", end="")
            print_turn(turn.record(), as_json, with_heard=False)

    def ring() -> None:
        for turn in conversation.announcements(LEFT_TO_A_VOICE_S):
            show(turn)

    def keep_ringing() -> None:
        while not done.wait(ALARM_POLL_S):
            ring()

    if sys.stdin.isatty():
        print(f"Try: {' / '.join(conversation.suggestions())}", file=sys.stderr)
    if not as_json and (offer := conversation.first_use_offer()):
        print(offer, file=sys.stderr)
    ring()
    ringer = threading.Thread(target=keep_ringing, daemon=True)
    ringer.start()
    try:
        with awake_for_timers(conversation.status):
            for line in sys.stdin.buffer:
                if text := line.decode("utf-8-sig", errors="replace").strip():
                    show(conversation.respond(text))
    finally:
        done.set()
        ringer.join()
        for notice in timers_left_running(conversation.kitchen):
            print(printable(notice), file=sys.stderr)
