"""The party's server and relay, on loopback."""

import asyncio
import contextlib
import json
import time
import weakref
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import pytest
from nostr_sdk import EventBuilder, Keys, Kind, Tag, Timestamp
from yarl import URL

from liarsdice.party import relay, server
from liarsdice.publish.errors import BuildError

FILES = {"index.html": b"menu", "a.js": b"script", "a.wasm.zlib": b"packed", "party/index.html": b"party"}
KEYS = Keys.generate()
TIMEOUT_SECONDS = 180


@pytest.fixture
def party(tmp_path):
    """Gives a context that runs the server, with a client for it. Each use is a restart."""

    @contextlib.asynccontextmanager
    async def start():
        async with (
            server.running_server(FILES, "127.0.0.1", 0, tmp_path / "relay") as port,
            aiohttp.ClientSession(f"http://127.0.0.1:{port}") as client,
        ):
            yield client

    return start


def run(steps):
    """Runs a coroutine in a thread of its own, as Playwright may have an event loop running in this one."""
    with ThreadPoolExecutor() as threads:
        return threads.submit(asyncio.run, asyncio.wait_for(steps, TIMEOUT_SECONDS)).result()


def event(content, kind=relay.KIND, age=0):
    now = int(time.time())
    tags = [Tag.parse(["x", "f" * 64]), Tag.parse(["expiration", str(now + 3600)])]
    builder = EventBuilder(Kind(kind), content).tags(tags).custom_created_at(Timestamp.from_secs(now - age))
    return json.loads(builder.finalize(KEYS).as_json())


async def offer(phone, event):
    """Returns None if the relay takes the event, or else its reason."""
    await phone.send_json(["EVENT", event])
    _, _, taken, reason = await phone.receive_json()
    return None if taken else reason


async def stored(phone):
    await phone.send_json(["REQ", "all", {"kinds": [relay.KIND]}])
    contents = set()
    while (answer := await phone.receive_json())[0] == "EVENT":
        contents.add(answer[2]["content"])
    return contents


def test_it_serves_the_game_s_files_and_nothing_else(party):
    async def check():
        async with party() as client:
            for path, content in (("/?rules=wild", b"menu"), ("/party/", b"party"), ("/a.js", b"script")):
                assert await (await client.get(path)).read() == content
            script, packed = await client.head("/a.js"), await client.get("/a.wasm.zlib")
            assert script.content_type == "text/javascript"
            assert "Date" in script.headers  # Phones set their clocks by it.
            assert "Content-Encoding" not in packed.headers
            assert (
                await client.get("/a.js", headers={"If-None-Match": script.headers["ETag"]})
            ).status == 304
            for path in (
                "/b.js",
                "/../pyproject.toml",
                "/%2e%2e/build.py",
                "/relay/data.mdb",
                "/%00",
                "/%ff",
            ):
                assert (await client.get(URL(path, encoded=True))).status == 404
            assert (await client.post("/a.js")).status == 405
            assert (await client.get("/relay")).status == 400

    run(check())


def test_a_restart_keeps_the_last_day_s_events(party):
    ages = {"new": 0, "old": relay.KEEP_SECONDS - 600, "stale": relay.KEEP_SECONDS + 1}

    async def write():
        async with party() as client, client.ws_connect("/relay") as phone:
            for content, age in ages.items():
                assert await offer(phone, event(content, age=age)) is None

    async def read():
        async with party() as client, client.ws_connect("/relay") as phone:
            return await stored(phone)

    run(write())
    assert run(read()) == {"new", "old"}


def test_it_takes_the_game_s_largest_event_and_refuses_what_the_game_never_sends(party):
    async def check():
        async with party() as client, client.ws_connect("/relay") as phone:
            largest = "-" * 4096
            assert await offer(phone, event(largest)) is None
            assert "over 5000 bytes" in await offer(phone, event("é" * 2500))
            assert "only Liar's Dice" in await offer(phone, event("note", kind=1))
            assert await offer(phone, event("signed") | {"content": "altered"})
            for broken in ("not JSON", "[" * 5000):
                await phone.send_str(broken)
                assert await phone.receive_json() == ["NOTICE", "invalid: that is not JSON"]
            await phone.send_json(["EVENT", event("-" * server.MAX_FRAME_BYTES)])
            assert (await phone.receive()).data == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
            async with client.ws_connect("/relay") as another:
                assert await stored(another) == {largest}

    run(check())


def test_a_whole_game_at_once_passes_and_a_flood_slows_only_its_sender(party):
    async def check():
        async with party() as client, client.ws_connect("/relay") as phone:
            again, passed = event("again"), 0
            while not (reason := await offer(phone, again)):
                passed += 1
                assert passed < 10 * relay.EVENTS_A_MINUTE
            assert reason.startswith("rate-limited")
            assert passed > 500
            async with client.ws_connect("/relay") as another:
                assert await offer(another, event("another")) is None

    run(check())


def test_a_relay_that_fills_up_refuses_more(party, monkeypatch):
    monkeypatch.setattr(relay, "MAX_EVENTS", 2)
    monkeypatch.setattr(relay, "PRUNE_SECONDS", 0.01)

    async def check():
        async with party() as client, client.ws_connect("/relay") as phone:
            assert [await offer(phone, event(content)) for content in "ab"] == [None, None]
            while not (reason := await offer(phone, event("c"))):
                await asyncio.sleep(0.05)
            assert reason == "error: this relay is full"

    run(check())


def test_connections_are_limited_and_one_that_goes_silent_makes_room(party, monkeypatch):
    async def check():
        async with party() as client:
            phones = [await client.ws_connect("/relay") for _ in range(server.MAX_CONNECTIONS - 1)]
            assert [await stored(phone) for phone in phones] == [set()] * len(phones)
            async with client.ws_connect("/relay"):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
                    await client.ws_connect("/relay")
            monkeypatch.setattr(server, "HEARTBEAT_SECONDS", 0.01)
            for _ in range(2):  # The second can only take the place of the first, which answers no ping.
                phones.append(await connect_when_there_is_room(client))

    async def connect_when_there_is_room(client):
        while True:
            with contextlib.suppress(aiohttp.WSServerHandshakeError):
                return await client.ws_connect("/relay", autoping=False)
            await asyncio.sleep(0.01)

    run(check())


def test_another_site_s_page_cannot_use_the_relay(party):
    async def check():
        async with party() as client:
            with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                await client.ws_connect("/relay", origin="http://elsewhere.test")

    run(check())


def test_the_library_s_threads_have_finished_with_python_when_it_stops(party, monkeypatch):
    monkeypatch.setattr(relay, "SHUTDOWN_SECONDS", 60)
    opened, open_database = [], relay.NostrLmdb.open

    async def open_and_note(folder):
        database = await open_database(folder)
        opened.append(weakref.ref(database))
        return database

    async def check():
        async with party() as client:
            phone = await client.ws_connect("/relay")
            for number in range(20):
                await phone.send_json(["EVENT", event(str(number))])
            await phone.receive()
        assert [database() for database in opened] == [None]

    monkeypatch.setattr(relay.NostrLmdb, "open", open_and_note)
    run(check())


def test_a_damaged_store_is_named(party, tmp_path):
    (tmp_path / "relay").mkdir()
    (tmp_path / "relay/data.mdb").write_bytes(b"damaged" * 2000)

    async def check():
        async with party():
            pass

    with pytest.raises(BuildError, match=r"cannot open .*relay.*Delete that folder"):
        run(check())
