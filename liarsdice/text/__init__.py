"""Messages, through gettext. Each is a whole sentence with named fields, looked up when it is drawn.

Never keep the result at import or in a cache: the memory snapshot would freeze its language.
"""

from functools import reduce
from gettext import NullTranslations

from liarsdice.ports import Language


class _Current:
    """The catalogue and the language in use."""

    catalogue = NullTranslations()
    language: Language


def set_language(language: Language) -> None:
    """Sets how percentages, dates and lists are written from now on."""
    _Current.language = language


def translate(catalogue: NullTranslations) -> NullTranslations:
    """Sets the catalogue for what is said from now on, and returns the one that it replaces."""
    before, _Current.catalogue = _Current.catalogue, catalogue
    return before


def language() -> Language:
    return _Current.language


def _(message: str, /, **fields: object) -> str:
    """Translates a message and fills in its fields. Given no fields, it leaves any {blanks} as they are."""
    return _filled(_Current.catalogue.gettext(message), fields)


def pgettext(context: str, message: str, /, **fields: object) -> str:
    return _filled(_Current.catalogue.pgettext(context, message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    return _Current.catalogue.ngettext(one, many, count).format(count=count, **fields)


def npgettext(context: str, one: str, many: str, count: int, /, **fields: object) -> str:
    return _Current.catalogue.npgettext(context, one, many, count).format(count=count, **fields)


def sentences(*parts: str) -> str:
    """Joins sentences with the language's own spacing, skipping empty ones."""
    both = pgettext("two sentences in a row", "{first} {second}")
    first, *rest = [*filter(None, parts)] or [""]
    return reduce(lambda first, second: both.format(first=first, second=second), rest, first)


def _filled(message: str, fields: dict[str, object]) -> str:
    return message.format(**fields) if fields else message
