"""Words for online tables."""

from collections.abc import Iterable

from liarsdice.text import _, language, pgettext
from liarsdice.text.players import Players, player_name


def names_words(names: Iterable[str]) -> str:
    return language().series([*map(player_name, names)])


def status_words(status: str) -> str:
    if status == "connected":
        return pgettext("to the other phones", "Connected")
    if status == "sending":
        return _("Still sending…")
    if status == "stranded":
        return _("No relay is in reach")
    return _("Connecting…") if status == "connecting" else _("Reconnecting…")


def reaction_words() -> dict[str, str]:
    return {
        "nice": pgettext("a reaction", "Nice one!"),
        "ouch": pgettext("a reaction", "Ouch!"),
        "hmm": pgettext("a reaction", "Hmm…"),
        "laugh": pgettext("a reaction", "Ha ha!"),
        "hurry": pgettext("a reaction", "Any day now…"),
    }


def trouble_words(trouble: str) -> tuple[str, str]:
    """A heading, and what to do about it."""
    return {
        "unreachable": (
            _("No relay is in reach"),
            _("Check your connection. You can also play together without one."),
        ),
        "expired": (
            _("This link has expired"),
            _("Nobody is at that table any more. Ask for a new link, or open a table of your own."),
        ),
        "cut": (_("This link is cut off"), _("Scan the code, or ask for the whole link again.")),
        "version": (
            _("That table is on another version"),
            _("Reload this page, and have the host reload theirs and open a new table."),
        ),
        "other_relays": (
            _("That table uses other relays"),
            _("This copy of the game knows none of them. Reload this page, or ask for a new link."),
        ),
        "elsewhere": (_("Your seat is open in another tab"), _("Only one tab can hold it at a time.")),
        "removed": (_("The host has taken your seat away"), _("You can still open a table of your own.")),
    }[trouble]


def stop_words(reason: str, players: Players, seat: int | None) -> str:
    """Why a game has no winner. `seat` is None if it was no player's doing."""
    if seat is None:
        return {
            "twice": _("The host’s phone signed two messages that contradict each other."),
            "split": _("Two groups each went on without the other."),
            "too_long": _("The game has gone on for more rounds than its dice allow."),
        }.get(reason, _("Everyone has left it."))
    if (reason, seat) == ("abandoned", players.you):
        return _("You stopped waiting, and nobody else was left to play.")
    return {
        "twice": _("{name}’s phone signed two messages that contradict each other."),
        "illegal": _("{name}’s phone sent a move that the rules do not allow."),
        "false_reveal": _("{name}’s phone showed dice that it was not dealt."),
        "abandoned": _("{name} stopped waiting, and nobody else was left to play."),
    }[reason].format(name=player_name(players.names[seat]))
