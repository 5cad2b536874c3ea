"""A finished game with every cup open, and what the coach makes of one player's moves."""

from functools import partial

from liarsdice.coach.accuracy import accuracy
from liarsdice.coach.grading import Judgement
from liarsdice.coach.moments import Moment
from liarsdice.coach.positions import Position
from liarsdice.engine.moves import Bid, Move
from liarsdice.play.review import Review
from liarsdice.play.seats import turn_order_ending_with
from liarsdice.play.showdown import Showdown
from liarsdice.play.training import game_id
from liarsdice.stored import links
from liarsdice.stored.replay import Replay
from liarsdice.text import _, sentences
from liarsdice.text.coaching import (
    accuracy_words,
    decision_notes,
    moment_story,
    moment_title,
    no_moments_words,
)
from liarsdice.text.rule_names import rules_name
from liarsdice.text.values import move_words
from liarsdice.text.verdict import outcome, round_summary
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, tag
from liarsdice.ui.core.screen import Route, Screen
from liarsdice.ui.widgets.art import icon
from liarsdice.ui.widgets.chart import chart, winning_chart
from liarsdice.ui.widgets.coach_cards import (
    accuracy_card,
    grade_mark,
    habit_card,
    hand_at,
    recent_games,
    risk_bars,
    tells_card,
)
from liarsdice.ui.widgets.dice import bid_mark
from liarsdice.ui.widgets.layout import facts, labelled, panel, section
from liarsdice.ui.widgets.open_cups import open_cups


