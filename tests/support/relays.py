"""Runs real Nostr relays on loopback, each as the process `python -m tests.support.relays KIND PORT`."""

import asyncio
import contextlib
import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from importlib import resources
from pathlib import Path
from typing import Any

from websockets.sync.client import connect

from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import ROOT

HOST = "127.0.0.1"
START_SECONDS = 60
# What the limited relay takes from one connection: this many at once, and as many again each minute.
NOTES_A_MINUTE = 20


def _run_sdk(port: int, *, notes_a_minute: int = 1_000_000, proof_of_work: int = 0) -> None:
    from nostr_sdk import LocalRelayBuilder, RateLimit

    async def run() -> None:
        limit = RateLimit(max_reqs=100, notes_per_minute=notes_a_minute)
        relay = LocalRelayBuilder().addr(HOST).port(port).rate_limit(limit).min_pow(proof_of_work).build()
        await relay.run()
        await asyncio.Event().wait()

    asyncio.run(run())


def _run_nostr_relay(port: int) -> None:
    from nostr_relay.cli import main

    # Its default settings bind to loopback, and put the database in the working folder.
    settings = resources.files("nostr_relay").joinpath("config.yaml").read_text("utf-8")
    Path("config.yaml").write_text(settings.replace(":6969", f":{port}"), "utf-8")
    main(["--config", "config.yaml", "serve", "--use-uvicorn"])


KINDS: dict[str, Callable[[int], None]] = {
    "nostr-sdk": _run_sdk,
    "nostr-relay": _run_nostr_relay,
    "limited": lambda port: _run_sdk(port, notes_a_minute=NOTES_A_MINUTE),
    "refusing": lambda port: _run_sdk(port, proof_of_work=64),
}


class LocalRelay:
    """A relay in a process of its own. After a restart it has the same address, and no events."""

    def __init__(self, kind: str) -> None:
        self.kind = kind
        with socket.create_server((HOST, 0)) as probe:
            self.port: int = probe.getsockname()[1]
        self.url = f"ws://{HOST}:{self.port}"
        self._running = contextlib.ExitStack()

    def start(self) -> None:
        folder = self._running.enter_context(tempfile.TemporaryDirectory())
        log = Path(folder, "log")
        command = [sys.executable, "-m", __name__, self.kind, str(self.port)]
        environment = {**os.environ, "PYTHONPATH": str(ROOT)}
        with log.open("wb") as output:
            process = subprocess.Popen(command, cwd=folder, env=environment, stdout=output, stderr=output)
        self._running.callback(process.wait)
        self._running.callback(process.kill)
        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(OSError), socket.create_connection((HOST, self.port)):
                return
            time.sleep(0.05)
        raise BuildError(f"The {self.kind} relay did not start:\n{log.read_text('utf-8')}")

    def stop(self) -> None:
        self._running.close()

    def publish(self, events: list[dict[str, Any]]) -> None:
        """Hands it these events, and waits until it has taken each."""
        with connect(self.url, proxy=None) as connection:
            for event in events:
                connection.send(json.dumps(["EVENT", event]))
                answer = json.loads(connection.recv(START_SECONDS))
                assert answer[2] is True, answer

    def events(self, **wanted: object) -> list[dict[str, Any]]:
        """Returns the stored events that match the Nostr filter `wanted`."""
        with connect(self.url, proxy=None) as connection:
            connection.send(json.dumps(["REQ", "all", {"since": 1, "limit": 5000, **wanted}]))
            events = []
            while (answer := json.loads(connection.recv(START_SECONDS)))[0] == "EVENT":
                events.append(answer[2])
            return events


@contextlib.contextmanager
def local_relays(*kinds: str) -> Iterator[list[LocalRelay]]:
    """Runs one relay of each kind."""
    with contextlib.ExitStack() as stack:
        relays = []
        for kind in kinds:
            relays.append(relay := LocalRelay(kind))
            stack.callback(relay.stop)
            relay.start()
        yield relays


if __name__ == "__main__":
    KINDS[sys.argv[1]](int(sys.argv[2]))
