"""Going on without whoever has gone, and results that stand whatever is said afterwards."""

from itertools import combinations

import pytest

from liarsdice import Bid, Liar
from liarsdice.online.client.waiting import COUNTDOWN_MS, DEVICE_LATE_MS, PERSON_LATE_MS
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.messages import Countdown, Drop, Keep, Play, Resign, Show
from tests.online.parties import SHORT, count_down, ends, keep_from, kinds, on_turn, play, started, wins
from tests.support.network import Network
from tests.support.party import Party


def left(guest):
    return sorted(seat for seat, _ in guest.game.tip.state.left)


def devices(*guests):
    return tuple(sorted(guest.own_seats.device for guest in guests))


def finish_without(party, gone, players=None):
    players = players or [guest for guest in party.guests if guest not in gone]
    party.finish(players)
    assert ends(players) == {(players[0].game.tip.head, None)}
    assert tuple(left(players[0])) == devices(*gone)


@pytest.mark.parametrize("stayers", [each for size in (1, 2, 3) for each in combinations((1, 2, 3), size)])
def test_one_tap_gets_play_going_within_a_minute_however_many_have_gone(stayers):
    party = started(4)
    order = on_turn(party)
    staying = [order[n] for n in stayers]
    gone = [guest for guest in order if guest not in staying]
    before = staying[0].game.tip
    for guest in gone:
        guest.vanish()
    party.wait(PERSON_LATE_MS)
    staying[0].controller.stop_waiting()
    party.wait(55_000 - PERSON_LATE_MS)
    after = staying[0].game.tip
    assert (after.stage, after.state.rounds) == ("move" if len(staying) > 1 else "over", ())
    assert not {*after.hashes.values()} & {*before.hashes.values()}
    finish_without(party, gone)


def test_whoever_stays_wins_by_walkover_and_the_other_learns_of_it():
    party = started(2)
    gone, stayer = on_turn(party)
    gone.vanish()
    count_down(party, stayer)
    gone.reload()
    party.wait(500)
    assert wins(gone) == wins(stayer) == {stayer.id: 1, gone.id: 0}


def test_nobody_is_dropped_without_a_tap_or_before_the_countdown_has_ended():
    party = started(3)
    slow, impatient, other = on_turn(party)
    party.wait(PERSON_LATE_MS - 1000)
    impatient.controller.stop_waiting()
    assert (impatient.controller.countdown, slow.controller.may_stop_waiting) == (None, False)
    party.wait(600_000)
    impatient.controller.stop_waiting()
    party.wait(COUNTDOWN_MS - 500)
    name = slow.client.saved_seat.name
    assert (slow.controller.countdown, other.controller.countdown) == (
        ((name,), 1, True),
        ((name,), 1, False),
    )
    assert [event.seconds for event in slow.events if event.kind == "hurry"] == [30, 20, 10, 5]
    play(party, slow, Bid(1, 2))
    party.wait(600_000)
    assert (other.controller.countdown, "countdown_cancelled" in kinds(other)) == (None, True)
    finish_without(party, [])


def test_a_locked_phone_that_wakes_during_the_countdown_keeps_its_seat():
    party = started(3)
    bidder, caller, locked = on_turn(party)
    locked.vanish()
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    party.wait(DEVICE_LATE_MS)
    bidder.controller.stop_waiting()
    party.wait(COUNTDOWN_MS - 1000)
    locked.reload()
    party.wait(60_000)
    assert (len(bidder.game.tip.state.rounds), left(bidder)) == (1, [])


@pytest.mark.parametrize("wakes_after", [5000, 29_000, 36_000])
def test_a_bystander_that_wakes_late_signs_in_time(wakes_after):
    party = started(3)
    gone, impatient, locked = on_turn(party)
    gone.vanish()
    locked.vanish()
    party.wait(PERSON_LATE_MS)
    impatient.controller.stop_waiting()
    party.wait(wakes_after)
    locked.reload()
    party.wait(40_000 - wakes_after)
    finish_without(party, [gone])


@pytest.mark.parametrize("trouble", ["offline", "refused"])
def test_a_countdown_stands_still_while_this_phone_cannot_be_heard(trouble):
    party = started(2)
    _, impatient = on_turn(party)
    party.wait(PERSON_LATE_MS)
    impatient.controller.stop_waiting()
    party.wait(1000)
    impatient.transport.refused = trouble == "refused"
    impatient.transport.set_online(trouble == "refused")
    party.wait(600_000)
    assert (impatient.game.ended, impatient.controller.may_stop_waiting) == (False, False)


