"""Judges one game from its messages.

The messages make a tree of points, which forks only where a drop meets a late move or a device signs two
moves. The referee picks a path through it. Once every live device has shown a hash at a point, all of them
have signed the way there, and nothing can change it. Once the game has ended, nothing changes at all.
"""

from collections import Counter
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from liarsdice.online.protocol import first_version
from liarsdice.online.protocol.dice import CHAIN_LENGTH, hash_before
from liarsdice.online.protocol.log_point import LogPoint
from liarsdice.online.protocol.messages import Devices, Drop, Keep, LogEntry, Play, Resign, Show, Start
from liarsdice.ports import game_of

MAX_DROPS = 64  # signed by one device in one game
MAX_KEEPS = 8 * MAX_DROPS  # enough to refuse everyone else's
KEEPS_ON_TRUST = 2  # later attempts at a drop can be refused only if the game is known to have gone on

Foul = Literal["twice", "illegal", "false_reveal"]
# Whether to stay at a point for now, though all its cups are open and lead to a second point.
Hold: TypeAlias = Callable[["Referee", LogPoint, LogPoint], bool]


class Stop(NamedTuple):
    """Why a game has ended with no winner, and whose key did it. Only in protocol 1 does a foul stop one."""

    reason: Foul | Literal["abandoned", "split", "too_long"]
    by: str = ""


class PendingDrop:
    """One attempt, at one point, to go on without some devices. It is carried when all the others sign."""

    def __init__(self, point: LogPoint, devices: Devices, attempt: int) -> None:
        self.devices, self.attempt = devices, attempt
        self.signers = set(point.live).difference(devices)
        self.commitments: dict[int, str] = {}  # hash 0 of a fresh chain, from each device that has signed
        self.refused = False
        self.refusers: set[int] = set()
        self.result: LogPoint | None = None  # once it is carried

    @property
    def unsigned(self) -> Devices:
        return tuple(sorted(self.signers - self.commitments.keys()))

    def is_within(self, other: "PendingDrop") -> bool:
        return set(self.devices) < set(other.devices)


