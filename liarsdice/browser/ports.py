"""The ports of `liarsdice.ports`, as calls to the browser. `page` is the object made by site/page/page.js."""

import json
import time
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from pyodide.ffi import JsException, create_once_callable, create_proxy
from pyscript import window

from liarsdice.browser.transport import page_transport
from liarsdice.engine.chance import generator
from liarsdice.ports import PictureResult, Ports, ShareResult, Sound, StorageError
from liarsdice.ui.core.markup import changed_parts


class PageDisplay:
    def __init__(self, page: Any) -> None:
        self._page = page
        self._markup, self._place = "", ("", 0)

    def show(self, markup: str, scene: str, depth: int) -> None:
        parts = changed_parts(self._markup, markup) if self._place == (scene, depth) else None
        self._markup, self._place = markup, (scene, depth)
        if parts is None:
            self._page.show(str(markup), scene, depth)
        else:
            self._page.patch("".join(parts))

    def announce(self, text: str, secret: bool = False) -> None:
        self._page.announce(text, secret)

    def flag(self, name: str, on: bool) -> None:
        window.document.documentElement.toggleAttribute(f"data-{name}", on)

    def set_history(self, depth: int, fragment: str) -> None:
        self._page.setHistory(depth, fragment)

    def report(self, error: BaseException) -> None:
        window.console.error("".join(traceback.format_exception(error)))


class PageStorage:
    """One of the browser's two storage areas: "localStorage" or "sessionStorage"."""

    def __init__(self, area: str) -> None:
        self._area = area

    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def names(self) -> list[str]:
        found: list[str] = []
        while isinstance(key := self._call("key", len(found)), str):
            found.append(key)
        return found

    def _call(self, method: str, *arguments: str | int) -> object:
        try:
            return getattr(getattr(window, self._area), method)(*arguments)
        except (JsException, AttributeError) as error:  # a browser with storage off may have none at all
            raise StorageError(str(error)) from None


class PageClock:
    def __init__(self) -> None:
        self._waiting: dict[int, Callable[[], None]] = {}
        self._count = 0
        # One proxy for all timers: one each would leak whenever a timer is cancelled.
        self._fire = create_proxy(lambda number: self._waiting.pop(number)())

    def now(self) -> float:
        return time.monotonic() * 1000

    def today(self) -> str:
        now = window.Date.new()
        return f"{now.getFullYear():04}-{now.getMonth() + 1:02}-{now.getDate():02}"

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        self._count = number = self._count + 1
        self._waiting[number] = callback
        handle = window.setTimeout(self._fire, delay, number)

        def cancel() -> None:
            window.clearTimeout(handle)
            self._waiting.pop(number, None)

        return cancel


class PageDevice:
    def __init__(self, page: Any) -> None:
        self._page = page

    def play(self, sound: Sound) -> None:
        self._page.play(sound)

    def vibrate(self, pattern: Iterable[int]) -> None:
        self._page.vibrate(*pattern)

    def keep_awake(self, on: bool) -> None:
        self._page.keepAwake(on)

    def share(self, text: str, done: Callable[[ShareResult], None]) -> None:
        self._page.share(text, create_once_callable(done))

    def share_picture(self, filename: str, picture: str, done: Callable[[PictureResult], None]) -> None:
        self._page.sharePicture(filename, picture, create_once_callable(done))

    def download(self, filename: str, text: str) -> None:
        self._page.download(filename, text)

    def pick_file(self, limit: int, done: Callable[[bytes], None]) -> None:
        self._page.pickFile(limit, _bytes_callback(lambda data: None if data is None else done(data)))


class PageDownloads:
    def __init__(self, page: Any) -> None:
        self._page = page

    def fetch(self, path: str, done: Callable[[bytes | None], None]) -> None:
        self._page.fetchBytes(path, _bytes_callback(done))

    def keep(self, paths: Sequence[str], kept: Callable[[list[str]], None]) -> None:
        self._page.keepOffline(create_proxy(lambda stored: kept(list(stored))), *paths)


class PageHost:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.url: str = window.location.href.partition("#")[0].partition("?")[0]
        site = window.document.documentElement.dataset
        self.public_url: str = self.url if self.url.startswith(("http:", "https:")) else site.baseUrl
        self.own_title: str = site.ownTitle
        self.query: str = window.location.search.removeprefix("?")
        self.embedded: bool = page.embedded
        # A sandboxed frame with no origin almost always blocks pop-ups too.
        self.links_blocked: bool = page.embedded and window.origin == "null"
        self.saves_apart: bool = page.savesApart
        self.on_ios: bool = page.onIos
        self.unknown_theme: bool = window.document.documentElement.hasAttribute("data-unknown-theme")

    def take_fragment(self) -> str:
        return str(self._page.takeFragment())

    def post(self, message: str) -> None:
        if self.embedded:
            self._page.post(message)


class PageLanguage:
    def __init__(self, page: Any) -> None:
        self._page = page
        self.offered: Mapping[str, str] = json.loads(page.languageNames())
        self._read()

    def _read(self) -> None:
        self.tag: str = window.document.documentElement.lang
        buffer = self._page.catalogue()
        self.catalogue: bytes | None = None if buffer is None else buffer.to_bytes()

    def switch(self, tag: str, done: Callable[[bool], None]) -> None:
        def switched(succeeded: bool) -> None:
            self._read()
            done(succeeded)

        self._page.switchLanguage(tag, create_once_callable(switched))

    def reword(self, words: Mapping[str, str]) -> None:
        self._page.reword(json.dumps(words))

    def characters(self, text: str) -> list[str]:
        return list(self._page.characters(text))

    def percent(self, share: float) -> str:
        return str(self._page.percent(share))

    def date(self, day: str) -> str:
        return str(self._page.longDate(day))

    def series(self, items: Sequence[str]) -> str:
        return str(self._page.series(*items))


def browser_ports(page: Any) -> Ports:
    return Ports(
        PageDisplay(page),
        PageStorage("localStorage"),
        PageClock(),
        PageDevice(page),
        PageHost(page),
        PageLanguage(page),
        PageDownloads(page),
        generator(None),
        PageStorage("sessionStorage"),
        page_transport(page),
    )


def _bytes_callback(done: Callable[[bytes | None], None]) -> object:
    """Wrap `done` for JavaScript, which calls it once with an ArrayBuffer or with nothing."""
    return create_once_callable(lambda buffer=None: done(None if buffer is None else buffer.to_bytes()))
