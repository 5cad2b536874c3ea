"""Judges one game from its messages. The same messages give the same judgement, in any order."""

from collections import Counter
from typing import Literal, NamedTuple

from liarsdice.online.protocol.dice import LINKS, link_before
from liarsdice.online.protocol.messages import (
    Drop,
    Keep,
    LogEntry,
    Play,
    Propose,
    Resign,
    SeatNumbers,
    Show,
    Start,
)
from liarsdice.online.protocol.nodes import GameNode
from liarsdice.online.protocol.votes import Ballot, Votes

MOST_VOTES = 64  # proposals and drops by one seat in one game
MOST_KEEPS = 8 * MOST_VOTES  # enough to refuse everyone else's

Reason = Literal["twice", "illegal", "false_reveal", "abandoned", "split", "too_long"]


class Stop(NamedTuple):
    """Why a game has ended with no winner, and whose key did it."""

    reason: Reason
    by: str = ""


class Referee:
    """Follows a game along `path`, the nodes from its set-up to the present. A foul sets `stop`."""

    def __init__(self, opening: LogEntry, start: Start) -> None:
        self.id, self.host, self.start = opening.id, opening.sender, start
        self.keys = tuple(player.key for player in start.players)
        self.entries = {opening.id: opening}
        self.path = [GameNode.first(opening.id, start)]
        self.nodes = {opening.id: self.path[0]}  # by head, including branches that a drop has overtaken
        self.votes: dict[str, Votes] = {}
        self.contested: list[tuple[GameNode, Votes]] = []  # where a drop is neither carried nor refused
        self.resigned: set[int] = set()
        self.stop: Stop | None = None
        self._said: dict[str, dict[int, list[LogEntry]]] = {}  # moves and links, by head and seat
        self._votes_cast: Counter[tuple[int, bool]] = Counter()
        self._set_up_twice = False

    @property
    def tip(self) -> GameNode:
        return self.path[-1]

    @property
    def ended(self) -> bool:
        return self.stop is not None or self.tip.stage == "over"

    @property
    def winners(self) -> SeatNumbers:
        return () if self.stop else self.tip.state.public_view().winners

    def seat_of(self, key: str) -> int | None:
        return self.keys.index(key) if key in self.keys else None

    def on_path(self, node: GameNode) -> bool:
        return node.step < len(self.path) and self.path[node.step].head == node.head

    def said(self, node: GameNode) -> dict[int, list[LogEntry]]:
        """The moves or links that each seat has sent at this node."""
        return self._said.get(node.head, {})

    def awaited(self, node: GameNode) -> SeatNumbers:
        said = self.said(node)
        return tuple(seat for seat in node.due if seat not in said)

    def set_up_twice(self, other: LogEntry) -> None:
        """Stops the game, because its host has signed another set-up with the same number."""
        self.entries[other.id] = other
        self._set_up_twice = True
        self._judge_from(0)

    def add(self, entry: LogEntry, node: GameNode) -> bool:
        """Takes a message that was sent at one of `nodes`. Returns whether it counts."""
        seat, body = self.seat_of(entry.sender), entry.body
        if seat is None:
            return False
        if isinstance(body, Resign):
            taken = node.step == 0 and seat not in self.resigned
            self.resigned.update([seat] * taken)
        elif isinstance(body, Propose | Drop | Keep):
            taken = self._add_vote(seat, body, node)
        elif taken := seat in node.due and len(self.said(node).get(seat, ())) < 2:  # two are proof enough
            self._said.setdefault(node.head, {}).setdefault(seat, []).append(entry)
        if taken:
            self.entries[entry.id] = entry
            # A resignation, or a message on an overtaken branch, may bear on any drop before it.
            self._judge_from(node.step if self.on_path(node) else 0)
        return taken

    def _add_vote(self, seat: int, vote: Propose | Drop | Keep, node: GameNode) -> bool:
        keeps = isinstance(vote, Keep)
        if node.stage == "over" or self._votes_cast[seat, keeps] >= (MOST_KEEPS if keeps else MOST_VOTES):
            return False
        taken = self.votes.setdefault(node.head, Votes(node.live)).add(seat, vote)
        self._votes_cast[seat, keeps] += taken
        return taken

    def _judge_from(self, step: int) -> None:
        """Works out the path again from this step."""
        if self.stop:
            step = 0  # the stop may have come from further back than this message
        del self.path[step + 1 :]
        found = Stop("twice", self.host) if self._set_up_twice else self._after(self.tip)
        while isinstance(found, GameNode):
            self.path.append(found)
            found = self._after(found)
        self.stop = found
        if self.votes:
            voted = ((self.nodes[head], votes) for head, votes in self.votes.items() if votes.signed)
            unsettled = (each for each in voted if self.on_path(each[0]) and each[1].unsettled(self.resigned))
            self.contested = sorted(unsettled, key=lambda each: each[0].step)

    def _after(self, node: GameNode) -> GameNode | Stop | None:
        """The next node, or why the game stops, or None while it waits. A carried drop beats any move."""
        votes = self.votes.get(node.head)
        if votes and votes.signed_twice:
            return Stop("twice", self.keys[min(votes.signed_twice)])
        if votes and (carried := votes.carried(self.resigned)):
            return self._after_drop(node, votes, carried)
        if self.resigned and node.stage != "over" and self.resigned >= set(node.live):
            return self._after_play(node) or Stop("abandoned")
        return self._after_play(node)

    def _after_play(self, node: GameNode) -> GameNode | Stop | None:
        said = self.said(node)
        if node.shown == LINKS - 1 and node.stage != "over":
            return Stop("too_long")
        links = {}
        for seat in sorted(said):
            entry, key = said[seat][0], self.keys[seat]
            body = entry.body
            if len(said[seat]) > 1:
                return Stop("twice", key)
            if isinstance(body, Show) and node.stage != "move":
                if link_before(key, body.link) != node.links[seat]:
                    return Stop("false_reveal", key)
                links[seat] = body.link
            elif (
                isinstance(body, Play) and node.stage == "move" and not node.state.bidding.refusal(body.move)
            ):
                return self.nodes.get(entry.id) or self._noted(node.after_move(entry.id, body.move))
            else:
                return Stop("illegal", key)
        return self._noted(node.after_links(links)) if links and len(links) == len(node.due) else None

    def _after_drop(self, node: GameNode, votes: Votes, carried: list[Ballot]) -> GameNode | Stop:
        def after(ballot: Ballot) -> GameNode:
            return self._noted(node.after_drop(*ballot, dict(votes.signed[ballot])))

        ballot, *lesser = carried
        if both_ways := [seat for each in carried for seat in votes.kept.get(each, ())]:
            return Stop("twice", self.keys[min(both_ways)])
        if not all(set(other.seats) < set(ballot.seats) for other in lesser):
            return Stop("split")
        signers = votes.signers(ballot.seats)
        for branch in (self._after_play(node), *map(after, lesser)):
            if (seat := self._first_to_speak(branch, signers)) is not None:
                return Stop("twice", self.keys[seat])  # it played on, and signed the drop as well
        if len(signers) == 1 and not self.resigned >= set(ballot.seats):
            return Stop("abandoned", self.keys[min(signers)])
        return after(ballot)

    def _first_to_speak(self, branch: GameNode | Stop | None, seats: set[int]) -> int | None:
        """The first of these seats to have sent anything along this branch."""
        while isinstance(branch, GameNode):
            if spoke := seats & self.said(branch).keys():
                return min(spoke)
            branch = self._after(branch)
        return None

    def _noted(self, node: GameNode) -> GameNode:
        return self.nodes.setdefault(node.head, node)
