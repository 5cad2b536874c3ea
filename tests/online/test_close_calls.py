"""Messages that cross, slow relays and late returns: every honest device ends with the same result."""

from dataclasses import replace

import pytest

from liarsdice import Bid, Liar
from liarsdice.online.client.waiting import COUNTDOWN_MS, DEVICE_LATE_MS, PERSON_LATE_MS, SIGNING_MS
from liarsdice.online.protocol.dice import chain, digest
from liarsdice.online.protocol.log_point import drop_purpose
from liarsdice.online.protocol.messages import Drop, Keep, Resign
from liarsdice.online.protocol.referee import MAX_DROPS
from tests.online.parties import SHORT, count_down, ends, keep_from, on_turn, play, started, wins
from tests.support.network import MemoryChannel, Network
from tests.support.party import Party

ONE_ROUND = replace(SHORT, dice=1, lives=1, short=True)


def left(guest):
    return {seat for seat, _ in guest.game.tip.state.left}


def assert_all_agree(party):
    first = party.present[0]
    assert ends(party.present) == {(first.game.tip.head, None)}
    assert all(guest.lobby.evening.games == first.lobby.evening.games for guest in party.present)
    assert len(first.lobby.evening.games) == 1


def call_with_a_cup_missing(size, seed=1):
    """The bidder's phone is locked by the time of the call. Returns the party, that phone and the caller."""
    party = started(size, seed, ONE_ROUND)
    late, caller, *_ = on_turn(party)
    party.arrive("", "screen")
    play(party, late, Bid(1, 2))
    late.transport.set_online(False)
    play(party, caller, Liar())
    party.wait(DEVICE_LATE_MS + 100)
    caller.controller.stop_waiting()
    return party, late, caller


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("wakes", range(-600, 601, 150))
def test_a_cup_that_crosses_with_its_drop_ends_the_same_on_every_device(size, wakes):
    party, late, _ = call_with_a_cup_missing(size, wakes)
    party.network.conditions = party.network.conditions._replace(slowest_ms=800)
    party.wait(COUNTDOWN_MS + wakes)
    late.transport.set_online(True)
    party.wait(15_000)
    party.finish()
    assert_all_agree(party)


def test_a_cup_that_cancels_a_countdown_is_shown_everywhere_at_once():
    party, late, _ = call_with_a_cup_missing(3)
    party.wait(5000)
    late.transport.set_online(True)
    party.wait(100)
    assert_all_agree(party)
    assert not left(late)


@pytest.mark.parametrize("reloads", [False, True])
def test_a_phone_whose_last_cup_never_went_out_does_not_count_the_round(reloads):
    party = started(2, rules=ONE_ROUND)
    late, caller = on_turn(party)
    play(party, late, Bid(1, 2))
    late.transport.refused = True
    play(party, caller, Liar())
    late.transport.set_online(False)
    count_down(party, caller)
    if reloads:
        late.reload(online=False)
        party.wait(60_000)
    assert not late.game.ended
    late.transport.refused = False
    late.transport.set_online(True)
    party.wait(500)
    assert_all_agree(party)
    assert wins(late)[caller.id] == 1


def count_down_for_two_cups():
    party = started(4)
    bidder, caller, gone, late = on_turn(party)
    gone.vanish()
    late.transport.set_online(False)
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    party.wait(DEVICE_LATE_MS + 100)
    caller.controller.stop_waiting()
    return party, bidder, caller, gone, late


def test_one_of_two_late_phones_that_wakes_in_time_keeps_its_seat():
    party, _, caller, gone, late = count_down_for_two_cups()
    party.wait(5000)
    late.transport.set_online(True)
    party.wait(1000)
    assert late.controller.countdown.names == (gone.client.saved_seat.name,)
    party.wait(COUNTDOWN_MS)
    assert left(caller) == left(late) == {gone.own_seats.device}


def test_one_of_two_late_cups_that_comes_at_the_last_moment_does_not_split_the_table():
    party, bidder, caller, _, late = count_down_for_two_cups()
    party.wait(COUNTDOWN_MS - 100)
    party.network.blocks = lambda message, phone: (
        phone is caller.transport or (message.sender == caller.client.me and '"drop"' in message.text)
    )
    late.transport.set_online(True)
    party.wait(2000)
    keep_from(party, [])()
    party.wait(20_000)
    assert left(bidder).isdisjoint({bidder.own_seats.device, caller.own_seats.device})
    party.finish()
    assert_all_agree(party)


