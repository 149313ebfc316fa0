"""The microphone's mute, and whether typed and tapped turns are read aloud."""

from agent.tooling.context import Context
from agent.tooling.registry import Effect, tool
from agent.tooling.replies import Reply


@tool(Effect.UNDOABLE, for_model=False)
def mute(context: Context) -> Reply:
    """Ignore all speech but the wake word with "unmute". Timers still ring."""
    context.kitchen.screen.switch(muted=True)
    return Reply("Muted. Say my name and unmute when you want me.", aside=True)


@tool(Effect.UNDOABLE, for_model=False)
def unmute(context: Context) -> Reply:
    """Listen again."""
    context.kitchen.screen.switch(muted=False)
    return Reply("I'm listening.", aside=True)


@tool(Effect.UNDOABLE, for_model=False)
def read_aloud(context: Context, on: bool) -> Reply:
    """Speak, or only show, the replies to what is typed or tapped."""
    context.kitchen.screen.switch(aloud=on)
    return Reply("I'll read replies aloud." if on else "I'll only show replies to typing and taps.", aside=True)
