"""Reaches the player without the screen: speech for screen readers, sound and vibration."""

from collections.abc import Iterator
from contextlib import contextmanager

from liarsdice.ports import Device, Display, Sound
from liarsdice.text import sentences
from liarsdice.text.players import unquoted
from liarsdice.ui.services.config import Config

VIBRATIONS: dict[Sound, tuple[int, ...]] = {
    "rattle": (15, 40, 15, 40, 15, 60, 40),
    "slam": (60,),
    "lose": (120,),
    "win": (40, 60, 40, 60, 120),
    "turn": (90, 70, 90),
}


class Feedback:
    def __init__(self, display: Display, device: Device, config: Config) -> None:
        self._display, self._device, self._config = display, device, config
        self._silent = False

    def say(self, *parts: str, secret: bool = False) -> None:
        self._display.announce(unquoted(sentences(*parts)), secret)

    @contextmanager
    def silenced(self, silent: bool) -> Iterator[None]:
        """Leaves the sound out of the cues inside it, if `silent`. They still vibrate."""
        self._silent = silent
        try:
            yield
        finally:
            self._silent = False

    def cue(self, sound: Sound) -> None:
        settings = self._config.settings
        if settings.sound and not self._silent:
            self._device.play(sound)
        if settings.vibration and sound in VIBRATIONS:
            self._device.vibrate(VIBRATIONS[sound])
