"""What a round costs each seat."""

from typing import NamedTuple

from liarsdice.engine.rounds import Round
from liarsdice.engine.rules import Rules


class Cost(NamedTuple):
    """What a round changed, with one number for each seat. The lives are empty under rules without them."""

    dice: tuple[int, ...]  # the change: negative for dice lost or shed, and 0 where a round costs a life
    lives: tuple[int, ...]
    dice_left: tuple[int, ...]
    lives_left: tuple[int, ...]
    emptied: tuple[int, ...]  # the seats that this round took out of the game

    @property
    def lives_before(self) -> tuple[int, ...]:
        return tuple(left - change for left, change in zip(self.lives_left, self.lives, strict=True))


def cost_of(rules: Rules, finished: Round, starting_dice: tuple[int, ...], lives: tuple[int, ...]) -> Cost:
    """Works out what a finished round cost. `lives` are those held before it."""
    held = finished.dice
    dice = tuple(_dice_won(rules, finished, seat, starting_dice[seat]) for seat in range(len(held)))
    lost_lives = tuple(-(seat in finished.losers) for seat in range(len(lives)))
    lives_left = tuple(left + change for left, change in zip(lives, lost_lives, strict=True))
    dice_left = tuple(
        0 if lives and not lives_left[seat] else size + dice[seat] for seat, size in enumerate(held)
    )
    emptied = tuple(seat for seat, size in enumerate(held) if size and not dice_left[seat])
    return Cost(dice, lost_lives, dice_left, lives_left, emptied)


def _dice_won(rules: Rules, finished: Round, seat: int, started_with: int) -> int:
    held, lost = len(finished.hands[seat]), seat in finished.losers
    if not finished.losers:  # a right calza
        return int(seat == finished.caller and held < started_with)
    match rules.penalty:
        case "die":
            due = int(lost)
        case "miss":
            due = lost * max(1, finished.miss)
        case "others_shed":
            due = int(not lost)
        case "life":
            due = 0
    return -min(held, due)
