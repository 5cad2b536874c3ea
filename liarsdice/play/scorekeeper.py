"""Adds a game to the record, once the player's part in it is over."""

from liarsdice.bots import own, roster
from liarsdice.engine.rules import preset_of
from liarsdice.play.evening import bluffs_of, calls_of
from liarsdice.stored.history import MIXED, GameOutcome, PlayedGame, Tally, rounds_won
from liarsdice.stored.match import Match
from liarsdice.stored.record import Record
from liarsdice.stored.settings import HOUSE


def with_game(record: Record, match: Match, you: int, today: str, against_rival: bool = False) -> Record:
    """Returns the record with this game added, unless the player is still in it or it is already there."""
    view = match.state.view(you)
    standing = view.standing(you)
    if standing.fate == "playing" or record.knows(match.id):
        return record
    rival = next(filter(None, match.bots)) if against_rival and not match.failures else ""
    daily = rounds_won(standing) if match.day else Tally()
    rules = preset_of(view.rules) or HOUSE
    outcome = GameOutcome(_opponent(match), rules, standing.won, rival, daily, match.hinted)
    game = PlayedGame(match.day or today, 0, match.id, outcome, calls_of(view, you), bluffs_of(view, you))
    return record._replace(history=record.history.plus(game))


def _opponent(match: Match) -> str:
    """The bot to record the game against, or MIXED if several played. Stand-ins count as having played."""
    rules, played = match.state.seating.rules, set[str]()
    for seat, bot in enumerate(match.bots):
        if bot and own.is_own(bot):
            played |= {bot, own.STAND_IN} if seat in dict(match.failures) else {bot}
        elif bot:
            played |= {
                roster.stand_in(bot) if number in match.stand_ins else bot
                for number, finished in enumerate(match.state.rounds)
                if roster.files_for_round(bot, rules, finished.dice, seat)
                and (seat == finished.caller or seat in dict(finished.bids))
            } or {bot}
    return played.pop() if len(played) == 1 else MIXED
