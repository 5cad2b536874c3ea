"""The drill's screen: each position on the felt, the answer's grade, and at the end the score."""

from functools import partial

from liarsdice.coach.grading import Judgement
from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.view import View
from liarsdice.play.table_view import TableView
from liarsdice.play.training import DrillSession
from liarsdice.stored.match import DraftBid
from liarsdice.text import _, ngettext
from liarsdice.text.coaching import grade_words, odds_words, risk_words, what_was_played
from liarsdice.text.players import Players
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import bid_words, hand_words, standing_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.screens.table import bidding_felt
from liarsdice.ui.screens.table.bidding import bid_counted_towards, held_hand
from liarsdice.ui.widgets.bid_controls import BidControls
from liarsdice.ui.widgets.coach_cards import grade_mark, hand_at, risk_bars
from liarsdice.ui.widgets.layout import back_button, facts, help_button, panel


class DrillScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._session = DrillSession(context.trainer)

    def on_enter(self) -> None:
        self._present()

    @property
    def resume_slot(self) -> str | None:
        return self._session.slot if self._session.drill.under_way else None

    @property
    def route(self) -> Route:
        return ("drill",)

    @property
    def scene(self) -> str:
        drill = self._session.drill
        return f"drill/{drill.at}/{len(drill.answers)}"

    def draw(self, controls: Controls) -> Html:
        session, drill = self._session, self._session.drill
        if not drill.under_way:
            return self._score(controls)
        view, judgement = session.view(), session.verdict()
        own, public = view.own, view.public
        assert own is not None
        about = bid_counted_towards(view, own)
        if judgement:
            move = judgement.position.move
            about = move if isinstance(move, Bid) else own.bids[-1][1]
        controls.shortcut("s", partial(self._context.feedback.say, standing_words(public.bidding)))
        controls.shortcut("d", partial(self._context.feedback.say, hand_words(own.hand)))
        tray = self._verdict(controls, view, judgement) if judgement else self._question(controls, view, own)
        return tag(
            "div.screen.play.bidding.instant.guided.drill",
            self._header(controls, view),
            bidding_felt.felt(view, [""] * len(view.seats), hand=held_hand(view, own, about)),
            tag("div.tray", tray, id="tray"),
            id="table",
        )

    def _header(self, controls: Controls, view: TableView) -> Html:
        drill, rules = self._session.drill, view.public.rules
        place = _("Position {number} of {total}", number=drill.at + 1, total=len(drill.puzzles))
        title = tag("h1", facts([place, rules_name(rules)]))
        return tag(
            "header",
            back_button(controls, self._screens.close),
            tag("div.title", title),
            help_button(controls, partial(self._go.help, rules)),
        )

    def _question(self, controls: Controls, view: TableView, own: View) -> Child:
        drill = self._session.drill
        words = (
            _("You went wrong here in one of your games. What is the safest move?")
            if drill.at < drill.own
            else _("What is the safest move?")
        )
        return [
            tag("div.note", tag("p.guide", words, tabindex=-1, data_focus=True)),
            BidControls(own, view.draft, self._pick, self._answer).draw(controls),
        ]

    def _verdict(self, controls: Controls, view: TableView, judgement: Judgement) -> Child:
        drill = self._session.drill
        label = _("Next position") if drill.at + 1 < len(drill.puzzles) else _("See your score")
        onward = controls.button("primary", "advance", label, self._go_on, keys=["n"], data_focus=True)
        return [
            tag(
                "div.answer",
                tag(
                    "p.played", tag("b", what_was_played(judgement, view.players)), " ", grade_mark(judgement)
                ),
                tag("p.quiet", odds_words(judgement)),
                risk_bars(judgement),
            ),
            tag("div.onward", onward),
        ]

    def _score(self, controls: Controls) -> Html:
        judgements, close = self._session.judgements(), self._screens.close
        good = sum(each.grade != "mistake" for each in judgements)
        score = ngettext(
            "You solved {good} of {count} position.",
            "You solved {good} of {count} positions.",
            len(judgements),
            good=good,
        )
        cards = (
            tag(
                "li.coach-card",
                tag("div.played", hand_at(each, _("Your dice")), grade_mark(each)),
                tag("p", what_was_played(each, Players(each.position.view.names, (), 0))),
                risk_bars(each),
            )
            for each in judgements
        )
        return panel(
            controls,
            _("Practice"),
            close,
            [tag("p.lead", score), tag("ul.coach-cards", cards)] if judgements else None,
            footer=tag(
                "div.two",
                controls.button("secondary", "done", _("Done"), close),
                controls.button("primary", "practise", _("Five more"), self._start_again),
            ),
            css_class="coaching",
        )

    def _pick(self, draft: DraftBid) -> None:
        self._session.pick(draft)
        self._context.feedback.say(_("Selected: {bid}.", bid=bid_words(draft.bid)))

    def _answer(self, move: Move) -> None:
        judgement = self._session.answer(move)
        self._context.feedback.cue("lose" if judgement.grade == "mistake" else "reveal")
        self._context.feedback.say(
            _("Your grade: {grade}.", grade=grade_words(judgement)), risk_words(judgement)
        )

    def _go_on(self) -> None:
        self._session.go_on()
        self._present()

    def _start_again(self) -> None:
        self._context.trainer.start_drill(self._context.config.rules)
        self._present()

    def _present(self) -> None:
        if self._session.drill.under_way and (own := self._session.view().own):
            self._context.feedback.say(hand_words(own.hand), standing_words(own.bidding))
            self._go.introduce(own.rules, len(own.names))
