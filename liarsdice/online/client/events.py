"""What a `TableController` tells its listener. The events of the game itself come from its table."""

from typing import Literal, NamedTuple

Kind = Literal[
    "changed",  # anything at all; it follows every other event that the network causes
    "game_began",
    "watching",  # a game that this phone has no seat in is under way
    "turn_began",
    "turn_ended",
    "others_ready",  # `names` want another game
    "drop_proposed",  # `by` wants to go on without `names`
    "drop_threatened",  # `by` wants to go on without this phone
    "others_dropped",  # the round is dealt again without `names`
    "dropped",
    "reacted",  # `by` has sent `reaction`
    "disconnected",
    "reconnected",
    "send_delayed",
]


class OnlineEvent(NamedTuple):
    kind: Kind
    names: tuple[str, ...] = ()
    by: str = ""
    reaction: str = ""
