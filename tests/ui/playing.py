"""Shortcuts for playing on a phone in memory."""

from liarsdice.lab.soak.phone import MemoryStorage, Phone
from tests.saved import stored


def phone_with(match=None, address="", **settings):
    return Phone(address, MemoryStorage(stored(match, **settings)))


def play_to_result(phone):
    while (id := phone.wait_for("again", "lift", "advance", "liar", "bid")) != "again":
        phone.tap(id)
    assert phone.display.errors == []


def bids(phone):
    return [bid for _, bid in phone.match.game.view(0).bids]


def game_on_disk(phone):
    return phone.storage.items["liarsdice:game"]
