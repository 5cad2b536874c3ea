"""Lobbies that people have left, old links, lost storage, and seats that move."""

from dataclasses import replace
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

import liarsdice.text
from liarsdice import PRESETS, Bid
from liarsdice.online.client.controller import MovedSeat
from liarsdice.online.protocol import hosting
from liarsdice.online.protocol.link import BadLink, keys_in
from liarsdice.online.protocol.messages import Results
from liarsdice.online.protocol.names import unique_name
from tests.online.parties import SHORT, count_down, kinds, on_turn, play, started, wins
from tests.support.network import Network
from tests.support.party import Guest, Party


def names(guest):
    return [seat.member.name for seat in guest.lobby.seats]


def test_guests_whose_host_has_gone_before_the_first_game_play_after_two_taps():
    party = Party(Network(), SHORT, 4)
    host, gone, first, second = party.guests
    host.vanish()
    gone.vanish()
    assert not second.lobby.may_roll
    second.lobby.stop_waiting()
    party.wait(6000)
    second.lobby.roll()
    party.wait(2500)
    assert (first.game.dealt, first.game.keys) == (True, (first.client.me, second.client.me))


def test_a_host_who_answers_stays_the_host():
    party = Party(Network(), SHORT, 2)
    host, guest = party.guests
    guest.lobby.stop_waiting()
    party.wait(60_000)
    assert (host.lobby.hosts, "host_is_here" in kinds(guest)) == (True, True)


@pytest.mark.parametrize("seed", range(8))
def test_two_guests_who_roll_at_once_for_a_host_that_has_gone_get_one_game(seed):
    party = started(4, seed)
    party.finish()
    party.network.conditions = party.network.conditions._replace(slowest_ms=800)
    host, *others = party.guests
    host.vanish()
    for guest in others:
        guest.controller.play_again()
    party.wait(1000)
    for guest in others[:2]:
        guest.lobby.roll()
        party.wait(100 * seed)
    party.wait(15_000)
    assert {(guest.game.id, guest.game.dealt, len(guest.game.keys)) for guest in others} == {
        (others[0].game.id, True, 3)
    }


@pytest.mark.parametrize("host_returns", [False, True])
@pytest.mark.parametrize("expired", [False, True])
def test_last_week_s_link_works_and_deals_in_only_those_who_came(expired, host_returns):
    party = started(3)
    party.finish()
    host, guest, absent = party.guests
    absent.controller.play_again()
    party.wait(1000)
    for each in party.guests:
        each.vanish()
    party.network.clock.date = "2030-02-07"
    if expired:
        party.network.stored.clear()
    back = host if host_returns else guest
    back.reload()
    party.wait(100)
    back.controller.play_again()
    party.wait(8500)
    assert back.controller.trouble == (None if host_returns else "abandoned")
    if not host_returns:
        back.controller.carry_on_as_host(PRESETS["dudo"])
    new = party.arrive("Zed")
    party.wait(10_000)
    back.lobby.roll()
    party.wait(2500)
    assert (new.game.dealt, new.game.start.rules, new.game.keys) == (
        True,
        SHORT,
        (back.client.me, new.client.me),
    )
    assert sum(wins(new).values()) == 1


def test_a_table_is_no_longer_abandoned_once_its_host_is_back():
    party = Party(Network(), SHORT, 2)
    host, guest = party.guests
    party.wait(500)
    host.transport.set_online(False)
    guest.reload()
    party.wait(8500)
    assert guest.controller.trouble == "abandoned"
    host.transport.set_online(True)
    party.wait(200)
    assert (guest.controller.trouble, guest.lobby.may_roll) == (None, False)


def test_a_stranger_carries_on_a_table_of_which_nothing_is_left():
    party = Party(Network(), SHORT, 1)
    party.guests[0].vanish()
    party.network.stored.clear()
    new = party.arrive("Zed")
    party.wait(8500)
    assert new.controller.trouble == "abandoned"
    new.controller.carry_on_as_host(PRESETS["dudo"])
    party.wait(100)
    party.guests[0].reload()
    party.wait(500)
    assert (names(party.guests[0]), new.lobby.roster.rules) == (["Zed", "Ann"], PRESETS["dudo"])


def test_a_move_made_with_no_relay_is_shown_kept_over_a_reload_and_played_once():
    party = started(2)
    mover, other = on_turn(party)
    party.wait(500)
    mover.reload(online=False)
    party.wait(100)
    view = mover.controller.table.view()
    assert mover.controller.table.submit(view.own.seat, view.position, Bid(1, 2))
    assert not mover.controller.table.submit(view.own.seat, view.position, Bid(2, 2))
    mover.reload(online=False)
    party.wait(100)
    bids = ((view.own.seat, Bid(1, 2)),)
    assert (mover.controller.table.view().public.bids, mover.controller.move_pending) == (bids, True)
    mover.transport.set_online(True)
    party.wait(100)
    assert (other.game.tip.state.bids, mover.controller.move_pending) == (bids, False)


def test_a_seat_is_saved_again_when_storage_is_cleared_in_mid_game():
    party = started(2)
    party.finish()
    party.rematch()
    mover, other = on_turn(party)
    hand = other.controller.table.view().own.hand
    other.storage.items.clear()
    play(party, mover, Bid(1, 2))
    other.reload(online=False)
    party.wait(100)
    assert (other.controller.table.view().own.hand, sum(wins(other).values())) == (hand, 1)


