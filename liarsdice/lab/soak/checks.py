"""What must hold whatever the monkey does."""

import random

from liarsdice.engine.hands import roll_hand
from liarsdice.lab.soak.phone import Phone
from liarsdice.ui.controls import Controls
from liarsdice.ui.stored.match import Match
from liarsdice.ui.stored.memory import ASIDE
from liarsdice.ui.words import table

OWN_DICE = f'aria-label="{table.YOUR_DICE}"'
DICE_SPOKEN = table.YOUR_DICE_ARE.partition("{")[0]


class Fault(Exception):
    """The game did something that it must never do."""


def nothing_broke(phone: Phone) -> None:
    if phone.display.errors:
        raise Fault(f"crashed: {phone.display.errors[0]!r}") from phone.display.errors[0]
    if "<script" in phone.display.markup:
        raise Fault("a player's text became markup")
    if phone.display.scene == "cover" and OWN_DICE in phone.display.markup:
        raise Fault("there are dice under the cover")


def no_dice_spoken_unasked(phone: Phone) -> None:
    shared = phone.display.scene in ("cover", "table") and phone.match and phone.match.you is None
    if shared and any(DICE_SPOKEN in said for said in phone.display.said):
        raise Fault("dice were spoken on a shared phone")


def hidden_dice_change_nothing(phone: Phone, chance: random.Random) -> None:
    """Swaps other dice into every cup that the holder may not see, and draws the screen again."""
    match, screen = phone.match, phone.app.stage.screens[-1]
    if match is None or match.game.turn is None:
        return
    game, real = match.game, match.game._state
    seen = None if phone.display.scene == "cover" else match.viewer
    others = [roll_hand(game.rules, len(hand), lambda: chance.randint(1, 6)) for hand in real.hands]
    hands = tuple(hand if seat == seen else others[seat] for seat, hand in enumerate(real.hands))
    before = screen.draw(Controls())
    game._state = real._replace(hands=hands)
    after = screen.draw(Controls())
    game._state = real
    if before != after:
        raise Fault(f"hidden dice show on {phone.display.scene}")


def second_tap_does_nothing(phone: Phone) -> None:
    """The second tap may land on any button of the new screen."""
    controls = phone.app.stage.controls
    if exposed := controls.actions.keys() - controls.repeatable:
        raise Fault(f"a double tap could reach {sorted(exposed)} on {phone.display.scene}")


def storage_is_readable(phone: Phone) -> None:
    for slot in phone.app.session.slots:
        _ = slot.value
    if any(key.startswith(ASIDE) for key in phone.storage.items):
        raise Fault("the game could not read its own save")


def same_game(before: Phone, after: Phone) -> None:
    for name, slot in before.app.session.matches.items():
        if _document(slot.value) != _document(after.app.session.matches[name].value):
            raise Fault(f"a reload changed the {name} slot")
    was_playing = before.app.stage.screens[-1].resumes
    if was_playing and after.display.scene != before.display.scene != "skipping":
        raise Fault(f"a reload went from {before.display.scene} to {after.display.scene}")


def _document(match: Match | None) -> object:
    return match and match.to_document()
