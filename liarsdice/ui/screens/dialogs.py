"""Small screens that ask or say one thing."""

from collections.abc import Callable

from liarsdice.ui.controls import Controls
from liarsdice.ui.markup import Html, tag
from liarsdice.ui.parts.art import CUP
from liarsdice.ui.parts.layout import heading, panel, selectable
from liarsdice.ui.ports import Shared
from liarsdice.ui.session import Session
from liarsdice.ui.stage import Screen, Stage
from liarsdice.ui.words import general as words


class ConfirmScreen(Screen):
    def __init__(self, stage: Stage, question: str, yes: str, act: Callable[[], None]) -> None:
        self._stage, self._question, self._yes, self._act = stage, question, yes, act

    def draw(self, controls: Controls) -> Html:
        def confirm() -> None:
            self._stage.close()
            self._act()

        return tag(
            "div.screen.message",
            tag("div.middle", heading(self._question)),
            tag(
                "footer",
                controls.button("danger", "confirm", self._yes, confirm),
                controls.button("secondary", "cancel", words.CANCEL, self._stage.close, keys=["Escape"]),
            ),
        )


class CrashScreen(Screen):
    def __init__(self, carry_on: Callable[[], None], go_to_menu: Callable[[], None]) -> None:
        self._carry_on, self._go_to_menu = carry_on, go_to_menu

    def draw(self, controls: Controls) -> Html:
        return tag(
            "div.screen.message",
            tag("div.middle", CUP, heading(words.CRASH_TITLE), tag("p", words.CRASH)),
            tag(
                "footer",
                controls.button("primary", "carry-on", words.CARRY_ON, self._carry_on),
                controls.button("link", "home", words.MAIN_MENU, self._go_to_menu),
            ),
        )


class CopyScreen(Screen):
    def __init__(self, stage: Stage, text: str) -> None:
        self._stage, self._text = stage, text

    def draw(self, controls: Controls) -> Html:
        text = selectable(self._text, words.COPY_TITLE)
        return panel(controls, words.COPY_TITLE, self._stage.close, tag("p", words.COPY_BY_HAND), text)


def share(session: Session, text: str) -> None:
    """By the share sheet, else the clipboard, else as text to select."""
    stage = session.stage

    def done(how: Shared) -> None:
        if how == "copied":
            stage.mention(words.COPIED)
        elif how == "failed":
            stage.open(CopyScreen(stage, text))

    session.ports.device.share(text, lambda how: stage.run(lambda: done(how)))
