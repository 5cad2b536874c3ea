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
from liarsdice.online.client.connection import STRANGERS
from liarsdice.online.client.host import ROSTERS
from liarsdice.online.client.resync import ANSWERS
from liarsdice.online.protocol import dice, hosting, wire
from liarsdice.online.protocol.dice import chain, digest, hand_from, opener_from, salt_from
from liarsdice.online.protocol.log import MAX_EARLY, Log
from liarsdice.online.protocol.log_point import game_purpose
from liarsdice.online.protocol.messages import (
    Ask,
    Commitment,
    Drop,
    Keep,
    Member,
    Play,
    React,
    Roster,
    Show,
    Sit,
    Start,
)
from liarsdice.online.protocol.referee import MAX_DROPS
from liarsdice.ports import MAX_TEXT, Keys, Message
from liarsdice.stored.evening import Person
from liarsdice.text.faces import FACES
from tests.online.parties import SHORT, ends, on_turn, play, started
from tests.support.network import Network
from tests.support.party import Party


def fouls(party, among=None):
    """Each honest phone's view of who has fouled and how, and of which seats have left."""
    party.wait(500)
    games = [guest.game for guest in among or party.present]
    [found] = {(*game.fouls.items(), *(seat for seat, _ in game.tip.state.left)) for game in games}
    return found


def forfeited(guest, foul):
    return (guest.own_seats.device, foul), guest.own_seats.device


def chain_of(guest):
    return chain(guest.client.saved_seat.keys, game_purpose(1, guest.own_seats.commitment.nonce))


def test_the_dice_and_the_opener_are_even_and_independent():
    faces, pairs, openers = Counter(), Counter(), Counter()
    for game in range(24):
        both = [chain(Keys(digest(game, seat), digest(seat)), "test") for seat in range(2)]
        for saved_seat in range(1, dice.CHAIN_LENGTH - 1):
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
            assert chain_of(guest)[node.shown + 1] not in everywhere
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
        hands.append(third.own_seats.hand(third.own_seats.point, third.own_seats.device))
    assert hands[0] == hands[1] is not None


def test_an_illegal_move_forfeits_the_seat_and_the_others_play_on():
    party = started()
    cheat = on_turn(party)[0]
    cheat.forge(Play(cheat.own_seats.point.head, Liar()))
    assert fouls(party) == forfeited(cheat, "illegal")
    party.finish()
    assert cheat.game.winners not in ((), (cheat.own_seats.device,))


def test_moves_out_of_turn_from_strangers_or_replayed_are_refused():
    party = started()
    first, second, third = on_turn(party)
    stranger = party.arrive("Zed")
    play(party, first, Bid(1, 2))
    head = first.own_seats.point.head
    third.forge(Play(head, Bid(2, 2)))
    stranger.forge(Play(head, Bid(2, 3)))
    replayed = next(message for message in party.network.sent if '"play"' in message.text)
    party.network.publish(first.client.link.secret, replayed)
    first.forge(replayed.text, 1)
    second.forge(replayed.text, 1)
    assert (fouls(party), ends(party.guests)) == ((), {(head, None)})


def test_two_moves_for_one_turn_are_found_out_even_if_each_phone_got_only_one():
    party = started()
    cheat, second, third = on_turn(party)
    cheat.vanish()
    party.network.blocks = lambda message, phone: ("1,2]" in message.text) != (phone is second.transport)
    for bid in (Bid(1, 2), Bid(1, 3)):
        cheat.forge(Play(cheat.own_seats.point.head, bid))
    party.wait(100)
    party.network.blocks = lambda *_: False
    assert second.game.tip.head != third.game.tip.head
    second.move()
    party.wait(5000)
    assert fouls(party) == forfeited(cheat, "twice")
    assert second.game.tip == third.game.tip


@pytest.mark.parametrize("link", ["made up", "a later one", "another's"])
def test_a_false_reveal_forfeits_the_seat_and_the_others_play_on(link):
    party = started()
    bidder, caller, cheat = on_turn(party)
    cheat.vanish()
    play(party, bidder, Bid(1, 2))
    play(party, caller, Liar())
    node = caller.own_seats.point
    own, other = chain_of(cheat), chain_of(caller)
    cheat.forge(Show(node.head, {"made up": digest(6), "a later one": own[4], "another's": other[3]}[link]))
    party.wait(500)
    assert fouls(party) == forfeited(cheat, "false_reveal")


