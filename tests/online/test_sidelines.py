"""What a phone offers to people with no dice, and its side of an online evening."""

import pytest

from tests.online.room import Room
from tests.online.sidelines import (
    act,
    go_on,
    move,
    one_die_each,
    online,
    play_round,
    shared_phone_with_one_out,
    watcher,
)


@pytest.fixture
def room():
    return Room()


def guesses_on(tab):
    return [each.text for each in tab.page.find("ul") if each.attributes.get("id") == "guesses"]


def pressed(tab):
    return tab.display.markup.count('aria-pressed="true"')


def bid_was_true(tab):
    finished = online(tab).table.view().public.rounds[-1]
    return finished.total >= finished.bid.count


def one_game(room, *names, address=""):
    tabs = room.table(*names, address=address)
    one_die_each(room, tabs[0])
    room.tap(tabs[0], "Roll the dice")
    room.finish()
    return tabs


def test_guesses_show_on_every_phone_at_the_call_and_not_before(room):
    ann, bo = room.game("Ann", "Bo")
    tom, dana = watcher(room, "Tom"), watcher(room, "Dana")
    assert not tom.offers("True")
    move(room, "Bid")
    room.tap(tom, "Lie", "True")
    room.wait(1000)
    assert dana.app.context.screens.press("l")
    room.wait(1000)
    assert (pressed(tom), pressed(dana), guesses_on(ann), guesses_on(bo)) == (1, 1, [], [])
    move(room, "Liar")
    assert [guesses_on(tab) for tab in room.tabs] == [["Lie Dana True Tom"]] * 4
    assert "right" not in ann.display.markup.partition('class="guesses"')[2]

    go_on(room, "Skip the count")
    right, wrong = (tom, dana) if bid_was_true(ann) else (dana, tom)
    name = "Tom" if right is tom else "Dana"
    assert any(f"Guessed right: {name}." in line for line in ann.display.said)
    room.wait(7000)
    assert "right on 1 of 1 guess." in right.text
    assert "right on 0 of 1 guess." in room.reload(wrong).text


def test_a_guess_at_a_bid_that_is_raised_is_forgotten(room):
    ann, _bo = room.game("Ann", "Bo")
    tom = watcher(room, "Tom")
    move(room, "Bid")
    room.tap(tom, "True")
    move(room, "Bid")
    assert pressed(tom) == 0
    move(room, "Liar")
    assert guesses_on(ann) == []


def test_a_player_who_is_out_moves_on_without_a_tap_and_guesses(room):
    tabs = room.table("Ann", "Bo", "Cy")
    one_die_each(room, tabs[0])
    room.tap(tabs[0], "Roll the dice")
    room.play_round()
    go_on(room, "Skip the count")
    out = next(tab for tab in tabs if online(tab).table.without_dice)
    for tab in {*tabs} - {out}:
        room.tap(tab, "Next round")
    room.wait(7000)
    move(room, "Bid")
    assert "True or a lie? You are out." in out.text
    assert [tab for tab in tabs if tab.control("True")] == [out]
    room.tap(out, "True")
    move(room, "Liar")
    assert all(guesses_on(tab) for tab in tabs)


def test_a_shared_phone_keeps_a_guess_from_those_on_it_who_are_still_in(room):
    shared, di = shared_phone_with_one_out(room)
    name = online(shared).table.without_dice[0].name
    move(room, "Bid")
    room.tap(shared, f"Lie, {name}")
    assert (f"{name} has guessed" in shared.text, pressed(shared)) == (True, 0)
    move(room, "Liar")
    assert guesses_on(di) == [f"Lie {name}"]


def test_several_watchers_on_one_phone_each_guess(room):
    ann, _bo = room.game("Ann", "Bo")
    sofa = watcher(room, "Tom", "Dana")
    move(room, "Bid")
    room.tap(sofa, "True, Tom", "Lie, Dana")
    move(room, "Liar")
    assert guesses_on(ann) == ["Lie Dana True Tom"]


def test_a_watchers_reaction_is_shown_with_their_name_and_the_limit_lifts_by_itself(room):
    ann, _bo = room.game("Ann", "Bo")
    tom = watcher(room, "Tom")
    room.tap(tom, "Ouch!", "Hmm", "Ha ha!")
    assert "Tom: “Ha ha!”" in ann.text
    room.wait(5000)
    assert ("Tom:" in ann.text, tom.offers("Ouch!")) == (False, False)
    room.wait(16_000)
    assert tom.offers("Ouch!")


def test_a_reaction_on_a_shared_phone_is_from_whoever_holds_it(room):
    shared = room.table("Ann")[0]
    act(room, shared, lambda lobby: lobby.add_player("Bo"))
    room.tap(shared, "Roll the dice")
    room.wait(600)
    if shared.control("I'm Ann"):
        move(room, "Bid")
    room.tap(shared, "I'm Bo", "Ouch!")
    assert [*map(online(shared).client.name_of, online(shared).reactions)] == ["Bo"]


