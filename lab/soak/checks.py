"""The invariants that the soak checks. Each reads only the screen and the storage, and raises Fault."""

import json

from tests.support import dom
from tests.support.phone import MemoryStorage, Phone
from tests.support.stored_game import PREFIX

COVER = "I'm "
MOVES = ("bid", "liar", "exact", "advance")
# Buttons on which quick taps are meant to add up.
REPEATABLE = ("more", "fewer", "plain", "face-", "peek", "earlier", "later")


class Fault(Exception):
    """The game did something that it must never do."""


def nothing_broke(phone: Phone) -> None:
    if phone.display.errors:
        raise Fault(f"crashed: {phone.display.errors[0]!r}") from phone.display.errors[0]
    if "<script" in phone.display.markup:
        raise Fault("a player's text became markup")
    if _covered(phone) and _own_dice_show(phone):
        raise Fault("there are dice under the cover")


def second_tap_does_nothing(phone: Phone) -> None:
    """Checks that, just after a tap, no button of the new screen can be hit by accident."""
    markup, items = phone.display.markup, dict(phone.storage.items)
    if exposed := [id for id in dom.ids(markup, buttons_only=True) if not id.startswith(REPEATABLE)]:
        raise Fault(f"a double tap could reach {exposed}")
    for id in dom.ids(markup, live=False, buttons_only=True):
        phone.app.tap(id)
        if (phone.display.markup, phone.storage.items) != (markup, items):
            raise Fault(f"a double tap reached {id}, which is shown as switched off")


def storage_is_readable(phone: Phone) -> None:
    """Checks that every stored item can be read. The game reads lazily, so this opens each in turn."""
    storage = MemoryStorage(phone.storage.items)
    for key in phone.storage.items:
        storage.items[f"{PREFIX}resume"] = key.removeprefix(PREFIX)
        reopened = Phone(storage=storage)
    if phone.storage.items:
        reopened.app.back(0)
        reopened.tap("More")
        reopened.tap("Your record")
    nothing_was_set_aside(storage)


def nothing_was_set_aside(storage: MemoryStorage) -> None:
    if any(key.startswith(f"{PREFIX}aside:") for key in storage.items):
        raise Fault("the game could not read its own save")


def reload_keeps_the_game(before: Phone) -> Phone:
    """Checks that a reload changes neither the saves nor the position. Returns the reloaded phone."""
    games = _games(before)
    after = before.reloaded()
    if _games(after) != games:
        raise Fault("a reload changed a saved game")
    no_hand_shows_on_a_shared_phone(after)
    was, now = _position(before), _position(after)
    if (moves := was[1]) or _covered(before):
        covered = (
            after.saved is not None and len(after.saved.people) > 1 and after.saved.game.turn is not None
        )
        in_drill = after.display.scene.startswith("drill")
        if now != (was[0], [] if covered and not in_drill else moves):
            raise Fault(f"a reload went from {was} to {now}")
    return after


def _games(phone: Phone) -> dict[str, object]:
    return {key: json.loads(text) for key, text in phone.storage.items.items() if '"liarsdice-match"' in text}


def _position(phone: Phone) -> tuple[list[str], list[str]]:
    """The heading, which gives the round and the dice in play, and the moves on show."""
    moves = [control.name for id in MOVES if (control := phone.control(id))]
    return [heading.text for heading in phone.page.find("h1")], moves


def no_hand_shows_on_a_shared_phone(phone: Phone) -> None:
    """Checks that the dice are covered. Call it after a reload, or after leaving the table."""
    saved = phone.saved
    at_table = phone.control("game-menu") is not None
    if at_table and saved and len(saved.people) > 1 and saved.game.turn is not None and _own_dice_show(phone):
        raise Fault("a hand shows to whoever has the phone")


def _covered(phone: Phone) -> bool:
    markup = phone.display.markup
    return 'id="lift"' in markup and 'id="game-menu"' in markup


def _own_dice_show(phone: Phone) -> bool:
    return bool(phone.page.find("group", phone.in_its_language("Your dice")))