def test_a_host_cannot_use_a_chain_for_a_second_set_up():
    party = started(2)
    party.finish()
    host, guest = party.guests
    before = len(party.network.sent)
    host.forge(host.game.start._replace(number=2))
    party.wait(500)
    assert guest.game.start.number == 2
    assert not [each for each in party.network.sent[before:] if '"show"' in each.text]


def test_a_chain_is_shown_for_only_one_of_two_set_ups_for_the_same_game():
    party = Party(Network(), SHORT, 3)
    party.wait(100)
    host, guest, silent = party.guests
    start = hosting.set_up(host.client.log)
    host.vanish()
    silent.vanish()
    for players in (start.players, start.players[::-1]):
        host.forge(start._replace(players=players))
        party.wait(500)
        guest.reload()
        party.wait(500)
    shown = {
        each.text for each in party.network.sent if each.sender == guest.client.me and '"show"' in each.text
    }
    assert len(shown) == 1


def test_a_table_whose_games_are_numbered_afresh_uses_no_chain_again():
    party = started(2)
    host, guest = party.guests
    used = guest.game.start.commitments
    party.finish()
    party.wait(500)
    party.network.stored.clear()
    for each in party.guests:
        each.vanish()
        each.storage.items = {
            name: text for name, text in each.storage.items.items() if "online-place" in name
        }
        each.reload()
    party.wait(9000)
    host.controller.carry_on_as_host(SHORT)
    guest.controller.play_again()
    party.start()
    assert guest.game.start.number == 1
    assert not {each.first_hash for each in used} & {each.first_hash for each in guest.game.start.commitments}


def test_a_move_sealed_under_another_game_s_key_is_ignored():
    party = started(2)
    mover, other = on_turn(party)
    mover.forge(Play(mover.game.tip.head, Bid(1, 2)), game=2)
    party.wait(500)
    assert other.game.tip.state.bids == ()


def test_a_host_cannot_take_players_out_of_a_game():
    party = started(3)
    host, id = party.guests[0], party.guests[0].game.id
    for number in range(2, 20):
        host.forge(host.game.start._replace(number=number))
    party.wait(500)
    assert {guest.game.id for guest in party.guests} == {id}
    assert len(party.guests[1].client.log.games) <= 3


def test_only_a_host_starts_a_game_and_a_removed_guest_has_no_say():
    party = Party(Network(), SHORT, 2)
    party.wait(100)
    host, guest = party.guests
    roster, start = host.lobby.roster, hosting.set_up(host.client.log)
    guest.forge(start)
    host.lobby.remove(guest.id)
    party.wait(500)
    guest.forge(roster._replace(term=1, rules=PRESETS["dudo"]))
    party.wait(500)
    log = host.client.log
    assert (log.game, log.lobby.seated, log.lobby.roster.rules) == (None, [host.client.me], SHORT)


def test_junk_from_strangers_is_dropped_unread_and_causes_no_drawing(monkeypatch):
    party = started(2)
    network, victim = party.network, party.guests[0]
    secret, head, work = victim.client.link.secret, victim.game.tip.head, []
    read, judge = wire.read, Log.judge
    monkeypatch.setattr(wire, "read", lambda message: work.append("read") or read(message))
    monkeypatch.setattr(Log, "judge", lambda *given: work.append("judge") or judge(*given))
    for number in range(400):
        for body in (
            Show(digest(number), head),
            React("nice", "ab", f"{number:x}"),
            Ask(head, "", "", number),
        ):
            network.publish(secret, network.seal(secret, victim.transport.make_keys(), wire.write(body)))
    party.wait(100)
    assert max(work.count("read"), work.count("judge")) <= 2 * (STRANGERS + 1)


