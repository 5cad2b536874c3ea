"""The frame that most screens share, and its common pieces: headings, sections and buttons."""

from collections.abc import Callable, Iterable

from liarsdice.text import _
from liarsdice.text.languages import short_name
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.widgets.art import icon


def back_button(controls: Controls, close: Callable[[], None]) -> Html:
    return controls.button("round", "back", icon("back"), close, keys=["Escape"], aria_label=_("Back"))


def help_button(controls: Controls, show: Callable[[], None]) -> Html:
    return controls.button("round", "help", icon("help"), show, keys=["?"], aria_label=_("How to play"))


def language_button(controls: Controls, show: Callable[[], None]) -> Html:
    name = _("Language: {language}", language=short_name())
    return controls.button("round.language", "languages", short_name(), show, aria_label=name)


def facts(items: Iterable[str]) -> Html:
    """A few short facts in a line, which wraps only between them."""
    return Html(" · ".join(tag("span.fact", item) for item in items))


def heading(title: Child) -> Html:
    return tag("h1", title, tabindex=-1, data_focus=True)


def panel(
    controls: Controls,
    title: Child,
    close: Callable[[], None],
    *body: Child,
    action: Child = None,
    footer: Child = None,
    css_class: str = "",
) -> Html:
    """A screen with a title and a Back button. `action` ends the header."""
    return tag(
        f"div.screen.panel.{css_class}".rstrip("."),
        tag("header", back_button(controls, close), heading(title), action),
        tag("div.body", body),
        tag("footer", footer) if footer else None,
    )


def section(title: Child, *body: Child) -> Html:
    return tag("section", tag("h2", title), body)


def group(css_class: str, legend: str, choices: Iterable[Html]) -> Html:
    return tag("fieldset", tag("legend", legend), tag(f"div.{css_class}", choices))


def labelled(label: Child, control: Html, css_class: str = "row") -> Html:
    return tag(f"label.{css_class}", tag("span", label), control)


def two_lines(title: str, line: str) -> list[Html]:
    return [tag("strong", title), Html(" "), tag("small", line)]


def entry(
    controls: Controls, id: str, title: str, line: str, act: Callable[[], None], picture: Child = None
) -> Html:
    """A button that leads to another screen."""
    label = [_picture(picture), tag("span", two_lines(title, line)), icon("forward")]
    return controls.button("entry", id, label, act)


def card(
    controls: Controls,
    id: str,
    title: str,
    lines: Iterable[Child],
    act: Callable[[], None],
    picture: Child = None,
) -> Html:
    """An entry that shares a row of the home screen with another. It has room for two short lines."""
    label = tag("span", tag("strong", title), ([" ", tag("small", line)] for line in lines))
    return controls.button("entry.card", id, [_picture(picture), label], act)


def _picture(picture: Child) -> Child:
    return tag("span.picture", picture, aria_hidden="true") if picture else None


def selectable(text: str, label: str, rows: int = 3) -> Html:
    """Text to copy by hand, for where nothing better is allowed."""
    return tag(
        "textarea.selectable", text, readonly=True, aria_label=label, rows=rows, dir="ltr", translate="no"
    )
