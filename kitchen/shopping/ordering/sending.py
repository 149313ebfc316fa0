"""The one request that carries an order. It is never repeated, and never follows a redirect."""

import json
import re
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from kitchen.services import ServiceError, client_for, within

Outcome = Literal["accepted", "refused", "unreachable", "unknown"]
TIMEOUT_S = 10
LARGEST_ANSWER_BYTES = 10_000
_LEAVE_IT_OPEN = (408, 409)  # a timeout, and "this key is already being dealt with"


class Answer(NamedTuple):
    outcome: Outcome
    reference: str = ""
    minutes: int | None = None


def post(url: str, key: str, order: dict[str, Any]) -> Answer:
    import httpx

    known = [Answer("unknown")]  # the last is what stands when time runs out

    def exchange() -> None:
        headers = {"Idempotency-Key": key, "Accept-Encoding": "identity"}
        client = client_for(url, httpx.Timeout(TIMEOUT_S, connect=TIMEOUT_S / 2))
        with client, client.stream("POST", url, headers=headers, json={"idempotency_key": key, **order}) as response:
            if response.is_client_error and response.status_code not in _LEAVE_IT_OPEN:
                known.append(Answer("refused"))
            elif response.is_success:
                known.append(Answer("accepted"))
                known.append(_details(next(response.iter_raw(LARGEST_ANSWER_BYTES), b"")))

    never_sent = httpx.ConnectError, httpx.ConnectTimeout, httpx.ProxyError, httpx.UnsupportedProtocol, httpx.InvalidURL
    try:
        within(TIMEOUT_S, exchange)
    except (*never_sent, ServiceError):
        return Answer("unreachable")
    except TimeoutError, httpx.HTTPError:
        pass
    return known[-1]


def _details(content: bytes) -> Answer:
    """Only a short code and a number are taken, so that a shop can't put words into Sous's mouth."""
    with suppress(ValueError, RecursionError, AttributeError):
        body = json.loads(content)
        reference, minutes = str(body.get("reference") or ""), body.get("ready_in_minutes")
        is_a_code = re.fullmatch(r"(?=.*\d)[A-Za-z0-9-]{1,12}", reference)
        is_a_wait = type(minutes) is int and 0 < minutes <= 24 * 60
        return Answer("accepted", reference if is_a_code else "", minutes if is_a_wait else None)
    return Answer("accepted")
