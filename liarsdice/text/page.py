"""The words around the game: the page's title, loading, failures and offline play."""

from liarsdice.text import _

# In the first paint, this stands for the game's name until the build knows the site's options.
TITLE_FIELD = "${TITLE}"


def game_title(own_title: str) -> str:
    """The game's name: the site owner's, which is never translated, or else the usual one."""
    return own_title or _("Liar’s Dice")


def page_words(own_title: str = "") -> dict[str, str]:
    """The words, by their names in the page's template."""
    return {
        "TITLE": game_title(own_title),
        "DESCRIPTION": _(
            "Bid, bluff and call. Play the computer, or pass one phone around the table. Free, "
            "and works offline."
        ),
        "PREVIEW_ALT": _("A leather dice cup and two ivory dice on green felt"),
        "PROGRESS": _("Loading the game"),
        "WAITING": _("Shaking the cups. One moment…"),
        "RESUMING": _("Going back to your game."),
        "FAILED": _("The game could not be downloaded. Check your connection."),
        "NO_CORS": _(
            "The game cannot start in this sandboxed frame, because its host does not send the "
            "Access-Control-Allow-Origin header. The site’s owner can fix that."
        ),
        "FROM_DISK": _(
            "This page cannot start from disk. Put its folder on a web server, or make a single file that "
            "can: python build.py --single game.html"
        ),
        "CUT_OFF": _("Part of the game is missing from this file. Get the whole file again."),
        "STALLED": _("The download has stalled. Check your connection."),
        "NOT_STARTED": _("The game has not loaded. Check your connection, then reload this page."),
        "CRASHED": _("Something went wrong while the game was starting. Any saved game is safe."),
        "TOO_OLD": _(
            "This browser is too old for the game. It needs Safari 16.4, Chrome 112, Firefox 125 or newer."
        ),
        "NO_JAVASCRIPT": _("The game needs JavaScript. Turn it on, then reload this page."),
        "RETRY": _("Retry"),
        "OFFLINE_READY": _("Ready for offline play."),
        "IOS_HINT": _("To install the game, tap Share, then Add to Home Screen."),
    }
