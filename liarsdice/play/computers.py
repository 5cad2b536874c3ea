"""Chooses a computer's move, with a stand-in for a bot that lacks its files or has failed."""

from random import Random
from typing import NamedTuple

from liarsdice import bots
from liarsdice.bots import own, roster
from liarsdice.engine.moves import Move
from liarsdice.engine.view import View
from liarsdice.play.bot_files import BotFiles
from liarsdice.play.mode import Mode
from liarsdice.stored.match import BotFailure, Match

PATIENCE_MS = 2500  # the longest wait for a download, which keeps a turn under three seconds


class Decision(NamedTuple):
    move: Move
    stood_in: bool = False  # its files were missing, so another bot played
    failure: BotFailure | None = None  # set if a custom bot has just failed and been replaced


def needed_files(match: Match, bot: str, seat: int) -> tuple[str, ...]:
    if own.is_own(bot):
        return ()
    return roster.files_for_round(bot, match.state.seating.rules, match.state.dice_left, seat)


def stands_in(match: Match) -> bool:
    """Whether a stand-in has played in this round.

    If so it finishes the round, because a solved strategy assumes that it made the earlier bids itself.
    """
    return len(match.state.rounds) in match.stand_ins


def decide(match: Match, mode: Mode, bot: str, seat: int, files: BotFiles, random: Random) -> Decision:
    """Chooses the move for a computer's seat. The bot is given that seat's view and nothing else."""
    if mode.lesson_step and (due := mode.lesson_step(match).due):
        return Decision(due)
    if own.is_own(bot):
        return _decide_for_own(match, bot, seat, mode.bot_seed(match, random))
    return decide_from_view(
        match.state.view(seat), bot, mode.bot_seed(match, random), files, stands_in(match)
    )


def decide_from_view(view: View, bot: str, seed: int, files: BotFiles, standing_in: bool) -> Decision:
    """Chooses a built-in bot's move. `standing_in` is whether a stand-in has already played in this round."""
    needed = roster.files_for_round(bot, view.rules, view.dice_left, view.seat)
    stood_in = bool(needed) and (standing_in or not files.are_here(needed))
    return Decision(bots.create(roster.stand_in(bot) if stood_in else bot, seed).choose(view), stood_in)


def _decide_for_own(match: Match, bot: str, seat: int, seed: int) -> Decision:
    """Asks a custom bot for its move. Once it has failed, a stand-in plays the rest of the game."""
    from liarsdice.play import own_bots

    view, failure = match.state.view(seat), None
    if all(failed.seat != seat for failed in match.failures):
        try:
            return Decision(own_bots.choose(bot, seed, view))
        except own_bots.BotFailed as error:
            failure = BotFailure(seat, str(error))
    return Decision(bots.create(own.STAND_IN, seed).choose(view), failure=failure)
