"""A whole evening on the real page, over a real relay, with a big screen."""

import json
import re

from playwright.sync_api import expect

from liarsdice.engine.rules import Rules
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.link import TableLink
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.ports import Keys
from liarsdice.publish.site.assemble import assemble
from liarsdice.publish.site.options import SiteOptions
from tests.browser.test_online import (
    EVERYTHING,
    OWN_KEYS,
    assert_two_games_have_ended,
    read_relay_when,
    remote_page,
)
from tests.support import online_driver
from tests.support.online_driver import DICE, OFFERED, first_of
from tests.support.relays import local_relays

ONE_ROUND = Rules(dice=1, short=True)
COVER = "I'm "
HANDS = """() => document.querySelectorAll('[aria-label$=" dice"][role=group]').length"""
LOOSE_DICE = "() => document.querySelectorAll('.die:not(.bid *, button *)').length"


def next_to_move(phones):
    """Lifts the cover if there is one, and returns the phone whose turn it is, or None after the game."""
    while True:
        phone, name = first_of(phones, OFFERED, [COVER, "Bid", "Liar", "Play again"])
        if name != COVER:
            return None if name == "Play again" else phone
        phone.tap(COVER)


def assert_cups_are_secret(screen, phones, on_turn, relay, link):
    """Finds the secret that each device's hands come from, and looks for it on every other device."""
    log, relayed = read_relay_when(relay, link, lambda log: log.under_way and log.game.dealt)
    game, devices = log.game, [screen, *phones]
    assert not game.ended
    assert not any(game.tip.state.hands)
    pages = [device.run(EVERYTHING, None) for device in devices]
    for device, page in zip(devices, pages, strict=True):
        keys = Keys(*device.run(OWN_KEYS, None))
        own = OwnSeats(game, keys)
        hands = [list(own.hand(game.tip, seat)) for seat in own.people]
        shown = device.run(DICE, None)
        assert shown in hands if len(hands) == 1 or device is on_turn else shown == []
        assert device.run(HANDS, None) == bool(shown)
        hidden = []
        if own.seats:
            purpose = game_purpose(game.start.number, own.commitment.nonce)
            hidden = chain(keys, purpose)[game.tip.shown + 1 :]
        assert keys.private in page
        elsewhere = json.dumps([relayed, [other for other in pages if other is not page]])
        assert not any(secret in elsewhere for secret in (keys.private, *hidden))
    assert OwnSeats(game, Keys(*screen.run(OWN_KEYS, None))).seats, "the big screen runs the computer"
    assert screen.run(LOOSE_DICE, None) == 0


def finish_game(phones):
    while phone := next_to_move(phones):
        online_driver.move(phone, "Liar", "Bid")


def test_a_big_screen_three_phones_and_a_computer_play_two_games_and_end_the_evening(host, visit, parts):
    visit.expect_errors("favicon.ico")
    with local_relays("nostr-sdk", "nostr-sdk") as relays:
        host.files = assemble(parts, SiteOptions(relays=[relay.url for relay in relays]))
        tv, *pages = [visit.context(size).new_page() for size in [(1280, 720), *[(375, 667)] * 3]]
        screen, (ann, bo, late) = remote_page(tv), map(remote_page, pages)

        online_driver.prepare(screen, host.url, ONE_ROUND)
        screen.tap("With friends")
        screen.tap("Big screen")
        address = screen.until(online_driver.LINK)
        link = TableLink.read(address.partition("#table=")[2])
        relay = next(relay for relay in relays if link.relays([relay.url]))
        online_driver.invite([ann, bo], address)
        ann.sit_down("Ann")
        bo.sit_down("Bo")
        bo.tap("Add a player")
        pages[1].get_by_role("textbox", name="Name of player").fill("Cy")
        bo.tap("Sit down")
        screen.tap("Add a computer")
        screen.tap("Mara")
        screen.until(online_driver.SEATED, 4)
        expect(tv.get_by_text("on Bo’s phone")).to_be_visible()
        late.go(f"{host.url}?speed=instant")
        late.until(online_driver.READY)

        ann.tap("Roll the dice")
        on_turn = next_to_move([ann, bo])
        tv.reload(wait_until="domcontentloaded")
        late.tap("With friends")
        late.tap("Join a table")
        screen.until("() => document.querySelectorAll('.big .place').length === 4")
        pages[2].get_by_role("textbox", name="Table code").fill(tv.locator(".big-code").inner_text())
        late.tap("Find the table")
        late.sit_down("Di")
        late.until("() => document.querySelectorAll('.place').length === 4")
        assert_cups_are_secret(screen, [ann, bo, late], on_turn, relay, link)
        finish_game([ann, bo])
        expect(tv.get_by_role("list", name="Standings").get_by_role("listitem")).to_have_count(4)

        for phone in (ann, bo):
            phone.tap("Play again")
        phones = [ann, bo, late]
        expect(tv.locator(".big .place")).to_have_count(5)
        for phone in phones:
            phone.until("() => document.querySelectorAll('.bidding .place').length === 5")
        assert_cups_are_secret(screen, phones, next_to_move(phones), relay, link)
        finish_game(phones)

        late.tap("End the evening")
        expect(tv.get_by_text("2 games")).to_be_visible()
        expect(tv.locator(".rostrum li, .scores li")).to_have_count(5)
        points = [
            int(text.split()[0]) for text in tv.get_by_text(re.compile(r"^\d+ points?$")).all_inner_texts()
        ]
        assert sum(points) == 3 + 4  # in each game, everyone else finishes above the one who is out
        assert_two_games_have_ended(relay, link)
        visit.leave()
