"""Recovers messages that the relays have lost, by asking other phones for them."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from liarsdice.engine.seating import live_from
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.protocol.local_player import LocalPlayer
from liarsdice.online.protocol.log import Log
from liarsdice.online.protocol.messages import Ask, LogEntry, Play, Show
from liarsdice.online.protocol.nodes import GameNode
from liarsdice.online.protocol.referee import Referee
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock

# How long to wait before asking. Each further try at the same point waits twice as long.
GAP_MS = 1500  # a later message has come, so an earlier one is missing
PHONE_MS = 5000  # for what a phone sends by itself
PERSON_MS = 45_000
IDLE_MS = 180_000
MOST_AT_ONCE = 160  # messages in one answer
ANSWERS = 4  # in a burst, to each seat and to all strangers together
ANSWER_EVERY_MS = 15_000
FORK_STEPS = 40  # how far back to look when two phones disagree; no fork outlasts a round


class Resync:
    """Asks when this phone seems to have missed something, and answers when another phone asks."""

    def __init__(
        self,
        log: Log,
        me: str,
        clock: Clock,
        ask: Callable[[Ask], None],
        give: Callable[[list[LogEntry]], None],
    ) -> None:
        self._log, self._me, self._clock, self._ask, self._give = log, me, clock, ask, give
        self._timer = Timer(clock)
        self._ahead: LogEntry | None = None  # from a phone that knows something which this one does not
        self._position: object = None
        self._tries = 0
        self._answers = defaultdict[str, RateLimiter](lambda: RateLimiter(clock, ANSWERS, ANSWER_EVERY_MS))

    def note_early(self, entry: LogEntry) -> None:
        """Notes a message that follows one which this phone lacks, so that its sender is asked soon."""
        if entry.sender in self._log.people or self._log.lobby.roster is None:
            self._ahead = entry

    def plan(self, local_player: LocalPlayer | None) -> None:
        """Sets the timer for the next request. How long it waits depends on what is awaited."""
        ahead, lobby = self._ahead, self._log.lobby
        if ahead and not isinstance(ahead.body, Ask) and not self._log.is_early(ahead):
            ahead = self._ahead = None
        node = local_player.node if local_player and not local_player.finished else None
        position = node.head if node else (lobby.roster, lobby.sit_of(self._me), self._log.next_number)
        if position != self._position:
            self._position, self._tries = position, 0
        if local_player and node:
            likely = [local_player.game.keys[seat] for seat in local_player.awaited]
            by_itself = node.stage != "move" or not local_player.game.resigned.isdisjoint(node.live)
        else:
            likely = [lobby.host]
            by_itself = self._me not in lobby.members and not lobby.is_removed(self._me)
        # Only the next seat holds up the table by missing a move. The others find out from the one after.
        is_next = local_player is not None and node is not None and _next_to_move(node) == local_player.seat
        wait = GAP_MS if ahead else PHONE_MS if by_itself else PERSON_MS if is_next else IDLE_MS
        self._timer.set(
            (position, self._tries, wait), wait * 2**self._tries, lambda: self._ring(local_player, likely)
        )

    def cancel(self) -> None:
        self._timer.cancel()
        self._tries = 0

    def answer(self, entry: LogEntry, ask: Ask) -> None:
        """Passes on what the asker lacks, if this phone is the one that was asked."""
        log = self._log
        game = log.games.get(ask.game)
        if ask.game and (game is None or (ask.at and ask.at not in game.nodes)):
            self.note_early(entry)
        if ask.helper != self._me or not self._may_answer(entry.sender):
            return
        entries = _since(game, ask) if game else []
        if (latest := log.game) is not game or not ask.at:
            entries += log.lobby.entries
        if latest and latest is not game:
            entries += _since(latest, Ask("", "", "", 0))
        self._give(entries)

    def _ring(self, local_player: LocalPlayer | None, likely: Sequence[str]) -> None:
        ahead, self._ahead = self._ahead, None
        first = [ahead.sender] if ahead else likely
        helpers = [key for key in dict.fromkeys([*first, *sorted(self._log.people)]) if key != self._me]
        helper = helpers[0 if ahead else self._tries % len(helpers)] if helpers else None
        self._tries += 1
        if helper and local_player and not local_player.finished:
            self._ask(Ask(helper, local_player.game.id, local_player.node.head, local_player.node.step))
        elif helper:
            self._ask(
                Ask(
                    helper,
                    local_player.game.id if local_player else "",
                    "",
                    local_player.node.step if local_player else 0,
                )
            )
            # Nobody can tell that a request for a seat is missing.
            self._give([entry for entry in self._log.lobby.entries if entry.sender == self._me])
        self.plan(local_player)

    def _may_answer(self, asker: str) -> bool:
        return self._answers[asker if asker in self._log.people else ""].take()


def _next_to_move(node: GameNode) -> int:
    return live_from(node.state.dice_left, node.due[0] + 1)


def evidence(game: Referee) -> list[LogEntry]:
    """The messages that another phone needs in order to see why this game has stopped."""
    return _since(game, Ask("", "", "", game.tip.step))


def _since(game: Referee, ask: Ask) -> list[LogEntry]:
    """The messages that a phone at this point of the game may lack."""
    node = game.nodes.get(ask.at)
    step = ask.step if node and game.on_path(node) else min(ask.step, game.tip.step) - FORK_STEPS
    steps, others = [], []
    for entry in game.entries.values():
        if not isinstance(entry.body, Show | Play):
            others.append(entry)
        elif game.nodes[entry.body.at].step >= step:
            steps.append(entry)
    set_up = [] if ask.at else others[:1]
    # The newest goes too, so that a phone which is far behind sees that there is more to ask for.
    return [*set_up, *others[1:][-MOST_AT_ONCE:], *steps[:-1][:MOST_AT_ONCE], *steps[-1:]]
