"""Runs a custom bot, and turns its errors and illegal moves into `BotFailed`."""

import traceback

from liarsdice.bots import own
from liarsdice.engine.moves import Move
from liarsdice.engine.saves import move_from_event, move_to_event
from liarsdice.engine.view import View
from liarsdice.stored.match import MAX_REASON
from liarsdice.stored.names import printable


class BotFailed(Exception):
    """The message is untranslated, for the bot's author. It is empty if the bot is not on this site."""


def choose(bot: str, seed: int, view: View) -> Move:
    """Returns the bot's move, which is legal. Raises BotFailed."""
    if bot not in own.here():
        raise BotFailed
    try:
        move = own.create(bot, seed).choose(view)
        # Inside the `try`, because formatting what it returned can run the bot's code too.
        fault = (refusal := view.bidding.refusal(move)) and f"{move!s:.40}: {refusal}"
    except BaseException as error:  # even SystemExit, which would otherwise stop the table
        raise BotFailed(_where_and_what(error)) from error
    if fault:
        raise BotFailed(_one_line(fault))
    return move_from_event(move_to_event(move))  # turns a subclass of a move into the plain class


def _where_and_what(error: BaseException) -> str:
    """Describes an error, with the last line of the bot's own code that ran."""
    frames = traceback.walk_tb(error.__traceback__)
    places = [f"{frame.f_globals.get('__name__')}:{line}: " for frame, line in frames]
    theirs = [place for place in places if not place.startswith(("liarsdice.", "importlib"))]
    # A syntax error begins by quoting its source, indented.
    what = next(line for line in traceback.format_exception_only(error) if not line.startswith(" "))
    return _one_line("".join(theirs[-1:]) + what.strip())


def _one_line(text: str) -> str:
    return printable(text[:MAX_REASON])