def test_anyone_ends_the_evening_and_every_phone_keeps_the_podium_until_it_plays_on(room):
    ann, bo, cy = one_game(room, "Ann", "Bo", "Cy")
    assert all("2 points" in tab.text for tab in room.tabs)
    room.tap(ann, "Play again")
    room.tap(bo, "Standings")
    room.tap(cy, "End the evening")
    room.wait(1000)
    assert all("wins the evening" in tab.text for tab in room.tabs)
    assert len({person.face for person in online(ann).lobby.evening.people}) == 3
    bo = room.reload(bo)
    room.wait(1000)
    assert "wins the evening" in bo.text
    room.tap(bo, "Share")
    assert [*bo.device.downloads] == ["liars-dice-2030-01-31.png"]

    for tab in room.tabs:
        room.tap(tab, "Start a new evening")
    room.tap(ann, "Roll the dice")
    room.finish()
    room.tap(ann, "Standings")
    assert "1 game" in ann.text


def test_the_podium_waits_for_a_phone_that_is_still_counting(room):
    ann, bo = room.table("Ann", "Bo")
    one_die_each(room, ann)
    room.tap(ann, "Roll the dice")
    room.play_round()
    room.tap(ann, "Skip the count", "See who won", "End the evening")
    assert ("wins the evening" in ann.text, "wins the evening" in bo.text) == (True, False)
    room.wait(30_000)
    assert "wins the evening" in bo.text


def test_an_embedding_page_hears_the_standings_after_a_game_and_at_the_end(room):
    ann, bo = one_game(room, "Ann", "Bo")
    end, standings = ann.host.messages[-2:]
    assert (end["type"], standings["type"], standings["games"]) == ("game_end", "standings", 1)
    assert [line["points"] for line in standings["standings"]] == [1, 0]
    room.tap(bo, "End the evening")
    assert (standings["ended"], ann.host.messages[-1]["ended"]) == (False, True)


def test_the_evening_keeps_the_faces_of_the_table_when_someone_has_left(room):
    ann, bo, _cy = one_game(room, "Ann", "Bo", "Cy")
    at_table = [*map(online(ann).table.view().players.face, range(3))]
    room.tap(bo, "Game menu", "Leave the table")
    room.wait(2000)
    assert [person.face for person in online(ann).lobby.evening.people] == at_table


def faces_on(tab):
    return {person.name: person.face for person in online(tab).lobby.evening.people}


@pytest.mark.parametrize("leaver", ["Ann", "Bo"])
def test_everyone_keeps_their_face_as_players_come_and_go(room, leaver):
    tabs = dict(zip(("Ann", "Bo", "Cy"), one_game(room, "Ann", "Bo", "Cy"), strict=True))
    cy, first = tabs["Cy"], faces_on(tabs["Cy"])
    room.tap(tabs[leaver], "Game menu", "Leave the table")
    room.close(tabs.pop(leaver))
    room.wait(2000)
    di = watcher(room, "Di")
    act(room, di, lambda lobby: lobby.set_role("player"))
    for tab in tabs.values():
        room.tap(tab, "Play again")
    room.wait(3000)
    players = online(cy).table.view().players
    at_table = {name: players.face(seat) for seat, name in enumerate(players.names)}
    assert [*at_table] == [*tabs, "Di"]
    room.finish()
    room.tap(cy, "End the evening")
    room.wait(1000)
    assert faces_on(cy) == faces_on(di) == first | at_table == at_table | first
    assert len({*faces_on(cy).values()}) == 4


def test_a_player_who_watches_for_a_while_comes_back_with_the_same_face(room):
    ann, bo, _cy = one_game(room, "Ann", "Bo", "Cy")
    first = faces_on(ann)
    for role in ("watcher", "player"):
        act(room, bo, lambda lobby, role=role: lobby.set_role(role))
    assert {each.name: each.face for each in online(ann).lobby.roster.members} == first


def test_a_face_that_was_not_chosen_yields_to_a_choice_before_the_first_game(room):
    ann, bo, _cy = room.table("Ann", "Bo", "Cy")
    first = faces_on(ann)
    act(room, bo, lambda lobby: lobby.set_face(lobby.people[0].id, first["Ann"]))
    assert faces_on(ann) == {"Ann": first["Bo"], "Bo": first["Ann"], "Cy": first["Cy"]}


def test_a_walkover_says_so_and_earns_points(room):
    ann, bo = room.game("Ann", "Bo")
    play_round(room)
    room.tap(bo, "Game menu", "Resign and leave", "resign")
    room.wait(2000)
    assert ("walkover" in ann.text, "1 point" in ann.text) == (True, True)
    assert [message["type"] for message in ann.host.messages[-2:]] == ["game_end", "standings"]
