import random
from collections import Counter

import pytest

from lab.soak.online_games import soak
from liarsdice import PRESETS, Bid
from liarsdice.online.client.table_client import ROSTER_EVERY_MS
from liarsdice.online.protocol.log import Log
from tests.online.parties import ends, keep_from, on_turn, play, started
from tests.support.network import NetworkConditions

STORM = NetworkConditions(lost=0.15, doubled=0.2, slowest_ms=2000, kept=8)


@pytest.mark.parametrize(("preset", "size"), list(zip(PRESETS, (2, 3, 2, 3, 2, 4), strict=True)))
def test_phones_agree_on_a_whole_game_in_a_storm(preset, size):
    party = started(size, preset, PRESETS[preset], STORM)
    party.finish()
    assert len(ends(party.guests)) == 1
    assert party.guests[0].game.winners


def test_evenings_of_two_to_eight_phones_with_mishaps_drops_and_cheats():
    tally = sum(map(soak, range(17)), Counter())
    assert tally["online games"] == 34
    assert min(tally[name] for name in ("reloads", "seats dropped or resigned", "tries to cheat")) > 0


def test_a_table_that_cannot_drop_a_phone_goes_on_when_it_is_back():
    tally = soak(874) + soak(3886)
    assert (tally["online games"], tally["waits for a phone that could not be dropped"]) == (4, 2)


def test_a_round_costs_one_message_a_move_and_one_a_seat():
    party = started(4)
    before = len(party.network.sent)
    party.finish()
    party.wait(2000)
    rounds = party.guests[0].game.tip.state.rounds
    due = sum(len(each.bids) + 1 + sum(map(bool, each.hands)) for each in rounds)
    assert len(party.network.sent) - before == due + 1  # and the host counts the win
    assert party.network.bundles == 0


@pytest.mark.parametrize("milliseconds", range(0, 24, 2))
def test_a_restart_at_any_moment_of_a_call_signs_nothing_twice(milliseconds):
    party = started(3, milliseconds)
    opener, caller, _ = on_turn(party)
    play(party, opener, Bid(1, 2))
    caller.client.play(
        caller.local_player.node.head, caller.local_player.node.state.bidding.legal_moves()[-1]
    )
    party.wait(milliseconds)
    for guest in party.guests:
        guest.reload()
    party.wait(1)
    party.finish()
    assert ends(party.guests) == {(opener.game.tip.head, None)}


def test_a_phone_whose_storage_missed_its_move_does_not_move_again():
    party = started(2)
    opener, _ = on_turn(party)
    head, opener.storage.items = opener.local_player.node.head, dict(before := dict(opener.storage.items))
    play(party, opener, Bid(1, 2))
    opener.storage.items = before
    opener.reload()
    opener.client.play(head, Bid(2, 3))
    party.wait(500)
    assert [guest.game.tip.state.bids for guest in party.guests] == [
        ((opener.local_player.seat, Bid(1, 2)),)
    ] * 2
    assert opener.game.stop is None


def test_phones_supply_a_latecomer_when_the_relays_hold_almost_nothing():
    party = started(3, conditions=NetworkConditions(kept=2))
    party.finish()
    late = party.arrive("Zed")
    party.wait(7000)
    assert ends([late]) == ends(party.guests[:1])


def test_a_move_that_everyone_missed_is_asked_for():
    party = started(3)
    opener, *others = on_turn(party)
    keep_from(party, others, "play")
    play(party, opener, Bid(1, 2))
    party.network.blocks = lambda *_: False
    party.wait(50_000)
    assert others[0].on_turn


def test_the_judgement_does_not_depend_on_the_order_of_the_messages():
    party = started(4)
    party.move()
    party.guests[2].client.leave()
    party.finish(party.guests[:2] + party.guests[3:])
    host = party.guests[0]
    entries = list(host.client.log.entries) * 2
    for seed in range(5):
        random.Random(seed).shuffle(entries)
        log = Log(host.client.me)
        for entry in entries:
            log.add(entry)
        assert (log.game.tip, log.lobby.roster) == (host.game.tip, host.client.log.lobby.roster)


def test_storage_does_not_grow_with_the_evening():
    party, sizes = started(2), []
    for _ in range(24):
        party.finish()
        sizes.append(sum(map(len, party.guests[0].storage.items.values())))
        for guest in party.guests:
            guest.client.sit_again()
        party.wait(ROSTER_EVERY_MS)
    assert max(sizes) < 0.75 * sizes[0] * len(sizes)
    assert sizes != sorted(sizes)
    host, head = party.guests[0], party.guests[0].game.tip.head
    party.network.stored.clear()
    host.reload()
    party.wait(10)
    assert host.game.tip.head == head
    assert sum(member.wins for member in host.client.log.lobby.roster.members) == 24
