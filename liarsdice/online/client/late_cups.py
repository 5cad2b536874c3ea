"""Holds back a showdown that the other players may be voiding.

A cup can cross with the drop of its device. Those who have signed the drop void the round, so the late device
and the watchers must not count it until they know which way the signers went.
"""

from collections.abc import Callable, Container, Iterator

from liarsdice.online.client.countdowns import Countdowns
from liarsdice.online.client.waiting import SIGNING_MS
from liarsdice.online.protocol.log_point import LogPoint
from liarsdice.online.protocol.messages import Keep
from liarsdice.online.protocol.referee import Referee
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock, RelayStatus

ANSWER_MS = 5000  # for a signer to say whether it has gone on


class LateCups:
    """`counted` holds the short ids of games whose results are stored. `on_due` judges the log again."""

    def __init__(
        self,
        me: str,
        clock: Clock,
        countdowns: Countdowns,
        counted: Container[str],
        on_due: Callable[[], None],
    ) -> None:
        self._me, self._clock, self._countdowns = me, clock, countdowns
        self._counted, self._on_due, self._timer = counted, on_due, Timer(clock)
        self._connected = self._cup_is_out = False
        self._status_due = clock.now()
        self._held: tuple[str, float] = "", 0.0  # a head, and since when

    def note_own_cup(self, status_delay_ms: float) -> None:
        """Notes that this device has sent a hash. The relays' status says nothing of it until this delay."""
        self._cup_is_out, self._status_due = False, self._clock.now() + status_delay_ms

    def note_status(self, status: RelayStatus) -> None:
        self._connected = bool(status.connected)
        if not self._connected:
            self._held = "", 0.0
        elif not status.unsent and self._clock.now() >= self._status_due:
            self._cup_is_out = True

    def cancel(self) -> None:
        self._timer.cancel()

    def hold(self, game: Referee, point: LogPoint, opened: LogPoint) -> bool:
        """Whether to stay at `point` for now, though all its cups are open and lead to `opened`."""
        if game.is_first_version or game.short_id in self._counted:
            return False
        device = game.device_of(self._me)
        if opened.stage == "over" and not (self._cup_is_out if device in point.live else self._connected):
            self._wait_until(self._status_due)
            return True
        if drops := game.drops_at(point):
            in_doubt, limit = any(device not in drop.signers for drop in drops), SIGNING_MS + ANSWER_MS
        else:
            late = self._countdowns.named(point.head) if point.head not in game.drops else set()
            in_doubt, limit = bool(late) and (device in late or device not in point.live), ANSWER_MS
        if in_doubt and self._held[0] != point.head:
            self._held = point.head, self._clock.now()
        return in_doubt and (not self._connected or self._wait_until(self._held[1] + limit))

    def answers(self, game: Referee) -> Iterator[Keep]:
        """Tells those who are holding the last showdown back that this device has counted it."""
        opened = game.path[game.tip.step - len(game.tip.state.bids) * (game.tip.stage == "move")]
        if opened.settled and opened.parent not in game.drops:
            live, device = game.by_head[opened.parent].live, game.device_of(self._me)
            late = self._countdowns.named(opened.parent).intersection(live)
            if late and device in live and device not in late:
                yield Keep(opened.parent, tuple(sorted(late)), 0)

    def _wait_until(self, time: float) -> bool:
        """Returns whether that time is still to come."""
        if (delay := time - self._clock.now()) > 0:
            self._timer.set(time, delay, self._on_due)
        return delay > 0
