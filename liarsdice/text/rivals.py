"""Each rival's description and tip, by bot. A tip must match how the bot plays: see docs/opponents.md."""

from liarsdice.text import _
from liarsdice.text.opponents import blurb


def line(bot: str) -> str:
    lines = {
        "easy": _("Bids what she wishes she held."),
        "classic": _("Does the sums, and trusts them."),
        "gambler": _("Bluffs because he enjoys it."),
        "fox": _("Leads you down a false trail."),
        "shark": _("Remembers every cup you lift."),
        "master": _("Reads you like a menu."),
    }
    return lines.get(bot) or blurb(bot).line


def tip(bot: str) -> str:
    """How to exploit the rival's habit. Empty for a bot that is not a rival."""
    return {
        "easy": _("Mara raises on hope and calls on a hunch. Bid what you hold, and let her go too far."),
        "classic": _("Otto nearly always opens on his best face. Count on it, and raise on that face."),
        "gambler": _(
            "Finch may hold none of a new face. If he stays on one, he has some but often bids it high."
        ),
        "fox": _("Juno’s first bid of a round is often a false trail. Believe only her later ones."),
        "shark": _("Bram learns from every cup that you lift. After a few honest rounds, try a bluff."),
        "master": _("Sable pounces once she can read you. Bluff now and then from the very first round."),
    }.get(bot, "")
