"""What a player reads of each bot. A rival's bot goes by the rival's name, never by its id."""

from typing import NamedTuple

from liarsdice.bots import own, roster
from liarsdice.text import _, pgettext
from liarsdice.text.players import quoted


class Blurb(NamedTuple):
    name: str
    line: str
    method: str = ""  # for the help


def blurbs() -> dict[str, Blurb]:
    """The bots that the menus offer, by id and in order."""
    return {
        "easy": Blurb(
            "Mara",
            _("Loose and hopeful. Good for a first win."),
            _("Mara guesses roughly, and often misjudges."),
        ),
        "classic": Blurb(
            "Otto",
            _("Plays the odds, and is easy to read."),
            _(
                "Otto works out the exact odds from his own dice. He opens as high as is three in four "
                "likely, calls a bid whose chance is under one in three, bluffs one time in eight, and "
                "otherwise makes the lowest raise that is likely true."
            ),
        ),
        "gambler": Blurb(
            "Finch",
            _("Big jumps and frequent bluffs."),
            _("Finch jumps as high as he dares, often on a face that he hardly holds."),
        ),
        "fox": Blurb(
            "Juno",
            _("Lays a false trail, then springs it."),
            _("Juno first names a face that she lacks, and calls you if you follow her."),
        ),
        "shark": Blurb(
            "Bram",
            _("Reads your bids and learns your habits."),
            _(
                "Bram works out what your bids say about your dice, learns your habits and looks "
                "ahead. He punishes predictable play."
            ),
        ),
        "master": Blurb(
            "Sable",
            _("Gives nothing away, and punishes a habit."),
            _(
                "Sable taught herself in millions of games, at every table and under all rules. She "
                "bluffs just enough, and she notices your habits."
            ),
        ),
        **{bot: _own_blurb(bot) for bot in own.here()},
    }


def unlisted() -> dict[str, Blurb]:
    """The bots with no character. They are seated only by a URL, or by a choice stored earlier."""
    return {
        "solver": Blurb(pgettext("a bot", "Solver"), ""),
        "random": Blurb(pgettext("a bot", "Random"), ""),
    }


def blurb(bot: str) -> Blurb:
    """The name and description of a bot. Any other id gives those of a mixed table."""
    if own.is_own(bot):
        return _own_blurb(bot)
    return (blurbs() | unlisted()).get(bot) or Blurb(
        pgettext("several bots", "Mixed"), _("Each computer has a skill of its own.")
    )


def skill_name(bot: str) -> str:
    """A bot as a choice for a seat. Several seats may play in one rival's style, under other names."""
    name = blurb(bot).name
    return _("{name}’s style", name=name) if bot in roster.LADDER else name


def _own_blurb(bot: str) -> Blurb:
    name = quoted(own.class_name(bot))
    method = _("{name} was added by whoever built this copy of the game.", name=name)
    return Blurb(name, _("A home-made bot."), method)