class ReviewScreen(Screen):
    """Shows a review. `source` says where the game came from.

    A game that was "played" here or "online" is added to the player's progress. One from a "link" keeps that
    link in the address bar. For any other game, `source` is empty.
    """

    def __init__(
        self, context: Context, replay: Replay, you: int | None, source: str, seat: int | None, round: int
    ) -> None:
        super().__init__(context)
        on_graded = partial(context.trainer.add_game, replay) if source in ("played", "online") else None
        self._review = Review(replay, you, context.table_services.clock, on_graded, seat, round)
        self._source, self._id, self._game = source, game_id(replay), replay.fields()
        self._fragment = f"replay={links.pack(replay.to_document())}" if source == "link" else ""

    @property
    def fragment(self) -> str:
        return self._fragment

    @property
    def route(self) -> Route:
        review = self._review
        return (
            "review",
            self._game,
            review.players.you,
            {"source": self._source, "seat": review.seat, "round": review.round},
        )

    def on_enter(self) -> None:
        self._review.resume()

    def on_leave(self) -> None:
        self._review.pause()

    def draw(self, controls: Controls) -> Html:
        review, sharing = self._review, self._context.sharing
        game, players = review.public, review.players
        name = rules_name(game.rules, game.starting_dice)
        held = _("Lives left, by round") if game.lives else _("Dice held, by round")

        def share_link() -> None:
            sharing.share_replay(review.replay.to_document())

        def save() -> None:
            sharing.save_file(
                "liarsdice-game.json",
                review.replay.to_document(),
                _("To replay the game, open ≡ on the main menu and choose “Paste a saved game”."),
            )

        return panel(
            controls,
            _("Game review"),
            self._screens.close,
            self._whose_moves(controls),
            self._findings(controls) if review.done else self._waiting(),
            section(
                outcome(game, players),
                tag("p.quiet", facts([name, held]) if game.rounds else name),
                chart(game, players, review.round),
                winning_chart(review.winning_chances, players, review.seat, review.round),
            ),
            self._one_round(controls) if game.rounds else None,
            tag("p.quiet", _small_print(any(review.replay.bots))),
            self._check_log_button(controls),
            tag(
                "div.two",
                controls.button("secondary", "share", _("Share a link"), share_link),
                controls.button("secondary", "save", _("Save to a file"), save),
            ),
            css_class="coaching.review",
        )

    def _check_log_button(self, controls: Controls) -> Child:
        if not self._context.offers_log_check(self._source):
            return None
        return controls.button("secondary", "check-log", _("Check the game"), self._go.check_log)

    def _whose_moves(self, controls: Controls) -> Child:
        review = self._review
        if len(review.people) < 2:
            return None
        names = ((str(seat), review.players.name(seat)) for seat in review.people)
        select = controls.select(
            "whose", names, str(review.seat), lambda seat: review.select_seat(int(seat)), translate="no"
        )
        return tag("div.rows", labelled(_("Whose moves to look at"), select))

    def _waiting(self) -> Html:
        done, total = self._review.progress
        words = _("Looking at each move…")
        return accuracy_card(None, tag("p", words, tag("progress", value=done, max=total, aria_label=words)))

    def _findings(self, controls: Controls) -> Child:
        """The accuracy, tells and key moments. For the player's own game, also their progress."""
        review, games = self._review, self._context.trainer.progress.games
        own = review.is_yours and any(game.id == self._id for game in games)
        moments = [self._moment(controls, moment) for moment in review.moments]
        score = accuracy(review.judged)
        return [
            accuracy_card(score, recent_games(games, self._id) if own else tag("p", accuracy_words(score))),
            habit_card(controls, self._context.trainer, self._go.practise) if own else None,
            tells_card(review.tells, review.players, review.seat),
            section(
                _("Key moments"),
                tag("ul.coach-cards", moments) if moments else tag("p", no_moments_words(review.judged)),
            ),
        ]

    def _moment(self, controls: Controls, moment: Moment) -> Html:
        judgement, players = moment.judgement, self._review.players
        view = judgement.position.view
        return tag(
            "li.coach-card",
            tag("h3", moment_title(moment)),
            _palifico_mark(view.palifico),
            hand_at(judgement, players.say(view.seat, _("Your dice"), _("{name}’s dice"))),
            tag("p", moment_story(moment, players)),
            risk_bars(judgement),
            self._try_again(controls, judgement.position),
        )

    def _try_again(self, controls: Controls, position: Position) -> Html:
        retry = partial(self._go.second_try, self._review.origin(position.round, position.step))
        name = _(
            "Try again from round {round}, move {move}", round=position.round + 1, move=position.step + 1
        )
        id = f"retry-{position.round}-{position.step}"
        return controls.button("secondary", id, _("Try again"), retry, aria_label=name)

    def _one_round(self, controls: Controls) -> Html:
        review = self._review
        game, index, players = review.public, review.round, review.players
        finished, rules = game.rounds[index], self._context.config.shown(game.rules)
        showdown = Showdown(rules, finished, turn_order_ending_with(review.seat, len(game.names)))
        judged = {j.position.step: j for j in review.judged if j.position.round == index}
        moves: list[tuple[int, Move]] = [*finished.bids, (finished.caller, finished.call)]

        def turn(id: str, picture: str, name: str, to: int, key: str) -> Html:
            act = partial(review.select_round, to) if 0 <= to < len(game.rounds) else None
            return controls.button(
                "round", id, icon(picture), act, repeatable=True, keys=[key], aria_label=name
            )

        return tag(
            "section.round-by-round",
            tag(
                "div.pager",
                turn("earlier", "back", _("Earlier round"), index - 1, "ArrowLeft"),
                tag(
                    "h2",
                    _("Round {number} of {rounds}", number=index + 1, rounds=len(game.rounds)),
                    aria_live="polite",
                ),
                turn("later", "forward", _("Later round"), index + 1, "ArrowRight"),
            ),
            _palifico_mark(finished.palifico),
            open_cups(showdown, players, showdown.steps),
            tag(
                "ol.moves",
                (self._move(seat, move, judged.get(step)) for step, (seat, move) in enumerate(moves)),
            ),
            tag("p", round_summary(game, index, rules, players)),
        )

    def _move(self, seat: int, move: Move, judgement: Judgement | None) -> Html:
        shown = (
            bid_mark(move) if isinstance(move, Bid) else tag("b", move_words(move, self._review.public.rules))
        )
        return tag(
            "li.judged" if judgement else "li",
            tag(
                "div",
                tag("strong", self._review.players.name(seat)),
                " ",
                shown,
                " ",
                judgement and grade_mark(judgement),
            ),
            judgement and tag("div.notes", (tag("p", note) for note in decision_notes(judgement))),
        )


def _palifico_mark(palifico: bool) -> Child:
    words = _("Palifico: ones were not wild, and only the count could rise.")
    return tag("p.palifico-mark", words) if palifico else None


def _small_print(with_computers: bool) -> str:
    grades = _(
        "Grades are Sable’s estimates against sound players, from what could be known at the time. "
        "Accuracy is 100 if every move was the best, and takes no account of how the dice fell."
    )
    return sentences(grades, _("The computers saw only their own dice.") if with_computers else "")
