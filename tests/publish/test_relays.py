import argparse
import re

import pytest

from liarsdice.cli import main
from liarsdice.publish.commands import add_relay_arguments, chosen_relays
from liarsdice.publish.errors import BuildError
from liarsdice.publish.relays import MAX_RELAYS, PUBLIC_RELAYS, relay_list
from liarsdice.publish.site.assemble import build_site
from liarsdice.publish.site.options import SiteOptions
from tests.support.relays import LocalRelay, local_relays

LOCAL = ["ws://127.0.0.1:7001", "ws://localhost:7002/dice"]


def chosen(*arguments):
    parser = argparse.ArgumentParser()
    add_relay_arguments(parser)
    return chosen_relays(parser.parse_args(arguments), PUBLIC_RELAYS)


def test_the_flags_replace_the_public_relays():
    assert chosen() == list(PUBLIC_RELAYS)
    assert chosen("--relay", LOCAL[0], "--relay", LOCAL[1]) == LOCAL
    assert chosen("--no-relays") == []
    with pytest.raises(SystemExit):
        chosen("--no-relays", "--relay", LOCAL[0])


def test_an_address_has_one_spelling():
    spellings = [" WSS://Relay.Example.org/ ", "wss://relay.example.org:443", "wss://relay.example.org"]
    assert relay_list(spellings) == ["wss://relay.example.org"]


@pytest.mark.parametrize(
    "text",
    [
        *("", "example.org", "https://example.org", "ws://example.org", "wss://*.example.org", "wss://[::1]"),
        *("wss://example.org:0", "wss://example.org:65536", "wss://a@example.org", "wss://example.org/?a"),
        *("wss://example.org wss://example.com", 'wss://example.org/"', "wss://example.org;", "wss://é.org"),
    ],
)
def test_an_address_that_a_page_cannot_use_is_refused(text):
    with pytest.raises(BuildError, match="--relay"):
        relay_list([text])


def test_too_many_relays_are_refused():
    with pytest.raises(BuildError, match="at most"):
        relay_list([f"ws://127.0.0.1:{7000 + number}" for number in range(MAX_RELAYS + 1)])


def test_the_page_may_connect_to_its_relays_and_no_others():
    def allowed(page):
        return re.search(r"connect-src ([^;]*)", page.decode())[1].split()

    bare = build_site()
    online = build_site(SiteOptions(relays=LOCAL))
    for page in ("index.html", "relays.html"):
        assert (allowed(bare[page]), allowed(online[page])) == (["'self'"], ["'self'", *LOCAL])
    assert {name for name in bare if bare[name] != online[name]} == {
        "index.html",
        "relays.html",
        "service-worker.js",
    }


def test_the_command_says_which_relays_work_and_why_the_others_do_not(capsys):
    with local_relays("nostr-sdk", "nostr-relay", "limited", "refusing") as running:
        urls = [relay.url for relay in (*running, LocalRelay("nostr-sdk"))]
        assert main(["relays", *(f"--relay={url}" for url in urls)]) == 1
        lines = capsys.readouterr().out.splitlines()
        assert main(["relays", "--relay", urls[0]]) == 0
    findings = "works", "works", "FAILS: took 2. of 40 .*rate-limited", "pow:", "connection failed"
    for line, url, words in zip(lines, urls, findings, strict=False):
        assert re.match(f"{url} .*{words}", line)
    assert lines[5:] == ["2 of 5 work."]
    assert main(["relays", "--no-relays"]) == 1
