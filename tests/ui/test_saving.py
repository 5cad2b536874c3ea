import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liarsdice import Bid, Liar
from liarsdice.stored.settings import Settings
from liarsdice.ui.core.notices import NOTICE_MS
from tests.saved import (
    as_written_now,
    match_at,
    pack,
    stored,
    text,
)
from tests.support.phone import MemoryStorage, Phone
from tests.ui.playing import (
    COVER,
    MOVES,
    ROLL,
    bids,
    game_on_disk,
    kept,
    phone_with,
    play_to_result,
    tap_through,
)

FIXTURES = Path(__file__).parent.parent / "fixtures"
SLOTS = {"match": "game", "settings": "settings", "record": "record", "cup": "cup"}


def fixture(name):
    return json.loads((FIXTURES / f"{name}-1.json").read_text())


def opened(name, document):
    """A phone on the screen that shows this document."""
    if name == "replay":
        return Phone(f"#replay={pack(document)}")
    slot = SLOTS[name]
    phone = Phone(storage=MemoryStorage({f"liarsdice:{slot}": text(document), "liarsdice:resume": slot}))
    return tap_through(phone, "More", "Your record") if name == "record" else phone


def aside(phone):
    return [saved for key, saved in phone.storage.items.items() if key.startswith("liarsdice:aside:")]


def test_a_reload_at_any_moment_shows_the_same_screen():
    phone = Phone("?humans=1&bots=2&rules=bar")
    phone.tap(ROLL)
    phone.clock.advance(NOTICE_MS)  # for the news of these rules to go
    while (name := phone.wait_for("Play again", *MOVES)) != "Play again":
        if phone.offers("One more"):
            phone.touch("One more")
        assert Phone(storage=MemoryStorage(phone.storage.items)).display.markup == phone.display.markup
        phone.tap(name)


def test_a_reload_in_the_showdown_applies_the_penalty_once():
    phone = phone_with(match_at("pub", [Bid(9, 2), Liar()]))
    for _ in range(3):
        phone.clock.advance(1500)
        phone = phone.reloaded()
    phone.wait_for("Next round")
    assert phone.saved.game.dice_left == (4, 5)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda save: save[:-9], "damaged"),
        (lambda save: save.replace('"phase":"bidding"', '"phase":"result"'), "damaged"),
        (lambda save: "[" * 10**5, "damaged"),
        (lambda save: save.replace('"version":1', '"version":99', 1), "newer version"),
        (lambda save: save.replace('game","version":3', 'game","version":99'), "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_never_overwritten(spoil, message):
    items = stored(match_at())
    items["liarsdice:game"] = spoilt = spoil(items["liarsdice:game"])
    phone = Phone(storage=MemoryStorage(items))
    assert message in phone.text
    phone.tap(ROLL)
    assert aside(phone.reloaded()) == [spoilt]


def test_an_unreadable_save_stays_put_when_there_is_no_room_to_move_it():
    storage = MemoryStorage({"liarsdice:game": "{"})
    storage.full = True
    phone = Phone(storage=storage)
    phone.tap(ROLL)
    assert game_on_disk(phone) == "{"
    storage.full = False
    phone.tap("Game menu")
    assert (aside(phone), phone.saved.game.turn is None) == (["{"], False)


def test_what_an_older_version_set_aside_comes_back():
    match = match_at()
    phone = Phone(storage=MemoryStorage({"liarsdice:aside:game:1": stored(match)["liarsdice:game"]}))
    assert (phone.saved.id, aside(phone)) == (match.id, [])


@pytest.mark.parametrize("failure", ["full", "denied"])
def test_without_storage_the_game_plays_and_says_so_once(failure):
    storage = MemoryStorage()
    setattr(storage, failure, True)
    phone = Phone(storage=storage)
    phone.tap(ROLL)
    play_to_result(phone)
    assert sum("cannot save" in said for said in phone.display.said) == 1


def test_a_tab_that_missed_a_move_catches_up_instead_of_undoing_it():
    first = phone_with(match_at(moves=[Bid(2, 2), Bid(3, 3)]))
    second = first.reloaded()
    first.tap("Bid")
    saved = game_on_disk(first)
    second.tap("Liar")
    assert (game_on_disk(second), bids(second)) == (saved, bids(first))
    assert "another tab" in second.text


def test_a_following_tab_leaves_the_computers_move_to_the_other_but_does_not_hang():
    first = phone_with(match_at())
    second = first.reloaded()
    first.tap("Bid")
    second.app.refresh()
    second.clock.advance(2000)
    assert len(bids(second)) == 1
    second.clock.advance(4000)
    assert len(bids(second)) == 2


@pytest.mark.parametrize(
    ("name", "there_and_back"),
    [
        ("match", ["One more", "One fewer"]),
        ("cup", ["Lose a die", "Undo"]),
    ],
)
def test_a_released_save_opens_whole_and_is_written_in_the_newest_version(name, there_and_back):
    phone = opened(name, fixture(name))
    if phone.control(COVER):
        phone.tap(COVER)
    there, back = there_and_back
    assert kept(tap_through(phone, there), SLOTS[name]) != as_written_now(fixture(name))
    assert kept(tap_through(phone, back), SLOTS[name]) == as_written_now(fixture(name))


def test_released_settings_open_whole_and_are_written_in_the_newest_version():
    phone = tap_through(opened("settings", fixture("settings")), "Add a person", "Remove a person")
    assert kept(phone, "settings") == Settings.from_document(fixture("settings")).to_document()


@pytest.mark.parametrize(("name", "button"), [("record", "Export"), ("replay", "Save to a file")])
def test_a_released_file_opens_whole_and_is_written_in_the_newest_version(name, button):
    (written,) = tap_through(opened(name, fixture(name)), button).device.downloads.values()
    assert json.loads(written) == as_written_now(fixture(name))


def test_released_links_open():
    house, cup, replay = (FIXTURES / "links-1.txt").read_text().split()
    game = tap_through(Phone(house), ROLL).saved.game
    assert (game.rules.forfeit_text, game.dice_left) == ("Sing", (2, 4, 4))
    assert "Dice cup · Chinese Bar" in Phone(cup).text
    assert "Mara wins!" in Phone(replay).text


JUNK = st.sampled_from(
    [None, True, -1, 0, 7, 10**30, 1.5, "", "x", "0001-01-01", [], [[]], [1, 2], {}, {"a": 1}]
)


@given(st.sampled_from([*SLOTS, "replay"]), st.data())
def test_a_changed_field_is_refused_cleanly_or_is_playable(name, data):
    document = holder = fixture(name)
    while True:
        key = data.draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
        if not (isinstance(holder[key], dict | list) and holder[key] and data.draw(st.booleans())):
            break
        holder = holder[key]
    holder[key] = data.draw(JUNK)
    phone = opened(name, document)
    refused = re.search("damaged|newer version|does not hold|not finished", " ".join(phone.display.said))
    if name != "replay":
        assert aside(phone) == ([text(document)] if refused else [])
    else:
        assert bool(refused) != ("Game review" in phone.text)
    phone.clock.advance(3000)
    assert phone.live