class Referee:
    """Follows a game along `path`. Call `judge` after adding any number of messages.

    `me` is this device's key. Where it has signed a drop, the path waits until that is carried or refused.
    """

    def __init__(self, opening: LogEntry, start: Start, me: str = "") -> None:
        self.id, self.host, self.start = opening.id, opening.sender, start
        self.keys = tuple(seat.key for seat in start.players)  # by seat
        self.entries = {opening.id: opening}
        self.is_first_version = opening.version == first_version.VERSION
        self.path = [LogPoint.first(opening.id, start, may_deal=self.is_first_version)]
        self.by_head = {opening.id: self.path[0]}  # every point, on the path or not
        self.drops: dict[str, dict[tuple[Devices, int], PendingDrop]] = {}  # by head
        self.resigned: dict[int, str] = {}  # the head at which each device did
        self.fouls: dict[int, Foul] = {}
        self.stop: Stop | None = None
        self.begun = False  # every live device has accepted the set-up, so it cannot be voided
        self.ended = self.dealt = False
        self.key_number = game_of(opening.message.envelope)  # all its messages are sealed under this key
        self._me = self.device_of(me)
        self._moves: dict[str, list[LogPoint]] = {}  # what moves lead to, by the head that they were made at
        self._hashes: dict[str, dict[int, str]] = {}  # by head and device
        self._opened: dict[str, LogPoint] = {}  # what a full set of hashes leads to
        self._parents: set[str] = set()  # the heads from which anything leads on
        self._passed: set[str] = set()  # heads whose showdown is no longer held back
        self._fixed = 0  # the path is final up to this step
        self._judge_from: int | None = None
        self._sent: Counter[tuple[int, type]] = Counter()

    @property
    def short_id(self) -> str:
        return self.id[:12]

    @property
    def tip(self) -> LogPoint:
        return self.path[-1]

    @property
    def winners(self) -> tuple[int, ...]:
        return () if self.stop else self.tip.state.public_view().winners

    @property
    def gone(self) -> set[int]:
        """The devices that have resigned or fouled. The others drop them with no countdown."""
        return {*self.resigned, *self.fouls}

    def device_of(self, key: str) -> int | None:
        """The number of the device with this key, which is that of its first seat. None if it has no seat."""
        return self.keys.index(key) if key in self.keys else None

    def on_path(self, point: LogPoint) -> bool:
        return point.step < len(self.path) and self.path[point.step].head == point.head

    def awaited(self, point: LogPoint) -> Devices:
        """The devices whose move or hash has not come."""
        shown = self._hashes.get(point.head, ())
        return tuple(device for device in point.due if device not in shown)

    def has_salted(self, device: int | None) -> bool:
        """Whether that device has shown a hash for a deal, from which another may know its own hand."""
        return any(point.may_deal and device in self._hashes.get(point.head, ()) for point in self.path)

    def drops_at(self, point: LogPoint) -> list[PendingDrop]:
        """The drops that stand here, the largest last. One is void if its signers have all left."""
        drops = self.drops.get(point.head, {}).values()
        signed = (drop for drop in drops if drop.commitments)
        standing = (drop for drop in signed if not drop.refused and not drop.signers <= self.gone)
        return sorted(standing, key=lambda drop: (len(drop.devices), drop.devices)) if drops else []

    def own_drop(self, point: LogPoint) -> PendingDrop | None:
        """The largest drop that this device has signed here and that still stands."""
        return next((drop for drop in reversed(self.drops_at(point)) if self._me in drop.commitments), None)

    def add(self, entry: LogEntry, point: LogPoint) -> bool:
        """Takes a message that was sent at one of `by_head`. Returns whether it belongs in the game's log."""
        device, body = self.device_of(entry.sender), entry.body
        if device is None or device not in point.live or entry.id in self.entries:
            return False
        if isinstance(body, Drop | Keep):
            taken = self._add_signature(device, body, point)
            # After the end, a drop is only noted, so that this device can refuse it and free its signers.
            taken &= not self.ended or (isinstance(body, Keep) and device == self._me)
        elif self.ended:
            taken = False
        elif isinstance(body, Resign):
            taken = device not in self.resigned
            self.resigned.setdefault(device, point.head)
        else:
            taken = (
                isinstance(body, Show | Play) and device in point.due and self._add_step(device, entry, point)
            )
        if taken:
            self.entries[entry.id] = entry
            simple = isinstance(body, Show | Play) and self.on_path(point) and not self.fouls
            step = point.step if simple else 0
            self._judge_from = step if self._judge_from is None else min(step, self._judge_from)
        return taken

    def judge(self, hold: Hold | None = None) -> None:
        """Works out the path again, from the first point that a new message may have changed."""
        if self._judge_from is None or self.ended:
            return
        del self.path[max(self._fixed, self._judge_from) + 1 :]
        self._judge_from = None
        while after := self._after(self.tip):
            if hold and after.settled and self.tip.head not in self._passed:
                if hold(self, self.tip, after):
                    self._judge_from = self.tip.step
                    break
                self._passed.add(self.tip.head)
            self.path.append(after)
        self.begun = any(point.shown for point in self.path)
        self.dealt = any(point.state.hands for point in self.path)
        self.stop = self._stop_in_first_version() if self.is_first_version else None
        self.stop = self.stop or self._stop()
        self.ended = self.stop is not None or self.tip.stage == "over"

    def _add_step(self, device: int, entry: LogEntry, point: LogPoint) -> bool:
        body = entry.body
        if isinstance(body, Show) and point.stage != "move":
            if hash_before(entry.sender, body.hash) != point.hashes[device]:
                return self._foul(device, "false_reveal")
            return self._add_hash(device, body.hash, point)
        if not isinstance(body, Play) or point.stage != "move" or point.state.bidding.refusal(body.move):
            return self._foul(device, "illegal")
        moves = self._moves.setdefault(point.head, [])
        if point.shown == CHAIN_LENGTH - 1 or len(moves) > 1:  # two are proof enough
            return False
        if moves:
            self._foul(device, "twice")
        moves.append(self._noted(point.after_move(entry.id, body.move)))
        return True

    def _add_hash(self, device: int, chain_hash: str, point: LogPoint) -> bool:
        hashes = self._hashes.setdefault(point.head, {})
        if device in hashes:
            return False
        hashes[device] = chain_hash
        if len(hashes) == len(point.live):
            self._opened[point.head] = self._noted(point.after_hashes(hashes))
            self._fix(point)
        return True

    def _add_signature(self, device: int, body: Drop | Keep, point: LogPoint) -> bool:
        limit = MAX_KEEPS if isinstance(body, Keep) else MAX_DROPS
        entitled = device not in body.devices and set(body.devices) < set(point.live)
        if point.stage == "over" or not entitled or self._sent[device, type(body)] >= limit:
            return False
        self._sent[device, type(body)] += 1
        new = PendingDrop(point, body.devices, body.attempt)
        drop = self.drops.setdefault(point.head, {}).setdefault((body.devices, body.attempt), new)
        if isinstance(body, Keep):
            drop.refused |= drop.attempt < KEEPS_ON_TRUST or point.head in self._parents
            drop.refusers.add(device)
        elif drop.commitments.setdefault(device, body.commitment) != body.commitment:
            drop.refused = True  # a second commitment, made after others had shown hash 1, could steer dice
            self._foul(device, "twice")
        elif not drop.unsigned:
            drop.result = self._noted(point.after_drop(drop.devices, drop.attempt, drop.commitments))
        # Whoever takes a signature back may have seen the new hand, and be asking for another.
        if device in drop.refusers and device in drop.commitments and not self.is_first_version:
            self._foul(device, "twice")
        return True

    def _foul(self, device: int, foul: Foul) -> bool:
        """Forfeits the device's seats. Returns whether this is its first foul."""
        first = device not in self.fouls and not self.ended
        if first:
            self.fouls[device] = foul
        return first

    def _noted(self, point: LogPoint) -> LogPoint:
        self._parents.add(point.parent)
        for drop in self.drops.get(point.parent, {}).values():
            drop.refused |= bool(drop.refusers)
        return self.by_head.setdefault(point.head, point)

    def _fix(self, point: LogPoint) -> None:
        """Makes the way to this point final, unless another way already is."""
        way = []
        while point.step > self._fixed:
            way.append(point)
            point = self.by_head[point.parent]
        if way and point.head == self.path[self._fixed].head:
            self.path[self._fixed + 1 :] = reversed(way)
            self._fixed = self.tip.step

    def _after(self, point: LogPoint) -> LogPoint | None:
        """The next point on the path. A carried drop comes before a late move or hash."""
        if point.head in self.drops:
            own = self.own_drop(point)
            carried = [drop for drop in self.drops_at(point) if drop.result]
            # A drop gives way to a larger one that contains it. Of rivals, the one with more signers wins.
            larger = [*carried, own] if own else carried
            for drop in carried:
                if not any(map(drop.is_within, larger)):
                    return drop.result
            if own:
                return None
        moves = self._moves.get(point.head, ())
        return moves[0] if len(moves) == 1 else self._opened.get(point.head)

    def _stop(self) -> Stop | None:
        tip = self.tip
        if tip.stage == "over":
            return None
        if tip.shown == CHAIN_LENGTH - 1:
            return Stop("too_long")
        if tip.stage == "reveal" and all(self.resigned.get(device) == tip.head for device in tip.live):
            return None  # their cups are on the way, and may end the game
        return Stop("abandoned") if self.gone.issuperset(tip.live) else None

    def _stop_in_first_version(self) -> Stop | None:
        """In protocol 1 a foul left a game with no winner, and so did a drop by one phone alone."""
        if self.fouls:
            device = min(self.fouls)
            return Stop(self.fouls[device], self.keys[device])
        for before, point in zip(self.path, self.path[1:], strict=False):
            carried = [drop for drop in self.drops_at(before) if drop.result]
            if any(not drop.is_within(carried[-1]) for drop in carried[:-1]):
                return Stop("split")
            if carried and point.stage == "over" and not self.gone.issuperset(carried[-1].devices):
                return Stop("abandoned", self.keys[point.live[0]])
        return None
