"""The leak check: two phones that differ only in hidden dice must look, sound and behave alike.

Both get the same taps and the same luck. A computer may still bid otherwise on other dice, and a call opens
the cups, so the twins are compared for as long as all that the watching seat may know is the same.
"""

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from lab.soak.checks import COVER, Fault
from liarsdice import Game, View
from tests.support.luck import Luck
from tests.support.phone import MemoryStorage, Phone
from tests.support.stored_game import Saved

TAPS_A_WALK = 6
TIMERS_A_TAP = 12
KEYS = "ds"  # these speak, and have no button
HEARD = ("speech", "sounds", "messages")

Seat = int | None  # whose dice may show; None for an onlooker
Opening = Callable[[], Phone]


class Moment(NamedTuple):
    known: View
    output: dict[str, object]


def compare_saves(phone: Phone, chance: random.Random, walks: int = 1) -> int:
    """Opens this phone's round with other dice in the hidden cups. Returns how many moments were compared."""
    saved = phone.saved
    if saved is None or saved.game.turn is None:
        return 0
    compared, luck = 0, str(chance.random())
    for seat in _watchers(saved, chance):
        one, other = (
            partial(_open, phone, phone.storage.items | {saved.key: json.dumps(document)}, luck)
            for document in _twin_documents(saved, seat, chance)
        )
        compared += sum(_compare(one, other, seat, chance.random()) for _ in range(walks))
    return compared


def compare_rolls(phone: Phone, button: str, chance: random.Random, walks: int = 1) -> int:
    """The same for a round that each twin rolls for itself, by reloading and tapping `button`."""
    items, seed = dict(phone.storage.items), str(chance.random())

    def roll_with(changed: frozenset[int]) -> Phone:
        twin = _open(phone, items, seed)
        twin.luck.restart(seed, changed)
        twin.tap(button)
        return twin

    unchanged = roll_with(frozenset())
    first, luck = _saved(unchanged), unchanged.luck
    compared = 0
    for seat in _watchers(first, chance):
        # Nothing says which draw becomes which die, so change every draw that this seat cannot notice.
        changed: frozenset[int] = frozenset()
        for draw in range(1, luck.draws + 1):
            if _known(_saved(roll_with(changed | {draw})).game, seat) == _known(first.game, seat):
                changed |= {draw}
        if _saved(roll_with(changed)).document["game"] != first.document["game"]:
            one, other = partial(roll_with, frozenset()), partial(roll_with, changed)
            compared += sum(_compare(one, other, seat, chance.random()) for _ in range(walks))
    return compared


def _watchers(saved: Saved, chance: random.Random) -> list[Seat]:
    people, turn = saved.people, saved.game.turn
    if len(people) == 1:
        return [people[0]]
    return [None, turn if turn in people else chance.choice(people)]


def _twin_documents(saved: Saved, seat: Seat, chance: random.Random) -> list[dict[str, object]]:
    game, events = saved.game, list(saved.document["game"]["events"])
    dealer = Game(
        game.rules, game.names, dice=[max(1, n) for n in game.dice_left], seed=chance.getrandbits(32)
    )
    dealer.roll()
    hands = [
        (game if other == seat else dealer).view(other).hand[:size]
        for other, size in enumerate(game.dice_left)
    ]
    events[max(index for index, event in enumerate(events) if event[0] == "roll")] = ["roll", *hands]
    return [saved.document, saved.document | {"game": saved.document["game"] | {"events": events}}]


def _open(like: Phone, items: dict[str, str], luck: str) -> Phone:
    return Phone(f"?{like.host.query}", MemoryStorage(items), embedded=like.host.embedded, luck=Luck(luck))


def _compare(one: Opening, other: Opening, seat: Seat, seed: float) -> int:
    # One walk ends before the other begins, or a copy kept in a module would be the same for both.
    walks = [list(_walk(opening(), seat, seed)) for opening in (one, other)]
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


def _walk(phone: Phone, seat: Seat, seed: float) -> Iterator[Moment]:
    """Taps at random and lets time pass, until the round ends or the phone is in other hands."""
    start, chance = _saved(phone), random.Random(seed)
    phone.luck.restart(str(seed))
    for act in _acts(phone, start.people, seat, chance):
        lifted = act() is COVER
        # A lesson that is skipped stays saved, but a reload no longer goes back to it.
        saved = phone.saved if start.key in phone.storage.items else _saved(phone)
        if saved is None or saved.id != start.id or saved.game.turn is None:
            return
        output = _output(phone)
        # The next person sees their own dice, but the whole table hears the phone.
        yield Moment(_known(saved.game, seat), {name: output[name] for name in HEARD} if lifted else output)


def _acts(
    phone: Phone, people: list[int], seat: Seat, chance: random.Random
) -> Iterator[Callable[[], object]]:
    def lift() -> str:
        phone.tap(COVER)
        return COVER

    yield lambda: None
    for _ in range(TAPS_A_WALK):
        for _ in range(TIMERS_A_TAP):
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
            yield chance.choice(taps)


def _output(phone: Phone) -> dict[str, object]:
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


def _saved(phone: Phone) -> Saved:
    if (saved := phone.saved) is None:
        raise Fault("a game that was under way is not saved")
    return saved