def test_a_flood_is_held_within_limits_and_play_goes_on():
    party = started(3)
    victim, flooder, _ = party.guests
    network, secret, head = party.network, victim.client.link.secret, victim.game.id
    party.until(lambda: victim.game.tip.state.rounds, party.move)
    party.wait(500)
    stored = len(json.dumps(victim.storage.items))
    for number in range(50):
        sit = Sit(1, "player", (Person(f"{number:x}", "Junk", ""),))
        for body in (sit, Ask(victim.client.me, "", "", 0)):
            network.publish(secret, network.seal(secret, victim.transport.make_keys(), wire.write(body)))
    for number in range(MAX_EARLY + 100):
        flooder.forge(Show(digest(number), head))
        flooder.forge(Keep(head, (2,), number) if number % 2 else Drop(head, (2,), number, head))
    party.wait(500)
    log = victim.client.log
    assert (len(log._early), network.bundles) == (MAX_EARLY, ANSWERS)
    assert len(log.lobby.sits) < 45
    assert sum(isinstance(entry.body, Drop) for entry in victim.game.entries.values()) == MAX_DROPS
    assert len(json.dumps(victim.storage.items)) < stored + 100_000
    party.finish()
    assert (ends(party.guests), victim.game.tip.state.left) == ({(victim.game.tip.head, None)}, ())


def test_a_guest_who_keeps_coming_and_going_cannot_use_up_the_hosts_relays():
    party = Party(Network(), SHORT, 2)
    host, pest = party.guests
    pest.vanish()
    sit = host.client.log.lobby.sits[pest.client.me]
    for revision in range(2, 102):
        pest.forge(sit._replace(revision=revision, role="player" if revision % 2 else "gone"))
        party.wait(50)
    assert host.client.log.lobby.roster.revision <= 1 + ROSTERS
    party.wait(20_000)
    assert pest.client.me in host.client.log.lobby.seated


def test_a_host_that_leaves_no_number_for_the_next_game_crashes_nobody():
    party = started(2)
    party.finish()
    host, guest = party.guests
    host.forge(host.game.start._replace(number=wire.MAX_NUMBER))
    party.wait(100)
    guest.controller.play_again()
    party.wait(100)
    assert (guest.client.status, guest.client.log.lobby.sits[guest.client.me].number) == ("connected", 0)


@pytest.mark.parametrize("seed", range(10))
def test_the_largest_table_fits_in_a_message(seed):
    rng = random.Random(seed)

    def text(length):
        return "".join(chr(rng.randrange(0x20000, 0x2A6D0)) for _ in range(length))

    rules = replace(PRESETS["dudo"], forfeit="custom", forfeit_text=text(60))
    members = tuple(
        Member(digest(seat)[:8], digest(seat), text(20), FACES[seat], 1 + seat % 4) for seat in range(8)
    )
    chains = tuple(Commitment(each.key, digest(each), digest("nonce", each)[:10]) for each in members)
    removed = tuple(digest("gone", n)[:8] for n in range(16))
    for body in (
        hosting.fitted(Start(999, rules, chains, members, True, 99)),
        Roster(9, 999, rules, members, removed, True, 99),
        Sit(99, "player", tuple(each.person for each in members), 9, 99, 999, 9, digest(0), "ab" * 5),
    ):
        assert len(wire.write(body)) <= MAX_TEXT
        assert wire.read(Message(digest(0), wire.write(body), "999:" * isinstance(body, Start))).body == body


def test_a_rule_from_a_later_release_is_reported_as_such():
    text = packed(json.dumps({"m": [0, 1, {"jokers": True}, [], [], False, 0]}).encode()).replace(
        "start", "roster", 1
    )
    with pytest.raises(BadSave) as error:
        wire.read(Message(digest(0), text, ""))
    assert error.value.fault == "newer"


def packed(data):
    return json.dumps({"v": 2, "m": ["start", base64.b85encode(zlib.compress(data)).decode()]})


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
        wire.read(Message(digest(0), text, ""))


VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 1, 10**30, 0.5, "", "bid", "\ud800", digest(0), {}]),
    st.lists,
    max_leaves=8,
)
KINDS = [*wire._KINDS, "propose"]


@given(st.sampled_from([1, 2]), st.sampled_from(KINDS), st.lists(VALUES, max_size=7))
def test_any_fields_are_read_as_they_would_be_written_or_refused(version, kind, fields):
    if kind in ("roster", "start", "sit", "results"):
        fields = [base64.b85encode(zlib.compress(json.dumps({"m": fields}).encode())).decode()]
    try:
        body = wire.read(Message(digest(0), json.dumps({"v": version, "m": [kind, *fields]}), "")).body
    except BadSave:
        return
    assert version == 1 or wire.read(Message(digest(0), wire.write(body), "")).body == body
