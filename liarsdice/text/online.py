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
    if status == "limited":
        return _("The relays are holding messages back")
    if status == "refused":
        return _("The relays refuse this phone")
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
        "abandoned": (
            _("Nobody is at this table"),
            _("You can carry on as its host, and the same link will bring the others back."),
        ),
        "moved": (_("Your seat has moved to another browser"), _("Only one browser can hold it at a time.")),
        "cut": (_("This link is cut off"), _("Scan the code, or ask for the whole link again.")),
        "version": (
            _("That table is on another version"),
            _("There is no update for this page. Ask the host for a link to the site that they are using."),
        ),
        "other_relays": (
            _("That table uses other relays"),
            _("This copy of the game knows none of them. Ask for a new link."),
        ),
        "elsewhere": (_("Your seat is open in another tab"), _("Only one tab can hold it at a time.")),
        "removed": (
            _("The host has taken your seat away"),
            _("The host can let you back in, or you can open a table of your own."),
        ),
    }[trouble]


def foul_words(foul: str) -> str:
    """What a phone did, with a blank for its player's {name}."""
    return {
        "twice": _("{name}’s phone signed two messages that contradict each other."),
        "illegal": _("{name}’s phone sent a move that the rules do not allow."),
        "false_reveal": _("{name}’s phone showed dice that it was not dealt."),
    }[foul]


def countdown_words(names: Iterable[str], seconds: int, yours: bool) -> str:
    if yours:
        return _("Play within {seconds}\u00a0s, or the others go on without you.", seconds=seconds)
    if not seconds:
        return _("Going on without {names}…", names=names_words(names))
    return _("Going on without {names} in {seconds}\u00a0s.", names=names_words(names), seconds=seconds)


def stop_words(reason: str, players: Players, seat: int | None) -> str:
    """Why a game has no winner. `seat` is None if it was no player's doing."""
    if seat is None:
        return {
            "split": _("Two groups each went on without the other."),
            "too_long": _("The game has gone on for more rounds than its dice allow."),
        }.get(reason, _("Everyone has left it."))
    if (reason, seat) == ("abandoned", players.you):
        return _("You stopped waiting, and nobody else was left to play.")
    alone = _("{name} stopped waiting, and nobody else was left to play.")
    return (alone if reason == "abandoned" else foul_words(reason)).format(
        name=player_name(players.names[seat])
    )
