"""The leak check: two phones that differ only in hidden dice must look, sound and behave alike.

Both get the same taps and the same random numbers. They are compared only while the watching seat's view is
the same on both, as a computer may bid differently on other dice, and a call opens the cups.
"""

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lab.soak.checks import COVER, Fault
from liarsdice import Game, View
from tests.support.phone import MemoryStorage, Phone
from tests.support.seeded_random import SeededRandom
from tests.support.stored_game import SavedGame

TAPS_PER_WALK = 6
TIMERS_PER_TAP = 12
KEYS = "ds"  # shortcuts that read something aloud, and have no button
AUDIBLE = ("speech", "sounds", "messages")

Seat = int | None  # whose dice may show; None for an onlooker
PhoneFactory = Callable[[], Phone]


class Snapshot(NamedTuple):
    known: View
    output: dict[str, object]


def compare_saves(phone: Phone, rng: random.Random, walks: int = 1) -> int:
    """Compares this phone's saved round with a copy that has other hidden dice.

    Raises Fault on a leak, and otherwise returns how many snapshots were compared.
    """
    saved = phone.saved
    if saved is None or saved.game.turn is None:
        return 0
    compared, seed = 0, str(rng.random())
    for seat in _watchers(saved, rng):
        one, other = (
            partial(_open, phone, phone.storage.items | {saved.key: json.dumps(document)}, seed)
            for document in _document_pair(saved, seat, rng)
        )
        compared += sum(_compare(one, other, seat, rng.random()) for _ in range(walks))
    return compared


def compare_rolls(phone: Phone, button: str, rng: random.Random, walks: int = 1) -> int:
    """Like `compare_saves`, but each phone rolls the round itself when `button` is tapped."""
    items, seed = dict(phone.storage.items), str(rng.random())

    def roll_with(changed: frozenset[int]) -> Phone:
        copy = _open(phone, items, seed)
        copy.rng.restart(seed, changed)
        copy.tap(button)
        return copy

    unchanged = roll_with(frozenset())
    first, draws = _saved(unchanged), unchanged.rng.draws
    compared = 0
    for seat in _watchers(first, rng):
        # Nothing says which draw becomes which die, so change every draw that this seat cannot notice.
        changed: frozenset[int] = frozenset()
        for draw in range(1, draws + 1):
            twin = _saved(roll_with(changed | {draw}))
            # The game's id is no secret, and it decides which lines the computers say.
            if (twin.id, _known(twin.game, seat)) == (first.id, _known(first.game, seat)):
                changed |= {draw}
        if _saved(roll_with(changed)).document["game"] != first.document["game"]:
            one, other = partial(roll_with, frozenset()), partial(roll_with, changed)
            compared += sum(_compare(one, other, seat, rng.random()) for _ in range(walks))
    return compared


def _watchers(saved: SavedGame, rng: random.Random) -> list[Seat]:
    people, turn = saved.people, saved.game.turn
    if len(people) == 1:
        return [people[0]]
    return [None, turn if turn in people else rng.choice(people)]


def _document_pair(saved: SavedGame, seat: Seat, rng: random.Random) -> list[dict[str, object]]:
    game, events = saved.game, list(saved.document["game"]["events"])
    dealer = Game(game.rules, game.names, dice=[max(1, n) for n in game.dice_left], seed=rng.getrandbits(32))
    dealer.roll()
    hands = [
        (game if other == seat else dealer).view(other).hand[:size]
        for other, size in enumerate(game.dice_left)
    ]
    events[max(index for index, event in enumerate(events) if event[0] == "roll")] = ["roll", *hands]
    return [saved.document, saved.document | {"game": saved.document["game"] | {"events": events}}]


def _open(like: Phone, items: dict[str, str], seed: str) -> Phone:
    return Phone(
        f"?{like.host.query}", MemoryStorage(items), embedded=like.host.embedded, rng=SeededRandom(seed)
    )


def _compare(one: PhoneFactory, other: PhoneFactory, seat: Seat, seed: float) -> int:
    # One phone runs after the other. Otherwise dice leaked through a global would be the same for both.
    walks = [list(_walk(open_phone(), seat, seed)) for open_phone in (one, other)]
    compared = 0
    for mine, theirs in zip(*walks, strict=False):
        if mine.known != theirs.known:
            break
        if leaks := [name for name, output in mine.output.items() if output != theirs.output.get(name)]:
            raise Fault(
                f"hidden dice change the {' and '.join(leaks)} for seat {seat}, after {mine.known.bids}"
            )
        compared += 1
    return compared


def _walk(phone: Phone, seat: Seat, seed: float) -> Iterator[Snapshot]:
    """Yields a snapshot after each random tap or timer, until the round ends or the phone is passed on."""
    start, rng = _saved(phone), random.Random(seed)
    phone.rng.restart(str(seed))
    for act in _acts(phone, start.people, seat, rng):
        lifted = act() is COVER
        # A lesson that is skipped stays saved, but a reload no longer goes back to it.
        saved = phone.saved if start.key in phone.storage.items else _saved(phone)
        if saved is None or saved.id != start.id or saved.game.turn is None:
            return
        output = output_of(phone)
        # The next person sees their own dice, but the whole table hears the phone.
        yield Snapshot(
            _known(saved.game, seat), {name: output[name] for name in AUDIBLE} if lifted else output
        )


def _acts(phone: Phone, people: list[int], seat: Seat, rng: random.Random) -> Iterator[Callable[[], object]]:
    def lift() -> str:
        phone.tap(COVER)
        return COVER

    yield lambda: None
    for _ in range(TAPS_PER_WALK):
        for _ in range(TIMERS_PER_TAP):
            if phone.clock.timers:
                yield phone.clock.tick
        turn = _saved(phone).game.turn
        if turn in people and turn != seat:
            if phone.offers(COVER):
                yield lift
            return
        if phone.offers(COVER):
            yield partial(phone.touch, COVER)
        else:
            taps: list[Callable[[], object]] = [partial(phone.app.tap, id) for id in phone.live]
            taps += [partial(phone.app.press, key) for key in KEYS]
            yield rng.choice(taps)


def output_of(phone: Phone) -> dict[str, object]:
    display, device = phone.display, phone.device
    return {
        "markup": (display.markup, display.scene, sorted(display.flags), display.fragment),
        "speech": list(display.said),
        "sounds": (list(device.sounds), device.vibrations),
        "timers": sorted(due for due, _ in phone.clock.timers.values()),
        "messages": (list(phone.host.messages), list(device.shared), list(phone.downloads.fetching)),
    }


def _known(game: Game, seat: Seat) -> View:
    return replace(game.view(0), hand=()) if seat is None else game.view(seat)


def _saved(phone: Phone) -> SavedGame:
    if (saved := phone.saved) is None:
        raise Fault("a game that was under way is not saved")
    return saved
