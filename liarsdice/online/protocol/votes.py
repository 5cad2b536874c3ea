"""The votes, at one point in a game, on dropping seats and going on without them."""

from collections import defaultdict
from collections.abc import Set
from typing import NamedTuple

from liarsdice.online.protocol.messages import Drop, Keep, Propose, SeatNumbers

MOST_ATTEMPTS = 8


class Ballot(NamedTuple):
    """One attempt to drop these seats."""

    seats: SeatNumbers
    attempt: int


class Votes:
    def __init__(self, live: SeatNumbers) -> None:
        self._live = live
        self.proposed: defaultdict[SeatNumbers, set[int]] = defaultdict(set)
        self.signed: defaultdict[Ballot, dict[int, str]] = defaultdict(dict)  # each signer's fresh link
        self.kept: defaultdict[Ballot, set[int]] = defaultdict(set)
        self.signed_twice: set[int] = set()

    def add(self, seat: int, vote: Propose | Drop | Keep) -> bool:
        """Counts a vote, if this seat is entitled to it. Returns whether it was."""
        if seat not in self.signers(vote.seats) or not set(vote.seats) < set(self._live):
            return False
        if isinstance(vote, Propose):
            self.proposed[vote.seats].add(seat)
        elif vote.attempt >= MOST_ATTEMPTS:
            return False
        elif isinstance(vote, Keep):
            self.kept[Ballot(vote.seats, vote.attempt)].add(seat)
        elif self.signed[Ballot(vote.seats, vote.attempt)].setdefault(seat, vote.link) != vote.link:
            self.signed_twice.add(seat)
        return True

    def signers(self, seats: SeatNumbers) -> set[int]:
        """The seats that must agree to drop these."""
        return set(self._live).difference(seats)

    def allows(self, seats: SeatNumbers, resigned: Set[int]) -> bool:
        """Whether enough seats remain to drop these. Otherwise any two players could throw out the rest."""
        return len(self.signers(seats)) >= max(1, len(set(seats) - resigned))

    def carried(self, resigned: Set[int]) -> list[Ballot]:
        """The drops that every remaining seat has signed, the largest first."""
        whole = (
            ballot for ballot, links in self.signed.items() if links.keys() == self.signers(ballot.seats)
        )
        allowed = (ballot for ballot in whole if self.allows(ballot.seats, resigned))
        return sorted(allowed, key=lambda ballot: (-len(ballot.seats), ballot))

    def standing(self) -> list[Ballot]:
        """The drops that someone has signed and nobody has refused."""
        return [ballot for ballot in self.signed if ballot not in self.kept]

    def unsettled(self, resigned: Set[int]) -> bool:
        standing = self.standing()
        return bool(standing) and not set(standing) <= set(self.carried(resigned))

    def agreed(self, resigned: Set[int]) -> SeatNumbers:
        """The largest group that all the other seats want to drop. Seats that resigned are always in it."""
        gone = resigned & set(self._live)
        backers: defaultdict[SeatNumbers, set[int]] = defaultdict(set)
        for seats, proposers in self.proposed.items():
            backers[tuple(sorted({*seats, *gone}))] |= proposers
        backed = [seats for seats in backers if self.signers(seats) <= backers[seats]]
        allowed = (seats for seats in (*backed, tuple(sorted(gone))) if self.allows(seats, resigned))
        return max(allowed, key=lambda seats: (len(seats), seats), default=())

    def next_ballot(self, seats: SeatNumbers) -> Ballot | None:
        ballots = (Ballot(seats, attempt) for attempt in range(MOST_ATTEMPTS))
        return next((ballot for ballot in ballots if ballot not in self.kept), None)
