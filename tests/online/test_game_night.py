"""Big screens, computers, shared phones, guesses and the evening's score."""

import json
from dataclasses import replace

import pytest

from liarsdice import Bid, Liar
from liarsdice.online.client.reactions import BURST
from liarsdice.online.protocol.lobby import MAX_WATCHERS
from liarsdice.online.protocol.messages import Guess
from liarsdice.play import evening
from tests.online.parties import SHORT, count_down, kinds, on_turn, play, started, wins
from tests.support.network import Network
from tests.support.party import Party


def seated(guest):
    return [(seat.name, seat.key) for seat in guest.game.start.players]


def finish(party):
    """Plays a game out with the tables on show, which computers need."""

    def step():
        for guest in party.present:
            while (table := guest.controller.table) and table.phase in ("counting", "verdict"):
                table.go_on()
        return party.move() or True

    party.until(lambda: all(guest.game.ended for guest in party.present), step)
    party.wait(500)


def points(guest):
    return {score.person.name: score.points for score in evening.standings(guest.lobby.evening)}


def test_a_big_screen_runs_the_computers_and_never_shows_a_closed_cup():
    party = Party(Network(), SHORT, 1, big_screen=True)
    screen, ann = party.guests
    for bot in ("easy", "easy"):
        screen.lobby.add_computer(bot)
    party.wait(200)
    assert (ann.lobby.computer_runner, ann.lobby.host_name, ann.lobby.can_roll) == ("", "", True)
    ann.lobby.roll()
    party.wait(500)
    assert seated(ann) == [("Ann", ann.client.me), ("Mara", screen.client.me), ("Ines", screen.client.me)]
    while not screen.game.ended:
        assert screen.controller.table.view().own is None
        party.move()
        party.wait(500)
    party.wait(500)
    assert points(ann) == points(screen)
    assert sorted(points(ann).values()) == [0, 1, 2]
    ann.controller.play_again()
    party.wait(500)
    assert (screen.controller.own_seats.referee.start.number, screen.controller.table is not None) == (
        2,
        True,
    )


def test_computers_go_with_their_device_and_are_back_for_the_next_game():
    party = Party(Network(), SHORT, 2, big_screen=True)
    screen, ann, bo = party.guests
    screen.lobby.add_computer("easy")
    party.start()
    screen.vanish()
    party.until(lambda: ann.controller.may_stop_waiting, party.move)
    count_down(party, ann)
    finish(party)
    assert [seat for seat, _ in ann.game.tip.state.left] == [2]
    party.rematch()
    assert (seated(bo)[2], bo.lobby.computer_runner) == (("Mara", ann.client.me), "Ann")


def test_a_big_screen_that_runs_nothing_can_come_and_go_at_any_moment():
    party = started(2)
    screen = party.arrive("", "screen")
    party.wait(500)
    assert (screen.controller.table.view().own, party.guests[0].lobby.has_big_screen) == (None, True)
    screen.vanish()
    party.finish()
    party.rematch()
    assert len(party.guests[0].game.keys) == 2


def test_people_who_share_a_phone_have_their_own_dice_behind_the_cover():
    party = Party(Network(), replace(SHORT, dice=6), 2)
    ann, _ = party.guests
    ann.lobby.add_player("Pat", "cap")
    party.wait(100)
    ann.lobby.add_computer("random")
    party.start()
    table, hands = ann.controller.table, {}
    while len(hands) < 2:
        if table.covered:
            assert table.view().own is None
            table.lift_cover()
            view = table.view()
            hands[view.own.seat] = view.own.hand
            assert table.submit(view.own.seat, view.position, view.own.legal_moves()[0])
            assert table.view().own is None
        elif party.guests[1].on_turn:
            play(party, party.guests[1], ann.game.tip.state.bidding.legal_moves()[0])
        party.wait(500)
    assert (sorted(hands), hands[0] != hands[2], table.view().players.face(2)) == ([0, 2], True, "cap")


def test_a_device_opens_all_its_cups_with_one_message():
    party = Party(Network(), SHORT, 2)
    party.guests[0].lobby.add_player("Pat")
    party.start()
    before = len(party.network.sent)
    party.until(lambda: party.guests[0].game.tip.state.rounds, party.move)
    party.wait(100)
    assert sum('"show"' in message.text for message in party.network.sent[before:]) == 2


def test_a_player_whose_phone_has_died_carries_on_from_a_friend_s_with_their_points():
    party = started(3)
    party.finish()
    ann, bo, cy = party.guests
    before = points(ann)
    cy.vanish()
    ann.controller.play_again()
    party.wait(200)
    [absent] = bo.lobby.absent
    bo.lobby.carry_on(absent)
    party.rematch()
    assert seated(ann)[2] == ("Cy", bo.client.me)
    party.finish()
    assert (sorted(points(ann)), sum(points(ann).values())) == (["Ann", "Bo", "Cy"], sum(before.values()) + 3)
    cy.reload()
    party.wait(200)
    cy.controller.play_again()
    party.wait(200)
    party.rematch()
    assert (seated(ann)[2], len(bo.lobby.people)) == (("Cy", cy.client.me), 1)


