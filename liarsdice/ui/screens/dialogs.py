"""Small screens that ask or say one thing."""

from collections.abc import Sequence
from functools import partial

from liarsdice.text import _
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.widgets.art import CUP
from liarsdice.ui.widgets.layout import heading, panel, selectable


class QuestionScreen(Screen):
    def __init__(
        self, context: Context, question: str, detail: str, answers: Sequence[Answer], cancel: str
    ) -> None:
        super().__init__(context)
        self._question, self._detail = question, detail
        self._answers, self._cancel = answers, cancel

    def draw(self, controls: Controls) -> Html:
        def give(answer: Answer) -> None:
            self._screens.close()
            answer.act()

        cancel = self._cancel or _("Cancel")
        # The detail is part of the heading, which takes the focus, so that a screen reader says both.
        detail = [" ", tag("small", self._detail)] if self._detail else None
        return tag(
            "div.screen.message",
            tag("div.middle", heading([self._question, detail])),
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
    def __init__(self, context: Context, slot: str | None, offline: bool) -> None:
        super().__init__(context)
        self._slot, self._offline = slot, offline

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
                controls.button("link", "home", _("Main menu"), self._screens.go_home),
            ),
        )

    def _carry_on(self) -> None:
        self._screens.go_home()
        self._go.resume(self._slot)


class CopyScreen(Screen):
    def __init__(self, context: Context, title: str, why: str, text: str, then: str) -> None:
        super().__init__(context)
        self._title, self._why, self._text, self._then = title, why, text, then

    def draw(self, controls: Controls) -> Html:
        return panel(
            controls,
            self._title,
            self._screens.close,
            tag("p", self._why),
            selectable(self._text, _("Text to copy"), rows=6),
            tag("p.quiet", self._then) if self._then else None,
        )
