"""Reactions at an online table: the buttons that send them, and the words of those on show."""

from functools import partial

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.reactions import EVERY_MS
from liarsdice.text import _
from liarsdice.text.online import reaction_words
from liarsdice.text.players import player_name
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag


def reaction_buttons(context: Context, controls: Controls, controller: OnlineController, person: str) -> Html:
    """`person` is the id of whoever has the phone, or "" for its first person."""

    def react(reaction: str) -> None:
        controller.react(reaction, person)
        context.screens.after(EVERY_MS, lambda: None)  # redraws, as the limit then has room again

    buttons = (
        controls.button(
            "reaction", id, tag("span", words), partial(react, id) if controller.can_react else None
        )
        for id, words in reaction_words().items()
    )
    return tag("div.quick-reactions", buttons, role="group", aria_label=_("Say something"), id="reactions")


def seat_remarks(controller: OnlineController) -> list[str]:
    """For each seat, the reaction that it is showing, or ""."""
    reactions, words = controller.reactions, reaction_words()
    return [words[reactions[id]] if id in reactions else "" for id in seat_ids(controller)]


def watcher_remark(controller: OnlineController) -> str:
    """The latest reaction from someone who has no seat to say it from, with their name."""
    seated = seat_ids(controller)
    for id, reaction in reversed(controller.reactions.items()):
        if id not in seated:
            name = player_name(controller.client.name_of(id))
            return _("{name}: “{words}”", name=name, words=reaction_words()[reaction])
    return ""


def seat_ids(controller: OnlineController) -> list[str]:
    assert controller.own_seats is not None
    return [player.id for player in controller.own_seats.referee.start.players]