def test_handicaps_hints_and_a_short_game_reach_every_phone():
    party = Party(Network(), SHORT, 3)
    host, guest, _ = party.guests
    host.lobby.set_rules(replace(SHORT, dice=3, short=True))
    host.lobby.set_dice(guest.id, 1)
    host.lobby.set_hints(True)
    guest.lobby.set_hints(False)
    guest.lobby.set_face(guest.id, "elder")
    party.start()
    view = guest.controller.table.view()
    assert (view.public.starting_dice, view.coaching) == ((3, 1, 3), True)
    assert host.controller.table.view().players.face(1) == "elder"
    party.finish()
    assert host.game.tip.state.dice_left.count(0) == 1
    with pytest.raises(ValueError, match="a face is"):
        guest.lobby.set_face(guest.id, "<b>")


def test_only_a_guess_at_the_called_bid_counts_and_it_stays_on_its_phone_until_the_call():
    party = started(2)
    first, second = on_turn(party)
    early, right, late = (party.arrive(name, "watcher") for name in ("Eve", "Ray", "Lou"))
    party.wait(5000)
    play(party, first, Bid(1, 2))
    early.controller.table.guess(early.id, True)
    play(party, second, Bid(4, 6))
    assert (right.controller.table.guessers, first.controller.table.guessers) == ({right.id: None}, {})
    before = len(party.network.sent)
    right.controller.table.guess(right.id, True)
    right.controller.table.guess(right.id, False)
    party.wait(100)
    assert len(party.network.sent) == before
    play(party, first, Liar())
    late.controller.table.guess(late.id, False)
    first.forge(Guess(first.game.tip.parent, (first.id, late.id), ()))
    party.wait(50)
    assert second.controller.table.guesses == {right.id: False}
    party.finish()
    second.reload()
    party.wait(100)
    assert second.lobby.evening.games[0].guesses == ((right.id, (1, 1)),)


def test_a_guess_outlasts_a_reload_before_the_call():
    party = started(2)
    first, second = on_turn(party)
    watcher = party.arrive("Eve", "watcher")
    party.wait(5000)
    play(party, first, Bid(4, 6))
    watcher.controller.table.guess(watcher.id, False)
    watcher.reload()
    party.wait(500)
    assert watcher.controller.table.guessers == {watcher.id: False}
    play(party, second, Liar())
    party.wait(50)
    assert first.controller.table.guesses == {watcher.id: False}


def test_a_table_has_eight_watchers_and_each_guesser_costs_one_message_a_round():
    party = started(2)
    first, second = on_turn(party)
    watchers = [party.arrive(f"W{n}", "watcher") for n in range(MAX_WATCHERS + 1)]
    party.wait(9000)
    assert len(first.lobby.watchers) == MAX_WATCHERS
    before = len(party.network.sent)
    for bidder, bid in ((first, Bid(1, 2)), (second, Bid(1, 3))):
        play(party, bidder, bid)
        for watcher in watchers[:MAX_WATCHERS]:
            watcher.controller.table.guess(watcher.id, True)
    play(party, first, Liar())
    assert len(party.network.sent) - before == 3 + 2 + MAX_WATCHERS


def test_reactions_are_limited_and_name_who_sent_them():
    party = started(2)
    watcher = party.arrive("Wil", "watcher")
    party.wait(100)
    for _ in range(10):
        watcher.controller.react("nice")
    party.wait(100)
    host = party.guests[0]
    assert [event.by for event in host.events if event.kind == "reacted"] == ["Wil"] * BURST
    assert (host.controller.reactions, watcher.controller.can_react) == ({watcher.id: "nice"}, False)


def test_a_newcomer_is_passed_a_long_evening_in_a_few_messages():
    party = started(2, rules=replace(SHORT, dice=1))
    for _ in range(30):
        party.finish()
        party.rematch()
    before = len(party.network.sent)
    new = party.arrive("Zed")
    party.wait(500)
    assert (points(new), sum(points(new).values())) == (points(party.guests[0]), 30)
    assert 1 <= sum('"results"' in message.text for message in party.network.sent[before:]) <= 2


@pytest.mark.parametrize("host_is_there", [True, False])
def test_any_phone_ends_the_evening_and_the_next_game_begins_another(host_is_there):
    party = started(3)
    party.finish()
    host, bo, cy = party.guests
    if not host_is_there:
        host.vanish()
    bo.lobby.end_evening()
    party.wait(6000)
    assert (cy.lobby.evening.ended, sum(wins(cy).values()), "evening_ended" in kinds(cy)) == (True, 1, True)
    for guest in party.present:
        guest.controller.play_again()
    party.wait(500)
    assert cy.game.ended
    cy.lobby.roll()
    party.wait(2500)
    party.finish()
    assert (cy.lobby.evening.ended, len(cy.lobby.evening.games)) == (False, 1)
    assert "sip" not in json.dumps([text for name, text in cy.storage.items.items() if "results" in name])


def test_hints_are_off_unless_the_host_turns_them_on():
    assert not any(guest.controller.table.view().coaching for guest in started(2).guests)
