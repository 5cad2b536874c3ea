"""A game on a big screen. Its view has no hand of its own, so no closed cup can be drawn."""

from math import ceil

from liarsdice.online.client.controller import OnlineController
from liarsdice.online.client.table import OnlineTable
from liarsdice.play.evening import standings
from liarsdice.play.table_view import TableView
from liarsdice.text import _
from liarsdice.text.online import names_words
from liarsdice.text.rule_names import rules_name
from liarsdice.text.short_names import width
from liarsdice.text.values import dice_words
from liarsdice.text.verdict import outcome
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, redrawn_alone, tag
from liarsdice.ui.core.screen import Screen
from liarsdice.ui.screens.online.big_screen import frame
from liarsdice.ui.screens.online.reactions import seat_remarks, watcher_remark
from liarsdice.ui.screens.online.widgets import countdown, stop_waiting
from liarsdice.ui.screens.table import bidding_felt, showdown_felt
from liarsdice.ui.screens.table.result import confetti, winners
from liarsdice.ui.screens.table.showdown_tray import counting_words, verdict_words
from liarsdice.ui.widgets.evening import score_list
from liarsdice.ui.widgets.evening_words import headline
from liarsdice.ui.widgets.layout import heading

STATES = {"bidding": "bidding", "counting": "counting", "verdict": "settled", "result": "big-result"}

# As in site/css/75-big-screen.css, in ems: the caption's room, and the type of a verdict's four parts.
CAPTION_WIDTH, CAPTION_HEIGHT, LINE_HEIGHT, GAP = 41, 6.5, 1.15, 0.15
HEADLINE, COST, FORFEIT, WHY = 2.4, 1.25, 1.25, 1.1
COUNT = 3  # the type of the count's headline
SCALES = {"": 1, "wordy": 0.85}
BOLD = 1.15  # times as wide


class BigGameScreen(Screen):
    def __init__(self, context: Context, controller: OnlineController, table: OnlineTable) -> None:
        super().__init__(context)
        assert controller.own_seats is not None
        self._controller, self._table = controller, table
        self._start = controller.own_seats.referee.start

    @property
    def has_fixed_layout(self) -> bool:
        return True

    @property
    def scene(self) -> str:
        return "result" if self._table.phase == "result" else "table"

    def draw(self, controls: Controls) -> Html:
        context, controller, view = self._context, self._controller, self._table.view()
        return tag(
            f"div.screen.play.big.{STATES[view.phase]}.{context.config.settings.speed}",
            frame.header(
                context,
                controls,
                controller,
                self._facts(view),
                stop_waiting(controls, controller, "secondary"),
            ),
            self._result(view) if view.phase == "result" else self._round(view),
            frame.corner(context, controller),
            id="table",
        )

    def _facts(self, view: TableView) -> list[str]:
        public, start = view.public, self._start
        games = self._controller.client.scorebook.games(start.evening)
        number = 1 + sum(game.number < start.number for game in games)
        known = [rules_name(public.rules), _("game {number}", number=number)]
        if view.phase != "result":
            # A showdown keeps its round's facts, as the new number of dice would give the verdict away.
            dice = view.showdown.finished.dice if view.showdown else public.dice_left
            rounds = len(public.rounds) + (view.showdown is None)
            known += [_("round {number}", number=rounds), dice_words(sum(dice))]
        return known

    def _round(self, view: TableView) -> Child:
        remarks = seat_remarks(self._controller)
        if showdown := view.showdown:
            felt, rules = showdown_felt.felt(view, showdown, remarks), view.public.rules
            if view.phase == "counting":
                words = counting_words(view, showdown, CAPTION_WIDTH / COUNT)
            else:
                words = verdict_words(view, showdown, self._context.config.shown(rules), _caption_size)
        else:
            felt, words = bidding_felt.felt(view, remarks), self._awaited(view)
        title = tag("h1.unseen", _("Big screen"), tabindex=-1, data_focus=True)
        return [title, felt, tag("div.caption", words), self._guesses(view), self._sidelines()]

    def _awaited(self, view: TableView) -> Html:
        """Whose turn it is, or how long a late player has left."""
        controller, public = self._controller, view.public
        running, late = controller.countdown, names_words(controller.others_awaited)
        words: Child = None
        if running:
            words = [tag("b.clock", running.seconds, aria_hidden="true"), tag("p", countdown(controller))]
        elif controller.may_stop_waiting and late:
            waiting = tag("h2", _("Waiting for {names}…", names=late))
            words = [waiting, tag("p.why", _("Anyone can tap Stop waiting on their phone."))]
        elif public.turn is not None and public.bids and not public.call:
            words = tag("h2", _("{name}’s turn.", name=view.players.name(public.turn)))
        return redrawn_alone(tag(classes("div.words", late=running), words, id="awaited"))

    def _guesses(self, view: TableView) -> Child:
        """What those without dice made of the called bid. Who was right shows only at the verdict."""
        guesses, name_of = self._table.guesses, self._controller.client.name_of
        if not guesses:
            return None
        truth = view.tally.total >= view.tally.bid.count if view.phase == "verdict" else None

        def side(said: bool, label: str) -> Child:
            names = names_words(name_of(id) for id, guess in guesses.items() if guess == said)
            selector = classes("li", lie=not said, right=truth is said, wrong=truth is (not said))
            return tag(selector, tag("b", label), " ", tag("span", names)) if names else None

        return tag("ul.big-guesses", side(True, _("True")), side(False, _("Lie")), aria_label=_("Guesses"))

    def _sidelines(self) -> Html:
        return redrawn_alone(tag("p.big-aside", watcher_remark(self._controller), id="big-aside"))

    def _result(self, view: TableView) -> Child:
        evening = self._controller.lobby.evening
        scores, sharing = standings(evening), len(view.public.winners)
        champion = classes("div.champion", shared=sharing > 1, crowded=sharing > 3)
        return [
            confetti(),
            tag(champion, winners(view), heading(outcome(view.public, view.players))),
            tag(
                classes("div.big-standings", crowded=len(scores) > 6, packed=len(scores) > 9),
                tag("h2", headline(evening)),
                score_list(scores),
            ),
            tag("p.next-game", _("Any phone can start the next game.")),
        ]


def _caption_size(headline: str, cost: str, forfeit: str, why: str) -> str:
    """The class of the largest type in which a verdict fits under the table."""
    parts = [
        (HEADLINE, width(headline)),
        (COST, BOLD * width(cost)),
        (FORFEIT, width(forfeit)),
        (WHY, width(why)),
    ]
    for name, scale in SCALES.items():
        lines = [(size, ceil(scale * size * ems / CAPTION_WIDTH)) for size, ems in parts if ems]
        height = sum(size * count * LINE_HEIGHT + GAP for size, count in lines) - GAP
        if scale * height <= CAPTION_HEIGHT:
            return name
    return "wordy.wordiest"
