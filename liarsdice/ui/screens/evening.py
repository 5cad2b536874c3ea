"""The evening's standings between games, and its podium once it has ended."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.stored.evening import Evening
from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.evening import board
from liarsdice.ui.widgets.evening_picture import share_button
from liarsdice.ui.widgets.layout import back_button


class EveningSource(NamedTuple):
    """Where the screen gets its evening, and what this player may do to it. None leaves a button out."""

    current: Callable[[], Evening]
    end: Callable[[], None] | None = None
    play_on: Callable[[], None] | None = None
    start_anew: Callable[[], None] | None = None
    you: str = ""  # the id of the player whose line is marked
    route: Route | None = None


class EveningScreen(Screen):
    def __init__(self, context: Context, source: EveningSource) -> None:
        super().__init__(context)
        self._source = source

    @property
    def route(self) -> Route | None:
        return self._source.route

    @property
    def scene(self) -> str:
        return "podium" if self._source.current().ended else "standings"

    @property
    def is_outdated(self) -> bool:
        return not self._source.current().games

    def draw(self, controls: Controls) -> Html:
        source, evening = self._source, self._source.current()
        anew = (
            controls.button("link", "new-evening", _("Start a new evening"), source.start_anew)
            if source.start_anew
            else None
        )
        return tag(
            "div.screen.evening",
            tag("header", back_button(controls, self._screens.close), anew),
            board(evening, source.you),
            tag("footer", tag("div.two", self._buttons(controls, evening))),
        )

    def _buttons(self, controls: Controls, evening: Evening) -> Child:
        source = self._source
        if not evening.ended:
            return [
                controls.button("secondary", "end-evening", _("End the evening"), source.end)
                if source.end
                else None,
                controls.button("primary", "done", _("Done"), self._screens.close),
            ]
        return [
            controls.button("secondary", "play-on", _("Play on"), self._play_on) if source.play_on else None,
            share_button(controls, self._context.sharing, evening),
        ]

    def _play_on(self) -> None:
        assert self._source.play_on is not None
        self._source.play_on()
        self._screens.close()
