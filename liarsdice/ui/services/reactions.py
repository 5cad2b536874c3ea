"""The reactions on show at an online table. Each is spoken, and goes after a moment."""

from functools import partial

from liarsdice.ports import Clock
from liarsdice.text import _
from liarsdice.text.online import reaction_words
from liarsdice.text.players import player_name
from liarsdice.ui.services.feedback import Feedback

REACTION_MS = 4000


class Reactions:
    def __init__(self, clock: Clock, feedback: Feedback) -> None:
        self.showing: dict[str, str] = {}  # by the sender's key
        self._clock, self._feedback = clock, feedback

    def show(self, key: str, name: str, reaction: str) -> None:
        self.showing[key] = reaction
        self._clock.after(REACTION_MS, partial(self._forget, key, reaction))
        self._feedback.say(_("{name}: “{words}”", name=player_name(name), words=reaction_words()[reaction]))

    def _forget(self, key: str, reaction: str) -> None:
        if self.showing.get(key) == reaction:
            del self.showing[key]
