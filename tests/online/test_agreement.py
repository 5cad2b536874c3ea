import random
from collections import Counter

import pytest

from lab.soak.online_games import soak
from liarsdice import PRESETS, Bid
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.log import Log
from tests.online.parties import SHORT, ends, keep_from, on_turn, play, started, wins
from tests.support.network import Network, NetworkConditions
from tests.support.party import Party

STORM = NetworkConditions(lost=0.15, doubled=0.2, slowest_ms=2000, kept=8)


@pytest.mark.parametrize(("preset", "size"), list(zip(PRESETS, (2, 3, 2, 3, 2, 4), strict=True)))
def test_phones_agree_on_a_whole_game_in_a_storm(preset, size):
    party = started(size, preset, PRESETS[preset], STORM)
    party.finish()
    assert len(ends(party.guests)) == 1
    assert party.guests[0].game.winners


def test_evenings_of_two_to_eight_phones_with_mishaps_drops_and_cheats():
    tally = sum(map(soak, range(38)), Counter())
    company = ("big screens", "computers", "shared phones", "watchers", "guesses")
    assert min(tally[name] for name in (*company, "tabs closed", "countdowns", "reloads", "takeovers")) > 0


def test_a_set_up_that_crosses_with_someone_coming_or_going_holds_nobody():
    party = Party(Network(), SHORT, 3)
    party.wait(100)
    host, leaver, slow = party.guests
    release = keep_from(party, [leaver, slow], "start")
    host.lobby.roll()
    party.wait(100)
    leaver.controller.leave()
    party.wait(2000)
    release()
    party.wait(3000)
    assert (slow.game.dealt, slow.game.keys) == (True, (host.client.me, slow.client.me))


def test_a_set_up_that_was_given_up_is_shown_again_if_it_is_dealt_after_all():
    party = Party(Network(), SHORT, 3)
    party.wait(100)
    host, slow, _ = party.guests
    roster, release = host.lobby.roster, keep_from(party, [slow], "show")
    host.lobby.roll()
    party.wait(200)
    host.forge(roster._replace(revision=roster.revision + 1, hints=True))
    party.wait(200)
    assert slow.controller.own_seats is None
    release()
    assert slow.controller.table.view().own.hand
    party.finish()
    assert not hosting.is_ready(host.client.log, slow.client.me)


def test_a_player_is_not_dealt_into_the_next_game_because_a_latecomer_asked_for_it_first():
    party = Party(Network(), SHORT, 2)
    party.wait(100)
    host, slow = party.guests
    release = keep_from(party, [slow], "start")
    host.lobby.roll()
    party.arrive("Zed")
    party.wait(500)
    release()
    party.finish()
    host.controller.play_again()
    party.wait(500)
    assert host.game.ended
    party.rematch()
    assert len(slow.game.keys) == 3


def test_a_round_costs_one_message_a_move_and_one_a_seat():
    party = started(4)
    before = len(party.network.sent)
    party.finish()
    party.wait(2000)
    rounds = party.guests[0].game.tip.state.rounds
    due = sum(len(each.bids) + 1 + sum(map(bool, each.hands)) for each in rounds)
    assert len(party.network.sent) - before == due
    assert party.network.bundles == 0


@pytest.mark.parametrize("milliseconds", range(0, 24, 2))
def test_a_restart_at_any_moment_of_a_call_signs_nothing_twice(milliseconds):
    party = started(3, milliseconds)
    opener, caller, _ = on_turn(party)
    play(party, opener, Bid(1, 2))
    caller.client.play(caller.own_seats.point.head, caller.own_seats.point.state.bidding.legal_moves()[-1])
    party.wait(milliseconds)
    for guest in party.guests:
        guest.reload()
    party.wait(3)
    party.finish()
    assert ends(party.guests) == {(opener.game.tip.head, None)}


def test_a_phone_whose_storage_missed_its_move_does_not_move_again():
    party = started(2)
    opener, _ = on_turn(party)
    head, opener.storage.items = opener.own_seats.point.head, dict(before := dict(opener.storage.items))
    play(party, opener, Bid(1, 2))
    opener.storage.items = before
    opener.reload()
    party.wait(2)
    opener.client.play(head, Bid(2, 3))
    party.wait(500)
    assert [guest.game.tip.state.bids for guest in party.guests] == [
        ((opener.own_seats.device, Bid(1, 2)),)
    ] * 2
    assert opener.game.fouls == {}


def test_phones_supply_a_latecomer_when_the_relays_hold_almost_nothing():
    party = started(3, conditions=NetworkConditions(kept=2))
    party.finish()
    late = party.arrive("Zed")
    party.wait(7000)
    assert ends([late]) == ends(party.guests[:1])


def test_the_judgement_does_not_depend_on_the_order_of_the_messages():
    party = started(4)
    party.move()
    party.guests[2].controller.leave()
    party.finish(party.guests[:2] + party.guests[3:])
    host = party.guests[0]
    entries = list(host.client.log.entries) * 2
    for seed in range(5):
        random.Random(seed).shuffle(entries)
        log = Log(host.client.me)
        log.add(entries)
        log.judge()
        assert (log.game.tip, log.lobby.roster) == (host.game.tip, host.client.log.lobby.roster)


def test_storage_does_not_grow_with_the_evening():
    party, sizes = started(2), []
    for _ in range(24):
        party.finish()
        sizes.append(sum(map(len, party.guests[0].storage.items.values())))
        party.rematch()
        party.wait(500)
    assert max(sizes) < 0.75 * sizes[0] * len(sizes)
    assert sizes != sorted(sizes)
    host, head = party.guests[0], party.guests[0].game.tip.head
    party.network.stored.clear()
    host.reload()
    party.wait(10)
    assert host.game.tip.head == head
    assert sum(wins(host).values()) == 24
