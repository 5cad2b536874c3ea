"""Giving a name at an online table. The build also writes it into the page, for a guest's first visit."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from liarsdice.stored.names import MAX_NAME, box_length
from liarsdice.text import _
from liarsdice.text.faces import FACES
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.widgets.face_chooser import FaceChoice, face_chooser
from liarsdice.ui.widgets.layout import labelled, panel
from liarsdice.ui.widgets.portraits import bust, huddle


def name_box(
    controls: Controls, id: str, label: str, name: str, rename: Callable[[str], None], submit: str
) -> Html:
    """A labelled box for a name. Enter presses the button whose id is `submit`."""
    box = controls.text_box(
        id,
        name,
        rename,
        maxlength=box_length(MAX_NAME),
        autocapitalize="words",
        spellcheck="false",
        data_submit=submit,
    )
    return labelled(label, box, "your-name")


def name_form(
    controls: Controls,
    name: str,
    rename: Callable[[str], None],
    face: FaceChoice,
    come_as: Callable[[Literal["player", "watcher", "screen"]], None],
    back: Callable[[], None],
    *,
    hosting: bool = False,
    notes: Child = None,
) -> Html:
    """Draws the form. A guest may also come with no seat."""
    lead = _("Open a table, and your friends scan its code.") if hosting else _("You are invited to a table.")
    relays = _(
        "When you sit down, this page will contact relays run by other people. They pass the moves along, "
        "encrypted, and can see your internet address."
    )
    picture = bust(face.chosen, "pleased") if face.chosen in FACES else huddle(*FACES[:2])
    no_seat = (
        controls.button("link", "watch", _("Just watch"), partial(come_as, "watcher")),
        controls.button("link", "be-screen", _("Use as a big screen"), partial(come_as, "screen")),
    )
    return panel(
        controls,
        _("A phone each"),
        back,
        tag("div.gathering", picture, tag("p", lead)),
        name_box(controls, "your-name", _("Your name"), name, rename, "sit"),
        face_chooser(controls, "your-face", _("Your face"), face),
        notes,
        tag("p.quiet.small-print", relays),
        footer=[
            controls.button("primary", "sit", _("Sit down"), partial(come_as, "player")),
            None if hosting else tag("div.links", no_seat),
        ],
        css_class="sit-down",
    )
