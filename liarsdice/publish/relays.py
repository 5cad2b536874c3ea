"""The relays that carry online tables: the public ones, checking addresses, and `liarsdice relays`."""

import json
import re
from collections.abc import Sequence

from liarsdice.publish import node
from liarsdice.publish.errors import BuildError
from liarsdice.publish.paths import SITE

# docs/relays.md says how these were chosen. A table prefers the earlier ones.
PUBLIC_RELAYS = (
    "wss://nostr.data.haus",
    "wss://purplerelay.com",
    "wss://relay.nostr.wirednet.jp",
    "wss://relay.primal.net",
    "wss://nostr.sathoarder.com",
    "wss://nostr-01.yakihonne.com",
    "wss://schnorr.me",
    "wss://nostr.oxtr.dev",
    "wss://nos.lol",
    "wss://nostr.mom",
)

# The relay that `liarsdice party` serves beside the page. In a Content-Security-Policy this word means the
# page's own host and port, and site/online/socket.js reads it likewise. So any name for that host works.
OWN_RELAY = "'self'"

# A phone at a table listens on all of them at once.
MAX_RELAYS = 16

# Only what a Content-Security-Policy can name, which rules out IPv6 addresses and queries.
_ADDRESS = re.compile(
    r"(?P<scheme>wss?)://(?P<host>[a-z0-9-]+(?:\.[a-z0-9-]+)*)(?::(?P<port>\d{1,5}))?(?P<path>(?:/[\w.~-]+)*)/?",
    re.ASCII | re.IGNORECASE,
)
_LOOPBACK = ("127.0.0.1", "localhost")


def relay_address(text: str) -> str:
    """Check an address and normalise it, so that a relay is not counted twice."""
    found = _ADDRESS.fullmatch(text.strip())
    if not found or not 0 < int(found["port"] or 1) <= 65535:
        raise BuildError(f"--relay must be like wss://relay.example.org, not {text!r}.")
    scheme, host = found["scheme"].lower(), found["host"].lower()
    if scheme == "ws" and host not in _LOOPBACK:
        raise BuildError(
            f"--relay {text} must begin with wss://, as a page on HTTPS can use ws:// only on its own "
            "machine. For a table on the local network, run `liarsdice party`."
        )
    usual = 443 if scheme == "wss" else 80
    port = int(found["port"] or usual)
    return f"{scheme}://{host}{'' if port == usual else f':{port}'}{found['path']}"


def relay_list(texts: Sequence[str]) -> list[str]:
    """Check the addresses, and return them in order without repeats."""
    relays = list(dict.fromkeys(map(relay_address, texts)))
    if len(relays) > MAX_RELAYS:
        raise BuildError(f"A site can have {MAX_RELAYS} relays at most, not {len(relays)}.")
    return relays


def try_relays(relays: Sequence[str]) -> int:
    """Try each relay with the site's own code, and print how it did. Return 0 if all of them work."""
    if not relays:
        raise BuildError("There are no relays to try. Name one with --relay.")
    request = {"script": node.bundle_module(SITE / "online/trial.js"), "relays": relays}
    results = json.loads(node.run_script("try-relays.mjs", request))
    width = max(map(len, relays))
    for relay, result in zip(relays, results, strict=True):
        print(f"{relay:{width}}  {'works' if result['works'] else 'FAILS'}: {result['finding']}")
    working = sum(result["works"] for result in results)
    print(f"{working} of {len(relays)} work.")
    return 0 if working == len(relays) else 1
