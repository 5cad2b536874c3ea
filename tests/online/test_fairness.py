import base64
import json
import random
import zlib
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chi2_contingency, chisquare

from liarsdice import PRESETS, BadSave, Bid, Liar
from liarsdice.online.client.resync import ANSWERS
from liarsdice.online.client.table_client import ROSTERS
from liarsdice.online.protocol import dice, hosting, messages
from liarsdice.online.protocol.dice import chain, digest, hand_from, opener_from, salt_from
from liarsdice.online.protocol.log import MOST_EARLY
from liarsdice.online.protocol.messages import (
    Ask,
    HostGone,
    Member,
    Play,
    Player,
    Propose,
    React,
    Roster,
    Show,
    Sit,
    Start,
)
from liarsdice.online.protocol.referee import MOST_VOTES, Stop
from liarsdice.ports import MAX_TEXT, Keys, Message
from tests.online.parties import SHORT, ends, on_turn, play, started
from tests.support.network import Network
from tests.support.party import Party


def stops(party):
    party.wait(500)
    return {guest.game.stop for guest in party.guests}


def test_the_dice_and_the_opener_are_even_and_independent():
    faces, pairs, openers = Counter(), Counter(), Counter()
    for game in range(24):
        both = [chain(Keys(digest(game, seat), digest(seat)), "test") for seat in range(2)]
        for saved_seat in range(1, dice.LINKS - 1):
            salt = salt_from(links[saved_seat] for links in both)
            mine, yours = (hand_from(links[saved_seat + 1], salt, PRESETS["pub"], 5) for links in both)
            faces.update(mine + yours)
            pairs[mine[0], yours[0]] += 1
            openers[opener_from(salt, (0, 1, 2, 3, 4))] += 1
    table = [[pairs[mine, yours] for yours in range(1, 7)] for mine in range(1, 7)]
    assert (sorted(faces), len(openers)) == ([1, 2, 3, 4, 5, 6], 5)
    assert chisquare([*faces.values()]).pvalue > 0.001
    assert chisquare([*openers.values()]).pvalue > 0.001
    assert chi2_contingency(table).pvalue > 0.001


def test_no_link_that_holds_a_hand_leaves_its_phone_before_the_call():
    party = started(3)
    while not (game := party.guests[0].game).ended:
        node = game.tip
        everywhere = json.dumps([party.network.sent, [guest.storage.items for guest in party.guests]])
        for guest in party.guests:
            assert chain(guest.client.saved_seat.keys, node.purpose)[node.shown + 1] not in everywhere
            assert not any(guest.game.tip.state.hands)
        party.move()
        party.wait(100)


def test_no_move_changes_any_die():
    hands = []
    for bid in (Bid(1, 2), Bid(6, 6)):
        party = started(3)
        bidder, caller, third = on_turn(party)
        play(party, bidder, bid)
        play(party, caller, Liar())
        hands.append(third.local_player.hand(third.local_player.node))
    assert hands[0] == hands[1] is not None


def test_an_illegal_move_stops_the_game_and_names_its_sender():
    party = started()
    cheat = on_turn(party)[0]
    cheat.forge(Play(cheat.local_player.node.head, Liar()))
    assert stops(party) == {Stop("illegal", cheat.client.me)}


def test_moves_out_of_turn_from_strangers_or_replayed_are_refused():
    party = started()
    first, second, third = on_turn(party)
    stranger = party.arrive("Zed")
    play(party, first, Bid(1, 2))
    head = first.local_player.node.head
    third.forge(Play(head, Bid(2, 2)))
    stranger.forge(Play(head, Bid(2, 3)))
    replayed = next(message for message in party.network.sent if '"play"' in message.text)
    party.network.publish(first.client.link.secret, replayed)
    first.forge(replayed.text)
    second.forge(replayed.text)
    assert (stops(party), ends(party.guests)) == ({None}, {(head, None)})


def test_two_moves_for_one_turn_are_found_out_even_if_each_phone_got_only_one():
    party = started()
    cheat, second, third = on_turn(party)
    cheat.vanish()
    party.network.blocks = lambda message, phone: ("1,2]" in message.text) != (phone is second.transport)
    for bid in (Bid(1, 2), Bid(1, 3)):
        cheat.forge(Play(cheat.local_player.node.head, bid))
    party.wait(100)
    party.network.blocks = lambda *_: False
    assert second.game.tip.head != third.game.tip.head
    second.move()
    party.wait(5000)
    assert second.game.stop == third.game.stop == Stop("twice", cheat.client.me)


@pytest.mark.parametrize("link", ["made up", "a later one", "another's"])
def test_a_false_reveal_stops_the_game_and_names_its_sender(link):
    party = started()
    bidder, caller, cheat = on_turn(party)
    cheat.vanish()
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    node = caller.local_player.node
    own, other = (chain(guest.client.saved_seat.keys, node.purpose) for guest in (cheat, caller))
    cheat.forge(Show(node.head, {"made up": digest(6), "a later one": own[3], "another's": other[2]}[link]))
    party.wait(500)
    assert bidder.game.stop == caller.game.stop == Stop("false_reveal", cheat.client.me)


def test_a_host_cannot_use_a_chain_for_a_second_set_up():
    party = started(2)
    party.finish()
    host, guest = party.guests
    before = len(party.network.sent)
    host.forge(host.game.start._replace(number=2))
    party.wait(500)
    assert guest.game.start.number == 2
    assert not [each for each in party.network.sent[before:] if each.sender == guest.client.me]


def test_two_set_ups_for_one_game_name_the_host():
    party = started(3)
    host = party.guests[0]
    host.forge(host.game.start._replace(players=host.game.start.players[::-1]))
    assert stops(party) == {Stop("twice", host.client.me)}


