"""The routes: the page's files, its two sockets, and what is too large for a socket."""

import asyncio
import mimetypes
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from agent.tooling.replies import Call
from kitchen.importers.limits import too_big
from ui.web import limits
from ui.web.door import Door
from ui.web.guard import Guard
from ui.web.hub import Hub
from ui.web.requests import finish_silently
from ui.web.sockets import line_socket, page_socket

STATIC = Path(__file__).with_name("static")


def application(door: Door, hub: Hub) -> ASGIApp:
    mimetypes.add_type("text/javascript", ".js")  # Windows may have been told otherwise, and modules then won't load
    uploads = Uploads(hub)
    routes = [
        WebSocketRoute("/socket", partial(page_socket, door, hub)),
        WebSocketRoute("/line", partial(line_socket, door, hub.voice)),
        Route("/recipes", uploads.add, methods=["POST"]),
        Route("/recipes/{id}", uploads.correct, methods=["PUT"]),
        Mount("/", StaticFiles(directory=STATIC, html=True)),
    ]
    return Guard(Starlette(routes=routes), door, photos=not hub.conversation.kitchen.services.offline)


class Uploads:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._allowance = limits.Allowance(limits.UPLOADS_A_SECOND, limits.UPLOAD_BURST)
        self._one_at_a_time = asyncio.Lock()

    async def add(self, request: Request) -> Response:
        return await self._perform(request, Call("import_recipes", {"name": request.query_params.get("name", "")}))

    async def correct(self, request: Request) -> Response:
        return await self._perform(request, Call("save_recipe", {"recipe_id": request.path_params["id"]}))

    async def _perform(self, request: Request, call: Call) -> Response:
        if not self._allowance.spend():
            return _refusal(limits.TOO_FAST, 429)
        if int(request.headers.get("content-length", 0)) > limits.UPLOAD_BYTES:
            return _refusal(str(too_big(limits.UPLOAD_BYTES)), 413)
        if "transfer-encoding" in request.headers:
            return _refusal("An upload must state its length.", 411)
        async with self._one_at_a_time:
            try:
                content = await request.body()
            except ClientDisconnect:
                return _refusal("The upload was cut short.", 400)
            turn = await asyncio.to_thread(self._hub.conversation.perform, call.given(content=content))
            await asyncio.to_thread(finish_silently, self._hub, turn)
        return JSONResponse({"text": turn.reply.text, "failed": turn.reply.failed})


def _refusal(text: str, status: int) -> Response:
    return JSONResponse({"text": text, "failed": True}, status)
