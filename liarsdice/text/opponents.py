"""What is said of each bot."""

from typing import NamedTuple

from liarsdice.bots import own
from liarsdice.text import _, pgettext
from liarsdice.text.players import quoted


class Blurb(NamedTuple):
    name: str
    line: str
    method: str = ""  # for the help


def blurbs() -> dict[str, Blurb]:
    """By bot id, in the menu's order."""
    return {
        "easy": Blurb(
            pgettext("a bot", "Easy"),
            _("Loose and hopeful. Good for a first win."),
            _("Easy guesses roughly, and often misjudges."),
        ),
        "classic": Blurb(
            pgettext("a bot", "Classic"),
            _("Plays the odds, and is easy to read."),
            _(
                "Classic works out the exact odds from its own dice. It opens as high as is three in four "
                "likely, calls a bid whose chance is under one in three, bluffs one time in eight, and "
                "otherwise makes the lowest raise that is likely true."
            ),
        ),
        "gambler": Blurb(
            pgettext("a bot", "Gambler"),
            _("Big jumps and frequent bluffs."),
            _("Gambler jumps as high as it dares, often on a face that it hardly holds."),
        ),
        "fox": Blurb(
            pgettext("a bot", "Fox"),
            _("Lays a false trail, then springs it."),
            _("Fox first names a face that it lacks, and calls you if you follow it."),
        ),
        "shark": Blurb(
            pgettext("a bot", "Shark"),
            _("Reads your bids and learns your habits."),
            _(
                "Shark works out what your bids say about your dice, learns your habits and looks "
                "ahead. It punishes predictable play."
            ),
        ),
        "master": Blurb(
            pgettext("a bot", "Master"),
            _("Gives nothing away, and punishes a habit."),
            _("Master plays as Solver against a sound player, and as Shark against one that it can read."),
        ),
        "solver": Blurb(
            pgettext("a bot", "Solver"),
            _("Near-perfect one on one in Pub or Wild Ones. Elsewhere it plays as Shark."),
            _(
                "Solver follows a strategy worked out in advance for two players in Pub or Wild Ones."
                " It does not adapt to you, but almost nothing beats it. Elsewhere it plays as Shark."
            ),
        ),
        "random": Blurb(pgettext("a bot", "Random"), _("Never looks at its dice.")),
        **{bot: _own_blurb(bot) for bot in own.here()},
    }


def blurb(bot: str) -> Blurb:
    """The name and description of a bot. Any other id gives those of a mixed table."""
    if own.is_own(bot):
        return _own_blurb(bot)
    return blurbs().get(bot) or Blurb(
        pgettext("several bots", "Mixed"), _("Each computer has a skill of its own.")
    )


def _own_blurb(bot: str) -> Blurb:
    name = quoted(own.class_name(bot))
    method = _("{name} was added by whoever built this copy of the game.", name=name)
    return Blurb(name, _("A home-made bot."), method)
