"""The points of an online game, and the steps between them. None of it needs a secret."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from liarsdice.engine.events import Roll
from liarsdice.engine.moves import Hand, Move
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State
from liarsdice.online.protocol.dice import digest, hand_from, opener_from, salt_from
from liarsdice.online.protocol.messages import Devices, Start

Stage = Literal["accept", "move", "reveal", "over"]


def game_purpose(number: int, nonce: str) -> str:
    """The label from which a device grows its chain for a game. The nonce keeps any two chains apart."""
    return f"game {number} {nonce}".rstrip()


def drop_purpose(at: str, devices: Devices, attempt: int) -> str:
    """The label of the fresh chains that are used after this drop."""
    return f"drop {at} {list(devices)} {attempt}"


class LogPoint(NamedTuple):
    """A point in a game. Its `head` identifies it, as a commit's hash does."""

    head: str  # the hash of all that led here; every message names the head that it is sent at
    parent: str
    step: int
    state: State  # every cup of the round under way is closed
    owners: tuple[int, ...]  # each seat's device
    live: Devices  # those that hold a seat with dice
    stage: Stage  # what the game needs next: hashes before a deal, a move, the cups, or nothing
    hashes: Mapping[int, str]  # the last that each device has shown
    purpose: str = ""  # of the chains in use, once a drop has replaced the first ones
    shown: int = 0  # the index of those hashes in their chains
    salt: str = ""
    settled: State | None = None  # if a round has just ended: the game before the next roll
    may_deal: bool = True  # False until every live device has accepted the set-up

    @classmethod
    def first(cls, id: str, start: Start, may_deal: bool) -> "LogPoint":
        keys, names = [seat.key for seat in start.players], [seat.name for seat in start.players]
        dice = [seat.dice or start.rules.dice for seat in start.players]
        state, owners = State.start(seat_players(start.rules, names, dice, 0)), tuple(map(keys.index, keys))
        hashes = {keys.index(commitment.key): commitment.first_hash for commitment in start.commitments}
        return cls(id, "", 0, state, owners, tuple(sorted(hashes)), "accept", hashes, may_deal=may_deal)

    @property
    def live_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, dice in enumerate(self.state.dice_left) if dice)

    @property
    def due(self) -> Devices:
        """The devices that each owe one message here."""
        turn = self.state.turn
        return (self.owners[turn],) if turn is not None else () if self.stage == "over" else self.live

    def hand(self, seat: int, chain_hash: str) -> Hand:
        """What this seat holds, if that is its device's next hash. One hash opens all of a device's cups."""
        own_hash = chain_hash if self.owners[seat] == seat else digest("seat", seat, chain_hash)
        return hand_from(own_hash, self.salt, self.state.seating.rules, self.state.dice_left[seat])

    def after_move(self, id: str, move: Move) -> "LogPoint":
        return self._child(id, self.state.played(move))

    def after_hashes(self, hashes: Mapping[int, str]) -> "LogPoint":
        """The point after every live device has shown a hash, which opens cups and salts the next roll.

        A game's first hashes only accept the set-up. If they dealt, the last device to show one would know
        its hand while it could still void the set-up.
        """
        state, settled, salt = self.state, None, salt_from(hashes[device] for device in self.live)
        if state.call:
            for seat in self.live_seats:
                state = state.revealed(seat, self.hand(seat, hashes[self.owners[seat]]))
            settled = state
        elif self.may_deal and not any(isinstance(events[0], Roll) for events in state.past):
            opener = opener_from(salt, self.live_seats)
            state = state._replace(seating=state.seating._replace(opener=opener), opener=opener)
        if self.may_deal and not state.over:
            state = state.dealt((None,) * len(state.dice_left))
        child = self._child(digest("shown", self.head, salt), state)
        return child._replace(hashes=hashes, shown=self.shown + 1, salt=salt, settled=settled, may_deal=True)

    def after_drop(self, devices: Devices, attempt: int, hashes: Mapping[int, str]) -> "LogPoint":
        state, purpose = self.state, drop_purpose(self.head, devices, attempt)
        for seat in self.live_seats:
            if self.owners[seat] in devices:
                state = state.without(seat)
        child = self._child(digest("dropped", *(hashes[each] for each in sorted(hashes)), purpose), state)
        return child._replace(hashes=hashes, purpose=purpose, shown=0, salt="")

    def _child(self, head: str, state: State) -> "LogPoint":
        owners, stage = self.owners, _stage(state)
        live = tuple(sorted({owners[seat] for seat, dice in enumerate(state.dice_left) if dice}))
        chains = self.hashes, self.purpose, self.shown, self.salt
        return LogPoint(
            head, self.head, self.step + 1, state, owners, live, stage, *chains, may_deal=self.may_deal
        )


def _stage(state: State) -> Stage:
    if state.hands:
        return "reveal" if state.call else "move"
    return "over" if state.over else "accept"
