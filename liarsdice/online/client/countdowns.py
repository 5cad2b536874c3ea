"""The countdowns that a device has heard or started."""

from liarsdice.online.protocol.messages import Countdown

KEPT = 64  # from each device; a relay's backlog may bring old ones after the latest


class Countdowns:
    def __init__(self) -> None:
        self._heard: dict[str, dict[str, set[int]]] = {}  # by sender and head

    def add(self, key: str, countdown: Countdown) -> None:
        heard = self._heard.setdefault(key, {})
        heard.setdefault(countdown.at, set()).update(countdown.devices)
        if len(heard) > KEPT:
            del heard[next(iter(heard))]

    def at(self, head: str) -> dict[str, set[int]]:
        """The devices that each sender has stopped waiting for at this head."""
        return {key: heard[head] for key, heard in self._heard.items() if head in heard}

    def named(self, head: str) -> set[int]:
        """All the devices that anyone has stopped waiting for at this head."""
        return {device for devices in self.at(head).values() for device in devices}
