"""The rating, and what hints and abandoned games do to it."""

from functools import reduce
from itertools import permutations

import pytest

from liarsdice.bots.roster import LADDER
from liarsdice.play import rating
from liarsdice.play.rating import rating_of, rival_ratings
from liarsdice.stored.history import History
from liarsdice.stored.record import Record
from tests.online.room import Room
from tests.saved import document, match_at, text
from tests.support.network import MemoryTransport, Network
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import ROLL, TO_MENU, kept, play_to_result, tap_through, totals
from tests.ui.rivals import halfway, last_call, record_of


@pytest.fixture(autouse=True)
def round_ratings(monkeypatch):
    """Ratings 200 apart, so that these tests outlive a new round robin."""
    monkeypatch.setattr(rating, "rival_ratings", lambda: {b: 1000 + 200 * n for n, b in enumerate(LADDER)})
    rating_of.cache_clear()
    yield
    rating_of.cache_clear()


def old_record(**ladder):
    empty = document("record", games=[], calls=[0, 0], bluffs=[0, 0], days={}, days_won=[], counted=[])
    return Record.from_document(empty | {"rivals": document("rivals", games=[], ladder=ladder)})


def about_to_win(address="", items=(), **options):
    return Phone(address, MemoryStorage(last_call("easy", won=True) | dict(items)), **options)


def test_every_rival_has_a_rating_and_the_weakest_is_level_with_a_newcomer():
    assert tuple(rival_ratings()) == LADDER
    assert rival_ratings()[LADDER[0]] == rating_of(Record()).now == 1000


def test_each_game_moves_the_rating_by_the_elo_formula():
    assert rating_of(record_of(("easy", True), ("gambler", True), ("easy", False))).points == (
        1000,
        1032,
        1089,
        1049,
    )


def test_later_games_move_it_half_as_far():
    even = old_record(easy=[5, 10])
    assert rating_of(even.merged(record_of(("easy", True)))).points == (1000, 1016)


@pytest.mark.parametrize("other", [{"rules": "house"}, {"rival": ""}, {"rival": "mybot:Cautious"}])
def test_house_rules_ordinary_games_and_own_bots_are_not_rated(other):
    assert rating_of(record_of(("master", True, other))) == rating_of(Record())


def test_a_hint_forgoes_a_gain_but_not_a_loss():
    hinted = {"hinted": True}
    assert rating_of(record_of(("easy", True, hinted), ("easy", False, hinted))).points == (1000, 1000, 968)


def test_an_old_records_scores_give_the_rating_that_predicts_them():
    assert rating_of(old_record(classic=[5000, 10000])).now == pytest.approx(1200, abs=1)
    assert rating_of(old_record(easy=[0, 3])).now < 1000 < rating_of(old_record(easy=[3, 3])).now < 1100


def test_records_merged_in_any_order_give_one_rating():
    whole = record_of(*((LADDER[n % 4], n % 3 > 0) for n in range(12)))
    games = whole.history.games()
    parts = [Record(History.of(some)) for some in (games[::2], games[3:], games[:5])]
    old = old_record(easy=[2, 3])
    found = {rating_of(reduce(Record.merged, order)) for order in permutations([*parts, old])}
    assert found == {rating_of(old.merged(whole))}
    assert found.pop().games == 15


def test_a_win_shows_its_change_and_then_the_history():
    play_to_result(phone := about_to_win())
    assert "Rating 1032 (+32)" in phone.text
    assert "Rating 1032 (+32)" in phone.reloaded().text
    assert "Rating 1032" in tap_through(phone, "Main menu").control("rivals").name
    for steps in (["rivals"], ["back", "more", "record"]):
        assert tap_through(phone, *steps).page.find("img", "Rating, oldest first: 1000 and 1032.")


def test_a_site_that_hides_the_rivals_shows_no_rating_and_takes_no_game():
    phone = about_to_win("?hide=rivals", halfway())
    assert "Your rating" not in tap_through(phone, "more", "record").text
    phone.app.back(0)
    assert tap_through(phone, ROLL).saved.document["kind"] == "game"
    assert kept(phone, "rival")["phase"] == "bidding"


