"""Small screens that ask or say one thing."""

from collections.abc import Callable, Sequence
from functools import partial

from liarsdice.text import _
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.routes import Answer
from liarsdice.ui.core.screen_manager import Screen, ScreenManager
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.layout import heading, panel, selectable


class QuestionScreen(Screen):
    def __init__(self, screens: ScreenManager, question: str, answers: Sequence[Answer], cancel: str) -> None:
        self._screens, self._question, self._answers, self._cancel = screens, question, answers, cancel

    def draw(self, controls: Controls) -> Html:
        def give(answer: Answer) -> None:
            self._screens.close()
            answer.act()

        cancel = self._cancel or _("Cancel")
        return tag(
            "div.screen.message",
            tag("div.middle", heading(self._question)),
            tag(
                "footer",
                (
                    controls.button(each.style, each.id, each.label, partial(give, each))
                    for each in self._answers
                ),
                controls.button("secondary", "cancel", cancel, self._screens.close, keys=["Escape"]),
            ),
        )


class CrashScreen(Screen):
    def __init__(self, carry_on: Callable[[], None], go_to_menu: Callable[[], None], offline: bool) -> None:
        self._carry_on, self._go_to_menu, self._offline = carry_on, go_to_menu, offline

    def draw(self, controls: Controls) -> Html:
        return tag(
            "div.screen.message",
            tag(
                "div.middle",
                CUP,
                heading(_("Something went wrong")),
                tag(
                    "p",
                    _("That part of the game could not be downloaded. Check your connection.")
                    if self._offline
                    else _("That was the game’s fault, not yours. Everything up to the last move is saved."),
                ),
            ),
            tag(
                "footer",
                controls.button("primary", "carry-on", _("Carry on from the last save"), self._carry_on),
                controls.button("link", "home", _("Main menu"), self._go_to_menu),
            ),
        )


class CopyScreen(Screen):
    def __init__(self, screens: ScreenManager, title: str, why: str, text: str, then: str) -> None:
        self._screens, self._title, self._why, self._text, self._then = screens, title, why, text, then

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            self._title,
            self._screens.close,
            tag("p", self._why),
            selectable(self._text, _("Text to copy"), rows=6),
            tag("p.quiet", self._then) if self._then else None,
        )
