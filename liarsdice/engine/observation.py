"""A view as a list of numbers, the same under all rules, for programs that learn.

An observation is TABLE numbers about the table, then FACE numbers about each face from one to six. Most lie
between 0 and 1. Seats are told apart by where they sit from the viewer, never by their number.

A round can have hundreds of legal bids, so the observation gives the odds of a shortlist: for each kind of
bid, the lowest count and five more. `liarsdice.rl.observing` works out the same numbers for many tables.
"""

from typing import NamedTuple

from liarsdice.engine.bidding import Bidding
from liarsdice.engine.habits import HABITS, HONESTY, habits
from liarsdice.engine.moves import FACES, Bid, Exact, Liar, Move
from liarsdice.engine.numbering import CALLS, KINDS
from liarsdice.engine.rules import MAX_DICE, MAX_SEATS
from liarsdice.engine.totals import chance_of, chances
from liarsdice.engine.view import View

COUNTS = 6  # on the shortlist, for each kind of bid
SHORTLIST = CALLS + KINDS * COUNTS
# At a large table the five higher counts start at the highest that has this chance with no dice seen.
SAFE = 0.84

# The sizes of the parts, in order. The function of the same name says what each number is.
RULES, SEATS, STANDING = 14, 35, 12
TABLE = RULES + SEATS + STANDING + 3 * HABITS
HELD, RAISES, NAMED, NAMED_BY_OTHERS = 7, 2 + 2 * COUNTS, 6, 4
FACE = HELD + 2 * RAISES + 3 * NAMED + NAMED_BY_OTHERS
SIZE = TABLE + len(FACES) * FACE
# Where a face's numbers say that the standing bid is on it.
IS_STANDING = 5


class Observation(NamedTuple):
    numbers: list[float]
    # Liar and Exact, then for each face six counts and six plain counts. None stands for an illegal move.
    shortlist: list[Move | None]
    # For each move of the shortlist, the chance from the viewer's own dice that what it claims is so.
    odds: list[float]


class _Made(NamedTuple):
    """A bid of this round, as the table saw it."""

    bid: Bid
    surprise: float  # the chance that it is false, with no dice seen
    jump: bool  # it was higher than it had to be


def observe(view: View, sound: bool = False) -> Observation:
    """Puts a view into numbers, as if it were its seat's turn.

    With `sound`, all players are taken to be sound ones, and their habits are left out.
    """
    bidding, seats = view.bidding, len(view.dice_left)
    order = [
        view.seat,
        *(seat for step in range(1, seats) if view.dice_left[seat := (view.seat + step) % seats]),
    ]
    neighbours = view.seat, order[1 % len(order)], order[-1]  # the viewer, the next seat, the seat before
    known = habits(view.rules, () if sound else view.rounds, seats)
    made = _bids_made(view)

    calls = [None if bidding.refusal(call) else call for call in (Liar(), Exact())]
    true, exact = _standing_odds(view, bidding)
    seen = Observation(
        [*_rules(view), sound, *_seats(view, order), *_standing(view, bidding, true, exact)],
        [*calls],
        [1 - true if calls[0] else 0.0, exact if calls[1] else 0.0],
    )
    for seat in neighbours:
        seen.numbers.extend(known[seat])
    for face in FACES:
        seen.numbers.extend(_held(view, bidding, face))
        for plain in (False, True):
            _add_raises(seen, view, bidding, face, plain)
        for seat in neighbours:
            seen.numbers.extend(_named(made[seat], face))
        seen.numbers.extend(_named_by_others(view, order[2:-1], made, known, face))
    return seen


def _rules(view: View) -> list[float]:
    rules = view.rules
    return [
        *(rules.ones == ones for ones in ("wild", "ladder", "wild_or_plain")),
        *(rules.penalty == penalty for penalty in ("life", "others_shed", "miss")),
        *(rules.exact_call == call for call in ("calza", "spot_on")),
        *(rules.hand_bonus == bonus for bonus in ("five_alike", "stair")),
        rules.reroll,
        rules.opening_minimum,
        view.palifico,
    ]


def _seats(view: View, order: list[int]) -> list[float]:
    """How many are playing, and their dice and lives in turn order from the viewer."""
    empty = [0] * (MAX_SEATS - len(order))
    dice = [view.dice_left[seat] for seat in order]
    lives = [view.lives[seat] if view.lives else 0 for seat in order]
    return [
        *(len(order) == seats for seats in (2, 3, 4)),
        len(order) / MAX_SEATS,
        *(held / MAX_DICE for held in (*dice, *empty, *lives, *empty)),
        *(held == size for held in (dice[0], dice[1 % len(dice)]) for size in range(1, MAX_DICE + 1)),
        dice[-1] / MAX_DICE,
        sum(dice) / 20,
        dice[0] < view.starting_dice[view.seat],
    ]


