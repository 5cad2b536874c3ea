"""Giving a name at an online table. The build also writes it into the page, for a guest's first visit."""

from collections.abc import Callable

from liarsdice.stored.names import MAX_NAME, box_length
from liarsdice.text import _
from liarsdice.text.faces import FACES
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.widgets.face_chooser import FaceChoice, face_chooser
from liarsdice.ui.widgets.layout import panel
from liarsdice.ui.widgets.portraits import bust, huddle


def name_form(
    controls: Controls,
    name: str,
    rename: Callable[[str], None],
    sit: Callable[[], None],
    back: Callable[[], None],
    *,
    hosting: bool = False,
    notes: Child = None,
    face: FaceChoice | None = None,
) -> Html:
    """Draws the form, with a grid of faces to choose from if `face` is given."""
    box = controls.text_box(
        "your-name",
        name,
        rename,
        maxlength=box_length(MAX_NAME),
        autocapitalize="words",
        spellcheck="false",
        data_submit="sit",
    )
    lead = _("Open a table, and your friends scan its code.") if hosting else _("You are invited to a table.")
    relays = _(
        "When you sit down, this page will contact relays run by other people. They pass the moves along, "
        "encrypted, and can see your internet address."
    )
    picture = bust(face.chosen, "pleased") if face and face.chosen in FACES else huddle(*FACES[:2])
    return panel(
        controls,
        _("A phone each"),
        back,
        tag("div.gathering", picture, tag("p", lead)),
        tag("label.your-name", tag("span", _("Your name")), box),
        face_chooser(controls, "your-face", _("Your face"), face) if face else None,
        notes,
        tag("p.quiet.small-print", relays),
        footer=controls.button("primary", "sit", _("Sit down"), sit),
        css_class="sit-down",
    )
