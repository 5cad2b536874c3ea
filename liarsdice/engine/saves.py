"""The save format: the table, the full rules and every event with its real dice."""

from liarsdice.engine.documents import Document, Format, field, items, unchanged
from liarsdice.engine.errors import BadSave
from liarsdice.engine.events import Event, Leave, Roll
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State


def add_short_rule(document: Document) -> Document:
    """Migrates a document whose "rules" were written before there were short games."""
    rules = field(document, "rules", dict)
    if "short" in rules:
        raise BadSave("the rule 'short' is unknown in this version of the format")
    return document | {"rules": rules | {"short": False}}


# Version 2 allows eight seats, a seat that leaves, and a cup that was never opened.
FORMAT = Format("liarsdice-game", (unchanged, add_short_rule))
# Only right calzas take a game past 47 rounds. Loading slows with the square of this number.
MAX_ROUNDS = 25_000


def to_document(state: State) -> Document:
    rules, names, dice, opener = state.seating
    return FORMAT.stamp(
        rules=rules_to_document(rules),
        names=list(names),
        dice=list(dice),
        opener=opener,
        events=[*map(_write_event, state.events)],
    )


def from_document(document: Document) -> State:
    document = FORMAT.upgrade(document)
    rules = rules_from_document(field(document, "rules", dict))
    names, dice = items(document, "names", str), items(document, "dice", int)
    try:
        state = State.start(seat_players(rules, names, dice, field(document, "opener", int)))
    except ValueError as error:
        raise BadSave(str(error)) from None
    events = field(document, "events", list)
    check_rounds(sum(event in (["liar"], ["exact"]) for event in events))
    for number, event in enumerate(events, start=1):
        try:
            state = state.after(_read_event(event, document["version"]))
        except ValueError as error:
            raise BadSave(f"event {number} cannot be replayed: {error}") from None
    return state


def check_rounds(rounds: int) -> None:
    if rounds > MAX_ROUNDS:
        raise BadSave(f"the game has more than {MAX_ROUNDS:,} rounds", "too_big")


def rules_to_document(rules: Rules) -> Document:
    return dict(vars(rules))


def changed_rules(rules: Rules) -> Document:
    """The rules that differ from the defaults, by name."""
    defaults = vars(Rules())
    return {name: value for name, value in vars(rules).items() if value != defaults[name]}


def rules_from_document(document: Document) -> Rules:
    # A missing rule is never guessed, and an unknown one never dropped: either would be another game.
    if odd := document.keys() ^ vars(Rules()).keys():
        name = min(odd)
        raise BadSave(f"the rule {name!r:.40} is {'unknown' if name in document else 'missing'}")
    try:
        return Rules(**document)
    except ValueError as error:
        raise BadSave(f"the rules are not valid: {error}") from None


def move_to_event(move: Move) -> list[object]:
    if isinstance(move, Bid):
        return ["plain" if move.plain else "bid", move.count, move.face]
    return ["liar" if isinstance(move, Liar) else "exact"]


def move_from_event(event: object) -> Move:
    match event:
        case ["bid" | "plain" as kind, int(count), int(face)]:
            return Bid(count, face, kind == "plain")
        case ["liar"]:
            return Liar()
        case ["exact"]:
            return Exact()
    raise BadSave("it is not a roll, a bid or a call")


def _write_event(event: Event) -> list[object]:
    if isinstance(event, Roll):
        return ["roll", *(None if hand is None else list(hand) for hand in event.hands)]
    return ["leave", event.seat] if isinstance(event, Leave) else move_to_event(event)


def _read_event(event: object, version: int) -> Event:
    match event:
        case ["roll", *hands]:
            if not all(isinstance(hand, list) or (hand is None and version > 1) for hand in hands):
                raise BadSave("each hand of a roll must be a list")
            return Roll(tuple(tuple(hand) if isinstance(hand, list) else None for hand in hands))
        case ["leave", int(seat)] if version > 1:
            return Leave(seat)
    return move_from_event(event)
