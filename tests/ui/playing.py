"""Shortcuts for playing on a phone in memory, and for reading its screen and its storage."""

import json

import pytest

from liarsdice.stored.slots import Saves
from liarsdice.stored.store import Store
from tests.saved import stored
from tests.support.phone import MemoryStorage, Phone
from tests.support.seeded_random import SeededRandom

ROLL = "Roll the dice"
COVER = "I'm "
MOVES = (COVER, "Skip the count", "Next round", "See who won", "Liar", "Bid")
TO_MENU = ("Game menu", "Main menu")
TO_HOUSE = ("Rules", "Change a rule")
TO_ONE_PHONE = ("With friends", "Pass one phone")
TO_REVIEW = ("More", "Last game", "Review")


def phone_with(match=None, address="", **settings):
    return Phone(address, MemoryStorage(stored(match, **settings)))


def tap_through(phone, *steps):
    """Each step is a button's name, or a field's name and its new value."""
    for step in steps:
        phone.tap(*[step] if isinstance(step, str) else step)
    return phone


def phone_after(items, steps, language="en", **options):
    """A phone in any language after these taps. A twin in English finds each control by its name."""
    phones = [
        Phone(storage=MemoryStorage(items), rng=SeededRandom("twins"), language=tag, **options)
        for tag in dict.fromkeys(["en", language])
    ]
    for step in steps:
        name, *value = [step] if isinstance(step, str) else step
        while phones[0].control(name) is None and sum(phone.clock.tick() for phone in phones):
            pass
        control = phones[0].control(name)
        for phone in phones:
            phone.tap(control.id if control else name, *value)
    return phones[-1]


def play_to_result(phone):
    while (name := phone.wait_for("Review", *MOVES)) != "Review":
        phone.tap(name)
    assert phone.display.errors == []


def bids(phone):
    return [bid for _, bid in phone.saved.game.view(0).bids]


def game_on_disk(phone):
    return phone.storage.items["liarsdice:game"]


def kept(phone, name):
    """A stored document, or None."""
    return json.loads(phone.storage.items.get(f"liarsdice:{name}", "null"))


def own_dice(phone):
    """The faces on show as the player's own."""
    groups = phone.page.find("group", "Your dice")
    return [int(die.name[0]) for group in groups for die in group.find("img")]


def is_covered(phone):
    return phone.control(COVER) is not None and not own_dice(phone)


def at_table(phone):
    return bool(own_dice(phone)) and phone.control("Liar") is not None


def next_game(phone):
    """The game that Roll the dice would start on this browser's next visit."""
    visitor = Phone(storage=MemoryStorage(phone.storage.items))
    if not visitor.control(ROLL):
        visitor.app.back(0)
    return tap_through(visitor, ROLL).saved


def totals(phone):
    """The figures of the stored record."""
    return Saves(Store(MemoryStorage(phone.storage.items), pytest.fail)).record.current.totals
