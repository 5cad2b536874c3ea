"""Ways of picking a move that the simpler bots share."""

from collections.abc import Iterable, Sequence

from liarsdice.bots.odds import Odds
from liarsdice.engine.moves import Bid, Exact, Liar, Move
from liarsdice.engine.view import View


def boldest(odds: Odds, bids: Sequence[Bid], chance: float) -> Bid:
    """The likeliest bid at the highest count that has this chance, or else the likeliest of all."""
    likely = [bid for bid in bids if odds.at_least(bid) >= chance]
    if not likely:
        return max(bids, key=odds.at_least)
    return max(likely, key=lambda bid: (bid.count, odds.at_least(bid)))


def boldest_bluffs(view: View, odds: Odds, bids: Iterable[Bid], chance: float) -> list[Bid]:
    """The bids on faces that none of the seat's dice shows, at the highest count that has this chance."""
    bluffs = [bid for bid in bids if bid.face not in view.hand and odds.at_least(bid) >= chance]
    highest = max((bid.count for bid in bluffs), default=0)
    return [bid for bid in bluffs if bid.count == highest]


def is_cornered(view: View, odds: Odds) -> bool:
    """Whether the standing bid is likelier to be false than any raise is to be true."""
    standing, raises = view.bidding.standing, view.bidding.raises()
    return standing is not None and odds.fewer(standing) > max(map(odds.at_least, raises), default=-1)


def or_exact(view: View, odds: Odds, move: Bid | Liar) -> Move:
    """The exact call, if it is legal and likelier to be right than any other move; otherwise `move`."""
    standing = view.bidding.standing
    if standing is None or view.bidding.refusal(Exact()):
        return move
    other_chances = (odds.fewer(standing), *map(odds.at_least, view.bidding.raises()))
    return Exact() if odds.exactly(standing) > max(other_chances) else move


def or_bluff(honest: Move, bluffs: Sequence[Bid], rate: float) -> dict[Move, float]:
    """A policy that shares `rate` among the bluffs, if there are any, and gives the rest to `honest`."""
    if not bluffs:
        return {honest: 1.0}
    policy: dict[Move, float] = dict.fromkeys(bluffs, rate / len(bluffs))
    policy[honest] = policy.get(honest, 0.0) + 1 - rate
    return policy
