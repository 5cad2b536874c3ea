"""Makes the coach's screens. It is imported on first use, and brings the coach with it."""

from functools import partial

from liarsdice.play.practice import Practice
from liarsdice.play.review import Review
from liarsdice.play.table import Fittings
from liarsdice.play.training import Training
from liarsdice.stored.match import Origin
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import Saves
from liarsdice.ui.kit.routes import Routes
from liarsdice.ui.kit.stage import Screen
from liarsdice.ui.screens.review import ReviewScreen
from liarsdice.ui.visit.options import Options
from liarsdice.ui.visit.sharing import Sharing
from liarsdice.ui.visit.voice import Voice


class CoachRouter:
    def __init__(
        self, go: Routes, saves: Saves, fittings: Fittings, options: Options, voice: Voice, sharing: Sharing
    ) -> None:
        self.training = Training(saves, fittings.random)
        self._go, self._fittings = go, fittings
        self._options, self._voice, self._sharing = options, voice, sharing

    def review(self, replay: Replay, you: int | None, counts: bool) -> ReviewScreen:
        """A game that `counts` goes towards the player's progress."""
        graded = partial(self.training.count, replay) if counts else None
        return self._screen(Review(replay, you, self._fittings, graded))

    def review_at(self, origin: Origin) -> Screen:
        review = Review(origin.replay, origin.you, self._fittings)
        review.go_to(origin)
        return self._screen(review)

    def drill(self, *, start: bool = True) -> Screen:
        """The one under way, else a new one."""
        from liarsdice.ui.screens.table.drill import DrillScreen

        def start_drill() -> None:
            if not self.training.drill_under_way:
                self.training.start_drill(self._options.rules)

        if start:
            start_drill()
        return DrillScreen(self._go, Practice(self.training, self._fittings.files), self._voice, start_drill)

    def _screen(self, review: Review) -> ReviewScreen:
        return ReviewScreen(self._go, review, self.training, self._options, self._sharing)