def test_the_first_hint_is_asked_about_and_then_a_win_adds_nothing():
    phone = tap_through(about_to_win(), "Hint")
    assert "Take a hint? <small>Then winning this game will not raise your rating." in phone.display.markup
    assert "hinted" not in kept(tap_through(phone, "cancel"), "rival")
    assert "status hinted" in tap_through(phone, "Hint", "confirm").display.markup
    phone = tap_through(phone.reloaded(), "Hint")
    assert "status hinted" in phone.display.markup
    play_to_result(phone)
    assert "Rating 1000, unchanged after a hint" in phone.text
    assert totals(phone).ladder == {"easy": (1, 1)}


WAYS_TO_ABANDON = [
    ("Game menu", "Resign"),
    ("Game menu", "Start again"),
    (*TO_MENU, ROLL),
    (*TO_MENU, "daily", "play"),
    (*TO_MENU, "rivals", ("rival", "fox"), "play"),
    (*TO_MENU, "With friends", "Pass one phone", ROLL),
    (*TO_MENU, "With friends", "Big screen"),
    (*TO_MENU, "more", "earlier-games", "replaced"),
]


@pytest.mark.parametrize("steps", WAYS_TO_ABANDON, ids=str)
def test_abandoning_asks_first_and_counts_as_one_loss(steps):
    earlier = {"liarsdice:replaced": text(match_at().document())}
    phone = tap_through(about_to_win(items=earlier, transport=MemoryTransport(Network())), *steps)
    assert "as lost" in phone.text
    assert totals(tap_through(phone, "cancel")).ladder == {}
    tap_through(phone, steps[-1], "confirm")
    assert phone.display.errors == []
    assert totals(phone.reloaded()).ladder == {"easy": (0, 1)}
    assert [game.key for game in phone.app.context.games.earlier()] in ([], ["replaced"])


def test_a_tables_link_asks_before_the_player_sits_down():
    room = Room()
    phone = room.open(room.host("Bo").link, MemoryStorage(last_call("easy", won=True)))
    assert "as lost" in room.sit(phone, "Ann").text
    assert totals(tap_through(phone, "confirm")).ladder == {"easy": (0, 1)}


def test_resigning_shows_a_result_and_tells_an_embedding_page():
    phone = tap_through(about_to_win(embedded=True), "Game menu", "Resign", "confirm")
    assert "Mara wins!" in phone.text
    assert "Rating 968 (−32)" in phone.reloaded().text
    assert [each["winners"] for each in phone.host.messages if each["type"] == "game_end"] == [[1]]
    assert phone.display.errors == []


def test_the_menu_back_and_a_reload_only_pause_the_game():
    phone = tap_through(about_to_win(), *TO_MENU, ROLL, "Back to the game")
    phone.app.back(0)
    play_to_result(phone := tap_through(phone.reloaded(), "rivals", "Continue against Mara"))
    assert totals(phone).ladder == {"easy": (1, 1)}


def test_a_game_whose_last_call_has_been_made_keeps_its_true_result():
    phone = tap_through(about_to_win(), "Liar")
    phone.app.back(0)
    assert kept(phone, "rival")["phase"] == "counting"
    assert totals(tap_through(phone, ROLL, "confirm")).ladder == {"easy": (1, 1)}


def test_a_game_abandoned_in_two_tabs_is_lost_once_and_its_successor_is_asked_about():
    first = tap_through(about_to_win(), *TO_MENU, ROLL)
    second = tap_through(
        Phone(storage=first.storage), "rivals", "play", "Game menu", "Start again", "confirm"
    )
    first.app.refresh()
    assert "as lost" in tap_through(first, "confirm").text
    assert totals(first).ladder == {"easy": (0, 1)}
    tap_through(first, "confirm")
    second.app.refresh()
    assert "Rating 939 (−29)" in second.text


def test_a_rival_game_that_loses_its_slot_is_never_set_aside():
    phone = about_to_win()
    games = phone.app.context.games
    games.play_again(games.table("rival"))
    assert (totals(phone).ladder, games.earlier()) == ({"easy": (0, 1)}, [])
