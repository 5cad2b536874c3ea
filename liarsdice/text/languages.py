"""The names of the language in use, and the code of the source language."""

from liarsdice.text import pgettext

SOURCE = "en"  # the messages' own language, which needs no catalogue


def own_name() -> str:
    return pgettext("the name of this catalogue’s language, in that language", "English")


def short_name() -> str:
    return pgettext("this catalogue’s language in two characters, for a button", "EN")
