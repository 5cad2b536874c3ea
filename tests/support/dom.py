"""A small DOM for tests: parses markup, and finds its text and its controls by accessible name."""

import re
from collections.abc import Iterator
from functools import lru_cache
from html.parser import HTMLParser
from typing import NamedTuple

_VOID = frozenset({"input", "br", "img", "hr"})
_CONTROL = re.compile("<(button|input|select) ([^>]*)>")
_NAMED_PART = re.compile(r"<(fieldset|label|button|select)\b.*?</\1>|<input[^>]*>", re.DOTALL)
_OFF = re.compile(' disabled(?: |$)| aria-disabled="true"')
_ID = {"button": re.compile(' id="(.*?)"'), "field": re.compile(' name="(.*?)"')}


class Element:
    def __init__(self, tag: str, attributes: dict[str, str | None], parent: "Element | None") -> None:
        self.tag, self.attributes, self.parent = tag, attributes, parent
        self.children: list[Element | str] = []

    def __iter__(self) -> Iterator["Element"]:
        """Yields every descendant, in document order."""
        for child in self.children:
            if isinstance(child, Element):
                yield child
                yield from child

    @property
    def role(self) -> str:
        return self.attributes.get("role") or self.tag

    @property
    def text(self) -> str:
        return " ".join(self._words(labels=False).split())

    @property
    def name(self) -> str:
        """The accessible name. A radio button has its group's."""
        named = self
        if self.attributes.get("type") == "radio":
            named = self._within("fieldset").find("legend")[0]
        elif self.tag in ("input", "select") and "aria-label" not in self.attributes:
            named = self._within("label")
        return " ".join((named.attributes.get("aria-label") or named._words(labels=True)).split())

    def find(self, role: str, name: str = "") -> list["Element"]:
        """Returns the descendants with this role or tag whose accessible name starts with `name`."""
        return [inner for inner in self if inner.role == role and inner.name.startswith(name)]

    def _within(self, tag: str) -> "Element":
        if self.parent is None:
            raise LookupError(f"a control has no {tag} to name it")
        return self.parent if self.parent.tag == tag else self.parent._within(tag)

    def _words(self, labels: bool) -> str:
        words = ""
        for child in self.children:
            if isinstance(child, str):
                words += child
            elif not (labels and child.tag == "select"):
                label = child.attributes.get("aria-label") if labels else None
                words += (label or child._words(labels)) + ("" if child.tag == "bdi" else " ")
        return words


class Control(NamedTuple):
    id: str  # what the page reports when it is used
    name: str
    element: Element


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.root = self._open = Element("", {}, None)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, dict(attrs), self._open)
        self._open.children.append(element)
        if tag not in _VOID:
            self._open = element

    def handle_endtag(self, tag: str) -> None:
        self._open = self._open.parent or self.root

    def handle_data(self, data: str) -> None:
        self._open.children.append(data)


@lru_cache(maxsize=16)
def read(markup: str) -> Element:
    reader = _Parser()
    reader.feed(markup)
    reader.close()
    return reader.root


@lru_cache(maxsize=256)
def _read_controls(markup: str) -> list[Control]:
    return [
        Control(
            element.attributes.get("id" if element.tag == "button" else "name") or "", element.name, element
        )
        for element in read(markup)
        if element.tag in ("button", "input", "select")
    ]


@lru_cache(maxsize=16)
def controls(markup: str) -> list[Control]:
    # Each part is parsed alone, as most of them are the same from one drawing to the next.
    return [control for part in _NAMED_PART.finditer(markup) for control in _read_controls(part[0])]


@lru_cache(maxsize=16)
def ids(markup: str, *, live: bool = True, buttons_only: bool = False) -> tuple[str, ...]:
    """Returns the ids of the enabled controls, or with `live=False` of the disabled ones.

    It uses regular expressions for speed, as the soak calls it at every step.
    """
    found = (
        _ID["button" if tag == "button" else "field"].search(f" {attributes}")
        for tag, attributes in _CONTROL.findall(markup)
        if (tag == "button" or not buttons_only) and live != bool(_OFF.search(attributes))
    )
    return tuple(dict.fromkeys(id[1] for id in found if id))
