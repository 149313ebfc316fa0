"""One streamed request to a chat server."""

import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import openai

from kitchen.errors import KitchenError
from kitchen.speech.sentences import sentence_spans

DEFAULT_MODEL = "gpt-6-luna"
MOST_TOKENS = 400
LONGEST_STREAM_IN_TIMEOUTS = 3
LONGEST_STREAM_CHARACTERS = 8000
THOUGHTS = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
FAILURES = {
    401: "The language model refused the key, so check it in the settings.",
    403: "The language model refused the key, so check it in the settings.",
    404: "That language model is unknown or retired, so choose another in the settings.",
    410: "That language model is unknown or retired, so choose another in the settings.",
    400: "The language model turned the request down, so check that it's one that can use tools.",
    429: "The language model is over its limit, so try again later.",
}
CUT_SHORT = ("length", "content_filter")
BROKEN = "The language model's answer broke off."


@dataclass
class ToolCall:
    index: int
    id: str = ""
    name: str = ""
    arguments: str = ""


@dataclass(frozen=True)
class Tokens:
    sent: int
    received: int


class ChatServer:
    def __init__(self, client: openai.OpenAI, model: str | None, *, azure: bool, timeout_s: float) -> None:
        self._client = client.with_options(timeout=timeout_s)
        self._longest_stream_s = LONGEST_STREAM_IN_TIMEOUTS * timeout_s
        self._azure = azure or client.base_url.host.endswith(".azure.com")
        self.model = model or DEFAULT_MODEL

    def stream(
        self, messages: list[Any], tools: list[Any], cancelled: threading.Event
    ) -> Iterator[str | ToolCall | Tokens]:
        """Whole sentences as they come, then the calls, but only if the stream ended properly."""
        try:
            with self._client.chat.completions.create(
                model=self.model,
                messages=messages,
                tools=tools or openai.omit,
                stream=True,
                stream_options={"include_usage": True},
                extra_body=self._dialect(),
            ) as chunks:
                yield from _assembled(chunks, cancelled, time.monotonic() + self._longest_stream_s)
        except openai.APIStatusError as error:  # never quoted: servers repeat the key in their messages
            raise KitchenError(FAILURES.get(error.status_code, "The language model's server has a fault.")) from None
        except openai.APITimeoutError:
            raise KitchenError("The language model took too long.") from None
        except openai.APIConnectionError:
            raise KitchenError("I can't reach the language model.") from None
        except openai.OpenAIError, ValueError, AttributeError, TypeError:  # the package doesn't validate chunks
            raise KitchenError(BROKEN) from None

    def _dialect(self) -> dict[str, Any]:
        """OpenAI's current models take tools only with reasoning off; local servers know only the older limit."""
        if self._azure or re.match(r"(?:openai/)?gpt-[5-9]", self.model):  # a deployment's name tells nothing
            return {"reasoning_effort": "none", "max_completion_tokens": MOST_TOKENS}
        is_openai = self._client.base_url.host.endswith(".openai.com")
        return {"max_completion_tokens" if is_openai else "max_tokens": MOST_TOKENS}


def _assembled(
    chunks: Iterator[openai.types.chat.ChatCompletionChunk], cancelled: threading.Event, deadline: float
) -> Iterator[str | ToolCall | Tokens]:
    text, given, ending = "", 0, None
    calls: list[ToolCall] = []
    for chunk in chunks:
        if cancelled.is_set():
            return
        if time.monotonic() > deadline or len(text) + sum(len(c.arguments) for c in calls) > LONGEST_STREAM_CHARACTERS:
            raise KitchenError(BROKEN)
        if chunk.usage:
            yield Tokens(chunk.usage.prompt_tokens, chunk.usage.completion_tokens)
        for choice in chunk.choices or ():
            ending = choice.finish_reason or ending
            if choice.delta is None:  # Azure's content filter reports so
                continue
            text += choice.delta.content or choice.delta.refusal or ""
            for part in choice.delta.tool_calls or ():
                _add(part, calls)
        whole = _sentences(text, finished=False)
        yield from whole[given:]
        given = max(given, len(whole))
    if ending is None or (calls and ending in CUT_SHORT):
        raise KitchenError(BROKEN)
    yield from _sentences(text, finished=ending not in CUT_SHORT)[given:]
    yield from calls


def _add(part: openai.types.chat.chat_completion_chunk.ChoiceDeltaToolCall, calls: list[ToolCall]) -> None:
    call = next((each for each in reversed(calls) if each.index == part.index), None)
    # A server that sends each call whole may give them all one index.
    if call is None or (call.name and part.function and part.function.name and part.id not in (None, "", call.id)):
        calls.append(call := ToolCall(part.index))
    call.id = part.id or call.id
    if part.function:
        call.name = part.function.name or call.name
        call.arguments += part.function.arguments or ""


def _sentences(text: str, *, finished: bool) -> list[str]:
    """Until the text is finished, its last sentence counts only once white space follows a word and its stop."""
    text = THOUGHTS.sub("", text)
    sentences = [text[start:end] for start, end in sentence_spans(text)]
    closed = finished or re.search(r"(?:[a-z]{4}\.|[!?])\s+$|\n$", text[-12:])
    return sentences if closed else sentences[:-1]
