"""Makes the coach's screens. It is imported on first use, and brings the coach with it."""

from functools import partial

from liarsdice.play.practice import Practice
from liarsdice.play.review import Review
from liarsdice.play.table import TableServices
from liarsdice.play.training import Training
from liarsdice.stored.match import Origin
from liarsdice.stored.replay import Replay
from liarsdice.stored.saves import Saves
from liarsdice.ui.core.routes import Routes
from liarsdice.ui.core.screen_manager import Screen
from liarsdice.ui.screens.review import ReviewScreen
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.feedback import Feedback
from liarsdice.ui.services.sharing import Sharing


class CoachRouter:
    def __init__(
        self,
        go: Routes,
        saves: Saves,
        services: TableServices,
        config: Config,
        feedback: Feedback,
        sharing: Sharing,
    ) -> None:
        self.training = Training(saves, services.random)
        self._go, self._services = go, services
        self._config, self._feedback, self._sharing = config, feedback, sharing

    def review(self, replay: Replay, you: int | None, counts: bool) -> ReviewScreen:
        """A game that `counts` goes towards the player's progress."""
        graded = partial(self.training.count, replay) if counts else None
        return self._screen(Review(replay, you, self._services, graded))

    def review_at(self, origin: Origin) -> Screen:
        review = Review(origin.replay, origin.you, self._services)
        review.go_to(origin)
        return self._screen(review)

    def drill(self, *, start: bool = True) -> Screen:
        """The one under way, else a new one."""
        from liarsdice.ui.screens.table.drill import DrillScreen

        def start_drill() -> None:
            if not self.training.drill_under_way:
                self.training.start_drill(self._config.rules)

        if start:
            start_drill()
        return DrillScreen(
            self._go, Practice(self.training, self._services.files), self._feedback, start_drill
        )

    def _screen(self, review: Review) -> ReviewScreen:
        return ReviewScreen(self._go, review, self.training, self._config, self._sharing)
