"""All that the game needs from outside. The browser implements these, and so do the tests."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Literal, NamedTuple, Protocol

Sound = Literal["rattle", "slam", "bid", "lift", "tick", "tension", "reveal", "lose", "win", "turn"]
ShareResult = Literal["sent", "copied", "failed"]
PictureResult = Literal["sent", "saved", "failed"]

# The characters in an online message. Sealed and bundled, it must fit a relay that takes 4,096.
MAX_TEXT = 2000
# How long an invitation can be looked up.
INVITATION_MS = 3 * 3_600_000


class StorageError(Exception):
    """Storage is full or denied."""


class Display(Protocol):
    def show(self, markup: str, scene: str, depth: int) -> None:
        """Replaces what is on screen. `depth` is the number of open screens.

        When `scene` changes, the focus moves to the element with `data-focus`. Going back to a lower depth
        restores the focus that was there.
        """

    def announce(self, text: str, secret: bool = False) -> None:
        """Has a screen reader say this once. A secret leaves the page as soon as anything else happens."""

    def flag(self, name: str, on: bool) -> None:
        """Sets or clears `data-<name>` on the page."""

    def set_history(self, depth: int, fragment: str) -> None:
        """Sets how many presses of Back stay within the game, and the fragment in the address bar."""

    def report(self, error: BaseException) -> None:
        """Logs an unexpected error for developers."""


class Storage(Protocol):
    """Each method may raise StorageError."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Clock(Protocol):
    def now(self) -> float:
        """Milliseconds from any fixed moment."""

    def today(self) -> str:
        """The local date, as YYYY-MM-DD."""

    def after(self, delay: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Calls back after `delay` milliseconds. Returns a function that cancels."""


class Device(Protocol):
    def play(self, sound: Sound) -> None: ...
    def vibrate(self, pattern: Iterable[int]) -> None: ...
    def keep_awake(self, on: bool) -> None: ...

    def share(self, text: str, done: Callable[[ShareResult], None]) -> None:
        """Tries the share sheet, then the clipboard."""

    def share_picture(self, filename: str, picture: str, done: Callable[[PictureResult], None]) -> None:
        """Paints a PNG, as site/page/picture.js describes. Tries the share sheet, then a download."""

    def download(self, filename: str, text: str) -> None: ...

    def pick_file(self, limit: int, done: Callable[[bytes], None]) -> None:
        """Asks for a file, and hands over at most its first `limit` bytes."""


class Downloads(Protocol):
    """Fetches the site's own files that are not in the first load."""

    def fetch(self, path: str, done: Callable[[bytes | None], None]) -> None:
        """Downloads a file. `done` gets None if that fails or takes too long."""

    def keep(self, paths: Sequence[str], kept: Callable[[list[str]], None]) -> None:
        """Stores these for offline play once there is a network. `kept` gets their paths as they arrive."""


class HostPage(Protocol):
    """The page that the game runs in."""

    url: str  # without query or fragment
    public_url: str  # where someone else can open the game; empty if this is a file on the player's device
    own_title: str  # the site owner's name for the game, or empty
    query: str
    embedded: bool
    links_blocked: bool
    saves_apart: bool  # the browser keeps this frame's storage apart from the full page's
    on_ios: bool
    unknown_theme: bool  # the URL names a theme that the site does not have

    def take_fragment(self) -> str:
        """Returns the URL's fragment and clears it, so that a reload does not open a link twice."""

    def post(self, message: str) -> None:
        """Sends a JSON message to the embedding page."""


class Language(Protocol):
    tag: str  # of the language that the page is in
    catalogue: bytes | None  # its compiled messages, if it needs any
    offered: Mapping[str, str]  # each language's own name, by tag

    def switch(self, tag: str, done: Callable[[bool], None]) -> None:
        """Downloads a language and changes `tag` and `catalogue`. `done` gets whether that succeeded."""

    def reword(self, words: Mapping[str, str]) -> None:
        """Translates the page around the game, such as its title and loading messages."""

    def characters(self, text: str) -> list[str]:
        """Splits text as a reader would: a flag, or a letter with its marks, is one character."""

    def percent(self, share: float) -> str:
        """A share from 0 to 1, in whole percent."""

    def date(self, day: str) -> str:
        """A YYYY-MM-DD date, written out."""

    def series(self, items: Sequence[str]) -> str:
        """Joins items as a sentence would: "Ana, Bo, and Cy" in English."""


class Keys(NamedTuple):
    """A phone's signing key, each half as 64 hex digits."""

    private: str
    public: str


class Message(NamedTuple):
    """A text whose signature has been checked."""

    sender: str  # a public key
    text: str
    envelope: str  # as signed and encrypted: opaque ASCII, good on any channel with the same secret


def game_of(envelope: str) -> int:
    """The game that an envelope was sealed for. Only `Channel` checks that the envelope is valid."""
    number, colon, _ = envelope.rpartition(".")[2].partition(":")
    return int(number) if colon and number.isdecimal() else 0


class Lookup(NamedTuple):
    """The answer to a table's code."""

    link: str | None  # None if the code is wrong or has expired
    reached: bool  # whether any relay answered


class RelayStatus(NamedTuple):
    """How a channel stands with its relays."""

    connected: tuple[str, ...] = ()  # those that are listening, and whose stored messages have all been heard
    echoed: tuple[str, ...] = ()  # those that have ever handed back something given to `send` on this channel
    unsent: int = 0  # envelopes given to `send` that no relay has handed back; told late
    # Why no relay is left: none is in reach, a message is waiting for a rate limit, or all refuse this phone.
    problem: Literal["unreachable", "limited", "refused"] | None = None


class Channel(Protocol):
    """One table's messages. They may be lost, doubled, late or out of order, but never forged.

    It reconnects by itself. No callback comes during the call that asks for it, or after `close`.
    """

    def seal(self, keys: Keys, text: str, done: Callable[[Message], None], game: int = 0) -> None:
        """Encrypts and signs at most `MAX_TEXT` ASCII characters, and sends nothing. Answers keep order.

        Each `game` number has its own key, so that one game's saved log opens no other.
        """

    def send(self, envelope: str) -> None:
        """Sends it, now or when it can, until relays echo it. An old or expired one goes in a fresh bundle.

        This phone need not hear it back.
        """

    def pass_on(self, keys: Keys, envelopes: Sequence[str]) -> None:
        """Sends anyone's envelopes again, packed in as few new ones as hold them.

        Other phones hear each as its first sender's message, checked like any other, and never the bundle.
        """

    def check(self, envelopes: Sequence[str], done: Callable[[list[Message]], None]) -> None:
        """Verifies and decrypts these afresh, with no network, and leaves out any that fails."""

    def favour(self, senders: Sequence[str]) -> None:
        """Names the keys at the table. A flood from any other key, or from one of these, delays no other."""

    def close(self) -> None: ...


class Transport(Protocol):
    """The way to other phones. Only `open` and invitations contact another host."""

    relays: tuple[str, ...]  # the addresses built into the site; never empty
    status_delay_ms: int  # the longest that `RelayStatus.unsent` takes to count a message

    def load(self, done: Callable[[bool], None]) -> None:
        """Fetches the site's own script for keys, channels and invitations. False if it could not."""

    def make_keys(self) -> Keys: ...

    def open(
        self,
        secret: str,
        relays: Sequence[str],
        known: Sequence[str],
        heard: Callable[[list[Message]], None],
        on_status: Callable[[RelayStatus], None],
    ) -> Channel:
        """Joins the table whose `secret` is these 32 hex digits.

        It listens on all the built-in relays, and prefers to write to `relays`. With none, it stays offline.

        `heard` gets what the relays hold and all that comes later, this phone's own messages too, in batches.
        It need not get the `known` envelopes, and never gets a text longer than `MAX_TEXT`.
        `on_status` is told of each change.
        """

    def publish_invitation(self, code: str, link: str, done: Callable[[bool], None]) -> None:
        """Lets `look_up` find this link for `INVITATION_MS`. `done` hears whether any relay took it.

        Call it again to renew the invitation.
        """

    def look_up(self, code: str, done: Callable[[Lookup], None]) -> None:
        """Finds the link that a table's code stands for. It answers within ten seconds."""

    def update(self, done: Callable[[bool], None]) -> None:
        """Reloads the page on the site's newest release, if it is on an older one. This needs no `load`.

        Otherwise `done` gets True if this is the newest release, or False if the update failed.
        """

    def claim(self, name: str, held: Callable[[bool], None]) -> Callable[[], None]:
        """Takes a lock from whichever tab has it. Returns a function that gives it up, and ends callbacks.

        `held` gets True once this tab has the lock, and False if another tab then takes it.
        """

    def set_title(self, news: str) -> None:
        """Puts this before the tab's own title. An empty text restores that."""


class Ports(NamedTuple):
    display: Display
    storage: Storage
    clock: Clock
    device: Device
    host: HostPage
    language: Language
    downloads: Downloads
    random: Random
    tab_storage: Storage  # this tab's alone; it outlasts a reload
    transport: Transport | None = None  # None on a site built without relays
