"""Turns what happens at a table into sound, speech and messages to an embedding page."""

from liarsdice.engine.moves import Bid
from liarsdice.play import embedding
from liarsdice.play.seats import Computer, people
from liarsdice.play.table_view import TableEvent, TableView
from liarsdice.ports import HostPage, Sound
from liarsdice.stored.slots import ONLINE
from liarsdice.text import _, ngettext, pgettext
from liarsdice.text.reasons import bonus_words
from liarsdice.text.values import bid_words, hand_words, move_words, of_face, standing_words
from liarsdice.text.verdict import outcome, round_summary
from liarsdice.ui.core.screen_manager import ScreenManager
from liarsdice.ui.services.config import Config
from liarsdice.ui.services.count_words import need_words
from liarsdice.ui.services.feedback import Feedback


class Announcer:
    def __init__(self, screens: ScreenManager, feedback: Feedback, config: Config, host: HostPage) -> None:
        self._screens, self._feedback, self._config, self._host = screens, feedback, config, host

    def on_table_event(self, event: TableEvent, view: TableView) -> None:
        if event == "counted":
            self._cup_lifted(view)
            return
        if event == "verdict":
            for message in embedding.at_verdict(view):
                self._host.post(message)
        if event == "result" and view.is_walkover and view.kind != ONLINE:
            self._host.post(embedding.game_end(view))  # there was no verdict to tell of it
        if event in ("stood_in", "bot_failed"):
            self._screens.notify(_stand_in(event, view))
        elif not view.skipping:
            sound, said = self._words(event, view)
            self._feedback.cue(sound)
            # An online table rings for its own turns, as it must do so from any screen.
            if event in ("rolled", "bid") and view.kind != ONLINE and view.public.turn in people(view.seats):
                self._feedback.cue("turn")
            self._feedback.say(*said, view.lesson.guide if view.lesson else "")

    def recap(self, view: TableView) -> None:
        """Says where a resumed round stands."""
        if view.public.turn is not None:
            self._feedback.say(standing_words(view.public.bidding), _whose_turn(view))

    def _cup_lifted(self, view: TableView) -> None:
        """Tells what the cup added, and what is still needed."""
        assert view.showdown is not None
        tally, players = view.tally, view.players
        seat = tally.lifted[-1]
        score = view.showdown.scores[seat]
        self._feedback.cue("lift")
        if score.worth:
            self._feedback.cue("tick")
        if tally.deciding is not None:
            self._feedback.cue("tension")
        if score.worth:
            dice = of_face(score.worth, tally.bid.face)
            held = players.say(seat, _("You have {dice}."), _("{name} has {dice}."), dice=dice)
        else:
            held = players.say(seat, _("You have none."), _("{name} has none."))
        self._feedback.say(held, bonus_words(score), need_words(tally, players))

    def _words(self, event: TableEvent, view: TableView) -> tuple[Sound, list[str]]:
        public, players = view.public, view.players
        if event == "rolled":
            return "rattle", _round_begins(view)
        if event == "result":
            beaten = people(view.seats) and not view.people_won
            return "lose" if beaten else "win", [outcome(public, players)]
        if event == "bid":
            seat, bid = public.bids[-1]
            return "bid", [_bid_made(view, seat, bid), _whose_turn(view)]
        finished = public.rounds[-1]
        if event == "called":
            forms = _("You call {call}. The bid is {bid}."), _("{name} calls {call}. The bid is {bid}.")
            call = move_words(finished.call, public.rules)
            return "slam", [players.say(finished.caller, *forms, call=call, bid=bid_words(finished.bid))]
        lost = any(seat in finished.losers for seat in people(view.seats))
        summary = round_summary(public, -1, self._config.shown(public.rules), players)
        return "lose" if lost else "reveal", [summary]


def _stand_in(event: TableEvent, view: TableView) -> str:
    """The notice that a stand-in is about to move for the seat whose turn it is."""
    from liarsdice.text import stand_ins

    assert view.public.turn is not None
    bot = view.bots[view.public.turn] or ""
    if event == "stood_in":
        return stand_ins.lacks_table(bot)
    return stand_ins.has_failed(bot, view.failures[-1].reason)


def _bid_made(view: TableView, seat: int, bid: Bid) -> str:
    forms = pgettext("as it happens", "You bid {bid}."), _("{name} bids {bid}.")
    return view.players.say(seat, *forms, bid=bid_words(bid))


def _round_begins(view: TableView) -> list[str]:
    public = view.public
    return [
        ngettext(
            "Round {number}, with {count} die on the table.",
            "Round {number}, with {count} dice on the table.",
            sum(public.dice_left),
            number=len(public.rounds) + 1,
        ),
        _("Palifico: ones are not wild, and the opener’s face is locked.") if public.palifico else "",
        # On a shared phone, dice are spoken only on request.
        hand_words(view.own.hand) if view.own and view.you is not None else "",
        view.players.say(public.opener, _("You open the bidding."), _("{name} opens the bidding.")),
        _whose_turn(view) if view.covered else "",
    ]


def _whose_turn(view: TableView) -> str:
    seat = view.public.turn
    if seat is None or isinstance(view.seats[seat], Computer):
        return ""
    if view.covered:
        return _("Pass the phone to {name}", name=view.players.name(seat))
    return _("Your turn.") if view.your_turn else _("{name}’s turn.", name=view.players.name(seat))