def _standing_odds(view: View, bidding: Bidding) -> tuple[float, float]:
    """The chances that the standing bid is true and that it is exact, from the viewer's own dice."""
    if not (bid := bidding.standing):
        return 0.0, 0.0
    tail = chances(bidding, bid.face, bid.plain, view.seat, view.hand)
    return chance_of(tail, bid.count), chance_of(tail, bid.count) - chance_of(tail, bid.count + 1)


def _standing(view: View, bidding: Bidding, true: float, exact: float) -> list[float]:
    """The standing bid, its odds, and how long the bidding has gone on."""
    if not (bid := bidding.standing):
        return [0.0] * STANDING
    return [
        1.0,
        bid.plain,
        bid.face == 1,
        bid.count / 10,
        min(2.0, bid.count / sum(view.dice_left)),
        true,
        exact,
        chance_of(chances(bidding, bid.face, bid.plain), bid.count),
        not bidding.refusal(Exact()),
        len(view.bids) == 1,
        min(len(view.bids) / bidding.live_seats, 4) / 2,
        any(seat == view.seat for seat, _ in view.bids),
    ]


def _held(view: View, bidding: Bidding, face: int) -> list[float]:
    """What the viewer holds of a face, the face's rank, and how it compares with the standing bid's."""
    ranks = (*FACES[1:], 1) if view.rules.ones in ("ladder", "wild_or_plain") else FACES
    standing = bidding.standing
    return [
        view.hand.count(face) / 2,
        bidding.score(view.hand, Bid(1, face)).worth / 2,
        face not in view.hand,
        face == 1,
        ranks.index(face) / 5,
        standing is not None and standing.face == face,
        standing is not None and ranks.index(face) > ranks.index(standing.face),
    ]


def _add_raises(seen: Observation, view: View, bidding: Bidding, face: int, plain: bool) -> None:
    """Adds one kind of bid to the shortlist.

    Its numbers are whether it can be bid, the counts skipped after the lowest, and then for each count its
    odds from the viewer's dice and with no dice seen.
    """
    legal = bidding.counts(face, plain)
    counts: list[int] = []
    if legal:
        own, public = chances(bidding, face, plain, view.seat, view.hand), chances(bidding, face, plain)
        second = max(legal.start + 1, sum(chance >= SAFE for chance in public) - 1)
        counts = [legal.start, *range(second, min(second + COUNTS - 1, legal.stop))]
        seen.numbers.extend((1.0, (second - legal.start - 1) / 4))
    else:
        seen.numbers.extend((0.0, 0.0))
    for count in counts:
        seen.numbers.extend((chance_of(own, count), chance_of(public, count)))
        seen.shortlist.append(Bid(count, face, plain))
        seen.odds.append(chance_of(own, count))
    missing = COUNTS - len(counts)
    seen.numbers.extend([0.0] * 2 * missing)
    seen.shortlist.extend([None] * missing)
    seen.odds.extend([0.0] * missing)


def _bids_made(view: View) -> list[list[_Made]]:
    """Each seat's bids in this round."""
    made: list[list[_Made]] = [[] for _ in view.dice_left]
    bidding = Bidding(view.rules, view.dice_left, view.palifico)
    for seat, bid in view.bids:
        surprise = 1 - chance_of(chances(bidding, bid.face, bid.plain), bid.count)
        made[seat].append(_Made(bid, surprise, bid.count > bidding.counts(bid.face, bid.plain).start))
        bidding = bidding.after(bid)
    return made


def _named(made: list[_Made], face: int) -> list[float]:
    """How often one seat has bid a face, whether first and last, and what its latest bid on it was like."""
    on_face = [each for each in made if each.bid.face == face]
    if not on_face:
        return [0.0] * NAMED
    latest = on_face[-1]
    first, last = made[0].bid.face == face, made[-1].bid.face == face
    return [min(len(on_face), 3) / 2, first, last, latest.surprise, latest.jump, latest.bid.plain]


def _named_by_others(
    view: View, others: list[int], made: list[list[_Made]], known: list[list[float]], face: int
) -> list[float]:
    """Of the seats across the table that have bid a face: their number, dice, honesty and surprise."""
    latest = {seat: each for seat in others for each in made[seat] if each.bid.face == face}
    return [
        len(latest) / 2,
        sum(view.dice_left[seat] for seat in latest) / 10,
        sum(known[seat][HONESTY] for seat in latest) / 2,
        sum(each.surprise for each in latest.values()),
    ]
