"""All that the shark makes of a view before it looks ahead."""

from functools import reduce

from liarsdice.bots.shark.cups import Total, convolve
from liarsdice.bots.shark.habits import style_of
from liarsdice.bots.shark.ladder import Claim, Ladder, Talk, claim_of
from liarsdice.bots.shark.opponent import Opponent
from liarsdice.engine.hands import score
from liarsdice.engine.view import View

# Only a round of tiny raises is longer, and its first bids say next to nothing.
BIDS_READ = 20
# A jump is considered if it is at least this likely to be true, and only the highest few on each face.
JUMP_ODDS = 0.3
JUMPS_A_FACE = 2


class Reading:
    """The opponents in playing order with their likely hands, and the totals that follow from those."""

    def __init__(self, view: View) -> None:
        self.seat = view.seat
        self.ladder = Ladder(view.rules, view.dice_left, view.palifico)
        seats = len(view.dice_left)
        order = [(view.seat + step) % seats for step in range(1, seats)]
        opponents = {
            seat: Opponent(self.ladder, seat, style_of(view, seat)) for seat in order if view.dice_left[seat]
        }
        self.talk = Talk.silence(seats)
        for age, (seat, bid) in enumerate(view.bids, -len(view.bids)):
            if seat in opponents and age >= -BIDS_READ:
                opponents[seat].observe(self.talk, claim_of(bid))
            self.talk = self.talk.after(seat, claim_of(bid))
        self.opponents = list(opponents.values())
        self.held = {
            kind: score(view.rules, view.hand, kind[0], wild).worth for kind, wild in self.ladder.wild.items()
        }
        self.totals = {}  # over the whole table
        self.beyond_next = {}  # without the cup of the next seat
        for kind, held in self.held.items():
            first, *others = (opponent.cup.tally(kind, opponent.belief) for opponent in self.opponents)
            beyond = reduce(convolve, others, [0.0] * held + [1.0])
            self.beyond_next[kind], self.totals[kind] = Total(beyond), Total(convolve(beyond, first))

    def chance(self, claim: Claim) -> float:
        """The chance that a bid is true."""
        return self.totals[claim[0]].at_least(claim[1])

    def sensible_raises(self, standing: Claim | None) -> list[Claim]:
        """On each face the lowest raise, and the boldest jumps that may well be true."""
        claims = []
        for kind, lowest in self.ladder.raises(standing):
            top = lowest
            while self.chance((kind, top + 1)) >= JUMP_ODDS:
                top += 1
            claims.append((kind, lowest))
            claims += [(kind, count) for count in range(max(lowest, top - JUMPS_A_FACE) + 1, top + 1)]
        return claims
