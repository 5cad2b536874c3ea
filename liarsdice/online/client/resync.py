"""Recovers messages that the relays have lost or held back, by asking other devices for them."""

from collections import defaultdict

from liarsdice.online.client.connection import Connection
from liarsdice.online.client.rate_limiter import RateLimiter
from liarsdice.online.protocol.messages import Ask, LogEntry, Play, Show
from liarsdice.online.protocol.own_seats import OwnSeats
from liarsdice.online.protocol.referee import Referee
from liarsdice.play.timer import Timer
from liarsdice.ports import Clock

# How long to wait before asking. Each further try at the same point waits twice as long.
GAP_MS = 1500  # a later message has come, so an earlier one is missing
DEVICE_MS = 3000  # for what a device sends by itself
PERSON_MS = 10_000  # for a move; this is before `Stop waiting` is offered
IDLE_MS = 180_000
STAGGER_MS = 250  # between one seat and the next, as one question and its answer serve the whole table
MAX_AT_ONCE = 160  # moves and hashes in one answer
ANSWERS, ANSWER_EVERY_MS = 4, 15_000  # to each device at the table, and to all strangers together
FORK_STEPS = 40  # how far back to look when two devices disagree; no fork outlasts a round


class Resync:
    """Asks when this device seems to have missed something, and answers when another device asks."""

    def __init__(self, connection: Connection, me: str, clock: Clock) -> None:
        self._connection, self._log, self._me = connection, connection.log, me
        self._timer = Timer(clock)
        self._ahead: LogEntry | None = None  # from a device that knows something which this one does not
        self._position: object = None
        self._tries = 0
        self._asked_at = ""  # the head of another device's question, since this one's last
        self._fouls_passed_on: set[tuple[str, int]] = set()
        self._answers = defaultdict[str, RateLimiter](lambda: RateLimiter(clock, ANSWERS, ANSWER_EVERY_MS))

    def note_gap(self, entry: LogEntry) -> None:
        """Notes a message that shows this device to lack another, so that its sender is asked soon."""
        if entry.sender in self._log.devices or self._log.lobby.roster is None:
            self._ahead = entry

    def plan(self, own_seats: OwnSeats | None, wants_seat: bool) -> None:
        """Sets the timer for the next question. How long it waits depends on what is awaited."""
        ahead, log = self._ahead, self._log
        if ahead and isinstance(ahead.body, Show | Play) and not log.is_early(ahead):
            ahead = self._ahead = None
        live = own_seats if own_seats and not own_seats.finished else None
        position: object = log.lobby.roster, log.next_number
        if live:  # signing a drop starts the questions afresh, so that a lost signature is fetched in time
            position = live.point.head, live.referee.own_drop(live.point)
        if position != self._position:
            self._position, self._tries = position, 0
        if ahead:
            wait = GAP_MS
        elif live is None:
            wait = DEVICE_MS if wants_seat else IDLE_MS
        else:
            by_itself = live.point.stage != "move" or live.point.head in live.referee.drops
            place = len(live.referee.keys) if live.device is None else live.device
            wait = (DEVICE_MS if by_itself else PERSON_MS) + STAGGER_MS * place
        self._timer.set(
            (position, self._tries, wait), wait * 2**self._tries, lambda: self._ring(own_seats, wants_seat)
        )
        if own_seats and own_seats.referee.fouls:
            self._pass_on_fouls(own_seats.referee)

    def cancel(self) -> None:
        self._timer.cancel()
        self._tries = 0

    def answer(self, entry: LogEntry, ask: Ask) -> None:
        """Passes on what the asker lacks, if this device is the one that was asked."""
        log, self._asked_at = self._log, ask.at
        game = log.games.get(ask.game)
        if ask.game and (game is None or (ask.at and ask.at not in game.by_head)):
            self.note_gap(entry)
        if (
            ask.helper != self._me
            or not self._answers[entry.sender if entry.sender in log.devices else ""].take()
        ):
            return
        entries = _since(game, ask) if game else []
        if log.game is not game or not ask.at or not ask.step:
            entries += log.lobby.entries
        if log.game and log.game is not game:
            entries += _since(log.game, Ask("", "", "", 0))
        self._connection.pass_on(entries)

    def _ring(self, own_seats: OwnSeats | None, wants_seat: bool) -> None:
        ahead, self._ahead, asked_at, self._asked_at = self._ahead, None, self._asked_at, ""
        live, lobby = own_seats if own_seats and not own_seats.finished else None, self._log.lobby
        likely = [live.referee.keys[device] for device in live.awaited] if live else [lobby.host]
        helpers = [key for key in dict.fromkeys([*likely, *sorted(self._log.devices)]) if key != self._me]
        helper = ahead.sender if ahead else helpers[self._tries % len(helpers)] if helpers else None
        self._tries += 1
        if helper and live and (ahead or (asked_at != live.point.head and likely != [self._me])):
            self._connection.broadcast(Ask(helper, live.referee.id, live.point.head, live.point.step))
        elif helper and not live:
            game, step = (own_seats.referee.id, own_seats.point.step) if own_seats else ("", 0)
            self._connection.broadcast(Ask(helper, game, "", step))
            # Nobody else can tell that this device's `Sit` is missing.
            self._connection.pass_on([entry for entry in lobby.entries if entry.sender == self._me])
        self.plan(own_seats, wants_seat)

    def _pass_on_fouls(self, game: Referee) -> None:
        """Passes on the proof of each foul, which a cheat may have sent to some devices only."""
        if (news := (game.id, len(game.fouls))) not in self._fouls_passed_on:
            self._fouls_passed_on.add(news)
            cheats = {game.keys[device] for device in game.fouls}
            self._connection.pass_on(
                [each for each in game.entries.values() if each.sender in cheats][-MAX_AT_ONCE:]
            )


def _since(game: Referee, ask: Ask) -> list[LogEntry]:
    """The messages that a device at this point of the game may lack."""
    point = game.by_head.get(ask.at)
    step = ask.step if point and game.on_path(point) else min(ask.step, game.tip.step) - FORK_STEPS
    set_up, *entries = game.entries.values()
    steps, others = [], []
    for entry in entries:
        if isinstance(entry.body, Show | Play) and game.device_of(entry.sender) not in game.fouls:
            steps += [entry] * (game.by_head[entry.body.at].step >= step)
        else:
            others.append(entry)
    if point and game.on_path(point) and not game.gone:
        others = [each for each in others if game.by_head[getattr(each.body, "at", game.id)].step >= step - 1]
    # The newest goes too, so that a device which is far behind sees that there is more to ask for.
    return [*([] if ask.at else [set_up]), *others[-MAX_AT_ONCE:], *steps[:-1][:MAX_AT_ONCE], *steps[-1:]]