def test_a_player_who_resigns_or_is_dropped_keeps_their_wins():
    party = started(2)
    party.finish()
    before = wins(party.guests[0])
    party.rematch()
    gone, stayer = on_turn(party)
    gone.vanish()
    count_down(party, stayer)
    assert wins(stayer) == before | {stayer.id: before[stayer.id] + 1}


def test_a_host_cannot_rewrite_or_add_to_the_results_that_a_phone_has_seen():
    party = started(2)
    party.finish()
    host, guest = party.guests
    [real], before = guest.client.scorebook.games(0), wins(guest)
    flipped = real.summary._replace(
        results=tuple(each._replace(won=not each.won) for each in real.summary.results)
    )
    forged = [
        real._replace(summary=flipped._replace(id=id), number=n) for id in (flipped.id, "ab") for n in (1, 2)
    ]
    host.forge(Results(tuple(forged)))
    party.wait(500)
    assert wins(guest) == before


@pytest.mark.parametrize("change", ["rules", "hints", "dice"])
def test_a_phone_accepts_only_what_its_lobby_showed(change):
    party = Party(Network(), SHORT, 2)
    party.wait(100)
    host, guest = party.guests
    start = hosting.set_up(host.client.log)
    players = (start.players[0], start.players[1]._replace(dice=1))
    changes = {
        "rules": {"rules": replace(SHORT, forfeit="none")},
        "hints": {"hints": True},
        "dice": {"players": players},
    }
    host.forge(start._replace(**changes[change]))
    party.wait(2000)
    assert not [
        each for each in party.network.sent if each.sender == guest.client.me and '"show"' in each.text
    ]


def test_guests_hear_of_new_rules_and_of_who_comes_and_goes():
    party = Party(Network(), SHORT, 2)
    host, guest = party.guests
    guest.events.clear()
    host.lobby.set_rules(replace(SHORT, forfeit="none"))
    third = party.arrive("Cy")
    party.wait(200)
    third.controller.leave()
    party.wait(200)
    told = [(event.kind, event.names) for event in guest.events]
    assert told == [("rules_changed", ()), ("came", ("Cy",)), ("went", ("Cy",))]


def test_a_player_changes_their_name_and_keeps_their_points():
    party = started(2)
    party.finish()
    host, guest = party.guests
    before = wins(host)
    guest.lobby.rename(guest.id, " ann ")
    party.wait(200)
    assert (names(host), wins(host)) == (["Ann", "ann 2"], before)


@pytest.mark.parametrize("catalogue", sorted(Path(liarsdice.text.__file__).parent.glob("catalogues/*.po")))
def test_no_name_reads_like_another_seat_in_any_language(catalogue):
    with catalogue.open("rb") as file:
        words = {
            message.id: message.string
            for message in read_po(file)
            if message.id in ("You", "Player {number}")
        }
    you, second = words["You"], words["Player {number}"].format(number=2)
    assert unique_name(you.upper(), [], list) == f"{you.upper()} 2"
    assert unique_name(second, ["Player 2"], list) == f"{second} 2"


def test_a_removed_guest_can_be_let_back_in():
    party = Party(Network(), SHORT, 2)
    host, guest = party.guests
    host.lobby.remove(guest.id)
    party.wait(200)
    assert (guest.controller.trouble, host.lobby.removed) == ("removed", [(guest.client.me, ("Bo",))])
    host.lobby.let_back_in(guest.client.me)
    party.wait(200)
    assert (guest.controller.trouble, names(guest)) == (None, ["Ann", "Bo"])


def test_a_seat_moves_to_another_browser_in_mid_game_and_back():
    party = started(2)
    old, other = on_turn(party)
    hand, code = old.controller.table.view().own.hand, old.lobby.private_code
    new = Guest(party.network, MovedSeat(old.client.link.code, keys_in(f"{code}Seeyou")))
    party.wait(200)
    assert (old.controller.trouble, new.controller.table.view().own.hand) == ("moved", hand)
    old.reload()
    play(party, new, Bid(1, 2))
    assert (old.controller.trouble, other.on_turn, new.id) == ("moved", True, old.id)
    back = Guest(party.network, old.controller.request)
    party.wait(200)
    party.finish([back, other])
    assert (new.controller.trouble, other.game.fouls) == ("moved", {})
    with pytest.raises(BadLink):
        keys_in(code[:-3])


def test_a_peer_on_another_version_is_reported():
    party = Party(Network(), SHORT, 3)
    host, guest, newer = party.guests
    newer.forge('{"v":3}')
    keys = host.transport.make_keys()
    text = f'{{"v":1,"m":["sit",1,0,1,"Old","{"0" * 64}"]}}'
    party.network.publish(host.client.link.secret, party.network.seal(host.client.link.secret, keys, text))
    party.wait(200)
    assert sorted(event.detail for event in host.events if event.kind == "other_version") == [
        "newer",
        "older",
    ]
    assert (names(host), guest.controller.trouble) == (["Ann", "Bo", "Cy"], None)
    host.forge('{"v":3}')
    party.wait(200)
    assert guest.controller.trouble == "version"
