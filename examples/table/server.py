"""The web server: static files, and one WebSocket that only this table's own pages may open."""

import logging
import os
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.requests import HTTPConnection, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.status import WS_1008_POLICY_VIOLATION, WS_1013_TRY_AGAIN_LATER
from starlette.types import Scope
from starlette.websockets import WebSocket, WebSocketDisconnect

from .addresses import is_own_origin, origin_of
from .connection import Connection
from .registry import TableRegistry

_log = logging.getLogger(__name__)

#: Some systems map .js to text/plain, which no browser will run, so these types are fixed.
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
}


class _StaticPages(StaticFiles):
    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response = super().file_response(full_path, stat_result, scope, status_code)
        if media_type := MEDIA_TYPES.get(Path(full_path).suffix):
            response.headers["Content-Type"] = media_type
        response.headers["Content-Security-Policy"] = "default-src 'self'; frame-ancestors 'none'"
        response.headers["X-Content-Type-Options"] = "nosniff"
        # Modules of two releases must not be mixed from a browser's cache.
        response.headers["Cache-Control"] = "no-cache"
        return response


class _SocketChannel:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def receive(self) -> str | bytes:
        message = await self._socket.receive()
        if message["type"] != "websocket.receive":
            raise ConnectionError
        text: str | None = message.get("text")
        return bytes(message["bytes"]) if text is None else text

    async def send(self, text: str) -> None:
        try:
            await self._socket.send_text(text)
        except (WebSocketDisconnect, RuntimeError) as error:
            # Which of the two a closed socket raises depends on the side that closed it.
            raise ConnectionError from error


def _advice_for(origin: str) -> str:
    """Return what to do so that a page from this origin can connect."""
    try:
        origin = origin_of(origin)
    except ValueError:
        return "Open the table at the address that the server printed when it started."
    return (
        f"The server does not accept pages from {origin}. If that is this table's address, restart "
        f"the server with --origin {origin}, or else open the address that the server printed."
    )


def create_server(
    registry: TableRegistry, origins: Collection[str] = (), address: str | None = None
) -> uvicorn.Server:
    """Return a server for these tables. ``address`` is the URL at which friends can reach it."""

    def is_allowed(origin: str, connection: HTTPConnection) -> bool:
        return origin in origins or is_own_origin(origin, connection.headers.get("host", ""))

    @lru_cache(maxsize=100)  # A refused page keeps trying, and one line in the log is enough.
    def log_refusal(origin: str) -> None:
        _log.warning("A connection was refused. %s", _advice_for(origin))

    async def explain_refusal(request: Request) -> Response:
        """Return why an origin is refused, because a browser hides that from a page's socket."""
        origin = request.query_params.get("origin", "")
        return JSONResponse(
            {"advice": None if is_allowed(origin, request) else _advice_for(origin)}
        )

    async def connect(socket: WebSocket) -> None:
        origin = socket.headers.get("origin", "")
        if not is_allowed(origin, socket):
            log_refusal(origin)
            return await socket.close(WS_1008_POLICY_VIOLATION)
        await socket.accept()
        if registry.connections >= registry.limits.connections:
            return await socket.close(WS_1013_TRY_AGAIN_LATER, "The server is full.")
        registry.connections += 1
        try:
            await Connection(_SocketChannel(socket), registry, address).serve()
        finally:
            registry.connections -= 1

    pages = _StaticPages(directory=Path(__file__).with_name("static"), html=True)
    routes = [
        WebSocketRoute("/socket", connect),
        Route("/refusal", explain_refusal),
        Mount("/", pages),
    ]
    config = uvicorn.Config(
        Starlette(routes=routes),
        ws="websockets-sansio",
        ws_max_size=registry.limits.frame_bytes,
        ws_per_message_deflate=False,
        log_level="warning",
        timeout_graceful_shutdown=2,
    )
    return uvicorn.Server(config)
