"""Whoever can know a first hand is in a game that it can leave only by losing."""

import pytest

from liarsdice import PRESETS
from liarsdice.online.protocol import hosting, wire
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.messages import Resign, Show
from liarsdice.online.protocol.own_seats import OwnSeats
from tests.online.parties import SHORT, count_down, ends, wins
from tests.online.room import Room
from tests.support.network import Network
from tests.support.party import Party


class AlteredHost:
    """A host that sends only what a test tells it to, and works out all that it can from what it hears."""

    def __init__(self, size):
        self.party = Party(Network(), SHORT, size)
        self.party.wait(100)
        self.guest, *self.others = self.party.guests
        self.keys, self.roster = self.guest.client.saved_seat.keys, self.guest.lobby.roster
        self.first_set_up = hosting.set_up(self.guest.client.log)
        self.guest.vanish()
        self.sent = []

    def send(self, body, number=0):
        message = self.guest.forge(body, number)
        self.sent.append(message)
        self.party.wait(500)
        return wire.read(message).id

    def revise(self, **changes):
        self.roster = self.roster._replace(revision=self.roster.revision + 1, **changes)
        self.send(self.roster)

    def game(self, id, *unsent):
        log = Log(self.keys.public)
        log.add(map(wire.read, [*self.party.network.sent, *self.sent, *unsent]))
        log.games[id].judge()
        return log.games[id]

    def next_hash(self, id):
        game = self.game(id)
        purpose = game_purpose(game.start.number, game.start.commitments[0].nonce)
        return Show(game.tip.head, chain(self.keys, game.tip.purpose or purpose)[game.tip.shown + 1])

    def show(self, id):
        self.send(self.next_hash(id), self.game(id).start.number)

    def knows_hand(self, id):
        """Whether its next hash, which it has not sent, would deal."""
        secret, number = self.guest.client.link.secret, self.game(id).start.number
        unsent = self.party.network.seal(secret, self.keys, wire.write(self.next_hash(id)), number)
        game = self.game(id, unsent)
        return OwnSeats(game, self.keys).hand(game.tip, 0) is not None

    def peek(self, id):
        """Sends no more than it must to learn its first hand."""
        for _ in range(2):
            if not self.knows_hand(id):
                self.show(id)
        assert self.knows_hand(id)

    def has_lost(self):
        """Whether the others, once they have played on, count a game that one of them has won."""
        party, others = self.party, self.others
        party.until(lambda: all(guest.lobby.evening.games for guest in others), lambda: party.move(others))
        return {(wins(guest)[self.guest.id], sum(wins(guest).values())) for guest in others} == {(0, 1)}


@pytest.mark.parametrize("size", [2, 3])
@pytest.mark.parametrize("way_out", ["new rules", "another set-up", "a much later set-up", "resigning"])
def test_a_host_that_has_seen_its_first_hand_can_only_lose_by_backing_out(size, way_out):
    host = AlteredHost(size)
    id = host.send(host.first_set_up)
    host.peek(id)
    if way_out == "resigning":
        host.send(Resign(id), 1)
    else:
        if way_out == "new rules":
            host.revise(rules=PRESETS["dudo"])
        else:
            host.send(host.first_set_up._replace(number=2 if way_out == "another set-up" else 9))
        assert [guest.client.log.game and guest.game.id for guest in host.others] == [id] * (size - 1)
        count_down(host.party, host.others[0])
    assert host.has_lost()


def test_a_drop_before_the_first_deal_gives_no_free_look_at_a_hand():
    host = AlteredHost(3)
    guest, absent = host.others
    absent.vanish()
    id = host.send(host.first_set_up)
    host.show(id)
    count_down(host.party, guest)
    host.send(next(OwnSeats(host.game(id), host.keys).automatic_messages({2})), 1)
    assert guest.game.tip.live == (0, 1)
    host.peek(id)
    host.revise(rules=PRESETS["dudo"])
    assert guest.client.log.game is guest.client.log.games[id]


@pytest.mark.parametrize("seen", [0, 1])
def test_a_host_with_two_accepted_set_ups_must_play_the_one_whose_hand_it_has_seen(seen):
    host = AlteredHost(2)
    [guest] = host.others
    first = host.send(host.first_set_up)
    host.revise(hints=True)
    sit, (own, old) = guest.client.log.lobby.sits[guest.client.me], host.first_set_up.commitments
    own = own._replace(first_hash=chain(host.keys, game_purpose(2, own.nonce))[0])
    commitments = own, old._replace(first_hash=sit.commitment, nonce=sit.nonce)
    ids = first, host.send(host.first_set_up._replace(number=2, hints=True, commitments=commitments))
    assert [host.game(id).awaited(host.game(id).tip) for id in ids] == [(0,), (0,)]
    host.peek(ids[seen])
    host.show(ids[not seen])
    guest.reload()
    host.party.wait(500)
    assert (guest.game.id, host.knows_hand(ids[not seen])) == (ids[seen], False)


@pytest.mark.parametrize("hashes_shown", [0, 1])
def test_the_others_play_on_if_a_device_vanishes_in_either_step(hashes_shown):
    host = AlteredHost(3)
    id = host.send(host.first_set_up)
    for _ in range(hashes_shown):
        host.show(id)
    assert not host.others[0].game.dealt
    count_down(host.party, host.others[0])
    assert (host.has_lost(), len(ends(host.others))) == (True, 1)


def test_a_game_that_is_won_before_the_first_deal_has_a_result_and_a_rematch():
    room = Room()
    ann, bo = room.table("Ann", "Bo")
    room.network.blocks = lambda message, phone: phone is bo.transport and '"show"' in message.text
    room.tap(ann, "Roll the dice")
    room.close(bo)
    room.wait(9000)
    room.tap(ann, "Stop waiting")
    room.wait(31_000)
    assert "Won by walkover" in ann.text
    ann = room.reload(ann)
    assert "Won by walkover" in ann.text
    room.tap(ann, "Check the game")
    assert "The log holds up" in ann.text
    room.tap(ann, "Back", "Play again")
    assert "1 point" in ann.text
