"""This device's side of one game: its hands, its moves, and the messages that it owes."""

from collections.abc import Iterator, Set
from itertools import count

from liarsdice.engine.moves import Hand, Move
from liarsdice.engine.view import View
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.log_point import LogPoint, drop_purpose, game_purpose
from liarsdice.online.protocol.messages import Devices, Drop, Keep, Play, Show
from liarsdice.online.protocol.referee import Referee
from liarsdice.ports import Keys


class OwnSeats:
    """The referee's game together with this device's keys. `device` is None if it holds no seat."""

    def __init__(self, referee: Referee, keys: Keys) -> None:
        self.referee, self.device, self._keys = referee, referee.device_of(keys.public), keys
        self.seats = tuple(seat for seat, key in enumerate(referee.keys) if key == keys.public)
        self.people = tuple(seat for seat in self.seats if not referee.start.players[seat].bot)
        self.commitment = next((each for each in referee.start.commitments if each.key == keys.public), None)

    @property
    def point(self) -> LogPoint:
        return self.referee.tip

    @property
    def finished(self) -> bool:
        return self.referee.ended

    @property
    def playing(self) -> bool:
        return (
            not self.referee.ended and self.device in self.point.live and self.device not in self.referee.gone
        )

    @property
    def awaited(self) -> Devices:
        """The devices that the game is waiting for, which may include this one."""
        game, point = self.referee, self.point
        drops = game.drops_at(point)
        drop = game.own_drop(point) if self.playing else drops[-1] if drops else None
        return () if game.ended else drop.unsigned if drop else game.awaited(point)

    def hand(self, point: LogPoint, seat: int) -> Hand | None:
        if seat not in self.seats or not point.state.hands or not point.state.dice_left[seat]:
            return None
        return point.hand(seat, self._next_hash(point))

    def view(self, point: LogPoint, seat: int) -> View:
        """What one of this device's seats may know. It holds no other seat's hand."""
        hand, state = self.hand(point, seat), point.state
        hands = tuple(hand if number == seat else closed for number, closed in enumerate(state.hands))
        return state._replace(hands=hands).view(seat)

    def move(self, head: str, move: Move) -> Play | None:
        """The message for this move, or None if it cannot be made at this head."""
        point = self.point
        on_turn = self.playing and point.head == head and point.stage == "move" and self._is_due()
        return Play(head, move) if on_turn and not point.state.bidding.refusal(move) else None

    def automatic_messages(self, late: Set[int]) -> Iterator[Keep | Drop | Show]:
        """What this device owes without a tap. `late` are the devices whose countdown has run out."""
        yield from self._refusals()
        point = self.point
        if self.playing and (drop := self._drop(late)):
            yield drop
        elif point.stage != "move" and self._is_due() and (self.playing or self._resigned_after_call()):
            yield Show(point.head, self._next_hash(point))

    def _next_hash(self, point: LogPoint) -> str:
        assert self.commitment is not None, "only a device with a seat has a chain"
        purpose = point.purpose or game_purpose(self.referee.start.number, self.commitment.nonce)
        return chain(self._keys, purpose)[point.shown + 1]

    def _resigned_after_call(self) -> bool:
        """Such a device still opens its cups. One that resigned earlier must not, as it is being dropped."""
        point = self.point
        return point.stage == "reveal" and (self.device, point.head) in self.referee.resigned.items()

    def _is_due(self) -> bool:
        game = self.referee
        return not game.ended and self.device in game.awaited(game.tip) and not game.own_drop(game.tip)

    def _refusals(self) -> Iterator[Keep]:
        """Refuses each drop that needs this device's signature at a point which it has played past."""
        game = self.referee
        for point in map(game.by_head.__getitem__, game.drops):
            if point.step < game.tip.step and game.on_path(point):
                for drop in game.drops_at(point):
                    if self.device in drop.unsigned:
                        yield Keep(point.head, drop.devices, drop.attempt)

    def _drop(self, late: Set[int]) -> Drop | None:
        game, point = self.referee, self.point
        gone = game.gone.intersection(point.live)
        if not (gone or late):
            return None
        own = game.own_drop(point)
        holding_up = gone
        if point.stage == "reveal":  # the round can still finish if those who have gone open their cups
            holding_up = {
                each for each in gone & {*game.awaited(point)} if game.resigned.get(each) != point.head
            }
        begun = any(gone.issuperset(drop.devices) for drop in game.drops_at(point))
        if not (own or holding_up or late or begun):
            return None
        devices = tuple(sorted({*(own.devices if own else ()), *gone, *late}))
        if self.device in devices or (own and own.devices == devices):
            return None
        tried = game.drops.get(point.head, {})
        attempt = next(n for n in count() if (devices, n) not in tried or not tried[devices, n].refused)
        return Drop(
            point.head, devices, attempt, chain(self._keys, drop_purpose(point.head, devices, attempt))[0]
        )
