import pytest

from liarsdice import Bid, Liar
from liarsdice.online.protocol.dice import digest
from liarsdice.online.protocol.messages import Drop, Keep
from liarsdice.online.protocol.referee import Stop
from tests.online.parties import SHORT, ends, keep_from, on_turn, play, propose, started
from tests.support.network import Network
from tests.support.party import Party


def left(guest):
    return [seat for seat, _ in guest.game.tip.state.left]


def finish_without(party, gone, players=None):
    players = players or [guest for guest in party.guests if guest not in gone]
    party.finish(players)
    assert ends(players) == {(players[0].game.tip.head, None)}
    assert sorted(left(players[0])) == sorted(guest.local_player.seat for guest in gone)


def test_a_drop_needs_every_other_seat_and_deals_again_from_fresh_chains():
    party = started(4)
    gone, *others = on_turn(party)
    gone.vanish()
    before = others[0].local_player.node
    propose(others[:2], gone)
    party.wait(1000)
    assert others[0].local_player.node == before
    propose(others[2:], gone)
    party.wait(1000)
    after = others[0].local_player.node
    assert (after.stage, after.state.rounds, after.shown) == ("move", (), 1)
    assert not {*after.links.values()} & {*before.links.values()}
    finish_without(party, [gone])


def test_a_phone_that_will_not_show_is_dropped_and_the_round_is_void():
    party = started(3)
    bidder, caller, gone = on_turn(party)
    gone.vanish()
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    propose([bidder, caller], gone)
    party.wait(500)
    assert (bidder.game.tip.state.rounds, sum(bidder.game.tip.state.dice_left)) == ((), 4)
    finish_without(party, [gone])


def test_a_phone_that_goes_before_the_first_roll_is_dropped():
    party = Party(Network(), SHORT, 3)
    host, gone, other = party.guests
    gone.vanish()
    host.client.start()
    party.wait(500)
    for guest in (host, other):
        guest.client.propose(guest.local_player.node.head, (1,))
    party.finish([host, other])
    assert (left(host), len(ends([host, other]))) == ([1], 1)


def test_two_phones_that_have_gone_are_dropped_together():
    party = started(4)
    first, second, *others = on_turn(party)
    first.vanish()
    second.vanish()
    propose(others, first)
    party.wait(500)
    assert (
        tuple(sorted((first.local_player.seat, second.local_player.seat))) in others[0].local_player.droppable
    )
    propose(others, first, second)
    finish_without(party, [first, second])


def test_a_move_that_comes_before_everyone_agrees_keeps_the_seat():
    party = started(3)
    slow, impatient, _ = on_turn(party)
    propose([impatient], slow)
    play(party, slow, Bid(1, 2))
    finish_without(party, [])


def test_a_late_move_cannot_race_a_drop_that_all_have_signed():
    party = started(3)
    slow, *others = on_turn(party)
    release = keep_from(party, party.guests, "drop")
    propose(others, slow)
    party.wait(200)
    play(party, slow, Bid(1, 2))
    assert not any(guest.on_turn for guest in others)
    release()
    finish_without(party, [slow], party.guests)


def test_one_who_has_played_on_frees_one_who_has_signed():
    party = started(3)
    slow, moved_on, signer = on_turn(party)
    release = keep_from(party, [moved_on], "propose", "drop")
    propose([moved_on, signer], slow)
    party.wait(200)
    play(party, slow, Bid(1, 2))
    play(party, moved_on, Bid(2, 2))
    signer.reload()
    party.wait(200)
    assert not signer.on_turn
    release()
    assert signer.on_turn
    finish_without(party, [])


@pytest.mark.parametrize("seed", range(12))
def test_two_drops_at_once_end_the_same_everywhere(seed):
    party = started(4, seed)
    first, second, third, fourth = on_turn(party)
    party.network.conditions = party.network.conditions._replace(slowest_ms=500)
    propose([second, third, fourth], first)
    propose([first, third, fourth], second)
    party.wait(seed * 60)
    party.move()
    party.finish()
    party.wait(5000)
    assert ends(party.guests) == {(third.game.tip.head, None)}


def test_the_few_cannot_drop_the_many():
    party = started(5)
    pair, head = party.guests[:2], party.guests[0].local_player.node.head
    for guest in pair:
        guest.forge(Drop(head, (2, 3, 4), 0, digest(guest.client.me)))
    party.wait(500)
    finish_without(party, [])


def test_halves_that_drop_each_other_stop_with_no_winner():
    party = started(4)
    ours, theirs = party.guests[:2], party.guests[2:]
    sides = {guest.client.me: guest in ours for guest in party.guests}
    phones = {guest.transport: guest in ours for guest in party.guests}
    release = keep_from(party, [])
    party.network.blocks = lambda message, phone: sides[message.sender] != phones[phone]
    propose(ours, *theirs)
    propose(theirs, *ours)
    party.wait(500)
    release()
    assert [stop for _, stop in ends(party.guests)] == [Stop("split")]


def test_a_loser_cannot_go_back_and_drop_the_winner_unnamed():
    party = started(2)
    party.finish()
    [winner] = party.guests[0].game.winners
    loser = party.guests[1 - winner]
    loser.forge(Drop(loser.game.path[1].head, (winner,), 0, digest("late")))
    party.wait(500)
    assert party.guests[winner].game.stop == Stop("twice", loser.client.me)


@pytest.mark.parametrize("second_word", ["keep", "another chain"])
def test_signing_a_drop_in_two_ways_is_named(second_word):
    party = started(3)
    gone, cheat, honest = on_turn(party)
    head, seats = gone.local_player.node.head, (gone.local_player.seat,)
    propose([cheat, honest], gone)
    party.wait(500)
    cheat.forge(
        Keep(head, seats, 0) if second_word == "keep" else Drop(head, seats, 0, digest("better dice"))
    )
    party.wait(500)
    assert honest.game.stop == Stop("twice", cheat.client.me)


@pytest.mark.parametrize("leavers", [(0,), (1,), (2,), (0, 1), (1, 2, 3)])
def test_seats_resign_at_any_time_with_nobody_asked(leavers):
    party = started(4)
    order = on_turn(party)
    order[0].move()
    gone = [order[n] for n in leavers]
    for guest in gone:
        guest.client.leave()
    finish_without(party, gone)


def test_when_the_host_resigns_the_lowest_seat_left_hosts():
    party = started(3)
    host, heir, third = party.guests
    host.client.leave()
    party.finish([heir, third])
    assert [guest.client.log.lobby.host for guest in (heir, third)] == [heir.client.me] * 2
