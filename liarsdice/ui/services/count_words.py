"""Says how a showdown's count stands, on the screen and to a screen reader."""

from liarsdice.play.showdown import RunningCount
from liarsdice.text import _, pgettext
from liarsdice.text.players import Players


def need_words(tally: RunningCount, players: Players) -> str:
    """How the count stands, as in "Juno needs two."."""
    if tally.needed > tally.most:
        return _("Not enough!")
    if not tally.exact:
        if tally.needed <= 0:
            return _("The bid is good!")
        forms = _("You need {number}."), _("{name} needs {number}.")
        return players.say(tally.bidder, *forms, number=_number(tally.needed))
    if tally.needed < 0:
        return _("Too many!")
    if tally.needed:
        forms = _("You need exactly {number}."), _("{name} needs exactly {number}.")
        return players.say(tally.caller, *forms, number=_number(tally.needed))
    return _("One more would be too many.") if tally.closed else _("Exactly right!")


def _number(count: int) -> str:
    """A number of dice, as a word up to six."""
    words = (
        pgettext("dice still needed", "one"),
        pgettext("dice still needed", "two"),
        pgettext("dice still needed", "three"),
        pgettext("dice still needed", "four"),
        pgettext("dice still needed", "five"),
        pgettext("dice still needed", "six"),
    )
    return words[count - 1] if count <= len(words) else str(count)
