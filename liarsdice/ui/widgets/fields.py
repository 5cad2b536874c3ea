"""Text, portraits and steppers that follow the settings. The page's script updates them until Python runs."""

from collections.abc import Callable, Container
from functools import partial

from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Attribute, Child, Html, tag
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.portraits import portrait


def words(controls: Controls, selector: str, name: str, text: str, **attributes: Attribute) -> Html:
    """Text that follows the settings."""
    controls.values[name] = text
    return tag(selector, text, data_words=name, **attributes)


def face(controls: Controls, name: str, character: str | None, **attributes: Attribute) -> Html:
    """A portrait that follows the settings."""
    assert character is not None
    controls.values[name] = character
    return tag("span.sitter", portrait(character), data_face=name, **attributes)


def unless_hidden(controls: Controls, part: str, hidden: Container[str], draw: Callable[[], Child]) -> Html:
    """Draws something, unless the URL's `hide` names the part of the game that it belongs to."""
    shown = controls.when(f"no-{part}", int(part in hidden), [0])
    return tag("span.hideable", None if part in hidden else draw(), **shown)


def stepper(
    controls: Controls,
    name: str,
    number: int,
    among: range,
    act: Callable[[int], None],
    labels: tuple[str, str],
    picture: Child = None,
) -> Html:
    """A number between − and +, which `labels` name. A `picture` of the number takes its place."""

    def choose(value: str) -> None:
        if value.isdecimal():
            act(min(among, key=lambda allowed: abs(allowed - int(value))))

    def step(id: str, sign: str, by: int, label: str) -> Html:
        return controls.button(
            "step",
            f"{id}-{name}",
            icon(sign),
            partial(act, number + by) if number + by in among else None,
            repeatable=True,
            aria_label=label,
            data_steps=name,
            data_by=by,
        )

    controls.actions[name] = choose  # for steps taken before Python ran
    controls.repeatable.add(name)
    controls.values[f"{name}-among"] = " ".join(map(str, among))
    count = words(controls, "output.unseen" if picture else "output", name, str(number))
    return tag(
        "div.plus-minus",
        step("fewer", "minus", -1, labels[0]),
        count,
        picture,
        step("more", "plus", 1, labels[1]),
    )