def test_nobody_is_invited_to_drop_a_player_while_the_relays_hold_messages_back():
    party = started(3)
    mover, *others = on_turn(party)
    for guest in party.guests:  # the phones in a room share an address, and so a rate limit
        guest.transport.refused = True
    play(party, mover, Bid(1, 2))
    for _ in range(120):
        party.wait(1000)
        assert not any(guest.controller.may_stop_waiting for guest in party.guests)
    assert (mover.controller.move_pending, others[0].controller.connection) == (True, "refused")


def test_a_move_that_the_relays_lost_is_fetched_before_stop_waiting_is_offered():
    party = started(3)
    mover, second, third = on_turn(party)
    keep_from(party, [second, third], "play")
    play(party, mover, Bid(1, 2))
    party.network.blocks = lambda *_: False
    party.wait(PERSON_LATE_MS - 1000)
    assert second.on_turn


@pytest.mark.parametrize("stayer", [0, 1])
def test_a_phone_that_goes_before_the_deal_is_dropped(stayer):
    party = Party(Network(), SHORT, 3)
    gone = party.guests[2]
    party.wait(100)
    gone.vanish()
    party.guests[0].lobby.roll()
    party.wait(500)
    count_down(party, party.guests[stayer])
    party.finish()
    assert (left(party.guests[0]), len(ends(party.present))) == ([2], 1)


def test_removing_an_absent_guest_after_the_roll_starts_the_game_without_them():
    party = Party(Network(), SHORT, 3)
    host, guest, gone = party.guests
    party.wait(100)
    gone.vanish()
    host.lobby.roll()
    party.wait(500)
    host.lobby.remove(gone.id)
    party.wait(3000)
    assert (guest.game.dealt, guest.game.keys) == (True, (host.client.me, guest.client.me))


def test_players_who_are_out_start_another_game_when_all_the_live_ones_have_gone():
    party = started(4)
    party.until(lambda: len(party.guests[0].game.tip.live) == 2, party.move)
    party.wait(500)
    for guest in party.guests:
        if guest.own_seats.playing:
            guest.vanish()
    first, second = party.present
    since = party.network.clock.time
    party.wait(PERSON_LATE_MS)
    first.controller.stop_waiting()
    party.wait(COUNTDOWN_MS + 5500)
    first.lobby.roll()
    party.until(lambda: second.game.start.number == 2 and second.game.dealt, lambda: True)
    assert party.network.clock.time - since < 60_000
    assert ("deserted" in kinds(second), first.lobby.evening.games) == (True, ())


def test_the_game_after_a_deserted_one_does_not_wait_for_a_latecomer_who_has_gone_too():
    for party in (started(4, seed) for seed in range(20)):  # until the host is one of those who are out
        party.until(lambda party=party: len(party.guests[0].game.tip.live) == 2, party.move)
        party.wait(500)
        if not party.guests[0].own_seats.playing:
            break
    latecomer = party.arrive("Late")
    party.wait(500)
    for guest in (latecomer, *(guest for guest in party.guests[:4] if guest.own_seats.playing)):
        guest.vanish()
    host, other = party.present
    assert host.lobby.hosts
    party.wait(PERSON_LATE_MS)
    host.controller.stop_waiting()
    party.wait(COUNTDOWN_MS + 5500)
    host.lobby.roll()
    party.wait(5000)
    assert (other.game.start.number, len(other.game.start.players), other.game.dealt) == (2, 2, True)


def test_a_late_move_cannot_race_a_drop_that_all_have_signed():
    party = started(3)
    slow, *others = on_turn(party)
    release = keep_from(party, party.guests, "drop")
    count_down(party, others[0])
    play(party, slow, Bid(1, 2))
    assert not any(guest.on_turn for guest in others)
    release()
    finish_without(party, [slow], party.guests)


def test_one_who_has_played_on_frees_one_who_has_signed():
    party = started(3)
    slow, moved_on, signer = on_turn(party)
    release = keep_from(party, [moved_on], "countdown", "drop")
    count_down(party, signer)
    play(party, slow, Bid(1, 2))
    play(party, moved_on, Bid(2, 2))
    signer.reload()
    party.wait(200)
    assert not signer.on_turn
    release()
    assert signer.on_turn
    finish_without(party, [])


@pytest.mark.parametrize("seed", range(12))
def test_a_move_at_the_very_end_of_a_countdown_ends_the_same_everywhere(seed):
    party = started(4, seed)
    party.network.conditions = party.network.conditions._replace(slowest_ms=500)
    party.wait(PERSON_LATE_MS)
    on_turn(party)[1].controller.stop_waiting()
    party.wait(COUNTDOWN_MS - 300 + seed * 70)
    party.finish()
    party.wait(5000)
    assert ends(party.guests) == {(party.guests[0].game.tip.head, None)}


