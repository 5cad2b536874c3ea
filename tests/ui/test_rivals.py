import pytest

from liarsdice import Bid, bots
from liarsdice.bots import roster, solved_tables
from liarsdice.bots.odds import Odds
from liarsdice.play.ladder import LadderProgress, Rival
from liarsdice.stored.characters import CHARACTERS, RIVALS
from liarsdice.text import rivals
from tests.saved import match_at, stored, text
from tests.support.phone import MemoryStorage, Phone
from tests.tables import view_to_act
from tests.ui.playing import ROLL, kept, phone_with, play_to_result, tap_through, totals
from tests.ui.rivals import last_call

FIRST, SECOND, *_, TOP = roster.LADDER


def name(bot):
    return CHARACTERS[RIVALS[bot]]


def after(bot, won, items=(), **options):
    phone = Phone(storage=MemoryStorage(dict(items) | last_call(bot, won)), **options)
    play_to_result(phone)
    return phone


def ladder(phone):
    phone.app.back(0)
    return tap_through(phone, "Rivals")


def scores(phone):
    return [image.name for image in ladder(phone).page.find("img", "Won")]


def test_a_newcomer_is_offered_the_weakest_and_may_play_the_strongest():
    phone = ladder(Phone())
    assert phone.control(f"Play {name(FIRST)}")
    tap_through(phone, ("rival", TOP), f"Play {name(TOP)}")
    assert (phone.saved.seats, phone.saved.game.names[1]) == ((None, TOP), name(TOP))


def test_a_win_offers_the_next():
    phone = after(FIRST, won=True, embedded=True)
    assert "Rivals beaten: 1 of 6." in phone.text
    assert rivals.tip(FIRST) not in phone.text
    assert (phone.host.messages[-1]["kind"], phone.host.messages[-1]["mode"]) == ("game", "rival")
    phone = tap_through(ladder(phone.reloaded()), "Last game")
    assert tap_through(phone, f"Next: {name(SECOND)}").saved.seats == (None, SECOND)


@pytest.mark.parametrize("bot", roster.LADDER)
def test_a_loss_earns_a_tip_and_another_go(bot):
    phone = after(bot, won=False)
    assert name(bot) in rivals.tip(bot)
    assert rivals.tip(bot) in phone.text
    assert phone.control("next-rival") is None
    assert tap_through(phone, "Play again").saved.document["kind"] == "rival"
    assert rivals.tip(bot) in ladder(phone).text


def test_the_tip_on_the_gambler_does_not_vouch_for_a_face_that_he_stays_on():
    view = view_to_act("wild", "44236 23466", Bid(3, 4))
    stays = [bid for bid in bots.create("gambler").policy(view) if bid.face == 4]
    assert stays
    assert all(Odds(view).at_least(bid) < 0.5 for bid in stays)  # a bluff, as the review has it
    assert "bids it high" in after("gambler", won=False).text


@pytest.mark.parametrize(("beaten", "offered"), [("", 0), ("0", 1), ("3", 4), ("05", 1), ("012345", None)])
def test_who_is_next(beaten, offered):
    progress = LadderProgress(
        tuple(Rival(bot, won=str(place) in beaten) for place, bot in enumerate(roster.LADDER))
    )
    assert progress.next == (None if offered is None else progress.rivals[offered])


def test_a_ladder_game_replaces_no_other_and_is_kept_for_later():
    phone = phone_with(match_at())
    before = kept(phone, "game")
    id = tap_through(ladder(phone), "play").saved.id
    phone = phone.reloaded()
    assert phone.control("Game menu")
    assert tap_through(ladder(phone), f"Continue against {name(FIRST)}").saved.id == id
    assert kept(phone, "game") == before


def test_the_ladder_names_the_rules_of_the_game_that_it_would_go_on_with():
    storage = tap_through(ladder(Phone("?rules=wild")), "play").storage
    phone = ladder(Phone("?rules=dudo", storage))
    assert phone.control(f"Continue against {name(FIRST)}")
    assert "Rules: Wild Ones." in phone.text
    assert "Rules: Dudo." in tap_through(phone, ("rival", SECOND)).text


def test_an_ordinary_game_is_not_on_the_ladder():
    phone = phone_with(match_at("pub", [Bid(2, 6)], hands=[(1,), (2,)], bot="fox", opener=1))
    play_to_result(phone)
    assert (totals(phone).games, scores(phone)) == ({("fox", "pub"): (1, 1)}, [])


def test_the_score_follows_another_tab_and_goes_with_the_record():
    storage = MemoryStorage(stored())
    other = ladder(Phone(storage=storage))
    storage.items |= last_call("fox", won=True)
    phone = Phone(storage=storage)
    play_to_result(phone)
    other.app.refresh()
    assert other.page.find("img", "Won 1, lost 0")

    phone.app.back(0)
    tap_through(phone, "more", "record", "Export", "Reset", "confirm")
    assert scores(phone.reloaded()) == []
    (exported,) = phone.device.downloads.values()
    elsewhere = after("fox", won=False, items={})
    elsewhere.app.back(0)
    elsewhere.device.file = exported.encode()
    tap_through(elsewhere, "more", "record", "Import", "Import")
    assert scores(elsewhere.reloaded()) == ["Won 1, lost 1"]


def test_a_newcomer_meets_the_gentle_rivals():
    assert tap_through(Phone(), ROLL).saved.game.names[1:] == ("Mara", "Otto")
    assert tap_through(Phone("?utm_source=x&theme=wine"), ROLL).saved.seats == (None, "easy", "classic")


@pytest.mark.parametrize("option", ["rules=wild", "humans=1", "bots=2", "sips=0", "speed=fast", "hide=sips"])
def test_an_option_that_names_no_opponent_changes_none(option):
    phone = tap_through(Phone(f"?{option}"), "players", ("name-0", "Ann"), "Done")
    assert tap_through(phone.reloaded(), ROLL).saved.seats == (None, "easy", "classic")
    returning = phone_with(None, f"?{option}", skills=["shark"] * 5)
    assert tap_through(returning, ROLL).saved.seats == (None, "shark", "shark")


def test_the_master_plays_her_own_game_with_nothing_downloaded(monkeypatch, tmp_path):
    monkeypatch.setattr(solved_tables, "CACHE", solved_tables.SolvedTableCache(tmp_path))
    match = match_at("pub", hands=[(1,), (2,)], names=["Ann", name(TOP)], bot=TOP, opener=1).document()
    saved = {"liarsdice:rival": text(match | {"version": 2, "kind": "rival"}), "liarsdice:resume": "rival"}
    phone = Phone(storage=MemoryStorage(stored() | saved))
    play_to_result(phone)
    assert [opponent for opponent, _ in totals(phone).games] == ["master"]
    assert totals(phone).ladder[TOP].total == 1
    assert (phone.downloads.keeping, phone.downloads.fetching) == ({}, {})
