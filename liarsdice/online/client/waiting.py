"""Times a game that stands still: when to offer `Stop waiting`, the countdown, and who is then late."""

from collections.abc import Callable
from math import ceil
from typing import NamedTuple

from liarsdice.online.client.countdowns import Countdowns
from liarsdice.online.protocol.messages import Devices, Drop
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock, RelayStatus

# With the longest of these, play goes on 15 + 30 + 8 seconds after it stopped.
PERSON_LATE_MS, DEVICE_LATE_MS = 15_000, 8000  # before `Stop waiting` is offered
COUNTDOWN_MS = 30_000  # long enough to find a phone and unlock it
SIGNING_MS = 8000  # after that, for each device to sign the drop; it has had the whole countdown to wake
DESERTED_MS = 5000  # after a countdown, for any live device to sign at all
SLOW_RELAY_MS = 8000  # a message that takes longer to go out makes the wait begin again


class RunningCountdown(NamedTuple):
    by: str  # a key
    devices: Devices
    ends: float


class Waiting:
    """Each device runs a countdown on its own clock, and only while its own messages are getting through."""

    def __init__(self, clock: Clock, countdowns: Countdowns, on_change: Callable[[], None]) -> None:
        self.countdown: RunningCountdown | None = None
        self.overdue = False  # whoever is awaited has taken long enough for a countdown to be offered
        self.late: set[int] = set()  # the devices to go on without
        self.deserted = False  # the countdown is over, and no live device has done anything about it
        self._clock, self._on_change, self._timer = clock, on_change, Timer(clock)
        self._countdowns = countdowns
        self._last_awaited: dict[int, float] = {}  # when each device last was, at this head
        self._unsent_since: float | None = None
        self._head: str | None = None
        self._since = 0.0
        self._clear_since: float | None = None
        self._saw_it_begin = False
        self._ran_out: float | None = None
        self._signed: tuple[object, float] = None, 0.0  # this device's latest drop, and since when

    @property
    def seconds_left(self) -> int:
        return max(0, ceil((self.countdown.ends - self._clock.now()) / 1000)) if self.countdown else 0

    def cancel(self) -> None:
        self._timer.cancel()

    def doubts(self, own_seats: OwnSeats, drop: Drop) -> bool:
        """Whether a few are dropping more than their own number, before the eyes of this device.

        An honest device does that only when all of those have gone.
        """
        point, gone = own_seats.referee.by_head.get(drop.at), own_seats.referee.gone
        present = self._clear_since is not None and self._clock.now() - self._clear_since > SIGNING_MS
        if point is None or not present or own_seats.device in {*point.live} - {*drop.devices}:
            return False
        return len({*drop.devices} - gone) > len(point.live) - len(drop.devices)

    def update(self, own_seats: OwnSeats | None, status: RelayStatus) -> None:
        """Follows the game. While a message of this device's is on its way, nobody becomes late."""
        now, was_clear = self._clock.now(), self._clear_since is not None
        sending_since = now if self._unsent_since is None else self._unsent_since
        self._unsent_since = sending_since if status.unsent else None
        held_up = status.unsent and (status.problem or now >= sending_since + SLOW_RELAY_MS)
        clear = bool(status.connected) and not held_up
        self._clear_since = None if not clear else self._clear_since if was_clear else now
        head = own_seats.point.head if own_seats and clear and not own_seats.finished else None
        if head != self._head:
            self._head, self._since, self._saw_it_begin = head, now, was_clear
            self.countdown = self._ran_out = None
            self.overdue = self.deserted = False
            self.late, self._last_awaited = set(), {}
        if own_seats is None or head is None:
            self._timer.cancel()
            return
        others = {*own_seats.awaited} - {own_seats.device}
        offered = self._since + (PERSON_LATE_MS if own_seats.point.stage == "move" else DEVICE_LATE_MS)
        self.overdue = bool(others) and now >= offered and (self.overdue or not status.unsent)
        self._last_awaited |= dict.fromkeys(others, now)
        deadlines = [offered]
        if self._countdowns.at(head) or head in own_seats.referee.drops:
            deadlines += self._count_down(own_seats, now) + self._find_late(own_seats, others, now)
        if status.unsent:
            self.late, self.deserted = set(), False
            deadlines.append(sending_since + SLOW_RELAY_MS)
        if due := [deadline for deadline in deadlines if deadline > now]:
            self._timer.set(min(due), min(due) - now, self._on_change)

    def _count_down(self, own_seats: OwnSeats, now: float) -> list[float]:
        """Starts, cancels or ends the countdown. Returns when its next second is up."""
        awaited = set(own_seats.awaited)
        if self._ran_out is None and self.countdown:  # each device that acts is out of it
            late = tuple(each for each in self.countdown.devices if each in awaited)
            self.countdown = self.countdown._replace(devices=late) if late else None
        for key, devices in self._countdowns.at(own_seats.point.head).items():
            if self.countdown is None and (late := tuple(sorted(awaited & devices))):
                self.countdown = RunningCountdown(key, late, now + COUNTDOWN_MS)
        if self.countdown and self._ran_out is None and now >= self.countdown.ends:
            self._ran_out = now
        return (
            [self.countdown.ends - 1000 * (self.seconds_left - 1)]
            if self.countdown and self.seconds_left
            else []
        )

    def _find_late(self, own_seats: OwnSeats, others: set[int], now: float) -> list[float]:
        """Sets `late` and `deserted`. Returns the times at which they may change."""
        drops, own = own_seats.referee.drops_at(own_seats.point), own_seats.referee.own_drop(own_seats.point)
        if own is not self._signed[0]:
            self._signed = own, now
        # A device that came upon the wait half way, or missed the countdown, takes the word of a signer.
        trusted = self._since + (COUNTDOWN_MS + DESERTED_MS if self._saw_it_begin else 0)
        proposed = {
            device for drop in drops if own_seats.device not in drop.devices for device in drop.devices
        }
        # One that acted at the last moment is late too if a signer missed that, or the two could not agree.
        just_acted = {device for device, time in self._last_awaited.items() if now < time + SIGNING_MS}
        just_acted &= set() if self._ran_out is None else self._countdowns.named(own_seats.point.head)
        self.late = proposed & (others | just_acted) if now >= trusted or self._ran_out is not None else set()
        if self._ran_out is None or self.countdown is None:
            return [trusted] if drops else []
        unsigned = max(self._ran_out, self._signed[1]) + SIGNING_MS
        self.late |= others if own and now >= unsigned else others.intersection(self.countdown.devices)
        deserted = self._ran_out + DESERTED_MS + SIGNING_MS * bool(drops)
        self.deserted = not own_seats.playing and now >= deserted
        return [unsigned, deserted]