@pytest.mark.parametrize("cheats", [1, 2])
def test_a_few_who_drop_the_many_before_their_eyes_are_dropped_themselves(cheats):
    party = started(5)
    party.wait(10_000)
    few, many = party.guests[:cheats], party.guests[cheats:]
    for guest in few:
        guest.vanish()
        guest.forge(Drop(guest.game.tip.head, devices(*many), 0, digest(guest.client.me)))
    party.wait(6000)
    finish_without(party, few)


def test_one_signature_does_not_hurry_the_others_into_a_drop():
    party = started(3)
    opener, slow, cheat = on_turn(party)
    play(party, opener, Bid(1, 2))
    cheat.forge(Countdown(cheat.game.tip.head, devices(slow)))
    cheat.forge(Drop(cheat.game.tip.head, devices(slow), 0, digest("now")))
    party.wait(COUNTDOWN_MS - 1000)
    assert (left(opener), slow.on_turn) == ([], True)


def test_nothing_that_the_loser_signs_changes_a_finished_game():
    party = started(2)
    party.finish()
    [seat] = party.guests[0].game.winners
    winner, loser = party.guests[seat], party.guests[1 - seat]
    end = winner.game.tip
    for point in winner.game.path[:-1]:
        for body in (
            Drop(point.head, (seat,), 0, digest(1)),
            Show(point.head, digest(2)),
            Resign(point.head),
        ):
            loser.forge(body)
    party.wait(500)
    winner.reload()
    party.wait(500)
    assert (winner.game.tip, wins(winner)[winner.id]) == (end, 1)


def test_a_drop_dated_before_a_finished_round_is_ignored_even_by_a_latecomer():
    party = started(2)
    bidder, caller = on_turn(party)
    first = bidder.game.tip
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    caller.forge(Drop(first.head, devices(bidder), 0, digest("late")))
    late = party.arrive("Zed")
    party.wait(500)
    assert {(len(guest.game.tip.state.rounds), guest.game.ended) for guest in (bidder, late)} == {(1, False)}


def test_a_seat_that_has_resigned_says_nothing_that_counts():
    party = started(3)
    quitter, *others = on_turn(party)
    head = quitter.game.tip.head
    quitter.vanish()
    quitter.forge(Resign(head))
    party.wait(500)
    for body in (
        Drop(head, devices(*others), 0, digest(1)),
        Play(head, Liar()),
        Resign(others[0].game.tip.head),
    ):
        quitter.forge(body)
    party.wait(6000)
    finish_without(party, [quitter])


@pytest.mark.parametrize("seed", range(6))
def test_resigning_after_a_call_does_not_cancel_it(seed):
    party = started(3, seed)
    party.network.conditions = party.network.conditions._replace(slowest_ms=300)
    bidder, caller, third = on_turn(party)
    bidder.client.play(bidder.game.tip.head, Bid(1, 2))
    party.wait(400)
    caller.client.play(caller.game.tip.head, Liar())
    party.wait(2)
    caller.controller.leave()
    party.wait(2000)
    assert (len(third.game.tip.state.rounds), left(third)) == (1, [*devices(caller)])


@pytest.mark.parametrize("second_word", ["keep", "another chain"])
def test_a_drop_that_has_been_dealt_cannot_be_taken_back(second_word):
    party = started(4)
    gone, cheat, *honest = on_turn(party)
    head = gone.game.tip.head
    gone.vanish()
    count_down(party, cheat)
    dealt = honest[0].game.tip
    keep = second_word == "keep"
    cheat.forge(Keep(head, devices(gone), 0) if keep else Drop(head, devices(gone), 0, digest("better dice")))
    party.wait(500)
    assert honest[0].game.on_path(dealt)
    finish_without(party, [gone, cheat])


@pytest.mark.parametrize("leavers", [(0,), (1,), (2,), (0, 1), (1, 2, 3)])
def test_seats_resign_at_any_time_with_no_countdown(leavers):
    party = started(4)
    order = on_turn(party)
    order[0].move()
    gone = [order[n] for n in leavers]
    for guest in gone:
        guest.controller.leave()
    finish_without(party, gone)


def test_when_the_host_resigns_the_lowest_seat_left_hosts():
    party = started(3)
    host, heir, third = party.guests
    host.controller.leave()
    party.finish([heir, third])
    assert [guest.client.log.lobby.host for guest in (heir, third)] == [heir.client.me] * 2
