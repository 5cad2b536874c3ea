"""Adds a game to the record, once the player's part in it is over."""

from dataclasses import replace

from liarsdice.bots.odds import Odds
from liarsdice.engine.rounds import Round
from liarsdice.engine.view import View
from liarsdice.ui.stored.match import Match
from liarsdice.ui.stored.record import MIXED, Record, Tally
from liarsdice.ui.stored.settings import HOUSE, preset_of


def add_to_record(record: Record, match: Match) -> bool:
    """Returns whether the game counted: one person against the computer, for real, and only once."""
    you, game = match.you, match.game
    if you is None or match.kind not in ("game", "daily") or match.id in record.counted:
        return False
    record.counted.append(match.id)
    skills = {bot for bot in match.seats if bot}
    key = skills.pop() if len(skills) == 1 else MIXED, preset_of(game.rules) or HOUSE
    # The computers may still be playing: where an empty cup is safe, a player who has left has won.
    won = you in game.winners or (game.rules.penalty == "others_shed" and not game.dice_left[you])
    record.games[key] = record.games.get(key, Tally()).plus(won)
    for finished in game.rounds:
        if finished.caller == you:
            record.calls = record.calls.plus(finished.call_was_right)
        record.bluffs = record.bluffs.plus(*_bluffs(game.view(you), finished))
    if match.kind == "daily" and match.day not in record.days:
        record.days[match.day] = Tally(sum(you not in r.losers for r in game.rounds), len(game.rounds))
        if won:
            record.days_won.append(match.day)
    return True


def _bluffs(view: View, finished: Round) -> Tally:
    """A bluff is a bid that was less than even on one's own dice. It gets through if it is raised."""
    dice = tuple(map(len, finished.hands))
    odds = Odds(replace(view, hand=finished.hands[view.seat], dice_left=dice, palifico=finished.palifico))
    raised = [
        step < len(finished.bids)
        for step, (seat, bid) in enumerate(finished.bids, start=1)
        if seat == view.seat and odds.at_least(bid) < 0.5
    ]
    return Tally(sum(raised), len(raised))
