"""Builds HTML so that text stays text: whatever is not already `Html` is escaped."""

import html
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

from liarsdice.text.players import CLOSE, OPEN, unquoted


class Html(str):
    """Markup that is safe to show."""

    __slots__ = ()


Child: TypeAlias = "str | int | Iterable[Child] | None"
Attribute: TypeAlias = str | int | bool | None

_VOID = frozenset({"input", "br"})
_MARKER = "<!---->"
_TAG = re.compile("<[^>]*>")
_QUOTED = re.compile(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}")


@lru_cache(maxsize=512)
def escape(text: str) -> str:
    """Escapes text. What players typed goes in a <bdi>, which a browser's translation leaves alone."""
    markup = html.escape(text, quote=False)
    return unquoted(_QUOTED.sub(r'<bdi translate="no">\1</bdi>', markup)) if OPEN in markup else markup


def join(*children: Child) -> Html:
    return Html(_flatten(children))


def tag(selector: str, /, *children: Child, **attributes: Attribute) -> Html:
    """An element. `selector` is its name and classes, as in "p.quiet"; aria_label is written aria-label."""
    opening, closing = _open_and_close(selector, **attributes)
    return Html(f"{opening}{_flatten(children)}{closing}" if closing else opening)


def redrawn_alone(element: Html) -> Html:
    """Marks an element that the page can update alone, which is quicker than morphing the whole screen.

    The element needs an id, and must not hold another marked element.
    """
    return Html(f"{_MARKER}{element}{_MARKER}")


def changed_parts(before: str, after: str) -> list[str] | None:
    """Returns the marked elements that differ, or None if anything outside them differs too."""
    old, new = before.split(_MARKER), after.split(_MARKER)
    if old[::2] != new[::2]:
        return None
    changed = [(was, now) for was, now in zip(old[1::2], new[1::2], strict=True) if was != now]
    return [now for _, now in changed] if all(_id(was) == _id(now) for was, now in changed) else None


def classes(selector: str, **flags: object) -> str:
    """Adds to a selector the classes whose flags are true."""
    for name, on in flags.items():
        if on:
            selector += f".{name}"
    return selector


def fill(sentence: str, /, **values: Child) -> Html:
    """Fills the {blanks} of a sentence with markup."""
    return Html(escape(sentence).format(**{key: _flatten((value,)) for key, value in values.items()}))


def spoken(*children: Child) -> str:
    """The plain text of some markup."""
    return html.unescape(_TAG.sub("", join(*children)))


def _id(element: str) -> str:
    return element.partition(' id="')[2].partition('"')[0]


def _flatten(children: Iterable[Child]) -> str:
    markup = ""
    for child in children:
        if type(child) is Html:
            markup += child
        elif isinstance(child, (str, int)):
            markup += escape(str(child))
        elif child is not None:
            markup += _flatten(child)
    return markup


@lru_cache(maxsize=1024, typed=True)  # typed, or True and 1 would be one attribute
def _open_and_close(selector: str, /, **attributes: Attribute) -> tuple[str, str]:
    """An element's opening and closing tags. Cached, since most are the same as in the last drawing."""
    name, *names = selector.split(".")
    markup = f'<{name} class="{" ".join(names)}"' if names else f"<{name}"
    for key, value in attributes.items():
        if value is True:
            markup += f" {key.replace('_', '-')}"
        elif value is not None and value is not False:
            markup += f' {key.replace("_", "-")}="{html.escape(unquoted(str(value)))}"'
    return f"{markup}>", "" if name in _VOID else f"</{name}>"