def test_a_host_cannot_take_players_out_of_a_game():
    party = started(3)
    host, id = party.guests[0], party.guests[0].game.id
    for number in range(2, 20):
        host.forge(host.game.start._replace(number=number))
    party.wait(500)
    assert {guest.game.id for guest in party.guests} == {id}
    assert len(party.guests[1].client.log.games) <= 3


def test_only_the_host_sets_the_table_and_a_removed_guest_has_no_say():
    party = Party(Network(), SHORT, 2)
    host, guest = party.guests
    roster, start = host.client.log.lobby.roster, hosting.set_up(host.client.log)
    guest.forge(start)
    guest.forge(roster._replace(revision=99, rules=PRESETS["dudo"]))
    guest.forge(roster._replace(term=1))
    host.client.edit(lambda roster: hosting.without(roster, guest.client.me))
    party.wait(500)
    for revision in (roster.revision, roster.revision + 1):
        guest.forge(HostGone(0, revision))
    party.wait(500)
    log = host.client.log
    assert (log.game, log.lobby.members, log.lobby.roster.rules) == (None, (host.client.me,), SHORT)


def test_a_flood_is_held_within_limits_and_play_goes_on():
    party = started(3)
    victim, flooder, _ = party.guests
    network, secret, head = party.network, victim.client.link.secret, victim.local_player.node.head
    stored = len(json.dumps(victim.storage.items))
    for number in range(MOST_EARLY + 100):
        stranger = victim.transport.make_keys()
        bodies = [Show(digest(number), head), Ask(victim.client.me, "", "", 0), React("nice", number)]
        bodies += [Sit(1, 0, 7, "Junk", head)] * (number < 50)
        network.publish(secret, *(network.seal(secret, stranger, messages.write(body)) for body in bodies))
    for number in range(200):
        flooder.forge(messages.write(Propose(head, (2,))) + " " * number)
    party.wait(500)
    log = victim.client.log
    assert (log._early_count, network.bundles) == (MOST_EARLY, ANSWERS)
    assert len(log.lobby.sits) < 40
    assert len(victim.game.entries) < MOST_VOTES + 10
    assert len(json.dumps(victim.storage.items)) < stored + 40_000
    party.finish()
    assert ends(party.guests) == {(victim.game.tip.head, None)}


def test_a_guest_who_keeps_coming_and_going_cannot_use_up_the_hosts_relays():
    party = Party(Network(), SHORT, 2)
    host, pest = party.guests
    pest.vanish()
    for revision in range(2, 102):
        pest.forge(Sit(revision, 0, 1, "Pest" * (revision % 2), digest(0)))
        party.wait(50)
    assert host.client.log.lobby.roster.revision <= 1 + ROSTERS
    party.wait(20_000)
    assert pest.client.me in host.client.log.lobby.members


def test_a_host_that_leaves_no_number_for_the_next_game_crashes_nobody():
    party = started(2)
    party.finish()
    host, guest = party.guests
    host.forge(host.game.start._replace(number=messages.MAX_NUMBER))
    party.wait(100)
    guest.client.sit_again()
    party.wait(100)
    assert (guest.client.status, guest.client.log.lobby.sit_of(guest.client.me).number) == ("connected", 1)


def test_the_largest_table_fits_in_a_message():
    rng = random.Random(1)

    def text(length):
        return "".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(length))

    rules = replace(PRESETS["dudo"], forfeit="custom", forfeit_text=text(60))
    people = [(digest(seat), text(20), digest("link", seat)) for seat in range(8)]
    members = tuple(Member(key, name, 999) for key, name, _ in people)
    removed = tuple(digest("gone", n)[:8] for n in range(16))
    for body in (
        Start(999, rules, tuple(Player(*each) for each in people)),
        Roster(9, 999, rules, members, removed, 9),
    ):
        assert len(messages.write(body)) <= MAX_TEXT
        assert messages.read(Message(digest(0), messages.write(body), "")).body == body


def packed(data):
    return json.dumps({"v": 1, "m": ["start", base64.b85encode(zlib.compress(data)).decode()]})


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[" * 1999,
        '{"v":2}',
        '{"v":1,"m":["start","é"]}',
        packed(b" " * 10**6),
        packed(b"[" * 7000),
        "x" * 2001,
    ],
)
def test_junk_is_refused(text):
    with pytest.raises(BadSave):
        messages.read(Message(digest(0), text, ""))


VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 10**30, 0.5, "", "bid", "\ud800", digest(0), {}]),
    st.lists,
    max_leaves=8,
)
KINDS = [
    "show",
    "play",
    "propose",
    "drop",
    "keep",
    "resign",
    "sit",
    "hostgone",
    "ask",
    "react",
    "roster",
    "start",
]


@given(st.sampled_from(KINDS), st.lists(VALUES, max_size=6))
def test_any_fields_are_read_as_they_would_be_written_or_refused(kind, fields):
    if kind in ("roster", "start"):
        fields = [base64.b85encode(zlib.compress(json.dumps({"m": fields}).encode())).decode()]
    try:
        body = messages.read(Message(digest(0), json.dumps({"v": 1, "m": [kind, *fields]}), "")).body
    except BadSave:
        return
    assert json.loads(messages.write(body))["m"] == [kind, *fields]


def test_one_guest_cannot_unseat_the_host_with_a_roster_from_before_the_others_came():
    party = Party(Network(), SHORT, 4)
    host, guest, *_ = party.guests
    for revision in range(1, host.client.log.lobby.roster.revision + 1):
        guest.forge(HostGone(0, revision))
        party.wait(500)
    assert {each.client.log.lobby.host for each in party.guests} == {host.client.me}
