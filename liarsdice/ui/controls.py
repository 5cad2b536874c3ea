"""The controls of one drawing of a screen. Only what is drawn can be done, so a stale tap does nothing."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from liarsdice.ui.markup import Attribute, Child, Html, classes, tag


class Timer(NamedTuple):
    key: Hashable
    delay: float
    act: Callable[[], None]


class Controls:
    """Draws controls and notes what each does. While `guarded`, buttons wait out a double tap."""

    def __init__(self, guarded: bool = False) -> None:
        self.guarded = guarded
        self.actions: dict[str, Callable[[str], None]] = {}
        self.repeatable: set[str] = set()
        self.keys: dict[str, str] = {}
        self.timer: Timer | None = None

    def button(
        self,
        spec: str,
        id: str,
        label: Child,
        act: Callable[[], None] | None,
        *,
        repeatable: bool = False,
        keys: Iterable[str] = (),
        **attributes: Attribute,
    ) -> Html:
        """A button, switched off if `act` is None. A `repeatable` one counts every tap, however quick."""
        live = act is not None and (repeatable or not self.guarded)
        if act is not None and live:
            self._offer(id, lambda _: act(), repeatable)
            self.keys.update(dict.fromkeys(keys, id))
        # aria-disabled and not disabled, which would drop the keyboard's focus.
        return tag(
            classes(f"button.{spec}", off=act is None),
            label,
            type="button",
            id=id,
            aria_disabled=None if live else "true",
            **attributes,
        )

    def hold_button(self, spec: str, id: str, label: Child, act: Callable[[str], None], held: bool) -> Html:
        """Reports "down" and "up" from a finger, and "" from a keyboard or a screen reader."""
        self._offer(id, act)
        return tag(
            f"button.{spec}", label, type="button", id=id, data_hold=True, aria_pressed=str(held).lower()
        )

    def radios(
        self, name: str, options: Iterable[tuple[str, Child]], chosen: str, act: Callable[[str], None]
    ) -> list[Html]:
        labels = dict(options)
        self._offer_choice(name, labels, act)
        return [self._radio(name, value, label, value == chosen) for value, label in labels.items()]

    def _radio(self, name: str, value: str, label: Child, checked: bool) -> Html:
        box = tag(
            "input",
            type="radio",
            id=f"{name}-{value}",
            name=name,
            value=value,
            checked=checked,
        )
        return tag(self._held("label.choice"), box, tag("span", label), data_value=value)

    def select(
        self,
        name: str,
        options: Iterable[tuple[str, str]],
        chosen: str,
        act: Callable[[str], None],
        barred: Iterable[str] = (),
        **attributes: Attribute,
    ) -> Html:
        labels, off = dict(options), set(barred)
        self._offer_choice(name, labels.keys() - off, act)
        choices = (
            tag("option", label, value=value, selected=value == chosen, disabled=value in off)
            for value, label in labels.items()
        )
        return tag(self._held("select"), choices, id=name, name=name, **attributes)

    def switch(self, name: str, label: Child, on: bool, act: Callable[[bool], None] | None) -> Html:
        if act:
            self._offer(name, lambda value: act(value == "1"))
        box = tag(
            "input", type="checkbox", role="switch", id=name, name=name, checked=on, disabled=act is None
        )
        return tag(self._held("label.switch"), tag("span", label), box, data_name=name)

    def text_box(self, name: str, text: str, act: Callable[[str], None], **attributes: Attribute) -> Html:
        self._offer(name, act)
        return tag(
            "input", type="text", id=name, name=name, value=text, dir="auto", autocomplete="off", **attributes
        )

    def shortcut(self, key: str, act: Callable[[], None]) -> None:
        """A key with no button of its own."""
        self._offer(f"key-{key}", lambda _: act())
        self.keys[key] = f"key-{key}"

    def after(self, key: Hashable, delay: float, act: Callable[[], None]) -> None:
        """Acts after a delay, unless a later drawing no longer asks for this `key`."""
        self.timer = Timer(key, delay, act)

    def _held(self, spec: str) -> str:
        """A browser ticks a box before Python hears of it, so the stylesheet keeps a second tap off these."""
        return classes(spec, held=self.guarded)

    def _offer_choice(self, name: str, values: Iterable[str], act: Callable[[str], None]) -> None:
        allowed = set(values)
        self._offer(name, lambda value: act(value) if value in allowed else None)

    def _offer(self, id: str, act: Callable[[str], None], repeatable: bool = True) -> None:
        self.actions[id] = act
        if repeatable:
            self.repeatable.add(id)
