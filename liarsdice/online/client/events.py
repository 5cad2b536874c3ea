"""What an `OnlineController` tells its listener. The events of the game itself come from its table."""

from typing import Literal, NamedTuple

Kind = Literal[
    "changed",  # anything at all; it follows every other event that the network causes
    "game_began",
    "watching",  # a game that this device has no seat in is under way
    "turn_began",
    "turn_ended",
    "others_ready",  # `names` want another game
    "countdown_began",  # `by` has stopped waiting for `names`
    "hurry",  # the countdown is for this device, and has `seconds` left; it comes at 30, 20, 10 and 5
    "countdown_cancelled",
    "others_dropped",  # the round is dealt again without `names`
    "fouled",  # `names` have forfeited the game by the foul in `detail`
    "dropped",
    "deserted",  # everyone who had dice has gone, so the game is given up
    "came",  # `names` have sat down
    "went",
    "rules_changed",
    "host_changed",  # `by` hosts now; it is empty for a big screen
    "host_is_here",  # in answer to `Stop waiting`
    "evening_ended",  # or has been reopened
    "other_version",  # a device has an older or a newer game, as `detail` says; `names` are its people
    "reacted",  # `by` has sent the reaction in `detail`
    "disconnected",
    "reconnected",
    "send_delayed",
]


class OnlineEvent(NamedTuple):
    kind: Kind
    names: tuple[str, ...] = ()
    by: str = ""
    detail: str = ""
    seconds: int = 0
