"""Choosing a face: a grid of portraits that are radio buttons."""

from collections.abc import Callable
from typing import NamedTuple

from liarsdice.text.faces import descriptions
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html, tag
from liarsdice.ui.widgets.portraits import portrait


class FaceChoice(NamedTuple):
    chosen: str  # a face's id, or "" if none has been chosen
    choose: Callable[[str], None]


class OpenChooser:
    """Remembers whose chooser is open in a list of seats. At most one is."""

    seat: int | None = None

    def toggle(self, seat: int) -> None:
        self.seat = None if seat == self.seat else seat


def face_chooser(controls: Controls, name: str, label: str, choice: FaceChoice) -> Html:
    options = (
        (face, [portrait(face), tag("span.unseen", description)])
        for face, description in descriptions().items()
    )
    radios = controls.radios(name, options, choice.chosen, choice.choose)
    return tag("fieldset.face-chooser", tag("legend.unseen", label), radios)
