"""The home screen's markup. The build also writes it into the page, to be used before Python starts.

Anything that depends on the settings must therefore be drawn with `Controls.when` or from `fields`, which the
page's script can update. Anything else must keep its size when Python fills it in.
"""

from collections.abc import Callable
from functools import partial

from liarsdice.engine.rules import MAX_SEATS
from liarsdice.play.daily_games import DailyStatus
from liarsdice.play.ladder import LadderProgress
from liarsdice.stored.history import MIXED
from liarsdice.text import _, language, ngettext, pgettext
from liarsdice.text.daily import short_table_words
from liarsdice.text.faces import FACES
from liarsdice.text.opponents import blurb
from liarsdice.text.page import game_title
from liarsdice.text.players import unquoted
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, tag
from liarsdice.ui.services.config import SettingsForm
from liarsdice.ui.widgets.art import CUP, die, icon
from liarsdice.ui.widgets.fields import face, stepper, unless_hidden, words
from liarsdice.ui.widgets.layout import card, entry, heading, help_button, language_button
from liarsdice.ui.widgets.portraits import huddle
from liarsdice.ui.widgets.rivals import rivals_card
from liarsdice.ui.widgets.set_up_forms import rules_row, setting

Go = Callable[[str], None]  # is called with the id of the button that was tapped


def home_form(
    controls: Controls,
    form: SettingsForm,
    go: Go,
    *,
    own_title: str = "",
    today: DailyStatus | None = None,
    progress: LadderProgress | None = None,
    can_continue: bool = False,
    table: Child = None,
    corner: Child = None,
    notes: Child = None,
) -> Html:
    """Draws the home screen.

    `table` is a card that leads back to an online table. It shares a row, so that the screen grows no longer.
    `corner` is any more buttons for the top left.
    """
    form = form.playing("computer")
    friends, to_friends = (_("With friends"), _("One phone, or one each")), partial(go, "friends")
    rivals = partial(rivals_card, controls, progress or LadderProgress(), partial(go, "rivals"))
    more = controls.button("round", "more", icon("menu"), partial(go, "more"), aria_label=_("More"))
    return tag(
        classes("div.screen.menu", continuing=can_continue),
        tag(
            "header",
            tag("div.corner", language_button(controls, partial(go, "languages")), corner),
            tag("div.corner.end", help_button(controls, partial(go, "help")), more),
            tag("div.hero", CUP, die(5), die(1)),
            heading(tag("span.game-title", game_title(own_title))),
            tag(
                "p.newcomer",
                _("New here?"),
                controls.button("link", "learn", _("Learn in a minute"), partial(go, "learn")),
            ),
        ),
        tag(
            "div.ways",
            controls.button("primary", "continue", _("Continue your game"), partial(go, "continue"))
            if can_continue
            else None,
            tag("div.side-by-side", table, card(controls, "friends", friends[0], (), to_friends))
            if table
            else entry(controls, "friends", *friends, to_friends, huddle(*FACES[:2])),
            tag(
                "div.side-by-side",
                unless_hidden(controls, "daily", form.hidden, partial(_daily_card, controls, today, go)),
                unless_hidden(controls, "rivals", form.hidden, rivals),
            ),
        ),
        tag("div.remarks", words(controls, "p", "handicaps", _handicaps(form)), notes),
        tag(
            "footer.quick",
            tag("div.quick-title", tag("h2", _("Play the computer")), _skill(controls, form, go)),
            setting(_("Opponents"), _opponents(controls, form)),
            rules_row(controls, form, partial(go, "rules"), form.settings.starting_dice),
            controls.button(
                "secondary" if can_continue else "primary", "roll", _("Roll the dice"), partial(go, "roll")
            ),
        ),
        id="menu",
    )


def _daily_card(controls: Controls, today: DailyStatus | None, go: Go) -> Html:
    state = short_table_words(today.table.rules, len(today.table.bots)) if today else _("Not played yet")
    if today and today.played:
        state = _("You won today") if today.won else _("You lost today")
    elif today and today.unfinished == today.day:
        state = _("Under way")
    streak = today.streak if today else 0
    run = ngettext("{count}-day streak", "{count}-day streak", streak)
    lines = state, tag("span.streak", run) if streak else _("One try a day")
    return card(controls, "daily", _("Today’s table"), lines, partial(go, "daily"))


def _skill(controls: Controls, form: SettingsForm, go: Go) -> Html:
    skills = set(filter(None, form.settings.seats))
    name = blurb(skills.pop() if len(skills) == 1 else MIXED).name
    label = tag("small", pgettext("of the computers", "Skill")), " ", words(controls, "b", "skill-name", name)
    return controls.button("choose-skill", "players", [label, icon("forward")], partial(go, "players"))


def _opponents(controls: Controls, form: SettingsForm) -> Html:
    lineup = form.settings.lineup
    count, among = lineup.computer_count, range(1, MAX_SEATS)
    players = form.players((None, *(computer.bot for computer in lineup.computers)))
    faces = (
        face(
            controls,
            f"opponent-face-{seat}",
            players.characters[seat],
            **controls.when("opponents", count, among[seat - 1 :]),
        )
        for seat in among
    )
    labels = _("Remove an opponent"), _("Add an opponent")
    return stepper(
        controls,
        "opponents",
        count,
        among,
        form.setter("computer_count"),
        labels,
        tag("div.line-up", faces),
    )


def _handicaps(form: SettingsForm) -> str:
    settings = form.settings
    players, full = form.players(settings.seats), settings.table_rules.dice
    held = [
        _("{name} {count}", name=players.name(seat), count=count)
        for seat, count in enumerate(settings.starting_dice)
        if count < full
    ]
    return unquoted(_("Fewer dice to start with: {list}.", list=language().series(held))) if held else ""
