"""The table of a game on this phone: against the computer, or among friends who pass it round."""

from collections.abc import Callable
from functools import partial

from liarsdice.play.local_table import LocalTable
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.values import streak_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Answer, Controls
from liarsdice.ui.core.markup import Child, tag
from liarsdice.ui.core.screen import Route
from liarsdice.ui.screens.table.result import ResultExtras, play_again_button
from liarsdice.ui.screens.table.screen import TableScreen
from liarsdice.ui.widgets.rivals import after_game, next_button


class LocalTableScreen(TableScreen):
    def __init__(self, context: Context, table: LocalTable) -> None:
        super().__init__(context, table)
        self.table = table

    def on_enter(self) -> None:
        self.table.resume()
        if self.table.is_new and not self.table.mode.lesson_step:
            self._go.introduce(self.table.view().public.rules, len(self.table.seats))

    def on_leave(self) -> None:
        self.table.pause()

    def on_page_hidden(self) -> None:
        self.table.cover()

    def on_saved_elsewhere(self, slots: set[str]) -> None:
        if self.table.slot.name in slots:
            self.table.follow_other_tab()

    @property
    def scene(self) -> str:
        return "skipping" if self.table.skipping else "table/cover" if self.table.covered else super().scene

    @property
    def covers_dice(self) -> bool:
        return self.table.covered

    @property
    def route(self) -> Route:
        return "table", self.table.slot.name, self.table.match.id

    @property
    def resume_slot(self) -> str | None:
        return self.table.slot.name if self.table.match.resumable else None

    @property
    def keeps_awake(self) -> bool:
        return self.table.match.under_way

    @property
    def _play_again(self) -> Callable[[], None] | None:
        return partial(self._go.play_again, self) if self.table.can_play_again else None

    def _header_link(self, controls: Controls, view: TableView) -> Child:
        close = self._screens.close
        if view.lesson:
            return controls.button("link", "skip-lesson", _("Skip"), close)
        if self.table.match.origin:
            return controls.button("link", "to-review", _("Back"), close, aria_label=_("Back to the review"))
        if view.phase == "result" and self._context.evening.points_after(view.id):
            if self._context.evening.current.ended:
                return controls.button("link", "podium", _("Podium"), self._go.evening)
            return controls.button("link", "end-evening", _("End the evening"), self._go.end_evening)
        if view.own and view.you is None:
            cover = self.table.cover
            return controls.button(
                "link", "cover-up", _("Hide"), cover, keys=["c"], aria_label=_("Hide my dice")
            )
        return None

    def _tray_buttons(self, controls: Controls, view: TableView) -> Child:
        """The button that lifts the cover, or those that skip ahead once only computers are left."""
        if view.covered and view.public.turn is not None:
            label = tag("span", _("I'm {name}: show my dice", name=view.players.name(view.public.turn)))
            return controls.button("primary", "lift", label, self.table.lift_cover, data_focus=True)
        if view.people_are_out and not view.public.over:
            skip = controls.button("secondary", "skip", _("Skip to the result"), self.table.skip_to_result)
            return [skip, self._menu_buttons(controls)]
        return None

    def _after_verdict(self, view: TableView) -> tuple[str, Callable[[], None]]:
        if view.lesson and view.lesson.finished:
            return _("I’ve got it"), partial(self._go.finish_lesson, view.public.rules)
        return super()._after_verdict(view)

    def _menu_buttons(self, controls: Controls) -> Child:
        again = self._play_again
        at_stake = self._context.games.at_stake
        return [
            controls.button("secondary", "restart", _("Start again"), again) if again else None,
            controls.button("secondary", "resign", _("Resign"), partial(self._go.resign, self))
            if at_stake and at_stake.id == self.table.match.id
            else None,
        ]

    def _ask_for_hint(self, give: Callable[[], None]) -> None:
        """Before the first hint in a rated game, says what it costs."""
        at = self.table.match.id, self.table.match.state.position

        def take() -> None:
            if at == (self.table.match.id, self.table.match.state.position):  # another tab may have moved
                self.table.mark_hinted()
                give()

        if self._context.ladder.hint_costs_rating(self.table.match.id):
            cost = _("Then winning this game will not raise your rating.")
            self._go.ask(_("Take a hint?"), Answer("confirm", _("Take a hint"), take, "primary"), detail=cost)
        else:
            give()

    def _result_extras(self, controls: Controls, view: TableView) -> ResultExtras:
        if view.day:
            return self._daily_result(controls, view.day)
        if self.table.mode.against_rival:
            return self._rival_result(controls, view)
        source = "played" if self.table.mode.recorded else ""
        points = self._context.evening.points_after(view.id)
        link = controls.button("link", "standings", _("Standings"), self._go.evening) if points else None
        return ResultExtras(source, play_again_button(controls, self._play_again), points=points, link=link)

    def _daily_result(self, controls: Controls, day: str) -> ResultExtras:
        """Offers to share the result, and offers today's table if this game was an earlier day's."""
        context, today = self._context, self._context.daily.today()
        share = partial(context.sharing.share_daily, day)
        lines = [
            tag("p.streak", streak_words(today.streak)) if today.streak else None,
            tag("p.quiet", _("There is a new daily table tomorrow.")) if today.played else None,
        ]
        offer = (
            None
            if today.played
            else controls.button("secondary", "daily", _("Today’s table is waiting"), self._go.daily)
        )
        share_button = controls.button("primary", "share", _("Share your result"), share, data_focus=True)
        return ResultExtras("played", share_button, lines, offer)

    def _rival_result(self, controls: Controls, view: TableView) -> ResultExtras:
        """Gives the score against this rival and the new rating, and after a win offers the next."""
        from liarsdice.ui.widgets.rating import rating_change

        progress, rival = self._context.ladder.progress(), self._context.ladder.opponent(view.bots)
        lines = [
            rating_change(progress.rating, view.id, view.people_won and self.table.match.hinted),
            tag("p.streak", after_game(progress, rival, view.people_won)) if rival else None,
        ]
        offered = progress.next if view.people_won and rival in progress.rivals else None
        offer = next_button(controls, offered, partial(self._go.play_rival, offered.bot)) if offered else None
        return ResultExtras(
            "played", play_again_button(controls, self._play_again, main=not offered), lines, offer
        )
