"""The one port that phones reach. It serves the game's files from memory, and passes /relay to the relay."""

import asyncio
import contextlib
import errno
from collections.abc import AsyncIterator, Callable
from http import HTTPStatus
from pathlib import Path, PurePosixPath

from aiohttp import ClientSession, ClientWebSocketResponse, WSMsgType, web

from liarsdice.party.relay import Relay, running_relay
from liarsdice.publish.cache import fingerprint
from liarsdice.publish.errors import BuildError
from liarsdice.publish.files import Files
from liarsdice.publish.serve.server import COMPRESSIBLE, TYPES

# A larger frame ends the connection unread.
MAX_FRAME_BYTES = 65_536
# A full table has 20 devices. Each has one connection, and for some seconds a second for the table's code.
# Every connection takes three open files here, and macOS allows a process 256.
MAX_CONNECTIONS = 64
# A phone that has slept or left does not close its connection, so each is pinged after this much silence.
HEARTBEAT_SECONDS = 30
# On Ctrl+C, open connections get this long to finish.
SHUTDOWN_SECONDS = 0.1

WebSocket = web.WebSocketResponse | ClientWebSocketResponse


class Handlers:
    def __init__(self, files: Files, relay: Relay, client: ClientSession) -> None:
        self._files, self._relay, self._client = files, relay, client
        self._etags = {name: fingerprint(content) for name, content in files.items()}
        self._connections = asyncio.Semaphore(MAX_CONNECTIONS)

    async def file(self, request: web.Request) -> web.Response:
        name = request.path.removeprefix("/") + ("index.html" if request.path.endswith("/") else "")
        if name not in self._files:
            raise web.HTTPNotFound
        headers = {"ETag": f'W/"{self._etags[name]}"', "Cache-Control": "no-cache"}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=HTTPStatus.NOT_MODIFIED, headers=headers)
        suffix = PurePosixPath(name).suffix
        headers["Content-Type"] = TYPES.get(suffix, "application/octet-stream")
        response = web.Response(body=self._files[name], headers=headers)
        if suffix in COMPRESSIBLE:
            response.enable_compression()
        return response

    async def relay(self, request: web.Request) -> web.WebSocketResponse:
        own_origin = f"http://{request.host}"
        if request.headers.get("Origin", own_origin) != own_origin:
            raise web.HTTPForbidden(text="Only the game's own page may use this relay.")
        if self._connections.locked():
            raise web.HTTPServiceUnavailable(text=f"This relay takes {MAX_CONNECTIONS} connections at most.")
        # Encrypted messages do not compress.
        phone = web.WebSocketResponse(
            max_msg_size=MAX_FRAME_BYTES, heartbeat=HEARTBEAT_SECONDS, compress=False
        )
        async with self._connections, self._client.ws_connect(self._relay.url) as relay:
            await phone.prepare(request)
            await asyncio.gather(_pass_on(phone, relay, self._relay.refusal), _pass_on(relay, phone))
        return phone


async def _pass_on(
    source: WebSocket, target: WebSocket, refusal: Callable[[str], str | None] = lambda _: None
) -> None:
    """Copy each text frame, or answer it with its refusal. When either side closes, close the target."""
    with contextlib.suppress(ConnectionError):
        async for frame in source:
            if frame.type is not WSMsgType.TEXT:
                continue
            if answer := refusal(frame.data):
                await source.send_str(answer)
            else:
                await target.send_str(frame.data)
    await target.close()


@contextlib.asynccontextmanager
async def running_server(files: Files, ip: str, port: int, relay_folder: Path) -> AsyncIterator[int]:
    """Serve the game and a relay at this address, and give the port. Port 0 takes any that is free."""
    async with running_relay(relay_folder) as relay, ClientSession() as client:
        handlers, app = Handlers(files, relay, client), web.Application()
        app.add_routes([web.get("/relay", handlers.relay), web.get("/{name:.*}", handlers.file)])
        runner = web.AppRunner(app, shutdown_timeout=SHUTDOWN_SECONDS)
        await runner.setup()
        try:
            await _listen(runner, ip, port)
            yield runner.addresses[0][1]
        finally:
            await runner.cleanup()


async def _listen(runner: web.AppRunner, ip: str, port: int) -> None:
    try:
        await web.TCPSite(runner, ip, port).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            reason = "it is in use, perhaps by another `liarsdice party`"
        else:
            reason = error.strerror or str(error)
        raise BuildError(
            f"Cannot serve on port {port} of {ip}: {reason}. Choose another with --port. "
            "A table that is already open carries on only at its own port."
        ) from error
