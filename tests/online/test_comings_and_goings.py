"""What happens when phones leave, come back or come late, at an awkward moment."""

import pytest

from tests.online.room import Room
from tests.online.test_screens import guests
from tests.support.network import MemoryChannel


@pytest.fixture
def room():
    return Room()


@pytest.mark.parametrize("reloads", [False, True])
def test_a_resignation_made_with_no_network_goes_out_when_it_is_back(room, reloads):
    ann, bo = room.game("Ann", "Bo")
    if reloads:
        room.close(ann)
        ann = room.open(room.link, ann.storage)
    ann.transport.set_online(False)
    room.wait(300)
    room.tap(ann, "Game menu", "Resign and leave", "Resign and leave")
    said = len(ann.display.said)
    room.wait(60_000)
    ann.transport.set_online(True)
    room.wait(2000)
    assert "You win" in bo.text
    assert (len(room.network.channels), ann.display.said[said:]) == (1, [])


def test_a_host_who_leaves_the_lobby_with_no_network_hands_over_when_it_is_back(room):
    ann, bo, _ = room.table("Ann", "Bo", "Cy")
    ann.transport.set_online(False)
    room.tap(ann, "Leave the table")
    room.wait(60_000)
    ann.transport.set_online(True)
    room.wait(500)
    assert guests(bo) == ["Bo", "Cy"]


def test_a_phone_that_has_left_does_not_look_for_relays_for_ever(room):
    ann = room.host()
    ann.transport.set_online(False)
    room.tap(ann, "Leave the table")
    room.wait(600_000)
    assert not room.network.channels


def test_a_host_left_alone_is_not_rushed_into_a_game_with_the_first_to_come(room):
    ann, bo = room.game("Ann", "Bo")
    room.tap(bo, "Game menu", "Resign and leave", "Resign and leave")
    room.tap(ann, "Play again")
    for name in ("Cy", "Di"):
        room.sit(room.open(room.link), name)
    assert ann.control("Roll the dice")
    assert guests(ann) == ["Ann", "Cy", "Di"]


def test_a_rematch_waits_for_a_host_who_is_choosing_its_rules(room):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    room.tap(ann, "Play again", "Rules")
    ann.tap("rules", "dudo")
    room.tap(bo, "Play again")
    assert ann.control("Done")
    room.tap(ann, "Done", "Roll the dice")
    assert "Dudo · round 1" in bo.text


def test_a_rematch_starts_by_itself_after_the_host_has_left(room):
    ann, bo, cy = room.game("Ann", "Bo", "Cy")
    room.finish()
    room.tap(bo, "Play again")
    room.tap(ann, "Game menu", "Leave the table")
    room.tap(cy, "Play again")
    assert all("round 1 " in tab.text for tab in (bo, cy))


def test_a_rematch_starts_by_itself_after_the_host_has_reloaded(room):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    room.tap(ann, "Play again")
    ann = room.reload(ann)
    room.tap(bo, "Play again")
    assert all("round 1 " in tab.text for tab in (ann, bo))


def test_a_reload_starts_no_game_that_was_waiting_for_the_host(room):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    room.tap(ann, "Play again", "Rules", "Back")
    room.tap(bo, "Play again")
    assert room.reload(ann).control("Roll the dice")


def test_a_host_who_was_replaced_and_comes_back_keeps_their_wins(room):
    ann, bo, cy = room.game("Ann", "Bo", "Cy")
    for tab in (bo, cy):
        room.tap(tab, "Game menu", "Resign and leave", "Resign and leave")
    room.tap(ann, "Play again")
    bo = room.sit(room.reload(bo, room.link), "Bo")
    assert "Ann 2 points" in bo.text
    room.close(ann)
    take_over(room, bo)
    room.open(room.link, ann.storage)
    room.wait(500)
    assert ("Bo’s table" in bo.text, "Ann 2 points" in bo.text) == (True, True)


def take_over(room, new_host):
    """Takes the hosting from a host that is not there."""
    new_host.app.context.go.online.lobby.stop_waiting()
    room.wait(5500)


def replace_host(room, new_host, other):
    """Takes over, and starts a game without the host."""
    take_over(room, new_host)
    room.tap(new_host, "Roll the dice")
    room.wait(2000)
    assert other.dice


def test_what_a_host_does_with_no_network_does_not_undo_their_replacement(room):
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    ann.transport.set_online(False)
    room.tap(ann, "Seat 3", "One seat earlier")
    room.wait(1000)
    offered = ann.offers("Roll the dice")
    replace_host(room, bo, cy)
    ann.transport.set_online(True)
    di = room.sit(room.open(room.link), "Di")
    assert all("You are watching" in tab.text for tab in (ann, di))
    assert not offered


def test_what_a_host_does_with_no_network_holds_if_they_still_host_when_it_is_back(room):
    ann, bo, _ = room.table("Ann", "Bo", "Cy")
    ann.transport.set_online(False)
    room.tap(ann, "Seat 3", "One seat earlier")
    ann.transport.set_online(True)
    room.wait(200)
    assert guests(bo) == ["Ann", "Cy", "Bo"]


@pytest.mark.parametrize("seed", [0, 1])  # either set-up has the lower id
def test_a_set_up_that_went_out_after_its_host_was_replaced_holds_nobody(seed):
    room = Room(seed)
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    ann.transport.refused = True
    room.tap(ann, "Roll the dice")
    replace_host(room, bo, cy)
    ann.transport.refused = False
    ann.transport.set_online(True)
    room.wait(500)
    assert "You are watching" in ann.text
    room.finish()
    for tab in (ann, bo, cy):
        room.tap(tab, "Play again")
    room.wait(500)
    assert all("15 dice" in tab.text and tab.dice for tab in room.tabs)


@pytest.mark.parametrize("rematch", [False, True])
def test_a_latecomer_is_not_shown_an_old_game_while_the_backlog_comes_in(room, monkeypatch, rematch):
    ann, bo = room.game("Ann", "Bo")
    room.finish()
    for tab in (ann, bo) * rematch:
        room.tap(tab, "Play again")
    deliver = MemoryChannel.deliver

    def in_parts(channel, messages):
        """Oldest first, as the real transport hands over a long backlog."""
        for message in reversed(messages):
            deliver(channel, [message])

    monkeypatch.setattr(MemoryChannel, "deliver", in_parts)
    cy = room.sit(room.open(room.link), "Cy")
    assert ("round 1 " if rematch else "Waiting for Ann and Bo") in cy.text
    assert ("A game is under way" in cy.text) == rematch


@pytest.mark.parametrize("plays", [False, True])
@pytest.mark.parametrize("reloads", [False, True])
def test_a_roster_that_went_out_after_its_host_was_replaced_changes_nothing(room, plays, reloads):
    ann, bo, cy = room.table("Ann", "Bo", "Cy")
    ann.transport.refused = True
    room.tap(ann, "Seat 3", "One seat earlier")
    if reloads:
        ann.transport.set_online(False)
    replace_host(room, bo, cy) if plays else take_over(room, bo)
    if reloads:
        ann = room.reload(ann)
    ann.transport.refused = False
    ann.transport.set_online(True)
    room.wait(1000)
    di = room.sit(room.open(room.link), "Di")
    if plays:
        assert all("You are watching" in tab.text for tab in (ann, di))
    else:
        assert all(guests(tab) == ["Ann", "Bo", "Cy", "Di"] for tab in room.tabs)
        assert bo.wait_for("Roll the dice")
