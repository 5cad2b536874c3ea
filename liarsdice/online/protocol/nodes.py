"""The points of an online game, and the steps between them. None of it needs a secret."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from liarsdice.engine.events import Roll
from liarsdice.engine.moves import Hand, Move
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.online.protocol.dice import digest, hand_from, opener_from, salt_from
from liarsdice.online.protocol.messages import SeatNumbers, Start

Stage = Literal["accept", "move", "reveal", "over"]


def game_purpose(number: int) -> str:
    """The label from which each phone grows its hash chain for this game."""
    return f"game {number}"


def drop_purpose(at: str, seats: SeatNumbers, attempt: int) -> str:
    """The label of the fresh chains that are used after this drop."""
    return f"drop {at} {list(seats)} {attempt}"


class GameNode(NamedTuple):
    """A point in a game. Its `head` identifies it, as a commit's hash does."""

    head: str  # the hash of all that led here; every message names the head that it is sent at
    step: int
    state: State  # every cup of the round under way is closed
    purpose: str  # of the chains in use
    links: Mapping[int, str]  # the last that each seat has shown
    shown: int = 0  # the index of those links in their chains
    salt: str = ""
    settled: State | None = None  # if a round has just ended: the game before the next roll

    @classmethod
    def first(cls, id: str, start: Start) -> "GameNode":
        seating = seat_players(start.rules, [player.name for player in start.players], None, 0)
        links = {seat: player.link for seat, player in enumerate(start.players)}
        return cls(id, 0, State.start(seating), game_purpose(start.number), links)

    @property
    def stage(self) -> Stage:
        """What the game needs next: the seats' acceptance, a move, their cups, or nothing."""
        if not self.state.hands:
            return "accept" if len(self.live) > 1 else "over"
        return "reveal" if self.state.call else "move"

    @property
    def live(self) -> SeatNumbers:
        return tuple(seat for seat, dice in enumerate(self.state.dice_left) if dice)

    @property
    def due(self) -> SeatNumbers:
        """The seats that each owe one message here."""
        turn = self.state.turn
        return (turn,) if turn is not None else () if self.stage == "over" else self.live

    def hand(self, seat: int, link: str) -> Hand:
        """What this seat holds, if that is its next link."""
        return hand_from(link, self.salt, self.state.seating.rules, self.state.dice_left[seat])

    def after_move(self, id: str, move: Move) -> "GameNode":
        return self._replace(head=id, step=self.step + 1, state=self.state.played(move), settled=None)

    def after_links(self, links: Mapping[int, str]) -> "GameNode":
        """The node after every live seat has shown a link. That opens any cups, and salts the next roll."""
        state, settled, salt = self.state, None, salt_from(links[seat] for seat in self.live)
        if state.call:
            for seat in self.live:
                state = state.revealed(seat, self.hand(seat, links[seat]))
            settled = state
        elif not any(isinstance(events[0], Roll) for events in state.past):
            opener = opener_from(salt, self.live)
            state = state._replace(seating=state.seating._replace(opener=opener), opener=opener)
        if not state.over:
            state = state.dealt((None,) * len(state.dice_left))
        head = digest("shown", self.head, salt)
        return GameNode(head, self.step + 1, state, self.purpose, links, self.shown + 1, salt, settled)

    def after_drop(self, seats: SeatNumbers, attempt: int, links: Mapping[int, str]) -> "GameNode":
        state, purpose = self.state, drop_purpose(self.head, seats, attempt)
        for seat in seats:
            state = state.without(seat)
        head = digest("dropped", *(links[seat] for seat in sorted(links)), purpose)
        return GameNode(head, self.step + 1, state, purpose, links)
