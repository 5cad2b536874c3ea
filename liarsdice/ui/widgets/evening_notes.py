"""What the set-up of one phone says about the evening so far."""

from collections.abc import Callable, Sequence
from functools import partial

from liarsdice.play.evening import standings
from liarsdice.play.phone_evening import EveningKeeper, NameChange
from liarsdice.stored.replay import Bots
from liarsdice.text import _
from liarsdice.text.players import player_name
from liarsdice.text.values import date_words
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.widgets.evening import face_of
from liarsdice.ui.widgets.evening_words import games_words, headline
from liarsdice.ui.widgets.layout import entry
from liarsdice.ui.widgets.portraits import portrait


def evening_entry(controls: Controls, keeper: EveningKeeper, today: str, show: Callable[[], None]) -> Html:
    """Leads to the standings, and says who is ahead."""
    evening, _seated, day = keeper.stored
    facts = [headline(evening), games_words(evening), *([] if day == today else [date_words(day)])]
    title, face = _("Podium") if evening.ended else _("Standings"), face_of(standings(evening)[0].person)
    return entry(controls, "evening", title, " · ".join(facts), show, portrait(face))


def name_changes(controls: Controls, keeper: EveningKeeper, names: Sequence[str], bots: Bots) -> Child:
    """For each new name in an old seat, says whose points it has, with a button to correct that."""

    def note(change: NameChange) -> Html:
        fields = {"name": player_name(change.name), "before": player_name(change.before.name)}
        if change.is_rename:
            said, other = _("{name} keeps the points of {before}.", **fields), _("No, this is someone new")
        else:
            said, other = (
                _("{name} is new, and starts with no points.", **fields),
                _("No, this is {before}", **fields),
            )
        correct = partial(keeper.correct, change)
        return tag(
            "div.name-change",
            tag("p", said),
            controls.button("link", f"who-{change.seat}", tag("span", other), correct),
        )

    return None if keeper.current.ended else [*map(note, keeper.name_changes(names, bots))]
