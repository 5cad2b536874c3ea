import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import BadSave, Bid, Liar
from liarsdice.engine import documents
from liarsdice.lab.soak.phone import MemoryStorage, Phone
from liarsdice.ui.stored import links
from liarsdice.ui.stored.cup import Cup
from liarsdice.ui.stored.match import Match
from liarsdice.ui.stored.record import Record
from liarsdice.ui.stored.replay import Replay
from liarsdice.ui.stored.settings import Settings
from tests.saved import match_at, stored
from tests.ui.playing import bids, game_on_disk, phone_with, play_to_result

FIXTURES = Path(__file__).parent.parent / "fixtures"
FORMATS = {"match": Match, "settings": Settings, "record": Record, "cup": Cup, "replay": Replay}


def aside(phone):
    return [text for key, text in phone.storage.items.items() if key.startswith("liarsdice:aside:")]


def test_a_reload_at_any_moment_shows_the_same_screen():
    phone = Phone("?humans=2&bots=1&rules=bar")
    phone.tap("roll")
    while (id := phone.wait_for("again", "lift", "advance", "liar", "bid")) != "again":
        phone.app.tap("more")
        assert Phone(storage=MemoryStorage(phone.storage.items)).display.markup == phone.display.markup
        phone.tap(id)


def test_a_reload_in_the_count_applies_the_penalty_once():
    phone = phone_with(match_at("pub", [Bid(9, 2), Liar()]))
    for _ in range(3):
        phone.clock.advance(1500)
        phone = phone.reloaded()
    phone.wait_for("advance")
    assert phone.match.game.dice_left == (4, 5)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-9], "damaged"),
        (lambda text: text.replace('"phase":"bidding"', '"phase":"result"'), "damaged"),
        (lambda text: "[" * 10**5, "damaged"),
        (lambda text: text.replace('"version":1', '"version":2', 1), "newer version"),
        (lambda text: text.replace('game","version":1', 'game","version":2'), "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_never_overwritten(spoil, message):
    items = stored(match_at())
    items["liarsdice:game"] = spoilt = spoil(items["liarsdice:game"])
    phone = Phone(storage=MemoryStorage(items))
    assert message in phone.text
    phone.tap("roll")
    assert aside(phone.reloaded()) == [spoilt]


def test_an_unreadable_save_stays_put_when_there_is_no_room_to_move_it():
    storage = MemoryStorage({"liarsdice:game": "{"})
    storage.full = True
    phone = Phone(storage=storage)
    storage.full = False
    phone.tap("roll")
    assert game_on_disk(phone) == "{"


def test_what_an_older_version_set_aside_comes_back():
    match = match_at()
    phone = Phone(storage=MemoryStorage({"liarsdice:aside:game:1": stored(match)["liarsdice:game"]}))
    assert (phone.match.id, aside(phone)) == (match.id, [])


@pytest.mark.parametrize("failure", ["full", "denied"])
def test_without_storage_the_game_plays_and_says_so_once(failure):
    storage = MemoryStorage()
    setattr(storage, failure, True)
    phone = Phone(storage=storage)
    phone.tap("roll")
    play_to_result(phone)
    assert sum("cannot save" in said for said in phone.display.said) == 1


def test_a_tab_that_missed_a_move_catches_up_instead_of_undoing_it():
    first = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    second = first.reloaded()
    first.tap("bid")
    saved = game_on_disk(first)
    second.tap("liar")
    assert (game_on_disk(second), bids(second)) == (saved, bids(first))
    assert "another tab" in second.text


def test_a_following_tab_leaves_the_computers_move_to_the_other_but_does_not_hang():
    first = phone_with(match_at())
    second = first.reloaded()
    first.tap("bid")
    second.app.storage_changed()
    second.clock.advance(2000)
    assert len(bids(second)) == 1
    second.clock.advance(4000)
    assert len(bids(second)) == 2


@pytest.mark.parametrize("name", FORMATS)
def test_each_released_format_opens_whole(name):
    text = (FIXTURES / f"{name}-1.json").read_text()
    opened = FORMATS[name].from_document(documents.read(text))
    assert json.loads(documents.write(opened.to_document())) == json.loads(text)


def test_released_links_open():
    house, cup, replay = (FIXTURES / "links-1.txt").read_text().split()
    settings = Phone(house).app.session.settings
    assert (settings.table_rules.forfeit_text, settings.starting_dice) == ("Sing", (2, 4, 4))
    assert "Dice cup · Chinese Bar" in Phone(cup).text
    assert "Mara wins!" in Phone(replay).text


JUNK = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "0001-01-01", [], [[]], [1, 2], {}, {"a": 1}]
)


@given(st.sampled_from(list(FORMATS)), st.data())
def test_a_changed_field_is_refused_cleanly_or_is_playable(name, data):
    document = holder = json.loads((FIXTURES / f"{name}-1.json").read_text())
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JUNK)
    try:
        FORMATS[name].from_document(document)
    except BadSave as error:
        assert str(error)  # noqa: PT017
        return
    if name == "replay":
        phone = Phone(f"#replay={links.pack(document)}")
    else:
        slot = "game" if name == "match" else name
        phone = Phone(
            storage=MemoryStorage({f"liarsdice:{slot}": json.dumps(document), "liarsdice:resume": slot})
        )
    phone.clock.advance(3000)
    assert phone.live
