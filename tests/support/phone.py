"""`Phone` runs the whole UI in CPython, on in-memory ports and a clock that the test advances."""

import json
import random
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from typing import Any

import regex
from babel.lists import format_list

from lab import messages
from liarsdice.ports import PictureResult, Ports, ShareResult, Sound, StorageError, Transport
from liarsdice.publish.catalogues import translated
from liarsdice.text.languages import SOURCE
from liarsdice.ui.app import App, EarlyScene
from tests.support import dom
from tests.support.seeded_random import SeededRandom
from tests.support.stored_game import SavedGame, saved_game

TAP_WAIT_MS = 1000  # longer than any guard against double taps


class MemoryDisplay:
    def __init__(self) -> None:
        self.markup = ""
        self.scene = ""
        self.said: list[str] = []
        self.flags: set[str] = set()
        self.depth = 0
        self.fragment = ""
        self.errors: list[BaseException] = []

    def show(self, markup: str, scene: str, depth: int) -> None:
        self.markup, self.scene = markup, scene

    def announce(self, text: str, secret: bool = False) -> None:
        self.said.append(text)

    def flag(self, name: str, on: bool) -> None:
        (self.flags.add if on else self.flags.discard)(name)

    def set_history(self, depth: int, fragment: str) -> None:
        self.depth, self.fragment = depth, fragment

    def report(self, error: BaseException) -> None:
        self.errors.append(error)


class MemoryStorage:
    def __init__(self, items: dict[str, str] | None = None) -> None:
        self.items = dict(items or {})
        self.full = False
        self.denied = False

    def get(self, key: str) -> str | None:
        self._check(self.denied)
        return self.items.get(key)

    def set(self, key: str, text: str) -> None:
        self._check(self.denied or self.full)
        self.items[key] = text

    def remove(self, key: str) -> None:
        self._check(self.denied)
        self.items.pop(key, None)

    def names(self) -> list[str]:
        self._check(self.denied)
        return list(self.items)

    @staticmethod
    def _check(refused: bool) -> None:
        if refused:
            raise StorageError


class ManualClock:
    def __init__(self, date: str) -> None:
        self.date = date
        self.time = 0.0
        self.timers: dict[object, tuple[float, Callable[[], None]]] = {}

    def now(self) -> float:
        return self.time

    def today(self) -> str:
        return self.date

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        handle = object()
        self.timers[handle] = self.time + delay, callback

        def cancel() -> None:
            self.timers.pop(handle, None)

        return cancel

    def tick(self, until: float = float("inf")) -> bool:
        """Runs the next timer, if one is due by then."""
        due = [handle for handle, (time, _) in self.timers.items() if time <= until]
        if due:
            self.time, callback = self.timers.pop(min(due, key=lambda handle: self.timers[handle][0]))
            callback()
        return bool(due)

    def advance(self, milliseconds: float) -> None:
        until = self.time + milliseconds
        while self.tick(until):
            pass
        self.time = until


class MemoryDevice:
    def __init__(self) -> None:
        self.sounds: list[Sound] = []
        self.vibrations = 0
        self.awake = False
        self.sharing: ShareResult = "copied"
        self.shared: list[str] = []
        self.downloads: dict[str, str] = {}
        self.file: bytes | None = None  # what the player picks next

    def play(self, sound: Sound) -> None:
        self.sounds.append(sound)

    def vibrate(self, pattern: Iterable[int]) -> None:
        self.vibrations += 1

    def keep_awake(self, on: bool) -> None:
        self.awake = on

    def share(self, text: str, done: Callable[[ShareResult], None]) -> None:
        self.shared.append(text)
        done(self.sharing)

    def share_picture(self, filename: str, picture: str, done: Callable[[PictureResult], None]) -> None:
        self.downloads[filename] = picture
        done("saved")

    def download(self, filename: str, text: str) -> None:
        self.downloads[filename] = text

    def pick_file(self, limit: int, done: Callable[[bytes], None]) -> None:
        if self.file is not None:
            done(self.file[:limit])


class MemoryDownloads:
    def __init__(self) -> None:
        self.fetching: dict[str, Callable[[bytes | None], None]] = {}
        self.keeping: dict[str, Callable[[list[str]], None]] = {}

    def fetch(self, path: str, done: Callable[[bytes | None], None]) -> None:
        self.fetching[path] = done

    def keep(self, paths: Sequence[str], kept: Callable[[list[str]], None]) -> None:
        self.keeping |= dict.fromkeys(paths, kept)


class MemoryHost:
    public_url, own_title = "https://dice.example/", ""

    def __init__(self, address: str, embedded: bool) -> None:
        address, _, self.fragment = address.partition("#")
        self.url, self.query = "https://dice.example/", address.partition("?")[2]
        self.embedded, self.links_blocked = embedded, False
        self.saves_apart = self.on_ios = self.unknown_theme = False
        self.messages: list[dict[str, Any]] = []

    def take_fragment(self) -> str:
        fragment, self.fragment = self.fragment, ""
        return fragment

    def post(self, message: str) -> None:
        self.messages.append(json.loads(message))


