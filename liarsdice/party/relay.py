"""Runs nostr-sdk's relay on loopback, with its events on disk and a party's limits."""

import asyncio
import contextlib
import socket
import time
from collections.abc import AsyncIterator
from pathlib import Path

from nostr_sdk import (
    Event,
    Filter,
    LocalRelayBuilder,
    NostrLmdb,
    NostrSdkError,
    RateLimit,
    Timestamp,
    WritePolicy,
    WritePolicyResult,
    uniffi_set_event_loop,
)

from liarsdice.publish.errors import BuildError

LOOPBACK = "127.0.0.1"

# As in site/online: the game's kind of event, its longest content, and how many events a phone asks for.
KIND = 3719
MAX_CONTENT = 4096
MAX_RESULTS = 1000

# For one connection. A whole table sends about 15 events a minute, and a phone has two subscriptions.
EVENTS_A_MINUTE = 600
MAX_SUBSCRIPTIONS = 10
# A game of eight takes about 500 events.
MAX_EVENTS = 100_000
KEEP_SECONDS = 24 * 3600
PRUNE_SECONDS = 600


class Policy(WritePolicy):  # type: ignore[misc]
    """Admits the game's events while there is room for them."""

    def __init__(self, database: NostrLmdb) -> None:
        self._database = database
        self._stored = 0

    async def admit_event(self, event: Event, socket_addr: str) -> WritePolicyResult:
        if event.kind().as_u16() != KIND:
            return WritePolicyResult.REJECT("this relay carries only Liar's Dice")
        if len(event.content()) > MAX_CONTENT:
            return WritePolicyResult.REJECT(f"the content is over {MAX_CONTENT} characters")
        if self._stored >= MAX_EVENTS:
            return WritePolicyResult.REJECT("this relay is full")
        self._stored += 1
        return WritePolicyResult.ACCEPT()

    async def prune(self) -> None:
        """Delete the events that are dated more than a day from now, either way, and count the rest."""
        now = int(time.time())
        await self._database.delete_events(Filter().until(Timestamp.from_secs(now - KEEP_SECONDS)))
        await self._database.delete_events(Filter().since(Timestamp.from_secs(now + KEEP_SECONDS)))
        self._stored = await self._database.count(Filter())

    async def keep_pruning(self) -> None:
        while True:
            await asyncio.sleep(PRUNE_SECONDS)
            await self.prune()


@contextlib.asynccontextmanager
async def running_relay(folder: Path) -> AsyncIterator[str]:
    """Run a relay that keeps its events in `folder`, and give its address."""
    # The library calls the policy from its own threads, which have no event loop.
    uniffi_set_event_loop(asyncio.get_running_loop())
    try:
        database = await NostrLmdb.open(str(folder))
        policy = Policy(database)
        await policy.prune()
    except NostrSdkError as error:
        raise BuildError(
            f"The relay cannot open {folder}: {error}. Delete that folder, and try again. "
            "Each phone has its own copy of the table."
        ) from error
    # Given port 0, the library does not say which port it took.
    with socket.create_server((LOOPBACK, 0)) as probe:
        port = probe.getsockname()[1]
    relay = (
        LocalRelayBuilder()
        .addr(LOOPBACK)
        .port(port)
        .database(database)
        .write_policy(policy)
        .rate_limit(RateLimit(max_reqs=MAX_SUBSCRIPTIONS, notes_per_minute=EVENTS_A_MINUTE))
        .max_filter_limit(MAX_RESULTS)
        .build()
    )
    await relay.run()
    pruning = asyncio.create_task(policy.keep_pruning())
    try:
        yield f"ws://{LOOPBACK}:{port}"
    finally:
        pruning.cancel()
        relay.shutdown()
