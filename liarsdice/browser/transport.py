"""The `Transport` port, as calls to site/online. That script is fetched on first use."""

from collections.abc import Callable, Sequence
from typing import Any

from pyodide.ffi import create_once_callable, create_proxy, to_js
from pyscript import window

from liarsdice.ports import Channel, Keys, Lookup, Message, RelayStatus, Transport


class RelayChannel:
    def __init__(self, channel: Any) -> None:
        self._channel = channel

    def seal(self, keys: Keys, text: str, done: Callable[[Message], None], game: int = 0) -> None:
        sealed = create_once_callable(lambda parts: done(Message(*parts)))
        self._channel.seal(_array(keys), text, sealed, game)

    def send(self, envelope: str) -> None:
        self._channel.send(envelope)

    def pass_on(self, keys: Keys, envelopes: Sequence[str]) -> None:
        self._channel.passOn(_array(keys), _array(envelopes))

    def check(self, envelopes: Sequence[str], done: Callable[[list[Message]], None]) -> None:
        self._channel.check(_array(envelopes), create_once_callable(lambda batch: done(_messages(batch))))

    def favour(self, senders: Sequence[str]) -> None:
        self._channel.favour(_array(senders))

    def close(self) -> None:
        self._channel.close()


class RelayTransport:
    status_delay_ms = 300  # a little over REPORT_DELAY_MS in site/online/channel.js

    def __init__(self, page: Any, relays: Sequence[str]) -> None:
        self.relays = tuple(relays)
        self._page = page
        self._script: Any = None
        self._news = ""

    def load(self, done: Callable[[bool], None]) -> None:
        def loaded(script: Any = None) -> None:
            self._script = script
            done(script is not None)

        self._page.loadTransport(create_once_callable(loaded))

    def make_keys(self) -> Keys:
        return Keys(*self._script.makeKeys())

    def open(
        self,
        secret: str,
        relays: Sequence[str],
        known: Sequence[str],
        heard: Callable[[list[Message]], None],
        on_status: Callable[[RelayStatus], None],
    ) -> Channel:
        def report(status: Any) -> None:
            connected, echoed, unsent, problem = status.to_py()
            on_status(RelayStatus(tuple(connected), tuple(echoed), unsent, problem or None))

        listeners = create_proxy(lambda batch: heard(_messages(batch))), create_proxy(report)
        return RelayChannel(self._script.open(secret, _array(relays), _array(known), *listeners))

    def publish_invitation(self, code: str, link: str, done: Callable[[bool], None]) -> None:
        self._script.publishInvitation(code, link, create_once_callable(done))

    def look_up(self, code: str, done: Callable[[Lookup], None]) -> None:
        self._script.lookUp(
            code, create_once_callable(lambda link, reached: done(Lookup(link or None, reached)))
        )

    def update(self, done: Callable[[bool], None]) -> None:
        self._page.update(create_once_callable(done))

    def claim(self, name: str, held: Callable[[bool], None]) -> Callable[[], None]:
        release: Callable[[], None] = self._page.claim(name, create_proxy(held))
        return release

    def set_title(self, news: str) -> None:
        # The tab's own title changes with the language.
        title = window.document.title.removeprefix(self._news)
        self._news = f"{news} · " if news else ""
        window.document.title = self._news + title


def page_transport(page: Any) -> Transport | None:
    """Return the transport, or None if the site has no relays."""
    listed = window.document.querySelector("meta[name=relays]")
    relays = listed.content.split() if listed else []
    return RelayTransport(page, relays) if relays else None


def _array(texts: Sequence[str]) -> object:
    return to_js(list(texts))


def _messages(batch: Any) -> list[Message]:
    return [Message(*parts) for parts in batch.to_py()]
