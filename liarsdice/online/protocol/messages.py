"""The messages that devices send. Heads, keys and hashes are 64 hex digits. See docs/protocol.md."""

from typing import Literal, NamedTuple, TypeAlias

from liarsdice.engine.moves import Move
from liarsdice.engine.rules import Rules
from liarsdice.ports import Message
from liarsdice.stored.evening import Person
from liarsdice.stored.online import GameResult, Role

VERSION = 2
MAX_REMOVED = 16
PREFIX_DIGITS = 8  # of a key, where the whole key would take too much room
REACTIONS = ("nice", "ouch", "hmm", "laugh", "hurry")

# Within a game, a device goes by the number of its first seat.
Devices: TypeAlias = tuple[int, ...]
Wish: TypeAlias = Literal["answer", "roll", "end_evening", "play_on"]


class Member(NamedTuple):
    """A seat, for a person or a computer."""

    id: str  # stays with the player from game to game, and from one device to another
    key: str  # of the device that holds it; in a roster, a computer has none yet
    name: str
    face: str = ""
    dice: int = 0  # to start with; 0 means as many as the rules give
    bot: str = ""

    @property
    def person(self) -> Person:
        """The player as the evening lists them."""
        return Person(self.id, self.name, self.face, self.bot or None)


class Commitment(NamedTuple):
    """Hash 0 of the hash chain that a device has made for one game."""

    key: str
    first_hash: str
    nonce: str  # lets the device grow the same chain again after a reload


class Roster(NamedTuple):
    """The rules and the seats, in order. Whoever signed the latest roster is the host."""

    term: int  # goes up when a device takes over as host
    revision: int
    rules: Rules
    members: tuple[Member, ...]
    removed: tuple[str, ...] = ()  # the start of each key
    hints: bool = False  # whether Hint and the odds are allowed
    evening: int = 0  # goes up when an evening is ended, and back if it is reopened


class Sit(NamedTuple):
    """All that a device says about itself. Its latest revision counts."""

    revision: int
    role: Role
    people: tuple[Person, ...]
    moves: int = 0  # how often its keys have moved to another browser
    results: int = 0  # how many results of this evening it holds
    # If it is ready: for which game, under which host's term, and with which chain.
    number: int = 0
    term: int = 0
    commitment: str = ""
    nonce: str = ""


class Start(NamedTuple):
    """The set-up of a game. Its id is the game's id, and the game's first head."""

    number: int
    rules: Rules
    commitments: tuple[Commitment, ...]  # one for each device
    players: tuple[Member, ...]
    hints: bool = False
    evening: int = 0


class Show(NamedTuple):
    """The sender's next hash, which accepts a set-up, salts the first deal or opens its cups."""

    at: str
    hash: str


class Play(NamedTuple):
    at: str
    move: Move


class Drop(NamedTuple):
    """Commits to going on without these devices, with a fresh chain, unless another signer says `Keep`."""

    at: str
    devices: Devices
    attempt: int
    commitment: str


class Keep(NamedTuple):
    """Refuses that drop, because the sender has already played past it."""

    at: str
    devices: Devices
    attempt: int


class Resign(NamedTuple):
    at: str


class Guess(NamedTuple):
    """Whether people with no dice had thought the called bid true. It is sent once the call is heard."""

    at: str
    true: tuple[str, ...]  # their ids
    lie: tuple[str, ...]


class Countdown(NamedTuple):
    """Gives these devices a last chance to do what is awaited at this head."""

    at: str
    devices: Devices


class Ask(NamedTuple):
    """Asks one device for the messages after this point. `game` and `at` are empty outside a game."""

    helper: str
    game: str
    at: str
    step: int


class Request(NamedTuple):
    """Asks the host to act before the game of this number. The host answers with `Here`."""

    wish: Wish
    number: int
    nonce: str


class Here(NamedTuple):
    nonce: str  # of the request


class Results(NamedTuple):
    """The evening so far, from the host, for a device that did not see those games."""

    games: tuple[GameResult, ...]


class React(NamedTuple):
    reaction: str
    person: str  # an id
    nonce: str


class Obsolete(NamedTuple):
    """A message of the first protocol that no longer has any effect."""


GameBody: TypeAlias = Show | Play | Drop | Keep | Resign
# These are for whoever is listening now, and are never stored.
Signal: TypeAlias = Countdown | Ask | Request | Here | Results | React
Body: TypeAlias = Roster | Sit | Start | GameBody | Guess | Signal | Obsolete


class LogEntry(NamedTuple):
    """A signed message, parsed."""

    id: str  # the same text signed twice is one message
    sender: str
    body: Body
    message: Message
    version: int = VERSION
