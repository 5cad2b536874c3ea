"""Runs nostr-sdk's relay on loopback, with its events on disk and a party's limits."""

import asyncio
import contextlib
import json
import socket
import time
import weakref
from collections.abc import AsyncIterator
from pathlib import Path

from nostr_sdk import (
    Filter,
    LocalRelayBuilder,
    NostrLmdb,
    NostrSdkError,
    RateLimit,
    Timestamp,
    uniffi_set_event_loop,
)

from liarsdice.publish.errors import BuildError

LOOPBACK = "127.0.0.1"

# As in site/online/envelope.js.
KIND = 3719
# The game's largest event has 4,096 characters of content, and 450 around them.
MAX_EVENT_BYTES = 5000
# For one connection. A whole table sends about 15 events a minute, and a phone has two subscriptions.
EVENTS_A_MINUTE = 600
MAX_SUBSCRIPTIONS = 10
# A game of eight takes about 500 events.
MAX_EVENTS = 100_000
KEEP_SECONDS = 24 * 3600
PRUNE_SECONDS = 30
SHUTDOWN_SECONDS = 3


class Relay:
    """A running relay's address, and the limits that its library has no setting for."""

    def __init__(self, url: str, database: NostrLmdb) -> None:
        self.url, self._database = url, database
        self._full = False

    def refusal(self, frame: str) -> str | None:
        """Return the answer to a frame whose event must not be passed to the relay, or else None."""
        try:
            message = json.loads(frame)
        except (ValueError, RecursionError):
            return json.dumps(["NOTICE", "invalid: that is not JSON"])
        match message:
            case ["EVENT", dict(event), *_] if reason := self._fault(event, len(frame.encode())):
                return json.dumps(["OK", str(event.get("id")), False, reason])
        return None

    def _fault(self, event: dict[str, object], size: int) -> str | None:
        if event.get("kind") != KIND:
            return "blocked: this relay carries only Liar's Dice"
        if size > MAX_EVENT_BYTES:
            return f"invalid: the event is over {MAX_EVENT_BYTES} bytes"
        return "error: this relay is full" if self._full else None

    async def prune(self) -> None:
        """Delete the events that are dated more than a day from now, either way, and count the rest."""
        now = int(time.time())
        await self._database.delete_events(Filter().until(Timestamp.from_secs(now - KEEP_SECONDS)))
        await self._database.delete_events(Filter().since(Timestamp.from_secs(now + KEEP_SECONDS)))
        self._full = await self._database.count(Filter()) >= MAX_EVENTS

    async def keep_pruning(self) -> None:
        while True:
            await asyncio.sleep(PRUNE_SECONDS)
            await self.prune()


@contextlib.asynccontextmanager
async def running_relay(folder: Path) -> AsyncIterator[Relay]:
    """Run a relay that keeps its events in `folder`."""
    # The library's own threads reach the database through Python, on this event loop.
    uniffi_set_event_loop(asyncio.get_running_loop())
    # Given port 0, the library does not say which port it took.
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    try:
        database = await NostrLmdb.open(str(folder))
    except NostrSdkError as error:
        raise BuildError(
            f"The relay cannot open {folder}: {error}. Delete that folder, and try again. "
            "Each phone has its own copy of the table."
        ) from error
    rate = RateLimit(max_reqs=MAX_SUBSCRIPTIONS, notes_per_minute=EVENTS_A_MINUTE)
    server = LocalRelayBuilder().addr(LOOPBACK).port(port).database(database).rate_limit(rate).build()
    relay = Relay(f"ws://{LOOPBACK}:{port}", weakref.proxy(database))
    await relay.prune()
    await server.run()
    pruning = asyncio.create_task(relay.keep_pruning())
    try:
        yield relay
    finally:
        pruning.cancel()
        server.shutdown()
        # A thread that calls Python as it exits crashes it, so wait until they have all let the database go.
        in_use, deadline = weakref.ref(database), time.monotonic() + SHUTDOWN_SECONDS
        del server, database
        while in_use() is not None and time.monotonic() < deadline:
            await asyncio.sleep(0.01)
