"""A chat server on loopback that plays a script, and refuses any request that OpenAI would."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

ALLOWED = {"model", "messages", "tools", "stream", "stream_options", "reasoning_effort", "max_completion_tokens"}


def faults_in(body):
    if (
        body.keys() - ALLOWED
        or body["model"] != "gpt-6-luna"
        or body["reasoning_effort"] != "none"
        or not body["stream"]
    ):
        yield f"bad options: {body.keys()}"
    unanswered = set()
    for message in body["messages"]:
        if message["role"] == "tool":
            yield from ["a result with no call"] * (message["tool_call_id"] not in unanswered)
            unanswered.discard(message["tool_call_id"])
        else:
            yield from ["a call with no result"] * bool(unanswered)
            unanswered = {call["id"] for call in message.get("tool_calls", ())}
    yield from ["a call with no result"] * bool(unanswered)


def deltas(part, index):
    """Text and arguments arrive three characters at a time."""
    if isinstance(part, str):
        return [{"content": part[at : at + 3]} for at in range(0, len(part), 3)]
    name, arguments = part
    text = arguments if isinstance(arguments, str) else json.dumps(arguments)
    opening = {"index": index, "id": f"call_{id(part)}", "type": "function", "function": {"name": name}}
    rest = [{"index": index, "function": {"arguments": text[at : at + 3]}} for at in range(0, len(text), 3)]
    return [{"tool_calls": [call]} for call in (opening, *rest)]


class Handler(BaseHTTPRequestHandler):
    """A scripted reply is a status, or a list of: text, (tool, arguments), an event to wait for, None to hang up."""

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(body | {"path": self.path, "headers": dict(self.headers)})
        self.server.faults += faults_in(body)
        self.server.faults += ["an unexpected request"] * (not self.server.script)
        reply = self.server.script.pop(0)
        self.send_response(reply if isinstance(reply, int) else 200)
        self.send_header("Content-Type", "application/json" if isinstance(reply, int) else "text/event-stream")
        self.end_headers()
        if isinstance(reply, int):
            self.wfile.write(json.dumps({"error": {"message": self.headers["Authorization"]}}).encode())
            return
        self.send([])
        for index, part in enumerate(reply):
            if part is None:
                return
            if isinstance(part, threading.Event):
                part.wait(10)
                continue
            for delta in deltas(part, index):
                self.send([{"index": 0, "delta": delta}])
        self.send([{"index": 0, "delta": {}, "finish_reason": "stop"}])
        self.send([], usage={"prompt_tokens": 100, "completion_tokens": 10, "total_tokens": 110})
        self.wfile.write(b"data: [DONE]\n\n")

    def send(self, choices, **more):
        self.wfile.write(f"data: {json.dumps({'id': 'a', 'choices': choices, **more})}\n\n".encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as scripted:
        scripted.script, scripted.requests, scripted.faults = [], [], []
        scripted.url = f"http://127.0.0.1:{scripted.server_port}"
        monkeypatch.setenv("OPENAI_BASE_URL", f"{scripted.url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "sk-secret")
        threading.Thread(target=scripted.serve_forever, args=(0.01,), daemon=True).start()
        yield scripted
        scripted.shutdown()
    assert scripted.faults == []


@pytest.fixture
def cook(server, new_cook):
    return new_cook()
