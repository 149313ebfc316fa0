"""Tools of the user's own, from files or installed packages. A broken or slow one costs only its own answer."""

import functools
import importlib
import runpy
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from agent.offline.phrasebook import OWN_PHRASINGS, Phrasing
from agent.offline.sentences.grammar import templates
from agent.tooling.registry import Effect, all_tools, tool
from agent.tooling.replies import Reply
from kitchen.errors import KitchenError
from kitchen.services import within

LOAD_S = 5
ANSWER_S = 8
LONGEST_ANSWER_CHARACTERS = 600


def own_tool[Function: Callable[..., Reply | str]](
    *, sentences: Sequence[str] = (), examples: Sequence[str] = ()
) -> Callable[[Function], Function]:
    """Add a function of a `Context` and typed arguments as a tool, with the ways of asking for it."""

    def register(function: Function) -> Function:
        name = function.__name__
        phrasing = Phrasing(tool=name, sentences=tuple(sentences), examples=tuple(examples))
        tools = all_tools()  # loads Sous's own first, so that none of them can be displaced
        tool(Effect.READ_ONLY, remote=True)(_contained(function))
        try:
            tools[name].arguments.model_json_schema()
            templates([phrasing])  # fails now, and not in a turn, if a sentence names no parameter
        except Exception:
            del tools[name]
            raise
        OWN_PHRASINGS.append(phrasing)
        return function

    return register


def _contained(function: Callable[..., Reply | str]) -> Callable[..., str]:
    @functools.wraps(function)
    def contained(*arguments: Any, **named: Any) -> str:
        name = function.__name__.replace("_", " ")
        try:
            answer = within(ANSWER_S, lambda: function(*arguments, **named))
        except KitchenError:
            raise
        except TimeoutError:
            raise KitchenError(f"The {name} tool took too long.") from None
        except (Exception, SystemExit) as error:  # its message is kept out of the reply, as it may hold a key
            raise KitchenError(f"The {name} tool failed with {type(error).__name__}.") from error
        return str(answer or "Done.")[:LONGEST_ANSWER_CHARACTERS]

    return contained


def load(sources: Iterable[str]) -> Iterator[str]:
    """Load each file or module, and give a sentence for each that failed."""
    for source in sources:
        try:
            within(LOAD_S, functools.partial(_load, source))
        except (Exception, SystemExit) as error:
            yield f"The tools in {source} were left out: {type(error).__name__}: {error}."


@functools.cache
def _load(source: str) -> object:
    if source.endswith(".py"):
        return runpy.run_path(str(Path(source).expanduser()))
    return importlib.import_module(source)
