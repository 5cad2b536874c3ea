"""The save format: the table, the full rules and every event with its real dice."""

from collections.abc import Iterator

from liarsdice.engine.documents import Document, Format, field, items
from liarsdice.engine.errors import BadSave
from liarsdice.engine.moves import Bid, Exact, Hand, Liar, Move
from liarsdice.engine.rounds import Bids
from liarsdice.engine.rules import Rules
from liarsdice.engine.seating import seat_players
from liarsdice.engine.state import State

FORMAT = Format("liarsdice-game", 1)


def to_document(state: State) -> Document:
    rules, names, dice, opener = state.seating
    return FORMAT.stamp(
        rules=rules_to_document(rules),
        names=list(names),
        dice=list(dice),
        opener=opener,
        events=[*_events(state)],
    )


def from_document(document: Document) -> State:
    FORMAT.check(document)
    rules = rules_from_document(field(document, "rules", dict))
    names, dice = items(document, "names", str), items(document, "dice", int)
    try:
        state = State.start(seat_players(rules, names, dice, field(document, "opener", int)))
    except ValueError as error:
        raise BadSave(str(error)) from None
    for number, event in enumerate(field(document, "events", list), start=1):
        try:
            state = _apply(state, event)
        except ValueError as error:
            raise BadSave(f"event {number} cannot be replayed: {error}") from None
    return state


def rules_to_document(rules: Rules) -> Document:
    return dict(vars(rules))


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


def _events(state: State) -> Iterator[list[object]]:
    for finished in state.rounds:
        yield from _roll_and_bids(finished.hands, finished.bids)
        yield move_to_event(finished.call)
    if state.hands:
        yield from _roll_and_bids(state.hands, state.bids)


def _roll_and_bids(hands: tuple[Hand, ...], bids: Bids) -> Iterator[list[object]]:
    yield ["roll", *map(list, hands)]
    yield from (move_to_event(bid) for _, bid in bids)


def _apply(state: State, event: object) -> State:
    match event:
        case ["roll", *hands]:
            cups = [hand for hand in hands if isinstance(hand, list)]
            if len(cups) != len(hands):
                raise BadSave("each hand of a roll must be a list")
            return state.rolled(cups)
    return state.played(move_from_event(event))
