"""Draws buttons and fields, and records what each does. A tap on one that is no longer drawn does nothing."""

from collections.abc import Callable, Container, Iterable
from typing import NamedTuple, TypeAlias

from liarsdice.text.players import unquoted
from liarsdice.ui.core.markup import Attribute, Child, Html, classes, join, tag

DrawControls: TypeAlias = Callable[["Controls"], Child]  # draws buttons that one screen adds to another


class Answer(NamedTuple):
    """A button under a question."""

    id: str
    label: str
    act: Callable[[], None]
    style: str = "danger"


class Controls:
    """The controls of one drawing of a screen.

    `guarded` is true just after a tap, and makes buttons ignore a second one. `held` is the ids of controls
    that have just changed by themselves, which ignore taps too. `before` is the last drawing, if no tap has
    come since: a button that has changed from it is held as well.
    """

    def __init__(
        self, guarded: bool = False, held: Container[str] = (), before: "Controls | None" = None
    ) -> None:
        self._guarded, self._held_ids = guarded, held
        self._buttons_before = before.buttons if before else None
        self.replaced: set[str] = set()  # buttons that are new, or have a new label or subject
        self.switched_on: set[str] = set()
        self.buttons: dict[str, tuple[Html, object] | None] = {}  # each one's label and subject; None if off
        self.actions: dict[str, Callable[[str], None]] = {}
        self.repeatable: set[str] = set()
        self.keys: dict[str, str] = {}
        self.values: dict[str, str] = {}  # of the fields drawn

    def button(
        self,
        selector: str,
        id: str,
        label: Child,
        act: Callable[[], None] | None,
        *,
        repeatable: bool = False,
        keys: Iterable[str] = (),
        about: object = None,
        **attributes: Attribute,
    ) -> Html:
        """A button, switched off if `act` is None. A `repeatable` one counts every tap, however quick.

        `about` is what the button acts on, where that can change while its label stays the same.
        """
        label = join(label)
        self.buttons[id] = (label, about) if act else None
        if repeatable:
            self.repeatable.add(id)
        if act and (before := self._buttons_before) is not None and before.get(id) != (label, about):
            if id not in before or before[id] is not None:
                self.replaced.add(id)
            elif not repeatable:
                self.switched_on.add(id)
        held = id in self._held_ids or id in self.replaced or id in self.switched_on
        live = act is not None and not held and (repeatable or not self._guarded)
        if act is not None and live:
            self._offer(id, lambda _: act(), repeatable)
            self.keys.update(dict.fromkeys(keys, id))
        # aria-disabled and not disabled, which would drop the keyboard's focus.
        return tag(
            classes(f"button.{selector}", off=act is None),
            label,
            type="button",
            id=id,
            aria_disabled=None if live else "true",
            **attributes,
        )

    def hold_button(
        self, selector: str, id: str, label: Child, act: Callable[[str], None], held: bool
    ) -> Html:
        """A button to hold down. `act` gets "down" and "up" from a finger, and "" from a keyboard."""
        self._offer(id, act)
        return tag(
            f"button.{selector}", label, type="button", id=id, data_hold=True, aria_pressed=str(held).lower()
        )

    def radios(
        self,
        name: str,
        options: Iterable[tuple[str, Child]],
        chosen: str,
        act: Callable[[str], None],
        shown: Callable[[str], dict[str, Attribute]] = lambda _: {},
    ) -> list[Html]:
        labels, self.values[name] = dict(options), chosen
        self._offer_choice(name, labels, act)
        return [
            self._radio(name, value, label, value == chosen, shown(value)) for value, label in labels.items()
        ]

    def _radio(self, name: str, value: str, label: Child, checked: bool, shown: dict[str, Attribute]) -> Html:
        box = tag(
            "input",
            type="radio",
            id=f"{name}-{value}",
            name=name,
            value=value,
            checked=checked,
        )
        return tag(self._held("label.choice", name), box, tag("span", label), data_value=value, **shown)

    def select(
        self,
        name: str,
        options: Iterable[tuple[str, str]],
        chosen: str,
        act: Callable[[str], None],
        barred: Iterable[str] = (),
        **attributes: Attribute,
    ) -> Html:
        labels, off, self.values[name] = dict(options), set(barred), chosen
        self._offer_choice(name, labels.keys() - off, act)
        choices = (
            tag("option", unquoted(label), value=value, selected=value == chosen, disabled=value in off)
            for value, label in labels.items()
        )
        return tag(self._held("select", name), choices, id=name, name=name, **attributes)

    def switch(self, name: str, label: Child, on: bool, act: Callable[[bool], None] | None) -> Html:
        self.values[name] = str(int(on))
        if act:
            self._offer(name, lambda value: act(value == "1"))
        box = tag(
            "input", type="checkbox", role="switch", id=name, name=name, checked=on, disabled=act is None
        )
        return tag(self._held("label.switch", name), tag("span", label), box, data_name=name)

    def text_box(self, name: str, text: str, act: Callable[[str], None], **attributes: Attribute) -> Html:
        self._offer(name, act)
        self.values[name] = text
        return tag(
            "input", type="text", id=name, name=name, value=text, dir="auto", autocomplete="off", **attributes
        )

    def shortcut(self, key: str, act: Callable[[], None]) -> None:
        """Binds a key that has no button of its own."""
        self._offer(f"key-{key}", lambda _: act())
        self.keys[key] = f"key-{key}"

    def when(self, name: str, value: object, among: Iterable[object]) -> dict[str, Attribute]:
        """Attributes that show an element only while a field is among some values.

        Before Python runs, the page's script keeps them in step.
        """
        self.values[name], shown = str(value), [*map(str, among)]
        return {"data_when": name, "data_among": " ".join(shown), "hidden": str(value) not in shown}

    def _held(self, selector: str, name: str) -> str:
        """Adds the class that blocks taps on a field. Python cannot, as the browser changes a field first."""
        return classes(selector, held=self._guarded or name in self._held_ids)

    def _offer_choice(self, name: str, values: Iterable[str], act: Callable[[str], None]) -> None:
        allowed = set(values)
        self._offer(name, lambda value: act(value) if value in allowed else None)

    def _offer(self, id: str, act: Callable[[str], None], repeatable: bool = True) -> None:
        self.actions[id] = act
        if repeatable:
            self.repeatable.add(id)
