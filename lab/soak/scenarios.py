"""Scripted scenarios in which two features meet. Each starts from any storage, and may raise Fault."""

import json
from collections.abc import Callable
from random import Random

from lab.soak.checks import Fault
from tests.support.phone import MemoryStorage, Phone
from tests.support.seeded_random import SeededRandom
from tests.support.stored_game import PREFIX, SavedGame


def a_played_game_outlives_new_ones(storage: MemoryStorage, rng: Random) -> None:
    phone = _at_home(storage, rng)
    played = _played_game(phone)
    storage.full = rng.random() < 0.5
    for _ in range(3):
        phone.tap("roll")
        phone.app.back(0)
    if played and not any(played.id in text for text in storage.items.values()):
        raise Fault("new games pushed out one that had been played")


def a_stale_tab_rolls_nothing_back(storage: MemoryStorage, rng: Random) -> None:
    phone = _at_home(storage, rng)
    if (played := _played_game(phone)) is None:
        return
    phone.tap("roll")
    stale = _at_home(storage, rng)
    for name in ("More", "Earlier games"):
        stale.tap(name)
    stale.wait_for("delete")
    entry = next(id for id in stale.live if id.startswith("replaced"))
    phone.app.refresh()
    while not phone.offers("Undo") and phone.clock.tick():
        pass
    phone.tap("Undo")
    phone.clock.advance(10_000)
    for onward in ("lift", "advance", "liar", "bid"):
        if onward in phone.live:
            phone.tap(onward)
    before = storage.items[played.key]
    # The first tap may only catch the tab up.
    for _ in range(2):
        stale.app.tap(entry)
    if storage.items[played.key] != before:
        raise Fault("a stale tab changed the live game")


def a_tab_keeps_its_url_options(storage: MemoryStorage, rng: Random) -> None:
    phone = _with_friends(storage, rng, "?rules=snyd&humans=3&bots=0")
    _with_friends(storage, rng, "?humans=2").tap("Name of player 1", f"Ann {rng.random()}")
    phone.app.refresh()
    _start(phone, "roll")
    if not phone.saved or (phone.saved.game.rules.penalty, len(phone.saved.seats)) != ("others_shed", 3):
        raise Fault("typing in one tab dropped the URL options of another")


def a_shared_table_arrives_the_same(storage: MemoryStorage, rng: Random) -> None:
    host = rng.choice([_at_home, _with_friends])(storage, rng)
    for name in ("choose-rules", "house-rules", "share-rules", "send"):
        host.tap(name)
    host.tap("back")
    host.tap("done")
    guest = Phone(host.device.shared[0], rng=SeededRandom(str(rng.random())))
    tables = []
    for phone in (host, guest):
        _start(phone, "roll")
        tables.append(phone.saved and (phone.saved.seats, phone.saved.game.rules, phone.saved.game.dice_left))
    if tables[0] != tables[1]:
        raise Fault(f"a shared table arrived different: {tables}")


def a_new_day_has_a_table(storage: MemoryStorage, rng: Random) -> None:
    phone = _at_home(storage, rng)
    phone.tap("daily")
    phone.clock.date = "2031-05-06"
    phone.app.refresh()
    _start(phone, "play")
    if not phone.saved or phone.saved.document["day"] != phone.clock.date:
        raise Fault("the day changed, and its table could not be played")


def a_reset_record_stays_empty(storage: MemoryStorage, rng: Random) -> None:
    phone = _at_home(storage, rng, "?speed=instant")
    played = _played_game(phone)
    if played is None or len(played.people) > 1 or {"shark", "solver", "master"} & set(played.seats):
        return
    for name in ("More", "record", "reset", "confirm"):
        phone.tap(name)
    phone.app.back(0)
    phone.tap("continue")
    while (name := phone.wait_for("review", "skip", "advance", "liar", "bid")) != "review":
        phone.tap(name)
    if json.loads(storage.items[f"{PREFIX}record"])["games"]:
        raise Fault("a game that was running during a reset was counted")


ALL: tuple[Callable[[MemoryStorage, Random], None], ...] = (
    a_played_game_outlives_new_ones,
    a_stale_tab_rolls_nothing_back,
    a_tab_keeps_its_url_options,
    a_shared_table_arrives_the_same,
    a_new_day_has_a_table,
    a_reset_record_stays_empty,
)


def _at_home(storage: MemoryStorage, rng: Random, address: str = "") -> Phone:
    phone = Phone(address, storage, rng=SeededRandom(str(rng.random())))
    phone.app.back(0)
    return phone


def _with_friends(storage: MemoryStorage, rng: Random, address: str = "") -> Phone:
    phone = _at_home(storage, rng, address)
    phone.tap("friends")
    phone.tap("one-phone")
    return phone


def _start(phone: Phone, button: str) -> None:
    """Starts a game, even if that gives up one against a rival."""
    phone.tap(button)
    if phone.control("Resign and start"):
        phone.tap("Resign and start")


def _played_game(phone: Phone) -> SavedGame | None:
    """The game in progress, if a person has played a round of it and is still in."""
    saved = phone.saved
    if saved is None or not saved.game.rounds or saved.game.over:
        return None
    return saved if any(saved.game.dice_left[seat] for seat in saved.people) else None
