"""The ladder as other screens show it."""

from collections.abc import Callable

from liarsdice.play.ladder import LadderProgress, Rival
from liarsdice.text import _, pgettext, rivals
from liarsdice.text.players import quoted
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.widgets.layout import card
from liarsdice.ui.widgets.portraits import portrait

_TICK = Html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M5 13l4.5 4.5L19 7"/></svg>')


def score(rival: Rival) -> Child:
    """The score against a rival, with the player's wins first."""
    if not rival.won + rival.lost:
        return None
    return tag(
        classes("span.score", beaten=rival.won),
        _TICK if rival.won else None,
        f"{rival.won}–{rival.lost}",
        role="img",
        aria_label=_("Won {won}, lost {lost}", won=rival.won, lost=rival.lost),
    )


def progress_words(progress: LadderProgress) -> str:
    if progress.rating.games:
        return _("Rating {rating}", rating=progress.rating.now)
    return _("{beaten} of {total} beaten", beaten=progress.beaten, total=len(progress.rivals))


def rivals_card(controls: Controls, progress: LadderProgress, act: Callable[[], None]) -> Html:
    """The home screen's card for Rivals."""
    rival = progress.playing or progress.next or progress.rivals[-1]
    state = _next(rival) if progress.next else _("Top of the ladder")
    lines = progress_words(progress), _("Under way") if progress.playing else state
    return card(controls, "rivals", _("Rivals"), lines, act, portrait(rival.character))


def after_game(progress: LadderProgress, rival: Rival, won: bool) -> Html:
    """The note under a result: the score against this rival, and after a loss a tip."""
    if not won or rival not in progress.rivals:
        words = rivals.tip(rival.bot)
    elif progress.next:
        words = _("Rivals beaten: {beaten} of {total}.", beaten=progress.beaten, total=len(progress.rivals))
    else:
        words = _("You have beaten every rival.")
    title = tag("strong", tag("span", _("You against {name}", name=quoted(rival.name))), " ", score(rival))
    return tag("span.rival-note", title, " ", words)


def next_button(controls: Controls, rival: Rival, play: Callable[[], None]) -> Html:
    label = _next(rival)
    return controls.button(
        "primary.next-rival",
        "next-rival",
        [portrait(rival.character), tag("span", label)],
        play,
        data_focus=True,
    )


def _next(rival: Rival) -> str:
    return pgettext("the next rival", "Next: {name}", name=quoted(rival.name))