@pytest.mark.parametrize("size", [2, 5])
@pytest.mark.parametrize("seed", range(6))
def test_a_resignation_that_crosses_with_a_call_ends_the_same_on_every_device(size, seed):
    party = started(size, seed, ONE_ROUND)
    quitter, caller, *_ = on_turn(party)
    party.arrive("", "screen")
    play(party, quitter, Bid(1, 2))
    party.network.conditions = party.network.conditions._replace(slowest_ms=300)
    caller.client.play(caller.game.tip.head, Liar())
    quitter.controller.leave()
    party.wait(2000)
    party.finish()
    quitter.reload()
    party.wait(500)
    assert_all_agree(party)


@pytest.mark.parametrize("echo_ms", [400, 1500, 4000])
def test_a_countdown_ends_though_the_relays_are_slow_to_take_each_message(monkeypatch, echo_ms):
    party = started(2)
    gone, stayer = on_turn(party)
    gone.vanish()
    send = MemoryChannel.send

    def send_slowly(channel, envelope):
        channel.phone.refused = True
        channel._unsent.append(envelope)
        channel.later(lambda: channel._on_status(channel._status._replace(unsent=1)))
        party.network.clock.after(echo_ms, lambda: finish(channel))

    def finish(channel):
        channel.phone.refused, channel._status = False, channel._status._replace(unsent=1)
        send(channel, channel._unsent.pop())

    monkeypatch.setattr(MemoryChannel, "send", send_slowly)
    since = party.network.clock.time
    count_down(party, stayer)
    party.wait(since + 60_000 - party.network.clock.time)
    assert wins(stayer)[stayer.id] == 1


@pytest.mark.parametrize("dies_after", [1000, 21_000, 27_000])
def test_a_loser_whose_connection_dies_in_a_countdown_does_not_beat_a_leader_who_moved(dies_after):
    party = started(2)
    leader, loser = on_turn(party)
    party.wait(PERSON_LATE_MS)
    loser.controller.stop_waiting()
    party.wait(dies_after)
    loser.transport.refused, release = True, keep_from(party, [loser], "play")
    play(party, leader, Bid(1, 2))
    party.wait(COUNTDOWN_MS)
    loser.transport.refused = False
    release()
    assert loser.on_turn
    party.finish()
    assert_all_agree(party)


@pytest.mark.parametrize("on_own_turn", [False, True])
def test_a_dropped_phone_that_comes_back_games_later_claims_no_walkover(on_own_turn):
    party = started(2, rules=ONE_ROUND)
    party.wait(500)
    gone, stayer = on_turn(party)
    if not on_own_turn:
        play(party, gone, Bid(1, 2))
    gone.vanish()
    party.move([stayer])
    count_down(party, stayer)
    party.arrive("Zed")
    for _ in range(2):
        for guest in party.present:
            guest.controller.play_again()
        party.wait(3000)
        stayer.lobby.roll()
        party.wait(8000)
        party.finish()
    party.network.stored.clear()
    gone.reload()
    for _ in range(120):
        party.wait(1000)
        party.move([gone])
        gone.controller.stop_waiting()
    assert len(stayer.lobby.evening.games) == 3
    assert gone.lobby.evening.games == stayer.lobby.evening.games


def test_a_phone_that_wakes_sees_the_countdown_and_not_an_earlier_one():
    party = started(2)
    first, second = on_turn(party)
    party.wait(PERSON_LATE_MS)
    second.controller.stop_waiting()
    play(party, first, Bid(1, 2))
    first.vanish()
    play(party, second, Bid(2, 2))
    party.wait(PERSON_LATE_MS)
    second.controller.stop_waiting()
    party.wait(1000)
    first.reload()
    party.wait(100)
    assert first.controller.countdown.yours


def test_a_disputed_drop_is_not_held_against_anyone_in_the_next_game():
    party = started(3, rules=ONE_ROUND)
    party.wait(10_000)
    cheat, *others = party.guests
    first = cheat.game.tip.head
    party.finish()
    cheat.forge(Drop(first, (1, 2), 0, digest("late")))
    party.wait(100)
    party.rematch()
    assert not left(others[0])


