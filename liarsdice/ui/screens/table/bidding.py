"""A round in progress, as the person with the phone sees it."""

from collections.abc import Callable
from functools import partial
from operator import call

from liarsdice.engine.moves import Bid, Move
from liarsdice.engine.view import View
from liarsdice.play import picker
from liarsdice.play.seats import people
from liarsdice.play.showdown import counting_dice
from liarsdice.play.table import Table
from liarsdice.play.table_view import TableView
from liarsdice.stored.match import DraftBid
from liarsdice.text import _, sentences
from liarsdice.text.reasons import bonus_words, reroll_words
from liarsdice.text.short_names import with_short_names
from liarsdice.text.values import bid_words, hand_words, holding_words, standing_words
from liarsdice.ui.context import Context
from liarsdice.ui.core.controls import Controls
from liarsdice.ui.core.markup import Child, Html, classes, redrawn_alone, tag
from liarsdice.ui.screens.table import bidding_felt
from liarsdice.ui.widgets import table_top
from liarsdice.ui.widgets.bid_controls import BidControls
from liarsdice.ui.widgets.dice import avatar, own_hand


class BiddingPhase:
    def __init__(
        self, context: Context, table: Table, ask_for_hint: Callable[[Callable[[], None]], None] = call
    ) -> None:
        """`ask_for_hint` handles a tap on Hint. It is given the function that shows the hint."""
        self._ask_for_hint = ask_for_hint
        self._table, self._config, self._feedback = table, context.config, context.feedback
        # The (match id, position) that the hint is for, and a function that words it in the current language.
        self._hint: tuple[tuple[str, int], Callable[[], str]] | None = None
        self._drawn: tuple[object, Html] | None = None

    def draw(self, controls: Controls, view: TableView, remarks: list[str], buttons: Child) -> Child:
        """Draws the felt and the tray. `buttons` are added to the tray."""
        own = view.own
        controls.shortcut("s", partial(self._read_bid, view))
        hand: Child = None
        if own:
            about = bid_counted_towards(view, own)
            controls.shortcut("d", partial(self._read_dice, own, about))
            hand, tray = held_hand(view, own, about), self._picker(controls, view, own, about, buttons)
        elif view.covered:
            tray = _cover(view, buttons)
        else:
            tray = _watching(view, buttons)
        return [
            table_top.felt(view, self._round_so_far(view, remarks), hand),
            tag("div.tray", tray, id="tray"),
        ]

    def _round_so_far(self, view: TableView, remarks: list[str]) -> Html:
        """Draws the seats, the standing bid and the log. Cached, as a picker tap changes none of them."""
        public, players, odds = view.public, view.players, self._shows_odds(view)
        # The translated word makes the key change with the language.
        shown = public, players, view.own, odds, remarks, _("Players")
        if self._drawn is None or self._drawn[0] != shown:
            self._drawn = shown, bidding_felt.on_felt(view, remarks, odds)
        return self._drawn[1]

    def _shows_odds(self, view: TableView) -> bool:
        return view.coaching and self._config.settings.odds

    def _picker(self, controls: Controls, view: TableView, own: View, about: Bid, buttons: Child) -> Child:
        def play(move: Move) -> None:
            self._table.submit(own.seat, view.position, move)

        due = view.lesson.due if view.lesson else None
        may_ask = view.coaching and not (view.lesson or view.day)
        hint = partial(self._ask_for_hint, partial(self._give_hint, view, own)) if may_ask else None
        odds = self._shows_odds(view)
        return [
            tag("div.note", redrawn_alone(self._note(view, own, about)), buttons),
            BidControls(own, view.draft, self._pick, play, hint, due, odds).draw(controls),
        ]

    def _note(self, view: TableView, own: View, about: Bid) -> Html:
        if view.lesson and view.lesson.guide:
            return tag("p.guide", view.lesson.guide, id="note")
        if self._hint and self._hint[0] == (view.id, view.position):
            return tag("p.status.hinted", self._hint[1](), id="note")
        reason = bonus_words(own.bidding.score(own.hand, about))
        if view.your_turn and not view.draft:
            reason = _("No higher bid is left.")
        elif not reason and own.rules.reroll and len(own.hand) == 5 and own.seat not in dict(own.bids):
            reason = reroll_words()
        turn = tag("b", _turn(view))
        return tag(classes("p.status", yours=view.your_turn), turn, " ", reason, id="note")

    def _pick(self, draft: DraftBid) -> None:
        self._table.pick(draft)
        self._feedback.say(_("Selected: {bid}.", bid=bid_words(draft.bid)), secret=True)

    def _give_hint(self, view: TableView, own: View) -> None:
        from liarsdice.coach.hints import hint
        from liarsdice.text.coaching import hint_words

        advice = hint(own)
        words = partial(hint_words, advice, own.rules)
        self._hint = (view.id, view.position), words
        if isinstance(advice.move, Bid):
            self._table.pick(DraftBid(advice.move, advice.move.plain))
        self._feedback.say(words(), secret=True)

    def _read_dice(self, own: View, bid: Bid) -> None:
        held = holding_words(own.bidding.score(own.hand, bid), bid.face)
        self._feedback.say(hand_words(own.hand), held, secret=True)

    def _read_bid(self, view: TableView) -> None:
        self._feedback.say(standing_words(view.public.bidding))


def bid_counted_towards(view: TableView, own: View) -> Bid:
    """What the player's dice are counted towards: the picked bid, else the standing one."""
    if view.lesson and view.your_turn and view.lesson.due:
        due = view.lesson.due
        return due if isinstance(due, Bid) else own.bids[-1][1]
    return view.draft.bid if view.draft else own.bidding.standing or picker.opening(own)


def held_hand(view: TableView, own: View, bid: Bid) -> Html:
    score, wild = own.bidding.score(own.hand, bid), own.bidding.is_wild(bid)
    dice = own_hand(own.hand, counting_dice(own.hand, bid.face, score), wild, f"hand-{len(own.rounds)}")
    holder = None
    if view.you is None:
        holder = tag("b.holder", _("{name}’s dice", name=with_short_names(view.players).name(own.seat)))
    return table_top.own(dice, [holder, tag("span", holding_words(score, bid.face))])


def _turn(view: TableView) -> str:
    turn = view.public.turn
    if turn is None:
        return _("Waiting for the cups to lift…")
    return view.players.say(turn, _("Your turn."), _("{name}’s turn."))


def _cover(view: TableView, buttons: Child) -> Child:
    seat, players = view.public.turn, view.players
    assert seat is not None
    words = tag("h2", _("Pass the phone to {name}", name=players.name(seat)))
    return [tag("div.words", avatar(players, seat), words), tag("div.onward", buttons)]


def _watching(view: TableView, buttons: Child) -> Child:
    here = people(view.seats)
    if not here:
        why = _("You are watching.")
    elif not view.people_are_out and view.public.turn is not None and view.bots[view.public.turn]:
        why = _("All dice stay hidden while the computer plays.")
    elif not view.people_are_out:
        why = _("All dice stay hidden until it is the turn of someone on this phone.")
    else:
        safe = all(view.public.standing(seat).won for seat in here)
        why = sentences(_("You are safe.") if safe else _("You are out."), _("The others play on."))
    return [
        tag("div.words", tag("h2", _turn(view)), tag("p", why, tabindex=-1, data_focus=True)),
        tag("div.onward", buttons),
    ]
