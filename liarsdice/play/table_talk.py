"""Chooses the computers' table talk from public events alone, so it gives nothing away.

Each occasion's lines are dealt into three piles. A game takes its lines from one pile, none of them twice,
and the next game takes the next pile. So three games one on one repeat nothing.
"""

from collections.abc import Iterator
from typing import NamedTuple
from zlib import crc32

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.moves import Bid, Call, Liar
from liarsdice.engine.rounds import Bids
from liarsdice.engine.view import PublicView
from liarsdice.play.seats import Computer
from liarsdice.play.table_view import TableView
from liarsdice.text.phrasebooks import RIVAL_PHRASEBOOKS, Occasion, phrasebook_of

PILES = 3
ROUNDS_PER_PILE = 10  # a longer game moves on to the next pile, or its computers would fall silent
# These occasions are so common that only half of them get a line.
COMMON: frozenset[Occasion] = frozenset({"opening", "raising", "calling", "called", "winning", "losing"})


class Cue(NamedTuple):
    """A seat's chance to speak."""

    round: int
    bids: int  # made so far in that round
    seat: int
    occasion: Occasion


def remarks(view: TableView) -> dict[int, str]:
    """What the computers are saying now, by seat: at most two lines, with the rarer occasion's first."""
    if view.skipping or view.is_walkover:
        return {}
    cues = sorted(_cues_now(view), key=lambda cue: cue.occasion in COMMON)
    lines = {cue.seat: _line(view, cue) for cue in cues if _speaks(view, cue)}
    return {seat: line for seat, line in lines.items() if line}


def id_for_next_pile(new_id: str, previous_id: str) -> str:
    """Changes the last digit of a new game's id, so that it takes the pile after the previous game's."""
    return f"{new_id[:-1]}{(_pile(previous_id) + 1) % PILES}"


def _pile(game_id: str) -> int:
    """The pile that a game starts with. It is read from the id, which every phone and every save has."""
    return (ord(game_id[-1:] or "0") - ord("0")) % PILES


def _cues_now(view: TableView) -> list[Cue]:
    public, number = view.public, len(view.public.rounds)
    if public.call:
        return _call_cues(number, public.bids, *public.call)
    if view.phase == "bidding":
        return _bid_cues(public.bidding, number, public.bids)[-1:]
    if view.phase == "counting":
        finished = public.rounds[-1]
        return _call_cues(number - 1, finished.bids, finished.caller, finished.call)
    return _verdict_cues(public, number - 1)


def _cues_since(public: PublicView, first: int) -> Iterator[Cue]:
    """Every cue from the round numbered `first` on, in order."""
    for number, finished in enumerate(public.rounds[first:], first):
        yield from _bid_cues(Bidding(public.rules, finished.dice, finished.palifico), number, finished.bids)
        yield from _call_cues(number, finished.bids, finished.caller, finished.call)
        yield from _verdict_cues(public, number)
    yield from _bid_cues(public.bidding, len(public.rounds), public.bids)
    if public.call:
        yield from _call_cues(len(public.rounds), public.bids, *public.call)


def _bid_cues(bidding: Bidding, number: int, bids: Bids) -> list[Cue]:
    return [
        Cue(number, step + 1, seat, _kind_of_raise(bidding, bids[step - 1][1], bid) if step else "opening")
        for step, (seat, bid) in enumerate(bids)
    ]


def _kind_of_raise(bidding: Bidding, before: Bid, bid: Bid) -> Occasion:
    """A jump adds two or more by choice. Leaving ones or a plain bid must double the count, so is none."""
    if bid.count <= before.count + 1:
        return "raising"
    return "jumping" if bid.count > bidding.after(before).counts(bid.face, bid.plain).start else "raising"


def _call_cues(number: int, bids: Bids, caller: int, call: Call) -> list[Cue]:
    """An exact call accuses nobody of lying, so it has no cues."""
    if not isinstance(call, Liar):
        return []
    return [Cue(number, len(bids), caller, "calling"), Cue(number, len(bids), bids[-1][0], "called")]


def _verdict_cues(public: PublicView, number: int) -> list[Cue]:
    finished = public.rounds[number]
    # After a right calza the bidder has neither won nor lost.
    seats = (finished.caller, finished.bidder) if finished.losers else (finished.caller,)
    return [Cue(number, len(finished.bids), seat, _outcome(public, number, seat)) for seat in seats]


def _outcome(public: PublicView, number: int, seat: int) -> Occasion:
    cost = public.costs[number]
    if public.over and number == len(public.rounds) - 1:
        return "victory" if seat in public.winners else "out"
    if seat not in public.rounds[number].losers:
        return "winning"
    if seat in cost.emptied:
        return "out"
    return "last_die" if cost.dice[seat] and cost.dice_left[seat] == 1 else "losing"


def _speaks(view: TableView, cue: Cue) -> bool:
    if not isinstance(view.seats[cue.seat], Computer):
        return False
    return cue.occasion not in COMMON or _draw(view, *cue) % 2 == 0


def _line(view: TableView, cue: Cue) -> str:
    """The next line of this game's pile, or nothing if they have all been said."""
    voice, stretch = _voice(view, cue.seat), cue.round // ROUNDS_PER_PILE
    said = [
        each
        for each in _cues_since(view.public, stretch * ROUNDS_PER_PILE)
        if each.occasion == cue.occasion and _speaks(view, each) and _voice(view, each.seat) == voice
    ].index(cue)
    pile = phrasebook_of(voice)[cue.occasion][(_pile(view.id) + stretch) % PILES :: PILES]
    return pile[(_draw(view, cue.occasion) + said) % len(pile)] if said < len(pile) else ""


def _voice(view: TableView, seat: int) -> str:
    """Whose phrasebook a seat uses. The regulars share one, so none repeats what another has said."""
    player = view.seats[seat]
    return player.character if isinstance(player, Computer) and player.character in RIVAL_PHRASEBOOKS else ""


def _draw(view: TableView, *about: object) -> int:
    """A number that looks random, but is the same at every redraw and on every phone."""
    # A checksum is linear, so like texts would give related bits. The remainder by a prime mixes them.
    return crc32(f"{view.id} {about}".encode()) % 65521
