"""What is said when one bot plays for another."""

from liarsdice.bots import own, roster
from liarsdice.text import _
from liarsdice.text.opponents import blurb
from liarsdice.text.players import quoted


def lacks_table(bot: str) -> str:
    return _(
        "{bot} is missing a download, so {stand_in} plays this round.",
        bot=blurb(bot).name,
        stand_in=blurb(roster.stand_in(bot)).name,
    )


def has_failed(bot: str, reason: str) -> str:
    """Says that an added bot has failed or, if `reason` is empty, that it is not on this site."""
    sentence = (
        _("{bot} failed, so {stand_in} plays the rest of its game. The cause: {reason}")
        if reason
        else _("{bot} is not in this copy of the game, so {stand_in} plays the rest of its game.")
    )
    return sentence.format(bot=blurb(bot).name, stand_in=blurb(own.STAND_IN).name, reason=quoted(reason))