def test_a_signer_who_takes_a_drop_back_to_get_other_dice_forfeits():
    party = started(4)
    gone, cheat, *honest = on_turn(party)
    head, devices = gone.game.tip.head, (gone.own_seats.device,)
    gone.vanish()
    cheat.vanish()
    count_down(party, honest[0])
    cheat.forge(
        Drop(head, devices, 0, chain(cheat.client.saved_seat.keys, drop_purpose(head, devices, 0))[0])
    )
    party.wait(500)
    assert honest[0].game.awaited(honest[0].game.tip) == (cheat.own_seats.device,)
    cheat.forge(Keep(head, devices, 0))
    party.wait(COUNTDOWN_MS + 500)
    assert (honest[0].game.tip.stage, honest[0].game.fouls) == ("move", {cheat.own_seats.device: "twice"})
    assert left(honest[0]) == {*devices, cheat.own_seats.device}


def test_a_player_who_refuses_every_drop_is_dropped_too():
    party = started(4)
    gone, cheat, *honest = on_turn(party)
    gone.vanish()
    cheat.vanish()
    for attempt in range(MAX_DROPS):
        cheat.forge(Keep(gone.game.tip.head, (gone.own_seats.device,), attempt))
    count_down(party, honest[0])
    party.wait(SIGNING_MS)
    assert left(honest[0]) == {gone.own_seats.device, cheat.own_seats.device}


def test_a_signature_that_was_lost_is_fetched_before_its_signer_is_dropped():
    party = started(3)
    gone, first, second = on_turn(party)
    gone.vanish()
    party.network.blocks = lambda message, phone: (
        message.sender == second.client.me and phone is first.transport
    )
    count_down(party, first)
    party.network.blocks = lambda *_: False
    party.wait(2 * SIGNING_MS)
    assert left(first) == left(second) == {gone.own_seats.device}


def test_no_storage_holds_what_opens_another_device_s_cup_even_after_a_drop():
    party = Party(Network(), SHORT, 4, big_screen=True)
    party.guests[0].lobby.add_computer("random")
    party.guests[1].lobby.add_player("Pat")
    party.start()
    party.guests[4].vanish()
    stayer, checked = party.guests[1], set()
    while not stayer.game.ended:
        party.move()
        stayer.controller.stop_waiting()
        party.wait(1000)
        for owner in party.present:
            point = owner.game.tip
            if owner.own_seats.playing and point.stage == "move":
                secrets = owner.own_seats._next_hash(point), owner.client.saved_seat.keys.private
                stored = "".join(
                    text
                    for guest in party.guests
                    if guest is not owner
                    for text in guest.storage.items.values()
                )
                assert point.hashes[owner.own_seats.device] in stored or not point.state.bids
                assert not any(secret in stored for secret in secrets)
                checked.add(bool(point.purpose))
    assert checked == {False, True}


def resign_just_after_the_last_call():
    """One phone holds both seats. A watcher hears that it has resigned, but has not heard its cups."""
    party = Party(Network(1), ONE_ROUND, 1)
    party.guests[0].lobby.add_player("Pat")
    phone, watcher = party.guests[0], party.arrive("Wil", "watcher")
    party.wait(1000)
    phone.lobby.roll()
    party.wait(2000)
    release = keep_from(party, [watcher], "show")
    play(party, phone, Bid(1, 2))
    play(party, phone, Liar())
    phone.forge(Resign(watcher.game.tip.head))
    party.wait(500)
    assert watcher.game.resigned
    return party, watcher, release


def test_a_resignation_that_overtakes_the_last_cups_leaves_the_game_its_winner():
    party, watcher, release = resign_just_after_the_last_call()
    release()
    party.wait(10_000)
    assert watcher.game.winners
    assert_all_agree(party)


def test_the_table_can_give_up_on_cups_that_a_resignation_overtook():
    party, watcher, _ = resign_just_after_the_last_call()
    party.guests[0].vanish()
    party.wait(DEVICE_LATE_MS + 100)
    watcher.controller.stop_waiting()
    party.wait(45_000)
    assert not watcher.client.log.under_way
