"""A proxy on loopback that gives the relay behind it a public relay's limits or distance."""

import asyncio
import contextlib
import json
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

from websockets.asyncio.client import connect
from websockets.asyncio.connection import Connection
from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from tests.support.relays import HOST, LocalRelay

# Gives the reason for refusing an event, or None to let it through.
Policy = Callable[[dict[str, Any]], str | None]


def rate_limit(burst: int, a_minute: float, reason: str) -> Policy:
    """A token bucket that all connections share, as the phones in a room share an address."""
    left, at = float(burst), time.monotonic()

    def judge(_: dict[str, Any]) -> str | None:
        nonlocal left, at
        now = time.monotonic()
        left, at = min(burst, left + (now - at) / 60 * a_minute), now
        if left < 1:
            return reason
        left -= 1
        return None

    return judge


def noteguard() -> Policy:
    """The limit in noteguard's sample settings."""
    return rate_limit(8, 8, "rate-limited: you are noting too much")


def khatru() -> Policy:
    """The limit of khatru's `ApplySaneDefaults`."""
    return rate_limit(10, 2 / 3, "rate-limited: slow down, please")


def refuse_all(reason: str) -> Policy:
    return lambda _: reason


def refuse_expired(event: dict[str, Any]) -> str | None:
    """As NIP-40 asks."""
    return "invalid: event expired" if int(dict(event["tags"])["expiration"]) < time.time() else None


class Gate:
    """Its settings may be changed while it runs."""

    def __init__(self, relay: LocalRelay, policy: Policy | None = None, delay_ms: float = 0) -> None:
        self.policy = policy
        self.delay_ms = delay_ms  # each way
        self.by_notice = False  # refuse with a NOTICE, and no OK
        self.frozen = False  # keep connections open, and pass nothing
        self.url = ""
        self.connections = self.taken = self.refusals = self.events_sent = 0
        self._relay = relay

    @contextlib.contextmanager
    def running(self) -> Iterator["Gate"]:
        loop = asyncio.new_event_loop()
        thread = threading.Thread(target=loop.run_forever, daemon=True)
        thread.start()

        async def start() -> Any:
            return await serve(self._connect, HOST, 0, compression=None, ping_interval=None, close_timeout=1)

        async def stop() -> None:
            server.close()
            await server.wait_closed()

        server = asyncio.run_coroutine_threadsafe(start(), loop).result()
        self.url = f"ws://{HOST}:{server.sockets[0].getsockname()[1]}"
        try:
            yield self
        finally:
            asyncio.run_coroutine_threadsafe(stop(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            loop.close()

    async def _connect(self, phone: ServerConnection) -> None:
        self.connections += 1
        with contextlib.suppress(OSError, ExceptionGroup):
            async with (
                connect(self._relay.url, proxy=None, ping_interval=None) as relay,
                asyncio.TaskGroup() as tasks,
            ):
                tasks.create_task(self._pass(phone, relay, tasks, self._answer))
                tasks.create_task(self._pass(relay, phone, tasks, self._count))

    async def _pass(
        self,
        source: Connection,
        target: Connection,
        tasks: asyncio.TaskGroup,
        intercept: Callable[[list[Any]], list[Any] | None],
    ) -> None:
        """Passes frames on until `source` closes, which raises. `intercept` may answer one instead."""

        async def send_later(to: Connection, frame: str | bytes) -> None:
            await asyncio.sleep(self.delay_ms / 1000)
            with contextlib.suppress(ConnectionClosed):
                await to.send(frame)

        while True:
            frame = await source.recv()
            if not self.frozen:
                answer = intercept(json.loads(frame))
                tasks.create_task(
                    send_later(source, json.dumps(answer)) if answer else send_later(target, frame)
                )

    def _answer(self, frame: list[Any]) -> list[Any] | None:
        if frame[0] != "EVENT":
            return None
        reason = self.policy(frame[1]) if self.policy else None
        if reason is None:
            self.taken += 1
            return None
        self.refusals += 1
        return ["NOTICE", reason] if self.by_notice else ["OK", frame[1]["id"], False, reason]

    def _count(self, frame: list[Any]) -> None:
        self.events_sent += frame[0] == "EVENT"
