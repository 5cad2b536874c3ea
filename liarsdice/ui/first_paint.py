"""The menu as plain HTML, for the build to put in the page."""

from liarsdice.ui.controls import Controls
from liarsdice.ui.parts.menu_form import menu_form
from liarsdice.ui.stored.settings import Settings


def menu_html() -> str:
    return menu_form(Controls(), Settings(), change=lambda **_: None, go=lambda _: None)
