"""The base class of every screen."""

from typing import TYPE_CHECKING, Any, TypeAlias

from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Html

if TYPE_CHECKING:
    from liarsdice.ui.context import Context

# The name under which `Router.reopen` knows a screen, and then its arguments, all of which JSON can hold.
Route: TypeAlias = tuple[Any, ...]


class Screen:
    """Subclasses write `draw`. The rest is optional."""

    is_seen_from_afar = False  # true if it is on a TV, so the screens that open over it are drawn larger

    def __init__(self, context: "Context") -> None:
        self._context, self._go, self._screens = context, context.go, context.screens

    def draw(self, controls: Controls) -> Html:
        """Returns the screen's markup. It may be called at any time, so it must change nothing."""
        raise NotImplementedError

    def on_enter(self) -> None:
        """Called when it becomes the top screen."""

    def on_leave(self) -> None:
        """Called when it is closed, or another screen opens over it."""

    def on_page_hidden(self) -> None:
        """Called when the player switches tab or locks the phone. Someone else may see it next."""

    def on_saved_elsewhere(self, slots: set[str]) -> None:
        """Called when another tab has saved in these slots."""

    @property
    def scene(self) -> str:
        """A name for what is on show. When it changes, the keyboard's focus moves to the new content.

        Between scenes whose names are alike up to a "/", the page keeps its elements and their animations.
        """
        return type(self).__name__

    @property
    def is_outdated(self) -> bool:
        """Whether its subject has gone, such as a seat that was removed. If so, it is closed."""
        return False

    @property
    def has_fixed_layout(self) -> bool:
        """Whether its buttons keep their places when the words around them change."""
        return False

    @property
    def covers_dice(self) -> bool:
        """Whether it is waiting for a shared phone to be passed on."""
        return False

    @property
    def fragment(self) -> str:
        """What the address bar shows after its "#", if a link leads to this screen."""
        return ""

    @property
    def route(self) -> Route | None:
        """How to open it again after a reload, or None if a reload should close it."""
        return None

    @property
    def resume_slot(self) -> str | None:
        """The slot that the next visit should open on, if this screen shows a game to go back to."""
        return None

    @property
    def keeps_awake(self) -> bool:
        return self.resume_slot is not None