@cache
def _catalogue(tag: str) -> bytes | None:
    if tag == SOURCE:
        return None
    return messages.compiled(messages.pseudo() if tag == messages.PSEUDO else messages.read(tag))


@cache
def _parsed(catalogue: bytes) -> GNUTranslations:
    return GNUTranslations(BytesIO(catalogue))


class MemoryLanguage:
    def __init__(self, tag: str) -> None:
        self.offered: Mapping[str, str] = {each: each for each in (SOURCE, *translated())}
        self.reachable = True
        self.tag, self.catalogue = tag, _catalogue(tag)

    def switch(self, tag: str, done: Callable[[bool], None]) -> None:
        if self.reachable:
            self.tag, self.catalogue = tag, _catalogue(tag)
        done(self.reachable)

    def reword(self, words: Mapping[str, str]) -> None:
        self.words = words

    def characters(self, text: str) -> list[str]:
        return regex.findall(r"\X", text)

    def percent(self, share: float) -> str:
        return f"{share:.0%}"

    def date(self, day: str) -> str:
        return f"{date.fromisoformat(day):%d %B %Y}".lstrip("0") if self.tag == SOURCE else day

    def series(self, items: Sequence[str]) -> str:
        return ", ".join(items) if self.tag == messages.PSEUDO else format_list(items, locale=self.tag)


class Phone:
    """One tab, opened at an address such as "?rules=wild". Tabs that share a `storage` are one browser."""

    def __init__(
        self,
        address: str = "",
        storage: MemoryStorage | None = None,
        *,
        date: str = "2030-01-31",
        embedded: bool = False,
        early: Sequence[EarlyScene] = (),
        rng: SeededRandom | None = None,
        transport: Transport | None = None,
        language: str = SOURCE,
        tab_storage: MemoryStorage | None = None,
    ) -> None:
        self.display, self.storage = MemoryDisplay(), storage or MemoryStorage()
        self.clock, self.device, self.host = ManualClock(date), MemoryDevice(), MemoryHost(address, embedded)
        self.downloads, self.language = MemoryDownloads(), MemoryLanguage(language)
        self.rng = rng or SeededRandom(str(random.random()))
        self.tab_storage = tab_storage or MemoryStorage()
        devices = self.display, self.storage, self.clock, self.device, self.host
        self.app = App(Ports(*devices, self.language, self.downloads, self.rng, self.tab_storage, transport))
        self.app.start(early)

    @property
    def page(self) -> dom.Element:
        return dom.read(self.display.markup)

    @property
    def text(self) -> str:
        return self.page.text

    @property
    def live(self) -> list[str]:
        """The ids of the enabled controls."""
        return list(dom.ids(self.display.markup))

    @property
    def saved(self) -> SavedGame | None:
        return saved_game(self.storage.items)

    def control(self, name: str) -> dom.Control | None:
        """The control with this id or accessible name, else the first whose name starts so."""
        controls = dom.controls(self.display.markup)
        exact = (control for control in controls if name in (control.id, control.name))
        return next(exact, None) or next((c for c in controls if c.name.startswith(name)), None)

    def offers(self, name: str) -> bool:
        """Whether that control is on screen and enabled."""
        control = self.control(name)
        return control is not None and control.id in self.live

    def touch(self, name: str, value: str = "") -> None:
        """Taps at once, even if the control is disabled."""
        control = self.control(name)
        if control is None:
            names = [other.name for other in dom.controls(self.display.markup)]
            raise LookupError(f"{name} is not among {names}")
        self.app.tap(control.id, value)

    def tap(self, name: str, value: str = "") -> None:
        """Waits out the guard against double taps, then taps. Raises LookupError if it cannot."""
        until = self.clock.time + TAP_WAIT_MS
        while not self.offers(name) and self.clock.tick(until):
            pass
        if self.control(name) and not self.offers(name):
            raise LookupError(f"{name} is switched off")
        self.touch(name, value)

    def wait_for(self, *names: str) -> str:
        """Lets time pass until one of these controls is enabled, and returns the first that is."""
        while not (found := next(filter(self.offers, names), None)):
            if not self.clock.tick():
                raise LookupError(f"nothing more will happen, and none of {names} is among {self.live}")
        return found

    def in_its_language(self, english: str) -> str:
        catalogue = self.language.catalogue
        return _parsed(catalogue).gettext(english) if catalogue else english

    def reloaded(self) -> "Phone":
        return Phone(
            f"?{self.host.query}#{self.display.fragment}",
            self.storage,
            date=self.clock.date,
            embedded=self.host.embedded,
            rng=self.rng,
            language=self.language.tag,
            tab_storage=MemoryStorage(self.tab_storage.items),
        )
