"""This phone's side of one game: its hand, its moves, and the messages that it owes."""

from collections.abc import Mapping

from liarsdice.engine.moves import Hand, Move
from liarsdice.online.protocol.dice import chain
from liarsdice.online.protocol.messages import Drop, Keep, Play, Propose, SeatNumbers, Show
from liarsdice.online.protocol.nodes import GameNode, drop_purpose
from liarsdice.online.protocol.referee import Referee
from liarsdice.online.protocol.votes import Ballot, Votes
from liarsdice.ports import Keys


class LocalPlayer:
    """The referee's game together with this phone's keys. `seat` is None if the phone only watches."""

    def __init__(self, game: Referee, keys: Keys) -> None:
        self.game, self.seat, self._keys = game, game.seat_of(keys.public), keys

    @property
    def node(self) -> GameNode:
        """The point that this phone has reached. After signing a drop, it waits there for the outcome."""
        for node, votes in self.game.contested:
            if self._bound_to(node, votes):
                return node
        return self.game.tip

    @property
    def finished(self) -> bool:
        return self.game.stop is not None or self.node.stage == "over"

    @property
    def playing(self) -> bool:
        return not self.finished and self.seat in self.node.live and self.seat not in self.game.resigned

    @property
    def awaited(self) -> SeatNumbers:
        """The seats that this phone is waiting for, its own among them."""
        node = self.node
        votes = self.game.votes.get(node.head)
        if votes and (ballot := self._bound_to(node, votes)):
            return tuple(sorted(votes.signers(ballot.seats) - votes.signed[ballot].keys()))
        return self.game.awaited(node)

    @property
    def proposals(self) -> Mapping[SeatNumbers, set[int]]:
        """Who would go on from here without which seats."""
        votes = self.game.votes.get(self.node.head)
        return votes.proposed if votes else {}

    @property
    def droppable(self) -> list[SeatNumbers]:
        """The groups of seats to offer for a drop: those proposed, awaited, or slow to agree."""
        proposals, live = self.proposals, self.node.live
        options = [*proposals, tuple(seat for seat in self.awaited if seat != self.seat)]
        for seats, backers in proposals.items():
            if self.seat in backers:
                late = {*live} - backers - {*seats} or self.awaited
                options.append(tuple(sorted({*seats, *late})))
        return [seats for seats in dict.fromkeys(options) if seats and self.seat not in seats]

    def may_drop(self, seats: SeatNumbers) -> bool:
        live = self.node.live
        sensible = bool(seats) and self.seat not in seats and set(seats) < set(live)
        return sensible and Votes(live).allows(seats, self.game.resigned)

    def hand(self, node: GameNode) -> Hand | None:
        if self.seat is None or self.seat not in node.live or not node.state.hands:
            return None
        return node.hand(self.seat, self._next_link(node))

    def move(self, head: str, move: Move) -> Play | None:
        """The message for this move, or None if it cannot be made at this head."""
        node = self.node
        free = self.playing and node.head == head and node.stage == "move" and self._may_speak(node)
        return Play(head, move) if free and not node.state.bidding.refusal(move) else None

    def proposal(self, head: str, seats: SeatNumbers) -> Propose | None:
        fresh = self.playing and self.node.head == head and self.seat not in self.proposals.get(seats, ())
        return Propose(head, seats) if fresh and self.may_drop(seats) else None

    def automatic_message(self) -> Show | Drop | Keep | None:
        """The message that this phone owes without a tap: its next link, or its answer to a drop."""
        if self.seat is None or self.game.stop:
            return None
        node = self.node
        if refusal := self._refusal(node):
            return refusal
        if not self.playing:
            return None
        if drop := self._drop(node):
            return drop
        if node.stage != "move" and self._may_speak(node):
            return Show(node.head, self._next_link(node))
        return None

    def _next_link(self, node: GameNode) -> str:
        return chain(self._keys, node.purpose)[node.shown + 1]

    def _may_speak(self, node: GameNode) -> bool:
        votes = self.game.votes.get(node.head)
        return self.seat in self.game.awaited(node) and not (votes and self._bound_to(node, votes))

    def _bound_to(self, node: GameNode, votes: Votes) -> Ballot | None:
        """The largest drop that this phone has signed here and that is still undecided."""
        signed = (ballot for ballot in votes.standing() if self.seat in votes.signed[ballot])
        mine = [ballot for ballot in signed if votes.allows(ballot.seats, self.game.resigned)]
        ballot = max(mine, key=lambda each: len(each.seats), default=None)
        carried = votes.carried(self.game.resigned) if ballot else []
        return None if any(self.seat in each.seats or each == ballot for each in carried) else ballot

    def _refusal(self, here: GameNode) -> Keep | None:
        """Refuses a drop that this phone has played past, or that clashes with its own."""
        for node, votes in self.game.contested:
            mine = self._bound_to(node, votes)
            for ballot in votes.standing():
                wanted = self.seat in votes.signers(ballot.seats) and self.seat not in votes.signed[ballot]
                clashes = mine is not None and not set(ballot.seats) >= set(mine.seats)
                if wanted and (node.step < here.step or clashes):
                    return Keep(node.head, *ballot)
        return None

    def _drop(self, node: GameNode) -> Drop | None:
        resigned = self.game.resigned
        if node.head not in self.game.votes and resigned.isdisjoint(node.live):
            return None
        votes = self.game.votes.get(node.head) or Votes(node.live)
        seats, mine = votes.agreed(resigned), self._bound_to(node, votes)
        if not seats or self.seat in seats or (mine and not set(seats) > set(mine.seats)):
            return None
        ballot = votes.next_ballot(seats)
        return ballot and Drop(node.head, *ballot, chain(self._keys, drop_purpose(node.head, *ballot))[0])
