"""Picks the key moments of a review. This is the only part of the coach that looks at how rounds ended."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid
from liarsdice.engine.rounds import Round

MomentKind = Literal["mistake", "got_away", "bad_luck", "no_way_out", "good_call", "good_bluff"]

MOST_MOMENTS = 3
# The base score of each kind. `_strikingness` adds up to 1, so a striking moment can pass a higher kind.
INTEREST: dict[MomentKind, float] = {
    "mistake": 2.0,
    "bad_luck": 1.2,
    "got_away": 1.0,
    "good_bluff": 0.8,
    "good_call": 0.8,
    "no_way_out": 0.4,
}
# Each moment chosen halves the score of others of its kind, so that a review is not all mistakes.
REPEAT_DISCOUNT = 0.5
# A move is praised, or its loss blamed on the dice, only if its gap is at most this.
BLAMELESS = 5


class Moment(NamedTuple):
    judgement: Judgement
    kind: MomentKind


def key_moments(judgements: Iterable[Judgement], rounds: Sequence[Round]) -> list[Moment]:
    """At most three of one seat's decisions, in game order, and no two from one round."""
    by_round: dict[int, list[Judgement]] = {}
    for judgement in judgements:
        by_round.setdefault(judgement.position.round, []).append(judgement)
    left = [moment for number, made in by_round.items() if (moment := _moment_of(rounds[number], made))]
    chosen: list[Moment] = []

    def interest(moment: Moment) -> float:
        repeats = sum(other.kind == moment.kind for other in chosen)
        return (INTEREST[moment.kind] + _strikingness(moment)) * REPEAT_DISCOUNT**repeats

    while left and len(chosen) < MOST_MOMENTS:
        chosen.append(max(left, key=interest))
        left.remove(chosen[-1])
    return sorted(chosen, key=lambda moment: moment.judgement.position.round)


def _moment_of(finished: Round, made: list[Judgement]) -> Moment | None:
    """The key moment of one round, if any. A mistake comes first, since a loss after one is not bad luck."""
    last = max(made, key=lambda judgement: judgement.position.step)
    seat = last.position.view.seat
    lost = seat in finished.losers
    if mistakes := [judgement for judgement in made if judgement.grade == "mistake"]:
        return Moment(max(mistakes, key=lambda mistake: mistake.gap), "mistake" if lost else "got_away")
    if not lost:
        raised = (judgement for judgement in made if judgement.position.step + 1 < len(finished.bids))
        praise = [Moment(judgement, "good_bluff") for judgement in raised if _was_bluff(finished, judgement)]
        if finished.caller == seat and len(last.position.view.legal_moves()) > 1:
            praise.append(Moment(last, "good_call"))
        earned = (moment for moment in praise if moment.judgement.gap <= BLAMELESS)
        return max(earned, key=_strikingness, default=None)
    if seat not in (finished.caller, finished.bidder):
        return None  # a spot on between two other seats
    if last.gap > BLAMELESS:
        return None
    if last.risk < 0.5:
        return Moment(last, "bad_luck")
    return Moment(last, "no_way_out") if last.best_risk >= 0.5 else None


def _was_bluff(finished: Round, judgement: Judgement) -> bool:
    """Whether the move was a bid that looked unlikely to its maker, and really was false."""
    bid, bidding = judgement.position.move, judgement.position.view.bidding
    if not isinstance(bid, Bid) or judgement.bid_odds is None or judgement.bid_odds >= 0.5:
        return False
    return sum(bidding.score(hand, bid).worth for hand in finished.hands) < bid.count


def _strikingness(moment: Moment) -> float:
    """How striking an example of its kind a moment is, from 0 to 1."""
    judgement = moment.judgement
    match moment.kind:
        case "mistake" | "got_away":
            return judgement.gap / 100
        case "bad_luck":
            return 1 - 2 * judgement.risk
        case "no_way_out":
            return 2 * judgement.best_risk - 1
        case "good_call":
            return judgement.standing_odds or 0.0
        case "good_bluff":
            return 1 - 2 * (judgement.bid_odds or 0.0)
