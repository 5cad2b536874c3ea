"""Whole online games on the real page, over real relays."""

import base64
import hmac
import json
import time

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from liarsdice.engine.rules import Rules
from liarsdice.online.log_keys import log_keys
from liarsdice.online.protocol import wire
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.ports import Keys, Message
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.support import online_driver
from tests.support.relays import LocalRelay, local_relays

ONE_DIE = Rules(dice=1)
EVERYTHING = """() => JSON.stringify(
  [document.documentElement.outerHTML, document.title, { ...localStorage }, { ...sessionStorage }])"""
OWN_KEYS = """() => JSON.parse(
  Object.entries(localStorage).find(([key]) => key.includes("online-place"))[1]).keys"""
OTHER_DICE = """() => document.querySelectorAll(
  '.die:not([aria-label="Your dice"] *, .bid *, button *, label *)').length"""


def remote_page(page):
    return online_driver.RemotePage(lambda url: page.goto(url, wait_until="domcontentloaded"), page.evaluate)


def read_relay(relay, link):
    """What a watcher with the link can learn, decrypted as docs/protocol.md says, by another library."""
    extracted = hmac.digest(b"liarsdice", bytes.fromhex(link.secret), "sha256")
    log, texts = Log(link.founder), []
    topic = log_keys(link.secret, 0).topic  # the table's invitation is under another
    for event in reversed([each for each in relay.events() if any(topic in tag for tag in each["tags"])]):
        game, _, sealed = event["content"].rpartition(":")
        cipher = AESGCM(
            hmac.digest(extracted, (f"game {game}" if game else "key").encode() + b"\x01", "sha256")
        )
        content = base64.b64decode(sealed)
        text = cipher.decrypt(content[:12], content[12:], event["pubkey"].encode()).decode()
        texts.append(text)
        if text.startswith("t"):
            log.add([wire.read(Message(event["pubkey"], text[1:], event["content"]))])
    log.judge()
    return log, " ".join(texts)


def read_relay_when(relay, link, has_arrived):
    """Reads the relay until its log passes this test. The phones may have heard from a quicker one."""
    for _ in range(100):
        log, relayed = read_relay(relay, link)
        if has_arrived(log):
            return log, relayed
        time.sleep(0.2)
    raise TimeoutError(f"{relay.url} holds only: {relayed}")


def assert_two_games_have_ended(relay, link):
    read_relay_when(relay, link, lambda log: [game.ended for game in log.games.values()] == [True, True])


def assert_cups_are_secret(phones, relay, link):
    """Finds the secret that each hand on a screen came from, and looks for it everywhere else."""
    hands = [phone.until(online_driver.DICE) for phone in phones]
    log, relayed = read_relay_when(
        relay, link, lambda log: log.game and not log.game.ended and log.game.tip.state.bids
    )
    game, spot = log.game, log.game.tip
    assert spot.stage == "move"
    assert not any(spot.state.hands)
    pages = [phone.run(EVERYTHING, None) for phone in phones]
    for phone, hand, page in zip(phones, hands, pages, strict=True):
        keys = Keys(*phone.run(OWN_KEYS, None))
        purpose = game_purpose(game.start.number, OwnSeats(game, keys).commitment.nonce)
        hidden = chain(keys, spot.purpose or purpose)[spot.shown + 1 :]
        assert list(spot.hand(game.device_of(keys.public), hidden[0])) == hand
        assert keys.private in page
        elsewhere = json.dumps([relayed, [other for other in pages if other is not page]])
        assert not any(secret in elsewhere for secret in (keys.private, *hidden))
        assert phone.run(OTHER_DICE, None) == 0


def test_three_phones_play_a_game_and_a_rematch_through_a_reload_and_a_dead_relay(host, visit, parts):
    visit.expect_errors("WebSocket", "favicon.ico")
    with local_relays("nostr-sdk", "nostr-relay", "nostr-sdk", "limited", "refusing") as relays:
        host.files = assemble(parts, SiteOptions(relays=[relay.url for relay in relays]))
        pages = [visit.context().new_page() for _ in online_driver.NAMES]
        phones = [remote_page(page) for page in pages]
        sockets, requests = [], []
        for page in pages:
            page.on("websocket", lambda _, page=page: sockets.append(page))
            page.on("request", lambda request: requests.append(request.url))

        online_driver.prepare(phones[0], host.url, ONE_DIE)
        for name in ("With friends", "A phone each"):
            phones[0].tap(name)
        assert phones[0].until(online_driver.TYPE_NAME, "Ann")
        assert "relays" in phones[0].run(online_driver.WORDS, None)
        assert (sockets, [url for url in requests if "transport" in url]) == ([], [])
        phones[0].tap("Sit down")
        address = phones[0].until(online_driver.LINK)
        link = TableLink.read(address.partition("#table=")[2])
        # On a busy machine nostr-relay may echo too late to be named in the link.
        frail, lasting, *others = (relay for relay in relays if link.relays([relay.url]))
        assert "refusing" not in [relay.kind for relay in (frail, lasting, *others)]

        online_driver.invite(phones[1:], address)
        assert set(sockets) == {pages[0]}
        online_driver.start_game(phones)

        online_driver.move(online_driver.next_to_move(phones), "Bid")
        on_turn = online_driver.next_to_move(phones)
        assert_cups_are_secret(phones, lasting, link)
        assert on_turn.run("() => document.title", None).startswith("Your turn")
        frail.stop()
        hand = on_turn.run(online_driver.DICE, None)
        pages[phones.index(on_turn)].reload(wait_until="domcontentloaded")
        assert online_driver.next_to_move(phones) == on_turn
        assert on_turn.run(online_driver.DICE, None) == hand
        assert_one_winner(online_driver.finish_game(phones))

        for phone in phones:
            phone.tap("Play again")
        for phone in phones:
            phone.until(online_driver.DICE)
        online_driver.move(online_driver.next_to_move(phones), "Bid")
        online_driver.next_to_move(phones)
        assert_cups_are_secret(phones, lasting, link)
        assert_one_winner(online_driver.finish_game(phones))
        assert_two_games_have_ended(lasting, link)

        phones[1].tap("Review")
        phones[1].tap("Check the game")
        phones[1].until("() => document.querySelector('#app').innerText.includes('The log holds up')")
        visit.leave()


def assert_one_winner(winners):
    assert winners in [[name] * 3 for name in online_driver.NAMES]


def test_with_no_relay_in_reach_the_host_is_told_and_offered_other_ways(host, visit, parts):
    visit.expect_errors("WebSocket")
    with local_relays("refusing") as (refusing,):
        host.files = assemble(parts, SiteOptions(relays=[LocalRelay("nostr-sdk").url, refusing.url]))
        phone = remote_page(visit(host.url))
        for name in ("With friends", "A phone each"):
            phone.tap(name)
        phone.sit_down("Ann")
        phone.until(online_driver.OFFERED, ["Dice cups"])
        assert phone.run(online_driver.OFFERED, ["Pass one phone"])
        visit.leave()
