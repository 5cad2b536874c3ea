"""A round in progress, as the person with the phone sees it."""

from collections.abc import Callable
from dataclasses import replace

from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.view import View
from liarsdice.ui import lesson, talk
from liarsdice.ui.controls import Controls
from liarsdice.ui.count import seats_ending_with
from liarsdice.ui.dealer import Dealer
from liarsdice.ui.markup import Child, classes, fill, sentences, tag
from liarsdice.ui.parts import table_top
from liarsdice.ui.parts.art import CUP
from liarsdice.ui.parts.bid_controls import BidControls
from liarsdice.ui.parts.dice import bid_mark
from liarsdice.ui.phrases import bid_words, hand_words, holding_words, move_words, percent, standing_words
from liarsdice.ui.picker import Picker
from liarsdice.ui.session import SHORTEST_PAUSE_MS
from liarsdice.ui.words import table as words

Position = tuple[str, int, int]


class BiddingPhase:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._session = dealer, dealer.session
        self._decision: tuple[Position, Move, float] | None = None
        self._hint: tuple[Position, str] | None = None

    def draw_cover(self, controls: Controls) -> Child:
        view, cast = self._view(), self._dealer.cast
        assert view.turn is not None
        name = cast.name(view.turn)
        last = (
            cast.say(words.LAST_BID, view.bids[-1][0], bid=bid_mark(view.bids[-1][1])) if view.bids else None
        )
        controls.shortcut("s", lambda: self._read_bid(view))
        lift = controls.button(
            "primary",
            "lift",
            tag("span", fill(words.I_AM, name=name)),
            self._dealer.lift_cover,
            data_focus=True,
        )
        return [
            tag("div.middle", CUP, tag("h2", fill(words.PASS_TO, name=name)), tag("p", last)),
            tag("footer", lift),
        ]

    def draw_table(self, controls: Controls, spectator: Callable[[], Child]) -> Child:
        match, cast, view = self._dealer.match, self._dealer.cast, self._view()
        if match.bot_to_move:
            self._let_computer_think(controls, view)
        controls.shortcut("s", lambda: self._read_bid(view))
        order = seats_ending_with(view.seat if view.hand else None, len(match.seats))
        return [
            tag(
                "div.felt",
                table_top.opponents(view, cast, order[:-1] if view.hand else order),
                table_top.standing_bid(view, cast),
            ),
            tag("div.near", self._own_side(controls, view) if view.hand else self._watching(view, spectator)),
        ]

    def _view(self) -> View:
        """The view of whoever may see dice now. With nobody, it is what all seats know."""
        match = self._dealer.match
        if match.viewer is None or match.covered:
            return replace(match.game.view(0), hand=())
        return match.game.view(match.viewer)

    def _position(self, view: View) -> Position:
        return self._dealer.match.id, len(view.rounds), len(view.bids)

    def _own_side(self, controls: Controls, view: View) -> Child:
        match = self._dealer.match
        my_turn, in_lesson = view.turn == view.seat, match.kind == "lesson"
        picker = match.picker if my_turn else None
        bid_controls = BidControls(
            view,
            picker,
            self._pick,
            self._dealer.play,
            hint=(lambda: self._give_hint(view)) if my_turn and not in_lesson else None,
            only=lesson.move_due(match) if in_lesson else None,
        )
        about = view.bidding.standing or (picker or Picker.opening(view)).bid
        if isinstance(bid_controls.only, Bid) and my_turn:
            about = bid_controls.only
        controls.shortcut("d", lambda: self._read_dice(view, about))
        return [
            table_top.holding(view, about),
            self._status(view, bid_controls),
            bid_controls.draw(controls),
        ]

    def _status(self, view: View, bid_controls: BidControls) -> Child:
        match, cast = self._dealer.match, self._dealer.cast
        assert view.turn is not None
        if match.kind == "lesson":
            return tag("p.guide", lesson.guidance(match))
        turn: Child = cast.say(words.TURN, view.turn)
        if view.turn == view.seat and bid_controls.picker is None:
            turn = sentences(turn, words.ONLY_CALLS)
        if self._hint and self._hint[0] == self._position(view):
            turn = tag("span.hinted", self._hint[1])
        odds = tag("span.odds", bid_controls.odds()) if self._session.settings.odds else None
        return tag(classes("p.status", yours=view.turn == view.seat), tag("span", turn), odds)

    def _watching(self, view: View, spectator: Callable[[], Child]) -> Child:
        assert view.turn is not None
        status = tag("p.status", tag("span", self._dealer.cast.say(words.TURN, view.turn)))
        if not self._dealer.match.people_are_out:
            return [status, tag("div.watching", tag("p", words.DICE_HIDDEN, tabindex=-1, data_focus=True))]
        fate = words.YOU_ARE_SAFE if view.rules.penalty == "others_shed" else words.YOU_ARE_OUT
        return [status, tag("div.watching", tag("p", fate, tabindex=-1, data_focus=True), spectator())]

    def _let_computer_think(self, controls: Controls, view: View) -> None:
        """Decides first and moves on the clock, so that how long the deciding took is no tell."""
        dealer, clock, position = self._dealer, self._session.ports.clock, self._position(view)

        def decide() -> None:
            due = clock.now() + self._session.pause(talk.thinking_time(len(view.rounds), view.bids))
            self._decision = position, dealer.computer_move(), due - SHORTEST_PAUSE_MS

        if self._decision and self._decision[0] == position:
            _, move, due = self._decision
            controls.after(("move", position), max(0.0, due - clock.now()), lambda: dealer.play(move))
        elif not dealer.waiting_for_table:
            controls.after(("decide", position), SHORTEST_PAUSE_MS, decide)

    def _pick(self, picker: Picker) -> None:
        self._dealer.match.picker = picker
        self._dealer.save()
        self._session.say(words.SELECTED.format(bid=bid_words(picker.bid)), secret=True)

    def _give_hint(self, view: View) -> None:
        from liarsdice.coach.hints import hint

        move, reason, chance = hint(view)
        text = words.HINTS[reason].format(move=move_words(move, view.rules), chance=percent(chance))
        self._hint = self._position(view), text
        if isinstance(move, Bid):
            self._dealer.match.picker = Picker(move, move.plain)
            self._dealer.save()
        self._session.say(text, secret=True)

    def _read_dice(self, view: View, bid: Bid) -> None:
        held = holding_words(view.bidding.score(view.hand, bid), bid.face)
        self._session.say(hand_words(view.hand), held, secret=True)

    def _read_bid(self, view: View) -> None:
        self._session.say(standing_words(view.bidding))
